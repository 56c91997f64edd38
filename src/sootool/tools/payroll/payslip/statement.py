"""One month's payslip (임금명세서, 근로기준법 시행령 제27조의2), from the facts that a payroll ledger holds."""

from collections.abc import Mapping
from typing import Annotated

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, step, warn
from sootool.runtime import spread, tool
from sootool.schema import REQUIRED, Check, Doc, Headers, Won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.cell_text import read_month
from sootool.tools.payroll.cover_law import COVER
from sootool.tools.payroll.disallowed import Disallowed
from sootool.tools.payroll.family import FAMILY
from sootool.tools.payroll.insurance import INSURANCE
from sootool.tools.payroll.payslip.checks import check_facts
from sootool.tools.payroll.payslip.coverage import Worker, decide_coverage
from sootool.tools.payroll.payslip.earnings import (
    Earnings,
    day_wages,
    freelance_fee,
    salaried_earnings,
    tax_free_limits,
)
from sootool.tools.payroll.payslip.facts import (
    DayLabour,
    InsuranceFacts,
    Job,
    Overtime,
    Pay,
    TaxFacts,
)
from sootool.tools.payroll.payslip.items import Itemised, sum_of
from sootool.tools.payroll.payslip.law import MONTHLY_PAY
from sootool.tools.payroll.payslip.month import Month, month_of
from sootool.tools.payroll.payslip.premiums import charge_premiums, insurance_law_on, sum_of_premiums
from sootool.tools.payroll.payslip.result import INCOME_KINDS, Statement, missing_from_statement
from sootool.tools.payroll.payslip.taxes import count_household, taxes_on_payment, taxes_on_wages
from sootool.tools.payroll.sme_relief import SME_RELIEF, Person, Relief, sme_relief
from sootool.tools.payroll.working_time import LABOR
from sootool.tools.tax.payments_law import WITHHOLDING_RATES, Payment
from sootool.tools.tax.withholding import WITHHOLDING


@tool(
    en="One month's Korean payslip (임금명세서) from facts: pay items, dates and family. It prorates a joiner or leaver, "
    "limits tax-free pay, decides each insurance and withholds tax, for an employee, director, day labourer or freelancer. "
    "January to June 2027 need include_proposed. For the employer's cost use payroll.kr_salary.",
    ko="급여 항목, 날짜, 가족 등 사실관계로 한 달의 임금명세서를 계산한다. 근로자, 대표이사, 일용직, 프리랜서의 중도 입·퇴사 일할 계산, "
    "비과세 한도, 4대보험 적용 여부, 원천징수를 판단한다. 2027년 1~6월은 include_proposed가 필요하다. "
    "사업주 부담분은 payroll.kr_salary를 쓴다.",
    formula=Doc(
        "net = gross − social insurance − income tax − local tax − other deductions",
        "실지급액 = 지급합계 − 4대보험 − 소득세 − 지방소득세 − 기타공제",
    ),
    example={
        "pay_month": "2026-12",
        "name": "김하나",
        "pay_date": "2026-12-24",
        "birth_date": "1989-05-14",
        "hire_date": "2026-12-14",
        "base_pay": "2800000",
        "meal_allowance": "200000",
        "family": "배우자 급여=0; 자녀 2016",
    },
    not_included=[
        Doc(
            "The employer's share, 두루누리 support, voluntary cover and yearly true-ups",
            "사업주 부담분, 두루누리 지원, 임의가입, 연간 정산",
        ),
        Doc(
            "Unpaid leave, pay in kind, and a pay period across two months",
            "무급 휴직·결근, 현물 급여, 두 달에 걸친 급여 기간",
        ),
        Doc(
            "Sole proprietors; foreigners and public servants, except through exempt_insurances",
            "개인사업주, 외국인과 공무원의 특례(exempt_insurances로만 반영)",
        ),
        Doc(
            "Employment insurance of artists and 노무제공자, and its test by pay from 2027",
            "예술인·노무제공자의 고용보험, 2027년부터의 보수 기준 가입",
        ),
        Doc(
            "A day labourer's pension by 60 hours in under 8 days", "월 8일 미만이지만 60시간 이상인 일용직의 국민연금"
        ),
        Doc(
            "Whether a freelancer or day labourer is in law a regular employee",
            "프리랜서·일용직이 법적으로 상용 근로자인지의 판단",
        ),
    ],
    answer="net",
    policies=[COVER, INSURANCE, WITHHOLDING, MONTHLY_PAY, FAMILY, SME_RELIEF, LABOR, WITHHOLDING_RATES],
    undated=True,  # pay_month picks the law
    see_also=["payroll.kr_salary", "tax.kr_withholding"],
    since="0.4.0",
)
@spread("job")
@spread("person")
@spread("pay")
@spread("overtime")
@spread("tax")
@spread("insurance")
@spread("day")
def kr_payslip(
    pay_month: Annotated[
        str, Check(read_month), Headers("귀속월", "급여월", "귀속연월"), Doc("As in 2026-12", "급여 월(예: 2026-12)")
    ],
    job: Job = REQUIRED,
    person: Person = REQUIRED,
    pay: Pay = REQUIRED,
    overtime: Overtime = REQUIRED,
    tax: TaxFacts = REQUIRED,
    insurance: InsuranceFacts = REQUIRED,
    day: DayLabour = REQUIRED,
    # The runtime reads this one, when it chooses each policy's version.
    include_proposed: Annotated[bool, Doc("Allow rates not yet law", "미확정 요율 허용")] = False,
) -> Statement:
    month, disallowed = month_of(read_month(pay_month), job), Disallowed()
    COVER.of(month.year)  # refuses a year that is not covered, and lists those that are
    check_facts(month, job, person, pay, overtime, day)
    assume("role", "The worker is an employee.", "임원, 일용직, 프리랜서가 아닌 근로자로 보았습니다.")

    if job.is_salaried:
        household = count_household(month, pay, tax)
        law = insurance_law_on(month.first)
        limits = tax_free_limits(month.year, law, pay, tax, household.children_6_or_under, disallowed)
        earnings = salaried_earnings(month, job, pay, overtime, limits)
    else:
        earnings = day_wages(day) if job.role == "day_labourer" else freelance_fee(pay)
    _total_earnings(job, earnings)

    coverage = decide_coverage(Worker(month, job, day, insurance, person.birth_date, earnings.regular_pay))
    premiums = charge_premiums(month.first, coverage, earnings, insurance)

    relief = _relief(month, job, person, disallowed)
    if job.is_salaried:
        taxes = taxes_on_wages(month, job, pay, tax, earnings, household, relief)
    elif job.role == "day_labourer":
        payment = Payment(kind="day_labour", days=day.days_worked, paid_daily=day.paid_daily)
        taxes = taxes_on_payment(month.year, payment, day.daily_wage)
    else:
        taxes = taxes_on_payment(month.year, Payment(kind="business"), earnings.gross)

    others = _other_deductions(pay.other_deductions)
    deductions = sum_of_premiums(premiums) + taxes.income_tax + taxes.local_income_tax + others
    return {
        "pay_month": f"{month.first:%Y-%m}",
        "name": job.name,
        "employee_id": job.employee_id,
        "pay_date": job.pay_date,
        "role": job.role,
        "income_kind": INCOME_KINDS[job.role],
        "days_employed": month.days_employed if job.is_salaried else None,
        "overtime_hours": overtime.overtime_hours,
        "night_hours": overtime.night_hours,
        "holiday_hours": overtime.holiday_hours,
        "earnings": earnings.lines,
        "gross": earnings.gross,
        "tax_free": earnings.tax_free,
        "taxable": earnings.taxable,
        "coverage": coverage,
        **premiums,
        "bonus_tax": taxes.bonus_tax,
        "sme_relief": taxes.sme_relief,
        "income_tax": taxes.income_tax,
        "local_income_tax": taxes.local_income_tax,
        "other_deductions": others,
        "total_deductions": step("Total deductions", "공제합계", deductions),
        "net": _net_pay(gross=earnings.gross, deductions=deductions),
        "settlement_due": _is_settlement_due(month, job),
        "statement_missing": missing_from_statement(job, overtime),
        "disallowed": disallowed.arguments(),
    }


