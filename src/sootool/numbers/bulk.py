"""Exact work on many rationals at once, whose common denominator can be far longer than any of them."""

import operator
from collections.abc import Callable, Sequence

from flint import fmpq, fmpq_mat, fmpz

from sootool.core.context import require_worker
from sootool.core.errors import InputLimitError
from sootool.core.limits import get_limit
from sootool.numbers.decimal_lists import DecimalList
from sootool.numbers.reals import bounded
from sootool.numbers.values import LIGHT_BITS, Real


def combine_in_pairs(combine: Callable[[Real, Real], Real], values: Sequence[Real]) -> Real:
    """Halves are combined, so that the cost of long operands does not grow with the square of their count."""
    if len(values) == 1:
        return values[0]
    half = len(values) // 2
    return bounded(combine(combine_in_pairs(combine, values[:half]), combine_in_pairs(combine, values[half:])))


def sum_in_pairs(values: Sequence[Real]) -> Real:
    return combine_in_pairs(operator.add, values)


def check_working_size(bits: int, field: str) -> None:
    """Call this before exact work on that many bits in all."""
    if bits <= LIGHT_BITS:
        return
    if (digits := bits * 3 // 10) > (most := get_limit("WORKING_DIGITS")):
        raise InputLimitError(
            f"Exact work on this would take over {most:,} digits. Give fewer or shorter numbers.",
            f"정확히 계산하려면 {most:,}자리가 넘는 수를 다뤄야 합니다. 숫자의 개수나 자릿수를 줄이세요.",
            field=field,
            limit=most,
            observed=digits,
        )
    require_worker()


def clear_denominators(values: Sequence[fmpq], field: str, weight: int = 1) -> tuple[list[fmpz], fmpz]:
    """The numerators over the least common denominator, and that denominator. Each will be used `weight` times."""
    denominator, longest = fmpz(1), max(map(fmpq.height_bits, values))
    for each in set(map(fmpq.denom, values)):
        denominator = denominator.lcm(each)
        check_working_size(weight * len(values) * max(longest, denominator.bit_length()), field)
    return fmpq_mat(1, len(values), list(values)).numer_denom()[0].entries(), denominator


def as_integers(values: Sequence[fmpq], field: str) -> tuple[list[int], fmpz]:
    """The values times a common scale, and that scale. Integers add and sort many times faster than rationals."""
    if isinstance(values, DecimalList):
        integers, power = values.scaled()
        check_working_size(len(integers) * max(max(integers), -min(integers), power).bit_length(), field)
        return integers, fmpz(power)
    numerators, scale = clear_denominators(values, field)
    return list(map(int, numerators)), scale
