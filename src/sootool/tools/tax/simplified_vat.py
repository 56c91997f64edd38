"""VAT of a simplified taxpayer (간이과세; 부가가치세법 제46조, 제61조, 제63조, 제69조)."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO
from sootool.runtime import tool
from sootool.schema import Assumes, Doc, Proportion, Range, Rate, Synonyms, Won, Year
from sootool.tools._law.checks import check_parts_of
from sootool.tools._law.figures import Figures, every
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas

RatedTrade: TypeAlias = Literal[
    "retail",
    "sales",
    "food_service",
    "manufacturing",
    "accommodation",
    "construction",
    "transport_warehousing",
    "information_communication",
    "other_services",
    "financial",
    "real_estate_rental",
]
BusinessType: TypeAlias = Literal[
    RatedTrade, "real_estate_services", "professional_services", "business_support", "courier", "farming_fishing"
]
# These share a row of 시행령 제111조제2항 with a trade that the policy rates.
SAME_ROW_AS: Mapping[BusinessType, RatedTrade] = {
    "real_estate_services": "financial",
    "professional_services": "financial",
    "business_support": "financial",
    "courier": "manufacturing",
    "farming_fishing": "manufacturing",
}
KOREAN_TRADES = Synonyms(
    {
        "소매업": "retail",
        "음식점업": "food_service",
        "제조업": "manufacturing",
        "숙박업": "accommodation",
        "건설업": "construction",
        "정보통신업": "information_communication",
        "부동산임대업": "real_estate_rental",
        "부동산중개업": "real_estate_services",
        "택배": "courier",
    }
)


class SimplifiedVatLaw(Figures):
    vat_rate: Proportion
    value_added_rates: Annotated[Mapping[BusinessType, Proportion], every(RatedTrade)]
    purchase_credit_rate: Proportion
    card_credit_rate: Proportion
    card_credit_cap: Won
    threshold: Won
    restricted_threshold: Won
    exempt_below: Won


SIMPLIFIED_VAT = Policy("tax/kr_simplified_vat", SimplifiedVatLaw)


class SimplifiedVat(TypedDict):
    supply_value: Won
    business_type: BusinessType
    value_added_rate: Rate
    vat_payable: Won
    input_credit: Won
    card_sales_credit: Won
    net_payable: Won
    payable: Won
    threshold_exceeded: bool
    threshold_basis: Literal["prior_year_supply", "supply_value"]
    applicable_threshold: Won
    nonpayment_exempt: bool


def value_added_rate(law: SimplifiedVatLaw, trade: BusinessType) -> Rate:
    """업종별 부가가치율 (시행령 제111조제2항)."""
    rates = law.value_added_rates
    return rates[trade] if trade in rates else rates[SAME_ROW_AS[trade]]


def card_sales_credit(law: SimplifiedVatLaw, card_sales: Won) -> Won:
    """신용카드매출전표 등 발행세액공제 (제46조제1항)."""
    return truncate_to_won(min(card_sales * law.card_credit_rate, law.card_credit_cap))


def exempt_from_payment(law: SimplifiedVatLaw, sales: Won, months: int) -> bool:
    """납부의무 면제 (제69조제1항, 제3항): a part year's sales are scaled to twelve months."""
    return sales * 12 / months < law.exempt_below


def status_threshold(law: SimplifiedVatLaw, business_type: BusinessType, restricted: bool) -> Won:
    """간이과세 기준금액 (제61조제1항)."""
    return law.restricted_threshold if restricted or business_type == "real_estate_rental" else law.threshold


def _warn_of_lost_status(year: int, threshold: Won, *, last_year: Won | None, this_year: Won) -> None:
    """Sales at the threshold end the status on 1 July of the next year (제62조제1항)."""
    limit = with_commas(threshold)
    if last_year is not None and last_year >= threshold:
        warn(
            f"Last year's sales reached {limit}, so this holds at most to June {year}. From July use tax.kr_general_vat.",
            f"직전 연도 공급대가가 {limit}원 이상이라 늦어도 {year}년 7월부터 일반과세자입니다. tax.kr_general_vat를 쓰세요.",
        )
    elif this_year >= threshold:
        warn(
            f"Sales for 12 months reach {limit}, so the business is a general taxpayer from July {year + 1}, "
            "or is one already if earlier sales did too. Then use tax.kr_general_vat.",
            f"12개월 기준 공급대가가 {limit}원 이상이라 {year + 1}년 7월부터 일반과세자입니다. "
            "이전에도 넘었다면 이미 일반과세자이니 tax.kr_general_vat를 쓰세요.",
        )


def _name_trades_ruled_out(law: SimplifiedVatLaw, trade: BusinessType, sales: Won) -> None:
    """Two broad types are easily chosen for a trade that has a rate of its own."""

    def tax_as(other: BusinessType) -> str:
        return with_commas(truncate_to_won(sales * value_added_rate(law, other) * law.vat_rate))

    if trade == "other_services":
        tax = tax_as("real_estate_services")
        assume(
            "trade",
            f"It is no estate agency, professional or business support service, whose tax on sales would be {tax}.",
            f"부동산 중개, 전문·과학·기술, 사업지원 서비스업(납부세액 {tax}원)이 아니라고 보았습니다.",
        )
    elif trade == "transport_warehousing":
        tax = tax_as("courier")
        assume(
            "trade",
            f"It is no courier, whose tax on sales would be {tax}.",
            f"택배·배달 등 소화물 운송업(납부세액 {tax}원)이 아니라고 보았습니다.",
        )


