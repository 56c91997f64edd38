"""The articles of 지방세법 that every acquisition of a house shares (취득세)."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.trace import assume, quietly, step
from sootool.law import Policy
from sootool.numbers import ONE, ZERO, rounded, show
from sootool.schema import (
    NON_NEGATIVE,
    POSITIVE,
    Decimals,
    Doc,
    Plain,
    PositiveCount,
    Proportion,
    Rate,
    Size,
    Unit,
    Won,
)
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.figures import Figures
from sootool.tools._law.won import truncate_to_10_won
from sootool.tools._law.wording import with_commas

FloorArea: TypeAlias = Annotated[Plain, Unit("m²"), NON_NEGATIVE, Doc("Exclusive floor area", "전용면적")]
HousesAfterPurchase: TypeAlias = Annotated[PositiveCount, Doc("Household's houses, with this", "취득 후 세대 주택 수")]
PublishedPrice: TypeAlias = Annotated[Won | None, POSITIVE, Doc("Published price", "시가표준액(공시가격)")]
InCapitalArea: TypeAlias = Annotated[bool | None, Doc("In Seoul, Gyeonggi or Incheon", "수도권 여부")]
InRedevelopmentZone: TypeAlias = Annotated[bool, Doc("In a redevelopment zone", "정비구역 소재 여부")]
InRuralTown: TypeAlias = Annotated[
    bool, Doc("In a non-urban 읍 or 면 outside the capital area", "수도권 밖 도시지역이 아닌 읍·면 여부")
]
IsLuxury: TypeAlias = Annotated[bool, Doc("A luxury house in law", "고급주택 여부")]
IsHeavyExcluded: TypeAlias = Annotated[
    bool, Doc("Spared the heavy rates, as a temporary second house is", "일시적 2주택 등 중과 제외")
]


class StandardRate(Figures):
    low_price: Won
    low_rate: Proportion
    high_price: Won
    high_rate: Proportion
    places: Decimals

    def at(self, price: Won) -> Rate:
        """표준세율 (제11조제1항제8호), on the whole price. Between the two prices it rises in a straight line."""
        if price <= self.low_price:
            return self.low_rate
        if price > self.high_price:
            return self.high_rate
        way = (price - self.low_price) / (self.high_price - self.low_price)
        return rounded(self.low_rate + way * (self.high_rate - self.low_rate), self.places, "HALF_UP")


class Rates(Figures):
    """The tax and its two surtaxes, as shares of the price."""

    rate: Proportion
    rural_special_rate: Proportion
    local_education_rate: Proportion


class HouseCounts(Figures):
    regulated: PositiveCount
    elsewhere: PositiveCount


class HeavyRates(Rates):
    from_houses: HouseCounts


class LowPriced(Figures):
    capital: Won
    elsewhere: Won


class Luxury(Figures):
    flat_above_m2: FloorArea
    above_published_price: Won
    added_rate: Proportion
    added_rural_special_rate: Proportion


class AcquisitionLaw(Figures):
    standard_rate: StandardRate
    rural_special_rate: Proportion
    local_education_share: Proportion
    heavy_rates: Annotated[Sequence[HeavyRates], Size(1)]
    rural_special_above_m2: FloorArea
    tax_free_price: Won
    low_priced: LowPriced
    rural_town_special_above_m2: FloorArea
    luxury: Luxury


ACQUISITION = Policy("realestate/kr_acquisition", AcquisitionLaw)


class House(NamedTuple):
    """The facts of the house itself, whoever acquires it and how."""

    area_m2: fmpq
    published_price: Won | None
    is_capital_area: bool | None
    is_redevelopment_zone: bool
    is_rural_town: bool
    is_luxury: bool


class Relief(NamedTuple):
    amount: Won = ZERO
    rural_special_rate: Rate = ZERO  # on the amount relieved


NO_RELIEF = Relief()


class AcquisitionBill(TypedDict):
    applied_rate: fmpq
    acquisition_tax: Won
    local_edu: Won
    rural_special: Won
    total_tax: Won


def standard_rates(law: AcquisitionLaw, rate: Rate) -> Rates:
    """The surtaxes that go with a standard rate (제151조제1항제1호; 농어촌특별세법 제5조제1항제6호)."""
    return Rates(
        rate=rate, rural_special_rate=law.rural_special_rate, local_education_rate=rate * law.local_education_share
    )


def heavy_rates(law: AcquisitionLaw, *, houses: int, regulated: bool, company: bool = False) -> Rates | None:
    """중과세율 (제13조의2제1항): the highest that the buyer's houses reach; for a company the highest of all."""
    reached = [
        heavy
        for heavy in law.heavy_rates
        if company or houses >= (heavy.from_houses.regulated if regulated else heavy.from_houses.elsewhere)
    ]
    return max(reached, key=lambda heavy: heavy.rate, default=None)


