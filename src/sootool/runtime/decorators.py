"""`@tool` and its kin: the one declaration from which a tool's decoder, schemas, help and SDK types all follow."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypedDict, TypeVar

from sootool.runtime.declaration import Options, Tool
from sootool.runtime.registry import DECLARED

Function = TypeVar("Function", bound=Callable[..., object])
Result = TypeVar("Result")


class tool(Options, frozen=True):
    """Declare a function as a tool that calculates. It stays an ordinary function, which other tools may call."""

    def __call__(self, function: Function) -> Function:
        declared = Tool(_with_one_field(function, self.returns) if self.returns else function, self)
        DECLARED[declared.name] = declared
        return function


# A tool that calls others by name. It stays in the caller's process, and each inner call finds its own.
composite_tool = partial(tool, engine="composite")

# A tool that calculates nothing, such as search or an amendment of the law.
service_tool = partial(tool, engine="none", has_receipt=False)


def _with_one_field(function: Callable[..., Any], field: str) -> Callable[..., Any]:
    """A function that returns a lone figure, as one that returns a record of it."""

    @wraps(function)
    def in_record(**arguments: Any) -> dict[str, Any]:
        return {field: function(**arguments)}

    signature = inspect.signature(function)
    record = TypedDict(field.title().replace("_", ""), {field: signature.return_annotation})  # type: ignore[misc]
    vars(in_record)["__signature__"] = signature.replace(return_annotation=record)
    return in_record


def spread(name: str) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Offer the fields of the record parameter `name` as arguments in its place. The function is then called by keyword."""

    def decorate(function: Callable[..., Result]) -> Callable[..., Result]:
        signature = inspect.signature(function)
        record = signature.parameters[name].annotation
        fields = dict(inspect.signature(record).parameters)

        @wraps(function)
        def gathering(**given: Any) -> Result:
            given[name] = record(**{field: given.pop(field) for field in fields.keys() & given})
            return function(**given)

        parameters = list(signature.parameters.values())
        place = list(signature.parameters).index(name)
        parameters[place : place + 1] = fields.values()
        vars(gathering)["__signature__"] = signature.replace(parameters=parameters)
        return gathering

    return decorate
