"""Inheritance tax (상속세), from an estate's assets and its family. Articles are of 상속세 및 증여세법."""

from collections.abc import Sequence
from datetime import date

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, step, warn
from sootool.numbers import ZERO, total
from sootool.numbers.dates import plus_months
from sootool.runtime import spread, tool
from sootool.schema import Doc, Rate, Won
from sootool.tools._law.checks import check_only_with, check_parts_of
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.time_limits import due_date, month_end_after
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.tax import inheritance_law as articles
from sootool.tools.tax.estate_facts import ESTATE, Death, EstateLaw, PriorGift
from sootool.tools.tax.gift_and_estate import Round, TaxDue, tax_due
from sootool.tools.tax.inheritance import ESTATE_NOT_INCLUDED
from sootool.tools.tax.inheritance_law import INHERITANCE, Estate, EstateDeductions, InheritanceLaw


class EstateTax(TaxDue):
    funeral_deduction: Won
    prior_gifts_added: Won
    taxable_value: Won
    spouse_legal_share: str | None  # a fraction, such as 3/7
    spouse_legal_share_cap: Won | None
    deductions: EstateDeductions
    taxable_base: Won
    filing_due: date


@tool(
    en="Korean inheritance tax from an estate's assets, debts, family and earlier gifts. It works out the spouse's legal "
    "share, which gifts are added back, every deduction and the due date. The tax is not split among heirs.",
    ko="상속재산, 채무, 가족 구성, 사전증여로 상속세 총액을 계산한다. 배우자 법정상속분 한도, 합산할 사전증여, "
    "장례비·동거주택 등 공제와 신고기한을 판정한다. 상속인별로 나누지는 않는다.",
    formula=Doc(
        "payable = scale(assets − debts − funeral + earlier gifts − deductions) − credits",
        "납부할 세액 = (상속재산 − 채무 − 장례비 + 사전증여 − 상속공제) × 누진세율 − 세액공제",
    ),
    not_included=[
        *ESTATE_NOT_INCLUDED,
        Doc(
            "Grandchildren and heirs by renunciation (see tax.kr_inheritance)",
            "세대생략 상속, 상속 포기(tax.kr_inheritance)",
        ),
        Doc("The later due date for heirs abroad; filing no return", "국외 거주 상속인의 신고기한, 무신고"),
    ],
    example={
        "death_date": "2026-11-03",
        "gross_assets": "1700000000",
        "has_spouse": True,
        "children": 2,
        "prior_gifts": [
            {"date": "2019-05-10", "recipient": "heir", "amount": "100000000", "tax_base": "50000000", "tax": "5000000"}
        ],
    },
    answer="payable",
    policies=[ESTATE, INHERITANCE],
    undated=True,
    see_also=["tax.kr_inheritance", "realestate.kr_home_acquisition"],
    since="0.4.0",
)
@spread("death")
def kr_estate(death: Death) -> EstateTax:
    rules, law = ESTATE.on(death.death_date), INHERITANCE.on(death.death_date)
    _check_facts(death)
    funeral = step("Funeral costs", "장례비용", funeral_deduction(rules, death))
    gifts = [gift for gift in death.prior_gifts if is_added_back(rules, gift, death.death_date)]
    added = step("Earlier gifts added", "사전증여 가산액", total(gift.amount for gift in gifts))
    value = step("Taxable value", "상속세 과세가액", truncate_to_won(max(ZERO, death.net_assets - funeral) + added))

    share = articles.spouse_legal_share(law, _other_heirs(death)) if death.has_spouse else None
    estate = _as_estate(rules, death, value)
    if share:
        estate = _with_spouse(estate, death, share, gifts)
    counted = gifts if value > law.prior_gifts_count_above else []  # 제24조, 제28조제1항
    deductions = articles.estate_deductions(law, estate, total(gift.tax_base for gift in counted))
    appraisal = step("Appraisal fees", "감정평가 수수료", min(death.appraisal_fees, rules.appraisal_fee_cap))
    base = step("Tax base", "과세표준", truncate_to_won(max(ZERO, value - deductions["total"] - appraisal)))
    due = _tax_due(law, base, counted, timely_filing=death.timely_filing)
    if due["computed_tax"]:
        articles.assume_no_other_dependants()
    _warn_of_shared_home(law, death, estate)
    return {
        "funeral_deduction": funeral,
        "prior_gifts_added": added,
        "taxable_value": value,
        "spouse_legal_share": str(share) if share else None,
        "spouse_legal_share_cap": estate.spouse_legal_share_cap,
        "deductions": deductions,
        "taxable_base": base,
        **due,
        "filing_due": due_date(month_end_after(death.death_date, rules.months_to_file)),
    }


def funeral_deduction(rules: EstateLaw, death: Death) -> Won:
    """장례비용 (제14조제1항제2호, 시행령 제9조제2항)."""
    return rules.funeral_costs.hold(death.funeral_costs) + min(death.burial_costs, rules.burial_cost_cap)


def is_added_back(rules: EstateLaw, gift: PriorGift, died: date) -> bool:
    """사전증여재산의 가산 (제13조제1항)."""
    years = rules.gift_years_to_others if gift.recipient == "other" else rules.gift_years_to_heirs
    first_day = plus_months(died, -12 * years)
    return step(
        f"The gift of {gift.date} is added back: within {years} years, from {first_day}",
        f"{gift.date} 증여의 합산: {years}년 이내({first_day}부터)",
        gift.date >= first_day,
    )


