"""Where a calculation runs, and for how long: in this process while it is cheap, otherwise in one that can be killed."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from time import monotonic
from typing import Literal, TypeAlias, TypeVar

from sootool.core.context import Expired, NeedsWorker, checkpoint, current_context, use_context
from sootool.core.errors import timeout_error
from sootool.core.limits import get_limit
from sootool.runtime.declaration import Tool
from sootool.runtime.execute import Calculation, execute
from sootool.runtime.registry import load
from sootool.schema.input_limits import SMALL_INPUT, check_size

T = TypeVar("T")

# `here` raises `NeedsWorker` rather than wait; `worker` skips the attempt in this process.
Place: TypeAlias = Literal["here", "anywhere", "worker"]

IN_PROCESS_SECONDS = 0.05


def run_tool(
    tool: Tool,
    arguments: Mapping[str, object],
    finish: Callable[[Calculation], T],
    seconds: float = inf,
    place: Place = "anywhere",
) -> T:
    """Every call and every row of a table comes through here. `finish`, and what it returns, must pickle."""
    if place == "here" and not tool.computes:
        raise NeedsWorker
    is_small = check_size(arguments, tool.options.unlimited_arguments) <= SMALL_INPUT
    seconds = min(seconds, tool.options.seconds or get_limit("CALL_SECONDS"))
    start = monotonic()
    deadline = min(current_context().deadline, start + seconds)
    try:
        if tool.computes and is_small and place != "worker" and not tool.options.warm_up:
            try:
                with use_context(deadline=deadline, move_to_worker_at=start + IN_PROCESS_SECONDS):
                    return execute(tool, arguments, finish)
            except NeedsWorker:
                pass
        if place == "here":
            raise NeedsWorker
        if tool.computes:
            from sootool.runtime.worker_arguments import with_builtin_types
            from sootool.runtime.workers import run_in_worker

            work = partial(_execute_by_name, tool.name, with_builtin_types(arguments), finish)
            return run_in_worker(tool.name, work, seconds)
        with use_context(deadline=deadline, move_to_worker_at=inf):
            return execute(tool, arguments, finish)
    except Expired:
        checkpoint()  # if it is the caller's own time that ran out, the caller must hear of that
        raise timeout_error(tool.name, seconds) from None


def _execute_by_name(name: str, arguments: Mapping[str, object], finish: Callable[[Calculation], T]) -> T:
    return execute(load(name), arguments, finish)
