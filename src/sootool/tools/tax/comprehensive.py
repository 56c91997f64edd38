"""The yearly income tax return (종합소득세), in the order of the form."""

from collections.abc import Iterator
from datetime import date
from typing import NotRequired, TypedDict

from sootool.core.i18n import say
from sootool.core.trace import assume, step, warn
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import Doc, Prose, Won
from sootool.tools._law.checks import check_children, check_parts_of
from sootool.tools._law.scales import on_scale
from sootool.tools._law.won import SignedWon, truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax import comprehensive_law as articles
from sootool.tools.tax.comprehensive_facts import Facts
from sootool.tools.tax.comprehensive_law import COMPREHENSIVE_INCOME, ComprehensiveIncomeLaw
from sootool.tools.tax.income import INCOME_TAX
from sootool.tools.tax.pension import PENSION, pension_deduction
from sootool.tools.tax.wages import wage_credit, wage_deduction
from sootool.tools.tax.withholding import WITHHOLDING


class PolicyReference(TypedDict):
    key: str
    effective_date: date
    sha256: str


class IncomeLines(articles.FinancialIncome, articles.OtherIncome):
    labor_income_deduction: Won
    labor_income_amount: Won
    business_income_amount: Won
    pension_income_deduction: Won
    pension_income_amount: Won
    comprehensive_income: Won


class BaseLines(TypedDict):
    basic_deduction: Won
    additional_deduction: Won
    personal_deduction: Won
    other_income_deductions: Won
    taxable_income: Won


class TaxLines(TypedDict):
    computed_tax: Won
    financial_comparison: NotRequired[articles.FinancialComparison]
    dividend_tax_credit: Won
    labor_income_tax_credit: Won
    child_tax_credit: Won
    standard_tax_credit: Won
    other_tax_credits: Won
    credits_disallowed: Won
    total_tax_credits: Won
    decided_tax: Won


class NationalLines(IncomeLines, BaseLines, TaxLines):
    """The form, as far as the decided tax."""


class IncomeTaxReturn(NationalLines):
    local_income_tax: Won
    total_tax: Won
    balance_due: SignedWon
    payable: SignedWon
    notes: list[Prose]
    referenced_policies: list[PolicyReference]


def _income_lines(law: ComprehensiveIncomeLaw, facts: Facts) -> IncomeLines:
    """종합소득금액 (제14조제2항)."""
    salary, pensions, business = facts.total_salary, facts.pension_gross, articles.business_income(facts)
    for_wages = wage_deduction(WITHHOLDING.of(facts.year).annual, salary)
    for_pensions = pension_deduction(PENSION.of(facts.year), pensions)
    financial = articles.financial_income(law.financial_income, facts)
    other = articles.other_income(law.other_income, facts)
    other_aggregated = other["other_income_total"] if other["other_income_aggregated"] else ZERO
    income = (
        step("Wage income", "근로소득금액", salary - for_wages)
        + step("Business income", "사업소득금액", business)
        + step("Interest and dividend income", "이자·배당소득금액", financial["financial_income_amount"])
        + step("Pension income", "연금소득금액", pensions - for_pensions)
        + step("Other income", "기타소득금액", other_aggregated)
    )
    return {
        "labor_income_deduction": for_wages,
        "labor_income_amount": salary - for_wages,
        "business_income_amount": business,
        **financial,
        "pension_income_deduction": for_pensions,
        "pension_income_amount": pensions - for_pensions,
        **other,
        "comprehensive_income": step("Comprehensive income", "종합소득금액", income),
    }


def _base_lines(law: ComprehensiveIncomeLaw, facts: Facts, income: Won) -> BaseLines:
    """종합소득공제 (제50조, 제51조) and the tax base."""
    basic = WITHHOLDING.of(facts.year).annual.basic_deduction * facts.dependents
    additional = articles.additional_deduction(law.additional_deduction, facts, income)
    personal = step("Personal deductions", "인적공제", min(basic + additional, income))
    further = step("Other deductions", "그 밖의 소득공제", facts.other_income_deductions)
    return BaseLines(
        basic_deduction=basic,
        additional_deduction=additional,
        personal_deduction=personal,
        other_income_deductions=further,
        taxable_income=step("Tax base", "과세표준", max(ZERO, income - personal - further)),
    )


