"""Reading booleans, choices, dates and text."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Rational
from typing import Any

from sootool.core.errors import InvalidInputError, quoted, suggestion
from sootool.numbers.parse import PLAIN_FORMS
from sootool.schema.base import DecodeState, Node, Shape, wrong_type
from sootool.schema.markers import Spelling, Synonyms
from sootool.schema.numeric import IntegerShape, float_text, parse_value

_BOOLEANS = dict.fromkeys(("true", "1", "yes", "y", "t", "on", "예"), True)
_BOOLEANS |= dict.fromkeys(("false", "0", "no", "n", "f", "off", "아니오", "아니요"), False)

_DATE = re.compile(
    r"([0-9]{4})\s*(?:([-/.])\s*([0-9]{1,2})\s*\2\s*([0-9]{1,2})\.?|년\s*([0-9]{1,2})\s*월\s*([0-9]{1,2})\s*일?)"
)
_ISO_DATE = re.compile("[0-9]{8}|[0-9]{4}-W[0-9]{2}-[0-9]|[0-9]{4}W[0-9]{3}")


def as_text(value: object) -> str | None:
    """Text as given, or the digits of a JSON number."""
    if isinstance(value, str):
        return value if type(value) is str else str.__str__(value)  # `str` of an enum member is its name
    if isinstance(value, float):
        return float_text(value)
    if isinstance(value, Rational) and not isinstance(value, bool):
        return str(parse_value(value).value)
    return str(value) if isinstance(value, Decimal) else None


def read_date(text: str) -> date:
    plain = text.translate(PLAIN_FORMS).strip().upper()
    try:
        if match := _DATE.fullmatch(plain):
            return date(int(match[1]), int(match[3] or match[5]), int(match[4] or match[6]))
        if _ISO_DATE.fullmatch(plain):
            return date.fromisoformat(plain)
    except ValueError:
        raise InvalidInputError(
            f"{quoted(text)} is not in the calendar. Check the month and the day.",
            f"{quoted(text)}은(는) 없는 날짜입니다. 월과 일을 확인하세요.",
        ) from None
    raise InvalidInputError(
        f"{quoted(text)} is not a date with one meaning. Write year, month and day, as in 2026-01-05.",
        f"{quoted(text)}은(는) 날짜로 읽을 수 없습니다. 2026-01-05처럼 연, 월, 일 순서로 쓰세요.",
    )


class BooleanShape(Shape):
    def convert(self, value: object, state: DecodeState) -> Any:
        if isinstance(value, bool):
            return value
        answer = _BOOLEANS.get((as_text(value) or "").strip().lower())
        if answer is None:
            raise wrong_type(value, "true or false", "true 또는 false")
        return answer

    def outline(self) -> Node:
        return {"type": "boolean", "kind": "boolean"}


class ChoiceShape(Shape):
    def __init__(self, markers: Sequence[object], choices: Sequence[Any]) -> None:
        super().__init__(markers)
        self.choices = choices
        self.takes_blank = "" in choices
        self.integer = IntegerShape(markers, big=False) if isinstance(choices[0], int) else None
        self.key = (self.marker(Spelling) or Spelling(loosely)).key
        self.by_key = {self.key(str(choice)): choice for choice in choices}
        if synonyms := self.marker(Synonyms):
            self.by_key |= {self.key(word): choice for word, choice in synonyms.words.items()}

    def convert(self, value: object, state: DecodeState) -> Any:
        text = as_text(self.integer.convert(value, state) if self.integer else value)
        if text is not None and (key := self.key(text)) in self.by_key:
            return self.by_key[key]
        listing = ", ".join(map(str, self.choices))
        if text is None:
            raise wrong_type(value, f"one of {listing}", f"{listing} 중 하나")
        hint = suggestion(text, map(str, self.choices)) if len(self.choices) > 6 else ""
        raise InvalidInputError(
            f"{quoted(text)} is not one of {listing}.{hint}", f"{quoted(text)} 대신 {listing} 중 하나를 넣으세요.{hint}"
        )

    def outline(self) -> Node:
        node = self.integer.outline() if self.integer else {"type": "string"}
        return node | {"kind": "choice", "enum": list(self.choices)}


def loosely(text: str) -> str:
    return text.strip().lower().replace("-", "_").replace(" ", "_")


class DateShape(Shape):
    def convert(self, value: object, state: DecodeState) -> Any:
        if isinstance(value, datetime) and value.time() == time():
            return value.date()
        if isinstance(value, date) and not isinstance(value, datetime):
            return date(value.year, value.month, value.day)
        if (text := as_text(value)) is None:
            raise wrong_type(value, "a date such as 2026-01-05", "2026-01-05 형식의 날짜")
        return read_date(text)

    def outline(self) -> Node:
        return {"type": "string", "kind": "date"}


class TextShape(Shape):
    takes_blank = True

    def convert(self, value: object, state: DecodeState) -> Any:
        text = value.isoformat() if isinstance(value, date) else as_text(value)
        if text is None:
            raise wrong_type(value, "text", "문자열")
        self.check_size(len(text))
        return text

    def outline(self) -> Node:
        return {"type": "string", "kind": "text"}


class OpaqueShape(Shape):
    """Any JSON value, left for another reader; or a ready object of one class."""

    takes_blank = True

    def __init__(self, markers: Sequence[object], expected: type = object) -> None:
        super().__init__(markers)
        self.expected = expected

    def convert(self, value: object, state: DecodeState) -> Any:
        if not isinstance(value, self.expected):
            raise wrong_type(value, f"a {self.expected.__name__}", self.expected.__name__)
        return value

    def outline(self) -> Node:
        return {"kind": "any"}
