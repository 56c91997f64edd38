"""The parts that a statement is made of: lines of a label and a value, notes, and tables."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sootool.cli.labels import label_of
from sootool.core.i18n import current_language, say
from sootool.core.json import one_line
from sootool.manifest import Node

Json = dict[str, Any]

_WIDTH = 72  # what a mail takes without wrapping
_AMOUNT = re.compile(r"(-?[1-9][0-9]{3,17})(\.[0-9]+)?")


class Line(NamedTuple):
    label: str
    value: str = ""
    depth: int = 0


def value_lines(label: str, value: Any, node: Node, depth: int = 0) -> Iterator[Line]:
    if isinstance(value, dict) and value:
        yield Line(label, depth=depth)
        for name, item in value.items():
            part = _part(node, name)
            item_label = label_of(name, part) if name in node.get("properties", ()) else name
            yield from value_lines(item_label, item, part, depth + 1)
    elif is_table(value):
        yield Line(label, depth=depth)
        yield from _row_lines(value, node.get("items", {}), depth + 1)
    else:
        yield Line(label, _format(value, node), depth)


def _row_lines(rows: list[Json], node: Node, depth: int = 0) -> Iterator[Line]:
    for number, row in enumerate(rows, start=1):
        yield from value_lines(f"{number}.", row, node, depth)


def _part(node: Node, name: str) -> Node:
    part: Node = node.get("properties", {}).get(name) or node.get("additionalProperties", {})
    return part


def is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, dict) for row in value)


def _format(value: Any, node: Node) -> str:
    """Every digit is kept. A whole number of JSON is a year or a count, and gets no separators."""
    choice_labels = node.get("choice_labels", {})
    if value is None or value in ("", [], {}):
        return "-"
    if isinstance(value, bool):
        return say("yes", "예") if value else say("no", "아니요")
    if isinstance(value, list):
        items = [_format(item, node.get("items", {}) | {"choice_labels": choice_labels}) for item in value]
        return "; ".join(
            f"[{text}]" if isinstance(item, list) else text for item, text in zip(value, items, strict=True)
        )
    text = one_line(value)
    text = choice_labels.get(text, text)
    if isinstance(value, str) and node.get("kind") not in ("text", "choice") and (amount := _AMOUNT.fullmatch(value)):
        text = f"{int(amount[1]):,}{amount[2] or ''}"
    if not (node.get("unit") and text[-1].isdigit()):
        return text
    if node["unit"] == "KRW" and current_language() == "ko":
        return f"{text}원"
    return f"{text} {node['unit']}"


def _print_heading(console: Console, heading: str) -> None:
    console.print()
    if heading:
        console.print(Text(heading, style="bold cyan"))


def print_lines(console: Console, heading: str, lines: Iterable[Line], style: str = "") -> None:
    width = min(console.width, _WIDTH)
    for number, line in enumerate(lines):
        if number == 0:
            _print_heading(console, heading)
        indent = "  " * (line.depth + 1)
        *upper, last = _wrap(console, line.label, indent, indent + "  ")
        gap = width - cell_len(last) - cell_len(line.value)
        if gap >= 2:
            rows = [*upper, last + " " * gap + line.value]
        elif cell_len(line.value) > width - 4 and " " in line.value:
            rows = [*upper, last, *_wrap(console, line.value, "    ", "    ")]
        else:
            rows = [*upper, last, " " * max(4, width - cell_len(line.value)) + line.value]
        for row in rows:
            console.print(Text(row.rstrip(), style), soft_wrap=True)


def _wrap(console: Console, text: str, first_indent: str, indent: str) -> list[str]:
    """Only between words, so that a long figure is copied in one piece. Rich would fold or cut it."""
    first, *words = one_line(text).split(" ")
    rows = [first_indent + first]
    for word in words:
        if cell_len(f"{rows[-1]} {word}") <= min(console.width, _WIDTH):
            rows[-1] += f" {word}"
        else:
            rows.append(indent + word)
    return rows


def print_notes(console: Console, heading: str, notes: Iterable[str], style: str = "") -> None:
    notes = list(filter(None, notes))
    if notes:
        _print_heading(console, heading)
    bullet = "  - " if len(notes) > 1 else "  "
    for note in notes:
        for row in _wrap(console, note, bullet, " " * len(bullet)):
            console.print(Text(row, style), soft_wrap=True)


def print_table(console: Console, heading: str, rows: list[Json], node: Node) -> None:
    """One that is too wide for the terminal is shown a record at a time, since no figure may be cut."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    columns = {name: _part(node, name) for row in rows for name in row}
    for name, column in columns.items():
        table.add_column(Text(one_line(label_of(name, column))), justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(_format(row.get(name), column)) for name, column in columns.items()))
    indented = Padding(table, (0, 0, 0, 2), expand=False)
    if console.measure(indented, options=console.options.update_width(10_000)).maximum <= console.width:
        _print_heading(console, heading)
        console.print(indented)
    else:
        print_lines(console, heading, _row_lines(rows, node))
