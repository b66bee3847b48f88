"""ODS, in which each cell holds the very text that it shows."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse

from woodtype.diagnostics import Place
from woodtype.sources import limits
from woodtype.sources.rows import Unreadable, check_cell_count
from woodtype.sources.workbooks.cell_text import Font, Run, marked_up
from woodtype.sources.workbooks.grid import UNCALCULATED, Grid, Merge, Sheets

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_BOLD = ("bold", "600", "700", "800", "900")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_MOST_COLUMNS = 16_384


class _OdsCell(NamedTuple):
    """A cell, which the file may repeat across and down."""

    rows: range
    columns: range
    text: str


def worksheets(parts: dict[str, bytes], path: Path) -> Sheets:
    """The worksheets in the unzipped parts of an ODS file."""
    styles = _Styles()
    for style in fromstring(parts.get("styles.xml", b"<none/>")).iter(f"{_STYLE}style"):
        styles.add(style)
    sheet = _Sheet(styles, path)
    for _, element in iterparse(BytesIO(parts["content.xml"])):
        if element.tag == f"{_STYLE}style":
            styles.add(element)
        elif element.tag == f"{_TABLE}table-column":
            sheet.add_column(element)
        elif element.tag == f"{_TABLE}table-row":
            sheet.add_row(element)
            element.clear()
        elif element.tag == f"{_TABLE}table":
            is_hidden = styles.of(element.get(f"{_TABLE}style-name")).get(f"{_TABLE}display")
            yield element.get(f"{_TABLE}name", ""), is_hidden == "false", partial(_grid, sheet)
            sheet = _Sheet(styles, path)


class _Styles:
    """The styles that a file defines."""

    def __init__(self) -> None:
        self.settings: dict[str | None, dict[str, str]] = {}
        self.parents: dict[str | None, str | None] = {}
        self.inherited: dict[str | None, dict[str, str]] = {}

    def add(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name", "")
        if style.get(f"{_STYLE}family") not in ("table", "table-cell", "text"):
            return
        settings = {key: value for part in style for key, value in part.items()}
        if kind := settings.get(f"{_STYLE}text-line-through-type"):  # it may be given alone
            settings.setdefault(f"{_STYLE}text-line-through-style", kind)
        self.settings[name] = settings
        self.parents[name] = style.get(f"{_STYLE}parent-style-name")

    def of(self, name: str | None, depth: int = 0) -> dict[str, str]:
        if name not in self.settings or depth > limits.NESTING:
            return {}
        if name not in self.inherited:
            self.inherited[name] = self.of(self.parents[name], depth + 1) | self.settings[name]
        return self.inherited[name]

    def font(self, name: str | None, around: Font) -> Font:
        settings = self.of(name)
        line = settings.get(f"{_STYLE}text-line-through-style")
        position = settings.get(f"{_STYLE}text-position")
        weight, slant = settings.get(f"{_FO}font-weight"), settings.get(f"{_FO}font-style")
        return Font(
            around.is_struck if line is None else line != "none",
            around.is_raised if position is None else not position.startswith(("0", "-", "sub")),
            around.is_bold if weight is None else weight in _BOLD,
            around.is_italic if slant is None else slant != "normal",
        )


class _Sheet:
    """Reads one worksheet's rows."""

    def __init__(self, styles: _Styles, path: Path) -> None:
        self.styles, self.path = styles, path
        self.column_styles: list[str | None] = []
        self.cells: list[_OdsCell] = []
        self.grid = Grid(path)
        self.hidden_rows: list[range] = []
        self.height = 0

    def add_column(self, column: Element) -> None:
        start = len(self.column_styles)
        count = min(_count(column, "columns-repeated"), _MOST_COLUMNS - start)
        self.column_styles += [column.get(f"{_TABLE}default-cell-style-name")] * count
        if _is_hidden(column):
            self.grid.hidden_columns.append(range(start, start + count))

    def add_row(self, row: Element) -> None:
        rows = range(self.height, self.height + _count(row, "rows-repeated"))
        self.height, column, before = rows.stop, 0, len(self.cells)
        for cell in row:
            columns = range(column, column + _count(cell, "columns-repeated"))
            down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if down > 1 or across > 1:
                merge = Merge(rows.start, column, rows.start + down - 1, column + across - 1)
                self.grid.merges.append(merge)
            style = cell.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
            if not style and column < len(self.column_styles):
                style = self.column_styles[column]
            if (text := self._shown(cell, self.styles.font(style, Font()))).strip():
                self.cells.append(_OdsCell(rows, columns, text))
            column = columns.stop
        if _is_hidden(row) and len(self.cells) > before:
            self.hidden_rows.append(rows)

    def _shown(self, cell: Element, font: Font) -> str:
        # Only the cell's own paragraphs: a comment or a drawing has paragraphs too.
        lines = [[("\n", font), *self._runs(p, font)] for p in cell if p.tag == f"{_TEXT}p"]
        text = marked_up([run for line in lines for run in line][1:]) if lines else ""
        if cell.get(f"{_CALC}value-type") == "error":
            return Unreadable(f"shows {' '.join(text.split()) or 'an error'}")
        if lines:
            return text
        stored = [value for name in _VALUES if (value := cell.get(_OFFICE + name)) is not None]
        is_uncalculated = cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type")
        return stored[0] if stored else UNCALCULATED if is_uncalculated else ""

    def _runs(self, element: Element, font: Font) -> Iterator[Run]:
        if element.tag == f"{_TEXT}span":
            font = self.styles.font(element.get(f"{_TEXT}style-name"), font)
        if element.text:
            yield element.text, font
        for child in element:
            if child.tag in _SPACES:
                yield _SPACES[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), 100), font
            elif child.tag.startswith(_TEXT):
                yield from self._runs(child, font)
            if child.tail:
                yield child.tail, font


def _grid(sheet: _Sheet) -> Grid:
    check_cell_count(sum(len(c.rows) * len(c.columns) for c in sheet.cells), Place(sheet.path))
    for rows, columns, text in sheet.cells:
        for row in rows:
            for column in columns:
                sheet.grid.put(row, column, text)
    sheet.grid.hidden_rows = {row for rows in sheet.hidden_rows for row in rows}
    return sheet.grid


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")
