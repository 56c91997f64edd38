"""Interest on a debt or on wages paid late, under Korean law (지연이자, 지연손해금)."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step, warn
from sootool.law import Policy
from sootool.numbers import show, total
from sootool.numbers.dates import plus_days
from sootool.runtime import spread, tool
from sootool.schema import POSITIVE, Count, Doc, Proportion, Rate, Synonyms, Won
from sootool.schema.checks import give_exactly
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.elapsed import whole_months, years_on
from sootool.tools._law.figures import Figures, every
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_won
from sootool.tools.datetime.business_days import add_business_days

StatutoryRate: TypeAlias = Literal["civil", "commercial", "litigation", "wage"]
DayCount: TypeAlias = Literal["court", "actual_365"]


class LateInterestLaw(Figures):
    rates: Annotated[Mapping[StatutoryRate, Proportion], every(StatutoryRate)]
    litigation_rate_from: date
    wage_rate_while_employed_from: date
    days_to_pay_a_leaver: Count
    loan_rate_cap: Proportion
    loan_rate_cap_from: date
    loan_rate_cap_from_principal: Won


LATE_INTEREST = Policy("payroll/kr_late_interest", LateInterestLaw)


class Debt(NamedTuple):
    principal: Annotated[Won, POSITIVE, Doc("Amount owed", "원금")]
    end_date: Annotated[date, Doc("Day of payment, which bears interest", "갚는 날(이자에 포함)")]
    rate_type: Annotated[
        Literal[StatutoryRate, "agreed"],
        Doc("Which rate; wage covers severance pay too", "이율: 민사, 상사, 소송촉진법, 임금·퇴직금, 약정"),
        Synonyms(
            {
                "민사": "civil",
                "상사": "commercial",
                "소송": "litigation",
                "임금": "wage",
                "퇴직금": "wage",
                "약정": "agreed",
            }
        ),
    ]
    due_date: Annotated[
        date | None, Doc("Day it was due; or give one of the next two", "변제기(또는 다음 둘 중 하나)")
    ] = None
    start_date: Annotated[
        date | None, Doc("First day of interest, as in a judgment", "이자 기산일(판결의 '…부터')")
    ] = None
    last_work_date: Annotated[
        date | None, Doc("Last day of work, for a leaver's pay", "마지막 근무일(퇴직자의 임금·퇴직금)")
    ] = None
    agreed_rate: Annotated[Proportion | None, Doc("Yearly rate agreed for late payment", "약정 연체이율(연)")] = None
    is_loan: Annotated[bool, Doc("The debt is money lent", "금전대차(빌려준 돈) 여부")] = True
    served_date: Annotated[date | None, Doc("Day on which a complaint reached the debtor", "소장 송달일")] = None
    day_count: Annotated[
        DayCount,
        Doc(
            "court: whole years, then days; or days over 365",
            "court: 기간식(연 단위 후 남은 일수), actual_365: 일수 ÷ 365",
        ),
    ] = "court"


Period = TypedDict("Period", {"from": date, "to": date, "days": int, "rate": Rate, "interest": Won})


class LateInterest(TypedDict):
    first_day: date
    days: int
    periods: list[Period]
    interest: Won
    total: Won


@tool(
    en="Korean interest on a late debt, judgment or wage, at a statutory or agreed rate, from the dates. "
    "Part payments are left out; for late taxes use tax.kr_penalties.",
    ko="늦게 갚는 돈, 판결금, 체불 임금·퇴직금의 지연이자를 민사·상사·소송촉진법·근로기준법·약정 이율로 계산한다. "
    "일부 변제는 빠져 있고, 세금은 tax.kr_penalties를 쓴다.",
    formula=Doc("interest = Σ principal × yearly rate × years, simple", "지연이자 = Σ 원금 × 연이율 × 기간(단리)"),
    example={"principal": "10000000", "end_date": "2026-12-15", "rate_type": "civil", "due_date": "2026-03-31"},
    answer="interest",
    policies=[LATE_INTEREST],
    undated=True,
    not_included=[
        Doc("Part payments, and a due date on a holiday", "일부 변제, 변제기가 휴일인 경우"),
        Doc("The higher caps on loans agreed before 2021-07-07", "2021-07-07 전에 약정한 대차의 더 높은 최고이자율"),
        Doc("An insolvent employer, and late taxes", "도산한 사업주, 세금 연체"),
    ],
    see_also=["tax.kr_penalties"],
    since="0.4.0",
)
@spread("debt")
def kr_late_interest(debt: Debt) -> LateInterest:
    law = LATE_INTEREST.latest()
    first = step("First day of interest", "기산일", first_day(law, debt))
    if debt.due_date and first <= debt.end_date:
        _warn_of_day_off(debt.due_date)
    periods = [
        period(debt, first=start, last=end, rate=rate)
        for start, end, rate in spans_of_rates(law, debt, first)
        if start <= end
    ]
    interest = step("Interest", "지연이자", total(each["interest"] for each in periods))
    return LateInterest(
        first_day=first,
        days=sum(each["days"] for each in periods),
        periods=periods,
        interest=interest,
        total=debt.principal + interest,
    )


def first_day(law: LateInterestLaw, debt: Debt) -> date:
    """Interest runs from the day after the debt fell due; a leaver's pay falls due later (근로기준법 제37조제1항)."""
    days_to_first = ((debt.due_date, 1), (debt.start_date, 0), (debt.last_work_date, law.days_to_pay_a_leaver + 1))
    given = [(day, days) for day, days in days_to_first if day]
    if len(given) != 1:
        raise give_exactly(1, "due_date", "start_date", "last_work_date")
    [(day, days)] = given
    check_only_with("rate_type=wage", debt.rate_type == "wage", last_work_date=debt.last_work_date)
    if debt.end_date < day:
        raise DomainConstraintError(
            f"It is before {day}. Check both dates.", f"{day}보다 이릅니다. 두 날짜를 확인하세요.", field="end_date"
        )
    if debt.rate_type == "wage" and debt.due_date and debt.due_date < (since := law.wage_rate_while_employed_from):
        raise DomainConstraintError(
            f"Pay due before {since} bore this rate only after leaving. Give last_work_date, or rate_type commercial.",
            f"{since} 전에 밀린 임금은 퇴직한 뒤에만 이 이율이 붙습니다. last_work_date를 넣거나 rate_type을 commercial로 하세요.",
            field="due_date",
        )
    return plus_days(day, days)


