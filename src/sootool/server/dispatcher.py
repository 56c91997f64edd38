"""Where a call runs. A cheap one runs on the event loop; any other waits in a thread, and the loop stays free."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from itertools import count
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

import anyio
from mcp.server.context import ServerRequestContext

from sootool import manifest
from sootool.catalog.profiles import ToolSet
from sootool.core.context import NeedsWorker
from sootool.core.errors import BusyError, SooToolError
from sootool.core.limits import get_limit
from sootool.manifest import Entry
from sootool.runtime import Caller, call
from sootool.runtime.remote import call_in_worker
from sootool.server import metrics

RequestContext: TypeAlias = ServerRequestContext[Any, Any]
Json: TypeAlias = dict[str, Any]

_TICK_SECONDS = 0.1
_TICKS_PER_REPORT = 5
_LOOKUPS = ("sootool.search", "sootool.describe", "sootool.skill_guide")  # too brief to need a worker


class ClientDisconnectedError(SooToolError):
    """Nobody reads this but the log and the metrics."""

    code = "cancelled"


class ToolRequest(NamedTuple):
    name: str
    arguments: Json
    caller: Caller
    context: RequestContext


class Dispatcher:
    """Runs the calls of one user."""

    def __init__(self) -> None:
        self.calls_in_threads = 0
        self.threads = ThreadPoolExecutor(2 * get_limit("SERVER_QUEUE"))

    async def dispatch(self, tools: ToolSet, request: ToolRequest) -> Json:
        entry = tools.find(request.name)
        try:
            return call(entry["name"], request.arguments, request.caller, place="here")
        except NeedsWorker:
            pass
        return await self.run_heavy(entry, request)

    async def run_heavy(self, entry: Entry, request: ToolRequest) -> Json:
        return await self.run_in_thread(partial(call, entry["name"], request.arguments, place="worker"), request)

    async def run_in_thread(self, work: Callable[[Caller], Json], request: ToolRequest) -> Json:
        """Wait for the work, and report its progress. However the wait ends, the work is told to stop."""
        finished = threading.Event()
        stage = None

        def note_progress(done: int, total: int | None) -> None:
            nonlocal stage
            stage = f"{done}/{total or '?'}"

        caller = request.caller._replace(cancelled=finished.is_set, progress=note_progress)
        reply = asyncio.wrap_future(self.threads.submit(copy_context().run, work, caller))
        self.calls_in_threads += 1
        try:
            for tick in count(1):
                await asyncio.wait([reply], timeout=_TICK_SECONDS)
                if reply.done():
                    break
                if await _is_disconnected(request.context):
                    raise ClientDisconnectedError("The connection was closed.")
                if tick % _TICKS_PER_REPORT == 0:
                    await request.context.session.report_progress(tick // _TICKS_PER_REPORT, message=stage)
            return reply.result()
        finally:
            self.calls_in_threads -= 1
            finished.set()
            reply.cancel()

    async def run_session(self, session: Coroutine[Any, Any, None], stop: asyncio.Event) -> None:
        """A session lasts as long as its client. After `stop`, it ends once the calls are answered."""
        async with anyio.create_task_group() as tasks:

            async def end_after_stop() -> None:
                await stop.wait()
                with anyio.move_on_after(get_limit("SERVER_STOP_SECONDS")):
                    while self.calls_in_threads:
                        await anyio.sleep(_TICK_SECONDS)
                await anyio.sleep(_TICK_SECONDS)  # for the last answer to be written
                tasks.cancel_scope.cancel()

            tasks.start_soon(end_after_stop)
            await session
            tasks.cancel_scope.cancel()


class SharedDispatcher(Dispatcher):
    """Runs the calls of many users: none may hold up the others, and every call is counted."""

    heavy_calls = 0

    async def dispatch(self, tools: ToolSet, request: ToolRequest) -> Json:
        start, outcome = monotonic(), "cancelled"
        try:
            reply = await super().dispatch(tools, request)
            outcome = "ok"
            return reply
        except SooToolError as error:
            outcome = error.code
            raise
        finally:
            entry = manifest.look_up(request.name)
            metrics.record_call(entry["name"] if entry else "unknown", outcome, monotonic() - start)

    async def run_heavy(self, entry: Entry, request: ToolRequest) -> Json:
        if entry["name"] in _LOOKUPS:
            return await super().run_heavy(entry, request)
        if self.heavy_calls >= (most := get_limit("SERVER_QUEUE")):
            raise BusyError(
                "The server is busy with other long calls. Try again in a few seconds.",
                "서버가 다른 긴 호출을 처리하느라 바쁩니다. 몇 초 뒤에 다시 시도하세요.",
                limit=most,
            )
        self.heavy_calls += 1
        try:
            with metrics.HEAVY.track_inprogress():
                if entry["engine"] in ("decimal", "arb"):  # the runtime sends these to a worker by itself
                    return await super().run_heavy(entry, request)
                return await self.run_in_thread(partial(call_in_worker, entry["name"], request.arguments), request)
        finally:
            self.heavy_calls -= 1


async def _is_disconnected(context: RequestContext) -> bool:
    """Whether the connection that is to carry the answer has closed. Stdio and SSE cancel their calls by themselves."""
    request = context.request
    return request is not None and request.scope["path"].startswith("/mcp") and await request.is_disconnected()
