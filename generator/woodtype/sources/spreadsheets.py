"""CSV, TSV, XLSX and ODS files as rows of text."""

import csv
import datetime
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from woodtype.diagnostics import Place, SourceError
from woodtype.sources import files, limits
from woodtype.sources.values import Text

Rows = list[list[Text]]

DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_LOOK_AHEAD = 50


def read_worksheets(path: Path, is_header: Callable[[str], bool]) -> dict[str, Rows]:
    """Each worksheet's rows, without the empty ones. `is_header` helps to find the separator."""
    if path.suffix.lower() in WORKBOOKS:
        return _workbook(path)
    text = files.read_text(path)
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() - 1 :], declared[1]
    else:
        separator = max(",;\t|", key=lambda mark: _likelihood(text, mark, path, is_header))
    return {"": list(_rows(text, separator, path))}


def _likelihood(
    text: str, separator: str, path: Path, is_header: Callable[[str], bool]
) -> tuple[int, int, int]:
    """The right separator shows the most known headers, and leaves no row wider than them."""
    rows: Rows = []
    with suppress(SourceError):
        rows.extend(islice(_rows(text, separator, path), _LOOK_AHEAD))
    header = max(rows, key=lambda row: (sum(map(is_header, row)), len(row)), default=[])
    fitting = sum(len(row) <= len(header) for row in rows)
    return sum(map(is_header, header)), len(header), fitting


def _rows(text: str, separator: str, path: Path) -> Iterator[list[Text]]:
    spaced = separator != " "
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=spaced, strict=True
    )
    line, cells = 1, 0
    try:
        for row in reader:
            place = Place(path, line)
            cells = _counted(cells + len(row), place)
            if any(cell.strip() for cell in row):
                yield [Text(cell.strip(), place) for cell in row]
            line = reader.line_num + 1
    except csv.Error as failure:
        if "limit" in str(failure):
            raise SourceError(Place(path, line), "a cell here is far too long") from None
        message = "a cell starts with a quotation mark, but does not end with one"
        hint = 'put the whole cell in quotes, and double those inside it: """Hi,"" she said"'
        raise SourceError(Place(path, line), message, hint) from None


def _workbook(path: Path) -> dict[str, Rows]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data = files.read_bytes(path)
    sheets: dict[str, Rows] = {}
    try:
        _refuse_vast(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                grid = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                _counted(sum(map(len, grid)), Place(path))
                rows = (
                    [Text(_as_typed(cell), Place(path, number)) for cell in row]
                    for number, row in enumerate(grid, 1)
                )
                sheets[about.name] = [row for row in rows if any(row)]
    except (CalamineError, zipfile.BadZipFile) as failure:
        hint = "open it in a spreadsheet program, and save it again with no password"
        raise SourceError(Place(path), f"cannot read the workbook: {failure}", hint) from None
    return sheets


def _refuse_vast(data: bytes, path: Path) -> None:
    """A workbook is unpacked whole, and every cell up to its last is given room."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > 2 * limits.ASSET_BYTES:
            limit = 2 * limits.ASSET_BYTES // limits.MEGABYTE
            raise SourceError(Place(path), f"unpacked, it is larger than the limit of {limit} MB")
        for part in parts:
            filled = re.findall(rb'c r="([A-Z]+)(\d{1,9})"[^<>/]*>', archive.read(part))
            if filled:
                letters = max((column for column, _ in filled), key=lambda c: (len(c), c))
                width = sum((code - 64) * 26**at for at, code in enumerate(letters[::-1][:4]))
                _counted(width * max(int(row) for _, row in filled), Place(path))


def _counted(cells: int, place: Place) -> int:
    if cells > limits.TABLE_CELLS:
        message = f"the table spans more than the limit of {limits.TABLE_CELLS:,} cells"
        raise SourceError(place, message, "look for a stray cell far from the rest")
    return cells


def _as_typed(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell:%M:%S}".removesuffix(":00")
    text = str(cell).replace("\r\n", "\n").strip()
    return unicodedata.normalize("NFC", text)
