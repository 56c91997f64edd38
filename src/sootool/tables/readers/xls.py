"""XLS, through xlrd, which gives a formula's value and not the formula."""

import io
from datetime import timedelta
from functools import partial
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc, CompDocError

from sootool.core.context import checkpoint
from sootool.tables.readers.cells import Sheet, Tab


def xls_tabs(content: bytes) -> list[Tab]:
    _check_short_chains(content)
    book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return [Tab(each.name, each.visibility == 0, partial(_read, book, each)) for each in book.sheets()]


def _read(book: Any, source: Any, most_rows: int | None) -> Sheet:
    sheet = Sheet(
        merged=[(top + 1, end, left) for top, end, left, _ in source.merged_cells],
        hidden={index + 1 for index, row in source.rowinfo_map.items() if row.hidden},
    )
    for row, cells in enumerate(source.get_rows(), start=1):
        checkpoint()
        if most_rows and len(sheet.rows) >= most_rows:
            break
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                sheet.put_error(row, column, xlrd.error_text_from_code[cell.value])
            elif cell.value != "":
                code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
                sheet.put(row, column, _value(cell, code, book.datemode), code)
    return sheet


def _value(cell: Any, code: str, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype != xlrd.XL_CELL_DATE or abs(cell.value) > 2_900_000:  # past the year 9999
        return cell.value
    if code.lower().startswith(("[h", "[m]", "[mm]", "[s")):
        return timedelta(days=cell.value)
    moment = xlrd.xldate_as_datetime(cell.value, datemode)
    return moment.time() if 0 <= cell.value < 1 else moment


def _check_short_chains(content: bytes) -> None:
    """A small XLS is a chain of short sectors. If damage closes it to a ring, xlrd follows that until memory runs out."""
    file = CompDoc(content, logfile=io.StringIO())
    for stream in file.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < file.min_size_std_stream:
            checkpoint()
            sector, seen = stream.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise CompDocError(stream.name)
                seen.add(sector)
                sector = file.SSAT[sector]
