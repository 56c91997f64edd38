"""The credits for what was spent or saved: insurance, medical care, schooling, gifts and pension accounts."""

from typing import NamedTuple

from sootool.core.trace import assume, quietly, step, warn
from sootool.numbers import ZERO, total
from sootool.schema import Doc, Won
from sootool.tools._law.checks import check_parts_of
from sootool.tools._law.tiers import tier_of
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.payroll.disallowed import Disallowed
from sootool.tools.payroll.donations import kr_donation_deduction
from sootool.tools.payroll.expenses import above_threshold, kr_medical_deduction
from sootool.tools.payroll.family import Member
from sootool.tools.payroll.reliefs import RELIEFS, Schooling
from sootool.tools.payroll.year_end_return.facts import Gifts, Saving, Spending, Taxpayer
from sootool.tools.payroll.year_end_return.law import YearEndLaw

_CLAIMED_BY_OTHER = Doc("another taxpayer claims this person", "다른 사람이 기본공제를 받는 가족입니다")


class GiftCredits(NamedTuple):
    political: Won
    hometown: Won
    charitable: Won


def insurance_credit(taxpayer: Taxpayer, saving: Saving) -> Won:
    """보험료 세액공제 (소득세법 제59조의4제1항)."""
    law = taxpayer.law.insurance
    if saving.insurance_disabled:
        _warn_if_none_is_disabled(taxpayer, "insurance_disabled")
    general = truncate_to_won(min(saving.insurance_premiums, law.limit) * law.rate)
    return general + truncate_to_won(min(saving.insurance_disabled, law.limit) * law.disabled_rate)


def medical_credit(taxpayer: Taxpayer, spending: Spending, disallowed: Disallowed) -> Won:
    """의료비 세액공제 (제59조의4제2항). Neither a relative's age nor their income bars it."""
    general, special = spending.medical_general, spending.medical_special
    for member in taxpayer.members:
        if member.relative.medical and member.relative.claimed_by_other:
            _disallow(disallowed, "family.medical", member, _CLAIMED_BY_OTHER)
        elif _has_no_medical_limit(taxpayer.law, member):
            special += member.relative.medical
        else:
            general += member.relative.medical
    expenses = (special, general, spending.medical_premature, spending.medical_infertility)
    check_parts_of("medical_* + family.medical", total(expenses), medical_reimbursed=spending.medical_reimbursed)
    if not any(expenses):
        return ZERO
    assume(
        "medical_reimbursed",
        "Insurance repaid none of the medical expenses.",
        "실손의료보험금을 받지 않았다고 보았습니다.",
    )
    if spending.medical_reimbursed and sum(map(bool, expenses)) > 1:
        _note_whose_reimbursement(taxpayer, spending, general)
    special, general, premature, infertility = above_threshold(spending.medical_reimbursed, *expenses)
    with quietly():
        credit = kr_medical_deduction(
            gross_income=taxpayer.total_pay,
            general_medical=general,
            special_medical=special,
            premature=premature,
            infertility=infertility,
            year=taxpayer.law.reliefs_year,
        )
    step("Medical expenses, less what insurance repaid", "의료비(실손보험금 차감 후)", credit["total_expense"])
    step("Those that earn nothing", "의료비 최저사용액", credit["threshold"])
    return credit["total_credit"]


def education_credit(taxpayer: Taxpayer, spending: Spending, disallowed: Disallowed) -> Won:
    """교육비 세액공제 (제59조의4제3항), within each student's limit."""
    law = RELIEFS.of(taxpayer.law.reliefs_year).education
    fees: list[tuple[Schooling, Won]] = [
        ("self", spending.education_self),
        ("disabled_special", spending.education_disabled),
    ]
    if spending.education_disabled:
        _warn_if_none_is_disabled(taxpayer, "education_disabled")
    for member in taxpayer.members:
        if not member.relative.education:
            continue
        if bar := _education_bar(taxpayer.law, member):
            _disallow(disallowed, "family.education", member, bar)
        else:
            fees.append((_schooling(taxpayer.law, member), member.relative.education))
    qualifying = total(law.within_limit(schooling, paid) for schooling, paid in fees)
    if qualifying:
        step("School fees within their limits", "공제 대상 교육비", qualifying)
    return truncate_to_won(qualifying * law.rate)


