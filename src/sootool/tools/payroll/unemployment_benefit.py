"""Unemployment benefit (구직급여). Articles are of 고용보험법."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.i18n import say
from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO
from sootool.numbers.dates import plus_days
from sootool.runtime import spread, tool
from sootool.schema import Doc, Prose, Unhashed, Won
from sootool.schema.checks import give_exactly
from sootool.tools._law.elapsed import months_on
from sootool.tools._law.time_limits import period_end_after
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.minimum_wage import MINIMUM_WAGE
from sootool.tools.payroll.severance import SEVERANCE, kr_severance_amount
from sootool.tools.payroll.unemployment_law import UNEMPLOYMENT, Leaver, UnemploymentLaw
from sootool.tools.payroll.working_time import LABOR

Reason: TypeAlias = Literal["under_180_days", "separation_reason"]


class DailyBenefit(TypedDict):
    daily_floor: Won
    daily_benefit: Won
    limit_applied: Literal["floor", "cap"] | None


class UnemploymentBenefit(DailyBenefit):
    period_days: int
    average_daily_wage: Won
    benefit_days: int
    eligible: bool
    ineligible_reasons: Annotated[list[Reason], Unhashed()]
    total: Won
    total_if_all_ordinary: Won | None
    notes: list[Prose]


@tool(
    en="Korean unemployment benefit of an employee: the daily amount, the days and the total, from pay, age and time "
    "insured. Not for day labourers, artists, platform workers or the self-employed.",
    ko="월급, 나이, 고용보험 가입 기간으로 실업급여(구직급여)의 1일 금액, 지급 일수, 총액을 계산한다. "
    "일용근로자, 예술인, 노무제공자, 자영업자는 대상이 아니다.",
    formula=Doc(
        "total = max(rate × capped daily wage, floor from the minimum wage) × days",
        "총액 = max(상한 적용 기초일액 × 지급률, 최저구직급여일액) × 소정급여일수",
    ),
    example={"last_work_date": "2026-11-30", "age": 41, "insured_months": 50, "monthly_wage": "3000000"},
    answer="total",
    policies=[UNEMPLOYMENT, MINIMUM_WAGE, SEVERANCE, LABOR],
    undated=True,
    not_included=[
        Doc(
            "Day labourers, artists, platform workers and the self-employed", "일용근로자, 예술인, 노무제공자, 자영업자"
        ),
        Doc("Extended benefits, and the allowance for early re-employment", "연장급여, 조기재취업수당"),
    ],
    see_also=["payroll.kr_severance_amount"],
    followed_by=["payroll.kr_local_health_premium"],
    since="0.4.0",
)
@spread("leaver")
def kr_unemployment_benefit(leaver: Leaver) -> UnemploymentBenefit:
    law = UNEMPLOYMENT.on(leaver.last_work_date)
    period_days, average = average_wage(leaver)
    daily = daily_benefit(law, leaver, average=average, monthly_ordinary=leaver.monthly_ordinary_wage)
    days = step("Days of benefit", "소정급여일수", benefit_days(law, leaver))
    unmet = unmet_conditions(law, leaver)
    days_paid = 0 if unmet else days
    total = step("Total benefit", "구직급여 총액", daily["daily_benefit"] * days_paid)

    if_all_ordinary = None
    if leaver.monthly_wage and not leaver.monthly_ordinary_wage:
        with quietly():
            on_salary = daily_benefit(law, leaver, average=average, monthly_ordinary=leaver.monthly_wage)
        if_all_ordinary = on_salary["daily_benefit"] * days_paid
    if if_all_ordinary and if_all_ordinary != total:
        assume(
            "monthly_ordinary_wage",
            f"The ordinary wage was not tested. If all the pay is fixed, the total is {with_commas(if_all_ordinary)}.",
            f"통상임금과 비교하지 않았습니다. 월급이 모두 통상임금이면 총액은 {with_commas(if_all_ordinary)}원입니다.",
        )
    if not unmet:
        warn_unconfirmed(
            "the table of days (별표 1), and the roundings of hours and won",
            "소정급여일수 표(별표 1), 시간과 금액의 끝수 처리",
        )
    return {
        "period_days": period_days,
        "average_daily_wage": average,
        **daily,
        "benefit_days": days,
        "eligible": not unmet,
        "ineligible_reasons": unmet,
        "total": total,
        "total_if_all_ordinary": if_all_ordinary,
        "notes": [] if unmet else list(_notes(law, leaver)),
    }


def average_wage(leaver: Leaver) -> tuple[int, Won]:
    """평균임금 (제45조제1항) and the days that it is taken over, both as for severance pay."""
    if (leaver.monthly_wage is None) == (leaver.wages_last_3_months is None):
        raise give_exactly(1, "monthly_wage", "wages_last_3_months")
    retired = plus_days(leaver.last_work_date, 1)
    with quietly():
        severance = kr_severance_amount(
            hire_date=months_on(retired, -12),  # early enough for a full averaging period
            retirement_date=retired,
            wages_last_3_months=leaver.monthly_wage * 3 if leaver.monthly_wage else leaver.wages_last_3_months or ZERO,
            annual_bonus=leaver.annual_bonus,
            annual_leave_pay=leaver.annual_leave_pay,
        )
    period = f"{severance['period_start']} ~ {severance['period_end']}"
    days = step(f"Days in {period}", f"산정기간({period}) 일수", severance["period_days"])
    return days, step("Average daily wage", "1일 평균임금", severance["average_daily_wage"])


def daily_benefit(law: UnemploymentLaw, leaver: Leaver, *, average: Won, monthly_ordinary: Won | None) -> DailyBenefit:
    """기초일액 (제45조) and 구직급여일액 (제46조). The floor holds even where it passes the cap."""
    minimum = MINIMUM_WAGE.on(leaver.last_work_date)
    ordinary = (monthly_ordinary or ZERO) * law.full_day_hours / minimum.notice.monthly_hours
    base = step("Daily base, before its cap", "기초일액(상한 적용 전)", max(average, ordinary))
    by_wage = step(
        "Benefit on the capped base", "상한 적용 기초일액 × 지급률", truncate_to_won(min(base, law.base_cap) * law.rate)
    )
    hours = min(law.full_day_hours, fmpq(leaver.daily_hours.ceil()))
    floor = step("Floor", "최저구직급여일액", truncate_to_won(minimum.hourly * hours * law.floor_rate))
    if floor > law.base_cap * law.rate:
        warn(
            "The floor is above the last cap that is known, so the cap is likely to be raised. Check it.",
            "하한액이 마지막으로 확인된 상한액보다 높아 상한액이 오를 가능성이 큽니다. 확인하세요.",
        )
    benefit = step("Daily benefit", "구직급여일액", max(by_wage, floor))
    if floor > by_wage:
        return DailyBenefit(daily_floor=floor, daily_benefit=benefit, limit_applied="floor")
    return DailyBenefit(daily_floor=floor, daily_benefit=benefit, limit_applied="cap" if base > law.base_cap else None)


def benefit_days(law: UnemploymentLaw, leaver: Leaver) -> int:
    """소정급여일수 (제50조제1항, 별표 1)."""

    def days_in(table: Mapping[int, int]) -> int:
        return table[max(months for months in table if months <= leaver.insured_months)]

    usual, longer, age = days_in(law.days_from_months), days_in(law.older_days_from_months), law.older_from_age
    if step(f"Aged {age} or more, or disabled", f"{age}세 이상 또는 장애인", leaver.age >= age or leaver.is_disabled):
        return longer
    if longer != usual:
        assume(
            "is_disabled",
            f"Not disabled, which would give {longer} days.",
            f"장애인({longer}일 지급)이 아니라고 보았습니다.",
        )
    return usual


def unmet_conditions(law: UnemploymentLaw, leaver: Leaver) -> list[Reason]:
    """수급 요건 (제40조제1항) and 이직 사유 (제58조)."""
    unmet: list[Reason] = []
    least = law.least_paid_days
    if not step(f"At least {least} paid days", f"피보험 단위기간 {least}일 이상", _has_paid_days(law, leaver)):
        unmet.append("under_180_days")
    qualifying_reason = leaver.separation in ("involuntary", "voluntary_just_cause")
    if not step("The reason for leaving qualifies", "수급 자격이 있는 이직 사유", qualifying_reason):
        unmet.append("separation_reason")
    if leaver.age >= (age := law.uninsured_if_hired_at):
        warn(
            f"Someone first hired at {age} or over gets nothing, unless insured without a break from before.",
            f"{age}세 이후에 새로 고용된 사람은 그 전부터 끊김 없이 가입한 경우가 아니면 받지 못합니다.",
        )
    return unmet


def _has_paid_days(law: UnemploymentLaw, leaver: Leaver) -> bool:
    least = law.least_paid_days
    if leaver.paid_days is not None:
        return leaver.paid_days >= least
    if leaver.insured_months < law.least_months:
        return False
    assume("paid_days", f"At least {least} days were paid.", f"피보험 단위기간이 {least}일 이상이라고 보았습니다.")
    if leaver.insured_months < law.sure_months:
        warn(
            f"Unpaid Saturdays do not count, so {leaver.insured_months} months may fall short of {least} days. Give paid_days.",
            f"무급 토요일은 세지 않아 {leaver.insured_months}개월로는 {least}일이 안 될 수 있습니다. paid_days를 넣으세요.",
        )
    return True


def _notes(law: UnemploymentLaw, leaver: Leaver) -> Iterator[str]:
    waiting, last = law.waiting_days, period_end_after(leaver.last_work_date, law.lapses_after_months)
    yield say(
        f"The first {waiting} days after reporting are unpaid.", f"실업 신고일부터 {waiting}일은 지급되지 않습니다."
    )
    yield say(
        f"Days not drawn by {last} are lost. The benefit is tax-free.",
        f"{last}까지 받지 못한 일수는 소멸합니다. 비과세입니다.",
    )
