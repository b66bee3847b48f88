"""A book as an EPUB 3."""

from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.book.references import COVER
from woodtype.documents.export.screens.book import INDEX, ScreenBook
from woodtype.documents.export.screens.cover import cover_of
from woodtype.documents.export.screens.html_text import addresses, chapter_html
from woodtype.documents.export.screens.proof import CONTROLS, proofread, text_in
from woodtype.documents.export.screens.styles import screen_stylesheet, with_older_selectors
from woodtype.documents.orders import EpubOrder, OutputFile
from woodtype.engine.layout import collector_paused
from woodtype.markup.dialects import CONTENTS
from woodtype.markup.tree import text_of
from woodtype.sources.suffixes import PICTURE_TYPES
from woodtype.theme.templates import render

_FOLDER = "book"
_KINDS = {**PICTURE_TYPES, ".xhtml": "application/xhtml+xml", ".css": "text/css"} | {
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".txt": "text/plain",
}
_CONTAINER = f"""<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="{_FOLDER}/package.opf" media-type="application/oebps-package+xml"/>
</rootfiles></container>
"""


@collector_paused()
def make(order: EpubOrder) -> list[OutputFile]:
    """Make book.epub."""
    book = ScreenBook(order)
    cover, css = cover_of(book, order.size), screen_stylesheet(book, "epub.css")
    rights = " ".join(map(text_of, book.copyright.root)) if book.copyright else ""
    pages = _pages(book, cover)
    files = {**pages, "style.css": with_older_selectors(css).encode(), **book.assets.files}
    # A new version keeps the identifier, so that a reader's library knows it for the same book.
    identity = "\n".join([book.title, book.theme.language, *book.rulebook.settings.author])
    files["package.opf"] = _rendered(
        book,
        "epub-package.xml",
        identifier=uuid5(NAMESPACE_URL, identity).urn,
        rights=rights,
        cover_picture=cover,
        items=[(name, _KINDS[PurePosixPath(name).suffix]) for name in files],
        pages=list(pages),
    )
    data = _zipped(files)
    _proofread(book, data)
    return [OutputFile("book.epub", data, book.title)]


def _pages(book: ScreenBook, cover: str) -> dict[str, bytes]:
    """The XHTML files, in reading order."""
    others = {COVER: "index.xhtml", CONTENTS: "contents.xhtml", INDEX: "terms.xhtml"}
    address, index = addresses(book, ".xhtml", others), book.index()
    contents = book.contents()
    html = {chapter: chapter_html(book, chapter.root, address, True) for chapter in book.texts}

    def page(kind: str, text: str = "", **values: Any) -> bytes:
        values["text"] = text
        return _rendered(book, "epub.html", kind=kind, address=address, index=index, **values)

    rights = html[book.copyright] if book.copyright else ""
    pages = {
        "cover.xhtml": page("cover", cover_picture=cover),
        "index.xhtml": page("title", text=rights, has_icons=book.assets.owes_icon_credit),
    }
    start = f"{book.chapters[0].name}.xhtml" if book.chapters else "index.xhtml"
    pages["contents.xhtml"] = page("contents", contents=contents, start=start)
    for chapter in book.chapters:
        pages[f"{chapter.name}.xhtml"] = page("chapter", heading=chapter.title, text=html[chapter])
    return pages | ({"terms.xhtml": page("index")} if index else {})


def _rendered(book: ScreenBook, template: str, **values: Any) -> bytes:
    text = render(book.theme, template, **book.template_values | values)
    return CONTROLS.sub("", text).strip().encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    """The archive, with no dates. It must start with its type, uncompressed."""
    entries = {"mimetype": b"application/epub+zip", "META-INF/container.xml": _CONTAINER.encode()}
    entries |= {f"{_FOLDER}/{name}": data for name, data in files.items()}
    with ZipFile(out := BytesIO(), "w") as archive:
        for name, data in entries.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16  # the same on every system
            is_stored = name.endswith(("mimetype", ".jpg", ".png"))
            archive.writestr(entry, data, ZIP_STORED if is_stored else ZIP_DEFLATED)
    return out.getvalue()


def _proofread(book: ScreenBook, data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        for chapter in book.texts:
            try:
                page = fromstring(archive.read(f"{_FOLDER}/{chapter.name}.xhtml"))
            except ParseError as failure:
                place = Place(book.theme.template("epub.html") or book.theme.root)
                hint = "close every tag, as in <br/>"
                raise SourceError(
                    place, f"a page of the EPUB is not XML: {failure}", hint
                ) from None
            proofread(chapter.passages, text_in(page[-1]), "the EPUB")
