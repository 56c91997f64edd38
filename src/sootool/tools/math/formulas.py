"""Difference quotients and Simpson's rule: weighted sums of samples, each digit of which is the formula's."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError, InputLimitError, InvalidInputError, quoted
from sootool.core.trace import current_trace, step
from sootool.numbers import ZERO, Real, exact, show, significant
from sootool.numbers.bulk import sum_in_pairs
from sootool.numbers.certify import SPARE_DIGITS, TIGHT_DIGITS, certified, vanishes
from sootool.numbers.expression import check_range, error_bound, evaluate, parse, read_name
from sootool.runtime import tool
from sootool.schema import POSITIVE, Doc, Formula, Limit, Number, Range

MOST_OPERATIONS = 2_000_000  # samples times the length of the expression
_FEW_OPERATIONS = 10_000  # more than these are refined only as far as the rule for zero needs

Expression: TypeAlias = Annotated[
    str, Formula(), Doc("Written as for core.calc: x^2 * sin(x)", "core.calc 문법의 식: x^2 * sin(x)")
]
Variable: TypeAlias = Annotated[str, Doc("Name of the variable", "변수 이름")]
Point: TypeAlias = Annotated[Number, Doc("Where to differentiate", "미분할 점")]
Spacing: TypeAlias = Annotated[Number, POSITIVE, Doc("Step; a tiny one loses no digits", "간격(아주 작아도 됨)")]
ErrorBound: TypeAlias = Annotated[
    Decimal, Doc("How far from 0 a value shown as 0 may be", "0으로 표시한 값의 오차 한계")
]


class Estimate(TypedDict):
    result: fmpq | Decimal
    error_bound: NotRequired[ErrorBound]


class SimpsonEstimate(Estimate):
    n: int


@tool(
    en="Central difference quotient of an expression at x. Its digits are the formula's, which only approximates the "
    "derivative; for the true one use symbolic.diff.",
    ko="x에서 식의 중심 차분을 계산한다. 도함수의 근사 공식 값이며, 참값은 symbolic.diff로 구한다.",
    formula="(f(x + h) - f(x - h)) / 2h",
    example={"expression": "x^3", "x": "2"},
    see_also=["symbolic.diff", "math.diff_five_point"],
)
def diff_central(expression: Expression, x: Point, h: Spacing = exact("0.001"), variable: Variable = "x") -> Estimate:
    return _weighted_sum(expression, variable, [(x - h, -1), (x + h, 1)], 1 / (2 * h))


@tool(
    en="Five-point difference quotient of an expression at x. Its digits are the formula's, which only approximates the "
    "derivative; for the true one use symbolic.diff.",
    ko="x에서 식의 5점 차분을 계산한다. 도함수의 근사 공식 값이며, 참값은 symbolic.diff로 구한다.",
    formula="(f(x - 2h) - 8 f(x - h) + 8 f(x + h) - f(x + 2h)) / 12h",
    example={"expression": "sin(x)", "x": "1"},
    see_also=["symbolic.diff", "math.diff_central"],
)
def diff_five_point(
    expression: Expression, x: Point, h: Spacing = exact("0.001"), variable: Variable = "x"
) -> Estimate:
    samples = [(x - 2 * h, 1), (x - h, -8), (x + h, 8), (x + 2 * h, -1)]
    return _weighted_sum(expression, variable, samples, 1 / (12 * h))


@tool(
    en="Simpson's rule with n intervals. Its digits are the rule's, which only approximates the integral; "
    "for the true one use math.integrate.",
    ko="구간을 n개로 나눈 심프슨 공식의 값을 계산한다. 적분의 근삿값이며, 참값은 math.integrate로 구한다.",
    formula="h/3 × (f0 + 4 f1 + 2 f2 + ... + 4 f[n-1] + fn), h = (b - a) / n",
    example={"expression": "exp(-x^2)", "a": "0", "b": "1", "n": 10},
    see_also=["math.integrate"],
)
def integrate_simpson(
    expression: Expression,
    a: Annotated[Number, Doc("Lower limit", "아래끝")],
    b: Annotated[Number, Doc("Upper limit", "위끝")],
    n: Annotated[int, Range(ge=2), Limit("SIMPSON_INTERVALS"), Doc("Intervals; even", "구간 수(짝수)")] = 100,
    variable: Variable = "x",
) -> SimpsonEstimate:
    if n % 2:
        raise InvalidInputError(
            f"It must be even: try {n + 1}.", f"짝수여야 합니다. {n + 1}을(를) 써 보세요.", field="n"
        )
    if a >= b:
        raise limits_out_of_order()
    h = step("Step h", "간격 h", (b - a) / n)
    samples = [(a + i * h, 1 if i in (0, n) else 4 if i % 2 else 2) for i in range(n + 1)]
    return SimpsonEstimate(**_weighted_sum(expression, variable, samples, h / 3), n=n)


def limits_out_of_order() -> DomainConstraintError:
    return DomainConstraintError(
        "a must be below b. Swap them, or use math.integrate.",
        "a는 b보다 작아야 합니다. 둘을 바꾸거나 math.integrate를 쓰세요.",
    )


def _weighted_sum(expression: str, variable: str, samples: Sequence[tuple[fmpq, int]], factor: fmpq) -> Estimate:
    program, name = parse(expression), read_name(variable, "variable")
    if (operations := len(samples) * len(program)) > MOST_OPERATIONS:
        raise InputLimitError(
            f"That takes over {MOST_OPERATIONS:,} operations. Use fewer intervals or a shorter expression.",
            f"연산 횟수가 {MOST_OPERATIONS:,}번을 넘습니다. 구간 수를 줄이거나 식을 짧게 쓰세요.",
            limit=MOST_OPERATIONS,
            observed=operations,
        )

    def f(x: fmpq) -> Real:
        try:
            return evaluate(program, {name: x})
        except DomainConstraintError as error:
            where = f"{name} = {quoted(show(x))}"
            raise error.within(f"At {where}", f"{where}에서") from None

    def attempt() -> Estimate:
        value = check_range(factor * sum_in_pairs([f(x) * weight for x, weight in samples]))
        if vanishes(value):
            return Estimate(result=ZERO, error_bound=error_bound(value))
        return Estimate(result=value if isinstance(value, fmpq) else significant(value))

    step("Points at which f is taken", "f를 계산한 점의 수", len(samples))
    return certified(
        attempt, current_trace().digits, SPARE_DIGITS if operations <= _FEW_OPERATIONS else TIGHT_DIGITS + 50
    )
