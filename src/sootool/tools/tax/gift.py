"""Gift tax (증여세). Articles are of 상속세 및 증여세법."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step
from sootool.law import Policy
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import Assumes, Decimals, Doc, Rounding, Synonyms, Won, Year
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.figures import every
from sootool.tools._law.wording import with_commas
from sootool.tools.tax.gift_and_estate import GratuitousTransferLaw, Round, TaxDue, TimelyFiling, tax_due

Donor: TypeAlias = Literal[
    "spouse", "lineal_ascendant", "lineal_ascendant_minor", "lineal_descendant", "other_relative", "other"
]


class GiftLaw(GratuitousTransferLaw):
    allowances: Annotated[Mapping[Donor, Won], every(Donor)]
    marriage_birth_allowance: Won | None


GIFT = Policy("tax/kr_gift", GiftLaw)

ASCENDANTS = ("lineal_ascendant", "lineal_ascendant_minor")

Relationship: TypeAlias = Annotated[
    Donor,
    Doc("The donor; _minor if the recipient is", "증여자. 수증자가 미성년이면 _minor"),
    Synonyms(
        {
            "배우자": "spouse",
            "직계존속": "lineal_ascendant",
            "직계비속": "lineal_descendant",
            "기타친족": "other_relative",
            "타인": "other",
        }
    ),
]
AllowanceUsed: TypeAlias = Annotated[
    Won,
    Doc("Allowance used in 10 years", "10년 내 공제받은 금액"),
    Assumes(
        "None of the allowance was used on a gift of the last 10 years.",
        "지난 10년 동안 증여재산공제를 받은 적이 없다고 보았습니다.",
        when=lambda call: call.relationship != "other",
    ),
]
MarriageBirthGift: TypeAlias = Annotated[
    bool,
    Doc("Given for a marriage or a birth", "혼인·출산 증여 여부"),
    Assumes(
        "The gift is not made around a marriage or a birth, which has a further allowance from 2024.",
        "2024년부터 추가 공제가 있는 혼인·출산 증여가 아니라고 보았습니다.",
        when=lambda call: call.relationship == "lineal_ascendant",
    ),
]
MarriageBirthAllowanceUsed: TypeAlias = Annotated[
    Won,
    Doc("That allowance used so far", "기존 혼인·출산 공제액"),
    Assumes(
        "None of the allowance for marriage and birth was used before.",
        "혼인·출산 공제를 받은 적이 없다고 보았습니다.",
        when=lambda call: call.marriage_birth_gift,
    ),
]
SkipsGeneration: TypeAlias = Annotated[
    bool,
    Doc("From a grandparent, past a living parent", "세대생략 증여 여부"),
    Assumes(
        "The donor is a parent. A grandparent's gift bears a surcharge.",
        "부모의 증여라고 보았습니다. 조부모의 증여에는 할증이 붙습니다.",
        when=lambda call: call.relationship in ASCENDANTS,
    ),
]
EarlierTaxBase: TypeAlias = Annotated[
    Won,
    Doc(
        "Tax base of this donor's gifts in 10 years (parents are one donor), if they total 10M or more",
        "10년 내 동일인(부모는 한 사람) 증여의 과세표준. 증여 합계가 1천만원 이상일 때만",
    ),
    Assumes(
        "No gift from this donor was taxed in the last 10 years.",
        "지난 10년 동안 같은 증여자에게서 과세된 증여가 없다고 보았습니다.",
    ),
]


class Gift(NamedTuple):
    """The facts on which the articles turn."""

    gift_amount: Annotated[Won, Doc("Value of the gift", "증여재산가액")]
    relationship: Relationship
    year: Year
    rounding: Rounding = "HALF_UP"
    decimals: Decimals = 0
    prior_deduction_used_10y: AllowanceUsed = ZERO
    marriage_birth_gift: MarriageBirthGift = False
    prior_marriage_birth_deduction: MarriageBirthAllowanceUsed = ZERO
    generation_skip: SkipsGeneration = False
    timely_filing: TimelyFiling = True
    prior_gifts_tax_base: EarlierTaxBase = ZERO


class GiftTax(TaxDue):
    gift_amount: Won
    deduction: Won
    marriage_birth_deduction: Won
    total_deduction: Won
    taxable_base: Won


@tool(
    en="Korean gift tax on one gift, with the family allowances, earlier gifts and the filing credit. "
    "The relationship is the donor's: a parent is lineal_ascendant. For a house with its deposit or loan use tax.kr_gift_with_debt.",
    ko="증여재산공제, 10년 내 증여 합산, 신고세액공제를 반영해 증여세를 계산한다. "
    "관계는 증여자 기준이어서 부모는 lineal_ascendant이다. 부담부증여는 tax.kr_gift_with_debt를 쓴다.",
    formula=Doc(
        "tax due = scale(gift − allowances + earlier gifts) + surcharge − credits",
        "납부할 세액 = (증여재산 − 공제 + 사전증여) × 누진세율 + 할증 − 세액공제",
    ),
    not_included=[
        Doc("Valuing the property, and appraisal fees", "증여재산 평가와 감정평가 수수료 공제"),
        Doc("Acquisition tax on a house or a car that is given", "증여받은 부동산·차량의 취득세"),
        Doc("Special rates for start-up funds and a family business", "창업자금·가업승계 과세특례"),
        Doc("A non-resident recipient; tax paid by the donor", "비거주자 수증, 증여자의 세금 대납"),
    ],
    example={"gift_amount": "200000000", "relationship": "lineal_ascendant", "year": 2026},
    answer="tax_after_filing_credit",
    policies=[GIFT],
    see_also=["tax.kr_gift_with_debt", "realestate.kr_home_acquisition", "tax.kr_inheritance"],
)
@spread("gift")
def kr_gift(gift: Gift) -> GiftTax:
    return gift_tax(GIFT.of(gift.year), gift)


def gift_tax(law: GiftLaw, gift: Gift) -> GiftTax:
    _check_facts(gift)
    tax = _assess(law, gift)
    if gift.prior_gifts_tax_base and tax["deduction"]:
        _assume_allowance_unused(law, gift)
    if gift.relationship == "lineal_ascendant" and tax["deduction"]:
        assume(
            "recipient_is_adult",
            "The recipient is an adult. A minor has a lower allowance: give lineal_ascendant_minor.",
            "수증자가 성년이라고 보았습니다. 미성년자는 공제가 적으니 lineal_ascendant_minor로 넣으세요.",
        )
    return tax


def _assess(law: GiftLaw, gift: Gift) -> GiftTax:
    value, earlier = gift.gift_amount, gift.prior_gifts_tax_base
    deduction = gift_deduction(law, gift)
    for_marriage = marriage_birth_deduction(law, gift, value - deduction) if gift.marriage_birth_gift else ZERO
    base = step("Tax base", "과세표준", value - deduction - for_marriage + earlier)  # 제47조제2항
    minor = gift.relationship == "lineal_ascendant_minor"
    surcharge_rate = law.generation_skip.rate_for(value, minor=minor) if gift.generation_skip else ZERO

    def prior_gift_credit(_computed_tax: Won, rounded_line: Round) -> Won:
        """납부세액공제 (제58조)."""
        return rounded_line(law.tax_on(earlier))

    return GiftTax(
        gift_amount=value,
        deduction=deduction,
        marriage_birth_deduction=for_marriage,
        total_deduction=deduction + for_marriage,
        taxable_base=base,
        **tax_due(
            law,
            base,
            surcharge_rate=surcharge_rate,
            prior_gift_credit=prior_gift_credit,
            timely_filing=gift.timely_filing,
            rounding=gift.rounding,
            decimals=gift.decimals,
        ),
    )


def gift_deduction(law: GiftLaw, gift: Gift) -> Won:
    """증여재산공제 (제53조): what is left of the ten years' allowance."""
    unused = max(ZERO, law.allowances[gift.relationship] - gift.prior_deduction_used_10y)
    return step("Gift allowance", "증여재산공제", min(gift.gift_amount, unused))


