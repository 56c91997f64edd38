"""The fiscal year, quarter, tax period or pay period that holds a date."""

from datetime import date
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.numbers.dates import day_in, month_number
from sootool.runtime import tool
from sootool.schema import Doc, Range

AsOf: TypeAlias = Annotated[date, Doc("Any day of the period", "기준일")]
Country: TypeAlias = Annotated[Literal["KR", "US", "JP", "UK", "GB"], Doc("Country", "국가")]
StartMonth: TypeAlias = Annotated[
    int | None, Range(ge=1, le=12), Doc("First month, in place of the country's", "시작 월(국가 기준보다 우선)")
]

YEAR_STARTS = {"KR": (1, 1), "US": (1, 1), "JP": (4, 1), "UK": (4, 6), "GB": (4, 6)}  # month, day
FORMULA = Doc(
    "From the last start on or before as_of to the day before the next",
    "기준일 이전의 마지막 시작일 ~ 다음 시작일의 전날",
)


def _start(as_of: date, months: int, month: int, day: int) -> date:
    """Periods of `months` follow each other, and one starts on this month and day. The start of that which holds `as_of`."""
    latest = month_number(as_of) - (as_of.day < day)
    return day_in(latest - (latest + 1 - month) % months, day)


def _end(start: date, months: int) -> date:
    following = month_number(start) + months
    return day_in(following - 1, 31) if start.day == 1 else day_in(following, start.day - 1)


class FiscalYear(TypedDict):
    fiscal_year: int
    start_date: date
    end_date: date
    country: str


@tool(
    en="The fiscal year that holds a date, named by the calendar year in which it starts. "
    "KR and US (the tax year) start on 1 January, JP on 1 April and UK on 6 April; start_month sets another start.",
    ko="기준일이 속한 회계연도를 구한다. 연도는 시작하는 해로 표시한다. "
    "KR과 US(과세연도)는 1월 1일, JP는 4월 1일, UK는 4월 6일에 시작하며 start_month로 바꿀 수 있다.",
    formula=FORMULA,
    example={"as_of": "2026-02-15", "country": "JP"},
    see_also=["datetime.fiscal_quarter", "datetime.tax_period_kr"],
)
def fiscal_year(as_of: AsOf, country: Country = "KR", start_month: StartMonth = None) -> FiscalYear:
    start = _start(as_of, 12, *((start_month, 1) if start_month else YEAR_STARTS[country]))
    return FiscalYear(fiscal_year=start.year, start_date=start, end_date=_end(start, 12), country=country)


class FiscalQuarter(FiscalYear):
    quarter: int


@tool(
    en="The fiscal quarter, 1 to 4, that holds a date, with its first and last day. Years start as in datetime.fiscal_year.",
    ko="기준일이 속한 회계 분기(1~4)와 그 시작일, 종료일을 구한다. 회계연도의 시작은 datetime.fiscal_year와 같다.",
    formula=FORMULA,
    example={"as_of": "2026-02-15", "country": "JP"},
    see_also=["datetime.fiscal_year"],
)
def fiscal_quarter(as_of: AsOf, country: Country = "KR", start_month: StartMonth = None) -> FiscalQuarter:
    month, day = (start_month, 1) if start_month else YEAR_STARTS[country]
    start = _start(as_of, 3, month, day)
    return FiscalQuarter(
        fiscal_year=_start(as_of, 12, month, day).year,
        quarter=(start.month - month) % 12 // 3 + 1,
        start_date=start,
        end_date=_end(start, 3),
        country=country,
    )


class TaxPeriod(TypedDict):
    tax_year: int
    start_date: date
    end_date: date
    country: str


@tool(
    en="The Korean income tax period that holds a date: 1 January to 31 December. "
    "Periods cut short by death or emigration, and VAT periods, are not covered.",
    ko="기준일이 속한 소득세 과세기간(1월 1일~12월 31일)을 구한다. 사망이나 출국으로 짧아지는 기간과 부가가치세 과세기간은 다루지 않는다.",
    formula=Doc("1 January to 31 December of as_of's year", "기준일이 속한 해의 1월 1일 ~ 12월 31일"),
    example={"as_of": "2026-05-31"},
    see_also=["datetime.fiscal_year"],
)
def tax_period_kr(as_of: AsOf) -> TaxPeriod:
    year = as_of.year
    return TaxPeriod(tax_year=year, start_date=date(year, 1, 1), end_date=date(year, 12, 31), country="KR")


class PayPeriod(TypedDict):
    period_start: date
    period_end: date


@tool(
    en="The monthly pay period that holds a date, given the day of the month on which periods start.",
    ko="매월 정해진 날에 시작하는 급여 산정 기간 중 기준일이 속한 기간을 구한다.",
    formula=FORMULA,
    example={"as_of": "2026-03-10", "start_day": 25},
)
def payroll_period(
    as_of: AsOf, start_day: Annotated[int, Range(ge=1, le=28), Doc("Day on which periods start", "매월 기산일")] = 1
) -> PayPeriod:
    start = _start(as_of, 1, 1, start_day)
    return PayPeriod(period_start=start, period_end=_end(start, 1))
