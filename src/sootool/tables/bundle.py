"""The audit bundle: a zip file that holds all that is needed to run a table again."""

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import PurePath
from typing import Any, BinaryIO, Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sootool import __version__
from sootool.core.context import Language
from sootool.core.env import get_env
from sootool.core.json import compact_json
from sootool.core.trace import current_trace, warn
from sootool.law import Version
from sootool.runtime import paths
from sootool.runtime.registry import load
from sootool.runtime.signatures import read_key, sign_receipt
from sootool.schema.serialize import to_json
from sootool.tables.fields import is_around_result
from sootool.tables.plan import Plan, Request
from sootool.tables.readers import Source
from sootool.tables.rows import Batch
from sootool.tables.totals import RowError, Summary

FORMAT, VERSION = "sootool-audit-bundle", 1
MANIFEST, REQUEST, RESULTS, TOTALS = "manifest.json", "request.json", "results.jsonl", "totals.json"


@dataclass(frozen=True)
class KeptPolicy:
    key: str
    year: int
    source: Literal["package", "override"]
    file: str
    tables: Mapping[str, str]  # the name that the policy uses -> file


@dataclass(frozen=True)
class Manifest:
    format: str
    format_version: int
    sootool_version: str
    tool: str
    tool_version: str
    language: Language
    input: str | None  # a grid has none
    assumed: Mapping[str, str]  # the dates that stood for "today"
    policies: Sequence[KeptPolicy]
    files: Mapping[str, str]  # name -> SHA-256
    public_key: str | None = None
    key_id: str | None = None
    signature: str | None = None


@dataclass(frozen=True)
class StoredRow:
    """A line of results.jsonl."""

    row: int
    cells: Sequence[Any]
    result: Mapping[str, Any] | None = None
    error: RowError | None = None


class BundleWriter:
    def __init__(self, stream: BinaryIO, plan: Plan, request: Request, source: Source | None) -> None:
        self.plan, self.request, self.source, self.tool = plan, request, source, load(plan.tool)
        self.archive, self.files = ZipFile(stream, "w"), dict[str, str]()
        self.results, self.results_hash = self.archive.open(_member(RESULTS), "w", force_zip64=True), sha256()

    def add(self, batch: Batch) -> None:
        lines = "".join(f"{compact_json(line)}\n" for line in result_lines(self.plan, batch)).encode()
        self.results.write(lines)
        self.results_hash.update(lines)

    def finish(self, summary: Summary) -> None:
        self.results.close()
        self.files[RESULTS] = self.results_hash.hexdigest()
        trace, key = current_trace(), _public_key()
        # Fields are spelt out, so that a later version with more of them replays the same table.
        request = replace(self.request, tool=self.tool.name, fields=self.plan.fields)
        self._store(REQUEST, [_indented(to_json(replace(request, arguments=self.plan.shared)))])
        self._store(TOTALS, [_indented(summary)])
        manifest = Manifest(
            format=FORMAT,
            format_version=VERSION,
            sootool_version=__version__,
            tool=self.tool.name,
            tool_version=self.tool.version,
            language=self.plan.language,
            input=self.source and self._store_input(self.source),
            assumed={path.removeprefix("arguments."): day for path, day in trace.filled_dates.items()},
            policies=[self._store_policy(choice.version) for choice in trace.policies.values()],
            files=dict(sorted(self.files.items())),
            public_key=key,
        )
        content = {name: value for name, value in to_json(manifest).items() if value is not None or name == "input"}
        self._store(MANIFEST, [_indented(sign_receipt(content) if key else content)])
        self.close()

    def _store(self, name: str, blocks: Iterable[bytes], large: bool = False) -> str:
        digest = sha256()
        with self.archive.open(_member(name), "w", force_zip64=large) as member:
            for block in blocks:
                member.write(block)
                digest.update(block)
        self.files[name] = digest.hexdigest()
        return name

    def _store_input(self, source: Source) -> str:
        source.stream.seek(0)
        name = PurePath(source.name).name.replace("\\", "_")
        return self._store(f"input/{name}", iter(lambda: source.stream.read(1 << 20), b""), large=True)

    def _store_policy(self, version: Version) -> KeptPolicy:
        folder = f"policies/{version.key}-{version.document.sha256[:12]}"
        file = self._store(f"{folder}/{PurePath(version.file).name}", [version.text.encode()])
        tables = {name: self._store(f"{folder}/{name}", [text.encode()]) for name, text in version.tables().items()}
        return KeptPolicy(version.key, version.year, version.source, file, tables)

    def close(self) -> None:
        self.results.close()
        self.archive.close()


def result_lines(plan: Plan, batch: Batch) -> Iterable[dict[str, Any]]:
    """For each row its number, its input cells, and its `error` or its whole `result`."""
    tool, asked = load(plan.tool), {paths.split(path)[0] for path in plan.fields}
    for number, row, detail in zip(batch.numbers, batch.rows, batch.details, strict=True):
        if "_meta" in (result := detail.get("result", {})):
            detail = {"result": {k: v for k, v in result.items() if k in asked or not is_around_result(tool, k)}}
        yield {"row": number, "cells": row[: plan.inputs], **detail}


def _member(name: str) -> ZipInfo:
    """With no date and no trace of the system, so that the same run gives the same bytes."""
    member = ZipInfo(name)
    member.compress_type, member.create_system, member.external_attr = ZIP_DEFLATED, 3, 0o644 << 16
    return member


def _indented(value: object) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False, indent=2)}\n".encode()


def _public_key() -> str | None:
    if file := get_env("SOOTOOL_RECEIPT_KEY_FILE"):
        with suppress(OSError, ValueError):
            return b64encode(read_key(file).public_key().public_bytes_raw()).decode()
        warn(
            "The bundle is not signed: SOOTOOL_RECEIPT_KEY_FILE does not name a usable key.",
            "SOOTOOL_RECEIPT_KEY_FILE의 키를 쓸 수 없어 번들에 서명하지 않았습니다.",
        )
    return None
