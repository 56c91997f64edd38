"""Annual leave, and the pay for what is not taken (연차 유급휴가와 연차수당, 근로기준법 제60조)."""

from datetime import date
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.core.errors import DomainConstraintError, InvalidArgumentsError
from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO, rounded, show
from sootool.runtime import spread, tool
from sootool.schema import POSITIVE, REQUIRED, Doc, Headers, Won
from sootool.tools._law.elapsed import years_on
from sootool.tools._law.won import round_up_to_won
from sootool.tools.payroll.leave.facts import Employment, Use
from sootool.tools.payroll.leave.grants import (
    ANNUAL_LEAVE,
    Accrual,
    Days,
    LeaveLaw,
    Service,
    accrual,
    grants_by_fiscal_year,
    grants_by_hire_date,
)
from sootool.tools.payroll.working_time import (
    LABOR,
    Hours,
    LaborLaw,
    check_statutory_week,
    hours_a_day,
    hours_a_month,
)

Bar: TypeAlias = Literal["under_5_employees", "under_15_hours"]


class Entitlement(TypedDict):
    eligible: Annotated[bool | None, Headers("연차 대상")]
    ineligible_reasons: Annotated[list[Bar] | None, Headers("제외 사유")]
    by_hire_date: Annotated[Accrual | None, Headers("입사일 기준")]
    by_fiscal_year: Annotated[Accrual | None, Headers("회계연도 기준")]
    open_days: Annotated[Days | None, Headers("발생 연차")]
    open_hours: Annotated[Hours | None, Headers("발생 연차(시간)")]
    top_up_days: Annotated[Days | None, Headers("퇴사 정산 추가일수")]


class AnnualLeave(Entitlement):
    unused_days: Annotated[Days, Headers("미사용 일수")]
    daily_pay: Annotated[Won | None, Headers("1일 통상임금")]
    unused_pay: Annotated[Won | None, Headers("연차수당")]


_NOT_COUNTED = Entitlement(
    eligible=None,
    ineligible_reasons=None,
    by_hire_date=None,
    by_fiscal_year=None,
    open_days=None,
    open_hours=None,
    top_up_days=None,
)


@tool(
    en="Korean annual leave from a hire date: the days earned, by hire date and by fiscal year, and the pay for those unused. "
    "Give on_date, or a leaver's last_work_date. For the pay alone, give unused_days and a wage.",
    ko="입사일로 연차 발생일수를 입사일 기준과 회계연도 기준으로 계산하고, 미사용 연차수당을 구한다. "
    "재직자는 on_date, 퇴사자는 last_work_date를 넣는다. 수당만 구하려면 unused_days와 통상임금을 넣는다.",
    formula=Doc(
        "days = one a month in the first year, then a yearly grant that grows with service; pay = unused days × a day's wage",
        "연차 = 첫해에는 매월, 그 뒤에는 근속에 따라 매년 발생; 연차수당 = 미사용 일수 × 1일 통상임금",
    ),
    example={"hire_date": "2023-03-02", "on_date": "2026-12-25", "days_used": "9", "monthly_ordinary_wage": "3135000"},
    not_included=[
        Doc(
            "Urging workers to take leave (제61조), which can end the duty to pay",
            "수당 지급 의무를 없앨 수 있는 연차 사용촉진(제61조)",
        ),
        Doc("More generous work rules, and pay by the average wage", "법보다 유리한 취업규칙, 평균임금에 의한 수당"),
        Doc("Long absences, and the three-year limit on claims", "장기 휴직, 임금채권의 3년 소멸시효"),
    ],
    policies=[ANNUAL_LEAVE, LABOR],
    undated=True,
    see_also=["payroll.kr_severance_amount", "payroll.kr_weekly_holiday_pay"],
    since="0.4.0",
)
@spread("job")
@spread("use")
def kr_annual_leave(
    job: Employment = REQUIRED,
    use: Use = REQUIRED,
    monthly_ordinary_wage: Annotated[
        Won | None, POSITIVE, Headers("월통상임금", "통상임금"), Doc("Ordinary monthly wage", "월 통상임금")
    ] = None,
    hourly_ordinary_wage: Annotated[
        Won | None, POSITIVE, Headers("통상시급"), Doc("Or the hourly one", "또는 통상시급")
    ] = None,
) -> AnnualLeave:
    law = ANNUAL_LEAVE.latest()
    labor = LABOR.of(law.working_time_year)
    check_statutory_week(labor, job.weekly_hours, field="weekly_hours")
    day_hours = hours_a_day(labor, job.weekly_hours)
    hourly_wage = _hourly_wage(labor, job, monthly=monthly_ordinary_wage, hourly=hourly_ordinary_wage)

    if job.hire_date:
        entitlement = _count_leave(law, labor, job, _service(law, job, job.hire_date), day_hours)
    elif use.unused_days is not None and hourly_wage:
        entitlement = _NOT_COUNTED
    else:
        raise InvalidArgumentsError(
            "Give it, or else unused_days and a wage.",
            "이 값을 넣거나, unused_days와 통상임금을 넣으세요.",
            field="hire_date",
        )
    if use.unused_days:
        _warn_if_not_owed(labor, job)
    unused = step("Unused days", "미사용 일수", _unused_days(job, use, entitlement))
    daily_pay = unused_pay = None
    if hourly_wage:
        daily_pay = step("A day's ordinary wage", "1일 통상임금", rounded(hourly_wage * day_hours, 2, "HALF_UP"))
        unused_pay = step("Pay for unused leave", "연차수당", round_up_to_won(unused * hourly_wage * day_hours))
    return {**entitlement, "unused_days": unused, "daily_pay": daily_pay, "unused_pay": unused_pay}


