"""Handing out the rows of a table: in this process while that is quick, otherwise to all cores or to an executor."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from itertools import chain, islice
from math import inf
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

from sootool.core.context import checkpoint, current_context, use_context
from sootool.tables.input_table import InputTable, Row, batches
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch, run_rows

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_FIRST_ROWS = 20
_BATCH_SECONDS = 0.2
_WORTH_WORKERS_SECONDS = 1  # starting them costs a few tenths
_MOST_WORKERS = 8  # one process reads and writes for them all
_MOST_CELLS = 20_000  # in a batch
_CLUSTER_ROWS = 1_000
_CLUSTER_BATCHES = 64  # handed out at a time


def run_batches(plan: Plan, table: InputTable, executor: "Executor | None" = None) -> Generator[Batch, None, None]:
    """Batches in the order of the rows. Only a few are held at a time."""
    rows, left = table.rows(), table.size
    most = max(_MOST_CELLS // len(plan.columns), 1)
    if executor:
        size = min(most, _CLUSTER_ROWS, left // _CLUSTER_BATCHES + _FIRST_ROWS)
        yield from _in_order(lambda some: executor.submit(partial(run_rows, plan, some)), rows, size, _CLUSTER_BATCHES)
        return
    size, pace = _FIRST_ROWS, inf
    while some := list(islice(rows, size)):
        start = monotonic()
        batch = run_rows(plan, some)
        warmed_up, pace = pace != inf, max((monotonic() - start) / len(some), 1e-6)  # the first batch loads the law
        yield batch
        left -= len(some)
        if warmed_up:
            size = max(1, min(most, int(_BATCH_SECONDS / pace)))
            if left * pace > _WORTH_WORKERS_SECONDS:
                yield from _on_all_cores(plan, rows, size)


def _on_all_cores(plan: Plan, rows: Iterator[Row], size: int) -> Iterator[Batch]:
    """Each thread only waits for a worker process."""
    from concurrent.futures import ThreadPoolExecutor

    from sootool.runtime.workers import CORES, run_in_worker

    if (workers := min(CORES, _MOST_WORKERS)) == 1:
        return

    def send(some: list[Row]) -> Batch:
        return run_in_worker(plan.tool, partial(run_rows, plan, some), inf)  # each row has its own time limit

    # This is a generator, so the block's context is kept for the threads and not left set for whoever iterates.
    cancelled, caller = Event(), current_context().caller
    with use_context(caller=caller._replace(cancelled=lambda: cancelled.is_set() or caller.cancelled())):
        context = copy_context()
    with ThreadPoolExecutor(workers) as threads:
        try:
            yield from _in_order(lambda some: threads.submit(context.copy().run, send, some), rows, size, 2 * workers)
        finally:
            cancelled.set()


def _in_order(
    submit: "Callable[[list[Row]], Future[Batch]]", rows: Iterator[Row], size: int, ahead: int
) -> Iterator[Batch]:
    waiting: deque[Future[Batch]] = deque()
    try:
        for some in chain(batches(rows, size), [[]]):
            if some:
                waiting.append(submit(some))
            while len(waiting) > (ahead if some else 0):
                while not waiting[0].done():
                    checkpoint()
                    with suppress(TimeoutError):
                        waiting[0].exception(timeout=0.1)
                yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
