"""One owner's capital gains tax on selling a house (양도소득세), from its dates and prices."""

from datetime import date

from flint import fmpq

from sootool.core.errors import DomainConstraintError, PolicyNotEnactedError
from sootool.core.trace import assume, step, warn
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import Doc, Won
from sootool.tools._law import capital_gains_law as act
from sootool.tools._law.capital_gains import GAINS_FORMULA, TaxOnGain, no_tax, tax_on_gain
from sootool.tools._law.capital_gains_law import CAPITAL_GAINS, CapitalGainsLaw, Sale
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.time_limits import due_date, month_end_after
from sootool.tools._law.won import SignedWon, truncate_to_won
from sootool.tools._law.wording import with_commas
from sootool.tools.realestate import home_sale_law as decree
from sootool.tools.realestate.home_sale_law import HOME_SALE, HomeSale, Tests
from sootool.tools.realestate.home_sale_surcharge import SurchargeStatus, surcharge


class HomeSaleTax(TaxOnGain):
    holding_years: int
    tests: Tests
    replacement_deadline: date | None
    one_house_relief: bool
    exempt: bool
    surcharge_status: SurchargeStatus
    surcharge_points: fmpq
    gain: SignedWon
    total_payable: Won
    filing_required: bool
    filing_due: date
    local_filing_due: date


@tool(
    en="One owner's Korean capital gains tax on selling a house, from its dates. It tests the one-house exemption, a temporary "
    "second house, joint ownership and the surcharge, and gives the due dates. Give the whole house's prices, and the share.",
    ko="취득일과 양도일로 1세대 1주택 비과세, 일시적 2주택, 공동명의, 다주택 중과와 유예를 판정해 "
    "주택 양도소득세와 신고기한을 계산한다. 가액은 주택 전체 기준으로 넣고 지분을 따로 준다.",
    formula=GAINS_FORMULA,
    not_included=[
        Doc(
            "Reliefs for marriage, caring for parents, an inherited or rural house, rentals and forced moves",
            "혼인, 동거봉양, 상속·농어촌주택, 임대주택, 상생임대, 부득이한 이주 특례",
        ),
        Doc("A house given or inherited; presale and redevelopment rights", "증여·상속받은 주택, 분양권·입주권"),
        Doc(
            "Rebuilt or mixed-use houses, excess land, an unknown cost", "재건축·겸용주택, 초과 부수토지, 환산취득가액"
        ),
        Doc(
            "A sale to a relative below value; several sales in a year", "특수관계인 저가 양도, 한 해 여러 양도의 합산"
        ),
    ],
    example={
        "acquisition_date": "2016-03-10",
        "sale_date": "2026-09-15",
        "acquisition_price": "800000000",
        "sale_price": "2000000000",
        "houses_owned": 1,
        "share": "0.5",
        "residence_years": "10",
    },
    answer="total_payable",
    policies=[HOME_SALE, CAPITAL_GAINS],
    undated=True,
    see_also=["tax.capital_gains_kr", "tax.kr_gift_with_debt", "realestate.kr_brokerage_fee"],
    since="0.4.0",
)
@spread("home")
def kr_home_sale(home: HomeSale) -> HomeSaleTax:
    return home_sale_tax(home, months_to_file=HOME_SALE.on(home.sale_date).months_to_file.sale)


def home_sale_tax(home: HomeSale, *, months_to_file: int) -> HomeSaleTax:
    law, gains_law = HOME_SALE.on(home.sale_date), _gains_law(home.sale_date)
    _check_scope(home)
    _check_dates(home)
    _check_amounts(gains_law, home)
    step("Completed years held", "보유 기간(만 연수)", home.holding_years)
    deadline = decree.replacement_deadline(law.replacement, home)
    tests = decree.make_tests(law, gains_law.one_house, home, deadline)
    sale = _as_sale(home, tests)
    relieved = act.has_one_house_relief(gains_law.one_house, sale)
    exempt = step("Exempt as the household's only house", "1세대 1주택 비과세", relieved and bool(tests["price"]))
    status, points = surcharge(gains_law, home, sale)

    sold, bought, spent = (
        truncate_to_won(amount * home.share) for amount in (home.sale_price, home.acquisition_price, home.expenses)
    )
    gain = step("Gain on this share", "양도차익(지분)", sold - bought - spent)
    tax = no_tax()
    if not exempt and gain > 0:
        basic_left = act.basic_deduction(gains_law, sale) - home.basic_deduction_used
        tax = tax_on_gain(gains_law, sale, gain, points=points, basic_deduction=basic_left, rounding="DOWN")
    if not tax["tax_base"]:
        tax["applied_rate"] = None
    _report_assumptions(home, exempt=exempt)

    local_months = months_to_file + law.months_to_file.more_for_local_tax  # 지방세법 제103조의5
    return {
        "holding_years": home.holding_years,
        "tests": tests,
        "replacement_deadline": deadline,
        "one_house_relief": relieved,
        "exempt": exempt,
        "surcharge_status": status,
        "surcharge_points": points,
        "gain": gain,
        **tax,
        "total_payable": tax["payable"] + tax["local_payable"],
        "filing_required": not exempt,
        "filing_due": due_date(month_end_after(home.sale_date, months_to_file)),
        "local_filing_due": due_date(month_end_after(home.sale_date, local_months)),
    }


