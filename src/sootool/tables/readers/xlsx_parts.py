"""The parts of an XLSX workbook, less their looks.

openpyxl checks every font, margin and chart against the standard, and refuses the file for one flaw. Many programs
write such flaws, so it is given a copy that holds only the cells, their texts and their number formats.
"""

import io
import posixpath
import re
from collections.abc import Sequence, Set
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse, tostring
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS, XLSX

from sootool.core.context import checkpoint
from sootool.core.limits import check_limit

_EAST_ASIAN_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")  # built into Excel, not openpyxl
_LONGEST_FORMAT = 1_000  # Excel's have 255 characters, and openpyxl takes the square of the length
_ROOT_TAG = re.compile(rb"<worksheet[^<>]*>")
_STYLED_TAG = re.compile(rb"""(<(?:c|row)\b[^<>]*?)\ss=["']([^"'<>]*)["']""")
_CELL_WITH_TEXT = re.compile(rb"(<c\s[^<>]*|<c)>(?=\s*<is>)")
_TYPE = re.compile(rb"""\st=["']\w*["']""")
_INLINE_VALUE = re.compile(rb"""(t=["'])inlineStr(?=["'][^<>]{0,100}>\s*<v>[^<])""")
_TRUE = ("1", "true")


class SheetPart(NamedTuple):
    name: str
    visible: bool
    xml: bytes  # the rows alone
    merged: list[str]  # as in A1:B2


class Parts:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        # Some programs name the parts with backslashes, or in another case than their links do.
        self.members = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        path = self._read_links("").get("officeDocument", "xl/workbook.xml")
        book, links = _parse(self._read(path)), self._read_links(path)
        self.counts_from_1904 = any(each.get("date1904") in _TRUE for each in book.iter("workbookPr"))
        self.needs_recalculation = any(each.get("fullCalcOnLoad") in _TRUE for each in book.iter("calcPr"))
        self.texts = _trim_texts(self._read(links.get("sharedStrings", "xl/sharedstrings.xml")))
        self.formats = _read_formats(_parse(self._read(links.get("styles", "xl/styles.xml"))))
        styles = {b"%d" % number for number in range(len(self.formats))}
        sheets = {each: self.members[links[link]] for each in book.iterfind("sheets/sheet") if (link := each.get("id"))}
        check_limit("WORKBOOK_BYTES", sum(archive.getinfo(name).file_size for name in sheets.values()))  # may repeat
        self.sheets = [_trim_sheet(sheet, archive.read(name), styles) for sheet, name in sheets.items()]

    def pack(self, sheets: Sequence[SheetPart]) -> io.BytesIO:
        """A workbook of those sheets."""
        numbers = range(1, len(sheets) + 1)
        tabs = "".join(f'<sheet name="{n}" sheetId="{n}" r:id="{n}"/>' for n in numbers)
        links = "".join(f'<Relationship Id="{n}" Type="{REL_NS}/worksheet" Target="{n}.xml"/>' for n in numbers)
        with ZipFile(file := io.BytesIO(), "w") as copy:
            copy.writestr(
                "[Content_Types].xml",
                f'<Types><Override PartName="/xl/workbook.xml" ContentType="{XLSX}"/>'
                f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>',
            )
            copy.writestr(
                "xl/workbook.xml",
                f'<workbook xmlns:r="{REL_NS}"><workbookPr date1904="{self.counts_from_1904:d}"/>'
                f"<sheets>{tabs}</sheets></workbook>",
            )
            copy.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
            copy.writestr("xl/sharedStrings.xml", self.texts)
            copy.writestr("xl/styles.xml", _write_styles(self.formats))
            for number, sheet in enumerate(sheets, start=1):
                copy.writestr(f"xl/{number}.xml", sheet.xml)
        return file

    def _read(self, path: str) -> bytes:
        return self.archive.read(self.members[path]) if path in self.members else b"<missing/>"

    def _read_links(self, path: str) -> dict[str, str]:
        """The paths of the parts that one links to, by the link's id and by its kind."""
        folder, name = posixpath.split(path)
        links = {}
        for link in _parse(self._read(posixpath.join(folder, "_rels", f"{name}.rels"))):
            target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"].replace("\\", "/")))
            links[link.attrib["Id"]] = links[posixpath.basename(link.get("Type", ""))] = target[1:].lower()
        return links


