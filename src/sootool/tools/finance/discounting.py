"""Compounding and discounting at a bounded cost, and the argument types that go with them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from math import lcm
from typing import Annotated, Any, Literal, TypeAlias

from flint import arb, arb_poly, ctx, fmpq, fmpq_poly

from sootool.core.context import checkpoint, require_worker
from sootool.core.trace import step
from sootool.numbers import ZERO, Real, ball, power, significant
from sootool.numbers.bulk import check_working_size
from sootool.numbers.values import EXACT_BITS, LIGHT_BITS
from sootool.schema import POSITIVE, Assumes, Doc, Limit, Money, Plain, PositiveCount, Range, Rate
from sootool.schema.checks import check_paired

YEAR_DAYS = 365


def _timing_matters(call: Any) -> bool:
    """A tool without a `payment` or a `rate` is the one that finds it."""
    return all(getattr(call, name, None) != 0 for name in ("payment", "rate"))


CompoundRate: TypeAlias = Annotated[Rate, Range(gt=-1)]
PeriodicRate: TypeAlias = Annotated[CompoundRate, Doc("Rate per period; 0.05 is 5%", "기간당 이율(0.05는 5%)")]
Payment: TypeAlias = Annotated[Money, Doc("Level payment in each period", "매 기간의 납입액")]
When: TypeAlias = Annotated[
    Literal["end", "begin"],
    Doc("When in a period payments fall", "납입 시점(기말, 기초)"),
    Assumes("Payments fall at the end of each period.", "매 기간 말에 납입한다고 보았습니다.", when=_timing_matters),
]
Opening: TypeAlias = Annotated[Money, Doc("Amount now; received is +, paid is -", "현재 금액(받으면 +, 내면 -)")]
Closing: TypeAlias = Annotated[
    Money,
    Doc("Amount at the end, signed alike", "만기 금액(받으면 +, 내면 -)"),
    Assumes("Nothing is left owing or saved at the end.", "만기에 남는 금액이 없다고 보았습니다."),
]
Cashflows: TypeAlias = Annotated[Sequence[Money], Doc("From period 0; outlays are negative", "0기부터, 지출은 음수")]
DatedFlows: TypeAlias = Annotated[Sequence[Money], Doc("One a date; outlays are negative", "날짜별 금액, 지출은 음수")]
Dates: TypeAlias = Annotated[Sequence[date], Doc("Date of each flow, in any order", "각 현금흐름의 날짜(순서 무관)")]

_UNUSED = Doc("Accepted for compatibility; every digit is proven", "호환용 인수(결과에 영향 없음)")
MaxIterations: TypeAlias = Annotated[PositiveCount, Limit("SOLVER_ITERATIONS"), _UNUSED]
Tolerance: TypeAlias = Annotated[Plain, POSITIVE, _UNUSED]


def noted(en: str, ko: str, value: Real) -> Real:
    """A step of the trace, cut short: an exact power may run to thousands of places."""
    step(en, ko, significant(value) if isinstance(value, fmpq) else value)
    return value


def affordable(factor: Real, periods: int = 1) -> Real:
    """The factor, or a ball round it if its power would be a long fraction.

    The allowance grows with the precision, so what a ball leaves undecided (a tie, a zero) is settled exactly in the end.
    """
    if isinstance(factor, arb):
        return factor
    bits = periods * (factor.height_bits() - 1)
    if bits > min(256 * ctx.prec, EXACT_BITS):
        return ball(factor)
    if bits > LIGHT_BITS:
        require_worker()
    return factor


def compounded(rate: fmpq, periods: int) -> Real:
    return power(affordable(1 + rate, periods), periods)


def afford_polynomial(cashflows: Sequence[fmpq]) -> None:
    """An exact polynomial holds every flow over their common denominator, which can be far longer than any of them."""
    common = 1
    for denominator in {int(flow.q) for flow in cashflows}:
        common = lcm(common, denominator)
        check_working_size(len(cashflows) * common.bit_length(), "cashflows")


def discounted_sum(rate: fmpq, cashflows: Sequence[fmpq]) -> Real:
    """The value at period 0 of one flow a period."""
    factor = affordable(1 / (1 + rate), len(cashflows))
    if isinstance(factor, arb):
        return arb_poly(list(cashflows))(factor)
    afford_polynomial(cashflows)
    return fmpq_poly(list(cashflows))(factor)


def by_day(cashflows: Sequence[fmpq], dates: Sequence[date]) -> dict[int, fmpq]:
    """The net flow of each day, counted from the earliest."""
    check_paired(cashflows=cashflows, dates=dates)
    earliest = min(dates)
    flows: dict[int, fmpq] = defaultdict(fmpq)
    for day, amount in zip(dates, cashflows, strict=True):
        flows[(day - earliest).days] += amount
    return flows


def spread_out(flows: Mapping[int, fmpq]) -> list[fmpq]:
    """One flow a period, with 0 in the gaps."""
    return [flows.get(period, ZERO) for period in range(max(flows) + 1)]


def dated_sum(rate: fmpq, flows: Mapping[int, fmpq]) -> Real:
    """The value on day 0 at an annual rate; a fraction wherever the true value is one.

    Over some shortest cycle of days, 1 grows to a fraction. The discount factors of the days within a cycle are linearly
    independent over the rationals, so the sum is rational just when the flows of each such day but the first are worth 0.
    """
    growths = ((days, power(1 + rate, fmpq(days, YEAR_DAYS))) for days in (1, 5, 73, YEAR_DAYS))
    cycle, growth = next((days, growth) for days, growth in growths if isinstance(growth, fmpq))
    series: dict[int, dict[int, fmpq]] = defaultdict(dict)
    for day, amount in flows.items():
        series[day % cycle][day // cycle] = amount
    value: Real = ZERO
    for offset, amounts in series.items():
        checkpoint()
        worth = discounted_sum(growth - 1, spread_out(amounts))
        if not worth == 0:  # noqa: SIM201 (for a ball, != is another question)
            value += worth * power(growth, fmpq(-offset, cycle))
    return value
