"""Fixed-coupon bonds: price, yield and duration."""

from datetime import date
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from flint import arb, arb_poly, fmpq

from sootool.core.context import require_worker
from sootool.core.errors import DomainConstraintError, InvalidInputError
from sootool.core.limits import check_limit
from sootool.core.trace import step
from sootool.numbers import ZERO, Real, exact, exp, power, sign
from sootool.numbers.dates import day_in, days_360, is_month_end, month_number
from sootool.numbers.roots import Root, recognise_fraction, root_beyond
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, POSITIVE, Assumes, Doc, Money, PositiveCount, Rate, Rational
from sootool.tools.finance.discounting import MaxIterations, Tolerance, discounted_sum

Face: TypeAlias = Annotated[Money, POSITIVE, Doc("Face value", "액면가")]
CouponRate: TypeAlias = Annotated[Rate, NON_NEGATIVE, Doc("Annual coupon rate", "연 표면금리")]
Yield: TypeAlias = Annotated[Rate, Doc("Annual yield to maturity", "연 만기수익률")]
Years: TypeAlias = Annotated[
    PositiveCount | None, Doc("Whole years left, or give the dates", "잔존 연수(또는 두 날짜)")
]
Frequency: TypeAlias = Annotated[
    PositiveCount,
    Doc("Coupons a year", "연간 이자 지급 횟수"),
    Assumes("Coupons are paid twice a year.", "이자를 연 2회 지급한다고 보았습니다."),
]
Settlement: TypeAlias = Annotated[date | None, Doc("Settlement date", "결제일")]
Maturity: TypeAlias = Annotated[date | None, Doc("Maturity date", "만기일")]
DayCount: TypeAlias = Annotated[
    Literal["30/360", "30E/360", "ACT/ACT"],
    Doc("Day count; 30/360 is the US rule", "일수 계산 방식(30/360은 미국식)"),
    Assumes(
        "Days are counted by the US 30/360 rule.",
        "일수는 미국식 30/360으로 셌습니다.",
        when=lambda call: call.settlement,
    ),
]

_LIGHT_COUPONS = 5_000


class BondPrice(TypedDict):
    price: Real
    accrued_interest: Rational
    dirty_price: Real


class BondYield(TypedDict):
    ytm: Real
    iterations: int
    converged: bool


class Duration(TypedDict):
    macaulay: Real
    modified: Real
    convexity: Real
    price: Real


class Term(NamedTuple):
    coupons: int  # still to be paid
    elapsed: fmpq = ZERO  # the share of the current coupon period


class Bond:
    def __init__(self, face: fmpq, coupon_rate: fmpq, freq: int, term: Term) -> None:
        check_limit("CASHFLOW_PERIODS", term.coupons)
        if term.coupons > _LIGHT_COUPONS:
            require_worker()
        self.coupons, self.elapsed = step("Coupons left", "남은 이자 지급 횟수", term.coupons), term.elapsed
        coupon = step("Coupon", "회당 이자", face * coupon_rate / freq)
        self.accrued = coupon * term.elapsed
        self.flows = [ZERO, *[coupon] * (term.coupons - 1), coupon + face]  # from the last coupon date

    def dirty_price(self, periodic_yield: fmpq) -> Real:
        # The last period earns simple interest, as in a spreadsheet's PRICE.
        simple_growth = 1 + (1 - self.elapsed) * periodic_yield
        if periodic_yield <= -1 or (self.coupons == 1 and simple_growth <= 0):
            raise InvalidInputError(
                "At this yield a period loses 100% or more. Write it as a fraction: -0.5% is -0.005.",
                "이 수익률로는 한 기간에 100% 이상을 잃습니다. 비율로 쓰세요. -0.5%는 -0.005입니다.",
                field="ytm",
            )
        if self.coupons == 1:
            return self.flows[1] / simple_growth
        return discounted_sum(periodic_yield, self.flows) * power(1 + periodic_yield, self.elapsed)

    def periodic_yield(self, dirty_price: fmpq) -> Root | None:
        if self.coupons == 1:
            if self.elapsed == 1:
                return None
            simple = (self.flows[1] / dirty_price - 1) / (1 - self.elapsed)
            return Root(simple) if simple > -1 else None
        payments = arb_poly(self.flows)

        def excess(log_growth: arb) -> arb:
            return payments((-log_growth).exp()) * (log_growth * self.elapsed).exp() - dirty_price

        start = fmpq(1, 32)
        root = root_beyond(excess, arb(start), start * 2 * sign(excess(arb(start))))
        if root is None:
            return None
        growth = recognise_fraction(exp(root.value), lambda growth: self.dirty_price(growth - 1) == dirty_price)
        return Root(growth - 1, root.iterations)


