"""The days of annual leave that accrue (연차 유급휴가, 근로기준법 제60조), by hire date or by fiscal year."""

from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Annotated, NamedTuple, TypeAlias, TypedDict

from flint import fmpq

from sootool.law import Policy
from sootool.numbers import ZERO, rounded, total
from sootool.numbers.dates import day_in, month_number
from sootool.schema import NON_NEGATIVE, Count, Headers, Plain, PositiveCount, Proportion, Year
from sootool.tools._law.elapsed import months_on, years_on
from sootool.tools._law.figures import Figures

DAYS_A_YEAR = 365

Days: TypeAlias = Annotated[Plain, NON_NEGATIVE]


class LeaveLaw(Figures):
    working_time_year: Year
    least_attendance: Proportion
    monthly_days: Days
    monthly_if_hired_from: date
    yearly_days: Days
    years_for_a_further_day: PositiveCount
    most_days: Days


ANNUAL_LEAVE = Policy("payroll/kr_annual_leave", LeaveLaw)


class Grant(TypedDict):
    date: Annotated[date, Headers("발생일")]
    days: Annotated[Days, Headers("일수")]
    lapses: Annotated[date, Headers("소멸일")]


class Accrual(TypedDict):
    grants: Annotated[list[Grant], Headers("발생 내역")]
    total_days: Annotated[Days, Headers("누적 발생일수")]
    open_days: Annotated[Days, Headers("소멸 전 일수")]


class Service(NamedTuple):
    """A grant is made only if the worker is still employed on its date (대법원 2021다227100)."""

    hired: date
    until: date
    low_attendance: bool  # in the year that earned the latest yearly grant, or else in the first
    full_months: Count | None  # the months of full attendance in that year


def accrual(grants: list[Grant], until: date) -> Accrual:
    still_open = total(grant["days"] for grant in grants if grant["lapses"] > until)
    return Accrual(grants=grants, total_days=total(grant["days"] for grant in grants), open_days=still_open)


def grants_by_hire_date(law: LeaveLaw, service: Service) -> list[Grant]:
    monthly, yearly = _monthly_grants(law, service), list(_yearly_grants(law, service.hired, service.until))
    if service.full_months is None:
        return monthly + yearly
    if len(yearly) <= 1:  # the year in question is the first, whose full months have earned their days one by one
        monthly = monthly[: service.full_months]
    if yearly and service.low_attendance:  # 제2항
        yearly[-1]["days"] = ZERO if len(yearly) == 1 else law.monthly_days * service.full_months
    return monthly + yearly


def grants_by_fiscal_year(law: LeaveLaw, service: Service, start_month: int) -> list[Grant]:
    """The part year before the first fiscal year earns its share, rounded up so that the worker never loses."""
    hired, grants = service.hired, _monthly_grants(law, service)
    if service.full_months is not None and service.until < years_on(hired, 2):
        grants = grants[: service.full_months]
    start = date(hired.year, start_month, 1)
    if start < hired:
        start = day_in(month_number(start) + 12, 1)
    if hired < start <= service.until:
        share = rounded(law.yearly_days * fmpq((start - hired).days, DAYS_A_YEAR), 2, "CEIL")
        grants.append(Grant(date=start, days=min(share, law.yearly_days), lapses=years_on(start, 1)))
    return sorted([*grants, *_yearly_grants(law, start, service.until)], key=lambda grant: grant["date"])


def _monthly_grants(law: LeaveLaw, service: Service) -> list[Grant]:
    """제2항, 제7항: for each month of the first year, until that year ends."""
    if service.hired < law.monthly_if_hired_from:
        return []
    dates = (months_on(service.hired, months) for months in range(1, 12))
    lapses = years_on(service.hired, 1)
    return [Grant(date=day, days=law.monthly_days, lapses=lapses) for day in dates if day <= service.until]


def _yearly_grants(law: LeaveLaw, start: date, until: date) -> Iterator[Grant]:
    """제1항, 제4항, 제7항: for each year, more with long service, and good for a year."""
    for years in count(1):
        if (day := years_on(start, years)) > until:
            return
        days = min(law.most_days, law.yearly_days + (years - 1) // law.years_for_a_further_day)
        yield Grant(date=day, days=days, lapses=years_on(start, years + 1))
