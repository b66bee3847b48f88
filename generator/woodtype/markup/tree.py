"""Parse HTML, however untidy, into a tree of whole blocks; and helpers for such trees."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

import tinyhtml5

from woodtype.markup import raw_html
from woodtype.markup.attributes import OPENER, WRITTEN
from woodtype.markup.places import PLACE_ATTRIBUTE

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BREAKS = ("page-break", "column-break")  # the classes of empty <div>s

_WRAPPERS = ("div", "section", "center")
_KEPT_EMPTY = ("li", "code", "em", "strong", "s")  # where Markdown made them


def parse_html(html: str) -> Element:
    """An element whose children are the blocks, with no loose text or needless wrappers."""
    document = tinyhtml5.parse(f"<!doctype html><body>{html}", namespace_html_elements=False)
    body: Element = document[1]
    for element in reversed(list(body.iter())):  # children first
        if len(element):
            _tidy(element)
        elif element.tag == "article":
            _wrap_loose_text(element)
    _wrap_loose_text(body)
    return body


def html_of(element: Element) -> str:
    """An element as HTML."""
    return tostring(element, encoding="unicode", method="html")


def text_of(element: Element) -> str:
    """An element's text, with single spaces."""
    return " ".join("".join(element.itertext()).split())


def elements_in(blocks: Iterable[Element]) -> list[Element]:
    """The blocks and all that is inside them, in reading order."""
    return [element for block in blocks for element in block.iter()]


def classes(element: Element) -> list[str]:
    """An element's CSS classes."""
    return element.get("class", "").split()


def add_class(element: Element, name: str) -> None:
    """Add a CSS class."""
    element.set("class", " ".join([*classes(element), name]))


def make_wide(block: Element) -> None:
    """Have a block span the columns."""
    if "wide" not in classes(block) and block.get("class") not in BREAKS:
        add_class(block, "wide")


def is_blank(element: Element) -> bool:
    """Whether an element has nothing to show, and nothing that a link could lead to."""
    return not text_of(element) and not any(
        inner.tag == "img"
        or {"id", "data-term", WRITTEN, OPENER} & inner.attrib.keys()
        or (inner.tag in _KEPT_EMPTY and raw_html.RAW not in inner.attrib)
        for inner in element.iter()
    )


def is_wholly(block: Element, *tags: str) -> bool:
    """Whether all of a block's text is in one child with one of these tags."""
    return any(child.tag in tags and text_of(child) == text_of(block) for child in block)


def is_lone_picture(block: Element) -> bool:
    """Whether it is a paragraph that holds one picture, and nothing else."""
    has_one_image = block.tag == "p" and len(block) == 1 and block[0].tag == "img"
    return has_one_image and "data-icon" not in block[0].attrib and not text_of(block)


def unwrap(parent: Element, is_wrapper: Callable[[Element], bool]) -> None:
    """Replace each child that `is_wrapper` with its contents."""
    kept: list[Element] = []

    def add_text(text: str | None) -> None:
        if text and kept:
            kept[-1].tail = (kept[-1].tail or "") + text
        elif text:
            parent.text = (parent.text or "") + text

    for child in parent:
        if is_wrapper(child):
            add_text(child.text)
            kept += child
            add_text(child.tail)
        else:
            kept.append(child)
    parent[:] = kept


def _tidy(element: Element) -> None:
    last = element[-1]
    if element.tag in ("p", *HEADINGS) and last.tag == "br" and not (last.tail or "").strip():
        del element[-1]
    for child in element:
        if child.tag == "div" and OPENER in child.attrib:
            _wrap_loose_text(child)
        elif _is_wrapper(child):
            _wrap_loose_text(child)
            if child.get("id"):
                child.insert(0, Element("span", id=child.attrib["id"]))
    element[:] = [part for child in element for part in _ended_at_heading(child)]
    unwrap(element, _is_needless)
    if element.tag == "article":
        _wrap_loose_text(element)
    if element.tag in ("details", "aside"):
        _tidy_box(element)
    if element.tag in ("ul", "ol"):
        # A list of Markdown's within the tags of one of HTML's.
        unwrap(element, lambda child: child.tag in ("ul", "ol"))
        _wrap_loose_text(element)
        element[:] = _wrap_strays(element, "li", lambda child: child.tag != "li")
    else:
        element[:] = _wrap_strays(element, "ul", lambda child: child.tag == "li")


def _ended_at_heading(item: Element) -> list[Element]:
    """An item that was never closed ends at the next heading, and gives up all that follows."""
    if item.attrib.pop(raw_html.ENDLESS, None) is None:
        return [item]
    end = next((at for at, child in enumerate(item) if child.tag in HEADINGS), len(item))
    following, item[:] = item[end:], item[:end]
    if following and not (text_of(item) or any(not is_blank(child) for child in item)):
        return following
    return [item, *following]


def _is_wrapper(element: Element) -> bool:
    is_named = OPENER in element.attrib
    return element.tag in _WRAPPERS and raw_html.RAW in element.attrib and not is_named


def _is_needless(element: Element) -> bool:
    if _is_wrapper(element):
        return True
    if element.tag == "a":
        return not element.get("href") and not element.get("id")
    return element.tag in ("p", "ul", "ol", *HEADINGS) and is_blank(element)


def _tidy_box(box: Element) -> None:
    if box.tag == "details" or not (classes(box) or OPENER in box.attrib):
        box.tag = "aside"
        add_class(box, "sidebar")
    for title in box.findall("summary"):
        unwrap(title, lambda child: child.tag == "p")
        title.tag = "p"
        add_class(title, "title")
    _wrap_loose_text(box)


def _wrap_strays(parent: Element, tag: str, is_stray: Callable[[Element], bool]) -> list[Element]:
    children: list[Element] = []
    for stray, run in groupby(parent, is_stray):
        if stray:
            children.append(Element(tag))
            children[-1].extend(list(run))
        else:
            children += run
    return children


def _wrap_loose_text(parent: Element) -> None:
    """Make a paragraph of each run of text that stands between blocks."""
    if (parent.text or "").strip() or any(_is_inline(c) or (c.tail or "").strip() for c in parent):
        parent[:] = [block for block in _blocks(parent) if block.tag != "p" or not is_blank(block)]
        parent.text = None


def _is_inline(element: Element) -> bool:
    return element.tag in raw_html.INLINE


def _blocks(parent: Element) -> Iterator[Element]:
    def paragraph(text: str | None, near: Element) -> Element:
        made = Element("p")
        if place := near.get(PLACE_ATTRIBUTE):
            made.set(PLACE_ATTRIBUTE, place)
        made.text = text
        return made

    loose = paragraph(parent.text, parent)
    for child in parent:
        if _is_inline(child):
            loose.append(child)
        else:
            yield from (loose, child)
            loose, child.tail = paragraph(child.tail, child), None
    yield loose
