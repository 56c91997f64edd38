"""One policy file: its header, its hash, and its figures as the formulas read them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeAlias

from sootool.core.context import CallContext, use_context
from sootool.core.errors import InvalidInputError, PolicyFormatError, PolicyIntegrityError, SooToolError, quoted
from sootool.core.i18n import current_language
from sootool.law.added_figures import with_added_figures
from sootool.law.tables import read_table
from sootool.schema.base import DecodeState, Shape
from sootool.schema.compile import shape_of
from sootool.schema.markers import Check, Size

NAME = "[A-Za-z0-9_]{1,64}"


def _check_table_name(name: str) -> None:
    if not re.fullmatch(rf"{NAME}\.csv", name):
        raise InvalidInputError(
            f"{quoted(name)} is not a table's name: letters, digits and _, then .csv.",
            f"{quoted(name)}은(는) 표 이름이 아닙니다. 영문자, 숫자, _ 뒤에 .csv를 붙이세요.",
        )


TableName: TypeAlias = Annotated[str, Check(_check_table_name)]


@dataclass(frozen=True, eq=False, repr=False)
class Citation:
    law: str
    article: str | None = None
    url: str | None = None
    note: str | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Provision:
    en: str
    ko: str


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """The keys of a policy file."""

    sha256: str
    effective_date: date
    notice_no: Annotated[str, Size(1)]
    source_url: Annotated[str, Size(1)]
    data: Mapping[str, Any]
    status: Literal["enacted", "proposed", "superseded"] = "enacted"
    effective_to: date | None = None
    citations: Sequence[Citation] = ()
    unconfirmed: Sequence[str] = ()  # the figures that no independent source confirms
    checked_until: date | None = None  # of law carried into a later year: the day up to which amendments were sought
    not_yet_law: Sequence[Provision] = ()  # of a proposed version: the figures that are only proposed
    reviewed_by: Sequence[str] = ()
    version: str | None = None
    year: int | None = None
    tables: Mapping[TableName, str] = field(default_factory=dict)
    format: Literal[1] = 1

    def __post_init__(self) -> None:
        if self.effective_to and self.effective_to < self.effective_date:
            raise InvalidInputError(
                "It is before effective_date.", "effective_date보다 이릅니다.", field="effective_to"
            )

    def holds(self, day: date) -> bool:
        return self.effective_date <= day <= (self.effective_to or date.max)


def with_lf(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def text_hash(text: str) -> str:
    return sha256(with_lf(text).encode()).hexdigest()


def policy_hash(text: str) -> str:
    """The hash of a policy's text, less the line that states it."""
    return text_hash(re.sub(r"(?m)^sha256:.*\n?", "", with_lf(text), count=1))


def with_hashes(text: str, tables: Mapping[str, str] | None = None) -> str:
    """The policy with the hashes of these tables, and then its own, put right."""
    text = with_lf(text)
    for name, table in (tables or {}).items():
        entry = re.search(rf"""(?ms)^tables:.*?\b{re.escape(name)}["']?:([ \t]*["']?\w*["']?)""", text)
        if entry and text_hash(table) not in entry[1]:
            text = f'{text[: entry.start(1)]} "{text_hash(table)}"{text[entry.end() :]}'
    line = f'sha256: "{policy_hash(text)}"'
    body, found = re.subn(r"(?m)^sha256:.*$", line, text, count=1)
    return body if found else re.sub(r"\A(---\n)?", rf"\1{line}\n", text)


def with_tables(data: Mapping[str, Any], texts: Mapping[str, str]) -> dict[str, Any]:
    """The data with each table in place of its name."""
    tables = {name: read_table(text) for name, text in texts.items()}
    return {key: tables.get(value, value) if isinstance(value, str) else value for key, value in data.items()}


def decode_figures(layout: Any, data: object) -> Any:
    """Read data as the type that a formula expects. A policy is small, and is read once, so no clock applies."""
    with use_context(CallContext(language=current_language())):
        return DecodeState().decode(_shape(layout), data)