def _tax_lines(law: ComprehensiveIncomeLaw, facts: Facts, incomes: IncomeLines, base: Won) -> TaxLines:
    """산출세액 (제55조, 제62조), the credits, and 결정세액 (제15조)."""
    scale, wage_law = INCOME_TAX.of(facts.year).brackets, WITHHOLDING.of(facts.year).annual
    children = articles.child_credit(law, facts)
    standard_due = articles.standard_credit(law.standard_credit_without_wages, facts, wage_law.standard_credit)
    standard = standard_due if facts.apply_standard_tax_credit else ZERO
    income, wages = incomes["comprehensive_income"], incomes["labor_income_amount"]
    tax = truncate_to_won(on_scale(scale, base))
    dividends = disallowed = ZERO
    comparison = None
    if incomes["financial_income_aggregated"]:
        comparison = articles.financial_comparison(law.financial_income, scale, incomes, base)
        tax = max(
            step("Tax with financial income aggregated", "종합과세 방식 산출세액", comparison["aggregated_method_tax"]),
            step("Tax with financial income separate", "분리과세 방식 산출세액", comparison["separate_method_tax"]),
        )
        dividends = articles.dividend_credit(incomes, comparison)
        creditable = articles.creditable_tax(law.financial_income, incomes, comparison, tax=tax, income=income)
        disallowed = max(ZERO, children + standard - creditable)
    step("Computed tax", "산출세액", tax)
    for_wages = wage_credit(wage_law, facts.total_salary, truncate_to_won(tax * wages / income)) if wages else ZERO
    credits = (
        step("Dividend credit", "배당세액공제", dividends)
        + step("Wage earner's credit", "근로소득세액공제", for_wages)
        + step("Child credit", "자녀세액공제", children)
        + step("Standard credit", "표준세액공제", standard)
        + step("Other credits", "그 밖의 세액공제", facts.other_tax_credits)
        - step("Credits over the limit", "공제 한도 초과액", disallowed)
    )
    lines = TaxLines(
        computed_tax=tax,
        dividend_tax_credit=dividends,
        labor_income_tax_credit=for_wages,
        child_tax_credit=children,
        standard_tax_credit=standard,
        other_tax_credits=facts.other_tax_credits,
        credits_disallowed=disallowed,
        total_tax_credits=credits,
        decided_tax=step("Decided tax", "결정세액", max(ZERO, tax - credits)),
    )
    if lines["decided_tax"]:
        _name_standard_credit(facts, standard_due)
    return {**lines, "financial_comparison": comparison} if comparison else lines


def _name_standard_credit(facts: Facts, credit: Won) -> None:
    """Without wages it is due as of right, though the argument's default leaves it out."""
    amount = with_commas(credit)
    if facts.total_salary:
        en = f"The standard credit of {amount}, due if no special deduction or credit is claimed, was not taken."
        ko = f"특별소득공제·특별세액공제를 받지 않으면 적용되는 표준세액공제 {amount}원을 빼지 않았습니다."
    else:
        en = f"The standard credit of {amount}, due to nearly everyone without wages, was not taken."
        ko = f"근로소득이 없으면 거의 누구나 받는 표준세액공제 {amount}원을 빼지 않았습니다."
    assume("apply_standard_tax_credit", f"{en} Set this to true to take it.", f"{ko} 받으려면 이 값을 true로 하세요.")


def _name_assumptions(law: ComprehensiveIncomeLaw, facts: Facts, lines: NationalLines) -> None:
    """Those that depend on the year's law."""
    if facts.children_count and (year := law.child_born_by):
        assume(
            "children_birth_years",
            f"Each child counted was born in {year} or earlier. One born in {year + 1} gets no credit.",
            f"자녀는 모두 {year}년생까지라고 보았습니다. {year + 1}년생은 공제 대상이 아닙니다.",
        )
    has_dividends = facts.dividend_gross_up_eligible or facts.dividend_other
    if law.high_payout_dividends_apart and has_dividends and lines["financial_income_aggregated"]:
        assume(
            "high_payout_dividends",
            "No dividend is a high-payout listed company's. Those may be taxed apart on request, and then left out here.",
            "고배당 상장기업의 배당이 없다고 보았습니다. 그런 배당은 분리과세를 신청하고 여기서 뺄 수 있습니다.",
        )
    within_limit = lines["comprehensive_income"] <= law.additional_deduction.woman_income_limit
    if lines["decided_tax"] and within_limit and not facts.single_parent:
        assume("woman_deduction", "The deduction for a woman does not apply.", "부녀자공제 대상이 아니라고 보았습니다.")


