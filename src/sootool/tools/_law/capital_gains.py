"""Capital gains tax on one sale of real estate, in the order of the return. Tools of two namespaces offer it."""

from typing import TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step
from sootool.numbers import ZERO, Mode, rounded
from sootool.schema import Doc, Rate, Won
from sootool.tools._law import capital_gains_law as articles
from sootool.tools._law.capital_gains_law import CAPITAL_GAINS, AssetType, CapitalGainsLaw, RateName, Sale
from sootool.tools._law.checks import check_only_with, check_parts_of
from sootool.tools._law.won import SignedWon, truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas

GAINS_FORMULA = Doc(
    "tax = (taxable gain − long-term holding deduction − basic deduction) at the highest rate that fits",
    "세액 = (과세 대상 양도차익 − 장기보유 특별공제 − 기본공제) × 해당 세율 중 세액이 가장 큰 것",
)
GAINS_EXAMPLE = {
    "acquisition_price": "500000000",
    "sale_price": "1500000000",
    "holding_years": 6,
    "is_one_house": True,
    "year": 2026,
}
GAINS_NOT_INCLUDED = [
    Doc("Adding up several sales, or gains and losses, in a year", "한 해 여러 양도의 합산과 손익 통산"),
    Doc("The donor's cost, for what family gave in the last 10 years", "배우자·직계존비속 증여 자산의 이월과세"),
    Doc("Reliefs for farmland, expropriation and rentals", "자경농지, 수용, 임대주택 등의 감면과 특례"),
    Doc("Redevelopment rights, an unknown cost, non-residents, shares", "조합원입주권, 환산취득가액, 비거주자, 주식"),
]
_RATE_LABELS: dict[RateName, Doc] = {
    "unregistered": Doc("Tax on an unregistered asset", "미등기 세율 세액"),
    "presale_right": Doc("Tax on a presale right", "분양권 세율 세액"),
    "multi_house_surcharge": Doc("Tax with the multi-house surcharge", "다주택 중과세율 세액"),
    "non_business_land": Doc("Tax on non-business land", "비사업용 토지 세율 세액"),
    "basic": Doc("Tax at the basic rates", "기본세율 세액"),
    "short_term_under_1y": Doc("Tax if held under 1 year", "1년 미만 보유 세율 세액"),
    "short_term_under_2y": Doc("Tax if held under 2 years", "2년 미만 보유 세율 세액"),
}


class RateCandidate(TypedDict):
    rate: RateName
    tax: Won


class TaxOnGain(TypedDict):
    taxable_portion_gain: Won
    ltct_rate: fmpq
    ltct_deduction: Won
    taxable_gain: Won
    basic_deduction: Won
    tax_base: Won
    applied_rate: RateName | None
    rate_candidates: list[RateCandidate]
    tax: Won
    payable: Won
    local_payable: Won


class CapitalGainsTax(TaxOnGain):
    gain: SignedWon
    exempt: bool
    asset_type: AssetType
    residence_years_assumed: bool


def capital_gains_tax(sale: Sale) -> CapitalGainsTax:
    law = CAPITAL_GAINS.of(sale.year)
    _check_facts(sale)
    gain = step("Gain", "양도차익", sale.sale_price - sale.acquisition_price - sale.expenses)
    relieved = articles.has_one_house_relief(law.one_house, sale)
    if exempt := gain > 0 and relieved and sale.sale_price <= law.one_house.exempt_price:
        step("Exempt as the household's only house", "1세대 1주택 비과세", gain)
    tax = no_tax()
    if not exempt and gain > 0:
        points = articles.surcharge_points(law.multi_house, sale)
        basic = articles.basic_deduction(law, sale) if sale.apply_basic_deduction else ZERO
        tax = tax_on_gain(law, sale, gain, points=points, basic_deduction=basic)
        if points:
            _assume_no_grace(law, sale, gain, basic_deduction=basic)
    _assume_household(sale, gain)
    return {
        "gain": gain,
        "exempt": exempt,
        **tax,
        "asset_type": sale.asset,
        "residence_years_assumed": sale.is_one_house and sale.residence_years is None,
    }


