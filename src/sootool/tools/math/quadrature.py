"""Enclosing an integral with Arb, which bisects and bounds each Gauss-Legendre sum on an ellipse round its piece."""

from collections.abc import Callable
from contextlib import suppress

from flint import acb, arb, ctx, fmpq

from sootool.core.context import checkpoint, require_worker
from sootool.core.errors import DomainConstraintError, PrecisionLossError
from sootool.numbers import ONE, ZERO, Real, Undecided, ball, sign
from sootool.numbers.angles import times_pi
from sootool.numbers.certify import last_attempt
from sootool.numbers.expression import Program, evaluate
from sootool.numbers.reals import nearest_fraction
from sootool.tools.math.enclosures import AROUND_PATH, NotReal, OnPath
from sootool.tools.math.expansions import TERMS, Beside, fixed
from sootool.tools.math.functions import Compiled

MOST_WORK = 3_000_000  # in operations on short balls; two or three seconds
_WORK_PER_SAMPLE, _WORK_PER_SEARCH, _WORK_PER_EXPANSION = 10, 50, 500
_GUARD_BITS, _MOST_EXTRA_BITS, _LIGHT_GOAL = 32, 1_500, 600
_SEARCH_BITS = 10  # a piece this many halvings deep that is still not finite is searched for an edge of the domain
_FIRST_DEPTH = 4  # in halvings; it is enough where an expansion is exact
_LEAST_TOLERANCE = arb(2) ** -(10**10)  # Arb wants an error below the tolerance, so at 0 even an exact 0 would not do
_NAN = acb(arb.nan())


class _Edge(Exception):
    """A point inside the interval that is on the edge of the integrand's domain."""


