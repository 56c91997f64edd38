"""The working of the running call: what a tool notes besides its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime, tzinfo
from typing import Any, TypeVar

from sootool.language import say

T = TypeVar("T")


class Working:
    def __init__(self, digits: int = 20, as_of: date | None = None, include_proposed: bool = False) -> None:
        self.digits = digits
        self.as_of = as_of
        self.include_proposed = include_proposed
        self.currency: str | None = None  # the currency mark that the arguments carried
        self.steps: list[tuple[str, str, object]] = []
        self.warnings: list[str] = []
        self.policies: dict[tuple[str, int | date], Any] = {}  # (policy, year or day) -> the choice of version
        self.assumed: dict[str, str] = {}  # argument -> the date filled in
        self.restated: dict[str, object] = {}  # inner calls' arguments as understood, for the receipt
        self.inner_policies: list[dict[str, Any]] = []
        self.ledgers: dict[str, Any] = {}  # result fields that write their own canonical JSON
        self.prose: set[str] = set()  # inner results' fields that depend on the language


working: ContextVar[Working] = ContextVar("working")


def current() -> Working:
    """The running call's working; outside a call, a blank one that nobody reads."""
    return working.get(None) or Working()


def step(en: str, ko: str, value: T) -> T:
    """Write a line of the trace, and hand its value back."""
    if notes := working.get(None):
        notes.steps.append((en, ko, value))
    return value


def warn(en: str, ko: str) -> None:
    current().warnings.append(say(en, ko))


def today(argument: str, zone: tzinfo | None = None) -> date:
    """Today's date in place of an omitted argument. The receipt keeps it, so that the call can be replayed."""
    return date.fromisoformat(current().assumed.setdefault(argument, datetime.now(zone).date().isoformat()))


@contextmanager
def quietly() -> Iterator[None]:
    """Drop the steps and warnings of a trial calculation. The policies that it reads still count."""
    notes = current()
    steps, warnings = len(notes.steps), len(notes.warnings)
    try:
        yield
    finally:
        del notes.steps[steps:], notes.warnings[warnings:]
