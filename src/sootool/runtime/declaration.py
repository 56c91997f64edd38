"""`@tool`: the one declaration from which a tool's decoder, schemas, help and SDK types all follow."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property, wraps
from importlib import import_module
from typing import Annotated, Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from sootool import manifest
from sootool.policy import Policy
from sootool.shapes.base import Shape
from sootool.shapes.compile import RealShape, shape_of, walk
from sootool.shapes.containers import REQUIRED, Field, RecordShape, public
from sootool.shapes.kinds import Precision
from sootool.shapes.markers import Doc, Kind, Unhashed
from sootool.shapes.plain import hashed, printed
from sootool.shapes.scalars import OpaqueShape

F = TypeVar("F", bound=Callable[..., object])

Engine: TypeAlias = Literal["decimal", "arb", "composite", "none"]
TraceLevel: TypeAlias = Literal["none", "summary", "full"]

_AS_OF = Annotated[date | None, Doc("Date that picks the law's version", "법령 버전을 고르는 기준일")]
_INCLUDE_PROPOSED = Annotated[bool, Doc("Allow bills not yet law", "미확정 개정안 허용")]


class Options(TypedDict, total=False):
    name: str  # within the namespace, if it is not the function's
    formula: str | Doc
    returns: str  # the result's only field, if the function returns just its value
    answer: str  # the field that the trace gives as its output; by default `result`, or all plain fields
    policies: Sequence[Policy[Any]]  # all that it may read, the main one first; adds `as_of` and `include_proposed`
    undated: bool  # it has no year, so it takes neither of those two
    see_also: Sequence[str]  # tools that it is confused with
    followed_by: Sequence[str]  # tools usually called next
    version: str  # rises when results change
    since: str
    engine: Engine  # by default `arb` if a result is a `Real`, else `decimal`
    digits: int  # the default `precision`
    trace_level: TraceLevel
    slow: bool  # always runs in a process that can be killed; others go there on `heavy()` or a late `checkpoint()`
    warm_up: Callable[[], object]  # run there before its time starts
    seconds: float  # its time limit, in place of CALL_SECONDS
    bare: bool  # it returns plain JSON, and gets no trace and no receipt
    forwards: bool  # it hands `fields` and `trace_level` to its inner calls
    relays: bool  # it only passes one call on, with `relay`, and so runs wherever that call can
    unweighed: Sequence[str]  # arguments that the ARG_* limits pass over, since it checks them itself
    writes: Literal["adds", "destroys"]  # it is not read-only
    idempotent: bool


class Tool:
    def __init__(
        self, function: Callable[..., Any], description: Doc, example: Mapping[str, Any], options: Options
    ) -> None:
        self.function, self.description, self.example = function, description, example
        self.options = options
        self.module = function.__module__
        self.name = f"{self.module.split('.')[2]}.{options.get('name', function.__name__)}"
        self.version = options.get("version", "1.0.0")
        self.policies = options.get("policies", ())
        self.policy_keys = tuple(policy.key for policy in self.policies)
        self.read_only = "writes" not in options

    @cached_property
    def own(self) -> dict[str, Field]:
        """The arguments that the function takes."""
        return {
            name: Field(shape_of(each.annotation), REQUIRED if each.default is each.empty else each.default)
            for name, each in inspect.signature(self.function).parameters.items()
        }

    @property
    def positional(self) -> list[str]:
        each = inspect.signature(self.function).parameters.values()
        return [parameter.name for parameter in each if parameter.kind != parameter.KEYWORD_ONLY]

    @cached_property
    def added(self) -> dict[str, Field]:
        """The arguments that the runtime takes for it."""
        added = {}
        if self.policies and not self.options.get("undated"):
            added = {
                "as_of": Field(shape_of(_AS_OF), None),
                "include_proposed": Field(shape_of(_INCLUDE_PROPOSED), False),
            }
        if any(isinstance(part, RealShape) or part.marker(Kind) == Kind("unrounded") for part in walk(self.result)):
            added["precision"] = Field(shape_of(Precision), self.options.get("digits", 20))
        return {name: field for name, field in added.items() if name not in self.own}

    @cached_property
    def arguments(self) -> RecordShape:
        return RecordShape((), self.name, self.own | self.added)

    @cached_property
    def result(self) -> Shape:
        return shape_of(inspect.signature(self.function).return_annotation)

    @cached_property
    def engine(self) -> Engine:
        irrational = any(isinstance(part, RealShape) for part in walk(self.result))
        return self.options.get("engine", "arb" if irrational else "decimal")

    @cached_property
    def computes(self) -> bool:
        """Whether it calculates by itself, and so can be started afresh in another process."""
        return self.engine in ("decimal", "arb")

    @cached_property
    def prose(self) -> frozenset[str]:
        """The result fields that receipts leave out."""
        records = [part for part in walk(self.result) if isinstance(part, RecordShape)]
        fields = [(name, field.shape) for record in records for name, field in record.fields.items()]
        return frozenset(name for name, shape in fields if _is_prose(shape))

    @cached_property
    def takes_undecoded(self) -> bool:
        return any(isinstance(part, OpaqueShape) for part in walk(self.arguments))

    @cached_property
    def renames(self) -> bool:
        """Whether an argument has another name in public, as `from_` has."""
        return any(public(name) != name for name in self.own)

    @cached_property
    def hashed_defaults(self) -> dict[str, Any]:
        return {
            name: hashed(default) for name, (_, default) in self.arguments.fields.items() if default is not REQUIRED
        }

    @cached_property
    def shown_defaults(self) -> dict[str, Any]:
        """The defaults that a trace lists among its inputs."""
        defaults = {name: printed(default) for name, (_, default) in self.own.items() if default is not REQUIRED}
        return {name: default for name, default in defaults.items() if isinstance(default, str | int)}


def _is_prose(shape: Shape) -> bool:
    if shape.marker(Unhashed) is not None:
        return True
    return not isinstance(shape, RecordShape) and any(map(_is_prose, shape.parts()))


DECLARED: dict[str, Tool] = {}


def _with_one_field(function: Callable[..., Any], field: str) -> Callable[..., Any]:
    """A function that returns a lone figure, as one that returns a record of it."""

    @wraps(function)
    def in_record(**arguments: Any) -> dict[str, Any]:
        return {field: function(**arguments)}

    signature = inspect.signature(function)
    record = TypedDict(field.title().replace("_", ""), {field: signature.return_annotation})  # type: ignore[misc]
    vars(in_record)["__signature__"] = signature.replace(return_annotation=record)
    return in_record


def tool(*, en: str, ko: str, example: Mapping[str, Any], **options: Unpack[Options]) -> Callable[[F], F]:
    """Declare a function as a tool. It stays an ordinary function, which other tools may call."""

    def declare(function: F) -> F:
        body = _with_one_field(function, options["returns"]) if "returns" in options else function
        declared = Tool(body, Doc(en, ko), example, options)
        DECLARED[declared.name] = declared
        return function

    return declare


def load(name: str) -> Tool:
    """A tool by either spelling of its name; its module is imported on first use."""
    if name not in DECLARED:
        entry = manifest.find(name)
        import_module(entry["module"])
        name = entry["name"]
    return DECLARED[name]
