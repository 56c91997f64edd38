"""The SDK's stub files, from manifest entries."""

import json
from collections.abc import Iterable

from sootool.catalog.schemas import parameters, without_default
from sootool.catalog.summary import PYTHON_TYPES, summary
from sootool.manifest import Entry, Node
from sootool.sdk._binding import TABLE_TOOLS, python_name

HEADER = "# Written by scripts/generate.py.\n"
IMPORTS = """\
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from sootool.sdk import _types as t
"""


def package_stub(namespaces: Iterable[str]) -> str:
    imports = "".join(f"from . import {name} as {name}\n" for name in namespaces)
    imports += "from ._binding import Namespace as Namespace\nfrom ._binding import Tool as Tool\n"
    return f"{HEADER}{imports}\ndef namespaces() -> list[str]: ...\n"


def namespace_stub(entries: list[Entry]) -> str:
    records: dict[str, str] = {}
    functions = [function_stub(entry, records) for entry in entries]
    definitions = [f'{name} = TypedDict("{name}", {fields})' for fields, name in records.items()]
    return "\n".join([HEADER + IMPORTS, *definitions, "", *functions, ""])


def function_stub(entry: Entry, records: dict[str, str]) -> str:
    name = entry["name"].partition(".")[2]
    result, definition = result_type(entry["result"], records), ""
    if "properties" in entry["result"]:
        bases = [result]
        if entry["has_receipt"]:
            bases.append("t.Cited" if entry["policies"] else "t.Traced")
        if "warnings" not in entry["result"]["properties"]:
            bases.append("t.Warned")
        result = f"{name.title().replace('_', '')}Response"
        definition = f"class {result}({', '.join(bases)}): ...\n"
    doc = json.dumps(summary(entry, "en"), ensure_ascii=False)
    return f"{definition}@t.tool\ndef {name}({parameter_list(entry)}) -> {result}: {doc}"


def parameter_list(entry: Entry) -> str:
    required, written = without_default(entry), {}
    for name, node in parameters(entry).items():
        default = "" if name in required else " = ..."
        written[name] = f"{python_name(name)}: {argument_type(node)}{default}"
    if "fields" not in entry["arguments"]["properties"] and entry["name"] != "core.batch":
        del written["fields"]  # the common one changes the result's type, so `Tool` has it as an overload
    if entry["name"] in TABLE_TOOLS:
        if "rows" in written:
            written["rows"] = "rows: t.Rows | None = ..."
        written["executor"] = "executor: t.Executor | None = ..."
    positional = [written.pop(name) for name in entry["positional"]]
    return ", ".join([*positional, "*", *written.values()])


def argument_type(node: Node) -> str:
    if "anyOf" in node:
        name = " | ".join(map(argument_type, node["anyOf"]))
    elif "enum" in node:
        name = f"Literal{json.dumps(node['enum'], ensure_ascii=False)}"
    elif "items" in node:
        name = f"Sequence[{argument_type(node['items'])}]"
    elif node["kind"] == "object":
        name = f"Mapping[str, {argument_type(node.get('additionalProperties', {'kind': 'any'}))}]"
    else:
        kinds = {"any": "Any", "boolean": "bool", "count": "int", "date": "t.Day", "text": "str"}
        name = kinds.get(node["kind"], "t.Number")
    return f"{name} | None" if node.get("nullable") else name


def result_type(node: Node, records: dict[str, str]) -> str:
    if "anyOf" in node:
        name = " | ".join(dict.fromkeys(result_type(option, records) for option in node["anyOf"]))
    elif "enum" in node:
        name = f"Literal{json.dumps(node['enum'], ensure_ascii=False)}"
    elif "items" in node:
        name = f"list[{result_type(node['items'], records)}]"
    elif "properties" in node:
        name = record_type(node, records)
    elif "additionalProperties" in node:
        name = f"dict[str, {result_type(node['additionalProperties'], records)}]"
    else:
        name = PYTHON_TYPES.get(node.get("type", ""), "Any")
    return f"{name} | None" if node.get("nullable") else name


def record_type(node: Node, records: dict[str, str]) -> str:
    members = []
    for key, part in node["properties"].items():
        kind = result_type(part, records)
        members.append(f'"{key}": {kind}' if key in node["required"] else f'"{key}": NotRequired[{kind}]')
    fields = ", ".join(members)
    name = node["title"]
    while name in records.values() or name in ("Any", "Literal", "Mapping", "Sequence"):
        name += "_"
    return records.setdefault(f"{{{fields}}}", name)
