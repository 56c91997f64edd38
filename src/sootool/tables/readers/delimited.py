"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import islice

from sootool.core.errors import InvalidInputError, quoted
from sootool.tables.input_table import Fault, Row, Rows
from sootool.tables.readers.header import HEAD_ROWS, header_rank
from sootool.tables.readers.lines import Lines

_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "bar": "|"}
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*+\s*', re.IGNORECASE)  # Excel's first line
_MARKDOWN = re.compile(r"\s*```|\|? ?:?---+:? ?\|[-:| ]*+\s*$")


def detect_delimiter(lines: Lines, given: str | None, wanted: Set[str]) -> str:
    """The one under which the header is found and most rows are as wide as it."""
    if given := given or ((stated := _STATED.fullmatch(next(lines(), ""))) and stated[1]):
        delimiter = _NAMES.get(given.lower(), given)
        if len(delimiter) != 1 or delimiter in '"\r\n\0 ':
            raise InvalidInputError(
                f"{quoted(given)} cannot separate cells. Give one character, or tab.",
                f"{quoted(given)}은(는) 구분자가 될 수 없습니다. 한 글자 또는 tab을 넣으세요.",
                field="delimiter",
            )
        return delimiter

    def merit(delimiter: str) -> tuple[int, int, int]:
        head: list[list[str]] = []
        with suppress(InvalidInputError):
            head.extend(cells for _, cells, _ in islice(read_delimited(lines, delimiter)(), HEAD_ROWS))
        header = max(head, key=lambda cells: header_rank(cells, wanted), default=[])
        return header_rank(header, wanted)[0], sum(len(cells) == len(header) > 1 for cells in head), len(header)

    return max(",;\t|", key=merit)


def read_delimited(lines: Lines, delimiter: str) -> Rows:
    """The rows that are not empty, numbered by the line on which they start. Markdown's fences and rules are no rows."""

    def rows() -> Iterator[Row]:
        taken: list[str] = []

        def taking() -> Iterator[str]:
            for line in lines():
                taken.append(line)
                yield line

        number = 1
        try:
            for record in csv.reader(taking(), delimiter=delimiter, skipinitialspace=True):
                cells = list(map(str.strip, record))
                doubts: list[Fault] = []
                if '="' in taken[0]:  # how exports keep a spreadsheet from reformatting a cell
                    cells = [re.sub(r'^="([^"]*)"$', r"\1", cell) for cell in cells]
                if len(taken) > 1 or (record and record[-1].endswith(("\n", "\r"))):
                    cells = [re.sub("\r\n?", "\n", cell) for cell in cells]
                    _check_quotes(taken, delimiter)
                    if any("\n" in cell and cell.count(delimiter) >= len(cells) - 1 > 0 for cell in record):
                        doubts.append(_swallowed(len(taken)))
                if any(cells) and not (_MARKDOWN.match(taken[0]) or (number == 1 and _STATED.fullmatch(taken[0]))):
                    yield number, cells, doubts
                number += len(taken)
                taken.clear()
        except csv.Error:
            raise InvalidInputError(
                f"Line {number} has a quotation mark that is never closed, or a cell of over "
                f"{csv.field_size_limit():,} characters. Correct that line.",
                f"{number}행에 닫히지 않은 따옴표가 있거나 {csv.field_size_limit():,}자가 넘는 셀이 있습니다. 그 행을 고치세요.",
            ) from None

    return rows


def _swallowed(lines: int) -> Fault:
    return Fault.doubt(
        f"A cell in quotation marks runs over {lines} lines that look like rows. If they are, remove the marks.",
        f"따옴표로 묶인 셀이 행처럼 보이는 {lines}줄에 걸쳐 있습니다. 각각 행이라면 따옴표를 지우세요.",
    )


def _check_quotes(lines: list[str], delimiter: str) -> None:
    """A record over several lines must be well formed, or a stray quotation mark has swallowed rows."""
    trimmed = [re.sub(rf'" ++(?={re.escape(delimiter)}|\s*$)', '"', line) for line in lines]
    list(csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=True))
