"""Find the cards in a spreadsheet. Each other row is named in a message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from woodtype.diagnostics import (
    Place,
    SourceError,
    carry_on,
    collecting,
    did_you_mean,
    error,
    excerpt,
    line_runs,
    note,
    warn,
)
from woodtype.games import spreadsheet_totals
from woodtype.games.headers import Columns, key_of
from woodtype.games.spreadsheet_header import (
    ABOVE_HEADER,
    Header,
    find_header,
    find_untitled_header,
    is_dashed_line,
    is_fence,
    leave_out_above,
    second_table,
)
from woodtype.sources.records import cached_in_memory
from woodtype.sources.rows import Row, TableRows, UnreadableCell, Worksheet, column_letters
from woodtype.sources.spreadsheets import read_worksheets
from woodtype.sources.values import Fields, Node, Text, place_of, placed, wrong_name

# As spreadsheets write them into a CSV, each in its own language. "#WINNING!" is a card's text.
_ERROR = re.compile(
    r"#[¡¿]?(?:[^\W\d]+[./]{1,2}0|REF|VALUE|NAME|NUM|NULL?|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|ÜBERLAUF"
    r"|VALEUR|NOM(?:BRE|E)?|VALORE?|NÚM|NULL?O|RIF|ADR|ARG|NAZWA|LICZBA|ZERO|VERW|WAARDE|NAAM|GETAL"
    r"|LEEG|ODKAZ|HODNOTA|NÁZEV|ČÍSLO|REFERENS|REFERENCE|VÄRDEFEL|VÆRDI|VERDI|NAMN|NAVN|VIITTAUS"
    r"|ARVO|NIMI|HIV|ÉRTÉK|NÉV|SZÁM|BAŞV|DEĞER|AD|SAYI|ССЫЛКА|ЗНАЧ|ИМЯ|ЧИСЛО|ПУСТО)[!?]"
    r"|#(?:N/[ABDT]|NV|I/T|Н/Д|SAKNAS|PUUTTUU|HIÁNYZIK|YOK|NENÍ_K_DISPOZICI)!?"
    r"|(?:Err|Fehler|Ошибка) ?:5\d\d"
)


class CardTable(NamedTuple):
    """The cards that were found in a spreadsheet."""

    entries: list[Node]  # a mapping of headers to cells for each card
    rows_stand_alone: bool  # no row's meaning depends on the other cards


def read_table(path: Path, columns: Columns, worksheet: str = "") -> CardTable:
    """Find the worksheet and the header, and keep the rows below it that are cards."""
    sheets = read_worksheets(path, columns.is_header)
    if worksheet:
        sheets = [_named(worksheet, sheets)]
    table, start = _with_cards(sheets, columns, path, bool(worksheet))
    header = Header(table.rows[start], columns)
    leave_out_above(table.rows[:start], header.row, columns)
    below = table.rows[start + 1 :]
    rows = _without_dividers(below, header, table.rows[:start])
    header.check_for_second_table(rows)
    header.check_names()
    stand_alone = len(rows) == len(below) and not header.gap_columns()
    rows = [row for row in rows if _fits(row, header)]
    stand_alone &= not any(spreadsheet_totals.may_be_total(row, header) for row in rows)
    rows = _without_hidden(_without_totals(rows, header))
    left_off = _hidden_columns(table, header, rows)
    return CardTable(_entries(rows, header, columns, left_off), stand_alone)


@cached_in_memory
def worksheets_of_cards(path: Path, columns: Columns) -> tuple[str, ...]:
    """The names of the visible worksheets that hold cards. Faults wait until one is read."""
    tables = {}
    with collecting():
        for sheet in read_worksheets(path, columns.is_header):
            with carry_on():
                if not sheet.is_hidden:
                    tables[sheet.name] = sheet.read()
    return tuple(_header_rows(tables, columns))


def columns_of_each(path: Path, columns: Columns, worksheets: Sequence[str]) -> list[Columns]:
    """For each worksheet, the choices of columns but for those that only the others have."""
    if len(worksheets) < 2 or not (columns.chosen or columns.skipped):
        return [columns] * len(worksheets)
    keys: list[set[str]] = [set() for _ in worksheets]
    with collecting():  # faults wait until the cards are read
        sheets = read_worksheets(path, columns.is_header)
        for own, name in zip(keys, worksheets, strict=True):
            with carry_on():
                top = _named(name, sheets).read().rows[: ABOVE_HEADER + 1]
                own.update(key_of(cell) for row in top for cell in row.filled)
    anywhere = set[str]().union(*keys)
    return [
        replace(
            columns,
            chosen=tuple(pair for pair in columns.chosen if key_of(pair[1]) not in elsewhere),
            skipped=tuple(header for header in columns.skipped if key_of(header) not in elsewhere),
        )
        for elsewhere in (anywhere - own for own in keys)
    ]


def _named(name: str, sheets: list[Worksheet]) -> Worksheet:
    alike = [sheet for sheet in sheets if key_of(sheet.name) == key_of(name)]
    if not alike:
        hint = did_you_mean(name, (sheet.name for sheet in sheets))
        raise wrong_name(name, f'there is no worksheet "{name}"', hint)
    return next((sheet for sheet in alike if sheet.name == name), alike[0])


def _with_cards(
    sheets: list[Worksheet], columns: Columns, path: Path, is_chosen: bool
) -> tuple[TableRows, int]:
    """The one worksheet that holds cards: its rows, and which of them is the header."""
    tables = {sheet.name: sheet.read() for sheet in sheets if is_chosen or not sheet.is_hidden}
    if hidden := [f'"{sheet.name}"' for sheet in sheets if sheet.name not in tables]:
        note(f"hidden worksheets are left out (--deck NAME prints one): {', '.join(hidden)}")
    found = _header_rows(tables, columns)
    if len(found) > 1:
        names = ", ".join(f'"{name}"' for name in found)
        options = " ".join(f'--deck "{name}"' for name in found)
        hint = f"choose one with --deck NAME, or for them all, add {options}"
        raise SourceError(Place(path), f"several worksheets hold cards: {names}", hint)
    others = [name for name, table in tables.items() if table.rows and name not in found]
    if not found and not others:
        raise SourceError(Place(path), "there are no cards in this file")
    if not found:
        raise _no_title(tables[others[0]].rows, columns)
    if others:
        note(f"worksheets with no title column are left out: {', '.join(others)}")
    [(name, start)] = found.items()
    return tables[name], start


def _header_rows(tables: dict[str, TableRows], columns: Columns) -> dict[str, int]:
    """Where the header is in each worksheet of cards. Beside titled cards, text alone is notes."""
    for find in (find_header, find_untitled_header):
        starts = {name: find(table.rows, columns) for name, table in tables.items()}
        if found := {name: start for name, start in starts.items() if start is not None}:
            return found
    return {}


def _no_title(rows: list[Row], columns: Columns) -> SourceError:
    row = max(rows[:ABOVE_HEADER], key=lambda row: len(row.filled))
    if place := place_of(chosen := dict(columns.chosen).get("title", "")):
        return SourceError(
            place, f'there is no column "{chosen}"', did_you_mean(chosen, row.filled)
        )
    shown = ", ".join(f'"{excerpt(cell)}"' for cell in row.filled[:12])
    hint = f'head one "title", or choose it with --column title=HEADER; this row has {shown}'
    if "title" not in dict(columns.chosen) and any(map(columns.is_header, row.cells)):
        hint += '; for cards with no titles, add an empty column headed "title"'
    return SourceError(row.place, "no column holds the cards' titles", hint)


def _without_dividers(rows: Sequence[Row], header: Header, above: Sequence[Row]) -> list[Row]:
    """Leave out code fences, lines of dashes, and the header and its title where they recur."""
    titles = [row.filled for row in above]
    is_fenced = any(map(is_fence, above))
    is_closed = False
    kept: list[Row] = []
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        if is_fence(row):
            _leave_out(row, "is a code fence")
            is_closed, is_fenced = is_fenced, not is_fenced
        elif is_closed:
            message = f"{row.quoted} comes after the code fence that ends the table"
            raise SourceError(row.place, message, "remove it, or if it is a card, the fences")
        elif header.is_repeated_by(row):
            _leave_out(row, "repeats the header")
        elif header.is_other_header(row):
            raise second_table(row)
        elif is_dashed_line(row):
            _leave_out(row, "is only a line")
        elif following and (titles or row.follows_gap) and header.is_repeated_by(following):
            if row.filled in titles:
                _leave_out(row, "repeats the title")
            elif len(row.filled) == 1 < len(header.row.filled) and row.follows_gap:
                message = f"it is unclear whether {row.quoted} is a card, or a heading"
                hint = "remove it if it is a heading; if it is a card, remove the header below it"
                raise SourceError(row.place, message, hint)
            else:
                kept.append(row)
        else:
            kept.append(row)
    return kept


def _fits(row: Row, header: Header) -> bool:
    """Give the row one cell for each header, unless it has too many."""
    width = len(header.keys)
    if len(row.cells) == width:
        return True
    if stray := [cell for cell in row.cells[width:] if cell]:
        message = f'this row has more cells than the header, from "{excerpt(stray[0])}"'
        error(row.place, message, "put quotes around a cell that holds the separator")
    row.cells = row.cells[:width] + [Text("", row.place)] * (width - len(row.cells))
    return not stray


def _without_totals(rows: list[Row], header: Header) -> list[Row]:
    kept = []
    for row, verdict in zip(rows, spreadsheet_totals.classify_rows(rows, header), strict=True):
        if verdict == "card" or row.is_hidden or row.is_struck:
            kept.append(row)
        elif verdict == "total":
            _leave_out(row, "is a total")
        else:
            hint = "remove it if it is a total; if a card, give it text, and write a count as 3x"
            error(row.place, f"it is unclear whether {row.quoted} is a card, or a total", hint)
    return kept


def _without_hidden(rows: list[Row]) -> list[Row]:
    hidden = [row for row in rows if row.is_hidden]
    struck = [row for row in rows if row.is_struck and not row.is_hidden]
    for group, state, hint in [
        (hidden, "hidden or filtered out", "to print them, show the rows and save"),
        (struck, "struck through", "to print them, remove the line through them"),
    ]:
        if group:
            named = ", ".join(f"{row.place.line} {row.quoted}" for row in group[:10])
            runs = line_runs(row.place.line for row in group[10:])
            rest = f", and rows {', '.join(runs)}" if runs else ""
            warn(group[0].place, f"rows that are {state} are left out: {named}{rest}", hint)
    return [row for row in rows if not (row.is_hidden or row.is_struck)]


def _hidden_columns(table: TableRows, header: Header, rows: Sequence[Row]) -> set[int]:
    """The hidden columns to leave off. One that feeds a field, such as the count, is needed."""
    filled = {at for at in table.hidden_columns if any(row.cells[at] for row in rows)}
    needed = filled & set(header.fed.values())
    for group, outcome in [(needed, "are used all the same"), (filled - needed, "are left off")]:
        if group:
            names = (f'{column_letters(at)} "{header.row.cells[at]}"' for at in sorted(group))
            warn(header.row.place, f"hidden columns {outcome}: {', '.join(names)}")
    return filled - needed


def _entries(rows: list[Row], header: Header, columns: Columns, left_off: set[int]) -> list[Node]:
    place = header.row.place
    labels = [cell or Text(f"Column {at}", place) for at, cell in enumerate(header.row.cells, 1)]
    skipped = set(map(key_of, columns.skipped))
    used = [at for at, label in enumerate(labels) if key_of(label) not in skipped]
    used = [at for at in used if at not in left_off]
    _check_cells(header.row, used)
    entries: list[Node] = []
    for row in rows:
        for at in left_off:
            row.cells[at] = Text("", row.place)
        if _check_cells(row, used):
            # Every row has every header, so that a field is fed by one column throughout.
            entries.append(placed(Fields(zip(labels, row.cells, strict=True)), row.place))
    return entries


def _check_cells(row: Row, used: list[int]) -> bool:
    """Report the cells that have no value, and say whether all have one."""
    faults = [at for at in used if _is_unreadable(row.cells[at])]
    for at in faults:
        cell = row.cells[at]
        fault = cell if isinstance(cell, UnreadableCell) else f"shows {cell}"
        hint = "mend it in a spreadsheet program and save, or leave it off with --skip-column"
        error(row.place, f"the cell {column_letters(at)}{row.place.line} {fault}", hint)
    return not faults


def _is_unreadable(cell: Text) -> bool:
    return isinstance(cell, UnreadableCell) or bool(_ERROR.fullmatch(cell))


def _leave_out(row: Row, reason: str) -> None:
    note(f"{row.quoted} {reason}, so it is left out", row.place)
