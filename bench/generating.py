"""Calls that both products should understand, bred from the acceptance cases and the manifest's descriptions."""

import json
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from hashlib import sha256
from random import Random
from typing import Any
from zoneinfo import available_timezones

import holidays
from iso4217 import Currency

from bench.comparing import NUMBER, SHARED, Arguments
from bench.harness import ROOT
from sootool import manifest
from tests.judging import read_cases

Node = dict[str, Any]  # what the manifest says of a value

STATEFUL = {tool for tool in SHARED if tool.startswith("sootool.")} | {"core.pipeline_resume"}
# Beyond a float's reach the original is no reference, and the acceptance cases have their own.
EXTREME = re.compile(r"\d{16}|\.0{9}|\.9{9}|\d[eE][-+]?(1[5-9]|[2-9]\d|\d{3})")
# Texts that are no enum, and that the cases hold too few of.
WORDS = {
    "to_ccy": sorted(currency.code for currency in Currency),
    "country": sorted(holidays.list_supported_countries(include_aliases=False)),
    **dict.fromkeys(("from_tz", "to_tz"), sorted(available_timezones() - {"localtime"})),
}


@cache
def seeds() -> dict[str, list[Arguments]]:
    """For each shared tool, the answered calls that use only the original's arguments."""
    cases = [case for file in sorted((ROOT / "tests" / "cases").glob("*.jsonl")) for case in read_cases(file)]
    cases += [{"tool": tool, "args": manifest.find(tool)["example"]} for tool in SHARED]
    found = defaultdict(list)
    for case in cases:
        # Inner calls that only we can make would say nothing about the tool that makes them.
        is_ours_alone = case["tool"] in ("core.batch", "core.pipeline") and case.get("original_differs")
        if case["tool"] in SHARED and not case.get("refuse") and not is_ours_alone:
            arguments = {
                name: value for name, value in case["args"].items() if name in SHARED[case["tool"]]["arguments"]
            }
            if len(text := json.dumps(arguments)) < 2000 and not EXTREME.search(text):
                found[case["tool"]].append(arguments)
    return found


def calls_of(tool: str, seed: int) -> Iterator[Arguments]:
    """An endless stream. Its values are each in range, but need not make sense together."""
    random, declared = Random(f"{tool} {seed}"), manifest.find(tool)["arguments"]
    nodes = {name: declared["properties"][name] for name in SHARED[tool]["arguments"] if name in declared["properties"]}
    while True:
        breeder = Breeder(random)
        arguments, mate = dict(random.choice(seeds()[tool])), random.choice(seeds()[tool])
        for name, node in nodes.items():
            if random.random() < breeder.boldness / 3:
                if name in mate:
                    arguments[name] = mate[name]
                elif name in arguments and name not in declared["required"]:
                    del arguments[name]
                elif node.get("default") is not None:
                    arguments[name] = breeder.changed(name, node["default"], node)
        arguments.pop("deterministic", None)  # without it, a batch's results could not be paired by position
        yield {name: breeder.varied(name, value, nodes.get(name, {})) for name, value in arguments.items()}


def use_state(ask: Callable[..., Arguments], random: Random) -> None:
    """Call every tool in `STATEFUL`: check a receipt, resume a run, then amend the income tax and take that back."""
    income = {"taxable_income": str(random.randrange(10**9)), "year": 2026}
    receipt = ask("tax.kr_income", **income)["_meta"]["integrity"]
    claimed = income | random.choice([{}, {"taxable_income": str(random.randrange(10**9))}])
    ask("sootool.verify_receipt", tool="tax.kr_income", arguments=claimed, receipt=receipt)
    steps = [
        {"id": "tax", "tool": "tax.kr_income", "args": income},
        {"id": "part", "tool": "core.div", "args": {"a": "${tax.result.tax}", "b": str(random.randrange(13))}},
    ]
    kept = ask("core.pipeline", steps=steps)["pipeline_id"]
    ask("core.pipeline_resume", pipeline_id=kept, from_step=random.choice(steps)["id"])
    section = random.choice(["all", "triggers", "examples", "anti_patterns", "playbooks"])
    ask("sootool.skill_guide", section=section, lang=random.choice(["en", "ko"]))

    named, text = {"domain": "tax", "name": "kr_income"}, income_policy(random)
    dated = named | {"year": 2026}
    ask("sootool.policy_validate", **named, yaml_content=random.choice([text, text.replace("0.", "1.", 1)]))
    ask("sootool.policy_propose", **dated, yaml_content=text, draft_id="amendment")
    ask("sootool.policy_diff", **named, draft_id="amendment")
    if random.random() < 0.5:
        ask("sootool.policy_activate", draft_id="amendment")
    else:
        ask("sootool.policy_import", bundle={"yaml_content": text, "metadata": dated})
    ask("sootool.policy_get", **dated)
    ask("sootool.policy_export", **dated)
    ask("sootool.policy_list")
    ask("sootool.policy_rollback", **dated)
    ask("sootool.policy_history", **named)


