"""Checking a bundle: its hashes, its signature, and a replay of every row under its own policies."""

import re
import zlib
from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from hashlib import file_digest, sha256
from itertools import islice
from typing import IO, Any, BinaryIO, NamedTuple, cast
from zipfile import BadZipFile, ZipFile

from sootool import __version__
from sootool.core.context import current_context, use_context
from sootool.core.errors import InvalidInputError, SooToolError, quoted
from sootool.core.i18n import say
from sootool.core.json import canonical_json
from sootool.core.limits import check_limit
from sootool.core.trace import Trace, use_trace
from sootool.law import Version, store
from sootool.law.document import NAME, decode_figures
from sootool.law.history import released_texts
from sootool.manifest import find as find_tool
from sootool.runtime.citations import in_receipt_order
from sootool.runtime.registry import load
from sootool.runtime.replay import earlier_release, with_assumed
from sootool.runtime.signatures import is_signed_by
from sootool.schema.json_text import read_json
from sootool.tables import bundle
from sootool.tables.audit.diff import Comparison
from sootool.tables.bundle import MANIFEST, REQUEST, RESULTS, TOTALS, KeptPolicy, Manifest, StoredRow, result_lines
from sootool.tables.input_table import Column, plain_value
from sootool.tables.parallel import run_batches
from sootool.tables.plan import Request, make_plan
from sootool.tables.readers import Source
from sootool.tables.rows import run_rows
from sootool.tables.run import conclude, read_input
from sootool.tables.totals import MOST_ERRORS, RowError, Summary, Tally

MOST_PROBLEMS = 100
_LARGEST_DOCUMENT = 256 << 20
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, RuntimeError, UnicodeError, ValueError)


class Contents(NamedTuple):
    """What the bundle states, true or not."""

    manifest: Manifest
    manifest_sha256: str
    request: Request
    summary: Summary
    policies: list[Version]
    lines: list[StoredRow]  # the first
    errors: list[RowError]


@dataclass
class Findings:
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    rows: int = 0  # replayed
    signature: str = "absent"  # or `trusted`, `not_checked`, `invalid`
    policies_installed: bool = True
    contents: Contents | None = None
    columns: list[Column] = field(default_factory=list)
    assumptions: dict[str, str] = field(default_factory=dict)
    steps: dict[int, list[dict[str, Any]]] = field(default_factory=dict)  # by row

    def add_problem(self, en: str, ko: str) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            en, ko = "There are further differences.", "그 밖의 차이가 더 있습니다."
        if len(self.problems) <= MOST_PROBLEMS:
            self.problems.append(say(en, ko))

    def add_note(self, en: str, ko: str) -> None:
        self.notes.append(say(en, ko))

    def verdict(self) -> str:
        if self.problems:
            return say("FAILED: the bundle does not verify.", "검증 실패: 번들이 일치하지 않습니다.")
        return say(
            f"Verified: the hashes hold, and all {self.rows:,} rows and the totals replay the same.",
            f"검증 통과: 해시가 맞고, {self.rows:,}행 모두와 합계가 다시 계산한 값과 같습니다.",
        )

    def as_json(self) -> dict[str, Any]:
        stated = ("problems", "notes", "rows", "signature", "policies_installed")
        return {"valid": not self.problems} | {name: getattr(self, name) for name in stated}


def verify_bundle(stream: BinaryIO, public_key: str | None, require_signature: bool, shown_rows: int = 0) -> Findings:
    """Nothing is unpacked: members are read by name, and a name is never a path. `shown_rows` are kept with their steps."""
    found = Findings()
    try:
        with ZipFile(stream) as archive:
            check_limit("BUNDLE_BYTES", sum(member.file_size for member in archive.infolist()))
            copy_context().run(_Audit(archive, found).check, public_key, require_signature, shown_rows)
    except SooToolError as error:
        found.problems.append(str(error))
    except _DAMAGE as error:
        found.add_problem(f"It is not a sound zip file: {error}.", f"온전한 zip 파일이 아닙니다: {error}.")
    return found