def _hourly_wage(labor: LaborLaw, job: Employment, *, monthly: Won | None, hourly: Won | None) -> Won | None:
    if not monthly:
        return hourly
    if hourly:
        raise InvalidArgumentsError(
            "Give either this or hourly_ordinary_wage.",
            "hourly_ordinary_wage와 둘 중 하나만 넣으세요.",
            field="monthly_ordinary_wage",
        )
    return monthly / step("Hours a month", "월 기준시간", hours_a_month(labor, job.weekly_hours, field="weekly_hours"))


def _service(law: LeaveLaw, job: Employment, hired: date) -> Service:
    until = job.on_date or job.last_work_date
    if until is None or (job.on_date and job.last_work_date):
        raise InvalidArgumentsError(
            "Give either this or last_work_date.", "last_work_date와 둘 중 하나만 넣으세요.", field="on_date"
        )
    if until < hired:
        raise DomainConstraintError(
            f"It is after {until}. Check both dates.", f"{until}보다 뒤입니다. 두 날짜를 확인하세요.", field="hire_date"
        )
    low_attendance = job.attendance_rate < law.least_attendance
    if low_attendance and job.full_months is None:
        raise InvalidArgumentsError(
            "At so low an attendance, leave is earned by these months. Give them.",
            "이 출근율에서는 개근한 달마다 연차가 생기므로 이 값을 넣으세요.",
            field="full_months",
        )
    if low_attendance and job.basis == "fiscal_year":
        raise DomainConstraintError(
            "Low attendance is counted only from the hire date. Use hire_date.",
            "출근율이 낮은 경우는 입사일 기준으로만 계산합니다. hire_date를 쓰세요.",
            field="basis",
        )
    if job.last_work_date:
        _warn_at_anniversary(hired, job.last_work_date)
    assume("attendance_rate", "Attendance was full.", "결근 없이 출근했다고 보았습니다.")
    assume("basis", "The employer counts leave from the hire date.", "입사일 기준으로 연차를 준다고 보았습니다.")
    return Service(hired=hired, until=until, low_attendance=low_attendance, full_months=job.full_months)


def _warn_at_anniversary(hired: date, last_day: date) -> None:
    """There one day decides a whole year's leave."""
    anniversaries = (years_on(hired, years) for years in range(1, last_day.year - hired.year + 2))
    if any((anniversary - last_day).days in (0, 1) for anniversary in anniversaries):
        warn(
            "A year's leave is earned only by one still employed on the anniversary (대법원 2021다227100, known here at "
            "second hand). Check that last_work_date is the last day employed, and not the day after.",
            "1년분 연차는 1년을 채운 다음 날에도 재직해야 생깁니다(대법원 2021다227100, 원문 미확인). "
            "last_work_date가 퇴직일이 아닌 마지막 재직일인지 확인하세요.",
        )


