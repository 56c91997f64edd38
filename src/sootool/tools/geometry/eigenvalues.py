"""The eigenvalues of a symmetric matrix, as the proven roots of its characteristic polynomial."""

from typing import Annotated

from flint import fmpq_mat

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import step
from sootool.numbers import Real
from sootool.numbers.bulk import check_working_size, clear_denominators
from sootool.runtime import tool
from sootool.schema import Doc, Size
from sootool.tools.geometry.matrices import Square
from sootool.tools.math.polynomials import polynomial_roots

MOST_ROWS = 100


@tool(
    en="Eigenvalues of a symmetric matrix, such as a covariance or stress matrix: largest first, each as often as it occurs.",
    ko="공분산 행렬이나 응력 텐서 같은 대칭행렬의 고윳값을 큰 것부터 중복을 포함해 구한다.",
    formula="det(M - λI) = 0",
    example={"M": [["2", "1"], ["1", "3"]]},
    returns="eigenvalues",
    not_included=[Doc("Eigenvectors", "고유벡터")],
    see_also=["geometry.matrix_determinant", "math.polynomial_roots"],
    since="0.4.0",
)
def matrix_eigenvalues(M: Annotated[Square, Size(1, MOST_ROWS)]) -> list[Real]:
    for i, row in enumerate(M):
        for j in range(i):
            if row[j] != M[j][i]:
                raise DomainConstraintError(
                    f"It is not symmetric: M[{i}][{j}] differs from M[{j}][{i}]. Check those entries.",
                    f"대칭행렬이 아닙니다. M[{i}][{j}]와 M[{j}][{i}]의 값을 확인하세요.",
                    field="M",
                )
    numerators, denominator = clear_denominators([entry for row in M for entry in row], "M")
    check_working_size(len(M) ** 3 * max(each.bit_length() for each in (denominator, *numerators)), "M")
    matrix = fmpq_mat(len(M), len(M), numerators) / denominator
    step("Trace", "대각합", sum(matrix[i, i] for i in range(len(M))))
    return [root["real"] for root in polynomial_roots(matrix.charpoly().coeffs()[::-1])["roots"]]
