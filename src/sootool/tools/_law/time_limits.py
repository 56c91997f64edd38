"""Periods and deadlines, as the Korean tax acts count them."""

from datetime import date, timedelta

from sootool.core.trace import quietly
from sootool.numbers.dates import day_in, is_month_end, month_number, plus_months
from sootool.tools.datetime.business_days import add_business_days


def period_end_after(day: date, months: int) -> date:
    """The last day of a period of months that starts on the day after `day` (민법 제157조, 제160조)."""
    if is_month_end(day):
        return month_end_after(day, months)
    return plus_months(day, months)


def month_end_after(day: date, months: int) -> date:
    """The last day of a period of months that runs from the end of this day's month."""
    return day_in(month_number(day) + months, 31)


def whole_years(first_day: date, last_day: date) -> int:
    """The years completed in a period that includes both days."""
    next_day = last_day + timedelta(days=1)
    years = next_day.year - first_day.year
    return years - 1 if (next_day.month, next_day.day) < (first_day.month, first_day.day) else years


def due_date(deadline: date) -> date:
    """기한의 특례 (국세기본법 제5조, 지방세기본법 제24조): a deadline moves past weekends, holidays and 1 May."""
    with quietly():
        moved = add_business_days(deadline - timedelta(days=1), 1, extra_holidays=[date(deadline.year, 5, 1)])
    return moved["end_date"]
