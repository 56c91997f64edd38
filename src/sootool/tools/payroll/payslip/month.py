"""The month that is paid, and the part of it for which the worker is employed."""

from datetime import date
from typing import NamedTuple

from sootool.core.errors import DomainConstraintError
from sootool.numbers.dates import day_in, month_number
from sootool.tools.payroll.payslip.facts import Job


class Month(NamedTuple):
    first: date
    last: date
    days_employed: int

    @property
    def year(self) -> int:
        return self.first.year

    @property
    def days(self) -> int:
        return self.last.day

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def month_of(first: date, job: Job) -> Month:
    last = day_in(month_number(first), 31)
    start, end = max(first, job.hire_date or first), min(last, job.last_work_date or last)
    if end < start:
        raise DomainConstraintError(
            f"The employment has no day in {first:%Y-%m}. Check pay_month, hire_date and last_work_date.",
            f"{first:%Y-%m}에 재직한 날이 없습니다. pay_month, hire_date, last_work_date를 확인하세요.",
            field="hire_date" if start > last else "last_work_date",
        )
    return Month(first=first, last=last, days_employed=(end - start).days + 1)
