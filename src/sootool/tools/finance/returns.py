"""Internal rates of return: every rate at which cash flows are worth nothing."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import gcd
from typing import Annotated, Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.i18n import say
from sootool.core.limits import check_limit
from sootool.core.trace import step
from sootool.numbers import ONE, ZERO, Real, Undecided, exact, exp, sign
from sootool.numbers.certify import vanishes
from sootool.numbers.roots import log_roots, recognise_fraction
from sootool.runtime import tool
from sootool.schema import Doc, Limit, PositiveCount, Prose, Size
from sootool.tools.finance.discounting import (
    YEAR_DAYS,
    Cashflows,
    Closing,
    CompoundRate,
    DatedFlows,
    Dates,
    MaxIterations,
    Opening,
    Payment,
    Tolerance,
    When,
    afford_polynomial,
    by_day,
    dated_sum,
    discounted_sum,
    spread_out,
)

Guess: TypeAlias = Annotated[CompoundRate, Doc("Picks among several roots", "해가 여럿일 때 고르는 기준")]

_NEVER_ZERO = Doc(
    "The NPV never reaches 0 at any rate above -100%.", "-100%보다 큰 어떤 이율에서도 NPV가 0이 되지 않습니다."
)
_ONE_SIGN = Doc(
    "The cash flows never change sign. Make outlays negative.",
    "현금흐름의 부호가 바뀌지 않습니다. 지출은 음수로 넣으세요.",
)


class Roots(TypedDict):
    converged: bool
    status: Literal["unique", "multiple", "none"]
    roots: list[Real]
    warning: NotRequired[Prose]
    reason: NotRequired[Prose]


class InternalRate(Roots):
    irr: Real | None
    iterations: int


class DatedRate(Roots):
    xirr: Real | None


class AnnuityRate(Roots):
    rate: Real | None


class Solution(NamedTuple):
    rate: Real | None
    iterations: int
    roots: Roots


def _solve(flows: Sequence[fmpq], guess: fmpq, value_at: Callable[[fmpq], Real], periods: fmpq = ONE) -> Solution:
    """The flows' value is a polynomial in the discount factor. A rate covers `periods` of their intervals."""
    if not any(flows):
        raise DomainConstraintError(
            "The cash flows net to 0 at every date, so any rate fits. Check the amounts.",
            "모든 시점의 순현금흐름이 0이어서 어떤 이율이든 해가 됩니다. 금액을 확인하세요.",
        )
    changes = sum(before != after for before, after in pairwise(flow > 0 for flow in flows if flow))
    step("Changes of sign", "부호 변화 횟수", changes)
    afford_polynomial(flows)
    found = log_roots(flows)
    growths = [
        recognise_fraction(exp(-log * periods), lambda growth: value_at(growth - 1) == 0) for log, _ in reversed(found)
    ]
    if not all(lower < higher for lower, higher in pairwise(growths)):
        raise Undecided
    rates = step("Rates at which the NPV is 0", "NPV가 0이 되는 이율", [growth - 1 for growth in growths])
    if not rates:
        reason = say(*(_NEVER_ZERO if changes else _ONE_SIGN))
        return Solution(None, 0, Roots(converged=False, status="none", roots=[], reason=reason))
    roots = Roots(converged=True, status="unique" if len(rates) == 1 else "multiple", roots=rates)
    if len(rates) > 1:
        roots["warning"] = say(
            f"{len(rates)} rates make the NPV 0, and guess picked one. See roots, and judge by the NPV or the MIRR instead.",
            f"NPV를 0으로 만드는 이율이 {len(rates)}개여서 guess로 하나를 골랐습니다. roots를 확인하고 NPV나 MIRR로 판단하세요.",
        )
    return Solution(_nearest(rates, guess), sum(root.iterations for root in found), roots)


