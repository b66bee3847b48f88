"""What WeasyPrint needs for Hebrew, Arabic, Chinese and Japanese. Only such text imports this."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import layout
from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline
from weasyprint.text.line_break import strut

from woodtype.context import setting
from woodtype.engine.direction import give_directions
from woodtype.engine.patching import Patches, ours_only
from woodtype.sources.scripts import ARABIC, HEBREW, UNSPACED

_JOINER = "\u200d"
_JOINED = re.compile(f"[{ARABIC}]")
_OTHER_LETTERS = re.compile(f"[{ARABIC}{HEBREW}{UNSPACED}]")
_IN_WORDS = {"a", "b", "strong", "i", "em", "span", "u", "s", "del", "mark", "small"}
_OTHER_SIDE = {"left": "right", "right": "left"}

_is_mirrored: ContextVar[bool | None] = ContextVar("is_mirrored", default=None)
_layout_backgrounds = layout.layout_backgrounds
_split_text_box = inline.split_text_box
_set_up_text = boxes.TextBox.__init__


@contextmanager
def laying_out(root: Element, is_mirrored: bool) -> Iterator[None]:
    """Prepare a tree, and give directions to each page that is laid out within this."""
    _join_across_elements(root)
    _underline_emphasis(root)
    if is_mirrored:
        _keep_sides_of_figures(root)
    with setting(_is_mirrored, is_mirrored), _PATCHES.applied():
        yield


def _finish_page(page: Any, *rest: Any) -> None:
    """Boxes are moved before their backgrounds, links and transforms are worked out."""
    if (is_mirrored := _is_mirrored.get()) is not None:
        give_directions(page, is_mirrored)
    _layout_backgrounds(page, *rest)


def _text_box(box: Any, tag: str, style: Any, element: Any, text: str) -> None:
    """Arabic is never letter-spaced, which would break its joins."""
    if _JOINED.search(text) and style["letter_spacing"] != "normal":
        style = style.copy()
        style["letter_spacing"] = "normal"
    _set_up_text(box, tag, style, element, text)


def _evenly_spaced(*args: Any, **named: Any) -> Any:
    """A run that is all in a fallback font takes no more room in its line than any other."""
    box, *rest = _split_text_box(*args, **named)
    if box and box.style["line_height"] != "normal" and _OTHER_LETTERS.search(box.text):
        lower = strut(box.style)[1] - box.baseline
        box.baseline += lower
        box.margin_top += lower
        box.margin_bottom -= lower
    return box, *rest


def _join_across_elements(root: Element) -> None:
    """Each element is shaped alone, so a word that is partly bold is told where it joins."""
    for (one, first), (other, second) in pairwise(_texts(root)):
        before, after = getattr(one, first, "") or "", getattr(other, second, "") or ""
        last = next((c for c in reversed(before) if not unicodedata.combining(c)), "")
        if last and last in _letters_with("<initial>") and after[:1] in _letters_with("<final>"):
            setattr(one, first, before + _JOINER)
            setattr(other, second, _JOINER + after)


def _texts(element: Element) -> Iterator[tuple[Element | None, str]]:
    """Where each text is kept, in order, with None for whatever parts two words."""
    edge = [] if element.tag in _IN_WORDS else [(None, "")]
    yield from edge
    if element.text:
        yield element, "text"
    for child in element:
        yield from _texts(child)
        if child.tail:
            yield child, "tail"
    yield from edge


@cache
def _letters_with(form: str) -> frozenset[str]:
    """The Arabic letters that have an initial form, and so join the next; or a final one."""
    forms = (unicodedata.decomposition(chr(code)).split() for code in range(0xFB50, 0xFEFD))
    letters = (chr(int(parts[1], 16)) for parts in forms if len(parts) == 2 and parts[0] == form)
    return frozenset([*letters, "\u0640"])  # the tatweel only lengthens a join


def _underline_emphasis(root: Element) -> None:
    """These scripts have no italics, and are never slanted. A whole paragraph is left plain."""
    for parent in root.iter():
        has_more = len(parent) > 1 or (parent.text or "").strip()
        for child in parent:
            is_emphasis = child.tag == "em" and (has_more or (child.tail or "").strip())
            if is_emphasis and _OTHER_LETTERS.search("".join(child.itertext())):
                style = "text-decoration: underline; text-underline-offset: .25em"
                child.set("style", f"{style}; {child.get('style', '')}")


def _keep_sides_of_figures(root: Element) -> None:
    """A picture that its author put at the left is laid out at the right, and then mirrored."""
    for figure in root.iter("figure"):
        kinds = figure.get("class", "").split()
        figure.set("class", " ".join(_OTHER_SIDE.get(kind, kind) for kind in kinds))


_PATCHES = Patches(
    ours_only(layout, "layout_backgrounds", _finish_page),
    ours_only(boxes.TextBox, "__init__", _text_box),
    ours_only(inline, "split_text_box", _evenly_spaced),
)
