"""All that a download page needs: the book in four forms, its cover, and pictures of pages."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image, ImageFilter, ImageOps

from woodtype.documents.book.make import read_rulebooks
from woodtype.documents.export.names import file_name
from woodtype.documents.jobs import make_files, run_all
from woodtype.documents.orders import BookOrder, EpubOrder, ItchOrder, OutputFile
from woodtype.impose.geometry import Size, Spot
from woodtype.impose.imposer import single_faces
from woodtype.impose.pieces import moved
from woodtype.pdf import raster
from woodtype.pdf.finish import Credits
from woodtype.pdf.sheet_writer import SheetWriter
from woodtype.sources.scripts import is_right_to_left

COVER_SIZE = 1260, 1000  # twice the 630 × 500 that itch.io recommends
PREVIEWS = 5
_PREVIEW_HEIGHT = 1400  # pixels


def make(order: ItchOrder) -> list[OutputFile]:
    """Make the files, named with the book's title and version."""
    sources, printer, size, audience = order.sources, order.printer, order.size, order.audience
    orders = [
        BookOrder(sources, printer, "screen", size, audience),
        BookOrder(sources, replace(printer, low_ink=True), "print", size, audience),
        EpubOrder(sources, printer, size, audience),
    ]
    [screen], [home], [epub] = run_all(make_files, orders)
    [rulebook] = read_rulebooks(order, audience == "players")
    settings, theme = rulebook.settings, rulebook.theme
    version = ".".join(filter(None, (file_name(part, "") for part in settings.version.split("."))))
    title = file_name(screen.title, file_name(sources[0].stem, "book"))
    name = "-".join(filter(None, [title, printer.lang and file_name(printer.lang, ""), version]))
    credits = Credits([*settings.author], settings.version, rulebook.rights)
    pages = list(_pictures(screen))
    files = [
        replace(screen, name=f"{name}-screen.pdf", printing=""),
        _spreads(screen, f"{name}-spreads.pdf", credits, is_right_to_left(theme.language)),
        replace(home, name=f"{name}-print.pdf"),
        replace(epub, name=f"{name}.epub"),
        OutputFile("cover.png", raster.png(_cover([p for _, p in pages], theme.accent))),
    ]
    return files + [
        OutputFile(f"pages/{name}-page-{number + 1:03}.png", raster.png(picture))
        for number, picture in pages
    ]


def _spreads(screen: OutputFile, name: str, credits: Credits, binds_right: bool) -> OutputFile:
    """The first page alone, and then the others as they face each other."""
    writer, page = SheetWriter(), raster.page_sizes(screen.data)[0]
    first, *others = writer.pages_of(screen.data)
    shift = page.width / 2 * (-1 if binds_right else 1)
    spreads = [
        moved(earlier, Spot(-shift, 0)) + moved(later, Spot(shift, 0))
        for earlier, later in zip(others[::2], others[1::2], strict=False)
    ]
    writer.add(single_faces([first], page))
    writer.add(single_faces(spreads, Size(2 * page.width, page.height)))
    writer.add(single_faces(others[2 * len(spreads) :], page))
    data = writer.save(screen.title, credits=credits)
    return OutputFile(name, data, screen.title, screen.pages - len(spreads))


def _pictures(screen: OutputFile) -> Iterator[tuple[int, Image.Image]]:
    """The first page, and others from all through the book, with their numbers from 0."""
    numbers = sorted({screen.pages * step // PREVIEWS for step in range(PREVIEWS)})
    dpi = _PREVIEW_HEIGHT / raster.page_sizes(screen.data)[0].height * 25.4
    return zip(numbers, raster.pictures(screen.data, dpi, numbers), strict=True)


def _cover(pages: list[Image.Image], colour: str) -> Image.Image:
    """The first page over two others, on the accent colour, in the shape of a shop's tile."""
    width, height = COVER_SIZE
    cover = Image.new("RGB", COVER_SIZE, colour)
    behind = [(page, 0.74, side) for page, side in zip(pages[1:3], (-1, 1), strict=False)]
    for page, share, side in [*behind, (pages[0], 0.9, 0)]:
        small = ImageOps.contain(page, (width, round(height * share)), Image.Resampling.LANCZOS)
        left = round((width - small.width) / 2 * (1 + 0.88 * side))
        top = (height - small.height) // 2
        shadow = Image.new("L", COVER_SIZE)
        shadow.paste(130, (left, top + 8, left + small.width, top + small.height + 8))
        cover.paste("#000000", mask=shadow.filter(ImageFilter.GaussianBlur(14)))
        cover.paste(small, (left, top))
    return cover
