"""Results as a workbook."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from sootool.core.errors import InputLimitError, SooToolError
from sootool.core.i18n import say
from sootool.core.trace import current_trace
from sootool.schema.scalars import read_date
from sootool.tables.input_table import Column, cell_text
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch
from sootool.tables.totals import Summary, totals_table

_ROWS = 1_048_576
_DIGITS = 15  # a spreadsheet's number holds no more
_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]*)(?:\.([0-9]{1,30}))?)(%?)")
_TEXT = Column("", "text")


class XlsxWriter:
    def __init__(self, stream: BinaryIO, plan: Plan) -> None:
        if plan.size >= _ROWS:
            raise _too_large()
        self.plan, self.scratch = plan, TemporaryDirectory(ignore_cleanup_errors=True)
        self.book = Workbook(stream, {"constant_memory": True, "tmpdir": self.scratch.name, "use_zip64": True})
        self.style = cache(self._new_style)
        self.results = _Worksheet(self, say("Results", "결과"), plan.columns)

    def _new_style(self, number_format: str, bold: bool) -> Any:
        emphasis = {"bold": True, "bg_color": "#E8EDF3"} if bold else {}
        return self.book.add_format({"num_format": number_format} | emphasis)

    def add(self, batch: Batch) -> None:
        for row in batch.rows:
            self.results.append(row)

    def finish(self, summary: Summary) -> None:
        self.results.sheet.autofilter(0, 0, self.results.height - 1, len(self.plan.columns) - 1)
        self.results.fit()
        columns, rows = totals_table(summary)
        if rows:
            self._sheet(say("Totals", "합계"), columns, rows, ends_in_total=True)
        headers = say("Kind,Name,Detail,Link,SHA-256", "구분,이름,내용,링크,SHA-256").split(",")
        self._sheet(say("Sources", "근거"), [Column(header, "text") for header in headers], [*_sources(summary)])
        with self.scratch:
            try:
                self.book.close()
            except FileCreateError as error:
                raise error.args[0] from None  # the OSError that it wraps

    def _sheet(self, name: str, columns: list[Column], rows: list[list[Any]], ends_in_total: bool = False) -> None:
        sheet = _Worksheet(self, name, columns)
        for row in rows:
            sheet.append(row, bold=ends_in_total and row is rows[-1])
        sheet.fit()


def _sources(summary: Summary) -> Iterator[list[Any]]:
    yield [say("Tool", "도구"), summary["tool"]]
    for argument, header in summary["mapping"].items():
        yield [say("Column", "열"), header, argument]
    for policy in summary["sources"]:
        period = f"{policy['effective_from']} ~ {policy['effective_to'] or ''} ({policy['status']})"
        yield [say("Policy", "정책"), policy["source"], period, None, policy["sha256"]]
    for citation in summary["policy_citations"]:
        yield [say("Law", "법령"), citation["law"], citation["article"], citation["url"]]
    for warning in summary["warnings"]:
        yield [say("Warning", "경고"), None, warning]
    for name, sentence in current_trace().inner_assumptions.items():
        yield [say("Assumption", "가정"), name, sentence]


class _Worksheet:
    def __init__(self, writer: XlsxWriter, name: str, columns: list[Column]) -> None:
        self.sheet, self.style, self.columns = writer.book.add_worksheet(name), writer.style, columns
        self.height, self.widths = 0, [8] * len(columns)
        self.sheet.freeze_panes(1, 0)
        self.sheet.repeat_rows(0)
        self.sheet.fit_to_pages(1, 0)
        self.sheet.set_paper(9)  # A4
        self.append([column.header for column in columns], bold=True)

    def append(self, row: list[Any], bold: bool = False) -> None:
        for index, cell in enumerate(row):
            if text := cell_text(cell):
                column = self.columns[index] if self.height else _TEXT
                if self._write(index, cell if isinstance(cell, bool) else text, column, bold):
                    raise _too_large()
                self.widths[index] = max(self.widths[index], len(text) * (4 if text.isascii() else 6) // 3 + 3)
        self.height += 1

    def _write(self, index: int, cell: str | bool, column: Column, bold: bool) -> Any:
        """Returns XlsxWriter's status, which is 0 for success."""
        sheet, place = self.sheet, (self.height, index)
        if isinstance(cell, bool):
            return sheet.write_boolean(*place, cell)
        if day := _as_day(cell, column):
            return sheet.write_datetime(*place, day, self.style("yyyy-mm-dd", bold))
        if number := _as_number(cell, column):
            return sheet.write_number(*place, number[0], self.style(number[1], bold))
        if cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take this for markup of its own
            return sheet.write_rich_string(*place, cell[0], self.style("@", bold), cell[1:])
        return sheet.write_string(*place, cell, self.style("@", bold))

    def fit(self) -> None:
        for index, width in enumerate(self.widths):
            self.sheet.set_column(index, index, min(width, 70))


def _too_large() -> InputLimitError:
    return InputLimitError(
        f"XLSX holds at most {_ROWS:,} rows, and 32,767 characters in a cell. Write .csv instead.",
        f"XLSX는 {_ROWS:,}행, 셀당 32,767자까지만 담습니다. .csv로 저장하세요.",
        field="output",
    )


def _as_day(cell: str, column: Column) -> date | None:
    with suppress(SooToolError):
        if column.kind == "date" and (day := read_date(column.read(cell) or "")).year > 1900:
            return day
    return None


def _as_number(cell: str, column: Column) -> tuple[Decimal, str] | None:
    """The number and its format, if a spreadsheet can hold the cell as one and lose nothing."""
    column_format, grouped = column.format, column.kind == "amount" or "," in cell
    if column.kind in ("text", "date") or (column_format and column_format.codes and column.kind == "open"):
        return None
    if column_format and type(cell) is str and not cell.isdigit():
        if column_format.decimal is None or (
            column.kind == "open" and column_format.decimal == "," and "," not in cell
        ):
            return None
        with suppress(SooToolError):
            cell = column_format.number(cell) if column.kind != "open" or "," in cell else cell
    if not (match := _NUMBER.fullmatch(cell)) or len(re.sub("[-,.]", "", match[1]).lstrip("0")) > _DIGITS:
        return None
    digits, places, percent = match.groups()
    number = Decimal(digits.replace(",", "") + ("E-2" if percent else ""))
    return number, ("#,##0" if grouped else "0") + (f".{'0' * len(places)}" if places else "") + percent
