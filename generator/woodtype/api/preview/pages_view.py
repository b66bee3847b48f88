"""Documents page by page: the chapters of a book, or one whole piece."""

from collections.abc import Mapping
from typing import Any

from woodtype.api.preview.edits import ChapterEdits
from woodtype.api.preview.identities import version_of
from woodtype.api.preview.messages import PreviewPages, Units
from woodtype.diagnostics import Place, Stopped
from woodtype.documents.jobs import run_all
from woodtype.documents.orders import BookOrder, ChapterOrder, Order
from woodtype.documents.page_text import laid_out
from woodtype.impose.geometry import UNPRINTABLE
from woodtype.pdf.raster import page_sizes
from woodtype.sources.records import Answer, Records


class PagesView:
    """Orders by their keys: one for each chapter, or one alone for a whole piece."""

    def __init__(self, edits: ChapterEdits) -> None:
        self.orders: Mapping[str, Order] = {}
        self._edits = edits
        self._kept = Records[PreviewPages](0)

    @property
    def order(self) -> Order:
        """The first order, which is like the others."""
        return next(iter(self.orders.values()))

    @property
    def units(self) -> Units:
        """The chapters, or the one piece."""
        keys = list(self.orders)
        return Units(keys, keys, [""] * len(keys), [1] * len(keys))

    @property
    def version(self) -> str:
        """Changes whenever `units` does."""
        return version_of(self.units)

    def refresh(self, _: Answer) -> None:
        """Make room for one layout of each order."""
        self._kept.most = len(self.orders)

    def details(self) -> dict[str, Any]:
        """This view's fields of an `Outline`."""
        details: dict[str, Any] = {"safe": UNPRINTABLE}
        if isinstance(self.order, BookOrder | ChapterOrder):
            details["edited_at"] = self._edits.place
        if isinstance(self.order, ChapterOrder):
            edited = tuple(at for at, key in enumerate(self.orders) if key in self._edits.edited)
            details |= {"kind": "chapters", "edited": edited, "renamed": self._edits.renamed}
        return details

    def pages(self, unit: str, answer: Answer) -> PreviewPages:
        """The pages of one chapter, or of the whole piece."""
        order = self.orders.get(unit) if unit else self.order
        if order is None:
            raise Stopped
        return self._kept.get(order, lambda: _pages(order), answer).replay()

    def key_at(self, place: Place) -> str:
        """The key of the chapter that a place is in; empty if it is in none."""
        chapters = {o.chapter: key for key, o in self.orders.items() if isinstance(o, ChapterOrder)}
        return chapters.get(place.path, "")


def _pages(order: Order) -> PreviewPages:
    [piece] = run_all(laid_out, [order])
    chapter = order.chapter if isinstance(order, ChapterOrder) else None
    return PreviewPages(
        caption=chapter.name if chapter else piece.printing,
        pdf=piece.data,
        sizes=page_sizes(piece.data),
        first_side=piece.first_side,
        blocks=piece.blocks,
        place=Place(chapter) if chapter else None,
    )