def income_policy(random: Random) -> str:
    """The one policy whose layout the products share."""
    uppers = [*sorted(random.sample([14, 30, 50, 88, 150, 200, 300, 500, 1000], random.randint(1, 7))), None]
    rates = sorted(random.sample(range(5, 50), len(uppers)))
    body = 'effective_date: "2026-01-01"\nnotice_no: "No. 1"\nsource_url: "https://example.org"\n'
    body += 'citations:\n  - law: "소득세법"\ndata:\n  brackets:\n'
    for upper, rate in zip(uppers, rates, strict=True):
        body += f'    - upper: {upper * 10**6 if upper else "null"}\n      rate: "0.{rate:02}"\n'
    return f'sha256: "{sha256(body.encode()).hexdigest()}"\n{body}'


class Breeder:
    """Varies the values of one call."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.boldness = random.uniform(0.2, 1)  # the chance that a value changes
        self.scale = 10 ** random.gauss(0, 0.4)  # shared, so that amounts keep roughly in proportion
        self.extra_items = random.choice([0, 0, 1, 3, 12])  # shared, so that paired lists stay paired

    def varied(self, name: str, value: Any, node: Node) -> Any:
        if isinstance(value, dict):
            named, other = node.get("properties", {}), node.get("additionalProperties", {})
            return {key: self.varied(key, item, named.get(key, other)) for key, item in value.items()}
        if isinstance(value, list):
            item_node = node.get("items", {})
            is_point = name == "vertices" and item_node.get("kind") == "number"
            if value and item_node.get("kind") in ("number", "money", "quantity", "list") and not is_point:
                value = value + [
                    self.changed(name, self.random.choice(value), item_node) for _ in range(self.extra_items)
                ]
            return [self.varied(name, item, item_node) for item in value]
        misspelt = node.get("kind") == "boolean" and isinstance(value, str)  # the original's SDK takes "no" as true
        return self.changed(name, value, node) if misspelt or self.random.random() < self.boldness else value

    def changed(self, name: str, value: Any, node: Node) -> Any:
        if "enum" in node:
            return self.random.choice(node["enum"])
        if name in WORDS and self.random.random() < 0.5:
            return self.random.choice(WORDS[name])
        if node.get("kind") == "boolean":
            return self.random.random() < 0.5
        if node.get("kind") == "date" and re.fullmatch(r"(19|20)\d\d-\d\d-\d\d", str(value)):
            return str(date.fromisoformat(value) + timedelta(round(self.random.gauss(0, 150))))
        if name == "iso_datetime" and re.match(r"\d{4}-\d\d-\d\d", str(value)):
            return self.changed(name, value[:10], {"kind": "date"}) + value[10:]
        if name == "data" and isinstance(value, str):
            return value + "".join(self.random.choices("az09 é한\n😀", k=self.random.randrange(200)))
        if name in ("formula", "equation", "expression") and isinstance(value, str):
            return re.sub("[3-9]", lambda _: str(self.random.randint(3, 9)), value)
        if node.get("kind") in ("text", "date") or not NUMBER.fullmatch(str(value)):
            return value
        drawn = (self.number(name, Decimal(str(value)), node) for _ in range(10))
        bounds = node.get("range", {}).items()
        within = (new for new in drawn if all(getattr(operator, sign)(new, Decimal(end)) for sign, end in bounds))
        new = next(within, Decimal(str(value)))
        return int(new) if isinstance(value, int) else f"{new:f}" if isinstance(value, str) else float(new)

    def number(self, name: str, old: Decimal, node: Node) -> Decimal:
        if "year" in name and 1900 < old < 2100:
            return old + round(self.random.gauss(0, self.random.choice([1, 1, 1, 30])))
        if node.get("kind") == "count" and old < 10:
            return old + self.random.randint(-2, 2)
        is_whole = node.get("kind") in ("count", "integer", "any", None) or node.get("unit") == "KRW"
        if not old:
            return Decimal(round(10 ** self.random.uniform(4, 7.5))) if node.get("unit") == "KRW" else old
        spread = self.random.choice([0.01, 0.1, 0.4])
        new = float(old) * 10 ** self.random.gauss(0, spread) * (self.scale if node.get("kind") == "money" else 1)
        rounded = Decimal(f"{new:.{self.random.choice([2, 3, 4, 6, 10])}g}")
        return Decimal(round(rounded)) if is_whole else rounded
