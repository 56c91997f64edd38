"""The value and the roots of a polynomial."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import Annotated, Any, TypeAlias, TypedDict

from flint import acb, fmpq, fmpz_poly

from sootool.core.context import checkpoint, require_worker
from sootool.core.errors import InvalidInputError
from sootool.core.limits import check_limit
from sootool.core.trace import step
from sootool.numbers import ZERO, Real, bounded, show, sqrt
from sootool.numbers.bulk import clear_denominators
from sootool.runtime import tool
from sootool.schema import Doc, Number, Size

_LIGHT_DEGREE, _LIGHT_HEIGHT = 32, 200  # roots within both are found in milliseconds

Coefficients: TypeAlias = Annotated[
    Sequence[Number], Size(1), Doc("From the highest power: [1, 0, -4] is x² - 4", "최고차항부터: [1, 0, -4]는 x² - 4")
]


class PolynomialValue(TypedDict):
    result: Real
    degree: int


class Root(TypedDict):
    real: Real
    imag: Real


class Roots(TypedDict):
    roots: list[Root]
    degree: int


@tool(
    en="Exact value of a polynomial at x, from its coefficients.",
    ko="계수로 주어진 다항식의 x에서의 값을 정확히 계산한다.",
    formula="(...(c[0] × x + c[1]) × x + ...) × x + c[degree]",
    example={"coefficients": ["2", "-6", "2", "-1"], "x": "3"},
    see_also=["math.polynomial_roots", "core.calc"],
    engine="decimal",
)
def polynomial_horner(coefficients: Coefficients, x: Annotated[Number, Doc("Value of x", "x의 값")]) -> PolynomialValue:
    # Neighbours are joined in pairs (Estrin's scheme), which gives Horner's value without its quadratic cost.
    terms: list[Real] = list(reversed(coefficients))
    stride: Real = x
    while len(terms) > 1:
        checkpoint()
        terms = [bounded(low + high * stride) for low, high in zip_longest(terms[::2], terms[1::2], fillvalue=ZERO)]
        stride = bounded(stride * stride)
    return PolynomialValue(result=terms[0], degree=len(coefficients) - 1)


@tool(
    en="All real and complex roots of a polynomial from its coefficients, a repeated one as often as it occurs. "
    "For an equation in text, or roots as formulas, use symbolic.solve.",
    ko="계수로 주어진 다항식의 실근과 허근을 중근까지 모두 구한다. 방정식을 식으로 주거나 근을 식으로 받으려면 symbolic.solve를 쓴다.",
    formula="c[0] × x^degree + ... + c[degree] = 0",
    example={"coefficients": ["1", "-3", "2"]},
    answer="roots",
    see_also=["symbolic.solve"],
)
def polynomial_roots(coefficients: Annotated[Coefficients, Size(2)]) -> Roots:
    degree = len(coefficients) - 1
    check_limit("POLYNOMIAL_DEGREE", degree, "coefficients")
    if coefficients[0] == 0:
        raise InvalidInputError(
            "The first is 0. Start with the highest power that occurs.",
            "첫 계수가 0입니다. 0이 아닌 최고차항의 계수부터 넣으세요.",
            field="coefficients",
        )
    polynomial = fmpz_poly(clear_denominators(coefficients[::-1], "coefficients", weight=degree)[0])
    if degree > _LIGHT_DEGREE or polynomial.height_bits() > _LIGHT_HEIGHT:
        require_worker()
    _, factors = polynomial.factor()
    step(
        "Degrees of the irreducible factors",
        "기약인수의 차수",
        [f.degree() for f, times in factors for _ in range(times)],
    )
    roots = [Root(real=real, imag=imag) for f, times in factors for real, imag in _roots_of(f) for _ in range(times)]
    roots.sort(key=lambda root: (Decimal(show(root["real"])), Decimal(show(root["imag"]))), reverse=True)
    return Roots(roots=roots, degree=degree)


def _roots_of(factor: fmpz_poly) -> Iterator[tuple[Real, Real]]:
    """Of an irreducible polynomial. A part that is 0 is exactly so."""
    coefficients = factor.coeffs()
    if factor.degree() == 1:
        yield fmpq(-coefficients[0], coefficients[1]), ZERO
    elif factor.degree() == 2:
        centre = fmpq(-coefficients[1], 2 * coefficients[2])
        product = fmpq(coefficients[0], coefficients[2])
        offset = sqrt(abs(centre**2 - product))
        if centre**2 < product:
            yield from ((centre, offset), (centre, -offset))
        else:  # the root nearer to 0 would cancel in the sum
            farther = centre + offset if centre > 0 else centre - offset
            yield from ((farther, ZERO), (product / farther, ZERO))
    elif any(coefficients[1::2]):
        yield from ((root.real, root.imag) for root in _isolated(factor))
    else:  # only a polynomial in x² has imaginary roots, and Arb's square root of a negative number shows them exactly
        for square_root in map(acb.sqrt, _isolated(fmpz_poly(coefficients[::2]))):
            yield from ((root.real, root.imag) for root in (square_root, -square_root))


def _isolated(factor: fmpz_poly) -> list[acb]:
    with_multiplicity: Any = factor.complex_roots()
    return [root for root, _ in with_multiplicity]
