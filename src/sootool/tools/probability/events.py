"""Bayes' rule and expected values, in exact rationals."""

from collections.abc import Sequence
from operator import mul
from typing import Annotated

from flint import fmpq

from sootool.core.errors import DomainConstraintError, InvalidInputError, quoted
from sootool.core.trace import step
from sootool.numbers import exact, show
from sootool.numbers.bulk import clear_denominators
from sootool.runtime import tool
from sootool.schema import POSITIVE, Doc, Number, Proportion, Rational, Size
from sootool.schema.checks import check_paired

_TOTAL_TOLERANCE = exact("1e-9")


@tool(
    en="Bayes' rule: the probability of A given B. marginal is the overall P(B), not the false positive rate.",
    ko="베이즈 정리로 B가 일어났을 때 A의 사후확률을 계산한다. marginal은 위양성률이 아니라 B의 전체 확률이다.",
    formula="P(A|B) = P(A) × P(B|A) / P(B)",
    example={"prior": "0.01", "likelihood": "0.9", "marginal": "0.0585"},
    returns="posterior",
)
def bayes(
    prior: Annotated[Proportion, Doc("P(A)", "사전확률 P(A)")],
    likelihood: Annotated[Proportion, Doc("P(B|A)", "우도 P(B|A)")],
    marginal: Annotated[Proportion, POSITIVE, Doc("P(B), with or without A", "A와 무관한 전체 확률 P(B)")],
) -> Rational:
    joint = step("P(A and B)", "결합확률 P(A∩B)", prior * likelihood)
    if not joint <= marginal <= joint + 1 - prior:
        least, most = quoted(show(joint)), quoted(show(joint + 1 - prior))
        raise DomainConstraintError(
            f"With this prior and likelihood, P(B) must lie from {least} to {most}. It is P(A)·P(B|A) + P(not A)·P(B|not A).",
            f"이 사전확률과 우도에서 P(B)는 {least} 이상 {most} 이하여야 합니다. P(B) = P(A)·P(B|A) + P(Aᶜ)·P(B|Aᶜ)입니다.",
            field="marginal",
        )
    return joint / marginal


@tool(
    en="Expected value of outcomes with given probabilities, which must add up to 1 and are not rescaled.",
    ko="각 결과의 값과 확률로 기댓값을 계산한다. 확률의 합은 1이어야 하며 비례 조정하지 않는다.",
    formula="E[X] = Σ values[i] × probabilities[i]",
    example={"values": ["100", "20", "-50"], "probabilities": ["0.2", "0.5", "0.3"]},
    see_also=["stats.descriptive"],
    returns="result",
)
def expected_value(
    values: Annotated[Sequence[Number], Size(1), Doc("Value of each outcome", "각 결과의 값")],
    probabilities: Annotated[Sequence[Proportion], Size(1), Doc("Probability of each", "각 결과의 확률")],
) -> Rational:
    check_paired(values=values, probabilities=probabilities)
    chances, scale = clear_denominators(probabilities, "probabilities")
    whole = step("Sum of the probabilities", "확률의 합", fmpq(sum(chances), scale))
    if abs(whole - 1) > _TOTAL_TOLERANCE:
        raise InvalidInputError(
            f"They add up to {quoted(show(whole))}, not 1. Add what is missing, or write thirds as 1/3.",
            f"합이 1이 아니라 {quoted(show(whole))}입니다. 빠진 결과를 넣거나 1/3처럼 분수로 쓰세요.",
            field="probabilities",
        )
    amounts, other_scale = clear_denominators(values, "values")
    return fmpq(sum(map(mul, amounts, chances)), scale * other_scale)
