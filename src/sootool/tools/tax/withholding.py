"""Income tax withheld from monthly pay, by the simplified table (소득세법 시행령 제194조, 별표 2)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import InvalidInputError
from sootool.core.trace import step
from sootool.law import BandTable, Policy
from sootool.numbers import ZERO
from sootool.runtime import tool
from sootool.schema import Assumes, Check, Count, Doc, PositiveCount, Proportion, Size, Unit, Won, Year
from sootool.tools._law.checks import check_children, check_choice
from sootool.tools._law.figures import Collection, Figures, ForChildren
from sootool.tools._law.tiers import RISING, Tier, tier_of
from sootool.tools._law.won import truncate_to_won
from sootool.tools.tax.wages import WageLaw

THOUSAND = 1000  # the table gives pay in thousands of won

Dependents: TypeAlias = Annotated[PositiveCount, Doc("Dependants, counting the employee", "공제대상가족 수(본인 포함)")]
Children: TypeAlias = Annotated[Count, Doc("Children aged 8 to 20 among them", "그중 8~20세 자녀 수")]
WithholdingPercent: TypeAlias = Annotated[int, Unit("%"), Doc("80, 100 or 120, as chosen", "선택 비율: 80, 100, 120")]

ALONE = Assumes("There are no dependants.", "부양가족이 없다고 보았습니다.")
NO_CHILDREN = Assumes(
    "No child is aged 8 to 20.", "8~20세 자녀가 없다고 보았습니다.", when=lambda call: call.dependents > 1
)


class HighPayBand(Tier):
    add: Won
    factor: Proportion
    rate: Proportion


@lru_cache(maxsize=16)  # several versions share one table
def _check_table(table: BandTable) -> None:
    families = tuple(f"family_{size}" for size in range(1, len(table.columns) + 1))
    if len(families) < 2 or table.columns != families:
        raise InvalidInputError(
            "After the two bounds, the columns must be family_1, family_2 and so on.",
            "구간 두 열 다음에는 family_1, family_2, … 열이 와야 합니다.",
        )
    if not table.bands or any(low.below != high.lower for low, high in pairwise(table.bands)):
        raise InvalidInputError("It needs rows, with no gap between them.", "행이 빈 구간 없이 이어져야 합니다.")
    if any(cell is None or cell < 0 for cell in set().union(*(band.cells for band in table.bands))):
        raise InvalidInputError("Every cell needs a tax of 0 or more.", "모든 칸에 0 이상의 세액이 있어야 합니다.")


class WithholdingLaw(Figures):
    table: Annotated[BandTable, Check(_check_table)]
    top_row: Sequence[Count]  # for pay exactly at the table's end
    above_table: Annotated[Sequence[HighPayBand], RISING]
    child_reduction: ForChildren  # 별표 2 제3호
    percentages: Annotated[Sequence[PositiveCount], Size(1)]
    collection: Collection
    annual: WageLaw

    def __post_init__(self) -> None:
        if len(self.top_row) != len(self.table.columns):
            raise InvalidInputError("Give a tax for each family size.", "가족 수마다 세액을 넣으세요.", field="top_row")
        starts = [band.over for band in self.above_table]
        if starts[0] != self.table_end or any((start / THOUSAND).q != 1 for start in starts):
            raise InvalidInputError(
                "The bands must start where the table ends, and each at a whole thousand won.",
                "구간은 표가 끝나는 금액에서, 각각 천원 단위로 시작해야 합니다.",
                field="above_table",
            )

    @property
    def table_end(self) -> int:
        return self.table.bands[-1].below * THOUSAND


WITHHOLDING = Policy("tax/kr_withholding", WithholdingLaw)


class Row(TypedDict):
    lower_k: NotRequired[int]
    over_k: NotRequired[int]
    upper_k: int | None


class Lookup(TypedDict):
    method: Literal["below_min", "table_row", "at_upper", "above_upper"]
    salary_k: fmpq
    row: Row | None


class TableEntry(TypedDict):
    table_tax: Won
    child_reduction: Won
    lookup: Lookup


class Withholding(TableEntry):
    withheld_tax: Won
    local_income_tax: Won


def _in_thousands(pay: Won) -> int:
    return int(pay.floor() // THOUSAND)


def _cell(cells: Sequence[int | None], dependents: int) -> Won:
    """별표 2 제4호: past the last column, each further dependant takes off as much as the last one did."""
    if dependents <= len(cells):
        return fmpq(cells[dependents - 1] or 0)
    last, before = _cell(cells, len(cells)), _cell(cells, len(cells) - 1)
    return max(ZERO, last - (before - last) * (dependents - len(cells)))


def _table_tax(law: WithholdingLaw, pay: Won, dependents: int) -> tuple[Won, Lookup]:
    """별표 2 제6호: the tax, and where in the table it was found."""
    thousands = _in_thousands(pay)
    salary_k = fmpq(thousands)
    if row := law.table.band_of(thousands):
        found = Row(lower_k=row.lower, upper_k=row.below)
        return _cell(row.cells, dependents), Lookup(method="table_row", salary_k=salary_k, row=found)
    if pay < law.table_end:
        return ZERO, Lookup(method="below_min", salary_k=salary_k, row=None)
    top = _cell(law.top_row, dependents)
    if pay == law.table_end:
        return top, Lookup(method="at_upper", salary_k=salary_k, row=Row(lower_k=thousands, upper_k=thousands))
    band = tier_of(law.above_table, pay)
    upper_k = next((_in_thousands(each.over) for each in law.above_table if each.over > band.over), None)
    found = Row(over_k=_in_thousands(band.over), upper_k=upper_k)
    tax = truncate_to_won(top + band.add + (pay - band.over) * band.factor * band.rate)
    return tax, Lookup(method="above_upper", salary_k=salary_k, row=found)


def table_entry(law: WithholdingLaw, pay: Won, *, dependents: int, children: int) -> TableEntry:
    check_children(dependents, children_8_20=children)
    tax, lookup = _table_tax(law, pay, dependents)
    return TableEntry(table_tax=tax, child_reduction=min(tax, law.child_reduction.of(children)), lookup=lookup)


def next_fall(law: WithholdingLaw, pay: Won, until: Won, dependents: int) -> int | None:
    """The first pay up to `until` at which the table's tax is lower than it is now, as happens in large families."""
    (tax, _), last = _table_tax(law, pay, dependents), _in_thousands(until)
    row = law.table.band_of(_in_thousands(pay))
    while row and (edge := row.below) <= last:
        row = law.table.band_of(edge)
        if _cell(row.cells if row else law.top_row, dependents) < tax:
            return edge * THOUSAND
    return None