def _term(years: int | None, freq: int, settlement: date | None, maturity: date | None, day_count: DayCount) -> Term:
    if years and not settlement and not maturity:
        return Term(years * freq)
    if years or not settlement or not maturity:
        raise InvalidInputError(
            "Give either years, or both settlement and maturity.",
            "years만 넣거나 settlement와 maturity를 함께 넣으세요.",
            field="years",
        )
    if 12 % freq:
        raise InvalidInputError(
            "With dates it must be 1, 2, 3, 4, 6 or 12.",
            "날짜를 쓸 때는 1, 2, 3, 4, 6, 12 중 하나여야 합니다.",
            field="freq",
        )
    if settlement >= maturity:
        raise InvalidInputError("It must be before maturity.", "만기일보다 앞선 날짜여야 합니다.", field="settlement")
    months, day = 12 // freq, 31 if is_month_end(maturity) else maturity.day

    def coupon_date(before_maturity: int) -> date:
        return day_in(month_number(maturity) - before_maturity * months, day)

    coupons = (month_number(maturity) - month_number(settlement)) // months
    if coupon_date(coupons) > settlement:
        coupons += 1
    last = step("Last coupon date", "직전 이자 지급일", coupon_date(coupons))
    following = step("Next coupon date", "다음 이자 지급일", coupon_date(coupons - 1))
    if day_count == "ACT/ACT":
        elapsed = fmpq((settlement - last).days, (following - last).days)
    else:
        elapsed = fmpq(days_360(last, settlement, "30/360 US" if day_count == "30/360" else day_count), 30 * months)
    return Term(coupons, step("Share of the period elapsed", "이자 기간의 경과 비율", elapsed))


@tool(
    en="Clean price, accrued interest and dirty price of a fixed-coupon bond at a yield. "
    "Give whole years, or settlement and maturity dates.",
    ko="만기수익률로 이표채의 순가격, 경과이자, 이자 포함 가격을 계산한다. 잔존 연수나 결제일과 만기일을 넣는다.",
    formula="dirty_price = Σ C / (1 + y)^(k - e) + face / (1 + y)^(N - e); price = dirty_price - C × e",
    example={"face": "100", "coupon_rate": "0.05", "ytm": "0.06", "settlement": "2026-02-15", "maturity": "2035-11-15"},
    answer="price",
    see_also=["finance.bond_ytm", "finance.bond_duration"],
    since="0.3.0",
    not_included=[Doc("Calls, odd first or last coupons, and tax", "조기상환권, 불규칙한 첫·마지막 이자기간, 세금")],
)
def bond_price(
    face: Face,
    coupon_rate: CouponRate,
    ytm: Yield,
    years: Years = None,
    freq: Frequency = 2,
    settlement: Settlement = None,
    maturity: Maturity = None,
    day_count: DayCount = "30/360",
) -> BondPrice:
    bond = Bond(face, coupon_rate, freq, _term(years, freq, settlement, maturity, day_count))
    dirty = bond.dirty_price(ytm / freq)
    return BondPrice(price=dirty - bond.accrued, accrued_interest=bond.accrued, dirty_price=dirty)


@tool(
    en="Annual yield to maturity of a fixed-coupon bond from its clean price. "
    "Give whole years, or settlement and maturity dates.",
    ko="순가격(경과이자 제외)으로 이표채의 연 만기수익률을 구한다. 잔존 연수나 결제일과 만기일을 넣는다.",
    formula="price + C × e = Σ C / (1 + y)^(k - e) + face / (1 + y)^(N - e); ytm = y × freq",
    example={"price": "950", "face": "1000", "coupon_rate": "0.05", "years": 10},
    answer="ytm",
    see_also=["finance.bond_price"],
    followed_by=["finance.bond_duration"],
    not_included=[Doc("Calls, odd first or last coupons, and tax", "조기상환권, 불규칙한 첫·마지막 이자기간, 세금")],
)
def bond_ytm(
    price: Annotated[Money, POSITIVE, Doc("Clean price, in the unit of face", "순가격(액면가와 같은 단위)")],
    face: Face,
    coupon_rate: CouponRate,
    years: Years = None,
    freq: Frequency = 2,
    max_iter: MaxIterations = 100,
    tol: Tolerance = exact("1e-10"),
    settlement: Settlement = None,
    maturity: Maturity = None,
    day_count: DayCount = "30/360",
) -> BondYield:
    bond = Bond(face, coupon_rate, freq, _term(years, freq, settlement, maturity, day_count))
    root = bond.periodic_yield(step("Dirty price", "경과이자 포함 가격", price + bond.accrued))
    if root is None:
        raise DomainConstraintError(
            "No single yield above -100% a period was found for this price. Check it against face, and the dates.",
            "이 가격에 맞는 수익률(기간당 -100% 초과)을 하나로 정할 수 없습니다. 액면가와 날짜를 확인하세요.",
            field="price",
        )
    return BondYield(ytm=root.value * freq, iterations=root.iterations, converged=True)


@tool(
    en="Macaulay and modified duration in years, convexity and price of a fixed-coupon bond on a coupon date.",
    ko="이자 지급일 기준으로 이표채의 맥컬리 듀레이션과 수정 듀레이션(년), 볼록성, 가격을 계산한다.",
    formula="macaulay = Σ k × PV[k] / (price × freq); modified = macaulay / (1 + y)",
    example={"face": "1000", "coupon_rate": "0.05", "years": 10, "ytm": "0.06"},
    see_also=["finance.bond_price"],
)
def bond_duration(
    face: Face,
    coupon_rate: CouponRate,
    years: Annotated[PositiveCount, Doc("Whole years to maturity", "잔존 연수")],
    ytm: Yield,
    freq: Frequency = 2,
) -> Duration:
    bond, periodic = Bond(face, coupon_rate, freq, Term(years * freq)), ytm / freq
    price = bond.dirty_price(periodic)
    macaulay = discounted_sum(periodic, [k * flow for k, flow in enumerate(bond.flows)]) / (price * freq)
    curvature = discounted_sum(periodic, [k * (k + 1) * flow for k, flow in enumerate(bond.flows)])
    convexity = curvature / (price * (freq + ytm) ** 2)
    return Duration(macaulay=macaulay, modified=macaulay / (1 + periodic), convexity=convexity, price=price)
