"""Where files may be read and written, and writing one whole or not at all."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import BinaryIO, cast

from sootool.core.context import current_context
from sootool.core.env import expand_path
from sootool.core.errors import InvalidInputError, quoted
from sootool.core.files import write_atomically
from sootool.core.i18n import say


@contextmanager
def _refuse_os_errors(name: object, field: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error)[:100]
        if sys.platform == "win32" and isinstance(error, PermissionError):
            cause = f"{cause}. " + say("If it is open in Excel, close it", "Excel에서 열려 있으면 닫으세요")
        raise InvalidInputError(
            f"{quoted(name)} cannot be used: {cause}.", f"{quoted(name)}을(를) 쓸 수 없습니다: {cause}.", field=field
        ) from None


def allowed_path(name: str, field: str) -> Path:
    """A path with its links resolved. Under a server, a relative one may also start from the first allowed folder."""
    folders = current_context().caller.folders
    if folders == ():
        raise InvalidInputError(
            "This server has no access to files. Start it on stdio with --allow-dir FOLDER, or send the table as csv.",
            "이 서버는 파일에 접근할 수 없습니다. stdio에서 --allow-dir 폴더로 시작하거나 표를 csv로 보내세요.",
            field=field,
        )
    with _refuse_os_errors(name, field):
        path = expand_path(name)
        if folders is None:
            return path.resolve()
        for candidate in () if _on_another_share(path, folders) else (path.resolve(), (folders[0] / path).resolve()):
            if any(_is_below(candidate, folder) for folder in folders):
                return candidate
    listing = ", ".join(map(str, folders))
    raise InvalidInputError(
        f"{quoted(name)} is outside the folders of --allow-dir: {listing}.",
        f"{quoted(name)}은(는) --allow-dir로 허용한 폴더 밖에 있습니다: {listing}.",
        field=field,
    )


def _on_another_share(path: PurePath, folders: Sequence[PurePath]) -> bool:
    """Merely resolving a network path makes Windows log in to its host."""
    return path.drive.startswith("\\\\") and all(path.drive.lower() != folder.drive.lower() for folder in folders)


def _is_below(path: Path, folder: Path) -> bool:
    if path.is_relative_to(folder):
        return True
    # On macOS a folder has many spellings: in either case, and with its Hangul composed or not.
    return sys.platform == "darwin" and any(parent.exists() and parent.samefile(folder) for parent in path.parents)


def open_input(name: str, field: str) -> BinaryIO:
    """A file that can be read more than once."""
    path = allowed_path(name, field)
    with _refuse_os_errors(name, field):
        if path.is_file():
            return path.open("rb")
        if current_context().caller.folders is None:
            path = expand_path(name)  # resolved, the path of a pipe leads nowhere
        elif path.exists():  # reading a pipe could hold the server for ever
            raise OSError("not a regular file")
        with path.open("rb") as pipe:
            return spool(pipe)


def _nameless_file(folder: Path | None = None) -> BinaryIO:
    stream: object = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 (the caller closes it)
    return cast(BinaryIO, stream)  # on Windows, a wrapper that acts as one


def spool(pipe: BinaryIO) -> BinaryIO:
    copy = _nameless_file()
    shutil.copyfileobj(pipe, copy)
    return copy


class Destination:
    """A file to be written. The work goes to a file with no name, so a run that is killed leaves nothing."""

    def __init__(self, name: str, field: str, endings: Sequence[str], overwrite: bool, source: BinaryIO | None) -> None:
        self.name, self.field, self.overwrite = name, field, overwrite
        self.path = allowed_path(name, field)
        self.ending = self.path.suffix.lower()
        if self.ending not in endings:
            raise self._refusal(
                f"must end in {', '.join(endings)}", f"확장자가 {', '.join(endings)} 중 하나여야 합니다"
            )
        with suppress(OSError, ValueError):
            if source and os.path.samestat(os.fstat(source.fileno()), self.path.stat()):
                raise self._refusal("is the input. Choose another name", "입력 파일입니다. 다른 이름을 쓰세요")
        with _refuse_os_errors(name, field):
            self._check_free()
            self.stream = _nameless_file(self.path.parent)

    def _check_free(self) -> None:
        if self.path.is_dir():
            raise self._refusal("is a folder. Name a file", "폴더입니다. 파일 이름을 넣으세요")
        if self.path.exists() and not self.overwrite:
            raise self._refusal(
                "exists. Set overwrite (--overwrite) to replace it",
                "이미 있습니다. 덮어쓰려면 overwrite(--overwrite)를 켜세요",
            )

    def _refusal(self, en: str, ko: str) -> InvalidInputError:
        return InvalidInputError(f"{quoted(self.name)} {en}.", f"{quoted(self.name)}은(는) {ko}.", field=self.field)

    def publish(self) -> None:
        with _refuse_os_errors(self.name, self.field), write_atomically(self.path, private=False) as copy:
            self.stream.seek(0)
            shutil.copyfileobj(self.stream, copy)
            self._check_free()

    def close(self) -> None:
        with suppress(OSError):  # on a full disk, the write has already failed
            self.stream.close()
