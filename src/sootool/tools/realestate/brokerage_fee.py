"""The most that an estate agent may charge each party (중개보수; 공인중개사법 시행규칙 제20조)."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, TypedDict

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO, exact, show
from sootool.runtime import tool
from sootool.schema import (
    POSITIVE,
    Assumes,
    Count,
    Doc,
    Headers,
    Plain,
    Positive,
    Proportion,
    Range,
    Rate,
    Synonyms,
    Unit,
    Won,
)
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.figures import Figures, every, starting_at
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_won
from sootool.tools._law.wording import with_commas

Deal: TypeAlias = Literal["sale", "lease"]
PropertyType: TypeAlias = Literal["house", "officetel", "other"]


class Ceiling(Figures):
    rate: Proportion
    cap: Won | None = None


class BrokerageLaw(Figures):
    rent_months: Count
    small_lease_below: Won
    small_lease_rent_months: Count
    house_from_amount: Annotated[Mapping[Deal, Annotated[Mapping[Count, Ceiling], starting_at(0)]], every(Deal)]
    officetel: Annotated[Mapping[Deal, Ceiling], every(Deal)]
    officetel_most_area: Positive
    other: Ceiling


BROKERAGE = Policy("realestate/kr_brokerage_fee", BrokerageLaw)


class BrokerageFee(TypedDict):
    transaction_amount: Won
    max_rate: Rate
    fee_cap: Won | None
    max_fee: Won
    fee: Won
    over_ceiling: bool
    vat: Won
    total: Won


@tool(
    en="The most that a Korean estate agent may charge each party on a sale or a lease, with VAT. "
    "Expenses, key money and a province's lower ceiling are left out.",
    ko="매매·전세·월세에서 한쪽이 내는 부동산 중개보수(복비)의 상한과 부가세를 계산하고 협의 요율이 상한을 넘는지 본다. "
    "실비, 권리금, 시·도 조례의 더 낮은 요율은 빠져 있다.",
    formula=Doc(
        "fee = min(transaction amount × rate, cap); total = fee + VAT",
        "중개보수 = min(거래금액 × 요율, 한도액); 합계 = 중개보수 + 부가세",
    ),
    example={"deal": "sale", "amount": "550000000"},
    answer="total",
    policies=[BROKERAGE],
    undated=True,
    not_included=[
        Doc("A province's lower ceiling", "시·도 조례의 더 낮은 요율"),
        Doc("Expenses, key money, and the valuing of a presale right", "실비, 권리금, 분양권의 거래금액 산정"),
    ],
    see_also=["realestate.kr_acquisition_tax", "realestate.kr_rent_conversion"],
    since="0.4.0",
)
def kr_brokerage_fee(
    deal: Annotated[
        Deal,
        Doc("A sale, or a lease of any kind", "매매 또는 임대차(전세·월세)"),
        Synonyms({"매매": "sale", "임대차": "lease", "전세": "lease", "월세": "lease"}),
    ],
    amount: Annotated[Won, Doc("The price, or the deposit", "매매가 또는 보증금")],
    monthly_rent: Annotated[
        Won,
        Doc("Monthly rent", "월세"),
        Headers("월세"),
        Assumes(
            "The lease has a deposit alone, and no rent.",
            "월세가 없는 전세로 보았습니다.",
            when=lambda call: call.deal == "lease",
        ),
    ] = ZERO,
    property_type: Annotated[
        PropertyType,
        Doc("house: a building at least half housing", "주택(면적의 절반 이상이 주택), 오피스텔, 그 밖의 부동산"),
        Synonyms({"주택": "house", "아파트": "house", "오피스텔": "officetel", "상가": "other", "토지": "other"}),
        Assumes(
            "It is a house or flat, not an officetel, shop or land.", "오피스텔·상가·토지가 아닌 주택으로 보았습니다."
        ),
    ] = "house",
    area_m2: Annotated[
        Plain | None, Unit("m²"), POSITIVE, Doc("An officetel's own floor area", "오피스텔 전용면적")
    ] = None,
    has_kitchen_and_bath: Annotated[
        bool, Doc("It has its own kitchen, toilet and bath", "전용 부엌·화장실·목욕시설 여부")
    ] = True,
    agreed_rate: Annotated[Proportion | None, Doc("Rate agreed with the agent", "협의한 요율")] = None,
    vat_rate: Annotated[
        Proportion,
        Range(ge=0, le="0.1"),
        Doc("VAT that the agent adds", "중개사가 받는 부가세율"),
        Assumes(
            "The agent adds full VAT. A simplified taxpayer adds less or none.",
            "중개사를 일반과세자로 보았습니다. 간이과세자는 부가세가 적거나 없습니다.",
        ),
    ] = exact("0.1"),
) -> BrokerageFee:
    law = BROKERAGE.latest()
    check_only_with("deal=lease", deal == "lease", monthly_rent=monthly_rent)
    value = step("Transaction amount", "거래금액", transaction_amount(law, amount=amount, monthly_rent=monthly_rent))
    if property_type == "house":
        ceiling = house_ceiling(law, deal, value)
    elif property_type == "officetel" and is_small_home(law, area_m2, has_kitchen_and_bath):
        ceiling = law.officetel[deal]
    else:
        ceiling = law.other
    if ceiling is not law.other:
        warn_unconfirmed("the table of ceilings (별표 1, 2)", "상한요율표(별표 1, 2)")
    by_rate = value * step("Highest rate", "상한요율", ceiling.rate)
    most = step(
        "Highest fee", "중개보수 상한액", truncate_to_won(by_rate if ceiling.cap is None else min(by_rate, ceiling.cap))
    )
    asked = most
    if agreed_rate is not None:
        asked = step("Fee at the agreed rate", "협의 요율에 따른 금액", truncate_to_won(value * agreed_rate))
    if asked > most:
        warn(
            f"The agreed fee is over the ceiling, so only {with_commas(most)} is owed.",
            f"협의한 보수가 상한을 넘어 {with_commas(most)}원까지만 내면 됩니다.",
        )
    fee = step("Fee", "중개보수", min(asked, most))
    vat = step("VAT", "부가가치세", truncate_to_won(fee * vat_rate))
    return BrokerageFee(
        transaction_amount=value,
        max_rate=ceiling.rate,
        fee_cap=ceiling.cap,
        max_fee=most,
        fee=fee,
        over_ceiling=asked > most,
        vat=vat,
        total=fee + vat,
    )


def transaction_amount(law: BrokerageLaw, *, amount: Won, monthly_rent: Won) -> Won:
    """거래금액 (제5항제1호): rent counts for fewer months in a small lease."""
    if not amount and not monthly_rent:
        raise DomainConstraintError(
            "Give a price, a deposit or a rent above 0.",
            "0보다 큰 매매가, 보증금 또는 월세를 넣으세요.",
            field="amount",
        )
    value, limit = amount + monthly_rent * law.rent_months, with_commas(law.small_lease_below)
    if monthly_rent and step(
        f"Deposit and rent, {with_commas(value)}, are below {limit}",
        f"환산액 {with_commas(value)}원이 {limit}원 미만",
        value < law.small_lease_below,
    ):
        return amount + monthly_rent * law.small_lease_rent_months
    return value


def house_ceiling(law: BrokerageLaw, deal: Deal, value: Won) -> Ceiling:
    """주택 중개보수 상한요율 (제1항, 별표 1)."""
    bands = law.house_from_amount[deal]
    return bands[max(start for start in bands if start <= value)]


def is_small_home(law: BrokerageLaw, area: Plain | None, has_kitchen_and_bath: bool) -> bool:
    """The officetel that has the lower rates (제4항제1호)."""
    most = show(law.officetel_most_area)
    area = ask_for(
        "area_m2",
        area,
        f"An officetel of up to {most} m² has a lower rate.",
        f"전용 {most}㎡ 이하 오피스텔은 요율이 낮습니다.",
    )
    if not step(f"At most {most} m²", f"전용면적 {most}㎡ 이하", area <= law.officetel_most_area):
        return False
    assume(
        "has_kitchen_and_bath",
        "It has its own kitchen, toilet and bath.",
        "전용 부엌, 화장실, 목욕시설이 있다고 보았습니다.",
    )
    return step("It has its own kitchen, toilet and bath", "전용 부엌·화장실·목욕시설", has_kitchen_and_bath)
