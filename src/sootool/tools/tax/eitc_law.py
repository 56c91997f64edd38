"""What the earned income and child credits share: the household's means, its tests and the reductions (조세특례제한법)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict, get_args

from sootool.core.errors import DomainConstraintError, InvalidInputError
from sootool.core.trace import step, warn
from sootool.law import BandTable, Policy
from sootool.numbers import ZERO, show, total
from sootool.schema import Assumes, Doc, Proportion, Rate, Size, Won
from sootool.tools._law.figures import Figures, every
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas

Household: TypeAlias = Literal["single", "one_earner", "dual_earner"]
Earner: TypeAlias = Literal["applicant", "spouse"]
Section: TypeAlias = Literal["phase_in", "plateau", "phase_out"]
Reason: TypeAlias = Literal["total_income_not_below_limit", "property_not_below_limit"]
Industry: TypeAlias = Literal[
    "wholesale", "agriculture_forestry_fishery", "retail", "mining", "auto_parts_sales", "other", "manufacturing",
    "food_service", "real_estate_sales", "utilities", "construction", "bar", "accommodation", "waste_environment",
    "transportation", "publishing_broadcasting", "commodity_brokerage", "computer_information", "insurance_pension",
    "finance_insurance_services", "finance", "arts_sports_leisure", "repair_personal_services", "real_estate_services",
    "professional_scientific", "business_support", "education", "health_social_welfare", "real_estate_rental",
    "rental_other", "personal_services", "household_employment",
]  # fmt: skip


class HouseholdLimits(Figures):
    phase_in_end: Won
    plateau_end: Won
    income_limit: Won

    def section(self, earnings: Won) -> Section:
        """점증, 평탄 or 점감 구간 (제100조의5제1항)."""
        if earnings < self.phase_in_end:
            return "phase_in"
        return "plateau" if earnings < self.plateau_end else "phase_out"


class EitcLaw(Figures):
    table: BandTable
    households: Annotated[Mapping[Household, HouseholdLimits], every(Household)]
    dual_earners_each_earn: Won
    property_limit: Won
    property_reduces_from: Won
    property_reduced_share: Proportion
    late_claim_share: Proportion
    no_award_below: Won
    phase_in_floor: Won
    phase_out_floor: Won
    adjustment_rates: Annotated[Mapping[Industry, Proportion], every(Industry)]

    def __post_init__(self) -> None:
        cells = (cell for band in self.table.bands for cell in band.cells if cell)
        if self.table.columns != get_args(Household) or min(cells, default=0) < 0:
            raise InvalidInputError(
                "After the two bounds it needs the columns single, one_earner and dual_earner, with no negative award.",
                "구간 두 열 다음에 single, one_earner, dual_earner 열이 와야 하고, 음수가 없어야 합니다.",
                field="table",
            )


EITC = Policy("tax/kr_eitc", EitcLaw)

NOT_INCLUDED = (
    Doc(
        "Nationality, dependence on another, and the excluded professions",
        "국적, 다른 사람의 부양자녀, 전문직 등 인적 요건",
    ),
    Doc("Set-off against tax arrears, and half-yearly payments", "체납 국세 충당, 반기 지급과 정산"),
)


@dataclass(frozen=True)
class Business:
    industry: Annotated[Industry, Doc("Industry", "업종")]
    revenue: Annotated[Won, Doc("Gross revenue", "총수입금액")]


Businesses: TypeAlias = Annotated[Sequence[Business], Size(most=10_000)]


class BusinessLine(TypedDict):
    earner: Earner
    industry: Industry
    revenue: Won
    adjustment_rate: Rate
    adjusted_amount: Won
    counted_in_earnings: bool


class Incomes(NamedTuple):
    """The year's income of the applicant and the spouse."""

    earned_income: Annotated[Won, Doc("The applicant's yearly wages", "신청자의 총급여액")] = ZERO
    business_income: Annotated[Businesses | None, Doc("Applicant's businesses", "신청자의 사업 수입")] = None
    religious_income: Annotated[Won, Doc("The applicant's pay as clergy", "신청자의 종교인소득")] = ZERO
    spouse_earned_income: Annotated[
        Won,
        Doc("The spouse's yearly wages", "배우자의 총급여액"),
        Assumes(
            "No spouse has wages.",
            "배우자의 근로소득이 없다고 보았습니다.",
            when=lambda call: call.household_type != "single" and call.result["reduced_amount"],
        ),
    ] = ZERO
    spouse_business_income: Annotated[Businesses | None, Doc("Spouse's businesses", "배우자의 사업")] = None
    spouse_religious_income: Annotated[Won, Doc("The spouse's pay as clergy", "배우자의 종교인소득")] = ZERO
    other_income: Annotated[
        Won,
        Doc("Interest, dividends, pensions and so on", "이자·배당·연금·기타소득"),
        Assumes(
            "There is no interest, dividend, pension or other income.",
            "이자·배당·연금·기타소득이 없다고 보았습니다.",
            when=lambda call: call.result["reduced_amount"],
        ),
    ] = ZERO


