"""Changing the override store, one writer at a time, and never without a line in the log."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from uuid import uuid4

from sootool.admin import versions
from sootool.core import files
from sootool.core.errors import BusyError, SooToolError
from sootool.law import Version, audit_log, folders
from sootool.law.document import text_hash
from sootool.law.folders import override_folder
from sootool.law.history import replaced_override
from sootool.law.store import PLAN, load_override, make_planned_renames

LOCK_SECONDS = 20

_NOTES = ("draft_id", "sha256_before", "sha256_after", "source_url", "notice_no", "validation")

Move: TypeAlias = tuple[Path, Path]  # a staged file and its place


class LoggedChange(NamedTuple):
    entry: dict[str, Any]  # its line of the log
    version: Version | None  # None deletes the file, if the entry names one


@contextmanager
def locked() -> Iterator[None]:
    """The locks die with their holder. There are two, since stores may share a log."""
    from filelock import FileLock, Timeout

    with files.report_write_errors(), ExitStack() as held:
        for lock in (override_folder() / ".store.lock", audit_log.log_file().with_name(".log.lock")):
            folders.create_trusted_folder(lock.parent)
            try:
                held.enter_context(FileLock(lock, timeout=LOCK_SECONDS, mode=0o600))
            except Timeout:
                raise BusyError(
                    f"Another writer has held {lock} for {LOCK_SECONDS} s. Try again.",
                    f"다른 쓰기 작업이 {lock}을(를) {LOCK_SECONDS}초 넘게 잡고 있습니다. 다시 시도하세요.",
                ) from None
        _clear_unfinished()
        try:
            yield
        finally:
            with suppress(OSError):  # the next writer tries again, and readers do not need it
                _clear_unfinished()


def _clear_unfinished() -> None:
    """Finish a pack. Take back the lines of changes that were never made, and only then the files that show it."""
    _finish_pack()
    if (abandoned := audit_log.never_made()) and audit_log.log_file().exists():
        lines = audit_log.log_file().read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if not any(audit_id.encode() in line for audit_id in abandoned)]
        if kept != lines:
            files.replace_file(audit_log.log_file(), b"".join(kept))
    for leftover in list(override_folder().glob(f"*/.*{files.STAGED}")):
        leftover.unlink()
    (override_folder() / f"{PLAN}{files.STAGED}").unlink(missing_ok=True)


def _finish_pack() -> None:
    if (plan := override_folder() / PLAN).exists():
        files.retry(make_planned_renames)
        for folder in override_folder().glob("*/"):
            files.sync_folder(folder)
        files.retry(plan.unlink)


def install(action: str, additions: Sequence[tuple[Version, dict[str, Any]]]) -> list[str]:
    """Write versions, each with its notes for the log, and return their audit ids. The caller holds the lock."""
    planned = {(new.key, new.year): versions.list_files(new.key, new.year) for new, _ in additions}
    changes = []
    for new, notes in additions:
        present = planned[new.key, new.year]
        file = versions.choose_file(new, present)
        before = next((each.sha256 for each in reversed(present) if each.name == file.name), None)
        present.append(file)
        notes = {"source_url": new.document.source_url, "notice_no": new.document.notice_no} | notes
        entry = _build_entry(
            action, new.key, new.year, file.name, sha256_before=before, sha256_after=file.sha256, **notes
        )
        changes.append(LoggedChange(entry, new))
    return _commit(changes)


def remove(key: str, year: int, file: versions.VersionFile | None) -> str:
    """Delete an override; without one, only log the attempt. The caller holds the lock."""
    entry = _build_entry(
        "rollback", key, year, file.name if file else None, sha256_before=file.sha256 if file else None
    )
    return _commit([LoggedChange(entry, None)])[0]


def _build_entry(action: str, key: str, year: int, file: str | None, **notes: Any) -> dict[str, Any]:
    domain, name = key.split("/")
    return {
        "ts": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "audit_id": f"aud-{uuid4().hex}",
        "actor": "user:cli",
        "action": action,
        "domain": domain,
        "name": name,
        "year": year,
        **dict.fromkeys(_NOTES) | notes,
        "file": file,
        "format": 1,
    }


def _commit(changes: Sequence[LoggedChange]) -> list[str]:
    """All that needs disk space comes first, so that a full disk changes nothing. Then one step makes every change."""
    moves = [_stage(change) for change in changes if change.entry["file"]]
    if len(moves) > 1:
        moves = [_stage_plan(moves)]
    lines = "".join(json.dumps(change.entry, ensure_ascii=False) + "\n" for change in changes)
    files.append_lines(audit_log.log_file(), lines.encode())
    for staged, target in moves:
        if changes[0].version:
            files.retry(staged.replace, target)
        else:
            files.retry(target.unlink)
        with suppress(OSError):  # the change is made, and must not be reported as failed
            files.sync_folder(target.parent)
    return [change.entry["audit_id"] for change in changes]


def _stage(change: LoggedChange) -> Move:
    entry, version = change
    folder = folders.create_trusted_folder(override_folder() / entry["domain"])
    if version:
        _store_tables(version, folder)
    target = folder / entry["file"]
    _keep_replaced(f"{entry['domain']}/{entry['name']}", entry["year"], target)
    staged = audit_log.staged_file(target, entry["audit_id"], entry["action"])
    files.create_file(staged, version.text.encode() if version else b"")
    return staged, target


def _store_tables(version: Version, folder: Path) -> None:
    for table in version.tables().values():
        files.replace_file(folder / f"{text_hash(table)}.csv", table.encode())


def _keep_replaced(key: str, year: int, file: Path) -> None:
    """Receipts name the override that is about to go. A damaged one can be named by none."""
    try:
        if not (old := load_override(key, year, str(file))):
            return
        _store_tables(old, file.parent)
    except SooToolError:
        return
    kept = replaced_override(key, year, old.document.sha256)
    folders.create_trusted_folder(kept.parent)
    files.replace_file(kept, old.text.encode())


def _stage_plan(moves: Sequence[Move]) -> Move:
    """No rename covers several files. So a list of the renames is put in place, and whoever finds it makes them."""
    store = override_folder()
    plan = [[path.relative_to(store).as_posix() for path in move] for move in moves]
    files.create_file(staged := store / f"{PLAN}{files.STAGED}", json.dumps(plan).encode())
    return staged, store / PLAN
