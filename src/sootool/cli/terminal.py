"""Tables and a progress bar for a person at a terminal."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.cells import cell_len

from sootool.core.context import Caller
from sootool.core.i18n import say
from sootool.tables.input_table import Column
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch
from sootool.tables.totals import Summary

MOST_ROWS = 5_000


class TerminalWriter:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rows: list[list[Any]] = []

    def add(self, batch: Batch) -> None:
        self.rows += batch.rows[: MOST_ROWS - len(self.rows)]

    def finish(self, summary: Summary) -> None:
        columns = self.plan.columns if summary["count_error"] else self.plan.columns[:-1]
        print("\n".join(align_table(columns, self.rows)), end="\n\n", flush=True)
        if more := summary["count_ok"] + summary["count_error"] - len(self.rows):
            print(
                say(f"{more:,} more rows: use -o or a pipe.", f"{more:,}행이 더 있습니다. -o나 파이프를 쓰세요."),
                flush=True,
            )


def align_table(columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> Iterator[str]:
    """Nothing is wrapped or cut, since a figure must be seen whole."""
    padded = [
        _pad_column(column, [row[index] for row in rows], is_last=index == len(columns) - 1)
        for index, column in enumerate(columns)
    ]
    for cells in zip(*padded, strict=True):
        yield "  ".join(cells).rstrip()


def _pad_column(column: Column, values: list[Any], is_last: bool) -> list[str]:
    """The header, a rule and the cells. A last column of text, such as errors, is ruled only as wide as its header."""
    header, cells = escape_controls(column.header), [escape_controls(column.shown(value)) for value in values]
    width = cell_len(header) if is_last and not column.is_numeric else max(map(cell_len, [header, *cells]))
    padded = []
    for text in (header, "-" * width, *cells):
        blanks = " " * (width - cell_len(text))
        padded.append(blanks + text if column.is_numeric else text + blanks)
    return padded


def escape_controls(text: str) -> str:
    """A cell's control characters must not drive the terminal."""
    return re.sub("[\0-\x1f\x7f-\x9f]", lambda match: repr(match[0])[1:-1], text)


@contextmanager
def show_progress() -> Iterator[Callable[[int, int | None], object]]:
    if not sys.stderr.isatty():
        yield Caller().progress
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(say("Rows", "행"), total=None)

        def advance(done: int, total: int | None) -> None:
            bar.update(task, completed=done, total=total)
            if done == total:  # out of the way of what is printed next
                bar.stop()

        yield advance
