"""From one unit to another: exactly, or as a ball where pi or a logarithm remains."""

from functools import lru_cache
from typing import TypeVar

from flint import fmpq

from sootool.core.errors import DomainConstraintError, quoted
from sootool.core.i18n import say
from sootool.numbers import ONE, ZERO, Real, exp, log, power, show, sign
from sootool.numbers.angles import pi
from sootool.numbers.units.measures import Measure, measure, spell_powers
from sootool.numbers.units.spelling import as_torque

Degrees = TypeVar("Degrees", bound=Real)

# These are defined through a literal of 50 digits.
_APPROXIMATE = ("parsec", "tansec", "ln10", "eulers_number", "wien_")
# What was probably meant, where the unit that was read does not fit.
_MEANT = {"coulomb": "degC", "farad": "degF", "mil": "thou", "absorbance_unit": "au"}
_MEANT |= {"barn": "bit or bar", "gilbert": "Gbit", "rads": "rad (the radian)"}


def convert(value: Real, source: Measure, target: Measure) -> Real:
    if source.dimensions != target.dimensions:
        if _are_inverse_economies(source, target):
            return _inverse(value, source, target)
        source, target = _with_pound_as_force(source), _with_pound_as_force(target)
    exact_part, pis = _ratio(source, target)
    ratio = exact_part * power(pi(), pis) if pis else exact_part
    if source.level or target.level:
        return _through_logarithm(value, ratio, source, target)
    if source.zero is None and target.zero is None:
        return ZERO if value == 0 else value * ratio
    if source.is_difference or target.is_difference:
        raise _unlike(source, target, "A temperature difference is not a temperature.", "온도차와 온도는 다릅니다.")
    return above_absolute_zero(value + (source.zero or 0)) * ratio - (target.zero or 0)


def _with_pound_as_force(unit: Measure) -> Measure:
    torque = as_torque(unit.text)
    return measure(torque)._replace(text=unit.text) if torque else unit


def _are_inverse_economies(source: Measure, target: Measure) -> bool:
    inverse = {name: -power for name, power in target.dimensions.items()}
    return source.is_economy and target.is_economy and source.dimensions == inverse


def _inverse(value: Real, source: Measure, target: Measure) -> Real:
    if sign(value) <= 0:
        raise _unlike(source, target, "A fuel economy must be above 0.", "연비는 0보다 커야 합니다.")
    return 1 / (value * source.size * target.size)


def above_absolute_zero(degrees: Degrees) -> Degrees:
    if degrees < 0:
        raise DomainConstraintError(
            "The temperature is below absolute zero (0 K, -273.15 °C). Check its sign and its scale.",
            "절대영도(0 K, -273.15 °C)보다 낮은 온도입니다. 부호와 눈금을 확인하세요.",
        )
    return degrees


@lru_cache(maxsize=256)
def is_approximate(source: Measure, target: Measure) -> bool:
    """Whether only 45 digits of the ratio are known."""
    return any(
        source.bases[name] != target.bases[name]
        for name in (*source.bases, *target.bases)
        if name.startswith(_APPROXIMATE)
    )


def cautions(source: Measure, target: Measure) -> list[str]:
    remarks = [*source.cautions, *target.cautions]
    if source.bases["volt_ampere"] != target.bases["volt_ampere"]:
        remarks.append(
            ("VA was taken as W, which holds at a power factor of 1.", "역률을 1로 보아 VA를 W로 계산했습니다.")
        )
    if source.roots["candela"] and source.roots["radian"] != target.roots["radian"]:
        remarks.append(("The light was taken to fill 1 steradian.", "빛이 1 스테라디안에 퍼진다고 보고 계산했습니다."))
    if not source.dimensions and source.roots["radian"] != target.roots["radian"]:
        remarks.append(
            (
                "An angle was taken as its number of radians. A slope is the angle's tangent: use core.calc.",
                "각도를 라디안 값으로 계산했습니다. 경사도는 각도의 탄젠트이니 core.calc로 구하세요.",
            )
        )
    return [say(*remark) for remark in remarks]


@lru_cache(maxsize=256)
def _ratio(source: Measure, target: Measure) -> tuple[fmpq, int]:
    """As a rational, and the power of pi that it is multiplied by."""
    if source.dimensions != target.dimensions:
        both = ", ".join(f"{each.name} [{spell_powers(each.dimensions)}]" for each in (source, target))
        raise _unlike(source, target, f"Their dimensions differ: {both}.", f"차원이 다릅니다: {both}.")
    if source.roots["bit"] != target.roots["bit"]:
        raise _unlike(source, target, "Only one of them counts bits.", "한쪽만 비트를 셉니다.")
    if {_dose(source), _dose(target)} == {"absorbed", "equivalent"}:
        raise _unlike(
            source,
            target,
            "An absorbed dose and an equivalent dose differ by a weighting factor.",
            "흡수선량과 등가선량은 방사선 가중치만큼 다릅니다.",
        )
    ratio, pis = source.size / target.size, source.roots["pi"] - target.roots["pi"]
    angles = target.roots["radian"] - source.roots["radian"]
    if angles == source.bases["hertz"] - target.bases["hertz"]:  # against an angle, a hertz is a revolution a second
        ratio, pis = ratio * fmpq(2) ** angles, pis + angles
    elif angles and source.dimensions.keys() == {"time"}:
        raise _unlike(
            source,
            target,
            "A plain rate may count revolutions or radians: write Hz, rpm or rad/s.",
            "단순한 빈도는 회전수인지 라디안인지 알 수 없습니다. Hz, rpm, rad/s로 쓰세요.",
        )
    return ratio, pis


def _dose(unit: Measure) -> str | None:
    absorbed, equivalent = unit.bases["gray"] + unit.bases["rads"], unit.bases["sievert"] + unit.bases["rem"]
    if bool(absorbed) == bool(equivalent):
        return None
    return "absorbed" if absorbed else "equivalent"


def _through_logarithm(value: Real, ratio: Real, source: Measure, target: Measure) -> Real:
    (base, factor), (new_base, new_factor) = source.level or (1, ONE), target.level or (1, ONE)
    old, new = (exp(ONE) if each is None else fmpq(each) for each in (base, new_base))
    if not target.level:
        return power(old, value / factor) * ratio
    if source.level:
        return new_factor * ((ZERO if value == 0 else value / factor * log(old, new)) + log(ratio, new))
    if sign(value) <= 0:
        raise DomainConstraintError(
            f"{show(value)} has no level in {target.name}: a logarithm needs a value above 0.",
            f"{show(value)}은(는) {target.name}(으)로 나타낼 수 없습니다. 로그는 0보다 큰 값에만 있습니다.",
        )
    return new_factor * log(value * ratio, new)


def _unlike(source: Measure, target: Measure, en: str, ko: str) -> DomainConstraintError:
    suspects = _MEANT if source.dimensions != target.dimensions else ()
    meant = ", ".join(_MEANT[name] for name in suspects if source.bases[name] != target.bases[name])
    if meant:
        en, ko = f"{en} Did you mean {meant}?", f"{ko} {meant}을(를) 뜻했나요?"
    old, new = quoted(source.text), quoted(target.text)
    return DomainConstraintError(
        f"{old} cannot be converted to {new}. {en}", f"{old}은(는) {new}(으)로 환산할 수 없습니다. {ko}"
    )
