"""Run both products on generated calls, and compare every result field: python -m bench.differences [WORD ...]

It fails on a difference that bench/explained.py does not allow for, and on a tool that got no call to compare.
"""

import argparse
import decimal
import json
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from tempfile import TemporaryDirectory

from bench.comparing import (
    SHARED,
    THEIR_VARIABLES,
    Arguments,
    Call,
    Difference,
    differences,
    our_answer,
    read,
    their_answer,
)
from bench.explained import explanation
from bench.generating import STATEFUL, calls_of, use_state

WIDE = decimal.Context(prec=150, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


def bred(tool: str, count: int, seed: int) -> Iterator[Call]:
    """Distinct calls that the original answers."""
    distinct = {json.dumps(each, sort_keys=True): each for each in islice(calls_of(tool, seed), 10 * count)}
    pairs = ((arguments, their_answer(tool, arguments)) for arguments in distinct.values())
    for arguments, theirs in islice(filter(lambda pair: pair[1], pairs), count):
        yield Call(tool, arguments, read(theirs), read(our_answer(tool, arguments)))


def in_sequence(count: int, seed: int) -> Iterator[Call]:
    """Calls that build on earlier answers, so that each product goes through them by itself."""

    def log_of(answer: Callable[[str, Arguments], Arguments | None], turn: int) -> list[tuple]:
        def ask(tool: str, /, **arguments: object) -> Arguments:
            log.append((tool, arguments, answer(tool, arguments)))
            return log[-1][-1]

        log: list[tuple] = []
        use_state(ask, Random(f"{seed} {turn}"))
        return log

    for turn in range(count):
        logs = log_of(their_answer, turn), log_of(our_answer, turn)
        for (tool, arguments, theirs), (*_, ours) in zip(*logs, strict=True):
            if theirs and tool in STATEFUL:
                yield Call(tool, arguments, read(theirs), read(ours))


def batches(tools: list[str], count: int, seed: int) -> Iterator[list[Call]]:
    """The calls of each tool in turn."""
    yield from (list(bred(tool, count, seed)) for tool in tools if tool not in STATEFUL)
    if wanted := [tool for tool in tools if tool in STATEFUL]:
        made = list(in_sequence(count, seed))
        yield from ([each for each in made if each.tool == tool] for tool in wanted)


def row(group: list[Difference], why: str | None) -> str:
    worst = max(group, key=lambda each: each.gap)
    size = f"{worst.gap:.3g} | {max(each.share for each in group):.1e}"
    arguments = json.dumps(worst.call.arguments, ensure_ascii=False)
    example = f"UNEXPLAINED: {worst.theirs!r:.80} became {worst.ours!r:.160} for {arguments:.600}"
    return f"| {worst.call.tool} | {worst.field} | {len(group)} | {size} | {why or example} |"


def report(tools: list[str], calls: Iterator[list[Call]]) -> bool:
    counts, kinds = Counter[str](), Counter[str | None]()
    print("| Tool | Field | Values | Largest gap | As a share | Why |\n| --- | --- | ---: | ---: | ---: | --- |")
    for batch in calls:
        groups = defaultdict(list)
        for made in batch:
            counts[made.tool] += "refusal" not in made.ours
            for difference in differences(made):
                groups[difference.field, explanation(difference)].append(difference)
        for (_, why), group in groups.items():
            kinds[why] += len(group)
            print(row(group, why), flush=True)
    unexplained, idle = kinds.pop(None, 0), [tool for tool in tools if not counts[tool]]
    print(f"\n{len(tools) - len(idle)} tools, {counts.total():,} calls that both answered")
    print("Fewest calls:", ", ".join(f"{tool} {counts[tool]}" for tool in sorted(tools, key=counts.__getitem__)[:5]))
    print(f"{kinds.total():,} values of {len(kinds)} explained kinds, {unexplained:,} unexplained values")
    if idle:
        print("NOT COMPARED:", *idle)
    return not (unexplained or idle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="only the tools whose names hold one of these")
    parser.add_argument("--calls", type=int, default=100, help="for each tool")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not (tools := [tool for tool in SHARED if any(word in tool for word in options.words)]):
        parser.error("no shared tool has such a name")
    decimal.setcontext(WIDE)
    with TemporaryDirectory() as folder:
        # Korean is the original's default. Each product amends the law in an empty store of its own.
        os.environ |= {"SOOTOOL_LANG": "ko", "SOOTOOL_ADMIN_MODE": "1"} | store_in(f"{folder}/ours")
        THEIR_VARIABLES.update(store_in(f"{folder}/theirs"))
        sys.exit(0 if report(tools, batches(tools, options.calls, options.seed)) else 1)


def store_in(folder: str) -> dict[str, str]:
    return {f"SOOTOOL_{part}_DIR": f"{folder}-{part}" for part in ("POLICY", "STATE", "DRAFT")}


if __name__ == "__main__":
    main()
