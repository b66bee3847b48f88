"""A book as a static site, which needs no server."""

import json
from itertools import groupby
from typing import Any

import tinyhtml5

from woodtype.bundle import SHARED
from woodtype.documents.book.references import COVER
from woodtype.documents.export.screens.book import INDEX, Chapter, Entry, ScreenBook
from woodtype.documents.export.screens.cover import cover_of
from woodtype.documents.export.screens.html_text import Address, addresses, chapter_html
from woodtype.documents.export.screens.proof import proofread, text_in
from woodtype.documents.export.screens.roll_tables import mark_roll_tables
from woodtype.documents.export.screens.styles import screen_stylesheet
from woodtype.documents.orders import OutputFile, WebOrder
from woodtype.engine.layout import collector_paused
from woodtype.engine.patches import PATCHES
from woodtype.markup.dialects import CONTENTS
from woodtype.markup.raw_html import INLINE
from woodtype.markup.tree import HEADINGS, text_of
from woodtype.sources import files
from woodtype.theme.templates import render

HOME = "index.html"
NEARBY = 30  # chapters each way in a page's menu, so that a site grows no faster than its book


@collector_paused()
def make(order: WebOrder) -> list[OutputFile]:
    """Make index.html, a page for each chapter, and all that they need."""
    book = ScreenBook(order)
    if book.chapters and not book.chapters[0].title:  # such text has no line in the contents
        book.chapters[0].name = "index"
    cover, css = cover_of(book, order.size), screen_stylesheet(book, "web.css")
    others = {COVER: HOME, CONTENTS: f"{HOME}#{CONTENTS}", INDEX: "terms.html"}
    address = addresses(book, ".html", others)
    search = json.dumps(_search_data(book, address), ensure_ascii=True, separators=(",", ":"))
    pages = _pages(book, address, cover)
    with PATCHES.applied():  # one of which speeds up the HTML parser
        for chapter in book.texts:
            page = tinyhtml5.parse(pages[f"{chapter.name}.html"], namespace_html_elements=False)
            shown = "".join(map(text_in, page.iter("main")))
            proofread(chapter.passages, shown, "the site")
    texts = {**pages, "style.css": css, "search.js": f"window.SEARCH_DATA = {search};\n"}
    site = {name: text.encode() for name, text in texts.items()}
    site |= {"site.js": files.read_bytes(SHARED / "web.js"), **book.assets.files}
    return [OutputFile(name, data, book.title) for name, data in site.items()]


def _pages(book: ScreenBook, address: Address, cover: str) -> dict[str, str]:
    contents, index = book.contents(), book.index()
    chapters = [chapter for chapter in book.chapters if chapter.name != "index"]
    menu = [line for entry in contents for line in _menu_lines(entry)]
    positions = {address(line.anchor).partition("#")[0]: at for at, line in enumerate(menu)}
    order = [
        (HOME, book.title),
        *((f"{c.name}.html", c.title or book.title) for c in chapters),
    ]
    order += [("terms.html", book.theme.wording.gettext("Index"))] if index else []

    def text(chapter: Chapter) -> str:
        mark_roll_tables(chapter.root, book.theme.wording)
        return chapter_html(book, chapter.root, address, False)

    def page(number: int, kind: str, **values: Any) -> tuple[str, str]:
        file, heading = order[number]
        at = positions.get(file, len(menu) if kind == "index" else 0)
        return file, render(
            book.theme,
            "web.html",
            kind=kind,
            file=file,
            heading=heading,
            address=address,
            menu=menu[max(0, at - NEARBY) : at + NEARBY],
            index=index,
            previous=order[number - 1] if number else None,
            next=order[number + 1] if number + 1 < len(order) else None,
            has_icons=book.assets.owes_icon_credit,
            **book.template_values | values,
        )

    rights = text(book.copyright) if book.copyright else ""
    opening = "" if chapters == book.chapters else text(book.chapters[0])
    pages = [page(0, "home", text=opening, rights=rights, cover_picture=cover, contents=contents)]
    pages += [page(n, "chapter", text=text(chapter)) for n, chapter in enumerate(chapters, 1)]
    return dict(pages + ([page(len(order) - 1, "index")] if index else []))


def _menu_lines(entry: Entry) -> list[Entry]:
    """A chapter; or a part, and then its chapters."""
    if entry.look != "h0":
        return [entry]
    return [Entry(entry.words, entry.anchor, entry.look), *entry.below]


def _search_data(book: ScreenBook, address: Address) -> list[tuple[str, str, str, str]]:
    """For each heading: its address, its words, its chapter's title, and the text under it."""
    found = []
    for chapter in book.chapters:
        title = chapter.title or book.title
        pieces: list[tuple[tuple[str, str], str]] = []
        heading = f"{chapter.name}.html", title
        waiting: list[Any] = [chapter.root]
        while waiting:
            if isinstance(node := waiting.pop(), str):
                pieces.append((heading, node))
            elif node.tag in HEADINGS and text_of(node):
                heading = address(node.attrib["id"]), text_of(node)
                waiting.append("")
            else:
                gap = "" if node.tag in INLINE - {"br", "sup", "img"} else " "
                inner = [part for child in node for part in (child, child.tail or "")]
                waiting += reversed([gap, node.text or "", *inner, gap])
        for (where, words), run in groupby(pieces, lambda piece: piece[0]):
            found.append((where, words, title, " ".join("".join(p for _, p in run).split())))
    return found
