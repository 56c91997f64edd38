"""A file as people save it reads like a clean one, or is refused with the cause."""

import io
import json
import random
import unicodedata
import zipfile
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xlrd.compdoc import CompDocError

from sootool.core.decoding import decode_text
from sootool.core.errors import SooToolError
from sootool.sdk import core
from tests.entry_points import refusal
from tests.tables.common import SAMPLES, VAT, column, from_bytes, mutated, places, workbook

CLEAN = "번호,부서,gross\n007,영업,1100\n008,경영지원,-2200\n"
ROWS = [["007", "영업", "1100", "1000", "100", None], ["008", "경영지원", "-2200", "-2000", "-200", None]]
RECORDS = [{"번호": row[0], "부서": row[1], "gross": row[2]} for row in ROWS]
SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")},
    **{f"separator {each!r}": CLEAN.replace(",", each) for each in (";", "\t", "|", " , ", ",,")},
    **{f"line end {each!r}": CLEAN.replace("\n", each) for each in ("\r\n", "\r", "\n\n", ",\n", "\n,,\n")},
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "sep line": "sep=:\n" + CLEAN.replace(",", ":"),
    "titles": "[매출], 1월\n\nGross\n" + CLEAN,
    "a title with commas": "Sales, January, final\n" + CLEAN.replace(",", ";"),
    "empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "separator after the rows only": CLEAN.replace("00\n", "00,\n"),
    "totals": CLEAN.replace("008", ",영업 소계,1100\nSales Total,,1100\n008") + "합 계,,-1100\nGrand total:,,0\n",
    "fenced": f"```csv\n{CLEAN}```",
    "markdown": "".join(f"| {line} |\n" for line in CLEAN.replace("\n", "\n---,:---,---:\n", 1).split()).replace(
        ",", " | "
    ),
    "json": json.dumps(RECORDS, indent=1),
    "json with rows": json.dumps({"rows": RECORDS}),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
}


@pytest.mark.parametrize("name", SAVED)
def test_saved_forms_read_the_same(name):
    table = from_bytes(SAVED[name])
    assert (table["columns"][:3], table["rows"]) == (["번호", "부서", "gross"], ROWS)


def test_windows_1252_is_not_taken_for_korean():
    names = ["Ärger", "Grüße", "O’Brien", "Café €"]
    table = from_bytes(
        "".join(f"{name},11\n" for name in ["name,gross", *names]).replace("gross,11", "gross").encode("cp1252")
    )
    assert column(table, "name") == names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["€11", "25°C", "£5", "½", "m²", "남"])
def test_a_tiny_table_in_unicode_is_never_taken_for_a_code_page(name, encoding):
    assert column(from_bytes(f"n,gross\n{name},11\n".encode(encoding)), "n") == [name]


@pytest.mark.parametrize("word", ["급여", "1억", "만원" * 20])
def test_an_english_json_file_may_hold_a_korean_word(word):
    text = json.dumps({"notes": "the salary of the month " * 1_000, "id": word}, ensure_ascii=False)
    assert decode_text(text.encode("cp949")) == decode_text(text.encode()) == text


def test_the_encoding_is_found_after_a_long_plain_start():
    table = from_bytes(
        (f"gross,team\n11,{'a' * 100_000}\n" + f"11,{'a' * 100_000}\n" * 11 + "11,영업\n").encode("cp949"),
        group_by=["team"],
    )
    assert table["groups"][-1]["key"] == {"team": "영업"}


def amounts(cells, delimiter=";", **arguments):
    text = f"id{delimiter}a\n" + "".join(f'x{delimiter}"{cell}"\n' for cell in cells)
    return column(core.table("core.sub", csv=text, arguments={"b": 0}, **arguments), "result")


