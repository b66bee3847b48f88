"""Laid-out text as plain numbers: what `paginate` reads, and the columns that it gives back.

Lengths are in any one unit. Nothing here needs WeasyPrint.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

# A chapter's title, a picture, spot art, a whole-page picture, or a table turned on its page.
Role = Literal["", "title", "picture", "spot", "plate", "sideways"]


class Break(IntEnum):
    """How a column would look if it ended at some place."""

    FREE = 0
    POOR = 1  # a widow, or inside something that is better whole
    BAD = 2  # after a heading
    WORST = 3  # beside a picture that the text wraps around


@dataclass(slots=True)
class Line:
    """The least that can be moved: a line of text, a table's row or a picture."""

    top: float
    bottom: float
    before: Break = Break.FREE
    header: float = 0  # the height of what is repeated above it, where it starts a column
    notes: float = 0  # the height of the footnotes that it brings
    opens_column: bool = False  # the author put a column break before it


@dataclass(frozen=True, eq=False)
class Band:
    """A stretch of text that has one number of columns, laid out as one endless column."""

    lines: Sequence[Line]
    columns: int
    space: float  # above it
    start: Literal["", "page", "right"]
    is_heading: bool
    # For an inset, which floats: how many lines of the last band of text must come before it.
    after: int | None
    _: KW_ONLY
    earliest: int | None = None  # how few lines will do, for it to be under its own heading
    latest: int | None = None  # how many may, before the next heading; by default all
    before_heading: int = 0  # how many lines come before its first heading
    slack: float = 0  # how much lower than its height a picture may be printed
    role: Role = ""
    fills_page: bool = False  # it opens a piece that is meant to take up one page

    @property
    def has_own_pages(self) -> bool:
        """Whether it shares no page with the text, which runs on past it."""
        return self.role in ("plate", "sideways")

    def height(self, first: int = 0, stop: int | None = None) -> float:
        """The height of a column of these lines, with its repeated header and its footnotes."""
        stop = len(self.lines) if stop is None else stop
        return self.bottoms[stop] - self.tops[first] if stop > first else 0

    @cached_property
    def tops(self) -> list[float]:
        """For each line, where a column that starts with it begins, on the scale of `bottoms`."""
        lines = zip(self.lines, self._notes, strict=False)
        return [line.top - line.header + notes for line, notes in lines]

    @cached_property
    def bottoms(self) -> list[float]:
        """For each count of lines, how far down they and their footnotes reach."""
        bottoms = accumulate((line.bottom for line in self.lines), max, initial=self.lines[0].top)
        return [bottom + notes for bottom, notes in zip(bottoms, self._notes, strict=True)]

    @cached_property
    def last_breaks(self) -> list[list[int]]:
        """For each kind of break and each line, the last break so far that is no worse."""
        kinds = [*(line.before for line in self.lines), Break.FREE]
        return [
            list(accumulate((n if kind <= worst else 0 for n, kind in enumerate(kinds)), max))
            for worst in Break
        ]

    @cached_property
    def column_ends(self) -> list[int]:
        """The lines that must open a column, and then the end."""
        opening = (number for number, line in enumerate(self.lines) if line.opens_column)
        return [*opening, len(self.lines)]

    @cached_property
    def _notes(self) -> list[float]:
        return [0, *accumulate(line.notes for line in self.lines)]


class Column(NamedTuple):
    """Some lines of a band, and their place on a page."""

    band: Band
    first: int
    stop: int
    number: int  # from the left
    top: float
    depth: float  # of the longest column beside it
    scale: float = 1  # of its line spacing
    shrunk: float = 0  # how much of its band's slack is used


PagePlan = list[Column]  # one page; empty for a blank one
