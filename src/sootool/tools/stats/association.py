"""Whether two variables go together: correlation, and the chi-square test of a table."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Literal, TypeAlias, TypedDict

from flint import fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.limits import check_limit
from sootool.core.trace import step
from sootool.numbers import ONE, ZERO, Real, ball, sqrt, total
from sootool.numbers.bulk import sum_in_pairs
from sootool.numbers.reals import divide
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, Doc, Plain, Rational, Size
from sootool.schema.checks import check_paired
from sootool.tools.probability.distribution import HALF, Normal, printable
from sootool.tools.probability.gamma_beta import ChiSquare
from sootool.tools.stats.inference import CONFIDENCE, Interval, Tail, p_value, t_p_value
from sootool.tools.stats.samples import Sample, check_rectangular, check_varies, dot, ranking, summary

Counts: TypeAlias = Annotated[Sequence[Annotated[Plain, NON_NEGATIVE]], Size(2)]


class Correlation(TypedDict):
    r: Real
    n: int
    df: int
    p_value: Real
    ci_95: Interval | None


class Independence(TypedDict):
    chi2: Real
    df: int
    p_value: Real
    expected: list[list[Rational]]
    method: Literal["chi_square_approximation"]


def _fisher_interval(r: Real, n: int) -> Interval:
    centre, margin = ball(r).atanh(), Normal().quantile((1 + CONFIDENCE) / 2) / sqrt(fmpq(n - 3))
    return Interval(lower=(centre - margin).tanh(), upper=(centre + margin).tanh())


@tool(
    en="Pearson's or Spearman's correlation of paired values, with the p-value of its t test. "
    "ci_95 is Fisher's approximation, for Pearson's only. For a fitted line, use regression_linear.",
    ko="짝을 이룬 두 변수의 피어슨 또는 스피어만 상관계수와 t 검정의 p값을 계산한다. "
    "ci_95는 피셔 근사이며 피어슨에만 있다. 회귀직선은 regression_linear를 쓴다.",
    formula="r = Σ(x - mean(x))(y - mean(y)) / √(SS(x) × SS(y)), t = r × √((n - 2) / (1 - r²))",
    example={"x": ["1", "2", "3", "4", "5", "6"], "y": ["2.3", "2.9", "4.4", "4.1", "6.2", "6.5"]},
    see_also=["stats.regression_linear", "stats.chi_square_independence"],
    since="0.3.0",
)
def correlation(
    x: Annotated[Sample, Size(3), Doc("First variable", "첫째 변수")],
    y: Annotated[Sample, Size(3), Doc("Second variable, paired with x", "x와 짝을 이루는 둘째 변수")],
    method: Annotated[Literal["pearson", "spearman"], Doc("On values or on ranks", "값 또는 순위 기준")] = "pearson",
    tail: Annotated[Tail, Doc("Alternative hypothesis: greater is r > 0", "대립가설의 방향(greater는 r > 0)")] = "two",
) -> Correlation:
    check_paired(x=x, y=y)
    if method == "spearman":
        x, y = ranking(x).ranks, ranking(y).ranks
    n, first, second = len(x), summary(x, "x"), summary(y, "y")
    check_varies(first.squares, "x")
    check_varies(second.squares, "y")
    products = step("Sum of products of deviations", "편차곱의 합", dot(x, y) - n * first.mean * second.mean)
    r = divide(products, sqrt(first.squares * second.squares))
    if unexplained := first.squares * second.squares - products**2:
        p = t_p_value(products, unexplained / (n - 2), n - 2, tail)
    else:  # r = ±1, so t is infinite
        p = p_value(products, lambda d: ZERO if d > 0 else ONE, tail)
    interval = _fisher_interval(r, n) if method == "pearson" and n > 3 and unexplained else None
    return Correlation(r=r, n=n, df=n - 2, p_value=p, ci_95=interval)


@tool(
    en="Chi-square test of independence in a table of counts; p is the large-sample approximation. "
    "A 2 × 2 table gets Yates' correction unless correction is false.",
    ko="분할표의 두 범주형 변수가 독립인지 카이제곱 검정을 하며, p값은 대표본 근사다. "
    "2 × 2 표에는 correction이 false가 아니면 예이츠 보정을 한다.",
    formula="χ² = Σ max(|O - E| - c, 0)² / E; c = 1/2 (Yates), 0",
    example={"observed": [["30", "20"], ["15", "35"]]},
    see_also=["stats.fisher_exact", "stats.chi_square_goodness_of_fit", "stats.correlation"],
)
def chi_square_independence(
    observed: Annotated[Sequence[Counts], Size(2), Doc("Rows of counts, without totals", "관측도수의 행(합계 제외)")],
    correction: Annotated[bool, Doc("Yates' correction in a 2 × 2 table", "2 × 2 표의 예이츠 연속성 보정")] = True,
) -> Independence:
    check_rectangular(observed, "observed")
    check_limit("CONTINGENCY_CELLS", len(observed) * len(observed[0]), "observed")
    rows, columns = list(map(total, observed)), list(map(total, zip(*observed, strict=True)))
    if not all([*rows, *columns]):
        raise DomainConstraintError(
            "A row or a column holds only zeros, so its expected counts are 0. Leave it out.",
            "값이 모두 0인 행이나 열이 있어 기대도수가 0입니다. 그 행이나 열을 빼세요.",
            field="observed",
        )
    grand, df = step("Total count", "전체 도수", total(rows)), (len(rows) - 1) * (len(columns) - 1)
    expected = [[row * column / grand for column in columns] for row in rows]
    yates = step("Continuity correction c", "연속성 보정 c", HALF if correction and df == 1 else ZERO)
    cells = zip(chain(*observed), chain(*expected), strict=True)
    chi2 = sum_in_pairs([max(abs(o - e) - yates, ZERO) ** 2 / e for o, e in cells])
    p = printable(ChiSquare(df).tail(chi2, upper=True))
    return Independence(chi2=chi2, df=df, p_value=p, expected=expected, method="chi_square_approximation")
