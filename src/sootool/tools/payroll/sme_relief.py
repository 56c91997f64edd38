"""Relief from income tax for the staff of small firms (중소기업 취업자 감면, 조세특례제한법 제30조, 시행령 제27조)."""

from datetime import date
from typing import Annotated, NamedTuple

from sootool.core.errors import DomainConstraintError, InvalidArgumentsError
from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers.dates import month_number
from sootool.schema import Count, Doc, Headers, PositiveCount, Proportion, Won
from sootool.tools._law.elapsed import months_on, years_on
from sootool.tools._law.figures import Figures
from sootool.tools.payroll.disallowed import Disallowed


class Terms(Figures):
    rate: Proportion
    years: PositiveCount


class SmeLaw(Figures):
    last_start: date
    youth: Terms
    others: Terms
    least_age: Count
    youth_until_age: Count
    most_military_months: Count
    old_from_age: Count
    yearly_limit: Won


SME_RELIEF = Policy("payroll/kr_sme_relief", SmeLaw)


class Person(NamedTuple):
    """The worker's age, and what else decides the relief."""

    birth_date: Annotated[date | None, Headers("생년월일", "생일"), Doc("Date of birth", "생년월일")] = None
    sme_start_date: Annotated[
        date | None,
        Headers("감면시작일", "중소기업감면시작일", "중소기업취업일"),
        Doc("First hiring with the small-firm tax relief, at any firm", "중소기업 취업자 감면을 처음 받은 취업일"),
    ] = None
    military_months: Annotated[
        Count, Headers("군복무개월", "병역개월"), Doc("Months of military service", "병역 개월 수")
    ] = 0
    disabled: Annotated[
        bool, Headers("장애인", "장애여부", "본인장애"), Doc("The worker is disabled", "본인이 장애인")
    ] = False
    career_break: Annotated[bool, Headers("경력단절"), Doc("Hired after a career break", "경력단절 근로자")] = False


class Relief(NamedTuple):
    rate: Proportion
    yearly_limit: Won
    start: date
    last_anniversary: date  # it runs to the end of this month


def sme_relief(person: Person, disallowed: Disallowed, *, first: date, last: date) -> Relief | None:
    """The relief, if it is claimed and runs in any month from `first` to `last`."""
    if not (start := person.sme_start_date):
        return None
    law = SME_RELIEF.of(first.year)
    if not (terms := _terms(law, person, start)):
        disallowed.add(
            "sme_start_date",
            "at the start the worker was neither young, old, disabled nor back from a career break",
            "취업일에 청년, 고령자, 장애인, 경력단절 근로자 어디에도 해당하지 않습니다",
        )
        return None
    if start > law.last_start:
        disallowed.add(
            "sme_start_date",
            f"the relief is for hirings up to {law.last_start}",
            f"{law.last_start}까지의 취업만 감면합니다",
        )
        return None
    end = years_on(start, terms.years)
    period = f"{start:%Y-%m} ~ {end:%Y-%m}"
    if month_number(last) < month_number(start) or month_number(end) < month_number(first):
        disallowed.add("sme_start_date", f"the relief runs only for {period}", f"감면 기간은 {period}입니다")
        return None
    if start.day == 1 and first <= end <= last:
        warn(
            f"The relief starts on a 1st. It is unconfirmed that it still covers {end:%Y-%m}; ask the tax office.",
            f"감면 시작일이 1일일 때 {end:%Y-%m}까지 감면되는지는 확인하지 못했습니다. 세무서에 확인하세요.",
        )
    assume(
        "sme_employer",
        "The firm's size and trade qualify, the relief was applied for, and the worker is no officer or relative of the owner.",
        "회사의 규모와 업종이 감면 대상이고, 감면을 신청했으며, 임원이나 최대주주의 친족이 아니라고 보았습니다.",
    )
    step(f"Rate of the small-firm relief, {period}", f"중소기업 취업자 감면율({period})", terms.rate)
    return Relief(rate=terms.rate, yearly_limit=law.yearly_limit, start=start, last_anniversary=end)


def _terms(law: SmeLaw, person: Person, start: date) -> Terms | None:
    """Who qualifies, by their age at the start less their military service (시행령 제27조제1항)."""
    if not (born := person.birth_date):
        raise InvalidArgumentsError(
            "The relief depends on age, so give it with sme_start_date.",
            "감면은 나이에 따라 다르므로 sme_start_date와 함께 넣으세요.",
            field="birth_date",
        )
    if start < years_on(born, law.least_age):
        raise DomainConstraintError(
            f"It is before the age of {law.least_age}. Check it and birth_date.",
            f"{law.least_age}세가 되기 전입니다. 이 값과 birth_date를 확인하세요.",
            field="sme_start_date",
        )
    months_of_youth = 12 * (law.youth_until_age + 1)
    if start < months_on(born, months_of_youth + min(person.military_months, law.most_military_months)):
        return law.youth
    if start < months_on(born, months_of_youth + law.most_military_months):
        assume(
            "military_months",
            "There was no military service, which could make the worker young enough for the relief.",
            "병역 기간이 없다고 보았습니다. 있으면 청년 감면을 받을 수도 있습니다.",
        )
    is_old = start >= years_on(born, law.old_from_age)
    return law.others if is_old or person.disabled or person.career_break else None
