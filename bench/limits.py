"""Run every list-taking tool at its limit and one past it: python -m bench.limits [WORD ...]

At the limit there must be an answer, or a quick refusal by another limit. Past it there must be a quick refusal.
It needs `fork`. Each call has a process of its own, so that its CPU time and memory include those of its workers.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from bench.long_lists import FILLINGS, Filling
from sootool import manifest
from sootool.errors import SooToolError
from sootool.limits import DEFAULTS
from sootool.runtime import call

QUICK_SECONDS = 3
UNCLEAR = ("internal_error", "timeout", "tool_error")


class Outcome(NamedTuple):
    code: str  # `answer`, or that of the refusal
    message: str
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.code} | {self.seconds:.1f} | {self.megabytes:.0f}"

    def holds_at_the_limit(self) -> bool:
        if self.code == "answer":
            return self.seconds < DEFAULTS["CALL_SECONDS"]
        return self.code == "input_limit" and self.seconds < QUICK_SECONDS

    def holds_past_the_limit(self) -> bool:
        return self.code not in ("answer", *UNCLEAR) and self.seconds < QUICK_SECONDS


def places_in(node: dict[str, Any], path: str = "") -> Iterator[str]:
    """The lists and the mappings in a description of the manifest."""
    if inside := node.get("items") or node.get("additionalProperties"):
        yield path
        yield from places_in(inside, f"{path}[]")
    for name, field in node.get("properties", {}).items():
        yield from places_in(field, f"{path}.{name}".removeprefix("."))
    for choice in node.get("anyOf", ()):
        yield from places_in(choice, path)


def unfilled() -> set[tuple[str, str]]:
    declared = {(entry["name"], place) for entry in manifest.all_entries() for place in places_in(entry["arguments"])}
    return declared - {(filling.tool, place) for filling in FILLINGS for place in filling.places}


def attempt(filling: Filling, size: int) -> tuple[str, str, float]:
    """The code and message of one call, and the CPU seconds that building its arguments took."""
    random.seed(0)
    arguments = manifest.find(filling.tool)["example"] | filling.build(size)
    building = time.process_time()
    try:
        reply = call(filling.tool, arguments)
    except SooToolError as error:
        return error.code, str(error), building
    failures = [reply, *reply.get("results", ())] if filling.tool.startswith(("core.", "sootool.")) else []
    failure = next((each["error"] for each in failures if isinstance(each, dict) and each.get("error")), None)
    if failure:  # some refusals are results
        return failure["code"] if isinstance(failure, dict) else failure, json.dumps(failure), building
    return "answer", "", building


def measured(filling: Filling, size: int) -> Outcome:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        with tempfile.TemporaryDirectory() as home, os.fdopen(writer, "w") as pipe:
            os.chdir(home)
            os.environ.update(dict.fromkeys(("SOOTOOL_POLICY_DIR", "SOOTOOL_STATE_DIR", "SOOTOOL_DRAFT_DIR"), home))
            json.dump(attempt(filling, size), pipe)
        sys.exit()  # which collects its workers, and so their usage
    os.close(writer)
    with os.fdopen(reader) as pipe:
        code, message, building = json.loads(pipe.read() or '["tool_error", "the process died", 0]')
    usage = os.wait4(child, 0)[2]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Outcome(code, message, usage.ru_utime + usage.ru_stime - building, megabytes)


def main() -> None:
    # Time is judged by the CPU, so that a busy machine fails nothing.
    os.environ.setdefault("SOOTOOL_LIMIT_CALL_SECONDS", "300")
    os.environ["SOOTOOL_ADMIN_MODE"] = "1"
    faults = [f"{tool}: bench/long_lists.py does not fill {place}" for tool, place in sorted(unfilled())]
    print("| Tool | Arguments | Limit | At it | CPU s | MB | Past it | CPU s | MB |")
    print("| --- | --- | ---: | --- | ---: | ---: | --- | ---: | ---: |", flush=True)
    for filling in FILLINGS:
        if not any(word in filling.tool for word in sys.argv[1:] or [""]):
            continue
        at, past = measured(filling, filling.limit), measured(filling, filling.limit + 1)
        what = ", ".join(filling.places) + (f" ({filling.variant})" if filling.variant else "")
        print(f"| {filling.tool} | {what} | {filling.limit:,} | {at} | {past} |", flush=True)
        if not at.holds_at_the_limit():
            faults.append(f"{filling.tool}, {what}, at the limit: {at} {at.message:.300}")
        if not past.holds_past_the_limit():
            faults.append(f"{filling.tool}, {what}, past the limit: {past} {past.message:.300}")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
