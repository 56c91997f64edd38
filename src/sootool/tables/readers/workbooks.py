"""From a workbook to rows: which sheet is read, and what its merges, errors and formulas mean for a run."""

import io
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import BinaryIO, TypeAlias
from zipfile import ZipFile

from sootool.core.context import Expired
from sootool.core.errors import InvalidInputError, SooToolError, quoted
from sootool.core.limits import check_limit
from sootool.core.trace import warn
from sootool.tables.input_table import Fault, Figure, Row, Rows, key
from sootool.tables.readers.cells import NO_VALUE, Sheet, Tab
from sootool.tables.readers.header import HEAD_ROWS, header_rank

Faults: TypeAlias = Iterator[tuple[int, Fault]]  # each with its row

_SUM_OF_A_COLUMN = re.compile(r"=(?:SUM\(|AVERAGE\(|SUBTOTAL\([0-9]+[,;] ?)([A-Z]+)[0-9]+:\1[0-9]+\)")


def read_workbook(stream: BinaryIO, name: str | None, wanted: Set[str]) -> tuple[Rows, set[int]]:
    """The rows, and the numbers of those that sum others by a formula."""
    check_limit("WORKBOOK_BYTES", stream.seek(0, io.SEEK_END))
    stream.seek(0)
    with _refusing_damage():
        tabs = _open(stream.read())
        tab = _named(tabs, name) if name else _first_fitting(tabs, wanted)
        sheet = tab.read(None)
        for cells in sheet.rows.values():
            cells.extend([""] * (sheet.width - len(cells)))
        faults: defaultdict[int, list[Fault]] = defaultdict(list)
        for row, fault in (*_errors(sheet), *_fill_merged(sheet), *_doubts(sheet)):
            faults[row].append(fault)
    rows: list[Row] = [(row, cells, faults.get(row, ())) for row, cells in sorted(sheet.rows.items())]
    return lambda: iter(rows), _formula_totals(sheet)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (SooToolError, Expired):
        raise
    except Exception as error:  # each library has errors of its own
        raise InvalidInputError(
            "The workbook is damaged, has a password, or is not XLSX, XLS or ODS. Save it again as XLSX or CSV.",
            "통합 문서가 손상되었거나, 암호가 걸려 있거나, XLSX·XLS·ODS가 아닙니다. XLSX나 CSV로 다시 저장하세요.",
        ) from error


def _open(content: bytes) -> list[Tab]:
    if not content.startswith(b"PK"):
        from sootool.tables.readers.xls import xls_tabs

        return xls_tabs(content)
    with ZipFile(io.BytesIO(content)) as archive:
        check_limit("WORKBOOK_BYTES", sum(member.file_size for member in archive.infolist()))
        if "content.xml" in archive.namelist():
            from sootool.tables.readers.ods import ods_tabs

            return ods_tabs(archive)
        from sootool.tables.readers.xlsx import xlsx_tabs

        return xlsx_tabs(archive)


def _named(tabs: list[Tab], name: str) -> Tab:
    alike = [tab for tab in tabs if tab.name == name] or [tab for tab in tabs if key(tab.name) == key(name)]
    if alike:
        return alike[0]
    known = ", ".join(tab.name for tab in tabs)
    raise InvalidInputError(
        f"There is no sheet {quoted(name)}. The sheets are: {known}.",
        f"{quoted(name)} 시트는 없습니다. 시트 목록: {known}.",
        field="sheet",
    )


def _first_fitting(tabs: list[Tab], wanted: Set[str]) -> Tab:
    """The first visible sheet with a header that the run can use, which passes over a cover or a page of notes."""

    def fits(tab: Tab) -> bool:
        return any(header_rank(cells, wanted)[0] for cells in tab.read(HEAD_ROWS).rows.values())

    filled = [tab for tab in tabs if tab.visible and tab.read(1).rows] or tabs[:1]
    if len(filled) == 1:
        return filled[0]
    chosen = next(filter(fits, filled), filled[0])
    others = ", ".join(tab.name for tab in filled if tab is not chosen)
    warn(
        f"Only the sheet {quoted(chosen.name)} was read, and not: {others}. See --sheet.",
        f"{quoted(chosen.name)} 시트만 읽었습니다. 읽지 않은 시트: {others}. --sheet로 고를 수 있습니다.",
    )
    return chosen


def _errors(sheet: Sheet) -> Faults:
    for (row, column), error in sheet.errors.items():
        if error == NO_VALUE:
            en = "The formula has no stored value. Open the workbook in a spreadsheet and save it again."
            ko = "수식에 저장된 값이 없습니다. 스프레드시트에서 열어 다시 저장하세요."
        else:
            en = f"The cell holds the error {quoted(error)}. Correct it."
            ko = f"셀에 오류 {quoted(error)}이(가) 있습니다. 고치세요."
        yield row, Fault.of(en, ko, column)


def _fill_merged(sheet: Sheet) -> Faults:
    """A text merged over rows is each row's. A number may be each row's amount, or theirs together."""
    filled = sorted(sheet.rows)
    reached: dict[int, int] = {}  # by column, so that merges that overlap cover a cell once
    for top, bottom, column in sorted(sheet.merged):
        start = max(top, reached.get(column, 0))
        if not sheet.holds(top, column) or bottom <= start:
            continue
        reached[column] = bottom
        cell = sheet.rows[top][column]
        for row in filled[bisect(filled, start) : bisect(filled, bottom)]:
            if isinstance(cell, Figure):
                en = "A number is merged over several rows. Unmerge it."
                yield row, Fault.of(en, "숫자 셀이 여러 행에 병합되어 있습니다. 병합을 푸세요.", column)
            else:
                sheet.rows[row][column] = cell


def _doubts(sheet: Sheet) -> Faults:
    for row in sheet.hidden:
        yield row, Fault.doubt("Hidden or filtered rows were run too.", "숨기거나 필터로 가린 행도 계산에 넣었습니다.")
    # Programs that write formulas store 0 for them.
    values = {(row, column): sheet.rows[row][column] for row, column in sheet.formulas if sheet.holds(row, column)}
    calculated = {column for (_, column), value in values.items() if value != "0"}
    for (row, column), value in values.items():
        if value == "0" and (sheet.needs_recalculation or column not in calculated):
            en = "A formula has 0 as its stored value. If that is wrong, recalculate the workbook and save it."
            ko = "수식에 0이 저장되어 있습니다. 맞지 않으면 통합 문서를 다시 계산해 저장하세요."
            yield row, Fault.doubt(en, ko, column)


def _formula_totals(sheet: Sheet) -> set[int]:
    """The rows in which a cell sums or averages its own column."""
    totals = set()
    for (row, column), formula in sheet.formulas.items():
        match = _SUM_OF_A_COLUMN.fullmatch(formula.replace("$", ""))
        if match and match[1] == _column_letters(column):
            totals.add(row)
    return totals


def _column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_column_letters(before - 1) if before else "") + chr(ord("A") + last)