def _parse(xml: bytes) -> Element:
    """Without namespaces, of which Excel has two sets."""
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return root


def _trim_sheet(sheet: Element, xml: bytes, styles: Set[bytes]) -> SheetPart:
    """The rows are cut out as they stand, which spares parsing them here."""
    checkpoint()
    if b"<sheetData>" not in xml or b"</sheetData>" not in xml:  # it has a prefix, or is not in UTF-8
        xml = tostring(_parse(xml))
    head, _, rest = xml.partition(b"<sheetData>")
    rows, _, tail = rest.rpartition(b"</sheetData>")
    merged = [each.attrib["ref"] for each in _parse(head + tail).iter("mergeCell")]
    rows = _STYLED_TAG.sub(lambda tag: tag[0] if tag[2] in styles else tag[1], rows)  # a style that is never defined
    # openpyxl would take a text that is not where its type says for an empty cell.
    rows = _CELL_WITH_TEXT.sub(lambda tag: _TYPE.sub(b"", tag[1]) + b' t="inlineStr">', rows)
    rows = _INLINE_VALUE.sub(rb"\1str", rows)
    root = _ROOT_TAG.search(head)  # with the encoding and the prefixes that the rows may use
    opening = head[: root.end()] if root and rows else b"<worksheet>"
    # Without a dimension, openpyxl would parse the whole sheet in search of one.
    opening += f'<dimension xmlns="{SHEET_MAIN_NS}" ref="A1"/><sheetData xmlns="{SHEET_MAIN_NS}">'.encode()
    visible = sheet.get("state", "visible") == "visible"
    return SheetPart(sheet.attrib["name"], visible, opening + rows + b"</sheetData></worksheet>", merged)


def _trim_texts(xml: bytes) -> str:
    """Each text whole, though it be in runs of several fonts, and without its guide to pronunciation."""
    texts = []
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag.rpartition("}")[2] == "si":
            checkpoint()
            runs = element.findall("{*}t") + element.findall("{*}r/{*}t")
            text = "".join(run.text or "" for run in runs).replace("_x005F_", "_x005f_")  # or it is unescaped twice
            texts.append(f"<si><t>{escape(text)}</t></si>")
            element.clear()
    return f'<sst xmlns="{SHEET_MAIN_NS}">{"".join(texts)}</sst>'


def _read_formats(styles: Element) -> list[str]:
    """The number format of each style. One that is never defined is General."""
    codes = {str(number): code for number, code in (BUILTIN_FORMATS | _EAST_ASIAN_DATES).items()}
    codes |= {each.attrib["numFmtId"]: each.get("formatCode", "") for each in styles.iterfind("numFmts/numFmt")}
    if max(map(len, codes.values())) > _LONGEST_FORMAT:
        raise ValueError("a number format is too long")
    # Hancom Office wraps some styles in an AlternateContent, whose several forms count as one.
    entries = [next(each.iter("xf"), each) for each in styles.iterfind("cellXfs/*")]
    return [codes.get(each.get("numFmtId", ""), "General") for each in entries] or ["General"]


def _write_styles(formats: list[str]) -> str:
    numbers = {code: number for number, code in enumerate(dict.fromkeys(formats), start=BUILTIN_FORMATS_MAX_SIZE)}
    codes = "".join(f'<numFmt numFmtId="{number}" formatCode="{escape(code)}"/>' for code, number in numbers.items())
    styles = "".join(f'<xf numFmtId="{numbers[code]}"/>' for code in formats)
    return f"<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
