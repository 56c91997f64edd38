"""What a tool's declaration says of a path into its arguments or its result."""

from collections.abc import Sequence

from sootool.core.errors import InvalidArgumentsError, InvalidInputError, quoted, suggestion
from sootool.runtime import paths
from sootool.runtime.declaration import Tool
from sootool.schema.base import Shape
from sootool.schema.containers import EitherShape, ListShape, MappingShape, RecordShape, public_name
from sootool.schema.markers import Headers
from sootool.schema.numeric import IntegerShape, NumberShape
from sootool.schema.scalars import ChoiceShape, DateShape, OpaqueShape
from sootool.tables.input_table import Kind

_CONTAINERS = ListShape | MappingShape | RecordShape
_AROUND_RESULT = ("trace", "_meta", "warnings", "assumptions")


def shape_at(shape: Shape, path: str) -> Shape:
    """The declared type at a path; an opaque one where the declaration leaves it open."""
    for part in paths.split(path):
        shape = amounts_by_name(shape) or shape
        if isinstance(shape, EitherShape | OpaqueShape):
            return OpaqueShape(())
        if isinstance(shape, RecordShape) and part in shape.names:
            shape = shape.fields[shape.names[part]].shape
        elif isinstance(shape, MappingShape) or (isinstance(shape, ListShape) and part.removeprefix("-").isdecimal()):
            shape = shape.item
        else:
            known = [public_name(name) for name in shape.fields] if isinstance(shape, RecordShape) else []
            hint = suggestion(part, known)
            found = "0, 1, ..." if isinstance(shape, ListShape) else listing(known) or "-"
            raise InvalidInputError(
                f"The path {quoted(path)} finds no {quoted(part)}.{hint} There are: {found}.",
                f"경로 {quoted(path)}에 {quoted(part)}이(가) 없습니다.{hint} 있는 항목: {found}.",
                field="fields",
            )
    return shape


def amounts_by_name(shape: Shape) -> MappingShape | None:
    """The second form of an argument that takes one amount or several by name."""
    options = shape.options if isinstance(shape, EitherShape) else ()
    return next((each for each in options if isinstance(each, MappingShape) and kind_of(each.item) == "amount"), None)


def declared_headers(shape: Shape) -> Sequence[str]:
    marker = shape.marker(Headers)
    return marker.names if marker else ()


def kind_of(shape: Shape) -> Kind:
    if isinstance(shape, EitherShape):
        return next((kind for kind in map(kind_of, shape.options) if kind != "text"), "text")
    if isinstance(shape, IntegerShape) or (isinstance(shape, ChoiceShape) and shape.integer):
        return "count"
    kinds: dict[type[Shape], Kind] = {NumberShape: "amount", DateShape: "date", OpaqueShape: "open"}
    return next((kind for each, kind in kinds.items() if isinstance(shape, each)), "text")


def is_around_result(tool: Tool, path: str) -> bool:
    name = paths.split(path)[0]
    around = name in _AROUND_RESULT or (name.startswith("policy_") and bool(tool.policies))
    return around and name not in getattr(tool.result, "names", ())


def is_prose(tool: Tool, path: str) -> bool:
    """Whether a field may hold wording, which depends on the language."""
    if is_around_result(tool, path) or {"warning", *tool.prose} & {*paths.split(path)}:
        return True
    shape = shape_at(tool.result, path)
    return isinstance(shape, OpaqueShape) or bool(tool.prose and isinstance(shape, _CONTAINERS))


def field_kind(tool: Tool, path: str) -> Kind:
    return "open" if is_around_result(tool, path) else kind_of(shape_at(tool.result, path))


def default_fields(tool: Tool) -> list[str]:
    if not isinstance(tool.result, RecordShape):
        raise InvalidArgumentsError(
            f"Name the fields of {tool.name} that you want.",
            f"{tool.name}의 결과 중 원하는 필드를 지정하세요.",
            field="fields",
        )
    fields = {
        public_name(name): each for name, each in tool.result.fields.items() if name not in ("warning", "warnings")
    }
    return [name for name, each in fields.items() if not isinstance(each.shape, _CONTAINERS)] or list(fields)


def listing(names: Sequence[str]) -> str:
    shown = ", ".join(name[:40] for name in names[:40])
    return f"{shown}, ..." if len(names) > 40 else shown
