"""Gather a book's pages in order, number them, and check their text."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from woodtype.documents.book.finished_pages import offer_pages
from woodtype.documents.book.formats import PageFormat
from woodtype.engine.assemble import anchors_in, assemble_page, with_page_numbers
from woodtype.engine.boxes import MM, Page
from woodtype.engine.layout import Layout, lay_out
from woodtype.engine.lines import PagePlan
from woodtype.engine.measure import MeasuredBand, measure_bands
from woodtype.engine.proofread import find_in, proofread
from woodtype.impose.geometry import UNPRINTABLE
from woodtype.paginate.breaks import break_pages, chapter_ends, opens_chapter, stretched_to_foot
from woodtype.paginate.page_filler import used_height
from woodtype.sources.scripts import is_right_to_left
from woodtype.theme.icons import owes_credit
from woodtype.theme.templates import render, stylesheet
from woodtype.theme.theme import Theme

_STYLES = (
    "prose.css",
    "odds.css",
    "book.css",
    "book-poster.css",
    "book-titles.css",
    "book-placements.css",
)


class BookPages:
    """A book's pages so far. `zeros` holds the place of a page number that is not yet known."""

    def __init__(self, page: PageFormat, title: str, themes: Sequence[Theme], zeros: str) -> None:
        self.page, self.title, self.zeros = page, title, zeros
        self.themes = list(dict.fromkeys(themes))
        self.version = ""  # for the foot of the pages that are added next
        self.is_excerpt = False  # so its first page stands for one within a book
        self.pages: list[Page] = []
        self._page_numbers: dict[str, int] = {}
        self.owes_icon_credit = False
        self._layouts: list[Layout] = []
        self._first: Layout | None = None  # whose title and language are the PDF's

    @property
    def binds_right(self) -> bool:
        """Whether the book is read from right to left."""
        return is_right_to_left(self.themes[0].language)

    @property
    def next_number(self) -> int:
        """The number of the next page."""
        return len(self.pages) + 1

    def add_whole_pages(self, theme: Theme, template: str, **values: Any) -> None:
        """Add pages that a template lays out whole, such as a cover."""
        layout = self._lay_out(theme, template, **values)
        self._layouts.append(layout)
        self._first = self._first or layout
        for page in layout.pages:
            self._page_numbers.update(dict.fromkeys(page.anchors, self.next_number))
            self.pages.append(page)

    def add_blanks(self, theme: Theme, count: int) -> None:
        """Add empty pages."""
        self.add_pages(theme, "", [[]] * count)

    def measure(self, theme: Theme, template: str, **values: Any) -> list[MeasuredBand]:
        """Lay a template out on one endless page, and return its bands, to be planned."""
        layout = self._lay_out(theme, template, **values)
        self._layouts.append(layout)
        return measure_bands(layout)

    def discard(self) -> None:
        """Forget the bands that were laid out last, whose text will not be printed."""
        self._layouts.pop()

    def plan(self, bands: Sequence[MeasuredBand], vary_depth: bool = True) -> list[PagePlan]:
        """Break bands into the pages that would come next."""
        depth, width = self.page.depth / MM, self.page.width / MM
        return break_pages(bands, depth, self.next_number, vary_depth, width=width)

    def plan_after(
        self, plans: Sequence[PagePlan], bands: Sequence[MeasuredBand]
    ) -> list[PagePlan]:
        """These pages as they stand, and then the bands, from where the last page stops."""
        *full, last = plans or [[]]
        depth, number = self.page.depth / MM, self.next_number + len(full)
        return full + break_pages(bands, depth, number, begun=last)

    def page_numbers_after(self, plans: Sequence[PagePlan]) -> dict[str, int]:
        """Each anchor's page, if these pages came next."""
        found = dict(self._page_numbers)
        for number, plan in enumerate(plans, self.next_number):
            for anchor in anchors_in(plan):
                found.setdefault(anchor, number)
        return found

    def add_pages(
        self,
        theme: Theme,
        title: str,
        plans: Sequence[PagePlan],
        stretch: bool = True,
        has_notes: bool = False,
    ) -> None:
        """Add planned pages under the running head `title`, by default stretched to the foot.

        With `has_notes`, ruled lines fill what is left of the last.
        """
        if not plans:
            return
        plans = list(stretched_to_foot(plans, self.page.depth / MM)) if stretch else plans
        ends = chapter_ends(plans)
        heads = [
            {
                "number": number,
                "chapter": "" if opens_chapter(plan) else cast(MeasuredBand, plan[0].band).head,
                # A book that has text on its first page has its title there too.
                "has_running_head": number > 1 or self.is_excerpt,
                "is_blank": not plan or plan[0].band.role == "plate",
                "spare": self.page.depth - used_height(plan) * MM if plan and is_last else 0,
            }
            for number, (plan, is_last) in enumerate(
                zip(plans, ends, strict=True), self.next_number
            )
        ]
        frames = self._lay_out(
            theme, "book-pages.html", pages=heads, running_title=title, has_notes=has_notes
        )
        self._first = self._first or frames
        self._page_numbers = self.page_numbers_after(plans)
        for frame, plan in zip(frames.pages, plans, strict=False):
            assemble_page(frame, plan)
            self.pages.append(frame)

    def pdf(self, is_tagged: bool = False) -> bytes:
        """Fill in the page numbers, check that no text is lost, and write the PDF."""
        assert self._first
        pages = [
            with_page_numbers(page, lambda name: self._page_numbers.get(name, 0))
            for page in self.pages
        ]
        proofread(*self._layouts, pages=pages, edge=UNPRINTABLE)
        offer_pages(pages, self.binds_right)
        variant = "pdf/ua-1" if is_tagged else None
        find = partial(find_in, self._layouts)
        # It is compressed when it is finished, and more quickly.
        return self._first.pdf(
            pages, find, self._layouts, pdf_variant=variant, uncompressed_pdf=True
        )

    def _lay_out(self, theme: Theme, template: str, **values: Any) -> Layout:
        known = {
            "page": self.page,
            "title": self.title,
            "number_placeholder": self.zeros,
            "version": self.version,
        }
        html = render(theme, template, page_number=self.next_number, **known, **values)
        self.owes_icon_credit |= owes_credit(theme, html)
        css = stylesheet(theme, *_STYLES, page=self.page, bleed=self.page.bleed)
        others = [other for other in self.themes if other != theme]
        return lay_out(theme, html, css, others, is_mirrored=self.binds_right)
