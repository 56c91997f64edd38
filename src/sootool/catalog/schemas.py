"""JSON Schemas for clients: self-contained, in one language, with one plain form for each value."""

import json
from itertools import dropwhile

from sootool.core.context import Language
from sootool.manifest import Entry, Node
from sootool.runtime.dispatch import COMMON

_COMMON = COMMON.describe()["properties"]
_INTEGER_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


def without_default(entry: Entry) -> set[str]:
    """The required arguments, less those that follow an optional one by position: Python gives these a default."""
    required, positional = set(entry["arguments"]["required"]), entry["positional"]
    return required - set(dropwhile(required.__contains__, positional))


def parameters(entry: Entry) -> dict[str, Node]:
    """A tool's arguments, the common ones last."""
    own: dict[str, Node] = entry["arguments"]["properties"]
    common = {name: node for name, node in _COMMON.items() if name not in own}
    if "trace_level" in common:
        common["trace_level"] = common["trace_level"] | {"default": entry["trace_level"]}
    return own | common


def input_schema(entry: Entry, language: Language) -> Node:
    # An optional argument is left out rather than null, though the decoder takes both.
    properties = {name: node | {"nullable": False} for name, node in parameters(entry).items()}
    return _schema(entry["arguments"] | {"properties": properties}, language, argument=True)


def output_schema(entry: Entry, language: Language) -> Node:
    """It is open, since clients that build a type from it would drop the receipt and the rest of a response."""
    schema = _schema(entry["result"], language, argument=False)
    if "properties" not in schema:
        return schema
    fields = schema["properties"]
    if "error" in fields:  # a refusal's `error` is an object, and clients check that against the schema too
        fields["error"] = {"anyOf": [fields["error"], {"type": "object"}]}
    if entry["has_receipt"]:
        fields.setdefault("warnings", {"type": "array", "items": {"type": "string"}})
    return schema | {"additionalProperties": True}


def describe_value(node: Node, language: Language) -> str:
    """A value's description with its unit."""
    text: str = node.get("description", {}).get(language, "")
    if unit := unit_of(node):
        text += f" [{unit}]"
    return text.strip()


def unit_of(node: Node) -> str | None:
    return node.get("unit") or (unit_of(node["items"]) if "items" in node else None)


def _schema(node: Node, language: Language, argument: bool) -> Node:
    schema: Node = {}
    if "type" in node:
        schema["type"] = [node["type"], "null"] if node.get("nullable") else node["type"]
    if "anyOf" in node:
        schema["anyOf"] = [_schema(option, language, argument) for option in node["anyOf"]]
        if node.get("nullable"):
            schema["anyOf"].append({"type": "null"})
    if text := describe_value(node, language):
        schema["description"] = text
    if "items" in node:
        schema["items"] = _schema(node["items"] | {"unit": None}, language, argument)
    if "additionalProperties" in node:
        if values := _schema(node["additionalProperties"], language, argument):
            schema["additionalProperties"] = values
        elif argument:  # or adapters for OpenAI's models close the object, and the model can put nothing in it
            schema["additionalProperties"] = True
    if "properties" in node:
        schema["properties"] = {name: _schema(part, language, argument) for name, part in node["properties"].items()}
    # Since `fields` may drop any result field, an output schema demands nothing.
    return schema | _constraints(node) if argument else schema


def _constraints(node: Node) -> Node:
    constraints = {key: node[key] for key in ("enum", "propertyNames", "required") if node.get(key)}
    if "enum" in constraints and node.get("type") == "integer":  # Gemini takes only texts in an enum
        choices = constraints.pop("enum")
        constraints |= {"minimum": min(choices), "maximum": max(choices)}
    if "enum" in constraints and node.get("nullable"):
        constraints["enum"] = [*constraints["enum"], None]
    if node.get("default") is not None:
        constraints["default"] = json.loads(node["default"]) if node.get("type") == "number" else node["default"]
    if node["kind"] == "date":
        constraints["format"] = "date"
    if node.get("type") == "integer":
        constraints |= {_INTEGER_BOUNDS[side]: int(end) for side, end in node.get("range", {}).items()}
    return constraints
