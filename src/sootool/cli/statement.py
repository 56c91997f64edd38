"""A response as a statement for a person: the answer, what it was worked out from, the steps, and the caveats."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Any

from rich.console import Console
from rich.text import Text

from sootool import manifest
from sootool.catalog.listing import title
from sootool.cli.labels import label_of, with_labels
from sootool.cli.statement_parts import Json, Line, is_table, print_lines, print_notes, print_table, value_lines
from sootool.core.i18n import current_language, say
from sootool.manifest import Entry, Node
from sootool.runtime.registry import load

_AMOUNT_IN_LABEL = re.compile(r"(?<![\w.,-])[1-9][0-9]{4,17}(?![\w,-])")
_NUMBER = re.compile(r"-?[0-9.]+")
_NUMBERS_AND_UNIT = re.compile(r'(?:(?P<number>-?[0-9.]+)|\[(?P<list>(?:"-?[0-9.]+",?)+)\])(?: (?P<unit>\S+))?')
_ZERO = re.compile(r"0(\.0+)?")
_REMARKS = ("warning", "warnings", "assumptions", "notes", "not_included", "policy_citations")  # each has a heading
_ALERTS = ("proposed_policy_in_use", "override_policy_in_use", "trace_truncated")  # the hints that a reader must see


def print_statement(response: Json, console: Console) -> None:
    entry = with_labels(manifest.find(response["trace"]["tool"]))
    console.print(Text(title(entry, current_language()), style="bold"))
    if entry["name"] == "core.worksheet" and "result" in response and "steps" in response["trace"]:
        _print_worksheet(console, response)
    else:
        _print_calculation(console, response, entry)
    _print_remarks(console, response)
    receipt = response["_meta"]["integrity"]
    hashes = f"{receipt['input_hash'][:12]} / {receipt['result_hash'][:12]}"
    footer = say(f"Receipt {hashes}. Every field: --format json", f"영수증 {hashes}. 전체 항목: --format json")
    console.print(Text(f"\n{footer}", style="dim"))


def _print_calculation(console: Console, response: Json, entry: Entry) -> None:
    trace = response["trace"]
    steps = [step for step in trace.get("steps", ()) if step["value"] not in response.get("notes", ())]
    answer, others = _split_result(response, entry)
    tables = {name: node for name, node in (answer | others).items() if is_table(response[name])}
    print_lines(console, "", _answer_lines(response, _without(answer, tables), steps), style="bold")
    print_lines(console, say("Given", "입력"), _input_lines(trace["inputs"], entry["arguments"]["properties"]))
    print_lines(console, say("Steps", "계산 과정") + _currency_note(entry["result"]), _step_lines(steps))
    print_lines(console, say("Other results", "그 밖의 결과"), _field_lines(response, _without(others, tables)))
    for name, node in tables.items():
        print_table(console, label_of(name, node), response[name], node.get("items", {}))
    print_notes(console, say("Formula", "계산식"), [trace["formula"]])


def _print_worksheet(console: Console, response: Json) -> None:
    """Its steps are the user's own lines, and each value carries its unit."""
    label = say("Result", "결과") if response.get("exact", True) else say("Result, rounded", "결과(반올림)")
    print_lines(console, "", _quantity_lines(label, response["result"], response.get("unit")), style="bold")
    variables = response["trace"]["inputs"].get("variables") or {}
    print_lines(console, say("Given", "입력"), _worksheet_lines(variables.items()))
    steps = [(step["label"], step["value"]) for step in response["trace"]["steps"]]
    print_lines(console, say("Steps", "계산 과정"), _worksheet_lines(steps))


def _worksheet_lines(lines: Iterable[tuple[str, Any]]) -> Iterator[Line]:
    for label, value in lines:
        if value is None:  # the line defines a function
            yield Line(label)
        elif isinstance(value, str) and (found := _NUMBERS_AND_UNIT.fullmatch(value)):
            numbers = _NUMBER.findall(found["list"]) if found["list"] else found["number"]
            yield from _quantity_lines(label, numbers, found["unit"])
        else:
            yield from value_lines(label, value, {})


def _quantity_lines(label: str, value: Any, unit: str | None) -> Iterator[Line]:
    return value_lines(label, value, {"unit": unit, "items": {"unit": unit}})


