"""The worker's share of each insurance that applies."""

from datetime import date
from typing import Annotated, TypedDict

from sootool.core.errors import PolicyNotInEffectError
from sootool.core.trace import assume, step
from sootool.numbers import ZERO, total
from sootool.schema import Headers, Won
from sootool.tools._law.wording import as_percent, with_commas
from sootool.tools.payroll.insurance import INSURANCE, InsuranceLaw
from sootool.tools.payroll.payslip.coverage import Coverage
from sootool.tools.payroll.payslip.earnings import Earnings
from sootool.tools.payroll.payslip.facts import InsuranceFacts


class Premiums(TypedDict):
    national_pension: Annotated[Won, Headers("국민연금")]
    health_insurance: Annotated[Won, Headers("건강보험")]
    long_term_care: Annotated[Won, Headers("장기요양보험")]
    employment_insurance: Annotated[Won, Headers("고용보험")]


def insurance_law_on(day: date) -> InsuranceLaw:
    try:
        return INSURANCE.on(day)
    except PolicyNotInEffectError as error:
        last = error.details["periods"][-1]["effective_to"]
        raise PolicyNotInEffectError(
            f"The insurance rates are known only up to {last}. Give an earlier month.",
            f"4대보험 요율은 {last}까지만 알려져 있습니다. 그 이전 달을 넣으세요.",
            field="pay_month",
            **error.details,
        ) from None


def charge_premiums(day: date, coverage: Coverage, earnings: Earnings, facts: InsuranceFacts) -> Premiums:
    """Pension and health are for the whole month or not at all; employment insurance is on what is paid."""
    pension = health = care = employment = ZERO
    if coverage["national_pension"] == "applies":
        pension = _pension(insurance_law_on(day), facts.pension_base or earnings.regular_pay)
    if coverage["health_insurance"] == "applies":
        health, care = _health_and_care(insurance_law_on(day), facts.health_base or earnings.regular_pay)
    if coverage["employment_insurance"] == "applies":
        employment = _employment(insurance_law_on(day), earnings.taxable)
    return Premiums(
        national_pension=pension, health_insurance=health, long_term_care=care, employment_insurance=employment
    )


def sum_of_premiums(premiums: Premiums) -> Won:
    return total(
        (
            premiums["national_pension"],
            premiums["health_insurance"],
            premiums["long_term_care"],
            premiums["employment_insurance"],
        )
    )


def _pension(law: InsuranceLaw, pay: Won) -> Won:
    assume(
        "pension_base",
        "The pay reported to the pension service is this month's regular taxable pay.",
        "국민연금 기준소득월액이 상여를 뺀 이 달의 과세 급여와 같다고 보았습니다.",
    )
    how = f"{with_commas(law.pension.base(pay))} × {as_percent(law.pension.rate)}"
    return step(f"National pension: {how}", f"국민연금: {how}", law.pension.premium(pay))


def _health_and_care(law: InsuranceLaw, pay: Won) -> tuple[Won, Won]:
    assume(
        "health_base",
        "The pay reported to the health insurer is this month's regular taxable pay. Tax-free overseas pay would add to it.",
        "건강보험 보수월액이 상여를 뺀 이 달의 과세 급여와 같다고 보았습니다. 국외근로 비과세 급여가 있으면 더해야 합니다.",
    )
    limits = law.health.premium_limits
    how_en = how_ko = f"{with_commas(pay)} × {as_percent(law.health.rate * law.health.share)}"
    if not limits.floor <= pay * law.health.rate <= limits.cap:
        how_en, how_ko = f"{how_en}, held to its limits", f"{how_ko}, 상·하한 적용"
    health = step(f"Health insurance: {how_en}", f"건강보험: {how_ko}", law.health.premium(pay))
    return health, step("Long-term care", "장기요양보험", law.health.care_premium(health))


def _employment(law: InsuranceLaw, pay: Won) -> Won:
    how = f"{with_commas(pay)} × {as_percent(law.employment.rate)}"
    return step(f"Employment insurance: {how}", f"고용보험: {how}", law.employment.premium(pay))
