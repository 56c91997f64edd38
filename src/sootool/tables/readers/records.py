"""Rows as objects: JSON, JSON Lines, and a call's own `rows`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from math import isfinite
from typing import Any, TypeAlias

from sootool.core.errors import InvalidInputError, SooToolError
from sootool.core.limits import check_limit
from sootool.core.text import normalize_text
from sootool.schema.input_limits import check_size
from sootool.schema.json_text import read_json
from sootool.tables.input_table import Row, plain_value
from sootool.tables.readers.header import RawTable
from sootool.tables.readers.lines import Lines

Records: TypeAlias = Callable[[], Iterable[tuple[int, dict[str, Any]]]]


def json_records(lines: Lines) -> Records:
    """An object a line, numbered by line; or one list of objects, numbered from 1."""
    try:
        first = read_json(next((line for line in lines() if line.strip()), ""))
    except InvalidInputError:
        first = None
    if isinstance(first, dict) and _list_in(first) is None:
        return lambda: ((number, _on_line(number, line)) for number, line in enumerate(lines(), 1) if line.strip())
    content = read_json("".join(lines()))
    items = content if isinstance(content, list) else _list_in(content) or [content]
    records = [(number, plain_record(number, item)) for number, item in enumerate(items, 1)]
    return lambda: records


def _list_in(content: object) -> list[Any] | None:
    """The rows of `{"rows": [...]}`."""
    rows = content.get("rows") if isinstance(content, dict) else None
    return rows if isinstance(rows, list) else None


def _on_line(number: int, line: str) -> dict[str, Any]:
    try:
        record = read_json(line)
    except SooToolError as error:
        raise error.within(f"Line {number}", f"{number}행") from None
    return plain_record(number, record)


def plain_record(number: int, record: object) -> dict[str, Any]:
    """A row as plain JSON. A value that is not finite becomes its name, so that only its own row fails."""
    if not isinstance(record, Mapping):
        raise InvalidInputError(
            f'Row {number} is not an object. Write each row like {{"name": 1}}.',
            f'{number}행이 객체가 아닙니다. 각 행을 {{"name": 1}} 형식으로 쓰세요.',
        )
    record = {name: str(value) if _not_finite(value) else value for name, value in record.items()}
    try:
        check_size(record)
    except SooToolError as error:
        raise error.within(f"Row {number}", f"{number}행") from None
    return {name: plain_value(value) for name, value in record.items()}


def _not_finite(value: object) -> bool:
    return (isinstance(value, float) and not isfinite(value)) or (isinstance(value, Decimal) and not value.is_finite())


def records_as_json(records: list[dict[str, Any]]) -> bytes:
    """A number with a point stays a number, since as text a decimal comma could apply to it."""
    from msgspec.json import Encoder

    encoder = Encoder(
        enc_hook=lambda figure: Decimal(figure) if "." in figure else str(figure), decimal_format="number"
    )
    return encoder.encode(records)


def read_records(records: Records) -> RawTable:
    names: dict[str, None] = {}
    for _, record in records():
        if not record.keys() <= names.keys():
            names |= dict.fromkeys(record)
            check_limit("TABLE_COLUMNS", len(names))

    def rows() -> Iterator[Row]:
        for number, record in records():
            yield number, [_tidy(record.get(name)) for name in names], ()

    return RawTable([_tidy(name) for name in names], rows)


def _tidy(cell: Any) -> Any:
    return normalize_text(cell).strip() if type(cell) is str else cell
