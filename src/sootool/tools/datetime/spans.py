"""The time between two dates: age, whole units and day-count fractions."""

from calendar import isleap
from datetime import date, timedelta
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq, fmpz

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import step, today
from sootool.numbers.dates import day_in, days_360, month_number, plus_months
from sootool.numbers.rounding import rounded_quotient
from sootool.runtime import tool
from sootool.schema import Doc, Rational
from sootool.tools.datetime.zones import zone_named

Start: TypeAlias = Annotated[date, Doc("Start date", "시작일")]
End: TypeAlias = Annotated[date, Doc("End date", "종료일")]


def days_between(start: date, end: date, field: str = "end") -> int:
    if end < start:
        raise DomainConstraintError(
            f"{end} is before {start}. Give that date or a later one.",
            f"{end}은(는) {start}보다 이릅니다. 같거나 늦은 날짜를 넣으세요.",
            field=field,
        )
    return (end - start).days


class Age(TypedDict):
    years: int
    months: int
    days: int
    reference_date: date


@tool(
    en="Age in completed years, months and days (만 나이). Born on 29 February, one turns a year older on 1 March "
    "in common years. For other spans use datetime.diff.",
    ko="생년월일로 만 나이를 연, 월, 일까지 계산한다. 2월 29일생은 평년에 3월 1일에 한 살을 더한다. "
    "그 밖의 기간은 datetime.diff를 쓴다.",
    formula=Doc(
        "The months of life completed, then the days left over", "다 채운 개월 수와 남은 일수(민법 제158조, 제160조)"
    ),
    example={"birth_date": "1990-05-15", "reference_date": "2026-04-22"},
    see_also=["datetime.diff"],
)
def age(
    birth_date: Annotated[date, Doc("Date of birth", "생년월일")],
    reference_date: Annotated[
        date | None, Doc("Day to count to; by default today in Seoul", "기준일(기본값은 한국의 오늘)")
    ] = None,
) -> Age:
    reference_date = reference_date or today("reference_date", zone_named("Asia/Seoul"))
    step("Days since birth", "출생 후 일수", days_between(birth_date, reference_date, "reference_date"))
    months = month_number(reference_date) - month_number(birth_date) - (reference_date.day < birth_date.day)
    completed = plus_months(birth_date, months)
    if completed.day < birth_date.day:  # a month that lacks the day must run out (민법 제160조제3항)
        completed += timedelta(1)
    step("Last month completed on", "마지막 한 달을 채운 날", completed)
    days = (reference_date - completed).days
    return Age(years=months // 12, months=months % 12, days=days, reference_date=reference_date)


def _whole_months(start: date, end: date) -> int:
    months, moved = month_number(end) - month_number(start), day_in(month_number(end), start.day)
    return months - (moved > end) if start <= end else months + (moved < end)


@tool(
    en="Whole days, weeks, months or years from one date to another, cut toward zero; negative if the end is earlier. "
    "For working days use datetime.count_business_days, for a person's age datetime.age.",
    ko="두 날짜 사이의 일, 주, 개월, 연 수를 구한다. 나머지는 버리고 종료일이 이르면 음수다. "
    "영업일은 datetime.count_business_days, 만 나이는 datetime.age를 쓴다.",
    formula=Doc("value = end − start, in whole units", "value = 종료일 − 시작일(나머지 버림)"),
    example={"start": "2026-01-31", "end": "2026-12-25", "unit": "days"},
    returns="value",
    see_also=["datetime.count_business_days", "datetime.age", "datetime.day_count"],
)
def diff(
    start: Start, end: End, unit: Annotated[Literal["days", "weeks", "months", "years"], Doc("Unit", "단위")]
) -> fmpz:
    if unit in ("days", "weeks"):
        count = step("Days", "일수", (end - start).days)
    else:
        count = step("Whole months", "다 채운 개월 수", _whole_months(start, end))
    return fmpz(rounded_quotient(count, {"weeks": 7, "years": 12}.get(unit, 1), "DOWN"))


class DayCount(TypedDict):
    days: int
    year_fraction: Rational


def _in_years(day: date) -> fmpq:
    return day.year + fmpq(day.timetuple().tm_yday - 1, 365 + isleap(day.year))


@tool(
    en="Days and year fraction between two dates under a day-count convention, for accruing interest. "
    "The start counts and the end does not. ACT/ACT is ISDA's, and 30/360 is the bond basis.",
    ko="이자 계산용 일수 규약에 따라 두 날짜 사이의 일수와 연 환산 기간을 구한다. 시작일은 넣고 종료일은 뺀다. "
    "ACT/ACT는 ISDA 방식, 30/360은 bond basis다.",
    formula=Doc("year_fraction = days / the days of the convention's year", "year_fraction = 일수 / 규약상 1년의 일수"),
    example={"start": "2026-01-15", "end": "2026-07-15", "convention": "ACT/365"},
    answer="year_fraction",
    see_also=["datetime.diff"],
)
def day_count(
    start: Start,
    end: End,
    convention: Annotated[
        Literal["ACT/365", "ACT/360", "ACT/ACT", "30/360", "30E/360", "30/360 US"], Doc("Convention", "일수 계산 규약")
    ],
) -> DayCount:
    days = step("Actual days", "실제 일수", days_between(start, end))
    if convention == "ACT/ACT":
        return DayCount(days=days, year_fraction=_in_years(end) - _in_years(start))
    if convention in ("30/360", "30E/360", "30/360 US"):
        days = days_360(start, end, convention)
    return DayCount(days=days, year_fraction=fmpq(days, 365 if convention == "ACT/365" else 360))
