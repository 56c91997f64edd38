"""From our parsed expression to sympy's, node by node, and from sympy's to a proven number.

sympy is handed objects only, never text that it would parse.
"""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from operator import truediv
from typing import Any, NamedTuple, TypeAlias, TypeVar

import sympy
from flint import acb, arb, fmpq

from sootool.core.errors import DisallowedOperationError, DomainConstraintError, ExpressionTooComplexError
from sootool.core.trace import current_trace
from sootool.numbers import ONE, ZERO, Real, Undecided, ball, sign, significant
from sootool.numbers.certify import certified, vanishes
from sootool.numbers.expression import Apply, Name, Program, Visitor, apply_operation, check_range, look_up_constant
from sootool.numbers.expression.functions import CONSTANTS, FUNCTIONS
from sootool.tools.math.functions import RING

T = TypeVar("T")
Formula: TypeAlias = Any  # a sympy expression

LONGEST_NUMBER_BITS = 100_000
LARGEST_EXPONENT = 1_000_000


class Abs(sympy.Function):  # type: ignore[misc]
    """For an argument that is real only on its domain, such as log(x), which sympy's own would split into complex parts."""

    def fdiff(self, argindex: int = 1) -> Formula:
        return self / self.args[0]


def _absolute(formula: Formula) -> Formula:
    return sympy.Abs(formula) if formula.is_real else Abs(formula)


_SAME_NAME = "exp sin cos tan cot sec csc asin acos atan atan2 sinh cosh tanh asinh acosh atanh gamma erf erfc"
_NATIVE = {
    **RING,
    "/": truediv,
    "ln": sympy.log,
    "abs": _absolute,
    **{name: getattr(sympy, name) for name in _SAME_NAME.split()},
}
_DIVISORS = {"/": lambda a, b: b, "tan": sympy.cos, "sec": sympy.cos, "cot": sympy.sin, "csc": sympy.sin}
_CONFINING = ("ln", "asin", "acos", "acosh", "atanh", "atan2", "gamma")
_STEPS = ("//", "%", "mod", "floor", "ceil", "trunc", "round", "sign", "min", "max")
_CONSTANTS = {"e": sympy.E, "tau": 2 * sympy.pi, "deg": sympy.pi / 180}  # any other is a spelling of pi
_OUR_NAMES = {"log": "ln", "Abs": "abs", "Add": "sum", "Mul": "prod"}
_ON_BALLS: dict[str, Callable[..., arb]] = {
    "LambertW": lambda x, branch=0: ball(x).lambertw(int(branch)),
    "polygamma": lambda n, x: acb(x).polygamma(acb(n)).real,
    "erfinv": lambda x: ball(x).erfinv(),
    "erfcinv": lambda x: ball(x).erfcinv(),
}


class Node(NamedTuple):
    formula: Formula
    value: Real | None = None  # if it holds no symbol


def symbol(name: str) -> Formula:
    return sympy.Symbol(name, real=True)


def rational(value: fmpq) -> Formula:
    if value.height_bits() > LONGEST_NUMBER_BITS:
        raise _too_long()
    return sympy.Rational(int(value.p), int(value.q))


class Built(NamedTuple):
    """sympy cancels x/x and sqrt(x)^2, so what limits the domain of the text is kept beside its formula."""

    formula: Formula
    divisors: list[Formula]  # none may be 0
    confined: list[Formula]  # each must lie in some range, as under a root or a logarithm


def built(program: Program, symbols: Sequence[str], values: Mapping[str, fmpq]) -> Built:
    """`symbols` stay symbols, whether or not they are constants' names or have a value."""
    builder = _Builder()
    used = {item.name for item in program if isinstance(item, Name)}
    names = {name: builder.number(values[name]) for name in used.intersection(values)}
    names |= {name: Node(symbol(name)) for name in used.intersection(symbols)}
    return Built(builder.walk(program, names).formula, builder.divisors, builder.confined)


