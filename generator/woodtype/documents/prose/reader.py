"""Prepare a document tree for paper, in a book or on any other page. Styles are in prose.css."""

import re
from functools import partial
from xml.etree.ElementTree import Element

from markupsafe import Markup

from woodtype.diagnostics import carry_on
from woodtype.documents.prose.lists import prepare_lists
from woodtype.documents.prose.pictures import draw_icons, place_pictures
from woodtype.documents.prose.tables import fit_table
from woodtype.games.game import Game
from woodtype.markup import tree
from woodtype.markup.document import DocumentReader
from woodtype.markup.places import place_at
from woodtype.rules.evaluator import Given
from woodtype.sources.values import Text
from woodtype.theme.icons import is_icon, nearest_icon
from woodtype.theme.theme import Theme

SHORT_BOX = 600  # characters: a box with fewer is never split between columns

_FIGURE = re.compile(r'<div data-figure="(\d+)"[^>]*>')


def document_reader(game: Game | None, theme: Theme, for_players: bool) -> DocumentReader:
    """A reader of Markdown that knows a theme's icons and language."""
    icons = partial(is_icon, theme), partial(nearest_icon, theme)
    return DocumentReader(game, *icons, theme.language, for_players)


class ProseReader:
    """Reads Markdown, and adds what paper needs. `compact` draws odds small, for a card."""

    def __init__(
        self, game: Game | None, theme: Theme, compact: bool = False, for_players: bool = False
    ) -> None:
        self.game, self.theme, self.compact = game, theme, compact
        self.for_players = for_players
        self._documents = document_reader(game, theme, for_players)
        self._figures: list[str] = []  # kept out of the tree, so that their tables are not fitted

    def blocks(self, text: Text) -> Element:
        """An element whose children are the text's blocks. Links and tables are not yet fitted."""
        return self.for_paper(self._documents.read(text))

    def for_paper(self, root: Element) -> Element:
        """As `blocks`, for a text that a `document_reader` has read already."""
        self._draw_odds(root)
        _print_titles(root)
        for box in root.iter("aside"):
            _prepare_box(box)
        prepare_lists(root)
        place_pictures(root, self.theme, is_strict=bool(self.game))
        draw_icons(root, self.theme)
        enclosed = [b for tag in ("aside", "dd") for box in root.iter(tag) for b in box[:-1]]
        for block in [*root, *enclosed]:
            if block.tag == "p" and _introduces_next(block):
                tree.add_class(block, "leads")
        for heading in root.iter():
            if heading.tag in tree.HEADINGS:
                # The first class keeps its look if its level is changed.
                heading.set("class", " ".join([heading.tag, *tree.classes(heading)]))
        return root

    def html(self, blocks: list[Element]) -> Markup:
        """The HTML of blocks that this reader made, with their odds figures filled in."""
        html = "".join(map(tree.html_of, blocks))
        return Markup(_FIGURE.sub(lambda found: found[0] + self._figures[int(found[1])], html))

    def _draw_odds(self, root: Element) -> None:
        for node in root.iterfind(".//div[@data-odds]"):
            from woodtype.documents.odds import figure  # late, since few texts have odds

            assert self.game is not None
            name, place = node.attrib["data-odds"], place_at(node)
            with carry_on():
                self._figures.append(str(figure(self.game, self.theme, name, place, self.compact)))
                node.attrib = {"data-figure": str(len(self._figures) - 1), **node.attrib}


def prose_html(
    game: Game,
    theme: Theme,
    text: Text,
    width: float,
    given: Given,
    compact: bool,
    for_players: bool = False,
) -> Markup:
    """A game's Markdown, to go inside an element of the class "prose", `width` mm wide.

    Links print as plain text, and footnotes where they were written.
    `given` are more names for its formulas.
    """
    reader = ProseReader(game, theme, compact, for_players)
    root = reader.blocks(game.rules.expand(text, given))
    for element in list(root.iter()):
        element.attrib.pop("id", None)
        if element.tag == "a":
            element.tag = "span"
        elif element.tag == "table":
            fit_table(element, theme, width, width)
        elif element.tag == "figure" and {"left", "right"} & set(tree.classes(element)):
            _size_side_figure(element)
    return reader.html(list(root))


def _size_side_figure(figure: Element) -> None:
    """Move a picture's width to its figure, which floats and so has none of its own."""
    for picture in figure.iter("img"):
        is_sized = {"data-width", "data-height"} & picture.attrib.keys()
        width = (is_sized and picture.get("style")) or "width: 42%"
        figure.set("style", f"{width}; max-width: 100%")
        picture.set("style", "width: 100%")


def _print_titles(root: Element) -> None:
    """Print each link's or picture's title after it, since paper has nothing to hover over."""
    for parent in root.findall(".//*[@title]/.."):
        if tree.is_lone_picture(parent):  # its title joins its caption
            picture = parent[0]
            words, title = picture.get("alt", ""), " ".join(picture.attrib.pop("title").split())
            picture.set("alt", title if words in ("", title) else f"{words} ({title})")
            continue
        children = []
        for child in parent:
            children.append(child)
            if title := child.attrib.pop("title", ""):
                span = Element("span")
                span.text, span.tail, child.tail = f" ({title})", child.tail, None
                children.append(span)
        parent[:] = children


def _prepare_box(box: Element) -> None:
    """Keep a short box in one piece, and start a footnote with its number."""
    if len(tree.text_of(box)) < SHORT_BOX:
        tree.add_class(box, "short")
    if number := box.attrib.pop("data-number", None):
        mark = Element("b")
        first = box[0] if len(box) and box[0].tag == "p" else box
        mark.text, mark.tail, first.text = number, f"\u00a0 {first.text or ''}", ""
        first.insert(0, mark)


def _introduces_next(paragraph: Element) -> bool:
    """Whether it ends with a colon, or acts as a heading in bold or capitals."""
    words = tree.text_of(paragraph)
    stands_out = tree.is_wholly(paragraph, "b", "strong") or (words.isupper() and ":" not in words)
    return words.endswith(":") or (stands_out and len(words) < 60 and not words.endswith("."))
