"""The articles of 지방세법 on a house that is given or inherited, and the relief for a first home."""

from datetime import date, timedelta
from typing import Annotated, Literal, NamedTuple, TypeAlias

from sootool.core.trace import step
from sootool.law import Policy
from sootool.numbers import ONE
from sootool.schema import POSITIVE, Assumes, Count, Doc, PositiveCount, Proportion, Synonyms, Won
from sootool.tools._law.deciding import IncludeProposed, ask_for
from sootool.tools._law.figures import Figures
from sootool.tools._law.time_limits import due_date, month_end_after
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate.acquisition_law import (
    FloorArea,
    House,
    InCapitalArea,
    InRedevelopmentZone,
    InRuralTown,
    IsHeavyExcluded,
    IsLuxury,
    PublishedPrice,
    Rates,
)

Cause: TypeAlias = Literal["purchase", "gift", "inheritance"]


class FamilyBargain(Figures):
    """How far below the value a family member may pay before the purchase counts as a gift."""

    amount: Won
    share: Proportion


class GiftedHouse(Figures):
    rates: Rates
    heavy_rates: Rates
    heavy_from_published_price: Won
    published_price_allowed_up_to: Won
    family_bargain: FamilyBargain | None


class InheritedHouse(Figures):
    rates: Rates
    only_house_rates: Rates


class SmallHome(Figures):
    up_to_m2: FloorArea
    price_limit: Won
    capital_price_limit: Won


class FirstHome(Figures):
    price_limit: Won
    cap: Won
    higher_cap: Won
    small_home: SmallHome
    higher_cap_in_depopulation_area: bool
    rural_special_rate: Proportion  # on the amount relieved
    years_kept: Count


class TimeToFile(Figures):
    purchase_days: Count
    gift_months: Count
    inheritance_months: Count


class HomeAcquisitionLaw(Figures):
    gift: GiftedHouse
    inheritance: InheritedHouse
    first_home: FirstHome
    time_to_file: TimeToFile


HOME_ACQUISITION = Policy("realestate/kr_home_acquisition", HomeAcquisitionLaw)


class Acquisition(NamedTuple):
    """The facts on which the articles turn."""

    cause: Annotated[
        Cause,
        Doc("How it was acquired", "취득 원인"),
        Synonyms({"매매": "purchase", "증여": "gift", "상속": "inheritance"}),
    ]
    acquisition_date: Annotated[date, Doc("Day of final payment, gift or death", "취득일(잔금일, 증여일, 상속개시일)")]
    area_m2: FloorArea
    price: Annotated[
        Won | None,
        POSITIVE,
        Doc("Price of the whole house; of a gift, its market value", "주택 전체의 취득가액. 증여는 시가인정액"),
        Assumes(
            "No like house was sold and none appraised, so the published price is taxed. A market value would be.",
            "매매사례가액 등 시가인정액이 없어 시가표준액으로 과세한다고 보았습니다.",
            when=lambda call: call.cause == "gift",
        ),
    ] = None
    published_price: PublishedPrice = None
    share: Annotated[
        Proportion,
        POSITIVE,
        Doc("The share acquired", "취득 지분"),
        Assumes("One person acquires the whole house.", "한 사람이 주택 전체를 취득한다고 보았습니다."),
    ] = ONE
    house_count: Annotated[
        PositiveCount | None,
        Doc(
            "Household's houses, with this; in a purchase, presale rights and lived-in officetels count",
            "취득 후 세대 주택 수. 매매는 분양권·입주권·주거용 오피스텔 포함",
        ),
    ] = None
    is_regulated: Annotated[bool | None, Doc("In a regulated area", "조정대상지역 여부")] = None
    is_heavy_excluded: IsHeavyExcluded = False
    first_home: Annotated[
        bool,
        Doc(
            "An adult national buys to live there, and neither spouse ever owned a house",
            "생애최초: 본인과 배우자가 주택을 가진 적 없는 성년 국민의 거주 목적 매수",
        ),
        Assumes(
            "It is not the buyer's first home, which has a relief.",
            "감면 대상인 생애최초 구입이 아니라고 보았습니다.",
            when=lambda call: call.cause == "purchase" and call.house_count in (None, 1),
        ),
    ] = False
    is_multi_unit: Annotated[
        bool,
        Doc("A unit in a low-rise, studio or multi-family building", "연립·다세대, 도시형 생활주택, 다가구 여부"),
        Assumes(
            "It is no small low-rise or multi-family unit, whose relief is higher.",
            "감면 한도가 더 높은 소형 연립·다세대 등이 아니라고 보았습니다.",
            when=lambda call: call.result["first_home_eligible"],
        ),
    ] = False
    is_capital_area: InCapitalArea = None
    is_depopulation_area: Annotated[
        bool,
        Doc("In a designated depopulation area", "인구감소지역 여부"),
        Assumes(
            "It is not in a depopulation area, where the relief is higher from 2026.",
            "2026년부터 감면 한도가 더 높은 인구감소지역이 아니라고 보았습니다.",
            when=lambda call: call.result["first_home_eligible"],
        ),
    ] = False
    is_rural_town: InRuralTown = False
    from_spouse_or_lineal: Annotated[
        bool | None, Doc("The giver is a spouse or lineal relative", "증여자가 배우자나 직계존비속인지")
    ] = None
    giver_house_count: Annotated[
        PositiveCount | None, Doc("The giver's household's houses, before", "증여 전 증여자 세대의 주택 수")
    ] = None
    is_redevelopment_zone: InRedevelopmentZone = False
    is_luxury: IsLuxury = False
    include_proposed: IncludeProposed = False

    @property
    def house(self) -> House:
        return House(*(getattr(self, fact) for fact in House._fields))


