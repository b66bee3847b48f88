"""Documents page by page: the chapters of a book, or one whole piece."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from woodtype.api.preview.identities import version_of
from woodtype.api.preview.messages import PreviewPages, Units
from woodtype.diagnostics import Place, Stopped, collecting
from woodtype.documents.jobs import run_all
from woodtype.documents.orders import BookOrder, ChapterOrder, Order
from woodtype.documents.page_text import laid_out
from woodtype.impose.geometry import UNPRINTABLE
from woodtype.pdf.raster import page_sizes
from woodtype.sources import files
from woodtype.sources.records import Answer, Records


class ChapterEdits:
    """Which chapters the last save changed or renamed, and the first line that it changed."""

    def __init__(self) -> None:
        self.edited: list[str] = []
        self.place: Place | None = None
        self.renamed: dict[str, str] = {}
        self._texts: dict[str, str] | None = None

    def refresh(self, paths: Sequence[Path]) -> None:
        """Compare the chapters with what they were."""
        old, texts = self._texts, {path.name: _text(path) for path in paths}
        self._texts = texts
        if old is None or texts == old:
            return
        gone = {text: name for name, text in old.items() if name not in texts}
        renamed = {gone.pop(t): name for name, t in texts.items() if name not in old and t in gone}
        earlier = {first: renamed.get(last, last) for first, last in self.renamed.items()}
        self.renamed = {name: new for name, new in (earlier | renamed).items() if name not in texts}
        before = {renamed.get(name, name): text for name, text in old.items()}
        changed = [path for path in paths if texts[path.name] != before.get(path.name)]
        self.edited, self.place = [path.name for path in changed], None
        for path in changed[:1]:
            self.place = Place(path, _first_change(before.get(path.name, ""), texts[path.name]))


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


def _text(path: Path) -> str:
    with collecting():  # its faults are reported when it is laid out
        return files.read_text(path)
    return ""


def _first_change(old: str, new: str) -> int:
    """The first line of `new` that differs from `old`, passing over empty ones."""
    lines = new.split("\n")
    pairs = enumerate(zip(old.split("\n"), lines, strict=False))
    first = next((at for at, (a, b) in pairs if a != b), min(old.count("\n"), len(lines) - 1))
    return next((at for at in range(first, len(lines)) if lines[at].strip()), first) + 1
