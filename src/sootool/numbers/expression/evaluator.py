"""Running a parsed expression, exactly where possible and in balls elsewhere. Call it under `certified`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal

from flint import arb, fmpq

from sootool.core.errors import ExpressionTooComplexError, UndefinedVariableError, quoted, suggestion
from sootool.numbers.certify import Undecided
from sootool.numbers.expression.functions import CONSTANTS, FUNCTIONS, OPERATORS
from sootool.numbers.expression.parser import Apply, Program
from sootool.numbers.expression.visitor import Visitor
from sootool.numbers.format import significant
from sootool.numbers.reals import PowerTooLargeError, bounded
from sootool.numbers.values import Real, ball

_LARGEST, _SMALLEST = arb("1e1000000001"), arb("1e-1000000000")


def evaluate(
    program: Program, variables: Mapping[str, Real], observe: Callable[[str, Real], object] | None = None
) -> Real:
    """`observe` is shown each operation with its value."""
    return _Evaluator(variables, observe).walk(program, variables)


class _Evaluator(Visitor[Real]):
    def __init__(self, known: Iterable[str], observe: Callable[[str, Real], object] | None) -> None:
        self.known, self.observe = known, observe

    def number(self, value: fmpq) -> Real:
        return value

    def unbound(self, name: str) -> Real:
        return look_up_constant(name, self.known)

    def apply(self, operation: Apply, operands: Sequence[Real]) -> Real:
        value = apply_operation(operation, operands)
        if self.observe:
            self.observe(operation.function, value)
        return value


def apply_operation(operation: Apply, operands: Sequence[Real]) -> Real:
    compute = OPERATORS.get(operation.function) or FUNCTIONS[operation.function].compute
    try:
        value = bounded(compute(*operands, operation.mode) if operation.mode else compute(*operands))
    except PowerTooLargeError:
        raise _out_of_range() from None
    if isinstance(value, arb) and not value.is_finite():
        raise Undecided
    return value


def look_up_constant(name: str, variables: Iterable[str]) -> Real:
    if name in CONSTANTS:
        return CONSTANTS[name]()
    hint = suggestion(name, [*variables, "pi", "tau"])
    raise UndefinedVariableError(
        f"{quoted(name)} has no value. Give it one, or check its spelling.{hint}",
        f"{quoted(name)}의 값이 없습니다. 값을 지정하거나 철자를 확인하세요.{hint}",
        name=name[:100],
    )


def check_range(value: Real) -> Real:
    if isinstance(value, arb) and not value.is_zero() and (abs(value) > _LARGEST or abs(value) < _SMALLEST):
        raise _out_of_range()
    return value


def _out_of_range() -> ExpressionTooComplexError:
    return ExpressionTooComplexError(
        "A value's decimal exponent is beyond ±1,000,000,000. Work with its logarithm instead.",
        "값의 십진 지수가 ±1,000,000,000을 벗어납니다. 로그를 취해 계산하세요.",
    )


def error_bound(value: Real) -> Decimal:
    """How far from 0 a value shown as 0 can be. It is doubled, so that rounding cannot make it too small."""
    return significant(2 * ball(value).abs_upper(), 2)
