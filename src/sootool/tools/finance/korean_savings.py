"""What a Korean deposit or installment savings account pays at maturity, after tax (정기예금, 정기적금)."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.context import require_worker
from sootool.core.errors import InvalidInputError
from sootool.core.i18n import say
from sootool.core.trace import assume, step, warn
from sootool.law import Policy
from sootool.numbers import ZERO
from sootool.runtime import spread, tool
from sootool.schema import POSITIVE, Assumes, Check, Doc, Headers, Proportion, Prose, Range, Rate, Synonyms, Won, Year
from sootool.tools._law.checks import check_only_with
from sootool.tools._law.deciding import ask_for
from sootool.tools._law.figures import Figures, RateSteps, every, reached
from sootool.tools._law.unconfirmed import warn_unconfirmed
from sootool.tools._law.won import truncate_to_10_won, truncate_to_won
from sootool.tools._law.wording import with_commas

Relief: TypeAlias = Literal["tax_free", "preferential"]

_BITS_IN_PLACE = 50_000  # a longer power of the monthly rate is left to a worker


class SavingsLaw(Figures):
    withholding_rate: Proportion
    aggregated_above: Won
    local_income_tax_rate: Proportion
    relief_limits: Annotated[Mapping[Relief, Won], every(Relief)]
    preferential_rate_from_year: RateSteps
    exempt_member_rate_from_year: RateSteps
    rural_special_rate: Proportion  # of the tax saved


SAVINGS = Policy("tax/kr_savings", SavingsLaw)


def _check_whole(amount: Won) -> None:
    if amount.q != 1:
        raise InvalidInputError("Give whole won.", "원 단위의 정수로 넣으세요.")


class Account(NamedTuple):
    kind: Annotated[
        Literal["deposit", "installment"],
        Doc("One payment, or one at the start of each month", "deposit: 예금(거치), installment: 적금(매월 초 납입)"),
        Synonyms({"예금": "deposit", "정기예금": "deposit", "적금": "installment", "정기적금": "installment"}),
    ]
    amount: Annotated[
        Won, POSITIVE, Check(_check_whole), Doc("The deposit, or each month's payment", "예치금 또는 월 납입액")
    ]
    annual_rate: Annotated[Proportion, Doc("Yearly rate, before tax", "연이율(세전)"), Headers("금리")]
    months: Annotated[int, Range(ge=1, le=600), Doc("Term in months", "기간(개월)")]
    compounding: Annotated[
        Literal["simple", "monthly"],
        Doc("Simple, or compounded monthly", "단리 또는 월복리"),
        Synonyms({"단리": "simple", "월복리": "monthly"}),
        Assumes("The interest is simple.", "단리로 보았습니다.", when=lambda call: call.months > 1),
    ] = "simple"

    def principal(self) -> Won:
        return self.amount * self.months if self.kind == "installment" else self.amount

    def interest_on_first(self, paid_in: Won) -> Won:
        """What the first so many won earn. Each later installment earns for a month less."""
        paid_in = min(paid_in, self.principal())
        payments = int((paid_in / self.amount).floor())
        part, months_left = paid_in - payments * self.amount, self.months - payments
        on_whole_payments = self.amount * (self._earned_up_to(self.months) - self._earned_up_to(months_left))
        return truncate_to_won(on_whole_payments + part * self._earned(months_left))

    def _earned(self, months: int) -> fmpq:
        """By one won in so many months."""
        rate = self.annual_rate / 12
        return rate * months if self.compounding == "simple" else (1 + rate) ** months - 1

    def _earned_up_to(self, months: int) -> fmpq:
        """The sum of `_earned` for 1, 2, ... so many months."""
        rate = self.annual_rate / 12
        if self.compounding == "simple" or not rate:
            return rate * months * (months + 1) / 2
        return self._earned(months) * (1 + rate) / rate - months


class Savings(TypedDict):
    principal: Won
    interest: Won
    relieved_interest: Won
    income_tax: Won
    local_income_tax: Won
    rural_special_tax: Won
    total_tax: Won
    net_interest: Won
    maturity_amount: Won
    notes: list[Prose]


@tool(
    en="What a Korean time deposit or installment savings account pays at maturity, after tax. "
    "Early closing, irregular payments, top-ups and ISAs are left out.",
    ko="정기예금·정기적금의 세후 이자와 만기 수령액을 일반과세, 비과세종합저축, 조합 세금우대로 계산한다. "
    "중도해지, 자유적립, 정부 기여금, ISA는 빠져 있다.",
    formula=Doc(
        "maturity_amount = principal + interest − income, local and rural taxes",
        "만기 수령액 = 원금 + 이자 − 소득세 − 지방소득세 − 농어촌특별세",
    ),
    example={"kind": "installment", "amount": "500000", "annual_rate": "0.035", "months": 12},
    answer="maturity_amount",
    policies=[SAVINGS],
    undated=True,
    not_included=[
        Doc("Early closing, irregular payments, state top-ups and ISAs", "중도해지, 자유적립, 정부 기여금, ISA"),
        Doc(
            "The exemption of farmers and low earners from the rural tax", "농어민·저소득 근로자의 농어촌특별세 비과세"
        ),
    ],
    see_also=["finance.fv", "tax.kr_comprehensive_income_tax"],
    since="0.4.0",
)
@spread("account")
def kr_savings(
    account: Account,
    tax_type: Annotated[
        Literal["general", Relief],
        Doc(
            "tax_free: 비과세종합저축; preferential: a cooperative's deposit",
            "일반과세, 비과세종합저축, 조합 예탁금 세금우대",
        ),
        Synonyms({"일반과세": "general", "비과세": "tax_free", "세금우대": "preferential"}),
        Assumes(
            "The interest bears the ordinary tax.", "일반과세로 보았습니다.", when=lambda call: call.result["total_tax"]
        ),
    ] = "general",
    opened_year: Annotated[Year | None, Doc("Year of opening, for preferential", "가입 연도(세금우대)")] = None,
    is_exempt_member: Annotated[
        bool | None,
        Doc(
            "A farm, fishery or forestry co-op member, or last year's pay was at most 70M (income 60M)",
            "농협·수협·산림조합 조합원이거나 직전 연도 총급여 7천만원(종합소득 6천만원) 이하",
        ),
    ] = None,
    relief_limit: Annotated[
        Won | None, Doc("Unused allowance of principal", "비과세·세금우대의 남은 원금 한도")
    ] = None,
) -> Savings:
    law = SAVINGS.latest()
    check_only_with("tax_type=tax_free|preferential", tax_type != "general", relief_limit=relief_limit is not None)
    if account.annual_rate.height_bits() * account.months > _BITS_IN_PLACE:
        require_worker()
    principal = step("Principal", "원금", account.principal())
    interest = step("Interest before tax", "세전 이자", account.interest_on_first(principal))
    relieved = ZERO if tax_type == "general" else relieved_interest(law, account, tax_type, relief_limit)

    # Tax on interest is withheld however small (소득세법 제129조제1항제1호, 제86조제1호).
    ordinary_tax = step("Income tax", "이자소득세", truncate_to_10_won((interest - relieved) * law.withholding_rate))
    local = step("Local income tax", "지방소득세", truncate_to_10_won(ordinary_tax * law.local_income_tax_rate))
    reduced_tax = rural = ZERO
    if tax_type == "preferential":
        rate = preferential_rate(law, opened_year, is_exempt_member)
        reduced_tax = step(
            "Income tax at the preferential rate", "세금우대분 소득세", truncate_to_10_won(relieved * rate)
        )
        saved = relieved * (law.withholding_rate - rate)  # 농어촌특별세법 제5조제1항제2호, 제4항
        rural = step("Rural special tax", "농어촌특별세", truncate_to_10_won(saved * law.rural_special_rate))
    taxes = ordinary_tax + reduced_tax + local + rural
    if interest - relieved > law.aggregated_above:
        limit = with_commas(law.aggregated_above)
        warn(
            f"Over {limit} of interest and dividends in a year needs a return: see tax.kr_comprehensive_income_tax.",
            f"한 해의 이자·배당이 {limit}원을 넘으면 금융소득 종합과세 대상입니다. tax.kr_comprehensive_income_tax를 보세요.",
        )
    return Savings(
        principal=principal,
        interest=interest,
        relieved_interest=relieved,
        income_tax=ordinary_tax + reduced_tax,
        local_income_tax=local,
        rural_special_tax=rural,
        total_tax=taxes,
        net_interest=step("Interest after tax", "세후 이자", interest - taxes),
        maturity_amount=principal + interest - taxes,
        notes=[
            say(
                "A bank counts actual days, so a passbook differs a little.",
                "은행은 실제 일수로 계산하므로 통장과 조금 다릅니다.",
            )
        ],
    )


def relieved_interest(law: SavingsLaw, account: Account, relief: Relief, unused_limit: Won | None) -> Won:
    """The interest on the principal within the saver's allowance (조세특례제한법 제88조의2, 제89조의3)."""
    allowance = law.relief_limits[relief]
    limit = allowance if unused_limit is None else unused_limit
    if limit > allowance:
        most = with_commas(allowance)
        warn(
            f"relief_limit is above one saver's allowance of {most}. For one saver the tax is too low: give at most that.",
            f"relief_limit이 1인당 한도 {most}원을 넘습니다. 한 사람의 저축이면 세금이 적게 나오니 한도 이하로 넣으세요.",
        )
    assume(
        "relief_limit",
        f"The saver qualifies, and all the allowance of {with_commas(limit)} is unused.",
        f"가입 자격이 있고 한도 {with_commas(limit)}원이 모두 남아 있다고 보았습니다.",
    )
    if account.kind == "installment" and ZERO < limit < account.principal():
        warn_unconfirmed("that the earliest payments use up the allowance", "먼저 낸 납입액부터 한도를 채우는 것")
    return step("Interest within the allowance", "한도 안의 원금에 대한 이자", account.interest_on_first(limit))


def preferential_rate(law: SavingsLaw, opened_year: int | None, is_exempt_member: bool | None) -> Rate:
    """조합등예탁금의 세율 (조세특례제한법 제89조의3제1항, 제2항)."""
    year = ask_for(
        "opened_year", opened_year, "The rate goes by the year of opening.", "세율은 가입 연도에 따라 다릅니다."
    )
    usual, for_members = reached(law.preferential_rate_from_year, year), reached(law.exempt_member_rate_from_year, year)
    if usual != for_members:
        is_exempt_member = ask_for(
            "is_exempt_member",
            is_exempt_member,
            f"For {year}, co-op members and modest earners have a lower rate.",
            f"{year}년 가입분은 조합원이나 소득 기준 이하인 사람의 세율이 더 낮습니다.",
        )
    return step(
        f"Rate for an account opened in {year}", f"{year}년 가입분의 세율", for_members if is_exempt_member else usual
    )
