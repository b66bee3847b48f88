"""What each print shop asks of a PDF. Lengths are mm. docs/exports.md lists them for users."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from woodtype.games.page_names import BookSize
from woodtype.impose.geometry import Size

INCH = 25.4

Standard = Literal["", "PDF/X-1a:2003", "PDF/X-4"]


class Spine(NamedTuple):
    """A glued spine, and the words on it."""

    per_page: float
    per_gray_page: float
    added: float  # by the cover
    fewest_lettered: int  # pages
    safe: float  # from its words to each fold
    is_estimate: bool = False  # the shop gives the true width only with an order


class Barcode(NamedTuple):
    """The place for a barcode: at the foot of the back cover, beside the spine."""

    size: Size = Size(2 * INCH, 1.2 * INCH)
    margin: float = 0.25 * INCH


@dataclass(frozen=True, kw_only=True)
class PrintShop:
    """A shop that prints PDFs. One with no `standard` takes RGB."""

    name: str
    sizes: tuple[str, ...]  # those that it is known to sell
    standard: Standard = ""
    most_ink: int  # per cent, of the four together
    bleed: float = 0.125 * INCH
    safe: float  # from text to the trim


@dataclass(frozen=True, kw_only=True)
class BookShop(PrintShop):
    """A shop that prints paperbacks. One of less than `fewest_glued` pages is stapled."""

    sizes: tuple[str, ...] = get_args(BookSize)
    bleeds_at_binding: bool
    gutters: tuple[tuple[int, float], ...]  # from so many pages, so far from text to the binding
    multiple: int
    small_multiple: int  # for pages up to 6 × 9 in
    ends_blank: bool = False
    fewest: int
    fewest_glued: int
    most: int
    spine: Spine
    cover_safe: float = 0.25 * INCH
    barcode: Barcode = Barcode()  # noqa: RUF009

    def gutter(self, pages: int) -> float:
        """The least margin at the binding, in a book of so many pages."""
        return max(width for fewest, width in self.gutters if pages >= fewest)

    def multiple_for(self, page: Size) -> int:
        """What the page count must be a multiple of."""
        return self.small_multiple if page.width < 6.2 * INCH else self.multiple

    def page_count(self, used: int, page: Size) -> int:
        """The fewest pages that the shop binds and that hold those `used`."""
        count = max(used + self.ends_blank, self.fewest)
        return count + -count % self.multiple_for(page)

    def spine_width(self, pages: int, is_gray: bool) -> float:
        """The width of the spine. A stapled book has none."""
        per_page = self.spine.per_gray_page if is_gray else self.spine.per_page
        return pages * per_page + self.spine.added if pages >= self.fewest_glued else 0.0


def _gutters(*inches: tuple[int, float]) -> tuple[tuple[int, float], ...]:
    return tuple((pages, width * INCH) for pages, width in inches)


BOOK_SHOPS = {
    "drivethrurpg": BookShop(
        name="DriveThruRPG",
        standard="PDF/X-1a:2003",
        most_ink=240,
        safe=0.5 * INCH,
        bleeds_at_binding=False,
        gutters=_gutters((0, 0.5)),
        multiple=4,
        small_multiple=6,
        ends_blank=True,
        fewest=18,
        fewest_glued=18,
        most=840,
        spine=Spine(INCH / 377, INCH / 512, 0, 48, INCH / 16, is_estimate=True),
    ),
    "kdp": BookShop(
        name="Amazon KDP",
        most_ink=300,
        safe=0.25 * INCH,
        bleeds_at_binding=False,
        gutters=_gutters((0, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)),
        multiple=2,
        small_multiple=2,
        fewest=24,
        fewest_glued=24,
        most=828,
        spine=Spine(0.002347 * INCH, 0.002252 * INCH, 0, 80, INCH / 16),
    ),
    "lulu": BookShop(
        name="Lulu",
        most_ink=270,
        safe=0.5 * INCH,
        bleeds_at_binding=True,
        gutters=_gutters((0, 0.5), (61, 0.625), (151, 1), (401, 1.125), (601, 1.25)),
        multiple=4,
        small_multiple=4,
        fewest=4,
        fewest_glued=32,
        most=800,
        spine=Spine(INCH / 444, INCH / 444, 0.06 * INCH, 81, INCH / 8),
        cover_safe=0.5 * INCH,
        barcode=Barcode(Size(3.625 * INCH, 1.25 * INCH), 0.5 * INCH),
    ),
    "mixam": BookShop(
        name="Mixam",
        standard="PDF/X-4",
        most_ink=300,
        safe=0.25 * INCH,
        bleeds_at_binding=True,
        gutters=_gutters((0, 0.5)),
        multiple=4,
        small_multiple=4,
        fewest=4,
        fewest_glued=40,
        most=800,
        spine=Spine(0.055, 0.055, 0.5, 80, INCH / 16, is_estimate=True),
    ),
}

CARD_SHOPS = {
    "drivethrucards": PrintShop(
        name="DriveThruCards",
        sizes=("poker", "euro", "bridge", "tarot"),
        standard="PDF/X-1a:2003",
        most_ink=240,
        safe=0.125 * INCH,
    ),
}
