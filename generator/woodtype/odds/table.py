"""A solved table of odds. Plain values, so that it can be cached."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Scale(NamedTuple):
    """An axis as it prints."""

    key: str
    head: str
    labels: Mapping[Any, str]  # by value, for the values that are shown


class Cell(NamedTuple):
    text: str
    row: Mapping[str, Any]


class Line(NamedTuple):
    """One line of a printed table: its labels, and a cell for each column that it reaches."""

    labels: tuple[str, ...]
    cells: list[Cell]


@dataclass(frozen=True)
class OddsTable:
    id: str
    title: str
    says: str
    name: str
    chart: str | None
    scales: tuple[Scale, ...]  # the last runs across
    cells: tuple[Cell, ...]
    beside: "OddsTable | None" = None

    @property
    def rows(self) -> list[Mapping[str, Any]]:
        return [cell.row for cell in self.cells]

    @property
    def across(self) -> Scale:
        return self.scales[-1]

    @property
    def down(self) -> tuple[Scale, ...]:
        return self.scales[:-1]

    def lines(self) -> list[Line]:
        ranks = [(s.key, {value: n for n, value in enumerate(s.labels)}) for s in self.scales]
        placed = {
            tuple(rank[cell.row[key]] for key, rank in ranks): cell
            for cell in self.cells
            if all(cell.row[key] in rank for key, rank in ranks)
        }
        lines: dict[tuple[int, ...], Line] = {}
        for at, cell in sorted(placed.items()):
            labels = tuple(scale.labels[cell.row[scale.key]] for scale in self.down)
            lines.setdefault(at[:-1], Line(labels, [])).cells.append(cell)
        return list(lines.values())
