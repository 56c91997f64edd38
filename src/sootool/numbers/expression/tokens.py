"""Cutting an expression into tokens."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from flint import fmpq

from sootool.core.errors import (
    DisallowedOperationError,
    InvalidExpressionError,
    InvalidInputError,
    SooToolError,
    quoted,
    shortened,
)
from sootool.core.text import normalize_text
from sootool.numbers.parse import PLAIN_FORMS

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
_FROM_SUPERSCRIPT = str.maketrans(_SUPERSCRIPTS, "0123456789-+")
_SYNONYMS = {"^": "**", "×": "*", "·": "*", "⋅": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}

_DIGITS = "[0-9]+(?:_[0-9]+)*"
_TAIL = rf"(?:\.(?:{_DIGITS})?)?"
_LETTER = rf"[^\W{_SUPERSCRIPTS}π]"
GROUPED = rf"[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+(?![0-9_]){_TAIL}(?:[eE][-+]?{_DIGITS})?"
_TOKEN = rf"""(?P<number>0[xX][0-9a-fA-F]+(?:_[0-9a-fA-F]+)*|0[oO][0-7]+(?:_[0-7]+)*|0[bB][01]+(?:_[01]+)*
            |(?:{_DIGITS}{_TAIL}|\.{_DIGITS})(?:[eE][-+]?{_DIGITS})?)
        |(?P<superscript>[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)
        |(?P<name>π|(?:math\.)?(?!\d){_LETTER}+)
        |(?P<string>"[^"]*"|'[^']*')
        |(?P<disallowed>!=|[<>=&|~@:;{{}}.])
        |(?P<symbol>\*\*|//|[-+*/%^×·⋅÷!°√(),\[\]])"""
_THOUSANDS_COMMA = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}(?![0-9_])")
_NO_SEPARATE_NUMBER = re.compile(",0|,[0-9]{3}[만억조원]")  # 1,000.5 and 3,500만
_DATE = re.compile(r"(?:19|20|21)[0-9]{2}-(?:0?[1-9]|1[0-2])-(?:0?[1-9]|[12][0-9]|3[01])(?![0-9.])")
# As in 6.67430(15)e-11: the digits in brackets are the uncertainty of the last places.
_UNCERTAINTY = re.compile(r"([0-9]+\.([0-9]+))\(([0-9]{1,3})\)([eE][-+]?[0-9]+)?")


class Token(NamedTuple):
    kind: str  # number, superscript, name, string, end, or the symbol itself
    text: str
    start: int
    end: int


class Notation:
    """The patterns of a language's tokens. `extra` goes before those that all share; FIGURE in it is a number."""

    def __init__(self, extra: str = "(?!)", separators: str = "") -> None:
        self.separators = separators  # the blanks that are tokens
        plain = r"[0-9]+(?:\.[0-9]+)?"
        outside = extra.replace("FIGURE", f"(?:{GROUPED}|{plain})")
        self.outside_lists = re.compile(f"{outside}|{GROUPED}|{_TOKEN}", re.VERBOSE)
        self.in_lists = re.compile(f"{extra.replace('FIGURE', plain)}|{_TOKEN}", re.VERBOSE)


@dataclass
class _Bracket:
    is_list: bool  # in a call or a list, a comma separates and does not group thousands
    start: int
    is_doubtful: bool = False  # a comma has a blank after it, or stands in what can hardly be two numbers
    grouping_commas: list[int] = field(default_factory=list)  # where one stands as if it grouped thousands


_EXPRESSION = Notation()


def tokenize(text: str, notation: Notation = _EXPRESSION) -> list[Token]:
    tokens: list[Token] = []
    brackets = [_Bracket(is_list=False, start=0)]
    position = 0
    while position < len(text):
        if text[position].isspace() and text[position] not in notation.separators:
            position += 1
            continue
        inside = brackets[-1]
        match = (notation.in_lists if inside.is_list else notation.outside_lists).match(text, position)
        token = _make_token(match, text, position)
        position = token.end
        if token.kind == "number":
            if text.startswith(("-", "("), position):
                _refuse_lookalikes(text, token)
            if inside.is_list and "," not in token.text and _THOUSANDS_COMMA.match(text, token.start):
                inside.grouping_commas.append(position)
                inside.is_doubtful |= bool(_NO_SEPARATE_NUMBER.match(text, position))
        elif token.kind == ",":
            inside.is_doubtful |= text[position : position + 1].isspace()
        elif token.kind in ("(", "[", "{"):
            is_call = bool(tokens) and tokens[-1].kind == "name" and tokens[-1].text != "π"
            brackets.append(_Bracket(inside.is_list or is_call or token.kind != "(", token.start))
        elif token.kind in (")", "]", "}") and len(brackets) > 1:
            _refuse_mixed_commas(text, brackets.pop(), position)
        tokens.append(token)
    return [*tokens, Token("end", "", len(text), len(text))]


def _refuse_mixed_commas(text: str, bracket: _Bracket, end: int) -> None:
    """In max(0, 1,200) the commas differ, so the second may group thousands."""
    if bracket.is_doubtful and (commas := bracket.grouping_commas):
        cuts = zip([bracket.start, *(comma + 1 for comma in commas)], [*commas, end], strict=True)
        pieces = [text[start:stop] for start, stop in cuts]
        raise two_readings(text, commas[0], shortened("".join(pieces)), shortened(", ".join(pieces)))


def _refuse_lookalikes(text: str, number: Token) -> None:
    """A date is no subtraction, and an uncertainty no factor."""
    if date := _DATE.match(text, number.start):
        year, month, day = map(int, date[0].split("-"))
        as_date, as_difference = f"{year}-{month:02}-{day:02}", f"{year} - {month} - {day}"
        raise refusal(
            text,
            number.start,
            f"This can be read in two ways. For the date, write {as_date} in core.worksheet; to subtract, {as_difference}",
            f"두 가지로 읽힙니다. 날짜면 core.worksheet에서 {as_date}, 뺄셈이면 {as_difference}(으)로 쓰세요",
        )
    if measured := _UNCERTAINTY.match(text, number.start):
        figure, places, uncertainty, exponent = measured.groups("")
        if exponent or len(places) > 3:
            figure = shortened(figure)
            raise two_readings(text, number.start, figure + exponent, f"{figure}*{int(uncertainty)}{exponent}")


def _make_token(match: re.Match[str] | None, source: str, position: int) -> Token:
    if match is None or (match.lastgroup == "name" and not match[0].removeprefix("math.").isidentifier()):
        found = quoted(match[0] if match else source[position])
        raise refusal(source, position, f"{found} has no meaning here", f"{found}은(는) 쓸 수 없는 문자입니다")
    kind, text = match.lastgroup or "number", match[0]
    if kind == "disallowed":
        raise refusal(
            source,
            position,
            f"{text!r} is not allowed: there are no comparisons, assignments or attributes",
            f"{text!r}은(는) 쓸 수 없습니다. 비교, 대입, 속성 접근은 지원하지 않습니다",
            DisallowedOperationError,
        )
    if kind in ("symbol", "extra_symbol"):
        kind = _SYNONYMS.get(text, text)
    elif kind == "superscript":
        text = text.translate(_FROM_SUPERSCRIPT)
    elif kind == "name":
        text = text.removeprefix("math.")
    return Token(kind, text, position, match.end())


def normalize_source(text: str) -> str:
    """A name is the same in full-width letters, or in the separate ones in which macOS may send Hangul."""
    return normalize_text(text.translate(PLAIN_FORMS))


def normalize_names(
    variables: Mapping[str, fmpq] | None, read: Callable[[str], str] = normalize_source
) -> dict[str, fmpq]:
    named: dict[str, fmpq] = {}
    for written, value in (variables or {}).items():
        if (name := read(written)) in named:
            raise InvalidInputError(
                f"{quoted(name)} is given in two spellings. Keep one.",
                f"{quoted(name)}이(가) 두 가지 표기로 나옵니다. 하나만 남기세요.",
                field="variables",
            )
        named[name] = value
    return named


def two_readings(source: str, position: int, one: str, other: str) -> SooToolError:
    return refusal(
        source,
        position,
        f"This can be read in two ways. Write {one} or {other}",
        f"두 가지로 읽힙니다. {one} 또는 {other}(으)로 쓰세요",
    )


def refusal(
    source: str, position: int, en: str, ko: str, error: type[SooToolError] = InvalidExpressionError
) -> SooToolError:
    return locate(error(f"{en}.", f"{ko}."), source, position)


def locate(error: SooToolError, source: str, position: int) -> SooToolError:
    """The refusal with its line and column. One that has them already keeps them."""
    if "line" in error.details:
        return error
    line, column = source.count("\n", 0, position) + 1, position - source.rfind("\n", 0, position)
    message = str(error).removesuffix(".")
    en, ko = f"{message} (line {line}, column {column}).", f"{message} ({line}행 {column}열)."
    return type(error)(en, ko, **error.details, line=line, column=column)
