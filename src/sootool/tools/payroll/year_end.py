"""The year-end settlement of tax on wages (연말정산, 소득세법 제137조)."""

from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO
from sootool.runtime import tool
from sootool.schema import Assumes, Doc, Won, Year
from sootool.tools._law.scales import on_scale
from sootool.tools._law.won import SignedWon, truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax.income import INCOME_TAX
from sootool.tools.tax.wages import wage_credit, wage_deduction
from sootool.tools.tax.withholding import ALONE, WITHHOLDING, Dependents

Status: TypeAlias = Literal["refund", "additional", "settled"]


class Assessment(TypedDict):
    labor_deduction: Won
    personal_deduction: Won
    taxable_income: Won
    computed_tax: Won
    labor_income_tax_credit: Won
    tax_credit: Won
    decided_tax: Won


class YearEndSettlement(Assessment):
    annual_gross: Won
    standard_credit_applied: bool
    prepaid_tax: Won
    refund: SignedWon
    refund_payable: SignedWon
    status: Status


def _assessment(year: int, pay: Won, *, dependents: int, deductions: Won, credits: Won) -> Assessment:
    """From gross pay to the decided tax, in the order of the 근로소득 원천징수영수증."""
    scale, law = INCOME_TAX.of(year).brackets, WITHHOLDING.of(year).annual
    step("Gross pay", "총급여", pay)
    on_wages = step("Wage deduction", "근로소득공제", wage_deduction(law, pay))
    personal = step("Basic deduction", "기본공제", law.basic_deduction * dependents)
    step("Other deductions", "그 밖의 소득공제", deductions)
    base = step("Tax base", "과세표준", max(ZERO, truncate_to_won(pay - on_wages - personal - deductions)))
    computed = step("Computed tax", "산출세액", truncate_to_won(on_scale(scale, base)))
    credit = step("Wage credit", "근로소득세액공제", wage_credit(law, pay, computed))
    step("Standard or special credits, and others", "표준·특별세액공제 및 그 밖의 세액공제", credits)
    return Assessment(
        labor_deduction=on_wages,
        personal_deduction=personal,
        taxable_income=base,
        computed_tax=computed,
        labor_income_tax_credit=credit,
        tax_credit=credit + credits,
        decided_tax=step("Decided tax", "결정세액", max(ZERO, truncate_to_won(computed - credit - credits))),
    )


def _has_tax(call: Any) -> bool:
    return bool(call.result["decided_tax"])


