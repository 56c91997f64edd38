"""One calculation in this process: decode the arguments, run the tool, and hand the outcome to whoever prints it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

from sootool.core.errors import DivisionByZeroError
from sootool.core.trace import Trace, use_trace
from sootool.numbers.certify import certified
from sootool.runtime.declaration import Tool
from sootool.schema.base import DecodeState

T = TypeVar("T")


class Calculation(Struct, frozen=True):
    tool: Tool
    given: Mapping[str, Any]  # the arguments that were not omitted, decoded
    decoding: DecodeState
    result: dict[str, Any]  # in exact values
    trace: Trace


def execute(tool: Tool, arguments: Mapping[str, object], finish: Callable[[Calculation], T]) -> T:
    """`finish` prints what is wanted of the calculation. If it needs more digits, the tool is run again."""
    decoding = DecodeState()
    given = decoding.decode(tool.arguments, arguments)
    for name, value in tool.implied_arguments(decoding.currency).items():
        given.setdefault(name, value)
    own = {name: value for name, value in given.items() if name in tool.own}
    digits = given.get("precision") or tool.options.digits

    def attempt() -> T:
        trace = Trace(
            digits=digits,
            as_of=given.get("as_of"),
            include_proposed=given.get("include_proposed", False),
            currency=decoding.currency,
            steps=list(decoding.steps),
            warnings=list(decoding.warnings),
        )
        with use_trace(trace):
            try:
                return finish(Calculation(tool, given, decoding, tool.function(**own), trace))
            except DivisionByZeroError:
                raise
            except ZeroDivisionError:
                raise DivisionByZeroError(
                    "These arguments make a divisor zero. Check those that are 0 or equal.",
                    "이 인수들로는 분모가 0이 됩니다. 0이거나 서로 같은 값을 확인하세요.",
                ) from None

    return certified(attempt, digits) if tool.computes else attempt()
