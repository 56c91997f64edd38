"""Warnings of what is worked out as it was written, but was probably meant otherwise."""

import re
from collections.abc import Iterator, Sequence

from flint import fmpq

from sootool.core.i18n import say
from sootool.core.trace import current_trace
from sootool.numbers import Real
from sootool.numbers.expression import Apply, apply_operation
from sootool.worksheet.advice import Advice
from sootool.worksheet.code import Line

_BARE = r"(?![\w.°]| (?!(?:to|as|for|if|else)\b)[^\W\d])"  # the figure ends here, and has no unit
# A unit, with the factors that textbook formulas have for a bare number of that unit.
_CONVERSION_FACTORS = (
    (re.compile(r"°(?![CFKR])|\bdeg(?:rees?)?\b"), re.compile(rf"(?<=/ )(?:180|360){_BARE}")),
    (
        re.compile(r"\b(?:rpm|RPM|rev/min)\b"),
        re.compile(rf"(?<![\w.])(?:(?<=/ )30|60|120|9549|9550|5252|63025|3\.14\d*|6\.28\d*){_BARE}"),
    ),
)


def find_conversions_by_hand(lines: Sequence[Line]) -> Iterator[Advice]:
    """theta * pi / 180 converts a second time where theta is 30°."""
    for unit, factor in _CONVERSION_FACTORS:
        units_by_name: dict[str, str] = {}
        for line in lines:
            formula = line.text.partition(" = ")[2] if line.name else line.text
            written = unit.search(formula)
            if found := factor.search(formula):
                named = (units_by_name[word] for word in re.findall(r"\w+", formula) if word in units_by_name)
                if spelling := written[0] if written else next(named, None):
                    yield _converted_twice(found[0], spelling)
            if line.name and written:
                units_by_name[line.name] = written[0]
            elif line.name:
                units_by_name.pop(line.name, None)


def _converted_twice(factor: str, unit: str) -> Advice:
    return (
        f"A value in {unit} converts by itself. If {factor} is there to convert it, the result is wrong: "
        "take out either the unit or the conversion.",
        f"{unit} 단위의 값은 저절로 환산됩니다. {factor}이(가) 환산 계수라면 결과가 틀리니 단위와 환산 중 하나를 빼세요.",
    )


def check_angle(angle: Real) -> None:
    """A bare 30 or 45 is seldom in radians."""
    if isinstance(angle, fmpq) and angle.q == 1 and 10 <= abs(angle) <= 360:
        warn_once(
            "An angle with no unit was taken in radians. For degrees, write 30° or x * 1°.",
            "단위 없는 각은 라디안으로 계산했습니다. 도 단위라면 30°나 x * 1°로 쓰세요.",
        )


def check_fall_in_kelvins(fall: Real) -> None:
    """In 25 °C - 290 K, the 290 K is hardly a fall in temperature."""
    if fall > 100:
        warn_once(
            "What was subtracted in K was taken as a fall in temperature. If it is a temperature, write (T to °C).",
            "K 단위로 뺀 값은 온도차로 계산했습니다. 온도라면 (T to °C)로 쓰세요.",
        )


def check_tie(rounding: Apply, operands: Sequence[Real], rounded: Real) -> None:
    """People round half a cent up."""
    is_exact = all(isinstance(operand, fmpq) for operand in operands)
    if is_exact and not rounding.mode and rounded != apply_operation(rounding._replace(mode="HALF_UP"), operands):
        warn_once(
            "round took an amount that lay halfway to the even digit. To take it up, write round(x, places, HALF_UP).",
            "round가 정확히 중간인 금액을 짝수 쪽으로 맞췄습니다. 사사오입은 round(x, 자릿수, HALF_UP)입니다.",
        )


def warn_once(en: str, ko: str) -> None:
    """A line may run for each item of a long list, and would keep a warning for each."""
    warnings = current_trace().warnings
    if (warning := say(en, ko)) not in warnings:
        warnings.append(warning)
