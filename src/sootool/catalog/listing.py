"""Tools as MCP lists them."""

import re
from functools import cache
from typing import Any

from sootool.catalog.keywords import keywords
from sootool.catalog.profiles import ToolSet
from sootool.catalog.schemas import input_schema, output_schema
from sootool.core.context import Language
from sootool.manifest import Entry


@cache
def list_tools(tools: ToolSet, language: Language) -> list[dict[str, Any]]:
    return [
        {
            "name": tools.spell(entry["name"]),
            "title": title(entry, language),
            "description": entry["description"][language],
            "inputSchema": input_schema(entry, language),
            "outputSchema": output_schema(entry, language),
            "annotations": {
                "readOnlyHint": entry["read_only"],
                "destructiveHint": entry["destructive"],
                "idempotentHint": entry["idempotent"],
                "openWorldHint": False,
            },
        }
        for entry in tools.entries()
    ]


def title(entry: Entry, language: Language) -> str:
    """The calculation's first name among the keywords. Several tools may share that, so the tool's own name follows."""
    names = keywords(entry["name"].partition(".")[0])[entry["name"]]["names"]
    for name in map(str.strip, names.split(",")):
        if name and bool(re.search("[가-힣]", name)) == (language == "ko"):
            capital = name[0] if name[1:2].isupper() else name[0].upper()  # eGFR stays as it is
            return f"{capital}{name[1:]} ({entry['name']})"
    return str(entry["name"])
