"""What Python callers can give a table and JSON cannot: any iterable, a data frame, a path and an executor."""

from collections.abc import Iterable, Mapping
from datetime import time, timedelta
from os import PathLike, fspath
from typing import Any

from sootool.core.context import use_context
from sootool.runtime import call
from sootool.schema.base import wrong_type
from sootool.tables.readers.scan import check_distinct
from sootool.tables.run import TableIO


def call_table(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    executor = arguments.pop("executor", None)
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong_type(
            executor, "a concurrent.futures.Executor as executor", "executor에 concurrent.futures.Executor"
        )
    arguments = {key: fspath(value) if isinstance(value, PathLike) else value for key, value in arguments.items()}
    if "rows" in arguments:
        arguments["rows"] = _to_records(arguments["rows"])
    if isinstance(axes := arguments.get("axes"), Mapping):
        arguments["axes"] = {argument: _to_whole_list(axis) for argument, axis in axes.items()}
    with use_context(table_io=TableIO(executor)):
        return call(name, arguments)


def _to_records(rows: Any) -> Any:
    if hasattr(rows, "iter_rows"):  # polars
        return [{name: _to_cell(cell) for name, cell in row.items()} for row in rows.iter_rows(named=True)]
    if hasattr(rows, "itertuples"):  # pandas, which has several marks for a missing value
        rows = rows.reset_index(allow_duplicates=True) if any(rows.index.names) else rows
        headers = list(map(str, rows.columns))
        check_distinct(headers, range(len(headers)))
        filled = rows.astype(object).where(rows.notna(), None)
        return [
            dict(zip(headers, map(_to_cell, row), strict=True)) for row in filled.itertuples(index=False, name=None)
        ]
    return _to_whole_list(rows)


def _to_cell(cell: Any) -> Any:
    return str(cell) if isinstance(cell, time | timedelta) else _to_whole_list(cell)


def _to_whole_list(values: Any) -> Any:
    """Unlike another tool's list, a table's rows have no limit here, so none may be cut off."""
    if hasattr(values, "tolist"):  # a NumPy array or scalar
        return values.tolist()
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping) else values
