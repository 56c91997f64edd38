"""Tests of counts against what is expected: Fisher's exact test, and goodness of fit."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import step, warn
from sootool.numbers import ONE, Real, show, total
from sootool.numbers.bulk import sum_in_pairs
from sootool.runtime import tool
from sootool.schema import Assumes, Count, Doc, Positive, Rational, Size
from sootool.schema.checks import check_paired
from sootool.tools.probability.distribution import printable
from sootool.tools.probability.gamma_beta import ChiSquare
from sootool.tools.probability.hypergeometric import count_ways
from sootool.tools.stats.association import Counts
from sootool.tools.stats.inference import FEW_EXPECTED, Tail

Pair: TypeAlias = Annotated[Sequence[Count], Size(2, 2)]


class FisherExact(TypedDict):
    p_value: Rational
    odds_ratio: Annotated[Rational | None, Doc("ad / bc; null if bc is 0", "ad / bc. bc가 0이면 null")]


class GoodnessOfFit(TypedDict):
    chi2: Real
    df: int
    p_value: Real
    expected: list[Rational]
    method: Literal["chi_square_approximation"]


@tool(
    en="Fisher's exact test of a 2 × 2 table of counts, with the sample odds ratio. For large counts use chi_square_independence.",
    ko="2 × 2 분할표의 피셔 정확 검정과 표본 오즈비를 계산한다. 도수가 크면 chi_square_independence를 쓴다.",
    formula=Doc(
        "two-sided p = Σ the chances of the tables with these margins that are no likelier than this one",
        "양측 p = 주변합이 같고 이 표보다 확률이 크지 않은 표들의 확률의 합",
    ),
    example={"table": [[8, 2], [1, 5]]},
    answer="p_value",
    see_also=["stats.chi_square_independence", "stats.proportion_two_sample"],
    since="0.4.0",
)
def fisher_exact(
    table: Annotated[
        Sequence[Pair], Size(2, 2), Doc("[[a, b], [c, d]], without totals", "[[a, b], [c, d]](합계 제외)")
    ],
    tail: Annotated[
        Tail, Doc("Alternative: greater is an odds ratio over 1", "대립가설(greater는 오즈비 > 1)")
    ] = "two",
) -> FisherExact:
    (a, b), (c, d) = table
    ways = count_ways(step("Total count", "전체 도수", a + b + c + d), a + b, a + c, "table")
    if tail == "two":
        extreme = [count for count in ways.values() if count <= ways[a]]
    elif tail == "less":
        extreme = [count for corner, count in ways.items() if corner <= a]
    else:
        extreme = [count for corner, count in ways.items() if corner >= a]
    return FisherExact(p_value=fmpq(sum(extreme), sum(ways.values())), odds_ratio=fmpq(a * d, b * c) if b * c else None)


@tool(
    en="Chi-square goodness-of-fit test of counts against expected shares, such as a fair die or a 9:3:3:1 ratio.",
    ko="관측도수가 기대 비율(공정한 주사위, 9:3:3:1 등)에 맞는지 카이제곱 적합도 검정을 한다.",
    formula="χ² = Σ (O - E)² / E; df = categories - 1 - ddof",
    example={"observed": ["315", "108", "101", "32"], "expected": ["9", "3", "3", "1"]},
    see_also=["stats.chi_square_independence"],
    since="0.4.0",
)
def chi_square_goodness_of_fit(
    observed: Annotated[Counts, Doc("Count in each category", "범주별 관측도수")],
    expected: Annotated[
        Sequence[Positive] | None,
        Doc("Counts, shares or a ratio; scaled to the observed total", "기대도수나 비율. 관측도수의 합에 맞춰 환산"),
        Assumes("All categories are equally likely.", "모든 범주의 확률이 같다고 보았습니다."),
    ] = None,
    ddof: Annotated[Count, Doc("Parameters estimated from these counts", "이 자료로 추정한 모수의 수")] = 0,
) -> GoodnessOfFit:
    weights = [ONE] * len(observed) if expected is None else expected
    check_paired(observed=observed, expected=weights)
    count, weight = step("Total count", "전체 도수", total(observed)), total(weights)
    if count == 0:
        raise DomainConstraintError(
            "Every count is 0. Give some.", "도수가 모두 0입니다. 관측값을 넣으세요.", field="observed"
        )
    if (df := len(observed) - 1 - ddof) < 1:
        most = len(observed) - 2
        raise DomainConstraintError(
            f"No degree of freedom is left. Give at most {most}.",
            f"자유도가 없습니다. {most} 이하로 넣으세요.",
            field="ddof",
        )
    if any(each.q != 1 for each in observed):
        warn(
            "observed holds fractions. The test holds only for counts, not for shares or percentages.",
            "observed에 정수가 아닌 값이 있습니다. 이 검정은 비율이나 백분율이 아닌 도수에만 쓸 수 있습니다.",
        )
    if expected and weight != count:
        _warn_of_near_miss(weight, count)
        step(
            f"expected, which sums to {show(weight)}, is scaled by",
            f"합이 {show(weight)}인 expected의 배율",
            count / weight,
        )
    frequencies = [each * count / weight for each in weights]
    if min(frequencies) < FEW_EXPECTED:
        warn(
            f"An expected count is below {FEW_EXPECTED}, so the p-value is rough. Merge small categories.",
            f"기대도수가 {FEW_EXPECTED} 미만인 범주가 있어 p값이 부정확합니다. 작은 범주를 합치세요.",
        )
    chi2 = sum_in_pairs([(o - e) ** 2 / e for o, e in zip(observed, frequencies, strict=True)])
    p_value = printable(ChiSquare(df).tail(chi2, upper=True))
    return GoodnessOfFit(chi2=chi2, df=df, p_value=p_value, expected=frequencies, method="chi_square_approximation")


def _warn_of_near_miss(weight: fmpq, count: fmpq) -> None:
    """A ratio may have any sum, but one close to 1, 100 or the total count is more likely a slip."""
    wholes = (ONE, fmpq(100), count)
    if weight not in wholes and any(abs(weight - whole) <= whole / 4 for whole in wholes):
        warn(
            f"expected sums to {show(weight)}, and was scaled to the observed total of {show(count)}. Check its values.",
            f"expected의 합이 {show(weight)}이어서 관측도수의 합 {show(count)}에 맞춰 환산했습니다. 값을 확인하세요.",
        )