def yearly_rate(law: LateInterestLaw, debt: Debt, first: date) -> Rate:
    """The statutory rate, or an agreed one (민법 제397조제1항) within the cap on loans (이자제한법 제2조)."""
    if debt.rate_type != "agreed":
        check_only_with("rate_type=agreed", False, agreed_rate=debt.agreed_rate is not None)
        return law.rates[debt.rate_type]
    rate = ask_for("agreed_rate", debt.agreed_rate, "The rate is an agreed one.", "약정이율로 계산합니다.")
    if rate <= law.loan_rate_cap or not debt.is_loan or debt.principal < law.loan_rate_cap_from_principal:
        return rate
    cap = show(law.loan_rate_cap * 100)
    assume(
        "is_loan", "The debt is a loan, so the cap on interest applies.", "최고이자율이 적용되는 금전대차로 보았습니다."
    )
    warn(f"The agreed rate was cut to the legal cap of {cap}%.", f"약정이율을 법정 최고이자율 {cap}%로 낮췄습니다.")
    since = law.loan_rate_cap_from
    if first <= since:
        warn(
            f"The loan was made before {since}, when the cap was higher, so more may be owed. "
            "Give the rate allowed then, with is_loan false.",
            f"최고이자율이 더 높던 {since} 전의 대차라 이자가 더 많을 수 있습니다. "
            "당시 허용된 이율을 넣고 is_loan을 false로 하세요.",
        )
    else:
        assume(
            "loan_date",
            f"The loan was agreed or renewed from {since}; an earlier one has a higher cap.",
            f"{since} 이후에 약정·갱신한 대차로 보았습니다. 그 전의 대차는 최고이자율이 더 높습니다.",
        )
    warn_unconfirmed("that the cap reaches agreed damages for delay", "최고이자율이 약정 지연손해금에도 적용되는 것")
    return law.loan_rate_cap


