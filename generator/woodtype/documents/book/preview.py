"""One chapter alone, quickly, as it would look in its book."""

from dataclasses import replace

from woodtype.documents.book import make as whole_book
from woodtype.documents.book.formats import format_of
from woodtype.documents.book.loose import loose_rulebook
from woodtype.documents.book.make import own_size, paper_for
from woodtype.documents.book.rulebook import Rulebook, rulebook_of
from woodtype.documents.book.volume import Volume
from woodtype.documents.orders import BookOrder, ChapterOrder, OutputFile
from woodtype.engine.layout import collector_paused
from woodtype.games.chapters import load_chapter
from woodtype.games.game import load_game
from woodtype.markup.tree import elements_in
from woodtype.theme.theme import theme_of


@collector_paused()
def make(order: ChapterOrder) -> list[OutputFile]:
    """Lay out one chapter from page 1. Links that lead out of it print as plain text."""
    name = f"{order.chapter.stem}.pdf"
    if order.sources == (order.chapter,):  # it is all that its book has
        [whole] = whole_book.make(BookOrder(order.sources, order.printer, size=order.size))
        return [replace(whole, name=name)]
    rulebook = _excerpt(order)
    size = order.size or own_size([rulebook], "screen", order.printer.paper)
    volume = Volume([rulebook], format_of("screen", size, paper_for(order, [rulebook])))
    _unlink_other_pages(rulebook)
    book = volume.book
    book.is_excerpt = True
    plans = book.plan(volume.add_text(rulebook, []))
    book.add_pages(rulebook.theme, rulebook.title, plans if plans or book.pages else [[]])
    title = next((section.title for section in rulebook.sections), "") or order.chapter.stem
    return [OutputFile(name, book.pdf(), title, len(book.pages))]


def _excerpt(order: ChapterOrder) -> Rulebook:
    """The chapter's rulebook, without the other chapters."""
    source, appearance = order.sources[0], order.printer.appearance
    if source.is_dir():
        game = load_game(source, appearance.lang)
        chapters = [load_chapter(game, order.chapter)]
        rulebook = rulebook_of(game, theme_of(game, appearance), chapters)
    else:  # the other files decide its theme, its language and the ranks of its headings
        rulebook = loose_rulebook(order.sources, appearance, False)
    own = [section for section in rulebook.sections if section.path == order.chapter]
    return replace(rulebook, sections=own, is_excerpt=True)


def _unlink_other_pages(rulebook: Rulebook) -> None:
    """Make plain text of the links to the cover, the contents and whatever else is not printed."""
    elements = elements_in(block for section in rulebook.sections for block in section.blocks)
    printed = {f"#{element.get('id')}" for element in elements}
    for link in elements:
        if (address := link.get("href", "")).startswith("#") and address not in printed:
            link.tag = "span"
            del link.attrib["href"], link[-1]  # the last child is its page number