@cache
def _shape(layout: Any) -> Shape:
    return shape_of(layout)


class Version:
    """A policy file whose hash and header have been checked. `table_text(name, hash)` finds the tables it names.

    `fallback(key, year, start)` gives the figures of the packaged law, for those that are newer than this text.
    """

    def __init__(
        self,
        key: str,
        year: int,
        text: str,
        file: str,
        table_text: Callable[[str, str], str],
        source: Literal["package", "override"] = "package",
        fallback: Callable[[str, int, date], Mapping[str, Any]] | None = None,
    ) -> None:
        from sootool.law.yaml import read_yaml  # a call that reads no law needs no PyYAML

        self.key, self.year, self.text, self.file, self.source = key, year, text, file, source
        self.table_text, self.fallback = table_text, fallback
        self.borrowed: list[str] = []  # the figures that came from the fallback
        self.audit_id: str | None = None
        self._laws: dict[type, Any] = {}
        try:
            self.document: Document = decode_figures(Document, read_yaml(with_lf(text)))
        except SooToolError as error:
            raise self._malformed(error) from None
        if self.document.sha256 != policy_hash(text):
            raise self._altered(file)

    def law(self, layout: type) -> Any:
        """The figures under `data`, as an instance of `layout`."""
        if layout not in self._laws:
            texts = self.tables()
            try:
                self._laws[layout] = decode_figures(layout, self.figures(texts))
            except SooToolError as error:
                raise self._malformed(error) from None
        return self._laws[layout]

    def figures(self, tables: Mapping[str, str]) -> dict[str, Any]:
        data = with_tables(self.document.data, tables)
        if self.fallback:
            packaged = self.fallback(self.key, self.year, self.document.effective_date)
            data, self.borrowed = with_added_figures(self.key, data, packaged)
        return data

    def tables(self) -> dict[str, str]:
        texts = {name: with_lf(self.table_text(name, stated)) for name, stated in self.document.tables.items()}
        for name, text in texts.items():
            if text_hash(text) != self.document.tables[name]:
                raise self._altered(f"{name} ({self.file})")
        return texts

    @cached_property
    def period(self) -> dict[str, Any]:
        start, end = self.document.effective_date, self.document.effective_to
        return {
            "effective_from": start.isoformat(),
            "effective_to": end and end.isoformat(),
            "status": self.document.status,
        }

    def receipt_entry(self) -> dict[str, Any]:
        entry = {"source": f"{self.key}/{self.year}", "sha256": self.document.sha256, **self.period}
        return entry | {"override": True} if self.source == "override" else entry

    def citations(self) -> list[dict[str, Any]]:
        return [{"law": each.law, "article": each.article, "url": each.url} for each in self.document.citations]

    def summary(self) -> dict[str, Any]:
        """What a response calls `policy_version`."""
        document = self.document
        return {
            "year": self.year,
            "sha256": document.sha256,
            "effective_date": self.period["effective_from"],
            "effective_to": self.period["effective_to"],
            "status": document.status,
            "version": document.version,
            "notice_no": document.notice_no,
            "source_url": document.source_url,
            "citations": self.citations(),
            "reviewed_by": list(document.reviewed_by),
        }

    def _malformed(self, cause: SooToolError) -> PolicyFormatError:
        return PolicyFormatError(
            f"The policy file {self.file} is malformed: {cause}",
            f"정책 파일 {self.file}의 형식이 잘못되었습니다: {cause}",
            file=self.file,
        )

    def _altered(self, file: str) -> PolicyIntegrityError:
        return PolicyIntegrityError(
            f"{file} does not match its sha256. Restore the file, or roll the override back.",
            f"{file}의 내용이 sha256과 다릅니다. 파일을 복원하거나 재정의를 롤백하세요.",
            file=self.file,
        )
