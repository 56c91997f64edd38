"""Python functions made from the manifest."""

from collections.abc import Iterator, Sequence, ValuesView
from datetime import date
from decimal import Decimal
from inspect import Parameter, Signature
from itertools import islice
from keyword import iskeyword
from types import ModuleType
from typing import Any

from sootool import manifest
from sootool.catalog.describe import documentation
from sootool.catalog.schemas import parameters, without_default
from sootool.core.errors import InvalidArgumentsError
from sootool.core.i18n import default_language
from sootool.core.limits import get_limit
from sootool.runtime import call

TABLE_TOOLS = ("core.table", "core.grid", "core.table_save")
_PLAIN = frozenset((str, int, float, bool, list, tuple, dict, type(None), Decimal, date))


class Tool:
    def __init__(self, entry: manifest.Entry) -> None:
        self.full_name: str = entry["name"]
        self.__name__ = self.__qualname__ = self.full_name.partition(".")[2]
        self.__doc__ = documentation(entry, default_language())
        self._positional: list[str] = entry["positional"]
        self.__signature__ = _build_signature(entry)

    def __call__(self, /, *by_position: object, **by_name: object) -> dict[str, Any]:
        arguments = self._name_arguments(by_position, by_name) if by_position else by_name
        if self.full_name in TABLE_TOOLS:
            from sootool.sdk._tables import call_table

            return call_table(self.full_name, arguments)
        if not _PLAIN.issuperset(map(type, arguments.values())):
            arguments = {name: _to_list(value) for name, value in arguments.items()}
        return call(self.full_name, arguments)

    def _name_arguments(self, by_position: Sequence[object], by_name: dict[str, object]) -> dict[str, object]:
        if len(by_position) > len(self._positional):
            names = ", ".join(self._positional)
            raise InvalidArgumentsError(
                f"Too many arguments. By position, {self.full_name} takes: {names}.",
                f"인수가 너무 많습니다. {self.full_name}의 위치 인수: {names}.",
            )
        arguments = dict(zip(self._positional, by_position, strict=False))
        if twice := arguments.keys() & by_name.keys():
            raise InvalidArgumentsError(
                "It is given by position and by name.", "위치와 이름으로 두 번 넣었습니다.", field=min(twice)
            )
        return arguments | by_name

    def __repr__(self) -> str:
        return f"<tool {self.full_name}{self.__signature__}>"


class Namespace(ModuleType):
    @property
    def __all__(self) -> list[str]:
        return dir(self)

    def __getattr__(self, name: str) -> Tool:
        namespace = self.__name__.rpartition(".")[2]
        if name.startswith("_") or not (entry := manifest.look_up(f"{namespace}.{name}")):
            raise AttributeError(f"{self.__name__} has no tool {name!r}", name=name, obj=self)
        tool = vars(self)[name] = Tool(entry)
        return tool

    def __dir__(self) -> list[str]:
        return [name.partition(".")[2] for name in manifest.entries(self.__name__.rpartition(".")[2])]


def _build_signature(entry: manifest.Entry) -> Signature:
    required, listed = without_default(entry), []
    for name, node in parameters(entry).items():
        kind = Parameter.POSITIONAL_OR_KEYWORD if name in entry["positional"] else Parameter.KEYWORD_ONLY
        default = Parameter.empty if name in required else node.get("default", ...)
        listed.append(Parameter(python_name(name), kind, default=default))
    if entry["name"] in TABLE_TOOLS:
        listed.append(Parameter("executor", Parameter.KEYWORD_ONLY, default=None))
    return Signature(listed)


def python_name(argument: str) -> str:
    return f"{argument}_" if iskeyword(argument) else argument


def _to_list(value: Any) -> Any:
    """An array, a range or a generator as a list. A set is left to be refused, since order may decide the answer."""
    if hasattr(value, "tolist"):  # of NumPy or pandas; a scalar becomes Python's own
        return value.tolist()
    if isinstance(value, Sequence | Iterator | ValuesView) and not isinstance(value, str | bytes | bytearray):
        return list(islice(value, get_limit("ARG_LIST_ITEMS") + 1))
    return value