def _bars(labor: LaborLaw, job: Employment) -> list[Bar]:
    """Who has no statutory leave (제11조, 제18조제3항)."""
    least = labor.small_workplace_employees + 1
    assume(
        "employee_count", f"The workplace has {least} or more employees.", f"상시 {least}인 이상 사업장으로 보았습니다."
    )
    bars: list[Bar] = []
    if not step(f"{least} or more employees", f"상시 {least}인 이상", (job.employee_count or least) >= least):
        bars.append("under_5_employees")
    hours = labor.weekly_holiday.least_weekly_hours
    if not step(f"{hours} or more hours a week", f"주 {hours}시간 이상", job.weekly_hours >= hours):
        bars.append("under_15_hours")
    return bars


def _warn_if_not_owed(labor: LaborLaw, job: Employment) -> None:
    with quietly():
        bars = _bars(labor, job)
    if bars:
        warn(
            "With so few employees or hours, the act gives no leave. unused_days are owed only if a contract or work rule gives them.",
            "이 근로자 수나 근로시간에서는 법정 연차가 없습니다. unused_days의 수당은 근로계약이나 취업규칙에 정한 경우에만 지급합니다.",
        )


def _count_leave(law: LeaveLaw, labor: LaborLaw, job: Employment, service: Service, day_hours: Hours) -> Entitlement:
    bars = _bars(labor, job)
    by_hire_date = accrual([] if bars else grants_by_hire_date(law, service), service.until)
    by_fiscal_year = accrual([] if bars else grants_by_fiscal_year(law, service, job.fiscal_start_month), service.until)
    step("Days earned in all, by hire date", "입사일 기준 누적 발생일수", by_hire_date["total_days"])
    counted, top_up = by_hire_date, ZERO
    if job.basis == "fiscal_year":
        counted = by_fiscal_year
        step("Days earned in all, by fiscal year", "회계연도 기준 누적 발생일수", counted["total_days"])
        warn(
            "Leave by fiscal year rests on the labour ministry's rulings, known here at second hand. Check the work rules.",
            "회계연도 기준 연차는 법령이 아닌 고용노동부 해석에 따른 것이며 원문을 확인하지 못했습니다. 취업규칙을 확인하세요.",
        )
        if job.last_work_date:
            top_up = max(ZERO, by_hire_date["total_days"] - counted["total_days"])
            step("A leaver's top-up to the count by hire date", "퇴사 정산 추가일수", top_up)
    open_days = step("Days that have not lapsed", "소멸 전 연차", counted["open_days"])
    return Entitlement(
        eligible=not bars,
        ineligible_reasons=bars,
        by_hire_date=by_hire_date,
        by_fiscal_year=None if service.low_attendance else by_fiscal_year,
        open_days=open_days,
        open_hours=rounded(open_days * day_hours, 0, "CEIL"),
        top_up_days=top_up,
    )


def _unused_days(job: Employment, use: Use, entitlement: Entitlement) -> Days:
    if use.unused_days is not None:
        if use.days_used is not None or use.earlier_unpaid_days is not None:
            raise InvalidArgumentsError(
                "Give either this, or days_used and earlier_unpaid_days.",
                "이 값과 days_used, earlier_unpaid_days 중 한쪽만 넣으세요.",
                field="unused_days",
            )
        return use.unused_days
    assume("days_used", "None of the leave has been taken.", "연차를 하루도 쓰지 않았다고 보았습니다.")
    counted = entitlement["by_fiscal_year"] if job.basis == "fiscal_year" else entitlement["by_hire_date"]
    if counted and counted["total_days"] > counted["open_days"]:
        assume(
            "earlier_unpaid_days",
            "Leave that has lapsed was taken or paid for.",
            "소멸한 연차는 모두 쓰거나 수당을 받았다고 보았습니다.",
        )
    earned = (entitlement["open_days"] or ZERO) + (entitlement["top_up_days"] or ZERO)
    left = earned + (use.earlier_unpaid_days or ZERO) - (use.days_used or ZERO)
    if left < 0:
        warn(
            f"days_used is {show(-left)} more than the leave available. Leave out days taken from leave that has lapsed.",
            f"days_used가 쓸 수 있는 연차보다 {show(-left)}일 많습니다. 이미 소멸한 연차에서 쓴 날은 빼고 넣으세요.",
        )
    return max(ZERO, left)
