"""A general taxpayer's half-yearly VAT return (일반과세자 확정신고), in the order of the form. Articles are of 부가가치세법."""

from datetime import date
from typing import TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import step
from sootool.numbers import ZERO, show
from sootool.numbers.dates import plus_days
from sootool.runtime import spread, tool
from sootool.schema import Doc, Won
from sootool.tools._law.checks import check_only_with, check_parts_of
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.tiers import tier_of
from sootool.tools._law.time_limits import due_date
from sootool.tools._law.won import SignedWon, truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax.general_vat_law import GENERAL_VAT, DeemedInput, GeneralVatLaw, HalfYear
from sootool.tools.tax.simplified_vat import SIMPLIFIED_VAT, SimplifiedVatLaw, card_sales_credit


class DeemedLines(TypedDict):
    deemed_rate: str | None  # as the statute writes it: 8/108
    deemed_limit: Won | None
    deemed_input_tax: Won


class GeneralVat(DeemedLines):
    tax_base: Won
    output_tax: Won
    input_tax: Won
    net_tax: SignedWon
    e_filing_credit: Won
    card_sales_credit: Won
    balance_due: SignedWon
    payable: SignedWon
    filing_due: date


@tool(
    en="A Korean general taxpayer's half-yearly VAT return, with the deemed input and card credits. "
    "For a simplified taxpayer use tax.kr_simplified_vat; for one price, accounting.vat_add.",
    ko="일반과세자의 반기 부가가치세 납부·환급세액을 의제매입세액, 카드 발행 세액공제, 신고 기한까지 계산한다. "
    "간이과세자는 tax.kr_simplified_vat, 가격 하나의 부가세는 accounting.vat_add를 쓴다.",
    formula=Doc(
        "balance_due = output tax − input tax − deemed input tax − credits − prepaid tax",
        "납부할 세액 = 매출세액 − 매입세액 − 의제매입세액 − 공제세액 − 기납부세액",
    ),
    example={"year": 2026, "half": 2, "sales": "120000000", "purchases": "45000000"},
    answer="payable",
    policies=[GENERAL_VAT, SIMPLIFIED_VAT],
    not_included=[
        Doc("A business that also has exempt sales", "면세 매출이 함께 있는 사업(공통매입세액 안분)"),
        Doc("Deemed rent on deposits, which belongs in sales", "간주임대료(매출에 더해 넣을 것)"),
        Doc("Bad debts, a quarter's return alone, and penalties", "대손세액공제, 분기 예정신고, 가산세"),
    ],
    see_also=["tax.kr_simplified_vat", "accounting.vat_add", "tax.kr_penalties"],
    since="0.4.0",
)
@spread("facts")
def kr_general_vat(facts: HalfYear) -> GeneralVat:
    law = GENERAL_VAT.of(facts.year)
    vat = SIMPLIFIED_VAT.of(facts.year)  # the rate and the card credit are the same for both kinds of taxpayer
    check_parts_of("purchases", facts.purchases, non_deductible_purchases=facts.non_deductible_purchases)
    _check_card_facts(vat, facts)
    sales = supply_value(vat, facts, facts.sales)
    purchases = supply_value(vat, facts, facts.purchases - facts.non_deductible_purchases)
    base = step("Tax base", "과세표준", sales + truncate_to_won(facts.zero_rated_sales))
    output_tax = step("Output tax", "매출세액", truncate_to_won(sales * vat.vat_rate))
    input_tax = step("Input tax", "매입세액", truncate_to_won(purchases * vat.vat_rate))
    deemed = deemed_input_tax(law, facts, base)
    net_tax = step("Net tax", "납부(환급)세액", output_tax - input_tax - deemed["deemed_input_tax"])
    for_filing = step("Credit for filing online", "전자신고 세액공제", e_filing_credit(law, facts))
    for_cards = step(
        "Credit for card sales", "신용카드 등 발행 세액공제", card_credit(law, vat, facts, net_tax - for_filing)
    )
    prepaid = step("Already paid", "예정고지·예정신고 세액", facts.prepaid_tax)
    balance = step("Due, or if negative refunded", "차감 납부(환급)할 세액", net_tax - for_filing - for_cards - prepaid)
    last_day = date(facts.year, 6, 30) if facts.half == 1 else date(facts.year, 12, 31)
    return {
        "tax_base": base,
        "output_tax": output_tax,
        "input_tax": input_tax,
        **deemed,
        "net_tax": net_tax,
        "e_filing_credit": for_filing,
        "card_sales_credit": for_cards,
        "balance_due": balance,
        "payable": truncate_to_10_won(balance),
        "filing_due": due_date(plus_days(last_day, law.return_due_days)),
    }