@pytest.mark.parametrize(
    ("cells", "delimiter", "read"),
    [
        (["1,5", "1,234", "1.234,50", "7"], ";", ["1.5", "1.234", "1234.50", "7"]),
        (["1.234", "1.234.567"], ";", ["1234", "1234567"]),
        (["1.5", "1,234"], ";", ["1.5", "1234"]),
        (["1 234,5", "-1\u202f000,25 €", "7,5%"], ";", ["1234.5", "-1000.25", "0.075"]),
        (["1'234.5", "1 000"], ",", ["1234.5", "1000"]),
        (["1,234", "5,000만", "(1,000)", "１２"], ",", ["1234", "50000000", "-1000", "12"]),
        (["100,000원"], ";", ["100000"]),
        (["100,000"], "\t", ["100000"]),
        (["1,5", "2,25", "3"], ",", ["1.5", "2.25", "3"]),
        (["100,000", "250,000", "100,00"], ",", ["100000", "250000", None]),
        (["1,5", "2,5", "3.5"], ";", ["1.5", "2.5", None]),
        (["12 34", "1,23,456", "1,2,345"], ",", [None, "123456", None]),
    ],
)
def test_a_column_decides_its_decimal_mark(cells, delimiter, read):
    assert amounts(cells, delimiter) == read


@pytest.mark.parametrize("cells", [["1,234"], ["1.234", "5"], ["1,5", "1.5", "1,234"], ["100,000"] * 50 + ["100,00"]])
def test_a_column_that_cannot_decide_is_refused(cells):
    with pytest.raises(SooToolError, match="--decimal"):
        amounts(cells)


def test_the_decimal_mark_can_be_named():
    assert (amounts(["1,234"], decimal=","), amounts(["1,234"], decimal=".")) == (["1.234"], ["1234"])


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.integers(-(10**8), 10**8), st.integers(0, 4)), min_size=1, max_size=5),
    st.sampled_from([("", "."), (",", "."), (" ", "."), ("", ","), (".", ","), (" ", ",")]),
)
def test_no_consistent_spelling_is_misread_in_a_semicolon_file(numbers, marks):
    values = [Decimal(digits).scaleb(-places) for digits, places in numbers]
    cells = [f"{value:,f}".translate({ord(","): marks[0], ord("."): marks[1]}) for value in values]
    try:
        assert list(map(Decimal, amounts(cells))) == values
    except SooToolError as error:
        assert error.field == "decimal"
        assert list(map(Decimal, amounts(cells, decimal=marks[1]))) == values


def due_dates(cells, **arguments):
    rows = [{"lmp_date": cell, "reference_date": "2026-06-01"} for cell in cells]
    return column(core.table("medical.pregnancy_weeks", rows, **arguments), "edd")


def test_a_column_decides_between_day_and_month():
    expected = due_dates(["2026-04-03", "2026-01-25"])
    assert None not in expected
    for cells in (["03/04/2026", "25/01/2026"], ["4-3-2026", "1-25-2026"], ["3 Apr 2026", "January 25, 2026"]):
        assert due_dates(cells) == expected
    assert due_dates(["2026. 4. 3.", "2026-01-25 00:00:00"]) == expected
    assert due_dates(["04/03/2026"], date_order="mdy") == expected[:1]
    for cells in (["03/04/2026"], ["25/01/2026", "01/25/2026"]):
        with pytest.raises(SooToolError, match="--date-order"):
            due_dates(cells)


def test_rows_are_numbered_as_in_the_file():
    text = 'Title\n\nid,gross,note\na,11,"two\nlines"\nb,1,200,\nid,gross,note\n\nc,x,\nd,11\ne,11,\nf,11,\n'
    table = core.table(VAT, csv=text)
    assert places(table) == [(6, None), (7, None), (9, "gross")]
    assert "4 cells" in table["errors"][0]["message"] and "repeats the header" in table["errors"][1]["message"]
    assert any("fewer cells" in warning and "10" in warning for warning in table["warnings"])


def test_a_total_with_no_label_is_not_counted_and_a_product_named_total_is():
    table = core.table(VAT, csv="item,gross\nColgate Total,11\nb,22\nc,33\n,66", totals=["gross"])
    assert (table["totals"], places(table)) == ({"gross": "66"}, [])
    assert "Rows of totals were left out: 5." in table["warnings"]
    assert any("look like totals, but were run: 2" in warning for warning in table["warnings"])


