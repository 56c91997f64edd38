"""Relief for a home: rent, a lease loan, subscription savings and mortgage interest."""

from typing import NamedTuple

from sootool.core.errors import InvalidArgumentsError
from sootool.core.trace import assume, quietly
from sootool.numbers import ZERO
from sootool.schema import Doc, Won
from sootool.tools._law.tiers import tier_of
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.disallowed import Disallowed
from sootool.tools.payroll.mortgage import kr_housing_loan_deduction
from sootool.tools.payroll.year_end_return.facts import Housing, Taxpayer


class HousingDeductions(NamedTuple):
    lease_loan: Won
    mortgage: Won
    savings: Won


def allowed_housing(taxpayer: Taxpayer, housing: Housing, disallowed: Disallowed) -> Housing:
    """The claims, with 0 for each that fails a condition (소득세법 제52조, 시행령 제112조제4항; 조특법 제87조, 제95조의2)."""
    law, homes = taxpayer.law, _homes_owned(housing)

    def allow(argument: str, amount: Won, *bars: Doc | None) -> Won:
        bar = next((bar for bar in bars if bar), None)
        if amount and bar:
            disallowed.add(argument, *bar)
            return ZERO
        return amount

    def pay_above(most: Won) -> Doc | None:
        bar = Doc(f"the pay is above {with_commas(most)} won", f"총급여가 {with_commas(most)}원을 넘습니다")
        return bar if taxpayer.total_pay > most else None

    owner = Doc("the household owns a home", "무주택 세대가 아닙니다") if homes else None
    member = None
    if housing.household_role == "member":
        member = Doc("only the head of a household or their spouse may claim it", "세대주나 그 배우자만 공제받습니다")
    return housing._replace(
        rent_paid=allow("rent_paid", housing.rent_paid, owner, pay_above(law.rent.most_pay)),
        lease_loan_repaid=allow("lease_loan_repaid", housing.lease_loan_repaid, owner),
        private_lease_loan_repaid=allow(
            "private_lease_loan_repaid",
            housing.private_lease_loan_repaid,
            owner,
            pay_above(law.housing.private_loan_most_pay),
        ),
        housing_savings=allow(
            "housing_savings", housing.housing_savings, owner, pay_above(law.housing.savings_most_pay), member
        ),
        mortgage_interest=allow(
            "mortgage_interest", housing.mortgage_interest, _mortgage_bar(taxpayer, housing, homes)
        ),
    )


def housing_deductions(taxpayer: Taxpayer, housing: Housing) -> HousingDeductions:
    """The three share their limits, in this order (소득세법 제52조제4항, 제5항; 조특법 제87조제2항, 제5항)."""
    law = taxpayer.law.housing
    lease_loan = min(
        law.limit, truncate_to_won((housing.lease_loan_repaid + housing.private_lease_loan_repaid) * law.rate)
    )
    savings = min(law.limit - lease_loan, truncate_to_won(min(housing.housing_savings, law.savings_limit) * law.rate))
    if not housing.mortgage_interest:
        return HousingDeductions(lease_loan=lease_loan, mortgage=ZERO, savings=savings)
    room = max(ZERO, _mortgage_limit(taxpayer, housing) - lease_loan)
    mortgage = min(housing.mortgage_interest, room)
    if housing.mortgage_interest + savings > room:
        _note_mortgage_type(housing)
    return HousingDeductions(lease_loan=lease_loan, mortgage=mortgage, savings=min(savings, room - mortgage))


def rent_credit(taxpayer: Taxpayer, housing: Housing) -> Won:
    """월세액 세액공제 (조세특례제한법 제95조의2)."""
    law = taxpayer.law.rent
    return truncate_to_won(min(housing.rent_paid, law.limit) * tier_of(law.rates, taxpayer.total_pay).rate)


def _homes_owned(housing: Housing) -> int:
    as_tenant = (
        housing.rent_paid,
        housing.lease_loan_repaid,
        housing.private_lease_loan_repaid,
        housing.housing_savings,
    )
    if not (housing.mortgage_interest or any(as_tenant)):
        return 0
    assume("household_role", "The employee is the head of the household.", "세대주라고 보았습니다.")
    assume(
        "home_qualifies",
        "The home, its address and the loan meet the conditions of size, price and timing; "
        "no one else in the household claims; and a saver had no home all year.",
        "주택의 규모·가격, 주소, 차입 시기 요건을 갖추었고, 세대의 다른 사람이 공제받지 않으며, "
        "청약저축은 1년 내내 무주택이었다고 보았습니다.",
    )
    if housing.homes_owned is not None:
        return housing.homes_owned
    if not housing.mortgage_interest:
        assume("homes_owned", "The household owns no home.", "무주택 세대라고 보았습니다.")
        return 0
    if any(as_tenant):
        raise InvalidArgumentsError(
            "Mortgage interest suggests a home, and the other housing claims need none. Give it.",
            "저당차입금 이자는 주택이 있을 때, 다른 주택 공제는 무주택일 때의 것이므로 이 값을 넣으세요.",
            field="homes_owned",
        )
    assume("homes_owned", "The household owns one home.", "1주택 세대라고 보았습니다.")
    return 1


def _mortgage_bar(taxpayer: Taxpayer, housing: Housing, homes: int) -> Doc | None:
    if not housing.mortgage_interest:
        return None
    limit = _mortgage_limit(taxpayer, housing)
    if homes > taxpayer.law.housing.mortgage_most_homes:
        return Doc(f"the household owns {homes} homes", f"세대가 주택을 {homes}채 보유했습니다")
    if not limit:
        _note_mortgage_type(housing)
        return Doc("the term is too short for a loan of this type", "이 상환 방식에 필요한 상환기간보다 짧습니다")
    return None


def _mortgage_limit(taxpayer: Taxpayer, housing: Housing) -> Won:
    if housing.mortgage_term_years is None:
        raise InvalidArgumentsError(
            "Give it with mortgage_interest.", "mortgage_interest와 함께 넣으세요.", field="mortgage_term_years"
        )
    with quietly():
        return kr_housing_loan_deduction(
            interest_paid=housing.mortgage_interest,
            term_years=housing.mortgage_term_years,
            is_fixed_rate=bool(housing.mortgage_fixed_rate),
            is_non_grace=bool(housing.mortgage_non_grace),
            year=taxpayer.law.reliefs_year,
        )["limit"]


def _note_mortgage_type(housing: Housing) -> None:
    if housing.mortgage_fixed_rate is None or housing.mortgage_non_grace is None:
        assume(
            "mortgage_type",
            "Unless stated, the mortgage has a floating rate and a grace period, which lowers its limit.",
            "밝히지 않은 대출 조건은 변동금리·거치식으로 보아 낮은 한도를 적용했습니다.",
        )
