"""What a payslip shows (근로기준법 시행령 제27조의2), with the Korean name of each line."""

from datetime import date
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.numbers import ZERO
from sootool.schema import Headers, Synonyms, Won
from sootool.tools.payroll.payslip.coverage import Coverage
from sootool.tools.payroll.payslip.earnings import (
    ITEM_WORDS,
    Item,
    Line,
)
from sootool.tools.payroll.payslip.facts import (
    ROLE_WORDS,
    HoursInAMonth,
    Job,
    Overtime,
    Role,
)
from sootool.tools.payroll.payslip.items import sum_of
from sootool.tools.payroll.payslip.premiums import Premiums

IncomeKind: TypeAlias = Literal["wages", "day_labour", "business"]
Missing: TypeAlias = Literal["hours", "identity", "pay_date"]

# The lines of the monthly withholding return (원천징수이행상황신고서).
INCOME_KINDS: dict[Role, IncomeKind] = {
    "employee": "wages",
    "executive": "wages",
    "day_labourer": "day_labour",
    "freelancer": "business",
}
_INCOME_WORDS = Synonyms({"근로소득(A01)": "wages", "일용근로(A03)": "day_labour", "사업소득(A25)": "business"})
_MISSING_WORDS = Synonyms({"연장·야간·휴일 근로시간": "hours", "성명 또는 사번": "identity", "지급일": "pay_date"})


class Paid(TypedDict):
    pay_month: Annotated[str, Headers("귀속월")]
    name: Annotated[str | None, Headers("성명")]
    employee_id: Annotated[str | None, Headers("사번")]
    pay_date: Annotated[date | None, Headers("지급일")]
    role: Annotated[Role, ROLE_WORDS, Headers("구분")]
    income_kind: Annotated[IncomeKind, _INCOME_WORDS, Headers("소득구분")]
    days_employed: Annotated[int | None, Headers("재직일수")]  # of salaried workers only
    overtime_hours: Annotated[HoursInAMonth, Headers("연장근로시간")]
    night_hours: Annotated[HoursInAMonth, Headers("야간근로시간")]
    holiday_hours: Annotated[HoursInAMonth, Headers("휴일근로시간")]
    earnings: Annotated[dict[Annotated[Item, ITEM_WORDS], Line], Headers("지급 내역")]
    gross: Annotated[Won, Headers("지급합계")]
    tax_free: Annotated[Won, Headers("비과세합계")]
    taxable: Annotated[Won, Headers("과세합계")]
    coverage: Annotated[Coverage, Headers("4대보험 적용")]


class Statement(Paid, Premiums):
    bonus_tax: Annotated[Won, Headers("상여분 소득세")]
    sme_relief: Annotated[Won, Headers("중소기업 감면액")]
    income_tax: Annotated[Won, Headers("소득세")]
    local_income_tax: Annotated[Won, Headers("지방소득세")]
    other_deductions: Annotated[Won, Headers("기타공제")]
    total_deductions: Annotated[Won, Headers("공제합계")]
    net: Annotated[Won, Headers("실지급액")]
    settlement_due: Annotated[bool, Headers("퇴사 정산 필요")]
    statement_missing: Annotated[list[Annotated[Missing, _MISSING_WORDS]], Headers("명세서 누락 항목")]
    disallowed: Annotated[list[str], Headers("적용 제외")]


def missing_from_statement(job: Job, overtime: Overtime) -> list[Missing]:
    """What a statement must show, and was not given. Only workers under the Labour Standards Act are owed one."""
    if job.role not in ("employee", "day_labourer"):
        return []
    lacks: dict[Missing, bool] = {
        "hours": bool(sum_of(overtime.overtime_pay or ZERO)) and not overtime.has_hours,
        "identity": not (job.name or job.employee_id),
        "pay_date": job.pay_date is None,
    }
    return [item for item, is_missing in lacks.items() if is_missing]
