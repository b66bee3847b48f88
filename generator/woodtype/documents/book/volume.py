"""The order of a book: cover, contents, chapters, credits, index, and sheets to copy."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from woodtype.diagnostics import stop_on_errors
from woodtype.documents.book.bands import rank_headings, strips, take_footnotes
from woodtype.documents.book.binder import Binder
from woodtype.documents.book.formats import Format
from woodtype.documents.book.lists import contents_of, index_of, terms_of
from woodtype.documents.book.manuscript import Part
from woodtype.documents.book.poster import poster_lines
from woodtype.documents.book.references import COVER, References
from woodtype.documents.sheet.blank import blank_html, has_sheet
from woodtype.pdf.geometry import Size
from woodtype.render.galley import Galley
from woodtype.render.icons import font_awesome
from woodtype.render.theme import BUILT_IN, plain_theme
from woodtype.render.tidy import classes
from woodtype.rules.functions import words

THREE_FIGURES = 8_000  # blocks: a book with more may reach page 1000


class Volume:
    """One part makes a book. Several make an anthology, with a poster to open each."""

    def __init__(self, parts: Sequence[Part], page: Format) -> None:
        self.parts, self.page = parts, page
        self.is_anthology = len(parts) > 1
        self.whole = _anthology(parts) if self.is_anthology else parts[0]
        self.is_guide = any(part.is_abridged for part in parts)
        self.title = self.whole.title + ": Players’ Guide" * self.is_guide
        sections = [section for part in parts for section in part.sections]
        zeros = "000" if sum(len(s.blocks) for s in sections) < THREE_FIGURES else "0000"
        themes = [self.whole.theme, *(section.compositor.theme for section in sections)]
        self.binder = Binder(page, self.title, themes, zeros)
        for number, part in enumerate(parts, 1):
            References(part, f"p{number}-", zeros).resolve()
            rank_headings(part.sections, top=1 + self.is_anthology)
        stop_on_errors()

    def bind(self, multiple: int = 1) -> Binder:
        """Blank pages bring the count up to a multiple."""
        binder, whole = self.binder, self.whole
        self.add_poster(whole, COVER)
        bands = self._front()
        if self.is_anthology:
            binder.add_pages(whole.theme, whole.title, binder.plan(bands))
            for number, part in enumerate(self.parts, 1):
                if self.page.edition != "screen":
                    binder.add_blanks(whole.theme, 1 - binder.folio % 2)
                self.add_poster(part, f"p{number}")
                binder.add_pages(part.theme, part.title, binder.plan(self.chapters(part)))
            bands = []
        else:
            bands += self.chapters(whole)
        self._close(bands)
        if sheets := [band for pair in self._with_sheets() for band in self._sheet(*pair)]:
            binder.add_pages(whole.theme, whole.title, binder.plan(sheets, copyfit=False))
        spare = -len(binder.pages) % multiple
        has_back = spare > 0 and self.page.edition == "booklet"
        binder.add_blanks(whole.theme, spare - has_back)
        if has_back:
            self.add_back()
        return binder

    def add_poster(self, part: Part, anchor: str) -> None:
        self.binder.add_plates(
            part.theme,
            "book-poster.html",
            anchor=anchor,
            is_part=part is not self.whole,
            is_guide=self.is_guide and part is self.whole,
            lines_for=partial(poster_lines, part.theme, part.title, part.poster),
            bill=[game.title for game in self.parts if self.is_anthology and part is self.whole],
            **_blurb(part),
        )

    def add_back(self) -> None:
        self.binder.add_plates(
            self.whole.theme, "book-back.html", games=list(map(_blurb, self.parts))
        )

    def chapters(self, part: Part) -> list[Galley]:
        notes = take_footnotes(part.sections)
        return self.binder.set(
            part.theme,
            "book-chapters.html",
            strips=strips(part.sections, self.page),
            notes=notes,
        )

    def _front(self) -> list[Galley]:
        looks = ["h1"] if self.is_anthology else ["h1", "h2"]
        games = [
            {**_blurb(part), "anchor": f"p{number}", "contents": contents_of(part, looks)}
            for number, part in enumerate(self.parts, 1)
        ]
        return self.binder.set(
            self.whole.theme,
            "book-front.html",
            games=games,
            has_index=bool(terms_of(self.parts)),
            sheets=[(f"sheet{number}", part.title) for number, part in self._with_sheets()],
        )

    def _close(self, bands: list[Galley]) -> None:
        """The index and the colophon run on after these bands."""
        binder, theme = self.binder, self.whole.theme
        terms, plans = terms_of(self.parts), binder.plan(bands)
        last = self.whole.sections[-1:]
        # Fitting the index in can move the text before it. Without copyfitting, it cannot.
        for copyfit in (True, True, False, False):
            entries = index_of(terms, binder.folios_after(plans))
            index = binder.set(
                theme,
                "book-index.html",
                entries=entries,
                is_anthology=self.is_anthology,
                has_icons=any(map(_has_icons, self.parts)),
                follows_page=self.page.columns > 1 and any(s.is_page for s in last),
            )
            plans = binder.plan(bands + index, copyfit)
            if index_of(terms, binder.folios_after(plans)) == entries:
                break
            binder.discard()
        binder.add_pages(theme, self.whole.title, plans)

    def _with_sheets(self) -> list[tuple[int, Part]]:
        parts = enumerate(self.parts, 1) if self.is_anthology else ()
        return [(number, part) for number, part in parts if part.game and has_sheet(part.game)]

    def _sheet(self, number: int, part: Part) -> list[Galley]:
        assert part.game
        sheet = blank_html(part.game, part.theme, Size(self.page.width, self.page.depth - 1))
        return self.binder.set(
            part.theme, "book-sheet.html", anchor=f"sheet{number}", name=part.title, sheet=sheet
        )


def _anthology(parts: Sequence[Part]) -> Part:
    first = parts[0].theme
    theme = plain_theme(BUILT_IN[0], first.low_ink, first.language)
    count = words(len(parts)).capitalize()
    return Part(
        replace(theme, mount="_volume", cover="art/anthology.svg"),
        f"{count} Games for One Table",
        [],
        tagline="The complete rules" if not any(p.is_abridged for p in parts) else "",
        poster=[f"{count} Games", "for one", "Table"],
    )


def _blurb(part: Part) -> dict[str, Any]:
    """What a template may know of a part."""
    return {
        "name": part.title,
        "tagline": part.tagline,
        "blurb": part.blurb,
        "facts": list(part.facts.items()),
        "colour": part.theme.accent,
        "cut": part.theme.url(part.theme.cover),
    }


def _has_icons(part: Part) -> bool:
    return any(
        "icon" in classes(image) and image.get("alt", "").replace(" ", "-") in font_awesome()
        for section in part.sections
        for block in section.blocks
        for image in block.iter("img")
        if "addition" not in classes(image)
    )
