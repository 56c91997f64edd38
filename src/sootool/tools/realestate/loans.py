"""The regulator's limits on home loans: LTV, DTI and DSR."""

from typing import Annotated, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import rounded, show
from sootool.runtime import tool
from sootool.schema import POSITIVE, Assumes, Doc, Rate, Won, Year
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate.acquisition_law import HousesAfterPurchase
from sootool.tools.realestate.loan_rules import (
    LOAN_RULES,
    Area,
    IsFirstTimeBuyer,
    IsNonbank,
    LoanRules,
    MortgageRegion,
    amount_cap,
    has_lapsed,
    ltv_cap,
)

RATIO_PLACES = 4

IsRegulated: TypeAlias = Annotated[bool, Doc("In a regulated area", "규제지역 여부")]
IsCapitalArea: TypeAlias = Annotated[bool, Doc("In Seoul, Gyeonggi or Incheon", "수도권 여부")]


class Ltv(TypedDict):
    ltv: fmpq
    within_cap: bool
    cap_rate: fmpq
    amount_cap: Won | None
    max_loan: Won


class Dti(TypedDict):
    dti: fmpq
    within_cap: bool
    cap: fmpq | None


class Dsr(TypedDict):
    dsr: fmpq
    within_cap: bool
    cap: fmpq
    stress_rate_floor: fmpq | None
    max_annual_payment: Won


@tool(
    en="Loan-to-value ratio of a Korean home purchase loan, and the most that may be lent against the house. "
    "Income limits it too: realestate.kr_loan_limit applies every limit.",
    ko="주택구입 대출의 LTV와 담보 기준 최대 대출액을 계산한다. 소득까지 반영한 한도는 realestate.kr_loan_limit을 쓴다.",
    formula=Doc(
        "ltv = loan / value; max_loan = min(value × cap rate, amount cap)",
        "LTV = 대출액 / 주택가격; 최대 대출액 = min(주택가격 × LTV 한도, 금액 한도)",
    ),
    not_included=[
        Doc("State-backed loans, and easier limits for low earners", "정책대출, 서민·실수요자 완화"),
        Doc("Prior liens and tenants' deposits, which lessen the limit", "선순위 채권, 임차보증금, 방공제"),
    ],
    example={
        "loan_amount": "400000000",
        "property_value": "1000000000",
        "year": 2026,
        "is_regulated": True,
        "house_count": 1,
    },
    answer="ltv",
    policies=[LOAN_RULES],
    see_also=["realestate.kr_loan_limit", "realestate.kr_dsr", "realestate.kr_dti"],
    followed_by=["realestate.kr_dsr"],
)
def kr_ltv(
    loan_amount: Annotated[Won, Doc("Loan", "대출액")],
    property_value: Annotated[Won, POSITIVE, Doc("Value of the house", "주택가격")],
    year: Year,
    is_regulated: IsRegulated,
    house_count: HousesAfterPurchase,
    is_capital_area: IsCapitalArea = False,
    is_first_time_buyer: IsFirstTimeBuyer = False,
) -> Ltv:
    rules, area = LOAN_RULES.of(year), _area(regulated=is_regulated, capital=is_capital_area)
    check_only_with("house_count=1", house_count == 1, is_first_time_buyer=is_first_time_buyer)
    cap_rate = step("LTV cap", "LTV 한도", ltv_cap(rules.ltv[area], house_count, first_time_buyer=is_first_time_buyer))
    limit = step("Limit by value", "담보 기준 한도", property_value * cap_rate)
    if (most := amount_cap(rules, area, property_value, first_time_buyer=is_first_time_buyer)) is not None:
        limit = min(limit, step("Cap on the amount", "금액 한도", most))
    if area == "elsewhere":
        with quietly():
            in_capital = kr_ltv(
                loan_amount,
                property_value,
                year,
                is_regulated=False,
                house_count=house_count,
                is_capital_area=True,
                is_first_time_buyer=is_first_time_buyer,
            )
        _assume_outside_capital(in_capital["max_loan"])
    return Ltv(
        ltv=rounded(loan_amount / property_value, RATIO_PLACES),
        within_cap=loan_amount <= limit,
        cap_rate=cap_rate,
        amount_cap=most,
        max_loan=truncate_to_won(limit),
    )