@tool(
    en="Korean year-end tax settlement from deductions and credits already worked out: the decided tax and the refund. "
    "From facts such as family, card spending and rent use payroll.kr_year_end_return. "
    "It takes the standard credit or the special claims, whichever is better, and leaves out local tax.",
    ko="이미 계산한 소득공제·세액공제액으로 연말정산의 결정세액과 환급 또는 추가 납부 세액을 계산한다. "
    "가족, 카드 사용액, 월세 등 사실관계에서 시작하려면 payroll.kr_year_end_return을 쓴다. "
    "표준세액공제와 특별공제 중 유리한 쪽을 적용하고, 지방소득세는 빠져 있다.",
    formula=Doc(
        "refund = prepaid tax − (tax on (pay − deductions) − credits)",
        "환급세액 = 기납부세액 − ((총급여 − 소득공제)의 산출세액 − 세액공제)",
    ),
    example={"annual_gross": "50000000", "prepaid_tax": "2600000", "year": 2025, "special_deductions": "2450000"},
    not_included=[
        Doc(
            "Local tax, the small-firm relief, and the conditions and limits of each claim (payroll.kr_year_end_return)",
            "지방소득세, 중소기업 취업자 감면, 각 공제의 요건과 한도(payroll.kr_year_end_return)",
        ),
        Doc("Other income (tax.kr_comprehensive_income_tax)", "다른 소득(tax.kr_comprehensive_income_tax)"),
    ],
    answer="refund",
    policies=[INCOME_TAX, WITHHOLDING],
    see_also=["tax.kr_comprehensive_income_tax", "tax.kr_income", "payroll.kr_year_end_return"],
)
def kr_year_end_tax_settlement(
    annual_gross: Annotated[Won, Doc("The year's pay, less tax-free pay", "총급여(비과세 제외)")],
    prepaid_tax: Annotated[Won, Doc("Income tax withheld, without local tax", "기납부 소득세(지방소득세 제외)")],
    year: Year,
    dependents: Annotated[Dependents, ALONE._replace(when=_has_tax)] = 1,
    extra_deductions: Annotated[
        Won,
        Doc("Pension premiums, card spending", "연금보험료·신용카드 등 소득공제"),
        Assumes(
            "No pension premium or card spending is deducted, though nearly every employee has some.",
            "거의 모든 근로자가 받는 국민연금보험료·신용카드 소득공제를 넣지 않았습니다.",
            when=_has_tax,
        ),
    ] = ZERO,
    extra_tax_credits: Annotated[
        Won,
        Doc(
            "Credits for children (from 2026, born by 2016), pension accounts, and political and hometown gifts",
            "자녀(2026년부터는 2016년 이전 출생)·연금계좌·정치자금·고향사랑 세액공제",
        ),
        Assumes(
            "There is no credit for children or pension accounts.",
            "자녀·연금계좌 세액공제가 없다고 보았습니다.",
            when=_has_tax,
        ),
    ] = ZERO,
    special_deductions: Annotated[
        Won,
        Doc("Health and employment premiums, housing loans", "특별소득공제: 건강·고용보험료, 주택자금"),
        Assumes(
            "No health or employment premium is deducted, though nearly every employee has some.",
            "거의 모든 근로자가 받는 건강·고용보험료 공제를 넣지 않았습니다.",
            when=_has_tax,
        ),
    ] = ZERO,
    special_tax_credits: Annotated[
        Won,
        Doc(
            "Insurance, medical, education, charitable gift and rent credits",
            "보험료·의료비·교육비·특례 및 일반기부금·월세 세액공제",
        ),
        Assumes(
            "There is no credit for insurance, medical care, schooling, gifts or rent.",
            "보험료·의료비·교육비·기부금·월세 세액공제가 없다고 보았습니다.",
            when=_has_tax,
        ),
    ] = ZERO,
) -> YearEndSettlement:
    law = WITHHOLDING.of(year)

    def assess(deductions: Won, credits: Won) -> Assessment:
        return _assessment(
            year,
            annual_gross,
            dependents=dependents,
            deductions=extra_deductions + deductions,
            credits=extra_tax_credits + credits,
        )

    # Any special claim forfeits the standard credit (소득세법 제59조의4제9항제1호), so both ways are tried.
    standard, special = (ZERO, law.annual.standard_credit), (special_deductions, special_tax_credits)
    with quietly():
        takes_standard = assess(*standard)["decided_tax"] <= assess(*special)["decided_tax"]
        if_kept = assess(ZERO, law.annual.standard_credit + special_tax_credits)["decided_tax"]
    assessment = assess(*(standard if takes_standard else special))
    step("Standard credit taken", "표준세액공제 적용", takes_standard)
    if if_kept < assessment["decided_tax"]:
        _note_gift_credits(if_kept)
    claimed = extra_tax_credits + special_tax_credits
    if claimed and claimed > assessment["computed_tax"] - assessment["labor_income_tax_credit"]:
        _warn_of_unused_credits(assessment["computed_tax"])
    step("Prepaid tax", "기납부세액", prepaid_tax)
    refund = step("Refund; negative is due", "환급세액(음수는 추가 납부)", prepaid_tax - assessment["decided_tax"])
    return {
        "annual_gross": annual_gross,
        **assessment,
        "standard_credit_applied": takes_standard,
        "prepaid_tax": prepaid_tax,
        "refund": refund,
        "refund_payable": truncate_to_10_won(refund) if refund >= 0 else -law.collection.collected(-refund),
        "status": _status(refund),
    }


def _note_gift_credits(tax_if_kept: Won) -> None:
    """Political and hometown gifts do not forfeit the standard credit (소득세법 제59조의4제9항제1호)."""
    tax = with_commas(tax_if_kept)
    assume(
        "gift_credits",
        "special_tax_credits has none for political or hometown gifts, which belong in extra_tax_credits. "
        f"If all of it is such, the decided tax is {tax} won.",
        "special_tax_credits에 정치자금·고향사랑 세액공제가 없다고 보았습니다. 그것은 extra_tax_credits에 넣으며, "
        f"전부 그것이면 결정세액은 {tax}원입니다.",
    )


def _warn_of_unused_credits(computed_tax: Won) -> None:
    """Credits above the tax are lost (소득세법 제61조)."""
    tax = with_commas(computed_tax)
    warn(
        f"With the wage credit, the credits exceed the computed tax of {tax} won, and the excess is not refunded. "
        "Check that you gave the credits, and not the amounts spent.",
        f"근로소득세액공제를 합한 세액공제가 산출세액 {tax}원보다 많으며, 초과분은 환급되지 않습니다. "
        "지출액이 아닌 공제액을 넣었는지 확인하세요.",
    )


def _status(refund: SignedWon) -> Status:
    if refund > 0:
        return "refund"
    return "additional" if refund < 0 else "settled"
