"""A person's acquisition tax on a house that is bought, given or inherited (취득세), from the facts."""

from datetime import date
from typing import NamedTuple

from sootool.core.trace import assume, step, warn
from sootool.runtime import spread, tool
from sootool.schema import Doc, Won
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate import acquisition_law as shared
from sootool.tools.realestate import home_acquisition_law as articles
from sootool.tools.realestate.acquisition_law import (
    ACQUISITION,
    NO_RELIEF,
    AcquisitionBill,
    AcquisitionLaw,
    Rates,
    Relief,
)
from sootool.tools.realestate.home_acquisition_law import HOME_ACQUISITION, Acquisition, FirstHome


class Assessment(NamedTuple):
    """What the cause decides."""

    value: Won  # of the whole house
    rates: Rates
    heavy: bool = False
    first_home_eligible: bool | None = None


class HomeAcquisitionBill(AcquisitionBill):
    tax_base: Won
    relief: Won
    heavy_applied: bool
    first_home_eligible: bool | None


class HomeAcquisitionTax(HomeAcquisitionBill):
    filing_due: date


@tool(
    en="Korean acquisition tax on a house or a share of one, bought, given or inherited. It covers the heavy rates, "
    "the first-home relief, both surtaxes and the due date. Not for companies.",
    ko="매매·증여·상속으로 취득한 주택이나 그 지분의 취득세를 중과, 생애최초 감면, 농어촌특별세, 지방교육세, "
    "신고기한까지 계산한다. 법인은 대상이 아니다.",
    formula=Doc(
        "total_tax = value × share × rate − relief + surtaxes",
        "합계 = 취득가액 × 지분 × 세율 − 감면 + 농어촌특별세 + 지방교육세",
    ),
    not_included=[
        Doc("Companies, land, officetels and new building", "법인, 토지, 오피스텔, 신축"),
        Doc("The relief for a birth, and others but the first home's", "출산·양육 감면 등 생애최초 외의 감면"),
        Doc("A purchase from family that counts as a gift", "증여로 보는 배우자·직계존비속 간 매매"),
        Doc("Housing bonds, stamp tax and fees", "국민주택채권, 인지세, 수수료"),
    ],
    example={
        "cause": "purchase",
        "acquisition_date": "2026-09-18",
        "area_m2": "84",
        "price": "500000000",
        "house_count": 1,
        "first_home": True,
    },
    answer="total_tax",
    policies=[HOME_ACQUISITION, ACQUISITION],
    undated=True,
    see_also=["realestate.kr_acquisition_tax", "tax.kr_gift_with_debt", "tax.kr_gift", "realestate.kr_brokerage_fee"],
    since="0.4.0",
)
@spread("facts")
def kr_home_acquisition(facts: Acquisition) -> HomeAcquisitionTax:
    time_to_file = HOME_ACQUISITION.on(facts.acquisition_date).time_to_file
    bill = home_acquisition_bill(facts)
    return {**bill, "filing_due": articles.filing_due(time_to_file, facts.cause, facts.acquisition_date)}


def home_acquisition_bill(facts: Acquisition, *, taxed_value: Won | None = None) -> HomeAcquisitionBill:
    """`taxed_value` stands for the value where only a part of it is acquired by this cause."""
    day, house = facts.acquisition_date, facts.house
    law, common = HOME_ACQUISITION.on(day), ACQUISITION.on(day)
    check_only_with("cause=purchase", facts.cause == "purchase", first_home=facts.first_home)
    assessed = _ASSESS[facts.cause](facts)
    base = truncate_to_won((taxed_value or assessed.value) * facts.share)
    rates = shared.rates_with_luxury(common.luxury, house, assessed.rates, assessed.value)
    with_rural_tax = shared.bears_rural_tax(common, house)
    relief = NO_RELIEF
    if assessed.first_home_eligible:
        computed_tax = truncate_to_won(shared.taxed_value(common, base) * rates.rate)
        relief = _first_home_relief(law.first_home, facts, price=assessed.value, computed_tax=computed_tax)
    if assessed.heavy and facts.cause == "purchase":
        standard = shared.standard_rates(common, common.standard_rate.at(assessed.value))
        shared.assume_not_spared(common, standard, base, with_rural_tax=with_rural_tax)
    return {
        "tax_base": base,
        "relief": relief.amount,
        **shared.acquisition_bill(common, rates, base, with_rural_tax=with_rural_tax, relief=relief),
        "heavy_applied": assessed.heavy,
        "first_home_eligible": assessed.first_home_eligible,
    }


