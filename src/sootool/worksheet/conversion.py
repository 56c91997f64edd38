"""Putting a value into another unit, several values into one unit, or a value into none."""

from collections.abc import Sequence

from flint import arb, fmpq

from sootool.core.errors import DomainConstraintError
from sootool.core.i18n import say
from sootool.core.trace import current_trace
from sootool.numbers import ZERO, Real, power
from sootool.numbers import units as measures
from sootool.numbers.angles import pi
from sootool.worksheet.slips import warn_once
from sootool.worksheet.units import (
    BASIS_POINTS,
    NO_UNIT,
    PERCENT,
    Unit,
    UnlikeUnitsError,
    dimensions,
    has_iu,
    is_angle,
    is_money,
    is_temperature,
    money_terms,
    physical,
)
from sootool.worksheet.values import Quantity, Value, answer_of, wrong_kind

_KNOWN_DIGITS = 45  # of the few units, such as the parsec, that are defined through a rounded figure


def split(value: Value) -> tuple[Real, Unit]:
    """The magnitude and unit of a number or a quantity. What was converted to % is a plain number again."""
    if isinstance(value, fmpq | arb):
        return value, NO_UNIT
    if type(value) is Quantity:
        if value.unit is BASIS_POINTS:
            return value.magnitude / 10_000, NO_UNIT
        return (value.magnitude / 100, NO_UNIT) if value.unit is PERCENT else value
    if (answer := answer_of(value)) is not value:
        return split(answer)
    raise wrong_kind(value, "a number", "숫자")


def join(magnitude: Real, unit: Unit) -> Value:
    return Quantity(magnitude, unit) if unit.terms else magnitude


def pure_number(value: Value) -> Real:
    """An angle counts as its radians."""
    magnitude, unit = split(value)
    if not unit.terms:
        return magnitude
    if dimensions(unit) or physical(unit).level or has_iu(unit):
        raise UnlikeUnitsError(
            f"This needs a pure number, not a value in {unit.text}. Divide by its unit, as in x / 1 {unit.text}.",
            f"{unit.text} 단위의 값이 아니라 단위 없는 수가 필요합니다. x / 1 {unit.text}처럼 단위로 나누세요.",
        )
    return rescale(magnitude, unit, NO_UNIT)


def rescale(magnitude: Real, source: Unit, target: Unit) -> Real:
    """By their sizes alone, for units that are known to be alike."""
    old, new = physical(source), physical(target)
    scaled = magnitude if old.size == new.size else magnitude * (old.size / new.size)
    if old.bases == new.bases:
        return scaled
    if pis := old.roots["pi"] - new.roots["pi"]:
        scaled = scaled * pi() if pis == 1 else scaled / power(pi(), -pis)
    return ZERO if magnitude == 0 else _with_cautions(scaled, old, new)


def convert(magnitude: Real, source: Unit, target: Unit) -> Real:
    if source == target:
        return magnitude
    old, new = physical(source), physical(target)
    are_economies = old.is_economy and new.is_economy and not (money_terms(source) or money_terms(target))
    if dimensions(source) != dimensions(target) and not are_economies:
        raise _unlike_units(source, target)
    if new.level and not old.level and not old.dimensions:
        raise DomainConstraintError(
            f"A ratio of powers is 10*log10(x) * 1 {target.text}, and one of amplitudes 20*log10(x) * 1 {target.text}.",
            f"전력비는 10*log10(x) * 1 {target.text}, 진폭비는 20*log10(x) * 1 {target.text}(으)로 쓰세요.",
        )
    if not (old.dimensions or old.level) or _only_adds_radians(old, new):
        return rescale(magnitude, source, target)
    return _with_cautions(measures.convert(magnitude, old, new), old, new)


def _only_adds_radians(old: measures.Measure, new: measures.Measure) -> bool:
    """sqrt(k/m) comes out in 1/s, and is wanted in rad/s. No revolution is involved, so nothing is in doubt."""
    differ = old.roots["radian"] != new.roots["radian"]
    return differ and not any(each.roots["pi"] or each.bases["hertz"] for each in (old, new))