@pytest.mark.parametrize(
    "text",
    [
        "id;gross\na;10,5\nb;22,5\nc;33\n;66,0",
        "id,gross\na,11원\nb,22원\nc,33원\n,66원",
        "id,gross\na,11\nb,22\nc,33\n,66\nPrinted by Kim",
        "id,gross\na,11\nb,22\nSales Total,33\nc,33\n개발 요약,33\n계,66",
        "id,gross,memo\nTotal Energies,11,\nb,22,\nc,33,회의 요약",
        "id,gross,decimals,memo\na,11,1,x\nb,20,1,x\nc,5,1,x\nd,30,3,",
    ],
)
def test_every_row_of_data_is_counted_and_no_row_of_totals(text):
    assert Decimal(core.table(VAT, csv=text, totals=["gross"])["totals"]["gross"]) == 66


def test_points_that_group_thousands_put_the_rest_of_their_column_in_doubt():
    with pytest.raises(SooToolError, match="--decimal"):
        amounts(["1.234.567", "2.500"], ",")


@pytest.mark.parametrize(
    ("title", "header", "cell", "warns"),
    [
        ("(단위: 천원)", "a", "5", True),
        ("USD in thousands", "a", "5", True),
        ("", "월급(만원)", "350", True),
        ("", "Rate (%)", "0.5", True),
        ("", "Rate (%)", "0.5%", False),
        ("3천만원 이상 (단위: 원)", "Price with 10% VAT", "5", False),
    ],
)
def test_a_scale_in_a_heading_draws_a_warning(title, header, cell, warns):
    table = core.table("core.sub", csv=f"{title}\n{header},b\n{cell},0", columns={"a": header})
    assert any("names a scale" in warning for warning in table["warnings"]) is warns


def test_a_value_of_an_argument_is_no_label():
    table = core.table("core.calc", csv="expression\ntotal", arguments={"variables": {"total": 3}})
    assert column(table, "result") == ["3"]


def test_rows_above_the_header_that_are_no_title_draw_a_warning():
    table = core.table(VAT, csv="id,gross\na,11\n\ngross,rate\n22,10%")
    assert "Row 4 was taken for the header" in table["warnings"][0]


