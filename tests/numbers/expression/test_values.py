"""Generated expressions against Fraction and mpmath."""

import math
import operator
import random
from decimal import Context, Decimal
from fractions import Fraction

import mpmath
import pytest
from flint import fmpq

from sootool.numbers import ball
from sootool.numbers.certify import certified
from sootool.numbers.expression import Apply, Visitor, apply_operation, look_up_constant
from sootool.numbers.expression.visitor import _DEFINITIONS, _ROUNDINGS
from sootool.sdk import core
from tests.entry_points import refusal

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
EXACT = {**OPERATORS, "//": lambda a, b: Fraction(a // b), "%": operator.mod}
EXACT_FUNCTIONS = {"abs": abs, "floor": math.floor, "ceil": math.ceil, "trunc": math.trunc, "round": round}
REAL_FUNCTIONS = (
    "sin cos tan sec csc cot asin acos atan sinh cosh tanh asinh acosh atanh exp ln log10 sqrt gamma erf erfc"
)


def generated(rng, depth, number, operators, functions):
    """The text, and a function that gives its value."""
    if depth == 0:
        text = str(Decimal(rng.randint(1, 3000)).scaleb(-rng.randint(2, 4)))
        return text, lambda: number(text)
    text, value = generated(rng, depth - 1, number, operators, functions)
    if rng.random() < 0.4:
        name = rng.choice(list(functions))
        return f"{name}({text})", lambda: number(functions[name](value()))
    other_text, other = generated(rng, rng.randrange(depth), number, operators, functions)
    sign = rng.choice(list(operators))
    return f"({text} {sign} {other_text})", lambda: operators[sign](value(), other())


def test_rational_expressions_agree_with_fraction():
    rng = random.Random(1)
    for _ in range(400):
        text, value = generated(rng, 4, Fraction, EXACT, EXACT_FUNCTIONS)
        try:
            expected = value()
        except ZeroDivisionError:
            assert refusal("core.calc", expression=text).code == "division_by_zero"
            continue
        response = core.calc(text)
        if response["exact"]:
            assert Fraction(response["result"]) == expected, text
        else:
            assert Fraction(response["fraction"]) == expected, text
            assert Decimal(response["result"]) == Context(50).divide(expected.numerator, expected.denominator), text


def test_real_expressions_agree_with_mpmath():
    def real(value):
        if abs(number := mpmath.mpf(value)) > 100:  # a complex value raises TypeError
            raise OverflowError
        return number

    rng, functions, compared = random.Random(2), {name: getattr(mpmath, name) for name in REAL_FUNCTIONS.split()}, 0
    with mpmath.workdps(300):
        for _ in range(600):
            text, value = generated(rng, 3, real, OPERATORS, functions)
            try:
                expected = value()
            except TypeError:
                assert refusal("core.calc", expression=text).code == "domain_constraint", text
            except (OverflowError, ZeroDivisionError, ValueError):
                continue
            else:
                found = Context(40).plus(Decimal(core.calc(text, precision=40)["result"]))
                assert found == Context(40).create_decimal(mpmath.nstr(expected, 200)), text
                compared += 1
    assert compared > 300


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("exp(pi*sqrt(163))-640320**3-744", lambda: mpmath.exp(mpmath.pi * mpmath.sqrt(163)) - 640320**3 - 744),
        ("sin(10**100)", lambda: mpmath.sin(10**100)),
        ("(1+1/10**9)**10**9", lambda: (1 + mpmath.mpf(10) ** -9) ** 10**9),
        ("acos(1-1e-60)", lambda: mpmath.acos(1 - mpmath.mpf(10) ** -60)),
    ],
)
def test_cancellation_loses_no_digit(text, value):
    with mpmath.workdps(300):
        assert Decimal(core.calc(text)["result"]) == Context(50).create_decimal(mpmath.nstr(value(), 100))


class Evaluator(Visitor):
    def number(self, value):
        return value

    def unbound(self, name):
        return look_up_constant(name, ())

    def apply(self, operation, operands):
        return apply_operation(operation, operands)


@pytest.mark.parametrize(
    "operation",
    [Apply(*key) for key in _DEFINITIONS] + [Apply(name, 3) for name in ("min", "max", "sum", "prod", "mean", "hypot")],
    ids=str,
)
def test_a_definition_is_the_function_that_it_defines(operation):
    for sign in (1, -1) if operation.function[:3] not in ("log", "pow", "sqr", "aco") else (1,):
        operands = [sign * fmpq(7, 3 if operation.function == "acosh" else 9), sign * fmpq(3, 11), fmpq(5)][
            : operation.arity
        ]
        gap = certified(
            lambda: Evaluator().by_definition(operation, operands) - apply_operation(operation, operands),  # noqa: B023
            30,
        )
        assert abs(ball(gap)) < 1e-30


@pytest.mark.parametrize("mode", _ROUNDINGS)
def test_the_definitions_of_rounding_hold_at_ties_too(mode):
    for hundredths in range(-40, 41):
        operation, operands = Apply("round", 2, mode), [fmpq(hundredths, 100), fmpq(1)]
        assert Evaluator().by_definition(operation, operands) == apply_operation(operation, operands)


@pytest.mark.parametrize(("numerator", "denominator"), [(30_000, 1), (10_000, 3), (100_000, 3), (-10_000, 3)])
def test_the_error_function_keeps_its_digits_far_out(numerator, denominator):
    for name in ("erf", "erfc"):
        with mpmath.workdps(80):
            found = mpmath.mpf(core.calc(f"{name}({numerator}/{denominator})")["result"])
            assert abs(found / getattr(mpmath, name)(mpmath.mpf(numerator) / denominator) - 1) < 1e-49


def test_one_variable_in_two_spellings_is_refused():
    variables = {"x": 1, "\N{FULLWIDTH LATIN SMALL LETTER X}": 2}
    assert refusal("core.calc", expression="x", variables=variables).field == "variables"
    assert refusal("symbolic.diff", expression="x*y", var="y", variables=variables).field == "variables"
