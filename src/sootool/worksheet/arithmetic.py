"""The operators and functions of an expression, on single values that may have a unit or be dates."""

import operator
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache

from flint import arb, fmpq

from sootool.core.errors import DomainConstraintError, InvalidExpressionError, shortened
from sootool.numbers import ONE, Real, magnitude, show, sign
from sootool.numbers.angles import PiMultiple
from sootool.numbers.expression import Apply, apply_operation, check_range
from sootool.worksheet import dates, slips
from sootool.worksheet.budget import pay_for
from sootool.worksheet.conversion import convert, in_one_unit, join, pure_number, rescale, split
from sootool.worksheet.units import (
    BASIS_POINTS,
    PERCENT,
    Unit,
    UnlikeUnitsError,
    derive,
    dimensions,
    expand,
    in_base_units,
    is_money,
    is_per_degree,
    is_temperature,
    multiply_units,
    physical,
    raise_unit,
)
from sootool.worksheet.values import Cell, Percent, Quantity, Value, is_percentage, keep_percent, wrong_kind

COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_ROOTS = {"sqrt": fmpq(1, 2), "cbrt": fmpq(1, 3)}


def operate(operation: Apply, operands: Sequence[Value]) -> Value:
    name, first = operation.function, operands[0]
    match name:
        case "+" | "-":
            return _add(operation, *operands)
        case "*" | "/":
            return _multiply(operation, *operands)
        case "//":
            return operate(Apply("floor", 1), [_multiply(Apply("/", 2), *operands)])
        case "**" | "pow" | "sqrt" | "cbrt" | "root":
            return _raise(operation, first, [pure_number(each) for each in operands[1:]])
        case "<" | "<=" | ">" | ">=" | "==" | "!=":
            return _compare(name, *operands)
        case "not":
            return pay_for(not as_boolean(first))
        case "percent":
            share = pure_number(first) / 100
            return pay_for(Percent(share) if isinstance(share, fmpq) else share)
        case "neg" | "abs" | "round" if type(first) is Percent:
            return keep_percent(compute(operation, *map(pure_number, operands)), [first])
        case "neg" | "abs" | "floor" | "ceil" | "trunc" | "round":
            figure, unit = first if type(first) is Quantity else split(first)
            numbers = [figure, *map(pure_number, operands[1:])]
            result = compute(operation, *numbers)
            if name == "round" and is_money(unit):
                slips.check_tie(operation, numbers, result)
            return join(result, unit)
        case "sin" | "cos" | "tan" if type(first) is fmpq:
            slips.check_angle(first)
        case "mod":
            figures, unit = in_one_unit(operands)
            return join(compute(operation, *figures), unit)
        case "sign" | "atan2":
            return compute(operation, *in_one_unit(operands)[0])
        case "sind" | "cosd" | "tand" | "radians" if type(first) is Quantity:
            raise DomainConstraintError(
                f"{name} takes a bare number of degrees. An angle with a unit goes straight into sin, cos or tan.",
                f"{name}에는 단위 없는 각도를 넣습니다. 단위가 있는 각은 sin, cos, tan에 바로 넣으세요.",
            )
    return compute(operation, *map(pure_number, operands))


def compute(operation: Apply, *numbers: Real) -> Real:
    """As core.calc does it."""
    return pay_for(check_range(apply_operation(operation, numbers)))


def attach(value: Value, unit: Unit) -> Value:
    """A value with the unit that is written after it."""
    if unit is PERCENT:
        return operate(Apply("percent", 1), [value])
    if unit is BASIS_POINTS:
        return attach(pure_number(value) / 100, PERCENT)
    figure, own = split(value)
    if own.terms:  # $25 and /h
        return _multiply(Apply("*", 2), value, Quantity(ONE, unit))
    return join(pay_for(figure), unit)


def as_boolean(value: Value) -> bool:
    if not isinstance(value, bool):
        raise wrong_kind(value, "a test such as x > 0", "x > 0 같은 조건")
    return value


