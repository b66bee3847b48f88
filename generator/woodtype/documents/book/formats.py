"""A book's page: its size, margins, columns and type. Lengths are mm."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from woodtype.diagnostics import UsageError, did_you_mean
from woodtype.games.page_names import Paper
from woodtype.impose.geometry import Size
from woodtype.impose.sizes import PAPER_SIZES

Edition = Literal["screen", "print", "booklet", "shop"]
Start = Literal["", "page", "right"]

HALVES: dict[Paper, str] = {"letter": "digest", "a4": "a5"}
GAP = 6.0  # between columns
GUTTER = 5.2  # more at the binding
_OVERHANG = 0.8  # of letters and rules, past the edge of the text

# The page, the width of the text, its columns, and the type in pt: about 60 to 70 letters a line.
_SIZES = {
    "digest": (Size(139.7, 215.9), 111.0, 1, 9.5),
    "a5": (Size(148.0, 210.0), 114.0, 1, 9.5),
    "6x9": (Size(152.4, 228.6), 118.0, 1, 10.0),
    "letter": (PAPER_SIZES["letter"], 188.0, 2, 9.5),
    "a4": (PAPER_SIZES["a4"], 187.0, 2, 9.5),
}


@dataclass(frozen=True)
class PageFormat:
    """The page of one edition and size. `width` is that of the text."""

    edition: Edition
    page: Size
    width: float
    columns: int
    type_size: float
    bleed: float = 0.0  # how far a whole-page picture runs past each edge, to be trimmed off
    chapter_start: Start = ""  # by default a chapter runs on
    gutter: float = 0.0  # how much wider the margin is at the binding
    edge: float = 8.5  # from the top and bottom of the page to the running head and the page number
    barcode: float = 0.0  # the room that a back cover leaves below its `page`

    @property
    def column(self) -> float:
        """The width of one column."""
        return self.column_of(self.columns)

    def column_of(self, columns: int) -> float:
        """The width of a column, if the text has this many."""
        return (self.width - GAP * (columns - 1)) / columns

    @property
    def inner(self) -> float:
        """The margin at the binding."""
        return (self.page.width - self.width + self.gutter) / 2

    @property
    def outer(self) -> float:
        """The margin opposite the binding."""
        return self.page.width - self.width - self.inner

    @property
    def margin(self) -> float:
        """Above and below the text."""
        return self.edge + 9

    @property
    def depth(self) -> float:
        """The height of the text."""
        return self.page.height - 2 * self.margin

    def starting_chapters(self, choice: Literal["anywhere", "page", "right"] | None) -> Self:
        """This format, with the author's choice of where chapters start, if there is one."""
        if choice is None:
            return self
        return replace(self, chapter_start="" if choice == "anywhere" else choice)


def format_of(edition: Edition, size: str | None, paper: Paper) -> PageFormat:
    """The format for a size; with none, the paper's size, or half of it for a booklet."""
    size = size or (HALVES[paper] if edition == "booklet" else paper)
    if size not in _SIZES:
        raise UsageError(f'there is no size "{size}"; {did_you_mean(size, _SIZES)}')
    page, width, columns, type_size = _SIZES[size]
    start: Start = "right" if edition in ("print", "shop") else ""
    gutter = 0 if edition == "screen" else GUTTER
    return PageFormat(edition, page, width, columns, type_size, 0, start, gutter)


def shop_format(size: str, bleed: float, safe: float, binding: float) -> PageFormat:
    """The format for a print shop, whose text keeps `safe` from the trim and off the `binding`."""
    usual = format_of("shop", size, "letter")
    inner = max(usual.inner, binding + _OVERHANG, safe + GUTTER)
    outer = max(usual.outer - (inner - usual.inner) / 2, safe + _OVERHANG)
    width, edge = usual.page.width - inner - outer, max(usual.edge, safe + _OVERHANG)
    return replace(usual, width=width, bleed=bleed, gutter=inner - outer, edge=edge)


def booklet_paper(size: str | None, asked: Paper | None, otherwise: Paper) -> Paper:
    """The paper that a booklet of this size is folded from."""
    for paper, half in HALVES.items():
        if size == half and asked in (None, paper):
            return paper
    if size:
        raise UsageError("a booklet's page is half the paper: digest on letter, or a5 on a4")
    return otherwise
