"""Changes of a figure that are large enough to be typing errors."""

import re
from collections.abc import Iterator

from flint import fmpq

from sootool.admin import versions
from sootool.admin.diff import Change, compare_versions, find_changes, is_scale, old_and_new, read_number, walk
from sootool.law import Version
from sootool.numbers import exact
from sootool.schema.serialize import as_given

SUSPICIOUS_FACTOR = 5  # a slipped decimal point is 10, give or take the change that was meant


def find_jumps(new: Version, threshold: fmpq) -> list[Change]:
    """Rates that are over `threshold` from last year's, and figures that are out of all proportion to those they replace."""
    jumps = []
    if last_year := versions.latest(new.key, new.year - 1):
        jumps += [change for change in _compare(last_year, new) if _is_rate_jump(change, threshold)]
    if amended := versions.amended_by(new):
        jumps += filter(_is_out_of_proportion, _compare(amended, new))
    return list({(change["field"], change.get("bracket")): change for change in jumps}.values())


def _is_rate_jump(change: Change, threshold: fmpq) -> bool:
    is_rate = change["type"] == "rate_changed" or re.search(r"brackets\.\d+\.rate$", change["field"])
    return bool(is_rate) and abs(exact(change.get("delta") or "0")) > threshold


def _is_out_of_proportion(change: Change) -> bool:
    before, after = map(read_number, old_and_new(change))
    if not before or after is None:
        return False
    return not fmpq(1, SUSPICIOUS_FACTOR) <= after / before <= SUSPICIOUS_FACTOR


def _compare(old: Version, new: Version) -> Iterator[Change]:
    """A diff has a bracket whose upper moved as one removed and one added. Here the two are also paired by position."""
    yield from compare_versions(old, new)
    earlier = dict(walk(as_given(old.document.data), "data"))
    for path, scale in walk(as_given(new.document.data), "data"):
        if is_scale(scale, path) and is_scale(earlier.get(path), path) and len(scale) == len(earlier[path]):
            for index, (before, after) in enumerate(zip(earlier[path], scale, strict=True)):
                if isinstance(before, dict) and before.get("upper") != after.get("upper"):
                    yield from find_changes(before, after, f"{path.removeprefix('data.')}.{index}")
