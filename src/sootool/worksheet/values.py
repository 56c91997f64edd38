"""The kinds of value that a worksheet has beside numbers, booleans, dates, texts, lists and records."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from flint import fmpq

from sootool.core.errors import InvalidInputError, SooToolError, quoted
from sootool.core.i18n import say
from sootool.numbers import Real
from sootool.worksheet.units import BASIS_POINTS, PERCENT, Unit

Value: TypeAlias = Any  # each operation checks the kinds that it is given


class Quantity(NamedTuple):
    magnitude: Real
    unit: Unit


class Percent(fmpq):
    """A number that was written as a percentage, which matters when it is added."""


class Cell(str):
    """Text from outside the worksheet. If it is used as a number, the refusal says where it came from and what is wrong."""

    problem: str


class ToolResult(dict[str, Value]):
    """The fields that a tool gave. Shown or used as a number, it is its answer."""

    answer: str | None


def make_cell(text: str, problem: str) -> Cell:
    cell = Cell(text)
    cell.problem = problem
    return cell


def answer_of(value: Value) -> Value:
    return value[value.answer] if type(value) is ToolResult and value.answer else value


def is_percentage(value: Value) -> bool:
    return type(value) is Percent or (type(value) is Quantity and value.unit in (PERCENT, BASIS_POINTS))


def keep_percent(result: Value, operands: Sequence[Value]) -> Value:
    """The sum, the mean or the largest of percentages is a percentage too. A bare 0 among them is 0%."""
    has_other_figure = any(each != 0 for each in operands if not is_percentage(each))
    if isinstance(result, fmpq) and not has_other_figure and any(map(is_percentage, operands)):
        return Percent(result)
    return result


def wrong_kind(value: Value, en: str, ko: str) -> SooToolError:
    """The refusal of a value where `en` is needed."""
    if isinstance(value, Cell):
        return InvalidInputError(value.problem)
    if isinstance(value, Mapping):
        fields = ", ".join(list(value)[:40])
        return InvalidInputError(
            f"This needs {en}, not a record. Pick a field, as in x.{next(iter(value), 'name')}. It has: {fields}.",
            f"레코드가 아니라 {ko}이(가) 필요합니다. x.{next(iter(value), 'name')}처럼 필드를 고르세요: {fields}.",
        )
    found = _describe(value)
    return InvalidInputError(f"This needs {en}, not {found}.", f"{found}이(가) 아니라 {ko}이(가) 필요합니다.")


def _describe(value: Value) -> str:
    match value:
        case bool():
            return say("true or false (for 1 or 0, write if(test, 1, 0))", "참·거짓(1, 0이 필요하면 if(조건, 1, 0))")
        case str():
            return say(f"the text {quoted(value)}", f"문자열 {quoted(value)}")
        case date():
            return say("a date", "날짜")
        case list():
            return say("a list", "목록")
        case Quantity(_, unit):
            return say(f"a value in {unit.text}", f"{unit.text} 단위의 값")
        case None:
            return say("a field that has no value", "값이 없는 필드")
    return say("a number", "숫자")