def _nearest(rates: Sequence[Real], guess: fmpq) -> Real:
    """Of ascending rates, the nearest on the guess's side of zero if that side has any; the smaller on a tie."""
    rates = [rate for rate in rates if (sign(rate) < 0) == (guess < 0)] or rates
    for lower, higher in pairwise(rates):
        past_halfway = 2 * guess - lower - higher
        if vanishes(past_halfway) or sign(past_halfway) <= 0:
            return lower
    return rates[-1]


@tool(
    en="Internal rate of return per period of evenly spaced cash flows. It lists every root, and says when there are "
    "several or none. For flows on dates use finance.xirr.",
    ko="간격이 일정한 현금흐름의 기간당 내부수익률(IRR)을 구한다. 모든 해를 나열하고 해가 여럿이거나 없으면 알린다. "
    "날짜별 현금흐름은 finance.xirr를 쓴다.",
    formula="Σ cashflows[t] / (1 + irr)^t = 0",
    example={"cashflows": ["-1000", "300", "400", "500"]},
    answer="irr",
    see_also=["finance.xirr", "finance.mirr", "finance.npv"],
)
def irr(
    cashflows: Annotated[Cashflows, Size(2)],
    guess: Guess = exact("0.1"),
    max_iter: MaxIterations = 100,
    tol: Tolerance = exact("1e-10"),
) -> InternalRate:
    solution = _solve(cashflows, guess, lambda rate: discounted_sum(rate, cashflows))
    return {"irr": solution.rate, "iterations": solution.iterations, **solution.roots}


@tool(
    en="Annual internal rate of return of cash flows on given dates (XIRR), in years of 365 days. "
    "It lists every root, and says when there are several or none.",
    ko="날짜가 불규칙한 현금흐름의 연 내부수익률(XIRR)을 구한다. 1년은 365일이며 해가 여럿이거나 없으면 알린다.",
    formula="Σ cashflows[i] / (1 + xirr)^(days[i] / 365) = 0",
    example={"cashflows": ["-1000", "600", "550"], "dates": ["2025-01-01", "2025-09-15", "2026-06-30"]},
    answer="xirr",
    see_also=["finance.irr", "finance.xnpv"],
    since="0.3.0",
)
def xirr(cashflows: Annotated[DatedFlows, Size(2)], dates: Dates, guess: Guess = exact("0.1")) -> DatedRate:
    flows = by_day(cashflows, dates)
    interval = gcd(*flows) or 1
    check_limit("CASHFLOW_PERIODS", max(flows) // interval, "dates")
    periodic = spread_out({day // interval: amount for day, amount in flows.items()})
    solution = _solve(periodic, guess, lambda rate: dated_sum(rate, flows), fmpq(YEAR_DAYS, interval))
    return {"xirr": solution.rate, **solution.roots}


@tool(
    en="Interest rate per period of a loan or a savings plan with level payments, like a spreadsheet's RATE. "
    "Money received is positive and money paid negative, so a loan of +1000 has a negative payment.",
    ko="납입액이 일정한 대출이나 적금의 기간당 이율(RATE)을 구한다. 받는 돈은 양수, 내는 돈은 음수여서 대출 +1000의 납입액은 음수다.",
    formula="present_value × (1 + r)^n + payment × ((1 + r)^n - 1) / r + future_value = 0",
    example={"periods": 48, "payment": "-200", "present_value": "8000"},
    answer="rate",
    see_also=["finance.irr", "finance.effective_rate"],
    since="0.3.0",
)
def rate(
    periods: Annotated[PositiveCount, Limit("CASHFLOW_PERIODS"), Doc("Number of payments", "납입 횟수")],
    payment: Payment,
    present_value: Opening,
    future_value: Closing = ZERO,
    when: When = "end",
    guess: Guess = exact("0.1"),
) -> AnnuityRate:
    flows = [present_value, *[payment] * (periods - 1), future_value]
    flows[0 if when == "begin" else -1] += payment
    solution = _solve(flows, guess, lambda rate: discounted_sum(rate, flows))
    return {"rate": solution.rate, **solution.roots}
