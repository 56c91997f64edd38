"""XLSX, through openpyxl.

Streaming gives the values in little memory. Only a whole load gives formulas, hidden rows, and cells out of order.
"""

import re
import warnings
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import range_boundaries

from sootool.core.context import checkpoint
from sootool.tables.readers.cells import LAST_ROW, NO_VALUE, Sheet, Tab
from sootool.tables.readers.xlsx_parts import Parts, SheetPart

_CELL = re.compile(rb"<c[\s/>]")
_FORMULA_OR_HIDDEN = re.compile(rb"""<f[\s/>]|hidden\s*=\s*["'][1t]""")
_ESCAPE = re.compile("_x00([0-9A-Fa-f]{2})_")  # of a character that XML cannot hold; openpyxl leaves it
_MOST_BLANKS = 100_000  # that a whole load may make up for a sheet out of order, beyond 10 for each of its cells


def xlsx_tabs(archive: ZipFile) -> list[Tab]:
    parts = Parts(archive)
    streams = _load(parts, parts.sheets, read_only=True, data_only=True)
    return [
        Tab(part.name, part.visible, partial(_read, parts, part, stream))
        for part, stream in zip(parts.sheets, streams, strict=True)
    ]


def _load(parts: Parts, sheets: Sequence[SheetPart], **options: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):  # of the styles that were left out
        return load_workbook(parts.pack(sheets), **options).worksheets


def _read(parts: Parts, part: SheetPart, stream: Any, most_rows: int | None) -> Sheet:
    stream.reset_dimensions()
    if most_rows:
        return _read_cells(stream, None, most_rows)[0]
    whole = _load(parts, [part])[0] if _FORMULA_OR_HIDDEN.search(part.xml) else None
    sheet, streamed = _read_cells(stream, whole)
    stored = sum(1 for _ in _CELL.finditer(part.xml))
    if streamed != stored:  # streaming passes over a row or a cell that is out of order, without a word
        [values] = _load(parts, [part], data_only=True)
        if values.max_row * values.max_column > _MOST_BLANKS + 10 * stored:
            raise ValueError("the cells are scattered and out of order")
        sheet, _ = _read_cells(values, whole)
    for left, top, _, bottom in map(range_boundaries, part.merged):
        sheet.merged.append((top or 1, bottom or LAST_ROW, (left or 1) - 1))
    if whole:
        sheet.hidden = {row for row, dimension in whole.row_dimensions.items() if dimension.hidden}
    sheet.needs_recalculation = parts.needs_recalculation
    return sheet


def _read_cells(values: Any, whole: Any, most_rows: int | None = None) -> tuple[Sheet, int]:
    """The sheet, and how many cells it came from, blank ones too."""
    sheet, count = Sheet(), 0
    with warnings.catch_warnings(action="ignore"):  # of a date past the year 9999, which becomes an error
        for cells in islice(values.iter_rows(), LAST_ROW):
            if most_rows and len(sheet.rows) >= most_rows:
                break
            if cells:
                checkpoint()
            for cell in cells:
                if cell is not EMPTY_CELL:
                    _read_cell(sheet, cell, whole)
                    count += 1
    return sheet, count


def _read_cell(sheet: Sheet, cell: Any, whole: Any) -> None:
    row, column, value = cell.row, cell.column - 1, cell.value
    if whole and (formula := whole.cell(row, cell.column)).data_type == "f":
        sheet.formulas[row, column] = formula.value if isinstance(formula.value, str) else ""
        if value is None and cell.data_type != "str":
            sheet.put_error(row, column, NO_VALUE)
    if value is None:
        return
    if cell.data_type == "e":
        sheet.put_error(row, column, value)
    elif isinstance(value, str):
        sheet.put(row, column, _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value))
    else:
        sheet.put(row, column, value, cell.number_format)
