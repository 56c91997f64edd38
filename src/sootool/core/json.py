"""Plain data as compact JSON in UTF-8."""

import json
import re

from msgspec.json import Encoder

# The hook writes a subclass of `str`, such as an enum member, as its text.
_compact = Encoder(enc_hook=str.__str__)
_canonical = Encoder(enc_hook=str.__str__, order="sorted")


def size_of(value: object) -> int:
    return len(_compact.encode(value))


def compact_json(value: object) -> str:
    return _compact.encode(value).decode()


def canonical_json(value: object) -> bytes:
    """What is hashed and signed: keys sorted by code point. It holds no float, since encoders spell those differently."""
    return _canonical.encode(value)


def one_line(value: object) -> str:
    """For a reader. Text with control characters is quoted, so that it cannot forge a line or drive the terminal."""
    if isinstance(value, str) and value.isprintable():
        return value
    # JSON escapes only the controls that come before the blank.
    return re.sub("[\x7f-\x9f]", lambda match: json.dumps(match[0])[1:-1], json.dumps(value, ensure_ascii=False))
