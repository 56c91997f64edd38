"""Statutory severance pay (퇴직금, 근로자퇴직급여 보장법 제8조제1항)."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from sootool.core.errors import DomainConstraintError, InvalidArgumentsError
from sootool.core.trace import assume, step
from sootool.law import Policy
from sootool.numbers import ZERO, exact, rounded
from sootool.runtime import tool
from sootool.schema import POSITIVE, Assumes, Count, Doc, NonNegative, PositiveCount, Unhashed, Won, Year
from sootool.tools._law.figures import Figures
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.working_time import FULL_TIME, LABOR, WeeklyHours, hours_a_day, hours_a_month


class SeveranceLaw(Figures):
    least_years: Count
    least_weekly_hours: NonNegative
    averaging_months: PositiveCount
    days_paid_a_year: NonNegative
    days_in_a_year: PositiveCount
    working_time_year: Year

    def pay(self, daily_wage: Won, service_days: int) -> Won:
        return rounded(daily_wage * self.days_paid_a_year * service_days / self.days_in_a_year, 0, "HALF_UP")


SEVERANCE = Policy("payroll/kr_severance_entitlement", SeveranceLaw)

Bar: TypeAlias = Literal["under_one_year", "under_15_hours"]


class Severance(TypedDict):
    severance_pay: Won
    eligible: bool
    ineligible_reasons: Annotated[list[Bar], Unhashed()]
    service_days: int
    service_years_for_tax: int
    period_start: date
    period_end: date
    period_days: int
    wages_counted: Won
    average_daily_wage: Won
    applied_daily_wage: Won
    ordinary_wage_applied: bool


def _same_day_in(year: int, month: int, day: int) -> date:
    """A month that lacks the day gives its last, but February gives 1 March, as the labour ministry counts."""
    last = monthrange(year, month)[1]
    return date(year, 3, 1) if month == 2 and day > last else date(year, month, min(day, last))


def _years_of_service(hired: date, retired: date) -> tuple[int, int]:
    """The years completed, and the years begun (소득세법 제48조제1항)."""
    years, anniversary = retired.year - hired.year, _same_day_in(retired.year, hired.month, hired.day)
    return years - (retired < anniversary), years + (retired > anniversary)


def _bars(law: SeveranceLaw, completed_years: int, weekly_hours: WeeklyHours) -> list[Bar]:
    """Who has no claim (근로자퇴직급여 보장법 제4조제1항)."""
    tests: dict[Bar, bool] = {
        "under_one_year": completed_years < law.least_years,
        "under_15_hours": weekly_hours < law.least_weekly_hours,
    }
    return [bar for bar, applies in tests.items() if applies]


def _averaging_start(law: SeveranceLaw, hired: date, retired: date) -> date:
    """평균임금 산정기간의 첫날 (근로기준법 제2조제1항제6호)."""
    year, months = divmod(retired.year * 12 + retired.month - 1 - law.averaging_months, 12)
    return hired if year < hired.year else max(hired, _same_day_in(year, months + 1, retired.day))


def _is_due(call: Any) -> bool:
    return bool(call.result["eligible"])


@tool(
    en="Korean statutory severance pay, from the dates of employment and the last three months' wages. "
    "It is before tax: for the tax on it use payroll.kr_severance_pay.",
    ko="입사일, 퇴직일, 마지막 3개월의 임금으로 법정 퇴직금을 계산한다. 세전 금액이며, 퇴직소득세는 payroll.kr_severance_pay를 쓴다.",
    formula=Doc(
        "severance = max(average, ordinary daily wage) × 30 × days of service / 365",
        "퇴직금 = max(1일 평균임금, 1일 통상임금) × 30 × 재직일수 ÷ 365",
    ),
    example={"hire_date": "2020-03-02", "retirement_date": "2026-10-01", "wages_last_3_months": "9000000"},
    not_included=[
        Doc(
            "Defined-contribution plans, interim settlements and more generous work rules",
            "확정기여형(DC) 퇴직연금, 중간정산, 법보다 유리한 퇴직금 규정",
        ),
        Doc(
            "Service before 2013 at a workplace of four or fewer; directors", "4인 이하 사업장의 2013년 전 근속분, 임원"
        ),
    ],
    answer="severance_pay",
    policies=[SEVERANCE, LABOR],
    undated=True,
    since="0.3.0",
    see_also=["payroll.kr_severance_pay", "payroll.kr_unemployment_benefit", "finance.kr_late_interest"],
    followed_by=["payroll.kr_severance_pay"],
)
def kr_severance_amount(
    hire_date: Annotated[date, Doc("First day of employment", "입사일")],
    retirement_date: Annotated[date, Doc("The day after the last day of work", "퇴직일(마지막 근무일의 다음 날)")],
    wages_last_3_months: Annotated[Won, Doc("Gross wages of the last three months", "퇴직 전 3개월 세전 임금 총액")],
    annual_bonus: Annotated[
        Won,
        Doc("Bonuses of the last year", "연간 상여금 총액"),
        Assumes("There was no bonus in the last year.", "지난 1년간 상여금이 없다고 보았습니다.", when=_is_due),
    ] = ZERO,
    annual_leave_pay: Annotated[
        Won,
        Doc("A year's pay for unused leave", "연차수당"),
        Assumes("No unused leave was paid for.", "연차수당이 없다고 보았습니다.", when=_is_due),
    ] = ZERO,
    daily_ordinary_wage: Annotated[Won | None, POSITIVE, Doc("Ordinary wage a day", "1일 통상임금(하한)")] = None,
    weekly_contract_hours: Annotated[WeeklyHours, FULL_TIME._replace(when=_is_due)] = exact("40"),
    excluded_days: Annotated[
        Count,
        Doc("Days left out with their pay, such as parental leave", "산정기간에서 임금과 함께 뺄 일수(육아휴직 등)"),
        Assumes(
            "The last three months had no leave of absence.",
            "마지막 3개월에 휴직 등이 없었다고 보았습니다.",
            when=_is_due,
        ),
    ] = 0,
    monthly_ordinary_wage: Annotated[
        Won | None, POSITIVE, Doc("Or the ordinary wage a month", "또는 월 통상임금")
    ] = None,
) -> Severance:
    if retirement_date <= hire_date:
        raise DomainConstraintError("It must follow hire_date.", "hire_date 뒤여야 합니다.", field="retirement_date")
    if daily_ordinary_wage and monthly_ordinary_wage:
        raise InvalidArgumentsError(
            "Give either this or daily_ordinary_wage.",
            "daily_ordinary_wage와 둘 중 하나만 넣으세요.",
            field="monthly_ordinary_wage",
        )
    law = SEVERANCE.latest()
    service_days = step("Days of service", "재직일수", (retirement_date - hire_date).days)
    completed_years, begun_years = _years_of_service(hire_date, retirement_date)
    bars = _bars(law, completed_years, weekly_contract_hours)

    start = step("Averaging period starts", "평균임금 산정 시작일", _averaging_start(law, hire_date, retirement_date))
    days = step("Days counted in it", "산정기간 일수", (retirement_date - start).days - excluded_days)
    if days < 1:
        raise DomainConstraintError(
            f"It must leave at least one of the period's {days + excluded_days} days.",
            f"산정기간 {days + excluded_days}일 중 하루 이상은 남아야 합니다.",
            field="excluded_days",
        )
    yearly_share = (annual_bonus + annual_leave_pay) * law.averaging_months / 12
    wages = step("Wages counted", "산정기간 임금 총액", wages_last_3_months + yearly_share)
    average = step("Average daily wage", "1일 평균임금", rounded(wages / days, 2, "CEIL"))
    # The ordinary wage is a floor under the average (근로기준법 제2조제2항).
    if monthly_ordinary_wage:
        floor = step(
            "Ordinary daily wage", "1일 통상임금", _daily_wage(law, monthly_ordinary_wage, weekly_contract_hours)
        )
    else:
        floor = daily_ordinary_wage or ZERO
    if not (floor or bars):
        if_fixed = _daily_wage(law, wages_last_3_months / law.averaging_months, weekly_contract_hours)
        _note_untested_floor(law.pay(if_fixed, service_days) if if_fixed > average else None)
    daily = step("Daily wage applied", "적용 1일 임금", max(average, floor))
    return Severance(
        severance_pay=step("Severance pay", "퇴직금", ZERO if bars else law.pay(daily, service_days)),
        eligible=not bars,
        ineligible_reasons=bars,
        service_days=service_days,
        service_years_for_tax=begun_years,
        period_start=start,
        period_end=retirement_date - timedelta(days=1),
        period_days=days,
        wages_counted=wages,
        average_daily_wage=average,
        applied_daily_wage=daily,
        ordinary_wage_applied=daily > average,
    )


def _daily_wage(law: SeveranceLaw, monthly_wage: Won, weekly_hours: WeeklyHours) -> Won:
    """1일 통상임금 (근로기준법 시행령 제6조제3항)."""
    labor = LABOR.of(law.working_time_year)
    hourly = monthly_wage / hours_a_month(labor, weekly_hours, field="weekly_contract_hours")
    return rounded(hourly * hours_a_day(labor, weekly_hours), 2, "CEIL")


def _note_untested_floor(pay_if_all_fixed: Won | None) -> None:
    en = "The ordinary wage, which is a floor, was not tested."
    ko = "하한인 통상임금과는 비교하지 않았습니다."
    if pay_if_all_fixed:
        pay = with_commas(pay_if_all_fixed)
        en += f" If all the wages are fixed pay, the severance is {pay} won: give monthly_ordinary_wage."
        ko += f" 임금이 모두 고정급이면 퇴직금은 {pay}원입니다. monthly_ordinary_wage를 넣으세요."
    assume("daily_ordinary_wage", en, ko)
