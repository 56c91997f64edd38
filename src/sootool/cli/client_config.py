"""Setting one value in another program's JSON or TOML file, and leaving the rest of its text as it is."""

import json
import re
from collections.abc import Sequence
from typing import Any

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")
_KEY = re.compile(rf"\s*,?\s*({_STRING})\s*:\s*")


def read_jsonc(text: str) -> Any:
    strict = _to_strict_json(text)
    return json.loads(strict) if strict.strip() else {}


def set_in_jsonc(text: str, path: Sequence[str], value: object) -> str:
    """`text` is an object that `read_jsonc` reads, and so is whatever exists along `path`."""
    if not _to_strict_json(text).strip():
        text += "{}\n" if not text or text.endswith("\n") else "\n{}\n"
    plain = _to_strict_json(text)
    indent = re.search(r'^[ \t]+(?=")', plain, re.MULTILINE)
    step, start = indent[0] if indent else "  ", plain.index("{")

    def write(value: object, depth: int) -> str:
        return json.dumps(value, ensure_ascii=False, indent=step).replace("\n", "\n" + step * depth)

    for depth, key in enumerate(path, start=1):
        if key not in (members := _locate_members(plain, start)):
            for inner in reversed(path[depth:]):
                value = {inner: value}
            # It goes first, since there it needs no change to another member's comma or comment.
            member = f"\n{step * depth}{json.dumps(key)}: {write(value, depth)}"
            return text[: start + 1] + member + ("," if members else "\n" + step * (depth - 1)) + text[start + 1 :]
        start, end = members[key]
    return text[:start] + write(value, len(path)) + text[end:]


def _to_strict_json(text: str) -> str:
    """Strict JSON of the same length: comments and trailing commas become blanks."""
    for extra in (_COMMENT, _LAST_COMMA):
        text = extra.sub(lambda found: found[1] or re.sub(r"\S", " ", found[0]), text)
    return text


def _locate_members(plain: str, start: int) -> dict[str, tuple[int, int]]:
    """Where each value of the object at `start` begins and ends."""
    members, position = {}, start + 1
    while key := _KEY.match(plain, position):
        _, position = json.JSONDecoder().raw_decode(plain, key.end())
        members[json.loads(key[1])] = key.end(), position
    return members


def set_in_toml(text: str, path: Sequence[str], value: object) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    table: Any = document
    for key in path[:-1]:
        table = table.setdefault(key, tomlkit.table(is_super_table=True))
    table[path[-1]] = value
    return tomlkit.dumps(document)
