"""Running a batch of rows. This is what a worker process or a cluster is sent."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from typing import Any, NamedTuple

from flint import fmpq
from msgspec import Struct

from sootool.core.context import checkpoint, use_context
from sootool.core.errors import InvalidInputError, SooToolError, UnresolvedReferenceError, report_internal_errors
from sootool.core.i18n import say
from sootool.law import Version
from sootool.numbers.values import places_of
from sootool.runtime import paths
from sootool.runtime.assumptions import collect_assumptions
from sootool.runtime.declaration import Tool, TraceLevel
from sootool.runtime.execute import Calculation
from sootool.runtime.placement import run_tool
from sootool.runtime.registry import load
from sootool.runtime.response import build_response, collect_warnings
from sootool.schema.base import DecodeState
from sootool.schema.numeric import IntegerShape, parse_value
from sootool.schema.scalars import DateShape
from sootool.schema.serialize import to_json
from sootool.tables.fields import shape_at
from sootool.tables.formulas import WORKSHEET, RowFormula
from sootool.tables.input_table import Fault, Row, is_empty
from sootool.tables.plan import Plan
from sootool.tables.totals import RowError, Tally

_FORMULA_DIGITS = 50


class Batch(NamedTuple):
    numbers: list[int]
    rows: list[list[Any]]  # as they come out
    details: list[dict[str, Any]]  # each row's `result` or `error`, if the plan asks for more than the fields
    tally: Tally
    refusal: SooToolError | None  # the first that the tool gave to a row with no empty cell


class _BadCell(Exception):
    """Its arguments are a column's index and the error."""


class RowResult(Struct, frozen=True):
    fields: dict[str, Any]
    warnings: list[str]
    assumptions: dict[str, str]
    policies: list[tuple[str, str]]  # the source and the sha256 that a receipt gives each
    filled_dates: dict[str, str]


def run_rows(plan: Plan, rows: list[Row]) -> Batch:
    with use_context(language=plan.language, pinned_policies=plan.policies, cache={}, table_io=None):
        return _Runner(plan).run(rows)


def _print_fields(wanted: set[str] | None, calculation: Calculation) -> RowResult:
    """Only what a row shows: the table as a whole has the trace and the receipt."""
    result, trace = calculation.result, calculation.trace
    return RowResult(
        fields=to_json({name: value for name, value in result.items() if not wanted or name in wanted}, trace.digits),
        warnings=collect_warnings(calculation),
        assumptions=collect_assumptions(calculation),
        policies=[_source_and_hash(choice.version) for choice in trace.policies.values()],
        filled_dates=trace.filled_dates,
    )


@lru_cache(maxsize=256)
def _source_and_hash(version: Version) -> tuple[str, str]:
    entry = version.receipt_entry()
    return entry["source"], entry["sha256"]


def _print_response(trace_level: TraceLevel, calculation: Calculation) -> RowResult:
    response = build_response(trace_level, calculation)
    receipt = response.get("_meta", {}).get("integrity", {})
    return RowResult(
        fields=response,
        warnings=response.get("warnings", []),
        assumptions=response.get("assumptions", {}),
        policies=[(entry["source"], entry["sha256"]) for entry in receipt.get("policies", ())],
        filled_dates=receipt.get("assumed", {}),
    )


def _read_once(tool: Tool, shared: dict[str, Any]) -> dict[str, int | date]:
    """The shared whole numbers and dates as Python's own, which no row has to parse again."""
    values = {}
    for name, text in shared.items():
        shape = shape_at(tool.arguments, name)
        if isinstance(shape, IntegerShape | DateShape):
            with suppress(SooToolError):
                values[name] = shape.read(text, DecodeState())
    return {name: value for name, value in values.items() if type(value) in (int, date)}


