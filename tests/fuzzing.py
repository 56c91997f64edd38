"""Feeds each parser damaged input, and prints the calls that get neither an answer nor a clear refusal in time.

test_fuzz.py runs it as a program, so that its memory can be capped and a hang or a crash cannot take the tests down.
"""

import faulthandler
import io
import json
import os
import re
import sys
import time
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from sootool.errors import SooToolError
from sootool.runtime import call
from tests.judging import read_cases

TESTS = Path(__file__).parent
MEMORY_BYTES = 2 << 30
CPU_SECONDS = 3
HANG_SECONDS = 120
LONGEST = 100_000

ODD = [
    *"\0\t\r\n \xa0\u200b\u202e\ufeff\u0301\ud800\"'\\²½٣１－（①İß가😀",
    "nan",
    "inf",
    "9" * 30,
    "1e99999",
    "1e-99999",
]
NUMBERS = [*"0159,._-+()%$/e₩원만억조천백십일오", "1,000", "USD", "1/3", "e400"]
EXPRESSIONS = [*"0129.,+-*/%^!°√()[]πxe=", "**", "//", "0x", "⁻¹", "1e9", "9^9^9", "pi", "1/3", "(x-x)"]
EXPRESSIONS += ["sqrt(", "exp(", "log(", "sin(", "tan(", "asin(", "gamma(", "factorial(", "round(", "floor(", "max("]
DATES = [*"0129-/.:+TZW년월일", "0000", "9999", "02-29", "24:00", "23:59:60", "+14:00", "../"]
UNITS = [
    *"*/^()·°%-.012µΩ",
    "**",
    "⁻¹",
    " per ",
    "square ",
    "kg",
    "m",
    "s",
    "degC",
    "delta_",
    "k",
    "Mi",
    "평",
    "pc",
    "^12",
]
FORMULAS = [*"()[]{}·.*+-^0129₂", "H", "He", "Co", "Og", "D", "H2O", "(aq)", "2+"]
PATHS = [*"${}.[]-01*#", "${", "${a.result.", "[-1]", ".result", "breakdown", "_meta", "trace", "__class__", "b"]
CELLS = [*',;|"\n\r\t=-%.{}[]:', '""', "\r\n", "합계", "gross", "sep=;\n", "1.234,5", "03/04/2026", "null"]
MARKUP = [*'<>/"-019AZ:', "XFD1048576", "&#0;", "&amp;", "<row>", "</c>", "<v>", 't="e"', "4294967296", "1e308", "0%"]


def damaged(dice, seeds, pieces):
    """A seed with a few parts replaced, dropped, borrowed from another, or repeated many times."""
    text = dice.choice(seeds)
    for _ in range(dice.choice([1, 1, 2, 3, 6])):
        start = dice.randint(0, len(text))
        end = start + dice.choice([0, 0, 1, 1, 2, 8])
        part = dice.choice(
            [*dice.choices(pieces, k=5), "", dice.choice(ODD), dice.choice(seeds)[-20:], text[start:end]]
        )
        repeats = dice.choice([2, 20, 150, 900, 9000, 90_000]) if dice.random() < 0.08 else 1
        text = text[:start] + (part * repeats)[: max(0, LONGEST - len(text))] + text[end:]
    return text


@cache
def spellings(namespace, *arguments):
    """How the acceptance cases write some arguments."""
    cases = read_cases(TESTS / "cases" / f"{namespace}.jsonl")
    found = {case["args"].get(name) for case in cases for name in arguments if type(case["args"].get(name)) is str}
    return sorted(text for text in found if len(text) < 200)


def expression(dice):
    text = damaged(dice, spellings("core", "expression"), EXPRESSIONS)
    return "core.calc", {"expression": text, "variables": {"x": "0.5"}}


def number(dice):
    text = damaged(
        dice, ["1,234.50", "3억 5,000만원", "일금 오만원정", "(1,200)", "-$5", "8.5%", "1e-3", "2/3"], NUMBERS
    )
    return dice.choice(
        [
            ("core.sub", {"a": text, "b": "1"}),
            ("accounting.vat_add", {"net": text}),
            ("accounting.vat_add", {"net": "100", "rate": text}),
            ("crypto.gcd", {"a": text, "b": "6"}),
        ]
    )


def date(dice):
    day = damaged(dice, ["2026-01-05", "2026. 1. 5.", "2026년 1월 5일", "20260105", "2026-W02-1"], DATES)
    moment = damaged(dice, spellings("datetime", "iso_datetime"), DATES)
    zone = damaged(dice, spellings("datetime", "from_tz", "to_tz"), DATES)
    clock = {"iso_datetime": "2026-01-05T09:00", "from_tz": "Asia/Seoul", "to_tz": "America/New_York"}
    return dice.choice(
        [
            ("datetime.diff", {"start": day, "end": "2026-03-01", "unit": "months"}),
            ("datetime.tz_convert", clock | {"iso_datetime": moment}),
            ("datetime.tz_convert", clock | {"to_tz": zone}),
        ]
    )


