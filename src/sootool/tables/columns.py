"""How the columns that a run uses are read. What has two meanings is refused here, and what is doubtful warned of."""

from collections.abc import Sequence
from dataclasses import replace

from sootool.core.errors import InvalidInputError, quoted
from sootool.core.i18n import say
from sootool.core.trace import current_trace, warn
from sootool.numbers.parse import CURRENCIES
from sootool.runtime import paths
from sootool.schema.base import Shape
from sootool.schema.numeric import NumberShape
from sootool.tables.column_format import ColumnFormat
from sootool.tables.fields import kind_of, listing
from sootool.tables.input_table import Column, key
from sootool.tables.units import bracketed, find_unit, other_unit, physical_units, warn_of_scale

_MOST_DEFAULTS = 15  # a longer list tells nothing; a tool with so many reports its assumptions


def feeding_column(header: str, written: ColumnFormat, argument: str, shape: Shape) -> Column:
    """A column as the argument that it feeds will read it."""
    kind, units, unit = kind_of(shape), physical_units(shape), None
    if isinstance(shape, NumberShape) and (shape.unit or not shape.kind.currency):
        written = replace(written, currency_codes=())  # so that francs are refused where won are meant
    if units:
        unit = (
            find_unit(header, written.stated_unit, units) if written.stated_unit or key(header) != key(argument) else ""
        )
    holds_hours = "hours" in paths.split(argument)[-1].split("_") or any(each.symbol == "h" for each in units)
    return Column(header, kind, written, unit, holds_hours)


def variable_column(column: Column) -> Column:
    """A column that a formula reads is of the kind that its cells show, or 3/4/2026 would be divided."""
    if column.kind != "open" or not column.format:
        return column
    if column.format.dated:
        return column._replace(kind="date")
    return column if column.format.wordy else column._replace(kind="amount")


def totalled_column(column: Column) -> Column:
    if column.format.wordy if column.format else column.kind in ("text", "date"):
        raise InvalidInputError(
            f"{quoted(column.header)} holds no numbers to total.",
            f"{quoted(column.header)} 열은 숫자가 아니어서 합계를 낼 수 없습니다.",
            field="totals",
        )
    return column._replace(kind="amount") if column.kind == "open" else column


def check_column(column: Column, has_totals: bool) -> None:
    header, written = column.header, column.format
    if not written or column.kind == "text":
        return
    if column.kind == "date":
        written.check_dates(header)
        return
    written.check_numbers(header)
    if not written.scaled and not column.unit:
        units = [written.stated_unit, *(written.format_units if column.unit is None else ())]
        if column.unit is None or not header.endswith("(m)"):  # metres, where the argument takes a quantity
            warn_of_scale(" ".join([header, *(f"({unit})" for unit in units if unit)]))
    if len(written.currencies) > 1 and has_totals:
        marks = " ".join(written.currencies)
        warn(
            f"Column {quoted(header)} mixes currencies ({marks}), and the totals convert nothing.",
            f"{quoted(header)} 열에 여러 통화({marks})가 섞여 있습니다. 합계는 환산하지 않고 더합니다.",
        )
    if column.is_numeric and written.decimal == ",":
        warn(
            f"Column {quoted(header)} was read with a decimal comma.",
            f"{quoted(header)} 열은 쉼표를 소수점으로 읽었습니다.",
        )


def _stated_units(column: Column) -> list[str]:
    """What stands beside a column's numbers: in its header, in a row of units or in their formats."""
    written = column.format or ColumnFormat()
    return [bracketed(column.header), written.stated_unit, *written.format_units]


def currencies_of(column: Column) -> list[str]:
    """The codes of the currencies that a column shows anywhere."""
    marks = [*_stated_units(column), *(column.format.currencies if column.format else ())]
    return [CURRENCIES[mark] for mark in marks if mark in CURRENCIES]


def warn_of_unit_in_formula(column: Column, shape: Shape) -> None:
    """A formula gets a column's bare numbers, whatever their unit."""
    units = physical_units(shape)
    if units and (unit := other_unit([column.header, *_stated_units(column)], units)):
        warn(
            f"The formula read column {quoted(column.header)} as bare numbers, not in {unit}. It must convert them itself.",
            f"수식은 {quoted(column.header)} 열을 {unit} 단위가 아닌 숫자로만 읽었습니다. 수식에서 직접 환산해야 합니다.",
        )


def warn_of_currencies(feeding: Sequence[Column]) -> None:
    """A call refuses two currencies, but never sees a code that was dropped."""
    formats = [column.format for column in feeding if column.format and column.format.currencies]
    marks = sorted({mark for each in formats for mark in each.currencies})
    if len(formats) > 1 and len(marks) > 1 and any(each.currency_codes for each in formats):
        warn(
            f"The columns mix currencies ({' '.join(marks)}), and nothing was converted.",
            f"열에 여러 통화({' '.join(marks)})가 섞여 있으며 환산하지 않았습니다.",
        )


def warn_of_leftovers(unused: Sequence[Column], defaults: list[str]) -> None:
    """Side by side, since a forgotten column shows in both lists."""
    sentences = []
    if numeric := [column.header for column in unused if column.format and column.format.numeric]:
        start = say("Numeric columns that fed no argument", "어느 인수에도 쓰이지 않은 숫자 열")
        sentences.append(f"{start}: {listing(numeric)}.")
    if 0 < len(defaults) <= _MOST_DEFAULTS:
        start = say("Arguments left at their defaults", "기본값을 쓴 인수")
        sentences.append(f"{start}: {', '.join(defaults)}.")
    if sentences:
        current_trace().warnings.append(" ".join(sentences))
