"""XLS, the format of Excel until 2003, through xlrd."""

from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

import xlrd

from woodtype.diagnostics import Place
from woodtype.sources.rows import Unreadable, check_cell_count
from woodtype.sources.workbooks.cell_text import Font, in_font, marked_up
from woodtype.sources.workbooks.grid import Grid, Merge, Sheets
from woodtype.sources.workbooks.number_formats import LOCAL_DATES, formatted


def worksheets(data: bytes, path: Path) -> Sheets:
    """The worksheets of an XLS file."""
    if not data:
        raise ValueError("the file is empty")
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    for sheet in book.sheets():
        yield sheet.name, bool(sheet.visibility), partial(_grid, sheet, path)


def _grid(sheet: Any, path: Path) -> Grid:
    check_cell_count(sum(map(sheet.row_len, range(sheet.nrows))), Place(path))
    grid = Grid(path)
    grid.hidden_rows = {at for at, row in sheet.rowinfo_map.items() if row.hidden}
    grid.hidden_columns = [range(at, at + 1) for at, c in sheet.colinfo_map.items() if c.hidden]
    grid.merges = [
        Merge(top, left, below - 1, beyond - 1) for top, below, left, beyond in sheet.merged_cells
    ]
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.value != "":
                changes = sheet.rich_text_runlist_map.get((row, column))
                grid.put(row, column, _shown(cell, changes, sheet.book))
    return grid


def _shown(cell: Any, font_changes: list[tuple[int, int]] | None, book: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Unreadable(f"shows {xlrd.error_text_from_code.get(cell.value, 'an error')}")
    style = book.xf_list[cell.xf_index]
    if font_changes:
        starts, fonts = zip((0, style.font_index), *font_changes, strict=True)
        return marked_up(
            (cell.value[start:end], _font(book, font))
            for start, end, font in zip(starts, (*starts[1:], None), fonts, strict=True)
        )
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    code = LOCAL_DATES.get(style.format_key) or book.format_map[style.format_key].format_str
    text = formatted(value, code or "General", bool(book.datemode))
    return in_font(text, _font(book, style.font_index))


def _font(book: Any, index: int) -> Font:
    font = book.font_list[index]
    return Font(bool(font.struck_out), font.escapement == 1, font.weight >= 600, bool(font.italic))