def unit(dice):
    text = damaged(dice, spellings("units", "from_unit", "to_unit"), UNITS)
    height = damaged(dice, ["175 cm", "5 ft 9 in", "5'9\"", "1.75m"], UNITS + NUMBERS)
    return dice.choice(
        [
            ("units.convert", {"magnitude": "2.5", "from_unit": text, "to_unit": dice.choice([text, "m", "K"])}),
            ("medical.bmi", {"height_m": height, "weight_kg": "70"}),
        ]
    )


def formula(dice):
    return "science.molar_mass", {"formula": damaged(dice, spellings("science", "formula"), FORMULAS)}


def reference(dice):
    text = damaged(dice, ["${a.result.tax}", "${a.result.breakdown[0].bracket.rate} * 2", "-${a.result.tax}^2"], PATHS)
    first = {"id": "a", "tool": "tax.kr_income", "args": {"taxable_income": "50000000", "year": 2026}}
    return "core.pipeline", {"steps": [first, {"id": "b", "tool": "core.calc", "args": {"expression": text}}]}


def path(dice):
    fields = [damaged(dice, ["tax", "breakdown.0.bracket.rate", "breakdown[-1]"], PATHS), "breakdown.1"]
    axis = damaged(dice, ["operands.0", "operands[-1]"], PATHS)
    return dice.choice(
        [
            ("tax.kr_income", {"taxable_income": "50000000", "year": 2026, "fields": fields}),
            ("core.grid", {"tool": "core.add", "arguments": {"operands": [1, 2]}, "axes": {axis: [3, 4]}}),
        ]
    )


def table(content):
    Path("table").write_bytes(content)
    return "core.table", {"tool": "accounting.vat_extract", "file": "table", "totals": ["gross"]}


def text_table(dice):
    seeds = [
        '매출 장부\n\n거래처,gross,rate\n"가, 나","11,000",10%\n다,(3300),0.1\n합계,7700,\n',
        "name\tgross\r\nA\t1100\r\nB\t2200.50\r\n",
        "name;gross\nA;1.100,50\nB;2,5\n",
        '[{"gross": 1100, "tags": {"a": [1]}}, {"gross": "2,200"}]',
        '{"gross": 1100}\n{"gross": 2.5e3}\n',
    ]
    content = damaged(dice, seeds, CELLS).encode(dice.choice(["utf-8", "utf-8-sig", "cp949", "utf-16"]), "replace")
    return table(content[: dice.choice([None, None, None, -1])])


def workbook(dice):
    sample = TESTS / "tables" / "samples" / f"cells.{dice.choice(['xlsx', 'xlsx', 'ods', 'xls'])}"
    if sample.suffix == ".xls" or dice.random() < 0.1:
        content = bytearray(sample.read_bytes())
        for _ in range(dice.randint(1, 8)):
            content[dice.randrange(len(content))] = dice.choice([0, 127, 255, dice.randrange(256)])
        return table(content)
    with zipfile.ZipFile(sample) as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
        victim = dice.choice([name for name in source.namelist() if name.startswith(("xl/w", "xl/s", "content"))])
        for name in source.namelist():
            target.writestr(
                name, damaged_xml(dice, source.read(name).decode()) if name == victim else source.read(name)
            )
    return table(copy.getvalue())


def damaged_xml(dice, text):
    """Mostly in its values, since broken markup is refused before any of it is used."""
    values = [found.span() for found in re.finditer(r'(?<==")[^"]{1,20}(?=")|(?<=>)[^<]+(?=<)', text)]
    for start, end in sorted(dice.sample(values, dice.randint(1, 3)), reverse=True):
        text = text[:start] + dice.choice([damaged(dice, [text[start:end]], MARKUP), dice.choice(MARKUP)]) + text[end:]
    return text.encode(errors="replace")


PARSERS = [expression, number, date, unit, formula, reference, path, text_table, workbook]


def fault(tool, arguments):
    start = time.process_time()
    try:
        reply = call(tool, arguments)
    except SooToolError as error:
        reply = error.to_payload()
        if len(str(error)) > 5000:
            return "an endless message"
    text = json.dumps(reply, ensure_ascii=False, allow_nan=False)
    if unclear := re.search('"(internal_error|timeout|tool_error)"', text):  # of the call, or of a step or a row
        return unclear[1]
    if re.search("[\ud800-\udfff]", text):
        return "a reply that is not Unicode"
    return "slow" if time.process_time() - start > CPU_SECONDS else None


def main(rounds, *names):
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    os.environ["SOOTOOL_LIMIT_CALL_SECONDS"] = "20"
    for parser in [parser for parser in PARSERS if parser.__name__ in names or not names]:
        for turn in range(int(rounds)):
            tool, arguments = parser(Random(turn))
            about = f"{parser.__name__}(Random({turn})): {tool} {arguments!a:.300}"
            Path("last-call").write_text(about)
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            if found := fault(tool, arguments):
                print(f"{found} from {about}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
