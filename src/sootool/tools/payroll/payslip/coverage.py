"""Which of the social insurances a worker pays this month, and if not, why not."""

from datetime import date, timedelta
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from sootool.core.trace import assume, step, warn
from sootool.numbers.dates import month_number
from sootool.schema import Doc, Headers, Synonyms, Won
from sootool.tools._law.elapsed import months_on, years_on
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.cell_text import decode_argument, read_list
from sootool.tools.payroll.cover_law import COVER, CoverLaw
from sootool.tools.payroll.insurance import Insurance
from sootool.tools.payroll.payslip.facts import DayLabour, InsuranceFacts, Insurances, Job
from sootool.tools.payroll.payslip.month import Month
from sootool.tools.payroll.working_time import LABOR

Cover: TypeAlias = Literal[
    "applies",
    "freelancer",
    "stated_exempt",
    "age_60",
    "day_labour",
    "short_hours",
    "joined_mid_month",
    "left_same_month",
    "executive",
    "hired_after_65",
]

_IN_WORDS: dict[Cover, Doc] = {
    "applies": Doc("applies", "적용"),
    "freelancer": Doc("none for a freelancer", "프리랜서 제외"),
    "stated_exempt": Doc("stated not to apply", "미가입"),
    "age_60": Doc("none after the age limit", "가입 연령 초과"),
    "day_labour": Doc("none for brief day labour", "단기 일용직 제외"),
    "short_hours": Doc("none on so few hours", "초단시간 근로 제외"),
    "joined_mid_month": Doc("starts next month, as the hiring was after the 1st", "월 중 입사로 다음 달부터 부과"),
    "left_same_month": Doc("none, as the worker joined and left in one month", "같은 달 입사·퇴사로 제외"),
    "executive": Doc("none for an executive, who is no employee", "근로자가 아닌 임원 제외"),
    "hired_after_65": Doc("none for one hired after the age limit", "고령 신규 채용으로 제외"),
}
_INSURANCES: dict[Insurance, tuple[Doc, str]] = {
    "national_pension": (Doc("National pension", "국민연금"), "국민연금법 제8조, 제17조, 시행령 제2조"),
    "health_insurance": (Doc("Health insurance", "건강보험"), "국민건강보험법 제6조, 제69조, 시행령 제9조"),
    "employment_insurance": (Doc("Employment insurance", "고용보험"), "고용보험법 제10조, 시행령 제3조"),
}
_COVER_WORDS = Synonyms({words.ko: cover for cover, words in _IN_WORDS.items()})


class Coverage(TypedDict):
    national_pension: Annotated[Cover, _COVER_WORDS, Headers("국민연금 적용")]
    health_insurance: Annotated[Cover, _COVER_WORDS, Headers("건강보험 적용")]
    employment_insurance: Annotated[Cover, _COVER_WORDS, Headers("고용보험 적용")]


class Worker(NamedTuple):
    """What the tests of cover look at."""

    month: Month
    job: Job
    day: DayLabour
    facts: InsuranceFacts
    birth_date: date | None
    regular_pay: Won

    @property
    def joined_mid_month(self) -> bool:
        return self.job.hire_date is not None and self.job.hire_date > self.month.first


def decide_coverage(worker: Worker) -> Coverage:
    law, exempt = COVER.of(worker.month.year), worker.facts.exempt_insurances
    if isinstance(exempt, str):
        exempt = decode_argument("exempt_insurances", Insurances, read_list(exempt))
    tests = {"national_pension": _pension, "health_insurance": _health, "employment_insurance": _employment}

    def decide(insurance: Insurance) -> Cover:
        cover: Cover
        if worker.job.role == "freelancer":
            cover = "freelancer"
        elif insurance in exempt:
            cover = "stated_exempt"
        else:
            cover = tests[insurance](law, worker)
        (name, articles), words = _INSURANCES[insurance], _IN_WORDS[cover]
        step(f"{name.en}: {words.en} ({articles})", f"{name.ko}: {words.ko}({articles})", cover == "applies")
        return cover

    _note_assumptions(law, worker)
    return Coverage(
        national_pension=decide("national_pension"),
        health_insurance=decide("health_insurance"),
        employment_insurance=decide("employment_insurance"),
    )


def _pension(law: CoverLaw, worker: Worker) -> Cover:
    """국민연금법 제8조제1항, 제12조제1항, 제17조제1항; 시행령 제2조."""
    month, job, day = worker.month, worker.job, worker.day
    if worker.birth_date and month_number(month.first) > month_number(
        years_on(worker.birth_date, law.pension_until_age)
    ):
        return "age_60"
    if job.role == "day_labourer":
        if not day.one_month_or_more:
            return "day_labour"
        if day.days_worked < law.day_labour_least_days and not _earns_enough_for_pension(law, worker):
            return "day_labour"
    if _has_short_month(law, worker) and not _earns_enough_for_pension(law, worker):
        return "short_hours"
    if worker.joined_mid_month:
        return "joined_mid_month"
    if job.hire_date == month.first and job.last_work_date and job.last_work_date < month.last:
        return "left_same_month"
    return "applies"


