"""Exact linear algebra."""

from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, TypeAlias, TypedDict

from flint import fmpq, fmpq_mat

from sootool.core.errors import DomainConstraintError, InvalidInputError
from sootool.numbers.bulk import check_working_size, clear_denominators
from sootool.numbers.values import places_of
from sootool.runtime import tool
from sootool.schema import Check, Doc, Limit, Number, Rational, Size
from sootool.schema.checks import check_paired

LONGEST_FRACTIONS = 20_000  # characters, in all
_CHEAPER_THAN_INVERSE = 20  # how many times, for a determinant or one system

Rows: TypeAlias = Sequence[Sequence[fmpq]]


def _rectangular(rows: Rows) -> None:
    if len(set(map(len, rows))) > 1:
        raise InvalidInputError(
            "The rows differ in length. Make them equal.", "행마다 길이가 다릅니다. 길이를 맞추세요."
        )


def _square(rows: Rows) -> None:
    if len(rows) != len(rows[0]):
        size = f"{len(rows)} × {len(rows[0])}"
        raise InvalidInputError(f"Give a square matrix, not {size}.", f"{size} 행렬 대신 정사각행렬을 넣으세요.")


Row: TypeAlias = Annotated[Sequence[Number], Size(1), Limit("MATRIX_DIM")]
Matrix: TypeAlias = Annotated[
    Sequence[Row],
    Size(1),
    Limit("MATRIX_DIM"),
    Check(_rectangular),
    Doc('A list of rows; an entry may be "1/3"', '행의 목록("1/3" 같은 분수 가능)'),
]
Square: TypeAlias = Annotated[Matrix, Check(_square)]


class MatrixResult(TypedDict):
    result: list[list[Rational]]
    fraction: NotRequired[list[list[str]]]


class Determinant(TypedDict):
    result: Rational
    fraction: NotRequired[str]


class Solution(TypedDict):
    x: list[Rational]
    fraction: NotRequired[list[str]]


@tool(
    en="Exact product AB of two matrices. A needs as many columns as B has rows.",
    ko="두 행렬의 곱 AB를 정확히 계산한다. A의 열 수와 B의 행 수가 같아야 한다.",
    formula="(AB)[i][j] = Σ A[i][k] × B[k][j]",
    example={"A": [["1", "2"], ["3", "4"]], "B": [["5", "6"], ["7", "8"]]},
    see_also=["geometry.vector_dot"],
)
def matrix_multiply(A: Matrix, B: Matrix) -> MatrixResult:
    if len(A[0]) != len(B):
        raise DomainConstraintError(
            f"A has {len(A[0])} columns and B has {len(B)} rows. Make them equal.",
            f"A의 열은 {len(A[0])}개, B의 행은 {len(B)}개입니다. 두 수를 맞추세요.",
        )
    longest = max(_row_bits(A, "A")) + max(_row_bits(list(zip(*B, strict=True)), "B"))
    check_working_size((len(B) * max(len(A), len(B[0])) + len(A) * len(B[0])) * longest, "A")
    return _matrix_result(_matrix(A) * _matrix(B))


@tool(
    en="Exact determinant of a square matrix. It is 0 only if the matrix is truly singular.",
    ko="정사각행렬의 행렬식을 정확히 계산한다. 실제로 특이행렬일 때만 0이 나온다.",
    formula="det M",
    example={"M": [["4", "7"], ["2", "6"]]},
)
def matrix_determinant(M: Square) -> Determinant:
    _afford_elimination(M, "M", _CHEAPER_THAN_INVERSE)
    value = _matrix(M).det()
    return Determinant(result=value, fraction=str(value)) if _wants_fractions([value]) else Determinant(result=value)


@tool(
    en="Exact inverse of a square matrix, with fractions where it does not terminate. For Ax = b use geometry.matrix_solve.",
    ko="정사각행렬의 역행렬을 정확히 계산하고, 무한소수는 분수로도 준다. Ax = b는 geometry.matrix_solve를 쓴다.",
    formula="M × result = I",
    example={"M": [["4", "7"], ["2", "6"]]},
    see_also=["geometry.matrix_solve"],
)
def matrix_inverse(M: Square) -> MatrixResult:
    _afford_elimination(M, "M", 1)
    try:
        return _matrix_result(_matrix(M).inv())
    except ZeroDivisionError:
        raise DomainConstraintError(
            "The determinant is exactly 0, so there is no inverse. Look for a row that the others add up to.",
            "행렬식이 정확히 0이어서 역행렬이 없습니다. 다른 행들의 조합인 행이 있는지 확인하세요.",
            field="M",
        ) from None


@tool(
    en="Solve a system of linear equations Ax = b exactly. For one equation in one unknown use symbolic.solve.",
    ko="연립일차방정식 Ax = b를 정확히 푼다. 미지수가 하나인 방정식은 symbolic.solve를 쓴다.",
    formula="A × x = b",
    example={"A": [["2", "1"], ["1", "3"]], "b": ["3", "5"]},
    answer="x",
    see_also=["symbolic.solve"],
)
def matrix_solve(A: Square, b: Annotated[Row, Doc("Right-hand sides", "우변의 값")]) -> Solution:
    check_paired(A=A, b=b)
    augmented = [[*row, value] for row, value in zip(A, b, strict=True)]
    _afford_elimination(augmented, "A", _CHEAPER_THAN_INVERSE)
    try:
        x = _matrix(A).solve(_matrix([[value] for value in b])).entries()
    except ZeroDivisionError:
        if _matrix(augmented).rank() > _matrix(A).rank():
            raise DomainConstraintError(
                "A is singular and the equations contradict each other: there is no solution.",
                "A가 특이행렬이고 방정식이 서로 모순이어서 해가 없습니다.",
            ) from None
        raise DomainConstraintError(
            "A is singular and there are infinitely many solutions. Replace an equation that follows from the others.",
            "A가 특이행렬이어서 해가 무수히 많습니다. 다른 식에서 유도되는 식을 독립인 식으로 바꾸세요.",
        ) from None
    return Solution(x=x, fraction=list(map(str, x))) if _wants_fractions(x) else Solution(x=x)


def _matrix(rows: Rows) -> Any:
    return fmpq_mat([list(row) for row in rows])


def _row_bits(rows: Rows, field: str) -> list[int]:
    """How long each row's entries are once its denominators are cleared."""
    integers = (clear_denominators(row, field, weight=max(len(rows) // _CHEAPER_THAN_INVERSE, 1)) for row in rows)
    return [max(entry.bit_length() for entry in (*numerators, denominator)) for numerators, denominator in integers]


def _afford_elimination(rows: Rows, field: str, discount: int) -> None:
    """By Hadamard's bound, an entry of the answer is about as long as one entry of each row together."""
    size = len(rows)
    check_working_size(max(size * size // discount, size) * (sum(_row_bits(rows, field)) + size), field)


def _matrix_result(matrix: fmpq_mat) -> MatrixResult:
    result = MatrixResult(result=matrix.tolist())
    if _wants_fractions(matrix.entries()):
        result["fraction"] = [list(map(str, row)) for row in result["result"]]
    return result


def _wants_fractions(entries: Sequence[fmpq]) -> bool:
    if sum(entry.height_bits() for entry in entries) > 4 * LONGEST_FRACTIONS:
        return False
    return None in map(places_of, entries) and sum(len(str(entry)) for entry in entries) <= LONGEST_FRACTIONS
