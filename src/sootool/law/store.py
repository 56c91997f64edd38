"""Finding the versions of a policy: the package's, and the overrides that hide or amend them."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from sootool import releases
from sootool.core.context import cached_for_call, current_context
from sootool.core.env import get_env
from sootool.core.errors import PolicyFormatError, nearest
from sootool.core.trace import warn
from sootool.law.audit_log import audit_id_of
from sootool.law.document import NAME, Version, text_hash, with_tables
from sootool.law.folders import PACKAGE, list_folder, override_folder, read_file, unreadable

FILE_NAME = re.compile(rf"(?P<name>{NAME})_(?P<year>[0-9]{{4}})(?:@(?P<start>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}))?\.yaml")
PLAN = ".renames"  # while it is in the store, a pack counts as installed and may have files that are still staged

FileNames: TypeAlias = dict[tuple[str, int], list[str]]  # of one domain, by policy and year

_FOLLOWS_LINKS = os.access not in os.supports_follow_symlinks


class PolicyText(NamedTuple):
    """A version as plain text, fit to keep in an audit bundle and to send to another process."""

    key: str
    year: int
    source: Literal["package", "override"]
    file: str
    text: str
    tables: tuple[tuple[str, str], ...]  # name, text


class PinnedLaw(NamedTuple):
    """What a replay or a trial runs under."""

    texts: tuple[PolicyText, ...]  # a policy that has a text here has no other versions; the rest are read as usual
    release: str | None = None  # tools answer with the arguments and result fields that they had in this release
    cited: frozenset[str] = frozenset()  # and cite only these, each a `<key>/<year>`, whatever they now read
    is_complete: bool = False  # there is no other law


def text_of(version: Version) -> PolicyText:
    tables = tuple(version.tables().items())
    return PolicyText(version.key, version.year, version.source, version.file, version.text, tables)


def parse_version(kept: PolicyText) -> Version:
    def table_text(name: str, sha256: str) -> str:
        return dict(kept.tables).get(name) or stored_table(kept.key.partition("/")[0], name, sha256)

    return Version(kept.key, kept.year, kept.text, kept.file, table_text, kept.source, packaged_figures)


version_from = lru_cache(maxsize=256)(parse_version)  # for a text that will be read again


def _pinned_texts(key: str) -> list[PolicyText] | None:
    """None if the policy is read as usual."""
    pinned: PinnedLaw | None = current_context().pinned_policies
    if pinned is None:
        return None
    texts = [text for text in pinned.texts if text.key == key]
    return texts if texts or pinned.is_complete else None


def versions(key: str, year: int) -> list[Version]:
    """Every version of a year, oldest first. Each call looks at the store, so a change is seen by the next."""
    if (texts := _pinned_texts(key)) is not None:
        return sorted((version_from(each) for each in texts if each.year == year), key=_by_start)
    found, misspelt = _stored_versions(key, year)
    for file in misspelt:
        name = key.partition("/")[2]
        warn(
            f"The override {file} was not used, since no policy has that name. Was {name} meant?",
            f"재정의 파일 {file}은(는) 그런 이름의 정책이 없어 쓰지 않았습니다. {name}의 오타인지 확인하세요.",
        )
    return found


@cached_for_call
def _stored_versions(key: str, year: int) -> tuple[list[Version], list[str]]:
    """The versions, and the override files whose names look like slips for this policy's."""
    domain, name = key.split("/")
    packaged, names = packaged_versions(key, year), override_names(domain)
    misspelt = []
    for (other, its_year), files in names.items():
        if its_year == year and other != name and _intended_name(domain, other) == name:
            misspelt.append(f"{domain}/{files[0]}")
    if (name, year) not in names:
        return packaged, misspelt
    overrides = [load_override(key, year, str(override_folder() / domain / file)) for file in names[name, year]]
    return _with_overrides(tuple(packaged), tuple(filter(None, overrides))), misspelt


@lru_cache(maxsize=256)
def _with_overrides(packaged: tuple[Version, ...], overrides: tuple[Version, ...]) -> list[Version]:
    """An override hides the packaged file of the same name."""
    by_name = {Path(version.file).name: version for version in (*packaged, *overrides)}
    return sorted(by_name.values(), key=_by_start)


def _by_start(version: Version) -> tuple[object, bool]:
    return version.document.effective_date, version.source == "override"


def years(key: str) -> list[int]:
    if (texts := _pinned_texts(key)) is not None:
        return sorted({each.year for each in texts})
    domain, name = key.split("/")
    return sorted(year for each, year in packaged_names(domain) | override_names(domain) if each == name)


def packaged_years(key: str) -> list[int]:
    domain, name = key.split("/")
    return sorted(year for each, year in packaged_names(domain) if each == name)


