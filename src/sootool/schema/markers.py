"""What `Annotated` can say about an argument, a result field or a figure of a policy."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from flint import fmpq
from msgspec import Struct


class Doc(NamedTuple):
    """A text in both languages."""

    en: str
    ko: str


class Kind(NamedTuple):
    """What a number stands for, which decides the marks that it may carry."""

    name: str
    percent: bool = False  # takes `8%`
    currency: bool = False  # takes `$5`
    json_type: str = "string"


class Unit(NamedTuple):
    """The unit of a bare number: a physical unit, `1` for none, `%`, or the code of the only currency allowed.

    An argument with a physical unit also takes a quantity, such as "175 cm", which is converted to this unit.
    """

    symbol: str
    difference: bool = False  # of temperatures, so that 20 °C is 20 K
    group: str | None = None  # bare, the arguments of a group may be in any one unit; so all are bare, or none
    others: tuple[str, ...] = ()  # what a group's quantities may become, if they cannot become `symbol`
    hint: Doc | None = None  # follows the refusal of a quantity
    equivalents: tuple[tuple[str, str], ...] = ()  # units that fit this substance alone, each with its size in `symbol`


class ByMode(Struct, frozen=True, eq=False):
    """Markers, such as the unit, that depend on the value of another argument."""

    argument: str
    markers: Mapping[str, Sequence[object]]


class Slips(Struct, frozen=True, eq=False):
    """Units that a bare figure out of range may have been meant in, each with its size in the right one."""

    sizes: Mapping[str, str]


class Range(Struct, frozen=True, kw_only=True):
    """Bounds, given as ints or as text such as "0.5". `hint` follows the refusal."""

    gt: int | str | fmpq | None = None
    ge: int | str | fmpq | None = None
    lt: int | str | fmpq | None = None
    le: int | str | fmpq | None = None
    hint: Doc | None = None


class Size(NamedTuple):
    """How many items a list or a mapping holds, or characters a text."""

    least: int = 0
    most: int | None = None


class Limit(Struct, frozen=True):
    """A limit of `sootool.core.limits`, on an integer's value or on a list's length."""

    name: str


class Check(Struct, frozen=True):
    """A further test of the decoded value. It refuses by raising a `SooToolError`."""

    test: Callable[[Any], object]


class Spelling(Struct, frozen=True):
    """How choices are matched, in place of the usual disregard for case, `-` and `_`."""

    key: Callable[[str], str]


class Alias(Struct, frozen=True):
    """Another name under which the argument or key may be given."""

    name: str


class Assumes(NamedTuple):
    """What the argument's default claims about the user's facts. A reply says so when the argument is omitted.

    `when` tells whether the fact could matter. It gets the call: each argument as an attribute, and the `result`.
    """

    en: str
    ko: str
    when: Callable[[Any], object] | None = None


class Headers:
    """Column headers that stand for this argument or result field in a table. Results are headed by the first."""

    def __init__(self, *names: str) -> None:
        self.names = names


class Synonyms(Struct, frozen=True, eq=False):
    """Other words for choices, such as the Korean ones, each with the choice that it means."""

    words: Mapping[str, str]


class Formula(Struct, frozen=True):
    """The text is an expression, so a value that a pipeline puts into it goes in brackets."""


class Unhashed(Struct, frozen=True):
    """A result field that receipts leave out, because it depends on the language or on how the input was spelt."""
