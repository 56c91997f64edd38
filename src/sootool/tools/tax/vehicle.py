"""A year's tax on a passenger car (자동차세)."""

from datetime import date
from typing import Annotated, Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError, InvalidInputError
from sootool.core.trace import assume, step
from sootool.law import Policy
from sootool.numbers import ZERO, total
from sootool.runtime import tool
from sootool.schema import Assumes, Count, Doc, PositiveCount, Proportion, Rate, Unit, Won, Year
from sootool.tools._law.figures import Figures
from sootool.tools._law.tiers import AmountTiers, tier_of
from sootool.tools._law.won import truncate_to_10_won
from sootool.tools._law.wording import with_commas

VehicleType: TypeAlias = Literal["passenger", "other_passenger"]
Prepayment: TypeAlias = Literal["none", "january", "march", "june", "september"]


class VehicleRates(Figures):
    per_cc: AmountTiers
    other_passenger: Won


class AgeReduction(Figures):
    rate: Proportion
    beyond_age: Count
    greatest_age: Count

    def __post_init__(self) -> None:
        if self.at(self.greatest_age) > 1:
            raise InvalidInputError("It would exceed the whole tax.", "경감액이 세액을 넘게 됩니다.", field="rate")

    def at(self, age: int) -> Rate:
        """차령 경감률 (지방세법 제127조제1항제2호)."""
        return self.rate * max(0, min(age, self.greatest_age) - self.beyond_age)


class VehicleLaw(Figures):
    non_business: VehicleRates
    business: VehicleRates
    age_reduction: AgeReduction
    prepayment_rate: Proportion
    second_half_days: PositiveCount
    local_education_rate: Proportion
    billed_whole_up_to: Won


VEHICLE = Policy("tax/kr_vehicle_tax", VehicleLaw)


class Rating(TypedDict):
    displacement_cc: NotRequired[Annotated[int, Unit("cc")]]
    per_cc_rate: NotRequired[Won]
    base_annual_tax: Won


class Ages(TypedDict, total=False):
    vehicle_age_first_half: int
    vehicle_age_second_half: int


class VehicleTax(Rating, Ages):
    vehicle_type: VehicleType
    business_use: bool
    first_half_tax: Won
    second_half_tax: Won
    annual_vehicle_tax: Won
    annual_payment: Prepayment
    annual_payment_deduction: Won
    vehicle_tax_payable: Won
    local_education_tax_applies: bool
    local_education_tax: Won
    total_payable: Won
    remaining_payable: Won


class Halves(NamedTuple):
    """A year's tax, as it is billed in June and December."""

    year: int
    first: Won
    second: Won
    education_rate: Rate

    def payable(self, law: VehicleLaw, month: Prepayment) -> tuple[Won, Won]:
        """The car tax and its education tax (지방세법 제151조제1항제7호). Each bill is cut to 10 won."""
        annual = self.first + self.second
        discount = prepayment_discount(law, month, self.year, annual=annual, second_half=self.second)
        bills = (self.first, self.second) if month == "none" else (truncate_to_10_won(annual - discount),)
        return total(bills), total(truncate_to_10_won(bill * self.education_rate) for bill in bills)


def standard_tax(rates: VehicleRates, vehicle_type: VehicleType, displacement: int | None) -> Rating:
    """표준세율 (지방세법 제127조제1항제1호, 제3호): one rate applies to the whole displacement."""
    if vehicle_type == "other_passenger":
        return Rating(base_annual_tax=rates.other_passenger)
    if not displacement:
        raise DomainConstraintError(
            "Give a displacement above 0, or vehicle_type other_passenger for an electric car.",
            "0보다 큰 배기량을 넣으세요. 전기차는 vehicle_type을 other_passenger로 하세요.",
            field="displacement_cc",
        )
    per_cc = tier_of(rates.per_cc, fmpq(displacement)).amount
    return Rating(displacement_cc=displacement, per_cc_rate=per_cc, base_annual_tax=per_cc * displacement)


def vehicle_ages(start: date | None, year: int) -> Ages:
    """차령 (지방세법 시행령 제122조제2항)."""
    if start is None:
        raise DomainConstraintError(
            "A private car's tax falls with age. Give the date of first registration.",
            "비영업용 승용차는 차령에 따라 세액이 줄어듭니다. 최초 등록일을 넣으세요.",
            field="age_start_date",
        )
    age = year - start.year + 1
    return Ages(vehicle_age_first_half=age if start.month <= 6 else age - 1, vehicle_age_second_half=age)


def prepayment_discount(law: VehicleLaw, month: Prepayment, year: int, *, annual: Won, second_half: Won) -> Won:
    """연납 공제 (지방세법 제128조제3항): a share of the tax on the days after the month of payment."""

    def days_from(first_month: int) -> int:
        return (date(year, 12, 31) - date(year, first_month, 1)).days + 1

    prepaid = {
        "none": ZERO,
        "january": annual * days_from(2) / days_from(1),
        "march": annual * days_from(4) / days_from(1),
        "june": second_half,
        "september": second_half * days_from(10) / law.second_half_days,
    }
    return prepaid[month] * law.prepayment_rate


