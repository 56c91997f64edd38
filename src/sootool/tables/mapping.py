"""Which column feeds which argument: the one that the user names, or else the one whose header stands for it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from sootool.core.errors import InvalidArgumentsError, InvalidInputError, SooToolError, quoted, suggestion
from sootool.runtime import paths
from sootool.runtime.declaration import Tool
from sootool.schema.containers import public_name
from sootool.tables.fields import amounts_by_name, declared_headers, listing, shape_at
from sootool.tables.input_table import header_key, key
from sootool.tables.units import without_unit


def map_columns(
    tool: Tool, headers: list[str], named: Mapping[str, str], source: str, taken: Iterable[str] = ()
) -> dict[str, int]:
    """For each argument, or path into one, the index of its column.

    `source` is the argument that gave `named`. The arguments in `taken` have another source.
    """
    feeds = {
        resolve_path(tool, argument, source): find_column(header, headers, source) for argument, header in named.items()
    }
    for match in (_argument_named, _argument_declaring):
        arguments, columns = {*feeds, *taken}, set(feeds.values())
        for index, header in enumerate(headers):
            argument = "" if index in columns else match(tool, header)
            if not argument or argument in arguments or (match is _argument_declaring and _root(argument) in arguments):
                continue
            if (first := feeds.setdefault(argument, index)) != index:
                raise _two_columns_error(argument, headers, first, index)
    return dict(sorted(feeds.items(), key=lambda feed: len(paths.split(feed[0]))))  # a whole list before its items


def resolve_path(tool: Tool, path: str, source: str) -> str:
    try:
        shape_at(tool.arguments, path)
    except SooToolError as error:
        error.field = source
        raise
    name, *rest = paths.split(path)
    return ".".join([public_name(tool.arguments.names[name]), *rest])


def _root(path: str) -> str:
    return paths.split(path)[0]


def _argument_named(tool: Tool, header: str) -> str:
    names = tool.arguments.names
    alike = {names[header]} if header in names else {name for spelt, name in names.items() if key(spelt) == key(header)}
    if len(alike) == 1:
        return public_name(alike.pop())
    with suppress(SooToolError):
        return resolve_path(tool, header, "")
    return ""


def _argument_declaring(tool: Tool, header: str) -> str:
    """Where an argument takes amounts by name, each of its columns is one of them."""
    for name, field in tool.arguments.fields.items():
        spellings = header_key(header), key(without_unit(header, field.shape))
        for declared in declared_headers(field.shape):
            if key(declared) in spellings:
                return f"{public_name(name)}.{declared}" if amounts_by_name(field.shape) else public_name(name)
    return ""


def _two_columns_error(argument: str, headers: list[str], first: int, second: int) -> InvalidInputError:
    one, other = quoted(headers[first]), quoted(headers[second])
    return InvalidInputError(
        f"{one} and {other}, columns {first + 1} and {second + 1}, would both feed {argument}. "
        f"Choose one in columns, or add them: --column {argument}='=A+B'.",
        f"{first + 1}열 {one}와(과) {second + 1}열 {other}이(가) 모두 {argument}에 해당합니다. "
        f"columns로 하나를 고르거나 --column {argument}='=가+나'처럼 더하세요.",
    )


def find_column(name: str, headers: list[str], source: str) -> int:
    alike = [name] if name in headers else [header for header in headers if key(header) == key(name)]
    if len(alike) == 1:
        return headers.index(alike[0])
    hint, found = suggestion(name, alike or headers, most=len(alike) or 1), listing(headers)
    raise InvalidInputError(
        f"There is no column {quoted(name)}.{hint} The columns are: {found}.",
        f"{quoted(name)} 열은 없습니다.{hint} 있는 열: {found}.",
        field=source,
    )


def missing_argument(argument: str, headers: Sequence[str], is_grid: bool, cause: str = "") -> InvalidArgumentsError:
    if is_grid:
        return InvalidArgumentsError(
            cause or "It is required. Give it in arguments or as an axis.",
            cause or "필수 항목입니다. arguments나 axes에 넣으세요.",
            field=argument,
        )
    hint, found = suggestion(argument, headers), listing(headers)
    return InvalidArgumentsError(
        f"{cause} No column feeds it. The headers are: {found}.{hint} "
        f"Name one in columns (--column {argument}=HEADER), or give a value in arguments.".strip(),
        f"{cause} 이 인수에 해당하는 열이 없습니다. 머리글: {found}.{hint} "
        f"columns(--column {argument}=머리글)로 열을 지정하거나 arguments에 값을 넣으세요.".strip(),
        field=argument,
    )
