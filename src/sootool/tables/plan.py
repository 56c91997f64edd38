"""From a request to the plan of a run: what feeds the tool, and what comes out. What would fail in every row is refused here."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal

from sootool.core.context import Language, current_context
from sootool.core.errors import InvalidArgumentsError, InvalidInputError, quoted
from sootool.core.i18n import current_language
from sootool.core.trace import warn
from sootool.law.store import PinnedLaw
from sootool.runtime import paths
from sootool.runtime.declaration import Tool
from sootool.runtime.registry import load
from sootool.schema.base import DecodeState
from sootool.schema.containers import ListShape, public_name
from sootool.schema.json_text import read_json
from sootool.tables.columns import (
    check_column,
    currencies_of,
    feeding_column,
    totalled_column,
    variable_column,
    warn_of_currencies,
    warn_of_leftovers,
    warn_of_unit_in_formula,
)
from sootool.tables.fields import (
    declared_headers,
    default_fields,
    field_kind,
    is_around_result,
    kind_of,
    shape_at,
)
from sootool.tables.formulas import WORKSHEET, RowFormula, read_formula
from sootool.tables.grids import Axis
from sootool.tables.input_table import Column, InputTable, key, plain_value
from sootool.tables.mapping import find_column, map_columns, missing_argument, resolve_path
from sootool.tables.readers import Dialect

Detail = Literal["fields", "result", "steps"]

_OF_THE_REPLY = ("lang", "trace_level", "detail")  # any tool takes them, but they mean nothing to a row


@dataclass(frozen=True)
class Request:
    """What is asked, less the rows themselves."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    fields: Sequence[str] | None = None
    totals: Sequence[str] = ()
    group_by: Sequence[str] = ()
    axes: Mapping[str, Axis] | None = None
    dialect: Dialect = field(default_factory=Dialect)

    def load_tool(self) -> Tool:
        tool = load(self.tool)
        if not tool.read_only or tool.options.seconds == inf:
            raise InvalidInputError(
                f"{tool.name} cannot be run on rows. Name a read-only tool that calculates.",
                f"{tool.name}은(는) 행마다 실행할 수 없습니다. 계산하는 읽기 전용 도구를 지정하세요.",
                field="tool",
            )
        return tool

    def wanted_headers(self) -> set[str]:
        """The keys of the headers that the run can use."""
        arguments = self.load_tool().arguments
        declared = [header for field in arguments.fields.values() for header in declared_headers(field.shape)]
        formulas = [text for text in (*self.columns.values(), f"={self.worksheet()}") if text.startswith("=")]
        named = [*self.columns.values(), *re.findall(r"[^\W\d]\w*", " ".join(formulas)), *self.totals, *self.group_by]
        return {*map(key, [*arguments.names, *declared, *named])}

    def worksheet(self) -> str:
        """The text, if a worksheet is run on each row."""
        text = self.arguments.get("text")
        return text if isinstance(text, str) and load(self.tool).name == WORKSHEET else ""

    def text_headers(self) -> set[str]:
        """The keys of the headers that will feed a text or a choice."""
        fields = self.load_tool().arguments.fields
        names = [public_name(name) for name, field in fields.items() if kind_of(field.shape) == "text"]
        return {key(self.columns.get(name, name)) for name in names}


@dataclass(frozen=True)
class Plan:
    """All that a process needs to run rows. It pickles."""

    tool: str
    shared: dict[str, Any]
    columns: list[Column]  # those of the input, then of the result, then the error's
    feeds: dict[str, int]  # argument -> column
    formulas: dict[str, RowFormula]  # by argument
    fields: list[str]
    totals: list[int]
    group_by: list[int]
    size: int
    fields_only: bool  # its rows can do without the trace and the receipt
    detail: Detail
    language: Language
    policies: PinnedLaw | None

    @property
    def headers(self) -> list[str]:
        return [column.header for column in self.columns]

    @property
    def inputs(self) -> int:
        return len(self.columns) - len(self.fields) - 1

    @property
    def read_columns(self) -> set[int]:
        """The columns that reach the tool, directly or through a formula."""
        return {*self.feeds.values(), *(index for each in self.formulas.values() for index in each.variables.values())}

    @property
    def mapping(self) -> dict[str, str]:
        headers = {argument: self.columns[index].header for argument, index in self.feeds.items()}
        return headers | {argument: f"={formula.text}" for argument, formula in self.formulas.items()}


