"""Tests of our value, for differences where no one right value can be worked out beforehand."""

import operator
from datetime import date, datetime, timedelta
from functools import cache
from math import degrees, sqrt

import ephem
import numpy as np
import sympy
from mpmath import mp
from scipy import stats

from bench.comparing import Call, Difference, agree, read
from bench.recalculating import at_solution, real

SIGMAS = 5  # sampling error passes this about once in two million values
TRIALS = 40_000


def _korean_midnight(day: date) -> datetime:
    hours = 8.5 if date(1954, 3, 21) <= day <= date(1961, 8, 9) else 9
    return datetime.fromordinal(day.toordinal()) - timedelta(hours=hours)


def _sun_terms(moment: datetime) -> float:
    """Steps of 15° past the term before 입춘."""
    sun = ephem.Sun(moment)
    return (degrees(ephem.Ecliptic(ephem.Equatorial(sun.g_ra, sun.g_dec, epoch=moment)).lon) - 300) % 360 / 15


def _korean_day(moment: ephem.Date) -> date:
    return (moment.datetime() + timedelta(hours=9)).date()


def month_starts_on_a_new_moon(found: Difference) -> bool:
    """And holds the even-numbered solar term that gives it its number. A leap month holds none."""
    both = found.call.given | found.call.ours
    first = date.fromisoformat(str(both["solar_date"])) - timedelta(both["lunar_day"] - 1)
    moon = ephem.next_new_moon(_korean_midnight(first))
    following = _korean_day(ephem.next_new_moon(moon + 1))
    before, after = (_sun_terms(_korean_midnight(day)) // 2 for day in (first, following))
    is_numbered = after == both["lunar_month"] % 12 and (before == after) == both.get("is_leap", False)
    return _korean_day(moon) == first and is_numbered


def month_has_29_days(found: Difference) -> bool:
    """And the call asks for its 30th."""
    thirtieth = date.fromisoformat(found.call.theirs.solar_date)
    first = ephem.previous_new_moon(_korean_midnight(thirtieth - timedelta(15)))
    starts = [_korean_day(moon) for moon in (first, ephem.next_new_moon(first + 1))]
    return found.call.given.lunar_day == 30 and (starts[1] - starts[0]).days == 29


def sun_passes_the_term_that_day(found: Difference) -> bool:
    start, slack = _korean_midnight(date.fromisoformat(found.ours)), timedelta(minutes=1)
    before, after = (int(_sun_terms(moment)) for moment in (start - slack, start + timedelta(1) + slack))
    return before != after == found.within(found.call.ours, up=1).index % 24


def is_near_the_hardness_table(found: Difference) -> bool:
    """Against every fourth column of ASTM E140, and its ratio of HB to HV below them."""
    scales = {
        "HRC": [20, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68],
        "HV": [108, 238, 260, 286, 318, 354, 392, 434, 484, 544, 613, 697, 800, 940],
        "HB": [103, 226, 247, 271, 301, 336, 371, 409, 455, 512, 577, 654, 722, 790],
    }
    given = found.call.given
    expected = np.interp(float(given.value), scales[given.from_scale.upper()], scales[given.to_scale.upper()])
    return found.ours % 1 == 0 and abs(float(found.ours) - expected) <= 0.5 + 0.007 * expected


@cache
def roots_multiply_back(call: Call) -> bool:
    product, sizes = np.array(real(call.given.coefficients[:1])), np.array(real([abs(call.given.coefficients[0])]))
    for root in (mp.mpc(*real([each.real, each.imag])) for each in call.ours.roots):
        product, sizes = np.convolve(product, [1, -root]), np.convolve(sizes, [1, abs(root)])
    parts = [(each.real, each.imag) for each in call.ours.roots]
    return parts == sorted(parts, reverse=True) and all(abs(product - real(call.given.coefficients)) <= 1e-17 * sizes)


def is_the_same_bin(found: Difference) -> bool:
    """As complex numbers, to the noise of floats."""
    bins = found.within(found.call.theirs, up=1), found.within(found.call.ours, up=1)
    theirs, ours = (mp.rect(*real([each.magnitude, each.phase_rad])) for each in bins)
    return abs(theirs - ours) <= 1e-11 * abs(ours) + 1e-15 * float(sum(map(abs, found.call.given.samples)))


@cache
def solves_no_worse(call: Call) -> bool:
    """The original's own tool gives at our solution what we say, and that is no further from the target."""
    given, ours = call.given, call.ours
    achieved = operator.attrgetter(given.target_field)(at_solution(call)["at_solution"])
    is_true = abs(achieved - ours.achieved) <= abs(achieved) / 10**19 and ours.residual == ours.achieved - given.target
    is_closer = abs(ours.residual) <= abs(call.theirs.residual) + abs(given.target) / 10**18
    is_judged = ours.converged == (abs(ours.residual) <= abs(given.tolerance))
    return is_true and is_closer and is_judged and given.lower <= ours.solution <= given.upper


def _is_a_likely_quantile(found: Difference, draws: np.ndarray, level: float, size: int) -> bool:
    """The quantile lies between two order statistics, whose levels follow beta distributions."""
    rank, chance = int(level * (size - 1)) + 1, stats.norm.sf(SIGMAS)
    levels = np.array([stats.beta.ppf(chance, rank, size + 1 - rank), stats.beta.isf(chance, rank + 1, size - rank)])
    levels += [-3, 3] * np.sqrt(levels * (1 - levels) / TRIALS)  # the draws have their own error
    low, high = np.quantile(draws, np.clip(levels, 0, 1))
    return low - abs(low) / 1e9 <= found.ours <= high + abs(high) / 1e9


def is_a_likely_bootstrap_end(found: Difference) -> bool:
    given = found.call.given
    samples = np.random.default_rng(0).choice(np.array(given["values"], float), (TRIALS, len(given["values"])))
    level = (1 + float(given.confidence) * (1 if found.field == "ci_upper" else -1)) / 2
    return _is_a_likely_quantile(found, getattr(np, given.statistic)(samples, axis=1), level, given.n_resamples)


def is_a_likely_schedule(found: Difference) -> bool:
    tasks, size, random = found.call.given.tasks, found.call.given.n, np.random.default_rng(0)

    def duration(task: dict) -> np.ndarray:
        low, mode, high = (float(task[name]) for name in ("optimistic", "most_likely", "pessimistic"))
        share = (mode - low) / ((high - low) or 1)
        return low + (high - low) * random.beta(1 + 4 * share, 5 - 4 * share, TRIALS)

    @cache
    def finish(name: str) -> np.ndarray:
        task = next(task for task in tasks if task.id == name)
        return duration(task) + np.max([np.zeros(TRIALS), *map(finish, task.get("predecessors", []))], axis=0)

    is_linked = any("predecessors" in task for task in tasks)
    totals = np.max([finish(task.id) for task in tasks], axis=0) if is_linked else sum(map(duration, tasks))
    if found.field in ("mean", "stdev"):
        error = totals.std() * sqrt(1 / size + 1 / TRIALS) + totals.mean() / 1e9
        return abs(float(found.ours) - (totals.mean() if found.field == "mean" else totals.std())) <= SIGMAS * error
    return _is_a_likely_quantile(found, totals, int(found.field[1:]) / 100, size)


def _parsed(text: str, call: Call) -> sympy.Expr:
    """Generated text, with `e` as the constant and with no other name of SymPy's own but its functions."""
    names = {"e": sympy.E, "log10": lambda x: sympy.log(x, 10), "log2": lambda x: sympy.log(x, 2)}
    names |= {name: sympy.Symbol(name, real=True) for name in "EINS"}
    names |= {name: sympy.Symbol(name, real=True) for name in [call.given.var, *(call.given.variables or ())]}
    return sympy.sympify(text, names, rational=True)


def _at_variables(expression: sympy.Expr, call: Call) -> sympy.Expr:
    values = (call.given.variables or {}).items()
    return expression.subs({sympy.Symbol(name, real=True): sympy.Rational(str(value)) for name, value in values})


@cache
def solutions_hold(call: Call) -> bool:
    """Each of ours satisfies the equation, and each of the original's that does is among ours."""
    left, _, right = call.arguments["equation"].partition("=")
    unknown = sympy.Symbol(call.given.var, real=True)
    sides = [_at_variables(_parsed(side, call), call) for side in (left, right or "0")]
    others = {
        symbol: sympy.Rational(11 + i, 7) for i, symbol in enumerate((sides[0] - sides[1]).free_symbols - {unknown})
    }

    def values(formulas: list[str]) -> list[complex]:
        names = {"I": sympy.I, "e": sympy.E} | {symbol.name: value for symbol, value in others.items()}
        return [complex(sympy.sympify(text.partition("=")[2], names).n(40)) for text in formulas]

    def holds(value: complex) -> bool:
        one, other = (complex(side.subs(others).subs(unknown, value).n(30)) for side in sides)
        step = abs(complex((sides[0] - sides[1]).subs(others).subs(unknown, value * (1 + 1e-6) + 1e-9).n(30)))
        return abs(one - other) <= 1e-4 * step or abs(one - other) <= 1e-12 * abs(one)

    ours = values(call.ours.symbolic)
    kept = all(
        any(np.isclose(ours, value)) for value in values(call.theirs.symbolic) if not value.imag and holds(value)
    )
    numbers = [value.real for value in ours if not value.imag] if call.given.numeric_eval and not others else []
    listed = list(map(float, call.ours.solutions))
    return kept and all(map(holds, ours)) and len(listed) == len(numbers) and np.allclose(listed, numbers, 1e-14, 0)


def is_the_real_derivative(found: Difference) -> bool:
    call = found.call
    expected = _parsed(call.arguments["expression"], call).diff(_parsed(call.given.var, call), call.given.order)
    if found.field == "numeric":
        value = _at_variables(expected, call)
        return agree(None if value.free_symbols else read(str(value.n(40))), found.ours)
    return sympy.simplify(expected - _parsed(str(found.ours), call)) == 0