def marriage_birth_deduction(law: GiftLaw, gift: Gift, value_left: Won) -> Won:
    """혼인·출산 증여재산공제 (제53조의2)."""
    if law.marriage_birth_allowance is None:
        raise DomainConstraintError(
            "The law of this year has no such allowance. Drop this, or check the year.",
            "이 연도에는 혼인·출산 공제가 없습니다. 이 값을 빼거나 연도를 확인하세요.",
            field="marriage_birth_gift",
        )
    unused = max(ZERO, law.marriage_birth_allowance - gift.prior_marriage_birth_deduction)
    return step("Marriage or birth allowance", "혼인·출산 증여재산공제", min(value_left, unused))


def _assume_allowance_unused(law: GiftLaw, gift: Gift) -> None:
    """The allowance goes to the earliest gift (시행령 제46조제1항), so one that was taxed has nearly always used it up."""
    with quietly():
        used_up = _assess(law, gift._replace(prior_deduction_used_10y=law.allowances[gift.relationship]))
    tax = with_commas(used_up["tax_after_filing_credit"])
    assume(
        "prior_deduction_used_10y",
        f"The allowance is unused, though an earlier gift that was taxed has nearly always used it up. Then the gift tax is {tax}.",
        f"증여재산공제가 남아 있다고 보았으나, 과세된 사전증여가 있으면 대개 이미 다 쓴 것입니다. 그 경우 증여세는 {tax}원입니다.",
    )


def _check_facts(gift: Gift) -> None:
    check_only_with(
        "relationship=lineal_ascendant(_minor)",
        gift.relationship in ASCENDANTS,
        marriage_birth_gift=gift.marriage_birth_gift,
        generation_skip=gift.generation_skip,
    )
    if gift.generation_skip and gift.prior_gifts_tax_base:
        raise DomainConstraintError(
            "The surcharge on aggregated gifts is not computed. Drop this or generation_skip.",
            "합산 증여의 세대생략 할증은 계산하지 않습니다. 이 값이나 generation_skip을 빼세요.",
            field="prior_gifts_tax_base",
        )
