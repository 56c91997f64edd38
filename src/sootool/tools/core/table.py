"""One tool on every row of a table, or on every combination of some values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from math import inf
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeAlias

from sootool.core.errors import InvalidArgumentsError
from sootool.core.json import compact_json
from sootool.runtime import composite_tool
from sootool.runtime.decorators import spread
from sootool.runtime.nested import canonical_arguments, restate
from sootool.schema import REQUIRED, Doc, Size
from sootool.tables.grids import Axis, Steps
from sootool.tables.input_table import plain_value
from sootool.tables.plan import Request
from sootool.tables.readers import Dialect, Source
from sootool.tables.readers.records import plain_record, records_as_json
from sootool.tables.reply import Table
from sootool.tables.run import open_file, tabulate
from sootool.tools.core._shared import Arguments, ToolName

Path: TypeAlias = Annotated[str | None, Size(0, 4096)]
Shared: TypeAlias = Annotated[Arguments, Doc("Arguments that all rows share", "모든 행에 공통인 인수")]
Names: TypeAlias = Annotated[Sequence[str], Size(0, 1000)]
Fields: TypeAlias = Annotated[
    Names | None, Size(1, 1000), Doc("Result paths; by default the plain fields", "결과 경로. 생략하면 최상위 값")
]
Axes: TypeAlias = Annotated[
    Mapping[str, Axis],
    Size(1, 20),
    Doc("{argument: values, or {from, to, step}}", "{인수: 값 목록 또는 {from, to, step}}"),
]

_NONE: Mapping[str, Any] = MappingProxyType({})
_RUNS_ROWS: dict[str, Any] = {
    "formula": "result = tool(arguments, row)",
    "answer": "totals",
    "seconds": inf,  # each row has its own time limit
    "unlimited_arguments": ("rows", "csv"),
    "since": "0.3.0",
}
_INVOICES = {"tool": "accounting.vat_extract", "csv": "invoice,gross\nA-1,11000\nA-2,-3300", "totals": ["net", "vat"]}


class TableJob(NamedTuple):
    tool: ToolName
    rows: Annotated[Sequence[Mapping[str, Any]] | None, Doc("The table as objects", "객체 목록으로 쓴 표")] = None
    csv: Annotated[str | None, Doc("The table as CSV text", "CSV 텍스트로 쓴 표")] = None
    file: Annotated[Path, Doc("Path of a CSV, XLSX, XLS, ODS or JSON file", "CSV·XLSX·XLS·ODS·JSON 파일 경로")] = None
    arguments: Shared = _NONE
    columns: Annotated[
        Mapping[str, str],
        Size(0, 1000),
        Doc("{argument: header or =formula}, where the names differ", "이름이 다른 열의 {인수: 머리글 또는 =수식}"),
    ] = _NONE
    fields: Fields = None
    totals: Annotated[Names, Doc("Input or result columns to sum", "합계를 낼 입력 열 또는 결과 열")] = ()
    group_by: Annotated[Names, Doc("Columns to subtotal by", "소계의 기준 열")] = ()


@composite_tool(
    en="Run one tool on every row of a table (CSV text, objects or a file), with exact totals by group. "
    "A bad row is named and the rest go on. For two varying inputs use core.grid.",
    ko="표(CSV 텍스트, 객체 목록, 파일)의 모든 행에 한 도구를 실행하고 그룹별 합계를 정확히 낸다. "
    "잘못된 행은 알려 주고 나머지는 계속한다. 입력값의 조합은 core.grid를 쓴다.",
    example=_INVOICES,
    see_also=["core.grid", "core.batch", "core.table_save"],
    version="1.1.0",
    **_RUNS_ROWS,
)
@spread("job")
@spread("dialect")
def table(job: TableJob, dialect: Dialect) -> Table:
    _check_one_of(rows=job.rows, csv=job.csv, file=job.file)
    return _run(job, dialect)


@composite_tool(
    en="Sensitivity grid: run one tool on every combination of values or ranges of its arguments. "
    "Two axes and one field also give a matrix. For a few named cases use core.compare.",
    ko="민감도 표: 인수 값이나 범위의 모든 조합에 한 도구를 실행한다. 축이 둘이고 필드가 하나면 행렬도 준다. "
    "이름 붙인 몇 가지 경우는 core.compare를 쓴다.",
    example={
        "tool": "finance.fv",
        "arguments": {"present_value": "1000"},
        "axes": {"rate": {"from": "4%", "to": "6%", "step": "1%"}, "periods": [5, 10]},
    },
    see_also=["core.compare", "core.table"],
    **_RUNS_ROWS,
)
def grid(tool: ToolName, arguments: Shared = _NONE, axes: Axes = REQUIRED, fields: Fields = None) -> Table:
    return _run(TableJob(tool, arguments=arguments, fields=fields), Dialect(), axes)


@composite_tool(
    en="Run core.table or core.grid and save every row to a file, an audit bundle or printable statements. "
    "The reply has the totals and only the first 5 rows.",
    ko="core.table 또는 core.grid를 실행해 모든 행을 파일, 감사 번들, 인쇄용 명세서로 저장한다. 응답에는 합계와 처음 5행만 담는다.",
    example=_INVOICES | {"output": "vat.csv", "overwrite": True},
    see_also=["core.table", "core.grid"],
    version="1.1.0",
    writes="destroys",
    idempotent=True,
    trace_level="none",  # the reply is meant to be small, and the trace would only repeat the request
    **_RUNS_ROWS,
)
@spread("job")
@spread("dialect")
def table_save(
    job: TableJob,
    dialect: Dialect,
    *,
    axes: Axes | None = None,
    output: Annotated[Path, Doc("A .csv, .xlsx, .json, .jsonl or .md path", ".csv·.xlsx·.json·.jsonl·.md 경로")] = None,
    bundle: Annotated[Path, Doc("A .zip path for the audit bundle", "감사 번들의 .zip 경로")] = None,
    overwrite: Annotated[bool, Doc("Replace existing files", "기존 파일 덮어쓰기")] = False,
    statements: Annotated[
        Path, Doc("A .html path for a printable page a row", "행마다 인쇄용 명세서를 담을 .html 경로")
    ] = None,
) -> Table:
    _check_one_of(rows=job.rows, csv=job.csv, file=job.file, axes=axes)
    named = {"output": output, "bundle": bundle, "statements": statements}
    files = {role: name for role, name in named.items() if name}
    if not files:
        raise InvalidArgumentsError(
            "Give output, bundle or statements.", "output, bundle, statements 중 하나 이상을 넣으세요.", field="output"
        )
    return _run(job, dialect, axes, files, overwrite)


def _check_one_of(**sources: object) -> None:
    if sum(source not in (None, "") for source in sources.values()) != 1:
        names = ", ".join(sources)
        raise InvalidArgumentsError(f"Give exactly one of {names}.", f"{names} 중 하나만 넣으세요.")


def _run(
    job: TableJob, dialect: Dialect, axes: Axes | None = None, files: Mapping[str, str] = _NONE, overwrite: bool = False
) -> Table:
    if axes:
        axes = {name: axis if isinstance(axis, Steps) else plain_value(axis) for name, axis in axes.items()}
        restate(axes=[{name: axis} for name, axis in axes.items()])  # a hash would lose their order
    if job.csv or job.rows:
        dialect = replace(dialect, encoding="utf-8")
    request = Request(job.tool, job.arguments, job.columns, job.fields, job.totals, job.group_by, axes, dialect)
    subject = request.load_tool()
    restate(tool=subject.name, arguments=canonical_arguments(subject, job.arguments))
    if not job.file:
        return tabulate(request, _inline(job, "bundle" in files), files, overwrite)
    source = open_file(job.file)
    with source.stream:
        return tabulate(request, source, files, overwrite)


def _inline(job: TableJob, for_bundle: bool) -> Source | None:
    """The trace and the receipt have a hash in place of a table, which may be far larger than the reply."""
    if job.csv:
        content = job.csv.encode(errors="surrogatepass")  # the reader refuses a broken character, and says where it is
        restate(csv=_digest(content))
        return Source("table.csv", BytesIO(content))
    if job.rows is None:
        return None
    records = [plain_record(number, row) for number, row in enumerate(job.rows, 1)]
    restate(rows=_digest(compact_json(records).encode()))
    if for_bundle:  # the run then reads the very bytes that its replay will
        return Source("rows.json", BytesIO(records_as_json(records)))
    return Source("rows.json", BytesIO(), records)


def _digest(content: bytes) -> str:
    return f"sha256:{sha256(content).hexdigest()}"
