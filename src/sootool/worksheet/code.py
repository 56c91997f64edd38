"""What a worksheet is parsed into. Like an expression's program, code is in postfix order and works on a stack."""

from typing import NamedTuple, TypeAlias

from sootool.numbers.expression import Apply, Literal, Name
from sootool.worksheet.units import Unit


class Given(NamedTuple):
    """A text, a date, a boolean, or the missing end of a slice."""

    value: object


class Attach(NamedTuple):
    """Give the last value a unit."""

    unit: Unit


class Convert(NamedTuple):
    unit: Unit


class MakeList(NamedTuple):
    length: int


class MakeRecord(NamedTuple):
    keys: tuple[str, ...]


class Select(NamedTuple):
    """`x[i]` or `x.field`; as a slice, `x[i:j]`."""

    is_slice: bool


class Call(NamedTuple):
    """A function of the worksheet, a list or date function, or a tool. The last values belong to the keywords."""

    name: str
    arity: int
    keywords: tuple[str, ...]


class Choose(NamedTuple):
    """Run one branch, as the last value decides."""

    then: "Code"
    otherwise: "Code"


class Comprehension(NamedTuple):
    """A list of the body's values for the items that pass the test."""

    names: tuple[str, ...]
    items: "Code"
    test: "Code"
    body: "Code"
    is_outer: bool  # the body is another `Comprehension`, whose lists are joined


class Solve(NamedTuple):
    unknown: str
    left: "Code"
    right: "Code"
    bounds: "Code"  # empty, or a list of two


Instruction: TypeAlias = (
    Literal
    | Name
    | Apply
    | Given
    | Attach
    | Convert
    | MakeList
    | MakeRecord
    | Select
    | Call
    | Choose
    | Comprehension
    | Solve
)
Code: TypeAlias = list[tuple[Instruction, int]]  # each with its position in the text


class Line(NamedTuple):
    name: str | None  # if it assigns or defines one
    parameters: tuple[str, ...] | None  # if it defines a function
    code: Code
    text: str  # as it was understood


class Worksheet(NamedTuple):
    source: str
    lines: list[Line]
    free_names: list[str]  # those that it reads and has not assigned: its variables, and the constants that it uses
    warnings: list[tuple[str, str]]  # of how it was read, in English and Korean

    @property
    def text(self) -> str:
        """With no comments, and blanks in fixed places."""
        return "\n".join(line.text for line in self.lines)
