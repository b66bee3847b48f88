"""The order of a book: cover, title and copyright, contents, chapters, index, sheets, back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from woodtype.documents.book.bands import band_batches, bands_of, take_footnotes
from woodtype.documents.book.contents import LISTED, add_with_index, contents_of, terms_of
from woodtype.documents.book.covers import add_cover_picture, find_cover
from woodtype.documents.book.figures import size_pictures
from woodtype.documents.book.formats import PageFormat
from woodtype.documents.book.front_pages import FrontPages, front_pages
from woodtype.documents.book.handout import MOST_PAGES, as_handout, may_be_handout
from woodtype.documents.book.initials import add_initials
from woodtype.documents.book.page_styles import require_page_styles
from woodtype.documents.book.pages import BookPages
from woodtype.documents.book.references import COVER, add_page_references, links_to
from woodtype.documents.book.rulebook import Rulebook, anthology, check_length
from woodtype.documents.book.sections import Section, rank_headings, with_number_apart
from woodtype.engine.boxes import MM
from woodtype.engine.measure import MeasuredBand
from woodtype.engine.printed_pictures import printed_pictures
from woodtype.impose.geometry import Size
from woodtype.markup.tree import text_of
from woodtype.pdf.finish import Credits
from woodtype.pdf.pictures import expect_pictures

THREE_DIGIT_BLOCKS = 8_000  # a book with more may reach page 1000
UNDER_CONTENTS = 9 / MM  # the least space over text that shares their page
OPENER_PICTURE = 0.66  # the share of the page, each way, that a picture under a part's title has

_Chapters = Callable[[], list[MeasuredBand]]
_Stretch = Section | _Chapters  # the page that opens a part, or the chapters up to the next


class Volume:
    """One rulebook makes a book. Several make an anthology, with a poster to open each."""

    def __init__(self, rulebooks: Sequence[Rulebook], page: PageFormat) -> None:
        self.rulebooks, self.page = rulebooks, page
        self.is_anthology = len(rulebooks) > 1
        self.whole = anthology(rulebooks) if self.is_anthology else rulebooks[0]
        self.is_guide = any(rulebook.left_out for rulebook in rulebooks)
        self.title = self.whole.title
        if self.is_guide:
            wording = self.whole.theme.wording
            self.title = wording.gettext("{title}: Players’ Guide", title=self.title)
        sections = [section for rulebook in rulebooks for section in rulebook.sections]
        check_length([(section.path, section.length) for section in sections])
        zeros = "000" if sum(len(s.blocks) for s in sections) < THREE_DIGIT_BLOCKS else "0000"
        themes = [self.whole.theme, *(section.reader.theme for section in sections)]
        self.book = BookPages(page, self.title, themes, zeros)
        self.book.version = self.whole.settings.version
        for theme in self.book.themes:
            require_page_styles(theme, page)
        for number, rulebook in enumerate(rulebooks, 1):
            add_page_references(rulebook, f"p{number}-", zeros)
            # The credits belong to no part, though they follow the last.
            for _, run in groupby(rulebook.sections, lambda section: section.is_appended):
                rank_headings(run, top=1 + self.is_anthology)

    @property
    def credits(self) -> Credits:
        """The authors, version and rights, for the PDF's metadata."""
        authors = dict.fromkeys(
            name for rulebook in self.rulebooks for name in rulebook.settings.author
        )
        rights = "\n".join(filter(None, (rulebook.rights for rulebook in self.rulebooks)))
        return Credits([*authors], self.whole.settings.version, rights)

    def assemble(self, multiple: int = 1) -> BookPages:
        """Lay out the whole book, with blank pages to bring the count up to a `multiple`."""
        book, whole = self.book, self.whole
        handout = self._handout_text()
        front = front_pages(whole, self.page.edition, is_handout=handout is not None)
        self._add_front_pages(whole, front, COVER)
        head = self._head("" if front.cover else COVER) if front.head else []
        sheets = self._sheets()
        # The contents are laid out side by side with the text.
        chapters = [] if self.is_anthology else self._text(whole, handout)
        bands = head + (self._contents(list(sheets)) if front.contents else [])
        if self.is_anthology:
            self._add_games(bands)
            bands = []
        else:
            bands = self.add_text(whole, bands, chapters, runs_on=bands == head)
        if whole.copyright and not front.copyright_page:
            text = whole.copyright.reader.html(whole.copyright.blocks)
            bands += book.measure(whole.theme, "book-small-print.html", text=text)
        # A handout's first page is filled, however little that leaves for its second.
        vary_depth = handout is None or len(book.plan(bands)) == 1
        indexed = self.rulebooks if handout is None or front.contents else ()
        add_with_index(book, whole, indexed, bands, vary_depth)
        plans = book.plan([band for sheet in sheets.values() for band in sheet], vary_depth=False)
        book.add_pages(whole.theme, whole.title, plans, stretch=False)
        self._add_last_pages(multiple, front)
        return book

    def add_front_cover(self, rulebook: Rulebook, anchor: str) -> None:
        """Add the front cover, or the page that opens one game of an anthology."""
        is_whole = rulebook is self.whole
        if picture := find_cover(rulebook.covers.front_cover, rulebook.theme):
            title = self.title if is_whole else rulebook.title
            add_cover_picture(self.book, rulebook.theme, picture, title, anchor)
            return
        self.book.add_whole_pages(
            rulebook.theme,
            "book-poster.html",
            anchor=anchor,
            is_part=not is_whole,
            is_guide=self.is_guide and is_whole,
            title_lines=[line for line in rulebook.poster if line.strip()],
            bill=[game.title for game in self.rulebooks if self.is_anthology and is_whole],
            **rulebook.template_values,
        )

    def add_back_cover(self) -> None:
        """Add the back cover."""
        theme = self.whole.theme
        if picture := find_cover(self.whole.covers.back_cover, theme):
            add_cover_picture(self.book, theme, picture, self.title)
        else:
            games = [rulebook.template_values for rulebook in self.rulebooks]
            self.book.add_whole_pages(theme, "book-back.html", games=games)

    def add_text(
        self,
        rulebook: Rulebook,
        waiting: list[MeasuredBand],
        text: Sequence[_Stretch] | None = None,
        runs_on: bool = False,
    ) -> list[MeasuredBand]:
        """Add the bands that are `waiting` and a rulebook's text, up to its last part's opener.

        Returns the rest, which is not yet broken into pages. `text` is the rulebook's, if that is
        under way already. With `runs_on`, the first chapter never starts a new page.
        """
        number = 0
        for stretch in self._text(rulebook) if text is None else text:
            if isinstance(stretch, Section):
                self.book.add_pages(rulebook.theme, rulebook.title, self.book.plan(waiting))
                waiting, runs_on = [], False
                self._add_opener(rulebook, stretch, number := number + 1)
                continue
            bands = stretch()
            expect_pictures(printed_pictures(bands))
            if runs_on and waiting and bands and not bands[0].has_own_pages:
                bands = [replace(bands[0], start=""), *bands[1:]]
            elif waiting and bands:
                bands = [replace(bands[0], space=max(bands[0].space, UNDER_CONTENTS)), *bands[1:]]
            waiting = waiting + bands
        return waiting

    def _text(
        self, rulebook: Rulebook, measured: list[MeasuredBand] | None = None
    ) -> list[_Stretch]:
        """A rulebook's text, which may be `measured` already."""
        if measured is not None:
            return [lambda: measured]
        text: list[_Stretch] = []
        for opens_part, run in groupby(rulebook.sections, lambda section: section.opens_part):
            sections = list(run)
            text += sections if opens_part else [self._measure(rulebook, sections, self.page)]
        return text

    def _measure(self, rulebook: Rulebook, sections: list[Section], page: PageFormat) -> _Chapters:
        """What gives the bands of some chapters, not yet broken into pages."""
        notes = take_footnotes(sections)
        add_initials(sections)
        written = bands_of(sections, page.starting_chapters(rulebook.settings.chapter_start))
        batches = band_batches(written) if self.book.may_lay_out_apart(rulebook.theme) else []
        values: list[dict[str, object]] = [
            {"strips": bands, "notes": "", "is_first": not number}
            for number, bands in enumerate(batches or [written])
        ]
        values[-1]["notes"] = notes
        return self.book.measure_later(rulebook.theme, "book-chapters.html", values)

    def _handout_text(self) -> list[MeasuredBand] | None:
        """The text, laid out as a handout, if it then takes only a page or two."""
        book, whole = self.book, self.whole
        if self.is_anthology or not may_be_handout(whole, self.page):
            return None
        text = self._measure(whole, as_handout(whole), self.page.starting_chapters("anywhere"))()
        # A page that a plate or a turned table takes whole has no room for the title.
        lacks_room = whole.has_own_title and any(band.has_own_pages for band in text[:1])
        if len(book.plan(text)) <= MOST_PAGES and not lacks_room:
            return text
        book.discard()
        return None

    def _add_front_pages(self, rulebook: Rulebook, front: FrontPages, anchor: str) -> None:
        book, values = self.book, rulebook.template_values
        if front.cover:
            self.add_front_cover(rulebook, anchor)
        if front.title_page:
            self._turn_to_right(rulebook)
            anchor = "" if front.cover else anchor
            book.add_whole_pages(
                rulebook.theme, "book-title.html", anchor=anchor, is_guide=self.is_guide, **values
            )
        if front.copyright_page and rulebook.copyright:
            text = rulebook.copyright.reader.html(rulebook.copyright.blocks)
            book.add_whole_pages(rulebook.theme, "book-copyright.html", text=text, **values)

    def _head(self, anchor: str) -> list[MeasuredBand]:
        """The title, for the head of the first page; nothing, if there is nothing to say."""
        rulebook = self.whole
        is_repeated = any(section.title == rulebook.title for section in rulebook.sections[:1])
        name = rulebook.title if rulebook.has_own_title and not is_repeated else ""
        if not (name or rulebook.tagline or rulebook.settings.author or links_to(rulebook, COVER)):
            return []
        values = {**rulebook.template_values, "name": name}
        return self.book.measure(
            rulebook.theme, "book-head.html", anchor=anchor, is_guide=self.is_guide, **values
        )

    def _contents(self, sheets: list[tuple[str, str]]) -> list[MeasuredBand]:
        looks = LISTED[:-1] if self.is_anthology else LISTED
        games = [
            {
                **rulebook.template_values,
                "anchor": f"p{number}",
                "contents": contents_of(rulebook, looks),
            }
            for number, rulebook in enumerate(self.rulebooks, 1)
        ]
        return self.book.measure(
            self.whole.theme,
            "book-front.html",
            games=games,
            has_index=bool(terms_of(self.rulebooks)),
            sheets=sheets,
        )

    def _add_games(self, contents: list[MeasuredBand]) -> None:
        """Add an anthology's contents, and then each game."""
        book, whole = self.book, self.whole
        plans = book.plan(contents, vary_depth=False)
        book.add_pages(whole.theme, whole.title, plans, stretch=False)
        for number, rulebook in enumerate(self.rulebooks, 1):
            self._turn_to_right(whole)
            book.version = rulebook.settings.version
            front = FrontPages(cover=True, title_page=False, copyright_page=True, contents=False)
            self._add_front_pages(rulebook, front, f"p{number}")
            plans = book.plan(self.add_text(rulebook, []))
            book.add_pages(rulebook.theme, rulebook.title, plans, has_notes=True)
        book.version = ""

    def _add_opener(self, rulebook: Rulebook, section: Section, number: int) -> None:
        """Add the page that opens a part."""
        self._turn_to_right(rulebook, rulebook.settings.chapter_start == "right")
        heading, *below = section.blocks
        room = Size(self.page.page.width, self.page.page.height * OPENER_PICTURE)
        for block in below:
            size_pictures(
                block,
                replace(self.page, page=room, width=self.page.width * OPENER_PICTURE, columns=1),
            )
        self.book.add_whole_pages(
            rulebook.theme,
            "book-opener.html",
            heading=section.reader.html([with_number_apart(heading)]),
            words=text_of(heading),
            text=section.reader.html(below),
            has_picture=any(block.tag == "figure" for block in below),
            number=number,
        )

    def _turn_to_right(self, rulebook: Rulebook, on_screen_too: bool = False) -> None:
        """In a book that is bound, add a blank page if the next would be on the left."""
        if self.page.edition != "screen" or on_screen_too:
            self.book.add_blanks(rulebook.theme, 1 - self.book.next_number % 2)

    def _add_last_pages(self, multiple: int, front: FrontPages) -> None:
        """Add blank pages and the back cover. The theme's own only fills a booklet's spare page."""
        book, whole = self.book, self.whole
        has_spare = len(book.pages) % multiple > 0
        has_back = front.cover and has_spare and self.page.edition == "booklet"
        if whole.covers.back_cover and self.page.edition != "shop":
            has_back = whole.settings.cover is not False
        book.add_blanks(whole.theme, -(len(book.pages) + has_back) % multiple)
        if has_back:
            self.add_back_cover()

    def _sheets(self) -> dict[tuple[str, str], list[MeasuredBand]]:
        """Each game's blank sheet, by anchor and title. Small ones go first, to share a page."""
        if not self.is_anthology:
            return {}
        from woodtype.documents.sheet.in_book import blank_html  # late: few books have sheets
        from woodtype.documents.sheet.templates import has_sheet

        found = {}
        for number, rulebook in enumerate(self.rulebooks, 1):
            if rulebook.game and has_sheet(rulebook.game):
                anchor, room = f"sheet{number}", Size(self.page.width, self.page.depth - 1)
                sheet = blank_html(rulebook.game, rulebook.theme, room)
                found[anchor, rulebook.title] = self.book.measure(
                    rulebook.theme,
                    "book-sheet.html",
                    anchor=anchor,
                    name=rulebook.title,
                    sheet=sheet,
                )
        return dict(sorted(found.items(), key=lambda pair: sum(map(MeasuredBand.height, pair[1]))))