HouseholdProperty: TypeAlias = Annotated[
    Won, Doc("The household's property, before debts", "가구원 재산 합계(부채 차감 전)")
]
LateApplication: TypeAlias = Annotated[
    bool,
    Doc("Claimed after the deadline", "기한 후 신청 여부"),
    Assumes(
        "The claim is made in time.",
        "기한 안에 신청한다고 보았습니다.",
        when=lambda call: call.result["reduced_amount"],
    ),
]


class Means(NamedTuple):
    applicant_earnings: Won
    spouse_earnings: Won
    earnings: Won
    income: Won
    business_lines: list[BusinessLine]


def household_means(law: EitcLaw, household: Household, incomes: Incomes) -> Means:
    """총급여액 등, which sets the award, and 총소득, which is tested (제100조의3제1항, 제5항)."""
    own_lines = adjusted_business_income(law, "applicant", incomes.business_income)
    spouse_lines = adjusted_business_income(law, "spouse", incomes.spouse_business_income)
    applicant = incomes.earned_income + incomes.religious_income + _sum_of(own_lines, counted=True)
    spouse = incomes.spouse_earned_income + incomes.spouse_religious_income + _sum_of(spouse_lines, counted=True)
    check_household(law, household, applicant=applicant, spouse=spouse, spouse_reports=bool(spouse or spouse_lines))
    lines = own_lines + spouse_lines
    earnings = step("Earnings", "총급여액 등", applicant + spouse)
    if not earnings:
        warn(
            "Nothing is paid without wages, business income or pay as clergy. Give the year's, if there were any.",
            "근로·사업·종교인소득이 없으면 장려금도 없습니다. 그 해의 소득이 있으면 넣으세요.",
        )
    income = step("Total income", "총소득", earnings + _sum_of(lines, counted=False) + incomes.other_income)
    return Means(
        applicant_earnings=applicant, spouse_earnings=spouse, earnings=earnings, income=income, business_lines=lines
    )


def adjusted_business_income(law: EitcLaw, earner: Earner, businesses: Businesses | None) -> list[BusinessLine]:
    """업종별 조정률 (시행령 제100조의3제1항). Letting property is income, but not earnings (시행령 제100조의6)."""
    return [
        BusinessLine(
            earner=earner,
            industry=business.industry,
            revenue=business.revenue,
            adjustment_rate=law.adjustment_rates[business.industry],
            adjusted_amount=business.revenue * law.adjustment_rates[business.industry],
            counted_in_earnings=business.industry != "real_estate_rental",
        )
        for business in businesses or ()
    ]


def _sum_of(lines: Sequence[BusinessLine], counted: bool) -> Won:
    return total(line["adjusted_amount"] for line in lines if line["counted_in_earnings"] == counted)


def check_household(law: EitcLaw, household: Household, *, applicant: Won, spouse: Won, spouse_reports: bool) -> None:
    """가구 구분 (제100조의3제5항)."""
    if household == "single" and spouse_reports:
        raise DomainConstraintError(
            "A single household has no spouse. Choose another type, or drop the spouse's income.",
            "단독 가구에는 배우자가 없습니다. 가구 유형을 바꾸거나 배우자 소득을 빼세요.",
            field="household_type",
        )
    fitting = "dual_earner" if min(applicant, spouse) >= law.dual_earners_each_earn else "one_earner"
    if household not in ("single", fitting):
        least = show(law.dual_earners_each_earn)
        raise DomainConstraintError(
            f"Dual earners each earn {least} or more, so this household is {fitting}.",
            f"맞벌이 가구는 부부 각각의 총급여액 등이 {least}원 이상인 가구이므로, 이 가구는 {fitting}입니다.",
            field="household_type",
        )


def unmet_conditions(law: EitcLaw, *, income: Won, income_limit: Won, property_total: Won) -> list[Reason]:
    """신청 자격 (제100조의3제1항, 제100조의28제1항)."""
    unmet: list[Reason] = []
    limit = with_commas(income_limit)
    if not step(f"Income is below {limit}", f"총소득 {limit}원 미만", income < income_limit):
        unmet.append("total_income_not_below_limit")
    limit = with_commas(law.property_limit)
    if not step(f"Property is below {limit}", f"재산 {limit}원 미만", property_total < law.property_limit):
        unmet.append("property_not_below_limit")
    return unmet


def reduce_award(law: EitcLaw, award: Won, *, property_total: Won, late: bool) -> Won:
    """감액, for property (제100조의5제4항) and for a late claim (제100조의7제2항)."""
    if award and property_total >= law.property_reduces_from:
        award = step("Reduced for property", "재산에 따른 감액 후", award * law.property_reduced_share)
    if award and late:
        award = step("Reduced for a late claim", "기한 후 신청 감액 후", award * law.late_claim_share)
    return truncate_to_won(award)
