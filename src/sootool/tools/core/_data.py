"""The tables of a worksheet's `data`, read as core.table reads one."""

import re
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from hashlib import file_digest, sha256
from io import BytesIO
from typing import Annotated, Any

from sootool.core.context import require_worker
from sootool.core.errors import InvalidInputError, InvalidNumberError, quoted
from sootool.core.i18n import say
from sootool.core.json import compact_json
from sootool.core.trace import current_trace, warn
from sootool.numbers.parse import AS_PRINTED, read_as_printed
from sootool.schema import Size
from sootool.schema.base import MOST_PROBLEMS, DecodeState, wrong_type
from sootool.schema.compile import shape_of
from sootool.schema.scalars import read_date
from sootool.tables.files import open_input
from sootool.tables.input_table import Figure, InputTable, Row, header_key, is_empty, key
from sootool.tables.readers import Dialect, Source
from sootool.tables.readers.records import plain_record
from sootool.tables.readers.scan import read_table
from sootool.tables.units import warn_of_scale
from sootool.worksheet.budget import check_length
from sootool.worksheet.inputs import read_amount, read_value
from sootool.worksheet.values import Value, make_cell

_LIGHT_CHARACTERS = 20_000
_COLUMN = re.compile(r"""\.([^\W\d]\w*)|\[["']([^"'\n]+)""")
_EMPTY = (
    "the cell is empty. Fill it, or leave out the empty ones with present(column).",
    "셀이 비어 있습니다. 값을 채우거나 present(열)로 빈 셀을 제외하세요.",
)


@dataclass(frozen=True, kw_only=True)
class _File(Dialect):
    file: Annotated[str, Size(1, 4096)]


def read_data(name: str, given: Any, text: str) -> tuple[list[Value], object]:
    """A table's rows, and what stands for it in the receipt. The columns that `text` names show the header's row."""
    words = {key(field or header) for field, header in _COLUMN.findall(text)}
    if isinstance(given, Mapping):
        require_worker()
        options = DecodeState().decode(shape_of(_File), given)
        with open_input(options.file, "file") as stream:
            digest = file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]  # it is a buffered file
            return _read_rows(name, Source(options.file, stream), options, words), {**given, "sha256": digest}
    if isinstance(given, str):
        content = given.encode(errors="surrogatepass")  # the reader refuses a broken character, and says where it is
        source = Source("table.csv", BytesIO(content))
    elif isinstance(given, list | tuple) and all(isinstance(row, Mapping) for row in given):
        check_length(len(given))
        records = [plain_record(number, row) for number, row in enumerate(given, 1)]
        content, source = compact_json(records).encode(), Source("rows.json", BytesIO(), records)
    else:
        raise wrong_type(
            given,
            'CSV text, a list of objects or {"file": path} (a plain list goes in variables)',
            'CSV 텍스트, 객체 목록 또는 {"file": 경로}(단순 목록은 variables에)',
        )
    if len(content) > _LIGHT_CHARACTERS:
        require_worker()
    return _read_rows(name, source, Dialect(encoding="utf-8"), words), f"sha256:{sha256(content).hexdigest()}"


def _read_rows(name: str, source: Source, dialect: Dialect, words: Set[str]) -> list[Value]:
    given = read_table(source, dialect, words)
    check_length(given.size)
    table = _Table(name, given)
    return [_Row(table, row) for row in given.rows()]


class _Table:
    def __init__(self, name: str, given: InputTable) -> None:
        self.name, self.headers, self.formats = name, given.headers, given.formats
        self.columns = {header: index for index, header in enumerate(self.headers)}
        self.used: set[int] = set()

    def find_column(self, name: str) -> int | None:
        """unit_price also finds "Unit Price", if only one header fits."""
        if name not in self.columns:
            fitting = [
                index for index, header in enumerate(self.headers) if key(name) in (key(header), header_key(header))
            ]
            if len(fitting) != 1:
                return None
            self.columns[name] = fitting[0]
        return self.columns[name]

    def check_column(self, column: int) -> None:
        """When it is first used."""
        self.used.add(column)
        header, written = self.headers[column], self.formats[column]
        written.check_numbers(header)
        written.check_dates(header)
        if written.numeric and not written.scaled:
            for heading in (header, written.stated_unit, *written.format_units):
                warn_of_scale(heading)
        if written.currency_codes and len(marks := [*written.currencies, *written.currency_codes]) > 1:
            warn(
                f"Column {quoted(header)} mixes currencies ({' '.join(marks)}), and nothing was converted.",
                f"{quoted(header)} 열에 통화가 섞여 있으며({' '.join(marks)}) 환산하지 않았습니다.",
            )

    def read_cell(self, number: int, column: int, cell: Any) -> Value:
        header, written = self.headers[column], self.formats[column]
        if column not in self.used:
            self.check_column(column)
        if is_empty(cell):
            return make_cell("", self.place(number, header) + say(*_EMPTY))
        if not isinstance(cell, str):
            return read_value(cell, header)
        if written.decimal == "." and AS_PRINTED.fullmatch(cell):
            return read_as_printed(cell)
        with suppress(InvalidNumberError):
            if not (written.codes and cell.isdigit()):
                return read_amount(cell if type(cell) is Figure else written.number(cell))
        with suppress(InvalidInputError):
            if not cell.isdigit() and (day := written.day(cell)):
                return read_date(day)
        problem = say(f"{quoted(cell)} is not a number.", f"{quoted(cell)}은(는) 숫자가 아닙니다.")
        return make_cell(cell, self.place(number, header) + problem)

    def place(self, number: int, header: str) -> str:
        return say(f"{self.name}, row {number}, {quoted(header)}: ", f"{self.name} {number}행 {quoted(header)}: ")


class _Row(Mapping[str, Value]):
    """Its cells are read when they are asked for, so that a column which is not used cannot refuse the table."""

    __slots__ = ("row", "table")

    def __init__(self, table: _Table, row: Row) -> None:
        self.table, self.row = table, row

    def __getitem__(self, name: str) -> Value:
        if (column := self.table.find_column(name)) is None:
            raise KeyError(name)
        number, cells, faults = self.row
        for fault in faults:
            if fault.column in (None, column):
                message = self.table.place(number, name) + fault.message
                if fault.is_fatal:
                    raise InvalidInputError(message)
                if len(warnings := current_trace().warnings) < MOST_PROBLEMS:
                    warnings.append(message)
        return self.table.read_cell(number, column, cells[column])

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.headers)

    def __len__(self) -> int:
        return len(self.table.headers)
