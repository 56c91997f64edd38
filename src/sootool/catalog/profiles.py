"""Which tools a server offers, and under which names."""

from typing import Literal, NamedTuple, TypeAlias

from sootool import manifest
from sootool.core.context import current_context
from sootool.core.errors import InvalidInputError, quoted
from sootool.manifest import Entry

DISCOVERY_TOOLS = ("sootool.search", "sootool.describe", "sootool.call")
LEAN = (*DISCOVERY_TOOLS, "sootool.skill_guide", "core.table_save")
AGENT = (*LEAN, "core.worksheet")

Profile: TypeAlias = Literal["full", "lean", "agent"]


class ToolSet(NamedTuple):
    profile: Profile = "full"
    underscore: bool = False
    withheld: frozenset[str] = frozenset()  # tools that this server does not serve
    namespaces: frozenset[str] = frozenset()  # the only ones that the full profile lists; all if empty

    def lists(self, name: str) -> bool:
        if name in self.withheld:
            return False
        if self.profile == "lean":
            return name in LEAN
        if self.profile == "agent":
            return name in AGENT
        return name not in DISCOVERY_TOOLS and (not self.namespaces or name.partition(".")[0] in self.namespaces)

    def entries(self) -> list[Entry]:
        return [entry for entry in manifest.all_entries() if self.lists(entry["name"])]

    def spell(self, name: str) -> str:
        return name.replace(".", "_") if self.underscore else name

    def find(self, name: str) -> Entry:
        entry = manifest.look_up(name)
        if entry is None or not self.lists(entry["name"]):
            raise manifest.unknown_tool(name, [self.spell(entry["name"]) for entry in self.entries()])
        return entry


def reachable_tools() -> ToolSet:
    """What the running call's caller may find and call by name: the full profile of their server."""
    caller = current_context().caller
    return ToolSet(withheld=caller.withheld, namespaces=caller.namespaces)


def read_namespace(typed: str | None, field: str) -> str:
    """A namespace that the caller can reach, or "" for all of them."""
    namespace = (typed or "").strip().lower()
    known = sorted(current_context().caller.namespaces or manifest.namespaces())
    if namespace and namespace not in known:
        listing = ", ".join(known)
        raise InvalidInputError(
            f"{quoted(namespace)} is not one of {listing}.",
            f"{quoted(namespace)} 대신 {listing} 중 하나를 넣으세요.",
            field=field,
        )
    return namespace