def spans_of_rates(law: LateInterestLaw, debt: Debt, first: date) -> Iterator[tuple[date, date, Rate]]:
    """A lower rate rises from the day after a complaint is served (소송촉진 등에 관한 특례법 제3조제1항)."""
    rate, in_court, last = yearly_rate(law, debt, first), law.rates["litigation"], debt.end_date
    percent = show(in_court * 100)
    if debt.rate_type == "litigation":
        _check_litigation_rate_known(law, first, "rate_type")
    if rate < in_court and debt.served_date and debt.served_date < last:
        raised_from = max(first, plus_days(debt.served_date, 1))
        _check_litigation_rate_known(law, raised_from, "served_date")
        warn(
            f"If the debtor had grounds to contest, a court may defer the {percent}% until its judgment.",
            f"채무자가 다툴 만했다고 인정되면 법원은 {percent}%를 판결 선고 뒤부터 적용할 수 있습니다.",
        )
        yield first, plus_days(raised_from, -1), rate
        yield raised_from, last, in_court
        return
    if rate < in_court:
        assume(
            "served_date",
            f"No complaint was served, which would raise the rate to {percent}%.",
            f"이율이 {percent}%로 오르는 소장 송달이 없었다고 보았습니다.",
        )
    yield first, last, rate


def period(debt: Debt, *, first: date, last: date, rate: Rate) -> Period:
    """Simple interest, both end days included."""
    days = (last - first).days + 1
    by_days, by_court = fmpq(days, 365), court_years(first, last)
    if by_days != by_court and debt.day_count == "court":
        assume(
            "day_count",
            "A leap year counts as one year, as courts count, not as 366/365.",
            "법원의 기간식대로 윤년도 1년(366/365가 아님)으로 셌습니다.",
        )
    interest = truncate_to_won(debt.principal * rate * (by_court if debt.day_count == "court" else by_days))
    span, percent = f"{first} ~ {last}", show(rate * 100)
    step(f"{span}: {days} days at {percent}%", f"{span}: {days}일, 연 {percent}%", interest)
    return {"from": first, "to": last, "days": days, "rate": rate, "interest": interest}


def court_years(first: date, last: date) -> fmpq:
    """기간식: whole years, and then the days left over the length of the year that they begin."""
    until = plus_days(last, 1)
    years = whole_months(first, until) // 12
    anniversary, next_anniversary = years_on(first, years), years_on(first, years + 1)
    return years + fmpq((until - anniversary).days, (next_anniversary - anniversary).days)


def _warn_of_day_off(due: date) -> None:
    """A period that ends on a Saturday or a holiday runs to the next working day (민법 제161조)."""
    with quietly():
        moved = add_business_days(plus_days(due, -1), 1)["end_date"]
    if moved != due:
        warn(
            f"{due} is a day off, so the debt may have fallen due on {moved}. If so, give that as due_date.",
            f"변제기({due})가 휴일이라 다음 영업일({moved})로 늦춰질 수 있습니다. 그렇다면 그 날을 due_date로 넣으세요.",
        )


def _check_litigation_rate_known(law: LateInterestLaw, first: date, field: str) -> None:
    if first < (since := law.litigation_rate_from):
        raise DomainConstraintError(
            f"Before {since} the litigation rate was another. Give the judgment's rate as agreed_rate for that time.",
            f"{since} 전에는 소송촉진법 이율이 달랐습니다. 그 기간은 판결의 이율을 agreed_rate로 넣어 따로 계산하세요.",
            field=field,
        )
