"""A sheet of any workbook format, and its cells as the spreadsheet shows them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Context, Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from sootool.core.limits import check_limit
from sootool.core.text import normalize_text
from sootool.tables.input_table import Figure, Quantity, plain_value

LAST_ROW = 1_048_576
NO_VALUE = "="  # in place of an error's name, for a formula that was never calculated

_EXCEL_DIGITS = Context(15, "ROUND_HALF_UP", traps=[])
_KOREAN_SCALE = re.compile(r"(%|천|[십백천]?[만억]) ?원?")


@dataclass
class Sheet:
    """Rows count from 1, as the user sees them, and columns from 0."""

    rows: dict[int, list[Any]] = field(default_factory=dict)  # only those that hold something
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    formulas: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # first row, last row, column
    hidden: set[int] = field(default_factory=set)
    needs_recalculation: bool = False
    width: int = 0
    characters: int = 0  # a file may hold a text once and show it in a million cells

    def put(self, row: int, column: int, value: object, number_format: str = "") -> None:
        cell = _shown(value, number_format)
        if cell == "":
            return
        cells = self.rows.setdefault(row, [])
        if not cells or column >= self.width:
            if not 1 <= row <= LAST_ROW:
                raise ValueError("a row lies outside the sheet")
            self.width = max(self.width, column + 1)
            check_limit("TABLE_COLUMNS", self.width)
            check_limit("WORKBOOK_CELLS", len(self.rows) * self.width)
            check_limit("WORKBOOK_BYTES", self.characters)
        cells.extend([""] * (column + 1 - len(cells)))
        cells[column] = cell
        if isinstance(value, str):
            self.characters += len(value)

    def put_error(self, row: int, column: int, name: str) -> None:
        self.put(row, column, name)
        self.errors[row, column] = name

    def holds(self, row: int, column: int) -> bool:
        return row in self.rows and column < self.width


class Tab(NamedTuple):
    """A sheet that has not been read yet. Given a number of rows, `read` may stop there and give their values alone."""

    name: str
    visible: bool
    read: Callable[[int | None], Sheet]


def _shown(value: object, number_format: str) -> Any:
    """A cell less its separators and its rounding."""
    if isinstance(value, str):
        return _tidy(value)
    if isinstance(value, bool | date):
        return plain_value(value)
    if isinstance(value, time):
        return str(value)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
        sign = "-" if value.days < 0 else ""
        return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return _shown_number(_EXCEL_DIGITS.normalize(Decimal(repr(value))), number_format)


@lru_cache(maxsize=256)
def _tidy(text: str) -> str:
    return normalize_text(text).strip()


def _shown_number(number: Decimal, number_format: str) -> str:
    is_percent, zeros, unit = _read_format(number_format)
    if is_percent:
        return Figure(f"{number.scaleb(2, _EXCEL_DIGITS):f}%")
    text = f"{number:f}" if number else "0"
    if scale := _KOREAN_SCALE.fullmatch(unit):
        return Figure(text + scale[1])
    if unit:
        return Quantity.of(text, unit)
    return text.zfill(zeros) if zeros and text.isdigit() else Figure(text)


@lru_cache(maxsize=256)
def _read_format(code: str) -> tuple[bool, int, str]:
    """Whether a number format shows a percentage, the digits that it pads to, and the unit that it writes."""
    if "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^][]*\]', "", code):
        return True, 0, ""
    if re.fullmatch("0{2,40}", code):
        return False, len(code), ""
    positive = re.sub(r"\[\$([$€£])[^][]*\]", r"\1", code.partition(";")[0])  # a currency with its locale
    positive = re.sub(r'[_*].|\[[^][]*\]|["\\]', "", positive).strip()
    # A comma after the digits divides by 1,000, and the stored number is then not in the unit that follows.
    match = re.fullmatch(r"[₩$€£¥ ]*(?:General|[#,0]*[#0](?:\.[#0]*)?) *([^-#0-9,.?/() ][^#0]{0,20})", positive)
    if match:
        return False, 0, match[1]
    return False, 0, positive[0] if positive.startswith(("$", "€", "£")) else ""
