"""Seeded tables of every length, in each encoding that is detected."""

import json
import random
from io import BytesIO

import pytest

from sootool.core.decoding import decode_text
from sootool.core.errors import SooToolError
from sootool.tables.readers.lines import read_lines

ENGLISH = ["Smith", "Jones", "sales", "engineering", "bonus"]
KOREAN = ["김민준", "이서윤", "박지호", "최하은", "영업", "경영지원", "남", "㈜한빛", "5만원"]
WESTERN = ["José", "Müller", "O’Brien", "Søren", "François", "25°C", "µmol/L", "£20"]
KINDS = {  # the header, the usual words, and those of which one is there
    "English": ("name", ENGLISH, ENGLISH),
    "Korean": ("이름", KOREAN, KOREAN),
    "one Korean word": ("name", ENGLISH, KOREAN),
    "a rare syllable": ("이름", KOREAN, ["김똠", "이믜", "커피숖"]),
    "Western": ("name", WESTERN + ENGLISH, WESTERN),
    "one Western word": ("name", ENGLISH, WESTERN),
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def tables(kind, lengths=(1, 2, 3, 10, 600)):
    header, usual, odd = KINDS[kind]
    dice = random.Random(kind)
    for length in lengths * 3:
        words = dice.choices(usual, k=length)
        words[dice.randrange(length)] = dice.choice(odd)
        rows = [(header, "gross"), *((word, str(dice.randrange(10**7))) for word in words)]
        delimiter, end = dice.choice(",;\t"), dice.choice(["\n", "\r\n"])
        yield "".join(delimiter.join(row) + end for row in rows)


def read(content):
    return "".join(read_lines(BytesIO(content), None)())


@pytest.mark.parametrize(
    ("kind", "encoding"),
    [
        *((kind, encoding) for kind in ("English", "Korean", "Western") for encoding in UNICODE),
        *((kind, "cp949") for kind in ("Korean", "one Korean word", "a rare syllable")),
        *((kind, "cp1252") for kind in ("Western", "one Western word")),
    ],
)
def test_a_table_is_read_as_it_was_written(kind, encoding):
    for text in tables(kind):
        assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("word", ["c2VjcmV0+a2V5/A==", "남", "똠", "金哲洙"])
def test_a_file_of_arguments_or_a_key_is_read_as_it_was_written(word, encoding):
    for text in (word, json.dumps([{"a": word}], ensure_ascii=False)):
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("bad", [b"\xff", b"\x92", b"\xea\xb0", "김".encode("cp949")])
def test_korean_utf_8_with_a_bad_byte_is_refused_at_its_line(bad):
    for text in tables("Korean", lengths=(20, 600)):
        lines = text.encode().splitlines(keepends=True)
        lines[11] = bad + lines[11]
        for reader in (read, decode_text):
            with pytest.raises(SooToolError, match="utf-8 at line 12"):
                reader(b"".join(lines))


@pytest.mark.parametrize("control", ["\x0c", "\x1a", "\x01" * 9])
@pytest.mark.parametrize("word", ["José", "25°C", "김민준"])
@pytest.mark.parametrize("length", [1, 900])
def test_utf_8_with_a_control_character_is_read_as_utf_8(control, word, length):
    text = "name,gross\n" + f"{word},11\n" * length + f"{control},22\n"
    assert read(text.encode()) == decode_text(text.encode()) == text
