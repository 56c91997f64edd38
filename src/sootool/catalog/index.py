"""BM25F over the stems of what the tools declare.

A term is a piece of text in which a blank marks the edge of a word, and a comma the edge of a phrase.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from sootool import manifest
from sootool.catalog.keywords import keywords
from sootool.catalog.summary import nested_fields, sentences
from sootool.catalog.tokenize import is_korean, words
from sootool.manifest import Entry

FIELD_WEIGHTS = {"names": 2.0, "words": 1.2, "summary": 0.5, "details": 0.1}
SATURATION, LENGTH_PENALTY = 1.1, 0.3  # BM25's k1 and b

TOOL_NAME = re.compile(rf"\b(?:{'|'.join(manifest.namespaces())})\.[a-z][a-zA-Z0-9_]*")


class _Stems(NamedTuple):
    whole: str
    fields: list[tuple[str, float]]  # each with what one match in it is worth


@lru_cache(maxsize=4096)
def term_scores(term: str) -> dict[str, float]:
    """With a few hundred tools, counting in their texts is quicker than indexing every kind of term."""
    tools = _tools()
    whole_words = term.split(" ")[1:-1]  # only the tools that have the rarest of them can match
    candidates = min((vocabulary().get(word, []) for word in whole_words), key=len, default=tools)
    counts = {
        name: sum(worth * text.count(term) for text, worth in tools[name].fields)
        for name in candidates
        if term in tools[name].whole
    }
    rarity = log(1 + len(tools) / (len(counts) or 1))
    return {name: rarity * count / (count + SATURATION) for name, count in counts.items()}


def rarity_of(stem: str) -> float:
    return log(1 + len(_tools()) / (len(vocabulary().get(stem, ())) or 1))


def has_word(tool: str, stem: str) -> bool:
    """A Korean word counts inside a compound too."""
    return (stem if is_korean(stem) and len(stem) > 1 else f" {stem} ") in _tools()[tool].whole


def has_name(tool: str, phrase: str) -> bool:
    names, _ = _tools()[tool].fields[0]
    return phrase in names


@cache
def vocabulary() -> dict[str, list[str]]:
    """Every stem, with the tools that have it."""
    holders = defaultdict(list)
    for name, tool in _tools().items():
        for stem in set(tool.whole.split()):
            holders[stem].append(name)
    return dict(holders)


@cache
def _tools() -> dict[str, _Stems]:
    texts, fields = dict(_texts()), defaultdict(list)
    for field, weight in FIELD_WEIGHTS.items():
        stems = {name: words(text[field]) for name, text in texts.items()}
        average_length = sum(map(len, stems.values())) / len(stems)
        for name, found in stems.items():
            worth = weight / (1 - LENGTH_PENALTY + LENGTH_PENALTY * len(found) / average_length)
            fields[name].append((f" {' '.join(found)} ", worth))
    return {name: _Stems("".join(text for text, _ in each), each) for name, each in fields.items()}


def _texts() -> Iterator[tuple[str, dict[str, str]]]:
    for namespace in manifest.namespaces():
        for name, phrases in keywords(namespace).items():
            yield name, phrases | _declared(manifest.entries(namespace)[name])


def _declared(entry: Entry) -> dict[str, str]:
    en, ko = (sentences(entry["description"][language]) for language in ("en", "ko"))
    # A sentence that names another tool is about that tool.
    details = [sentence for sentence in en[1:] + ko[1:] if not TOOL_NAME.search(sentence)]
    for path, node in nested_fields(entry["arguments"]):
        details += [path, *map(str, node.get("enum", ()))]
    details += entry["result"].get("properties", ())
    return {"summary": f"{entry['name']} {en[0]} {ko[0]}", "details": " ".join(details)}
