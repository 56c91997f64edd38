"""The reply to a run: as many of its rows as fit, and a hash of them all."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, Any, NotRequired, cast

from sootool.core.json import compact_json, size_of
from sootool.core.trace import warn
from sootool.runtime.registry import load
from sootool.runtime.reply import payload_limit
from sootool.schema import Unhashed
from sootool.tables.fields import is_prose
from sootool.tables.grids import Axis, axis_values
from sootool.tables.input_table import batches
from sootool.tables.plan import Plan
from sootool.tables.rows import Batch
from sootool.tables.totals import RowError, Summary

SHOWN_ROWS = 20
SAVED_ROWS = 5
_ENVELOPE_BYTES = 4_096


class Table(Summary):
    rows: Annotated[list[list[Any]], Unhashed()]  # they may hold messages and be cut, so `rows_sha256` stands for them
    errors: Annotated[list[RowError], Unhashed()]
    matrix: NotRequired[Annotated[list[list[Any]], Unhashed()]]
    rows_sha256: str
    truncated: NotRequired[bool]
    output: NotRequired[str]
    bundle: NotRequired[str]
    statements: NotRequired[str]


class Reply:
    """Keeps the rows while they fit the size limit, and a hash of all their figures."""

    def __init__(self, plan: Plan, saved: bool) -> None:
        self.plan, self.saved = plan, saved
        self.rows: list[list[Any]] = []
        self.size, self.hash = 0, sha256()
        results = (index for index, path in enumerate(plan.fields, plan.inputs) if not is_prose(load(plan.tool), path))
        self.figures = [*range(plan.inputs), *results]

    def add(self, batch: Batch) -> None:
        if self.size <= payload_limit() or len(self.rows) < SHOWN_ROWS:
            self.rows += batch.rows
            self.size += size_of(batch.rows)
        if len(self.figures) == len(self.plan.columns) - 1:
            figures = [row[:-1] for row in batch.rows]
        else:
            figures = [[row[index] for index in self.figures] for row in batch.rows]
        self.hash.update(f"{compact_json(figures)[1:-1]},".encode())

    def finish(self, summary: Summary) -> None:
        pass

    def table(self, summary: Summary, errors: list[RowError], axes: Mapping[str, Axis], delivered: bool) -> Table:
        """If the rows were `delivered` to a file or a screen, nobody misses those that the reply lacks."""
        table = cast(Table, {**summary, "rows": self.rows, "errors": errors, "rows_sha256": self.hash.hexdigest()})
        has_all = len(self.rows) == self.plan.size
        if has_all and len(axes) == 2 and len(self.plan.fields) == 1:
            table["matrix"] = [[row[2] for row in some] for some in batches(self.rows, len(axis_values(axes)[1]))]

        def too_large() -> bool:
            return size_of(table) + _ENVELOPE_BYTES > payload_limit()

        if self.saved or not has_all or too_large():
            table["rows"], table["errors"] = self.rows[: SAVED_ROWS if self.saved else SHOWN_ROWS], errors[:SHOWN_ROWS]
            if too_large():
                table.pop("matrix", None)
            if too_large():
                table["groups"] = table["groups"][:SHOWN_ROWS]
        _say_what_is_cut(table, summary, self.plan.size, delivered)
        return table


def _say_what_is_cut(table: Table, summary: Summary, size: int, delivered: bool) -> None:
    cuts = [
        (len(table["rows"]), 0 if delivered else size, "rows", "행"),
        (len(table["errors"]), summary["count_error"], "errors", "오류"),
        (len(table["groups"]), len(summary["groups"]), "groups", "그룹"),
    ]
    for shown, count, en, ko in cuts:
        if shown < count:
            table["truncated"] = True
            en = f"Only the first {shown:,} of {count:,} {en} are shown; the totals are of all."
            ko = f"{ko} {count:,}개 중 처음 {shown:,}개만 보입니다. 합계는 전체 기준입니다."
            if not delivered:
                en += " For all of them, use core.table_save or raise SOOTOOL_MAX_PAYLOAD_KB."
                ko += " 전부 받으려면 core.table_save를 쓰거나 SOOTOOL_MAX_PAYLOAD_KB를 높이세요."
            warn(en, ko)