def _with_cautions(converted: Real, old: measures.Measure, new: measures.Measure) -> Real:
    changed = {base for base in (*old.bases, *new.bases) if old.bases[base] != new.bases[base]}
    if changed <= {"year", "month"} or (not old.dimensions and not old.cautions and not new.cautions):
        return converted
    warnings = current_trace().warnings
    warnings += [caution for caution in measures.cautions(old, new) if caution not in warnings]
    if measures.is_approximate(old, new):
        return converted * arb(1, arb(10) ** -_KNOWN_DIGITS)
    return converted


def convert_to(value: Value, target: Unit) -> Value:
    """`value to target`."""
    magnitude, source = split(value)
    if target is PERCENT:
        # Money over a bare number, or the reverse, is a share: the bare number was in the same currency.
        is_share = len(source.terms) == 1 and bool(money_terms(source))
        return Quantity((magnitude if is_share else pure_number(value)) * 100, PERCENT)
    if not money_terms(source) and [power for _, power in money_terms(target)] == [1]:  # 12억 / 34평 to 원/m^2
        source = source._replace(terms=money_terms(target) + source.terms)
    if is_temperature(target) and physical(source).is_difference:
        target = target._replace(is_difference=True)
    elif is_temperature(target) and source.is_derived and dimensions(source) == dimensions(target):
        warn_once(
            f"A result in {source.text} was converted to {target.text} as a temperature. "
            "If it is a difference, convert it to delta_degC or delta_degF.",
            f"{source.text} 단위의 결과를 온도로 보고 {target.text}(으)로 환산했습니다. "
            "온도차라면 delta_degC나 delta_degF로 환산하세요.",
        )
    return join(convert(magnitude, source, target), target)


def in_one_unit(values: Sequence[Value]) -> tuple[list[Real], Unit]:
    """The magnitudes in the first unit among them. A bare number is in the currency beside it, and 0 in any unit."""
    pairs = [split(value) for value in values]
    target = next((unit for _, unit in pairs if unit.terms), NO_UNIT)
    if not target.terms:
        return [magnitude for magnitude, _ in pairs], target
    return [_in_unit(magnitude, unit, target) for magnitude, unit in pairs], target


def _in_unit(magnitude: Real, unit: Unit, target: Unit) -> Real:
    if not unit.terms:
        if is_money(target) or (magnitude == 0 and not is_temperature(target)):
            return magnitude
        # In 90 - 30° the 90 is hardly in radians; pi/2 and atan(x) are.
        if is_angle(target) and isinstance(magnitude, fmpq) and physical(target).roots["pi"]:
            raise _unlike_units(unit, target)
        if has_iu(target):  # the 3 of 5 mIU + 3 would be 3 IU
            raise _unlike_units(unit, target)
    if dimensions(unit) != dimensions(target):
        raise _unlike_units(unit, target)
    return convert(magnitude, unit, target)


def _unlike_units(one: Unit, other: Unit) -> UnlikeUnitsError:
    if not (one.terms and other.terms):
        unit = (one if one.terms else other).text
        return UnlikeUnitsError(
            f"A pure number does not go with a value in {unit}. Give it its unit, as in 5 {unit} or x * 1 {unit}.",
            f"단위 없는 수는 {unit} 단위의 값과 맞지 않습니다. 5 {unit}, x * 1 {unit}처럼 단위를 붙이세요.",
        )
    if is_money(one) and is_money(other):
        rate = f"x * 1.5 {other.text}/{one.text}"
        return UnlikeUnitsError(
            f"{one.text} and {other.text} are two currencies, and no rate is looked up. Multiply by yours, as in {rate}.",
            f"{one.text}와(과) {other.text}은(는) 다른 통화이며 환율은 조회하지 않습니다. {rate}처럼 환율을 곱하세요.",
        )
    names = {each.text: physical(each).name for each in (one, other) if not money_terms(each)}
    read_as = " ".join(f"{text} = {name}." for text, name in names.items())
    if {"C", "F"} & names.keys():
        read_as += say(" A temperature is in °C or °F.", " 온도는 °C, °F로 쓰세요.")
    if physical(one).bases["pound"] != physical(other).bases["pound"]:
        read_as += say(" lb is a mass; the force is lbf.", " lb는 질량이고, 힘은 lbf입니다.")
    return UnlikeUnitsError(
        f"{one.text} and {other.text} measure different things. Check the formula, and each figure's unit. {read_as}".strip(),
        f"{one.text}와(과) {other.text}은(는) 차원이 다릅니다. 식과 각 수의 단위를 확인하세요. {read_as}".strip(),
    )
