"""The recipient's acquisition tax on a house that is given with its debt."""

from typing import TypedDict

from sootool.core.trace import assume, quietly, step, warn
from sootool.schema import Won
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate.home_acquisition import HomeAcquisitionBill, home_acquisition_bill
from sootool.tools.realestate.home_acquisition_law import HOME_ACQUISITION, Acquisition
from sootool.tools.tax.gift_with_debt_facts import GiftWithDebt


class RecipientsAcquisition(TypedDict):
    gift_part: HomeAcquisitionBill
    debt_part: HomeAcquisitionBill | None
    total_tax: Won
    total_if_all_gift: Won
    all_gift_risk: bool


def recipients_acquisition_tax(deal: GiftWithDebt) -> RecipientsAcquisition:
    """지방세법 제7조제11항, 제12항, 제10조의2제6항: the debt is a purchase, and the rest a gift."""
    whole = Acquisition(
        cause="gift",
        acquisition_date=deal.gift_date,
        area_m2=deal.area_m2,
        price=deal.value,
        published_price=deal.published_price,
        house_count=deal.recipient_houses,
        is_regulated=deal.is_regulated,
        is_capital_area=deal.is_capital_area,
        is_rural_town=deal.is_rural_town,
        from_spouse_or_lineal=deal.is_within_family,
        giver_house_count=deal.giver_houses,
        is_redevelopment_zone=deal.is_redevelopment_zone,
        is_luxury=deal.is_luxury,
    )
    if not step(
        "Acquisition tax: the debt counts as a purchase", "취득세: 채무분의 유상취득 인정", _debt_is_paid_for(deal)
    ):
        bill = home_acquisition_bill(whole)
        tax = bill["total_tax"]
        return RecipientsAcquisition(
            gift_part=bill, debt_part=None, total_tax=tax, total_if_all_gift=tax, all_gift_risk=False
        )

    purchase = whole._replace(
        cause="purchase", price=deal.debt, from_spouse_or_lineal=None, is_heavy_excluded=deal.is_heavy_excluded
    )
    debt_part = home_acquisition_bill(purchase)
    rest = step("Acquisition tax: the rest, as a gift", "취득세: 무상취득분", deal.value - deal.debt)
    # The rest is always a part of the market value, so the published price cannot be chosen for it.
    gift_part = home_acquisition_bill(whole, taxed_value=rest)
    with quietly():
        if_all_gift = home_acquisition_bill(whole)["total_tax"]
    total = debt_part["total_tax"] + gift_part["total_tax"]
    assume(
        "debt_sets_the_rate",
        "The debt alone sets the rate on its part. The tax office may take the rate for the whole value.",
        "채무분의 취득세율은 채무액으로 정한다고 보았습니다. 과세관청은 주택 전체 가액으로 정할 수도 있습니다.",
    )
    if at_risk := _may_all_be_gift(deal):
        whole_tax, split_tax = with_commas(if_all_gift), with_commas(total)
        warn(
            f"The debt is so far below the value that 지방세법 제7조제11항제4호 can be read as taxing it all as a gift. "
            f"The acquisition tax would then be {whole_tax}, not {split_tax}. Ask the tax office first.",
            f"채무가 시가보다 많이 적어 지방세법 제7조제11항제4호에 따라 전체를 증여로 볼 수 있습니다. "
            f"그러면 취득세는 {split_tax}원이 아닌 {whole_tax}원입니다. 과세관청에 먼저 확인하세요.",
        )
    return RecipientsAcquisition(
        gift_part=gift_part, debt_part=debt_part, total_tax=total, total_if_all_gift=if_all_gift, all_gift_risk=at_risk
    )


def _debt_is_paid_for(deal: GiftWithDebt) -> bool:
    return not deal.is_within_family or ask_for(
        "recipient_can_pay",
        deal.recipient_can_pay,
        "Within a family the debt bears the acquisition tax of a purchase only if the recipient can be shown to bear it.",
        "배우자·직계존비속 간에는 수증자의 상환 능력이 증명되어야 채무분을 유상취득으로 봅니다.",
    )


def _may_all_be_gift(deal: GiftWithDebt) -> bool:
    """지방세법 제7조제11항제4호 단서, 시행령 제11조의3."""
    bargain = HOME_ACQUISITION.on(deal.gift_date).gift.family_bargain
    if bargain is None or not deal.is_within_family:
        return False
    return deal.value - deal.debt >= min(bargain.amount, deal.value * bargain.share)