@tool(
    en="A year's VAT of a Korean simplified taxpayer, with purchase and card credits and the small-sales exemption. "
    "All amounts include VAT. For a general taxpayer use tax.kr_general_vat; for one price, accounting.vat_add.",
    ko="간이과세자의 연간 부가가치세를 매입·카드 세액공제와 납부 면제까지 계산한다. 금액은 모두 부가세 포함이다. "
    "일반과세자는 tax.kr_general_vat, 가격 하나의 부가세는 accounting.vat_add를 쓴다.",
    formula=Doc(
        "net_payable = sales × value-added rate × VAT rate − purchase credit − card credit",
        "차감 납부세액 = 공급대가 × 부가가치율 × 세율 − 매입 세액공제 − 카드 발행 세액공제",
    ),
    example={"supply_value": "80000000", "business_type": "food_service", "year": 2026},
    answer="net_payable",
    policies=[SIMPLIFIED_VAT],
    not_included=[
        Doc("Trades and districts barred from the simplified regime", "간이과세 배제 업종·지역의 판정"),
        Doc(
            "Several trades at once, and the tax on stock at a change of status",
            "여러 업종의 겸영, 과세유형 전환 때의 재고납부세액",
        ),
        Doc(
            "The credits for filing and invoicing online, tax prepaid, and penalties",
            "전자신고·전자세금계산서 세액공제, 예정부과세액, 가산세",
        ),
    ],
    see_also=["tax.kr_general_vat", "accounting.vat_add"],
)
def kr_simplified_vat(
    supply_value: Annotated[Won, Doc("The year's sales, with VAT", "연간 공급대가(부가세 포함)")],
    business_type: Annotated[BusinessType, Doc("Line of business", "업종"), KOREAN_TRADES],
    year: Year,
    input_tax_amount: Annotated[
        Won,
        Doc("Whole invoiced purchases, with VAT", "매입 공급대가(세액이 아님)"),
        Assumes(
            "There are no invoiced purchases.",
            "공제받을 매입이 없다고 보았습니다.",
            when=lambda call: call.result["net_payable"],
        ),
    ] = ZERO,
    card_sales_amount: Annotated[
        Won,
        Doc("Sales by card or cash receipt", "카드·현금영수증 매출"),
        Assumes(
            "There are no card sales.",
            "카드·현금영수증 매출이 없다고 보았습니다.",
            when=lambda call: call.result["net_payable"],
        ),
    ] = ZERO,
    prior_year_supply: Annotated[
        Won | None,
        Doc("Last year's sales", "직전 연도 공급대가"),
        Assumes("The business is a simplified taxpayer all year.", "한 해 내내 간이과세자라고 보았습니다."),
    ] = None,
    restricted_business: Annotated[
        bool,
        Doc("A taxable entertainment venue", "과세유흥장소 여부"),
        Assumes(
            "It is no taxable entertainment venue, which has a lower threshold.",
            "기준금액이 낮은 과세유흥장소가 아니라고 보았습니다.",
            when=lambda call: call.business_type == "food_service" and not call.result["nonpayment_exempt"],
        ),
    ] = False,
    business_months: Annotated[
        int,
        Range(ge=1, le=12),
        Doc("Months open, rounded up", "사업 월수(올림)"),
        Assumes(
            "It was open all year; a part year is scaled up for the exemption.",
            "12개월 내내 영업했다고 보았습니다. 더 짧으면 12개월로 환산해 면제를 판정합니다.",
            when=lambda call: call.result["nonpayment_exempt"],
        ),
    ] = 12,
) -> SimplifiedVat:
    law = SIMPLIFIED_VAT.of(year)
    check_parts_of("supply_value", supply_value, card_sales_amount=card_sales_amount)
    rate = step("Value-added rate", "업종별 부가가치율", value_added_rate(law, business_type))
    vat = step("Tax on sales", "납부세액", truncate_to_won(supply_value * rate * law.vat_rate))
    purchases = step(
        "Credit for purchases", "매입 세액공제", truncate_to_won(input_tax_amount * law.purchase_credit_rate)
    )
    cards = step("Credit for card sales", "신용카드 등 발행 세액공제", card_sales_credit(law, card_sales_amount))
    exempt = step("Exempt from payment", "납부의무 면제", exempt_from_payment(law, supply_value, business_months))
    net = step("Tax due", "차감 납부세액", ZERO if exempt else max(ZERO, vat - purchases - cards))
    threshold = status_threshold(law, business_type, restricted_business)
    _warn_of_lost_status(year, threshold, last_year=prior_year_supply, this_year=supply_value * 12 / business_months)
    if not exempt:
        _name_trades_ruled_out(law, business_type, supply_value)
    return SimplifiedVat(
        supply_value=supply_value,
        business_type=business_type,
        value_added_rate=rate,
        vat_payable=vat,
        input_credit=purchases,
        card_sales_credit=cards,
        net_payable=net,
        payable=truncate_to_10_won(net),
        threshold_exceeded=(supply_value if prior_year_supply is None else prior_year_supply) >= threshold,
        threshold_basis="supply_value" if prior_year_supply is None else "prior_year_supply",
        applicable_threshold=threshold,
        nonpayment_exempt=exempt,
    )
