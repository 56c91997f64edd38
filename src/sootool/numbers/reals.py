"""Powers, roots and logarithms that stay exact as long as they can, and refuse what has no real value."""

from flint import arb, fmpq, fmpz

from sootool.core.context import require_worker
from sootool.core.errors import DivisionByZeroError, DomainConstraintError
from sootool.numbers.certify import Undecided, sign
from sootool.numbers.values import EXACT_BITS, LIGHT_BITS, ONE, ZERO, Real, ball, magnitude

_LARGEST_LOG = 10**19  # past e to this power, no result can be printed


class PowerTooLargeError(DomainConstraintError):
    """The value exists, unlike those of the other refusals here."""


class _PowerOfE(arb):
    """A ball that remembers its logarithm, so that ln(e**2) is exactly 2."""

    logarithm: fmpq


def bounded(value: Real) -> Real:
    """The value itself, or a ball round it once it has grown past a million digits."""
    if isinstance(value, fmpq) and (bits := value.height_bits()) > LIGHT_BITS:
        require_worker()
        if bits > EXACT_BITS:
            return +arb(value)
    return value


def divide(dividend: Real, divisor: Real) -> Real:
    if sign(divisor) == 0:
        raise DivisionByZeroError(
            "Division by zero. Check the divisor.", "0으로 나눌 수 없습니다. 나누는 수를 확인하세요."
        )
    return ZERO if dividend == 0 else dividend / divisor


def power(base: Real, exponent: Real | int) -> Real:
    if isinstance(exponent, int):
        exponent = fmpq(exponent)
    if base == 0:
        return _power_of_zero(exponent)
    if base == 1:
        return ONE
    if isinstance(base, _PowerOfE):
        return exp(base.logarithm * exponent)
    if isinstance(exponent, fmpq) and exponent.q == 1:
        return _whole_power(base, exponent.p)
    if sign(base) < 0:
        if isinstance(exponent, arb) and exponent.contains_integer():
            raise Undecided
        raise DomainConstraintError(
            "A negative number has no real power with a fractional exponent. For an odd root use cbrt or root.",
            "음수의 분수 거듭제곱은 실수가 아닙니다. 홀수 제곱근은 cbrt나 root를 쓰세요.",
        )
    if isinstance(base, fmpq) and isinstance(exponent, fmpq) and (perfect := _perfect_root(base, exponent.q)):
        return _whole_power(perfect, exponent.p)
    return exp(exponent * ball(base).log())


def sqrt(value: Real) -> Real:
    return root(value, 2)


def root(value: Real, degree: int) -> Real:
    """The real root; of a negative number only for an odd degree."""
    if sign(value) < 0:
        if degree % 2 == 0:
            raise DomainConstraintError(
                "An even root of a negative number is not real. Give 0 or more.",
                "음수의 짝수 제곱근은 실수가 아닙니다. 0 이상의 값을 넣으세요.",
            )
        return -root(-value, degree)
    if isinstance(value, fmpq) and (perfect := _perfect_root(value, fmpz(degree))) is not None:
        return perfect
    return ball(value).sqrt() if degree == 2 and type(value) is not _PowerOfE else power(value, fmpq(1, degree))


def exp(value: Real) -> Real:
    if value == 0:
        return ONE
    if value > _LARGEST_LOG:
        raise PowerTooLargeError(
            "A power is too large to compute. Use a smaller exponent.", "거듭제곱이 너무 큽니다. 지수를 줄이세요."
        )
    if isinstance(value, arb):
        return value.exp()
    result = _PowerOfE(arb(value).exp())
    result.logarithm = value
    return result


def ln(value: Real) -> Real:
    if isinstance(value, _PowerOfE):
        return value.logarithm
    if sign(value) <= 0:
        raise DomainConstraintError("A logarithm needs a number above 0.", "로그의 진수와 밑은 0보다 커야 합니다.")
    if isinstance(value, fmpq) and 1 < 2 * value < 4:
        return ZERO if value == 1 else arb(value - 1).log1p()
    return ball(value).log()


def log(value: Real, base: Real | int) -> Real:
    """The logarithm to a base; exact where it is rational, as log(8, 4) is."""
    if base == 1:
        raise DomainConstraintError("A logarithm's base cannot be 1.", "로그의 밑은 1일 수 없습니다.")
    base = fmpq(base) if isinstance(base, int) else base
    ratio = divide(ln(value), ln(base))
    if isinstance(ratio, arb) and isinstance(value, fmpq) and isinstance(base, fmpq):
        # If value = c**p and base = c**q, then q is less than the length of the base in bits.
        candidate = nearest_fraction(ratio, base.height_bits())
        common = _perfect_root(base, candidate.q)
        small_enough = common and (common.height_bits() - 1) * abs(candidate.p) <= value.height_bits()
        if common and small_enough and common**candidate.p == value:
            return candidate
    return ratio


def nearest_fraction(value: arb, largest_denominator: int) -> fmpq:
    from fractions import Fraction

    if not value.is_finite():
        raise Undecided
    middle = value.mid().fmpq()
    nearest = Fraction(int(middle.p), int(middle.q)).limit_denominator(largest_denominator)
    return fmpq(nearest.numerator, nearest.denominator)


def _power_of_zero(exponent: Real) -> fmpq:
    if sign(exponent) > 0:
        return ZERO
    if exponent == 0:
        raise DomainConstraintError("0**0 is undefined.", "0**0은 정의되지 않습니다.")
    raise DivisionByZeroError("A negative power of 0 divides by zero.", "0의 음수 거듭제곱은 0으로 나누는 계산입니다.")


def _whole_power(base: Real, exponent: fmpz) -> Real:
    if exponent == 1:
        return base
    if isinstance(base, fmpq):
        if base == -1:
            return base if exponent % 2 else ONE
        # The length of a number overstates that of its powers by up to twice, so `bounded` has the last word.
        if (bits := abs(exponent) * base.height_bits()) <= 2 * EXACT_BITS:
            if bits > LIGHT_BITS:
                require_worker()
            return bounded(base**exponent)
    elif exponent > 0 and base.contains(0):
        return arb(0, (base.abs_upper() ** exponent).upper())  # Arb's own power of such a ball is NaN
    direction = sign(base) if exponent % 2 else abs(sign(base))
    if exponent.bit_length() < 32:
        return ball(base) ** exponent if exponent else ONE
    return direction * exp(exponent * ln(magnitude(base)))


def _perfect_root(value: fmpq, degree: fmpz) -> fmpq | None:
    if value in (0, 1):
        return value
    if degree > value.height_bits():
        return None
    candidate = fmpq(value.p.root(int(degree)), value.q.root(int(degree)))
    return candidate if candidate**degree == value else None
