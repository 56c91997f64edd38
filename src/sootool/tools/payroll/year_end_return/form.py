"""The year-end settlement of a resident with wages alone (연말정산, 소득세법 제137조), from facts."""

from datetime import date
from typing import Annotated, TypedDict

from sootool.core.errors import DomainConstraintError, InvalidArgumentsError
from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import POSITIVE, REQUIRED, Doc, Headers, Synonyms, Won, Year
from sootool.tools._law.checks import check_parts_of
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.cover_law import COVER
from sootool.tools.payroll.disallowed import Disallowed
from sootool.tools.payroll.family import FAMILY, Member, Reason, Relation, assess_family
from sootool.tools.payroll.insurance import INSURANCE
from sootool.tools.payroll.reliefs import RELIEFS
from sootool.tools.payroll.sme_relief import SME_RELIEF, Person, Relief, sme_relief
from sootool.tools.payroll.year_end_return import facts
from sootool.tools.payroll.year_end_return.assessment import Deductions, Method, Tax, decide_tax, take_deductions
from sootool.tools.payroll.year_end_return.facts import Claims, Prepaid, Status, Taxpayer
from sootool.tools.payroll.year_end_return.housing import allowed_housing
from sootool.tools.payroll.year_end_return.law import YEAR_END
from sootool.tools.payroll.year_end_return.personal import PersonalDeductions, personal_deductions
from sootool.tools.payroll.year_end_return.premiums import premiums_paid
from sootool.tools.payroll.year_end_return.refund import Refund, settle
from sootool.tools.tax.comprehensive_law import COMPREHENSIVE_INCOME
from sootool.tools.tax.income import INCOME_TAX
from sootool.tools.tax.payments_law import check_resident
from sootool.tools.tax.wages import wage_deduction
from sootool.tools.tax.withholding import WITHHOLDING


class Verdict(TypedDict):
    relation: Annotated[Relation, Headers("관계")]
    birth_year: Annotated[int | None, Headers("출생 연도")]
    counts: Annotated[bool, Headers("기본공제 대상")]
    reason: Annotated[Reason | None, Headers("제외 사유")]


class Income(TypedDict):
    total_pay: Annotated[Won, Headers("총급여 합계")]
    wage_deduction: Annotated[Won, Headers("근로소득공제")]
    earned_income: Annotated[Won, Headers("근로소득금액")]
    people: Annotated[list[Verdict], Headers("가족 판정")]


class YearEndReturn(Income, PersonalDeductions, Deductions, Tax, Refund):
    method: Annotated[Method, Synonyms({"표준세액공제": "standard", "특별공제": "itemised"}), Headers("공제 방식")]
    other_method_tax: Annotated[Won, Headers("다른 방식의 결정세액")]
    disallowed: Annotated[list[str], Headers("적용 제외")]


