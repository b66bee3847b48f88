"""The blocks of text on laid-out pages: where each one prints, and where it was written."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place
from woodtype.engine.boxes import Area, Box, Page
from woodtype.markup.places import PLACE_ATTRIBUTE, place_at
from woodtype.markup.raw_html import INLINE
from woodtype.markup.tree import HEADINGS

_UNSEEN = re.compile("[\u00ad\u200b\u2060]")
_NOT_COMPARED = re.compile(r"[\s\u00ad\u200b\u2060\u2010\u0300-\u036f]")  # U+2010 ends a line


class PrintedBlock(NamedTuple):
    """A paragraph, a heading, a table's row or a picture, or as much of it as one column holds."""

    page: int  # from 0
    area: Area
    text: str
    place: Place | None
    level: int  # 1 to 6 for a heading, and else 0


def printed_blocks(pages: Sequence[Page]) -> Iterator[PrintedBlock]:
    """The blocks of these pages in reading order, without the running heads and feet."""
    found = [
        (number, box, marked, [run for run in box.runs() if "::" not in run.tag])
        for number, page in enumerate(pages)
        for box, marked in _blocks_in(page.box.children[0], None)
    ]
    written = _WrittenText([run for *_, runs in found for run in runs])
    for number, box, marked, runs in found:
        text = written.words_of(box.source.element, runs) if runs else ""
        place = None if marked is None else place_at(marked)
        if text or (place and box.is_picture):
            level = HEADINGS.index(box.tag) + 1 if box.tag in HEADINGS else 0
            yield PrintedBlock(number, box.printed, text, place, level)


def _blocks_in(box: Box, marked: Element | None) -> Iterator[tuple[Box, Element | None]]:
    """Each block within a box, with the nearest element that says where it was written."""
    if PLACE_ATTRIBUTE in box.attributes:
        marked = box.source.element
    children = box.children
    if box.is_picture or box.tag in ("tr", *HEADINGS) or any(c.is_line for c in children):
        yield box, marked
        return
    for child in children:
        yield from _blocks_in(child, marked)


class _WrittenText:
    """Finds printed words in their element's text, which has its own capitals and no line ends."""

    def __init__(self, runs: Sequence[Box]) -> None:
        # A page number has replaced the zeros that its element holds.
        self._numbers = {r.source.element: r.text for r in runs if "data-folio" in r.attributes}
        self._unfinished: dict[Element, tuple[str, str, list[int], int]] = {}

    def words_of(self, element: Element, runs: Sequence[Box]) -> str:
        """The part of an element's text that these runs print."""
        printed = _compared("".join(run.text for run in runs))
        if element in self._unfinished:
            text, compared, ends, position = self._unfinished[element]
        else:
            text = "".join(self._pieces(element))
            if (compared := _compared(text)) == printed:
                return _tidy(text)
            ends, position = list(accumulate(map(len, map(_compared_letter, text)))), 0
        if (start := compared.find(printed, position)) < 0:
            return _tidy(" ".join(run.text for run in runs))
        stop = start + len(printed)
        self._unfinished[element] = text, compared, ends, stop
        return _tidy(text[bisect_right(ends, start) : bisect_left(ends, stop) + 1])

    def _pieces(self, element: Element) -> Iterator[str]:
        yield self._numbers.get(element, element.text or "")
        for child in element:
            if isinstance(child.tag, str) and not child.tag.endswith(("svg", "style")):
                gap = "" if child.tag in INLINE and child.tag not in ("br", "img") else " "
                yield from (gap, *self._pieces(child), gap)
            yield child.tail or ""


@cache
def _compared_letter(letter: str) -> str:
    return _NOT_COMPARED.sub("", unicodedata.normalize("NFKD", letter.upper().casefold()))


def _compared(text: str) -> str:
    """What is left of a text without its capitals, accents, spaces and added hyphens."""
    return "".join(map(_compared_letter, text))


def _tidy(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())
