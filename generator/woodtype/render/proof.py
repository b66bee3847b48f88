"""The proofreader: every word of the source is on a page, and within its edges."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, error
from woodtype.render.boxes import Area, Page

if TYPE_CHECKING:
    from woodtype.render.layout import Layout

AT = "data-at"  # "file:line", on each element that came from someone's text
MOST_REPORTED = 20

_NOT_LETTERS = re.compile(r"[\W_]+")
_HINT = "shorten or split it, and look for a style that hides or widens it"


def at(place: Place | None) -> str:
    """The attribute that ties an element to its source."""
    return f' {AT}="{escape(str(place.path))}:{place.line}"' if place else ""


def place_at(element: Element) -> Place | None:
    path, _, line = element.get(AT, "").rpartition(":")
    return Place(Path(path), int(line)) if path else None


def letters(text: str) -> str:
    """What is left of a text when its case, spacing and hyphenation are set aside."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text.upper().casefold()))


def check_kept(words: Sequence[str], root: Element, place: Place | None) -> None:
    """The HTML must hold every letter that the Markdown did."""
    kept = "".join(root.itertext())
    if Counter("".join("".join(words).split())) - Counter(kept):
        lost = next((text for text in words if text.strip() not in kept), "")
        error(place, f'text would be lost: "{_excerpt(lost)}"', "look for broken HTML around it")


def proofread(*layouts: "Layout", pages: Sequence[Page] | None = None, edge: float = 0) -> None:
    """Log an error for source text that is on none of the pages, or within `edge` mm of an edge.

    The text is that within any element that has `data-at`. `pages` are by default the layouts' own.
    """
    printed: defaultdict[Element, list[str]] = defaultdict(list)
    strays: dict[Element, str] = {}
    for page in [p for layout in layouts for p in layout.pages] if pages is None else pages:
        width, height = page.size
        safe = Area(edge, edge, width - edge, height - edge)
        for element, text, area in page.runs():
            printed[element].append(text)
            if not safe.holds(area):
                strays.setdefault(element, text)
    faults = []
    for layout in layouts:
        for element, marked in _sourced(layout.root, None):
            text = "".join([element.text or "", *(child.tail or "" for child in element)])
            if lost := _first_lost(text, "".join(printed.get(element, ()))):
                faults.append((marked, f'text is lost in layout, from "{_excerpt(lost)}"'))
            elif element in strays:
                faults.append((marked, f'"{_excerpt(strays[element])}" runs off the page'))
    for marked, message in faults[:MOST_REPORTED]:
        error(place_at(marked), message, _HINT)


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
    marked = element if AT in element.attrib else marked
    if marked is not None:
        yield element, marked
    for child in element:
        yield from _sourced(child, marked)


def _first_lost(text: str, printed: str) -> str:
    """The text from its first missing word. List markers and repeated headers may add to it."""
    if text == printed or letters(text) in (found := letters(printed)):
        return ""
    rest, words = iter(found), text.split()
    for number, word in enumerate(words):
        if not all(letter in rest for letter in letters(word)):
            return " ".join(words[number:])
    return ""


def _excerpt(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"
