"""The tests of 소득세법 시행령 that the dates of a home's sale decide."""

from datetime import date
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from sootool.core.trace import assume, step
from sootool.law import Policy
from sootool.numbers import ONE, ZERO
from sootool.schema import NON_NEGATIVE, POSITIVE, Assumes, Count, Doc, Plain, PositiveCount, Proportion, Synonyms, Won
from sootool.tools._law.capital_gains_law import OneHouseRelief
from sootool.tools._law.deciding import IncludeProposed, ask_for
from sootool.tools._law.figures import Figures
from sootool.tools._law.time_limits import period_end_after, whole_years
from sootool.tools._law.wording import with_commas


class ShorterTime(Figures):
    months_to_sell: Count
    bought_from: date
    sold_from: date


class Replacement(Figures):
    months_between_purchases: Count
    months_to_sell: Count
    both_regulated: ShorterTime | None


class MonthsToFile(Figures):
    sale: Count
    gift_with_debt: Count
    more_for_local_tax: Count


class HomeSaleLaw(Figures):
    residence_test_from: date  # of acquisition
    replacement: Replacement
    months_to_file: MonthsToFile


HOME_SALE = Policy("realestate/kr_home_sale", HomeSaleLaw)

AcquisitionDate: TypeAlias = Annotated[
    date, Doc("Day of final payment, or of registration if earlier", "취득일(잔금일과 등기일 중 빠른 날)")
]
AcquisitionPrice: TypeAlias = Annotated[Won, Doc("Price paid for the whole house", "주택 전체의 취득가액")]
Expenses: TypeAlias = Annotated[Won, Doc("The whole house's acquisition tax, works, fees", "주택 전체의 필요경비")]
ResidenceYears: TypeAlias = Annotated[
    Plain | None, NON_NEGATIVE, Doc("Years lived in while owned", "보유 중 거주 연수")
]
RegulatedAtAcquisition: TypeAlias = Annotated[bool | None, Doc("Regulated when bought", "취득 당시 조정대상지역 여부")]
ReplacementDate: TypeAlias = Annotated[date | None, Doc("Day the second house was acquired", "신규 주택 취득일")]
BothRegulatedAtReplacement: TypeAlias = Annotated[
    bool,
    Doc(
        "Both were regulated when the second was contracted, from 2026-08-04",
        "2026-08-04 이후 신규 주택 계약 당시 두 주택 모두 조정대상지역",
    ),
]
ContractedBeforeDesignation: TypeAlias = Annotated[
    bool, Doc("Deposit paid, with no house, before it was regulated", "조정대상지역 공고 전 무주택 세대의 계약금 지급")
]
HousesForSurcharge: TypeAlias = Annotated[
    PositiveCount | None,
    Doc("Houses that count for the surcharge; 1 if this is spared", "중과 판정 주택 수. 양도 주택이 중과 제외이면 1"),
]
BasicDeductionUsed: TypeAlias = Annotated[Won, Doc("Basic deduction used this year", "올해 이미 받은 기본공제")]


class HomeSale(NamedTuple):
    """The facts on which the articles turn."""

    acquisition_date: AcquisitionDate
    sale_date: Annotated[date, Doc("The same day of the sale", "양도일(잔금일과 등기일 중 빠른 날)")]
    acquisition_price: AcquisitionPrice
    sale_price: Annotated[Won, POSITIVE, Doc("Price received for the whole house", "주택 전체의 양도가액")]
    houses_owned: Annotated[PositiveCount, Doc("Household's houses at the sale, with this", "양도 당시 세대 주택 수")]
    expenses: Expenses = ZERO
    share: Annotated[
        Proportion,
        POSITIVE,
        Doc("This owner's share", "양도자의 지분"),
        Assumes(
            "One person owns the whole house. Joint owners are taxed apart, and pay less.",
            "단독 명의라고 보았습니다. 공동명의는 각자 계산하므로 세금이 줄어듭니다.",
            when=lambda call: not call.result["exempt"],
        ),
    ] = ONE
    residence_years: ResidenceYears = None
    regulated_at_acquisition: RegulatedAtAcquisition = None
    regulated_at_sale: Annotated[bool | None, Doc("Regulated when sold", "양도 당시 조정대상지역 여부")] = None
    replacement_date: ReplacementDate = None
    contracted_before_designation: ContractedBeforeDesignation = False
    houses_for_surcharge: HousesForSurcharge = None
    sale_contract_date: Annotated[date | None, Doc("Day of the contract, with deposit", "양도 계약일(계약금 수령)")] = (
        None
    )
    land_permit_applied_date: Annotated[
        date | None, Doc("Day a land permit, since granted, was sought", "토지거래허가 신청일(허가받은 경우)")
    ] = None
    six_month_area: Annotated[
        bool | None,
        Doc(
            "Seoul but 강남·서초·송파·용산; 과천, 성남, 광명, 하남, 의왕, 수원 but 권선, 안양 동안, 용인 수지",
            "서울(강남·서초·송파·용산 제외), 과천, 성남, 광명, 하남, 의왕, 수원(권선 제외), 안양 동안, 용인 수지",
        ),
    ] = None
    basic_deduction_used: BasicDeductionUsed = ZERO
    acquired_by: Annotated[
        Literal["purchase", "gift", "inheritance"],
        Doc("Only a purchase is covered", "취득 원인. 매매만 계산한다"),
        Synonyms({"매매": "purchase", "증여": "gift", "상속": "inheritance"}),
        Assumes("The house was bought, not given or inherited.", "증여나 상속이 아닌 매매로 취득했다고 보았습니다."),
    ] = "purchase"
    presale_rights: Annotated[
        Count,
        Doc("Household's presale and redevelopment rights; only 0", "세대의 분양권·입주권 수. 0만 계산한다"),
        Assumes(
            "The household has no presale or redevelopment right, which would count as a house.",
            "주택 수에 들어가는 분양권·입주권이 세대에 없다고 보았습니다.",
        ),
    ] = 0
    both_regulated_at_replacement: BothRegulatedAtReplacement = False
    include_proposed: IncludeProposed = False

    @property
    def holding_years(self) -> int:
        """보유기간 (법 제95조제4항) runs from the day of acquisition to the day of sale."""
        return whole_years(self.acquisition_date, self.sale_date)


