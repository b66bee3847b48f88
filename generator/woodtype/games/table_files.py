"""Read a table's rows from a CSV or a worksheet."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median_high

from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.games.headers import Columns, field_headers, key_of
from woodtype.games.spreadsheet_cards import read_table
from woodtype.games.spreadsheet_header import ABOVE_HEADER, find_header, is_fence
from woodtype.games.translated_yaml import Joiner, is_number
from woodtype.rules.dice import read_dice
from woodtype.rules.names import normalize_name
from woodtype.rules.tables import FileRows
from woodtype.sources import files
from woodtype.sources.overlay import Overlay
from woodtype.sources.rows import Row, Worksheet
from woodtype.sources.spreadsheets import read_worksheets
from woodtype.sources.suffixes import DELIMITED, WORKBOOKS
from woodtype.sources.values import Fields, Items, Text, original_of, placed

_BULLET = re.compile(r"^([ \t]*)•[ \t\u00a0]*", re.MULTILINE)
_ONE_ITEM = re.compile(r"[-*] [^\d\n][^\n]*")


def read_rows(overlay: Overlay, name: Text, file: Text, worksheet: Text) -> FileRows:
    """The rows of the table `name`. A translated file has the same rows and columns, in order."""
    original, *translations = _versions(overlay, file)
    sheet = Text(original_of(worksheet), worksheet.place)
    headers, cells = _read(original, name, sheet)
    keys = [Text(normalize_name(header), header.place) for header in headers]
    roll = next((header for header in headers[:1] if _is_dice(header)), Text())
    if roll and "roll" not in keys:
        keys[0] = Text("roll", roll.place)
    title = keys[headers.index(_title(headers, cells))]
    rows = _rows(keys, cells, original)
    if translations:
        own, cells = _read(translations[-1], name, worksheet)
        order = _paired(headers, own)
        headers = [own[at] for at in order]
        translated = _rows(keys, [[row[at] for at in order] for row in cells], translations[-1])
        if len(translated) != len(rows):
            message = f"this table has {len(translated)} rows, and the original has {len(rows)}"
            raise SourceError(Place(translations[-1]), message, "give one for each, in order")
        rows = Joiner("tables").join_rows(rows, translated)
    labels = dict(zip(keys, headers, strict=True))
    return FileRows(original, rows, labels, title, roll if keys[0] == "roll" else Text())


def _versions(overlay: Overlay, file: Text) -> list[Path]:
    name = files.as_path(original_of(file))
    if Path(name).suffix.lower() not in (*DELIMITED, *WORKBOOKS):
        hint = "give a CSV, TSV, XLSX or ODS file"
        raise SourceError(file.place, f'"{file}" is not a spreadsheet', hint)
    try:
        found = files.inside(overlay.root, name)
    except SourceError as failure:
        raise SourceError(file.place, failure.problem.message, failure.problem.hint) from None
    if not found:
        known = [
            f"{folder}{entry}"
            for folder in ("", "tables/", "decks/")
            for entry in files.listing(overlay.root / folder)
            if entry.lower().endswith((*DELIMITED, *WORKBOOKS))
        ]
        raise SourceError(file.place, f'there is no file "{file}"', did_you_mean(name, known))
    return overlay.versions(name)


def _read(path: Path, name: Text, worksheet: Text) -> tuple[list[Text], list[list[Text]]]:
    """The headers, and each row's cells, without the columns that have neither."""
    sheet = _worksheet(path, name, worksheet)
    rows = sheet.read().rows
    top = [row for row in rows[:ABOVE_HEADER] if not is_fence(row)]
    if len(top) < 2:
        raise SourceError(Place(path), "a table needs a row of headers, and a row below it")
    columns, first = Columns(), _first_full_row(top)
    start = find_header(top, columns)
    if start is None or _is_ordinary_row(top[start], first):
        below = [row.cells for row in top if row.place.line > first.place.line]
        columns = Columns((("title", _title(first.cells, below)),))
    entries = [e for e in read_table(path, columns, sheet.name).entries if isinstance(e, Fields)]
    if not entries:
        raise SourceError(Place(path), "this table has no rows below its headers")
    written = {cell for row in top for cell in row.cells}
    headers = [h for h in entries[0] if h in written or any(entry[h] for entry in entries)]
    return headers, [[_cell(entry[header]) for header in headers] for entry in entries]


