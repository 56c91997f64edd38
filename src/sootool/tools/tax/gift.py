"""Gift tax (증여세). Articles are of 상속세 및 증여세법."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from flint import fmpq

from sootool.errors import DomainConstraintError
from sootool.numbers import ZERO
from sootool.policy import Policy
from sootool.runtime import tool
from sootool.shapes import Decimals, Doc, Rounding, Won, Year
from sootool.tools.tax.gratuitous import GratuitousTransferLaw, Round, TaxDue, TimelyFiling, tax_due
from sootool.tools.tax.layouts import every
from sootool.working import step

Donor: TypeAlias = Literal[
    "spouse", "lineal_ascendant", "lineal_ascendant_minor", "lineal_descendant", "other_relative", "other"
]
ASCENDANTS = ("lineal_ascendant", "lineal_ascendant_minor")


@dataclass(frozen=True)
class GiftLaw(GratuitousTransferLaw):
    allowances: Annotated[Mapping[Donor, Won], every(Donor)]
    marriage_birth_allowance: Won | None


GIFT = Policy("tax/kr_gift", GiftLaw)


class GiftTax(TaxDue):
    gift_amount: Won
    deduction: Won
    marriage_birth_deduction: Won
    total_deduction: Won
    taxable_base: Won


def gift_deduction(law: GiftLaw, gift: fmpq, donor: Donor, used: fmpq) -> fmpq:
    """증여재산공제 (제53조): what is left of the ten years' allowance."""
    return min(gift, max(ZERO, law.allowances[donor] - used))


def marriage_birth_deduction(law: GiftLaw, gift: fmpq, used: fmpq) -> fmpq:
    """혼인·출산 증여재산공제 (제53조의2)."""
    if law.marriage_birth_allowance is None:
        raise DomainConstraintError(
            "The law of this year has no such allowance. Drop this, or check the year.",
            "이 연도에는 혼인·출산 공제가 없습니다. 이 값을 빼거나 연도를 확인하세요.",
            field="marriage_birth_gift",
        )
    return min(gift, max(ZERO, law.marriage_birth_allowance - used))


@tool(
    en="Korean gift tax on one gift, with the family allowances, earlier gifts and the filing credit. "
    "The relationship is the donor's: a parent is lineal_ascendant. For an estate use tax.kr_inheritance.",
    ko="증여재산공제, 10년 내 증여 합산, 신고세액공제를 반영해 증여세를 계산한다. "
    "관계는 증여자 기준이어서 부모는 lineal_ascendant이다. 상속은 tax.kr_inheritance를 쓴다.",
    formula=Doc(
        "tax due = scale(gift − allowances + earlier gifts) + surcharge − credits",
        "납부할 세액 = (증여재산 − 공제 + 사전증여) × 누진세율 + 할증 − 세액공제",
    ),
    example={"gift_amount": "200000000", "relationship": "lineal_ascendant", "year": 2026},
    answer="tax_after_filing_credit",
    policies=[GIFT],
    see_also=["tax.kr_inheritance"],
)
def kr_gift(
    gift_amount: Annotated[Won, Doc("Value of the gift", "증여재산가액")],
    relationship: Annotated[Donor, Doc("The donor; _minor if the recipient is", "증여자. 수증자가 미성년이면 _minor")],
    year: Year,
    rounding: Rounding = "HALF_UP",
    decimals: Decimals = 0,
    prior_deduction_used_10y: Annotated[Won, Doc("Allowance used in 10 years", "10년 내 공제받은 금액")] = ZERO,
    marriage_birth_gift: Annotated[bool, Doc("Given for a marriage or a birth", "혼인·출산 증여 여부")] = False,
    prior_marriage_birth_deduction: Annotated[Won, Doc("That allowance used so far", "기존 혼인·출산 공제액")] = ZERO,
    generation_skip: Annotated[bool, Doc("From a grandparent, past a living parent", "세대생략 증여 여부")] = False,
    timely_filing: TimelyFiling = True,
    prior_gifts_tax_base: Annotated[
        Won,
        Doc(
            "Tax base of this donor's gifts in 10 years (parents are one donor), if they total 10M or more",
            "10년 내 동일인(부모는 한 사람) 증여의 과세표준. 증여 합계가 1천만원 이상일 때만",
        ),
    ] = ZERO,
) -> GiftTax:
    law = GIFT.of(year)
    if (marriage_birth_gift or generation_skip) and relationship not in ASCENDANTS:
        raise DomainConstraintError(
            "This applies only to a gift from a parent or grandparent. Drop it, or check the relationship.",
            "직계존속에게서 받은 증여에만 적용됩니다. 이 값을 빼거나 relationship을 확인하세요.",
            field="marriage_birth_gift" if marriage_birth_gift else "generation_skip",
        )
    if generation_skip and prior_gifts_tax_base:
        raise DomainConstraintError(
            "The surcharge on aggregated gifts is not computed. Drop this or generation_skip.",
            "합산 증여의 세대생략 할증은 계산하지 않습니다. 이 값이나 generation_skip을 빼세요.",
            field="prior_gifts_tax_base",
        )
    deduction = gift_deduction(law, gift_amount, relationship, prior_deduction_used_10y)
    step("Gift allowance", "증여재산공제", deduction)
    for_marriage = ZERO
    if marriage_birth_gift:
        for_marriage = marriage_birth_deduction(law, gift_amount - deduction, prior_marriage_birth_deduction)
        step("Marriage or birth allowance", "혼인·출산 증여재산공제", for_marriage)
    base = step("Tax base", "과세표준", gift_amount - deduction - for_marriage + prior_gifts_tax_base)  # 제47조제2항
    minor = relationship == "lineal_ascendant_minor"
    surcharge_rate = law.generation_skip.rate_for(gift_amount, minor) if generation_skip else ZERO

    def prior_gift_credit(_computed_tax: fmpq, rounded_line: Round) -> fmpq:
        """납부세액공제 (제58조)."""
        return rounded_line(law.tax_on(prior_gifts_tax_base))

    return {
        "gift_amount": gift_amount,
        "deduction": deduction,
        "marriage_birth_deduction": for_marriage,
        "total_deduction": deduction + for_marriage,
        "taxable_base": base,
        **tax_due(law, base, surcharge_rate, prior_gift_credit, timely_filing, rounding, decimals),
    }
