"""Evaluating an expression."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, NotRequired, cast

from flint import fmpq

from sootool.core.context import Expired
from sootool.core.errors import DisallowedOperationError, InvalidExpressionError, SooToolError, UndefinedVariableError
from sootool.core.i18n import say
from sootool.core.trace import Trace, step, use_trace
from sootool.numbers import ZERO, Real, Undecided, ball
from sootool.numbers.certify import vanishes
from sootool.numbers.expression import check_range, error_bound, evaluate, parse
from sootool.numbers.expression.tokens import normalize_names
from sootool.runtime import tool
from sootool.runtime.nested import time_limit
from sootool.schema import Doc, Formula, Number, Precision
from sootool.tools.core.arithmetic import Quotient, quotient

_LONG_STEP_BITS = 2_000
_TRIAL_SECONDS = 2


class Evaluation(Quotient):
    error_bound: NotRequired[Decimal]


@tool(
    en="Evaluate a mathematical expression with every digit right. It has + - * / // % ^ ! °, percentages, pi, e, "
    "roots, logarithms (log is natural), trigonometry in radians, round, min, max, sum, mean, gcd, comb, gamma and erf. "
    "For units, dates or several steps use core.worksheet; for tax, pay and finance, their own tools.",
    ko="수식을 모든 자릿수가 정확하게 계산한다. + - * / // % ^ ! °, 백분율, pi, e, 제곱근, 로그(log는 자연로그), "
    "삼각함수(라디안), round, min, max, sum, mean, gcd, comb, gamma, erf를 쓸 수 있다. "
    "단위·날짜·여러 단계는 core.worksheet, 세금·급여·금융은 전용 도구를 쓴다.",
    formula=Doc("expression, rounded once at the end", "expression을 계산해 마지막에 한 번만 반올림"),
    example={"expression": "p * (1 + r)^n", "variables": {"p": "1000", "r": "0.05", "n": "10"}},
    see_also=["core.worksheet", "symbolic.solve", "math.integrate", "units.convert"],
    trace_level="summary",
    digits=50,
)
def calc(
    expression: Annotated[str, Formula(), Doc("For example 2^10 + sqrt(x)", "예: 2^10 + sqrt(x)")],
    variables: Annotated[Mapping[str, Number] | None, Doc("Values of the names used", "수식에 쓴 변수의 값")] = None,
    precision: Precision = 50,
) -> Evaluation:
    named = normalize_names(variables)
    try:
        value = evaluate(parse(expression), named, _note)
    except (InvalidExpressionError, DisallowedOperationError, UndefinedVariableError) as error:
        if not _is_worksheet(expression, named):
            raise
        hint = say("core.worksheet takes this as it is.", "core.worksheet는 이 식을 그대로 계산합니다.")
        raise type(error)(f"{error} {hint}", **error.details) from None
    if vanishes(value):
        return Evaluation(result=ZERO, exact=False, error_bound=error_bound(value))
    return cast("Evaluation", quotient(value))


def _is_worksheet(text: str, variables: Mapping[str, fmpq]) -> bool:
    from sootool import worksheet  # a good expression needs none of it

    try:
        with use_trace(Trace()), time_limit(_TRIAL_SECONDS):
            worksheet.run(worksheet.parse(text, variables), variables)
    except (SooToolError, Undecided, Expired):
        return False
    return True


def _note(operation: str, value: Real) -> None:
    check_range(value)
    long = isinstance(value, fmpq) and value.height_bits() > _LONG_STEP_BITS
    step(operation, operation, +ball(value) if long else value)
