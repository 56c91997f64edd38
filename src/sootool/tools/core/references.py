"""`${step.result.path}`: one pipeline step's use of another's result."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from sootool.errors import InvalidInputError, quoted
from sootool.limits import check_limit
from sootool.runtime import paths

_MARK = re.compile(r"\$\$\{|\$\{(?:(?P<id>[\w-]+)\.result(?P<path>(?:\.[^.{}\[\]\s]+|\[-?[0-9]+\])*)\})?")
_FORMULA_ARGUMENTS = ("expression", "equation")
_INTEGRAL_LIMITS = ("a", "b")  # formulas too, beside an expression


def referred_ids(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from referred_ids(item)
    elif isinstance(value, str):
        for mark in _MARK.finditer(value):
            if mark["id"]:
                yield mark["id"]
            elif mark[0] == "${":
                found = quoted(value[mark.start() :])
                raise InvalidInputError(
                    f"{found} is not a reference. Write ${{ID.result.PATH}}, or $${{ for a literal ${{.",
                    f"{found}은(는) 참조가 아닙니다. ${{ID.result.경로}}로 쓰거나, 글자 그대로라면 $${{로 쓰세요.",
                    field="steps",
                )


def resolved(value: Any, responses: Mapping[str, Any], in_formula: bool = False) -> Any:
    if isinstance(value, Mapping):
        formulas = _FORMULA_ARGUMENTS + (_INTEGRAL_LIMITS if "expression" in value else ())
        return {key: resolved(item, responses, key in formulas) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [resolved(item, responses, in_formula) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value
    if (only := _MARK.fullmatch(value)) and only["id"]:
        return _value(only, responses)
    length = 0

    def text(mark: re.Match[str]) -> str:
        nonlocal length
        found = _value(mark, responses) if mark["id"] else "${"
        spelt = found if isinstance(found, str) else json.dumps(found, ensure_ascii=False)
        check_limit("ARG_STRING_CHARS", length := length + len(spelt))
        # Without brackets, the square of -3 would read as -3**2, and twice x + 1 as 2*x + 1.
        return f"({spelt})" if in_formula and _is_compound(spelt) else spelt

    return _MARK.sub(text, value)


def _is_compound(text: str) -> bool:
    """Whether it has an operator, and is one value: not a list, nor an equation."""
    return bool(re.search(r"[-+*/^]", text)) and not re.search(r"[=\[{]", text)


def _value(mark: re.Match[str], responses: Mapping[str, Any]) -> Any:
    return paths.pick(responses[mark["id"]], mark["path"].removeprefix(".")) if mark["path"] else responses[mark["id"]]
