"""What the tools say of themselves and of each other, and how much room that takes."""

import pytest

from sootool import manifest
from sootool.catalog.guide import guide
from sootool.catalog.index import TOOL_NAME
from sootool.catalog.listing import list_tools
from sootool.catalog.profiles import ToolSet
from sootool.catalog.summary import SUMMARY_LENGTH, sentences
from sootool.core.json import compact_json

ENTRIES = manifest.all_entries()
both_languages = pytest.mark.parametrize("language", ["en", "ko"])


def test_every_tool_that_is_named_exists():
    unknown = []
    for entry in ENTRIES:
        related = entry["see_also"] + entry["followed_by"]
        assert entry["name"] not in related
        named = related + TOOL_NAME.findall(compact_json([entry["description"], entry["formula"], entry["arguments"]]))
        unknown += [(entry["name"], name) for name in named if not manifest.look_up(name)]
    assert unknown == []


@both_languages
def test_no_summary_is_cut(language):
    assert [e["name"] for e in ENTRIES if len(sentences(e["description"][language])[0]) > SUMMARY_LENGTH] == []


@both_languages
def test_the_lists_and_the_guide_fit_their_budgets(language):
    def size(value):
        return len(compact_json(value).encode())

    assert size(list_tools(ToolSet("lean", withheld=frozenset({"core.table_save"})), language)) < 5_000
    assert size(guide("all", language)) < 8_000
    listing = list_tools(ToolSet(), language)
    assert size(listing) / len(listing) < 1_950
