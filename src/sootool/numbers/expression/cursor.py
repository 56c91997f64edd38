"""A parser's place among the tokens, and the refusals that point to it."""

import sys
from itertools import pairwise
from typing import NoReturn

from sootool.core.errors import (
    DisallowedOperationError,
    ExpressionTooComplexError,
    InvalidExpressionError,
    SooToolError,
    quoted,
)
from sootool.numbers.expression.tokens import Token, refusal, two_readings

MAX_DEPTH = 200
_FRAMES_PER_LEVEL = 24


class Cursor:
    def __init__(self, source: str, tokens: list[Token]) -> None:
        self.source, self.tokens = source, tokens
        self.depth = 0
        self.move_to(0)

    def move_to(self, index: int) -> None:
        self.index = index
        self.last, self.next = self.tokens[index - 1], self.tokens[index]

    def advance(self) -> Token:
        self.index += 1
        self.last, self.next = self.next, self.tokens[self.index]
        return self.last

    def peek(self, ahead: int = 1) -> Token:
        return self.tokens[min(self.index + ahead, len(self.tokens) - 1)]

    def take(self, *kinds: str) -> Token | None:
        return self.advance() if self.next.kind in kinds else None

    def expect(self, kind: str) -> Token:
        return self.take(kind) or self.unexpected(repr(kind), repr(kind))

    def expect_end(self) -> None:
        if self.next.kind != "end":
            self.unexpected("an operator", "연산자")

    def descend(self) -> None:
        self.depth += 1
        check_complexity(self.depth, MAX_DEPTH, "levels of nesting", "중첩 깊이")
        if self.depth == MAX_DEPTH // 10:
            sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + MAX_DEPTH * _FRAMES_PER_LEVEL))

    def refuse(self, en: str, ko: str, error: type[SooToolError] = InvalidExpressionError) -> NoReturn:
        raise refusal(self.source, self.next.start, en, ko, error)

    def unexpected(self, en: str, ko: str) -> NoReturn:
        if self.next.kind == "string":
            self.refuse("Text is not allowed here", "여기에는 문자열을 쓸 수 없습니다", DisallowedOperationError)
        if self.next.kind == "end":
            self.refuse(f"The expression ends where {en} is needed", f"{ko}이(가) 올 자리에서 수식이 끝났습니다")
        found = quoted(self.next.text)
        self.refuse(f"Expected {en}, but found {found}", f"{ko}이(가) 올 자리에 {found}이(가) 있습니다")

    def refuse_ambiguity(self, index: int, one: str, other: str) -> NoReturn:
        raise two_readings(self.source, self.tokens[index].start, one, other)

    def respell(self, insertions: dict[int, str]) -> str:
        """The text with these put before the tokens of those numbers. Only what is far from them is left out."""
        places = sorted(insertions)
        cuts = [self.tokens[index].start for index in (0, *places, -1)]
        pieces = [" ".join(self.source[start:end].split()) for start, end in pairwise(cuts)]
        pieces = [piece if len(piece) <= 80 else f"{piece[:35]} ... {piece[-35:]}" for piece in pieces]
        return pieces[0] + "".join(insertions[place] + piece for place, piece in zip(places, pieces[1:], strict=True))


def check_complexity(observed: int, most: int, en: str, ko: str) -> None:
    if observed > most:
        raise ExpressionTooComplexError(
            f"The expression has more than {most:,} {en}. Split it into steps.",
            f"수식의 {ko}가 한도 {most:,}을(를) 넘습니다. 여러 단계로 나누세요.",
            limit=most,
            observed=observed,
        )
