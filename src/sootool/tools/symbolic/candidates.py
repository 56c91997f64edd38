"""Every number that could solve f(x) = 0.

Each step may add false candidates, which are tested later, but none may lose a solution. Where no step applies it
raises `NoClosedForm`. sympy's `solve` gives no such promise: it returns what it finds.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import sympy
from sympy import pi

from sootool.tools.symbolic.building import Formula, innermost_abs
from sootool.tools.symbolic.polynomials import NoClosedForm, is_real, roots_of, sign_of, treating_as_symbols

_DEEPEST = 16
_MOST_TURNS = 1_000
_LARGEST_MULTIPLE = 32  # of an angle that is multiplied out
_TRIGONOMETRIC = (sympy.sin, sympy.cos, sympy.tan)
_INVERSES = {
    sympy.asin: sympy.sin,
    sympy.acos: sympy.cos,
    sympy.atan: sympy.tan,
    sympy.asinh: sympy.sinh,
    sympy.acosh: sympy.cosh,
    sympy.atanh: sympy.tanh,
}
_REWRITES = {
    sympy.sec: lambda u: 1 / sympy.cos(u),
    sympy.csc: lambda u: 1 / sympy.sin(u),
    sympy.cot: lambda u: sympy.cos(u) / sympy.sin(u),
    sympy.sinh: lambda u: (sympy.exp(u) - sympy.exp(-u)) / 2,
    sympy.cosh: lambda u: (sympy.exp(u) + sympy.exp(-u)) / 2,
    sympy.tanh: lambda u: 1 - 2 / (sympy.exp(2 * u) + 1),
    sympy.erfc: lambda u: 1 - sympy.erf(u),
}
_LnAbs = sympy.Function("LnAbs")  # ln|u|, for which the laws of logarithms hold whatever the signs


def kernels(f: Formula, x: Formula) -> list[Formula]:
    """The parts of which f is a rational function: x itself, exp(x), sqrt(x + 1) and so on."""
    if not f.has(x):
        return []
    if f.is_Add or f.is_Mul or (f.is_Pow and f.exp.is_Integer):
        return list(dict.fromkeys(kernel for part in f.args for kernel in kernels(part, x)))
    return [f]


def prepared(f: Formula, x: Formula) -> Formula:
    """In fewer kinds of function, and equal to f wherever f has a value."""
    f = f.replace(lambda part: part.func in _REWRITES and part.has(x), lambda part: _REWRITES[part.func](*part.args))
    return f.replace(lambda part: part.func is sympy.log and part.has(x), lambda part: _ln_abs(part.args[0], x))


def period_of(f: Formula, domain: Iterable[Formula], x: Formula) -> Formula | None:
    """One that f shares with the formulas that decide where it has a value."""
    parts = [part for part in (f, *domain) if part.has(x)]
    waves = [wave for part in parts for wave in part.atoms(*_TRIGONOMETRIC) if _slope(wave.args[0], x)]
    if not waves or any(part.xreplace({wave: sympy.Dummy() for wave in waves}).has(x) for part in parts):
        return None
    unit, _ = _common_unit([wave.args[0].diff(x) for wave in waves])
    period = 2 * pi / unit * sign_of(unit)
    while sympy.expand(f).has(x) and all(sympy.expand(part.subs(x, x + period / 2) - part) == 0 for part in parts):
        period /= 2
    return period


class Search:
    def __init__(self, x: Formula, period: Formula | None = None, depth: int = 0) -> None:
        if depth > _DEEPEST:
            raise NoClosedForm
        self.x, self.period, self.depth = x, period, depth

    def again(self, *functions: Formula) -> list[Formula]:
        deeper = Search(self.x, self.period, self.depth + 1)
        return [zero for f in functions for zero in deeper.zeros(f)]

    def for_other(self, f: Formula, unknown: Formula) -> list[Formula]:
        return Search(unknown, None, self.depth + 1).zeros(f)

    def zeros(self, f: Formula) -> list[Formula]:
        x = self.x
        if kink := innermost_abs(f, x):
            return self.again(*(prepared(f.xreplace({kink: side * kink.args[0]}), x) for side in (1, -1)))
        f = f.as_numer_denom()[0]
        if not f.has(x):
            if sign_of(f) == 0:
                raise NoClosedForm  # a whole interval of solutions
            return []
        if f.is_Mul or f.is_Pow:
            return self.again(*(f.args if f.is_Mul else [f.base]))
        parts = kernels(f, x)
        if parts == [x]:
            return roots_of(f, x).real
        if len(parts) == 1:
            y = sympy.Dummy(real=True)
            return [
                zero for value in self.for_other(f.xreplace({parts[0]: y}), y) for zero in self.invert(parts[0], value)
            ]
        factored = treating_as_symbols(sympy.factor, f)
        if not (factored.has(x) and factored.as_independent(x, as_Add=False)[1].is_Add):
            return self.again(factored)
        return self.of_several(f, parts)

    def of_several(self, f: Formula, parts: list[Formula]) -> list[Formula]:
        x = self.x
        radicals = [part for part in parts if part.is_Pow and part.exp.is_Rational]
        powers = [part for part in parts if part.func is sympy.exp or (part.is_Pow and part not in radicals)]
        logarithms = [part for part in parts if part.func == _LnAbs]
        if powers == parts:
            with suppress(NoClosedForm):
                return self.of_exponentials(f, parts)
        if powers:  # A + B = 0 needs A = 0 or ln|A| = ln|B|
            rest, term = sympy.expand_mul(f, deep=False).as_independent(powers[0], as_Add=True)
            return self.again(term, _ln_abs(term, x) - _ln_abs(rest, x))
        if radicals:
            return self.without_radical(
                f, [part for part in radicals if part.base == max(radicals, key=sympy.count_ops).base]
            )
        if all(part.func in _TRIGONOMETRIC for part in parts):
            return self.of_waves(f, parts)
        if logarithms == parts:
            return self.of_logarithms(f, parts)
        if len(parts) == 2 and x in parts and logarithms:
            return self.by_lambert(f, logarithms[0])
        raise NoClosedForm

    def invert(self, kernel: Formula, value: Formula) -> list[Formula]:
        """Where the kernel has this value."""
        inner, direction = kernel.args[0], sign_of(value)
        if kernel.func is sympy.exp:
            return self.again(inner - sympy.log(value)) if direction > 0 else []
        if kernel.is_Pow and direction == 0:
            return self.again(inner)
        if kernel.is_Pow and kernel.exp.has(self.x):
            return self.again(_ln_abs(kernel, self.x) - sympy.log(direction * value))
        if kernel.is_Pow or kernel.func == _LnAbs:
            size = (direction * value) ** (1 / kernel.exp) if kernel.is_Pow else sympy.exp(value)
            return self.again(inner - size, inner + size)
        if kernel.func is sympy.tan:
            return self.spread(inner, [sympy.atan(value)], pi)
        if kernel.func in _TRIGONOMETRIC:
            angles = (
                [sympy.acos(value), -sympy.acos(value)]
                if kernel.func is sympy.cos
                else [sympy.asin(value), pi - sympy.asin(value)]
            )
            return self.spread(inner, angles, 2 * pi) if is_real(angles[0]) else []
        if kernel.func is sympy.erf:
            return self.again(inner - sympy.erfinv(value)) if sign_of(1 - value**2) > 0 else []
        if kernel.func in _INVERSES:
            argument = _INVERSES[kernel.func](value)
            return self.again(inner - argument) if is_real(argument) else []
        raise NoClosedForm

    def spread(self, angle: Formula, values: Iterable[Formula], turn: Formula) -> list[Formula]:
        """Where an angle has one of the values, give or take whole turns, over one period."""
        slope = _slope(angle, self.x)
        if self.period is None or slope is None:
            raise NoClosedForm  # infinitely many
        turns = sympy.simplify(slope * self.period / turn)
        if not turns.is_Rational or abs(turns.p) > _MOST_TURNS:
            raise NoClosedForm
        start = angle.subs(self.x, 0)
        return [(value + k * turn - start) / slope for value in values for k in range(abs(turns.p))]

    def without_radical(self, f: Formula, radicals: list[Formula]) -> list[Formula]:
        y, degree = sympy.Dummy(real=True), sympy.ilcm(1, *(radical.exp.q for radical in radicals))
        f = f.xreplace({radical: y ** (radical.exp * degree) for radical in radicals})
        pair = [each.as_numer_denom()[0] for each in (f, y**degree - radicals[0].base)]
        if not pair[0].is_polynomial(y):
            raise NoClosedForm
        # Other kernels are set aside, or sympy would multiply radicals out by rules that hold for positive numbers only.
        aside = {kernel: sympy.Dummy() for each in pair for kernel in kernels(each, self.x) if kernel != self.x}
        resultant = sympy.resultant(*(each.xreplace(aside) for each in pair), y)
        return self.again(resultant.xreplace({dummy: kernel for kernel, dummy in aside.items()}))

    def of_exponentials(self, f: Formula, powers: list[Formula]) -> list[Formula]:
        """As a polynomial in one of them: 4^x is the square of 2^x."""
        if any(power.is_Pow and (power.base.has(self.x) or sign_of(power.base) <= 0) for power in powers):
            raise NoClosedForm
        split = [sympy.expand_mul(_ln_abs(power, self.x)).as_independent(self.x, as_Add=True) for power in powers]
        unit, counts = _common_unit([varying for _, varying in split])
        y = sympy.Dummy(real=True)
        f = f.xreplace(
            {power: sympy.exp(fixed) * y**n for power, (fixed, _), n in zip(powers, split, counts, strict=True)}
        )
        return self.again(*(unit - sympy.log(value) for value in self.for_other(f, y) if sign_of(value) > 0))

    def of_waves(self, f: Formula, waves: list[Formula]) -> list[Formula]:
        """As a rational function of the tangent of half the common angle."""
        split = [sympy.expand_mul(wave.args[0]).as_independent(self.x, as_Add=True) for wave in waves]
        unit, counts = _common_unit([varying for _, varying in split])
        if max(map(abs, counts)) > _LARGEST_MULTIPLE:
            raise NoClosedForm
        angle, t = sympy.Dummy(real=True), sympy.Dummy(real=True)
        halves = {sympy.sin(angle): 2 * t / (1 + t**2), sympy.cos(angle): (1 - t**2) / (1 + t**2)}
        for wave, (fixed, _), n in zip(waves, split, counts, strict=True):
            sine, cosine = (sympy.expand_trig(each(n * angle + fixed)).xreplace(halves) for each in _TRIGONOMETRIC[:2])
            f = f.xreplace({wave: {sympy.sin: sine, sympy.cos: cosine, sympy.tan: sine / cosine}[wave.func]})
        tangents = self.for_other(sympy.cancel(f), t)
        return self.spread(unit, [pi, *(2 * sympy.atan(tangent) for tangent in tangents)], 2 * pi)

    def of_logarithms(self, f: Formula, logarithms: list[Formula]) -> list[Formula]:
        """A sum of logarithms is the logarithm of a product."""
        weights = [f.diff(logarithm) for logarithm in logarithms]
        if any(weight.has(self.x) for weight in weights):
            raise NoClosedForm
        unit, counts = _common_unit(weights)
        size = sympy.exp(-f.xreplace(dict.fromkeys(logarithms, sympy.S.Zero)) / unit)
        product = sympy.Mul(*(logarithm.args[0] ** n for logarithm, n in zip(logarithms, counts, strict=True)))
        return self.again(product - size, product + size)

    def by_lambert(self, f: Formula, logarithm: Formula) -> list[Formula]:
        """f holds x and ln|u|, where u is linear in x."""
        x, u, y = self.x, sympy.Dummy(real=True), sympy.Dummy(real=True)
        if (slope := _slope(logarithm.args[0], x)) is None:
            raise NoClosedForm
        x_of_u = (u - logarithm.args[0].subs(x, 0)) / slope
        f = sympy.expand_mul(f.xreplace({logarithm: y}).xreplace({x: x_of_u}))
        a, b = f.diff(u), f.diff(y)
        if a.has(u, y) or b.has(u, y):  # with u = ±exp(y), u × ln|u| becomes y × exp(y)
            found = [
                side * sympy.exp(zero) for side in (1, -1) for zero in self.for_other(f.subs(u, side * sympy.exp(y)), y)
            ]
        else:  # a × u + b × ln|u| + c = 0, so w × exp(w) = ±(a/b) × exp(-c/b) for w = a × u / b
            size = a / b * sympy.exp(-f.subs({u: 0, y: 0}) / b)
            found = [b / a * w for side in (1, -1) for w in _lambert_branches(side * size)]
        return [x_of_u.subs(u, value) for value in found]


def _lambert_branches(z: Formula) -> Iterator[Formula]:
    above_branch_point = sign_of(z * sympy.E + 1)
    if above_branch_point == 0:
        yield -sympy.S.One
    elif above_branch_point > 0:
        yield sympy.LambertW(z)
        if sign_of(z) < 0:
            yield sympy.LambertW(z, -1)


def _slope(u: Formula, x: Formula) -> Formula | None:
    """None unless u is linear in x."""
    return u.diff(x) if kernels(u, x) == [x] and not u.diff(x).has(x) else None


def _ln_abs(u: Formula, x: Formula) -> Formula:
    if not u.has(x):
        if not (direction := sign_of(u)):
            raise NoClosedForm
        return sympy.log(direction * u)
    if u.func is sympy.exp:
        return u.args[0]
    if u.is_Pow:
        return u.exp * _ln_abs(u.base, x)
    if u.is_Mul:
        return sympy.Add(*(_ln_abs(factor, x) for factor in u.args))
    factored = sympy.factor_terms(u)
    return _LnAbs(u) if factored.is_Add or factored == u else _ln_abs(factored, x)


def _common_unit(terms: list[Formula]) -> tuple[Formula, list[int]]:
    """The largest thing of which all are whole multiples, and those multiples."""
    ratios = [sympy.cancel(_in_prime_logarithms(term / terms[0])) for term in terms]
    if not all(ratio.is_Rational for ratio in ratios):
        raise NoClosedForm
    share = sympy.gcd_list(ratios)
    return terms[0] * share, [int(ratio / share) for ratio in ratios]


def _in_prime_logarithms(formula: Formula) -> Formula:
    """So that log(4) / log(2) cancels."""
    return formula.replace(
        lambda part: part.func is sympy.log and part.args[0].is_Rational,
        lambda part: sum(n * sympy.log(p) for p, n in sympy.factorrat(part.args[0], limit=10_000).items()),
    )
