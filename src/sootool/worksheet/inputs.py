"""Values from outside a worksheet: its variables."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date

from flint import fmpq

from sootool.core.context import checkpoint
from sootool.core.errors import InvalidInputError, InvalidNumberError, SooToolError, quoted
from sootool.core.i18n import say
from sootool.numbers.parse import read_plain
from sootool.schema.base import DecodeState
from sootool.schema.numeric import parse_value
from sootool.schema.scalars import DateShape
from sootool.worksheet.interpreter import Outcome, run
from sootool.worksheet.lines import parse
from sootool.worksheet.units import read_unit
from sootool.worksheet.values import Percent, Quantity, Value, make_cell

_NOT_TEXT = ("pi", "π", "true", "false")


def read_value(
    given: object, name: str, today: date | None = None, observe: Callable[[Outcome], object] | None = None
) -> Value:
    """A JSON value. Text is read like the right side of a line; what cannot be stays text, and is no number.

    `observe` is shown the outcome of each text that was worked out.
    """
    checkpoint()
    if isinstance(given, bool):
        return given
    if isinstance(given, date):
        return DateShape().convert(given, DecodeState())
    if isinstance(given, list | tuple):
        return [read_value(item, f"{name}[{index}]", today, observe) for index, item in enumerate(given)]
    if isinstance(given, Mapping):
        return {key: read_value(item, f"{name}.{key}", today, observe) for key, item in given.items()}
    if given is None or (isinstance(given, str) and not given.strip()):
        return make_cell("", say(f"{name} is empty. Give it a value.", f"{name}이(가) 비어 있습니다. 값을 넣으세요."))
    with suppress(InvalidNumberError):
        return _read_figure(given)
    text = str(given).strip()
    if text.isidentifier() and text.lower() not in _NOT_TEXT:
        return make_cell(text, say(f"{name} is the text {quoted(text)}.", f"{name}은(는) 문자열 {quoted(text)}입니다."))
    try:
        outcome = run(parse(text), {}, today)
    except SooToolError as error:
        return make_cell(text, f"{name} = {quoted(text)}: {error}")
    if observe:
        observe(outcome)
    return outcome.result


def read_amount(text: str) -> Value:
    """A number, or a number, a blank and a unit. Nothing is worked out, so 010-1234-5678 is refused."""
    figure, _, unit = text.strip().partition(" ")
    with suppress(InvalidInputError):
        if unit[:1].isalpha() and unit[0] not in "십백천만억조" and (number := read_plain(figure)) is not None:
            return Quantity(fmpq(number), read_unit(unit))
    return _read_figure(text)


def _read_figure(given: object) -> Value:
    """A number as any tool reads it, keeping its currency or percent sign."""
    number, is_percent, currency = parse_value(given)
    if is_percent:
        return Percent(number / 100)
    return Quantity(fmpq(number), read_unit(currency)) if currency else fmpq(number)
