"""Solving an equation: find the candidates, and keep those that satisfy it as it was written."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cmp_to_key, partial
from itertools import pairwise

import sympy
from flint import arb, fmpq
from sympy.functions.elementary.trigonometric import TrigonometricFunction

from sootool.core.errors import DomainConstraintError
from sootool.core.trace import step, warn
from sootool.numbers import Real, ball, rounded, sign
from sootool.numbers.certify import vanishes
from sootool.numbers.expression import Program
from sootool.numbers.reals import nearest_fraction
from sootool.tools.symbolic.building import AsWritten, Formula, built, decided, printable, rational, snapped, symbol
from sootool.tools.symbolic.candidates import Search, kernels, period_of, prepared
from sootool.tools.symbolic.polynomials import (
    NoClosedForm,
    is_real,
    number,
    roots_of,
    shown,
    sign_of,
    treating_as_symbols,
)
from sootool.tools.symbolic.results import Solutions, Status


def solved(program: Program, name: str, values: Mapping[str, fmpq]) -> Solutions:
    equation = _Equation(program, name, values)
    f, x = equation.f, equation.x
    step("Equation", "방정식", f"{f} = 0")
    try:
        if f.has(sympy.I, sympy.zoo, sympy.nan):
            raise NoClosedForm
        return equation.in_general() if f.free_symbols - {x} else equation.solve()
    except NoClosedForm:
        if sympy.expand(f) == 0 or sympy.simplify(f) == 0 or sympy.expand_log(f, force=True) == 0:
            return _answer("identity", x)
        raise DomainConstraintError(
            "Its solutions cannot all be listed in closed form. To find one in a range, use core.solve_for with core.calc.",
            "모든 해를 닫힌 꼴로 나열할 수 없습니다. 범위 안의 해 하나는 core.solve_for에 core.calc를 넣어 구하세요.",
            field="equation",
        ) from None


def _answer(status: Status, x: Formula, real: Sequence[Formula] = (), others: Iterable[Formula] = ()) -> Solutions:
    return Solutions(
        solutions=decided(lambda: [printable(snapped(number(each))) for each in real]),
        symbolic=[f"{x} = {shown(each)}" for each in (*real, *others)],
        status=status,
    )


class _Equation:
    def __init__(self, program: Program, name: str, values: Mapping[str, fmpq]) -> None:
        self.program, self.values, self.x = program, values, symbol(name)
        self.f, self.divisors, self.confined = built(program, [name], values)
        self.is_rational = kernels(self.f, self.x) == [self.x]

    def in_general(self) -> Solutions:
        """With other symbols left these are sympy's formulas, less those that plainly leave the domain."""
        f, x = self.f, self.x
        if sympy.expand(f.as_numer_denom()[0]) == 0:
            raise NoClosedForm
        plain = {} if f.has(sympy.Abs) else {each: sympy.Symbol(each.name) for each in f.free_symbols}
        try:
            formulas = sympy.solve(f.xreplace(plain), x.xreplace(plain), incomplete=False)
        except (NotImplementedError, sympy.PolynomialError):
            raise NoClosedForm from None
        if not formulas and (not self.is_rational or sympy.cancel(f).as_numer_denom()[0].has(x)):
            raise NoClosedForm
        if any(wave.has(x) for wave in f.atoms(TrigonometricFunction)):
            warn(
                "A trigonometric equation has other solutions besides these, such as those whole periods away.",
                "삼각방정식에는 주기의 정수배만큼 떨어진 해 등 여기에 없는 해도 있습니다.",
            )
        formulas = [each.args[0].expr if isinstance(each, sympy.Piecewise) else each for each in formulas]
        formulas += [each.replace(sympy.LambertW, lambda z, *_: sympy.LambertW(z, -1)) for each in formulas]
        return _answer("parametric", x, others=dict.fromkeys(filter(self.may_be_in_domain, formulas)))

    def may_be_in_domain(self, formula: Formula) -> bool:
        if not formula.atoms(sympy.Symbol) and is_real(formula):
            try:
                decided(partial(self.residual, formula))
            except DomainConstraintError:
                return False
        point = formula.xreplace({each: symbol(each.name) for each in formula.free_symbols})
        return all(divisor.subs(self.x, point) != 0 for divisor in self.divisors)

    def solve(self) -> Solutions:
        x, period = self.x, None
        others: list[Formula] = []
        if self.is_rational:
            numerator, denominator = self.f.as_numer_denom()
            if denominator.has(x):
                numerator = treating_as_symbols(sympy.cancel, self.f).as_numer_denom()[0]
            candidates, others = roots_of(numerator, x)
        else:
            f = prepared(self.f, x)
            domain = [*(divisor**2 for divisor in self.divisors), *self.confined]  # a divisor's sign does not matter
            period = period_of(f, [prepared(each, x) for each in domain], x)
            candidates = Search(x, period).zeros(f)
        if period is not None:
            candidates = [each - period * _whole_part(each / period) for each in candidates]
        tested = [decided(partial(self.accepted, each)) for each in dict.fromkeys(candidates)]
        real = sorted((each for each in tested if each is not None), key=cmp_to_key(_compare))
        real[1:] = [each for before, each in pairwise(real) if _compare(before, each)]
        result = _answer(
            "no_real_solution" if not real else "solved" if period is None else "periodic", x, real, others
        )
        if real and period is not None:
            result["period"] = decided(lambda: printable(number(period)))
        return result

    def accepted(self, candidate: Formula) -> Formula | None:
        """The candidate in its plainest form, or None if it is no solution."""
        if not self.is_rational:
            candidate = _plainest(candidate)
        try:
            residual = self.residual(candidate)
        except DomainConstraintError:
            return None
        if self.is_rational:  # a root of the numerator only has to be in the domain
            return candidate
        if residual is None:  # the text has symbols that cancel
            return None if sign_of(self.f.subs(self.x, candidate)) else candidate
        return None if sign(residual) else candidate

    def residual(self, candidate: Formula) -> Real | None:
        return AsWritten().walk(self.program, {**self.values, self.x.name: number(candidate)})


def _compare(a: Formula, b: Formula) -> int:
    return decided(lambda: sign(snapped(number(a) - number(b))))


def _whole_part(formula: Formula) -> Formula:
    return rational(decided(lambda: fmpq(rounded(snapped(number(formula)), 0, "FLOOR"))))


def _plainest(formula: Formula) -> Formula:
    """3 for log(8)/log(2), and pi/8 for atan(sqrt(2) - 1): a short form that thousands of digits cannot tell from it."""
    value = snapped(number(formula))
    if isinstance(value, fmpq):
        return rational(value)
    if arb("1e-9") < abs(value) < arb("1e30"):
        for unit in (sympy.S.One, sympy.pi):
            guess = rational(nearest_fraction(ball(value / number(unit)), 10_000)) * unit
            if vanishes(value - number(guess)):
                return guess
    return formula
