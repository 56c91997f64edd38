"""The area inside an outline, and the test that the outline does not meet itself."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Annotated, TypeAlias

from flint import fmpq, fmpz

from sootool.core.context import checkpoint
from sootool.core.errors import DomainConstraintError, InputLimitError, InvalidInputError
from sootool.core.trace import step
from sootool.numbers.bulk import clear_denominators
from sootool.runtime import tool
from sootool.schema import Doc, Plain, Rational, Size

MOST_VERTICES = 10_000

Point: TypeAlias = tuple[fmpz, fmpz]


@tool(
    en="Area of a polygon from its corners in order, by the shoelace formula. An outline that meets itself is refused.",
    ko="꼭짓점 좌표를 순서대로 받아 신발끈 공식으로 다각형의 넓이를 계산한다. 변이 서로 만나는 도형은 거부한다.",
    formula="area = |Σ (x[i] × y[i+1] - x[i+1] × y[i])| / 2",
    example={"vertices": [["0", "0"], ["4", "0"], ["4", "3"], ["0", "5"]]},
    returns="area",
)
def area_polygon(
    vertices: Annotated[
        Sequence[Annotated[Sequence[Plain], Size(2, 2)]],
        Size(3),
        Doc("Corners as [x, y], in either direction", "꼭짓점 [x, y](방향은 무관)"),
    ],
) -> Rational:
    kept = [next(same) for _, same in groupby(range(len(vertices)), vertices.__getitem__)]
    if vertices[kept[0]] == vertices[kept[-1]]:
        kept.pop()
    if not 3 <= len(kept) <= MOST_VERTICES:
        raise (InvalidInputError if len(kept) < 3 else InputLimitError)(
            f"Give from 3 to {MOST_VERTICES:,} vertices, not counting repeats.",
            f"중복을 뺀 꼭짓점이 3개 이상 {MOST_VERTICES:,}개 이하여야 합니다.",
            field="vertices",
            limit=MOST_VERTICES,
            observed=len(kept),
        )
    coordinates, scale = clear_denominators(
        [value for index in kept for value in vertices[index]], "vertices", weight=10
    )
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    if len(points) > 3 and (meeting := _meeting_edges(points)):
        one, other = (f"{kept[edge]}-{kept[(edge + 1) % len(kept)]}" for edge in sorted(meeting))
        raise DomainConstraintError(
            f"The edges {one} and {other} (vertices count from 0) cross or touch. List the corners in their order round the outline.",
            f"변 {one}과(와) {other}(꼭짓점은 0번부터)이(가) 교차하거나 닿습니다. 꼭짓점을 둘레를 따라 순서대로 넣으세요.",
            field="vertices",
        )
    twice = fmpq(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*points, points[0]]))) / scale**2
    return abs(step("Shoelace sum", "신발끈 합", twice)) / 2


def _meeting_edges(points: Sequence[Point]) -> tuple[int, int] | None:
    """Two edges that share a point without being neighbours; edge i leaves vertex i.

    This is Shamos and Hoey's sweep: only edges that lie next to each other on the sweep line can be the first to cross.
    """
    count = len(points)
    ends = [sorted(pair) for pair in pairwise([*points, points[0]])]

    def side(edge: int, point: Point) -> int:
        """1 if the edge passes above the point, -1 if below, 0 if through it."""
        (x1, y1), (x2, y2) = ends[edge]
        turn = (y2 - y1) * (point[0] - x1) - (x2 - x1) * (point[1] - y1)
        return (turn > 0) - (turn < 0)

    def straddles(edge: int, other: int) -> bool:
        return side(edge, ends[other][0]) * side(edge, ends[other][1]) < 0

    order = sorted(range(count), key=points.__getitem__)
    if twins := next((pair for pair in pairwise(order) if points[pair[0]] == points[pair[1]]), None):
        return twins
    swept: list[int] = []  # the edges on the sweep line, from the bottom up
    for vertex in order:
        checkpoint()
        point, own = points[vertex], ((vertex - 1) % count, vertex)
        low, high = (find(swept, 0, key=lambda edge: side(edge, point)) for find in (bisect_left, bisect_right))
        for edge in swept[low:high]:
            if edge not in own:
                return edge, own[0] if edge == (vertex + 1) % count else vertex
        starting = [edge for edge in own if ends[edge][0] == point]
        if len(starting) == 2 and side(starting[0], ends[starting[1]][1]) > 0:
            starting.reverse()
        swept[low:high] = starting
        for edge, other in pairwise(swept[max(low - 1, 0) : low + len(starting) + 1]):
            if straddles(edge, other) and straddles(other, edge):
                return edge, other
    return None
