"""Ranking tools for a question, by BM25F over the words that they declare."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import groupby, pairwise
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple, TypedDict
from unicodedata import normalize

from sootool import manifest
from sootool.catalog.describing import nested_fields, sentences, signature, summary
from sootool.catalog.listing import Offer
from sootool.catalog.words import FILLERS, is_korean, question_words, words
from sootool.errors import InvalidInputError
from sootool.language import Language
from sootool.manifest import Entry

# What a match counts for, by the field that it is in and by its kind. A whole word counts 1.
FIELD_WEIGHTS = {"name": 2.0, "keywords": 1.8, "summary": 0.8, "details": 0.3}
WORD_PAIR, WORD_PART, MISSPELT, SYLLABLE_PAIRS, SAME_START = 0.3, 0.8, 0.6, 0.5, 0.2
SATURATION, LENGTH_PENALTY = 1.1, 0.2  # BM25's k1 and b

TOOL_NAME = re.compile(rf"\b(?:{'|'.join(manifest.namespaces())})\.[a-z][a-zA-Z0-9_]*")

MOST_HITS = 50

_LONGEST_QUERY = 1000  # the rest is not read
_EXACT_NAME = 10_000
_START_LETTERS = 5
_LONGEST_WORD = 12


class Hit(TypedDict):
    name: str
    summary: str
    read_only: bool
    score: int
    signature: str


def search(query: str, offer: Offer, language: Language, limit: int, namespace: str | None = None) -> list[Hit]:
    if not query.strip():
        raise InvalidInputError(
            "It is blank. Say what to calculate.", "비어 있습니다. 계산할 내용을 쓰세요.", field="query"
        )
    scores: dict[str, float] = defaultdict(float)
    # Of a term's weights the greatest is kept.
    for term, weight in dict(sorted(_terms(question_words(query[:_LONGEST_QUERY])))).items():
        for name, score in _scores(term).items():
            scores[name] += weight * score
    typed = query.strip().lower()
    for name in _tools():
        if typed in (name.lower(), name.lower().replace(".", "_")):
            scores[name] += _EXACT_NAME
    ranked = sorted(
        (-round(10 * score), name)
        for name, score in scores.items()
        if offer.lists(name) and (not namespace or name.startswith(f"{namespace}."))
    )
    return [_hit(manifest.find(name), -score, language) for score, name in ranked[:limit]]


def _hit(entry: Entry, score: int, language: Language) -> Hit:
    name, read_only = entry["name"], entry["read_only"]
    return Hit(
        name=name, summary=summary(entry, language), read_only=read_only, score=score, signature=signature(entry)
    )


def _terms(stems: list[str]) -> Iterator[tuple[str, float]]:
    """What to look for, each with its weight. A blank in a term marks the edge of a word."""
    for stem in set(stems) - FILLERS or stems:
        yield f" {stem} ", 1
        if is_korean(stem):
            pairs = {first + second for first, second in pairwise(stem)} - FILLERS
            yield from ((pair, SYLLABLE_PAIRS / sqrt(len(pairs))) for pair in pairs)
        elif len(stem) >= _START_LETTERS:
            yield f" {stem[:_START_LETTERS]}", SAME_START
        if stem not in _vocabulary():
            yield from ((f" {part} ", WORD_PART) for part in _known_parts(stem))
            yield from ((f" {stem[:cut]} {stem[cut:]} ", 1) for cut in range(1, min(len(stem), _LONGEST_WORD)))
            yield from ((f" {word} ", MISSPELT) for word in _nearest(stem))
    for first, second in pairwise(stems):
        if not FILLERS.issuperset((first, second)):
            yield f" {first} {second} ", WORD_PAIR
        if first + second in _vocabulary():  # break even, 청약 가점
            yield f" {first}{second} ", 1


def _known_parts(word: str) -> list[str]:
    """The known words in Korean that was written without blanks, the longest first from the left."""
    parts, rest = [], word if is_korean(word) and len(word) > 2 else ""
    while rest:
        starts = (rest[:length] for length in range(_LONGEST_WORD, 0, -1))
        parts.append(next((start for start in starts if _is_known(start)), ""))
        rest = rest[len(parts[-1]) or 1 :]
    # A lone syllable is too often part of something else, unless all of the word was understood.
    return [stem for part in parts if len(part) > 1 or all(parts) for stem in words(part) if stem not in FILLERS]


def _is_known(word: str) -> bool:
    return all(stem in _vocabulary() or stem in FILLERS for stem in words(word))


def _nearest(word: str) -> list[str]:
    """The known word that it may be a slip for. Hangul is compared by letters, not by syllables."""
    if not (3 if is_korean(word) else 5) <= len(word) <= 2 * _LONGEST_WORD:
        return []
    known = [normalize("NFD", each) for each in _by_initial().get(word[0], ())]
    return [normalize("NFC", near) for near in get_close_matches(normalize("NFD", word), known, 1, cutoff=0.82)]


@lru_cache(maxsize=4096)
def _scores(term: str) -> dict[str, float]:
    """With a few hundred tools, counting in their texts is quicker than building or loading an index."""
    counts = {
        name: sum(worth * text.count(term) for text, worth in fields)
        for name, (whole, fields) in _tools().items()
        if term in whole
    }
    rarity = log(1 + len(_tools()) / (len(counts) or 1))
    return {name: rarity * count / (count + SATURATION) for name, count in counts.items()}


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(word for tool in _tools().values() for word in tool.whole.split()) - FILLERS


@cache
def _by_initial() -> dict[str, list[str]]:
    return {initial: list(group) for initial, group in groupby(sorted(_vocabulary()), lambda word: word[0])}


class _Stems(NamedTuple):
    whole: str
    fields: list[tuple[str, float]]  # each with what one match in it is worth


@cache
def _tools() -> dict[str, _Stems]:
    fields = defaultdict(list)
    texts = {entry["name"]: _texts(entry) for entry in manifest.all_entries()}
    for field, weight in FIELD_WEIGHTS.items():
        stems = {name: words(text[field]) for name, text in texts.items()}
        usual = sum(map(len, stems.values())) / len(stems)
        for name, found in stems.items():
            worth = weight / (1 - LENGTH_PENALTY + LENGTH_PENALTY * len(found) / usual)
            fields[name].append((f" {' '.join(found)} ", worth))
    return {name: _Stems("".join(text for text, _ in each), each) for name, each in fields.items()}


@cache
def _keywords(namespace: str) -> dict[str, str]:
    return tomllib.loads((Path(__file__).with_name("keywords") / f"{namespace}.toml").read_text("utf-8"))


def _texts(entry: Entry) -> dict[str, str]:
    en, ko = (sentences(entry["description"][language]) for language in ("en", "ko"))
    # A sentence that names another tool is about that tool.
    details = [sentence for sentence in en[1:] + ko[1:] if not TOOL_NAME.search(sentence)]
    for path, node in nested_fields(entry["arguments"]):
        details += [path, *node.get("description", {}).values(), *map(str, node.get("enum", ()))]
    details += entry["result"].get("properties", ())
    namespace, name = entry["name"].split(".")
    keywords = _keywords(namespace).get(name, "")
    korean_name = next((word for word in keywords.split() if re.search("[가-힣]", word)), "")
    return {
        "name": f"{entry['name']} {korean_name}",
        "keywords": keywords,
        "summary": f"{en[0]} {ko[0]}",
        "details": " ".join(details),
    }
