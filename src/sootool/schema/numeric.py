"""Reading decimals and integers: their marks, their kind and their range."""

import operator
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Rational
from typing import Any

from flint import fmpq, fmpz

from sootool.core.context import require_worker
from sootool.core.errors import InvalidArgumentsError, InvalidInputError, InvalidNumberError, quoted, shortened
from sootool.core.i18n import say
from sootool.core.limits import check_limit
from sootool.numbers import exact, show, significant
from sootool.numbers.parse import ParsedNumber, read_argument, read_number
from sootool.numbers.values import Measured
from sootool.schema.base import MOST_PROBLEMS, DecodeState, Node, Shape, wrong_type
from sootool.schema.markers import ByMode, Kind, Range, Slips, Unit

FLOAT_DIGITS = 15  # a float holds any decimal of this length
_LIGHT_BITS = 4_096
_BOUNDS = {
    "gt": (operator.gt, "above {}", "{} 초과"),
    "ge": (operator.ge, "at least {}", "{} 이상"),
    "lt": (operator.lt, "below {}", "{} 미만"),
    "le": (operator.le, "at most {}", "{} 이하"),
}


def float_text(value: float) -> str:
    """The shortest decimal that gives this float."""
    return float.__repr__(value).removesuffix(".0")


def may_have_lost_digits(text: str) -> bool:
    return len(text) > FLOAT_DIGITS and len(text.partition("e")[0].replace(".", "").strip("-0")) > FLOAT_DIGITS


def parse_value(value: object) -> ParsedNumber:
    if isinstance(value, str):
        return read_number(value)
    if type(value) is int:
        return ParsedNumber(fmpq(value))
    if isinstance(value, float):
        return read_number(float_text(value))
    if isinstance(value, Decimal):
        return read_number(str(value))
    if isinstance(value, fmpq | fmpz):
        return ParsedNumber(fmpq(value))
    if isinstance(value, int | Rational) and not isinstance(value, bool):
        return ParsedNumber(fmpq(int(value.numerator), int(value.denominator)))
    raise wrong_type(value, "a number", "숫자")


def _wholes_within(bounds: Mapping[str, fmpq]) -> range:
    start, stop = -(1 << 62), 1 << 62
    for name, end in bounds.items():
        if name in ("gt", "ge"):
            start = max(start, int(end.floor() + 1 if name == "gt" else end.ceil()))
        else:
            stop = min(stop, int(end.ceil() if name == "lt" else end.floor() + 1))
    return range(start, stop)


