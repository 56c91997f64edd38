"""The context of the running call: who is calling, in what language, until when, and under which law."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from math import inf
from pathlib import Path
from threading import Event
from time import monotonic
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Language: TypeAlias = Literal["ko", "en"]
Detail: TypeAlias = Literal["full", "brief"]


class Caller(NamedTuple):
    """Who is calling, as far as the server, the command or the SDK knows it."""

    language: Language | None = None  # of a call that names none
    in_session: bool = True  # false where the process's other calls are other people's
    admin: bool | None = None  # None leaves it to SOOTOOL_ADMIN_MODE
    folders: tuple[Path, ...] | None = None  # where files may be read and written; None is anywhere
    withheld: frozenset[str] = frozenset()  # tools that it is not served
    namespaces: frozenset[str] = frozenset()  # the only ones that it is offered; all if empty
    cancelled: Callable[[], bool] = lambda: False
    progress: Callable[[int, int | None], object] = lambda done, total: None
    detail: Detail | None = None  # of a call that names none

    @property
    def is_client(self) -> bool:
        """Whether it calls through a server, which has tighter limits than the command and the SDK."""
        return self.folders is not None


LOCAL = Caller()


class CallContext(Struct, frozen=True):
    caller: Caller = LOCAL
    language: Language | None = None
    detail: Detail = "full"
    deadline: float = inf  # in seconds of `monotonic()`
    move_to_worker_at: float = inf  # finite while a calculation runs in a process that must not be killed
    pinned_policies: Any = None  # the `PinnedLaw` of a replay or a trial
    cache: dict[Any, Any] | None = None  # of `cached_for_call`; None in a call that writes, which must see its changes
    depth: int = 0  # how many batches or pipelines the call is inside
    inherited: Mapping[str, Any] = MappingProxyType({})  # common arguments that inner calls take over
    table_io: Any = None  # the `TableIO` that the command or the SDK gives a table


_OUTSIDE_A_CALL = CallContext()
_context: ContextVar[CallContext] = ContextVar("context", default=_OUTSIDE_A_CALL)

current_context = _context.get


class use_context:
    """Run a block in this context, or else the current one, with some of its fields changed."""

    def __init__(self, context: CallContext | None = None, /, **changes: Any) -> None:
        self.context = replace(context or _context.get(), **changes)

    def __enter__(self) -> None:
        self.token = _context.set(self.context)

    def __exit__(self, *_: object) -> None:
        _context.reset(self.token)


def set_language(language: Language | None) -> None:
    """For a program that speaks one language until it ends."""
    _context.set(replace(_context.get(), language=language))


def cached_for_call(read: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """For a setting or a folder: a call reads it once, for all its items or rows, and the next call reads it afresh."""

    @wraps(read)
    def cached(*arguments: *Arguments) -> T:
        if (cache := _context.get().cache) is None:
            return read(*arguments)
        key = read, arguments
        if key not in cache:
            cache[key] = read(*arguments)
        value: T = cache[key]
        return value

    return cached


@contextmanager
def cancel_on_exit() -> Iterator[None]:
    """Threads that copy the context within this block stop at their next checkpoint once it is left."""
    left, caller = Event(), current_context().caller
    with use_context(caller=caller._replace(cancelled=lambda: left.is_set() or caller.cancelled())):
        try:
            yield
        finally:
            left.set()


class Expired(BaseException):
    """The time is up, or the caller has gone. The runtime makes it a `timeout`."""


class NeedsWorker(BaseException):
    """The work may be long. The runtime starts it afresh in a process that it can kill."""


def checkpoint() -> None:
    """Call this in every loop of unknown length."""
    context, now = _context.get(), monotonic()
    if now > context.deadline or context.caller.cancelled():
        raise Expired
    if now > context.move_to_worker_at:
        raise NeedsWorker


def require_worker() -> None:
    """Call this before an operation that cannot be interrupted and may take over a few milliseconds."""
    if _context.get().move_to_worker_at != inf:
        raise NeedsWorker