def make_plan(request: Request, table: InputTable, detail: Detail) -> Plan:
    tool, is_grid = request.load_tool(), request.axes is not None
    formulas: dict[str, RowFormula] = {}
    if is_grid:
        feeds = map_columns(tool, table.headers, {name: name for name in table.headers}, "axes")
    else:
        feeds, formulas = _map_table(tool, request.columns, table.headers)
    shared = _shared_arguments(tool, request.arguments, [*feeds, *formulas])
    columns = _input_columns(tool, table, feeds, is_grid)
    variables = [index for formula in formulas.values() for index in formula.variables.values()]
    if request.worksheet() and table.headers:
        variables += _feed_worksheet(request.worksheet(), table.headers, feeds, shared)
    for index in variables:
        columns[index] = variable_column(columns[index])
    for argument, formula in formulas.items():
        for index in formula.variables.values():
            warn_of_unit_in_formula(columns[index], shape_at(tool.arguments, argument))
    shared = _implied_arguments(tool, [columns[index] for index in (*feeds.values(), *variables)]) | shared
    given = {paths.split(name)[0] for name in (*feeds, *formulas, *shared)}
    for name in map(public_name, tool.arguments.required if table.headers or table.size else ()):
        if name not in given:
            raise missing_argument(name, table.headers, is_grid)

    fields = list(dict.fromkeys(_result_path(tool, name) for name in request.fields or ()))
    fields = fields or _default_fields(tool, feeds, table.headers)
    for path, kind in [*((path, field_kind(tool, path)) for path in fields), ("error", "text")]:
        while any(column.header == path for column in columns):
            path = f"result.{path}"
        columns.append(Column(path, kind))
    headers = [column.header for column in columns[:-1]]
    totals = _find_columns(tool, request.totals, headers, "totals")
    for index in totals:
        columns[index] = totalled_column(columns[index])

    plan = Plan(
        tool=tool.name,
        shared=shared,
        columns=columns,
        feeds=feeds,
        formulas=formulas,
        fields=fields,
        totals=totals,
        group_by=_find_columns(tool, request.group_by, headers, "group_by"),
        size=table.size,
        fields_only=detail != "steps" and _needs_only_fields(tool, fields),
        detail=detail,
        language=current_language(),
        policies=current_context().pinned_policies,
    )
    if not is_grid:
        _check_inputs(plan, defaults=[public_name(name) for name in tool.own if public_name(name) not in given])
    return plan


def _map_table(
    tool: Tool, named: Mapping[str, str], headers: list[str]
) -> tuple[dict[str, int], dict[str, RowFormula]]:
    """The arguments that a column feeds, and those that a formula does."""
    texts = {argument: text for argument, text in named.items() if text.startswith("=") and text not in headers}
    formulas = {
        resolve_path(tool, argument, "columns"): read_formula(text[1:], headers, "columns")
        for argument, text in texts.items()
    }
    named = {argument: header for argument, header in named.items() if argument not in texts}
    return map_columns(tool, headers, named, "columns", taken=formulas), formulas


def _feed_worksheet(text: str, headers: list[str], feeds: dict[str, int], shared: dict[str, Any]) -> list[int]:
    """Adds the columns that the worksheet reads to `feeds`, and gives all that feed its variables."""
    mapped = [path.removeprefix("variables.") for path in feeds if path.startswith("variables.")]
    common = shared.get("variables") or {}
    common = read_json(common) if isinstance(common, str) else common
    found = read_formula(text, headers, "arguments.text", known=[*mapped, *common]).variables
    for name, index in found.items():
        feeds.setdefault(f"variables.{name}", index)
    # An empty cell must fail as one, and not uncover a constant of its name.
    shared["variables"] = dict.fromkeys([*mapped, *found], "") | common
    return [index for path, index in feeds.items() if path.startswith("variables.")]


