"""Units and scales that stand beside a column's cells: in its header, in a row of units or in a number format."""

import re
from collections.abc import Sequence
from contextlib import suppress

from sootool.core.errors import SooToolError, quoted
from sootool.core.trace import warn
from sootool.schema.base import DecodeState, Shape
from sootool.schema.markers import ByMode, Unit
from sootool.schema.numeric import NumberShape

_BRACKETS = re.compile(r"[(\[]([^()\[\]]{1,30})[)\]]")
_CURRENCY = "[₩$€£¥]|원|달러|USD|EUR|GBP|KRW|JPY|CHF"
_TIMES = "[kKMB]|m|[mM][nM]|[bB]n|[mM]io\\.?|[mM]il"
_SCALE = re.compile(
    r"(?<![가-힣0-9])(?:천|[십백천]?[만억]) ?(?:원|달러|(?=[)\]]|$))|['’$]000s?\b|(?<![0-9 ]) ?%"
    r"|(?i:(?<![a-z0-9])(?<![0-9] )(?:thousand|million|billion|lakh|crore|cent|pence|bp)s?\b)"
    rf"|(?:{_CURRENCY})[ _]?(?:{_TIMES})\b|\b(?:{_TIMES}|T) ?(?:{_CURRENCY})"
    rf"|[(\[](?:{_TIMES}|000s?|[x×] ?1,?000(?:,?000)?)[)\]]|_(?:k|mn|bn)$"
)


def bracketed(heading: str) -> str:
    """The `lb` of `Weight (lb)` or of `Weight (lb) at intake`."""
    found = _BRACKETS.findall(heading)
    return re.sub(r"^(?:in |단위 ?: ?)", "", found[-1].strip()) if found else ""


def is_unit(cell: str) -> bool:
    """Whether a cell holds a unit and nothing else."""
    if re.match(r"\W*[0-9]", cell):  # (350만원) is an amount
        return False
    if cell[0] + cell[-1] in ("()", "[]") or _SCALE.match(cell) or re.fullmatch(f"{_CURRENCY}|시간|일|명|개", cell):
        return True
    if len(cell) > 12 or cell.upper() == "N/A":
        return False
    from sootool.numbers.units import measure

    with suppress(SooToolError):
        return bool(measure(cell))
    return False


def warn_of_scale(heading: str) -> None:
    """A title or a header such as "Pay (in thousands)" speaks to people only."""
    if _SCALE.search(heading):
        warn(
            f"{quoted(heading)} names a scale, but the cells were read as written. Put it in each cell, as in 350만 or 5%.",
            f"{quoted(heading)}의 단위는 적용하지 않고 셀을 적힌 그대로 읽었습니다. 350만, 5%처럼 셀마다 단위를 쓰세요.",
        )


def physical_units(shape: Shape) -> list[Unit]:
    """The unit of an argument that takes quantities; several, if another argument decides it."""
    if not isinstance(shape, NumberShape):
        return []
    modal = shape.marker(ByMode)
    shapes = [shape.in_mode(mode) for mode in modal.markers] if modal else [shape]
    return [each.physical for each in shapes if each.physical]


def without_unit(header: str, shape: Shape) -> str:
    """`Creatinine` of `Creatinine (µmol/L)`, if the argument takes that unit. `Creatinine (urine)` stays as it is."""
    unit = bracketed(header)
    if unit and any(_converts(unit, each) for each in physical_units(shape)):
        return _BRACKETS.sub(lambda part: "" if bracketed(part[0]) == unit else part[0], header)
    return header


def find_unit(header: str, stated: str, units: Sequence[Unit]) -> str:
    """The unit that a column's bare numbers must be given, for an argument in one of `units`."""
    declared = stated or bracketed(header)
    words = re.split(r"[\s_,]+", header)
    unit = declared or (words[-1] if len(words) > 1 else "")
    if _is_own(unit, units):
        return ""
    if unit and any(_converts(unit, each) for each in units):
        warn(f"Column {quoted(header)} was read in {unit}.", f"{quoted(header)} 열은 {unit} 단위로 읽었습니다.")
        return unit
    if unused := declared or other_unit([header], units):
        own = " | ".join(dict.fromkeys(each.symbol for each in units))
        warn(
            f"{quoted(unused)} was not taken for the unit of column {quoted(header)}, so its bare numbers were read in {own}.",
            f"{quoted(unused)}은(는) {quoted(header)} 열의 단위로 보지 않고, 단위 없는 숫자는 {own}(으)로 읽었습니다.",
        )
    return ""


def other_unit(headings: Sequence[str], units: Sequence[Unit]) -> str:
    """A word of the headings that could stand for one of `units` and is not it, as in `Weight/LB` or `WeightLb`."""
    words: list[str] = [word for heading in headings for word in re.findall(r"[A-Z]+[a-z]*|[^\W\d_A-Z]+", heading)]
    for word in words:
        if len(word) > 1 and not _is_own(word.lower(), units) and any(_converts(word.lower(), each) for each in units):
            return word
    return ""


def _is_own(unit: str, units: Sequence[Unit]) -> bool:
    return all(unit == each.symbol and not each.group for each in units)


def _converts(unit: str, target: Unit) -> bool:
    from sootool.schema.quantity import read_quantity

    with suppress(SooToolError):
        return read_quantity(f"1 {unit}", target, DecodeState()) is not None
    return False
