"""Raising the working precision until every question put to a ball has a proven answer."""

import os
import threading
from collections.abc import Callable
from typing import TypeVar

from flint import arb, ctx, fmpq

from sootool.core.context import checkpoint, require_worker
from sootool.core.errors import PrecisionLossError
from sootool.core.trace import warn
from sootool.numbers.values import ZERO, Real

T = TypeVar("T")

SPARE_DIGITS = 5_000  # how far past the printed digits the precision may rise
TIGHT_DIGITS = 1_000  # on the last attempt, a ball this narrow round zero or a tie is taken for it
_LIGHT_PRECISION = 2_048

# Arb's precision is one value for the whole process.
_lock = threading.RLock()
_highest_precision = 0
if hasattr(os, "register_at_fork"):  # a child must not inherit the lock from a thread that it lacks
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


class Undecided(Exception):
    """A ball is too wide to answer. `certified` tries again with more digits."""


def certified(attempt: Callable[[], T], digits: int, spare_digits: int = SPARE_DIGITS) -> T:
    """Run `attempt` at doubling precision until it stops raising `Undecided`."""
    global _highest_precision
    bits, highest = _bits(digits), _bits(digits + spare_digits)
    with _lock:
        outer = ctx.prec, _highest_precision
        try:
            while True:
                if bits > _LIGHT_PRECISION:
                    require_worker()
                ctx.prec, _highest_precision = bits, highest
                try:
                    return attempt()
                except Undecided:
                    if bits == highest:
                        raise _precision_lost(digits + spare_digits) from None
                checkpoint()
                bits = min(2 * bits, highest)
        finally:
            ctx.prec, _highest_precision = outer


def last_attempt() -> bool:
    return ctx.prec >= _highest_precision > 0


def sign(value: Real | int) -> int:
    """-1, 0 or 1, proven. Use it for every decision on a ball: `<`, `==` and `>` can all be false."""
    if value > 0:
        return 1
    if value < 0:
        return -1
    if value == 0:
        return 0
    raise Undecided


def vanishes(value: Real) -> bool:
    """Whether the ball still holds zero on the last attempt, and is so narrow that it counts as zero."""
    return isinstance(value, arb) and last_attempt() and value.contains(0) and abs(value) < arb(10) ** -TIGHT_DIGITS


def or_zero(value: Real) -> Real:
    """For a result that may be exactly zero where rationals cannot show it: 0 with a warning, not a refusal."""
    if isinstance(value, fmpq) or not vanishes(value):
        return value
    warn(
        f"A value shown as 0 is proven only to lie within 1e-{TIGHT_DIGITS} of it.",
        f"0으로 표시한 값은 0과의 차이가 1e-{TIGHT_DIGITS} 미만이라는 것까지만 증명되었습니다.",
    )
    return ZERO


def _bits(digits: int) -> int:
    return digits * 10 // 3 + 64


def _precision_lost(digits: int) -> PrecisionLossError:
    return PrecisionLossError(
        f"The answer is still undecided at {digits:,} digits: a value is too large, or lies on a zero, a pole or a "
        "rounding step. Simplify the input, so that what cancels does so exactly.",
        f"{digits:,}자리까지 계산해도 답을 확정할 수 없습니다. 값이 너무 크거나 0, 극점, 반올림 경계에 놓여 있습니다. "
        "상쇄되는 부분을 정리해 입력을 단순하게 만드세요.",
    )
