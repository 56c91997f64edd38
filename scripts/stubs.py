"""The SDK's stub files, from manifest entries."""

import json
import keyword
from collections.abc import Iterable
from typing import Any

from sootool.catalog.schemas import parameters, without_default
from sootool.catalog.summary import summary
from sootool.sdk._binding import TABLE_TOOLS

HEADER = "# Written by scripts/generate.py.\n"
IMPORTS = """\
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from sootool.sdk import _types as t
"""
PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}


def package_stub(namespaces: Iterable[str]) -> str:
    imports = "".join(f"from . import {name} as {name}\n" for name in namespaces)
    imports += "from ._binding import Namespace as Namespace\nfrom ._binding import Tool as Tool\n"
    return f"{HEADER}{imports}\ndef namespaces() -> list[str]: ...\n"


def namespace_stub(entries: list[dict[str, Any]]) -> str:
    records: dict[str, str] = {}
    functions = [function(entry, records) for entry in entries]
    definitions = [f'{name} = TypedDict("{name}", {fields})' for fields, name in records.items()]
    return "\n".join([HEADER + IMPORTS, *definitions, "", *functions, ""])


def function(entry: dict[str, Any], records: dict[str, str]) -> str:
    name = entry["name"].partition(".")[2]
    own, positional = entry["arguments"]["properties"], entry["positional"]
    written = {
        argument: f"{argument}{'_' * keyword.iskeyword(argument)}: {argument_type(node)}"
        + ("" if argument in without_default(entry) else " = ...")
        for argument, node in parameters(entry).items()
        # The common `fields` changes the result's type, so `Tool` has it as an overload.
        if argument != "fields" or argument in own or entry["name"] == "core.batch"
    }
    if entry["name"] in TABLE_TOOLS:
        written |= {"rows": "rows: t.Rows | None = ..."} if "rows" in written else {}
        written["executor"] = "executor: t.Executor | None = ..."
    signature = [written.pop(argument) for argument in positional] + ["*", *written.values()]
    result, definition = result_type(entry["result"], records), ""
    if "properties" in entry["result"]:
        envelope = "Bare" if not entry["has_receipt"] else "Cited" if entry["policies"] else "Traced"
        own_warnings = "warnings" in entry["result"]["properties"]
        response = f"{name.title().replace('_', '')}Response"
        bases = [result, *[f"t.{envelope}"] * (envelope != "Bare"), *["t.Warned"] * (not own_warnings)]
        result, definition = response, f"class {response}({', '.join(bases)}): ...\n"
    doc = json.dumps(summary(entry, "en"), ensure_ascii=False)
    return f"{definition}@t.tool\ndef {name}({', '.join(signature)}) -> {result}: {doc}"


def argument_type(node: dict[str, Any]) -> str:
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


def result_type(node: dict[str, Any], records: dict[str, str]) -> str:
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
        name = PLAIN.get(node.get("type", ""), "Any")
    return f"{name} | None" if node.get("nullable") else name


def record_type(node: dict[str, Any], records: dict[str, str]) -> str:
    types = {key: result_type(part, records) for key, part in node["properties"].items()}
    fields = ", ".join(f'"{key}": {t if key in node["required"] else f"NotRequired[{t}]"}' for key, t in types.items())
    name = node["title"]
    while name in records.values() or name in ("Any", "Literal", "Mapping", "Sequence"):
        name += "_"
    return records.setdefault(f"{{{fields}}}", name)