def tax_on_gain(
    law: CapitalGainsLaw, sale: Sale, gain: Won, *, points: Rate, basic_deduction: Won, rounding: Mode = "HALF_UP"
) -> TaxOnGain:
    """From a gain that is not exempt to the tax. `points` is the surcharge, and `basic_deduction` what is left of it."""
    taxable = step("Taxable part of the gain", "과세 대상 양도차익", articles.taxable_part(law.one_house, sale, gain))
    holding_rate = articles.long_term_holding_rate(law.long_term_holding, sale, surcharged=points > 0)
    step("Long-term holding rate", "장기보유 특별공제율", holding_rate)
    for_holding = step("Long-term holding deduction", "장기보유 특별공제", truncate_to_won(taxable * holding_rate))
    income = step("Capital gains income", "양도소득금액", taxable - for_holding)
    basic = min(income, basic_deduction)
    base = income - step("Basic deduction", "양도소득 기본공제", basic)
    taxes = articles.taxes_at_each_rate(law, sale, base=step("Tax base", "과세표준", base), points=points)
    candidates = [
        RateCandidate(rate=name, tax=step(*_RATE_LABELS[name], rounded(tax, sale.decimals, rounding)))
        for name, tax in taxes.items()
    ]
    applied, unrounded = max(candidates, key=lambda candidate: candidate["tax"]), max(taxes.values())
    return TaxOnGain(
        taxable_portion_gain=taxable,
        ltct_rate=holding_rate,
        ltct_deduction=for_holding,
        taxable_gain=income,
        basic_deduction=basic,
        tax_base=base,
        applied_rate=applied["rate"],
        rate_candidates=candidates,
        tax=step("Computed tax", "산출세액", applied["tax"]),
        payable=truncate_to_10_won(unrounded),
        local_payable=step("Local income tax", "지방소득세", truncate_to_10_won(unrounded * law.local_income_tax_rate)),
    )


def no_tax() -> TaxOnGain:
    return TaxOnGain(
        taxable_portion_gain=ZERO,
        ltct_rate=ZERO,
        ltct_deduction=ZERO,
        taxable_gain=ZERO,
        basic_deduction=ZERO,
        tax_base=ZERO,
        applied_rate=None,
        rate_candidates=[],
        tax=ZERO,
        payable=ZERO,
        local_payable=ZERO,
    )


def _assume_household(sale: Sale, gain: Won) -> None:
    if gain <= 0 or sale.asset == "presale_right":
        return
    if sale.is_one_house:
        assume(
            "share",
            "The prices are those of the whole house, which one person owns. For a share use realestate.kr_home_sale.",
            "단독 명의 주택 전체의 가액이라고 보았습니다. 지분은 realestate.kr_home_sale을 쓰세요.",
        )
    elif sale.asset_type != "land_building" and sale.multi_house_surcharge != "three_plus":
        assume(
            "replacement_date",
            "It is not the older of two houses held for a move, which counts as the only one. realestate.kr_home_sale tests that.",
            "1주택으로 보는 일시적 2주택이 아니라고 보았습니다. 이는 realestate.kr_home_sale이 판정합니다.",
        )


def _assume_no_grace(law: CapitalGainsLaw, sale: Sale, gain: Won, *, basic_deduction: Won) -> None:
    """A sale agreed before the suspension ended may still escape the surcharge for some months (시행령 제12호의2)."""
    grace = law.multi_house.grace
    if grace is None or sale.holding_years < law.multi_house.eased_from_years_held:
        return
    if sale.transfer_date and sale.transfer_date > grace.six_month_area.last_day:
        return
    with quietly():
        tax = with_commas(tax_on_gain(law, sale, gain, points=ZERO, basic_deduction=basic_deduction)["tax"])
    assume(
        "sale_contract_date",
        f"The sale has no grace for a contract or land permit application made by {grace.agreed_by}. With it the tax is {tax}; "
        "realestate.kr_home_sale tests the dates.",
        f"{grace.agreed_by}까지의 계약이나 토지거래허가 신청에 따른 중과 배제가 없다고 보았습니다. 해당하면 세액은 {tax}원이며, "
        "기한은 realestate.kr_home_sale이 판정합니다.",
    )


def _check_facts(sale: Sale) -> None:
    check_parts_of("holding_years", sale.holding_years, residence_years=sale.years_lived_in)
    surcharged, land = sale.multi_house_surcharge != "none", sale.asset == "land_building"
    check_only_with("is_one_house=false", not sale.is_one_house, multi_house_surcharge=surcharged)
    if sale.must_be_housing and sale.asset != "housing":
        raise DomainConstraintError(
            "With is_one_house or a multi-house surcharge it must be housing.",
            "1세대 1주택이나 다주택 중과에는 housing이어야 합니다.",
            field="asset_type",
        )
    check_only_with("asset_type=land_building", land, is_non_business_land=sale.is_non_business_land)
    if sale.transfer_date and sale.transfer_date.year != sale.year:
        raise DomainConstraintError(
            f"Give a day of {sale.year}.", f"{sale.year}년이어야 합니다.", field="transfer_date"
        )
