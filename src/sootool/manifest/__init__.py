"""What every tool declares, one JSON file a namespace, so that finding or listing a tool imports none.

The files are written by `scripts/generate.py`.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from sootool.core.errors import UnknownToolError, quoted, suggestion

Entry: TypeAlias = dict[str, Any]  # a tool
Node: TypeAlias = dict[str, Any]  # an argument or a result in an entry, or a part of one

FOLDER = Path(__file__).parent


@cache
def namespaces() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.iterdir() if file.suffix == ".json"))


@cache
def entries(namespace: str) -> dict[str, Entry]:
    """A namespace's tools, by full name."""
    return {entry["name"]: entry for entry in msgspec.json.decode((FOLDER / f"{namespace}.json").read_bytes())}


def all_entries() -> list[Entry]:
    return [entry for namespace in namespaces() for entry in entries(namespace).values()]


def look_up(name: str) -> Entry | None:
    """A tool's entry, under its dotted name or its name with underscores."""
    for namespace in namespaces():
        if name.startswith((f"{namespace}.", f"{namespace}_")):
            dotted = f"{namespace}.{name[len(namespace) + 1 :]}"
            if dotted in entries(namespace):
                return entries(namespace)[dotted]
    return None


def find(name: str) -> Entry:
    if entry := look_up(name):
        return entry
    raise unknown_tool(name, [entry["name"] for entry in all_entries()])


def unknown_tool(name: str, offered: list[str]) -> UnknownToolError:
    hint = suggestion(name, offered, most=3)
    return UnknownToolError(
        f"There is no tool {quoted(name)}.{hint}",
        f"{quoted(name)} 도구는 없습니다.{hint}",
        name=name[:100].encode(errors="replace").decode(),
    )
