"""The rows of a table, from any kind of spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from woodtype.diagnostics import Place, SourceError, excerpt
from woodtype.sources import limits
from woodtype.sources.values import Text


class Unreadable(str):
    """Stands for a cell that has no value, and says why: "shows #REF!"."""


class UnreadableCell(Text):
    """An `Unreadable` with its place. It is an error only if a card uses it."""


@dataclass(slots=True)
class Row:
    """One row of a spreadsheet."""

    cells: list[Text]
    place: Place
    follows_gap: bool = False  # the row above is empty
    is_hidden: bool = False
    is_struck: bool = False  # all that it holds is struck through

    @property
    def filled(self) -> list[Text]:
        return [cell for cell in self.cells if cell]

    @property
    def quoted(self) -> str:
        """Enough of the row for a message to name it by."""
        words = excerpt(", ".join(self.filled), 50)
        return f'"{words}"'


class TableRows(NamedTuple):
    """The contents of one worksheet."""

    rows: list[Row]  # without the empty ones
    hidden_columns: frozenset[int] = frozenset()  # counted from 0


class Worksheet(NamedTuple):
    """One tab of a workbook. It is read on demand, so that its errors stop no other tab."""

    name: str  # empty for a CSV
    is_hidden: bool
    read: Callable[[], TableRows]


def check_cell_count(cells: int, place: Place) -> None:
    """Refuse a table that has too many cells."""
    if cells > limits.TABLE_CELLS:
        message = f"the table spans more than the limit of {limits.TABLE_CELLS:,} cells"
        raise SourceError(place, message, "look for a stray cell far from the rest")


def column_letters(index: int) -> str:
    """A column's name in a spreadsheet: 0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
