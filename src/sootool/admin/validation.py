"""Checking a policy's text in six stages: syntax, header, layout, values, size of change, hashes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from flint import fmpq

from sootool import manifest
from sootool.admin import impact, versions
from sootool.admin.diff import is_scale, old_and_new, read_number, walk
from sootool.admin.jumps import find_jumps
from sootool.core.env import get_env
from sootool.core.errors import SooToolError, suggestion
from sootool.core.i18n import say
from sootool.core.trace import warn
from sootool.law import Version, folders, store
from sootool.law.document import (
    Document,
    TableName,
    decode_figures,
    policy_hash,
    text_hash,
    with_hashes,
    with_lf,
    with_tables,
)
from sootool.law.policy import period_text
from sootool.law.tables import read_table
from sootool.law.yaml import line_numbers, read_yaml
from sootool.numbers import show

DEFAULT_THRESHOLD = fmpq(1, 2)
MOST_FINDINGS = 20  # of one stage

Level: TypeAlias = Literal["error", "warning", "info"]
Remark: TypeAlias = tuple[Level, str, str]  # level, path, message


class Finding(TypedDict):
    level: Level
    path: str
    message: str
    stage: int
    line: int | None


class Report(TypedDict):
    status: Literal["ok", "warning", "error"]
    findings: list[Finding]
    sha256: str
    fixed_sha256: NotRequired[str]


class Validation:
    """`report` says what is wrong. `version` is the text as far as it can be read, and `valid_version` the same if it has no error."""

    def __init__(
        self,
        text: str,
        domain: str,
        name: str | None,
        year: int | None = None,
        tables: Mapping[str, str] | None = None,
        threshold: fmpq | None = None,
        fix_hashes: bool = False,
    ) -> None:
        self.given, self.domain, self.name, self.year = with_lf(text), domain, name, year
        self.key = f"{domain}/{name}"
        self.supplied = {file: with_lf(table) for file, table in (tables or {}).items()}
        self.text = with_hashes(text, self.supplied) if fix_hashes else self.given
        self.fix_hashes = fix_hashes
        self.threshold = _default_threshold() if threshold is None else threshold
        self.version: Version | None = None
        self.report = self._run()
        self.valid_version: Version | None = None if self.report["status"] == "error" else self.version

    def _run(self) -> Report:
        try:
            self.parsed = self._parse()
        except SooToolError as error:
            only = Finding(level="error", path="", message=str(error), stage=1, line=error.details.get("line"))
            return Report(status="error", findings=[only], sha256="")
        lines = line_numbers(self.given)
        findings = [
            Finding(level=level, path=path, message=message, stage=stage, line=_line_of(path, lines))
            for stage, remarks in self._run_stages().items()
            for level, path, message in remarks
        ]
        levels = {finding["level"] for finding in findings}
        report = Report(status="ok", findings=findings, sha256=policy_hash(self.text))
        if "error" in levels:
            report["status"] = "error"
        elif "warning" in levels:
            report["status"] = "warning"
        if self.fix_hashes and self.parsed.get("sha256") != report["sha256"]:
            report["fixed_sha256"] = report["sha256"]
        return report

    def _run_stages(self) -> dict[int, list[Remark]]:
        header = _first(self._check_header())  # it sets `version`, which the later stages use
        values = _first(self._check_values())
        # What is said of a scale or a rate among the values, the layout would say again.
        reported = {path for _, path, _ in values}
        layout = [remark for remark in _first(self._check_layout()) if remark[1] not in reported]
        jumps = []
        if self.version and self.name:
            values += _first(self._check_overlaps(self.version))
            if not any(level == "error" for level, _, _ in layout + values) and all(self.tables.values()):
                layout += self._try_tools(self.version)
                with suppress(SooToolError):  # the older version's table is damaged
                    jumps = _first(self._check_jumps(self.version))
        return {2: header, 3: layout, 4: values, 5: jumps, 6: _first(self._check_hashes())}

    def _parse(self) -> dict[str, Any]:
        if any(len(text.encode()) > folders.MAX_BYTES for text in (self.text, *self.supplied.values())):
            raise SooToolError("A policy or a table may have at most 1 MiB.", "정책과 표는 1 MiB 이하여야 합니다.")
        if not isinstance(parsed := read_yaml(self.given), dict):
            raise SooToolError("The file must be a mapping of keys to values.", "파일은 키와 값의 매핑이어야 합니다.")
        return parsed

    def _check_header(self) -> Iterator[Remark]:
        try:
            document = decode_figures(Document, self.parsed | {"sha256": ""} if self.fix_hashes else self.parsed)
        except SooToolError as error:
            for path, message in _list_problems(error):
                key, _, inside = path.partition(".")
                yield "error", key, f"{path}: {message}" if inside else message
        else:
            try:
                self.year = self.year or document.year or document.effective_date.year
                self.version = versions.read_as_override(self.key, self.year, self.given, self.supplied)
            except SooToolError:
                en, ko = "Write it on one line that starts with sha256:.", "sha256:으로 시작하는 한 줄로 쓰세요."
                yield "error", "sha256", say(en, ko)
        if not self.parsed.get("citations"):
            level: Level = "error" if str(self.parsed.get("status")).strip().lower() == "proposed" else "warning"
            yield level, "citations", say("Cite the law that sets these figures.", "수치의 근거 법령을 적으세요.")

    def _check_layout(self) -> Iterator[Remark]:
        unusable = not all(self.tables.values())
        for file, text in self.tables.items():
            try:
                if text:
                    read_table(text)
            except SooToolError as error:
                unusable = True
                yield "error", f"tables.{file}", str(error)
        if not self.name or unusable or not isinstance(data := self.parsed.get("data"), dict):
            return
        if not (layouts := impact.layouts(self.key)):
            hint = suggestion(self.key, {key for entry in manifest.all_entries() for key in entry["policies"]})
            en, ko = f"No tool reads {self.key}.", f"{self.key}을(를) 읽는 도구가 없습니다."
            yield "info", "data", say(en, ko) + hint
        for layout in layouts:
            try:
                decode_figures(
                    layout, self.version.figures(self.tables) if self.version else with_tables(data, self.tables)
                )
            except SooToolError as error:
                yield from (("error", f"data.{path}".rstrip("."), message) for path, message in _list_problems(error))

    def _try_tools(self, version: Version) -> Iterator[Remark]:
        """A type cannot say everything, such as which columns a table needs. So the tools are tried too."""
        for effect in impact.measure_effects(version, list(impact.example_calls(version))):
            if (error := effect.get("error_after")) and error["code"] in ("internal_error", "division_by_zero"):
                tool = effect["tool"]
                en, ko = f"{tool} cannot calculate with these figures.", f"이 수치로는 {tool}이(가) 계산하지 못합니다."
                yield "error", "data", say(en, ko)

    def _check_values(self) -> Iterator[Remark]:
        for path, value in walk(self.parsed.get("data"), "data"):
            if is_scale(value, path) and not _rises_to_an_open_end(value):
                en = "The uppers must rise, and the last bracket alone must have upper null."
                yield "error", path, say(en, "upper는 오름차순이어야 하고, 마지막 구간만 upper가 null이어야 합니다.")
            if path.endswith((".rate", "_rate")) and (rate := read_number(value)) is not None and not 0 <= rate <= 1:
                en = f"{show(rate)} is not between 0 and 1. Write 6% as 0.06."
                yield "error", path, say(en, f"{show(rate)}은(는) 0과 1 사이가 아닙니다. 6%는 0.06으로 쓰세요.")
        if self.version:
            start = self.version.document.effective_date
            for year in {self.year, self.version.document.year} - {None, start.year}:
                en, ko = f"It is for {year}, but starts on {start}.", f"{year}년 정책인데 시행일이 {start}입니다."
                yield "warning", "year", say(en, ko)

    def _check_overlaps(self, version: Version) -> Iterator[Remark]:
        new = version.document
        replaced = versions.choose_file(version, versions.list_files(self.key, version.year)).name
        for other in versions.list_readable(self.key, version.year):
            old, period = other.document, period_text(other)
            shared_day = max(old.effective_date, new.effective_date)
            both_hold = old.status == new.status == "enacted" and old.holds(shared_day) and new.holds(shared_day)
            if both_hold and old.effective_date != new.effective_date:
                en = f"It overlaps the version of {period}. The later start wins, from {shared_day}."
                ko = f"{period} 버전과 겹칩니다. {shared_day}부터는 나중에 시작하는 버전이 적용됩니다."
                yield "warning", "effective_date", say(en, ko)
            if Path(other.file).name == replaced and old.status == "enacted" and new.status != "enacted":
                warn(
                    f"It is {new.status}, yet replaces the enacted version of {period}, which calls then no longer find.",
                    f"{new.status} 상태인데 {period}의 확정 버전을 대체합니다. 호출이 그 확정 버전을 더는 찾지 못합니다.",
                )

    def _check_jumps(self, version: Version) -> Iterator[Remark]:
        for change in find_jumps(version, self.threshold):
            old, new = old_and_new(change)
            what = f"{change.get('bracket', '')} {old} → {new}".strip()
            en = f"{what} is a large change. Check it against the notice."
            yield "warning", f"data.{change['field']}", say(en, f"{what}: 변동이 큽니다. 고시와 대조하세요.")

    def _check_hashes(self) -> Iterator[Remark]:
        level: Level = "info" if self.fix_hashes else "error"
        cure = say("It has been put right.", "바로잡았습니다.")
        if not self.fix_hashes:
            cure = say("Write that, or set auto_fix_sha256.", "그 값을 적거나 auto_fix_sha256을 켜세요.")

        def report_wrong(path: str, right: str) -> Remark:
            return level, path, say(f"The hash should be {right}. {cure}", f"올바른 해시는 {right}입니다. {cure}")

        for file, text in self.tables.items():
            if not text:
                en = "No stored table has this hash. Supply it in tables."
                yield "error", f"tables.{file}", say(en, "이 해시의 표가 없습니다. tables로 넘기세요.")
            elif text_hash(text) != self.parsed["tables"][file]:
                yield report_wrong(f"tables.{file}", text_hash(text))
        for file in sorted(self.supplied.keys() - self.tables.keys()):
            yield "error", "tables", say(f"{file} is supplied but not listed.", f"{file}이(가) tables 목록에 없습니다.")
        if (self.fix_hashes or "sha256" in self.parsed) and self.parsed.get("sha256") != policy_hash(self.text):
            yield report_wrong("sha256", policy_hash(self.text))

    @cached_property
    def tables(self) -> dict[str, str]:
        """The text of each table that the policy lists; "" for one that cannot be found."""
        try:
            listed = decode_figures(Mapping[TableName, str | None], self.parsed.get("tables") or {})
        except SooToolError:  # the header's finding says why
            return {}
        return {
            file: self.supplied.get(file) or store.stored_table(self.domain, file, stated or "")
            for file, stated in listed.items()
        }


def _default_threshold() -> fmpq:
    configured = read_number(get_env("SOOTOOL_POLICY_DIFF_THRESHOLD"))
    return DEFAULT_THRESHOLD if configured is None or configured < 0 else configured


def _first(remarks: Iterator[Remark]) -> list[Remark]:
    return list(islice(remarks, MOST_FINDINGS))


def _line_of(path: str, lines: Mapping[str, int]) -> int | None:
    """The line of a path, or of as much of it as there is."""
    while path and path not in lines:
        path = path.rpartition(".")[0]
    return lines.get(path)


def _list_problems(error: SooToolError) -> list[tuple[str, str]]:
    listed = error.details.get("problems") or [{"field": error.field or "", "message": error.args[0]}]
    return [(problem["field"], problem["message"]) for problem in listed]


def _rises_to_an_open_end(scale: list[Any]) -> bool:
    if not (scale and all(isinstance(bracket, dict) for bracket in scale)):
        return False
    uppers = [upper for bracket in scale[:-1] if (upper := read_number(bracket.get("upper"))) is not None]
    rising = len(uppers) == len(scale) - 1 and all(low < high for low, high in pairwise(uppers))
    return rising and scale[-1].get("upper") is None
