"""Telling a row that sums others from a row of data.

A label or a formula settles it. Without one, a figure that equals the sum of other rows may be chance, so further signs
are counted: the row lacks a name, the sum is of three rows or more, or the figure is not round.
"""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import isclose
from typing import Any, Literal, NamedTuple, TypeAlias

from sootool.tables.column_format import ColumnFormat
from sootool.tables.input_table import Row, cell_text, is_empty
from sootool.tables.readers.header import HEAD_ROWS, RawTable

_WORD = r"(?:총\s*합\s*계|[합총소]\s*계|(?:sub|grand)?[-\s]?totals?)"
_LABEL = re.compile(
    rf"[\[<(*\s]*(?:{_WORD}|(?P<group>\S.*)\s(?:[합총소]계|subtotal))[\]>)*:\s]*(?:\(.*\))?", re.IGNORECASE
)
_TRADE_NAME = re.compile(r"total\s+\w.*", re.IGNORECASE)  # Total Energies, but also Total due
_LOOSE_LABEL = re.compile(
    rf"{_WORD}\s.*|.*\s(?:{_WORD}|계|요약):?|.*[합총소누]계(?:금?액)?|총금?액|계|sum|평균|average", re.IGNORECASE
)
_ANY_LABEL = re.compile("계|총|요약|평균|total|sum|average")  # a quick test that nearly all rows fail

_SERIAL = re.compile("[A-Za-z]{0,4}[-./]?[0-9][-./0-9]*")
_MOST_SUSPECTS = 5_000  # past this, an empty cell is no sign of anything

Label: TypeAlias = Literal["sure", "loose", "trade name"] | None
Verdict: TypeAlias = Literal["total", "likely", "doubtful"] | None


class Sum(NamedTuple):
    """Of one column over some rows. Floats are near enough to recognise a total, and reach no result."""

    total: float = 0
    magnitude: float = 0
    terms: int = 0  # other than zero

    @classmethod
    def of(cls, amounts: Sequence[float]) -> "Sum":
        return cls(sum(amounts), sum(map(abs, amounts)), len(amounts) - amounts.count(0))

    def plus(self, other: "Sum") -> "Sum":
        return Sum(self.total + other.total, self.magnitude + other.magnitude, self.terms + other.terms)


Sums: TypeAlias = list[Sum]  # one for each numeric column


@dataclass
class Suspect:
    number: int
    amounts: list[float]
    label: Label
    lacks_a_name: bool
    has_no_name: bool
    verdict: Verdict

    @property
    def looks_odd(self) -> bool:
        return bool(self.label) or (self.has_no_name and any(self.amounts))


class TotalRows:
    """Is shown every row once. It keeps those that may be totals, and of the others only the sums in between."""

    def __init__(self, table: RawTable, head: list[Row], formats: list[ColumnFormat], worded: Set[int]) -> None:
        self.table = table
        self.worded = worded  # the columns that feed text to the tool, where "total" may be a value
        filled = Counter(index for _, cells, _ in head for index, cell in enumerate(cells) if not is_empty(cell))
        self.usual = [index for index, header in enumerate(table.headers) if header and filled[index] * 2 >= len(head)]
        self.names = [index for index in self.usual if not formats[index].numeric]
        self.numeric = [(index, each) for index, each in enumerate(formats) if each.numeric]
        self.suspects: list[Suspect] = []
        self.between: list[Sums] = [self._sums([])]  # before each suspect, and after the last

    def add(self, rows: list[Row], is_end: bool) -> None:
        ordinary: list[list[Any]] = []
        for number, cells, _ in rows:
            is_last = is_end and number == rows[-1][0]
            label = "sure" if number in self.table.formula_totals else self._label(cells, is_last)
            names = [cells[index] for index in self.names]
            missing = names.count("") + names.count(None)
            if label or is_last or len(self.suspects) < (_MOST_SUSPECTS if missing else HEAD_ROWS):
                self.between[-1] = _plus(self.between[-1], self._sums(ordinary))
                ordinary = []
                amounts = [each.estimate(cells[index]) for index, each in self.numeric]
                if missing and self._has_a_serial(cells, amounts):
                    missing = 0
                verdict: Verdict = "total" if label == "sure" else None
                self.suspects.append(Suspect(number, amounts, label, missing > 0, 0 < missing == len(names), verdict))
                self.between.append(self._sums([]))
            else:
                ordinary.append(cells)
        self.between[-1] = _plus(self.between[-1], self._sums(ordinary))

    def verdicts(self) -> dict[int, Verdict]:
        """A total may stand below its rows or above them, and a grand total shows only once the subtotals are known."""
        _sweep(self.suspects, self.between)
        _sweep(self.suspects[::-1], self.between[::-1])
        _sweep(self.suspects, self.between)
        return {row.number: row.verdict or "doubtful" for row in self.suspects if row.verdict or row.looks_odd}

    def _sums(self, rows: list[list[Any]]) -> Sums:
        return [Sum.of([each.estimate(cells[index]) for cells in rows]) for index, each in self.numeric]

    def _has_a_serial(self, cells: list[Any], amounts: list[float]) -> bool:
        """A number, a code or a date in the first column names a row too, unless it is the row's amount."""
        first = cell_text(cells[self.usual[0]])
        is_the_amount = self.usual[0] not in self.names and abs(amounts[0]) == max(map(abs, amounts))
        return bool(_SERIAL.fullmatch(first)) and not is_the_amount

    def _has_gaps(self, cells: list[Any]) -> bool:
        return any(is_empty(cells[index]) for index in self.usual)

    def _label(self, cells: list[Any], is_last: bool) -> Label:
        if not _ANY_LABEL.search(str(cells).lower()) or cells == self.table.headers:
            return None
        has_gaps = self._has_gaps(cells)
        texts = (cell for index, cell in enumerate(cells) if has_gaps or index not in self.worded)
        labels = [cell for cell in texts if type(cell) is str and 0 < len(cell) < 100]
        if label := next(filter(None, map(_LABEL.fullmatch, labels)), None):
            comes_first = label[0] == labels[0]
            may_be_a_name = label[0].lower() == "total" and not (is_last and comes_first)
            may_be_a_note = bool(label["group"]) and not comes_first
            return "loose" if (may_be_a_name or may_be_a_note) and not has_gaps else "sure"
        if labels and _TRADE_NAME.fullmatch(labels[0]) and not (is_last and has_gaps):
            return "trade name"
        if labels and _LOOSE_LABEL.fullmatch(labels[0]):  # "Sales Total" may be a subtotal or a product
            return "sure" if has_gaps else "loose"
        return None


