"""An order's PDF, with where its text prints and where that was written: for a preview."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from woodtype.diagnostics import Place, UsageError
from woodtype.documents.book.finished_pages import read_by
from woodtype.documents.jobs import make_files
from woodtype.documents.orders import BookOrder, ChapterOrder, Order, ShopBookOrder
from woodtype.engine.boxes import Area, Page
from woodtype.engine.text_blocks import PrintedBlock, printed_blocks
from woodtype.pdf.raster import page_sizes
from woodtype.pdf.text import paragraphs, upside_down_pages

Side = Literal["left", "right"]


class TextBlock(NamedTuple):
    """A paragraph, a heading, a list item or a table's row, or as much of it as one column holds.

    A picture is a block with no text.
    """

    page: int  # from 0
    box: tuple[float, float, float, float]  # x, y, width and height, in mm from the top left
    text: str
    place: Place | None
    level: int  # 1 to 6 for a heading, and else 0


@dataclass(frozen=True)
class LaidOut:
    """A finished PDF, and its text in reading order."""

    data: bytes
    printing: str
    first_side: Side | None  # of the open book, for the first page; None if pages do not face
    blocks: tuple[TextBlock, ...]


def laid_out(order: Order) -> LaidOut:
    """Make an order's first PDF. Only a book's blocks have places and levels."""
    blocks: list[PrintedBlock] = []
    first_side: Side | None = None
    is_imposed = isinstance(order, BookOrder) and order.edition == "booklet"
    is_book = isinstance(order, BookOrder | ChapterOrder) and not is_imposed

    def read(pages: Sequence[Page], binds_right: bool) -> None:
        nonlocal blocks, first_side
        if is_book or isinstance(order, ShopBookOrder):
            first_side = "left" if binds_right else "right"
        if is_book:
            blocks = list(printed_blocks(pages))

    with read_by(read):
        output = next((file for file in make_files(order) if file.name.endswith(".pdf")), None)
    if output is None:
        raise UsageError("this has no pages to show, since it is not a PDF")
    data = output.data
    if not is_book:
        blocks = [
            PrintedBlock(page, Area(*edges), text, None, 0)
            for page, text, *edges in paragraphs(data)
        ]
    return LaidOut(data, output.printing, first_side, tuple(_as_shown(blocks, data)))


def _as_shown(blocks: Iterable[PrintedBlock], data: bytes) -> Iterable[TextBlock]:
    """The blocks where a viewer shows them: a short-edge flip turns every second page."""
    sizes, turned = page_sizes(data), upside_down_pages(data)
    for page, (left, top, right, bottom), text, place, level in blocks:
        x, y = left, top
        if page in turned:
            x, y = sizes[page].width - right, sizes[page].height - bottom
        box = round(x, 2), round(y, 2), round(right - left, 2), round(bottom - top, 2)
        yield TextBlock(page, box, text, place, level)
