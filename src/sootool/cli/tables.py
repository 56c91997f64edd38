"""`table` and `grid`."""

import re
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sootool.cli.inputs import add_tool_arguments, parse_json, read_pairs, read_tool_arguments, split_list
from sootool.cli.options import new_parser, parse
from sootool.cli.output import print_response
from sootool.cli.terminal import TerminalWriter, align_table, escape_controls, show_progress
from sootool.core.context import use_context
from sootool.core.errors import InvalidInputError, SooToolError, quoted
from sootool.core.i18n import say
from sootool.runtime import Caller, call
from sootool.tables.plan import Plan
from sootool.tables.reply import SHOWN_ROWS
from sootool.tables.rows import Batch
from sootool.tables.run import TableIO
from sootool.tables.totals import Summary, totals_table
from sootool.tables.writers import Writer
from sootool.tables.writers.text import CsvWriter

_DIALECT = {
    "sheet": "worksheet to read",
    "encoding": "as in utf-8, cp949 or cp1252",
    "delimiter": "one character, or tab",
    "decimal": "the decimal mark: . or ,",
    "date_order": "dmy or mdy, for dates such as 03/04/2026",
    "header_row": "number of the header's row",
}


def table_command(argv: list[str]) -> int:
    parser = _new_run_parser("table", "Run one tool on every row of a CSV, XLSX, XLS, ODS or JSON file.")
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    parser.add_argument(
        "--column",
        metavar="ARGUMENT=HEADER",
        action="append",
        default=[],
        help="or a formula, as in pay==a+b; repeatable",
    )
    for name, meaning in _DIALECT.items():
        parser.add_argument(f"--{name.replace('_', '-')}", help=meaning)
    options = parse(parser, argv)
    arguments = {name: getattr(options, name) for name in ("file", *_DIALECT)}
    return _run("core.table", arguments | {"columns": read_pairs(options.column, "--column")}, options)


def grid_command(argv: list[str]) -> int:
    parser = _new_run_parser("grid", "Run one tool on every combination of some values.")
    parser.add_argument(
        "--axis", metavar="NAME=VALUES", action="append", required=True, help="FROM:TO:STEP, A,B,C or a JSON list"
    )
    options = parse(parser, argv)
    if (options.total or options.group_by) and not (options.output or options.bundle or options.statements):
        parser.error("a grid takes --total and --group-by only with -o or --bundle")
    axes = {name: _read_axis(text) for name, text in read_pairs(options.axis, "--axis").items()}
    return _run("core.grid", {"axes": axes}, options)


def _new_run_parser(command: str, description: str) -> ArgumentParser:
    parser = new_parser(command, description)
    parser.add_argument("tool", metavar="TOOL")
    add_tool_arguments(parser)
    for flag, meaning in (("fields", "result paths"), ("total", "columns to sum"), ("group-by", "columns to group by")):
        parser.add_argument(f"--{flag}", metavar="A,B", action="append", default=[], help=meaning)
    parser.add_argument("-o", "--output", metavar="FILE", help="write a .csv, .xlsx, .json, .jsonl or .md file")
    parser.add_argument("--bundle", metavar="FILE.zip", help="write an audit bundle")
    parser.add_argument("--statements", metavar="FILE.html", help="write a printable page for each row")
    parser.add_argument("--overwrite", action="store_true", help="replace existing files")
    return parser


def _read_axis(text: str) -> Any:
    if text.lstrip().startswith(("[", "{")):
        return parse_json(text, "--axis")
    if len(ends := text.split(":")) == 3:
        return dict(zip(("from", "to", "step"), ends, strict=True))
    if re.search(r"[0-9],0[0-9]{2}(?![0-9])", text):
        raise InvalidInputError(
            f"Commas separate the values of {quoted(text)}. Write each without thousands separators.",
            f"{quoted(text)}에서 쉼표는 값을 나눕니다. 천 단위 쉼표 없이 쓰세요.",
            field="--axis",
        )
    return [value.strip() for value in text.split(",")]


def _run(tool: str, arguments: dict[str, Any], options: Namespace) -> int:
    output = None if options.output == "-" else options.output
    lists = {"fields": options.fields, "totals": options.total, "group_by": options.group_by}
    arguments |= {"tool": options.tool, "arguments": read_tool_arguments(options)}
    arguments |= {name: split_list(",".join(given)) for name, given in lists.items() if given}
    files = {"output": output, "bundle": options.bundle, "statements": options.statements}
    if any(files.values()):
        tool = "core.table_save"
        arguments |= files | {"overwrite": options.overwrite}
    for_people = options.format == "pretty"
    screen = _Screen(shows_rows=not output)
    table_io = TableIO(None, getattr(sys.stdin, "buffer", None), screen.start if for_people else None)
    try:
        with _clean_up_on_sigterm(), show_progress() as progress, use_context(table_io=table_io):
            reply = call(tool, arguments, Caller(language=options.lang, progress=progress))
    except SooToolError as error:
        if isinstance(error.__cause__, BrokenPipeError):  # as after `| head`, which is no fault
            raise error.__cause__ from None
        raise
    if for_people:
        print("\n".join([*screen.totals, *_closing_lines(reply)]), file=sys.stderr)
    else:
        print_response(reply, options.format)
    return int(reply["count_error"] > 0)


class _Screen:
    """Shows the rows, and keeps the totals to be shown after them."""

    def __init__(self, shows_rows: bool) -> None:
        self.shows_rows = shows_rows
        self.rows: Writer | None = None
        self.totals: list[str] = []

    def start(self, plan: Plan) -> Writer:
        if self.shows_rows:
            self.rows = TerminalWriter(plan) if sys.stdout.isatty() else CsvWriter(sys.stdout.buffer, plan, mark=False)
        return self

    def add(self, batch: Batch) -> None:
        if self.rows:
            self.rows.add(batch)

    def finish(self, summary: Summary) -> None:
        if self.rows:
            self.rows.finish(summary)
        columns, rows = totals_table(summary)
        self.totals = list(align_table(columns, rows)) if rows else []


@contextmanager
def _clean_up_on_sigterm() -> Iterator[None]:
    """Left to itself, the signal would end the process with the user's rows in the temporary folder."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _closing_lines(table: dict[str, Any]) -> Iterator[str]:
    for error in table["errors"][:SHOWN_ROWS]:
        column = f", {error['column']}" if error["column"] else ""
        message = error["message"].removeprefix(f"{error['column']}: ")
        yield escape_controls(say(f"Row {error['row']}{column}: ", f"{error['row']}행{column}: ") + message)
    for warning in table["warnings"]:
        yield escape_controls(say(f"Warning: {warning}", f"경고: {warning}"))
    for sentence in table.get("assumptions", {}).values():
        yield escape_controls(say(f"Assumed: {sentence}", f"가정: {sentence}"))
    if fed := ", ".join(f"{header} → {name}" for name, header in table["mapping"].items() if header != name):
        yield escape_controls(say(f"Columns: {fed}", f"열: {fed}"))
    done, failed = table["count_ok"], table["count_error"]
    written = "".join(f" → {path}" for role in ("output", "bundle", "statements") if (path := table.get(role)))
    yield say(f"{done:,} rows done, {failed:,} failed", f"{done:,}행 완료, {failed:,}행 실패") + written