@tool(
    en="Debt-to-income ratio of a Korean home loan, against the area's cap. It counts the mortgage payment and only "
    "the interest on other debts; for principal and interest on all debts use realestate.kr_dsr.",
    ko="주택담보대출의 DTI를 지역별 한도와 비교한다. 주담대 원리금과 다른 대출의 이자만 넣는다. "
    "모든 대출의 원리금 기준은 realestate.kr_dsr을 쓴다.",
    formula=Doc("dti = payment / income", "DTI = 상환액 / 소득"),
    not_included=[
        Doc("The higher cap of an area that is only a 조정대상지역", "투기과열지구가 아닌 조정대상지역의 한도"),
        Doc("Easier caps for first-time buyers and low earners", "생애최초·서민·실수요자 완화"),
    ],
    example={"monthly_debt_payment": "1500000", "monthly_income": "5000000", "year": 2026, "is_regulated": True},
    answer="dti",
    policies=[LOAN_RULES],
    see_also=["realestate.kr_dsr", "realestate.kr_ltv"],
)
def kr_dti(
    monthly_debt_payment: Annotated[Won, Doc("Monthly payment", "월 상환액")],
    monthly_income: Annotated[Won, POSITIVE, Doc("Monthly income, before tax", "월 소득(세전)")],
    year: Year,
    is_regulated: IsRegulated,
    is_capital_area: Annotated[
        IsCapitalArea,
        Assumes(
            "The house is outside Seoul, Gyeonggi and Incheon, so no cap applies.",
            "DTI 한도가 없는 수도권 밖의 주택이라고 보았습니다.",
            when=lambda call: not call.is_regulated,
        ),
    ] = False,
) -> Dti:
    ratio = step("DTI before rounding", "반올림 전 DTI", monthly_debt_payment / monthly_income)
    cap = step("DTI cap", "DTI 한도", LOAN_RULES.of(year).dti[_area(regulated=is_regulated, capital=is_capital_area)])
    return Dti(dti=rounded(ratio, RATIO_PLACES), within_cap=cap is None or ratio <= cap, cap=cap)


@tool(
    en="Korean debt service ratio: a year's principal and interest on all debts over income, against the lender's cap. "
    "The stress rate is only reported: realestate.kr_loan_limit applies it, and gives the most that can be borrowed.",
    ko="모든 대출의 연간 원리금을 연소득으로 나눈 DSR을 한도와 비교한다. "
    "스트레스 금리는 알려 주기만 한다. 이를 반영한 대출 한도는 realestate.kr_loan_limit을 쓴다.",
    formula=Doc("dsr = yearly payment / yearly income", "DSR = 연간 원리금 상환액 / 연소득"),
    not_included=[
        Doc(
            "Working out each debt's yearly payment, and the stress on it",
            "대출별 연간 원리금과 스트레스 금리 가산의 계산",
        ),
        Doc("Small and state-backed loans, to which the cap does not apply", "DSR을 적용하지 않는 소액·정책대출"),
    ],
    example={"annual_debt_payment": "20000000", "annual_income": "60000000", "year": 2026},
    answer="dsr",
    policies=[LOAN_RULES],
    see_also=["realestate.kr_loan_limit", "realestate.kr_dti", "realestate.kr_ltv"],
    version="1.1.0",
)
def kr_dsr(
    annual_debt_payment: Annotated[Won, Doc("A year's principal and interest", "연간 원리금 상환액")],
    annual_income: Annotated[Won, POSITIVE, Doc("Yearly income, before tax", "연소득(세전)")],
    year: Year,
    is_nonbank: IsNonbank = False,
    mortgage_region: Annotated[MortgageRegion | None, Doc("Area, for the stress rate", "스트레스 금리 지역")] = None,
) -> Dsr:
    rules = LOAN_RULES.of(year)
    ratio = step("DSR before rounding", "반올림 전 DSR", annual_debt_payment / annual_income)
    cap = step("DSR cap", "DSR 한도", rules.nonbank_dsr if is_nonbank else rules.bank_dsr)
    return Dsr(
        dsr=rounded(ratio, RATIO_PLACES),
        within_cap=ratio <= cap,
        cap=cap,
        stress_rate_floor=_stress_rate(rules, mortgage_region, year) if mortgage_region else None,
        max_annual_payment=truncate_to_won(annual_income * cap),
    )


def _area(*, regulated: bool, capital: bool) -> Area:
    if regulated:
        return "regulated"
    return "capital" if capital else "elsewhere"


def _assume_outside_capital(max_loan_in_capital: Won) -> None:
    most = with_commas(max_loan_in_capital)
    assume(
        "is_capital_area",
        f"The house is outside Seoul, Gyeonggi and Incheon. There the most is {most}.",
        f"수도권 밖의 주택이라고 보았습니다. 수도권이면 최대 {most}원입니다.",
    )


def _stress_rate(rules: LoanRules, region: MortgageRegion, year: int) -> Rate | None:
    """None once the period for which it was announced is over."""
    rate, last_day = rules.stress_rate_floors[region], rules.stress_rates_announced_until.get(region)
    if last_day is None:
        return rate
    if not has_lapsed(last_day, year):
        assume(
            "as_of",
            f"The loan is made by {last_day}, the last day for which this stress rate is announced.",
            f"이 스트레스 금리가 발표된 기한인 {last_day}까지의 대출이라고 보았습니다.",
        )
        return rate
    percent = show(100 * rate)
    warn(
        f"The stress rate of {percent}% was announced only up to {last_day}, so none is given. Ask the lender for today's.",
        f"스트레스 금리 {percent}%는 {last_day}까지만 발표되어 값을 내지 않았습니다. 현재 금리는 금융회사에 확인하세요.",
    )
    return None
