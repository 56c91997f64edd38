"""The comprehensive holding tax on one owner's houses (종합부동산세), in the order of the bill."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step
from sootool.numbers import ZERO, total
from sootool.runtime import spread, tool
from sootool.schema import Doc, Rational, Won
from sootool.tools._law.checks import check_only_with, check_parts_of
from sootool.tools._law.scales import BracketShare, on_scale, scale_fields
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate import comprehensive_law as articles
from sootool.tools.realestate.comprehensive_law import HOLDING_TAX, Holding, HoldingTaxLaw
from sootool.tools.realestate.property_law import PROPERTY_TAX


class CorporateShare(TypedDict):
    corporate_rate: fmpq
    tax: Won


class Assessed(TypedDict):
    taxable_base: Won
    rate_table: NotRequired[Literal["two_or_fewer", "three_plus", "corporate"]]
    base_tax: Won
    breakdown: Sequence[BracketShare | CorporateShare]


class Credited(TypedDict):
    property_tax_levied: NotRequired[Won]
    property_tax_credit: Won
    one_house_credit: Won
    burden_cap_reduction: Won
    comprehensive_tax: Won


class HoldingTax(Assessed, Credited):
    published_price: Won
    deduction: Rational
    rural_tax: Won
    total_tax: Won
    total_payable: Won


@tool(
    en="Korean comprehensive real estate tax on one owner's houses, with its credits, burden cap and rural special tax. "
    "It comes on top of realestate.kr_property_tax.",
    ko="한 사람이나 법인이 가진 주택의 종합부동산세를 세액공제, 세부담 상한, 농어촌특별세까지 계산한다. "
    "재산세는 realestate.kr_property_tax를 쓴다.",
    formula=Doc(
        "tax = scale((prices − deduction) × ratio) − property tax credit − one-house credit − excess over the cap",
        "세액 = (공시가격 합계 − 공제) × 공정시장가액비율 × 세율 − 재산세 공제 − 1주택 공제 − 상한 초과액",
    ),
    not_included=[
        Doc("Land", "토지분"),
        Doc("A couple's election to be taxed as one owner", "부부 공동명의 1주택 특례"),
        Doc(
            "Houses left out of the sum or the count: rentals, and temporary, inherited or cheap provincial ones",
            "합산배제 임대주택, 일시적 2주택·상속주택·지방 저가주택 특례",
        ),
    ],
    example={"total_published_price": "2000000000", "year": 2026, "house_count": 1, "age": 65, "holding_years": 10},
    answer="total_tax",
    policies=[HOLDING_TAX, PROPERTY_TAX],
    see_also=["realestate.kr_property_tax"],
)
@spread("holding")
def kr_comprehensive(holding: Holding) -> HoldingTax:
    law = HOLDING_TAX.of(holding.year)
    _check_facts(holding)
    bill = _bill(law, holding)
    if law.owners[holding.owner].residence_deduction:
        _assume_not_lived_in(holding)
    if bill["base_tax"] and holding.property_tax_levied is None:
        _assume_property_tax(law, holding)
    return bill


def _bill(law: HoldingTaxLaw, holding: Holding) -> HoldingTax:
    allowance = law.owners[holding.owner]
    deduction = step("Deduction", "공제금액", articles.deduction(allowance, holding))
    if holding.total_published_price > max(deduction, allowance.liable_above or ZERO):
        assessed = _assessed(law, holding, deduction)
        credited = _credited(law, holding, assessed)
    else:
        assessed = Assessed(taxable_base=ZERO, base_tax=ZERO, breakdown=[])
        credited = Credited(
            property_tax_credit=ZERO, one_house_credit=ZERO, burden_cap_reduction=ZERO, comprehensive_tax=ZERO
        )
    tax = step("Tax due", "납부할 세액", credited["comprehensive_tax"])
    rural = step("Rural special tax", "농어촌특별세", truncate_to_won(tax * law.rural_special_rate))
    return {
        "published_price": holding.total_published_price,
        "deduction": deduction,
        **assessed,
        **credited,
        "rural_tax": rural,
        "total_tax": tax + rural,
        "total_payable": truncate_to_10_won(tax) + truncate_to_10_won(rural),
    }


def _assessed(law: HoldingTaxLaw, holding: Holding, deduction: Won) -> Assessed:
    """과세표준 (제8조제1항) and the tax on it (제9조제1항, 제2항)."""
    base = step(
        "Tax base", "과세표준", truncate_to_won((holding.total_published_price - deduction) * law.fair_market_ratio)
    )
    many = holding.house_count >= law.many_houses_from
    rates = law.many_houses if many else law.few_houses
    if holding.owner == "company":
        tax = truncate_to_won(base * rates.corporate_rate)
        share = CorporateShare(corporate_rate=rates.corporate_rate, tax=tax)
        return Assessed(taxable_base=base, rate_table="corporate", base_tax=tax, breakdown=[share])
    return Assessed(
        taxable_base=base,
        rate_table="three_plus" if many else "two_or_fewer",
        base_tax=truncate_to_won(on_scale(rates.brackets, base)),
        breakdown=scale_fields(rates.brackets, base)["breakdown"],
    )


def _credited(law: HoldingTaxLaw, holding: Holding, assessed: Assessed) -> Credited:
    tax = step("Tax before credits", "종합부동산세액", assessed["base_tax"])
    levied, overlap = articles.property_tax_credit(law.property_tax_credit, holding, assessed["taxable_base"])
    for_property_tax = step("Credit for property tax", "공제할 재산세액", min(tax, overlap))
    tax = step("Computed tax", "산출세액", tax - for_property_tax)
    for_one_house = articles.one_house_credit(law.one_house_credit, holding, tax)
    tax -= step("Credit for age and long holding", "1세대 1주택 세액공제", for_one_house)
    over_cap = articles.burden_cap_reduction(law, holding, tax=tax, levied=levied)
    tax -= step("Over the burden cap", "세부담 상한 초과세액", over_cap)
    return Credited(
        property_tax_levied=levied,
        property_tax_credit=for_property_tax,
        one_house_credit=for_one_house,
        burden_cap_reduction=over_cap,
        comprehensive_tax=tax,
    )


def _assume_not_lived_in(holding: Holding) -> None:
    assume(
        "resident_house_price",
        "The owner lives in none of the houses, and so has the lower deduction.",
        "보유 주택에 거주하지 않아 공제금액이 낮다고 보았습니다.",
    )
    if holding.owner == "one_house":
        assume(
            "residence_years", "No credit is earned for years lived in.", "거주 기간에 따른 공제가 없다고 보았습니다."
        )


def _assume_property_tax(law: HoldingTaxLaw, holding: Holding) -> None:
    if holding.prior_year_house_prices:
        en = "Each house was taxed before 2024, and last year's property tax was not itself capped."
        ko = "모든 주택이 2024년 전에 과세되었고, 전년도 재산세가 상한으로 줄지 않았다고 보았습니다."
    else:
        en = "No cap on its rise lowered the property tax, which is credited. Give it as billed, or prior_year_house_prices."
        ko = "공제할 재산세가 상한으로 줄지 않았다고 보았습니다. 부과된 세액이나 prior_year_house_prices를 넣으세요."
    assume("property_tax_levied", en, ko)
    if holding.house_count > 1 and holding.house_prices is None:
        credit = law.property_tax_credit
        on_each = credit.tax_on(holding.total_published_price / holding.house_count, credit.ratio_for(holding))
        with quietly():
            alike = _bill(law, holding._replace(property_tax_levied=on_each * holding.house_count))
        tax = with_commas(alike["total_tax"])
        assume(
            "house_prices",
            f"An estimate, on the low side: property tax is taken on the sum, not house by house. Houses of equal price owe {tax}.",
            f"재산세를 주택별이 아닌 합계로 계산한 추정치여서 실제보다 적습니다. 주택 가격이 모두 같다면 {tax}원입니다.",
        )


def _check_facts(holding: Holding) -> None:
    sole = holding.house_count == 1 and not holding.is_corporate
    check_only_with("house_count=1, is_corporate=false", sole, is_one_house=holding.is_one_house)
    price = holding.total_published_price
    check_parts_of("total_published_price", price, resident_house_price=holding.resident_house_price or ZERO)
    _check_last_prices(holding)
    if (prices := holding.house_prices) is None:
        return
    if holding.property_tax_levied is not None:
        raise DomainConstraintError(
            "Give either this or property_tax_levied.", "property_tax_levied와 하나만 넣으세요.", field="house_prices"
        )
    if len(prices) != holding.house_count or total(prices) != price:
        raise DomainConstraintError(
            f"Give {holding.house_count} prices, one a house, that add up to total_published_price.",
            f"합이 total_published_price와 같도록 주택별 공시가격 {holding.house_count}개를 넣으세요.",
            field="house_prices",
        )


def _check_last_prices(holding: Holding) -> None:
    if (last_prices := holding.prior_year_house_prices) is None:
        return
    has_prices = holding.house_count == 1 or holding.house_prices is not None
    if len(last_prices) != holding.house_count or not has_prices or holding.property_tax_levied is not None:
        raise DomainConstraintError(
            "Give one price a house, in the order of house_prices if there are several, and no property_tax_levied.",
            "주택마다 하나씩, 여러 채이면 house_prices와 같은 순서로 넣고, property_tax_levied는 빼세요.",
            field="prior_year_house_prices",
        )
