"""Definite integrals with every digit proven."""

from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Any, TypeAlias

from flint import arb, fmpq, fmpq_poly

from sootool.core.errors import (
    DomainConstraintError,
    ExpressionTooComplexError,
    PrecisionLossError,
)
from sootool.core.i18n import say
from sootool.core.trace import step
from sootool.numbers import ZERO, Real, ball, sign
from sootool.numbers.expression import Program, check_range, evaluate, parse, read_name
from sootool.numbers.values import LIGHT_BITS
from sootool.runtime import tool
from sootool.schema import Doc, Formula, Limit, Range
from sootool.tools.math.enclosures import OnPath, is_whole
from sootool.tools.math.formulas import Estimate, Expression, Variable, limits_out_of_order
from sootool.tools.math.functions import RING, Compiled, Operations
from sootool.tools.math.improper import integrate_to_infinity, is_infinite, read_limit
from sootool.tools.math.quadrature import Quadrature
from sootool.tools.math.ties import Settling

Lower: TypeAlias = Annotated[
    str, Formula(), Doc("Lower limit: a number, or a constant such as pi/2", "아래끝(숫자나 pi/2 같은 상수식)")
]
Upper: TypeAlias = Annotated[str, Formula(), Doc("Upper limit", "위끝")]


class GaussEstimate(Estimate):
    degree: int
    rule_value: Annotated[fmpq | Decimal | None, Doc("The plain rule, an approximation", "구적 공식 자체의 값(근삿값)")]


@tool(
    en="Definite integral of an expression with every digit proven; a limit may be inf or -inf. "
    "Kinks, jumps and narrow peaks are handled; a divergent integral is refused. It gives a number, not an antiderivative.",
    ko="식의 정적분을 모든 자릿수가 증명되게 계산한다. 끝은 inf, -inf도 된다. 꺾인 점, 불연속점, 좁은 봉우리도 다루고 발산하면 거부한다. "
    "부정적분 식은 주지 않는다.",
    formula="∫ f(x) dx, x = a ... b",
    example={"expression": "sqrt(1 + x^2)", "a": "0", "b": "pi"},
    see_also=["math.integrate_simpson"],
    since="0.3.0",
)
def integrate(expression: Expression, a: Lower, b: Upper, variable: Variable = "x") -> Estimate:
    if is_infinite(a) or is_infinite(b):
        return integrate_to_infinity(expression, a, b, variable)
    integral = _Integral(expression, a, b, variable)
    return integral.settling.with_bound(Estimate(result=integral.value()))


@tool(
    en="Proven definite integral, and beside it the plain Gauss-Legendre rule with degree points. "
    "rule_value is an approximation; result is that of math.integrate, whatever the degree.",
    ko="증명된 정적분 값과 함께 degree개 점을 쓴 가우스-르장드르 구적값을 계산한다. "
    "rule_value는 근삿값이고, result는 degree와 무관하게 math.integrate와 같다.",
    formula="result = ∫ f(x) dx; rule_value = (b - a)/2 × Σ w[i] × f((a + b)/2 + (b - a)/2 × x[i])",
    example={"expression": "exp(x)", "a": "0", "b": "1", "degree": 3},
    see_also=["math.integrate"],
)
def integrate_gauss_legendre(
    expression: Expression,
    a: Lower,
    b: Upper,
    degree: Annotated[int, Range(ge=2), Limit("GAUSS_LEGENDRE_DEGREE"), Doc("Points of the rule", "구적점의 수")] = 20,
    variable: Variable = "x",
) -> GaussEstimate:
    integral = _Integral(expression, a, b, variable)
    if integral.direction <= 0:
        raise limits_out_of_order()
    estimate = GaussEstimate(result=integral.value(), degree=degree, rule_value=integral.by_rule(degree))
    return integral.settling.with_bound(estimate)


