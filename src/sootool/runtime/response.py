"""What surrounds a result: warnings, assumptions, the trace, the law that was read, and `_meta`."""

from collections.abc import Mapping
from typing import Any

from flint import arb, fmpq

from sootool.core.i18n import current_language, say
from sootool.core.trace import Trace
from sootool.numbers import Undecided, show
from sootool.runtime.assumptions import collect_assumptions
from sootool.runtime.citations import Sources, law_warnings, sources
from sootool.runtime.declaration import Tool, TraceLevel
from sootool.runtime.execute import Calculation
from sootool.runtime.receipts import issue_receipt
from sootool.schema.containers import public_name
from sootool.schema.serialize import as_given, to_json


def build_response(trace_level: TraceLevel, calculation: Calculation) -> dict[str, Any]:
    tool, given, exact_result, trace = calculation.tool, calculation.given, calculation.result, calculation.trace
    if not tool.options.has_receipt:
        warnings = [*exact_result.get("warnings", ()), *trace.warnings]
        return exact_result | {"warnings": warnings} if trace.warnings else exact_result

    inputs = as_given({**given, **trace.restated}) if tool.takes_undecoded else given
    result = to_json(exact_result, trace.digits)
    law = sources(tool.policy_keys, tuple(choice.version for choice in trace.policies.values()))
    response = dict(result)
    if warnings := collect_warnings(calculation):
        response["warnings"] = warnings
    if assumptions := collect_assumptions(calculation):
        response["assumptions"] = assumptions
    if trace_level != "none":
        response["trace"] = _write_trace(tool, inputs, result, trace, law if trace_level == "full" else None)
    response |= law.in_response()
    response["_meta"] = {
        "integrity": issue_receipt(calculation, inputs, result, law),
        "engine": tool.engine,
        "hints": _hints(tool, law),
    }
    if floats := calculation.decoding.floats:
        response["_meta"]["input_coerced"] = floats
    return response


def make_hint(signal: str, en: str, ko: str, recommended_tool: str | None = None) -> dict[str, Any]:
    return {"signal": signal, "suggestion": say(en, ko), "recommended_tool": recommended_tool}


def collect_warnings(calculation: Calculation) -> list[str]:
    result, trace = calculation.result, calculation.trace
    warnings = [*result.get("warnings", ()), *trace.warnings]
    if result.get("warning"):
        warnings.append(result["warning"])
    warnings += law_warnings(trace)
    return list(dict.fromkeys(warnings))


def _write_trace(
    tool: Tool, inputs: Mapping[str, Any], result: dict[str, Any], trace: Trace, law: Sources | None
) -> dict[str, Any]:
    """A summary, or with `law` the full trace."""
    korean = current_language() == "ko"
    formula = tool.options.formula
    shown = {public_name(name): to_json(value) for name, value in inputs.items()}
    for name, default in tool.shown_defaults.items():
        shown.setdefault(name, default)
    written: dict[str, Any] = {
        "tool": tool.name,
        "formula": formula if isinstance(formula, str) else formula[korean],
        "inputs": shown,
    }
    if law:
        written["steps"] = [
            {"label": ko if korean else en, "value": show(value) if type(value) is fmpq else _step_value(value)}
            for en, ko, value in trace.steps
        ]
    answer = tool.options.answer or ("result" if len(result) != 1 else next(iter(result)))
    if answer in result:
        written["output"] = result[answer]
    else:
        written["output"] = {name: value for name, value in result.items() if not isinstance(value, list | dict)}
    return written | law.in_trace() if law else written


def _step_value(value: object) -> Any:
    """A step never asks for more precision, or the trace level could change a result."""
    try:
        return to_json(value)
    except Undecided:
        return value.str(5) if isinstance(value, arb) else None


def _hints(tool: Tool, law: Sources) -> list[dict[str, Any]]:
    hints = []
    if law.proposed:
        en, ko = (
            f"Not yet law, so it may change: {law.proposed}.",
            f"아직 확정되지 않아 바뀔 수 있습니다: {law.proposed}.",
        )
        hints.append(make_hint("proposed_policy_in_use", en, ko))
    if law.overridden:
        en, ko = (
            f"An operator's override was used: {law.overridden}.",
            f"운영자가 재정의한 정책을 썼습니다: {law.overridden}.",
        )
        hints.append(make_hint("override_policy_in_use", en, ko, "sootool.policy_history"))
    for name in tool.options.followed_by[:2]:
        hints.append(make_hint("next_tool", f"{name} often comes next.", f"이어서 {name}을(를) 자주 씁니다.", name))
    return hints
