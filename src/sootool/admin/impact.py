"""What a version would do, were it activated: calls are made under today's law, and again with it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict

from sootool import manifest
from sootool.admin import versions
from sootool.admin.diff import Change, find_changes
from sootool.core.context import use_context
from sootool.core.errors import SooToolError
from sootool.law import Version, store
from sootool.runtime.dispatch import inner_call
from sootool.runtime.nested import Failure, failure
from sootool.runtime.receipts import figures
from sootool.runtime.registry import load
from sootool.schema import Alias, Doc


@dataclass(frozen=True)
class Call:
    tool: Annotated[str, Doc("Tool to call", "호출할 도구")]
    args: Annotated[Mapping[str, Any], Alias("arguments"), Doc("Its arguments", "도구의 인수")] = field(
        default_factory=dict
    )


class Effect(TypedDict):
    tool: str
    args: dict[str, Any]
    changes: list[Change]
    error_before: NotRequired[Failure]
    error_after: NotRequired[Failure]


def readers(key: str) -> list[manifest.Entry]:
    return [entry for entry in manifest.all_entries() if key in entry["policies"]]


def layouts(key: str) -> set[type]:
    """The types that the formulas read a policy as."""
    return {policy.layout for entry in readers(key) for policy in load(entry["name"]).policies if policy.key == key}


def example_calls(new: Version) -> Iterator[Call]:
    """The example of each tool that reads the policy, moved to the version's first day."""
    moved = {"year": new.year, "as_of": new.period["effective_from"]}
    if new.document.status == "proposed":
        moved["include_proposed"] = True
    for entry in readers(new.key):
        taken = entry["arguments"]["properties"]
        yield Call(entry["name"], entry["example"] | {name: value for name, value in moved.items() if name in taken})


def measure_effects(new: Version, calls: Sequence[Call]) -> list[Effect]:
    before = list(map(_try_call, calls))
    with use_context(pinned_policies=store.PinnedLaw(tuple(_texts_after_activation(new)))):
        after = list(map(_try_call, calls))
    return list(map(_compare_outcomes, calls, before, after))


def _compare_outcomes(
    call: Call, before: dict[str, Any] | SooToolError, after: dict[str, Any] | SooToolError
) -> Effect:
    effect = Effect(tool=call.tool, args=dict(call.args), changes=[])
    if isinstance(before, SooToolError):
        effect["error_before"] = failure(before)
        before = {}
    if isinstance(after, SooToolError):
        effect["error_after"] = failure(after)
    else:
        effect["changes"] += find_changes(before, after)
    return effect


def _try_call(call: Call) -> dict[str, Any] | SooToolError:
    try:
        answer = inner_call(call.tool, call.args, trace_level="none")
    except SooToolError as error:
        return error
    result: dict[str, Any] = figures(answer.response, answer.tool.prose | {"sha256"})
    return result


def _texts_after_activation(new: Version) -> Iterator[store.PolicyText]:
    """Every version of the policy, as they would be after the activation."""
    replaced = versions.choose_file(new, versions.list_files(new.key, new.year)).name
    yield store.text_of(new)
    for year in [year for key, year in versions.list_policy_years() if key == new.key]:
        for version in versions.list_readable(new.key, year):
            if Path(version.file).name != replaced:
                with suppress(SooToolError):  # its table is damaged, which a call that needs it reports
                    yield store.text_of(version)
