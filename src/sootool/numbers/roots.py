"""Roots with proof: each is a ball whose ends give a function opposite signs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count, pairwise
from typing import NamedTuple, TypeAlias

from flint import arb, arb_poly, ctx, fmpq, fmpq_poly, fmpz, fmpz_poly

from sootool.core.context import checkpoint, require_worker
from sootool.numbers.certify import Undecided, sign
from sootool.numbers.reals import nearest_fraction
from sootool.numbers.values import LIGHT_BITS, ZERO, Real, ball

BallFunction: TypeAlias = Callable[[arb], arb]

_DOUBLINGS = 48  # searches run on logarithms, so this reaches past any number that can be read
_COUNTED_STEP = fmpq(1, 2**40)  # smaller steps depend on the precision and on the machine's last bit
_LIGHT_DEGREE = 2_000


class Root(NamedTuple):
    value: Real
    iterations: int = 0


class _Point(NamedTuple):
    x: arb
    y: arb


def root_between(function: BallFunction, start: arb, end: arb) -> Root:
    """The root between two points of opposite sign, by Brent's blend of secant steps and halving."""
    near, far = _Point(start, function(start)), _Point(end, function(end))
    if sign(near.y) == sign(far.y):
        raise Undecided
    previous, iterations = far, 0
    older = newer = abs(end - start)
    while True:
        checkpoint()
        if abs(far.y.mid()) < abs(near.y.mid()):
            previous, near, far = near, far, near
        least = ((1 + abs(near.x)) * arb(2) ** (4 - ctx.prec)).mid()
        half = ((far.x - near.x) / 2).mid()
        if abs(half) <= least:
            return Root(near.x.union(far.x), iterations)
        move = ((previous.x - near.x) * near.y.mid() / (near.y.mid() - previous.y.mid())).mid()
        if 0 < 2 * move / half < 3 and least < older > 2 * abs(move):
            older, newer = newer, abs(move)
        else:
            move, older, newer = half, abs(half), abs(half)
        iterations += abs(move) > _COUNTED_STEP
        x = (near.x + (move if abs(move) > least else least * half.sgn())).mid()
        y = function(x)
        if y.contains(0):
            return Root(_enclose(function, x, least, near.x.union(far.x)), iterations)
        previous, near = near, _Point(x, y)
        if sign(y) == sign(far.y):
            far = previous


def _enclose(function: BallFunction, x: arb, radius: arb, bracket: arb) -> arb:
    """The function is lost in rounding at `x`, so step out until its signs show again."""
    for attempt in range(16):
        radius *= arb(16) ** 2**attempt
        low: arb = (x - radius).max(bracket.lower()).mid()
        high: arb = (x + radius).min(bracket.upper()).mid()
        if function(low) * function(high) < 0:
            return low.union(high)
    raise Undecided


def root_beyond(function: BallFunction, start: arb, stride: fmpq) -> Root | None:
    """The root at the first change of sign met in doubling strides from `start`, if there is one."""
    side = sign(function(start))
    for doublings in range(_DOUBLINGS):
        checkpoint()
        end = (start + stride * 2**doublings).mid()
        if sign(function(end)) != side:
            return root_between(function, start, end)
        start = end
    return None


