"""One calculation in this process: decode the arguments, run the tool, print its result and wrap it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from sootool.errors import DivisionByZeroError
from sootool.numbers.certify import certified
from sootool.numbers.ledger import Ledger
from sootool.runtime.declaration import Tool, TraceLevel
from sootool.runtime.envelope import wrapped
from sootool.shapes.base import Reading
from sootool.shapes.plain import printed
from sootool.working import Working, working

T = TypeVar("T")


def calculate(tool: Tool, arguments: Mapping[str, object], trace_level: TraceLevel) -> dict[str, Any]:
    reading = Reading()
    given = reading.whole(tool.arguments, arguments)

    def respond(result: dict[str, Any], notes: Working) -> dict[str, Any]:
        if tool.options.get("bare"):
            return {**result, "warnings": [*result.get("warnings", ()), *notes.warnings]} if notes.warnings else result
        if Ledger in map(type, result.values()):
            notes.ledgers = {name: each for name, each in result.items() if type(each) is Ledger and each.is_regular}
        return wrapped(tool, given, printed(result, notes.digits), notes, trace_level, reading.floats)

    return evaluate(tool, given, reading, respond)


def evaluate(
    tool: Tool,
    given: Mapping[str, Any],
    reading: Reading,
    finish: Callable[[dict[str, Any], Working], T],
    policies: dict[tuple[str, Any], Any] | None = None,
) -> T:
    """Run a tool on decoded arguments. `finish` prints what is wanted of the result.

    Calls with the same `as_of` and `include_proposed` may share their choices of `policies`.
    """
    own = given if tool.added.keys().isdisjoint(given) else {name: given[name] for name in given if name in tool.own}
    digits = given.get("precision") or tool.options.get("digits", 20)

    def attempt() -> T:
        notes = Working(digits, given.get("as_of"), given.get("include_proposed", False))
        notes.currency, notes.steps, notes.warnings = reading.currency, list(reading.steps), list(reading.warnings)
        if policies is not None:
            notes.policies = policies
        token = working.set(notes)
        try:
            return finish(tool.function(**own), notes)
        except ZeroDivisionError as error:
            if isinstance(error, DivisionByZeroError):
                raise
            raise DivisionByZeroError(
                "These arguments make a divisor zero. Check those that are 0 or equal.",
                "이 인수들로는 분모가 0이 됩니다. 0이거나 서로 같은 값을 확인하세요.",
            ) from None
        finally:
            working.reset(token)

    # A tool never sets a precision: it is run again with more digits until all that it returns is decided.
    return certified(attempt, digits) if tool.computes else attempt()
