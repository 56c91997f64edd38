"""Whether a home's sale bears the surcharge for several houses (다주택 중과). Articles are of 소득세법."""

from datetime import date
from typing import Literal, TypeAlias

from sootool.core.trace import assume, step
from sootool.numbers import ZERO
from sootool.schema import Rate
from sootool.tools._law import capital_gains_law as act
from sootool.tools._law.capital_gains_law import CapitalGainsLaw, Grace, Sale, TimeToTransfer
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.time_limits import period_end_after
from sootool.tools.realestate.home_sale_law import HomeSale

SurchargeStatus: TypeAlias = Literal["none", "suspended", "grace", "applied"]


def surcharge(law: CapitalGainsLaw, home: HomeSale, sale: Sale) -> tuple[SurchargeStatus, Rate]:
    """다주택 중과 (제104조제7항), which spares a house with one-house relief (시행령 제167조의10제1항제15호)."""
    if home.houses_owned == 1 or act.has_one_house_relief(law.one_house, sale):
        return "none", ZERO
    regulated = ask_for(
        "regulated_at_sale",
        home.regulated_at_sale,
        "One of several houses bears a surcharge if it is in a regulated area when sold.",
        "다주택자가 조정대상지역의 주택을 양도하면 중과됩니다.",
    )
    houses = home.houses_for_surcharge or home.houses_owned
    if not step("One of several houses, in a regulated area", "조정대상지역 다주택", regulated and houses > 1):
        return "none", ZERO
    surcharged = sale._replace(multi_house_surcharge="two_houses" if houses == 2 else "three_plus")
    points, years = act.surcharge_points(law.multi_house, surcharged), law.multi_house.eased_from_years_held
    if last_day := law.multi_house.eased_until:
        step(
            f"Surcharge suspended: held {years} years, and sold on {home.sale_date}, by {last_day}",
            f"중과 유예: {years}년 이상 보유, 양도일 {home.sale_date}이 {last_day} 이내",
            not points,
        )
    if not points:
        return "suspended", ZERO
    if (grace := law.multi_house.grace) and home.holding_years >= years:
        if is_within_grace(grace, home):
            return "grace", ZERO
        _assume_agreed_too_late(grace, home)
    assume(
        "houses_for_surcharge",
        "Every house counts for the surcharge, and this one is not spared. A cheap provincial house does not count. "
        "A registered rental is spared, as is a sale contracted before the area was regulated.",
        "모든 주택이 중과 판정에 들어가고 양도 주택은 중과 제외가 아니라고 보았습니다. 지방 저가주택은 세지 않고, "
        "등록 임대주택과 조정대상지역 공고 전에 양도 계약한 주택은 중과하지 않습니다.",
    )
    return "applied", step("Surcharge points", "중과 가산세율", points)


def is_within_grace(law: Grace, home: HomeSale) -> bool:
    """중과 유예 종료의 경과 규정 (시행령 제167조의3, 제167조의10 각 제1항제12호의2 나목, 다목)."""
    if (contracted := home.sale_contract_date) is None:
        return False
    agreed = home.land_permit_applied_date or contracted
    if not step(
        f"Contracted, or the permit sought, on {agreed}, by {law.agreed_by}",
        f"계약일 또는 허가 신청일 {agreed}: {law.agreed_by} 이내",
        agreed <= law.agreed_by,
    ):
        return False

    def last_day(time: TimeToTransfer) -> date:
        return time.last_day if contracted > law.agreed_by else period_end_after(contracted, time.months)

    usual, longer = last_day(law.usual), last_day(law.six_month_area)
    if usual < home.sale_date <= longer:
        ask_for(
            "six_month_area",
            home.six_month_area,
            f"The grace ends on {longer} in most of Seoul and parts of Gyeonggi, and on {usual} elsewhere.",
            f"중과 배제 기한이 서울 대부분과 경기 일부 지역은 {longer}, 그 밖은 {usual}입니다.",
        )
    has_longer = home.six_month_area
    if has_longer is None:  # either day gives the same answer, so show the nearer
        has_longer = home.sale_date > longer
    deadline = longer if has_longer else usual
    return step(
        f"Sold on {home.sale_date}, within the grace that ends by {deadline}",
        f"양도일 {home.sale_date}: 중과 배제 기한 {deadline} 이내",
        home.sale_date <= deadline,
    )


def _assume_agreed_too_late(law: Grace, home: HomeSale) -> None:
    """Name the date that is missing, while an early one could still bring the sale within the grace."""
    if home.sale_date > law.six_month_area.last_day:
        return
    if home.sale_contract_date is None:
        assume(
            "sale_contract_date",
            f"The sale was not contracted, nor its land permit sought, by {law.agreed_by}. That can lift the surcharge.",
            f"중과가 배제될 수 있는 {law.agreed_by}까지의 계약이나 토지거래허가 신청이 없다고 보았습니다.",
        )
    elif home.sale_contract_date > law.agreed_by:
        assume(
            "land_permit_applied_date",
            f"No land permit was sought by {law.agreed_by}. That can lift the surcharge, even under a later contract.",
            f"{law.agreed_by}까지 토지거래허가를 신청하지 않았다고 보았습니다. 신청했다면 그 뒤의 계약도 중과가 배제될 수 있습니다.",
        )