def _assess_purchase(facts: Acquisition) -> Assessment:
    """유상거래 (제11조제1항제8호, 제13조의2제1항). The whole price sets the rate of a share."""
    day = facts.acquisition_date
    law = ACQUISITION.on(day)
    price = ask_for("price", facts.price, "A purchase is taxed on its price.", "매매는 취득가액에 과세합니다.")
    if facts.from_spouse_or_lineal:
        warn(
            "A purchase from family is taxed as a gift unless the payment is proved and near the value (지방세법 제7조제11항).",
            "배우자·직계존비속 간 매매는 시가에 가까운 대가 지급을 증명하지 못하면 증여로 과세합니다(지방세법 제7조제11항).",
        )
    eligible = None
    if facts.first_home:
        limit = HOME_ACQUISITION.on(day).first_home.price_limit
        most = with_commas(limit)
        eligible = step(f"A first home of at most {most}", f"생애최초 {most}원 이하 주택", price <= limit)
    heavy = None if eligible or facts.is_heavy_excluded else _heavy_rates(law, facts)
    standard = shared.standard_rates(law, law.standard_rate.at(price))
    return Assessment(price, heavy or standard, heavy=heavy is not None, first_home_eligible=eligible)


def _heavy_rates(law: AcquisitionLaw, facts: Acquisition) -> Rates | None:
    en = "The heavy rates turn on the household's houses, and on whether the area is regulated."
    ko = "중과 여부는 세대의 주택 수와 조정대상지역 여부로 정합니다."
    houses = ask_for("house_count", facts.house_count, en, ko)
    regulated = houses > 1 and ask_for("is_regulated", facts.is_regulated, en, ko)
    heavy = shared.heavy_rates(law, houses=houses, regulated=regulated)
    step(f"House number {houses} reaches a heavy rate", f"{houses}주택 중과 해당", heavy is not None)
    if heavy and shared.is_low_priced(law.low_priced, facts.house):
        return None
    return heavy


def _assess_gift(facts: Acquisition) -> Assessment:
    law = HOME_ACQUISITION.on(facts.acquisition_date).gift
    published = ask_for(
        "published_price",
        facts.published_price,
        "It decides whether a gift can bear the heavy rate, and which value is taxed.",
        "증여의 중과 여부와 과세표준을 정하는 데 필요합니다.",
    )
    heavy = articles.is_heavy_gift(
        law,
        published,
        regulated=facts.is_regulated,
        family=facts.from_spouse_or_lineal,
        giver_houses=facts.giver_house_count,
    )
    if heavy and facts.is_heavy_excluded:
        warn(
            "is_heavy_excluded spares only a purchase, so this gift bears the heavy rate (지방세법 시행령 제28조의6).",
            "is_heavy_excluded는 매매에만 적용되므로 이 증여는 중과했습니다(지방세법 시행령 제28조의6).",
        )
    value = articles.gift_value(law, market_value=facts.price, published_price=published)
    return Assessment(value, law.heavy_rates if heavy else law.rates, heavy=heavy)


def _assess_inheritance(facts: Acquisition) -> Assessment:
    law = HOME_ACQUISITION.on(facts.acquisition_date).inheritance
    published = ask_for(
        "published_price",
        facts.published_price,
        "An inherited house is taxed on its published price.",
        "상속 주택은 시가표준액에 과세합니다.",
    )
    return Assessment(published, articles.inheritance_rates(law, facts.house, facts.house_count))


_ASSESS = {"purchase": _assess_purchase, "gift": _assess_gift, "inheritance": _assess_inheritance}


def _first_home_relief(law: FirstHome, facts: Acquisition, *, price: Won, computed_tax: Won) -> Relief:
    """생애최초 감면 (지방세특례제한법 제36조의3). Joint buyers have one cap between them (제2항)."""
    depopulated = facts.is_depopulation_area and law.higher_cap_in_depopulation_area
    higher = depopulated or (facts.is_multi_unit and articles.is_small_home(law.small_home, facts.house, price))
    cap = truncate_to_won((law.higher_cap if higher else law.cap) * facts.share)
    step("Cap on the first-home relief", "생애최초 감면 한도", cap)
    assume(
        "home_kept",
        f"The home is not sold, given away or let within {law.years_kept} years, or the relief is taken back.",
        f"{law.years_kept}년 안에 매각·증여·임대하지 않는다고 보았습니다. 어기면 감면세액을 추징합니다.",
    )
    if facts.share < 1 or facts.area_m2 > ACQUISITION.on(facts.acquisition_date).rural_special_above_m2:
        warn(
            "How the relief is shared among buyers, and its rural special tax, follow an unconfirmed reading. Check the bill.",
            "공동 취득자 간 감면 배분과 감면분 농어촌특별세는 확인되지 않은 해석에 따랐습니다. 고지 내용을 확인하세요.",
        )
    return Relief(min(computed_tax, cap), law.rural_special_rate)
