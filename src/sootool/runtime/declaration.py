"""A declared tool, with all that follows from its signature."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Struct

from sootool.law import Policy
from sootool.schema.base import REQUIRED, Field, Shape
from sootool.schema.compile import RealShape, shape_of, walk
from sootool.schema.containers import RecordShape, public_name
from sootool.schema.markers import Doc, Kind, Unhashed
from sootool.schema.scalars import OpaqueShape
from sootool.schema.serialize import to_canonical, to_json
from sootool.schema.types import Precision

Engine: TypeAlias = Literal["decimal", "arb", "composite", "none"]
TraceLevel: TypeAlias = Literal["none", "summary", "full"]

_WITH_CENTS = ("USD", "EUR", "GBP")
_AS_OF = Annotated[date | None, Doc("Date that picks the law's version", "법령 버전을 고르는 기준일")]
_INCLUDE_PROPOSED = Annotated[bool, Doc("Allow bills not yet law", "미확정 개정안 허용")]


class Options(Struct, frozen=True, kw_only=True):
    """What a declaration says besides the function's signature."""

    en: str
    ko: str
    example: Mapping[str, Any]
    name: str | None = None  # within the namespace, if it is not the function's
    formula: str | Doc = ""
    not_included: Sequence[Doc] = ()  # the provisions or effects that it leaves out
    see_also: Sequence[str] = ()  # tools that it is confused with
    followed_by: Sequence[str] = ()  # tools usually called next
    version: str = "1.0.0"  # rises when results change
    since: str = "0.1.0"

    returns: str | None = None  # the result's only field, if the function returns just its value
    answer: str | None = None  # the field that the trace gives as its output; by default `result`, or all plain fields
    engine: Engine | None = None  # by default `arb` if a result is a `Real`, else `decimal`
    digits: int = 20  # the default `precision`
    trace_level: TraceLevel = "full"
    has_receipt: bool = True  # without one it has no trace either, and returns plain JSON

    policies: Sequence[Policy[Any]] = ()  # all that it may read, the main one first
    undated: bool = False  # it has no year, so it takes no `as_of` and no `include_proposed`

    seconds: float | None = None  # its time limit, in place of CALL_SECONDS
    warm_up: Callable[[], object] | None = None  # it always runs in a worker, where this runs before its time starts
    unlimited_arguments: Sequence[str] = ()  # those that the ARG_* limits pass over, since it checks them itself
    forwards: bool = False  # it hands `fields` and `trace_level` to its inner calls
    redirects: bool = False  # it returns the `name` and `arguments` of a call that answers in its place

    writes: Literal["adds", "destroys"] | None = None
    idempotent: bool = False  # of one that writes


class Tool:
    def __init__(self, function: Callable[..., Any], options: Options) -> None:
        self.function, self.options = function, options
        self.description, self.example = Doc(options.en, options.ko), options.example
        self.module = function.__module__
        namespace = self.module.removeprefix("sootool.tools.").partition(".")[0]
        self.name = f"{namespace}.{options.name or function.__name__}"
        self.version = options.version
        self.policies = options.policies
        self.policy_keys = tuple(policy.key for policy in self.policies)
        self.read_only = options.writes is None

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
        if self.policies and not self.options.undated:
            added = {
                "as_of": Field(shape_of(_AS_OF), None),
                "include_proposed": Field(shape_of(_INCLUDE_PROPOSED), False),
            }
        if any(isinstance(part, RealShape) or part.marker(Kind) == Kind("unrounded") for part in walk(self.result)):
            added["precision"] = Field(shape_of(Precision), self.options.digits)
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
        return self.options.engine or ("arb" if irrational else "decimal")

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

    def implied_arguments(self, currency: str | None) -> dict[str, Any]:
        """What a currency mark says of omitted arguments: a default of whole won does not suit $19.99."""
        if currency in _WITH_CENTS and "decimals" in self.own and self.own["decimals"].default == 0:
            return {"decimals": 2}
        return {}

    @cached_property
    def hashed_defaults(self) -> dict[str, Any]:
        return {
            name: to_canonical(default)
            for name, (_, default) in self.arguments.fields.items()
            if default is not REQUIRED
        }

    @cached_property
    def shown_defaults(self) -> dict[str, Any]:
        """The defaults that a trace lists among its inputs."""
        defaults = {name: to_json(default) for name, (_, default) in self.own.items() if default is not REQUIRED}
        return {public_name(name): default for name, default in defaults.items() if isinstance(default, str | int)}


def _is_prose(shape: Shape) -> bool:
    if shape.marker(Unhashed):
        return True
    return not isinstance(shape, RecordShape) and any(map(_is_prose, shape.parts()))
