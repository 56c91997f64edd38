"""Finding the header among titles, with its second row and its row of units."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import dropwhile, islice, zip_longest
from types import MappingProxyType
from typing import Any, NamedTuple

from sootool.core.errors import InvalidInputError
from sootool.core.limits import check_limit
from sootool.core.trace import warn
from sootool.tables.input_table import Row, Rows, cell_text, header_key, key
from sootool.tables.units import bracketed, is_unit, warn_of_scale

HEAD_ROWS = 50  # the header is looked for among these

_NUMBER_START = re.compile(r"[-+(△$€£₩¥. ]*[0-9](?!.*[^\W\d]{2})")  # 1,200원 is a number; 13월급여 is a name
_NO_UNIT = ("", "-", "단위", "unit")  # what else a row of units may hold


class RawTable(NamedTuple):
    """A header, and the rows below it as they were read."""

    headers: list[str]
    below: Rows
    delimiter: str = ","
    widest: int = 0  # the cells that a line of text may have; other sources cannot slip sideways
    units: Mapping[int, str] = MappingProxyType({})  # by column, from another row of the header
    formula_totals: Set[int] = frozenset()


def header_rank(cells: Sequence[Any], wanted: Set[str]) -> tuple[int, int]:
    """How many of the cells name something that the run can use, and how many are words."""
    texts = [cell for cell in cells if type(cell) is str and cell]
    names = list(map(key, texts))
    roots = [name.partition(".")[0] for name in names]  # `cashflows.0` feeds `cashflows`
    return len(wanted & {*names, *roots, *map(header_key, texts)}), sum(not name[:1].isdigit() for name in names)


def find_header(rows: Rows, wanted: Set[str], header_row: int | None, delimiter: str | None = None) -> RawTable:
    head = list(islice(dropwhile(lambda row: row[0] < (header_row or 0), rows()), HEAD_ROWS))
    if header_row and not (head and head[0][0] == header_row):
        raise InvalidInputError(
            f"Row {header_row} is empty. Name the header's row.",
            f"{header_row}행이 비어 있습니다. 머리글의 행 번호를 넣으세요.",
            field="header_row",
        )
    if not head:
        raise InvalidInputError("There is no table in it.", "표가 들어 있지 않습니다.")
    texts = [list(map(cell_text, cells)) for _, cells, _ in head]
    first = last = 0 if header_row else max(range(len(head)), key=lambda at: header_rank(head[at][1], wanted))
    if _is_two_rows(texts[first:]):
        last += 1
    elif first and _is_two_rows(texts[first - 1 :]):
        first -= 1
    _warn_of_titles(head[:first], head[first][0], wanted)
    headers, units = _join(texts[first], texts[last]) if last > first else (texts[first], {})
    if stated := _unit_row(texts[last + 1 :]):
        last += 1
        units |= stated
        warn(f"Row {head[last][0]} was read as the columns' units.", f"{head[last][0]}행은 열의 단위로 읽었습니다.")
    widest, end = 0, head[last][0]
    if delimiter:
        usual = Counter(map(len, texts[last + 1 :])).most_common(1)
        widest = max(len(headers), usual[0][0] if usual else 0)
        while not headers[-1]:
            headers.pop()
    check_limit("TABLE_COLUMNS", len(headers))
    return RawTable(headers, lambda: dropwhile(lambda row: row[0] <= end, rows()), delimiter or ",", widest, units)


def _warn_of_titles(titles: list[Row], header_row: int, wanted: Set[str]) -> None:
    if any(sum(map(bool, cells)) + header_rank(cells, wanted)[0] > 2 for _, cells, _ in titles):  # more than a title
        warn(
            f"Row {header_row} was taken for the header, and the rows above it were left out. See --header-row.",
            f"{header_row}행을 머리글로 보고 그 위의 행은 제외했습니다. 다른 행이면 --header-row로 지정하세요.",
        )
    for _, cells, _ in titles:
        warn_of_scale(" ".join(map(cell_text, cells)).strip())


def _words_over_numbers(rows: list[list[str]]) -> dict[int, str]:
    """The words of a first row with no number in it, in the columns where numbers follow."""
    if not rows or any(map(_NUMBER_START.match, rows[0])):
        return {}
    numeric = {index for cells in rows[1:6] for index, cell in enumerate(cells) if _NUMBER_START.match(cell)}
    return {index: cell for index, cell in enumerate(rows[0]) if cell and index in numeric}


def _is_two_rows(rows: list[list[str]]) -> bool:
    """Whether a name in the first row spans several in the second."""
    lower = _words_over_numbers(rows[1:])
    upper = rows[0]
    if not lower or sum(map(bool, upper)) < 2 or _unit_row(rows[1:]):
        return False
    above = dict(enumerate(upper))
    spans = any(index - 1 in lower and above.get(index, "") in ("", above.get(index - 1)) for index in lower)
    stands_alone = any(name and below in ("", name) for name, below in zip_longest(upper, rows[1], fillvalue=""))
    return spans and stands_alone


def _join(upper: list[str], lower: list[str]) -> tuple[list[str], dict[int, str]]:
    """A column has its lower name, or else its upper one; both, if the lower one is repeated."""
    headers, units, group = [], {}, ""
    counts = Counter(lower)
    for index, (above, below) in enumerate(zip_longest(upper, lower, fillvalue="")):
        group = above or group
        if below in ("", above):
            headers.append(above)
            continue
        headers.append(f"{group} {below}".strip() if counts[below] > 1 else below)
        if unit := bracketed(group):
            units[index] = unit
    return headers, units


def _unit_row(rows: list[list[str]]) -> dict[int, str]:
    """The units in a first row that has nothing else over its numbers."""
    words = _words_over_numbers(rows)
    if words and set(rows[0]) == {"", "-"}:  # no unit anywhere, and not a row of zeros
        return dict.fromkeys(words, "")
    units = {index: bracketed(word) or word for index, word in words.items() if is_unit(word)}
    if not units or any(index not in units and key(word) not in _NO_UNIT for index, word in words.items()):
        return {}
    # Beside a name, what stands in brackets may be a remark, as in `Kim, (pending)`.
    others = [cell for index, cell in enumerate(rows[0]) if index not in words]
    has_a_name = any(key(cell) not in _NO_UNIT and not bracketed(cell) for cell in others)
    return {} if has_a_name and not any(map(is_unit, units.values())) else units
