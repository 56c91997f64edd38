"""Inheritance tax (상속세), from the taxable value of an estate. Articles are of 상속세 및 증여세법."""

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import Doc, Won
from sootool.tools._law.checks import check_only_with, check_parts_of
from sootool.tools._law.wording import with_commas
from sootool.tools.tax import inheritance_law as articles
from sootool.tools.tax.gift_and_estate import Round, TaxDue, tax_due
from sootool.tools.tax.inheritance_law import INHERITANCE, Estate, EstateDeductions, InheritanceLaw

ESTATE_NOT_INCLUDED = [
    Doc("Each heir's part of the tax", "상속인별 세액 배분"),
    Doc(
        "Reliefs for a family business, a farm, a disaster or a recent inheritance",
        "가업·영농·재해손실 공제, 단기 재상속 공제",
    ),
    Doc("Valuing the property; a non-resident's estate", "상속재산 평가, 비거주자의 상속"),
]


class InheritanceTax(TaxDue):
    gross_estate: Won
    deductions: EstateDeductions
    taxable_base: Won


@tool(
    en="Korean inheritance tax on a whole estate, with the lump-sum, spouse and financial deductions and the credits. "
    "Give the taxable value, after debts and funeral costs. tax.kr_estate starts from the assets and the family.",
    ko="일괄공제, 배우자공제, 금융재산공제와 세액공제를 반영해 상속세 총액을 계산한다. "
    "채무와 장례비를 뺀 과세가액을 넣는다. 재산과 가족 구성에서 시작하려면 tax.kr_estate를 쓴다.",
    formula=Doc(
        "tax due = scale(estate − deductions) + surcharge − credits",
        "납부할 세액 = (과세가액 − 상속공제) × 누진세율 + 할증 − 세액공제",
    ),
    not_included=ESTATE_NOT_INCLUDED,
    example={"gross_estate": "2000000000", "spouse_inheritance": "800000000", "children_count": 2, "year": 2026},
    answer="tax_after_filing_credit",
    policies=[INHERITANCE],
    see_also=["tax.kr_estate", "tax.kr_gift"],
    version="1.1.0",
)
@spread("estate")
def kr_inheritance(estate: Estate) -> InheritanceTax:
    law = INHERITANCE.of(estate.year)
    _check_facts(estate)
    if estate.spouse_sole_heir and estate.children_count:
        warn(
            "With children the spouse is not the sole heir in law, even by taking everything. "
            "Drop spouse_sole_heir, which forgoes the lump-sum deduction.",
            "자녀가 있으면 배우자가 전부 받아도 법률상 단독 상속이 아닙니다. 일괄공제를 배제하는 spouse_sole_heir를 빼세요.",
        )
    if _legal_share_may_bind(law, estate):
        if estate.children_count:
            estate = _with_legal_share_cap(law, estate, children=estate.children_count)
        else:
            _warn_of_unknown_heirs(law, estate)
    tax = _assess(law, estate)
    if tax["tax"]:
        articles.assume_no_other_dependants()
    return tax


def _assess(law: InheritanceLaw, estate: Estate) -> InheritanceTax:
    value, skipped = estate.gross_estate, estate.skipped_generation_amount
    prior_gifts = estate.pre_gift_added if value > law.prior_gifts_count_above else ZERO
    deductions = articles.estate_deductions(law, estate, prior_gifts)
    base = step("Tax base", "과세표준", value - deductions["total"])
    skipped_share = skipped / value if value else ZERO

    def prior_gift_credit(computed_tax: Won, rounded_line: Round) -> Won:
        """증여세액공제 (제28조), at most the earlier gifts' share of the tax. The limit for each heir is not applied."""
        return min(estate.prior_gift_tax, rounded_line(computed_tax * prior_gifts / base)) if prior_gifts else ZERO

    due = tax_due(
        law,
        base,
        surcharge_rate=skipped_share * law.generation_skip.rate_for(skipped, minor=estate.skipped_generation_minor),
        prior_gift_credit=prior_gift_credit,
        timely_filing=estate.timely_filing,
        rounding=estate.rounding,
        decimals=estate.decimals,
    )
    return InheritanceTax(gross_estate=value, deductions=deductions, taxable_base=base, **due)


def _legal_share_may_bind(law: InheritanceLaw, estate: Estate) -> bool:
    """A child who renounces, or agrees to take nothing, still lessens the spouse's legal share (제19조제1항제1호)."""
    has_all = estate.spouse_sole_heir and not estate.children_count
    unknown = estate.spouse_legal_share_cap is None and not has_all
    return unknown and estate.spouse_inheritance > law.spouse_deduction.floor


def _with_legal_share_cap(law: InheritanceLaw, estate: Estate, *, children: int) -> Estate:
    share = articles.spouse_legal_share(law, children)
    for_heirs = estate.gross_estate - estate.bequest_to_non_heirs
    assume(
        "spouse_legal_share_cap",
        f"The spouse's deduction stops at {share} of gross_estate less bequests, with no earlier gift taxed to the spouse or "
        "made to others than heirs. tax.kr_estate takes those, and the funeral costs.",
        f"배우자 공제 한도를 유증을 뺀 과세가액의 {share}(으)로 보았습니다. 배우자에게 과세된 사전증여, 상속인 외의 자에 대한 "
        "사전증여, 장례비는 tax.kr_estate가 반영합니다.",
    )
    cap = articles.legal_share_cap(share, estate_for_heirs=for_heirs, spouse_gift_base=ZERO)
    return estate._replace(spouse_legal_share_cap=cap)


def _warn_of_unknown_heirs(law: InheritanceLaw, estate: Estate) -> None:
    with quietly():
        trials = [_assess(law, _with_legal_share_cap(law, estate, children=children)) for children in (1, 2)]
    with_one, with_two = (with_commas(trial["tax_after_filing_credit"]) for trial in trials)
    warn(
        f"The spouse's deduction stops at the legal share, which was not tested. With one child the tax is {with_one}, with two "
        f"{with_two}. Give children_count, or spouse_sole_heir if there is no child or parent, or use tax.kr_estate.",
        f"배우자 공제는 법정상속분이 한도인데 이를 적용하지 못했습니다. 자녀가 1명이면 세액은 {with_one}원, 2명이면 {with_two}원입니다. "
        "children_count를 넣거나, 자녀와 부모가 없으면 spouse_sole_heir를 켜거나, tax.kr_estate를 쓰세요.",
    )
    assume(
        "spouse_legal_share_cap",
        "All that the spouse inherits is within the legal share.",
        "배우자가 상속받은 금액이 모두 법정상속분 이내라고 보았습니다.",
    )


def _check_facts(estate: Estate) -> None:
    check_parts_of(
        "gross_estate",
        estate.gross_estate,
        spouse_inheritance=estate.spouse_inheritance,
        skipped_generation_amount=estate.skipped_generation_amount,
        pre_gift_added=estate.pre_gift_added,
        cohabiting_home_value=estate.cohabiting_home_value,
    )
    if not estate.spouse_survives and (estate.spouse_inheritance or estate.spouse_sole_heir):
        raise DomainConstraintError(
            "A spouse's share and spouse_sole_heir need a surviving spouse. Set this to true, or drop them.",
            "배우자 상속분이나 단독 상속에는 배우자가 있어야 합니다. 이 값을 true로 하거나 그 값을 빼세요.",
            field="has_spouse",
        )
    check_only_with("pre_gift_added > 0", estate.pre_gift_added > 0, prior_gift_tax=estate.prior_gift_tax)
