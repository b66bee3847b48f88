"""Read a book back: its links, bookmarks and lines."""

import re
from typing import NamedTuple

import pikepdf
import readback

FILLER = (
    "The wagons came down from the pass at evening, and the drivers watered their mules "
    "before anyone spoke of supper or of the trouble that was waiting in the town below. "
)


class Link(NamedTuple):
    page: int  # these two are counted from 1
    target: int
    words: str


def links(path):
    """Each link within the book, with the words under it."""
    found = []
    with pikepdf.open(path) as pdf:
        numbers = {page.objgen: number for number, page in enumerate(pdf.pages, 1)}
        places = pikepdf.NameTree(pdf.Root.Names.Dests)
        for number, (page, seen) in enumerate(
            zip(pdf.pages, readback.document(path), strict=True), 1
        ):
            layer = seen.get_textpage()
            for mark in page.get("/Annots", ()):
                if "/Dest" in mark:
                    x1, y1, x2, y2 = map(float, mark.Rect)
                    words = layer.get_text_bounded(x1, min(y1, y2) + 3, x2, max(y1, y2) - 3)
                    found.append(Link(number, numbers[places[str(mark.Dest)][0].objgen], words))
    return found


def bookmarks(path):
    """Each bookmark's depth, title and page."""
    return [
        (mark.level, mark.get_title().strip(), mark.get_dest().get_index() + 1)
        for mark in readback.document(path).get_toc()
    ]


def pages_with(path, words):
    texts = map(readback.letters, readback.page_texts(path))
    return [number for number, text in enumerate(texts, 1) if readback.letters(words) in text]


def word(path, text):
    """The page of a word that is printed once, and the word's box."""
    [number] = pages_with(path, text)
    [found] = [found for found in readback.words(path, number - 1) if text in found.text]
    return number, found


def lines(path, number):
    text = readback.document(path)[number - 1].get_textpage().get_text_range()
    return re.split("\r\n|\ufffe", text)