def _first_full_row(rows: Sequence[Row]) -> Row:
    """The likeliest header where no column has a known name. A title above it is narrower."""
    usual = median_high(len(row.filled) for row in rows)
    return next(row for row in rows if len(row.filled) >= usual)


def _is_ordinary_row(row: Row, header: Row) -> bool:
    """Whether a row under the header merely has a cell that could head titles, such as "Card"."""
    is_below = row.place.line > header.place.line and not row.follows_gap
    return is_below and {"name", "title"}.isdisjoint(map(key_of, row.cells))


def _worksheet(path: Path, name: Text, worksheet: Text) -> Worksheet:
    sheets = read_worksheets(path, Columns().is_header)
    if worksheet and path.suffix.lower() not in WORKBOOKS:
        raise SourceError(worksheet.place, f"{path.name} has no worksheets", 'remove "worksheet"')
    if named := [sheet for sheet in sheets if key_of(sheet.name) == key_of(worksheet or name)]:
        return named[0]
    if worksheet:
        hint = did_you_mean(worksheet, (sheet.name for sheet in sheets))
        raise SourceError(worksheet.place, f'there is no worksheet "{worksheet}"', hint)
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if not sheet.is_hidden and sheet.read().rows] or sheets
    if len(sheets) > 1:
        message = f"{path.name} has several worksheets: {', '.join(s.name for s in sheets)}"
        raise SourceError(name.place, message, f'choose one, as in "worksheet: {sheets[0].name}"')
    return sheets[0]


def _title(headers: Sequence[Text], rows: Sequence[Sequence[Text]]) -> Text:
    """The header of the rows' names: one such as "Name", or else the first over words."""
    fed = field_headers(tuple(headers), Columns())
    named = next((header for header in headers if key_of(header) == "name"), fed.get("title"))
    if named:
        return headers[headers.index(named)]

    def unlikeliness(at: int) -> tuple[bool, bool]:
        is_words = any(row[at] and not is_number(row[at]) for row in rows if at < len(row))
        return not is_words or _is_dice(headers[at]), headers[at] in fed.values()

    return headers[min((at for at, header in enumerate(headers) if header), key=unlikeliness)]


def _is_dice(header: str) -> bool:
    with suppress(ValueError):
        return all(len(dice.faces) > 2 for dice in read_dice(header).groups)
    return False


def _cell(cell: object) -> Text:
    """A cell as Markdown. A list of one item gains a line's end, since one line starts no list."""
    assert isinstance(cell, Text)
    text = _BULLET.sub(r"\1- ", cell)
    return Text(text + "\n" if _ONE_ITEM.fullmatch(text) else text, cell.place)


def _rows(keys: Sequence[Text], cells: Sequence[Sequence[Text]], path: Path) -> Items:
    rows = (
        placed(Fields(zip(keys, row, strict=True)), row[0].place or Place(path)) for row in cells
    )
    return placed(Items(rows), Place(path))


def _paired(headers: Sequence[Text], translated: Sequence[Text]) -> list[int]:
    """Where each column is in the translation: under the same header, or else in the same order."""
    if len(translated) != len(headers):
        message = f"this table has {len(translated)} columns, and the original has {len(headers)}"
        raise SourceError(translated[0].place, message, "give one for each, in order")
    before, after = ([key_of(header) for header in row] for row in (headers, translated))
    renamed = (at for at, key in enumerate(after) if key not in before)
    return [after.index(key) if key in after else next(renamed) for key in before]