class Tests(TypedDict):
    """Each is None where it was not made."""

    replacement_gap: bool | None
    replacement_deadline: bool | None
    one_house: bool
    holding: bool | None
    residence: bool | None
    price: bool | None


def replacement_deadline(law: Replacement, sale: HomeSale) -> date | None:
    """일시적 2주택의 처분기한 (제155조제1항; 부칙 제36737호 제2조)."""
    if sale.replacement_date is None:
        return None
    shorter = law.both_regulated
    if shorter and sale.replacement_date >= shorter.bought_from and sale.sale_date >= shorter.sold_from:
        sooner = period_end_after(sale.replacement_date, shorter.months_to_sell)
        if sale.both_regulated_at_replacement:
            return sooner
        assume(
            "both_regulated_at_replacement",
            f"The two houses were not both in regulated areas. If they were, the time to sell ends on {sooner}.",
            f"두 주택이 모두 조정대상지역에 있지는 않다고 보았습니다. 모두 그렇다면 처분기한은 {sooner}입니다.",
        )
    return period_end_after(sale.replacement_date, law.months_to_sell)


def make_tests(law: HomeSaleLaw, relief: OneHouseRelief, sale: HomeSale, deadline: date | None) -> Tests:
    """1세대 1주택 비과세 요건 (제154조제1항, 제155조제1항, 제156조)."""
    gap = in_time = None
    if sale.replacement_date and deadline:
        too_soon = period_end_after(sale.acquisition_date, law.replacement.months_between_purchases)
        gap = step(
            f"Second house acquired on {sale.replacement_date}, after {too_soon}",
            f"신규 주택 취득일 {sale.replacement_date}: {too_soon} 경과 후",
            sale.replacement_date > too_soon,
        )
        in_time = step(
            f"Sold on {sale.sale_date}, by {deadline}",
            f"양도일 {sale.sale_date}: 처분기한 {deadline} 이내",
            sale.sale_date <= deadline,
        )
    one_house = step("Counts as the only house", "1세대 1주택 해당", sale.houses_owned == 1 or bool(gap and in_time))
    return Tests(
        replacement_gap=gap,
        replacement_deadline=in_time,
        one_house=one_house,
        holding=_holding_test(relief, sale) if one_house else None,
        price=_price_test(relief, sale) if one_house else None,
        residence=_residence_test(law, relief, sale) if one_house else None,
    )


def _holding_test(relief: OneHouseRelief, sale: HomeSale) -> bool:
    return step(
        f"Held {relief.years_held} years or more, from {sale.acquisition_date} to {sale.sale_date}",
        f"{relief.years_held}년 이상 보유({sale.acquisition_date} ~ {sale.sale_date})",
        sale.holding_years >= relief.years_held,
    )


def _price_test(relief: OneHouseRelief, sale: HomeSale) -> bool:
    """고가주택 (제156조제1항) is judged on the whole house, whatever share is sold."""
    limit, within = with_commas(relief.exempt_price), sale.sale_price <= relief.exempt_price
    if not within:
        ask_for(
            "residence_years",
            sale.residence_years,
            f"Above {limit} an only house is taxed, and its holding deduction turns on the years lived in.",
            f"{limit}원을 넘는 1주택은 과세되며, 장기보유 특별공제율이 거주 기간에 따라 다릅니다.",
        )
    return step(f"The whole house is priced at {limit} or less", f"주택 전체 양도가액 {limit}원 이하", within)


def _residence_test(law: HomeSaleLaw, relief: OneHouseRelief, sale: HomeSale) -> bool | None:
    """거주 요건 (제154조제1항 본문, 제5호)."""
    years = relief.years_lived_in_regulated_area
    en = f"A house acquired in a regulated area from {law.residence_test_from} is exempt only if lived in for {years} years."
    ko = f"{law.residence_test_from} 이후 조정대상지역에서 취득한 주택은 {years}년 이상 거주해야 비과세됩니다."
    required = (
        sale.acquisition_date >= law.residence_test_from
        and ask_for("regulated_at_acquisition", sale.regulated_at_acquisition, en, ko)
        and not sale.contracted_before_designation
    )
    if not step(
        f"Residence is required of this house, acquired on {sale.acquisition_date}",
        f"거주 요건 적용 대상({sale.acquisition_date} 취득)",
        required,
    ):
        return None
    lived_in = ask_for("residence_years", sale.residence_years, en, ko) >= years
    if not lived_in:
        assume(
            "contracted_before_designation",
            "The deposit was not paid, by a household with no house, before the area was regulated. That waives residence.",
            "거주 요건이 면제되는, 조정대상지역 공고 전 무주택 세대의 계약이 아니라고 보았습니다.",
        )
    return step(f"Lived in for {years} years or more", f"{years}년 이상 거주", lived_in)
