"""The unit of a value: physical units and currencies with their powers, and the unit of a product."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from sootool.core.errors import DomainConstraintError
from sootool.numbers.parse import CURRENCIES
from sootool.numbers.units.measures import Measure, measure_of
from sootool.numbers.units.spelling import Term, as_torque, parse_terms

Dimensions: TypeAlias = frozenset[tuple[str, int]]

HIGHEST_POWER = 24
_CURRENCIES = CURRENCIES | {"dollar": "USD", "dollars": "USD", "won": "KRW", "euro": "EUR", "euros": "EUR"}
_CURRENCIES |= {"유로": "EUR", "엔": "JPY", "yen": "JPY", "위안": "CNY"}
# Words for things that are counted. They are read, and are no unit: 12 people is 12.
_COUNTED = re.compile(
    r"(unit|item|piece|person|share|part|bag|ticket|tablet|dose|drop|beat|breath|serving|user|request|employee)s?"
    r"|each|ea|pcs|people|gtt|mEq|개|명|대|회|건|번|장|세대"
)
# The international unit has no size in SI. It is a count that takes a prefix and stays in a result's unit.
_IU = re.compile(r"^(k|m|[µμu]|mc|)IU$")
_BASE_UNITS = {"mass": "kg", "length": "m", "substance": "mol", "current": "A", "temperature": "K", "time": "s"}
_BASE_UNITS |= {"luminosity": "cd", "pixel": "pixel", "data": "bit"}
_DERIVED_UNITS = ("N", "J", "W", "Pa", "V", "Ω", "C", "F", "H")
# Pairs that people keep as they are, though a single unit has the same dimensions.
_FAMILIAR = ("N*m", "W*h", "A*h", "N/m^2")
# Abbreviations are taken apart in a product, so that their parts cancel: mph * h is mi.
_ABBREVIATIONS = (
    (r"mph", "mi/h"),
    (r"km?ph", "km/h"),
    (r"rpm|RPM", "rev/min"),
    (r"([mkMG]?[WA])h", r"\1*h"),
    (r"([kMG]?)bps", r"\1bit/s"),
)


class Unit(NamedTuple):
    terms: tuple[Term, ...]
    text: str
    is_difference: bool = False  # of temperatures: a lone °C is then no point on its scale
    is_derived: bool = False  # it was worked out, not written
    has_turns: bool = False  # torque times rpm: the 2π of each revolution is already in the figure


class UnlikeUnitsError(DomainConstraintError):
    """Units that do not go together."""


NO_UNIT = Unit((), "1")
PERCENT = Unit((Term("percent", 1),), "%")
BASIS_POINTS = Unit((Term("percent", 2),), "bps")


@lru_cache(maxsize=1024)
def read_unit(text: str) -> Unit:
    if text in ("%", "percent", "pct", "pp", "percentage point", "percentage points"):
        return PERCENT
    if text in ("basis point", "basis points"):
        return BASIS_POINTS
    written = parse_terms(as_torque(text) or text)
    found = tuple(Term(currency_code(name) or name, power) for name, power in written if not _COUNTED.fullmatch(name))
    is_money = any(currency_code(spelling) for spelling, _ in found)
    unit = Unit(found, _spell(found) if is_money else text)
    physical(unit)  # refuses what is no unit
    return unit


@lru_cache(maxsize=1024)
def currency_code(spelling: str) -> str | None:
    if spelling in _CURRENCIES:
        return _CURRENCIES[spelling]
    return spelling if re.fullmatch("[A-Z]{3}", spelling) and spelling in _iso_codes() else None


@cache
def _iso_codes() -> frozenset[str]:
    import iso4217

    return frozenset(currency.code for currency in iso4217.Currency)


def money_terms(unit: Unit) -> tuple[Term, ...]:
    return tuple(term for term in unit.terms if currency_code(term.spelling))


def is_money(unit: Unit) -> bool:
    return len(unit.terms) == 1 and unit.terms[0].power == 1 and bool(money_terms(unit))


def has_iu(unit: Unit) -> bool:
    return any(_IU.match(name) for name, _ in unit.terms)


@lru_cache(maxsize=1024)
def physical(unit: Unit) -> Measure:
    """The unit less its currencies. In USD/°C the degree is a difference, though it is then alone."""
    factors = [Term(_IU.sub(r"\1count", name), power) for name, power in unit.terms if not currency_code(name)]
    return measure_of(factors, unit.text, unit.is_difference or len(unit.terms) > 1)


@lru_cache(maxsize=1024)
def dimensions(unit: Unit) -> Dimensions:
    """Data and each currency count as dimensions. An angle does not."""
    measure = physical(unit)
    powers = Counter({**measure.dimensions, "data": measure.roots["bit"]})
    for code, power in money_terms(unit):
        powers[code] += power
    return frozenset((name, power) for name, power in powers.items() if power)


def is_temperature(unit: Unit) -> bool:
    """Whether it is a point on a scale whose zero is not absolute, as °C is."""
    return physical(unit).zero is not None


def is_per_degree(unit: Unit) -> bool:
    """Whether it is per °C or °F, as a specific heat or a coefficient of expansion may be."""
    return any(physical(unit).bases[scale] < 0 for scale in ("degree_Celsius", "degree_Fahrenheit"))


def is_angle(unit: Unit) -> bool:
    return not dimensions(unit) and physical(unit).roots["radian"] == 1


def derive(factors: Iterable[Term]) -> Unit:
    kept = tuple(term for term in factors if term.power)
    if any(abs(power) > HIGHEST_POWER for _, power in kept):
        raise DomainConstraintError(
            f"A unit's power is beyond ±{HIGHEST_POWER}. Divide by the unit first, as in (x / 1 m)^n.",
            f"단위의 지수가 ±{HIGHEST_POWER}을(를) 넘습니다. (x / 1 m)^n처럼 먼저 단위로 나누세요.",
        )
    text = _spell(kept)
    return Unit(kept, f"delta_{text}" if text in ("degC", "degF") else text, is_difference=True, is_derived=True)


def raise_unit(unit: Unit, numerator: int, denominator: int = 1) -> Unit | None:
    """None if a power would not be whole."""
    if any(power * numerator % denominator for _, power in unit.terms):
        return None
    return derive(Term(spelling, power * numerator // denominator) for spelling, power in unit.terms)


def in_base_units(unit: Unit) -> Unit:
    powers = dict(dimensions(unit))
    return derive([*money_terms(unit), *(Term(symbol, powers.get(name, 0)) for name, symbol in _BASE_UNITS.items())])


def expand(unit: Unit) -> list[Term]:
    expanded = []
    for spelling, power in unit.terms:
        parts = [Term(spelling, 1)]
        for pattern, meaning in _ABBREVIATIONS:
            if match := re.fullmatch(pattern, spelling):
                parts = parse_terms(match.expand(meaning))
        expanded += [Term(part.spelling, part.power * power) for part in parts]
    return expanded


@lru_cache(maxsize=1024)
def multiply_units(left: Unit, right: Unit, sign: int) -> tuple[Unit, Unit]:
    """The unit of a product, or with a sign of -1 of a quotient: as it comes out, and as a person would give it."""
    factors = [Term(spelling, power * sign) for spelling, power in expand(right)]
    powers: Counter[str] = Counter()
    for spelling, power in expand(left):
        powers[spelling] += power
    for spelling, power in factors:
        powers[_partner(spelling, power, powers, factors)] += power
    merged = derive(Term(*item) for item in powers.items())
    kept = [term for term in merged.terms if currency_code(term.spelling) or _IU.match(term.spelling)]
    simple = _simplify(derive(term for term in merged.terms if term not in kept))
    has_turns = physical(merged).bases["turn"] > physical(simple).bases["turn"]
    result = derive([*kept, *simple.terms])._replace(has_turns=has_turns)
    return derive([*expand(left), *factors]), result


def _partner(spelling: str, power: int, powers: Counter[str], own: list[Term]) -> str:
    """The unit of the other factor that this one joins: in mg/kg * lb, the kg that it cancels."""
    if spelling in powers or currency_code(spelling):
        return spelling
    others = [name for name in powers if powers[name] and name not in dict(own)]
    alike = [name for name in others if not currency_code(name) and _kind(name) == _kind(spelling)]
    if sum(not currency_code(name) and _kind(name) == _kind(spelling) for name, _ in own) > 1:
        alike = [name for name in alike if powers[name] * power < 0]
    return min(alike, key=lambda name: powers[name] * power > 0, default=spelling)


def _kind(spelling: str) -> frozenset[tuple[str, int]]:
    roots = physical(derive([Term(spelling, 1)])).roots
    return frozenset((root, power) for root, power in roots.items() if root != "pi")


def _simplify(unit: Unit) -> Unit:
    """A unit with fewer names, where there is one: J for kg*m^2/s^2. A dose in mg/kg stays as it was written."""
    kinds = [_kind(spelling) for spelling, _ in unit.terms]
    if len(kinds) < 2 or len(set(kinds)) < len(kinds) or _is_familiar(unit):
        return unit
    wanted, angles = dimensions(unit), physical(unit).roots["radian"]
    if angles < 0 or (angles and dict(wanted).keys() <= {"time"}):
        return unit
    _refuse_revolutions(unit)
    own = [derive([Term(spelling, power)]) for power in (1, 2, 3, 4) for spelling, _ in unit.terms if wanted]
    named = [derive([Term(symbol, 1)]) for symbol in _DERIVED_UNITS]
    fitting = next((each for each in (*own, *named) if dimensions(each) == wanted), in_base_units(unit))
    return fitting if len(fitting.terms) < len(unit.terms) else unit


def _is_familiar(unit: Unit) -> bool:
    def parts(each: Unit) -> set[Dimensions]:
        return {dimensions(derive([term])) for term in each.terms}

    return physical(unit).is_economy or any(parts(unit) == parts(read_unit(pair)) for pair in _FAMILIAR)


def _refuse_revolutions(unit: Unit) -> None:
    """A radius times rpm needs the 2π of each turn, and a circumference times rpm does not. With torque it is power."""
    if physical(unit).bases["turn"] > 0 and dimensions(unit) != dimensions(read_unit("W")):
        raise DomainConstraintError(
            "A revolution here may be 2π radians or a count of 1. Write (n to rad/s) for the first, or n / 1 rev.",
            "여기서 1회전은 2π 라디안일 수도, 횟수 1일 수도 있습니다. 앞의 뜻이면 (n to rad/s), 뒤의 뜻이면 n / 1 rev로 쓰세요.",
        )


def _spell(factors: tuple[Term, ...]) -> str:
    def word(term: Term) -> str:
        return term.spelling if abs(term.power) == 1 else f"{term.spelling}^{abs(term.power)}"

    above = "*".join(word(term) for term in factors if term.power > 0) or "1"
    below = [word(term) for term in factors if term.power < 0]
    if len(below) > 1:
        return f"{above}/({'*'.join(below)})"
    return "/".join([above, *below])