def _print_remarks(console: Console, response: Json) -> None:
    # A note may be a code, which a step puts into words.
    wording = {str(step["value"]): step["label"] for step in response["trace"].get("steps", ())}
    print_notes(console, say("Notes", "참고"), [wording.get(note, note) for note in response.get("notes", ())])
    print_notes(console, say("Assumptions", "가정"), response.get("assumptions", {}).values())
    alerts = [hint["suggestion"] for hint in response["_meta"].get("hints", ()) if hint["signal"] in _ALERTS]
    print_notes(console, say("Warnings", "주의"), [*response.get("warnings", ()), *alerts], style="yellow")
    print_notes(console, say("Not included", "계산에 넣지 않은 것"), ["; ".join(response.get("not_included", ()))])
    laws = dict.fromkeys(citation["law"] for citation in response.get("policy_citations", ()))
    print_notes(console, say("Law", "근거 법령"), [", ".join(laws)])


def _split_result(response: Json, entry: Entry) -> tuple[dict[str, Node], dict[str, Node]]:
    """The fields that are the answer, and the others that tell the reader something more."""
    fields = {name: node for name, node in entry["result"].get("properties", {}).items() if name in response}
    fields = _without(fields, _REMARKS)
    name = load(entry["name"]).options.answer or "result"
    if name not in fields:
        return fields, {}
    answer = {name: fields.pop(name)}
    given = {name: node.get("default") for name, node in entry["arguments"]["properties"].items()}
    given |= response["trace"]["inputs"]
    figures = [step["value"] for step in response["trace"].get("steps", ())]
    others = {}
    for name, node in fields.items():
        value = response[name]
        if not (_is_blank(value, node) or value == given.get(name) or _repeats_steps(value, node, figures)):
            others[name] = node
    return answer, others


def _is_blank(value: Any, node: Node) -> bool:
    """What a form leaves empty: an item that does not apply, or an amount of nothing."""
    return value in (None, "", [], {}) or (node["kind"] == "money" and bool(_ZERO.fullmatch(str(value))))


def _repeats_steps(value: Any, node: Node, figures: list[object]) -> bool:
    """An amount or a decimal that is a step, or a breakdown in nested objects. A count may equal a step by chance."""
    if not figures:
        return False
    if is_table(value):
        return any(isinstance(cell, dict) for cell in value[0].values())
    return isinstance(value, dict) or ((node["kind"] == "money" or "." in str(value)) and value in figures)


def _without(fields: dict[str, Node], names: Container[str]) -> dict[str, Node]:
    return {name: node for name, node in fields.items() if name not in names}


def _answer_lines(response: Json, fields: dict[str, Node], steps: list[Json]) -> Iterator[Line]:
    """A single answer that is the last step takes its label, which is the form's and in the user's language."""
    if len(fields) == 1 and steps:
        ((name, node),) = fields.items()
        if response[name] == steps[-1]["value"] and response[name] != "0":
            return value_lines(steps[-1]["label"], response[name], node)
    return _field_lines(response, fields)


def _field_lines(response: Json, fields: dict[str, Node]) -> Iterator[Line]:
    for name, node in fields.items():
        yield from value_lines(label_of(name, node), response[name], node)


def _input_lines(inputs: Json, arguments: dict[str, Node]) -> Iterator[Line]:
    """Those that differ from their defaults."""
    for name, value in inputs.items():
        node = arguments.get(name, {})
        if value != node.get("default"):
            yield from value_lines(label_of(name, node), value, node)


def _step_lines(steps: list[Json]) -> Iterator[Line]:
    for step in steps:
        label = _AMOUNT_IN_LABEL.sub(lambda amount: f"{int(amount[0]):,}", step["label"])
        yield from value_lines(label, step["value"], {})


def _currency_note(result: Node) -> str:
    """A step has no unit of its own, so the heading names the currency, as a printed form does."""
    currencies = {node.get("unit") for node in result.get("properties", {}).values() if node["kind"] == "money"}
    if len(currencies) != 1 or not (currency := currencies.pop()):
        return ""
    return say(f" (amounts in {currency})", f" (금액 단위: {'원' if currency == 'KRW' else currency})")
