"""A month's pay for overtime, night and holiday work, with how it was calculated."""

from sootool.core.errors import InvalidArgumentsError
from sootool.core.i18n import say
from sootool.core.trace import assume, quietly, warn
from sootool.numbers import ONE, ZERO, show
from sootool.schema import Won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.allowances import kr_overtime_pay
from sootool.tools.payroll.payslip.facts import Job, Overtime, Pay
from sootool.tools.payroll.payslip.items import in_words, sum_of
from sootool.tools.payroll.working_time import FULL_TIME, LABOR, Hours, KindOfWork, LaborLaw


def overtime_pay(year: int, job: Job, pay: Pay, overtime: Overtime) -> tuple[Won, str]:
    """The amount that was given, or else the statutory one for the hours (근로기준법 제56조)."""
    given = overtime.overtime_pay
    if not overtime.has_hours:
        return sum_of(given or ZERO), in_words(given or ZERO)
    monthly_wage = pay.base_pay + sum_of(pay.fixed_allowances) + pay.meal_allowance
    if given is None:
        return _statutory_pay(year, job, monthly_wage, overtime)

    amount, hours = sum_of(given), ", ".join(_hours_in_words(overtime).values())
    if overtime.hourly_ordinary_wage or monthly_wage:
        due, formula = _statutory_pay(year, job, monthly_wage, overtime)
        if amount == due:
            return amount, formula
        if amount < due:
            warn(
                f"overtime_pay is below the {in_words(due)} that the law gives for the hours: {formula}.",
                f"overtime_pay가 법정 수당 {in_words(due)}보다 적습니다: {formula}.",
            )
    return amount, f"{in_words(given)} ({hours})"


def _statutory_pay(year: int, job: Job, monthly_wage: Won, overtime: Overtime) -> tuple[Won, str]:
    law = LABOR.of(year)
    if not (overtime.hourly_ordinary_wage or monthly_wage):
        raise InvalidArgumentsError(
            "The hours need a wage. Give this, or base_pay.",
            "시간으로 수당을 계산하려면 이 값이나 base_pay를 넣으세요.",
            field="hourly_ordinary_wage",
        )
    assume(
        "hourly_ordinary_wage",
        "The ordinary wage is the base pay, the fixed allowances and the meal allowance; regular bonuses would add to it.",
        "통상임금은 기본급, 고정수당, 식대의 합으로 보았습니다. 정기상여금이 있으면 늘어납니다.",
    )
    if not overtime.hourly_ordinary_wage:
        assume("weekly_hours", FULL_TIME.en, FULL_TIME.ko)
    least = law.small_workplace_employees + 1
    assume(
        "employee_count",
        f"The workplace has {least} or more employees, so it owes the premiums.",
        f"상시 {least}인 이상 사업장으로 보고 가산수당을 넣었습니다.",
    )
    holidays = int((overtime.holiday_hours / law.holiday_hours_limit).ceil())  # so many that none is over the limit
    if holidays > 1:
        hours = show(law.holiday_hours_limit)
        assume(
            "holiday_hours_a_day",
            f"No holiday had over {hours} hours of work, beyond which the premium is higher.",
            f"가산율이 높아지는 하루 {hours}시간 초과 휴일근로는 없다고 보았습니다.",
        )
    with quietly():
        due = kr_overtime_pay(
            ordinary_wage=overtime.hourly_ordinary_wage or monthly_wage,
            wage_unit="hourly" if overtime.hourly_ordinary_wage else "monthly",
            year=year,
            employee_count=overtime.employee_count or least,
            overtime_hours=overtime.overtime_hours,
            night_hours=overtime.night_hours,
            holiday_hours_by_day=[overtime.holiday_hours / holidays for _ in range(holidays)],
            weekly_contract_hours=job.weekly_hours,
        )
    wage = with_commas(due["hourly_ordinary_wage"])
    terms = " + ".join(_hours_at_their_rates(law, overtime, premium_applies=due["premium_applies"]))
    return due["total_pay"], say(f"{wage} won an hour × ({terms})", f"통상시급 {wage}원 × ({terms})")


def _hours_in_words(overtime: Overtime) -> dict[KindOfWork, str]:
    kinds: list[tuple[KindOfWork, Hours, str, str]] = [
        ("overtime", overtime.overtime_hours, "overtime", "연장"),
        ("night", overtime.night_hours, "night", "야간"),
        ("holiday_within_limit", overtime.holiday_hours, "holiday", "휴일"),
    ]
    return {kind: say(f"{show(hours)} {en} hours", f"{ko} {show(hours)}시간") for kind, hours, en, ko in kinds if hours}


def _hours_at_their_rates(law: LaborLaw, overtime: Overtime, *, premium_applies: bool) -> list[str]:
    terms = []
    for kind, hours in _hours_in_words(overtime).items():
        for_the_work = ZERO if kind == "night" else ONE  # night hours are paid for already, as regular or as overtime
        premium = law.premium_rates[kind] if premium_applies else ZERO
        terms.append(f"{hours} × {show(for_the_work + premium)}")
    return terms