def _other_heirs(death: Death) -> int:
    """Those who inherit with the spouse (민법 제1003조제1항)."""
    return death.children or ask_for(
        "parents",
        death.parents,
        "With no children, living parents inherit with the spouse. That sets the spouse's share, and the lump-sum deduction.",
        "자녀가 없으면 생존한 부모가 배우자와 공동상속하므로 배우자 상속분과 일괄공제 여부가 달라집니다.",
    )


def _as_estate(rules: EstateLaw, death: Death, value: Won) -> Estate:
    """The facts as the articles on deductions take them, but for the spouse."""
    return Estate(
        gross_estate=value,
        spouse_inheritance=ZERO,
        year=death.death_date.year,
        children_count=death.children,
        minor_years_total=sum(rules.age_of_majority - age for age in death.minor_ages),
        elderly_count=death.elderly_count,
        disabled_life_years_total=death.disabled_life_years_total,
        bequest_to_non_heirs=death.bequest_to_non_heirs,
        net_financial_assets=death.net_financial_assets,
        cohabiting_home_value=death.cohabiting_home_value,
    )


def _with_spouse(estate: Estate, death: Death, share: Rate, gifts: Sequence[PriorGift]) -> Estate:
    to_heirs = total(gift.amount for gift in gifts if gift.recipient != "other")
    taxed_to_spouse = total(gift.tax_base for gift in gifts if gift.recipient == "spouse")
    cap = articles.legal_share_cap(
        share, estate_for_heirs=death.left_to_heirs + to_heirs, spouse_gift_base=taxed_to_spouse
    )
    inherited = death.spouse_inheritance
    if inherited is None:
        inherited = truncate_to_won(death.left_to_heirs * share)
        assume(
            "spouse_inheritance",
            f"The spouse takes the legal share of {share}, {with_commas(inherited)}, and the estate is divided in time.",
            f"배우자가 법정상속분 {share}인 {with_commas(inherited)}원을 기한 안에 분할받는다고 보았습니다.",
        )
    return estate._replace(
        has_spouse=True, spouse_inheritance=inherited, spouse_legal_share_cap=cap, spouse_sole_heir=share == 1
    )


def _tax_due(law: InheritanceLaw, base: Won, gifts: Sequence[PriorGift], *, timely_filing: bool) -> TaxDue:
    def prior_gift_credit(computed_tax: Won, rounded_line: Round) -> Won:
        """증여세액공제 (제28조): each gift's tax, up to its share of this one."""
        if not computed_tax:
            return ZERO
        credit = total(min(gift.tax, rounded_line(computed_tax * gift.tax_base / base)) for gift in gifts)
        return min(computed_tax, credit)

    due = tax_due(
        law,
        base,
        surcharge_rate=ZERO,
        prior_gift_credit=prior_gift_credit,
        timely_filing=timely_filing,
        rounding="DOWN",
        decimals=0,
    )
    # The two limits agree for a single gift, and whenever every gift's tax is credited in full.
    if len(gifts) > 1 and 0 < due["prior_gift_credit"] < min(due["computed_tax"], total(gift.tax for gift in gifts)):
        warn(
            "The credit for gift tax is limited gift by gift. The act limits it heir by heir (제28조제2항), which can differ.",
            "증여세액공제 한도를 증여 건별로 적용했습니다. 법은 상속인별 한도(제28조제2항)여서 달라질 수 있습니다.",
        )
    return due


def _warn_of_shared_home(law: InheritanceLaw, death: Death, estate: Estate) -> None:
    """The home is deducted only if it goes to a descendant (제23조의2제1항), so the spouse cannot have it too."""
    if not death.cohabiting_home_value:
        return
    if not death.children:
        warn(
            "The shared home was deducted though there is no child. Only a descendant has that deduction, not a spouse.",
            "자녀가 없는데 동거주택 상속공제를 적용했습니다. 이 공제는 직계비속만 받고 배우자는 받지 못합니다.",
        )
    rest = max(ZERO, death.left_to_heirs - death.cohabiting_home_value)
    if articles.spouse_deduction(law, estate) > law.spouse_deduction.hold(rest):
        left, taken = with_commas(rest), with_commas(estate.spouse_inheritance)
        warn(
            f"The child's home leaves only {left}, but the spouse is taken to inherit {taken}, so the tax may be too low. "
            "Give what the spouse really takes as spouse_inheritance.",
            f"자녀가 동거주택을 받으면 {left}원만 남는데 배우자 상속액을 {taken}원으로 계산해 세액이 실제보다 적을 수 있습니다. "
            "실제 상속액을 spouse_inheritance로 넣으세요.",
        )


def _check_facts(death: Death) -> None:
    spouse_gifts = any(gift.recipient == "spouse" for gift in death.prior_gifts)
    check_only_with(
        "has_spouse=true", death.has_spouse, spouse_inheritance=death.spouse_inheritance, prior_gifts=spouse_gifts
    )
    check_parts_of(
        "gross_assets",
        death.gross_assets,
        bequest_to_non_heirs=death.bequest_to_non_heirs,
        net_financial_assets=death.net_financial_assets,
    )
    other_assets = death.gross_assets - death.net_financial_assets
    check_parts_of(
        "gross_assets − net_financial_assets", other_assets, cohabiting_home_value=death.cohabiting_home_value
    )
    check_parts_of(
        "gross_assets − debts − public_charges − bequest_to_non_heirs",
        death.left_to_heirs,
        spouse_inheritance=death.spouse_inheritance or ZERO,
    )
    if any(gift.date > death.death_date for gift in death.prior_gifts):
        raise DomainConstraintError(
            "A gift is dated after death_date. Check its date.",
            "사망일 뒤의 증여가 있습니다. 날짜를 확인하세요.",
            field="prior_gifts",
        )
