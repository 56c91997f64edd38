"""One tool in a line or two, for a list or a search. It needs only the manifest."""

import re
from collections.abc import Iterator

from sootool.core.context import Language
from sootool.core.json import compact_json
from sootool.manifest import Entry, Node

SUMMARY_LENGTH = 120

PYTHON_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.)\s", text)


def summary(entry: Entry, language: Language) -> str:
    """The description's first sentence."""
    sentence = sentences(entry["description"][language])[0]
    return sentence if len(sentence) <= SUMMARY_LENGTH else sentence[: SUMMARY_LENGTH - 1] + "…"


def not_included(entry: Entry, language: Language) -> list[str]:
    return [provision[language] for provision in entry["not_included"]]


def signature(entry: Entry, most_optional: int | None = None) -> str:
    """As in `accounting.vat_add(net: str, rate="0.1")`: a required argument has its type, another its default."""
    arguments, required = entry["arguments"]["properties"], entry["arguments"]["required"]
    optional = [name for name in arguments if name not in required]
    shown = optional[:most_optional]
    written = []
    for name, node in arguments.items():
        if name in required:
            kind = "|".join(map(compact_json, node["enum"])) if "enum" in node else type_name(node)
            written.append(f"{name}: {kind}")
        elif name in shown:
            written.append(f"{name}={compact_json(node.get('default'))}")
    if shown != optional:
        written.append("…")
    return f"{entry['name']}({', '.join(written)})"


def type_name(node: Node) -> str:
    if "anyOf" in node:
        name = " | ".join(dict.fromkeys(map(type_name, node["anyOf"])))
    elif "items" in node:
        name = f"list[{type_name(node['items'])}]"
    elif node.get("type") == "object":
        name = f"dict[str, {type_name(node.get('additionalProperties', {}))}]"
    else:
        name = PYTHON_TYPES.get(node.get("type", ""), "Any")
    return f"{name} | None" if node.get("nullable") else name


def nested_fields(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """The fields of an object at every depth, by path. `*` stands for any index or key."""
    for name, field in node.get("properties", {}).items():
        yield prefix + name, field
        yield from nested_fields(field, f"{prefix}{name}.")
    for option in node.get("anyOf", ()):
        yield from nested_fields(option, prefix)
    if inside := node.get("items") or node.get("additionalProperties"):
        yield from nested_fields(inside, f"{prefix}*.")
