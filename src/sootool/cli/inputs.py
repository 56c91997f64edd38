"""Reading what a command is given: a tool's arguments, JSON and text files."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from sootool.core.decoding import decode_text
from sootool.core.env import expand_path
from sootool.core.errors import InvalidInputError, SooToolError, quoted
from sootool.schema.json_text import read_json

MAX_FILE_BYTES = 64 << 20


def add_tool_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--arg-json", metavar="OBJECT", default="{}", help="arguments as a JSON object")
    parser.add_argument("--arg", metavar="NAME=VALUE", action="append", default=[], help="one argument; repeatable")


def read_tool_arguments(options: Namespace) -> dict[str, Any]:
    return parse_object(options.arg_json, "--arg-json") | read_pairs(options.arg, "--arg")


def read_pairs(written: list[str], flag: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in written:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise InvalidInputError(
                f"Write {quoted(pair)} as NAME=VALUE.", f"{quoted(pair)}을(를) 이름=값으로 쓰세요.", field=flag
            )
        if found.setdefault(name.strip(), value) != value:
            raise InvalidInputError(
                f"{quoted(name)} is given twice.", f"{quoted(name)}이(가) 두 번 나옵니다.", field=flag
            )
    return found


def read_json_file(file: str) -> dict[str, Any]:
    return parse_object(read_text_file(file), file)


def parse_object(text: str, source: str) -> dict[str, Any]:
    value = parse_json(text, source)
    if not isinstance(value, dict):
        raise InvalidInputError(
            'Give a JSON object, as in {"name": 1}.', '{"name": 1} 형식의 JSON 객체를 넣으세요.', field=source
        )
    return value


def parse_json(text: str, source: str) -> Any:
    try:
        return read_json(text)
    except SooToolError as error:
        error.field = source
        raise


def read_text_file(file: str) -> str:
    """A text file, or standard input for `-`, in the encodings that editors and shells save."""
    try:
        with sys.stdin.buffer if file == "-" else expand_path(file).open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidInputError(
            f"It cannot be read: {error.strerror}.", f"읽을 수 없습니다: {error.strerror}.", field=file
        ) from None
    if len(content) > MAX_FILE_BYTES:
        raise InvalidInputError(
            "It is larger than 64 MiB. Split it.", "64 MiB보다 큽니다. 파일을 나누세요.", field=file
        )
    try:
        return decode_text(content)
    except SooToolError as error:
        error.field = file
        raise


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]