class _Runner:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.tool, self.tally = plan, load(plan.tool), Tally(plan)
        self.feeds = [
            (name, index, "." in name, plan.columns[index].read if plan.columns[index].needs_reading else None)
            for name, index in plan.feeds.items()
        ]
        self.shared = plan.shared | _read_once(self.tool, plan.shared)
        self.used = {*plan.read_columns, *plan.totals, *plan.group_by}
        wanted = {paths.split(path)[0] for path in plan.fields} | {"unit"}
        if plan.fields_only:
            self.finish = partial(_print_fields, wanted if plan.detail == "fields" else None)
        else:
            self.finish = partial(_print_response, "full" if plan.detail == "steps" or "trace" in wanted else "none")
        self.refusal: SooToolError | None = None

    def run(self, rows: list[Row]) -> Batch:
        plan, tally = self.plan, self.tally
        output, details = [], []
        for number, cells, faults in rows:
            checkpoint()
            try:
                doubts = self.check_faults(faults) if faults else []
                arguments = self.arguments(cells)
                for name, formula in plan.formulas.items():
                    if (value := self.evaluate(name, formula, cells, doubts)) is not None:
                        arguments = paths.replaced(arguments, name, value)
                outcome = self.calculate(self.tool, arguments, self.finish)
                result = outcome.fields
                row = [*cells, *[self.pick(result, path) for path in plan.fields], None]
                addends = [self.addend(row, place, index) for place, index in enumerate(plan.totals)]
            except (SooToolError, _BadCell) as error:
                failure = self.failure(number, cells, error)
                row = [*cells, *[None] * len(plan.fields), failure["message"]]
                detail: dict[str, Any] = {"error": failure}
            else:
                tally.succeed(tuple([row[index] for index in plan.group_by]), addends)
                for warning in dict.fromkeys([*doubts, *outcome.warnings]):
                    tally.warnings[warning].add(number)
                for name, sentence in outcome.assumptions.items():
                    tally.assumptions[name, sentence].add(number)
                if isinstance(unit := result.get("unit"), str):
                    tally.units.add(unit)
                detail = {"result": result}
            output.append(row)
            if plan.detail != "fields":
                details.append(detail)
        return Batch([number for number, _, _ in rows], output, details, tally, self.refusal)

    def check_faults(self, faults: Sequence[Fault]) -> list[str]:
        """Fails the row for the first fault that is fatal, and gives the others as warnings."""
        relevant = [fault for fault in faults if fault.column is None or fault.column in self.used]
        for fault in relevant:
            if fault.is_fatal:
                raise _BadCell(fault.column, InvalidInputError(fault.message))
        return [fault.message for fault in relevant]

    def arguments(self, cells: list[Any]) -> dict[str, Any]:
        arguments = self.shared.copy()
        for name, index, nested, read in self.feeds:
            if (cell := cells[index]) is None or cell == "":
                continue
            try:
                value = read(cell) if read else cell
                if value is None:
                    continue
                if nested:
                    arguments = paths.replaced(arguments, name, value)
                else:
                    arguments[name] = value
            except SooToolError as error:
                error.field = name
                raise
        return arguments

    def evaluate(self, argument: str, formula: RowFormula, cells: list[Any], warnings: list[str]) -> Any:
        """A formula's value; None if all its cells are empty. Among filled ones, an empty amount is 0."""
        variables = {}
        if formula.variables and all(is_empty(cells[index]) for index in formula.variables.values()):
            return None
        try:
            for name, index in formula.variables.items():
                variables[name] = self.plan.columns[index]._replace(unit=None).read(cells[index])
                if is_empty(cells[index]) and self.plan.columns[index].is_numeric:
                    variables[name] = 0
                    warnings.append(
                        say(f"The empty cell of {name} was taken as 0.", f"{name}의 빈 칸은 0으로 보았습니다.")
                    )
            arguments = {"text": formula.text, "variables": variables, "precision": _FORMULA_DIGITS}
            outcome = self.calculate(load(WORKSHEET), arguments, partial(_print_fields, {"result", "unit", "exact"}))
        except SooToolError as error:
            error.field = argument
            raise
        warnings += outcome.warnings
        if not outcome.fields["exact"]:
            en, ko = f"was rounded to {_FORMULA_DIGITS} digits", f"{_FORMULA_DIGITS}자리로 반올림했습니다"
            warnings.append(say(f"The formula's value for {argument} {en}.", f"{argument}의 수식 값을 {ko}."))
        value, unit = outcome.fields["result"], outcome.fields.get("unit")
        return f"{value} {unit}" if unit and isinstance(value, str) else value

    def calculate(self, tool: Tool, arguments: dict[str, Any], finish: Callable[[Calculation], RowResult]) -> RowResult:
        with report_internal_errors():
            outcome = run_tool(tool, arguments, finish)
        self.tally.policies.update(outcome.policies)
        self.tally.assumed |= outcome.filled_dates
        return outcome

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
            number, percent, _ = parse_value(self.plan.columns[index]._replace(unit=None).read(cell))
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