def _name_other_ways_to_pay(law: VehicleLaw, halves: Halves) -> None:
    """A small tax may be billed whole in June, with that month's discount (지방세법 제128조제4항)."""
    in_january = with_commas(total(halves.payable(law, "january")))
    assume(
        "annual_payment",
        f"The year is not prepaid. Prepaid in January, the total is {in_january}.",
        f"연납하지 않는다고 보았습니다. 1월에 연납하면 합계는 {in_january}원입니다.",
    )
    if halves.first + halves.second <= law.billed_whole_up_to:
        in_june = with_commas(total(halves.payable(law, "june")))
        assume(
            "billed_in_halves",
            f"It is billed in two halves. So small a tax may be billed whole in June, for a total of {in_june}.",
            f"두 번에 나누어 고지된다고 보았습니다. 소액이라 6월에 한꺼번에 고지되면 합계는 {in_june}원입니다.",
        )


@tool(
    en="A whole year's Korean car tax and education tax, with the reduction for age and the discount for prepaying. "
    "Passenger cars only; a part year is not prorated.",
    ko="승용차의 1년치 자동차세와 지방교육세를 차령 경감과 연납 공제까지 계산한다. 일할 계산과 승합·화물차는 빠져 있다.",
    formula=Doc(
        "each half = cc × rate / 2 × (1 − age reduction); total = both − prepayment discount + education tax",
        "기분 세액 = 배기량 × cc당 세액 / 2 × (1 − 차령 경감률); 합계 = 연세액 − 연납 공제 + 지방교육세",
    ),
    example={"year": 2026, "displacement_cc": 1998, "age_start_date": "2021-03-15"},
    answer="total_payable",
    policies=[VEHICLE],
    not_included=[
        Doc("A part year, and vans, trucks and motorcycles", "일할 계산, 승합·화물·이륜차"),
        Doc(
            "Reliefs for the disabled and veterans, and rates raised by ordinance",
            "장애인·국가유공자 감면, 조례에 따른 세율 인상",
        ),
    ],
    see_also=["tax.kr_vehicle_acquisition"],
)
def kr_vehicle_tax(
    year: Year,
    vehicle_type: Annotated[VehicleType, Doc("other_passenger: electric", "other_passenger: 전기차")] = "passenger",
    displacement_cc: Annotated[Count | None, Unit("cc"), Doc("Engine displacement", "배기량")] = None,
    business_use: Annotated[
        bool,
        Doc("Licensed for hire, as a taxi is", "영업용 여부"),
        Assumes("The car is not licensed for hire.", "비영업용으로 보았습니다."),
    ] = False,
    age_start_date: Annotated[date | None, Doc("Usually first registration", "차령 기산일(보통 최초 등록일)")] = None,
    annual_payment: Annotated[Prepayment, Doc("Month in which the year is prepaid", "연납하는 달")] = "none",
) -> VehicleTax:
    law = VEHICLE.of(year)
    if age_start_date and age_start_date.year > year:
        raise DomainConstraintError(
            f"It is after {year}. Check it and the year.",
            f"{year}년보다 늦습니다. 연도와 함께 확인하세요.",
            field="age_start_date",
        )
    rating = standard_tax(law.business if business_use else law.non_business, vehicle_type, displacement_cc)
    half = step("Yearly tax at the standard rate", "표준세율 연세액", rating["base_annual_tax"]) / 2
    ages = vehicle_ages(age_start_date, year) if vehicle_type == "passenger" and not business_use else Ages()
    first = truncate_to_10_won(half * (1 - law.age_reduction.at(ages.get("vehicle_age_first_half", 0))))
    second = truncate_to_10_won(half * (1 - law.age_reduction.at(ages.get("vehicle_age_second_half", 0))))
    annual = step("First half", "제1기분 세액", first) + step("Second half", "제2기분 세액", second)
    education_rate = ZERO if business_use else law.local_education_rate
    halves = Halves(year=year, first=first, second=second, education_rate=education_rate)
    payable, education = halves.payable(law, annual_payment)
    step("Discount for prepaying", "연납 공제액", annual - payable)
    step("Local education tax", "지방교육세", education)
    if annual_payment == "none":
        _name_other_ways_to_pay(law, halves)
    paid_in_june = first + truncate_to_10_won(first * education_rate) if annual_payment == "september" else ZERO
    return {
        "vehicle_type": vehicle_type,
        "business_use": business_use,
        **rating,
        **ages,
        "first_half_tax": first,
        "second_half_tax": second,
        "annual_vehicle_tax": annual,
        "annual_payment": annual_payment,
        "annual_payment_deduction": annual - payable,
        "vehicle_tax_payable": payable,
        "local_education_tax_applies": not business_use,
        "local_education_tax": education,
        "total_payable": payable + education,
        "remaining_payable": payable + education - paid_in_june,
    }
