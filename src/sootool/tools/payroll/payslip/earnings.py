"""The items of a month's pay: each one's amount, its tax-free part (소득세법 제12조제3호), and how it was calculated."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from sootool.core.i18n import say
from sootool.core.trace import assume, step, warn
from sootool.numbers import ZERO, total
from sootool.schema import Doc, Headers, Prose, Synonyms, Won
from sootool.tools._law.won import round_up_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.disallowed import Disallowed
from sootool.tools.payroll.insurance import InsuranceLaw
from sootool.tools.payroll.payslip.facts import DayLabour, Job, Overtime, Pay, TaxFacts
from sootool.tools.payroll.payslip.items import Itemised, in_words, sum_of
from sootool.tools.payroll.payslip.law import MONTHLY_PAY, ProductionOvertime
from sootool.tools.payroll.payslip.month import Month
from sootool.tools.payroll.payslip.overtime import overtime_pay

Item: TypeAlias = Literal[
    "base_pay",
    "fixed_allowances",
    "meal_allowance",
    "car_allowance",
    "childcare_allowance",
    "overtime_pay",
    "bonus",
    "other_pay",
    "other_tax_free_pay",
    "daily_wage",
]

_NAMES: dict[Item, Doc] = {
    "base_pay": Doc("Base pay", "기본급"),
    "fixed_allowances": Doc("Fixed allowances", "고정수당"),
    "meal_allowance": Doc("Meal allowance", "식대"),
    "car_allowance": Doc("Car allowance", "자가운전보조금"),
    "childcare_allowance": Doc("Child care allowance", "보육수당"),
    "overtime_pay": Doc("Overtime, night and holiday pay", "연장·야간·휴일근로수당"),
    "bonus": Doc("Bonus", "상여금"),
    "other_pay": Doc("Other pay", "기타수당"),
    "other_tax_free_pay": Doc("Other tax-free pay", "기타 비과세"),
    "daily_wage": Doc("Day wages", "일용 임금"),
}
ITEM_WORDS = Synonyms({name.ko: item for item, name in _NAMES.items()})


class Line(TypedDict):
    amount: Annotated[Won, Headers("금액")]
    tax_free: Annotated[Won, Headers("비과세")]
    method: Annotated[Prose, Headers("계산방법")]


class Earnings(NamedTuple):
    lines: dict[Item, Line]
    regular_pay: Won  # what the taxable pay would be for a whole month, without a bonus

    @property
    def gross(self) -> Won:
        return total(line["amount"] for line in self.lines.values())

    @property
    def tax_free(self) -> Won:
        return total(line["tax_free"] for line in self.lines.values())

    @property
    def taxable(self) -> Won:
        return self.gross - self.tax_free


def monthly_items(pay: Pay) -> dict[Item, Itemised]:
    """Those that are given for a whole month."""
    return {
        "base_pay": pay.base_pay,
        "fixed_allowances": pay.fixed_allowances,
        "meal_allowance": pay.meal_allowance,
        "car_allowance": pay.car_allowance,
        "childcare_allowance": pay.childcare_allowance,
    }


def items_as_paid(pay: Pay) -> dict[Item, Itemised]:
    return {"bonus": pay.bonus, "other_pay": pay.other_pay, "other_tax_free_pay": pay.other_tax_free_pay}


def salaried_earnings(
    month: Month, job: Job, pay: Pay, overtime: Overtime, tax_free_limits: Mapping[Item, Won]
) -> Earnings:
    paid: dict[Item, tuple[Won, str]] = {}
    regular: dict[Item, Won] = {}
    for item, given in monthly_items(pay).items():
        paid[item] = _prorated(month, given) if pay.prorate else _as_given(given)
        regular[item] = sum_of(given)
    paid["overtime_pay"] = overtime_pay(month.year, job, pay, overtime)
    regular["overtime_pay"], _ = paid["overtime_pay"]
    for item, given in items_as_paid(pay).items():
        paid[item] = _as_given(given)
    regular["other_pay"] = sum_of(pay.other_pay)

    lines = {
        item: _write_line(item, amount, method, limit=tax_free_limits.get(item, ZERO))
        for item, (amount, method) in paid.items()
        if amount
    }
    taxable_parts = (max(ZERO, amount - tax_free_limits.get(item, ZERO)) for item, amount in regular.items())
    return Earnings(lines=lines, regular_pay=total(taxable_parts))


def day_wages(day: DayLabour) -> Earnings:
    wage, amount = with_commas(day.daily_wage), day.daily_wage * day.days_worked
    method = say(f"{wage} won a day × {day.days_worked} days", f"일당 {wage}원 × {day.days_worked}일")
    return Earnings(lines={"daily_wage": _write_line("daily_wage", amount, method)}, regular_pay=amount)


def freelance_fee(pay: Pay) -> Earnings:
    amount, method = _as_given(pay.base_pay)
    return Earnings(lines={"base_pay": _write_line("base_pay", amount, method)}, regular_pay=amount)


def tax_free_limits(
    year: int, insurance: InsuranceLaw, pay: Pay, facts: TaxFacts, young_children: int, disallowed: Disallowed
) -> dict[Item, Won]:
    """How much of each item may be tax-free this month (제12조제3호러목, 머목, 시행령 제12조제3호). None is prorated."""
    law = MONTHLY_PAY.of(year)
    if pay.meal_allowance:
        assume(
            "meals_provided",
            "No meals are provided, so the meal allowance is tax-free up to its limit.",
            "식사를 따로 제공받지 않는다고 보고 식대를 한도까지 비과세했습니다.",
        )
    if pay.car_allowance:
        assume(
            "own_car_for_work",
            "The worker drives their own car for work, so the car allowance is tax-free up to its limit.",
            "본인 차량을 업무에 쓴다고 보고 자가운전보조금을 한도까지 비과세했습니다.",
        )
    children = young_children if law.childcare.for_each_child else min(young_children, 1)
    limits: dict[Item, Won] = {
        "meal_allowance": ZERO if facts.meals_provided else insurance.tax_free_meal_limit,
        "car_allowance": law.car_limit if facts.own_car_for_work else ZERO,
        "childcare_allowance": law.childcare.limit * children,
        "other_tax_free_pay": sum_of(pay.other_tax_free_pay),
    }
    if facts.production_worker:
        monthly_pay = total(map(sum_of, monthly_items(pay).values())) - min(pay.car_allowance, limits["car_allowance"])
        limits["overtime_pay"] = _production_limit(law.production_overtime, monthly_pay, facts, disallowed)
    return limits


def _production_limit(law: ProductionOvertime, monthly_pay: Won, facts: TaxFacts, disallowed: Disallowed) -> Won:
    """생산직 근로자의 연장·야간·휴일근로수당 (제12조제3호더목, 시행령 제17조)."""
    if monthly_pay <= law.most_monthly_pay and facts.prior_year_pay <= law.most_prior_year_pay:
        return max(ZERO, law.yearly_limit - facts.overtime_tax_free_ytd)
    monthly, yearly = with_commas(law.most_monthly_pay), with_commas(law.most_prior_year_pay)
    disallowed.add(
        "production_worker",
        f"overtime pay is tax-free only with monthly pay up to {monthly} won and last year's up to {yearly}",
        f"월정액급여 {monthly}원 이하, 직전 연도 총급여 {yearly}원 이하여야 연장근로수당이 비과세됩니다",
    )
    return ZERO


def _prorated(month: Month, given: Itemised) -> tuple[Won, str]:
    """일할 계산, by calendar days. No statute fixes the way."""
    whole = sum_of(given)
    if not whole or month.days_employed == month.days:
        return _as_given(given)
    assume(
        "prorate",
        "The monthly items are for a whole month, and are prorated by calendar days, counting both the first and the last day.",
        "월 고정 항목은 한 달분 금액으로 보고, 입사일과 퇴사일을 포함한 달력 일수로 일할 계산했습니다.",
    )
    amount = f"({in_words(given)})" if isinstance(given, Mapping) else in_words(given)
    share = say(f"{month.days_employed} of {month.days} days", f"{month.days_employed}일 ÷ {month.days}일")
    return round_up_to_won(whole * month.days_employed / month.days), f"{amount} × {share}"


def _as_given(given: Itemised) -> tuple[Won, str]:
    return sum_of(given), in_words(given) if isinstance(given, Mapping) else say("Fixed amount", "정액")


def _write_line(item: Item, amount: Won, method: str, limit: Won = ZERO) -> Line:
    name, tax_free = _NAMES[item], min(amount, limit)
    step(f"{name.en}: {method}", f"{name.ko}: {method}", amount)
    if item == "overtime_pay" and tax_free:
        _note_tax_free_overtime()
    return Line(amount=amount, tax_free=tax_free, method=method)


def _note_tax_free_overtime() -> None:
    assume(
        "prior_year_pay",
        "Last year's pay was within the limit.",
        "직전 연도 총급여가 생산직 비과세 요건 이내라고 보았습니다.",
    )
    assume(
        "overtime_tax_free_ytd",
        "None of the yearly limit on tax-free overtime pay has been used.",
        "올해 연장근로수당의 비과세 한도를 아직 쓰지 않았다고 보았습니다.",
    )
    warn(
        "All of the overtime pay, and not its premium alone, was taken to be tax-free. That reading is unconfirmed.",
        "가산분만이 아니라 연장근로수당 전체를 비과세 대상으로 보았습니다. 확인되지 않은 해석입니다.",
    )