def _compare(name: str, left: Value, right: Value) -> bool:
    pay_for(None)
    for kind in (date, str, bool):
        if isinstance(left, kind) and isinstance(right, kind):
            if kind is str and name not in ("==", "!="):
                raise wrong_kind(right if type(right) is Cell else left, "a number or a date", "숫자나 날짜")
            return COMPARISONS[name](left, right)
    (a, b), _ = in_one_unit([left, right])
    return COMPARISONS[name](0 if a is b else sign(a - b), 0)


def _add(operation: Apply, left: Value, right: Value) -> Value:
    if isinstance(left, date) or isinstance(right, date):
        return pay_for(dates.add(operation.function, left, right))
    if is_percentage(left) or is_percentage(right):
        return _add_rates(operation, left, right)
    (a, one), (b, other) = split(left), split(right)
    if not (one.terms or other.terms):
        return compute(operation, a, b)
    if is_temperature(one) or is_temperature(other):
        return _add_temperatures(operation, left, right)
    if physical(one).level or physical(other).level:
        if other.text != "dB" or not physical(one).level:
            raise _not_linear(one if physical(one).level else other)
        return Quantity(compute(operation, a, b), one)
    figures, unit = in_one_unit([left, right])
    return Quantity(compute(operation, *figures), unit._replace(is_derived=True) if unit.text == "K" else unit)


def _add_rates(operation: Apply, left: Value, right: Value) -> Value:
    """A percentage is added to a rate. Beside any other figure it may be meant as a share of that figure."""
    (a, one), (b, other) = split(left), split(right)
    if is_percentage(left) and is_percentage(right):
        total = compute(operation, a, b)
        if type(left) is Quantity:
            return Quantity(total * 100, PERCENT)
        return keep_percent(total, [left, right])
    figure, unit, rate = (b, other, a) if is_percentage(left) else (a, one, b)
    if unit.terms or sign(magnitude(figure) - 1) > 0:
        x, fraction, percent = (shortened(show(each)) for each in (figure, rate, rate * 100))
        if unit.terms:
            x, fraction = f"{x} {unit.text}", f"{fraction} {unit.text}"
        grown, plain = f"{x} * (1 {operation.function} {percent}%)", f"{x} {operation.function} {fraction}"
        if is_percentage(left):
            plain = f"{fraction} {operation.function} {x}"
        raise InvalidExpressionError(
            f"This can be read in two ways. Write {grown} or {plain}.",
            f"두 가지로 읽힙니다. {grown} 또는 {plain}(으)로 쓰세요.",
        )
    return compute(operation, a, b)


def _add_temperatures(operation: Apply, left: Value, right: Value) -> Value:
    (a, one), (b, other) = split(left), split(right)
    if not is_temperature(other):
        if operation.function == "-" and other.text == "K" and not other.is_derived:
            slips.check_fall_in_kelvins(b)
        return Quantity(compute(operation, a, convert(b, other, derive(one.terms))), one)
    if operation.function == "-":
        return Quantity(compute(operation, a, convert(b, other, one)), derive(one.terms))
    if is_temperature(one):
        raise DomainConstraintError(
            "Two temperatures do not add. Write a rise as 5 K or 5 delta_degC, and an average as mean(a, b).",
            "온도끼리는 더할 수 없습니다. 상승분은 5 K나 5 delta_degC로, 평균은 mean(a, b)로 쓰세요.",
        )
    return _add_temperatures(operation, right, left)


def _multiply(operation: Apply, left: Value, right: Value) -> Value:
    (a, one), (b, other) = split(left), split(right)
    product = compute(operation, a, b)
    if not (one.terms or other.terms):
        return product
    divides = operation.function == "/"
    if not divides:
        one, other = _as_difference(one, other), _as_difference(other, one)
    if not (is_linear(one) and is_linear(other)):
        if divides and one == other and b == 1:  # x / 1 °C is the bare figure
            return product
        if not divides and b == 1 and not one.terms:  # and x * 1 °C gives a figure the unit
            return Quantity(product, other)
        check_linear(other if is_linear(one) else one)
    if isinstance(b, PiMultiple):
        product, one = _without_turns(product, one, "radian" if divides else "turn")
    elif isinstance(a, PiMultiple):
        product, other = _without_turns(product, other, "radian" if divides else "turn")
    if not other.terms:
        return join(product, one)
    if not (one.terms or divides):
        return Quantity(product, other)
    raw, simple = multiply_units(one, other, -1 if divides else 1)
    return join(rescale(product, raw, simple), simple)


