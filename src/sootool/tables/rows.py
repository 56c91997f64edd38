"""Running a batch of rows. This is what a worker process or a cluster is sent."""

from contextlib import suppress
from contextvars import copy_context
from time import monotonic
from typing import Any, NamedTuple

from flint import fmpq

from sootool.errors import InvalidInputError, SooToolError, UnresolvedReferenceError
from sootool.language import say, spoken
from sootool.limits import Clock, TooHeavy, checkpoint, clock
from sootool.numbers.values import places_of
from sootool.policy.files import pinned
from sootool.runtime import paths
from sootool.runtime.calculation import evaluate
from sootool.runtime.declaration import load
from sootool.runtime.dispatch import IN_PLACE_SECONDS, inner_call
from sootool.runtime.envelope import warnings_of
from sootool.shapes.base import Reading
from sootool.shapes.numeric import written
from sootool.shapes.plain import printed
from sootool.tables.plan import Plan
from sootool.tables.remembering import remembering
from sootool.tables.sheet import Row, is_empty
from sootool.tables.tally import RowError, Tally
from sootool.working import Working


class Batch(NamedTuple):
    numbers: list[int]
    rows: list[list[Any]]  # as they come out
    details: list[dict[str, Any]]  # each row's `result` or `error`, if the plan asks for more than the fields
    tally: Tally
    refusal: SooToolError | None  # the first that the tool gave to a row with no empty cell


class _BadCell(Exception):
    """Its arguments are a column's index and the error."""


def run_rows(plan: Plan, rows: list[Row]) -> Batch:
    return copy_context().run(lambda: _Runner(plan).run(rows))


class _Runner:
    def __init__(self, plan: Plan) -> None:
        spoken.set(plan.language)
        pinned.set(plan.policies)
        self.plan, self.tool, self.tally, self.clock = plan, load(plan.tool), Tally(plan), clock.get()
        self.feeds = [
            (name, index, "." in name, plan.columns[index].respells and plan.columns[index].spelt)
            for name, index in plan.feeds.items()
        ]
        self.decoder = remembering(self.tool.arguments)
        self.tops = {paths.split(path)[0] for path in plan.fields}
        self.choices: dict[tuple[object, ...], dict[Any, Any]] = {}  # of policies, for rows under the same law
        self.dates = ["year", "include_proposed", *(n for n, i in plan.feeds.items() if plan.columns[i].kind == "date")]
        self.refusal: SooToolError | None = None

    def run(self, rows: list[Row]) -> Batch:
        plan, tally = self.plan, self.tally
        output, details = [], []
        for number, cells, fault in rows:
            checkpoint()
            try:
                if fault:
                    raise _BadCell(fault.column, InvalidInputError(fault.message))
                result, warnings = self.calculate(self.arguments(cells))
                row = [*cells, *[self.pick(result, path) for path in plan.fields], None]
                addends = [self.addend(row, place, index) for place, index in enumerate(plan.totals)]
            except (SooToolError, _BadCell) as error:
                failure = self.failure(number, cells, error)
                row = [*cells, *[None] * len(plan.fields), failure["message"]]
                detail: dict[str, Any] = {"error": failure}
            else:
                tally.succeed(tuple([row[index] for index in plan.group_by]), addends)
                for warning in warnings:
                    tally.warnings[warning].add(number)
                detail = {"result": result}
            output.append(row)
            if plan.detail != "fields":
                details.append(detail)
        entries = [choice.version.receipt_entry() for choices in self.choices.values() for choice in choices.values()]
        tally.policies |= {(entry["source"], entry["sha256"]) for entry in entries}
        return Batch([number for number, _, _ in rows], output, details, tally, self.refusal)

    def arguments(self, cells: list[Any]) -> dict[str, Any]:
        arguments = self.plan.shared.copy()
        for name, index, nested, spelt in self.feeds:
            if (cell := cells[index]) is None or cell == "":
                continue
            try:
                value = spelt(cell) if spelt else cell
                if nested:
                    arguments = paths.replaced(arguments, name, value)
                else:
                    arguments[name] = value
            except SooToolError as error:
                error.field = name
                raise
        return arguments

    def calculate(self, arguments: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        """A row's result and its warnings. A row that turns out heavy, or meets a fault of ours, is an ordinary call."""
        if self.plan.direct:
            token = clock.set(Clock(self.clock.deadline, monotonic() + IN_PLACE_SECONDS, self.clock.cancelled))
            try:
                reading = Reading()
                given = reading.whole(self.decoder, arguments)
                choices = self.choices.setdefault(tuple(map(given.get, self.dates)), {})
                return evaluate(self.tool, given, reading, self.finish, choices)
            except SooToolError:
                raise
            except (TooHeavy, Exception):
                pass
            finally:
                clock.reset(token)
        traced = self.plan.detail == "steps" or "trace" in self.tops
        response = inner_call(self.tool.name, arguments, trace_level="full" if traced else "none").response
        receipt = response.get("_meta", {}).get("integrity", {})
        self.tally.policies |= {(entry["source"], entry["sha256"]) for entry in receipt.get("policies", ())}
        self.tally.assumed |= receipt.get("assumed", {})
        return response, response.get("warnings", [])

    def finish(self, result: dict[str, Any], working: Working) -> tuple[dict[str, Any], list[str]]:
        if working.assumed:
            self.tally.assumed |= working.assumed
        wanted = result.keys() & self.tops if self.plan.detail == "fields" else result
        return printed({name: result[name] for name in wanted}, working.digits), warnings_of(result, working)

    def pick(self, result: dict[str, Any], path: str) -> Any:
        """A field; None in a row that lacks it."""
        if path in result:
            self.tally.found.add(path)
            return result[path]
        if paths.split(path)[0] in result:
            with suppress(UnresolvedReferenceError):
                value = paths.pick(result, path)
                self.tally.found.add(path)
                return value
        return None

    def addend(self, row: list[Any], place: int, index: int) -> int | fmpq:
        cell = row[index]
        if cell is None or cell == "":
            return 0
        if isinstance(cell, str) and len(cell) < 100 and cell.isascii() and cell.isdigit():
            return int(cell)
        try:
            number, percent, _ = written(self.plan.columns[index].spelt(cell))
        except SooToolError as error:
            raise _BadCell(index, error) from None
        number = number / 100 if percent else number
        self.tally.places[place] = max(self.tally.places[place], places_of(number) or 0)
        return number

    def failure(self, number: int, cells: list[Any], error: SooToolError | _BadCell) -> RowError:
        feeds = self.plan.feeds
        if isinstance(error, SooToolError):
            index = next((feeds[name] for name in reversed(feeds) if f"{error.field}.".startswith(f"{name}.")), None)
            if not self.refusal and not any(is_empty(cells[each]) for each in feeds.values()):
                self.refusal = error
            if index is not None and is_empty(cells[index]):
                empty = say("The cell is empty.", "셀이 비어 있습니다.")
                error = type(error)(f"{empty} {error.args[0]}", field=error.field)
        else:
            index, error = error.args
            assert isinstance(error, SooToolError)
        column = None if index is None else self.plan.columns[index].header
        failure = RowError(row=number, column=column, code=error.code, message=str(error))
        self.tally.count_error += 1
        self.tally.errors.append(failure)
        return failure
