"""A whole run: from a request and a source to a reply and files."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from sootool.core.context import current_context
from sootool.core.errors import SooToolError, quoted
from sootool.core.trace import current_trace, warn
from sootool.law.policy import Choice
from sootool.runtime import paths
from sootool.runtime.registry import load
from sootool.tables.fields import listing
from sootool.tables.files import Destination, open_input, spool
from sootool.tables.grids import make_grid
from sootool.tables.input_table import InputTable
from sootool.tables.mapping import missing_argument
from sootool.tables.parallel import run_batches
from sootool.tables.plan import Detail, Plan, Request, make_plan
from sootool.tables.readers import Source
from sootool.tables.readers.scan import read_table
from sootool.tables.reply import Reply, Table
from sootool.tables.rows import Batch
from sootool.tables.totals import Summary, Tally
from sootool.tables.writers import READ_BY_PROGRAMS, WRITERS, MakeWriter, Writer
from sootool.tables.writers.labels import LabelledWriter

if TYPE_CHECKING:
    from concurrent.futures import Executor

_ENDINGS = {"output": [*WRITERS], "bundle": [".zip"], "statements": [".html", ".htm"]}


class TableIO(NamedTuple):
    """What the command line and the SDK can hand over, and arguments cannot."""

    executor: "Executor | None" = None
    stdin: BinaryIO | None = None  # read for the file `-`
    writer: MakeWriter | None = None  # also gets every row


def _table_io() -> TableIO:
    return current_context().table_io or TableIO()


def read_input(request: Request, source: Source | None) -> InputTable:
    if source is None:
        return make_grid(request.axes or {})
    return read_table(source, request.dialect, request.wanted_headers(), request.text_headers())


def open_file(name: str) -> Source:
    stdin = _table_io().stdin
    return Source(name, spool(stdin) if stdin and name == "-" else open_input(name, "file"))


def tabulate(request: Request, source: Source | None, files: Mapping[str, str], overwrite: bool) -> Table:
    """`files` may name an `output`, a `bundle` and `statements`. A grid has no source."""
    with _reporting_failed_writes(), ExitStack() as stack:
        executor, _, extra = _table_io()
        stream = source.stream if source else None
        targets = {
            role: stack.enter_context(closing(Destination(name, role, _ENDINGS[role], overwrite, stream)))
            for role, name in files.items()
        }
        table = read_input(request, source)
        plan = make_plan(request, table, _detail(targets))
        running = stack.enter_context(closing(run_batches(plan, table, executor)))
        if first := list(islice(running, 1)):
            _refuse_hopeless(plan, first[0], is_grid=source is None)

        reply = Reply(plan, saved=bool(targets))
        writers: list[Writer] = [reply]
        if output := targets.get("output"):
            make = partial(WRITERS[output.ending], output.stream)
            writers.append(make(plan) if output.ending in READ_BY_PROGRAMS else LabelledWriter(make, plan))
        if "statements" in targets:
            from sootool.tables.writers.statements import StatementWriter

            writers.append(StatementWriter(targets["statements"].stream, plan))
        if "bundle" in targets:
            from sootool.tables.bundle import BundleWriter

            writers.append(stack.enter_context(closing(BundleWriter(targets["bundle"].stream, plan, request, source))))
        if extra:
            writers.append(LabelledWriter(extra, plan))

        tally, progress = Tally(plan), current_context().caller.progress
        for batch in chain(first, running):
            tally.merge(batch.tally)
            for writer in writers:
                writer.add(batch)
            progress(tally.count_ok + tally.count_error, table.size)
        summary = conclude(plan, tally, request)
        for writer in writers:
            writer.finish(summary)
        for target in targets.values():
            target.publish()
    result = reply.table(summary, tally.errors, request.axes or {}, delivered=bool(targets or extra))
    result.update({role: str(target.path) for role, target in targets.items()})  # type: ignore[typeddict-item]
    return result


def _detail(targets: Mapping[str, Destination]) -> Detail:
    if "statements" in targets:
        return "steps"
    return "result" if "bundle" in targets else "fields"


@contextmanager
def _reporting_failed_writes() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SooToolError(
            f"Reading or writing failed: {error.strerror or error}. No file was saved.",
            f"읽기 또는 쓰기에 실패했습니다: {error.strerror or error}. 파일은 저장하지 않았습니다.",
        ) from error


def _refuse_hopeless(plan: Plan, first: Batch, is_grid: bool) -> None:
    """Some faults of the whole run show only in its calls: neither of two arguments given, or a year with no law."""
    error = first.refusal
    if not error or first.tally.count_ok:
        return
    picks_law = {"year", "include_proposed"} & {*plan.mapping} or any(each.kind == "date" for each in plan.columns)
    if error.code.startswith("policy_") and not picks_law:
        raise error
    given = {paths.split(name)[0] for name in (*plan.mapping, *plan.shared)}
    if error.code == "invalid_arguments" and error.field in load(plan.tool).own.keys() - given:
        raise missing_argument(error.field or "", plan.headers[: plan.inputs], is_grid, error.args[0])


def conclude(plan: Plan, tally: Tally, request: Request) -> Summary:
    """The run's law, warnings and assumed dates become those of the call."""
    trace = current_trace()
    trace.warnings += tally.remarks()
    trace.filled_dates |= {f"arguments.{name}": day for name, day in tally.assumed.items()}
    trace.inner_assumptions |= tally.describe_assumptions()
    trace.policies |= {(each.document.sha256, each.year): Choice(each) for each in tally.versions()}
    for path in plan.fields if request.fields and tally.count_ok else ():
        if path not in tally.found:
            warn(f"No row's result has {quoted(path)}.", f"{quoted(path)}이(가) 있는 결과가 한 행도 없습니다.")
    if len(tally.units) > 1 and any(index >= plan.inputs for index in plan.totals):
        units = listing(sorted(tally.units))
        warn(
            f"The results are in several units ({units}), and the totals convert nothing.",
            f"결과의 단위가 여러 가지({units})입니다. 합계는 환산하지 않고 더합니다.",
        )
    return tally.summary(plan, list(dict.fromkeys(trace.warnings)))
