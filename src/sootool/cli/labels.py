"""What a statement calls an argument or a result field."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from sootool.core.i18n import current_language
from sootool.manifest import Entry, Node

_ABBREVIATIONS = {
    "agi", "amt", "cagr", "dsr", "dti", "eitc", "id", "irp", "irr", "ltv", "niit", "npv", "qbi", "roa", "roe", "roi", "salt",
    "sme", "vat", "ytd", "ytm",
}  # fmt: skip


def label_of(name: str, node: Node) -> str:
    words = " ".join(word.upper() if word in _ABBREVIATIONS else word for word in name.split("_"))
    words = words.replace("ltct", "long-term holding")
    return node.get("label") or words[:1].upper() + words[1:]


def with_labels(entry: Entry) -> Entry:
    """The entry with a Korean `label` on each value that has one. In English, the names are the labels."""
    if current_language() != "ko":
        return entry
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    glossary = tables["*"] | tables.get(entry["name"].partition(".")[0], {})
    return entry | {part: _add_labels(entry[part], glossary, tables["choices"]) for part in ("arguments", "result")}


def _add_labels(node: Node, glossary: Mapping[str, str], choices: Mapping[str, Mapping[str, str]]) -> Node:
    node = dict(node)
    if "items" in node:
        node["items"] = _add_labels(node["items"], glossary, choices)
    if "properties" in node:
        node["properties"] = {
            name: _add_labels(part, glossary, choices)
            | {"label": _declared_label(part) or glossary.get(name), "choice_labels": choices.get(name, {})}
            for name, part in node["properties"].items()
        }
    return node


def _declared_label(node: Node) -> str:
    """Its header in a table, or else the start of its description, unless that is an example."""
    if node.get("headers"):
        return str(node["headers"][0])
    start: str = re.split(r"\(|\. ", node.get("description", {}).get("ko", ""))[0]
    return "" if ":" in start else start