def _input_columns(tool: Tool, table: InputTable, feeds: Mapping[str, int], is_grid: bool) -> list[Column]:
    columns = [Column(header, "open", each) for header, each in zip(table.headers, table.formats, strict=True)]
    for argument, index in feeds.items():
        header, shape = table.headers[index], shape_at(tool.arguments, argument)
        if is_grid:
            columns[index] = Column(header, kind_of(shape))
        else:
            columns[index] = feeding_column(header, table.formats[index], argument, shape)
    return columns


def _result_path(tool: Tool, name: str) -> str:
    """A result field may be named by its declared header."""
    for path, each in getattr(tool.result, "fields", {}).items():
        if key(name) in map(key, declared_headers(each.shape)):
            return public_name(path)
    return name


def _default_fields(tool: Tool, feeds: Mapping[str, int], headers: list[str]) -> list[str]:
    """A field that would only repeat an input column, under the same declared header, is left out."""
    declared = {name: headers[index] for name, index in feeds.items() if headers[index] != name}
    echoes = {name for name, header in declared.items() if _result_path(tool, header) == name}
    return [path for path in default_fields(tool) if path not in echoes]


def _find_columns(tool: Tool, names: Sequence[str], headers: list[str], source: str) -> list[int]:
    keys = set(map(key, headers))
    names = [name if key(name) in keys else _result_path(tool, name) for name in names]
    return list(dict.fromkeys(find_column(name, headers, source) for name in names))


def _shared_arguments(tool: Tool, arguments: Mapping[str, Any], feeds: Iterable[str]) -> dict[str, Any]:
    """The arguments of every row. Those that columns add to are checked row by row."""
    shared = {name: plain_value(value) for name, value in arguments.items()}
    shared = {name: value for name, value in shared.items() if name in tool.own or name not in _OF_THE_REPLY}
    completed = {paths.split(path)[0] for path in feeds if len(paths.split(path)) > 1}
    reading = DecodeState()
    tool.arguments.given({name: value for name, value in shared.items() if name not in completed}, reading)
    for problem in reading.problems:
        # Where units hang together, a value that is wrong alone may be right beside a row's.
        if not tool.arguments.links or isinstance(problem, InvalidArgumentsError):
            problem.field = f"arguments.{problem.field}"
            raise problem
    return _blank_lists(tool, feeds) | {
        public_name(tool.arguments.names[name]): read_json(value)
        if name in completed and isinstance(value, str)
        else value
        for name, value in shared.items()
    }


def _implied_arguments(tool: Tool, feeding: list[Column]) -> dict[str, Any]:
    """A column in dollars keeps its cents in every row, also where the sign is only in its header or its format."""
    implied: dict[str, Any] = {}
    for column in feeding:
        for currency in currencies_of(column):
            implied |= tool.implied_arguments(currency)
    return implied


def _blank_lists(tool: Tool, feeds: Iterable[str]) -> dict[str, list[None]]:
    """The lists that columns such as `cashflows.0` and `cashflows.1` fill in, if nothing else gives them."""
    items = {paths.split(path)[:2] for path in feeds if "." in path}
    counts = Counter(name for name, _ in items if isinstance(shape_at(tool.arguments, name), ListShape))
    return {name: [None] * count for name, count in counts.items()}


def _needs_only_fields(tool: Tool, fields: list[str]) -> bool:
    return tool.computes and not any(is_around_result(tool, path) for path in fields)


def _warn_of_namesake(plan: Plan, header: str) -> None:
    field = _result_path(load(plan.tool), header)
    result = f"result.{header}" if field == header else field
    if result in plan.headers[plan.inputs :]:
        warn(
            f"The total of {quoted(header)} is that of the input's column. The result's column is {result}.",
            f"{quoted(header)}의 합계는 입력 열의 합계입니다. 결과 열은 {result}입니다.",
        )


def _check_inputs(plan: Plan, defaults: list[str]) -> None:
    inputs, feeding = plan.columns[: plan.inputs], plan.read_columns
    for index, column in enumerate(inputs):
        if index in feeding or index in plan.totals:
            check_column(column, has_totals=bool(plan.totals))
        if index in plan.totals:
            _warn_of_namesake(plan, column.header)
    warn_of_currencies([inputs[index] for index in feeding])
    used = feeding | set(plan.group_by)
    warn_of_leftovers([column for index, column in enumerate(inputs) if index not in used], defaults)
