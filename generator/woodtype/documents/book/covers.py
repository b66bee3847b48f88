"""A picture as a book's whole cover."""

from statistics import median_low

from markupsafe import Markup

from woodtype.diagnostics import SourceError, collecting, report, warn
from woodtype.documents.book.pages import BookPages
from woodtype.documents.book.rulebook import Rulebook
from woodtype.engine.layout import Layout, lay_out
from woodtype.impose.geometry import Size
from woodtype.sources.values import Text
from woodtype.theme.contrast import ink_on
from woodtype.theme.pictures import find_picture, read_picture, unprintable
from woodtype.theme.theme import Theme

# Of a picture's width or height, both sides together. More could cut into its lettering.
MOST_CROPPED = 0.1
_SAMPLE = 10  # mm: the longer side of the small copy that is measured
_SAMPLE_DPI = 150


def find_cover(name: Text, theme: Theme) -> Text:
    """A cover picture's path from the theme's root. A fault is logged, and gives no picture."""
    if not name:
        return name
    try:
        found = find_picture(name, [theme.root], theme)
        try:
            read_picture(theme.find(found) or theme.root, theme)
        except SourceError as failure:
            raise unprintable(name, name.place, failure) from None
    except SourceError as failure:
        report(failure.problem)
        return Text()
    return Text(found, name.place)


def add_cover_picture(
    book: BookPages, theme: Theme, picture: Text, title: str, anchor: str = ""
) -> None:
    """Add a page that the picture covers. With an `anchor`, it stands for the title's heading.

    A picture of quite another shape is shown whole, between strips of the colours of its edges.
    """
    page, own = book.page.page, _size_of(_sample(theme, picture))
    scales = page.width / own.width, page.height / own.height
    size, borders = page, {}
    if 1 - min(scales) / max(scales) > MOST_CROPPED:
        size = Size(own.width * min(scales), own.height * min(scales))
        sides = ("left", "right") if scales[0] > scales[1] else ("top", "bottom")
        borders = {side: _edge_colour(theme, picture, side) for side in sides}
        width, height = (round(side / 25.4 * 300) for side in page)
        message = f'"{picture}" is not the shape of the page, so it is shown whole, with a border'
        warn(picture.place, message, f"{width} × {height} pixels would fill the page")
    book.add_whole_pages(
        theme,
        "book-picture.html",
        picture=picture,
        size=size,
        borders=borders,
        name=title,
        anchor=anchor,
    )


def add_spine(book: BookPages, rulebook: Rulebook, room: float) -> None:
    """Add a spine, lying on its side, whose words are at most `room` mm high.

    Beside a front picture, it takes the colour of its edge.
    """
    colour = ink = ""
    if picture := find_cover(rulebook.covers.front_cover, rulebook.theme):
        colour = _edge_colour(rulebook.theme, picture, "right" if book.binds_right else "left")
        ink = ink_on(colour)
    book.add_whole_pages(
        rulebook.theme,
        "book-spine.html",
        room=room,
        colour=colour,
        ink=ink,
    )


def _edge_colour(theme: Theme, picture: str, side: str) -> str:
    """The usual colour along one side of a picture, as "#rrggbb"."""
    from woodtype.pdf import raster  # late, since few books need it

    sample = _sample(theme, picture)
    width, height = (max(3, int(side / 25.4 * _SAMPLE_DPI)) for side in _size_of(sample))
    with collecting():  # the picture's faults are reported where it is printed
        [page] = raster.pictures(sample.pdf(pdf_identifier=True), _SAMPLE_DPI)
        strips = {
            "left": (1, 0, 2, height),
            "right": (width - 2, 0, width - 1, height),
            "top": (0, 1, width, 2),
            "bottom": (0, height - 2, width, height - 1),
        }
        pixels = page.crop(strips[side]).tobytes()
        return "#" + bytes(median_low(pixels[channel::3]) for channel in range(3)).hex()
    return "#ffffff"


def _sample(theme: Theme, picture: str) -> Layout:
    """A small copy of a picture or drawing, in the corner of a page."""
    html = Markup('<img src="{}">').format(theme.url(picture))
    css = (
        f"@page {{ size: {_SAMPLE + 1}mm; margin: 0 }} body {{ margin: 0 }}"
        f" img {{ display: block; max-width: {_SAMPLE}mm; max-height: {_SAMPLE}mm;"
        " image-orientation: none; image-resolution: 0.001dppx }"
    )
    return lay_out(theme, html, css)


def _size_of(sample: Layout) -> Size:
    area = next(box for box in sample.pages[0].box.walk() if box.is_picture).outer
    return Size(area.right - area.left, area.bottom - area.top)
