"""A table as a run sees it, whatever it was read from."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from sootool.core.errors import SooToolError
from sootool.core.i18n import say
from sootool.core.json import compact_json
from sootool.core.text import normalize_text
from sootool.core.trace import warn
from sootool.numbers.parse import read_plain
from sootool.schema.numeric import float_text, may_have_lost_digits
from sootool.schema.scalars import read_date
from sootool.tables.column_format import ColumnFormat

T = TypeVar("T")

_DURATION = re.compile("([0-9]{1,6}):([0-5][0-9])(?::([0-5][0-9]))?")

# `amount` and `count` are numbers, of which only the first is shown with separators. `open` is whatever it holds.
Kind = Literal["amount", "count", "date", "text", "open"]


class Figure(str):
    """A number that its source held as a number, so that no decimal comma applies to it."""

    __slots__ = ()


class Quantity(Figure):
    """A number whose format writes a unit after it."""

    unit: str

    @classmethod
    def of(cls, figure: str, unit: str) -> "Quantity":
        quantity = cls(figure)
        quantity.unit = unit
        return quantity


class Fault(NamedTuple):
    """Why a row cannot be run, or a warning about it. That of a column counts only if the run uses the column."""

    column: int | None
    message: str
    is_fatal: bool = True

    @classmethod
    def of(cls, en: str, ko: str, column: int | None = None) -> "Fault":
        return cls(column, say(en, ko))

    @classmethod
    def doubt(cls, en: str, ko: str, column: int | None = None) -> "Fault":
        return cls(column, say(en, ko), is_fatal=False)


# The number that the user sees, the cells as plain JSON values, and faults. A bare tuple, since there may be millions.
Row: TypeAlias = tuple[int, list[Any], Sequence[Fault]]
Rows: TypeAlias = Callable[[], Iterator[Row]]


class InputTable(NamedTuple):
    headers: list[str]
    formats: list[ColumnFormat]
    rows: Rows
    size: int


class Column(NamedTuple):
    header: str
    kind: Kind
    format: ColumnFormat | None = None  # of a column that was read from a table
    unit: str | None = None  # of its bare numbers; None unless it feeds an argument that takes quantities
    holds_hours: bool = False

    def read(self, cell: Any) -> Any:
        """A cell as the product's readers of numbers and dates take it."""
        if not self.format or self.kind in ("text", "open"):
            return cell
        if self.kind == "date":
            day = self.format.day(cell) if type(cell) is str else cell
            with suppress(SooToolError):
                return read_date(cell_text(day)).isoformat()
            return day
        if self.holds_hours and (clock := _DURATION.fullmatch(cell_text(cell))):
            return f"{int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3] or 0)}/3600"
        unit = getattr(cell, "unit", self.unit)
        number = self.format.number(cell) if type(cell) is str else cell
        if unit and self.unit is not None and read_plain(cell_text(number)) is not None:
            return f"{number} {unit}"
        return number

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("amount", "count")

    def shown(self, cell: Any) -> str:
        """A cell for people to read."""
        grouped = self.kind == "amount" and (self.format is None or self.format.decimal == ".")
        return with_separators(cell) if grouped else cell_text(cell)

    @property
    def needs_reading(self) -> bool:
        """Whether `read` may change a cell."""
        if not self.format:
            return False
        has_units = self.unit is not None or self.holds_hours
        return self.kind == "date" or has_units or self.format.unusual or self.format.decimal == ","


def key(header: str) -> str:
    """A name less what does not count in matching it: letter case, blanks and `_`."""
    return re.sub(r"[\s_\u200b\ufeff]", "", normalize_text(header, "NFKC")).casefold()


def header_key(header: str) -> str:
    """The key of a header less a unit that changes no figure, as in `기본급(원)`."""
    return re.sub(r"\((?:원|시간|일|명|개월)\)$", "", key(header))


def plain_value(value: Any) -> Any:
    """A Python value as a JSON one that keeps every digit."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Mapping):
        return {name: plain_value(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_value(item) for item in value]
    if isinstance(value, int):
        return int(value) if abs(value) <= 1 << 53 else Figure(Decimal(value))
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and may_have_lost_digits(float_text(value)):
        warn(
            "A JSON number or float of over 15 digits may have lost some on the way. Send it as a string.",
            "15자리가 넘는 JSON 숫자나 float는 전달 중에 자릿수를 잃을 수 있습니다. 문자열로 보내세요.",
        )
    return Figure(float_text(value) if isinstance(value, float) else value)


def is_empty(cell: object) -> bool:
    return cell is None or cell == ""


def cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    return "" if cell is None else compact_json(cell)


def with_separators(cell: object) -> str:
    """A plain number with its thousands grouped; any other cell as it is."""
    text = cell_text(cell)
    match = re.fullmatch(r"(-?)([1-9][0-9]{3,40})(\.[0-9]+)?", text)
    return f"{match[1]}{int(match[2]):,}{match[3] or ''}" if match else text


def shorten_decimals(text: str) -> str:
    """Long decimals cut to four digits after any zeros: 10.3333…, 0.00006666… or 3.3333…E-10."""
    return re.sub(r"(\.0*+[0-9]{4})[0-9]{8,}", r"\1…", text)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])


class RowNumbers:
    """The rows to which a remark applies: how many, and the first few."""

    def __init__(self, numbers: Sequence[int] = ()) -> None:
        self.count = len(numbers)
        self.first = list(numbers[:5])

    def add(self, number: int) -> None:
        self.count += 1
        if len(self.first) < 5:
            self.first.append(number)

    def merge(self, other: "RowNumbers") -> None:
        self.count, self.first = self.count + other.count, (self.first + other.first)[:5]

    def __str__(self) -> str:
        more = self.count - len(self.first)
        return ", ".join(map(str, self.first)) + (f" (+{more:,})" if more else "")