@tool(
    en="The whole Korean year-end tax settlement (연말정산) from facts: pay, family, card spending, rent, savings and gifts. "
    "It tests each condition and limit, and gives the decided tax and the refund with local tax; for a leaver, give the pay so far. "
    "Spending is that of the months employed, by the employee and the family that the law admits, as in 간소화.",
    ko="총급여, 가족, 카드 사용액, 월세, 저축, 기부금 등 사실관계로 근로소득 연말정산 전체를 계산한다. "
    "요건과 한도를 판단해 결정세액과 지방소득세를 포함한 환급액을 구한다. 중도 퇴사자는 그때까지의 급여를 넣는다. "
    "지출은 간소화 자료 중 재직한 달의, 본인과 공제 가능한 가족의 것만 넣는다.",
    formula=Doc(
        "refund = prepaid tax − (tax on (pay − deductions) − relief − credits)",
        "환급세액 = 기납부세액 − ((총급여 − 소득공제)의 산출세액 − 세액감면 − 세액공제)",
    ),
    example={
        "year": 2026,
        "gross_pay": "52000000",
        "prepaid_tax": "2100000",
        "national_pension": "2470000",
        "health_insurance": "2115000",
        "employment_insurance": "468000",
        "family": "배우자 급여=0; 자녀 2015 교육비=120만",
        "card_credit": "18000000",
        "rent_paid": "7200000",
    },
    not_included=[
        Doc(
            "Other income (tax.kr_comprehensive_income_tax), and foreign tax",
            "다른 소득(tax.kr_comprehensive_income_tax)과 외국납부세액",
        ),
        Doc(
            "The flat rate for foreigners, and reliefs other than for small firms' staff",
            "외국인 단일세율, 중소기업 취업자 감면 외의 감면",
        ),
        Doc(
            "Gifts carried forward, to an employee stock plan or to a disaster area",
            "이월·우리사주조합·특별재난지역 기부금",
        ),
        Doc(
            "Older limits of mortgages from before 2015; rent shared by spouses who live apart",
            "2015년 전 차입금의 종전 한도, 따로 사는 부부의 월세",
        ),
        Doc(
            "Foster children and welfare recipients; a death or divorce in the year",
            "위탁아동과 수급자, 연중 사망·이혼",
        ),
        Doc(
            "The sub-limits on glasses, postnatal care, uniforms and school trips",
            "안경·산후조리원·교복·체험학습비의 개별 한도",
        ),
    ],
    answer="decided_tax",
    policies=[YEAR_END, INCOME_TAX, WITHHOLDING, COMPREHENSIVE_INCOME, RELIEFS, FAMILY, SME_RELIEF, INSURANCE, COVER],
    undated=True,  # the law is that at the year's end
    see_also=["payroll.kr_year_end_tax_settlement", "tax.kr_comprehensive_income_tax"],
    since="0.4.0",
)
@spread("prepaid")
@spread("status")
@spread("person")
@spread("premiums")
@spread("housing")
@spread("cards")
@spread("saving")
@spread("spending")
@spread("gifts")
@spread("others")
def kr_year_end_return(
    year: Annotated[Year, Headers("귀속연도")],
    gross_pay: Annotated[
        Won,
        POSITIVE,
        Headers("총급여", "총급여액"),
        Doc("This employer's pay for the year, less tax-free pay", "현 근무지의 총급여(비과세 제외)"),
    ],
    prepaid: Prepaid = REQUIRED,
    status: Status = REQUIRED,
    person: Person = REQUIRED,
    premiums: facts.Premiums = REQUIRED,
    housing: facts.Housing = REQUIRED,
    cards: facts.Cards = REQUIRED,
    saving: facts.Saving = REQUIRED,
    spending: facts.Spending = REQUIRED,
    gifts: facts.Gifts = REQUIRED,
    others: facts.OtherDeductions = REQUIRED,
) -> YearEndReturn:
    law, disallowed = YEAR_END.of(year), Disallowed()
    withholding = WITHHOLDING.on(date(year, 12, 31))
    total_pay = step("Gross pay", "총급여", gross_pay + prepaid.previous_pay)
    _check_facts(year, total_pay, prepaid, status, person)
    on_wages = step("Wage deduction", "근로소득공제", wage_deduction(withholding.annual, total_pay))
    earned_income = step("Earned income", "근로소득금액", total_pay - on_wages)

    assume("family", "The employee has no dependants.", "부양가족 없이 본인만 공제받는다고 보았습니다.")
    members = assess_family(status.family, year, withholding.annual)
    taxpayer = Taxpayer(
        year=year,
        law=law,
        total_pay=total_pay,
        earned_income=earned_income,
        person=person,
        status=status,
        members=members,
    )
    personal, for_people = personal_deductions(withholding.annual, taxpayer, housing)
    paid = premiums_paid(taxpayer, premiums)
    claims = Claims(allowed_housing(taxpayer, housing, disallowed), cards, saving, spending, gifts, others)
    relief = _relief(taxpayer, prepaid, disallowed)

    def assess(method: Method) -> tuple[Deductions, Tax]:
        deductions = take_deductions(method, taxpayer, earned_income - for_people, paid, claims)
        return deductions, decide_tax(
            method, withholding.annual, taxpayer, deductions["tax_base"], relief, claims, disallowed
        )

    # Any special claim forfeits the standard credit (제59조의4제9항제1호), so both ways are tried.
    with quietly():
        (_, standard), (_, itemised) = assess("standard"), assess("itemised")
    takes_standard = standard["decided_tax"] <= itemised["decided_tax"]
    method: Method = "standard" if takes_standard else "itemised"
    step("The standard credit beats the special claims", "특별공제 대신 표준세액공제 적용", takes_standard)
    deductions, tax = assess(method)
    _warn_of_unused_credits(taxpayer, tax, gifts)
    _warn_of_earlier_law(taxpayer, deductions, tax)

    return {
        "total_pay": total_pay,
        "wage_deduction": on_wages,
        "earned_income": earned_income,
        "people": [_verdict(member) for member in members],
        **personal,
        **deductions,
        **tax,
        **settle(withholding.collection, prepaid, tax["decided_tax"]),
        "method": method,
        "other_method_tax": max(standard["decided_tax"], itemised["decided_tax"]),
        "disallowed": disallowed.arguments(),
    }


