"""Penalties on a national tax that was not filed, was understated or was paid late (가산세). Articles are of 국세기본법."""

from datetime import date
from typing import TypedDict

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, quietly, step
from sootool.numbers import ZERO, show
from sootool.numbers.dates import plus_days
from sootool.runtime import spread, tool
from sootool.schema import Doc, Rate, Won
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.elapsed import whole_months
from sootool.tools._law.time_limits import due_date, period_end_after
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax.penalties_law import PENALTIES, Lapse, Method, PenaltyLaw, ReturnPenalty


class FilingPenalty(TypedDict):
    filing_penalty_before_reduction: Won
    reduction_rate: Rate
    filing_penalty: Won


class LatePaymentPenalty(TypedDict):
    method: Method
    days: int
    months: int
    flat_penalty: Won
    late_payment_penalty: Won


class Penalties(FilingPenalty, LatePaymentPenalty):
    effective_due_date: date
    total_penalty: Won
    payable: Won


@tool(
    en="Korean penalties on a national tax that was not filed, was understated or was paid late, from the dates. "
    "Not for local taxes; for private debts use finance.kr_late_interest.",
    ko="국세의 무신고·과소신고·납부지연 가산세를 날짜로 계산하고 기한 후 신고·수정신고 감면을 반영한다. "
    "지방세 가산세는 빠져 있고, 개인 간 지연이자는 finance.kr_late_interest를 쓴다.",
    formula=Doc(
        "total_penalty = tax × filing rate × (1 − reduction) + tax × days late × daily rate + charges after a bill",
        "가산세 = 세액 × 신고 가산세율 × (1 − 감면율) + 세액 × 미납 일수 × 1일 이자율 + 고지 후 가산분",
    ),
    example={"failure": "no_return", "tax_amount": "3000000", "due_date": "2026-05-31", "payment_date": "2026-08-20"},
    answer="total_penalty",
    policies=[PENALTIES],
    undated=True,
    not_included=[
        Doc("Penalties on local taxes, local income tax included", "지방소득세 등 지방세의 가산세"),
        Doc("Invoice, bookkeeping and zero-rate penalties", "세금계산서·무기장·영세율 가산세"),
        Doc("Part payments, excess refunds, waivers and postage", "일부 납부, 초과환급, 가산세 면제, 독촉 비용"),
        Doc(
            "Fraud in part, and the revenue floor on understating by fraud",
            "일부만 부정행위인 경우, 부정 과소신고의 수입금액 기준",
        ),
    ],
    see_also=["finance.kr_late_interest"],
    since="0.4.0",
)
@spread("lapse")
def kr_penalties(lapse: Lapse) -> Penalties:
    law = PENALTIES.on(lapse.payment_date)
    if lapse.due_date < law.daily_rate_from:
        raise DomainConstraintError(
            f"Before {law.daily_rate_from} the daily rate was another, which is not held. Give a later deadline.",
            f"{law.daily_rate_from} 전에는 이자율이 달라 계산하지 않습니다. 그 이후의 기한을 넣으세요.",
            field="due_date",
        )
    due = step("Deadline, moved past days off", "법정기한(휴일이면 다음 날)", due_date(lapse.due_date))
    _check_notice(lapse, due)
    filing = filing_penalty(law, lapse, due)
    late = late_payment_penalty(law, lapse, due)
    both = step("All penalties", "가산세 합계", filing["filing_penalty"] + late["late_payment_penalty"])
    payable = step("Tax and penalties", "납부할 세액(가산세 포함)", truncate_to_10_won(lapse.tax_amount + both))
    return {"effective_due_date": due, **filing, **late, "total_penalty": both, "payable": payable}


