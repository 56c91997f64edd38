"""Pay during maternity leave, from the insurer and the employer (출산전후휴가 급여)."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO, exact, total
from sootool.numbers.dates import plus_days
from sootool.runtime import tool
from sootool.schema import POSITIVE, Assumes, Count, Doc, Plain, PositiveCount, Range, Size, Synonyms, Won
from sootool.tools._law.deciding import IncludeProposed
from sootool.tools._law.figures import Figures, every, reached
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.minimum_wage import MINIMUM_WAGE

Birth: TypeAlias = Literal["single", "premature", "multiple"]


class LeaveDays(Figures):
    leave: PositiveCount
    employer_pays: Count  # the first of them


class MaternityLaw(Figures):
    days: Annotated[Mapping[Birth, LeaveDays], every(Birth)]
    premature_from: date
    monthly_cap_of_year: Annotated[Mapping[Count, Won], Size(1)]
    days_a_month: PositiveCount
    least_paid_days: Count


MATERNITY = Policy("payroll/kr_maternity_benefit", MaternityLaw)


class MaternityBenefit(TypedDict):
    leave_days: int
    end_date: date
    insurer_days: int
    floor_applied: bool
    insurer_total: Won
    employer_total: Won
    total: Won


@tool(
    en="Korean maternity leave pay: the days, the insurer's tax-free benefit and the employer's taxable part. "
    "Not for the spouse's, miscarriage or fertility leave, or the uninsured.",
    ko="출산전후휴가의 일수와 고용보험 급여(비과세), 사업주 부담분(과세)을 계산한다. "
    "배우자 출산휴가, 유산·사산 휴가, 난임치료휴가, 고용보험 미적용자는 대상이 아니다.",
    formula=Doc(
        "insurer = min(ordinary wage, cap) × its days / 30; employer = wage for the first days − the insurer's part of them",
        "고용보험 = min(통상임금, 상한액) × 지급 일수 ÷ 30; 사업주 = 유급 기간의 통상임금 − 그 기간의 고용보험 급여",
    ),
    example={"start_date": "2026-07-01", "monthly_ordinary_wage": "3400000", "is_priority_company": True},
    answer="total",
    policies=[MATERNITY, MINIMUM_WAGE],
    undated=True,
    not_included=[
        Doc("The spouse's, miscarriage and fertility leaves", "배우자 출산휴가, 유산·사산 휴가, 난임치료휴가"),
        Doc(
            "An employer who pays more than it owes, and the uninsured",
            "사업주가 의무보다 더 준 경우의 감액, 고용보험 미적용자",
        ),
    ],
    followed_by=["payroll.kr_parental_leave_benefit"],
    since="0.4.0",
)
def kr_maternity_benefit(
    start_date: Annotated[date, Doc("First day of an unbroken leave", "휴가 시작일(나누어 쓰지 않는 경우)")],
    monthly_ordinary_wage: Annotated[
        Won, POSITIVE, Doc("Ordinary wage a month on that day", "시작일 기준 월 통상임금")
    ],
    is_priority_company: Annotated[
        bool,
        Doc(
            "An SME or other priority company, where the insurer pays from day 1",
            "우선지원대상기업(중소기업 등) 여부. 첫날부터 고용보험이 지급",
        ),
    ],
    birth: Annotated[
        Birth,
        Doc("Kind of birth", "출산 구분: 단태아, 미숙아, 다태아"),
        Synonyms({"단태아": "single", "미숙아": "premature", "다태아": "multiple", "쌍둥이": "multiple"}),
        Assumes("One child is born, at term.", "미숙아가 아닌 단태아로 보았습니다."),
    ] = "single",
    monthly_hours: Annotated[
        Plain,
        Range(gt=0, le=31 * 24),
        Doc("Paid hours a month", "월 통상임금 산정 기준시간"),
        Assumes(
            "The job is full time, so the wage was raised to the full-time minimum.",
            "전일제로 보아 통상임금을 전일제 최저임금까지 올렸습니다.",
            when=lambda call: call.result["floor_applied"],
        ),
    ] = exact("209"),
    include_proposed: IncludeProposed = False,
) -> MaternityBenefit:
    law = MATERNITY.on(start_date)
    days = law.days[birth]
    leave = [plus_days(start_date, offset) for offset in range(days.leave)]
    step(f"Days of leave, {start_date} ~ {leave[-1]}", f"휴가 일수({start_date} ~ {leave[-1]})", days.leave)
    minimum = monthly_hours * MINIMUM_WAGE.on(start_date).hourly  # 고용보험법 시행령 제101조제2호
    wage = step(
        "Ordinary wage, at least the minimum wage", "통상임금(최저임금 이상)", max(monthly_ordinary_wage, minimum)
    )

    # Elsewhere the insurer pays only after the employer's days (고용보험법 제76조제1항제1호).
    first_days, later_days = leave[: days.employer_pays], leave[days.employer_pays :]
    shared_days = first_days if is_priority_company else []
    insured_days = shared_days + later_days
    step("Days that the insurer pays", "고용보험 지급 일수", len(insured_days))
    insurer = step("From the insurer", "고용보험 급여", truncate_to_10_won(benefit_for(law, wage, insured_days)))
    # What the insurer pays for the first days discharges the employer (근로기준법 제74조제4항).
    owed = step(
        "Wage for the first days", "유급 기간의 통상임금", monthly_ordinary_wage * len(first_days) / law.days_a_month
    )
    employer = step(
        "From the employer", "사업주 부담분", max(ZERO, truncate_to_won(owed - benefit_for(law, wage, shared_days)))
    )

    _warn_of_cap(law, wage, insured_days)
    _assume_entitlement(law, start_date, birth)
    return MaternityBenefit(
        leave_days=days.leave,
        end_date=leave[-1],
        insurer_days=len(insured_days),
        floor_applied=minimum > monthly_ordinary_wage,
        insurer_total=insurer,
        employer_total=employer,
        total=insurer + employer,
    )


def benefit_for(law: MaternityLaw, wage: Won, days: Sequence[date]) -> Won:
    """출산전후휴가 급여 (고용보험법 제76조), each day under that day's cap (시행령 제101조제1호)."""
    return total(min(wage, reached(law.monthly_cap_of_year, day.year)) for day in days) / law.days_a_month


def _warn_of_cap(law: MaternityLaw, wage: Won, insured_days: Sequence[date]) -> None:
    capped_years = {day.year for day in insured_days if wage > reached(law.monthly_cap_of_year, day.year)}
    if unknown := capped_years - law.monthly_cap_of_year.keys():
        year = min(unknown)
        cap = with_commas(reached(law.monthly_cap_of_year, year))
        warn(
            f"No cap for {year} is known, so the last one, {cap}, was used. The insurer will probably pay more.",
            f"{year}년 상한액이 확인되지 않아 마지막 상한액 {cap}원을 썼습니다. 실제 고용보험 급여는 더 많을 가능성이 큽니다.",
        )
    if capped_years - unknown:
        warn_unconfirmed("the monthly cap, which a yearly notice sets", "해마다 고시하는 월 상한액")


def _assume_entitlement(law: MaternityLaw, start: date, birth: Birth) -> None:
    days, first = law.least_paid_days, law.premature_from
    assume(
        "insured_days",
        f"There are {days} insured paid days by the leave's end.",
        f"휴가가 끝날 때까지 피보험 단위기간이 {days}일 이상이라고 보았습니다.",
    )
    if birth == "premature" and start < first:
        assume(
            "birth_date",
            f"The birth was on or after {first}, when the longer leave began.",
            f"휴가가 늘어난 {first} 이후에 출산했다고 보았습니다.",
        )