def _gains_law(day: date) -> CapitalGainsLaw:
    """Where a year has only a bill, and it was not asked for, the last enacted law runs on."""
    try:
        return CAPITAL_GAINS.on(day)
    except PolicyNotEnactedError:
        warn(
            f"A bill would change this tax for {day.year}, and is not applied. Set include_proposed to see it.",
            f"{day.year}년 양도소득세 개정안은 적용하지 않았습니다. 개정안 기준 세액은 include_proposed를 켜고 구하세요.",
        )
        return CAPITAL_GAINS.latest()


def _as_sale(home: HomeSale, tests: Tests) -> Sale:
    """The conclusions, as the act's articles take them."""
    return Sale(
        acquisition_price=home.acquisition_price,
        sale_price=home.sale_price,
        holding_years=home.holding_years,
        is_one_house=tests["one_house"],
        year=home.sale_date.year,
        residence_years=int((home.residence_years or ZERO).floor()),
        acquired_in_regulated_area=tests["residence"] is not None,
        asset_type="housing",
        transfer_date=home.sale_date,
    )


def _report_assumptions(home: HomeSale, *, exempt: bool) -> None:
    if not exempt:
        assume(
            "expenses",
            "There were no expenses. Acquisition tax, improvements and agents' fees lessen the gain.",
            "필요경비가 없다고 보았습니다. 취득세, 자본적 지출, 중개보수는 양도차익에서 뺍니다.",
        )
        assume(
            "basic_deduction_used",
            "No other sale has used this year's basic deduction.",
            "올해 다른 양도에서 기본공제를 받지 않았다고 보았습니다.",
        )
    if home.houses_owned == 2:
        assume(
            "replacement_date",
            "The other house was not bought to replace this one. If it was, this may count as the only house.",
            "일시적 2주택이 아니라고 보았습니다. 대체 취득이면 1주택으로 볼 수 있습니다.",
        )


def _check_scope(home: HomeSale) -> None:
    if home.acquired_by != "purchase":
        raise DomainConstraintError(
            "A gift or an inheritance changes the cost and the years held (제97조의2), which this tool does not work out. "
            "Settle those, and use tax.capital_gains_kr.",
            "증여·상속받은 주택은 취득가액과 보유 기간이 달라져(제97조의2 이월과세 등) 계산하지 않습니다. "
            "이를 정한 뒤 tax.capital_gains_kr을 쓰세요.",
            field="acquired_by",
        )
    if home.presale_rights:
        raise DomainConstraintError(
            "Such rights have their own tests (제89조제2항), which this tool does not make. "
            "Settle whether this counts as the only house, and use tax.capital_gains_kr.",
            "분양권·입주권이 있을 때의 특례(제89조제2항)는 판정하지 않습니다. 1주택 여부를 정한 뒤 tax.capital_gains_kr을 쓰세요.",
            field="presale_rights",
        )


def _check_dates(home: HomeSale) -> None:
    for field in ("acquisition_date", "sale_contract_date", "land_permit_applied_date", "replacement_date"):
        if (day := getattr(home, field)) and day > home.sale_date:
            raise DomainConstraintError(
                f"Give a day up to that of the transfer, {home.sale_date}.",
                f"양도일 {home.sale_date} 이전의 날짜를 넣으세요.",
                field=field,
            )
    if home.replacement_date and (home.houses_owned != 2 or home.replacement_date < home.acquisition_date):
        raise DomainConstraintError(
            "It is for a household of exactly two houses that parts with the older one. Drop it otherwise.",
            "2주택 세대가 먼저 취득한 주택을 양도할 때만 넣습니다. 그 밖에는 빼세요.",
            field="replacement_date",
        )
    contracted = home.sale_contract_date is not None
    check_only_with("sale_contract_date", contracted, land_permit_applied_date=home.land_permit_applied_date)


def _check_amounts(law: CapitalGainsLaw, home: HomeSale) -> None:
    if home.residence_years and home.residence_years >= home.holding_years + 1:
        raise DomainConstraintError(
            f"The house was held for {home.holding_years} completed years, and only residence within them counts.",
            f"보유 기간이 만 {home.holding_years}년입니다. 보유 중의 거주 기간만 넣으세요.",
            field="residence_years",
        )
    if home.houses_for_surcharge and home.houses_for_surcharge > home.houses_owned:
        raise DomainConstraintError(
            f"Give at most the {home.houses_owned} houses owned.",
            f"보유 주택 수 {home.houses_owned} 이하로 넣으세요.",
            field="houses_for_surcharge",
        )
    if home.basic_deduction_used > law.basic_deduction:
        most = with_commas(law.basic_deduction)
        raise DomainConstraintError(
            f"Give at most the year's {most}.", f"연 한도 {most}원 이하로 넣으세요.", field="basic_deduction_used"
        )
