"""Results as CSV, JSON, JSON Lines and Markdown."""

import codecs
import csv
import io
import re
from typing import Any, BinaryIO

from sootool.core.json import compact_json
from sootool.tables.input_table import Column, cell_text
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch
from sootool.tables.totals import Summary, totals_table

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_SIGNED_NUMBER = re.compile(r"[-+][₩$€£¥]?[0-9.,][0-9., ]*(?:[eE][-+]?[0-9]+)?[%원]?")


class CsvWriter:
    def __init__(self, stream: BinaryIO, plan: Plan, mark: bool = True) -> None:
        self.stream, self.line_end = stream, "\r\n" if mark else "\n"
        if mark:
            stream.write(codecs.BOM_UTF8)  # without it Excel does not take the file for UTF-8
        self._write([plan.headers])

    def add(self, batch: Batch) -> None:
        self._write(batch.rows)

    def _write(self, rows: list[list[Any]]) -> None:
        text = io.StringIO()
        csv.writer(text, lineterminator=self.line_end).writerows(
            [cell if cell is None or (type(cell) is str and cell.isalnum()) else _inert(cell) for cell in row]
            for row in rows
        )
        self.stream.write(text.getvalue().encode())

    def finish(self, summary: Summary) -> None:
        self.stream.flush()


def _inert(cell: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    text = cell_text(cell).replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) and not _SIGNED_NUMBER.fullmatch(text) else text


class JsonWriter:
    """An object a row: one list of them, or one a line."""

    def __init__(self, stream: BinaryIO, plan: Plan, lines: bool = False) -> None:
        self.stream, self.headers, self.lines, self.started = stream, plan.headers, lines, False

    def add(self, batch: Batch) -> None:
        for row in batch.rows:
            text = compact_json(dict(zip(self.headers, row, strict=True)))
            opening = ",\n" if self.started else "[\n"
            self.stream.write((f"{text}\n" if self.lines else opening + text).encode())
            self.started = True

    def finish(self, summary: Summary) -> None:
        if not self.lines:
            self.stream.write(b"\n]\n" if self.started else b"[]\n")


class MarkdownWriter:
    def __init__(self, stream: BinaryIO, plan: Plan) -> None:
        self.stream = stream
        self._header(plan.columns)

    def _header(self, columns: list[Column]) -> None:
        self._row([column.header for column in columns])
        self.stream.write(f"|{'|'.join(' ---: ' if each.is_numeric else ' --- ' for each in columns)}|\n".encode())

    def _row(self, cells: list[Any]) -> None:
        escaped = (re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", cell_text(cell)) for cell in cells)
        self.stream.write(f"| {' | '.join(' '.join(cell.splitlines()) for cell in escaped)} |\n".encode())

    def add(self, batch: Batch) -> None:
        for row in batch.rows:
            self._row(row)

    def finish(self, summary: Summary) -> None:
        columns, rows = totals_table(summary)
        if rows:
            self.stream.write(b"\n")
            self._header(columns)
            for row in rows:
                self._row(row)
