"""Print what sootool declares and answers, as JSON. `record_release` runs a commit's own copy of this."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter, process_time
from typing import Any

import sootool
from sootool import manifest
from sootool.core import errors
from sootool.runtime import call
from sootool.runtime.registry import load
from sootool.schema.compile import shape_of

Json = dict[str, Any]

MOST_CPU_SECONDS, MOST_SECONDS = 0.03, 0.4  # of a call that is recorded, unless it is the tool's example
MOST_CASES = 12  # of a tool that reads no law


def outline(*nodes: Json) -> Json | None:
    """The field names, at every depth, that a value of any of these schemas may have. None allows any."""
    parts = [part for node in nodes for part in _alternatives(node)]
    if any(part["kind"] == "any" for part in parts):
        return None
    fields: dict[str, list[Json]] = {}
    for part in parts:
        for name, node in part.get("properties", {}).items():
            fields.setdefault(name, []).append(node)
        if "additionalProperties" in part:
            fields.setdefault("*", []).append(part["additionalProperties"])
    return {name: outline(*options) for name, options in fields.items()} or None


def _alternatives(node: Json) -> Iterator[Json]:
    inner = [node["items"]] if "items" in node else node.get("anyOf", [])
    if not inner:
        yield node
    for each in inner:
        yield from _alternatives(each)


def fields_of(node: Json, path: str = "") -> dict[str, Json]:
    """What a program relies on in a schema: each field's path, with its type, default and choices."""
    found: dict[str, Json] = {}
    for part in _alternatives(node):
        children = {**part.get("properties", {})}
        if "additionalProperties" in part:
            children["*"] = part["additionalProperties"]
        for name, child in children.items():
            promised = {key: child[key] for key in ("type", "default") if key in child}
            if choices := [choice for each in _alternatives(child) for choice in each.get("enum", ())]:
                promised["enum"] = choices
            if name in part.get("required", ()):
                promised["required"] = True
            found |= {f"{path}{name}": promised} | fields_of(child, f"{path}{name}.")
    return found


def signature(entry: Json) -> Json:
    return {
        "positional": entry["positional"],
        "arguments": fields_of(entry["arguments"]),
        "result": fields_of(entry["result"]),
    }


def error_codes() -> dict[str, str]:
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, errors.SooToolError)]
    return {kind.__name__: kind.code for kind in kinds}


def declaration(entry: Json) -> Json:
    tool = load(entry["name"])
    return {
        "version": entry["version"],
        "arguments": list(entry["arguments"]["properties"]),
        "result": outline(entry["result"]),
        "prose": sorted(tool.prose),
        "answer": tool.options.answer,
    }


def layouts() -> Json:
    schemas: dict[str, list[Json]] = {}
    for entry in manifest.all_entries():
        for policy in load(entry["name"]).policies:
            schemas.setdefault(policy.key, []).append(shape_of(policy.layout).describe())
    return {key: outline(*schemas[key]) for key in sorted(schemas)}


def record_call(name: str, tool: str, arguments: Json) -> tuple[Json, bool]:
    """The call with its receipt or its error code, and whether it was quick."""
    start, cpu_start = perf_counter(), process_time()
    try:
        outcome = {"receipt": call(tool, arguments)["_meta"]["integrity"]}
    except errors.SooToolError as error:
        outcome = {"error": error.code}
    is_quick = process_time() - cpu_start < MOST_CPU_SECONDS and perf_counter() - start < MOST_SECONDS
    return {"id": name, "tool": tool, "arguments": arguments, **outcome}, is_quick


def calls_of(entry: Json, cases: list[Json]) -> list[Json]:
    """The example, the cases, and one refusal for each error code."""
    tool = entry["name"]
    example, _ = record_call(f"{tool}:example", tool, entry["example"])
    if "error" in example:  # as when an extra is not installed; a refusal would hold later versions to nothing
        sys.exit(f"The example of {tool} was refused: {example['error']}.")
    timed = [record_call(case["id"], tool, case["args"]) for case in cases if case["tool"] == tool]
    quick = [recorded for recorded, is_quick in timed if is_quick]
    answers = [recorded for recorded in quick if "receipt" in recorded]
    if not entry["policies"] and entry["engine"] != "composite":
        answers = answers[:: len(answers) // MOST_CASES + 1]
    refusals = {recorded["error"]: recorded for recorded in reversed(quick) if "error" in recorded}
    return [example, *answers, *refusals.values()]


def nested_calls(entry: Json) -> Iterator[Json]:
    """The example inside each tool whose result holds another's."""
    tool, example = entry["name"], entry["example"]
    fields = entry["result"].get("required") or list(entry["result"]["properties"])
    first = next(iter(example), None)
    rest = {name: value for name, value in example.items() if name != first}
    wrappers = {
        "explain": {"arguments": example},
        "compare": {"base_arguments": example, "scenarios": [{"name": "same"}], "fields": fields},
        "table": {"arguments": rest, "rows": [{first: example.get(first)}]},
    }
    for wrapper, arguments in wrappers.items():
        recorded, is_quick = record_call(f"{tool}:{wrapper}", f"core.{wrapper}", {"tool": tool, **arguments})
        if "receipt" in recorded and is_quick:
            yield recorded


def calls_for_unread_policies(calls: list[Json]) -> Iterator[Json]:
    """For each policy file that no call has read, a call that read another version, moved to this one's first day."""
    readers = [(each, policy) for each in calls for policy in each.get("receipt", {}).get("policies", ())]
    read = {policy["sha256"] for _, policy in readers}
    for file in sorted(Path(sootool.__file__).parent.glob("policies/*/*.yaml")):
        header = dict(re.findall(r'(?m)^(sha256|effective_date): *"?([\w-]+)', file.read_text("utf-8")))
        name, _, year = file.stem.partition("@")[0].rpartition("_")
        moved = {"year": int(year), "as_of": header["effective_date"], "include_proposed": True}
        for other, policy in readers:
            if header["sha256"] not in read and policy["source"].startswith(f"{file.parent.name}/{name}/"):
                recorded, _ = record_call(f"{other['tool']}:{file.stem}", other["tool"], other["arguments"] | moved)
                hashes = {each["sha256"] for each in recorded.get("receipt", {}).get("policies", ())}
                if header["sha256"] in hashes:
                    read |= hashes
                    yield recorded
        if header["sha256"] not in read:
            print(f"No call reads {file.name}", file=sys.stderr)


def main(folder: str) -> None:
    lines = [line for file in sorted(Path(folder).glob("*.jsonl")) for line in file.read_text("utf-8").split("\n")]
    cases = [json.loads(line) for line in lines if line.strip()]
    entries = manifest.all_entries()
    with_receipts = [entry for entry in entries if entry["has_receipt"] and entry["name"] != "sootool.verify_receipt"]
    replayable = [entry for entry in with_receipts if entry["read_only"]]
    calls = [recorded for entry in replayable for recorded in calls_of(entry, cases)]
    calls += list(calls_for_unread_policies(calls))
    calls += [recorded for entry in replayable if entry["engine"] != "composite" for recorded in nested_calls(entry)]
    survey = {
        "tools": {entry["name"]: declaration(entry) for entry in with_receipts},
        "layouts": layouts(),
        "errors": error_codes(),
        "signatures": {entry["name"]: signature(entry) for entry in entries},
        "calls": calls,
    }
    json.dump(survey, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
