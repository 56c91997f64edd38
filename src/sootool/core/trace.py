"""What a tool notes besides its result: steps, warnings, assumptions and the law that it read."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime, tzinfo
from typing import Any, TypeVar

from msgspec import Struct, field

from sootool.core.i18n import say

T = TypeVar("T")


class Trace(Struct, eq=False):
    digits: int = 20
    as_of: date | None = None
    include_proposed: bool = False
    currency: str | None = None  # the currency mark that the arguments carried
    steps: list[tuple[str, str, object]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    assumptions: list[tuple[str, str]] = field(default_factory=list)  # a fact's name, and the sentence
    policies: dict[tuple[str, int | date], Any] = field(default_factory=dict)  # (policy, year or day) -> its `Choice`
    changed_law_read: set[str] = field(default_factory=set)  # policies of which it read a figure that changed
    filled_dates: dict[str, str] = field(default_factory=dict)  # argument -> the date taken from the clock
    # The rest is noted only by tools that call other tools.
    restated: dict[str, object] = field(default_factory=dict)  # arguments in the form that the receipt hashes
    inner_policies: list[dict[str, Any]] = field(default_factory=list)
    inner_assumptions: dict[str, str] = field(default_factory=dict)
    prose: set[str] = field(default_factory=set)  # inner results' fields that depend on the language


_trace: ContextVar[Trace | None] = ContextVar("trace", default=None)


def current_trace() -> Trace:
    """The running call's trace; outside a call, a blank one that nobody reads."""
    return _trace.get() or Trace()


class use_trace:
    """Within this block, tools write to this trace."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def __enter__(self) -> None:
        self.token = _trace.set(self.trace)

    def __exit__(self, *_: object) -> None:
        _trace.reset(self.token)


def step(en: str, ko: str, value: T) -> T:
    """Write a line of the trace, and hand its value back."""
    if trace := _trace.get():
        trace.steps.append((en, ko, value))
    return value


def warn(en: str, ko: str) -> None:
    """Tell the caller of something to act on."""
    current_trace().warnings.append(say(en, ko))


def assume(name: str, en: str, ko: str) -> None:
    """Say that a fact was taken for granted. If `name` is an argument, it is reported only when that was omitted."""
    current_trace().assumptions.append((name, say(en, ko)))


def today(argument: str, zone: tzinfo | None = None) -> date:
    """Today's date in place of an omitted argument. The receipt keeps it, so that the call can be replayed."""
    filled = current_trace().filled_dates
    return date.fromisoformat(filled.setdefault(argument, datetime.now(zone).date().isoformat()))


@contextmanager
def quietly() -> Iterator[None]:
    """Drop the steps, warnings and assumptions of a trial calculation. The policies that it reads still count."""
    trace = current_trace()
    steps, warnings, assumptions = len(trace.steps), len(trace.warnings), len(trace.assumptions)
    try:
        yield
    finally:
        del trace.steps[steps:], trace.warnings[warnings:], trace.assumptions[assumptions:]
