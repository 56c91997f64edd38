"""Naming the differences between a bundle's results and their replay."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Set
from itertools import zip_longest
from typing import Any

from sootool.core.json import compact_json
from sootool.runtime.receipts import figures
from sootool.tables.bundle import StoredRow
from sootool.tables.input_table import cell_text

_MOST_UNMATCHED = 100_000
_MOVES_NAMED = 10
_ABSENT: Any = object()


class Comparison:
    def __init__(self, add_problem: Callable[[str, str], None], headers: list[str], prose: Set[str]) -> None:
        self.add_problem, self.headers, self.prose = add_problem, headers, prose

    def match(self, stored: Iterable[StoredRow], replayed: Iterable[StoredRow]) -> None:
        """Rows are paired by their cells, so that one dropped row is not reported as a change to all that follow."""
        waiting: tuple[dict[str, deque[StoredRow]], ...] = {}, {}
        moved: list[tuple[int, int]] = []
        for lines in zip_longest(stored, replayed):
            if all(lines) and lines[0].cells == lines[1].cells and lines[0].row == lines[1].row:
                self.compare_rows(*lines)
                continue
            for side, line in enumerate(lines):
                if line and (twin := _pair_off(line, waiting[side], waiting[not side])):
                    kept, again = (twin, line) if side else (line, twin)
                    self.compare_rows(kept, again)
                    if len(moved) < _MOVES_NAMED:
                        moved.append((kept.row, again.row))
            if len(waiting[0]) + len(waiting[1]) > _MOST_UNMATCHED:
                break
        kept_only, input_only = ({line.row: line for some in side.values() for line in some} for side in waiting)
        for row in sorted(kept_only.keys() | input_only.keys()):
            if row not in input_only:
                self.add_problem(f"Row {row} of the results is not in the input.", f"결과의 {row}행이 입력에 없습니다.")
            elif row not in kept_only:
                self.add_problem(f"Row {row} of the input is not in the results.", f"입력의 {row}행이 결과에 없습니다.")
            else:
                self.compare_rows(kept_only[row], input_only[row])
        if kept_only.keys() == input_only.keys():  # or else the rows moved because one came or went
            self.report_moves(moved)

    def report_moves(self, moved: list[tuple[int, int]]) -> None:
        for was, now in moved:
            if was == now:
                self.add_problem(f"Row {was} of the results is out of order.", f"결과의 {was}행은 순서가 바뀌었습니다.")
            else:
                self.add_problem(
                    f"Row {was} of the results is row {now} of the input.", f"결과의 {was}행은 입력의 {now}행입니다."
                )

    def compare_rows(self, kept: StoredRow, again: StoredRow) -> None:
        if (kept.cells, kept.result, kept.error) == (again.cells, again.result, again.error):
            return
        en, ko = f"Row {kept.row}", f"{kept.row}행"
        self.compare(en, ko, self.named_cells(kept), self.named_cells(again))
        if kept.result is not None and again.result is not None:
            self.compare(en, ko, *(figures(dict(result), self.prose) for result in (kept.result, again.result)))
        # A row that failed for want of a law fails otherwise here, since the bundle holds only the laws that were read.
        elif not (kept.error and again.error and again.error["code"].startswith("policy_")):
            self.compare(en, ko, *({"error": line.error and line.error["code"]} for line in (kept, again)))

    def named_cells(self, line: StoredRow) -> dict[str, Any]:
        return dict(zip_longest(self.headers[: len(line.cells)], line.cells))

    def compare(self, en: str, ko: str, kept: Any, again: Any) -> None:
        for path, stated, found in _differences(kept, again, ()):
            name, (was, now) = ".".join(map(str, path)), map(_shown, (stated, found))
            self.add_problem(
                f"{en}, {name}: the bundle has {was}, and the replay gives {now}.",
                f"{ko}, {name}: 번들에는 {was}, 다시 계산하면 {now}입니다.",
            )


def _pair_off(
    line: StoredRow, own: dict[str, deque[StoredRow]], other: dict[str, deque[StoredRow]]
) -> StoredRow | None:
    """The waiting row of the other side that has the same cells. If there is none, this one waits."""
    key = compact_json(line.cells)
    if key not in other:
        own.setdefault(key, deque()).append(line)
        return None
    twin = other[key].popleft()
    if not other[key]:
        del other[key]
    return twin


def _differences(kept: Any, again: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], Any, Any]]:
    if isinstance(kept, list) and isinstance(again, list):
        kept, again = dict(enumerate(kept)), dict(enumerate(again))
    if isinstance(kept, dict) and isinstance(again, dict):
        for key in kept | again:
            yield from _differences(kept.get(key, _ABSENT), again.get(key, _ABSENT), (*path, key))
    elif kept != again:
        yield path, kept, again


def _shown(value: Any) -> str:
    return "-" if value is _ABSENT or value in (None, "") else cell_text(value)[:100]
