"""What a run adds up as it goes. Tallies of parts merge into that of the whole."""

from collections import Counter, defaultdict
from typing import Any, TypedDict

from flint import fmpq

from sootool.core.errors import PolicyIntegrityError
from sootool.core.i18n import say
from sootool.law import Version, store
from sootool.numbers import padded, show
from sootool.runtime.citations import in_receipt_order
from sootool.runtime.nested import Overall, overall
from sootool.schema import Prose
from sootool.tables.input_table import Column, RowNumbers, cell_text
from sootool.tables.plan import Plan

MOST_ERRORS = 1_000
MOST_WARNINGS = 20
MOST_WORDINGS = 3  # of one assumption, whose sentence may hold each row's own amount


class RowError(TypedDict):
    row: int
    column: str | None
    code: str
    message: Prose


class Group(TypedDict):
    key: dict[str, Any]
    count: int
    totals: dict[str, str]


class Summary(TypedDict):
    status: Overall
    tool: str
    count_ok: int
    count_error: int
    mapping: dict[str, str]  # argument -> the header of the column that fed it
    columns: list[str]
    totals: dict[str, str]
    groups: list[Group]
    warnings: list[str]
    sources: list[dict[str, Any]]
    policy_citations: list[dict[str, Any]]


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.count_ok = self.count_error = 0
        self.errors: list[RowError] = []
        self.sums: dict[tuple[str, ...], list[Any]] = {}  # a group's key -> its count, then its totals
        self.places = [0] * len(plan.totals)
        self.warnings: defaultdict[str, RowNumbers] = defaultdict(RowNumbers)
        self.unlisted = 0  # warnings past the most that are listed
        self.policies: set[tuple[str, str]] = set()  # source, sha256
        self.assumed: dict[str, str] = {}
        self.assumptions: defaultdict[tuple[str, str], RowNumbers] = defaultdict(RowNumbers)  # by fact and sentence
        self.other_wordings: Counter[str] = Counter()  # for each fact, the rows whose sentences are not kept
        self.units: set[str] = set()  # of the results, where a tool gives one
        self.found: set[str] = set()  # the fields that some row had

    def succeed(self, key: tuple[Any, ...], addends: list[int | fmpq]) -> None:
        self.count_ok += 1
        self._add(tuple(map(cell_text, key)), [1, *addends])

    def _add(self, key: tuple[str, ...], addends: list[Any]) -> None:
        if (sums := self.sums.setdefault(key, addends)) is not addends:
            for index, addend in enumerate(addends):
                sums[index] += addend

    def merge(self, part: "Tally") -> None:
        self.count_ok += part.count_ok
        self.count_error += part.count_error
        self.errors += part.errors[: MOST_ERRORS - len(self.errors)]
        for key, sums in part.sums.items():
            self._add(key, sums)
        self.places = list(map(max, self.places, part.places))
        for warning, places in part.warnings.items():
            if warning in self.warnings or len(self.warnings) < MOST_WARNINGS:
                self.warnings[warning].merge(places)
            else:
                self.unlisted += places.count
        self.policies |= part.policies
        self.assumed = part.assumed | self.assumed
        wordings = Counter(name for name, _ in self.assumptions)
        for (name, sentence), rows in part.assumptions.items():
            if (name, sentence) not in self.assumptions:
                wordings[name] += 1
                if wordings[name] > MOST_WORDINGS:
                    self.other_wordings[name] += rows.count
                    continue
            self.assumptions[name, sentence].merge(rows)
        self.units |= part.units
        self.found |= part.found

    def groups(self, plan: Plan) -> list[Group]:
        names = [plan.columns[index].header for index in plan.group_by]
        return [
            Group(key=dict(zip(names, key, strict=True)), count=count, totals=self._named(plan, sums))
            for key, (count, *sums) in (self.sums.items() if names else ())
        ]

    def _named(self, plan: Plan, sums: list[Any]) -> dict[str, str]:
        return {
            plan.columns[index].header: show(padded(fmpq(value), places))
            for index, value, places in zip(plan.totals, sums, self.places, strict=True)
        }

    def remarks(self) -> list[str]:
        """The rows' warnings, each once."""
        remarks = [self._of_rows(warning, rows) for warning, rows in self.warnings.items()]
        if more := self.unlisted:
            remarks.append(say(f"There are {more:,} more warnings.", f"그 밖에 경고가 {more:,}건 더 있습니다."))
        return remarks

    def describe_assumptions(self) -> dict[str, str]:
        """Each fact once, with the rows that each of its sentences is about."""
        sentences: defaultdict[str, list[str]] = defaultdict(list)
        for (name, sentence), rows in self.assumptions.items():
            sentences[name].append(self._of_rows(sentence, rows))
        for name, more in self.other_wordings.items():
            sentences[name].append(
                say(
                    f"Likewise in {more:,} more rows, with their own figures.",
                    f"그 밖의 {more:,}행도 각자의 값으로 같습니다.",
                )
            )
        return {name: " ".join(each) for name, each in sentences.items()}

    def _of_rows(self, sentence: str, rows: RowNumbers) -> str:
        return sentence if rows.count == self.count_ok else say(f"Row {rows}: {sentence}", f"{rows}행: {sentence}")

    def versions(self) -> list[Version]:
        """The policies that were read, wherever the rows ran."""
        found = []
        for source, stated in sorted(self.policies):
            key, _, year = source.rpartition("/")
            if not (same := [each for each in store.versions(key, int(year)) if each.document.sha256 == stated]):
                raise PolicyIntegrityError(
                    f"{source} changed during the run, or a worker has another version of it. Make them agree and run again.",
                    f"실행 중에 {source} 정책이 바뀌었거나 작업자의 버전이 다릅니다. 같게 맞춘 뒤 다시 실행하세요.",
                )
            found.append(same[-1])
        return found

    def summary(self, plan: Plan, warnings: list[str]) -> Summary:
        versions = self.versions()
        whole = [sum(sums[index] for sums in self.sums.values()) for index in range(1, len(plan.totals) + 1)]
        cited = {tuple(citation.values()): citation for version in versions for citation in version.citations()}
        return Summary(
            status=overall(self.count_ok, self.count_ok + self.count_error),
            tool=plan.tool,
            count_ok=self.count_ok,
            count_error=self.count_error,
            mapping=plan.mapping,
            columns=plan.headers,
            totals=self._named(plan, whole),
            groups=self.groups(plan),
            warnings=warnings,
            sources=in_receipt_order([version.receipt_entry() for version in versions]),
            policy_citations=list(cited.values()),
        )


def totals_table(summary: Summary) -> tuple[list[Column], list[list[Any]]]:
    """A row for each group and one for the whole; none if no total was asked for."""
    groups, totals = summary["groups"], summary["totals"]
    keys = [Column(name, "text") for name in (groups[0]["key"] if groups else [""])]
    rows = [[*group["key"].values(), group["count"], *group["totals"].values()] for group in groups]
    if groups or totals:
        rows.append([say("Total", "합계"), *[""] * (len(keys) - 1), summary["count_ok"], *totals.values()])
    return [*keys, *(Column(name, "amount") for name in (say("Rows", "건수"), *totals))], rows
