"""Kept worker processes. A FLINT call cannot be interrupted, so only killing its process enforces a time limit.

They are plain subprocesses: `multiprocessing` would import the user's own script again, or fork a threaded server.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from sootool.core.context import Expired, Language, checkpoint, current_context, use_context
from sootool.core.errors import BusyError, SooToolError
from sootool.core.i18n import current_language
from sootool.core.limits import get_limit
from sootool.law.store import PinnedLaw
from sootool.runtime.registry import load

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
MOST_WORKERS = 4 * CORES
MOST_OPEN_ENDED = 3 * CORES  # whole batches and tables leave some workers for single calculations
_POLL_SECONDS = 0.01
_PATIENCE_SECONDS = 0.1  # with every core busy, a job waits this long for a worker before another is started
_SPARE_SECONDS = 30  # a worker beyond one a core is kept idle for this long
_START_SECONDS = 60
_STOP_SECONDS = 2


class Job(NamedTuple):
    tool: str  # loaded and warmed up before the time starts
    work: Callable[[], object]
    seconds: float
    settings: dict[str, str]
    language: Language
    policies: PinnedLaw | None
    folders: tuple[Path, ...] | None  # the caller's rights
    withheld: frozenset[str]
    directory: str | None  # where its relative paths start


class Progress(NamedTuple):
    done: int
    total: int | None


class Logged(NamedTuple):
    level: int
    message: str


def settings() -> dict[str, str]:
    return {name: os.environ[name] for name in os.environ if name.startswith(("SOOTOOL_", "XDG_"))}


def _working_directory() -> str | None:
    try:
        return str(Path.cwd())
    except OSError:  # it has been deleted
        return None


class _CannotStart(Exception):
    """This process may not start another, as in some sandboxes."""


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sootool.runtime.worker_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self.idle_since = inf
        self.replies: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError), self.process.stdout as pipe:
                while True:
                    self.replies.put(pickle.load(pipe))
        finally:
            self.replies.put(None)

    def run(self, job: Job) -> Any:
        assert self.process.stdin
        with suppress(OSError):  # a worker that has died is noticed below
            self.process.stdin.write(pickle.dumps(job))
            self.process.stdin.flush()
        self._reply(_START_SECONDS)  # its time starts once it has imported what it needs
        return self._reply(job.seconds)

    def _reply(self, seconds: float) -> Any:
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            checkpoint()
            with suppress(Empty):
                match self.replies.get(timeout=min(left, _POLL_SECONDS)):
                    case Progress(done, total):
                        current_context().caller.progress(done, total)
                    case Logged(level, message):
                        import logging

                        logging.getLogger("sootool").log(level, message)
                    case None:
                        raise SooToolError(
                            "The calculation's process died, most likely for want of memory. Ask for less.",
                            "계산 프로세스가 종료되었습니다. 메모리 부족일 가능성이 큽니다. 입력을 줄이세요.",
                        )
                    case reply:
                        return reply
        raise Expired

    def stop(self, grace_seconds: float = 0) -> None:
        """With some grace, it first sees its input end, which cancels its job."""
        assert self.process.stdin
        if not grace_seconds:
            self.process.kill()
        with suppress(OSError):
            self.process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(grace_seconds)
        self.process.kill()
        self.process.wait()


class _Pool:
    def __init__(self) -> None:
        self.alive: set[_Worker] = set()
        self.idle: deque[_Worker] = deque()  # the longest idle first
        self.line: deque[object] = deque()  # the jobs that wait for a worker
        self.changed = threading.Condition()
        self.open_ended = threading.Semaphore(MOST_OPEN_ENDED)

    def run(self, job: Job) -> Any:
        give_up_at = monotonic() + get_limit("CALL_SECONDS")
        if job.seconds != inf:
            return self._run_on(self._take(give_up_at), job)
        while not self.open_ended.acquire(timeout=_PATIENCE_SECONDS):
            _keep_waiting(give_up_at)
        try:
            return self._run_on(self._take(give_up_at), job)
        finally:
            self.open_ended.release()

    def _run_on(self, worker: _Worker, job: Job) -> Any:
        try:
            reply = worker.run(job)
        except BaseException:
            # A job without a time limit only directs others, and must first stop the workers that it started.
            self._retire(worker, _STOP_SECONDS if job.seconds == inf else 0)
            raise
        with self.changed:
            worker.idle_since = monotonic()
            self.idle.append(worker)
            while len(self.idle) > CORES and self.idle[0].idle_since < worker.idle_since - _SPARE_SECONDS:
                self._retire(self.idle.popleft())
            self.changed.notify_all()
        return reply

    def _take(self, give_up_at: float) -> _Worker:
        """First come, first served."""
        ticket, patient_until = object(), monotonic() + _PATIENCE_SECONDS
        with self.changed:
            self.line.append(ticket)
            try:
                while True:
                    most = CORES if monotonic() < patient_until else MOST_WORKERS
                    if self.line[0] is ticket and (worker := self._free_worker(most)):
                        return worker
                    self.changed.wait(_PATIENCE_SECONDS / 2)
                    _keep_waiting(give_up_at)
            finally:
                self.line.remove(ticket)
                self.changed.notify_all()

    def _free_worker(self, most: int) -> _Worker | None:
        while self.idle:
            if (worker := self.idle.pop()).process.poll() is None:
                return worker
            self._retire(worker)
        if len(self.alive) >= most:
            return None
        try:
            worker = _Worker()
        except (OSError, RuntimeError) as error:
            if self.alive:  # the system is short of processes or files for now, and one of ours will come free
                return None
            raise _CannotStart from error
        self.alive.add(worker)
        return worker

    def _retire(self, worker: _Worker, grace_seconds: float = 0) -> None:
        try:
            worker.stop(grace_seconds)
        finally:
            self.alive.discard(worker)

    def close(self) -> None:
        for worker in list(self.alive):
            self._retire(worker)


def _keep_waiting(give_up_at: float) -> None:
    checkpoint()
    if monotonic() > give_up_at:
        raise BusyError(
            "Other long calls have held every worker process for too long. Try again later.",
            "다른 긴 호출이 작업 프로세스를 모두 오래 쓰고 있습니다. 잠시 뒤에 다시 시도하세요.",
        )


_pool = _Pool()
atexit.register(_pool.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.__init__)  # type: ignore[misc]  # a child must not share its parent's workers


def run_in_worker(tool: str, work: Callable[[], T], seconds: float) -> T:
    """Do some work with a tool in a worker. `work` must pickle, and must not return None."""
    context = current_context()
    job = Job(
        tool,
        work,
        seconds,
        settings(),
        current_language(),
        policies=context.pinned_policies,
        folders=context.caller.folders,
        withheld=context.caller.withheld,
        directory=_working_directory(),
    )
    try:
        reply: T | SooToolError = _pool.run(job)
    except _CannotStart:
        # Then only the work's own checkpoints can stop it.
        if warm_up := load(tool).options.warm_up:
            warm_up()
        with use_context(deadline=min(context.deadline, monotonic() + seconds), move_to_worker_at=inf):
            return work()
    if isinstance(reply, SooToolError):
        raise reply
    return reply
