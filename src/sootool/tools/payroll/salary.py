"""A salary's take-home pay: the month's gross, less social insurance and withheld tax."""

from typing import Annotated, NotRequired, TypedDict

from sootool.core.errors import DomainConstraintError, InvalidArgumentsError
from sootool.core.trace import assume, step
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import POSITIVE, REQUIRED, Doc, Won, Year
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.insurance import INSURANCE, EmployerSize, InsuranceLaw
from sootool.tools.payroll.salary_terms import NOT_INCLUDED, Terms
from sootool.tools.tax.withholding import (
    WITHHOLDING,
    Lookup,
    kr_withholding_simple,
)


class Premiums(TypedDict):
    national_pension: Won
    health_insurance: Won
    long_term_care: Won
    employment_insurance: Won
    industrial_accident: Won
    total: Won


class EmployerShare(Premiums):
    total_cost: Won


class Taxes(TypedDict):
    income_tax: Won
    local_income_tax: Won
    total: Won


class TaxLookup(Lookup):
    table_tax: Won
    child_reduction: Won
    policy_effective_date: str


class Payslip(TypedDict):
    gross: Won
    non_taxable: Won
    taxable: Won
    insurances: Premiums
    taxes: Taxes
    income_tax_lookup: TaxLookup
    net: Won
    employer: NotRequired[EmployerShare]


def _employee_premiums(law: InsuranceLaw, pay: Won, terms: Terms) -> Premiums:
    exempt = terms.exempt_insurances
    pension = ZERO if "national_pension" in exempt else law.pension.premium(terms.pension_base or pay)
    health = ZERO if "health_insurance" in exempt else law.health.premium(terms.health_base or pay)
    if health and terms.other_non_taxable:
        _note_overseas_pay(law, pay + terms.other_non_taxable)
    care = law.health.care_premium(health)
    employment = ZERO if "employment_insurance" in exempt else law.employment.premium(pay)
    return Premiums(
        national_pension=step("National pension", "국민연금", pension),
        health_insurance=step("Health insurance", "건강보험", health),
        long_term_care=step("Long-term care", "장기요양보험", care),
        employment_insurance=step("Employment insurance", "고용보험", employment),
        industrial_accident=ZERO,  # the employer's alone (보험료징수법 제13조제5항)
        total=pension + health + care + employment,
    )


def _note_overseas_pay(law: InsuranceLaw, pay_with_it: Won) -> None:
    """Tax-free overseas pay bears health premiums (국민건강보험법 시행령 제33조제1항제3호)."""
    premium = with_commas(law.health.premium(pay_with_it))
    assume(
        "health_base",
        f"None of other_non_taxable is overseas pay, which bears health premiums. If all of it is, the premium is {premium} won.",
        f"other_non_taxable에 건강보험료가 붙는 국외근로 급여가 없다고 보았습니다. 전부 그것이면 건강보험료는 {premium}원입니다.",
    )


def _note_hired_after_65(law: InsuranceLaw, pay: Won, size: EmployerSize) -> None:
    """For such a worker only the unemployment part lapses (보험료징수법 제13조제3항)."""
    premium = with_commas(truncate_to_10_won(pay * law.employment.stability_rates[size]))
    assume(
        "hired_after_65",
        f"The worker is wholly outside employment insurance. For one hired after 65 the employer still pays {premium} won.",
        f"고용보험이 전혀 적용되지 않는다고 보았습니다. 65세 이후에 고용된 사람이면 사업주는 {premium}원을 냅니다.",
    )


def _employer_share(law: InsuranceLaw, slip: Payslip, size: EmployerSize, terms: Terms) -> EmployerShare:
    """The employer matches the employee's premiums, but for employment and accident insurance."""
    pay, matched = slip["taxable"], slip["insurances"]
    exempt = "employment_insurance" in terms.exempt_insurances
    employment = ZERO if exempt else law.employment.employer_premium(pay, size)
    if exempt:
        _note_hired_after_65(law, pay, size)
    accident = truncate_to_10_won(pay * terms.industrial_accident_rate)
    total = matched["total"] - matched["employment_insurance"] + employment + accident
    return {
        **matched,
        "employment_insurance": step("Employer's employment insurance", "사업주 고용보험", employment),
        "industrial_accident": step("Industrial accident insurance", "산재보험", accident),
        "total": step("Employer's premiums", "사업주 부담 합계", total),
        "total_cost": step("Cost to the employer", "총 인건비", slip["gross"] + total),
    }


def _withheld_taxes(pay: Won, year: int, terms: Terms) -> tuple[Taxes, TaxLookup]:
    withheld = kr_withholding_simple(
        monthly_salary=pay,
        dependents=terms.num_dependents,
        year=year,
        children_8_20=terms.children_8_20,
        withholding_percent=terms.withholding_percent,
    )
    national, local = withheld["withheld_tax"], withheld["local_income_tax"]
    return Taxes(income_tax=national, local_income_tax=local, total=national + local), {
        **withheld["lookup"],
        "table_tax": withheld["table_tax"],
        "child_reduction": withheld["child_reduction"],
        "policy_effective_date": WITHHOLDING.version(year).period["effective_from"],
    }


