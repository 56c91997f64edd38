"""Where the marks of the report's charts go. Floats only place them: every figure shown is the result's own text."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sootool.tables.input_table import batches, cell_text, shorten_decimals, with_separators

_WIDTH = 800
_MOST_LABELS = 12
_LONGEST_NAME = 28
_RED, _BLUE = "200,60,45", "55,120,200"


@dataclass
class Drawing:
    title: str
    height: int
    width: int = _WIDTH
    rules: list[tuple[float, float, float, float]] = field(default_factory=list)  # from x, y to x, y
    bars: list[tuple[float, float, float, float]] = field(default_factory=list)  # x, y, width, height
    dots: list[tuple[float, float, Any]] = field(default_factory=list)  # x, y, value
    labels: list[tuple[str, float, float, str]] = field(default_factory=list)  # text, x, y, anchor
    curve: str = ""  # an SVG path


class HeatMap(NamedTuple):
    title: str
    corner: str
    across: Sequence[Any]
    rows: list[tuple[Any, list[tuple[Any, str]]]]  # a label, and each cell's value and colour


def draw_bars(title: str, labels: Sequence[str], values: Sequence[Any]) -> Drawing:
    shares, zero = _shares([*values, 0])
    labels = [label if len(label) <= _LONGEST_NAME else f"{label[: _LONGEST_NAME - 1]}…" for label in labels]
    left, row = max(map(len, labels)) * 13 + 12, 26
    length = _WIDTH - left - 150
    chart = Drawing(title, height=row * len(labels))
    axis = left + zero * length
    chart.rules.append((axis, 0, axis, chart.height))
    for index, (label, value, share) in enumerate(zip(labels, values, shares[:-1], strict=True)):
        start, end = sorted((axis, axis if share is None else left + share * length))
        top = index * row
        chart.bars.append((start, top + 4, end - start, row - 8))
        chart.labels += [(label, left - 8, top + 17, "end"), (_label(value), end + 6, top + 17, "start")]
    return chart


def draw_line(title: str, labels: Sequence[Any], values: Sequence[Any]) -> Drawing:
    """A failed row leaves a gap. Labels that are not all numbers stand evenly."""
    across, _ = _shares(labels if None not in map(_size, labels) else range(len(labels)))
    heights, zero = _shares(values)
    left, width, top, height = 190, 570, 14, 220
    bottom = top + height
    xs = [left + (share or 0) * width for share in across]
    chart = Drawing(title, height=bottom + 28, rules=[(left, top, left, bottom), (left, bottom, left + width, bottom)])
    pen, last_label = "M", -float(_WIDTH)
    for index in sorted(range(len(xs)), key=xs.__getitem__):
        x, label = xs[index], _label(labels[index])
        if x - last_label >= width / _MOST_LABELS * max(1, len(label) / 5):
            chart.labels.append((label, x, bottom + 20, "middle"))
            last_label = x
        if (share := heights[index]) is None:
            pen = "M"
            continue
        y = bottom - share * height
        chart.dots.append((x, y, values[index]))
        chart.curve += f"{pen}{x:.1f} {y:.1f}"
        pen = "L"
    for end in {0, 1}.intersection(heights):
        chart.labels.append((_label(values[heights.index(end)]), left - 8, bottom - end * height + 4, "end"))
    if 0.06 < zero < 0.94:
        level = bottom - zero * height
        chart.rules.append((left, level, left + width, level))
        chart.labels.append(("0", left - 8, level + 4, "end"))
    return chart


def draw_heat_map(
    title: str, corner: str, down: Sequence[Any], across: Sequence[Any], values: Sequence[Any]
) -> HeatMap:
    """Deeper is larger. Where there are both signs, red is below zero and blue above."""
    shares, zero = _shares(values)
    zero = zero if 0 < zero < 1 else 0

    def colour(share: float | None) -> str:
        offset = 0 if share is None else (share - zero) / max(zero, 1 - zero)
        return f"rgba({_RED if offset < 0 else _BLUE},{abs(offset) * 0.6:.2f})"

    cells = zip(values, map(colour, shares), strict=True)
    return HeatMap(title, corner, across, list(zip(down, batches(cells, len(across)), strict=False)))


def has_numbers(cells: Sequence[Any]) -> bool:
    return any(_size(cell) is not None for cell in cells)


def _label(cell: Any) -> str:
    return shorten_decimals(with_separators(cell))


def _size(cell: Any) -> float | None:
    text = cell_text(cell)
    with suppress(ValueError):
        size = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if abs(size) < 1e300:  # which nan is not
            return size
    return None


def _shares(cells: Sequence[Any]) -> tuple[list[float | None], float]:
    """Where each cell lies between the least and the greatest, from 0 to 1, and where zero does."""
    sizes = list(map(_size, cells))
    known = [size for size in sizes if size is not None] or [0.0]
    low, span = min(known), max(known) - min(known) or 1
    return [None if size is None else (size - low) / span for size in sizes], -low / span
