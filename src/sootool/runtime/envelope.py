"""What surrounds a result: warnings, the trace, the law that was read, and `_meta`."""

from collections.abc import Mapping
from typing import Any

from flint import arb, fmpq

from sootool.language import current_language, say
from sootool.numbers import Undecided, show
from sootool.runtime.declaration import Tool, TraceLevel
from sootool.runtime.receipts import receipt
from sootool.runtime.sources import Sources, sources
from sootool.shapes.containers import public
from sootool.shapes.plain import as_given, printed
from sootool.working import Working


def wrapped(
    tool: Tool,
    given: Mapping[str, Any],
    result: dict[str, Any],
    working: Working,
    trace_level: TraceLevel,
    floats: list[dict[str, str]],
) -> dict[str, Any]:
    inputs = as_given({**given, **working.restated}) if tool.takes_undecoded else given
    law = sources(tool.policy_keys, tuple([choice.version for choice in working.policies.values()]))
    response = dict(result)
    if warnings := warnings_of(result, working):
        response["warnings"] = warnings
    if trace_level != "none":
        response["trace"] = _trace(tool, inputs, result, working, law if trace_level == "full" else None)
    response |= law.in_response()
    response["_meta"] = {
        "integrity": receipt(tool, inputs, result, working, law),
        "engine": tool.engine,
        "hints": _hints(tool, law),
    }
    if floats:
        response["_meta"]["input_coerced"] = floats
    return response


def hint(signal: str, en: str, ko: str, recommended_tool: str | None = None) -> dict[str, Any]:
    return {"signal": signal, "suggestion": say(en, ko), "recommended_tool": recommended_tool}


def warnings_of(result: dict[str, Any], working: Working) -> list[str]:
    warnings = [*result.get("warnings", ()), *working.warnings]
    if result.get("warning"):
        warnings.append(result["warning"])
    if periods := "; ".join([choice.assumed for choice in working.policies.values() if choice.assumed]):
        warnings.append(
            say(
                f"The law changed during the year and no as_of was given, so this period was assumed: {periods}. "
                "Give as_of for another date.",
                f"연중에 법령이 바뀌었는데 as_of가 없어 다음 기간을 가정했습니다: {periods}. 다른 날짜는 as_of로 지정하세요.",
            )
        )
    return warnings and list(dict.fromkeys(warnings))


def _trace(
    tool: Tool, inputs: Mapping[str, Any], result: dict[str, Any], working: Working, law: Sources | None
) -> dict[str, Any]:
    """A summary, or with `law` the full trace."""
    korean = current_language() == "ko"
    formula = tool.options.get("formula", "")
    shown = printed(inputs)
    shown = shown | tool.shown_defaults | shown  # what was given comes first, and wins
    trace: dict[str, Any] = {
        "tool": tool.name,
        "formula": formula if isinstance(formula, str) else formula[korean],
        "inputs": {public(name): value for name, value in shown.items()} if tool.renames else shown,
    }
    if law:
        trace["steps"] = [
            {"label": ko if korean else en, "value": _step_value(value)} for en, ko, value in working.steps
        ]
    answer = tool.options.get("answer") or ("result" if len(result) != 1 else next(iter(result)))
    if answer in result:
        trace["output"] = result[answer]
    else:
        trace["output"] = {name: value for name, value in result.items() if not isinstance(value, list | dict)}
    return trace | law.in_trace() if law else trace


def _step_value(value: object) -> Any:
    """A step never asks for more precision, or the trace level could change a result."""
    try:
        return show(value) if type(value) is fmpq else printed(value)
    except Undecided:
        return value.str(5) if isinstance(value, arb) else None


def _hints(tool: Tool, law: Sources) -> list[dict[str, Any]]:
    hints = []
    if law.proposed:
        en, ko = (
            f"Not yet law, so it may change: {law.proposed}.",
            f"아직 확정되지 않아 바뀔 수 있습니다: {law.proposed}.",
        )
        hints.append(hint("proposed_policy_in_use", en, ko))
    if law.overridden:
        en, ko = (
            f"An operator's override was used: {law.overridden}.",
            f"운영자가 재정의한 정책을 썼습니다: {law.overridden}.",
        )
        hints.append(hint("override_policy_in_use", en, ko, "sootool.policy_history"))
    for name in tool.options.get("followed_by", ())[:2]:
        hints.append(hint("next_tool", f"{name} often comes next.", f"이어서 {name}을(를) 자주 씁니다.", name))
    return hints
