"""XLSX. Calamine reads the values; formats, fonts and what is hidden come from the XML."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property, partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum
from xlrd.formatting import std_format_strings

from woodtype.diagnostics import Place
from woodtype.sources.rows import Unreadable, check_cell_count
from woodtype.sources.workbooks.cell_text import Font, in_font, marked_up
from woodtype.sources.workbooks.grid import UNCALCULATED, Grid, Merge, Sheets
from woodtype.sources.workbooks.number_formats import LOCAL_DATES, formatted

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d+)")
_ESCAPE = re.compile(r"_x([0-9A-Ca-c][0-9A-Fa-f]{3})_")
_YES = ("1", "true")


class _Style(NamedTuple):
    """A cell's number format and font."""

    number_format: str = "General"
    font: Font = Font()


_PLAIN = _Style()


def worksheets(data: bytes, parts: dict[str, bytes], path: Path) -> Sheets:
    """The worksheets of an XLSX file, given whole and as its unzipped parts."""
    book = _Book(data, parts, path)
    for about in book.values.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            is_hidden = about.visible != SheetVisibleEnum.Visible
            yield about.name, is_hidden, partial(book.grid, about.name)


class _Book:
    """An open workbook, with what its worksheets share."""

    def __init__(self, data: bytes, parts: dict[str, bytes], path: Path) -> None:
        self.parts, self.path = parts, path
        self.values = CalamineWorkbook.from_filelike(BytesIO(data))
        book = fromstring(parts["xl/workbook.xml"])
        self.from_1904 = any(e.get("date1904") in _YES for e in book.iterfind("{*}workbookPr"))
        links = fromstring(parts["xl/_rels/workbook.xml.rels"])
        targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
        self.sheet_parts = {
            sheet.get("name"): posixpath.normpath(targets[link])[1:].lower()
            for sheet in book.iterfind("{*}sheets/{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and link in targets
        }
        self.styles = _styles(fromstring(parts.get("xl/styles.xml", b"<none/>")))

    @cached_property
    def rich_strings(self) -> dict[str, Element]:
        """The shared strings that change font part of the way, by their numbers."""
        xml = self.parts.get("xl/sharedstrings.xml", b"")
        if b"rPr" not in xml:
            return {}
        strings = enumerate(fromstring(xml).iterfind("{*}si"))
        return {str(at): string for at, string in strings if string.find("{*}r") is not None}

    def grid(self, name: str) -> Grid:
        grid = Grid(self.path)
        shown: dict[tuple[int, int], str] = {}
        styles: dict[tuple[int, int], _Style] = {}
        height = width = 0
        for row, column, cell in _cells(self.parts[self.sheet_parts[name]], grid):
            height, width = max(height, row + 1), max(width, column + 1)
            style = self.styles.get(cell.get("s", "0"), _PLAIN)
            if (text := self._shown(cell, style)) is not None:
                shown[row, column] = text
            else:
                styles[row, column] = style
        check_cell_count(height * width, Place(self.path))  # calamine makes room for every cell
        sheet = self.values.get_sheet_by_name(name, load_merged_cells=True)
        grid.merges = [Merge(*first, *last) for first, last in sheet.merged_cell_ranges]
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for (row, column), style in styles.items():
            value = values[row][column] if row < len(values) and column < len(values[row]) else ""
            if isinstance(value, CellError):
                grid.put(row, column, Unreadable(f"shows {value.value}"))
            elif value != "":
                grid.put(row, column, self._styled(value, style))
        for (row, column), text in shown.items():
            grid.put(row, column, text)
        return grid

    def _shown(self, cell: Element, style: _Style) -> str | None:
        """What the cell shows, where its value alone would not tell."""
        prefix = cell.tag.removesuffix("c")  # the namespace; "{*}" is slow for every cell
        kind, value = cell.get("t", "n"), cell.findtext(f"{prefix}v")
        if not value and kind not in ("str", "inlineStr") and cell.find(f"{prefix}f") is not None:
            return UNCALCULATED
        if kind == "n" and value:  # a date too is formatted from the number that is stored
            return self._styled(float(value), style)
        string = self.rich_strings.get(value or "") if kind == "s" else cell.find(f"{prefix}is")
        if string is None or string.find(f"{prefix}r") is None:
            return None
        # A run's own font replaces the cell's whole.
        runs = [(string.findtext("{*}t", ""), style.font)] + [
            (run.findtext("{*}t", ""), _font(run.find("{*}rPr"), style.font))
            for run in string.iterfind("{*}r")
        ]
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), marked_up(runs))

    def _styled(self, value: object, style: _Style) -> str:
        return in_font(formatted(value, style.number_format, self.from_1904), style.font)


def _cells(xml: bytes, grid: Grid) -> Iterator[tuple[int, int, Element]]:
    """Each cell that holds something. The grid is told which rows and columns are hidden."""
    row = -1
    for _, element in iterparse(BytesIO(xml)):
        if element.tag.endswith("}col") and _is_hidden(element, "width"):
            first, last = int(element.get("min", 1)), int(element.get("max", 0))
            grid.hidden_columns.append(range(first - 1, last))
        elif element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                row, column = _position(cell.get("r", "")) or (row, column + 1)
                if len(cell):
                    yield row, column, cell
            if _is_hidden(element, "ht"):
                grid.hidden_rows.add(row)
            element.clear()


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _YES or float(element.get(size, 1)) == 0


def _position(reference: str) -> tuple[int, int] | None:
    if not (found := _REFERENCE.fullmatch(reference)):
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


def _styles(sheet: Element) -> dict[str, _Style]:
    codes: dict[int, str] = {**std_format_strings, **LOCAL_DATES}
    for own in sheet.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(own.get("numFmtId", 0))] = own.get("formatCode", "")
    fonts = dict(enumerate(_font(font, Font()) for font in sheet.iterfind("{*}fonts/*")))
    styles = {}
    for at, style in enumerate(sheet.iterfind("{*}cellXfs/{*}xf")):
        number = int(style.get("numFmtId", 0))
        is_asian_date = 27 <= number <= 36 or 50 <= number <= 58
        code = codes.get(number, LOCAL_DATES[14] if is_asian_date else "General")
        styles[str(at)] = _Style(code, fonts.get(int(style.get("fontId", 0)), Font()))
    return styles


def _font(element: Element | None, otherwise: Font) -> Font:
    if element is None:
        return otherwise
    settings = {_name(child): child.get("val", "true") for child in element}
    is_struck, is_bold, is_italic = (settings.get(name) in _YES for name in ("strike", "b", "i"))
    return Font(is_struck, settings.get("vertAlign") == "superscript", is_bold, is_italic)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