def filing_penalty(law: PenaltyLaw, lapse: Lapse, due: date) -> FilingPenalty:
    """무신고가산세 (제47조의2) or 과소신고가산세 (제47조의3)."""
    check_only_with("failure=no_return", lapse.failure == "no_return", revenue=lapse.revenue)
    if lapse.failure == "late_payment" or lapse.failure == "withholding":
        of_a_return = {"filing_date": lapse.filing_date, "final_due_date": lapse.final_due_date}
        check_only_with("failure=no_return|under_reported", False, **of_a_return, fraud=lapse.fraud != "none")
        return FilingPenalty(filing_penalty_before_reduction=ZERO, reduction_rate=ZERO, filing_penalty=ZERO)
    if lapse.final_due_date:
        _check_after(lapse.due_date, final_due_date=lapse.final_due_date)
    rule = law.returns[lapse.failure]
    by_tax, by_revenue = lapse.tax_amount * rule.rates[lapse.fraud], lapse.revenue * law.revenue_rates[lapse.fraud]
    penalty = step("Filing penalty before reduction", "감면 전 신고 가산세", truncate_to_won(max(by_tax, by_revenue)))
    rate = step("Reduction", "감면율", reduction_rate(law, rule, lapse, due))
    return FilingPenalty(
        filing_penalty_before_reduction=penalty,
        reduction_rate=rate,
        filing_penalty=step("Filing penalty", "신고 가산세", penalty - truncate_to_won(penalty * rate)),
    )


def reduction_rate(law: PenaltyLaw, rule: ReturnPenalty, lapse: Lapse, due: date) -> Rate:
    """가산세 감면 (제48조제2항), for a return filed of one's own accord."""
    filed = _filing_date(lapse, due)
    if filed is None or lapse.knew_of_audit or (lapse.notice_date and filed >= lapse.notice_date):
        step("Filed before word of an assessment", "결정·경정을 알기 전에 신고", False)
        return ZERO
    rate = _reduction_by_months(rule, filed, due)
    with quietly():
        by_unmoved_deadline = _reduction_by_months(rule, filed, lapse.due_date)
    if rate != by_unmoved_deadline:
        warn_unconfirmed("that the months count from the moved deadline", "감면 기간을 휴일 다음 날의 기한부터 세는 것")
    if lapse.final_due_date:
        final = due_date(lapse.final_due_date)
        if step(f"Filed by the final deadline, {final}", f"확정신고 기한({final})까지 신고", filed <= final):
            return max(rate, law.reduction_by_final_return)
    elif rate < law.reduction_by_final_return:
        least = show(law.reduction_by_final_return * 100)
        assume(
            "final_due_date",
            f"It is no preliminary return, which gets {least}% off until the final deadline.",
            f"확정신고 기한까지 {least}%가 감면되는 예정신고가 아니라고 보았습니다.",
        )
    return rate


def _filing_date(lapse: Lapse, due: date) -> date | None:
    if lapse.filing_date:
        _check_after(due, filing_date=lapse.filing_date)
        return lapse.filing_date
    if lapse.notice_date:
        assume("filing_date", "No return was filed before the bill.", "납부고지 전에 신고하지 않았다고 보았습니다.")
        return None
    _check_after(due, payment_date=lapse.payment_date)
    assume("filing_date", "The return is filed on the day of payment.", "납부하는 날에 신고한다고 보았습니다.")
    return lapse.payment_date


def _reduction_by_months(rule: ReturnPenalty, filed: date, due: date) -> Rate:
    for months, rate in sorted(rule.reduction_within_months.items()):
        last = period_end_after(due, months)
        if step(
            f"Filed on {filed}, by the end of month {months} ({last})",
            f"{filed} 신고가 {months}개월({last}) 이내",
            filed <= last,
        ):
            return rate
        if filed <= due_date(last):
            warn_unconfirmed(
                f"that a period ending on a day off ({last}) is not extended; if it is, {show(rate * 100)}% comes off",
                f"감면 기간의 말일({last})이 휴일이어도 연장하지 않는 것(연장되면 {show(rate * 100)}% 감면)",
            )
    return ZERO


