"""Dates in a worksheet."""

from datetime import date

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.numbers.dates import WEEKDAYS, plus_days, plus_months
from sootool.schema.scalars import read_date
from sootool.worksheet.conversion import convert, split
from sootool.worksheet.units import dimensions, physical, read_unit
from sootool.worksheet.values import Quantity, Value, wrong_kind


def add(operator: str, left: Value, right: Value) -> Value:
    """A sum or a difference in which at least one side is a date."""
    if not isinstance(right, date):
        return _shift(left, right, 1 if operator == "+" else -1)
    if operator == "-":
        return Quantity(fmpq((as_date(left) - right).days), read_unit("days"))
    return _shift(right, left, 1)


def _shift(start: date, period: Value, direction: int) -> date:
    count, unit = split(period)
    if dimensions(unit) == dimensions(read_unit("days")):
        is_by_calendar = physical(unit).bases.keys() <= {"year", "month", "decade", "century"}
        step, add_steps = ("months", plus_months) if is_by_calendar else ("days", plus_days)
        steps = convert(count, unit, read_unit(step))
        if isinstance(steps, fmpq) and steps.q == 1:
            return add_steps(start, direction * int(steps.p))
    raise DomainConstraintError(
        "Add whole days, weeks, months or years to a date, one at a time: date + 1 month + 10 days, or date + n * 1 day.",
        "날짜에는 일, 주, 개월, 년을 정수로 하나씩 더하세요. 예: 날짜 + 1개월 + 10일, 날짜 + n * 1일.",
    )


def as_date(value: Value) -> date:
    if not isinstance(value, date):
        raise wrong_kind(value, "a date such as 2026-12-25, with no quotes", "따옴표 없이 쓴 2026-12-25 같은 날짜")
    return value


def make_date(*parts: Value) -> date:
    """date(2026, 12, 25), or date("2026-12-25")."""
    return read_date("-".join(part if isinstance(part, str) else _digits(part) for part in parts))


def _digits(part: Value) -> str:
    return part.isoformat() if isinstance(part, date) else str(split(part)[0])


def weekday(value: Value) -> str:
    return WEEKDAYS[as_date(value).weekday()]
