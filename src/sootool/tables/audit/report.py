"""A bundle as one self-contained page for an auditor. It shows what the bundle states, under the verdict of its replay."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment, PackageLoader, StrictUndefined

from sootool.core.errors import SooToolError
from sootool.core.i18n import current_language, say
from sootool.law.policy import period_text
from sootool.runtime import paths
from sootool.tables.audit import charts
from sootool.tables.audit.verify import Contents, Findings
from sootool.tables.bundle import StoredRow
from sootool.tables.grids import Axis, Steps, axis_values
from sootool.tables.input_table import Column, cell_text, with_separators
from sootool.tables.totals import Summary, totals_table

REPORT_ROWS = 5_000
_MOST_BARS = 30
_MOST_CHARTS = 4
_PORTRAIT_COLUMNS = 11


def render_report(found: Findings) -> str:
    assert found.contents
    contents, summary = found.contents, found.contents.summary
    remarks = [*found.problems, *found.notes]
    if found.policies_installed and contents.policies:
        remarks.append(say("Its policies are the installed ones.", "번들의 정책은 설치된 정책과 같습니다."))
    known = {column.header: column for column in found.columns}
    page = _environment().get_template("report.html")
    html = page.render(
        contents._asdict(),
        found=found,
        language=current_language(),
        remarks=remarks,
        input_name=(contents.manifest.input or "").removeprefix("input/"),
        run=_describe_run(contents),
        group_charts=list(_group_charts(summary)),
        grid_charts=list(_grid_charts(contents)),
        columns=[known.get(name, Column(name, "text")) for name in summary["columns"][:-1]],
        is_wide=len(summary["columns"]) > _PORTRAIT_COLUMNS,
        fields=contents.request.fields or (),
        traced_lines=[line for line in contents.lines if found.steps.get(line.row)],
    )
    return html.lstrip()


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("sootool.tables.audit", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=cell_text,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["grouped"] = with_separators
    environment.globals.update(
        say=say,
        zip=zip,
        unquote=unquote,
        cell_text=cell_text,
        period_text=period_text,
        totals_table=totals_table,
        text_column=lambda en, ko: Column(say(en, ko), "text"),
        field_of=_field_of,
        row_values=_row_values,
    )
    return environment


def _describe_run(contents: Contents) -> dict[str, str]:
    request = contents.request
    description = formula = ""
    with suppress(SooToolError):
        tool = request.load_tool()
        description = say(*tool.description).partition(". ")[0]
        formula = tool.options.formula if isinstance(tool.options.formula, str) else say(*tool.options.formula)
    shared = {**request.arguments, **contents.manifest.assumed}
    return {
        "description": description,
        "formula": formula,
        "axes": "; ".join(f"{name}: {_axis_text(axis)}" for name, axis in (request.axes or {}).items()),
        "columns": ", ".join(f"{header} → {name}" for name, header in contents.summary["mapping"].items()),
        "shared": ", ".join(f"{name} = {cell_text(value)}" for name, value in shared.items()),
        "dialect": ", ".join(f"{name} = {value}" for name, value in vars(request.dialect).items() if value),
    }


def _axis_text(axis: Axis) -> str:
    if isinstance(axis, Steps):
        return say(f"{axis.from_} to {axis.to} by {axis.step}", f"{axis.from_}부터 {axis.to}까지 {axis.step} 간격")
    return ", ".join(map(cell_text, axis))


def _field_of(line: StoredRow, path: str) -> Any:
    with suppress(SooToolError):
        return paths.pick(line.result, path)


def _row_values(line: StoredRow, fields: Sequence[str]) -> list[Any]:
    return [*line.cells, *(say("failed", "실패") if line.error else _field_of(line, path) for path in fields)]


def _group_charts(summary: Summary) -> Iterator[charts.Drawing]:
    if not (groups := summary["groups"][:_MOST_BARS]):
        return
    labels = [" / ".join(map(cell_text, group["key"].values())) or "–" for group in groups]
    by = ", ".join(groups[0]["key"])
    series: dict[str, list[Any]] = {name: [group["totals"].get(name) for group in groups] for name in summary["totals"]}
    series = series or {say("Rows", "건수"): [group["count"] for group in groups]}
    for name, values in list(series.items())[:_MOST_CHARTS]:
        title = say(f"{name} by {by}", f"{by}별 {name}")
        if len(summary["groups"]) > _MOST_BARS:
            title += say(f" (the first {_MOST_BARS})", f"(처음 {_MOST_BARS}개)")
        yield charts.draw_bars(title, labels, values)


def _grid_charts(contents: Contents) -> Iterator[charts.Drawing | charts.HeatMap]:
    names, lines = list(contents.request.axes or ()), contents.lines
    if len(names) not in (1, 2) or len(lines) < contents.summary["count_ok"] + contents.summary["count_error"]:
        return
    with suppress(SooToolError):
        axes = axis_values(contents.request.axes or {})
        series = [(path, [_field_of(line, path) for line in lines]) for path in contents.request.fields or ()]
        numeric = [(path, values) for path, values in series if charts.has_numbers(values)]
        for path, values in numeric[:_MOST_CHARTS]:
            title = say(f"{path} by {' and '.join(names)}", f"{', '.join(names)}별 {path}")
            if len(names) == 2:
                yield charts.draw_heat_map(title, " \\ ".join(names), axes[0], axes[1], values)
            elif len(axes[0]) == len(values):
                yield charts.draw_line(title, axes[0], values)
