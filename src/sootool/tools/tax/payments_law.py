"""The articles of 소득세법 on withholding at a flat rate, which a payslip needs too."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from sootool.core.context import checkpoint
from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO
from sootool.schema import Headers, Proportion, Won
from sootool.tools._law.figures import Collection, Figures, every
from sootool.tools._law.scales import Scale, on_scale
from sootool.tools._law.won import round_up_to_won, truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas

FlatKind: TypeAlias = Literal[
    "business",
    "occasional_service",
    "contest_prize",
    "other",
    "day_labour",
    "interest",
    "private_loan_interest",
    "dividend",
]
Kind: TypeAlias = Literal[FlatKind, "lottery"]
Exemption: TypeAlias = Literal["minimum_income", "minimum_tax"]

OTHER_INCOME = ("occasional_service", "contest_prize", "other", "lottery")  # 기타소득


class LotteryLaw(Figures):
    brackets: Scale
    minimum: Won
    ticket_price: Won


class DayLabourLaw(Figures):
    deduction: Won
    credit_rate: Proportion


class RatesLaw(Figures):
    rates: Annotated[Mapping[FlatKind, Proportion], every(FlatKind)]
    deemed_expense_rates: Mapping[Kind, Proportion]
    other_income_minimum: Won
    lottery: LotteryLaw
    day_labour: DayLabourLaw
    collected_however_small: Sequence[Kind]
    collection: Collection


WITHHOLDING_RATES = Policy("tax/kr_withholding_rates", RatesLaw)


class Payment(NamedTuple):
    """All that decides the tax besides the amount."""

    kind: Kind
    expenses: Won = ZERO
    days: int = 1
    paid_daily: bool = False


class Withheld(TypedDict):
    amount: Annotated[Won, Headers("1회 지급액")]
    gross: Annotated[Won, Headers("총지급액")]
    tax_base: Annotated[Won, Headers("과세표준")]
    income_tax: Annotated[Won, Headers("소득세")]
    local_income_tax: Annotated[Won, Headers("지방소득세")]
    total_tax: Annotated[Won, Headers("세액 합계")]
    net: Annotated[Won, Headers("차인지급액")]
    exemption: Annotated[Exemption | None, Headers("징수 제외 사유")]


def check_resident(resident: bool) -> None:
    if not resident:
        raise DomainConstraintError(
            "A non-resident is taxed under other rules and treaties, which no tool here covers.",
            "비거주자는 별도의 규정과 조세조약에 따르며, 이를 계산하는 도구는 없습니다.",
            field="resident",
        )


def withhold(law: RatesLaw, payment: Payment, amount: Won) -> Withheld:
    """The two taxes on a payment, and a word if they turn on how the days are paid."""
    withheld = _withhold(law, payment, amount)
    if payment.days > 1 and not payment.paid_daily:
        with quietly():
            if_daily = _withhold(law, payment._replace(paid_daily=True), amount)["total_tax"]
        if if_daily != withheld["total_tax"]:
            assume(
                "paid_daily",
                f"The days are paid together. Paid day by day, the taxes would be {with_commas(if_daily)} won.",
                f"일당을 모아서 지급한다고 보았습니다. 날마다 지급하면 세금은 {with_commas(if_daily)}원입니다.",
            )
        if withheld["total_tax"] and not if_daily:
            warn(
                "Each day's tax is under the minimum. That their sum is collected is the usual practice, and unconfirmed.",
                "하루치 세액은 소액부징수 대상입니다. 합계액으로 징수한 것은 실무 관행이며 법령에서 확인하지 못했습니다.",
            )
    return withheld


def _withhold(law: RatesLaw, payment: Payment, amount: Won) -> Withheld:
    payments = payment.days if payment.paid_daily else 1
    exemption: Exemption | None = None
    if payment.kind == "day_labour":
        base, daily_tax = _day_labour_tax(law, amount)
        base, tax = base * payment.days, daily_tax * payment.days / payments
    else:
        income = _income(law, payment, amount)
        base = step("Tax base", "과세표준", truncate_to_won(income))
        tax = on_scale(law.lottery.brackets, base) if payment.kind == "lottery" else base * law.rates[payment.kind]
        step("Computed tax", "산출세액", tax)
        if _is_too_small_to_tax(law, payment.kind, amount=amount, income=income):
            tax, exemption = step("No tax on so small an income (제84조)", "과세최저한(제84조)", ZERO), "minimum_income"
    if 0 < tax < law.collection.minimum and payment.kind not in law.collected_however_small:
        tax, exemption = step("So small a tax is waived (제86조)", "소액부징수(제86조)", ZERO), "minimum_tax"
    collected = truncate_to_10_won(tax)
    national = step("Income tax", "소득세", collected * payments)
    local = step("Local income tax", "지방소득세", law.collection.local_tax(collected) * payments)
    gross = amount * payment.days
    return Withheld(
        amount=amount,
        gross=gross,
        tax_base=base,
        income_tax=national,
        local_income_tax=local,
        total_tax=national + local,
        net=gross - national - local,
        exemption=exemption,
    )


def _day_labour_tax(law: RatesLaw, daily_pay: Won) -> tuple[Won, Won]:
    """One day's base and tax, after the deduction (제47조제2항) and the credit (제59조제3항)."""
    base = step("A day's pay above the deduction", "1일 과세표준", max(ZERO, daily_pay - law.day_labour.deduction))
    tax = truncate_to_won(base * law.rates["day_labour"] * (1 - law.day_labour.credit_rate))
    return base, step("A day's tax, after the wage credit", "1일 세액(근로소득세액공제 후)", tax)


def _income(law: RatesLaw, payment: Payment, amount: Won) -> Won:
    """The amount less the deemed or the actual expenses, whichever are more (시행령 제87조)."""
    expenses = max(amount * law.deemed_expense_rates.get(payment.kind, ZERO), payment.expenses)
    if expenses:
        step("Expenses", "필요경비", expenses)
    return max(ZERO, amount - expenses)


def _is_too_small_to_tax(law: RatesLaw, kind: Kind, *, amount: Won, income: Won) -> bool:
    """기타소득의 과세최저한 (제84조제2호, 제4호)."""
    if kind == "lottery" and amount <= law.lottery.minimum:
        return True
    return kind in OTHER_INCOME and income <= law.other_income_minimum


def least_amount(law: RatesLaw, payment: Payment, net: Won) -> Won:
    """The least whole won that leaves `net`. The tax never falls, so nothing below net plus the tax so far can do."""
    amount = round_up_to_won(net / payment.days)
    with quietly():
        while (withheld := _withhold(law, payment, amount))["net"] < net:
            checkpoint()
            amount = round_up_to_won((net + withheld["total_tax"]) / payment.days)
    return amount
