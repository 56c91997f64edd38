"""The most that may be borrowed to buy a home: the least of the limits by value, by amount and by income."""

from typing import Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ONE, ZERO, Real, rounded, show, total
from sootool.runtime import spread, tool
from sootool.schema import Doc, Rate, Won
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.figures import reached
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.finance.time_value import level_payment
from sootool.tools.realestate.debts import yearly_payment
from sootool.tools.realestate.loan_rules import LOAN_RULES, LoanRules, amount_cap, has_lapsed, ltv_cap
from sootool.tools.realestate.mortgage import LOAN_LIMIT, LoanLimitRules, Mortgage

Binding: TypeAlias = Literal["ltv", "amount_cap", "dsr"]


class LoanLimit(TypedDict):
    ltv_limit: Won
    amount_cap: Won | None
    term_years_used: int
    stress_rate_added: fmpq
    existing_annual_payment: Won
    dsr_limit: Won
    max_loan: Won
    binding: Binding
    first_monthly_payment: Won


@tool(
    en="The most that can be borrowed to buy a home in Korea. It is the least of the limits by LTV, by the cap on the amount "
    "and by stress DSR with other debts. Not for state-backed loans.",
    ko="주택구입 주택담보대출의 한도를 LTV, 금액 한도, 기존 대출을 반영한 스트레스 DSR 중 가장 작은 값으로 구하고, "
    "어느 규제에 걸리는지와 첫 달 상환액을 알려 준다. 정책대출은 대상이 아니다.",
    formula=Doc(
        "max_loan = min(value × LTV − senior claims, amount cap, (income × DSR − other payments) / a won's yearly payment)",
        "한도 = min(주택가격 × LTV − 선순위, 금액 한도, (연소득 × DSR − 기존 원리금) / 1원당 연 원리금)",
    ),
    not_included=[
        Doc("State-backed loans, and easier limits for low earners", "디딤돌·보금자리론, 서민·실수요자 완화"),
        Doc("A young borrower's future income; loans for living costs", "청년 장래소득 인정, 생활안정자금 대출"),
        Doc(
            "Stress on large credit loans; DTI; a lender's own limits",
            "고액 신용대출의 스트레스 금리, DTI, 금융회사 자체 한도",
        ),
    ],
    example={
        "year": 2026,
        "region": "regulated",
        "property_value": "1200000000",
        "annual_income": "80000000",
        "annual_rate": "0.043",
        "term_years": 30,
        "existing_debts": [{"kind": "credit", "balance": "20000000", "annual_rate": "0.05"}],
    },
    answer="max_loan",
    policies=[LOAN_LIMIT, LOAN_RULES],
    see_also=["realestate.kr_ltv", "realestate.kr_dsr", "realestate.kr_dti"],
    followed_by=["finance.loan_schedule"],
    since="0.4.0",
)
@spread("loan")
def kr_loan_limit(loan: Mortgage) -> LoanLimit:
    rules, ratios = LOAN_LIMIT.of(loan.year), LOAN_RULES.of(loan.year)
    first_time = loan.is_first_time_buyer
    check_only_with("house_count=1", loan.house_count == 1, is_first_time_buyer=first_time)
    ltv = step("LTV cap", "LTV 한도", ltv_cap(ratios.ltv[loan.region], loan.house_count, first_time_buyer=first_time))
    by_value = truncate_to_won(max(ZERO, loan.property_value * ltv - loan.senior_claims))
    limits: dict[Binding, Won] = {"ltv": step("Limit by value", "담보 기준 한도", by_value)}
    if (cap := amount_cap(ratios, loan.region, loan.property_value, first_time_buyer=first_time)) is not None:
        limits["amount_cap"] = step("Cap on the amount", "금액 한도", cap)

    years = _term_years(rules, loan)
    stress = step(
        "Stress rate added", "가산 스트레스 금리", _stress_rate(ratios, loan) * _stress_share(rules, loan, years)
    )
    existing = total(yearly_payment(rules.debts, debt) for debt in loan.existing_debts)
    step("Yearly payments on other debts", "기존 대출 연간 원리금", existing)
    dsr = step("DSR cap", "DSR 한도", ratios.nonbank_dsr if loan.is_nonbank else ratios.bank_dsr)
    room = step(
        "Yearly payment left for this loan",
        "신규 대출에 쓸 연간 원리금",
        max(ZERO, loan.annual_income * dsr - existing),
    )
    per_won = _first_payments(loan, count=12, rate=loan.annual_rate + stress, years=years)
    limits["dsr"] = step("Limit by income", "소득 기준 한도", rounded(room / per_won, 0, "DOWN"))

    binding = min(limits, key=lambda name: limits[name])
    first_payment = limits[binding] * _first_payments(loan, count=1, rate=loan.annual_rate, years=years)
    _warn_of_other_rules(rules, loan, binding, limits[binding])
    return LoanLimit(
        ltv_limit=by_value,
        amount_cap=cap,
        term_years_used=years,
        stress_rate_added=stress,
        existing_annual_payment=existing,
        dsr_limit=limits["dsr"],
        max_loan=limits[binding],
        binding=binding,
        first_monthly_payment=rounded(first_payment, 0, "DOWN"),
    )


