"""What the package and the store hold, seen so that a damaged override can still be replaced or rolled back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sootool.core.errors import SooToolError
from sootool.law import Version, folders, store
from sootool.law.document import NAME, with_hashes


class VersionFile(NamedTuple):
    """A file of one policy and year."""

    name: str
    start: str
    is_override: bool
    version: Version | None  # None if it is damaged

    @property
    def sha256(self) -> str | None:
        return self.version.document.sha256 if self.version else None

    @property
    def status(self) -> str | None:
        return self.version.document.status if self.version else None


def describe_file(version: Version, name: str | None = None) -> VersionFile:
    return VersionFile(
        name or Path(version.file).name, version.period["effective_from"], version.source == "override", version
    )


def list_files(key: str, year: int) -> list[VersionFile]:
    """A year's files, oldest first, less the package's that are hidden."""
    domain, name = key.split("/")
    found = {file.name: file for file in map(describe_file, store.packaged_versions(key, year))}
    folder = folders.override_folder() / domain
    for file_name in folders.list_folder(str(folder)):
        match = store.FILE_NAME.fullmatch(file_name)
        if not match or (match["name"], int(match["year"])) != (name, year):
            continue
        try:
            if version := store.load_override(key, year, str(folder / file_name)):
                found[file_name] = describe_file(version)
        except SooToolError:
            hidden_start = found[file_name].start if file_name in found else f"{year}-01-01"
            start = match["start"] or _stated_start(folder / file_name) or hidden_start
            found[file_name] = VersionFile(file_name, start, is_override=True, version=None)
    return sorted(found.values(), key=lambda file: (file.start, file.is_override))


def _stated_start(damaged: Path) -> str | None:
    with suppress(SooToolError, OSError):
        if stated := re.search(r"(?m)^effective_date:\W*(\d{4}-\d\d-\d\d)", folders.read_file(damaged)):
            return stated[1]
    return None


def list_readable(key: str, year: int) -> list[Version]:
    return [file.version for file in list_files(key, year) if file.version]


def choose_file(new: Version, present: list[VersionFile]) -> VersionFile:
    """Where a version goes: over the one with the same start, else under the plain name, else under its date."""
    start, stem = new.period["effective_from"], f"{new.key.partition('/')[2]}_{new.year}"
    if same_start := [file for file in present if file.start == start]:
        # A bill may start on the same day as the law that it would replace.
        same_status = [file for file in same_start if file.status in (new.document.status, None)]
        return describe_file(new, (same_status or same_start)[-1].name)
    return describe_file(new, f"{stem}@{start}.yaml" if present else f"{stem}.yaml")


def latest(key: str, year: int, by: date = date.max) -> Version | None:
    """The year's last version to start by a day, or else its first. Law comes before a proposal."""
    versions = list_readable(key, year)
    versions = [each for each in versions if each.document.status != "proposed"] or versions
    begun = [each for each in versions if each.document.effective_date <= by]
    return begun[-1] if begun else next(iter(versions), None)


def amended_by(new: Version) -> Version | None:
    """The version that a new one takes over from."""
    return latest(new.key, new.year, new.document.effective_date) or latest(new.key, new.year - 1)


def read_as_override(key: str, year: int, text: str, tables: Mapping[str, str]) -> Version:
    """A text as the override that it would be, had it the right hashes."""
    file, hashed = f"{key}_{year}.yaml", with_hashes(text, tables)
    return store.parse_version(store.PolicyText(key, year, "override", file, hashed, tuple(tables.items())))


def list_policy_years() -> list[tuple[str, int]]:
    """Each policy and year that has a file."""
    inside = [*folders.PACKAGE.glob("*/"), *folders.override_folder().glob("*/")]
    domains = {folder.name for folder in inside if re.fullmatch(NAME, folder.name)}
    return sorted(
        (f"{domain}/{name}", year)
        for domain in domains
        for name, year in store.packaged_names(domain) | store.override_names(domain)
    )