class NumberShape(Shape):
    def __init__(self, markers: Sequence[object]) -> None:
        super().__init__(markers)
        unit = self.marker(Unit)
        self.unit = unit.symbol if unit else None
        self.kind = self.marker(Kind) or Kind("number")
        if self.unit and self.kind.name != "money":
            name = self.kind.name if self.unit == "1" and self.kind.percent else "quantity"
            self.kind = Kind(name, percent=self.unit in ("1", "%"))
        self.physical = unit if self.kind.name == "quantity" and self.unit not in ("1", "%") else None
        ranges = [marker for marker in markers if isinstance(marker, Range)]
        self.hint = next((each.hint for each in reversed(ranges) if each.hint), None)
        # A later bound replaces an earlier one on the same side.
        sides = {
            name[0]: (name, end) for each in ranges for name in _BOUNDS if (end := getattr(each, name)) is not None
        }
        self.bounds = {name: exact(end) if isinstance(end, str) else fmpq(end) for name, end in sides.values()}
        self.tests = [(_BOUNDS[name][0], end) for name, end in self.bounds.items()]
        self.allowed_wholes = range(0) if self.kind.name == "rate" else _wholes_within(self.bounds)

    def convert(self, value: object, state: DecodeState) -> Any:
        if (whole := self.as_allowed_whole(value)) is not None:
            return fmpq(whole)
        number = self.unmarked(value, state)
        if number.height_bits() > _LIGHT_BITS:
            require_worker()
            state.long_bits += number.height_bits()
            check_limit("ARG_DIGITS", state.long_bits * 3 // 10)
        for holds, end in self.tests:
            if not holds(number, end):
                raise self.out_of_range(number)
        if isinstance(value, float):
            self.note_float(value, state)
        return number

    def as_allowed_whole(self, value: object) -> int | None:
        """Most arguments are short whole numbers with no mark, which need no parser and no rational arithmetic."""
        if type(value) is str and len(value) < 19 and value.isascii() and value.isdigit():
            value = int(value)
        return value if type(value) is int and value in self.allowed_wholes else None

    def unmarked(self, value: object, state: DecodeState) -> fmpq:
        try:
            number, percent, currency = read_argument(value) if isinstance(value, str) else parse_value(value)
        except InvalidNumberError:
            from sootool.schema.quantity import read_quantity  # bare numbers need none of it

            if self.physical and (quantity := read_quantity(str(value), self.physical, state)) is not None:
                return quantity
            raise
        if currency:
            self.check_currency(value, currency, state)
        if percent:
            if not self.kind.percent:
                raise InvalidNumberError(
                    f"{quoted(value)} is a percentage, and this is not a rate. Give the figure itself.",
                    f"비율이 아닌 인수에 백분율 {quoted(value)}을(를) 넣었습니다. 값 자체를 넣으세요.",
                )
            return number if self.unit == "%" else number / 100
        if self.kind.name == "rate" and number > 1 and len(state.warnings) < MOST_PROBLEMS:
            rate, percentage = (shortened(show(each)) for each in (number, number * 100))
            state.warn(
                f'{state.field}: {rate} is {percentage}%. If you meant {rate}%, write "{rate}%".',
                f'{state.field}: {rate}은(는) {percentage}%입니다. {rate}%를 뜻했다면 "{rate}%"로 쓰세요.',
            )
        return number

    def check_currency(self, value: object, currency: str, state: DecodeState) -> None:
        if not self.kind.currency:
            raise InvalidNumberError(
                f"{quoted(value)} is money, and this is not an amount. Remove the currency.",
                f"금액이 아닌 인수에 {quoted(value)}을(를) 넣었습니다. 통화 표시를 빼세요.",
            )
        expected = self.unit or state.currency or currency
        if currency != expected:
            raise InvalidNumberError(
                f"{quoted(value)} is in {currency}, but this call is in {expected}. Convert it first.",
                f"{quoted(value)}은(는) {currency} 금액인데 이 호출의 통화는 {expected}입니다. 먼저 환산하세요.",
            )
        state.currency = currency

    def note_float(self, value: float, state: DecodeState) -> None:
        text, argument = float_text(value), state.path[0] if state.path else ""
        if len(state.floats) < MOST_PROBLEMS and self.kind.json_type == "string":
            state.floats.append({"argument": state.field, "from": "float", "as": text})
        if may_have_lost_digits(text):
            warning = say(
                f"{argument}: a JSON number of over 15 digits may have lost some on the way. Send it as a string.",
                f"{argument}: 15자리가 넘는 JSON 숫자는 전달 중에 자릿수를 잃을 수 있습니다. 문자열로 보내세요.",
            )
            if warning not in state.warnings:
                state.warnings.append(warning)

    def out_of_range(self, number: fmpq) -> InvalidInputError:
        en = " and ".join(_BOUNDS[name][1].format(show(end)) for name, end in self.bounds.items())
        ko = " ".join(_BOUNDS[name][2].format(show(end)) for name, end in self.bounds.items())
        unit = f" ({self.unit})" if self.unit and self.unit != "1" else ""
        found = shortened(show(number))
        hint = self.likely_slips(number, found) + (f" {say(*self.hint)}" if self.hint else "")
        return InvalidInputError(
            f"It must be {en}{unit}, not {found}.{hint}", f"{ko}{unit}이어야 하는데 {found}입니다.{hint}"
        )

    def likely_slips(self, number: fmpq, found: str) -> str:
        slips = self.marker(Slips)
        if not slips or isinstance(number, Measured):
            return ""
        meant = {unit: number * exact(size) for unit, size in slips.sizes.items()}
        fitting = {
            unit: significant(x, 6) for unit, x in meant.items() if all(holds(x, end) for holds, end in self.tests)
        }
        en = "; or like ".join(f"{unit}: give {figure}" for unit, figure in fitting.items())
        ko = ", ".join(f"{unit} 단위라면 {figure}" for unit, figure in fitting.items())
        return say(f" {found} looks like {en}.", f" {found}이(가) {ko}을(를) 넣으세요.") if fitting else ""

    def in_mode(self, mode: str) -> "NumberShape":
        """This shape with the markers that `ByMode` gives it in one mode."""
        modal = self.marker(ByMode)
        shape = NumberShape(
            [*(m for m in self.markers if m is not modal), *(modal.markers.get(mode, ()) if modal else ())]
        )
        shape.nullable = self.nullable
        return shape

    def outline(self) -> Node:
        node: Node = {"type": self.kind.json_type, "kind": self.kind.name}
        if self.unit:
            node["unit"] = self.unit
        if self.physical and self.physical.group:
            node["unit_group"] = self.physical.group
        if modal := self.marker(ByMode):
            units = {mode: unit for mode in modal.markers if (unit := self.in_mode(mode).unit)}
            node |= {"unit": " | ".join(dict.fromkeys(units.values())), "unit_by": {modal.argument: units}}
        if self.bounds:
            node["range"] = {name: show(end) for name, end in self.bounds.items()}
        return node


class IntegerShape(NumberShape):
    """An `int`, a JSON integer of machine size; or an `fmpz`, a string of any length."""

    def __init__(self, markers: Sequence[object], big: bool) -> None:
        super().__init__([Kind("integer" if big else "count"), *markers])
        self.big = big
        self.kind = self.kind._replace(json_type="string" if big else "integer")

    def convert(self, value: object, state: DecodeState) -> Any:
        if not (self.big or self.limit) and (whole := self.as_allowed_whole(value)) is not None:
            return whole
        if isinstance(value, str) and re.fullmatch("[-+]?0[xX][0-9a-fA-F]+", value.strip()):
            value = int(value, 16)
        number = super().convert(value, state)
        if number.q != 1:
            found = quoted(show(number))
            raise InvalidArgumentsError(f"Give a whole number, not {found}.", f"{found} 대신 정수를 넣으세요.")
        if self.big:
            return number.p
        if number.height_bits() > 64:
            raise InvalidInputError(
                "It is too large: an integer here has at most 19 digits.", "너무 큽니다. 정수는 19자리까지 받습니다."
            )
        if self.limit:
            check_limit(self.limit.name, int(number))
        return int(number)
