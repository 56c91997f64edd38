"""Products and norms of vectors."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from sootool.core.context import checkpoint
from sootool.core.trace import step
from sootool.numbers import Real, ball, power, root
from sootool.numbers.bulk import sum_in_pairs
from sootool.runtime import tool
from sootool.schema import Doc, Number, PositiveCount, Rational, Size
from sootool.schema.checks import check_paired

_EXACT_POWER_BITS = 40_000  # past this, the powers in a norm are taken in balls

Vector: TypeAlias = Annotated[Sequence[Number], Size(1), Doc("The vector's components", "벡터의 성분")]
SpaceVector: TypeAlias = Annotated[Vector, Size(3, 3), Doc("Components x, y, z", "x, y, z 성분")]


@tool(
    en="Dot product of two vectors of the same length.",
    ko="길이가 같은 두 벡터의 내적을 계산한다.",
    formula="Σ a[i] × b[i]",
    example={"a": ["1", "2", "3"], "b": ["4", "-5", "6"]},
    see_also=["geometry.vector_cross"],
    engine="decimal",
    returns="result",
)
def vector_dot(a: Vector, b: Vector) -> Real:
    check_paired(a=a, b=b)
    return sum_in_pairs([x * y for x, y in zip(a, b, strict=True)])


@tool(
    en="Cross product a × b of two vectors in three dimensions.",
    ko="3차원 벡터 두 개의 외적 a × b를 계산한다.",
    formula="(a2 b3 - a3 b2, a3 b1 - a1 b3, a1 b2 - a2 b1)",
    example={"a": ["1", "2", "3"], "b": ["4", "5", "6"]},
    see_also=["geometry.vector_dot"],
    returns="result",
)
def vector_cross(a: SpaceVector, b: SpaceVector) -> list[Rational]:
    return [a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1))]


@tool(
    en='Length of a vector, or its p-norm: 1 is Manhattan, 2 Euclidean, "inf" the largest magnitude.',
    ko='벡터의 크기(p-노름)를 계산한다. p가 1이면 맨해튼, 2면 유클리드, "inf"면 절댓값의 최댓값이다.',
    formula="(Σ |v[i]|^p)^(1/p)",
    example={"v": ["3", "-4"]},
    returns="result",
)
def vector_norm(
    v: Vector,
    p: Annotated[PositiveCount | Literal["inf"], Doc('Order, from 1, or "inf"', '차수(1 이상 또는 "inf")')] = 2,
) -> Real:
    largest = step("Largest magnitude", "절댓값의 최댓값", max(map(abs, v)))
    if p == "inf" or largest == 0:
        return largest
    powers = []
    for share in (abs(component) / largest for component in v):  # at most 1, so no power overflows
        checkpoint()
        exactly = p == 1 or p * (share.height_bits() - 1) <= _EXACT_POWER_BITS
        powers.append(power(share if exactly else ball(share), p))
    return largest * root(sum_in_pairs(powers), p)
