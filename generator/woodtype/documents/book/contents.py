"""A book's table of contents and its index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from woodtype.documents.book.pages import BookPages
from woodtype.documents.book.rulebook import Rulebook
from woodtype.documents.book.sections import PART
from woodtype.engine.measure import MeasuredBand
from woodtype.engine.proofread import letters
from woodtype.markup.tree import classes, text_of
from woodtype.paginate.breaks import LONG_FLOW
from woodtype.sources import alphabets
from woodtype.sources.capitals import capital, lower
from woodtype.sources.cldr import is_english

LISTED = (PART, "h1", "h2")  # the looks of the headings in the contents


@dataclass(frozen=True)
class ContentsLine:
    """A heading in the contents. Its `look` is "h0" for a part, "h1" or "h2"."""

    words: str
    anchor: str
    look: str


@dataclass(frozen=True)
class IndexEntry:
    """A term in the index, and the pages that have it."""

    term: str
    initial: str  # the letter that it is listed under, or "#"
    # By the title of each rulebook that has the term: each page, with an anchor on it.
    pages: dict[str, dict[int, str]]


def contents_of(rulebook: Rulebook, looks: Sequence[str]) -> list[ContentsLine]:
    """The headings that have these looks. A one-page piece is listed by its title alone."""
    return [
        ContentsLine(text_of(block), block.attrib["id"], look)
        for section in rulebook.sections
        for block in section.blocks
        for look in classes(block)[:1]
        if look in looks and not (section.is_page and look == "h2") and text_of(block)
    ]


def terms_of(rulebooks: Sequence[Rulebook]) -> list[tuple[str, str, str]]:
    """Each mark for the index: its term, its rulebook's title and its anchor."""
    return [
        (mark.attrib["data-term"], rulebook.title, mark.attrib["id"])
        for rulebook in rulebooks
        for section in rulebook.sections
        for block in section.blocks
        for mark in block.iterfind(".//*[@data-term]")
    ]


def index_of(
    terms: Sequence[tuple[str, str, str]], page_numbers: Mapping[str, int], language: str
) -> list[IndexEntry]:
    """The sorted index. Terms that differ only in their capitals are one entry."""
    entries: dict[str, IndexEntry] = {}
    for term, title, anchor in terms:
        new = IndexEntry(capital(term, language), _initial(term, language), {})
        entry = entries.setdefault(lower(term, language).casefold(), new)
        entry.pages.setdefault(str(title), {}).setdefault(page_numbers[anchor], anchor)
    if is_english(language):
        return sorted(entries.values(), key=lambda entry: [*map(letters, entry.term.split())])
    return sorted(entries.values(), key=lambda entry: alphabets.sort_key(entry.term, language))


def _initial(term: str, language: str) -> str:
    if not is_english(language):
        return alphabets.initial(term, language)
    first = letters(term)[:1].upper()
    return first if first.isalpha() else "#"


def add_with_index(
    book: BookPages,
    whole: Rulebook,
    rulebooks: Sequence[Rulebook],
    bands: list[MeasuredBand],
    vary_depth: bool,
) -> None:
    """Add the last of a book's text, with the index and the colophon run on after it."""

    def lay_out_index(entries: Sequence[IndexEntry]) -> list[MeasuredBand]:
        return book.measure(
            whole.theme,
            "book-index.html",
            entries=entries,
            is_anthology=len(rulebooks) > 1,
            has_icons=book.owes_icon_credit,
            follows_page=book.page.columns > 1 and any(s.is_page for s in whole.sections[-1:]),
        )

    terms, language = terms_of(rulebooks), whole.theme.language
    text = book.plan(bands, vary_depth) if terms else []
    entries = index_of(terms, book.page_numbers_after(text), language)
    index = lay_out_index(entries)
    plans = book.plan_after(text, index, vary_depth=False) if len(text) > LONG_FLOW else []
    # A long text is broken into pages again only if that may save a scrap of a page.
    if not plans or book.ends_in_scrap(plans):
        plans = book.plan(bands + index, vary_depth)
    # Fitting the index in may have moved the text, which now stays while the index is set again.
    if (corrected := index_of(terms, book.page_numbers_after(plans), language)) != entries:
        book.discard()
        plans = [[column for column in plan if column.band not in index] for plan in plans]
        while plans and not plans[-1]:
            plans.pop()
        plans = book.plan_after(plans, lay_out_index(corrected))
    book.add_pages(whole.theme, whole.title, plans, has_notes=bool(whole.game))
