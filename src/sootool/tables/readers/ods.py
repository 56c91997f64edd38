"""ODS, whose XML holds each cell's value beside its text as it is shown. Rows and cells may be repeated."""

import re
from datetime import datetime, timedelta
from functools import partial
from itertools import product
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from sootool.core.context import checkpoint
from sootool.core.limits import check_limit
from sootool.tables.readers.cells import NO_VALUE, Sheet, Tab

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_DURATION = re.compile(r"(-?)PT([0-9]+)H([0-9]+)M([0-9.]+)S")


def ods_tabs(archive: ZipFile) -> list[Tab]:
    document = fromstring(archive.read("content.xml"))
    hiding = f"{_STYLE}table-properties[@{_TABLE}display='false']"
    hidden = {style.get(f"{_STYLE}name") for style in document.iter(f"{_STYLE}style") if style.findall(hiding)}
    return [
        Tab(table.attrib[f"{_TABLE}name"], table.get(f"{_TABLE}style-name") not in hidden, partial(_read, table))
        for table in document.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _read(table: Element, most_rows: int | None) -> Sheet:
    sheet, rows = Sheet(), range(1, 1)
    for row in table.iter(f"{_TABLE}table-row"):
        checkpoint()
        if most_rows and len(sheet.rows) >= most_rows:
            break
        rows, columns = _following(rows, row.get(f"{_TABLE}number-rows-repeated")), range(0)
        for cell in row:
            columns = _following(columns, cell.get(f"{_TABLE}number-columns-repeated"))
            _read_cell(sheet, rows, columns, cell)
        if rows[0] in sheet.rows and row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
            sheet.hidden.update(rows)
    return sheet


def _following(before: range, repeated: str | None) -> range:
    return range(before.stop, before.stop + int(repeated or 1))


def _read_cell(sheet: Sheet, rows: range, columns: range, cell: Element) -> None:
    kind = cell.get(f"{_CALC}value-type") or cell.get(f"{_OFFICE}value-type")
    formula, paragraphs = cell.get(f"{_TABLE}formula"), cell.findall(f"{_TEXT}p")
    if not kind and (paragraphs or not formula):
        return
    count = len(rows) * len(columns)
    blanks = sum(abs(int(each.get(f"{_TEXT}c", 1))) for each in cell.iter(f"{_TEXT}s"))
    check_limit("WORKBOOK_CELLS", len(sheet.rows) * sheet.width + count)
    check_limit("WORKBOOK_BYTES", (blanks + sum(map(len, cell.itertext()))) * count)
    shown = "\n".join(map(_text, paragraphs))
    for row, column in product(rows, columns):
        checkpoint()
        if kind in ("error", None):
            sheet.put_error(row, column, shown or NO_VALUE)
        else:
            sheet.put(row, column, *_value(cell, shown))
        if formula:
            sheet.formulas[row, column] = re.sub(r"^of:|\[\.|\]|(?<=:)\.", "", formula)
    if span := cell.get(f"{_TABLE}number-rows-spanned"):
        sheet.merged.append((rows[0], rows[0] + int(span) - 1, columns[0]))


def _text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " " * int(element.get(f"{_TEXT}c", 1))
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)


def _value(cell: Element, shown: str) -> tuple[object, str]:
    """The value, and a number format that would show it as it is shown."""
    if number := cell.get(f"{_OFFICE}value"):
        if cell.get(f"{_OFFICE}value-type") == "percentage":
            return float(number), "0%"
        match = re.fullmatch(r"(-?[0-9]+(?:\.[0-9]+)?) ?([^0-9]{1,20})", shown.replace(",", ""))
        if match and abs(float(match[1]) - float(number)) < 1:  # a format may also divide by 1,000
            return float(number), f'0"{match[2]}"'
        if sign := re.search("[$€£]", shown):
            return float(number), f"{sign[0]}0"
        return float(number), "0" * len(shown) if re.fullmatch("0[0-9]{1,39}", shown) else ""
    if day := cell.get(f"{_OFFICE}date-value"):
        return datetime.fromisoformat(day), ""
    if match := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value", "")):
        duration = timedelta(hours=int(match[2]), minutes=int(match[3]), seconds=float(match[4]))
        return -duration if match[1] else duration, ""
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth == "true", ""
    return cell.get(f"{_OFFICE}string-value") or shown, ""
