"""A year's capital gains tax on shares (주식 양도소득세). Articles are of 소득세법."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import InvalidArgumentsError
from sootool.core.i18n import say
from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO, total
from sootool.runtime import tool
from sootool.schema import Assumes, Count, Doc, Prose, Size, Synonyms, Won, Year
from sootool.tools._law.figures import Figures, every
from sootool.tools._law.scales import Scale, on_scale
from sootool.tools._law.time_limits import due_date, period_end_after
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import SignedWon, truncate_to_10_won, truncate_to_won
from sootool.tools.tax.share_lots import CostMethod, Sale, ShareKind, TaxedKind, Trade, sales_in
from sootool.tools.tax.surtaxes import SURTAX

MOST_TRADES = 10_000

# Shares that bear one rate are one group (제104조제1항제11호, 제12호).
Group: TypeAlias = Literal["general", "sme", "major", "major_short"]
GROUPS: Mapping[TaxedKind, Group] = {
    "foreign": "general",
    "domestic_other": "general",
    "domestic_sme": "sme",
    "major": "major",
    "major_short": "major_short",
}
GROUP_NAMES: Mapping[Group, Doc] = {
    "general": Doc("Foreign and other shares", "해외주식·일반 주식"),
    "sme": Doc("SME shares", "중소기업 주식"),
    "major": Doc("A major shareholder's shares", "대주주 주식"),
    "major_short": Doc("A major shareholder's shares held under a year", "대주주 1년 미만 보유 주식"),
}


class GroupRates(Figures):
    brackets: Scale


class ShareGainsLaw(Figures):
    groups: Annotated[Mapping[Group, GroupRates], every(Group)]
    basic_deduction: Won
    return_due_months: Count  # after the year's end
    has_return_account_relief: bool


SHARE_GAINS = Policy("tax/kr_share_gains", ShareGainsLaw)


@dataclass(frozen=True)
class Gain:
    gain: Annotated[SignedWon, Doc("Gain in won; a loss is negative", "원화 양도차익(손실은 음수)")]
    kind: Annotated[
        ShareKind,
        Assumes(
            "The shares are foreign. A small holder's listed Korean shares are not taxed, and offset nothing.",
            "해외주식으로 보았습니다. 소액주주의 국내 상장주식은 과세되지 않고 통산되지도 않습니다.",
        ),
    ] = "foreign"


class ShareGainsTax(TypedDict):
    sales: list[Sale]
    net_gain: SignedWon
    basic_deduction: Won
    tax_base: Won
    tax: Won
    payable: Won
    local_payable: Won
    total_payable: Won
    filing_due: date
    notes: list[Prose]


@tool(
    en="A year's Korean capital gains tax on foreign, unlisted or a major holder's shares, with losses offset. "
    "Give trades, or gains in won. For property use tax.capital_gains_kr.",
    ko="해외주식, 비상장주식, 대주주 주식의 1년치 양도소득세와 지방소득세를 매매 내역이나 원화 손익으로 계산한다. "
    "손익을 통산한다. 부동산은 tax.capital_gains_kr를 쓴다.",
    formula=Doc(
        "tax = Σ rate × (gains − losses − basic deduction), by group of shares",
        "세액 = Σ 세율별 (양도차익 − 양도차손 − 기본공제) × 세율",
    ),
    example={"year": 2026, "gains": [{"gain": "12000000"}, {"gain": "-3650000"}]},
    answer="total_payable",
    policies=[SHARE_GAINS, SURTAX],
    not_included=[
        Doc(
            "The reliefs of 2026 for a return-home account and for hedging", "2026년 국내시장복귀계좌(RIA)·환헤지 공제"
        ),
        Doc("Residents of under 5 years, and foreign tax credits", "거주 5년 미만인 사람, 외국납부세액공제"),
        Doc("Shares given by family within a year, and splits", "1년 안에 가족에게 증여받은 주식(이월과세), 주식 분할"),
        Doc("Dividends, Korean-listed funds, derivatives and crypto", "배당, 국내 상장 펀드·ETF, 파생상품, 가상자산"),
    ],
    see_also=["tax.kr_securities_transaction", "tax.capital_gains_kr"],
    since="0.4.0",
)
def kr_share_gains(
    year: Year,
    trades: Annotated[
        Sequence[Trade], Size(most=MOST_TRADES), Doc("Trades, earlier years' included", "매매 내역(이전 연도분 포함)")
    ] = (),
    gains: Annotated[
        Sequence[Gain],
        Size(most=MOST_TRADES),
        Doc("Further results, as a broker states them", "그 밖의 손익(증권사 계산 내역)"),
    ] = (),
    cost_method: Annotated[
        CostMethod,
        Doc("Which shares a sale uses up", "취득가액 계산: 선입선출 또는 이동평균"),
        Synonyms({"선입선출": "fifo", "이동평균": "moving_average"}),
    ] = "fifo",
) -> ShareGainsTax:
    law = SHARE_GAINS.of(year)
    if not trades and not gains:
        raise InvalidArgumentsError(
            "Give trades, gains or both.", "trades나 gains 중 하나 이상을 넣으세요.", field="trades"
        )
    sold = list(sales_in(year, trades, cost_method))
    if not sold and any(trade.side == "sell" for trade in trades):
        warn(
            f"No trade is a sale settled in {year}. The year is that of the sale, not of the return.",
            f"{year}년에 결제된 매도가 없습니다. year는 신고하는 해가 아니라 양도한 해입니다.",
        )
    results = [Gain(gain=sale["gain"], kind=trade.kind) for trade, sale in sold] + list(gains)
    sums = sums_by_group(results)
    net_gain = step("Gains less losses", "통산 후 양도소득금액", total(sums.values()))
    incomes = offset_losses(sums)
    bases = deduct_in_order(law.basic_deduction, incomes)
    deduction = step("Basic deduction", "양도소득 기본공제", total(incomes.values()) - total(bases.values()))
    tax_base = step("Tax base", "과세표준", total(bases.values()))
    tax = step("Tax", "산출세액", total(group_tax(law, group, base) for group, base in bases.items()))
    payable = truncate_to_10_won(tax)
    local = step("Local income tax", "지방소득세", truncate_to_10_won(tax * SURTAX.latest().local_income_tax_rate))

    _report_cost_method(year, trades, cost_method)
    if tax and law.has_return_account_relief and any(result.kind == "foreign" for result in results):
        assume(
            "return_account",
            "Nothing was sold through a return-home account (RIA) or hedged for relief.",
            "국내시장복귀계좌(RIA)나 환헤지 상품의 공제 대상이 없다고 보았습니다.",
        )
    return ShareGainsTax(
        sales=[sale for _, sale in sold],
        net_gain=net_gain,
        basic_deduction=deduction,
        tax_base=tax_base,
        tax=tax,
        payable=payable,
        local_payable=local,
        total_payable=payable + local,
        filing_due=due_date(period_end_after(date(year, 12, 31), law.return_due_months)),
        notes=list(_notes({result.kind for result in results}, net_gain)),
    )


def sums_by_group(results: Sequence[Gain]) -> dict[Group, fmpq]:
    """A loss first offsets gains at its own rate (시행령 제167조의2제1항제1호). Groups keep the order of their first sale."""
    sums: dict[Group, fmpq] = {}
    for result in results:
        if result.kind != "domestic_listed":
            group = GROUPS[result.kind]
            sums[group] = sums.get(group, ZERO) + truncate_to_won(result.gain)
    return sums


def offset_losses(sums: Mapping[Group, fmpq]) -> dict[Group, fmpq]:
    """What is left of a loss is shared among the other groups, in proportion (시행령 제167조의2제1항제2호)."""
    gaining = {group: gain for group, gain in sums.items() if gain > 0}
    net, gross = max(ZERO, total(sums.values())), total(gaining.values())
    if len(gaining) > 1 and net < gross and {"major", "general"} <= sums.keys():
        warn_unconfirmed(
            "that a major shareholder's shares offset as a group of their own",
            "대주주 주식을 별도의 세율 그룹으로 통산하는 것",
        )
    return {group: truncate_to_won(gain * net / gross) for group, gain in gaining.items()}


def deduct_in_order(deduction: fmpq, incomes: Mapping[Group, fmpq]) -> dict[Group, fmpq]:
    """양도소득 기본공제 (제103조): one for all shares, used by what was sold first."""
    bases = {}
    for group, income in incomes.items():
        bases[group] = max(ZERO, income - deduction)
        deduction = max(ZERO, deduction - income)
    return bases


def group_tax(law: ShareGainsLaw, group: Group, base: fmpq) -> fmpq:
    """세율 (제104조제1항제11호, 제12호)."""
    name = GROUP_NAMES[group]
    step(f"{name.en}: base", f"{name.ko} 과세표준", base)
    return step(f"{name.en}: tax", f"{name.ko} 세액", truncate_to_won(on_scale(law.groups[group].brackets, base)))


def _report_cost_method(year: int, trades: Sequence[Trade], method: CostMethod) -> None:
    """The method matters only for a symbol that was bought more than once."""
    purchases = Counter(trade.symbol for trade in trades if trade.side == "buy" and trade.date.year <= year)
    if not any(purchases[trade.symbol] > 1 for trade in trades if trade.side == "sell" and trade.date.year == year):
        return
    assume(
        "cost_method",
        "The oldest shares were sold first. Some brokers use a moving average.",
        "먼저 산 주식을 먼저 판 것으로 보았습니다. 이동평균법을 쓰는 증권사도 있습니다.",
    )
    if method == "moving_average":
        warn_unconfirmed(
            "the moving average; the decree names only oldest first", "이동평균법(시행령에는 선입선출만 있음)"
        )


def _notes(kinds: set[str], net_gain: fmpq) -> Iterator[str]:
    if "domestic_listed" in kinds:
        yield say(
            "A small holder's listed Korean shares are not taxed, and their losses offset nothing.",
            "소액주주의 국내 상장주식은 과세되지 않고, 그 손실도 통산되지 않습니다.",
        )
    if kinds - {"foreign", "domestic_listed"}:
        yield say(
            "Taxed Korean shares also need a preliminary return after the half-year of the sale (제105조).",
            "과세되는 국내 주식은 양도한 반기가 끝난 뒤 예정신고도 해야 합니다(제105조).",
        )
    if net_gain < 0:
        yield say("The loss is not carried to next year.", "손실은 다음 해로 이월되지 않습니다.")
