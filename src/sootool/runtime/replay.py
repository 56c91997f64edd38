"""Making a receipt's call again: as its release would have answered, under the law that it names."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sootool import __version__, releases
from sootool.core.context import use_context
from sootool.core.errors import SooToolError, UnresolvedReferenceError
from sootool.law.document import policy_hash
from sootool.law.history import law_as_named, named_policies
from sootool.law.store import PinnedLaw, PolicyText, version_from
from sootool.runtime import paths
from sootool.runtime.declaration import TraceLevel
from sootool.runtime.dispatch import COMMON_NAMES, inner_call
from sootool.runtime.registry import load

Json = dict[str, Any]

_DATES_FROM_THE_CLOCK = ("reference_date", "today")  # the arguments that `trace.today` fills


class Replay(NamedTuple):
    response: Json  # under the receipt's law
    today: Json | SooToolError  # under today's
    policies: list[Json]  # those that the receipt names and that were found, as a receipt lists them
    release: str | None  # the earlier release whose form the responses have
    prose: frozenset[str]


def earlier_release(version: object) -> str | None:
    return str(version) if version != __version__ and version in releases.versions() else None


def replay(tool: str, arguments: Mapping[str, Any], receipt: Mapping[str, Any], trace_level: TraceLevel) -> Replay:
    release = earlier_release(receipt.get("sootool_version"))
    with use_context(pinned_policies=PinnedLaw((), release)):
        called = load(tool)
        prose = called.prose
        if called.engine == "composite" and isinstance(arguments.get("tool"), str):
            prose |= load(arguments["tool"]).prose
    own = {name: value for name, value in arguments.items() if name not in COMMON_NAMES or name in called.own}
    own = with_assumed(own, receipt.get("assumed"))

    entries = listed_policies(receipt)
    cited = frozenset(str(entry.get("source")) for entry in entries)

    def answer_under(texts: tuple[PolicyText, ...]) -> Json:
        with use_context(pinned_policies=PinnedLaw(texts, release, cited)):
            return inner_call(tool, own, trace_level=trace_level, detail="full").response

    try:
        today: Json | SooToolError = answer_under(())
    except SooToolError as error:
        if not entries:
            raise
        today = error
    overridden: list[str] = []
    if isinstance(today, dict):
        issued = today["_meta"]["integrity"]
        overridden = [policy.key for policy in named_policies(issued["policies"]) if policy.is_override]
        is_same_law = named_policies(issued["policies"]) == named_policies(entries)
        if is_same_law and (not entries or issued["result_hash"] == receipt.get("result_hash")):
            return Replay(today, today, issued["policies"], release, prose)

    texts = law_as_named(named_policies(entries), str(receipt.get("sootool_version")), also=overridden)
    hashes = [entry.get("sha256") for entry in entries]
    found = [version_from(text).receipt_entry() for text in texts if policy_hash(text.text) in hashes]
    return Replay(answer_under(texts), today, found, release, prose)


def listed_policies(receipt: Mapping[str, Any]) -> list[Json]:
    listed = receipt.get("policies")
    return [entry if isinstance(entry, dict) else {} for entry in listed] if isinstance(listed, list) else []


def with_assumed(arguments: Mapping[str, Any], assumed: object) -> Json:
    """Fill in the dates that the call took from the clock. A receipt can supply nothing else, such as an `as_of`."""
    for path, day in assumed.items() if isinstance(assumed, Mapping) else ():
        if paths.split(path)[-1] not in _DATES_FROM_THE_CLOCK:
            continue
        given = None
        with suppress(UnresolvedReferenceError):
            given = paths.pick(arguments, path)
        if str(given or "").strip() in ("", "null") and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", str(day)):
            arguments = paths.replaced(arguments, path, day)
    return dict(arguments)
