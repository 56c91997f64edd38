"""What differs between two versions of a policy, or between two results."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any, Literal, NotRequired, TypedDict

from flint import fmpq

from sootool.core.context import checkpoint
from sootool.core.errors import SooToolError
from sootool.law import BandTable, Version
from sootool.law.document import with_tables
from sootool.numbers import rounded, show
from sootool.schema.numeric import parse_value
from sootool.schema.serialize import as_given

_LONGEST_FIGURE_BITS = 512


class Change(TypedDict):
    type: Literal["added", "removed", "rate_changed", "field_change"]
    field: str
    bracket: NotRequired[str]
    old_rate: NotRequired[str]
    new_rate: NotRequired[str]
    pct_change: NotRequired[str]
    old: NotRequired[Any]
    new: NotRequired[Any]
    delta: NotRequired[str | None]


def old_and_new(change: Mapping[str, Any]) -> tuple[Any, Any]:
    """The old value and the new, of a bracket or of any other field."""
    return change.get("old_rate", change.get("old")), change.get("new_rate", change.get("new"))


def read_number(value: object) -> fmpq | None:
    """The number that a value spells, if it is one."""
    if isinstance(value, str | int | Decimal):
        with suppress(SooToolError):
            number, percent, _ = parse_value(value)
            if number.height_bits() <= _LONGEST_FIGURE_BITS:
                return number / (100 if percent else 1)
    return None


def compare_versions(old: Version | None, new: Version) -> list[Change]:
    return list(find_changes(_all_data(old) if old else {}, _all_data(new)))


def _all_data(version: Version) -> dict[str, Any]:
    """Its figures as JSON, with each table as its cells by band."""
    data = with_tables(as_given(version.document.data), version.tables())
    return {key: _cells_by_band(value) if isinstance(value, BandTable) else value for key, value in data.items()}


def _cells_by_band(table: BandTable) -> dict[str, Any]:
    return {f"{band.lower}-{band.below}": dict(zip(table.columns, band.cells, strict=True)) for band in table.bands}


def find_changes(old: Any, new: Any, path: str = "") -> Iterator[Change]:
    checkpoint()
    if old == new and type(old) is type(new):
        return
    if (old_rates := _read_scale(old, path)) is not None and (new_rates := _read_scale(new, path)) is not None:
        yield from _compare_scales(old_rates, new_rates, path)
    elif isinstance(old, dict | list) and type(old) is type(new):
        before, after = (each if isinstance(each, dict) else dict(enumerate(each)) for each in (old, new))
        for key in before | after:
            yield from find_changes(before.get(key), after.get(key), f"{path}.{key}" if path else str(key))
    elif (first := read_number(old)) is None or (second := read_number(new)) is None:
        yield Change(type="field_change", field=path, old=old, new=new, delta=None)
    elif first != second:
        yield Change(type="field_change", field=path, old=old, new=new, delta=show(second - first))


def is_scale(value: object, path: str) -> bool:
    return path.endswith("brackets") and isinstance(value, list)


def _read_scale(value: Any, path: str) -> dict[fmpq | None, fmpq] | None:
    """A scale's rates by their uppers. Anything less regular is compared as it stands."""
    if not is_scale(value, path):
        return None
    rates = {}
    for bracket in value:
        if not (isinstance(bracket, dict) and bracket.keys() <= {"upper", "rate"}):
            return None
        upper, rate = read_number(bracket.get("upper")), read_number(bracket.get("rate"))
        if rate is None or upper in rates or (upper is None and bracket.get("upper") is not None):
            return None
        rates[upper] = rate
    return rates


def _compare_scales(old: dict[fmpq | None, fmpq], new: dict[fmpq | None, fmpq], path: str) -> Iterator[Change]:
    for upper in sorted(old | new, key=lambda upper: (upper is None, upper or 0)):
        bracket = f"upper={None if upper is None else show(upper)}"
        if upper not in old:
            yield Change(type="added", field=path, bracket=bracket, new_rate=show(new[upper]))
        elif upper not in new:
            yield Change(type="removed", field=path, bracket=bracket, old_rate=show(old[upper]))
        elif delta := new[upper] - old[upper]:
            yield Change(
                type="rate_changed",
                field=path,
                bracket=bracket,
                old_rate=show(old[upper]),
                new_rate=show(new[upper]),
                delta=show(delta),
                pct_change=show(rounded(100 * delta / old[upper] if old[upper] else fmpq(0), 2)),
            )


def walk(value: object, path: str) -> Iterator[tuple[str, Any]]:
    """A value and everything in it, each with its path."""
    checkpoint()
    yield path, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from walk(item, f"{path}.{key[:100]}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from walk(item, f"{path}.{index}")
