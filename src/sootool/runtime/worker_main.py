"""The program that a worker process runs: jobs in on standard input, replies out on standard output."""

import faulthandler
import gc
import logging
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from sootool.core.context import Caller, Expired, use_context
from sootool.core.errors import as_refusal
from sootool.core.limits import get_limit
from sootool.runtime.registry import load
from sootool.runtime.workers import Job, Logged, Progress, settings

_GRACE_SECONDS = 5
_LONGEST_SECONDS = 86_400


class _Parent(logging.Handler):
    """The pipes to the process that started this one. It takes our log too, and writes it in its own format."""

    def __init__(self) -> None:
        super().__init__()
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self.nowhere, 0)
        os.dup2(2, 1)  # FLINT prints its last words to standard output
        self.jobs: SimpleQueue[Job | None] = SimpleQueue()
        self.gone = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    self.jobs.put(pickle.load(self.requests))
        finally:
            self.gone.set()
            self.jobs.put(None)

    def send(self, message: object) -> None:
        with suppress(OSError):
            self.replies.write(pickle.dumps(message))
            self.replies.flush()

    def emit(self, record: logging.LogRecord) -> None:
        self.send(Logged(record.levelno, record.getMessage()))


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops us
    gc.set_threshold(100_000)  # at the usual 700, collecting takes a fifth of a job on long lists
    parent = _Parent()
    logging.getLogger("sootool").addHandler(parent)
    caller = Caller(cancelled=parent.gone.is_set, progress=lambda done, total: parent.send(Progress(done, total)))
    with suppress(Expired):
        while job := parent.jobs.get():
            rights = caller._replace(folders=job.folders, withheld=job.withheld)
            with use_context(caller=rights, language=job.language, pinned_policies=job.policies, cache={}):
                parent.send(_outcome(job, parent))
    os._exit(0)


def _limit_memory() -> None:
    """Only Linux counts all of a process's own memory under this limit."""
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = get_limit("WORKER_BYTES")
        resource.setrlimit(resource.RLIMIT_DATA, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))


def _outcome(job: Job, parent: _Parent) -> Any:
    for name in settings().keys() - job.settings.keys():
        del os.environ[name]
    os.environ.update(job.settings)
    _limit_memory()
    with suppress(OSError):
        os.chdir(job.directory or os.curdir)
    try:
        try:
            if warm_up := load(job.tool).options.warm_up:
                warm_up()
        finally:
            parent.send("started")
        # If the parent is killed meanwhile, this ends us: its timer needs no interpreter lock.
        seconds = min(job.seconds, _LONGEST_SECONDS) + _GRACE_SECONDS
        faulthandler.dump_traceback_later(seconds, exit=True, file=parent.nowhere)
        return job.work()
    except Exception as error:
        return as_refusal(error)
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    serve()