class _Builder(Visitor[Node]):
    """A part without symbols is evaluated first, so that our refusals and limits come before sympy's work."""

    def __init__(self) -> None:
        self.odd_roots = False
        self.divisors: list[Formula] = []
        self.confined: list[Formula] = []

    def power(self, base: Formula, exponent: Formula) -> Formula:
        if not (exponent.is_Integer or base.is_positive):
            self.confined += [base, exponent]
        elif exponent.is_nonpositive:
            self.divisors.append(base)
        # sympy would make sqrt(cbrt(x)^2) cbrt(x), since its own cube root is not the real one.
        return sympy.Pow(
            Abs(base) if self.odd_roots and not exponent.is_Integer and base.free_symbols else base, exponent
        )

    def number(self, value: fmpq) -> Node:
        return Node(rational(value), value)

    def unbound(self, name: str) -> Node:
        return (
            Node(_CONSTANTS.get(name, sympy.pi), look_up_constant(name, ()))
            if name in CONSTANTS
            else Node(symbol(name))
        )

    def apply(self, operation: Apply, operands: Sequence[Node]) -> Node:
        function, formulas = operation.function, [operand.formula for operand in operands]
        values = [operand.value for operand in operands if operand.value is not None]
        value = check_range(apply_operation(operation, values)) if len(values) == len(operands) else None
        if isinstance(value, fmpq):
            return self.number(value)
        if function == "/" and formulas[1] == 0:
            apply_operation(operation, [ONE, ZERO])  # refuses
        if function in ("**", "gamma") and formulas[-1].is_Rational and abs(formulas[-1]) > LARGEST_EXPONENT:
            raise _too_long()
        if function == "**":
            return Node(self.power(*formulas), value)
        if function == "root" and operands[1].value is not None:
            apply_operation(operation, [ONE, values[-1]])  # refuses a degree that is not a positive integer
            if formulas[1].is_even:
                return Node(self.power(formulas[0], 1 / formulas[1]), value)
            self.odd_roots |= value is None
            direction = 1 if value is None else sign(value)
            return Node(direction * (direction * formulas[0]) ** (1 / formulas[1]), value)
        if function in _DIVISORS:
            self.divisors.append(_DIVISORS[function](*formulas))
        if function in _CONFINING:
            self.confined += formulas
        if function in _NATIVE:
            return Node(_NATIVE[function](*formulas), value)
        defined = None if value is None and function in _STEPS else self.by_definition(operation, operands)
        if defined is None:
            raise DisallowedOperationError(
                f"{function} cannot take a symbol. Rewrite the expression without it.",
                f"{function}의 인수에는 기호를 쓸 수 없습니다. 이 연산 없이 식을 다시 쓰세요.",
            )
        return defined


def _too_long() -> ExpressionTooComplexError:
    return ExpressionTooComplexError(
        "A number or an exponent is too large to carry in a formula. Write a name in its place.",
        "식에 담기에는 너무 큰 수나 지수가 있습니다. 그 자리에 기호를 쓰세요.",
    )


class AsWritten(Visitor[Real | None]):
    """Evaluates the user's own text, whose domain sympy may have simplified away. None stands for a symbol."""

    def number(self, value: fmpq) -> Real:
        return value

    def unbound(self, name: str) -> Real | None:
        return look_up_constant(name, ()) if name in CONSTANTS else None

    def apply(self, operation: Apply, operands: Sequence[Real | None]) -> Real | None:
        values = [operand for operand in operands if operand is not None]
        return snapped(apply_operation(operation, values)) if len(values) == len(operands) else None


def snapped(value: Real) -> Real:
    """The integer, if thousands of digits cannot tell the ball from one: so sqrt(2)^2 - 2 is 0, as a divisor too."""
    if isinstance(value, arb) and (whole := value.unique_fmpz()) is not None and vanishes(value - whole):
        return fmpq(whole)
    return value


def value_of(formula: Formula, known: Callable[[Formula], Real]) -> Real:
    """`known` gives the symbols' values. An odd root is the real one; what has no real value is refused."""
    if formula.is_Rational:
        return fmpq(int(formula.p), int(formula.q))
    if formula.is_Symbol:
        return known(formula)
    if formula in (sympy.pi, sympy.E):
        return look_up_constant("pi" if formula == sympy.pi else "e", ())
    if formula == sympy.EulerGamma:
        return arb.const_euler()
    name = type(formula).__name__
    operands = [snapped(value_of(part, known)) for part in formula.args]
    if formula.is_Pow:
        base, exponent = operands
        if isinstance(exponent, fmpq) and exponent.q % 2 and exponent.q > 1 and sign(base) < 0:
            return (-1 if exponent.p % 2 else 1) * apply_operation(Apply("**", 2), [-base, exponent])
        return apply_operation(Apply("**", 2), operands)
    if (name := _OUR_NAMES.get(name, name)) in FUNCTIONS:
        return apply_operation(Apply(name, len(operands)), operands)
    if name in _ON_BALLS:
        if not (value := _ON_BALLS[name](*operands)).is_finite():
            raise Undecided
        return value
    raise DomainConstraintError("A part of the formula has no real value.", "식의 일부가 실숫값을 갖지 않습니다.")


def decided(attempt: Callable[[], T]) -> T:
    """Raises the precision for this alone, so that sympy's work is not done again."""
    return certified(attempt, current_trace().digits)


def printable(value: Real) -> fmpq | Decimal:
    return value if isinstance(value, fmpq) else significant(check_range(value))


def innermost_abs(formula: Formula, variable: Formula) -> Formula | None:
    """An abs of the variable that has no other inside it."""
    return next(
        (
            part
            for part in sympy.postorder_traversal(formula)
            if isinstance(part, (Abs, sympy.Abs)) and part.has(variable)
        ),
        None,
    )
