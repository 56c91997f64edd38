"""Bytes to text, in the encodings that spreadsheets, editors and shells save."""

from collections.abc import Sequence
from io import BytesIO
from typing import BinaryIO

from sootool.core.errors import InvalidInputError

_UNICODE = ("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")


def detect_encoding(stream: BinaryIO, code_pages: Sequence[str]) -> str:
    """Unicode, or else the first code page if every byte fits it, or else the one that reads most like a language.

    What fits none is called UTF-8, and so is refused at its first bad line.
    """
    from bytesense import from_fp

    found = from_fp(
        stream,
        cp_isolation=[*_UNICODE, *code_pages],
        encoding_hint=code_pages[0],
        enable_fallback=False,  # or damaged UTF-8 would be read as whatever decodes it
        memory_limit=16 << 20,  # a longer stream is copied to a temporary file with no name
    )
    return found.encoding or "utf_8"


def decode_text(content: bytes) -> str:
    try:
        return content.decode(detect_encoding(BytesIO(content), ["cp949"]))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InvalidInputError(
            f"The text is not valid {error.encoding} at line {line}. Save the file as UTF-8.",
            f"{line}행이 올바른 {error.encoding} 텍스트가 아닙니다. UTF-8로 저장하세요.",
        ) from None
