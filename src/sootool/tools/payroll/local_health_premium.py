"""The monthly health premium of a household with no employer's cover (지역가입자). Articles are of 국민건강보험법."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, NamedTuple, TypedDict

from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import Assumes, Count, Doc, Proportion, Won, Year
from sootool.tools._law.figures import Figures
from sootool.tools._law.tiers import RISING, Tier, tier_of
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.health_premium import INCOME_PREMIUM, IncomePremiumLaw
from sootool.tools.payroll.insurance import INSURANCE, Health


class Grade(Tier):
    points: Count


class LocalHealthLaw(Figures):
    floor_up_to_monthly_income: Won
    won_a_point: Won
    property_deduction: Won
    rent_months: Count
    rent_share: Proportion
    dependant_income_limit: Won
    dependant_property_limit: Won
    property_grades: Annotated[Sequence[Grade], RISING]
    cap_as_on: date | None = None  # until the year's cap is set, the day whose cap and weights stand in


LOCAL_HEALTH = Policy("payroll/kr_local_health_premium", LocalHealthLaw)


class Means(NamedTuple):
    """A household's income for a year, and its property."""

    interest_income: Annotated[Won, Doc("Interest", "연간 이자소득")] = ZERO
    dividend_income: Annotated[Won, Doc("Dividends", "연간 배당소득")] = ZERO
    business_income: Annotated[Won, Doc("Business income, after expenses", "연간 사업소득금액(필요경비 차감 후)")] = (
        ZERO
    )
    wage_income: Annotated[Won, Doc("Gross wages", "연간 근로소득(총급여)")] = ZERO
    pension_income: Annotated[Won, Doc("Gross public pensions", "연간 공적연금 수령액")] = ZERO
    other_income: Annotated[Won, Doc("Other income, after expenses", "연간 기타소득금액")] = ZERO
    property_tax_base: Annotated[
        Won,
        Doc("Sum of property tax bases, not prices", "재산세 과세표준 합계(시세나 공시가격이 아님)"),
        Assumes("The household owns no house or land.", "주택·토지 등 재산이 없다고 보았습니다."),
    ] = ZERO
    rent_deposit: Annotated[
        Won,
        Doc("Deposit on the home of a household that owns none", "무주택 세대의 전월세 보증금"),
        Assumes(
            "There is no deposit on a rented home.",
            "전월세 보증금이 없다고 보았습니다.",
            when=lambda call: not call.property_tax_base,
        ),
    ] = ZERO
    monthly_rent: Annotated[Won, Doc("Its monthly rent", "그 월세")] = ZERO
    housing_loan_deduction: Annotated[
        Won,
        Doc("Home loan, as the insurer assessed it", "공단이 평가한 주택금융부채 공제액"),
        Assumes(
            "No home loan is deducted.",
            "주택금융부채 공제가 없다고 보았습니다.",
            when=lambda call: call.result["property_premium"],
        ),
    ] = ZERO


class PropertyPremium(TypedDict):
    assessed_property: Won
    property_grade: int
    property_points: int
    property_premium: Won


class LocalHealthPremium(PropertyPremium):
    assessed_income: Won
    income_premium: Won
    health_premium: Won
    long_term_care_premium: Won
    total: Won