def late_payment_penalty(law: PenaltyLaw, lapse: Lapse, due: date) -> LatePaymentPenalty:
    """납부지연가산세 (제47조의4), or that on withheld tax (제47조의5)."""
    tax, paid, billed_for = lapse.tax_amount, lapse.payment_date, lapse.notice_due_date
    monthly = _is_under_monthly_method(law, lapse, due)
    # The new method stops the day before payment; both stop the day before a bill.
    last_day = plus_days(lapse.notice_date or paid, -1) if lapse.notice_date or monthly else paid
    days, months, flat = max(0, (last_day - due).days), 0, ZERO
    if billed_for and step(
        f"Paid after the bill's {billed_for}", f"고지 기한({billed_for}) 후 납부", paid > billed_for
    ):
        flat = step("For missing the bill", "고지 기한 경과분", truncate_to_won(tax * law.overdue_notice_rate))
        further_days, months = _time_after_notice(law, tax, billed_for=billed_for, paid=paid, monthly=monthly)
        days += further_days
    if lapse.failure == "withholding" and paid > due:
        flat = step("For paying withheld tax late", "원천징수세액 미납분", truncate_to_won(tax * law.withholding_rate))
    penalty = flat + step(f"For {days} days", f"미납 {days}일분", truncate_to_won(tax * days * law.daily_rate))
    if months:
        penalty += step(
            f"For {months} months", f"고지 후 {months}개월분", truncate_to_won(tax * months * law.monthly_rate)
        )
    if lapse.failure == "withholding":
        penalty = min(penalty, step("Cap", "한도", truncate_to_won(tax * law.withholding_cap)))
    return LatePaymentPenalty(
        method="from_2026_07" if monthly else "until_2026_06",
        days=days,
        months=months,
        flat_penalty=flat,
        late_payment_penalty=step("Late payment penalty", "납부지연가산세", penalty),
    )


def _is_under_monthly_method(law: PenaltyLaw, lapse: Lapse, due: date) -> bool:
    """A bill that fell due under the old method stays under it (법률 제21212호 부칙 제3조)."""
    since, paid = law.monthly_rate_from, lapse.payment_date
    monthly = min(paid, lapse.notice_due_date or paid) >= since
    if monthly and not lapse.notice_date and due < since:
        warn_unconfirmed("that the day of payment picks the method", "계산 방법을 납부일로 정하는 것")
    return step(f"Under the method in force from {since}", f"{since} 시행 계산 방법 적용", monthly)


def _time_after_notice(law: PenaltyLaw, tax: Won, *, billed_for: date, paid: date, monthly: bool) -> tuple[int, int]:
    """The days and the months charged after a bill's deadline (제47조의4제1항제1호의2, 제7항, 제8항)."""
    least = with_commas(law.grows_after_notice_from)
    warn_unconfirmed(
        f"that after a bill only whole months count, and {least} is tested on the tax without penalties",
        f"고지 후에는 꽉 찬 달만 세고 {least}원 기준을 가산세를 뺀 세액으로 판정하는 것",
    )
    if not step(f"The tax is {least} or more", f"세액 {least}원 이상", tax >= law.grows_after_notice_from):
        return 0, 0
    if monthly:
        return 0, min(whole_months(plus_days(billed_for, 1), paid), law.most_months_after_notice)
    last_day = min(paid, period_end_after(billed_for, law.most_months_after_notice))
    return (last_day - billed_for).days, 0


def _check_notice(lapse: Lapse, due: date) -> None:
    if not (lapse.notice_date or lapse.notice_due_date):
        return
    check_only_with("failure≠withholding", lapse.failure != "withholding", notice_date=True)
    sent = ask_for(
        "notice_date", lapse.notice_date, "The daily charge stops at the bill.", "고지일 전날까지 일수를 셉니다."
    )
    billed_for = ask_for(
        "notice_due_date",
        lapse.notice_due_date,
        "More is charged after the bill's deadline.",
        "고지 기한이 지나면 더 붙습니다.",
    )
    _check_after(due, notice_date=sent)
    _check_after(plus_days(sent, -1), notice_due_date=billed_for, payment_date=lapse.payment_date)


def _check_after(earlier: date, /, **days: date) -> None:
    for field, day in days.items():
        if day <= earlier:
            raise DomainConstraintError(
                f"It must be after {earlier}. Check the order of the dates.",
                f"{earlier} 뒤여야 합니다. 날짜의 선후를 확인하세요.",
                field=field,
            )