def _notes(law: ComprehensiveIncomeLaw, facts: Facts, lines: NationalLines) -> Iterator[str]:
    if lines["financial_income_total"] and not lines["financial_income_aggregated"]:
        yield say("Financial income is taxed separately, outside total_tax.", "금융소득은 분리과세됩니다(합계 제외).")
    if lines["other_income_total"] and not lines["other_income_aggregated"]:
        yield say("Other income is taxed separately, outside total_tax.", "기타소득은 분리과세됩니다(합계 제외).")
    over_limit = lines["comprehensive_income"] > law.additional_deduction.woman_income_limit
    if facts.woman_deduction and not facts.single_parent and over_limit:
        yield say("The income is over the limit for a woman's deduction.", "종합소득금액이 부녀자공제 요건을 넘습니다.")
    if lines["basic_deduction"] + lines["additional_deduction"] > lines["personal_deduction"]:
        yield say("The personal deductions are limited to the income.", "인적공제는 종합소득금액까지만 적용했습니다.")
    if lines["dividend_gross_up"] > lines["dividend_tax_credit"]:
        yield say(
            "The dividend credit is limited by the separate method's tax.", "배당세액공제는 한도까지만 적용했습니다."
        )
    if lines["credits_disallowed"]:
        yield say(
            "The child and standard credits cannot offset tax on financial income at the withholding rate.",
            "자녀·표준세액공제는 원천징수세율이 적용되는 금융소득의 세액에서는 빼지 못합니다.",
        )
    if lines["total_tax_credits"] > lines["computed_tax"]:
        yield say("Credits beyond the computed tax are lost.", "산출세액을 넘는 세액공제는 받지 못합니다.")


def _referenced_policies(year: int) -> list[PolicyReference]:
    documents = {policy.key: policy.version(year).document for policy in (INCOME_TAX, WITHHOLDING, PENSION)}
    return [
        PolicyReference(key=key, effective_date=each.effective_date, sha256=each.sha256)
        for key, each in documents.items()
    ]


@tool(
    en="The Korean yearly income tax return, from wages, business, financial, pension and other income to the tax due. "
    "Losses are not offset. For a tax base alone use tax.kr_income; for an employee, payroll.kr_year_end_tax_settlement.",
    ko="근로·사업·금융·연금·기타소득을 합산해 종합소득세 결정세액과 납부할 세액을 계산한다. 결손금은 통산하지 않는다. "
    "과세표준만 있으면 tax.kr_income, 연말정산은 payroll.kr_year_end_tax_settlement를 쓴다.",
    formula=Doc(
        "decided_tax = scale(comprehensive income − deductions) − credits",
        "결정세액 = (종합소득금액 − 소득공제) × 기본세율 − 세액공제",
    ),
    example={"year": 2026, "total_salary": "50000000", "business_income": "20000000"},
    answer="total_tax",
    policies=[COMPREHENSIVE_INCOME, INCOME_TAX, WITHHOLDING, PENSION],
    not_included=[
        Doc("Losses, and expenses by the standard ratios", "결손금 통산·이월, 단순·기준경비율 추계"),
        Doc(
            "Separate taxation of high-payout dividends and of small housing rents",
            "고배당기업 배당과 소액 주택임대소득의 분리과세",
        ),
        Doc(
            "The limits of other deductions and credits, the minimum tax and penalties",
            "그 밖의 공제의 한도, 최저한세, 가산세",
        ),
    ],
    see_also=["tax.kr_income", "tax.kr_penalties"],
)
@spread("facts")
def kr_comprehensive_income_tax(facts: Facts) -> IncomeTaxReturn:
    law, persons, births = COMPREHENSIVE_INCOME.of(facts.year), facts.dependents, facts.newborn_birth_orders or ()
    check_parts_of("dependents", persons, elderly_count=facts.elderly_count, disabled_count=facts.disabled_count)
    check_children(persons, children_count=facts.children_count, newborn_birth_orders=len(births))
    incomes = _income_lines(law, facts)
    base = _base_lines(law, facts, incomes["comprehensive_income"])
    tax = _tax_lines(law, facts, incomes, base["taxable_income"])
    local = step("Local income tax", "지방소득세", truncate_to_won(tax["decided_tax"] * law.local_income_tax_rate))
    balance = step("Due, or if negative refunded", "납부(환급)할 세액", tax["decided_tax"] - facts.prepaid_tax)
    lines: NationalLines = {**incomes, **base, **tax}
    _name_assumptions(law, facts, lines)
    if facts.other_tax_credits and tax["total_tax_credits"] > tax["computed_tax"]:
        warn(
            "The credits exceed the tax, and the rest is not refunded. Check other_tax_credits.",
            "세액공제가 산출세액을 넘고, 남는 금액은 환급되지 않습니다. other_tax_credits를 확인하세요.",
        )
    return {
        **lines,
        "local_income_tax": local,
        "total_tax": tax["decided_tax"] + local,
        "balance_due": balance,
        "payable": truncate_to_10_won(balance),
        "notes": list(_notes(law, facts, lines)),
        "referenced_policies": _referenced_policies(facts.year),
    }
