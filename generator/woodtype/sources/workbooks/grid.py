"""A worksheet's cells by position, which each format's reader fills, and their rows."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from woodtype.diagnostics import Place
from woodtype.sources.decoding import normalized
from woodtype.sources.rows import Row, TableRows, Unreadable, UnreadableCell, check_cell_count
from woodtype.sources.values import Text
from woodtype.sources.workbooks.cell_text import is_struck

UNCALCULATED = Unreadable("has a formula that was never calculated")


class Merge(NamedTuple):
    """A range of merged cells, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Grid:
    """The text of a worksheet's cells. Rows and columns count from 0."""

    path: Path
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)

    def put(self, row: int, column: int, text: str) -> None:
        if not isinstance(text, Unreadable):
            text = normalized(text).strip()
        if text:
            self.cells.setdefault(row, {})[column] = text

    def table(self, worksheet: str) -> TableRows:
        width = max((max(cells) + 1 for cells in self.cells.values()), default=0)
        check_cell_count(width * len(self.cells), Place(self.path))
        self._merge(width)
        rows = []
        for at, cells in sorted(self.cells.items()):
            if not cells:
                continue
            place = Place(self.path, at + 1, worksheet=worksheet)
            texts = [Text("", place)] * width
            for column, text in cells.items():
                kind = UnreadableCell if isinstance(text, Unreadable) else Text
                texts[column] = kind(text, place)
            follows_gap = at > 0 and not self.cells.get(at - 1)
            struck = all(map(is_struck, cells.values()))
            rows.append(Row(texts, place, follows_gap, at in self.hidden_rows, struck))
        hidden = {at for span in self.hidden_columns for at in span[:width] if at < width}
        return TableRows(rows, frozenset(hidden))

    def _merge(self, width: int) -> None:
        """What a merged cell covers is not shown. The cell belongs to each row that has others."""
        filled = sorted(self.cells)
        area = 0
        copies = []
        for top, left, bottom, right in self.merges:
            text = self.cells.get(top, {}).get(left)
            rows = filled[bisect_left(filled, top) : bisect_right(filled, bottom)]
            columns = range(left, min(right + 1, width))
            area += len(rows) * max(1, len(columns))
            check_cell_count(area, Place(self.path))
            for row in rows:
                for column in columns[1:] if row == top else columns:
                    self.cells[row].pop(column, None)
                if text:
                    copies.append((row, left, text))
        for row, column, text in copies:
            if self.cells[row]:
                self.cells[row][column] = text


Sheets = Iterator[tuple[str, bool, Callable[[], Grid]]]  # name, whether it is hidden, its reader