def _total_earnings(job: Job, earnings: Earnings) -> None:
    if not earnings.gross:
        field = "daily_wage" if job.role == "day_labourer" else "base_pay"
        raise DomainConstraintError("There is no pay. Give some.", "지급액이 없습니다. 금액을 넣으세요.", field=field)
    step("Gross pay", "지급합계", earnings.gross)
    step("Tax-free pay", "비과세합계", earnings.tax_free)
    step("Taxable pay", "과세합계", earnings.taxable)


def _relief(month: Month, job: Job, person: Person, disallowed: Disallowed) -> Relief | None:
    """Officers and day labourers have none (조세특례제한법 시행령 제27조제2항)."""
    if job.role == "employee":
        return sme_relief(person, disallowed, first=month.first, last=month.last)
    if person.sme_start_date:
        disallowed.add(
            "sme_start_date",
            "the relief is for regular employees alone",
            "임원, 일용직, 프리랜서는 감면 대상이 아닙니다",
        )
    return None


def _other_deductions(given: Itemised) -> Won:
    if isinstance(given, Mapping):
        for name, amount in given.items():
            step(f"Other deduction: {name}", f"기타공제: {name}", amount)
    elif given:
        step("Other deductions", "기타공제", given)
    return sum_of(given)


def _net_pay(*, gross: Won, deductions: Won) -> Won:
    if deductions > gross:
        owed, paid = with_commas(deductions), with_commas(gross)
        raise DomainConstraintError(
            f"The deductions of {owed} won exceed the pay of {paid}. Check the pay, other_deductions and any reported base, "
            "or name in exempt_insurances those that are not deducted.",
            f"공제액 {owed}원이 지급액 {paid}원보다 큽니다. 급여, other_deductions, 신고 소득을 확인하거나, "
            "떼지 않는 보험을 exempt_insurances에 넣으세요.",
        )
    return step("Net pay", "실지급액", gross - deductions)


def _is_settlement_due(month: Month, job: Job) -> bool:
    """A leaver's tax is settled with the last pay (소득세법 제137조제1항)."""
    if not (job.is_salaried and month.holds(job.last_work_date)):
        return False
    warn(
        "A leaver's tax and health premium are settled with the last pay, and this payslip has neither: "
        "use payroll.kr_year_end_return and payroll.kr_health_income_premium.",
        "퇴사자는 마지막 급여에서 소득세와 건강보험료를 정산해야 하며, 이 명세서에는 빠져 있습니다. "
        "payroll.kr_year_end_return과 payroll.kr_health_income_premium을 쓰세요.",
    )
    return True