@tool(
    en="Korean income tax and local tax withheld from a month's taxable pay, by the simplified withholding table. "
    "For a whole payslip with social insurance use payroll.kr_payslip; for freelancers and day labour, tax.kr_withholding.",
    ko="근로소득 간이세액표로 월 과세급여에서 원천징수할 소득세와 지방소득세를 계산한다. "
    "4대보험까지 뺀 실수령액은 payroll.kr_payslip, 프리랜서와 일용직은 tax.kr_withholding을 쓴다.",
    formula=Doc(
        "withheld_tax = (table tax − child reduction) × percent, cut to 10 won",
        "원천징수세액 = (간이세액 − 자녀 차감액) × 선택 비율, 10원 미만 절사",
    ),
    example={"monthly_salary": "3000000", "dependents": 1, "year": 2026},
    not_included=[
        Doc(
            "Bonuses (payroll.kr_bonus_tax) and the small-firm relief (payroll.kr_payslip)",
            "상여금(payroll.kr_bonus_tax), 중소기업 취업자 감면(payroll.kr_payslip)",
        ),
        Doc("The flat rate for foreigners", "외국인 단일세율"),
    ],
    answer="withheld_tax",
    policies=[WITHHOLDING],
    see_also=["tax.kr_income", "payroll.kr_payslip", "tax.kr_withholding"],
)
def kr_withholding_simple(
    monthly_salary: Annotated[Won, Doc("Monthly pay, less tax-free pay", "월 급여(비과세 제외)")],
    dependents: Dependents,
    year: Year,
    children_8_20: Annotated[Children, NO_CHILDREN] = 0,
    withholding_percent: WithholdingPercent = 100,
) -> Withholding:
    law = WITHHOLDING.of(year)
    check_choice(law.percentages, withholding_percent=withholding_percent)
    entry = table_entry(law, monthly_salary, dependents=dependents, children=children_8_20)
    due = step("Tax in the withholding table", "간이세액표 세액", entry["table_tax"])
    if children_8_20:
        due -= step("Reduction for children", "자녀 차감액", entry["child_reduction"])
    withheld = step("Income tax withheld", "소득세", law.collection.collected(due * withholding_percent / 100))
    local = step("Local income tax", "지방소득세", law.collection.local_tax(withheld))
    return {"withheld_tax": withheld, "local_income_tax": local, **entry}
