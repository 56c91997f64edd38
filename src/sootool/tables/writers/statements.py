"""A printable page for each row. Any tool gets `pages/any_tool.html`, unless a page there bears its name."""

from collections.abc import Mapping
from typing import Any, BinaryIO, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from sootool.core.i18n import say
from sootool.runtime.registry import load
from sootool.schema.base import Shape
from sootool.schema.containers import ListShape, MappingShape, RecordShape, public_name
from sootool.tables.fields import declared_headers, kind_of
from sootool.tables.input_table import RowNumbers, cell_text, is_empty, shorten_decimals, with_separators
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch
from sootool.tables.totals import Summary
from sootool.tables.writers.labels import korean_words

_PAGES = Environment(
    loader=PackageLoader("sootool.tables.writers", "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PAGES.globals["say"] = say
_PAGES.filters["shortened"] = shorten_decimals  # 10:20 is 10.3333… hours


class Entry(NamedTuple):
    """A value as people read it, with its label. A record, a mapping or a list has `parts` instead of a text."""

    label: str
    text: str
    is_number: bool
    parts: dict[str, "Entry"]


class StatementWriter:
    def __init__(self, stream: BinaryIO, plan: Plan) -> None:
        self.stream, self.plan, self.tool = stream, plan, load(plan.tool)
        self.page = _PAGES.select_template([f"{plan.tool}.html", "any_tool.html"])
        self.failed = RowNumbers()
        # What stands before the first amount says whose row it is. What follows may be notes that are not for them.
        read = plan.read_columns
        first_amount = min((index for index in read if plan.columns[index].kind == "amount"), default=plan.inputs)
        self.names = [index for index in range(first_amount) if index not in read]
        self._write("start.html", language=plan.language, tool=plan.tool)

    def add(self, batch: Batch) -> None:
        for number, row, detail in zip(batch.numbers, batch.rows, batch.details, strict=True):
            if "error" in detail:
                self.failed.add(number)
            else:
                self.stream.write(self._render(number, row, detail["result"]).encode())

    def finish(self, summary: Summary) -> None:
        self._write("end.html", failed=self.failed)

    def _write(self, template: str, **values: object) -> None:
        self.stream.write(_PAGES.get_template(template).render(values).encode())

    def _render(self, number: int, row: list[Any], response: dict[str, Any]) -> str:
        trace = response.get("trace", {})
        inputs = trace.get("inputs", {})
        given = {name: value for name, value in inputs.items() if value != self.tool.shown_defaults.get(name)}
        return self.page.render(
            tool=self.tool.name,
            number=number,
            names=[
                (self.plan.headers[index], cell_text(row[index])) for index in self.names if not is_empty(row[index])
            ],
            inputs=describe("", given, self.tool.arguments).parts,
            result=describe("", response, self.tool.result).parts,
            steps=[describe(step["label"], step["value"], None) for step in trace.get("steps", ())],
            response=response,
        )


def describe(label: str, value: object, shape: Shape | None) -> Entry:
    if isinstance(shape, RecordShape) and isinstance(value, Mapping):
        fields = {public_name(name): field.shape for name, field in shape.fields.items()}
        parts = {
            name: describe(_label(name, each), value[name], each) for name, each in fields.items() if name in value
        }
        return Entry(label, "", False, parts)
    item = shape.item if isinstance(shape, ListShape | MappingShape) else None
    if isinstance(value, Mapping):
        keys = shape.key if isinstance(shape, MappingShape) else None
        parts = {name: describe(_word(name, keys), each, item) for name, each in value.items()}
        return Entry(label, "", False, parts)
    if isinstance(value, list):
        parts = {str(place): describe(str(place), each, item) for place, each in enumerate(value, start=1)}
        return Entry(label, "", False, parts)
    if isinstance(value, bool):
        return Entry(label, say("yes", "예") if value else say("no", "아니요"), False, {})
    kind = kind_of(shape) if shape else "open"
    if kind == "amount" or (kind == "open" and isinstance(value, str)):
        return Entry(label, with_separators(value), True, {})
    return Entry(label, _word(cell_text(value), shape), kind == "count", {})


def _label(name: str, shape: Shape) -> str:
    return say(name.replace("_", " ").capitalize(), next(iter(declared_headers(shape)), name))


def _word(text: str, shape: Shape | None) -> str:
    words = korean_words(shape) if shape else {}
    return say(text.replace("_", " ").capitalize(), words[text]) if text in words else text
