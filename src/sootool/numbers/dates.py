"""Counting in calendar months and days."""

from calendar import monthrange
from datetime import MAXYEAR, MINYEAR, date, timedelta
from typing import Literal

from sootool.core.errors import DomainConstraintError

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def month_number(day: date) -> int:
    """The months since January of year 0."""
    return 12 * day.year + day.month - 1


def day_in(number: int, day: int) -> date:
    """That day of a numbered month, or its last if it has no such day."""
    year, month = divmod(number, 12)
    if not MINYEAR <= year <= MAXYEAR:
        raise outside_calendar()
    return date(year, month + 1, min(day, monthrange(year, month + 1)[1]))


def plus_months(start: date, months: int) -> date:
    """By the calendar: a day that the month lacks becomes its last."""
    return day_in(month_number(start) + months, start.day)


def plus_days(start: date, days: int) -> date:
    try:
        return start + timedelta(days)
    except OverflowError:
        raise outside_calendar() from None


def is_month_end(day: date) -> bool:
    return day.day == monthrange(day.year, day.month)[1]


def days_360(start: date, end: date, convention: Literal["30/360", "30E/360", "30/360 US"]) -> int:
    """The days from `start` to `end` in months of 30 days. Plain 30/360 is the bond basis."""
    first, last = min(start.day, 30), end.day
    if convention == "30/360 US" and start.month == 2 and is_month_end(start):
        first, last = 30, 30 if end.month == 2 and is_month_end(end) else last
    if convention == "30E/360" or first == 30:
        last = min(last, 30)
    return 30 * (month_number(end) - month_number(start)) + last - first


def outside_calendar() -> DomainConstraintError:
    return DomainConstraintError(
        "A date needed is outside the years 1 to 9999. Check the year, and any period added.",
        "필요한 날짜가 1~9999년을 벗어납니다. 연도와 더하는 기간을 확인하세요.",
    )
