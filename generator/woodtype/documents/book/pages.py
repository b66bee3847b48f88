"""Gather a book's pages in order, number them, and check their text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from woodtype.documents.book.finished_pages import offer_pages
from woodtype.documents.book.formats import PageFormat
from woodtype.documents.jobs import run_all
from woodtype.engine.assemble import anchors_in, assemble_page, with_page_numbers
from woodtype.engine.book_writing import writing_book
from woodtype.engine.boxes import MM, Page
from woodtype.engine.layout import Layout
from woodtype.engine.lines import PagePlan
from woodtype.engine.measure import MeasuredBand, measure_bands
from woodtype.engine.proofread import find_in, proofread
from woodtype.engine.stored_layout import LayoutJob, LayoutReader, stored_layout, without_places
from woodtype.impose.geometry import UNPRINTABLE
from woodtype.paginate.breaks import (
    SCRAP,
    break_pages,
    chapter_ends,
    opens_chapter,
    stretched_to_foot,
)
from woodtype.paginate.page_filler import used_height
from woodtype.sources.scripts import is_right_to_left
from woodtype.theme.icons import owes_credit
from woodtype.theme.templates import render, stylesheet
from woodtype.theme.theme import Theme, is_built_in

_STYLES = (
    "prose.css",
    "odds.css",
    "book.css",
    "book-poster.css",
    "book-titles.css",
    "book-placements.css",
)
_TITLE = re.compile(r"(?<=<head>)<title>[^<]*</title>")
_COUNTS = re.compile(
    r"counter-|counters?\(|target-|@import|\.band\b[^\s,{]*(:(nth|first|last|only)-|\s*[+~])",
    re.IGNORECASE,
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
        self._last_measured = 0  # where the layouts of the latest bands start
        self._waiting: list[LayoutJob] = []
        self._stored: dict[LayoutJob, bytes] = {}
        self._reader = LayoutReader()
        self._stylesheets: dict[Theme, str] = {}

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
        return self.measure_later(theme, template, [values])()

    def measure_later(
        self, theme: Theme, template: str, batches: Iterable[Mapping[str, Any]]
    ) -> Callable[[], list[MeasuredBand]]:
        """What gives the bands of a template, rendered with each batch of values in turn.

        All that is waiting is laid out side by side, as soon as any of it is asked for.
        """
        jobs = []
        for values in batches:
            job = self._job(theme, template, **values)
            # Without its title, a players' guide can reuse the rulebook's chapters.
            html, places = without_places(_TITLE.sub("", job.html, count=1))
            jobs.append((replace(job, html=html), places))
        self._waiting += [job for job, _ in jobs]

        def measured() -> list[MeasuredBand]:
            # The longest first, so that the cores finish together.
            waiting, self._waiting = sorted(self._waiting, key=lambda job: -len(job.html)), []
            self._stored.update(
                zip(waiting, run_all(stored_layout, waiting, "Laying out chapters"), strict=True)
            )
            layouts = [self._reader.read(job, self._stored[job], places) for job, places in jobs]
            self._last_measured = len(self._layouts)
            self._layouts += layouts
            return measure_bands(layouts)

        return measured

    def may_lay_out_apart(self, theme: Theme) -> bool:
        """Whether batches of chapters look as they would in one document.

        They would not where a game's own style counts things or bands, or its template adds text.
        """
        templates = map(theme.template, ("book.html", "book-chapters.html"))
        is_as_built = all(path and is_built_in(path) for path in templates)
        return is_as_built and not _COUNTS.search(self._stylesheet(theme))

    def discard(self) -> None:
        """Forget the bands that were laid out last, whose text will not be printed."""
        del self._layouts[self._last_measured :]

    def plan(self, bands: Sequence[MeasuredBand], vary_depth: bool = True) -> list[PagePlan]:
        """Break bands into the pages that would come next."""
        depth, width = self.page.depth / MM, self.page.width / MM
        return break_pages(bands, depth, self.next_number, vary_depth, width=width)

    def plan_after(
        self, plans: Sequence[PagePlan], bands: Sequence[MeasuredBand], vary_depth: bool = True
    ) -> list[PagePlan]:
        """These pages as they stand, and then the bands, from where the last page stops."""
        *full, last = plans or [[]]
        depth, number = self.page.depth / MM, self.next_number + len(full)
        return full + break_pages(bands, depth, number, vary_depth, begun=last)

    def ends_in_scrap(self, plans: Sequence[PagePlan]) -> bool:
        """Whether the last page has so little on it that it looks stray."""
        return used_height(plans[-1]) * MM < SCRAP * self.page.depth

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
                "folio": number,
                "head": "" if opens_chapter(plan) else cast(MeasuredBand, plan[0].band).head,
                # A book that has text on its first page has its title there too.
                "has_head": number > 1 or self.is_excerpt,
                "is_blank": not plan or plan[0].band.role == "plate",
                "spare": self.page.depth - used_height(plan) * MM if plan and is_last else 0,
            }
            for number, (plan, is_last) in enumerate(
                zip(plans, ends, strict=True), self.next_number
            )
        ]
        frames = self._lay_out(
            theme, "book-leaves.html", leaves=heads, running=title, has_notes=has_notes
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
        with writing_book(pages) as options:
            return self._first.pdf(pages, find, self._layouts, pdf_variant=variant, **options)

    def _lay_out(self, theme: Theme, template: str, **values: Any) -> Layout:
        return self._job(theme, template, **values).lay_out()

    def _job(self, theme: Theme, template: str, **values: Any) -> LayoutJob:
        known = {
            "page": self.page,
            "title": self.title,
            "zeros": self.zeros,
            "version": self.version,
        }
        html = render(theme, template, folio=self.next_number, **known, **values)
        self.owes_icon_credit |= owes_credit(theme, html)
        others = tuple(other for other in self.themes if other != theme)
        return LayoutJob(theme, html, self._stylesheet(theme), others, self.binds_right)

    def _stylesheet(self, theme: Theme) -> str:
        if theme not in self._stylesheets:
            self._stylesheets[theme] = stylesheet(
                theme, *_STYLES, page=self.page, bleed=self.page.bleed
            )
        return self._stylesheets[theme]
