"""Income tax withheld from a bonus (소득세법 제136조제1항제1호)."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from sootool.core.trace import assume, current_trace, quietly, step
from sootool.numbers import ZERO
from sootool.runtime import tool
from sootool.schema import Doc, Range, Won, Year
from sootool.tools._law.won import truncate_to_10_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax.withholding import (
    ALONE,
    NO_CHILDREN,
    WITHHOLDING,
    Children,
    Dependents,
    WithholdingLaw,
    table_entry,
)

Method: TypeAlias = Literal["averaging", "simple"]


class BonusTax(TypedDict):
    bonus: Won
    monthly_salary: Won
    method: Method
    payment_period_months: int
    base_monthly_tax: Won
    combined_monthly_tax: Won
    base_annual_tax: Won
    combined_annual_tax: Won
    bonus_tax: Won
    local_income_tax: Won


class SpreadBonus(NamedTuple):
    monthly_tax_without: Won
    monthly_tax_with: Won
    tax: Won


@tool(
    en="Korean income tax and local tax withheld from a bonus, spread over the months that it covers. "
    "For the whole payslip of a month with a bonus use payroll.kr_payslip.",
    ko="상여금을 지급대상기간에 나누어 원천징수할 소득세와 지방소득세를 계산한다. "
    "상여가 있는 달의 급여명세 전체는 payroll.kr_payslip을 쓴다.",
    formula=Doc(
        "bonus_tax = (table tax on salary + bonus / months − table tax on salary) × months",
        "상여 세액 = (월급 + 상여 ÷ 월수의 간이세액 − 월급의 간이세액) × 월수",
    ),
    example={"bonus_amount": "6000000", "monthly_salary": "4000000", "year": 2026, "as_of": "2026-12-24"},
    not_included=[
        Doc("Social insurance on the bonus", "상여금의 4대보험료"),
        Doc(
            "A bonus out of retained earnings, which is taxed at the basic rates",
            "기본세율이 적용되는 잉여금 처분 상여",
        ),
        Doc("The small-firm relief, and a chosen 80% or 120%", "중소기업 취업자 감면, 80%·120% 선택 비율"),
    ],
    answer="bonus_tax",
    policies=[WITHHOLDING],
    see_also=["payroll.kr_salary", "payroll.kr_payslip"],
)
def kr_bonus_tax(
    bonus_amount: Annotated[Won, Doc("Bonus, less tax-free pay", "상여금(비과세 제외)")],
    monthly_salary: Annotated[Won, Doc("Monthly pay, less tax-free pay", "월 급여(비과세 제외)")],
    year: Year,
    dependents: Annotated[Dependents, ALONE] = 1,
    method: Annotated[Method, Doc("simple adds it all to one month", "simple은 안분 없이 한 달에 합산")] = "averaging",
    payment_period_months: Annotated[int, Range(ge=1, le=12), Doc("Months that it covers", "지급대상기간 월수")] = 12,
    children_8_20: Annotated[Children, NO_CHILDREN] = 0,
) -> BonusTax:
    law = WITHHOLDING.of(year)
    spread = partial(
        spread_bonus, law, bonus_amount, monthly_pay=monthly_salary, dependents=dependents, children=children_8_20
    )
    base, combined, tax = spread(months=payment_period_months if method == "averaging" else 1)
    if method == "averaging":
        _note_period(spread)
    return BonusTax(
        bonus=bonus_amount,
        monthly_salary=monthly_salary,
        method=method,
        payment_period_months=payment_period_months,
        base_monthly_tax=base,
        combined_monthly_tax=combined,
        base_annual_tax=base * 12,
        combined_annual_tax=combined * 12,
        bonus_tax=tax,
        local_income_tax=step("Local income tax", "지방소득세", law.collection.local_tax(tax)),
    )


def spread_bonus(
    law: WithholdingLaw, bonus: Won, *, monthly_pay: Won, months: int, dependents: int, children: int
) -> SpreadBonus:
    """상여등의 원천징수세액 (제136조제1항제1호): the table's tax on each month's share, less that on the pay alone."""

    def monthly_tax(pay: Won) -> Won:
        entry = table_entry(law, pay, dependents=dependents, children=children)
        return truncate_to_10_won(entry["table_tax"] - entry["child_reduction"])

    step("Months covered", "지급대상기간 월수", months)
    average_pay = step("Average pay with the bonus", "상여 포함 월평균 급여", monthly_pay + bonus / months)
    combined = step("Table tax on it", "그 간이세액", monthly_tax(average_pay))
    base = step("Table tax on the salary alone", "월급만의 간이세액", monthly_tax(monthly_pay))
    tax = step("Income tax on the bonus", "상여 소득세", law.collection.collected(max(ZERO, combined - base) * months))
    return SpreadBonus(monthly_tax_without=base, monthly_tax_with=combined, tax=tax)


def _note_period(spread: Callable[..., SpreadBonus]) -> None:
    """A bonus with no period of its own covers the year so far (제136조제1항제2호)."""
    en = "The bonus is for 12 months. One with no set period covers the months since January, or since the last bonus"
    ko = "12개월분 상여로 보았습니다. 지급대상기간이 없는 상여는 1월(또는 직전 상여의 다음 달)부터 지급 월까지로 나눕니다"
    paid_on = current_trace().as_of
    if paid_on and paid_on.month < 12:
        with quietly():
            tax = with_commas(spread(months=paid_on.month).tax)
        en, ko = (
            f"{en}: over {paid_on.month} months the tax is {tax} won",
            f"{ko}. {paid_on.month}개월이면 세액은 {tax}원입니다",
        )
    assume("payment_period_months", f"{en}.", f"{ko}.")