def draft_payslip(gross: Won, year: int, terms: Terms) -> Payslip:
    """The payslip, even if its deductions exceed the pay."""
    law = INSURANCE.of(year)
    step("Gross pay", "지급액 합계", gross)
    meals = min(terms.meal_allowance, law.tax_free_meal_limit)
    non_taxable = step("Tax-free pay", "비과세 급여", meals + terms.other_non_taxable)
    taxable = step("Taxable pay", "과세 급여", gross - non_taxable)
    premiums = _employee_premiums(law, taxable, terms)
    taxes, lookup = _withheld_taxes(taxable, year, terms)
    deductions = step("Total deductions", "공제액 합계", premiums["total"] + taxes["total"])
    slip = Payslip(
        gross=gross,
        non_taxable=non_taxable,
        taxable=taxable,
        insurances=premiums,
        taxes=taxes,
        income_tax_lookup=lookup,
        net=step("Net pay", "실수령액", gross - deductions),
    )
    if terms.employer_size:
        slip["employer"] = _employer_share(law, slip, terms.employer_size, terms)
    elif terms.industrial_accident_rate:
        raise InvalidArgumentsError(
            "The employer pays this, so give employer_size too.",
            "사업주가 부담하므로 employer_size도 함께 넣으세요.",
            field="industrial_accident_rate",
        )
    return slip


def payslip(gross: Won, year: int, terms: Terms) -> Payslip:
    if not gross:
        raise DomainConstraintError(
            "The month's pay is less than a won. Check it.", "월급이 1원 미만입니다. 확인하세요."
        )
    if terms.allowances > gross:
        raise DomainConstraintError(
            f"meal_allowance and other_non_taxable exceed the month's pay of {with_commas(gross)}, which must include them.",
            f"meal_allowance와 other_non_taxable의 합이 월 급여 {with_commas(gross)}원보다 큽니다. 수당을 포함한 급여를 넣으세요.",
        )
    slip = draft_payslip(gross, year, terms)
    if slip["net"] < 0:
        raise DomainConstraintError(
            f"The deductions exceed the month's pay of {with_commas(gross)} won. Check the pay and any reported base, "
            "or name in exempt_insurances those that do not apply.",
            f"공제액이 월 급여 {with_commas(gross)}원보다 큽니다. 급여와 신고 소득을 확인하거나, "
            "가입하지 않는 보험을 exempt_insurances에 넣으세요.",
        )
    return slip


def _monthly_gross(monthly_salary: Won | None, annual_salary: Won | None) -> Won:
    if monthly_salary and not annual_salary:
        return monthly_salary
    if annual_salary and not monthly_salary:
        return truncate_to_won(step("Annual salary", "연봉", annual_salary) / 12)
    raise InvalidArgumentsError(
        "Give either this or annual_salary.", "annual_salary와 둘 중 하나만 넣으세요.", field="monthly_salary"
    )


@tool(
    en="Korean monthly payslip: take-home pay after the four social insurances, income tax and local tax. "
    "Give as_of for the pay month, as rates change within a year. "
    "For a joiner, leaver, director, day labourer or bonus, or with ages and dates, use payroll.kr_payslip.",
    ko="월급이나 연봉에서 4대보험, 소득세, 지방소득세를 뺀 월 실수령액을 계산한다. "
    "요율이 연중에 바뀌므로 급여 월을 as_of로 넣는다. 중도 입·퇴사, 임원, 일용직, 상여금, 나이에 따른 판단은 payroll.kr_payslip을 쓴다.",
    formula=Doc(
        "net = gross − social insurance − income tax − local tax", "실수령액 = 지급액 − 4대보험 − 소득세 − 지방소득세"
    ),
    example={"monthly_salary": "3000000", "year": 2026, "meal_allowance": "200000", "as_of": "2026-10-25"},
    not_included=NOT_INCLUDED,
    answer="net",
    policies=[INSURANCE, WITHHOLDING],
    see_also=["tax.kr_withholding_simple", "payroll.kr_payslip"],
)
@spread("terms")
def kr_salary(
    monthly_salary: Annotated[Won | None, POSITIVE, Doc("Gross, with all allowances", "세전 월급(수당 포함)")] = None,
    year: Year = REQUIRED,
    terms: Terms = REQUIRED,
    annual_salary: Annotated[Won | None, POSITIVE, Doc("Or the gross for a year", "세전 연봉(월급 대신)")] = None,
) -> Payslip:
    return payslip(_monthly_gross(monthly_salary, annual_salary), year, terms)
