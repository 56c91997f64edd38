"""Asking both products the same thing, and finding the values in which their answers differ."""

import json
import os
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, reduce
from operator import getitem
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, NamedTuple

from bench.harness import ROOT, original
from sootool.errors import SooToolError
from sootool.runtime import call
from tests.judging import read_cases

Arguments = dict[str, Any]
Path = tuple[str | int, ...]

SHARED = {listed["tool"]: listed for listed in read_cases(ROOT / "tests" / "interface-0.2.0.jsonl")}
NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][-+]?\d+)?")
MISSING = "<missing>"
PATIENCE_SECONDS = 10
THEIR_VARIABLES: dict[str, str] = {}  # where the original's environment differs from ours
# Wording, clocks and random names: these must be there, but may hold anything.
FREE = {"trace", "_meta", "policy_citations", "citations", "elapsed_ms", "total_time_ms", "pipeline_id", "ts"}

# The original's SDK behind a pipe, a call a line. Its server takes many times longer over each.
ANSWERING = """
import json, operator, sys
from sootool import sdk
tools = {name: operator.attrgetter(name)(sdk) for name in sys.argv[1:]}  # a batch can call only what is loaded
for tool, arguments in map(json.loads, sys.stdin):
    try:
        answer = tools[tool](**arguments)
    except Exception:
        answer = None
    print(json.dumps(answer, default=str), flush=True)
"""


@cache
def original_process() -> Popen[str]:
    command = [original().program("python"), "-P", "-c", ANSWERING, *SHARED]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True, env=os.environ | THEIR_VARIABLES)


def their_answer(tool: str, arguments: Arguments) -> Arguments | None:
    """None if the original refuses, crashes or hangs."""
    process = original_process()
    (watchdog := threading.Timer(PATIENCE_SECONDS, process.kill)).start()
    print(json.dumps([tool, arguments], default=str), file=process.stdin, flush=True)
    line = process.stdout.readline()
    watchdog.cancel()
    if not line:
        process.wait()
        original_process.cache_clear()
    return json.loads(line or "null")


def our_answer(tool: str, arguments: Arguments) -> Arguments:
    try:
        return call(tool, arguments)
    except SooToolError as error:
        return {"refusal": error.to_payload()}


class Record(dict[str, Any]):
    __getattr__ = dict.__getitem__


def read(value: Any) -> Any:
    """JSON with decimals for its numerals, and with fields as attributes. JSON integers stay `int`."""
    if isinstance(value, dict):
        return Record({name: item if name in FREE else read(item) for name, item in value.items()})
    if isinstance(value, list):
        return list(map(read, value))
    return Decimal(str(value)) if isinstance(value, str | float) and NUMBER.fullmatch(str(value)) else value


@dataclass(eq=False)
class Call:
    tool: str
    arguments: Arguments
    theirs: Record
    ours: Record

    @cached_property
    def given(self) -> Record:
        return read(SHARED[self.tool]["defaults"] | self.arguments)

    def again(self, **changes: Any) -> Record:
        """The original's answer to this call with other arguments."""
        return read(their_answer(self.tool, self.arguments | changes))


class Difference(NamedTuple):
    call: Call
    path: Path
    theirs: Any
    ours: Any

    @property
    def field(self) -> str:
        """Items of a list go by the list's name."""
        return ".".join(part for part in self.path if isinstance(part, str))

    @property
    def gap(self) -> Decimal:
        return gap(self.theirs, self.ours)

    @property
    def share(self) -> Decimal:
        return self.gap and (self.gap / max(abs(self.theirs), abs(self.ours)) if self.gap.is_finite() else self.gap)

    def within(self, response: Arguments, up: int = 0) -> Any:
        """What a response has in this place, or so many levels above it."""
        return reduce(getitem, self.path[: len(self.path) - up], response)


def gap(one: Any, other: Any) -> Decimal:
    return Decimal(abs(one - other) if {type(one), type(other)} <= {int, Decimal} else "inf")


def agree(expected: Any, ours: Any) -> bool:
    """Equal by value, or to our last place where we have rounded to 20 digits or more."""
    if isinstance(ours, Decimal) and len(ours.as_tuple().digits) >= 20:
        return gap(expected, ours) <= Decimal("0.50001").scaleb(ours.as_tuple().exponent)
    return expected == ours


def unequal(theirs: Any, ours: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    """The original's values that we lack, or give otherwise or in another JSON type."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for name in [name for name in theirs if name not in FREE or name not in ours]:
            yield from unequal(theirs[name], ours.get(name, MISSING), (*path, name))
    elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        for index, pair in enumerate(zip(theirs, ours, strict=True)):
            yield from unequal(*pair, (*path, index))
    elif type(theirs) is not type(ours) or not agree(theirs, ours):
        yield path, theirs, ours


def differences(made: Call) -> list[Difference]:
    if "refusal" in made.ours:
        return [Difference(made, ("refusal",), None, made.ours.refusal.message)]
    return [Difference(made, *each) for each in unequal(made.theirs, made.ours)]
