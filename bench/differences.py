"""Run both products on generated calls, and compare every result field: python -m bench.differences [WORD ...]

It fails on a difference that bench/explained.py does not allow for.
"""

import argparse
import json
import os
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from bench.explained import Difference, explanation
from bench.generating import NUMBER, SHARED, Arguments, calls_of
from bench.harness import original
from sootool.errors import SooToolError
from sootool.runtime import call

PATIENCE_SECONDS = 30
# How a result was reached and worded is not compared. Nor are the tools that keep state or describe the product.
ENVELOPE = {"trace", "_meta", "policy_version", "policy_citations", "elapsed_ms", "total_time_ms", "pipeline_id"}
TOOLS = [tool for tool in SHARED if not tool.startswith("sootool.") and tool != "core.pipeline_resume"]


# The original's SDK behind a pipe, a call a line. Its server takes many times longer over each.
ANSWERING = """
import importlib, json, sys
for tool, arguments in map(json.loads, sys.stdin):
    namespace, name = tool.split(".")
    try:
        answer = getattr(getattr(importlib.import_module("sootool.sdk"), namespace), name)(**arguments)
    except Exception:
        answer = None
    print(json.dumps(answer, default=str), flush=True)
"""


class Original:
    def __init__(self) -> None:
        command = [original().program("python"), "-P", "-c", ANSWERING]
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True)

    def answer(self, tool: str, arguments: Arguments) -> Arguments | None:
        """None if it refuses, crashes or hangs."""
        (watchdog := threading.Timer(PATIENCE_SECONDS, self.process.kill)).start()
        print(json.dumps([tool, arguments]), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        watchdog.cancel()
        if not line:
            self.process.wait()
            self.__init__()
        return json.loads(line or "null")


def our_answer(tool: str, arguments: Arguments) -> Arguments:
    try:
        return call(tool, arguments)
    except SooToolError as error:
        return {"refusal": error.to_payload()}


def agree(theirs: Any, ours: Any) -> bool:
    """Numbers agree by value: to our 20 digits, or to the original's last place where that is clearly a rounding."""
    if not (NUMBER.fullmatch(str(theirs)) and NUMBER.fullmatch(str(ours))):
        return theirs == ours
    printed, exact = Decimal(str(theirs)), Decimal(str(ours))
    _, digits, place = printed.as_tuple()
    is_rounded = place < 0 and len(digits) >= 6 and exact.as_tuple().exponent < place
    return abs(printed - exact) <= max(abs(exact).scaleb(-19), Decimal("0.5").scaleb(place) if is_rounded else 0)


def unequal(theirs: Any, ours: Any, field: str = "") -> Iterator[tuple[str, Any, Any]]:
    """The original's fields that we lack or give otherwise. Items of a list go by the list's name."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for name in [name for name in theirs if name not in ENVELOPE]:
            yield from unequal(theirs[name], ours.get(name, "<missing>"), f"{field}.{name}".removeprefix("."))
    elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        for pair in zip(theirs, ours, strict=True):
            yield from unequal(*pair, field)
    elif not agree(theirs, ours):
        yield field, theirs, ours


def differences(tool: str, arguments: Arguments, theirs: Arguments, ours: Arguments) -> list[Difference]:
    found = [("refusal", None, ours["refusal"]["message"])] if "refusal" in ours else unequal(theirs, ours)
    return [Difference(tool, arguments, theirs, ours, *each) for each in found]


def answered(tool: str, count: int, seed: int, other: Original) -> Iterator[tuple[Arguments, Arguments, Arguments]]:
    """Distinct calls that the original answers, with its response and ours."""
    distinct = {json.dumps(each, sort_keys=True): each for each in islice(calls_of(tool, seed), 10 * count)}
    pairs = ((arguments, other.answer(tool, arguments)) for arguments in distinct.values())
    for arguments, theirs in islice(filter(lambda pair: pair[1], pairs), count):
        yield arguments, theirs, our_answer(tool, arguments)


def row(group: list[Difference], why: str | None) -> str:
    worst = max(group, key=lambda each: each.gap)
    size = f"{worst.gap:.3g} | {max(each.share for each in group):.1e}"
    example = f"UNEXPLAINED: {worst.theirs!s:.80} became {worst.ours!s:.160} for {json.dumps(worst.arguments):.600}"
    return f"| {worst.tool} | {worst.field} | {len(group)} | {size} | {why or example} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="only the tools whose names hold one of these")
    parser.add_argument("--calls", type=int, default=100, help="for each tool")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["SOOTOOL_LANG"] = "ko"  # the original's default
    other, calls, kinds = Original(), Counter[str](), Counter[str | None]()
    print("| Tool | Field | Values | Largest gap | As a share | Why |\n| --- | --- | ---: | ---: | ---: | --- |")
    for tool in [tool for tool in TOOLS if any(word in tool for word in options.words)]:
        groups = defaultdict(list)
        for responses in answered(tool, options.calls, options.seed, other):
            calls[tool] += 1
            for difference in differences(tool, *responses):
                groups[difference.field, explanation(difference)].append(difference)
        for (_, why), group in groups.items():
            kinds[why] += len(group)
            print(row(group, why), flush=True)
    unexplained = kinds.pop(None, 0)
    print(
        f"\n{len(calls)} tools, {calls.total():,} calls, {len(kinds)} explained kinds, {unexplained} unexplained values"
    )
    sys.exit(1 if unexplained else 0)


if __name__ == "__main__":
    main()
