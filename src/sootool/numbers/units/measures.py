"""A whole unit, such as J/(kg·K): its name, its size and its dimension."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from flint import fmpq

from sootool.core.errors import InvalidInputError, quoted
from sootool.numbers import ONE, exact
from sootool.numbers.units.names import NamedUnit, Remark, is_defined, look_up_name
from sootool.numbers.units.spelling import Term, parse_terms

# How many of its own degrees a scale's zero lies above absolute zero.
_ZEROS = {"degree_Celsius": exact("273.15"), "degree_Fahrenheit": exact("459.67"), "degree_Reaumur": exact("218.52")}
# A level of x is base^(x / factor) times the unit's size, as (base, factor). None stands for e.
_LEVELS: dict[str, tuple[int | None, fmpq]] = {"decade": (10, ONE), "octave": (2, ONE), "neper": (None, ONE / 2)}
_LEVELS |= {f"decibel{over}": (10, fmpq(10)) for over in ("", "watt", "milliwatt", "microwatt")}
_DIMENSIONS = {"meter": "length", "gram": "mass", "second": "time", "ampere": "current", "kelvin": "temperature"}
_DIMENSIONS |= {"mole": "substance", "candela": "luminosity", "pixel": "pixel"}
_LENGTH, _VOLUME, _ENERGY = {"meter": 1}, {"meter": 3}, {"gram": 1, "meter": 2, "second": -2}


class Measure(NamedTuple):
    text: str
    name: str
    size: fmpq
    roots: Counter[str]
    dimensions: dict[str, int]
    bases: Counter[str]  # the powers of its units, without their prefixes
    cautions: tuple[Remark, ...]
    zero: fmpq | None = None  # if it is a point on a temperature scale
    level: tuple[int | None, fmpq] | None = None  # if it is logarithmic
    is_economy: bool = False  # a distance for some fuel or energy, or the reverse: km/L, kWh/100km

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def is_difference(self) -> bool:
        return "delta_" in self.name


@lru_cache(maxsize=1024)
def measure(text: str, difference: bool = False) -> Measure:
    """A lone °C or °F is a point on its scale, unless `difference` is set; among other units it is a difference."""
    return measure_of(parse_terms(text), text, difference)


def measure_of(factors: Sequence[Term], text: str, difference: bool = False) -> Measure:
    units = [_with_power(spelling, power) for spelling, power in factors]
    alone = units[0][0].base if len(units) == 1 and units[0][1] == 1 else ""
    for unit, _ in units:
        if (unit.base in _LEVELS and not alone) or (unit.name != unit.base and unit.base in _LEVELS | _ZEROS):
            raise InvalidInputError(
                f"{quoted(text)}: {unit.base} must stand alone, with no prefix.",
                f"{quoted(text)}: {unit.base}은(는) 접두어 없이 단독으로만 쓸 수 있습니다.",
            )
    zero = None if difference else _ZEROS.get(alone)
    names = _add_powers(
        (f"delta_{unit.name}" if unit.base in _ZEROS and not zero else unit.name, n) for unit, n in units
    )
    roots = _add_powers((root, power * n) for unit, n in units for root, power in unit.roots.items())
    return Measure(
        text,
        spell_powers(names),
        size=prod((unit.size**n for unit, n in units), start=ONE),
        roots=roots,
        dimensions={_DIMENSIONS[root]: power for root, power in roots.items() if power and root in _DIMENSIONS},
        bases=_add_powers((unit.base, n) for unit, n in units),
        cautions=tuple(unit.caution for unit, _ in units if unit.caution),
        zero=zero,
        level=_LEVELS.get(alone),
        is_economy=_is_economy(units),
    )


def _is_economy(units: list[tuple[NamedUnit, int]]) -> bool:
    if sorted(power for _, power in units) != [-1, 1]:
        return False
    kinds = [unit.roots for unit, _ in units]
    return _LENGTH in kinds and (_VOLUME in kinds or _ENERGY in kinds)


def _with_power(spelling: str, power: int) -> tuple[NamedUnit, int]:
    """A last 2 or 3 is a power after a length or the second: m2, ft3, m/s2."""
    if spelling[1:] and spelling[-1] in "23" and not is_defined(spelling):
        unit = look_up_name(spelling[:-1])
        if unit.roots == _LENGTH or unit.name == "second":
            return unit, power * int(spelling[-1])
    return look_up_name(spelling), power


def _add_powers(powers: Iterable[tuple[str, int]]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for name, power in powers:
        sums[name] += power
    return sums


def spell_powers(powers: Mapping[str, int]) -> str:
    """In long names, as pint prints a unit: `joule / kelvin / kilogram`."""
    words = [(name if abs(n) == 1 else f"{name} ** {abs(n)}", n) for name, n in sorted(powers.items()) if n]
    above = " * ".join(word for word, n in words if n > 0) or "1"
    return " / ".join([above, *(word for word, n in words if n < 0)]) if words else "dimensionless"