def _as_difference(unit: Unit, factor: Unit) -> Unit:
    """What multiplies a figure per °C is a rise, not a temperature."""
    if not (is_temperature(unit) and is_per_degree(factor)):
        return unit
    slips.warn_once(
        f"Multiplied by a figure per degree, a value in {unit.text} was taken as a difference of temperatures.",
        f"1도당 값에 곱한 {unit.text} 단위의 값은 온도차로 계산했습니다.",
    )
    return derive(unit.terms)


def _without_turns(figure: Real, unit: Unit, angle: str) -> tuple[Real, Unit]:
    """Whoever writes 2*pi*f or omega/(2*pi) converts between turns and radians, which must not then be done again."""
    if angle == "turn" and unit.has_turns:
        raise DomainConstraintError(
            "Torque times rpm is a power already, with the 2π of each revolution in it. Leave out the 2*pi.",
            "토크와 rpm의 곱은 회전마다의 2π가 이미 들어간 동력입니다. 2*pi를 빼세요.",
        )
    if angle == "turn" and physical(unit).bases["hertz"]:
        return rescale(figure, unit, in_base_units(unit)), in_base_units(unit)
    if angle == "radian" and physical(unit).bases["turn"] == -1:  # P / n / (2*pi)
        return figure, derive(term for term in expand(unit) if physical(derive([term])).bases["turn"] == 0)
    if physical(unit).roots["radian"] == 1:
        kept = [term for term in expand(unit) if physical(derive([term])).name != angle]
        return figure, derive(kept)
    return figure, unit


@lru_cache(maxsize=1024)
def is_linear(unit: Unit) -> bool:
    """Whether twice the figure is twice as much, which is not so of °C or dB."""
    return not (is_temperature(unit) or physical(unit).level)


def check_linear(unit: Unit) -> None:
    if is_temperature(unit):
        raise DomainConstraintError(
            f"A value in {unit.text} may be a temperature or a difference. Write (T to K) for a temperature; "
            "write a difference as T2 - T1, 10 K or 10 delta_degF.",
            f"{unit.text} 단위의 값은 온도일 수도, 온도차일 수도 있습니다. 온도면 (T to K)로, "
            "온도차면 T2 - T1, 10 K, 10 delta_degF처럼 쓰세요.",
        )
    if physical(unit).level:
        raise _not_linear(unit)


def _not_linear(unit: Unit) -> DomainConstraintError:
    return DomainConstraintError(
        f"{unit.text} is logarithmic, so only dB can be added to it. Convert it, or take its figure with x / 1 {unit.text}.",
        f"{unit.text}은(는) 로그 단위여서 dB만 더할 수 있습니다. 환산하거나 x / 1 {unit.text}(으)로 수치만 꺼내세요.",
    )


def _raise(operation: Apply, base: Value, rest: list[Real]) -> Value:
    figure, unit = split(base)
    if unit.terms and not dimensions(unit):
        figure = pure_number(base)
    if not dimensions(unit):
        return compute(operation, figure, *rest)
    check_linear(unit)
    result = compute(operation, figure, *rest)
    exponent = ONE / rest[0] if operation.function == "root" else _ROOTS.get(operation.function) or rest[0]
    if not isinstance(exponent, arb):
        if raised := raise_unit(unit, int(exponent.p), int(exponent.q)):
            return join(result, raised)
        if raised := raise_unit(plain := in_base_units(unit), int(exponent.p), int(exponent.q)):
            return join(compute(operation, rescale(figure, unit, plain), *rest), raised)
    raise UnlikeUnitsError(
        f"This power of {unit.text} is no unit. In an empirical formula divide by the unit first, as in (x / 1 {unit.text})^0.6.",
        f"{unit.text}의 이 거듭제곱은 단위가 되지 않습니다. 경험식이라면 (x / 1 {unit.text})^0.6처럼 먼저 단위로 나누세요.",
    )
