"""XLSX and ODS cells, as the spreadsheet shows them."""

import datetime
import re
import unicodedata
import warnings
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from woodtype.diagnostics import Place, SourceError, error
from woodtype.sources import files, limits
from woodtype.sources.values import Text

Shown = dict[tuple[str, int, int], str]  # by worksheet, row and column

_FILLED = re.compile(rb'c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>|</c>)'
)
_FORMATTED = re.compile(rb'<xf [^<>]*numFmtId="[1-9]| t="e"')
_ODS_VALUE = re.compile(rb' office:(?:date-|time-|boolean-)?value="[^"]*"(?=[^<>/]*>\s*<text:p)')
_ODS_TYPE = re.compile(rb'office:value-type="\w+"(?=[^<>/]*>\s*<text:p)')
_PATTERN = re.compile(r"([^#0]*)([#0,]+)(?:\.([0#]+))?([^#0]*)")


def read_workbook(path: Path) -> dict[str, list[list[Text]]]:
    """The rows of each visible worksheet, without the empty ones."""
    data = files.read_bytes(path)
    shown: Shown = {}
    try:
        if zipfile.is_zipfile(BytesIO(data)):
            parts = _unpacked(data, path)
            if "content.xml" in parts:
                data = _as_shown(parts)
            elif any(map(_FORMATTED.search, parts.values())):
                shown = _formatted(data, path)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        merges = path.suffix.lower() != ".ods"  # calamine does not read those of an ODS
        return {
            about.name: _rows(
                book.get_sheet_by_name(about.name, load_merged_cells=merges), shown, path, merges
            )
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as failure:
        hint = "open it in a spreadsheet program, and save it again with no password"
        raise SourceError(Place(path), f"cannot read the workbook: {failure}", hint) from None


def refuse_vast(cells: int, place: Place) -> None:
    if cells > limits.TABLE_CELLS:
        message = f"the table spans more than the limit of {limits.TABLE_CELLS:,} cells"
        raise SourceError(place, message, "look for a stray cell far from the rest")


def _rows(sheet: Any, shown: Shown, path: Path, merges: bool) -> list[list[Text]]:
    last_row, last_column = sheet.end or (0, 0)
    refuse_vast((last_row + 1) * (last_column + 1), Place(path))
    rows = [
        [
            Text(shown.get((sheet.name, line, column)) or _plain(cell), Place(path, line))
            for column, cell in enumerate(row, 1)
        ]
        for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1)
    ]
    # A cell that is merged downward belongs to each of its rows.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:
            if any(row) and column < len(row):
                row[column] = Text(rows[top][column], row[column].place)
    return [row for row in rows if any(row)]


def _unpacked(data: bytes, path: Path) -> dict[str, bytes]:
    """The archive's text. A workbook is read whole, with room for every cell up to its last."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        wanted = [p for p in archive.infolist() if p.filename.endswith((".xml", "mimetype"))]
        if sum(part.file_size for part in wanted) > limits.ASSET_BYTES:
            limit = limits.ASSET_BYTES // limits.MEGABYTE
            raise SourceError(Place(path), f"unpacked, it is larger than the limit of {limit} MB")
        parts = {part.filename: archive.read(part) for part in wanted}
    for xml in parts.values():
        if filled := _FILLED.findall(xml):
            letters = max((column for column, _ in filled), key=lambda c: (len(c), c))
            width = sum((code - 64) * 26**at for at, code in enumerate(letters[::-1]))
            refuse_vast(width * max(int(row) for _, row in filled), Place(path))
        if cell := _UNCALCULATED.search(xml):
            message = f"the formula in column {cell[1].decode()} was never calculated"
            raise SourceError(Place(path, int(cell[2])), message, "open the workbook and save it")
    return parts


def _as_shown(parts: dict[str, bytes]) -> bytes:
    """An ODS cell holds its value and what it shows. With the value gone, it is read as text."""
    content = _ODS_TYPE.sub(
        b'office:value-type="string"', _ODS_VALUE.sub(b"", parts["content.xml"])
    )
    with zipfile.ZipFile(out := BytesIO(), "w") as archive:
        for name, xml in {**parts, "content.xml": content}.items():
            archive.writestr(name, xml)
    return out.getvalue()


def _formatted(data: bytes, path: Path) -> Shown:
    """What calamine leaves out of an XLSX: that 0.5 shows as 50%, and that a cell is an error."""
    from openpyxl import load_workbook

    shown = {}
    with warnings.catch_warnings(action="ignore"):
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()
            for cell in (c for row in sheet.iter_rows() for c in row if c.value is not None):
                if cell.data_type == "e" and sheet.sheet_state == "visible":
                    error(Place(path, cell.row), f"the cell {cell.coordinate} shows {cell.value}")
                elif cell.data_type == "n":
                    shown[sheet.title, cell.row, cell.column] = _number(
                        cell.value, cell.number_format
                    )
    return shown


def _number(value: float, formats: str) -> str:
    """A number in a simple format, such as 0%, $0.00, +0;-0 or 000; empty for any other."""
    sections = formats.split(";")
    is_own = value < 0 and len(sections) > 1
    code = sections[2] if value == 0 and len(sections) > 2 else sections[is_own]
    code = re.sub(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]', lambda m: m[1] or "", code)
    if "?" in code or not (found := _PATTERN.fullmatch(code)):
        return ""
    before, whole, decimals, after = found.groups("")
    scaled = abs(value) * (100 if "%" in code else 1) + 1e-9  # spreadsheets round halves up
    digits = f"{scaled:{',' * (',' in whole)}.{len(decimals)}f}"
    digits = digits.zfill(whole.count("0") + len(decimals) + bool(decimals))
    return f"{'-' * (value < 0 and not is_own)}{before}{digits}{after}".strip()


def _plain(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell:%M:%S}".removesuffix(":00")
    return unicodedata.normalize("NFC", str(cell).replace("\r\n", "\n").strip())