def _sweep(suspects: list[Suspect], between: list[Sums]) -> None:
    """Holds each suspect against the rows of data before it: all of them, and those since the last total."""
    whole = group = nothing = [Sum()] * len(between[0])
    for row, ordinary in zip(suspects, between, strict=False):
        whole, group = _plus(whole, ordinary), _plus(group, ordinary)
        is_last = row is suspects[-1]
        found = _best(_judge_as_sum(row, group, is_at_an_end=False), _judge_as_sum(row, whole, is_last))
        if is_last and _holds_a_mean(row, whole):
            follows_a_total = group == nothing
            found = _best(found, "total" if row.label or (row.has_no_name and follows_a_total) else "doubtful")
        row.verdict = _best(row.verdict, found)
        may_head_the_table = whole == nothing and row.lacks_a_name
        if row.verdict not in ("total", "likely") and not may_head_the_table:
            own = [Sum.of([amount]) for amount in row.amounts]
            whole, group = _plus(whole, own), _plus(group, own)
        if found or row.verdict == "total":
            group = nothing


def _plus(first: Sums, second: Sums) -> Sums:
    return list(map(Sum.plus, first, second))


def _best(*verdicts: Verdict) -> Verdict:
    ranking: list[Verdict] = [None, "doubtful", "likely", "total"]
    return max(verdicts, key=ranking.index)


def _holds_a_mean(row: Suspect, sums: Sums) -> bool:
    if not (row.amounts and (row.label or row.lacks_a_name)):
        return False
    amount, (total, _, terms) = max(zip(row.amounts, sums, strict=True), key=lambda pair: abs(pair[0]))
    return terms > 1 and abs(amount - total / terms) <= min(0.5, abs(amount) / 100)


def _judge_as_sum(row: Suspect, sums: Sums, is_at_an_end: bool) -> Verdict:
    largest = max(map(abs, row.amounts), default=0)
    verdict: Verdict = None
    for amount, (total, magnitude, terms) in zip(row.amounts, sums, strict=True):
        if not (amount and isclose(amount, total)):
            continue
        is_round = _rounded(amount, digits=2) == amount
        if abs(amount) < largest and (is_round or terms < 2):  # a small count is too often a sum by chance
            continue
        if row.label == "loose" or ((row.label or row.has_no_name) and terms > 1):
            return "total"
        if terms > 1 and isclose(abs(total), magnitude):  # payments and refunds net to anything
            may_be_chance = _rounded(amount, digits=1 if terms > 2 else 3) == amount
            if row.lacks_a_name and not may_be_chance:
                return "total"
            if signs := sum([row.lacks_a_name, terms > 2, not is_round]):
                verdict = _best(verdict, "likely" if signs > 1 and is_at_an_end else "doubtful")
    return verdict


def _rounded(amount: float, digits: int) -> float:
    return float(f"{amount:.{digits}g}")