class _Integral:
    def __init__(self, expression: str, a: str, b: str, variable: str) -> None:
        self.program, self.variable = parse(expression), read_name(variable, "variable")
        self.ends = read_limit(a, "a"), read_limit(b, "b")
        lower, upper = self.limits()
        self.direction = 0 if self.ends[0] == self.ends[1] else sign(upper - lower)
        self.polynomial = _polynomial(self.program, self.variable)
        self.settling = Settling()

    def limits(self) -> tuple[Real, Real]:
        return evaluate(self.ends[0], {}), evaluate(self.ends[1], {})

    def value(self) -> fmpq | Decimal:
        quadrature = Quadrature(self.program, self.variable)
        if self.direction == 0:
            Compiled(self.program, self.variable, ball, OnPath().operations)  # an unknown name is still refused
            return ZERO
        if (value := self.exactly()) is not None:
            step("Method", "계산 방법", say("exact antiderivative of a polynomial", "다항식의 정확한 원시함수"))
            return value
        step("Method", "계산 방법", say("adaptive quadrature with a proven error", "오차가 증명된 적응 구적법"))
        return self.settling.run(lambda: self.settled(*quadrature.enclose(self.limits)))

    def exactly(self) -> fmpq | None:
        a, b = self.limits()
        if self.polynomial is None or not (isinstance(a, fmpq) and isinstance(b, fmpq)):
            return None
        if self.polynomial.length() * max(a.height_bits(), b.height_bits()) > LIGHT_BITS:
            return None
        antiderivative = self.polynomial.integral()
        return antiderivative(b) - antiderivative(a)

    def by_rule(self, points: int) -> fmpq | Decimal | None:
        if (
            self.polynomial is not None
            and self.polynomial.degree() < 2 * points
            and (value := self.exactly()) is not None
        ):
            return value  # the rule is exact up to this degree

        def attempt() -> Decimal:
            a, b = self.limits()
            centre, half = (a + b) / 2, (b - a) / 2
            total = largest = arb(0)
            for index in range(points):
                node, weight = arb.legendre_p_root(points, index, weight=True)
                y = ball(
                    evaluate(self.program, {self.variable: centre if 2 * index + 1 == points else centre + half * node})
                )
                total, largest = total + weight * y, largest.max(y.abs_upper())
            return self.settled(total * half, largest * ball(half).min(1))

        with suppress(DomainConstraintError, ExpressionTooComplexError, PrecisionLossError):
            return self.settling.run(attempt)
        return None

    def settled(self, value: arb, scale: arb) -> Decimal:
        check_range(value)
        return self.settling.rounded(value, scale)


class _NotPolynomial(Exception):
    pass


def _polynomial(program: Program, variable: str) -> fmpq_poly | None:
    """The integrand, if it is a polynomial with rational coefficients that is short enough to write out."""
    with suppress(_NotPolynomial, DomainConstraintError):
        return Compiled(program, variable, _constant, _ON_POLYNOMIALS)(fmpq_poly([0, 1]))
    return None


def _require(condition: bool) -> None:
    if not condition:
        raise _NotPolynomial


def _bits(p: fmpq_poly) -> int:
    return p.length() * (p.numer().height_bits() + p.denom().bit_length())


def _constant(value: Real) -> fmpq_poly:
    if not isinstance(value, fmpq):
        raise _NotPolynomial
    return fmpq_poly([value])


def _multiply(p: fmpq_poly, q: fmpq_poly) -> fmpq_poly:
    _require(_bits(p) + _bits(q) <= LIGHT_BITS)
    return p * q


def _divide(p: fmpq_poly, q: fmpq_poly) -> fmpq_poly:
    _require(q.degree() == 0)
    return p / q[0]


def _power(p: fmpq_poly, exponent: Any) -> fmpq_poly:
    _require(is_whole(exponent) and exponent > 0 and exponent**2 * _bits(p) <= 10 * LIGHT_BITS)
    return p ** int(exponent)


_ON_POLYNOMIALS: Operations = {**RING, "*": _multiply, "/": _divide, "**": _power}
