"""Find the cards in a spreadsheet, whatever stands above and around them."""

from pathlib import Path

from woodtype.diagnostics import (
    Place,
    Problem,
    SourceError,
    UsageError,
    did_you_mean,
    error,
    note,
    report,
)
from woodtype.games.cards import Columns, feeds, key_of
from woodtype.sources.spreadsheets import Rows, read_worksheets
from woodtype.sources.values import Fields, Node, Text

_ABOVE_HEADER = 30


def read_table(path: Path, columns: Columns, worksheet: str = "") -> list[Node]:
    """A mapping of headers to cells for each row."""
    sheets = read_worksheets(path, columns.is_header)
    if worksheet:
        named = {name: rows for name, rows in sheets.items() if key_of(name) == key_of(worksheet)}
        if not named:
            raise UsageError(
                f'there is no worksheet "{worksheet}"; {did_you_mean(worksheet, sheets)}'
            )
        sheets = named
    starts = {name: _header_row(rows, columns) for name, rows in sheets.items()}
    tables = {name: start for name, start in starts.items() if start is not None}
    if not tables:
        raise _no_title(path, next(filter(None, sheets.values()), []))
    if len(tables) > 1:
        names = ", ".join(f'"{name}"' for name in tables)
        hint = "choose with --deck NAME, once for each that you want"
        raise SourceError(Place(path), f"several worksheets hold cards: {names}", hint)
    [(name, start)] = tables.items()
    if others := [other for other, rows in sheets.items() if other != name and rows]:
        note(f"worksheets with no title column are left out: {', '.join(others)}")
    header, *rows = sheets[name][start:]
    if len(rows) > 1 and _is_total(rows[-1]):
        report(Problem("note", rows.pop()[0].place, "this row is a total, so it is left out"))
    return _entries(header, rows)


def _is_total(row: list[Text]) -> bool:
    """Whether a row is just the word Total and some sums."""
    words = [cell for cell in row if any(map(str.isalpha, cell))]
    is_named = [key_of(word) for word in words] in (["total"], ["totals"], ["sum"])
    return is_named and sum(map(bool, row)) > 1


def _header_row(rows: Rows, columns: Columns) -> int | None:
    """The row that names a title column, and the most other known ones."""
    scores = {
        index: len(fed)
        for index, row in enumerate(rows[:_ABOVE_HEADER])
        if "title" in (fed := feeds(tuple(row), columns))
    }
    return max(scores, key=scores.__getitem__, default=None)


def _no_title(path: Path, rows: Rows) -> SourceError:
    if not rows:
        return SourceError(Place(path), "there are no cards in this file")
    row = max(rows[:_ABOVE_HEADER], key=lambda row: sum(map(bool, row)))
    shown = ", ".join(f'"{cell[:30]}"' for cell in row[:12] if cell)
    hint = f'head one "title", or choose it with --column title=HEADER; this row has {shown}'
    return SourceError(row[0].place, "no column holds the cards' titles", hint)


def _entries(header: list[Text], rows: Rows) -> list[Node]:
    keys = [key_of(cell) for cell in header]
    for index, cell in enumerate(header):
        if cell and keys[index] in keys[:index]:
            error(cell.place, f'two columns are headed "{cell}"', "rename or remove one")
    labels = [cell or Text(f"Column {at}", cell.place) for at, cell in enumerate(header, 1)]
    entries: list[Node] = []
    for row in rows:
        place = row[0].place
        assert place is not None
        if stray := [cell for cell in row[len(header) :] if cell]:
            message = f'this row has more cells than the header, from "{stray[0][:30]}"'
            error(place, message, "put quotes around a cell that holds the separator")
        elif [cell for cell in row if cell] != [cell for cell in header if cell]:
            # Every row has every header, so that a field is fed by one column throughout.
            cells = row + [Text("", place)] * (len(labels) - len(row))
            entries.append(entry := Fields(zip(labels, cells, strict=False)))
            entry.place = place
    return entries
