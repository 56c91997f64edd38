"""What every shape shares, and the notes taken while one value is read."""

from collections.abc import Sequence
from decimal import Decimal
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sootool.core.errors import InputLimitError, InvalidArgumentsError, InvalidInputError, SooToolError, quoted
from sootool.core.i18n import say
from sootool.core.limits import check_limit
from sootool.schema.markers import Assumes, Check, Doc, Formula, Headers, Limit, Size

M = TypeVar("M")

# A JSON Schema with our own keywords: `kind`, `unit`, `title`, and a `description` in both languages.
Node: TypeAlias = dict[str, Any]

MOST_PROBLEMS = 20

REQUIRED: Any = object()  # the default of a field that has none
ABSENT: Any = object()  # the default of a field that is simply left out


class DecodeState:
    """Where the decoder is in a value, and what it has noted so far."""

    def __init__(self) -> None:
        self.path: list[str | int] = []
        self.problems: list[SooToolError] = []
        self.warnings: list[str] = []
        self.floats: list[dict[str, str]] = []
        self.steps: list[tuple[str, str, object]] = []
        self.omitted: list[tuple[str, Assumes, SimpleNamespace]] = []  # a name, its marker, the record that lacks it
        self.currency: str | None = None
        self.long_bits = 0  # of the long numbers read so far: 1e99999 is short to write and long to hold

    @property
    def field(self) -> str:
        return ".".join(map(str, self.path))

    def part(self, key: str | int, shape: "Shape", value: object) -> Any:
        """Read one part of a container. A refusal is noted, so that the caller hears of all of them at once."""
        if len(self.problems) >= MOST_PROBLEMS:
            return None
        self.path.append(key)
        try:
            return shape.read(value, self)
        except SooToolError as error:
            self.note(error)
            return None
        finally:
            self.path.pop()

    def note(self, error: SooToolError) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            error.field = ".".join(filter(None, (self.field, error.field))) or None
            self.problems.append(error)

    def warn(self, en: str, ko: str) -> None:
        if len(self.warnings) < MOST_PROBLEMS and (warning := say(en, ko)) not in self.warnings:
            self.warnings.append(warning)

    def decode(self, shape: "Shape", value: object) -> Any:
        """Read a value, and raise one error that lists whatever is wrong with it."""
        try:
            result = shape.read(value, self)
        except SooToolError as error:
            self.note(error)
        if not self.problems:
            return result
        first = next((p for p in self.problems if isinstance(p, InvalidArgumentsError)), self.problems[0])
        if len(self.problems) == 1:
            raise first
        listed = [{"field": problem.field or "", "message": problem.args[0]} for problem in self.problems]
        message = " ".join([first.args[0], *(str(problem) for problem in self.problems if problem is not first)])
        raise type(first)(message, field=first.field, **first.details | {"problems": listed})


class Shape:
    """Reads values of one annotated type, and describes them."""

    takes_blank = False  # whether "" is a value rather than an omission

    def __init__(self, markers: Sequence[object] = ()) -> None:
        self.markers = markers
        self.nullable = False
        self.checks = [marker.test for marker in markers if isinstance(marker, Check)]
        self.size = self.marker(Size)
        self.limit = self.marker(Limit)

    def marker(self, kind: type[M]) -> M | None:
        """The outermost marker of a kind, so that a use can refine a named type."""
        return next((marker for marker in reversed(self.markers) if isinstance(marker, kind)), None)

    def omits(self, value: object) -> bool:
        return value is None or (type(value) is str and not self.takes_blank and value.strip() in ("", "null"))

    def read(self, value: object, state: DecodeState) -> Any:
        if self.nullable and self.omits(value):
            return None
        if not self.checks:
            return self.convert(value, state)
        before = len(state.problems)
        result = self.convert(value, state)
        if len(state.problems) == before < MOST_PROBLEMS:
            for test in self.checks:
                test(result)
        return result

    def convert(self, value: object, state: DecodeState) -> Any:
        raise NotImplementedError

    def describe(self) -> Node:
        node = self.outline()
        if doc := self.marker(Doc):
            node["description"] = doc._asdict()
        if assumes := self.marker(Assumes):
            node["assumes"] = {"en": assumes.en, "ko": assumes.ko}
        if headers := self.marker(Headers):
            node["headers"] = list(headers.names)
        if self.marker(Formula):
            node["is_formula"] = True
        if self.nullable:
            node["nullable"] = True
        return node

    def outline(self) -> Node:
        raise NotImplementedError

    def parts(self) -> Sequence["Shape"]:
        return ()

    def check_size(self, count: int) -> None:
        if self.limit:
            check_limit(self.limit.name, count)
        least, most = self.size or (0, None)
        if count < least:
            raise InvalidInputError(
                f"Too short: it has {count} and needs at least {least}.",
                f"{least}개 이상이어야 하는데 {count}개입니다.",
            )
        if most is not None and count > most:
            # Where several are needed, as of a resistor's bands, the most is part of the form and no limit of ours.
            raise (InvalidInputError if least > 1 else InputLimitError)(
                f"Too long: it has {count:,} and may have at most {most:,}.",
                f"{most:,}개 이하여야 하는데 {count:,}개입니다.",
                limit=most,
                observed=count,
            )


class Field(NamedTuple):
    shape: Shape
    default: Any = REQUIRED


def wrong_type(value: object, en: str, ko: str) -> InvalidArgumentsError:
    if value is None or isinstance(value, bool):
        found = {None: "null", True: "true", False: "false"}[value]
    elif isinstance(value, str | float | Decimal) or (isinstance(value, int) and abs(value) < 10**60):
        found = quoted(value)
    else:
        found = type(value).__name__
    return InvalidArgumentsError(f"Give {en}, not {found}.", f"{found} 대신 {ko}을(를) 넣으세요.")