def test_the_header_row_can_be_named():
    assert column(core.table(VAT, csv="gross,rate\ngross\n11", header_row=2), "net") == ["10"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no table"),
        (b"gross,rate,rate\n1,2,3", "'rate' is repeated, in columns 2 and 3"),
        (b'gross,a\n1,"open\n2,b\n3,c\n', "Line 2 has a quotation mark"),
        (b'gross,a\n1,"open\n2,"b"\n3,c\n', "Line 2 has a quotation mark"),
        (("gross,a\n" + f"1,{'영업' * 20_000}\n" * 12).encode() + b"9,\xff\n", "utf-8 at line 14"),
        (b"<html><body><table><tr><td>gross", "is HTML"),
        (b'<?xml version="1.0"?>\n<Workbook>', "is XML"),
        (b"gross" + b"".join(b",c%d" % n for n in range(1000)) + b"\n1", "TABLE_COLUMNS"),
        (b'{"gross": 1}\n[1]\n', "Row 2 is not an object"),
        (b'{"gross": 1}\n{"gross": \n', "Line 2"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(SooToolError, match=cause):
        from_bytes(content)


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbooks_cells_read_as_they_show(ending):
    """LibreOffice saved these: a title, formulas, an error, percentages, padded codes and a merged cell."""
    table = core.table(VAT, file=SAMPLES / f"cells.{ending}", arguments={"decimals": 2})
    assert table["rows"][:2] == [
        ["007", "영업", "2026-01-05", "1100", "10%", "1000.00", "100.00", None],
        ["008", "영업", "2026-01-06", "0.3", "7.5%", "0.27", "0.03", None],
    ]
    assert places(table) == [(6, "rate")]
    assert "#DIV/0!" in table["errors"][0]["message"]


def test_a_workbooks_numbers_have_15_digits_and_a_formula_needs_a_value():
    rows = [["gross", "rate"], [1.1 * 3], [1e21], [1234567.891234567], [11, "=1/10"], [date(2026, 1, 5)]]
    workbook(data=rows).save("t.xlsx")
    table = core.table(VAT, file="t.xlsx")
    assert column(table, "gross")[:3] == ["3.3", "1" + "0" * 21, "1234567.89123457"]
    assert places(table) == [(5, "rate"), (6, "gross")]


def test_a_unit_that_a_format_writes_is_read_unless_the_format_divides():
    shown = [
        (350, '#,##0"만원"', "3500000"),
        (-1500, '#,##0\\ "천원"_ ;[Red]\\-#,##0\\ "천원"', "-1500000"),
        (2.5, 'General"억"', "250000000"),
        (0.5, '0.0"%"', "0.005"),
        (350_000, '#,##0,"천원"', "350000"),
        (350, '#,##0"원"', "350"),
    ]
    book = workbook(data=[["월급(만원)", "b"], *([value, 0] for value, _, _ in shown)])
    for cell, (_, code, _) in zip(book["data"]["A"][1:], shown, strict=True):
        cell.number_format = code
    book.save("t.xlsx")
    table = core.table("core.sub", file="t.xlsx", columns={"a": "월급(만원)"})
    assert column(table, "result") == [read for _, _, read in shown]
    assert "names a scale" in str(table["warnings"])  # for the last two cells


@pytest.mark.parametrize(("value", "read"), [("1100", "1100천"), ("1100000", "1100000")])
def test_an_ods_cell_shows_whether_its_unit_counts(value, read):
    file = altered("ods", ('office:value="1100"', f'office:value="{value}"'), (">1100<", ">1,100천원<"))
    assert column(core.table(VAT, file=file), "gross")[0] == read


def test_choosing_a_sheet():
    workbook(notes=[["Read me"], ["first"]], May=[["gross"], [11]], June=[["gross"], [22]]).save("t.xlsx")
    table = core.table(VAT, file="t.xlsx")
    assert column(table, "net") == ["10"] and "notes, June" in table["warnings"][0]
    assert column(core.table(VAT, file="t.xlsx", sheet="june"), "net") == ["20"]
    assert "notes, May, June" in str(refusal("core.table", tool=VAT, file="t.xlsx", sheet="July"))


def test_a_workbook_costs_what_it_holds_and_has_limits(monkeypatch):
    book = workbook(data=[["gross"], [11]])
    book["data"].cell(1_000_000, 900, 1)
    book.save("t.xlsx")
    monkeypatch.setenv("SOOTOOL_LIMIT_WORKBOOK_CELLS", "2700")
    assert places(core.table(VAT, file="t.xlsx")) == [(1_000_000, "gross")]
    monkeypatch.setenv("SOOTOOL_LIMIT_WORKBOOK_CELLS", "2699")
    assert "WORKBOOK_CELLS" in str(refusal("core.table", tool=VAT, file="t.xlsx"))
    monkeypatch.setenv("SOOTOOL_LIMIT_WORKBOOK_BYTES", "100000")
    assert refusal("core.table", tool=VAT, file=str(SAMPLES / "staff.xlsx")).details["observed"] == 134_715


LONG = 130_000  # near the longest cell; work that grows as its square would take minutes


@pytest.mark.parametrize(
    "content",
    [
        f"n,gross\n---|{' ' * LONG}x,11\n",
        "sep=;" + "\t" * LONG + "x\nn,gross\na,11\n",
        f'n,gross\n"a\n""{" " * LONG}x",11\n',
        "n,gross\na" + "\u0301\u0316" * (LONG // 2) + ",11\n",
    ],
    ids=["rule", "sep line", "quotation mark", "accents"],
)
def test_a_long_run_of_one_character_is_read(content):
    assert from_bytes(content, totals=["gross"])["totals"] == {"gross": "11"}


def test_long_text_is_composed_across_its_pieces():
    names = ["x" * shift + "각é" * 400 for shift in range(5)]
    table = from_bytes(unicodedata.normalize("NFD", "n,gross\n" + "".join(f"{name},11\n" for name in names)))
    assert column(table, "n") == names


def altered(ending, *changes):
    """The sample workbook with the first of some pieces of its XML replaced."""
    with zipfile.ZipFile(SAMPLES / f"cells.{ending}") as source, zipfile.ZipFile("altered", "w") as target:
        for name in source.namelist():
            content = source.read(name)
            for old, new in changes:
                content = content.replace(old.encode(), new.encode(), 1)
            target.writestr(name, content)
    return "altered"


def ods_cells(rows, text):
    cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row></table:table>'


SHARED_CELLS = '<row><c t="s"><v>0</v></c></row>' * 10_000
SWELLING = {
    "shared text": (
        "BYTES",
        "xlsx",
        ("<si>", f"<si><t>{'x' * LONG}</t></si><si>"),
        ("</sheetData>", f"{SHARED_CELLS}</sheetData>"),
    ),
    "repeated text": ("BYTES", "ods", ("</table:table>", ods_cells(10_000, "x" * LONG))),
    "repeated blanks": ("BYTES", "ods", ("</table:table>", ods_cells(1, '<text:s text:c="2000000000"/>'))),
    "repeated rows": ("CELLS", "ods", ("</table:table>", ods_cells(10**9, "x"))),
    "scattered rows": (
        "damaged",
        "xlsx",
        ("<sheetData>", '<sheetData><row r="20000"><c r="ZZ20000"><v>1</v></c></row>'),
    ),
    "a far row": ("damaged", "xlsx", ("</sheetData>", '<row r="2000000000"><c><v>1</v></c></row></sheetData>')),
    "a number format": ("damaged", "xlsx", ('formatCode="', 'formatCode="' + "[" * 10 * LONG)),
    "column's name": ("damaged", "xlsx", ('<c r="', '<c r="' + "A" * 10 * LONG)),
}


@pytest.mark.parametrize("name", SWELLING)
def test_a_small_workbook_that_stands_for_a_huge_one_is_refused(name):
    cause, ending, *changes = SWELLING[name]
    assert cause in str(refusal("core.table", tool=VAT, file=altered(ending, *changes)))


def test_an_xls_whose_sectors_form_a_ring_is_refused():
    content = bytearray((SAMPLES / "cells.xls").read_bytes())
    short_table = 512 + 512 * int.from_bytes(content[60:64], "little")
    content[short_table + 4 : short_table + 8] = bytes(4)  # the second sector leads back to the first
    Path("t.xls").write_bytes(content)
    error = refusal("core.table", tool=VAT, file="t.xls")
    assert "damaged" in str(error) and isinstance(error.__cause__, CompDocError)


def damaged(content, dice):
    if not content.startswith(b"PK"):
        return mutated(content, dice)
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
        victim = dice.choice([name for name in source.namelist() if name.startswith(("xl/w", "xl/s", "content"))])
        for name in source.namelist():
            target.writestr(name, mutated(source.read(name), dice) if name == victim else source.read(name))
    return copy.getvalue()


def test_damaged_files_are_read_or_refused(rounds=600):
    dice = random.Random(8)
    seeds = [each.encode() if isinstance(each, str) else each for each in SAVED.values()]
    seeds += [path.read_bytes() for path in sorted(SAMPLES.glob("cells.*"))] * 3
    for _ in range(rounds):
        Path("table").write_bytes(damaged(dice.choice(seeds), dice))
        try:
            json.dumps(core.table(VAT, file="table", totals=["gross"]), ensure_ascii=False).encode()
        except SooToolError as error:
            assert error.code != "internal_error", error.__cause__
            str(error).encode()
