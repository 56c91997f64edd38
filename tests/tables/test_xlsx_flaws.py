"""Programs write XLSX a little off the standard. It reads as the sound workbook does."""

import re
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook

from sootool.sdk import core
from tests.tables.common import VAT

BOOK, STYLES, TEXTS, SHEET = (f"xl/{name}.xml" for name in ("workbook", "styles", "sharedStrings", "worksheets/sheet1"))
TYPES, NAMES = "[Content_Types].xml", "the names of the parts"
ROWS = [
    ["영업", "2026-01-05", gross, "10%", net, tax, None] for gross, net, tax in [("11", "10", "1"), ("22", "20", "2")]
]
MERGES = '<mergeCell ref="A2:A50000"/>' * 20_000
ALTERNATES = (
    '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
    r'<mc:Choice Requires="hs">\1</mc:Choice><mc:Fallback>\1</mc:Fallback></mc:AlternateContent>'
)
FLAWS = {  # a part, a pattern, and what replaces it
    "rows out of order": (SHEET, '(<row r="2".*?</row>)(<row r="3".*?</row>)', r"\2\1"),
    "cells out of order": (SHEET, '(<c r="C2".*?</c>)(.*?)</row>', r"\2\1</row>"),
    "a row in two halves": (SHEET, '<c r="C2"', '</row><row r="2"><c r="C2"'),
    "rows of one number": (SHEET, r'<row r="\d"', '<row r="1"'),
    "no references": (SHEET, r' r="\w+"', ""),
    "a wrong size": (SHEET, '<dimension ref="[^"]*"', '<dimension ref="A1:"'),
    "an undefined style": (SHEET, '<c r="C2"', '<c r="C2" s="99"'),
    "a negative style": (SHEET, '<c r="C2"', '<c r="C2" s="-1"'),
    "a row's undefined style": (SHEET, '<row r="2"', '<row r="2" s="99"'),
    "a text with no type": (SHEET, '<c r="A2".*?</c>', '<c r="A2"><is><t>영업</t></is></c>'),
    "an indented text of the wrong type": (SHEET, '<c r="A2".*?</c>', "<c t='str' r='A2'>\n <is><t>영업</t></is></c>"),
    "an inline text as a value": (SHEET, '<c r="A2".*?</c>', '<c r="A2" t="inlineStr"><v>영업</v></c>'),
    "a margin": (SHEET, 'left="0.7"', 'left="0,7"'),
    "a filter": (SHEET, "</sheetData>", '</sheetData><autoFilter ref="1:1"/>'),
    "a vast link": (SHEET, "</sheetData>", '</sheetData><hyperlinks><hyperlink ref="A1:XFD1048576"/></hyperlinks>'),
    "vast merges": (SHEET, "</sheetData>", f"</sheetData><mergeCells>{MERGES}</mergeCells>"),
    "a prefix": (SHEET, "<(/?)(?=[a-z])|xmlns(?==)", lambda at: "xmlns:x" if at[1] is None else f"<{at[1]}x:"),
    "strict": (SHEET, "schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
    "strict links": (BOOK, "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"),
    "an unknown setting": (BOOK, "<workbookPr ", '<workbookPr unknown="1" '),
    "a slash in a sheet's name": (BOOK, "Sheet1", "1/2"),
    "an empty fill": (STYLES, "</fills>", "<fill/></fills>"),
    "a colour": (STYLES, "<font>", '<font><color rgb="0"/>'),
    "an undefined format": (STYLES, '<xf numFmtId="0"', '<xf numFmtId="200"'),
    "a date as Korean Excel numbers it": (STYLES, '<xf numFmtId="14"', '<xf numFmtId="31"'),
    "a style in two forms, as Hancom Office writes it": (STYLES, '(<xf numFmtId="14"[^>]*/>)', ALTERNATES),
    "runs of text": (TEXTS, "<t>영업</t>", '<r><rPr><family val="34"/></rPr><t>영</t></r><r><t>업</t></r>'),
    "an escaped line end": (TEXTS, "영업", "영업_x000D_"),
    "no content types": (NAMES, re.escape(TYPES), "other.xml"),
    "backslashes": (NAMES, "/", r"\\"),
    "capitals": (NAMES, "/s", "/S"),
}


def sound_parts(formulas):
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["team", "day", "gross", "rate"])
        for row in (1, 2):
            sheet.write(row, 0, "영업")
            sheet.write(row, 1, date(2026, 1, 5), book.add_format({"num_format": 14}))
            sheet.write(row, 2, *((f"=11*{row}", None, 11 * row) if formulas else (11 * row,)))
            sheet.write(row, 3, 0.1, book.add_format({"num_format": "0.0%"}))
    with ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize("formulas", [False, True])
@pytest.mark.parametrize("flaw", FLAWS)
def test_a_flaw_changes_no_row(flaw, formulas):
    part, pattern, replacement = FLAWS[flaw]
    sound = sound_parts(formulas)
    if part == NAMES:
        flawed = {re.sub(pattern, replacement, name): xml for name, xml in sound.items()}
    else:
        flawed = sound | {part: re.sub(pattern, replacement, sound[part])}
    assert flawed != sound
    with ZipFile("t.xlsx", "w") as archive:
        for name, xml in flawed.items():
            archive.writestr(name, xml)
    assert core.table(VAT, file="t.xlsx")["rows"] == ROWS


def test_a_text_that_looks_like_an_escape_is_kept():
    with Workbook("t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["team", "gross"])
        sheet.write_row(1, 0, ["Sales_x0020_East", 11])
    assert core.table(VAT, file="t.xlsx")["rows"] == [["Sales_x0020_East", "11", "10", "1", None]]
