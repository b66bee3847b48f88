"""A book as one file of plain Markdown with everything filled in, and its pictures."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from woodtype.documents.book.references import COVER
from woodtype.documents.export.names import UniqueNames
from woodtype.documents.export.screens.book import INDEX, Entry, ScreenBook
from woodtype.documents.export.screens.markdown_writer import MarkdownWriter, read_back
from woodtype.documents.export.screens.proof import CONTROLS, proofread
from woodtype.documents.orders import MarkdownOrder, OutputFile
from woodtype.engine.layout import collector_paused
from woodtype.markup.dialects import CONTENTS
from woodtype.markup.links import slug
from woodtype.markup.tree import HEADINGS, elements_in, parse_html, text_of
from woodtype.theme.templates import render


@collector_paused()
def make(order: MarkdownOrder) -> list[OutputFile]:
    """Make book.md and its pictures."""
    book = ScreenBook(order, one_file=True)
    front, back = (_front_or_back(book, kind) for kind in ("front", "back"))
    rights = [book.copyright.root] if book.copyright else []
    chapters = [chapter.root for chapter in book.chapters]
    roots = [front, *rights, *_contents(book), *chapters, *_index(book), back]
    addresses = _addresses(roots)
    writer = MarkdownWriter(lambda anchor: addresses.get(anchor, addresses[COVER]))
    parts = list(filter(None, map(writer.blocks, roots)))
    if book.is_right_to_left:
        parts = ['<div dir="rtl">', *parts, "</div>"]
    text = CONTROLS.sub("", "\n\n".join(parts)) + "\n"
    proofread((p for chapter in book.texts for p in chapter.passages), read_back(text), "book.md")
    files = {"book.md": text.encode(), **book.assets.files}
    return [OutputFile(name, data, book.title) for name, data in files.items()]


def _front_or_back(book: ScreenBook, kind: str) -> Element:
    """What stands before the text, or after it."""
    values = {**book.template_values, "kind": kind, "has_icons": book.assets.owes_icon_credit}
    root = parse_html(render(book.theme, "markdown.html", **values))
    for heading in root.findall("h1"):
        heading.set("id", COVER)
    return root


def _contents(book: ScreenBook) -> Iterator[Element]:
    def add(parent: Element, entries: list[Entry]) -> None:
        items = SubElement(parent, "ul")
        for entry in entries:
            item = SubElement(items, "li")
            SubElement(item, "a", href=f"#{entry.anchor}").text = entry.words
            add(item, entry.below)

    if len(entries := book.contents()) > 1 and book.rulebook.settings.contents is not False:
        root = _titled(book.theme.wording.gettext("Contents"), CONTENTS)
        add(root, entries)
        yield root


def _index(book: ScreenBook) -> Iterator[Element]:
    if index := book.index():
        root = _titled(book.theme.wording.gettext("Index"), INDEX)
        items = SubElement(root, "ul")
        for _, term, places in index:
            item = SubElement(items, "li")
            item.text = f"{term}: "
            for place in places:
                link = SubElement(item, "a", href=f"#{place.anchor}")
                link.text, link.tail = place.words, "" if place is places[-1] else ", "
        yield root


def _titled(words: str, anchor: str) -> Element:
    root = Element("div")
    SubElement(root, "h2", id=anchor).text = words
    return root


def _addresses(roots: list[Element]) -> dict[str, str]:
    """Each anchor's address. Plain Markdown can link only to headings, by their words."""
    names, address, found = UniqueNames(), "#", {COVER: "#"}
    for element in elements_in(roots):
        if element.tag in HEADINGS:
            address = f"#{names.take(slug(text_of(element)))}"
        if anchor := element.get("id"):
            found[anchor] = address
    return found
