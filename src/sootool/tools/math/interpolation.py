"""Exact values between given points."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal, TypeAlias

from flint import fmpq, fmpq_mat, fmpz_mat

from sootool.core.context import checkpoint
from sootool.core.errors import DomainConstraintError, InvalidInputError, quoted
from sootool.core.trace import step
from sootool.numbers import show
from sootool.numbers.bulk import check_working_size
from sootool.runtime import tool
from sootool.schema import Check, Doc, Number, Rational, Size
from sootool.schema.checks import check_paired

Ends: TypeAlias = Literal["natural", "clamped", "not-a-knot"]
Point: TypeAlias = tuple[fmpq, fmpq]


def _increasing(xs: Sequence[fmpq]) -> None:
    for index, (before, after) in enumerate(pairwise(xs), 1):
        if before >= after:
            raise InvalidInputError(
                "It must be above the x before it. Sort the points by x, and drop repeats.",
                "앞의 x보다 커야 합니다. 점을 x 순서로 정렬하고 중복을 빼세요.",
                field=str(index),
            )


Xs: TypeAlias = Annotated[Sequence[Number], Size(2), Check(_increasing), Doc("Strictly increasing x", "x 값(순증가)")]
Ys: TypeAlias = Annotated[Sequence[Number], Doc("The y at each x", "각 x에서의 y 값")]
Query: TypeAlias = Annotated[Number, Doc("Where to interpolate, within xs", "값을 구할 x(xs의 범위 안)")]


@tool(
    en="Value between given points, on the straight line that joins the two nearest. It does not extrapolate.",
    ko="주어진 점 사이의 값을 이웃한 두 점을 잇는 직선으로 보간한다. 범위 밖으로 외삽하지는 않는다.",
    formula="y0 + (y1 - y0) × (x_query - x0) / (x1 - x0)",
    example={"xs": ["0", "10", "20"], "ys": ["1", "3", "8"], "x_query": "12.5"},
    see_also=["math.interpolate_cubic_spline"],
    returns="result",
)
def interpolate_linear(xs: Xs, ys: Ys, x_query: Query) -> Rational:
    points, index = _located(xs, ys, x_query)
    (x0, y0), (x1, y1) = points[index : index + 2]
    return y0 + step("Slope", "기울기", (y1 - y0) / (x1 - x0)) * (x_query - x0)


@tool(
    en="Value between given points on the cubic spline through them all. It needs four points, and does not extrapolate.",
    ko="모든 점을 지나는 3차 스플라인으로 사이의 값을 보간한다. 점이 4개 이상 필요하고 외삽하지는 않는다.",
    formula=Doc(
        "Cubic pieces through the points, with two continuous derivatives",
        "점들을 지나고 2계 도함수까지 연속인 구간별 3차식",
    ),
    example={"xs": ["0", "1", "2", "3"], "ys": ["0", "1", "4", "9"], "x_query": "1.5"},
    see_also=["math.interpolate_linear"],
    returns="result",
)
def interpolate_cubic_spline(
    xs: Annotated[Xs, Size(4)],
    ys: Ys,
    x_query: Query,
    bc_type: Annotated[
        Ends,
        Doc(
            "At both ends: natural has no curvature, clamped no slope, not-a-knot one cubic on two pieces",
            "양 끝 조건: natural은 2계 도함수 0, clamped는 기울기 0, not-a-knot은 끝의 두 구간이 같은 3차식",
        ),
    ] = "natural",
) -> Rational:
    points, index = _located(xs, ys, x_query)
    check_working_size(20 * sum(x.height_bits() + y.height_bits() for x, y in points), "xs")
    # Each end gives one linear condition on (slope, second derivative, 1) at the knot before x_query.
    a, b, c = _end_condition(points, index, bc_type)
    d, e, f = _end_condition(points[::-1], len(points) - 1 - index, bc_type)
    state = fmpq_mat([[b * f - c * e], [c * d - a * f], [a * e - b * d]])
    x0, y0 = points[index]
    t = x_query - x0
    rise = fmpq_mat([[t, t**2 / 2, 0]]) + _cubic_term(points[index], points[index + 1]) * t**3
    return y0 + (rise * state)[0, 0] / state[2, 0]


def _located(xs: Sequence[fmpq], ys: Sequence[fmpq], x: fmpq) -> tuple[list[Point], int]:
    """The points, and which of them starts the piece that holds x."""
    check_paired(xs=xs, ys=ys)
    if not xs[0] <= x <= xs[-1]:
        first, last = quoted(show(xs[0])), quoted(show(xs[-1]))
        raise DomainConstraintError(
            f"It must lie from {first} to {last}: nothing is extrapolated.",
            f"{first} 이상 {last} 이하여야 합니다. 외삽은 하지 않습니다.",
            field="x_query",
        )
    index = min(bisect_right(xs, x), len(xs) - 1) - 1
    step("Between x", "x의 구간", xs[index : index + 2])
    return list(zip(xs, ys, strict=True)), index


def _cubic_term(start: Point, end: Point) -> fmpq_mat:
    """The coefficient of t³ on a piece, as a row that multiplies (slope, second derivative, 1) at its start."""
    h, rise = end[0] - start[0], end[1] - start[1]
    return fmpq_mat([[-1 / h**2, -1 / (2 * h), rise / h**3]])


def _transfer(start: Point, end: Point) -> fmpq_mat:
    """Takes (slope, second derivative, 1) from one knot to its neighbour on either side."""
    h = end[0] - start[0]
    secant = (end[1] - start[1]) / h
    return fmpq_mat([[-2, -h / 2, 3 * secant], [-6 / h, -2, 6 * secant / h], [0, 0, 1]])


def _end_condition(points: Sequence[Point], knot: int, ends: Ends) -> list[fmpq]:
    """The condition at the first point, as a row that takes the state at `knot` to 0."""
    if ends == "not-a-knot":
        row = _cubic_term(*points[:2]) - _cubic_term(*points[1:3]) * _transfer(*points[:2])
    else:
        row = fmpq_mat([[1, 0, 0] if ends == "clamped" else [0, 1, 0]])
    return (row * fmpq_mat(_carried(points, 0, knot)) if knot else row).entries()


def _carried(points: Sequence[Point], to: int, start: int) -> fmpz_mat:
    """A multiple of the transfer from `start` down to `to`. Multiplying halves keeps the cost near linear."""
    checkpoint()
    if start == to + 1:
        return _transfer(points[start], points[to]).numer_denom()[0]
    middle = (to + start) // 2
    return _carried(points, to, middle) * _carried(points, middle, start)
