"""Ranking tools for a question: which terms to look for, and what each counts for."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import islice, pairwise
from math import sqrt
from typing import NamedTuple, NotRequired, TypedDict
from unicodedata import normalize

from sootool import manifest
from sootool.catalog.index import term_scores, vocabulary
from sootool.catalog.match import Match, judge_match
from sootool.catalog.profiles import ToolSet
from sootool.catalog.summary import not_included, signature, summary
from sootool.catalog.tokenize import FILLERS, is_korean, question_words, words
from sootool.core.context import Language
from sootool.core.errors import InvalidInputError
from sootool.manifest import Entry

# What each kind of match counts for, beside a word's 1.
MISSPELT, SYLLABLE_PAIRS, WORD_PAIR, WHOLE_PHRASE, SAME_START = 0.8, 0.8, 0.35, 0.2, 0.25

MOST_HITS, BRIEF_HITS = 50, 5
_BRIEF_OPTIONAL = 6
_ADVICE = {
    "en": "No tool may fit. core.worksheet takes any formula; say so of any rate or rule that you recall from memory.",
    "ko": "맞는 도구가 없을 수 있습니다. 수식은 core.worksheet로 계산하고, 기억에 의존한 세율이나 규정은 그렇다고 밝히세요.",
}

_LONGEST_QUERY = 1000  # the rest is not read
_EXACT_NAME = 10_000
_START_LETTERS = 5
_LONGEST_WORD = 12
_LONGEST_PHRASE = 4


class Hit(TypedDict):
    name: str
    summary: str
    read_only: bool
    score: int
    signature: str
    not_included: NotRequired[list[str]]


class Found(TypedDict):
    results: list[Hit]
    match: Match
    advice: NotRequired[str]


class Ranking(NamedTuple):
    scores: dict[str, float]  # by tool, best first
    stems: list[str]  # the question's words
    named: str | None  # the tool whose name the question is


def search(query: str, tools: ToolSet, language: Language, limit: int, namespace: str = "") -> Found:
    ranking = rank_tools(query, tools, namespace)
    found = Found(results=list_hits(ranking, language, limit), match=_judge_best(query, ranking))
    if found["match"] != "good":
        found["advice"] = _ADVICE[language]
    return found


def rank_tools(query: str, tools: ToolSet, namespace: str) -> Ranking:
    if not query.strip():
        raise InvalidInputError(
            "It is blank. Say what to calculate.", "비어 있습니다. 계산할 내용을 쓰세요.", field="query"
        )
    asked = question_words(query[:_LONGEST_QUERY])
    stems = [part for stem in asked for part in _split_compound(stem) or [stem]]
    scores: dict[str, float] = defaultdict(float)
    weights = dict(sorted(_terms(asked, stems)))  # sorted, so that a term keeps the greatest of its weights
    for term, weight in weights.items():
        for name, score in term_scores(term).items():
            scores[name] += weight * score
    if named := _by_spelling().get(query.strip().lower().replace(".", "_")):
        scores[named] += _EXACT_NAME
    offered = [name for name in scores if tools.lists(name) and (not namespace or name.startswith(f"{namespace}."))]
    offered.sort(key=lambda name: (-_points(scores[name]), name))
    return Ranking({name: scores[name] for name in offered}, stems, named)


def _points(score: float) -> int:
    return round(10 * score)


def list_hits(ranking: Ranking, language: Language, limit: int) -> list[Hit]:
    best = islice(ranking.scores.items(), limit)
    return [_build_hit(manifest.find(name), _points(score), language) for name, score in best]


def _judge_best(query: str, ranking: Ranking) -> Match:
    if not ranking.scores:
        return "none"
    best, score = next(iter(ranking.scores.items()))
    if best == ranking.named:
        return "good"
    return judge_match(query[:_LONGEST_QUERY], manifest.find(best), score, ranking.stems, _phrases(ranking.stems))


def shorten(found: Found) -> Found:
    """For a brief reply: only the best hit shows optional arguments, and what it leaves out."""
    for position, hit in enumerate(found["results"]):
        hit["signature"] = signature(manifest.find(hit["name"]), most_optional=0 if position else _BRIEF_OPTIONAL)
        if position:
            hit.pop("not_included", None)
    return found


def _build_hit(entry: Entry, score: int, language: Language) -> Hit:
    name, read_only = entry["name"], entry["read_only"]
    hit = Hit(name=name, summary=summary(entry, language), read_only=read_only, score=score, signature=signature(entry))
    if entry["not_included"]:
        hit["not_included"] = not_included(entry, language)
    return hit


def _terms(asked: list[str], stems: list[str]) -> Iterator[tuple[str, float]]:
    """What to look for in the index, each with its weight."""
    content_words = set(asked + stems) - FILLERS
    for stem in content_words or set(asked) - {","}:
        yield f" {stem} ", 1
    for stem in set(asked) - FILLERS:
        yield from _variants(stem)
    for first, second in pairwise(stems):
        if "," not in (first, second) and not FILLERS.issuperset((first, second)):
            yield f" {first} {second} ", WORD_PAIR
            yield f" {first}{second} ", 1  # break even, 청약 가점
    for phrase in _phrases(stems):
        yield phrase, WHOLE_PHRASE


def _phrases(stems: list[str]) -> Iterator[str]:
    for start in range(len(stems)):
        for length in range(1, _LONGEST_PHRASE + 1):
            phrase = stems[start : start + length]
            if not FILLERS.issuperset(phrase):
                yield f" , {' '.join(phrase)} , "


def _variants(stem: str) -> Iterator[tuple[str, float]]:
    """Terms that find a word in another form: inflected, inside a compound, split in two or misspelt."""
    if is_korean(stem):
        pairs = {first + second for first, second in pairwise(stem)} - FILLERS
        yield from ((pair, SYLLABLE_PAIRS / sqrt(len(pairs))) for pair in pairs)
    elif len(stem) >= _START_LETTERS:
        yield f" {stem[:_START_LETTERS]}", SAME_START
    if stem not in vocabulary():
        if is_korean(stem):  # often all that the forms of a verb share
            yield f" {stem[0]}", SAME_START
        yield from ((f" {stem[:cut]} {stem[cut:]} ", 1) for cut in range(1, min(len(stem), _LONGEST_WORD)))
        yield from ((f" {word} ", MISSPELT) for word in _correct_spelling(stem))


def _split_compound(word: str) -> list[str]:
    """The known words in Korean that was written without blanks, by the split into the fewest pieces."""
    if not is_korean(word) or _is_known(word):
        return []
    splits: list[list[str]] = [[]]  # the best one of each beginning of the word
    for end in range(1, len(word) + 1):
        starts = [start for start in range(max(end - _LONGEST_WORD, 0), end) if _is_known(word[start:end])]
        start = min(starts, key=lambda start: len(splits[start]), default=end - 1)
        splits.append([*splits[start], word[start:end]])
    # A lone syllable is too often part of something else, unless all of the word was understood.
    understood = all(map(_is_known, splits[-1]))
    return [stem for part in splits[-1] if understood or len(part) > 1 for stem in words(part)]


def _is_known(word: str) -> bool:
    return all(stem in vocabulary() or stem in FILLERS for stem in words(word))


def _correct_spelling(word: str) -> list[str]:
    """The known word that it may be a slip for. Hangul is compared by letters, not by syllables."""
    if not (3 if is_korean(word) else 4) <= len(word) <= 2 * _LONGEST_WORD:
        return []
    near = get_close_matches(normalize("NFD", word), _starting_with(word[0]), 1, cutoff=0.8)
    return [normalize("NFC", each) for each in near]


@lru_cache(maxsize=1024)
def _starting_with(initial: str) -> list[str]:
    return [normalize("NFD", stem) for stem in vocabulary() if stem[0] == initial and stem not in FILLERS]


@cache
def _by_spelling() -> dict[str, str]:
    return {entry["name"].lower().replace(".", "_"): entry["name"] for entry in manifest.all_entries()}
