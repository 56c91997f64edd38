"""One tool, described for a reader."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from sootool.catalog.schemas import describe_value, parameters, unit_of
from sootool.catalog.summary import nested_fields, not_included, type_name
from sootool.core.context import Language
from sootool.law import store
from sootool.manifest import Entry, Node

_EXACTNESS = {"decimal": "exact", "arb": "high_precision", "composite": "depends_on_children", "none": "not_numeric"}


class Description(TypedDict):
    name: str
    description: str
    version: str
    read_only: bool
    destructive: bool
    idempotent: bool
    engine: str
    exactness: str
    since: str
    cost: str
    tags: list[str]
    deprecated: str | None
    parameters: list[Any]
    doc: str
    example: Any
    result_fields: list[Any]
    years: NotRequired[list[int]]
    not_included: list[str]
    see_also: list[str]
    followed_by: list[str]


def describe_tool(entry: Entry, language: Language) -> Description:
    description = Description(
        name=entry["name"],
        description=entry["description"][language],
        version=entry["version"],
        read_only=entry["read_only"],
        destructive=entry["destructive"],
        idempotent=entry["idempotent"],
        engine=entry["engine"],
        exactness=_EXACTNESS[entry["engine"]],
        since=entry["since"],
        cost=entry["cost"],
        tags=[entry["name"].partition(".")[0]],
        deprecated=None,
        parameters=_describe_parameters(entry["arguments"] | {"properties": parameters(entry)}, language),
        doc=entry["formula"][language],
        example=entry["example"],
        result_fields=[
            {"name": path, "type": type_name(node), **_facts(node, language, "enum")}
            for path, node in nested_fields(entry["result"])
        ],
        not_included=not_included(entry, language),
        see_also=entry["see_also"],
        followed_by=entry["followed_by"],
    )
    if entry["policies"]:
        description["tags"].append("policy")
        description["years"] = store.years(entry["policies"][0])
    return deepcopy(description)  # so that no caller can change the manifest through it


def documentation(entry: Entry, language: Language) -> str:
    arguments = [f"{name}: {describe_value(node, language)}" for name, node in entry["arguments"]["properties"].items()]
    return "\n\n".join(filter(None, [entry["description"][language], entry["formula"][language], "\n".join(arguments)]))


def _describe_parameters(record: Node, language: Language) -> list[dict[str, Any]]:
    listed = []
    for name, node in record["properties"].items():
        parameter = {"name": name, "type": type_name(node), "required": name in record["required"], "unit": None}
        parameter |= _facts(node, language, "default", "kind", "range")
        if inner := next((part for part in _parts(node) if "properties" in part), None):
            parameter["keys"] = _describe_parameters(inner, language)
        elif choices(node):
            parameter["enum"] = choices(node)
        listed.append(parameter)
    return listed


def choices(node: Node) -> list[Any]:
    """The only values, items or keys that it takes; empty if it takes others."""
    if "anyOf" in node:
        return []
    inside = node.get("items") or node.get("propertyNames")
    return choices(inside) if inside else list(node.get("enum", ()))


def _parts(node: Node) -> Iterator[Node]:
    """A value, and then whatever it may be or hold."""
    yield node
    for part in filter(None, (node.get("items"), node.get("additionalProperties"), *node.get("anyOf", ()))):
        yield from _parts(part)


def _facts(node: Node, language: Language, *keys: str) -> dict[str, Any]:
    facts = {key: node[key] for key in keys if key in node}
    for key in ("description", "assumes"):
        if text := node.get(key, {}).get(language):
            facts[key] = text
    if unit := unit_of(node):
        facts["unit"] = unit
    return facts