def _health(law: CoverLaw, worker: Worker) -> Cover:
    """국민건강보험법 제6조제2항, 제69조제2항; 시행령 제9조."""
    if worker.job.role == "day_labourer":
        if not worker.day.one_month_or_more:
            return "day_labour"
        days = law.day_labour_least_days
        warn(
            f"That a day labourer has health insurance from {days} days a month is the insurer's practice, and unconfirmed.",
            f"일용직의 건강보험 가입 기준인 월 {days}일은 공단의 실무 기준이며 법령에서 확인하지 못했습니다.",
        )
        if worker.day.days_worked < days:
            return "day_labour"
    if _has_short_month(law, worker):
        return "short_hours"
    return "joined_mid_month" if worker.joined_mid_month else "applies"


def _employment(law: CoverLaw, worker: Worker) -> Cover:
    """고용보험법 제10조; 시행령 제3조."""
    job = worker.job
    if job.role == "executive":
        assume(
            "executive_is_no_employee",
            "An executive takes no orders as an employee does, and so has no employment insurance.",
            "임원은 지휘·감독을 받는 근로자가 아니라고 보고 고용보험에서 뺐습니다.",
        )
        return "executive"
    if _was_hired_too_old(law, worker) and not worker.facts.insured_before_65:
        age = law.employment_hired_before_age
        assume(
            "insured_before_65",
            f"The worker was not insured without a break since before {age}.",
            f"{age}세 전부터 고용보험에 계속 가입해 온 것은 아니라고 보았습니다.",
        )
        return "hired_after_65"
    if job.role == "employee" and _is_brief_job(law, job):
        if law.employment_tests_pay:
            warn(
                "For so brief a job, employment insurance now turns on pay, by a figure that is not known here. Hours were used.",
                "단기 근로자의 고용보험 가입은 이제 보수로 판단하지만 그 기준액을 확인하지 못해 근로시간으로 판단했습니다.",
            )
        if job.weekly_hours < law.employment_least_weekly_hours:
            return "short_hours"
    return "applies"


def _has_short_month(law: CoverLaw, worker: Worker) -> bool:
    if worker.job.role != "employee":
        return False
    return worker.job.weekly_hours * LABOR.of(worker.month.year).weeks_a_month < law.least_monthly_hours


def _earns_enough_for_pension(law: CoverLaw, worker: Worker) -> bool:
    if worker.regular_pay < law.pension_least_pay:
        return False
    pay = with_commas(law.pension_least_pay)
    warn(
        f"The pension applies because the pay reaches {pay} won, a figure that is known only at second hand.",
        f"소득이 {pay}원 이상이어서 국민연금 대상으로 보았습니다. 이 기준액은 고시 원문으로 확인하지 못했습니다.",
    )
    return True


def _was_hired_too_old(law: CoverLaw, worker: Worker) -> bool:
    hired = worker.job.hire_date
    if hired is None and worker.job.role == "day_labourer":
        hired = worker.month.first
    if hired is None or worker.birth_date is None:
        return False
    return hired >= years_on(worker.birth_date, law.employment_hired_before_age)


def _is_brief_job(law: CoverLaw, job: Job) -> bool:
    if job.hire_date is None or job.last_work_date is None:
        return False
    return job.last_work_date < months_on(job.hire_date, law.employment_least_months) - timedelta(days=1)


def _note_assumptions(law: CoverLaw, worker: Worker) -> None:
    job, day = worker.job, worker.day
    if job.role != "freelancer":
        age = law.pension_until_age
        assume("birth_date", f"The worker is under {age}.", f"{age}세 미만이라고 보았습니다.")
    if job.is_salaried:
        age = law.employment_hired_before_age
        assume(
            "hire_date",
            f"The worker was hired in an earlier year, before the age of {age}.",
            f"지난해 이전에, {age}세가 되기 전에 입사했다고 보았습니다.",
        )
    if job.role == "employee" and worker.regular_pay < law.pension_least_pay:
        assume(
            "weekly_hours",
            "The worker is full-time. On very short hours, the insurances may not apply.",
            "통상 근로자로 보았습니다. 초단시간 근로자는 4대보험에서 빠질 수 있습니다.",
        )
    works_enough = day.days_worked >= law.day_labour_least_days or worker.regular_pay >= law.pension_least_pay
    if job.role == "day_labourer" and works_enough:
        assume(
            "one_month_or_more",
            "The day labourer is kept for less than a month, and so pays no pension or health premium.",
            "일용 근로가 1개월 미만이라고 보고 국민연금과 건강보험료를 떼지 않았습니다.",
        )
