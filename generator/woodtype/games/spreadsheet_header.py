"""Which row heads a table of cards, and which rows head some other table."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from woodtype.diagnostics import SourceError, error, note
from woodtype.games.headers import (
    FOREIGN_HEADERS,
    HEADERS,
    Columns,
    field_headers,
    key_of,
    needs_no_title,
)
from woodtype.sources.rows import Row, column_letters

ABOVE_HEADER = 30
_MOST_GAPS = 8  # each takes a pass over the rows
_ONE_TABLE = "keep one table in a file or worksheet"
_FENCE = re.compile(r"```\w*")  # around a table that was copied from a chat
_DASHED_LINE = re.compile(r"[-=:+| ]+")
_FOREIGN_TITLE = re.compile(
    r"nom|nombre|nome|naam|namn|navn|nazwa|název|titre|titel|t[ií]tulo|titolo|tytuł|название|имя|назва"
)
_AMOUNT = re.compile(r"\W{0,2}\d.{0,8}")  # 3, +1, 2d6, 10 gp
_NO_AMOUNT = re.compile(r"\W*\w?\W*|x+|n/a|none|free|any|all|varies|variable|special", re.I)


def is_fence(row: Row) -> bool:
    """Whether a row is only a Markdown code fence."""
    return bool(_FENCE.fullmatch(row.cells[0])) and len(row.filled) == 1


def is_dashed_line(row: Row) -> bool:
    """Whether a row is a line of dashes, as under the header of a table in Markdown."""
    return all(len(cell) > 2 and _DASHED_LINE.fullmatch(cell) for cell in row.cells if cell)


def find_header(rows: Sequence[Row], columns: Columns) -> int | None:
    """The first row that names a column of titles or fronts, unless it introduces a better one."""

    def rank(at: int) -> tuple[int, int]:
        return len(field_headers(tuple(rows[at].cells), columns)), len(rows[at].filled)

    top = rows[:ABOVE_HEADER]
    fed = [field_headers(tuple(row.cells), columns) for row in top]
    found = [at for at, names in enumerate(fed) if "title" in names or "front_image" in names]
    for at, following in pairwise(found):
        is_label = rank(at)[0] == 1 and rows[at].filled[0].endswith(":")  # "Title:", "My deck"
        if not ((following == at + 1 or is_label) and rank(following) > rank(at)):
            return at
    return found[-1] if found else None


def find_untitled_header(rows: Sequence[Row], columns: Columns) -> int | None:
    """The header of cards that are only text or pictures. Nothing as wide stands above it."""
    if "title" in dict(columns.chosen):
        return None
    widest = 0
    for at, row in enumerate(rows[:ABOVE_HEADER]):
        below = (other.cells for other in rows[at + 1 :])
        if len(row.filled) > widest and needs_no_title(row.cells, below, columns):
            return at
        widest = widest if is_fence(row) else max(widest, len(row.filled))
    return None


def leave_out_above(above: Sequence[Row], header: Row, columns: Columns) -> None:
    """Name the rows above the header, or stop if they may be cards or the real header."""
    fed = field_headers(tuple(header.cells), columns)
    width, is_sure = len(header.filled), len(fed) > 1
    rows = [row for row in above if not is_fence(row)]
    is_apart = header.follows_gap or (bool(above) and is_fence(above[-1]))
    full = [row for row in rows if len(row.filled) >= width]
    if width == 1:
        is_doubtful = len(rows) > 1 and not is_apart
    elif is_apart:
        is_doubtful = len(full) > (2 if is_sure else 1)
    else:
        start = max((at for at, row in enumerate(rows) if row.follows_gap), default=0)
        touching = [len(row.filled) for row in rows[start:] if len(row.filled) > 1]
        is_table = len(touching) > 1 and not is_sure
        is_doubtful = is_table or len(full) > 2 or any(count >= width for count in touching)
    if is_doubtful:
        first = (full or rows)[0]
        message = (
            f"it is unclear whether the table starts here, at {first.quoted}, "
            f"or in row {header.place.line}, at {header.quoted}"
        )
        hint = (
            'if here, head one column "title", or choose it with --column title=HEADER; '
            "if there, remove the rows above it"
        )
        raise SourceError(first.place, message, hint)
    for row in above:
        note(f"{row.quoted} is above the header, so it is left out", row.place)


class Header:
    """The header row of a table of cards, and which column feeds each field."""

    def __init__(self, row: Row, columns: Columns) -> None:
        self.row = row
        self.keys = [key_of(cell) for cell in row.cells]
        self.fields = {key: name for name in HEADERS for key in columns.headers(name)}
        self.fed = {
            name: self.keys.index(key_of(cell))
            for name, cell in field_headers(tuple(row.cells), columns).items()
        }
        if not any(self.keys[at] in FOREIGN_HEADERS for at in self.fed.values()):
            # In an English deck, a card called "Nome" is no header.
            self.fields = {k: name for k, name in self.fields.items() if k not in FOREIGN_HEADERS}
        naming = (name for name in ("title", "front_image", "text", "image") if name in self.fed)
        self.name_column = self.fed[next(naming)]  # where a total would have its label
        self.known = {key for key in (*self.keys, *self.fields) if key}
        self.longest = 2 * max(map(len, self.known))

    def is_repeated_by(self, row: Row) -> bool:
        if not self._may_be_header(row):
            return False
        keys = [key_of(cell) for cell in row.cells]
        return _without_empty_end(keys) == _without_empty_end(self.keys)

    def is_other_header(self, row: Row) -> bool:
        """Whether a row reads like the header of another table."""
        if not self._may_be_header(row):
            return False
        keys = [key_of(cell) for cell in row.cells]
        known = {key for key in keys if key in self.known}
        has_title = any(self.fields.get(key) == "title" for key in known)
        in_place = sum(
            bool(key) and self.fields.get(key, key) == self.fields.get(own, own)
            for key, own in zip(keys, self.keys, strict=False)
        )
        if in_place > 1 or (has_title and len(known) > 1):
            return True
        is_familiar = has_title or in_place > 0 or len(known) > 1
        return row.follows_gap and _is_labels(row) and is_familiar

    def _may_be_header(self, row: Row) -> bool:
        return any(len(cell) <= self.longest and key_of(cell) in self.known for cell in row.cells)

    def gap_columns(self) -> list[int]:
        """The columns with no header that stand between others."""
        named = [at for at, key in enumerate(self.keys) if key]
        return [at for at in range(named[0], named[-1]) if not self.keys[at]]

    def check_for_second_table(self, rows: Sequence[Row]) -> None:
        """Stop at a table beyond an empty row or column, whose rows would join these cards."""
        _check_groups(rows)
        filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
        gaps = [at for at in self.gap_columns() if at not in filled and self.keys[at + 1]]
        for gap in gaps[:_MOST_GAPS]:
            sides = [slice(gap), slice(gap + 1, None)]
            headers = [[key for key in self.keys[side] if key] for side in sides]
            titled = [any(self.fields.get(key) == "title" for key in keys) for keys in headers]
            other_side = sides[1] if titled[0] else sides[0]
            other = [any(row.cells[other_side]) for row in rows]
            is_shorter = 0 < sum(other) < len(other) and all(other[: sum(other)])
            if all(titled) or (is_shorter and min(map(len, headers)) > 1):
                message = f"a second table seems to start in column {column_letters(gap + 1)}"
                hint = f"{_ONE_TABLE}; if this is all one, remove the empty column"
                raise SourceError(self.row.place, message, hint)

    def check_names(self) -> None:
        seen = set()
        for cell, key in zip(self.row.cells, self.keys, strict=True):
            if key and key in seen:
                error(cell.place, f'two columns are headed "{cell}"', "rename or remove one")
            seen.add(key)


def _is_labels(row: Row) -> bool:
    return all(len(cell.split()) <= 3 and not _AMOUNT.fullmatch(cell) for cell in row.filled)


def _check_groups(rows: Sequence[Row]) -> None:
    """Stop where the rows after an empty one start with a header, in words that are not known."""
    starts = [at for at, row in enumerate(rows) if row.follows_gap or at == 0]
    if len(starts) < 2:
        return
    uses = Counter(cell for row in rows for cell in row.cells)
    groups = [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
    for above, group in pairwise(groups):
        has_heading = len(group) > 1 and len(group[0].filled) == 1
        first, *below = group[has_heading:]
        if len(first.filled) < 2 or not _is_labels(first):
            continue
        if _FOREIGN_TITLE.fullmatch(key_of(first.filled[0])):
            raise second_table(first)
        before, after = _amount_columns(above), _amount_columns(below)
        for at, cell in enumerate(first.cells):
            # A word that is no other card's value stands over numbers, or where they end.
            is_name = uses[cell] == 1 and not _NO_AMOUNT.fullmatch(cell)
            if is_name and at in after and (after[at] or before.get(at)):
                raise second_table(first)


def _amount_columns(rows: Sequence[Row]) -> dict[int, bool]:
    """For each column that these rows fill, whether it holds only amounts."""
    columns: dict[int, bool] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                columns[at] = columns.get(at, True) and bool(_AMOUNT.fullmatch(cell))
    return columns


def second_table(row: Row) -> SourceError:
    """The error for a row that seems to head another table."""
    message = f"{row.quoted} reads like the header of a second table"
    hint = (
        f"{_ONE_TABLE}, under one header; if this row is a card, "
        "remove any empty row above it, or reword a cell"
    )
    return SourceError(row.place, message, hint)


def _without_empty_end(keys: list[str]) -> list[str]:
    return keys[: max((at + 1 for at, key in enumerate(keys) if key), default=0)]
