"""A server from its start to its graceful stop."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from sootool.runtime.run_store import redis_client
from sootool.server.listeners import listen
from sootool.server.logs import start_logging
from sootool.server.settings import Settings, Transport

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def serve(settings: Settings) -> None:
    if store := os.environ.get("SOOTOOL_STORE"):
        redis_client(store)  # refuses a bad URL now, not at the first pipeline
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # a stop during the start cleans up too
    with ExitStack() as stack:
        sockets = {name: stack.enter_context(listen(name, settings)) for name in settings.transports - {"stdio"}}
        if sockets:
            stack.enter_context(_use_shared_folder())
        run_process(settings, sockets)


@contextmanager
def _use_shared_folder() -> Iterator[None]:
    """A private folder for what a server's processes have in common: metrics, and kept runs if there is no Redis."""
    with TemporaryDirectory(prefix="sootool-", ignore_cleanup_errors=True) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        os.environ["SOOTOOL_RUNS_DIR"] = str(Path(folder, "runs"))
        yield


def run_process(settings: Settings, sockets: dict[Transport, socket], parent: Connection | None = None) -> None:
    """Serve until told to stop. A further process of `--workers` is given a pipe from its `parent`."""
    start_logging(settings.log_format, settings.log_level)
    with asyncio.Runner(loop_factory=lambda: _new_loop(settings)) as runner:
        runner.run(_serve_transports(settings, sockets, parent))


def _new_loop(settings: Settings) -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # its default loop cannot share a socket with another process
        return asyncio.SelectorEventLoop() if settings.workers > 1 else asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve_transports(settings: Settings, sockets: dict[Transport, socket], parent: Connection | None) -> None:
    # Only now, since prometheus_client looks for the shared folder as it is imported.
    with _defer_models():
        from sootool.server.dispatcher import SharedDispatcher
        from sootool.server.http import serve_http
        from sootool.server.processes import keep_process_running, stop_with_parent
        from sootool.server.stdio import serve_stdio
    gc.freeze()  # what was imported lives as long as the process, so the collector need not look at it again
    gc.set_threshold(50_000)  # lower than a short command's, since each request leaves garbage

    stop, dispatcher = _stop_on_signal(), SharedDispatcher()
    async with asyncio.TaskGroup() as tasks:
        for transport, listener in sockets.items():
            tasks.create_task(serve_http(transport, listener, settings, dispatcher, stop))
        if parent:
            tasks.create_task(stop_with_parent(parent, stop))
            return
        if "stdio" in settings.transports:
            tasks.create_task(serve_stdio(settings, stop))
        if "http" in sockets:
            for _ in range(settings.workers - 1):
                tasks.create_task(keep_process_running(run_process, settings, sockets["http"].dup(), stop))


@contextmanager
def _defer_models() -> Iterator[None]:
    """The SDK defines some 500 pydantic models, and we use a few. Building each on first use saves a fifth of the start."""
    BaseModel.model_config["defer_build"] = True
    try:
        yield
    finally:
        del BaseModel.model_config["defer_build"]


def _stop_on_signal() -> asyncio.Event:
    """The first signal asks for a graceful stop, and the second ends the process at once."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop.set)

    for number in _STOP_SIGNALS:
        signal.signal(number, on_signal)
    return stop
