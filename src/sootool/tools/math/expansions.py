"""A function just beside a point where it has no value, as in sin(x)/x, log(x) or 1/sqrt(x) at 0.

An expansion is a sum of terms c × t^e that holds for every distance t with 0 < t ≤ reach. A coefficient that is a ball
may stand for another number at each t, which is how remainders are carried. Exact coefficients cancel exactly.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import factorial, prod
from typing import TypeAlias

from flint import arb, arb_series, fmpq

from sootool.numbers import ONE, ZERO, Real, Undecided, ball, exp, ln, power, rounded, sign
from sootool.numbers.angles import cos, pi, sin
from sootool.numbers.expression import Apply, apply_operation
from sootool.tools.math.enclosures import NotReal, is_whole, up_to
from sootool.tools.math.functions import Operations

TERMS = 6
_DECAY = 40  # exp(-y) is carried as a multiple of y to minus this power, so that it outweighs a polynomial
_LOG_ORDER = fmpq(1, 16)  # ln t is carried as a bounded multiple of t to minus this power

Term: TypeAlias = tuple[fmpq, Real]  # exponent, coefficient
Expansion: TypeAlias = list[Term]  # by rising exponent; empty for 0
Taylor: TypeAlias = Callable[[Real, int], Real]  # a function's k-th Taylor coefficient at a point


def fixed(value: Real) -> Expansion:
    return [] if value == 0 else [(ZERO, value)]


class Beside:
    def __init__(self, reach: arb) -> None:
        self.reach = reach
        self.powers = cache(lambda exponent: up_to(reach**exponent))
        self.operations: Operations = {
            "+": self.add,
            "-": self.subtract,
            "neg": lambda f: self.subtract([], f),
            "*": self.multiply,
            "/": lambda f, g: self.multiply(f, self.power(g, -ONE)),
            "**": self.power,
            "exp": self.exp,
            "ln": self.ln,
            "sin": lambda f: self.wave(sin, f),
            "cos": lambda f: self.wave(cos, f),
            "atan": self.atan,
            "erf": lambda f: self.compose(_by_series("erf"), f),
            "gamma": lambda f: self.compose(_by_series("gamma"), f),
            "sign": lambda f: fixed(fmpq(self.sign(f))),
            "abs": lambda f: self.multiply(f, fixed(fmpq(self.sign(f)))),
            "floor": self.floor,
        }

    def integral(self, f: Expansion) -> arb:
        if f and f[0][0] <= -1:
            raise Undecided
        return sum((self.reach ** (e + 1) * c / (e + 1) for e, c in f), arb(0))

    def collect(self, terms: Iterable[Term]) -> Expansion:
        sums: dict[fmpq, Real] = {}
        for exponent, coefficient in terms:
            sums[exponent] = sums.get(exponent, ZERO) + coefficient
        f = [(e, sums[e]) for e in sorted(sums) if not sums[e] == 0]  # noqa: SIM201 (on a ball, != is not its opposite)
        if len(f) <= TERMS + 1:
            return f
        return [*f[:TERMS], (f[TERMS][0], self.values(_shifted(f[TERMS:])))]

    def values(self, f: Expansion) -> arb:
        """One ball that holds them all."""
        if f and f[0][0] < 0:
            raise Undecided
        return sum((self.powers(e) * c if e else ball(c) for e, c in f), arb(0))

    def add(self, f: Expansion, g: Expansion) -> Expansion:
        return self.collect([*f, *g])

    def subtract(self, f: Expansion, g: Expansion) -> Expansion:
        return self.add(f, [(e, -c) for e, c in g])

    def multiply(self, f: Expansion, g: Expansion) -> Expansion:
        return self.collect((e + d, c * b) for e, c in f for d, b in g)

    def sign(self, f: Expansion) -> int:
        return sign(self.values(_shifted(f)))

    def compose(self, taylor: Taylor, f: Expansion) -> Expansion:
        """Taylor's formula round f's constant term, with Lagrange's remainder."""
        centre, rest = _split(f)
        result = fixed(taylor(self.values(f), TERMS))
        for k in reversed(range(TERMS)):
            result = self.add(self.multiply(result, rest), fixed(taylor(centre, k)))
        return result

    def power(self, f: Expansion, exponent: Real) -> Expansion:
        if not f and exponent > 0:
            return []
        if not f or (not is_whole(exponent) and self.sign(f) < 0):
            raise NotReal
        if exponent == 2:
            return self.multiply(f, f)
        if not isinstance(exponent, fmpq):
            return self.exp(self.multiply(fixed(exponent), self.ln(f)))

        def binomial(c: Real, k: int) -> Real:
            count = prod((exponent - j for j in range(k)), start=ONE) / factorial(k)
            return count * power(c, exponent - k) if count else ZERO

        return [(e + f[0][0] * exponent, c) for e, c in self.compose(binomial, _shifted(f))]

    def exp(self, f: Expansion) -> Expansion:
        if f and f[0][0] < 0 and self.sign(f) < 0:  # exp(-y) lies between 0 and n!/y^n
            return self.multiply(fixed(arb(0, factorial(_DECAY))), self.power(f, fmpq(-_DECAY)))
        return self.compose(lambda c, k: exp(c) / factorial(k), f)

    def wave(self, function: Callable[[Real], Real], f: Expansion) -> Expansion:
        """A sine or a cosine. Of a growing angle, all that is known is that it lies between -1 and 1."""
        if f and f[0][0] < 0:
            return fixed(arb(0, 1))
        return self.compose(lambda c, k: function(c + pi() * k / 2) / factorial(k), f)

    def ln(self, f: Expansion) -> Expansion:
        if self.sign(f) <= 0:
            raise NotReal
        # For any s, |s^ε × ln s| < 1/ε while s = t/reach ≤ 1.
        ln_t: Expansion = [(-_LOG_ORDER, arb(0, 1) * self.reach**_LOG_ORDER / _LOG_ORDER), (ZERO, self.reach.log())]
        ln_rest = self.compose(lambda c, k: -power(-c, -k) / k if k else ln(c), _shifted(f))
        return self.add(self.multiply(fixed(f[0][0]), ln_t), ln_rest)

    def atan(self, f: Expansion) -> Expansion:
        if f and f[0][0] < 0:
            return self.subtract(fixed(pi() * self.sign(f) / 2), self.atan(self.power(f, -ONE)))
        return self.compose(_by_series("atan"), f)

    def floor(self, f: Expansion) -> Expansion:
        whole = fmpq(rounded(_split(f)[0], 0, "FLOOR"))
        if self.sign(self.subtract(f, fixed(whole))) < 0:
            whole -= 1
        if self.sign(self.subtract(f, fixed(whole))) < 0 or self.sign(self.subtract(f, fixed(whole + 1))) >= 0:
            raise Undecided
        return fixed(whole)


def _split(f: Expansion) -> tuple[Real, Expansion]:
    """The constant term and the rest."""
    return (f[0][1], f[1:]) if f and f[0][0] == 0 else (ZERO, f)


def _shifted(f: Expansion) -> Expansion:
    """Divided by its lowest power of t."""
    return [(e - f[0][0], c) for e, c in f]


def _by_series(function: str) -> Taylor:
    def taylor(centre: Real, k: int) -> Real:
        if k == 0:
            return apply_operation(Apply(function, 1), [centre])
        coefficient: arb = getattr(arb_series([centre, 1], prec=k + 1), function)()[k]
        if not coefficient.is_finite():
            raise Undecided
        return coefficient.fmpq() if centre == 0 and coefficient.is_exact() else coefficient

    return taylor