@tool(
    en="A month's Korean health and care premiums of a self-employed or retired household, from income and property. "
    "Give the income of two years before; from November, and for pensions, last year's. "
    "Reductions and the test for a relative's dependant are left out.",
    ko="지역가입자 세대의 월 건강보험료와 장기요양보험료를 소득과 재산으로 계산한다. "
    "소득은 전전년도분(11월부터와 연금은 전년도분)을 넣는다. 경감, 임의계속가입, 피부양자 판정은 빠져 있다.",
    formula=Doc(
        "health_premium = assessed income / 12 × rate + property points × a point's value",
        "건강보험료 = 평가 소득 ÷ 12 × 보험료율 + 재산 점수 × 점수당 금액",
    ),
    example={"year": 2026, "pension_income": "24000000", "property_tax_base": "250000000"},
    answer="total",
    policies=[LOCAL_HEALTH, INSURANCE, INCOME_PREMIUM],
    not_included=[
        Doc("Reductions, and staying on a former employer's premium", "보험료 경감, 임의계속가입"),
        Doc("Foreigners, and the test for a relative's dependant", "외국인, 피부양자 자격 판정"),
    ],
    see_also=["payroll.kr_health_income_premium", "realestate.kr_property_tax"],
    since="0.4.0",
)
@spread("means")
def kr_local_health_premium(year: Year, means: Means) -> LocalHealthPremium:
    law, health = LOCAL_HEALTH.of(year), INSURANCE.of(year).health
    incomes = INCOME_PREMIUM.on(law.cap_as_on) if law.cap_as_on else INCOME_PREMIUM.of(year)
    general = counted_financial_income(incomes, means) + means.business_income + means.other_income
    wage_and_pension = means.wage_income + means.pension_income
    assessed = general * incomes.general_weight + wage_and_pension * incomes.wage_and_pension_weight
    step("Income assessed for the year", "연간 평가 소득", assessed)
    if not assessed:
        assume(
            "income",
            "The household has no pension, wages or business income, in the earlier year that counts.",
            "부과 기준 연도에 세대의 연금·근로·사업소득이 없다고 보았습니다.",
        )
    on_income = step("Premium on income", "소득 보험료", income_premium(law, health, assessed))
    on_property = property_premium(law, means)
    both = max(health.premium_limits.floor, on_income + on_property["property_premium"])  # 제69조제5항, 제6항
    premium = step("Health premium", "건강보험료", truncate_to_10_won(min(both, incomes.premium_cap)))
    care = step("Long-term care premium", "장기요양보험료", health.care_premium(premium))
    if (
        general + wage_and_pension <= law.dependant_income_limit
        and means.property_tax_base <= law.dependant_property_limit
    ):
        warn(
            "With this income and property, the dependant of an employed relative may owe nothing. Ask the insurer.",
            "이 소득과 재산이면 직장가입자인 가족의 피부양자가 되어 보험료가 없을 수 있습니다. 공단에 확인하세요.",
        )
    return {
        "assessed_income": assessed,
        "income_premium": on_income,
        **on_property,
        "health_premium": premium,
        "long_term_care_premium": care,
        "total": premium + care,
    }


def counted_financial_income(law: IncomePremiumLaw, means: Means) -> Won:
    """Interest and dividends count whole, or not at all (시행규칙 제44조제1항)."""
    received, limit = means.interest_income + means.dividend_income, with_commas(law.ignored_financial_income)
    if not step(
        f"Interest and dividends exceed {limit}",
        f"이자·배당소득 {limit}원 초과",
        received > law.ignored_financial_income,
    ):
        return ZERO
    assume(
        "financial_income",
        f"The interest and dividends are those of members who each have over {limit}.",
        f"이자·배당소득은 각자 {limit}원을 넘는 세대원의 것이라고 보았습니다.",
    )
    return received


def income_premium(law: LocalHealthLaw, health: Health, assessed: Won) -> Won:
    """소득 보험료 (제69조제5항제1호). A small income pays the floor (시행규칙 제44조제3항)."""
    monthly, limit = assessed / 12, with_commas(law.floor_up_to_monthly_income)
    if step(
        f"A month's income is at most {limit}", f"소득월액 {limit}원 이하", monthly <= law.floor_up_to_monthly_income
    ):
        warn_unconfirmed("the least premium, which a yearly notice sets", "해마다 고시하는 보험료 하한액")
        return health.premium_limits.floor
    return truncate_to_won(monthly * health.rate)


def property_premium(law: LocalHealthLaw, means: Means) -> PropertyPremium:
    """재산 보험료 (제72조, 시행령 제42조, 별표 4). Cars do not count."""
    rent = (means.rent_deposit + means.monthly_rent * law.rent_months) * law.rent_share
    if rent and means.property_tax_base:
        warn(
            "Rent counts only if the household owns no house. If it owns one, drop rent_deposit and monthly_rent.",
            "전월세는 무주택 세대만 반영합니다. 주택이 있으면 rent_deposit과 monthly_rent를 빼세요.",
        )
    if rent or means.property_tax_base:
        warn_unconfirmed("the deduction and grades of property (별표 4)", "재산 공제액과 등급표(별표 4)")
    assessed = max(ZERO, means.property_tax_base + rent - means.housing_loan_deduction - law.property_deduction)
    if not step("Property after deductions", "공제 후 재산금액", assessed):
        return PropertyPremium(assessed_property=ZERO, property_grade=0, property_points=0, property_premium=ZERO)
    grade = tier_of(law.property_grades, assessed)
    return PropertyPremium(
        assessed_property=assessed,
        property_grade=step("Grade", "재산 등급", law.property_grades.index(grade) + 1),
        property_points=step("Points", "재산 점수", grade.points),
        property_premium=step("Premium on property", "재산 보험료", truncate_to_won(law.won_a_point * grade.points)),
    )
