"""A text file as lines, read from the top as often as needed and never held whole."""

import codecs
import io
from collections.abc import Callable, Iterator
from typing import BinaryIO, TypeAlias

from sootool.core.decoding import detect_encoding
from sootool.core.errors import InputLimitError, InvalidInputError, quoted
from sootool.core.text import normalize_text
from sootool.core.trace import warn

Lines: TypeAlias = Callable[[], Iterator[str]]

LONGEST_LINE = 64 << 20
# EUC-KR is the everyday part of CP949. Western text seldom fits it, while `O’Brien` and `°C` fit the rest.
_CODE_PAGES = ("euc_kr", "cp949", "cp1252")
_WORTH_A_NOTICE = {
    "euc_kr": "CP949",
    "cp949": "CP949",
    "cp1252": "Windows-1252",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
    "utf_32_le": "UTF-32",
    "utf_32_be": "UTF-32",
}


def read_lines(stream: BinaryIO, encoding: str | None) -> Lines:
    """Lines with their ends, Hangul composed."""
    if not encoding:
        stream.seek(0)
        encoding = detect_encoding(stream, _CODE_PAGES)
        if name := _WORTH_A_NOTICE.get(encoding):
            warn(
                f"The file was read as {name}. If its text looks wrong, give --encoding.",
                f"파일을 {name}(으)로 읽었습니다. 글자가 깨져 보이면 --encoding을 지정하세요.",
            )
    try:
        "".encode(encoding)
        codec = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InvalidInputError(
            f"{quoted(encoding)} is not an encoding. Try utf-8, utf-16, cp949 or cp1252.",
            f"{quoted(encoding)}은(는) 인코딩 이름이 아닙니다. utf-8, utf-16, cp949, cp1252 등을 넣으세요.",
            field="encoding",
        ) from None
    return lambda: _decode_lines(stream, codec)


def _decode_lines(stream: BinaryIO, codec: str) -> Iterator[str]:
    stream.seek(0)
    text = io.TextIOWrapper(_Borrowed(stream), codec, "surrogateescape", newline="")
    number = 0
    try:
        while line := text.readline(LONGEST_LINE):
            number += 1
            if len(line) == LONGEST_LINE:
                raise InputLimitError(
                    f"Line {number} is longer than 64 MiB. Put each row on a line of its own.",
                    f"{number}행이 64 MiB보다 깁니다. 한 줄에 한 행씩 쓰세요.",
                )
            if not line.isascii():
                line.encode()  # fails on the bytes that could not be decoded
                line = normalize_text(line).removeprefix("\ufeff")
            yield line
    except UnicodeError:
        raise InvalidInputError(
            f"The text is not valid {codec} at line {max(number, 1)}. Save the file as UTF-8, or give --encoding.",
            f"{max(number, 1)}행이 올바른 {codec} 텍스트가 아닙니다. UTF-8로 저장하거나 --encoding을 지정하세요.",
            field="encoding",
        ) from None


class _Borrowed(io.BufferedIOBase):
    """A stream that outlives its text wrapper, which would otherwise close it."""

    name = ""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream

    def readable(self) -> bool:
        return True

    def read1(self, size: int = -1, /) -> bytes:
        return self.stream.read(size)
