"""Drawing without replacement, counted exactly."""

from typing import Annotated, TypeAlias

from flint import fmpq, fmpz

from sootool.core.context import checkpoint
from sootool.core.errors import DomainConstraintError
from sootool.numbers.bulk import check_working_size
from sootool.runtime import tool
from sootool.schema import Count, Doc
from sootool.tools.probability.family import UpperTail, Value, answer

Drawn: TypeAlias = Annotated[Count, Doc("Successes among those drawn", "뽑힌 것 중 성공의 수")]
Population: TypeAlias = Annotated[Count, Doc("Size of the population", "모집단의 크기")]
Marked: TypeAlias = Annotated[Count, Doc("Successes in the population", "모집단에 있는 성공의 수")]
Draws: TypeAlias = Annotated[Count, Doc("Number drawn", "뽑는 개수")]

_EXAMPLE = {"k": 2, "population": 52, "successes": 13, "draws": 5}


@tool(
    en="Hypergeometric probability of exactly k successes in a draw without replacement, as of cards, lottery balls or a lot.",
    ko="초기하분포: 카드, 로또, 불량품처럼 비복원 추출에서 정확히 k개가 성공일 확률을 계산한다.",
    formula="P(X = k) = C(successes, k) × C(population - successes, draws - k) / C(population, draws)",
    example=_EXAMPLE,
    see_also=["probability.hypergeometric_cdf", "probability.binomial_pmf"],
    since="0.4.0",
)
def hypergeometric_pmf(k: Drawn, population: Population, successes: Marked, draws: Draws) -> Value:
    ways = count_ways(population, successes, draws, "draws")
    return answer(fmpq(ways.get(k, 0), sum(ways.values())))


@tool(
    en="Hypergeometric probability of at most k successes in a draw without replacement. "
    'upper_tail gives more than k, so for "at least k" pass k - 1.',
    ko='초기하분포: 비복원 추출에서 성공이 k개 이하일 누적확률을 계산한다. upper_tail은 k 초과이므로 "k개 이상"은 k - 1을 넣는다.',
    formula="P(X ≤ k) = Σ P(X = j), j = 0 ... k",
    example=_EXAMPLE,
    see_also=["probability.hypergeometric_pmf", "probability.binomial_cdf"],
    since="0.4.0",
)
def hypergeometric_cdf(
    k: Drawn, population: Population, successes: Marked, draws: Draws, upper_tail: UpperTail = False
) -> Value:
    ways = count_ways(population, successes, draws, "draws")
    at_most = fmpq(sum(count for drawn, count in ways.items() if drawn <= k), sum(ways.values()))
    return answer(1 - at_most if upper_tail else at_most)


def count_ways(population: int, successes: int, draws: int, field: str) -> dict[int, fmpz]:
    """For each possible number of successes drawn, an integer in proportion to its chance."""
    for name, part in (("successes", successes), ("draws", draws)):
        if part > population:
            raise DomainConstraintError(
                f"It is a part of the population, so give at most {population}.",
                f"모집단의 일부이므로 {population} 이하로 넣으세요.",
                field=name,
            )
    # Successes and draws can trade places, and the numbers are shortest when the draws are the nearer to 0 or to all.
    if min(successes, population - successes) < min(draws, population - draws):
        successes, draws = draws, successes
    failures = population - successes
    least, most = max(0, draws - failures), min(successes, draws)
    size = most - least + 1
    check_working_size(size * min(population, size * population.bit_length()), field)
    ways = {least: fmpz.bin_uiui(successes, least) * fmpz.bin_uiui(failures, draws - least)}
    for k in range(least, most):
        checkpoint()
        ways[k + 1] = ways[k] * (successes - k) * (draws - k) // ((k + 1) * (failures - draws + k + 1))
    return ways