def packaged_figures(key: str, year: int, start: date) -> Mapping[str, Any]:
    """The data of the packaged version that is nearest to one of this year and first day. Law comes before a proposal."""
    if not (known := packaged_years(key)):
        return {}
    versions = packaged_versions(key, max((each for each in known if each <= year), default=known[0]))
    versions = [each for each in versions if each.document.status != "proposed"] or versions
    nearest = next((each for each in reversed(versions) if each.document.effective_date <= start), versions[0])
    return with_tables(nearest.document.data, nearest.tables())


@cache
def packaged_names(domain: str) -> FileNames:
    folder = PACKAGE / domain
    return _by_policy(str(folder), tuple(path.name for path in folder.glob("*.yaml")))


@lru_cache(maxsize=1024)
def packaged_versions(key: str, year: int) -> list[Version]:
    domain, name = key.split("/")
    files = packaged_names(domain).get((name, year), [])
    return sorted((_load(key, year, PACKAGE / domain / file, "package") for file in files), key=_by_start)


@cached_for_call
def override_names(domain: str) -> FileNames:
    store, domains = _list_store()
    if domain not in domains:
        return {}
    folder = f"{store}{os.sep}{domain}"
    return _by_policy(folder, list_folder(folder))


@cached_for_call
def _list_store() -> tuple[str, tuple[str, ...]]:
    """The store's path, and what is at its top."""
    store = str(override_folder())
    # Most machines have no store, and this is the cheapest way to learn it. One that was named must say why it is not there.
    if not (os.access(store, os.F_OK, follow_symlinks=_FOLLOWS_LINKS) or get_env("SOOTOOL_POLICY_DIR")):
        return store, ()
    at_the_top = list_folder(store)
    if strays := _by_policy(store, at_the_top):
        raise _misnamed(store, min(strays.values())[0])
    if PLAN in at_the_top:
        try:
            make_planned_renames()
        except (OSError, ValueError, TypeError) as error:
            raise unreadable(f"{store}{os.sep}{PLAN}", error) from None
    return store, at_the_top


def make_planned_renames() -> None:
    """Finish installing a pack. It needs no lock: a staged name is never used again, so each rename happens once."""
    store = override_folder()
    with suppress(FileNotFoundError):
        for staged, target in json.loads((store / PLAN).read_bytes()):
            with suppress(FileNotFoundError):
                (store / staged).replace(store / target)


@lru_cache(maxsize=64)
def _by_policy(folder: str, files: tuple[str, ...]) -> FileNames:
    names: FileNames = {}
    for file in sorted(files):
        if match := FILE_NAME.fullmatch(file):
            names.setdefault((match["name"], int(match["year"])), []).append(file)
        elif file.lower().removesuffix(".txt").endswith((".yaml", ".yml")) and not file.startswith("."):
            raise _misnamed(folder, file)
    return names


@lru_cache(maxsize=256)
def _intended_name(domain: str, name: str) -> str | None:
    known = {each for each, _ in packaged_names(domain)}
    return name if name in known else nearest(name.lower(), known, 0.75)


def load_override(key: str, year: int, file: str) -> Version | None:
    """None if it was rolled back since it was listed."""
    try:
        status = os.stat(file)  # noqa: PTH116
        return _load_stamped(key, year, file, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except FileNotFoundError as error:
        if Path(file).is_symlink():
            raise unreadable(file, error) from None
        return None
    except OSError as error:
        raise unreadable(file, error) from None


@lru_cache(maxsize=256)
def _load_stamped(key: str, year: int, file: str, _stamp: tuple[int, ...]) -> Version:
    version = _load(key, year, Path(file), "override")
    version.audit_id = audit_id_of(version)
    return version


def _load(key: str, year: int, path: Path, source: Literal["package", "override"]) -> Version:
    def table_text(name: str, sha256: str) -> str:
        return read_file(path.with_name(name)) if source == "package" else stored_table(path.parent.name, name, sha256)

    fallback = packaged_figures if source == "override" else None
    return Version(key, year, read_file(path), str(path), table_text, source, fallback)


def stored_table(domain: str, name: str, sha256: str) -> str:
    """The table with this hash, from the store, the package or an earlier release; "" if there is none."""
    for path in _table_paths(domain, name, sha256):
        if path.exists() and text_hash(text := read_file(path)) == sha256:
            return text
    return releases.read_text(sha256) or ""


def _table_paths(domain: str, name: str, sha256: str) -> Iterator[Path]:
    folder = override_folder() / domain
    yield from (folder / file for file in (f"{sha256}.csv", name) if file in list_folder(str(folder)))
    yield from (PACKAGE / domain).glob("*.csv")


def _misnamed(folder: str, name: str) -> PolicyFormatError:
    file, form = f"{folder}{os.sep}{name}", "<domain>/<name>_<year>[@<yyyy-mm-dd>].yaml"
    return PolicyFormatError(
        f"{file} looks like an override, but is not named {form}. Rename it, or move it out of the store.",
        f"{file}은(는) 재정의 파일로 보이지만 이름이 {form} 형식이 아닙니다. 이름을 고치거나 저장소 밖으로 옮기세요.",
        file=file,
    )
