"""solve(left = right, x): look for changes of sign, narrow each, and keep those where the sides really meet."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from typing import TypeAlias

from flint import arb, ctx, fmpq

from sootool.core.errors import (
    DomainConstraintError,
    ExpressionTooComplexError,
    InputLimitError,
    InvalidInputError,
    SolverBracketError,
    SooToolError,
)
from sootool.core.trace import quietly, warn
from sootool.numbers import ONE, ZERO, Real, Undecided, ball, exact, sign, significant
from sootool.numbers.roots import recognise_fraction, root_between
from sootool.worksheet.budget import count_of_tool_calls
from sootool.worksheet.conversion import in_one_unit, join
from sootool.worksheet.units import NO_UNIT, Unit, UnlikeUnitsError, is_temperature, read_unit
from sootool.worksheet.values import Value

Sides: TypeAlias = Callable[[Value], tuple[Value, Value]]

FARTHEST = 30  # without bounds it looks from -10^30 to 10^30
_STEPS = 32  # between bounds
_MOST_ROOTS = 6
_USUAL_UNITS = "m s kg K A mol m/s m/s^2 m^2 m^3 m^4 N Pa J W V Ω F H C Hz kg/m^3 m^3/s kg/s N/m mol/L"
_NO_VALUE = (DomainConstraintError, InvalidInputError, ExpressionTooComplexError)


class _ExactRoot(Exception):
    """The search has met a rational at which the sides are equal."""


def solve(unknown: str, sides: Sides, bounds: Sequence[Value] | None, known_units: Sequence[Unit]) -> Value:
    ends, unit = in_one_unit(bounds) if bounds else ([], NO_UNIT)
    search = _Search(sides, unit)
    with quietly():
        if not bounds:
            search.find_unit(known_units)
        roots = search.find_roots([_rational(end) for end in ends])
    where = " ~ ".join(map(_brief, ends)) if ends else f"-1e{FARTHEST} ~ 1e{FARTHEST}"
    if len(roots) != 1:
        raise search.no_single_root(unknown, roots, where)
    root = search.roundest(roots[0], unknown) if isinstance(roots[0], fmpq) else roots[0]
    if not bounds or search.find_dips():
        warn(
            f"solve tried {unknown} at points in {where} and found one root. Roots that lie close together can be missed.",
            f"solve가 {where} 범위의 여러 점에서 {unknown}을(를) 시도해 근 하나를 찾았습니다. 서로 가까운 근은 놓칠 수 있습니다.",
        )
    with suppress(Undecided):
        search.residual(root)  # for the warnings and assumptions that hold there
    return join(root, search.unit)


class _Search:
    def __init__(self, sides: Sides, unit: Unit) -> None:
        self.sides, self.unit = sides, unit
        self.calls_before = count_of_tool_calls()
        self.residuals: dict[fmpq, Real] = {}  # at each point tried where the sides have a value
        self.jumps: list[fmpq] = []
        self.refusal: SooToolError | None = None

    @property
    def uses_tools(self) -> bool:
        return count_of_tool_calls() > self.calls_before

    def residual(self, x: Real) -> Real:
        """The left side less the right."""
        (left, right), _ = in_one_unit(self.sides(join(x, self.unit)))
        return left - right

    def find_unit(self, known_units: Sequence[Unit]) -> None:
        """The unknown has the first unit with which the equation's dimensions agree."""
        for unit in chain([NO_UNIT], dict.fromkeys(known_units), map(read_unit, _USUAL_UNITS.split())):
            self.unit = unit
            if not is_temperature(self.unit) and self.units_agree():
                return
        self.unit = NO_UNIT

    def units_agree(self) -> bool:
        for x in (fmpq(3, 7), fmpq(700, 3)):
            try:
                self.residual(x)
            except UnlikeUnitsError:
                return False
            except (Undecided, *_NO_VALUE):
                continue
            break
        return True

    def try_point(self, x: fmpq) -> None:
        """A ball is tried first, since 1.05^1000000 is slow to write out; but tools take rationals."""
        if x in self.residuals:
            return
        for point in (x,) if self.uses_tools else (arb(x), x):
            try:
                residual = self.residual(point)
                if sign(residual) or point is x:
                    self.residuals[x] = residual
                    return
            except Undecided:
                continue
            except (InputLimitError, UnlikeUnitsError) as error:
                is_wrong_everywhere = isinstance(error, UnlikeUnitsError) or "LIMIT_WORKSHEET" in str(error)
                if x and is_wrong_everywhere:
                    raise
                return
            except _NO_VALUE as error:
                self.refusal = self.refusal or error
                return

    def find_roots(self, ends: list[fmpq]) -> list[Real]:
        self.try_point(ends[-1] if ends else ONE)  # which shows whether it uses tools, whose calls are limited
        for x in _points(ends, coarse=self.uses_tools):
            self.try_point(x)
        if not self.uses_tools:
            self.look_into_dips()
        roots = self.roots_among_points()
        if len(roots) == 1 and not self.uses_tools and self.crosses_again_near(_rational(roots[0])):
            return self.roots_among_points()
        return roots

    def crosses_again_near(self, root: fmpq) -> bool:
        """A second root may lie between this one and the next point."""
        low, high = min(self.residuals), max(self.residuals)
        for places in (1, 2, 3, 4, 6, 9):
            distance = (abs(root) or ONE) / 10**places
            for x in (root - distance, root + distance):
                if low < x < high:
                    self.try_point(x)
        signs = [sign(residual) for _, residual in sorted(self.residuals.items()) if sign(residual)]
        return sum(before != after for before, after in pairwise(signs)) > 1 + len(self.jumps)

    def roots_among_points(self) -> list[Real]:
        self.jumps = []
        points = sorted(self.residuals.items())
        roots: list[Real] = [x for x, residual in points[:1] if residual == 0]
        for (low, below), (high, above) in pairwise(points):
            if above == 0 and (below != 0 or not self.uses_tools):
                roots.append(high)
            elif sign(below) * sign(above) < 0 and (root := self.narrow(low, high)) is not None:
                roots.append(root)
            if len(roots) + len(self.jumps) > _MOST_ROOTS:
                break
        return roots

    def look_into_dips(self) -> None:
        """Where the sides come near and part again, two roots may lie between the points."""
        for _ in range(6):
            for low, high in self.find_dips()[:_MOST_ROOTS]:
                step = fmpq(10) ** significant((high - low) / 5, 1).adjusted()  # round numbers find a double root
                for count in range(int((low / step).ceil()), int((high / step).ceil())):
                    self.try_point(count * step)

    def find_dips(self) -> list[tuple[fmpq, fmpq]]:
        tried = sorted(self.residuals.items())
        points = tried[:1] + [point for (_, before), point in pairwise(tried) if point[1] != before]
        triples = zip(points, points[1:], points[2:], strict=False)
        return [
            (low, high) for (low, before), (_, residual), (high, after) in triples if _is_dip(before, residual, after)
        ]

    def narrow(self, low: fmpq, high: fmpq) -> Real | None:
        """The root between two points of opposite sign; None if the sign changes at a jump or a pole."""
        near, farthest = low, max(abs(low), abs(high))
        # The search's tolerance suits numbers near 1, and scaling by a power of 2 loses nothing.
        scale = fmpq(2) ** (farthest.p.bit_length() - farthest.q.bit_length())

        def function(scaled: arb) -> arb:
            nonlocal near
            near = scaled.mid().fmpq() * scale
            residual = self.residual(near if self.uses_tools else scaled * scale)
            if residual == 0 and (self.uses_tools or scaled.is_exact()):
                raise _ExactRoot
            return ball(residual)

        try:
            found = root_between(function, arb(low / scale), arb(high / scale)).value * scale
            root = recognise_fraction(found, self.is_root)
            widest = max(abs(ball(self.residuals[end])).upper() for end in (low, high))
            if isinstance(root, fmpq) or abs(ball(self.residual(root))) < widest * arb(2) ** (-ctx.prec // 3):
                return root
        except _ExactRoot:
            return near
        except InputLimitError:
            raise
        except (Undecided, *_NO_VALUE):
            if isinstance(root := recognise_fraction(arb(near, scale * arb(2) ** (16 - ctx.prec)), self.is_root), fmpq):
                return root
        self.jumps.append(near)
        return None

    def is_root(self, x: fmpq) -> bool:
        with suppress(Undecided, *_NO_VALUE):
            return self.residual(x) == 0
        return False

    def roundest(self, root: fmpq, unknown: str) -> fmpq:
        """Where rounding makes a whole range fit, 60000000 is preferred to 59999999.84."""
        nudge = (abs(root) or ONE) / 10**20
        with quietly():
            if not (self.is_root(root + nudge) or self.is_root(root - nudge)):
                return root
            candidates = (fmpq(exact(str(significant(root, digits)))) for digits in range(1, 21))
            inside = (x for x in candidates if min(self.residuals) <= x <= max(self.residuals))
            chosen = next(filter(self.is_root, inside), root)
        warn(
            f"Because of rounding, a whole range of {unknown} fits. One value in it is given.",
            f"끝수 처리 때문에 일정 범위의 {unknown}이(가) 모두 식을 만족합니다. 그중 한 값을 주었습니다.",
        )
        return chosen

    def no_single_root(self, unknown: str, roots: list[Real], where: str) -> SooToolError:
        cure = f"solve(..., {unknown}, low, high)"
        if roots:
            unit = f" {self.unit.text}" if self.unit.terms else ""
            listing = ", ".join(_brief(root) + unit for root in roots)
            return DomainConstraintError(
                f"There are several roots in {where}, among them {listing}. Give bounds round the one wanted: {cure}.",
                f"{where} 범위에 근이 여러 개 있습니다: {listing} 등. 원하는 근을 둘러싼 구간을 주세요: {cure}.",
            )
        if self.jumps:
            place = _brief(self.jumps[0])
            return SolverBracketError(
                f"The sides pass each other near {unknown} = {place} at a jump or a pole, and are never equal there.",
                f"{unknown} = {place} 근처의 불연속점이나 극점에서 양변의 대소가 바뀔 뿐 같아지지는 않습니다.",
            )
        if self.refusal and not self.residuals:
            return self.refusal
        return SolverBracketError(
            f"The sides were not found to cross in {where}. Check the equation, or give other bounds: {cure}.",
            f"{where} 범위에서 양변이 만나는 곳을 찾지 못했습니다. 식을 확인하거나 다른 구간을 주세요: {cure}.",
        )


def _is_dip(before: Real, residual: Real, after: Real) -> bool:
    return (0 < residual < before and residual < after) or (0 > residual > before and residual > after)


def _points(ends: list[fmpq], coarse: bool) -> list[fmpq]:
    """Round numbers of every size, closest together from 0.001 to 10,000; and even steps between bounds."""
    sizes = []
    for exponent in range(-FARTHEST, FARTHEST + 1):
        if -3 <= exponent < 4 and not coarse:
            leads = [10, 11, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 95]
        else:
            leads = [10, 20, 50] if -6 <= exponent < 12 else [10]
        sizes += [lead * fmpq(10) ** (exponent - 1) for lead in leads if exponent < FARTHEST or lead == 10]
    points = [ZERO, *sizes, *(-size for size in sizes)]
    if not ends:
        return points
    low, high = sorted(ends)
    steps = [low + (high - low) * step / _STEPS for step in range(_STEPS + 1)]
    return [*steps, *(x for x in points if low < x < high and (not x or abs(x) * 10**6 > high - low))]


def _rational(end: Real) -> fmpq:
    if isinstance(end, arb) and not (end.is_zero() or arb("1e-300") < end.abs_upper() < arb("1e300")):
        raise DomainConstraintError("Give less extreme bounds.", "덜 극단적인 구간을 주세요.")
    return end.mid().fmpq() if isinstance(end, arb) else end


def _brief(value: Real) -> str:
    return str(significant(_rational(value), 10))
