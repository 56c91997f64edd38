"""Every combination of some values, as a table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Annotated, Any, TypeAlias

from sootool.core.errors import InvalidInputError, SooToolError
from sootool.core.limits import check_limit
from sootool.numbers.format import canonical
from sootool.numbers.parse import read_number
from sootool.schema import Doc, Size
from sootool.tables.column_format import ColumnFormat
from sootool.tables.input_table import Figure, InputTable, Row

End: TypeAlias = Annotated[str, Size(1, 100)]  # text, so that `4%` reaches the argument as it was written


@dataclass(frozen=True)
class Steps:
    from_: Annotated[End, Doc("First value", "첫 값")]
    to: Annotated[End, Doc("Last value, if a step lands on it", "끝 값(간격이 맞을 때 포함)")]
    step: Annotated[End, Doc("Difference between neighbours", "간격")]

    def values(self) -> list[str]:
        ends = [read_number(text) for text in (self.from_, self.to, self.step)]
        percent, currencies = any(end.percent for end in ends), {end.currency for end in ends} - {None}
        first, last, step = (end.value * 100 if percent and not end.percent else end.value for end in ends)
        if step == 0 or (last - first) / step < 0:
            raise InvalidInputError(
                "The step must lead from `from` to `to`. Check its sign.",
                "step은 from에서 to로 향해야 합니다. 부호를 확인하세요.",
            )
        count = int(((last - first) / step).floor()) + 1
        # Beside 4%, a bare 0.12 is a rate. A bare 12, or a step that overshoots at once, has lost its %.
        overshoots = not ends[2].percent and count == 1 and first != last
        lacks_percent = overshoots or any(abs(end.value) > 1 for end in ends if not end.percent)
        if len(currencies) + percent > 1 or (percent and lacks_percent):
            raise InvalidInputError(
                "Write from, to and step in the same unit, as in 4%, 12% and 1%.",
                "from, to, step은 4%, 12%, 1%처럼 같은 단위로 쓰세요.",
            )
        check_limit("TABLE_ROWS", min(count, 10**18))
        check_limit("ARG_DIGITS", count * (first.height_bits() + step.height_bits()) * 3 // 10)
        mark = "%" if percent else "".join(f" {currency}" for currency in currencies)
        return [Figure(canonical(first + step * index) + mark) for index in range(count)]


Axis: TypeAlias = Annotated[Sequence[Any], Size(1)] | Steps


def axis_values(axes: Mapping[str, Axis]) -> list[Sequence[Any]]:
    values: list[Sequence[Any]] = []
    for name, axis in axes.items():
        try:
            values.append(axis.values() if isinstance(axis, Steps) else axis)
            check_limit("TABLE_ROWS", prod(map(len, values)))
        except SooToolError as error:
            error.field = f"axes.{name[:100]}"
            raise
    return values


def make_grid(axes: Mapping[str, Axis]) -> InputTable:
    values = axis_values(axes)

    def rows() -> Iterator[Row]:
        return ((number, list(cells), ()) for number, cells in enumerate(product(*values), start=1))

    formats = [ColumnFormat() for _ in values]
    return InputTable(list(axes), formats, rows, prod(map(len, values)))
