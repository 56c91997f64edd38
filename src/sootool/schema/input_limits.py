"""The limits that every argument meets before it is read."""

from collections.abc import Collection, Container, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain
from math import isfinite
from numbers import Rational
from typing import Any

from flint import fmpq, fmpz

from sootool.core.errors import InvalidInputError, InvalidNumberError, SooToolError
from sootool.core.limits import check_limit, get_limit
from sootool.schema.base import wrong_type

SMALL_INPUT = 2_000  # arguments up to this weight are read in a few milliseconds
_CHARACTERS_PER_NODE = 16
_LONG_LIST = 100


def check_size(arguments: Mapping[str, object], except_for: Container[str] = ()) -> int:
    """Refuse arguments that are too large or are not data. Returns a measure of their size, about one a number."""
    tally = _Tally()
    for name, value in arguments.items():
        tally.add_key(name)
        if name in except_for:
            continue
        try:
            tally.add(value, 1)
        except SooToolError as error:
            error.field = name[:100]
            raise
    return tally.nodes + tally.characters // _CHARACTERS_PER_NODE


class _Tally:
    def __init__(self) -> None:
        self.nodes = self.characters = 0
        self.longest = get_limit("ARG_STRING_CHARS")
        self.limits: dict[str, int] = {}

    def check(self, name: str, observed: int) -> None:
        if observed > (self.limits.get(name) or self.limits.setdefault(name, get_limit(name))):
            check_limit(name, observed)

    def add(self, value: object, depth: int) -> None:
        if isinstance(value, str):
            self.characters += len(value)
            if len(value) > self.longest:
                check_limit("ARG_STRING_CHARS", len(value))
            if not value.isascii():
                _check_unicode(value)
        elif isinstance(value, int):
            if (digits := value.bit_length() * 3 // 10) > self.longest:
                check_limit("ARG_STRING_CHARS", digits)
        elif isinstance(value, float):
            if not isfinite(value):
                raise _not_finite(value)
        elif isinstance(value, Decimal):
            if not value.is_finite():
                raise _not_finite(value)
            self.add(str(value), depth)
            self.check("EXPONENT", abs(value.adjusted()))
        elif value is None or type(value) is date:
            return
        elif isinstance(value, list | tuple | Mapping):
            self.add_container(value, depth)
        elif not (isinstance(value, date | Rational | fmpq | fmpz) and value == value):  # not NaT
            raise wrong_type(value, "text, a number, a date, a list or a mapping", "문자열, 숫자, 날짜, 목록 또는 객체")

    def add_key(self, key: object) -> None:
        if not isinstance(key, str):
            raise wrong_type(key, "text as a key", "문자열 키")
        if not key.isascii():
            _check_unicode(key)

    def add_container(self, value: list[object] | tuple[object, ...] | Mapping[object, object], depth: int) -> None:
        self.nodes += len(value)
        self.check("ARG_DEPTH", depth)
        self.check("ARG_LIST_ITEMS", len(value))
        self.check("ARG_NODES", self.nodes)
        items: Collection[Any] = value
        if isinstance(value, Mapping):
            for key in value:
                self.add_key(key)
            items = value.values()
        elif len(value) > _LONG_LIST and self.add_at_once(value, depth):
            return
        for item in items:
            if type(item) is str and len(item) <= self.longest and item.isascii():
                self.characters += len(item)
            else:
                self.add(item, depth + 1)

    def add_at_once(self, items: Sequence[Any], depth: int) -> bool:
        """Plain texts, or rows of them, are the bulk of long lists. False if the items are others, or pass a limit."""
        nodes = 0
        if {list, tuple}.issuperset(map(type, items)):
            nodes = sum(map(len, items))
            if (
                depth >= get_limit("ARG_DEPTH")
                or max(map(len, items)) > get_limit("ARG_LIST_ITEMS")
                or self.nodes + nodes > get_limit("ARG_NODES")
            ):
                return False
            items = list(chain.from_iterable(items))
        if set(map(type, items)) != {str} or not all(map(str.isascii, items)) or max(map(len, items)) > self.longest:
            return False
        self.nodes += nodes
        self.characters += sum(map(len, items))
        return True


def _not_finite(value: object) -> InvalidNumberError:
    return InvalidNumberError(
        f"{value} is not a finite number. Send a very large one as a string.",
        f"{value}은(는) 유한한 숫자가 아닙니다. 아주 큰 수는 문자열로 보내세요.",
    )


def _check_unicode(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InvalidInputError(
            "The text holds a broken character. Send it as UTF-8.", "깨진 문자가 들어 있습니다. UTF-8로 보내세요."
        ) from None
