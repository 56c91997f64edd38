"""The four operations, exact at any length."""

import operator
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Annotated, Any, NotRequired, TypedDict

from flint import fmpq

from sootool.core.errors import DivisionByZeroError
from sootool.numbers import ONE, ZERO, Real, show
from sootool.numbers.bulk import combine_in_pairs
from sootool.numbers.format import WHOLE_DIGITS, whole
from sootool.numbers.values import places_of, with_places
from sootool.runtime import tool
from sootool.schema import Doc, Number

LONGEST_FRACTION = 200

_ARITHMETIC: dict[str, Any] = {"engine": "decimal", "digits": 50, "trace_level": "summary"}


class Result(TypedDict):
    result: Real


class Quotient(Result):
    exact: Annotated[bool, Doc("Whether result is the value itself", "반올림 없는 값인지 여부")]
    fraction: NotRequired[str]


@tool(
    en="Add numbers exactly. Decimal places are kept as written: 1.50 + 2.50 is 4.00.",
    ko="여러 수를 정확히 더한다. 소수 자릿수는 적은 그대로 유지한다(1.50 + 2.50 = 4.00).",
    formula="operands[0] + operands[1] + ...",
    example={"operands": ["1234.50", "0.25"]},
    see_also=["core.calc"],
    **_ARITHMETIC,
)
def add(operands: Annotated[Sequence[Number], Doc("Numbers to add", "더할 수")]) -> Result:
    return Result(result=_as_written(combine_in_pairs(operator.add, operands or [ZERO]), operands, max))


@tool(
    en="Subtract b from a exactly.",
    ko="a에서 b를 정확히 뺀다.",
    formula="a - b",
    example={"a": "100", "b": "0.01"},
    see_also=["core.calc", "datetime.diff"],
    **_ARITHMETIC,
)
def sub(
    a: Annotated[Number, Doc("Number to subtract from", "빼어지는 수")],
    b: Annotated[Number, Doc("Number to subtract", "빼는 수")],
) -> Result:
    return Result(result=_as_written(a - b, [a, b], max))


@tool(
    en="Multiply numbers exactly. A percentage may be written as such: 200 × 8%.",
    ko="여러 수를 정확히 곱한다. 백분율은 8%처럼 그대로 쓸 수 있다.",
    formula="operands[0] × operands[1] × ...",
    example={"operands": ["3600000", "12"]},
    see_also=["core.calc"],
    **_ARITHMETIC,
)
def mul(operands: Annotated[Sequence[Number], Doc("Numbers to multiply", "곱할 수")]) -> Result:
    product = ZERO if ZERO in operands else combine_in_pairs(operator.mul, operands or [ONE])
    return Result(result=_as_written(product, operands, sum))


@tool(
    en="Divide a by b. A quotient that ends is given whole; any other to 50 digits and as a fraction.",
    ko="a를 b로 나눈다. 유한소수는 끝까지, 그 밖에는 유효숫자 50자리와 분수로 준다.",
    formula="a / b",
    example={"a": "7", "b": "12"},
    see_also=["core.calc"],
    **_ARITHMETIC,
)
def div(
    a: Annotated[Number, Doc("Dividend", "나누어지는 수")],
    b: Annotated[Number, Doc("Divisor, not 0", "나누는 수(0 제외)")],
) -> Quotient:
    if b == 0:
        raise DivisionByZeroError("The divisor must not be 0.", "나누는 수는 0일 수 없습니다.", field="b")
    return quotient(a / b)


def quotient(value: Real) -> Quotient:
    """A value with the word on whether its printed form is exact."""
    if not isinstance(value, fmpq):
        return Quotient(result=value, exact=False)
    value = fmpq(value)
    if places_of(value) is not None:
        return Quotient(result=value, exact=whole(value) is not None or _equals(Decimal(show(value)), value))
    if value.height_bits() < 4 * LONGEST_FRACTION and len(str(value)) <= LONGEST_FRACTION:
        return Quotient(result=value, exact=False, fraction=str(value))
    return Quotient(result=value, exact=False)


def _equals(printed: Decimal, value: fmpq) -> bool:
    negative, digits, exponent = printed.as_tuple()
    return fmpq("-" * negative + "".join(map(str, digits))) * fmpq(10) ** int(exponent) == value


def _as_written(value: Real, operands: Sequence[fmpq], places_from: Callable[[list[int]], int]) -> Real:
    """The value with as many decimal places as written arithmetic gives it."""
    written = [places for places in map(places_of, operands) if places is not None]
    if not isinstance(value, fmpq) or not written or len(written) < len(operands):
        return value
    places, plain = places_from(written), whole(fmpq(value))
    fits = plain is not None and len(plain.partition(".")[0]) + places <= WHOLE_DIGITS
    return with_places(value, places) if fits else fmpq(value)
