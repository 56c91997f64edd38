"""Moving a date by calendar days, weeks, months and years."""

from datetime import date
from typing import Annotated, TypedDict

from sootool.core.i18n import say
from sootool.core.trace import step
from sootool.numbers.dates import WEEKDAYS, plus_days, plus_months
from sootool.runtime import tool
from sootool.schema import Doc, Prose
from sootool.tools.datetime.spans import Start


class ShiftedDate(TypedDict):
    end_date: date
    weekday: Annotated[str, Doc("Its English name", "요일의 영어 이름")]
    weekday_name: Annotated[Prose, Doc("In the reply's language", "응답 언어로 쓴 요일")]


@tool(
    en="The date and weekday some calendar days, weeks, months or years after a start date, which is not counted. "
    "Negative goes back. Months go before days, and a day that the month lacks becomes its last.",
    ko="시작일을 빼고 세어 며칠, 몇 주, 몇 달, 몇 년 뒤의 날짜와 요일을 구한다. 음수는 과거다. "
    "달을 먼저 더하며, 그 달에 없는 날은 말일이 된다.",
    formula="end_date = start_date + years + months, then + 7 × weeks + days",
    example={"start_date": "2026-01-31", "months": 1, "days": 10},
    answer="end_date",
    not_included=[Doc("Moving a deadline off a weekend or a holiday", "기한이 주말이나 공휴일일 때의 연장")],
    see_also=["datetime.add_business_days", "datetime.diff"],
    since="0.4.0",
)
def add_days(
    start_date: Start,
    days: Annotated[int, Doc("Days to add", "더할 일수")] = 0,
    weeks: Annotated[int, Doc("Weeks to add", "더할 주 수")] = 0,
    months: Annotated[int, Doc("Months to add", "더할 개월 수")] = 0,
    years: Annotated[int, Doc("Years to add", "더할 연수")] = 0,
) -> ShiftedDate:
    shifted = step("After the years and months", "연과 달을 더한 날", plus_months(start_date, 12 * years + months))
    end = plus_days(shifted, 7 * weeks + days)
    english = WEEKDAYS[end.weekday()]
    return ShiftedDate(
        end_date=end, weekday=english, weekday_name=say(english, f"{'월화수목금토일'[end.weekday()]}요일")
    )
