"""Check that every character of the text is on a page, in order, and within its edges.

Each picture of the text must be on a page too, with no text over it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, error, excerpt
from woodtype.engine.boxes import Area, Box, Page
from woodtype.markup.places import PLACE_ATTRIBUTE, place_at

if TYPE_CHECKING:
    from woodtype.engine.layout import Layout
    from woodtype.engine.text_comparison import TextFault

MOST_REPORTED = 20

_NOT_LETTERS = re.compile(r"[\W_]+")
_HINT = "shorten or split it, and look for a style that hides or widens it"


def letters(text: str) -> str:
    """What is left of a text when its case, spacing and hyphenation are ignored."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text.upper().casefold()))


def proofread(*layouts: "Layout", pages: Sequence[Page] | None = None, edge: float = 0) -> None:
    """Log an error for text that is lost, changed or split, or within `edge` mm of an edge.

    So too for a picture with `data-ratio` that is lost, off the page or under text.
    The text is that within any element that has `data-at`. `pages` are by default the layouts' own.
    """
    from woodtype.engine.text_comparison import TextComparison  # late: it imports WeasyPrint

    comparison = TextComparison()
    marks = {e: marked for layout in layouts for e, marked in _sourced(layout.root, None)}
    added: set[Element] = set()
    for element in marks:
        if element not in added:
            added.update(element.iter())
            comparison.add(element)
    pictures = {element for element in marks if "data-ratio" in element.attrib}
    strays = {element: "this picture is lost in layout" for element in marks if element in pictures}
    if pages is None:
        pages = [page for layout in layouts for page in layout.pages]
    for page in pages:
        comparison.read(page.box.source)
        width, height = page.size
        safe = Area(edge, edge, width - edge, height - edge)
        taken = []
        for box in page.box.walk() if pictures else ():
            if box.is_picture and (picture := box.source.element) in pictures:
                strays.pop(picture, None)
                if not Area(0, 0, width, height).holds(box.printed):
                    strays[picture] = "this picture runs off the page"
                # A picture that covers the page has its caption on it.
                taken += [] if "full-bleed" in picture.get("class", "") else [box.printed]
        for element, text, area in page.runs():
            if element in marks and not safe.holds(area):
                strays.setdefault(element, f'"{excerpt(text)}" runs off the page')
            elif element in marks and any(area.overlaps(other, slack=0.3) for other in taken):
                strays.setdefault(element, f'"{excerpt(text)}" prints over a picture')
    faults = {fault.element: fault.message for fault in comparison.faults()}
    for element, message in list((strays | faults).items())[:MOST_REPORTED]:
        error(place_at(marks[element]), message, _HINT)


def text_faults(box: Box) -> Iterator["TextFault"]:
    """What is lost, changed or split of the text of one box's element."""
    from woodtype.engine.text_comparison import TextComparison  # late: it imports WeasyPrint

    comparison = TextComparison()
    comparison.add(box.source.element)
    comparison.read(box.source)
    return comparison.faults()


def find_in(layouts: Sequence["Layout"], letter: str) -> Place | None:
    """Where a character first stands in the sources."""
    for layout in layouts:
        for element, marked in _sourced(layout.root, None):
            if any(letter in (text or "") for text in (element.text, *(c.tail for c in element))):
                return place_at(marked)
    return None


def _sourced(element: Element, marked: Element | None) -> Iterator[tuple[Element, Element]]:
    """Each element of source text, with the nearest one that says where that was written."""
    if not isinstance(element.tag, str) or element.tag == "style" or element.tag.endswith("svg"):
        return
    if "data-folio" in element.attrib:  # a page number has replaced its zeros
        return
    marked = element if PLACE_ATTRIBUTE in element.attrib else marked
    if marked is not None:
        yield element, marked
    for child in element:
        yield from _sourced(child, marked)