def recognise_fraction(root: Real, is_root: Callable[[fmpq], bool]) -> Real:
    """The short fraction inside the ball if that is the root itself, so that it prints whole and ties are seen."""
    if isinstance(root, arb) and arb(2) ** -ctx.prec < abs(root) < arb(2) ** ctx.prec:
        candidate = nearest_fraction(root, 2 ** (ctx.prec // 3))
        if root.overlaps(arb(candidate)) and is_root(candidate):
            return candidate
    return root


def log_roots(coefficients: Sequence[fmpq]) -> list[Root]:
    """The logarithm of each distinct positive root of a nonzero polynomial, ascending. The constant term comes first."""
    if len(coefficients) > _LIGHT_DEGREE or len(coefficients) * max(map(fmpq.height_bits, coefficients)) > LIGHT_BITS:
        require_worker()
    lowest = next(degree for degree, coefficient in enumerate(coefficients) if coefficient)
    polynomial = fmpq_poly(list(coefficients[lowest:])).numer()
    at_one = [] if polynomial(1) else [Root(ZERO)]
    while not polynomial(1):
        checkpoint()
        polynomial //= fmpz_poly([-1, 1])
    terms = polynomial.coeffs()
    reciprocals = _logs_below_one(terms[::-1])
    return [*_logs_below_one(terms), *at_one, *(Root(-log, steps) for log, steps in reversed(reciprocals))]


def _logs_below_one(terms: list[fmpz]) -> list[Root]:
    # Laguerre's rule: the roots between 0 and 1 are as many as the running totals' changes of sign, less an even number.
    signs = [running > 0 for running in accumulate(terms) if running]
    changes = sum(before != after for before, after in pairwise(signs))
    if not changes:
        return []
    polynomial, brackets = fmpz_poly(terms), [(arb(0), arb(1))]
    if changes > 1:
        polynomial //= polynomial.gcd(polynomial.derivative())  # now the sign changes at every root
        brackets = list(_isolate_roots(polynomial))

    def at_log(log: arb) -> arb:
        return _evaluate(polynomial, log.exp())

    roots = []
    for low, high in brackets:
        top = high.log().lower()
        root = (
            root_between(at_log, low.log().upper(), top) if low > 0 else root_beyond(at_log, top, fmpq(-1, len(terms)))
        )
        if root is None:
            raise Undecided
        roots.append(root)
    return roots


def _evaluate(polynomial: fmpz_poly, x: arb) -> arb:
    """The value at an x from 0 to 1. Since x^n ≤ e^(-n (1 - x)), the later terms of a long polynomial need only a bound."""
    decay = (ctx.prec + polynomial.height_bits() + len(polynomial).bit_length()) * 7 // 10 + 1
    if (1 - x) * len(polynomial) > decay:
        length = int((decay / (1 - x)).upper().fmpq().ceil())
        return ball(polynomial.truncate(length)(x)) + arb(0, arb(2) ** -ctx.prec)
    return ball(polynomial(x))


def _isolate_roots(polynomial: fmpz_poly) -> Iterator[tuple[arb, arb]]:
    """Split (0, 1) until Taylor's theorem shows each piece to be free of roots or monotonic. Yields those with a root."""
    taylor = [polynomial]  # the kth is the kth derivative over k!
    remainder = fmpz_poly([abs(term) for term in polynomial.coeffs()]).derivative()  # bounds the next of them
    pieces = [(arb(0), arb(1))]
    for visited in count():
        if not pieces:
            return
        checkpoint()
        # Many pieces are a sign of cancellation, which a longer expansion sees through.
        while len(taylor) < min(4 + visited // 16, len(polynomial)):
            taylor.append(taylor[-1].derivative() // len(taylor))
            remainder = remainder.derivative() // len(taylor)
        low, high = pieces.pop()
        # Every cut, and every cut of a cut, is transcendental: if it falls on a root, it misses at a higher precision.
        cut = (low + (high - low) * arb.pi() * 3 / 20).mid()
        if not low < cut < high:
            raise Undecided
        local = arb_poly([*(_evaluate(term, cut) for term in taylor), arb(0, _evaluate(remainder, high).upper())])
        reach = arb(0, (high - cut).max(cut - low).upper())
        if not local(reach).contains(0):
            continue
        if local.derivative()(reach).contains(0):
            sign(local[0])  # where even this is lost in rounding, no splitting will help
            pieces += [(cut, high), (low, cut)]
        elif sign(_evaluate(polynomial, low)) != sign(_evaluate(polynomial, high)):
            yield low, high