def gift_value(law: GiftedHouse, *, market_value: Won | None, published_price: Won) -> Won:
    """무상취득 과세표준 (제10조의2제2항, 시행령 제14조의2): of a cheap house, the taxpayer chooses the lower value."""
    if market_value is None:
        return published_price
    if published_price <= law.published_price_allowed_up_to:
        return min(market_value, published_price)
    return market_value


def is_heavy_gift(
    law: GiftedHouse, published_price: Won, *, regulated: bool | None, family: bool | None, giver_houses: int | None
) -> bool:
    """무상취득 중과 (제13조의2제2항, 시행령 제28조의6)."""
    least = with_commas(law.heavy_from_published_price)
    costly = published_price >= law.heavy_from_published_price
    if not step(f"Published at {least} or more", f"시가표준액 {least}원 이상", costly):
        return False
    en = f"A gift of a house published at {least} or more pays the heavy rate in a regulated area."
    ko = f"조정대상지역에서 시가표준액 {least}원 이상인 주택을 증여받으면 중과합니다."
    if not step("In a regulated area", "조정대상지역 소재", ask_for("is_regulated", regulated, en, ko)):
        return False
    en = "A household's only house is spared the heavy rate if it is given to a spouse or a lineal relative."
    ko = "1세대 1주택자가 배우자나 직계존비속에게 증여하면 중과하지 않습니다."
    spared = (
        ask_for("from_spouse_or_lineal", family, en, ko) and ask_for("giver_house_count", giver_houses, en, ko) == 1
    )
    return not step("The giver's only house, given to family", "1세대 1주택자의 배우자·직계존비속 증여", spared)


def inheritance_rates(law: InheritedHouse, house: House, house_count: int | None) -> Rates:
    """상속 (제11조제1항제1호), lower for what becomes the household's only house (제15조제1항제2호, 시행령 제29조)."""
    if house.is_luxury:
        return law.rates
    houses = ask_for(
        "house_count",
        house_count,
        "An inherited house pays a lower rate if it is the only one of the heir's household.",
        "상속으로 1가구 1주택이 되면 낮은 세율을 적용합니다.",
    )
    only_house = step("The heir's household has no other house", "상속인 1가구 1주택", houses == 1)
    return law.only_house_rates if only_house else law.rates


def is_small_home(law: SmallHome, house: House, price: Won) -> bool:
    """소형주택 (지방세특례제한법 제36조의3제1항제1호), of a unit that is no 아파트."""
    if house.area_m2 > law.up_to_m2 or price > law.capital_price_limit:
        return False
    return price <= law.price_limit or ask_for(
        "is_capital_area",
        house.is_capital_area,
        "At this price a small first home has the higher relief only in the capital area.",
        "이 가격의 소형주택은 수도권일 때만 생애최초 감면 한도가 높습니다.",
    )


def filing_due(law: TimeToFile, cause: Cause, acquired: date) -> date:
    """신고기한 (제20조제1항). Registering the house earlier brings it forward (제4항)."""
    if cause == "purchase":
        deadline = acquired + timedelta(days=law.purchase_days)
    else:
        deadline = month_end_after(acquired, law.gift_months if cause == "gift" else law.inheritance_months)
    return step("Due by, or on registration if sooner", "신고·납부 기한(먼저 등기하면 그날)", due_date(deadline))