def _term_years(rules: LoanLimitRules, loan: Mortgage) -> int:
    longest = rules.regions[loan.mortgage_region].longest_term_years
    if loan.term_years > longest:
        warn(
            f"A loan in this area is reported to run for at most {longest} years, so that term was used.",
            f"이 지역의 만기는 최장 {longest}년으로 알려져 있어 그 기간으로 계산했습니다.",
        )
    return min(loan.term_years, longest)


def _stress_rate(ratios: LoanRules, loan: Mortgage) -> Rate:
    if loan.stress_rate is not None or loan.rate_type == "fixed":
        return loan.stress_rate or ZERO
    rate = ratios.stress_rate_floors[loan.mortgage_region]
    percent, last_day = show(100 * rate), ratios.stress_rates_announced_until.get(loan.mortgage_region)
    assume(
        "stress_rate",
        f"The stress rate is {percent}%, as last announced.",
        f"스트레스 금리를 최근 발표된 {percent}%로 보았습니다.",
    )
    if last_day and has_lapsed(last_day, loan.year):
        warn(
            f"The stress rate of {percent}% was announced only up to {last_day}. A higher one lowers the limit: give it as stress_rate.",
            f"스트레스 금리 {percent}%는 {last_day}까지만 발표되었습니다. 오르면 한도가 줄어드니 stress_rate로 넣으세요.",
        )
    return rate


def _stress_share(rules: LoanLimitRules, loan: Mortgage, years: int) -> Rate:
    """The longer the rate is fixed, the less of the stress rate is added."""
    if loan.rate_type == "fixed":
        return ZERO
    if loan.rate_type == "variable" or loan.fixed_years < rules.least_fixed_years:
        return ONE
    region = rules.regions[loan.mortgage_region]
    shares = region.mixed_stress_shares if loan.rate_type == "mixed" else region.periodic_stress_shares
    share = reached(shares, 100 * loan.fixed_years // years)
    if share != reached(shares, 0):
        warn(
            "The share of the stress rate for so long a fixed period has only one second-hand source. Ask the lender.",
            "고정 기간이 긴 경우의 스트레스 금리 반영 비율은 간접 자료 하나로만 확인했습니다. 금융회사에 확인하세요.",
        )
    return step("Share of the stress rate", "스트레스 금리 반영 비율", share)


def _first_payments(loan: Mortgage, *, count: int, rate: Rate, years: int) -> Real:
    """The first `count` monthly payments on a loan of one won."""
    months, monthly_rate = 12 * years, rate / 12
    if loan.repayment == "equal_payment":
        with quietly():
            return count * level_payment(monthly_rate, months, ONE)
    repaid = fmpq(1, months)
    return total(repaid + monthly_rate * (1 - repaid * month) for month in range(count))


def _warn_of_other_rules(rules: LoanLimitRules, loan: Mortgage, binding: Binding, max_loan: Won) -> None:
    if binding == "dsr" and max_loan + total(debt.balance for debt in loan.existing_debts) < rules.dsr_applies_above:
        least = with_commas(rules.dsr_applies_above)
        warn(
            f"The DSR cap starts only where all debts pass {least}, so a lender may offer more, up to that sum.",
            f"DSR 규제는 총대출이 {least}원을 넘을 때 적용되므로 그 금액까지는 더 받을 수도 있습니다.",
        )
    if binding == "dsr" and any(debt.kind in ("credit", "bullet_mortgage") for debt in loan.existing_debts):
        warn(
            "What a credit loan or a bullet mortgage counts for has only one second-hand source. Ask the lender.",
            "신용대출과 만기일시 주담대의 원리금 산정 방식은 간접 자료 하나로만 확인했습니다. 금융회사에 확인하세요.",
        )
    if loan.is_nonbank and loan.region == "regulated":
        warn(
            "In a regulated area DTI may bind before this lender's DSR cap. Check it with realestate.kr_dti.",
            "규제지역에서는 제2금융권 DSR보다 DTI에 먼저 걸릴 수 있습니다. realestate.kr_dti로 확인하세요.",
        )