def is_low_priced(limits: LowPriced, house: House) -> bool:
    """저가주택 (시행령 제28조의2제1호): it is spared the heavy rates, unless it is in a redevelopment zone."""
    if house.is_redevelopment_zone:
        return False
    in_capital, elsewhere = with_commas(limits.capital), with_commas(limits.elsewhere)
    en = f"A published price up to {in_capital} in the capital area, or {elsewhere} elsewhere, bears no heavy rate."
    ko = f"시가표준액이 수도권 {in_capital}원, 그 밖 {elsewhere}원 이하이면 중과하지 않습니다."
    if house.published_price is None:
        assume("published_price", f"The house is not low-priced. {en}", f"저가주택이 아니라고 보았습니다. {ko}")
        return False
    low = house.published_price <= limits.capital
    if not low and house.published_price <= limits.elsewhere:
        low = not ask_for("is_capital_area", house.is_capital_area, en, ko)
    if low:
        assume(
            "is_redevelopment_zone",
            "The house is in no redevelopment zone, where a low price does not spare it the heavy rates.",
            "저가주택도 중과하는 정비구역에 있지 않다고 보았습니다.",
        )
    return step("Low-priced, so spared the heavy rates", "저가주택 중과 제외", low)


def assume_not_spared(law: AcquisitionLaw, standard: Rates, value: Won, *, with_rural_tax: bool) -> None:
    """Of a purchase at a heavy rate: say what it would bear without."""
    with quietly():
        total = with_commas(acquisition_bill(law, standard, value, with_rural_tax=with_rural_tax)["total_tax"])
    assume(
        "is_heavy_excluded",
        f"The house is not spared the heavy rates, as a temporary second house is. At the standard rate it bears {total}. "
        "One contracted before its area was regulated counts as outside it.",
        f"일시적 2주택 등 중과 제외 주택이 아니라고 보았습니다. 표준세율로는 {total}원입니다. "
        "조정대상지역 지정 전에 계약한 주택은 비조정대상지역으로 봅니다.",
    )


def rates_with_luxury(luxury: Luxury, house: House, rates: Rates, value: Won) -> Rates:
    """고급주택 (제13조제5항, 제13조의2제3항; 시행령 제28조제4항): points on top of any other rate."""
    if house.is_luxury:
        return Rates(
            rate=rates.rate + step("Added for a luxury house", "고급주택 가산세율", luxury.added_rate),
            rural_special_rate=rates.rural_special_rate + luxury.added_rural_special_rate,
            local_education_rate=rates.local_education_rate,
        )
    if house.area_m2 > luxury.flat_above_m2 and (house.published_price or value) > luxury.above_published_price:
        area, price = show(luxury.flat_above_m2), with_commas(luxury.above_published_price)
        points = show(100 * luxury.added_rate)
        assume(
            "is_luxury",
            f"It is no luxury house. A one-storey flat over {area} m², published above {price}, pays {points} points more.",
            f"고급주택이 아니라고 보았습니다. {area}㎡와 시가표준액 {price}원을 넘는 단층 공동주택은 {points}%p를 더 냅니다.",
        )
    return rates


def bears_rural_tax(law: AcquisitionLaw, house: House) -> bool:
    """서민주택 (농어촌특별세법 제4조제9호, 제11호; 주택법 제2조제6호): a small house bears no rural special tax."""
    if not law.rural_special_above_m2 < house.area_m2 <= law.rural_town_special_above_m2:
        return house.area_m2 > law.rural_special_above_m2
    assume(
        "is_rural_town",
        "The house is not in a rural 읍 or 면, where one of this size bears no rural special tax.",
        "이 면적까지 농어촌특별세를 면하는 비도시 읍·면의 주택이 아니라고 보았습니다.",
    )
    return not house.is_rural_town


def taxed_value(law: AcquisitionLaw, value: Won) -> Won:
    """면세점 (제17조제1항)."""
    return ZERO if value <= law.tax_free_price else value


def acquisition_bill(
    law: AcquisitionLaw, rates: Rates, value: Won, *, with_rural_tax: bool, relief: Relief = NO_RELIEF
) -> AcquisitionBill:
    """The tax and its surtaxes. A relief lowers each in proportion, and is itself taxed (제151조; 농어촌특별세법 제5조)."""
    base = step("Tax base", "과세표준", taxed_value(law, value))
    computed = base * step("Rate", "세율", rates.rate)
    unrelieved = 1 - step("Relief", "감면세액", relief.amount) / computed if relief.amount else ONE
    tax = step("Acquisition tax", "취득세", truncate_to_10_won(computed - relief.amount))
    rural = ZERO
    if with_rural_tax:
        on_relief = relief.amount * relief.rural_special_rate
        rural = truncate_to_10_won(base * rates.rural_special_rate * unrelieved + on_relief)
    education = truncate_to_10_won(base * rates.local_education_rate * unrelieved)
    return AcquisitionBill(
        applied_rate=rates.rate,
        acquisition_tax=tax,
        rural_special=step("Rural special tax", "농어촌특별세", rural),
        local_edu=step("Local education tax", "지방교육세", education),
        total_tax=tax + rural + education,
    )