def supply_value(vat: SimplifiedVatLaw, facts: HalfYear, amount: fmpq) -> fmpq:
    """공급가액 (제29조): an amount without its VAT."""
    return truncate_to_won(amount / (1 + vat.vat_rate) if facts.amounts_include_vat else amount)


def deemed_input_tax(law: GeneralVatLaw, facts: HalfYear, base: fmpq) -> DeemedLines:
    """의제매입세액 (제42조제1항, 시행령 제84조제2항)."""
    if not facts.exempt_farm_purchases:
        return DeemedLines(deemed_rate=None, deemed_limit=None, deemed_input_tax=ZERO)
    business = ask_for(
        "business",
        facts.business,
        "The credit on farm produce depends on the trade.",
        "의제매입 공제율은 업종에 따라 다릅니다.",
    )
    trade = law.deemed_input[business]
    if facts.is_corporate:
        percent, ratio = _company_percent(trade, facts.is_sme), law.company_limit
    else:
        percent, ratio = tier_of(trade.person, base).percent, tier_of(trade.person_limits, base).rate
    rate = step("Deemed rate", "의제매입 공제율", f"{percent}/{100 + percent}")
    share = show(ratio * 100)
    limit = step(
        f"Limit on produce: {share}% of the base", f"대상 매입 한도(과세표준의 {share}%)", truncate_to_won(base * ratio)
    )
    credit = truncate_to_won(min(facts.exempt_farm_purchases, limit) * percent / (100 + percent))
    return DeemedLines(
        deemed_rate=rate, deemed_limit=limit, deemed_input_tax=step("Deemed input tax", "의제매입세액", credit)
    )


def _company_percent(trade: DeemedInput, is_sme: bool | None) -> int:
    if trade.sme == trade.other_company:
        return trade.sme
    is_sme = ask_for(
        "is_sme", is_sme, "An SME has a higher deemed rate in this trade.", "이 업종은 중소기업의 공제율이 더 높습니다."
    )
    return trade.sme if is_sme else trade.other_company


def e_filing_credit(law: GeneralVatLaw, facts: HalfYear) -> fmpq:
    """전자신고 세액공제 (조세특례제한법 제104조의8제2항). A nil return gets none."""
    traded = facts.sales or facts.zero_rated_sales or facts.purchases or facts.exempt_farm_purchases
    return law.e_filing_credit if facts.e_filing and traded else ZERO


def card_credit(law: GeneralVatLaw, vat: SimplifiedVatLaw, facts: HalfYear, tax_left: fmpq) -> fmpq:
    """신용카드 등 발행 세액공제 (제46조제1항, 제2항): within the yearly cap, and never refunded."""
    if not facts.card_sales:
        return ZERO
    limit = with_commas(law.card_credit_sales_limit)
    qualifies = not facts.is_corporate and facts.prior_year_sales <= law.card_credit_sales_limit
    if not step(f"A person who sold at most {limit} last year", f"직전 연도 공급가액 {limit}원 이하인 개인", qualifies):
        return ZERO
    cap_left = step("Left of the yearly cap", "남은 연간 한도", vat.card_credit_cap - facts.card_credit_used)
    return min(card_sales_credit(vat, facts.card_sales), cap_left, max(ZERO, tax_left))


def _check_card_facts(vat: SimplifiedVatLaw, facts: HalfYear) -> None:
    taxed_takings = facts.sales if facts.amounts_include_vat else facts.sales * (1 + vat.vat_rate)
    check_parts_of("sales + VAT", taxed_takings + facts.zero_rated_sales, card_sales=facts.card_sales)
    check_only_with("half=2", facts.half == 2, card_credit_used=facts.card_credit_used)
    if facts.card_credit_used > vat.card_credit_cap:
        cap = with_commas(vat.card_credit_cap)
        raise DomainConstraintError(
            f"The yearly cap is {cap}. Give the credit taken, not the sales.",
            f"연간 한도는 {cap}원입니다. 매출이 아니라 공제받은 세액을 넣으세요.",
            field="card_credit_used",
        )