def gift_credits(taxpayer: Taxpayer, gifts: Gifts) -> GiftCredits:
    """기부금 세액공제 (제59조의4제4항; 조세특례제한법 제58조, 제76조)."""
    with quietly():
        credit = kr_donation_deduction(
            earned_income=taxpayer.earned_income,
            political_donation=gifts.gift_political,
            hometown_donation=gifts.gift_hometown,
            legal_donation=gifts.gift_special,
            designated_donation=gifts.gift_general,
            religious_donation=gifts.gift_religious,
            year=taxpayer.law.reliefs_year,
        )
    if given := gifts.gift_special + gifts.gift_general + gifts.gift_religious:
        qualifying = credit["legal_qualifying"] + credit["designated_qualifying"]
        step("Charitable gifts within their limits", "공제 대상 특례·일반기부금", qualifying)
        if qualifying < given:
            _warn_of_gifts_over_limit(taxpayer.law, given - qualifying)
    return GiftCredits(
        political=credit["political_small_credit"] + credit["political_credit"],
        hometown=credit["hometown_credit"],
        charitable=credit["legal_credit"] + credit["designated_credit"],
    )


def pension_account_credit(taxpayer: Taxpayer, saving: Saving) -> Won:
    """연금계좌세액공제 (제59조의3). Money from a matured ISA raises the limit."""
    law, paid = taxpayer.law.pension_account, saving.pension_savings + saving.irp
    check_parts_of("pension_savings + irp", paid, isa_transfer=saving.isa_transfer)
    within_limits = min(law.limit, min(saving.pension_savings, law.savings_limit) + saving.irp)
    qualifying = min(paid, within_limits + min(law.isa_limit, saving.isa_transfer * law.isa_rate))
    if qualifying:
        step("Pension savings within their limits", "공제 대상 연금계좌 납입액", qualifying)
    return truncate_to_won(qualifying * tier_of(law.rates, taxpayer.total_pay).rate)


def _has_no_medical_limit(law: YearEndLaw, member: Member) -> bool:
    young, old = member.is_at_most(law.medical_uncapped_until_age), member.is_at_least(law.medical_uncapped_from_age)
    return young or old or member.relative.disabled


def _note_whose_reimbursement(taxpayer: Taxpayer, spending: Spending, general: Won) -> None:
    """It matters which expenses were repaid only where some are over their limit, or earn a higher rate."""
    limit = RELIEFS.of(taxpayer.law.reliefs_year).medical.general_limit
    if general > limit or spending.medical_premature or spending.medical_infertility:
        assume(
            "medical_reimbursed_for",
            "Insurance repaid the expenses of medical_special's kind first, then the general ones. "
            "If it was for others, give each expense less what was repaid, and medical_reimbursed as 0.",
            "실손의료보험금은 본인·6세 이하·65세 이상·장애인의 의료비, 일반 의료비 순으로 뺐습니다. "
            "다른 의료비에 대해 받았다면 각 의료비에서 빼서 넣고 medical_reimbursed는 0으로 하세요.",
        )


def _warn_if_none_is_disabled(taxpayer: Taxpayer, argument: str) -> None:
    """These credits are for a disabled person whom the employee may claim (제59조의4제1항제1호, 제3항제3호)."""
    relatives = [member.relative for member in taxpayer.members if not member.relative.claimed_by_other]
    if not (taxpayer.person.disabled or any(relative.disabled for relative in relatives)):
        warn(
            f"{argument} was counted, but it needs a disabled employee or dependant, and none is marked. "
            "Mark that person, or leave the amount out.",
            f"{argument} 금액을 공제했지만 본인과 부양가족 중에 장애인으로 적은 사람이 없습니다. "
            "그 사람을 장애인으로 적거나 이 금액을 빼세요.",
        )


def _warn_of_gifts_over_limit(law: YearEndLaw, excess: Won) -> None:
    """소득세법 제61조제2항."""
    amount, years = with_commas(excess), law.gift_carry_years
    warn(
        f"Charitable gifts of {amount} won are over this year's limit. They carry forward for {years} years.",
        f"특례·일반기부금 {amount}원은 올해 한도를 넘어 공제하지 않았으며, {years}년간 이월됩니다.",
    )


def _education_bar(law: YearEndLaw, member: Member) -> Doc | None:
    if member.relative.claimed_by_other:
        return _CLAIMED_BY_OTHER
    if member.relative.relation == "parent":
        return Doc("a parent's schooling earns no credit", "직계존속의 교육비는 공제하지 않습니다")
    if law.education_tests_income and not member.within_income:
        return Doc("this person has too much income", "소득 요건을 넘는 가족입니다")
    return None


def _schooling(law: YearEndLaw, member: Member) -> Schooling:
    """All schools below university have one limit."""
    university = member.relative.university
    if university is None:
        age = law.university_from_age
        university = not member.is_at_most(age - 1)
        assume(
            "family.university",
            f"Unless stated, a student is at university from the age of {age}, and none is at graduate school.",
            f"밝히지 않은 학생은 {age}세부터 대학생이고, 대학원생은 없다고 보았습니다.",
        )
    return "university" if university else "middle_high"


def _disallow(disallowed: Disallowed, argument: str, member: Member, bar: Doc) -> None:
    name = member.relative.name
    disallowed.add(argument, f"{name.en}, as {bar.en}", f"{name.ko}, {bar.ko}")