def _check_facts(year: int, total_pay: Won, prepaid: Prepaid, status: Status, person: Person) -> None:
    check_resident(status.resident)
    if person.birth_date and person.birth_date.year > year:
        raise DomainConstraintError(
            f"It is after {year}. Check it.", f"{year}년보다 뒤입니다. 확인하세요.", field="birth_date"
        )
    check_parts_of(
        "gross_pay + previous_pay",
        total_pay,
        prepaid_tax=(prepaid.prepaid_tax or ZERO) + prepaid.previous_tax,
        sme_pay=status.sme_pay or ZERO,
    )


def _relief(taxpayer: Taxpayer, prepaid: Prepaid, disallowed: Disallowed) -> Relief | None:
    """The small-firm relief, once it is known how much of the pay falls in its period."""
    year = taxpayer.year
    relief = sme_relief(taxpayer.person, disallowed, first=date(year, 1, 1), last=date(year, 12, 31))
    if taxpayer.status.sme_pay and not taxpayer.person.sme_start_date:
        raise InvalidArgumentsError("Give it with sme_pay.", "sme_pay와 함께 넣으세요.", field="sme_start_date")
    if relief is None or taxpayer.status.sme_pay is not None:
        return relief
    if relief.last_anniversary < date(year, 12, 1):
        month = f"{relief.last_anniversary:%Y-%m}"
        raise InvalidArgumentsError(
            f"The relief ends with {month}. Give the pay up to then.",
            f"감면 기간이 {month}에 끝납니다. 그때까지의 총급여를 넣으세요.",
            field="sme_pay",
        )
    if relief.start.year == year or prepaid.previous_pay:
        assume(
            "sme_pay",
            "All of the pay was earned at small firms within the relief's period.",
            "총급여 전액을 감면 기간에 중소기업에서 받았다고 보았습니다.",
        )
    return relief


def _warn_of_unused_credits(taxpayer: Taxpayer, tax: Tax, gifts: facts.Gifts) -> None:
    if not tax["credits_unused"]:
        return
    unused, years = with_commas(tax["credits_unused"]), taxpayer.law.gift_carry_years
    en = f"Credits of {unused} won found no tax to reduce, and are not refunded."
    ko = f"세액공제 {unused}원은 뺄 세금이 없어 공제받지 못했고, 환급되지 않습니다."
    if gifts.gift_special or gifts.gift_general or gifts.gift_religious:
        en += f" Unused charitable gifts carry forward for {years} years."
        ko += f" 공제받지 못한 특례·일반기부금은 {years}년간 이월됩니다."
    warn(en, ko)


def _warn_of_earlier_law(taxpayer: Taxpayer, deductions: Deductions, tax: Tax) -> None:
    """Where the year's own version of these reliefs is only a bill, the last enacted one is read."""
    enacted = taxpayer.law.reliefs_year
    reliefs = (
        deductions["mortgage_deduction"],
        tax["medical_credit"],
        tax["education_credit"],
        tax["political_gift_credit"],
        tax["hometown_gift_credit"],
        tax["gift_credit"],
    )
    if enacted < taxpayer.year and any(reliefs):
        warn(
            f"Mortgage interest, medical care, schooling and gifts follow the law of {enacted}, which has no end date. "
            f"A bill that would amend it for {taxpayer.year} is not applied.",
            f"주택저당차입금 이자, 의료비, 교육비, 기부금은 적용 기한이 없는 {enacted}년 법령을 따랐습니다. "
            f"{taxpayer.year}년 개정안은 반영하지 않았습니다.",
        )


def _verdict(member: Member) -> Verdict:
    relative = member.relative
    return Verdict(
        relation=relative.relation, birth_year=relative.birth_year, counts=member.counts, reason=member.reason
    )
