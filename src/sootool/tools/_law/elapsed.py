"""Time that runs from a first day, which is itself counted (민법 제160조)."""

from datetime import date

from sootool.numbers.dates import month_number, plus_days, plus_months


def months_on(first_day: date, months: int) -> date:
    """The day after so many months have run: the same day of the month, or the next 1st if that month lacks it."""
    same_day = plus_months(first_day, months)
    return same_day if same_day.day == first_day.day else plus_days(same_day, 1)


def years_on(first_day: date, years: int) -> date:
    """An anniversary; from a birth date, the day on which that age is reached."""
    return months_on(first_day, 12 * years)


def whole_months(first_day: date, until: date) -> int:
    """The months completed by the day before `until`."""
    months = month_number(until) - month_number(first_day)
    return max(0, months - 1 if until.day < first_day.day else months)
