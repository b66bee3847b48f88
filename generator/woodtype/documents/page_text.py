"""An order's PDF, with where its text prints and where that was written: for a preview."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from woodtype.diagnostics import Place, UsageError
from woodtype.documents.book.finished_pages import read_by
from woodtype.documents.jobs import make_files
from woodtype.documents.orders import BookOrder, ChapterOrder, Order, Printer, ShopBookOrder
from woodtype.engine.boxes import Area, Page
from woodtype.engine.text_blocks import PrintedBlock, printed_blocks
from woodtype.impose.booklet import booklet
from woodtype.impose.geometry import Size, centre
from woodtype.impose.imposer import impose
from woodtype.impose.pieces import Layer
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
    book_pages: list[Size] = []
    binds_right = False
    is_book = isinstance(order, BookOrder | ChapterOrder)

    def read(pages: Sequence[Page], is_bound_right: bool) -> None:
        nonlocal blocks, book_pages, binds_right
        binds_right = is_bound_right
        if is_book:
            blocks, book_pages = list(printed_blocks(pages)), [Size(*page.size) for page in pages]

    with read_by(read):
        output = next((file for file in make_files(order) if file.name.endswith(".pdf")), None)
    if output is None:
        raise UsageError("this has no pages to show, since it is not a PDF")
    data, sizes = output.data, page_sizes(output.data)
    first_side: Side | None = None
    if isinstance(order, BookOrder) and order.edition == "booklet":
        blocks = list(_on_sheets(blocks, book_pages, sizes[0], binds_right, order.printer))
    elif is_book or isinstance(order, ShopBookOrder):
        first_side = "left" if binds_right else "right"
    if not is_book:
        blocks = [
            PrintedBlock(page, Area(*edges), text, None, 0)
            for page, text, *edges in paragraphs(data)
        ]
    shown = _as_shown(blocks, sizes, upside_down_pages(data))
    return LaidOut(data, output.printing, first_side, tuple(shown))


def _on_sheets(
    blocks: Iterable[PrintedBlock],
    pages: Sequence[Size],
    sheet: Size,
    binds_right: bool,
    printer: Printer,
) -> Iterator[PrintedBlock]:
    """A booklet's blocks, moved to where their pages are imposed."""
    faces = [(Layer(b"", number),) for number in range(len(pages))]
    sides = impose(booklet(faces, sheet.turned(), binds_right), printer)
    spots = {
        layer.page: (number, layer.spot_on(spot))
        for number, side in enumerate(sides)
        for face, spot in side.faces
        for layer in face
    }
    for block in blocks:
        (side, spot), middle = spots[block.page], centre(pages[block.page])
        corners = (spot.point(x - middle.x, y - middle.y) for x, y in block.area.corners)
        yield block._replace(page=side, area=Area.around(corners))


def _as_shown(
    blocks: Iterable[PrintedBlock], sizes: Sequence[Size], turned: Container[int]
) -> Iterator[TextBlock]:
    """The blocks where a viewer shows them: a short-edge flip turns every second page."""
    for page, (left, top, right, bottom), text, place, level in blocks:
        x, y = left, top
        if page in turned:
            x, y = sizes[page].width - right, sizes[page].height - bottom
        box = round(x, 2), round(y, 2), round(right - left, 2), round(bottom - top, 2)
        yield TextBlock(page, box, text, place, level)