class Quadrature:
    """The attempts at one integral. They share a bounded amount of work."""

    def __init__(self, program: Program, variable: str) -> None:
        self.program, self.variable = program, variable
        self.work = 0.0
        self.near = arb(0)  # the latest sample, which is where the trouble is if there is any

    def enclose(self, limits: Callable[[], tuple[Real, Real]]) -> tuple[arb, arb]:
        """The integral, about as tight as the present precision, and the size against which it may count as 0."""
        self.goal, final = ctx.prec - _GUARD_BITS, last_attempt()
        if self.goal > _LIGHT_GOAL:
            require_worker()
        # Beside a root or a gap, sums such as 1 - cos(x) cancel, so the working precision is well above the goal.
        with ctx.workprec(self.goal + min(3 * self.goal, _MOST_EXTRA_BITS)):
            a, b = limits()
            direction = sign(b - a)
            self.path = OnPath()
            self.real = Compiled(self.program, self.variable, ball, self.path.operations)
            self.complex = Compiled(self.program, self.variable, acb, AROUND_PATH)
            try:
                return direction * self.between(*(a, b)[::direction]), self.size
            except NotReal:
                where = self.place()
                raise DomainConstraintError(
                    f"The integrand has no real value near {where}. Keep the limits inside its domain.",
                    f"{where} 부근에서 피적분함수가 실숫값을 갖지 않습니다. 적분 구간을 정의역 안으로 좁히세요.",
                    field="expression",
                ) from None
            except Undecided:
                if final:
                    raise self.not_enclosed() from None
                raise

    @property
    def size(self) -> arb:
        return self.largest * self.length.min(1)

    def between(self, a: Real, b: Real) -> arb:
        self.length, self.largest = ball(b - a), arb(0)
        self.narrow, self.searched = (self.length / arb(2) ** bits for bits in (self.goal // 2, _SEARCH_BITS))
        for share in (0, 10, 31, 53, 79, 100):
            self.on_path(ball(a + self.length * fmpq(share, 100)))
        if self.largest == 0 and (everywhere := self.on_path(ball(a).union(ball(b)))).is_finite():
            self.largest = everywhere.abs_upper()
        value, pieces = arb(0), [(a, b)]
        while pieces:
            low, high = pieces.pop()
            try:
                start, head = self.end_piece(low, high)
                stop, tail = self.end_piece(high, low)
                value += head + self.middle(start, stop) + tail
            except _Edge as edge:
                pieces += [(low, edge.args[0]), (edge.args[0], high)]
        return value

    def on_edge(self, x: Real) -> bool:
        return not self.on_path(x + arb(0, 2) * self.narrow).is_finite()

    def has_gap(self, x: Real) -> bool:
        self.spend(x, _WORK_PER_SAMPLE * len(self.program))
        try:
            with suppress(Undecided):
                evaluate(self.program, {self.variable: x})
        except DomainConstraintError:
            return True
        return False

    def end_piece(self, end: Real, other: Real) -> tuple[arb, arb]:
        """Where `end` is on the edge of the domain, a short piece there is integrated from its expansion.

        Returns where that piece stops, and its integral.
        """
        inwards, tolerance = fmpq(sign(other - end)), None
        depth = _FIRST_DEPTH if self.on_edge(end) else ctx.prec
        while depth < ctx.prec:
            beside = Beside((abs(ball(other - end)) / arb(2) ** depth).lower())
            f = Compiled(self.program, self.variable, fixed, beside.operations)
            self.spend(end, _WORK_PER_EXPANSION * len(f.steps))
            with suppress(Undecided, DomainConstraintError):
                piece = beside.integral(f(beside.add(fixed(end), [(ONE, inwards)])))
                stop = beside.reach * inwards + end
                if tolerance is None and piece.is_finite():
                    tolerance = piece.abs_upper().max(self.size) / arb(2) ** self.goal
                if tolerance is not None and piece.rad() <= tolerance:
                    return stop, piece
            depth = max(depth + depth // 2, self.goal // (TERMS + 2))
        if self.has_gap(end):
            raise Undecided
        return ball(end), arb(0)

    def middle(self, a: arb, b: arb) -> arb:
        stopped: list[BaseException] = []

        def sample(z: acb, analytic: bool) -> acb:
            # An exception cannot pass through Arb. A constant 0 ends its work at once.
            try:
                return acb(0) if stopped else self.around_path(z) if analytic else acb(self.inside(z.real, a, b))
            except BaseException as reason:
                stopped.append(reason)
                return acb(0)

        tolerance = arb(2) ** -self.goal
        value = acb.integral(
            sample,
            a,
            b,
            rel_tol=tolerance,
            abs_tol=self.size * tolerance / 2**_GUARD_BITS + _LEAST_TOLERANCE,
            eval_limit=MOST_WORK,
            depth_limit=MOST_WORK,
            use_heap=True,
        )
        if stopped:
            raise stopped[0]
        if not value.is_finite():
            raise Undecided
        return value.real

    def inside(self, x: arb, a: arb, b: arb) -> arb:
        value = self.on_path(x)
        if not value.is_finite() and x.rad() < self.searched:
            self.spend(x, _WORK_PER_SEARCH)
            for point in _simple_points(x):
                if a < point < b and self.on_edge(point):
                    raise _Edge(point)
            if x.rel_accuracy_bits() > ctx.prec - _GUARD_BITS:
                raise Undecided
        return value

    def on_path(self, x: arb) -> arb:
        self.spend(x, len(self.real.steps))
        self.path.narrow = x.rad() < self.narrow
        try:
            value = self.real(x)
        except Undecided:
            return arb.nan()
        except NotReal:
            if x.is_exact():  # one point does not count
                return arb.nan()
            raise
        if (least := value.abs_lower()) > self.largest:
            self.largest = least
        return value

    def around_path(self, z: acb) -> acb:
        self.spend(z.real, 3 * len(self.complex.steps))
        try:
            return self.complex(z)
        except Undecided:
            return _NAN

    def spend(self, x: Real, operations: int) -> None:
        checkpoint()
        self.near = ball(x)
        self.work += _WORK_PER_SAMPLE + operations * (1 + (ctx.prec / 1_000) ** 1.5)
        if self.work > MOST_WORK:
            raise self.not_enclosed()

    def place(self) -> str:
        return f"{self.variable} = {self.near.mid().str(6, radius=False)}"

    def not_enclosed(self) -> PrecisionLossError:
        where = self.place()
        return PrecisionLossError(
            f"The integral cannot be enclosed near {where}. It may diverge there (no principal value is taken), "
            "or need too much work. Split the interval, or ask for fewer digits.",
            f"{where} 부근에서 적분값을 확정할 수 없습니다. 발산하거나(주치는 취하지 않습니다) 계산량이 너무 많습니다. "
            "구간을 나누거나 precision을 낮추세요.",
        )


def _simple_points(x: arb) -> list[Real]:
    """The short fraction and the short multiple of pi that lie in a narrow ball, if any."""
    if x.contains(0):
        return [ZERO]
    if not arb("1e-7") < abs(x) < arb("1e30"):
        return []
    points = nearest_fraction(x, 10 if x.rad() > 1e-13 else 10**6), times_pi(nearest_fraction(x / arb.pi(), 12))
    return [point for point in points if x.overlaps(ball(point))]