class _Audit:
    def __init__(self, archive: ZipFile, found: Findings) -> None:
        self.archive, self.found, self.add_problem = archive, found, found.add_problem
        self.names = [member.filename for member in archive.infolist() if not member.is_dir()]
        stated = self.read_document(MANIFEST, Mapping[str, Any])
        if (stated.get("format"), stated.get("format_version")) != (bundle.FORMAT, bundle.VERSION):
            raise InvalidInputError(
                f"This is not an audit bundle of format {bundle.VERSION}. A later format needs a later sootool.",
                f"형식 {bundle.VERSION}의 감사 번들이 아닙니다. 더 새로운 형식이면 sootool을 업데이트하세요.",
            )
        self.signed = canonical_json({name: value for name, value in stated.items() if name != "signature"})
        self.manifest: Manifest = self.read_document(MANIFEST, Manifest)

    def check(self, public_key: str | None, require_signature: bool, shown_rows: int) -> None:
        self.check_files()
        self.check_signature(public_key, require_signature)
        texts = tuple(map(self.read_policy, self.manifest.policies))
        policies = [store.version_from(text) for text in texts]
        for version in policies:
            version.tables()
            self.compare_installed(version, policies)
        request, summary = self.read_document(REQUEST, Request), self.read_document(TOTALS, Summary)
        digest = sha256(self.archive.read(MANIFEST)).hexdigest()
        self.found.contents = contents = Contents(self.manifest, digest, request, summary, policies, [], [])
        with use_context(pinned_policies=self.law_for_replay(texts)), use_trace(Trace()):
            self.replay(contents, shown_rows)

    def law_for_replay(self, kept: tuple[store.PolicyText, ...]) -> store.PinnedLaw:
        """Since an earlier release, the tool may have come to read policies that the bundle cannot hold."""
        if not (release := earlier_release(self.manifest.sootool_version)):
            return store.PinnedLaw(kept, is_complete=True)
        keys = {text.key for text in kept}
        others = [key for key in load(self.manifest.tool).policy_keys if key not in keys]
        released = tuple(text for key in others for text in released_texts(release, key))
        return store.PinnedLaw(kept + released, release, cited=frozenset(f"{text.key}/{text.year}" for text in kept))

    def open(self, name: str) -> IO[bytes]:
        if name not in self.names:
            raise InvalidInputError(f"The bundle lacks {quoted(name)}.", f"번들에 {quoted(name)}이(가) 없습니다.")
        return self.archive.open(name)

    def read_text(self, name: str) -> str:
        with self.open(name) as member:
            return member.read(_LARGEST_DOCUMENT).decode(errors="replace")

    def read_document(self, name: str, layout: Any) -> Any:
        return _parse_document(self.read_text(name), layout, name)

    def check_files(self) -> None:
        manifest, seen = self.manifest, set()
        for name in self.names:
            if name in seen or (name != MANIFEST and name not in manifest.files):
                self.add_problem(
                    f"{quoted(name)} was added to the bundle.", f"번들에 {quoted(name)}이(가) 추가되었습니다."
                )
            seen.add(name)
        for name, stated in manifest.files.items():
            with self.open(name) as member:
                if file_digest(cast(Any, member), "sha256").hexdigest() != stated:
                    self.add_problem(
                        f"{name} was altered: its hash differs.", f"{name}이(가) 변경되었습니다. 해시가 다릅니다."
                    )

    def check_signature(self, public_key: str | None, required: bool) -> None:
        manifest, found = self.manifest, self.found
        key = public_key or manifest.public_key or ""
        if not (manifest.signature or manifest.public_key):
            found.add_note("The bundle is not signed.", "서명이 없는 번들입니다.")
        elif not is_signed_by(key, manifest.signature, self.signed):
            found.signature = "invalid"
            self.add_problem(
                "The signature does not hold: the manifest was altered, or another key signed it.",
                "서명이 맞지 않습니다. 매니페스트가 변경되었거나 다른 키로 서명되었습니다.",
            )
        elif public_key:
            found.signature, name = "trusted", _key_id(key)
            found.add_note(f"It is signed by the key given ({name}).", f"지정한 키({name})로 서명되어 있습니다.")
        else:
            found.signature, name = "not_checked", _key_id(key)
            found.add_note(
                f"It is signed by the key {name}, which it carries itself. To prove whose that is, give --public-key.",
                f"번들에 든 키 {name}(으)로 서명되어 있습니다. 서명자를 확인하려면 --public-key를 지정하세요.",
            )
        if (required or public_key) and found.signature in ("absent", "not_checked"):
            self.add_problem(
                "A signature by the key of --public-key is required.", "--public-key의 키로 한 서명이 필요합니다."
            )

    def read_policy(self, kept: KeptPolicy) -> store.PolicyText:
        tables = tuple((name, self.read_text(file)) for name, file in kept.tables.items())
        return store.PolicyText(kept.key, kept.year, kept.source, kept.file, self.read_text(kept.file), tables)

    def compare_installed(self, version: Version, kept: list[Version]) -> None:
        installed: list[Version] = []
        with suppress(SooToolError):
            if re.fullmatch(f"{NAME}/{NAME}", version.key):
                installed = store.versions(version.key, version.year)
        hashes, own = {each.document.sha256 for each in kept}, version.document
        amended = any(
            each.source == "override" and each.document.sha256 not in hashes and own.holds(each.document.effective_date)
            for each in installed
        )
        if amended or own.sha256 not in {each.document.sha256 for each in installed}:
            self.found.policies_installed, name = False, f"{version.key}/{version.year}"
            self.found.add_note(
                f"The bundle's policy {name} is not the installed one. The replay used the bundle's.",
                f"번들의 {name} 정책은 설치된 것과 다릅니다. 번들의 정책으로 다시 계산했습니다.",
            )

    def read_results(self, contents: Contents, shown_rows: int) -> Iterator[StoredRow]:
        with self.open(RESULTS) as member:
            for number, text in enumerate(iter(lambda: member.readline(_LARGEST_DOCUMENT), b""), 1):
                line: StoredRow = _parse_document(text.decode(errors="replace"), StoredRow, f"{RESULTS}:{number}")
                if (line.result is None) == (line.error is None):  # the comparison would check only one of the two
                    self.add_problem(
                        f"Row {line.row} of the results must have a result or an error, and not both.",
                        f"결과의 {line.row}행에는 결과와 오류 중 하나만 있어야 합니다.",
                    )
                if len(contents.lines) < shown_rows:
                    contents.lines.append(line)
                if line.error and len(contents.errors) < MOST_ERRORS:
                    contents.errors.append(line.error)
                yield line

    def replay(self, contents: Contents, shown_rows: int) -> None:
        manifest, found = self.manifest, self.found
        request = replace(contents.request, arguments=with_assumed(contents.request.arguments, manifest.assumed))
        tool = request.load_tool()
        tool_version = find_tool(tool.name)["version"]
        if (manifest.sootool_version, manifest.tool_version) != (__version__, tool_version):
            made = f"sootool {manifest.sootool_version} ({manifest.tool_version})"
            now = f"{__version__} ({tool_version})"
            found.add_note(f"It was made by {made} and replayed by {now}.", f"작성: {made}, 재계산: {now}.")
        source = Source(manifest.input, cast(BinaryIO, self.open(manifest.input))) if manifest.input else None
        table = read_input(request, source)
        plan = make_plan(request, table, "result")
        found.columns, tally = plan.columns, Tally(plan)

        def replayed() -> Iterator[StoredRow]:
            with closing(run_batches(plan, table)) as running:
                for batch in running:
                    tally.merge(batch.tally)
                    found.rows += len(batch.rows)
                    current_context().caller.progress(found.rows, table.size)
                    yield from (StoredRow(**line) for line in result_lines(plan, batch))

        comparison = Comparison(self.add_problem, plan.headers, tool.prose)
        comparison.match(self.read_results(contents, shown_rows), replayed())
        kept = in_receipt_order([version.receipt_entry() for version in contents.policies])
        stated, again = contents.summary, conclude(plan, tally, request)
        for name in ("tool", "status", "count_ok", "count_error", "mapping", "columns", "totals", "groups"):
            comparison.compare(TOTALS, TOTALS, {name: stated[name]}, {name: again[name]})
        comparison.compare(TOTALS, TOTALS, {"sources": stated["sources"]}, {"sources": kept})
        if found.problems and manifest.tool_version != tool_version:
            found.add_note(
                f"{tool.name} has been corrected since the bundle was made, which may be why figures differ.",
                f"번들을 만든 뒤 {tool.name}이(가) 정정되어 수치가 다를 수 있습니다.",
            )
        if not found.problems:  # the replay's messages are in the reader's language
            contents.errors[:], stated["warnings"] = tally.errors, again["warnings"]
            found.assumptions = tally.describe_assumptions()
        traced = run_rows(replace(plan, detail="steps", fields_only=False), list(islice(table.rows(), shown_rows)))
        for number, detail in zip(traced.numbers, traced.details, strict=True):
            found.steps[number] = detail.get("result", {}).get("trace", {}).get("steps", [])


def _key_id(key: str) -> str:
    return sha256(b64decode(key)).hexdigest()[:16]


def _parse_document(text: str, layout: Any, name: str) -> Any:
    try:
        return decode_figures(layout, plain_value(read_json(text)))
    except SooToolError as error:
        raise error.within(name, name) from None
