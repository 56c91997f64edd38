"""An item of pay that is one amount, or several by name: a statement must show each."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from sootool.core.i18n import say
from sootool.numbers import total
from sootool.schema import Size, Won
from sootool.tools._law.wording import with_commas

# As in {"직책수당": 200000, "자격수당": 50000}. In a table, each column with a declared header is one of them.
Itemised: TypeAlias = Won | Annotated[Mapping[Annotated[str, Size(1, 100)], Won], Size(most=50)]


def sum_of(given: Itemised) -> Won:
    return total(given.values()) if isinstance(given, Mapping) else given


def in_words(given: Itemised) -> str:
    if isinstance(given, Mapping):
        return " + ".join(f"{name} {in_words(amount)}" for name, amount in given.items() if amount)
    return say(f"{with_commas(given)} won", f"{with_commas(given)}원")
