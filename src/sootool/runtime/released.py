"""A tool as an earlier release declared it, to replay that release's receipts."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

from msgspec.structs import replace

from sootool.core.context import current_context
from sootool.core.trace import current_trace
from sootool.numbers.ledger import Ledger
from sootool.releases import Outline, has_field, outline_under
from sootool.runtime.declaration import Tool
from sootool.schema.containers import RecordShape, public_name


class ReleasedTool(Tool):
    """Today's calculation, with only the arguments and result fields that it had in an earlier release."""

    def __init__(self, tool: Tool, record: Mapping[str, Any]) -> None:
        super().__init__(tool.function, replace(tool.options, version=record["version"], answer=record["answer"]))
        self.name, self.current, self.outline, self.function = tool.name, tool, record["result"], self._calculate
        self.own = {name: field for name, field in tool.own.items() if public_name(name) in record["arguments"]}
        self.added = {name: field for name, field in tool.added.items() if name in record["arguments"]}
        self.prose, self.engine, self.result = frozenset(record["prose"]), tool.engine, tool.result
        if isinstance(tool.result, RecordShape):
            fields = {name: tool.result.fields[name] for name in record["result"]}
            self.result = RecordShape((), tool.result.title, fields)

    @property
    def positional(self) -> list[str]:
        return self.current.positional

    def implied_arguments(self, currency: str | None) -> dict[str, Any]:
        """They count in the calculation, but the release did not hash them."""
        return {}

    def _calculate(self, **arguments: Any) -> Any:
        trace, cited = current_trace(), current_context().pinned_policies.cited
        result = self.current.function(**self.current.implied_arguments(trace.currency) | arguments)
        trace.policies = {
            asked: choice
            for asked, choice in trace.policies.items()
            if choice.version.receipt_entry()["source"] in cited or choice.version.source == "override"
        }
        return _within(result, self.outline)


def _within(value: Any, outline: Outline) -> Any:
    """A result less the fields, at any depth, that an outline lacks."""
    if outline is None:
        return value
    if is_dataclass(value):
        value = {public_name(name): item for name, item in vars(value).items()}
    if isinstance(value, Mapping):
        kept = (name for name in value if has_field(outline, name))
        return {name: _within(value[name], outline_under(outline, name)) for name in kept}
    if isinstance(value, list | tuple | Ledger):
        return [_within(item, outline) for item in value]
    return value
