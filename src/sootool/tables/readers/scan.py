"""Reading a table through once, so that whatever refuses it does so before any row is run."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import chain, pairwise

from sootool.core.context import checkpoint, current_context
from sootool.core.errors import InvalidInputError, quoted
from sootool.core.limits import check_limit
from sootool.core.trace import warn
from sootool.tables.column_format import ColumnFormat, Survey
from sootool.tables.input_table import Fault, InputTable, Row, RowNumbers, batches, key
from sootool.tables.readers import Dialect, Source, read_raw_table
from sootool.tables.readers.header import RawTable
from sootool.tables.readers.total_rows import TotalRows, Verdict


def read_table(
    source: Source,
    dialect: Dialect,
    wanted: Set[str] = frozenset(),
    worded: Set[str] = frozenset(),
) -> InputTable:
    """The rows of data in a file, a text or a list of objects.

    `wanted` holds the keys of the headers that the caller can use, and `worded` of those among them that hold text.
    """
    table = read_raw_table(source, dialect, wanted)
    short = RowNumbers()
    size, formats, verdicts = _scan(table, dialect, worded, short)
    _warn_of_rows(verdicts, short)
    kept = [index for index, header in enumerate(table.headers) if header or formats[index].filled]
    headers = _name_columns([table.headers[index] or f"column {index + 1}" for index in kept], kept, wanted)

    def rows() -> Iterator[Row]:
        for number, cells, faults in _even_rows(table, RowNumbers()):
            verdict = verdicts.get(number)
            if verdict == "total":
                continue
            row: Row = number, cells, [_likely_total()] if verdict == "likely" else faults
            yield row if len(kept) == len(cells) else _narrow(row, kept)

    formats = [replace(formats[index], stated_unit=table.units.get(index, "")) for index in kept]
    return InputTable(headers, formats, rows, size - _rows_judged(verdicts, "total").count)


def _scan(
    table: RawTable, dialect: Dialect, worded: Set[str], short: RowNumbers
) -> tuple[int, list[ColumnFormat], dict[int, Verdict]]:
    surveys = [Survey(table.delimiter) for _ in table.headers]
    texts = {index for index, header in enumerate(table.headers) if key(header) in worded}

    def formats() -> list[ColumnFormat]:
        comma_nearby = any(survey.has_decimal_comma() for survey in surveys)
        return [survey.format(comma_nearby, dialect.decimal, dialect.date_order) for survey in surveys]

    size, totals = 0, None
    for batch, following in pairwise(chain(batches(_even_rows(table, short), 200_000 // (len(surveys) + 100)), [[]])):
        checkpoint()
        size += len(batch)
        if current_context().caller.is_client:
            check_limit("TABLE_ROWS", size)
        sound = (_sound_cells(row) if row[2] else row[1] for row in batch)
        for survey, cells in zip(surveys, zip(*sound, strict=True), strict=True):
            survey.add(cells)
        totals = totals or TotalRows(table, batch, formats(), texts)
        totals.add(batch, is_end=not following)
    return size, formats(), totals.verdicts() if totals else {}


def _sound_cells(row: Row) -> list[object]:
    _, cells, faults = row
    unsound = {fault.column for fault in faults if fault.is_fatal}
    return [None if unsound & {None, index} else cell for index, cell in enumerate(cells)]


def _even_rows(table: RawTable, short: RowNumbers) -> Iterator[Row]:
    """The rows, each as wide as the header."""
    width = len(table.headers)
    for number, cells, faults in table.below():
        if len(cells) < width:
            short.add(number)
            cells = cells + [""] * (width - len(cells))
        elif len(cells) > width:
            if any(cells[width:]) or len(cells) > table.widest:
                fault = Fault.of(
                    f"It has {len(cells)} cells, and the header has {width}. "
                    "Put quotation marks round a cell that holds the separator.",
                    f"머리글은 {width}칸인데 {len(cells)}칸입니다. 구분자가 든 셀은 큰따옴표로 감싸세요.",
                )
                faults = [fault]
            cells = cells[:width]
        if cells == table.headers and cells:
            faults = [Fault.of("It repeats the header. Remove the row.", "머리글이 반복됩니다. 이 행을 지우세요.")]
        yield number, cells, faults


def _rows_judged(verdicts: dict[int, Verdict], verdict: Verdict) -> RowNumbers:
    return RowNumbers([number for number, each in verdicts.items() if each == verdict])


def _warn_of_rows(verdicts: dict[int, Verdict], short: RowNumbers) -> None:
    if (rows := _rows_judged(verdicts, "total")).count:
        warn(f"Rows of totals were left out: {rows}.", f"합계 행은 제외했습니다: {rows}행.")
    if (rows := _rows_judged(verdicts, "doubtful")).count:
        warn(
            f"These rows look like totals, but were run: {rows}. Label one Subtotal to leave it out.",
            f"합계처럼 보이지만 계산에 넣은 행이 있습니다: {rows}행. 제외하려면 '합계'라고 적으세요.",
        )
    if short.count:
        warn(
            f"These rows have fewer cells than the header, so their last ones were taken as empty: {short}.",
            f"머리글보다 칸이 적어 뒤쪽을 빈 칸으로 본 행이 있습니다: {short}행.",
        )


def _likely_total() -> Fault:
    return Fault.of(
        "It holds the sum of all the other rows. Label it Subtotal to leave it out; if it is data, move it among them.",
        "다른 모든 행의 합계와 같습니다. 제외하려면 '합계'라고 적고, 자료가 맞으면 다른 행 사이로 옮기세요.",
    )


def _narrow(row: Row, kept: list[int]) -> Row:
    number, cells, faults = row
    moved = [fault._replace(column=kept.index(fault.column)) for fault in faults if fault.column in kept]
    return number, [cells[index] for index in kept], [fault for fault in faults if fault.column is None] + moved


def _name_columns(headers: list[str], places: list[int], wanted: Set[str]) -> list[str]:
    """A repeated header is refused if it would be used, and otherwise told apart by its column's number."""
    used = [index for index, header in enumerate(headers) if key(header) in wanted]
    check_distinct([headers[index] for index in used], [places[index] for index in used])
    names: list[str] = []
    for header, place in zip(headers, places, strict=True):
        while header in names:
            header = f"{header} (column {place + 1})"
        names.append(header)
    return names


def check_distinct(headers: list[str], places: Sequence[int]) -> None:
    seen: dict[str, int] = {}
    for header, place in zip(headers, places, strict=True):
        if (first := seen.setdefault(header, place)) != place:
            raise InvalidInputError(
                f"The header {quoted(header)} is repeated, in columns {first + 1} and {place + 1}. Rename one.",
                f"머리글 {quoted(header)}이(가) {first + 1}열과 {place + 1}열에 중복됩니다. 하나의 이름을 바꾸세요.",
            )
