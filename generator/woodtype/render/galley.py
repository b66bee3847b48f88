"""Galleys: text laid out once, on one endless page, and read as slugs for the make-up.

WeasyPrint's own columns lay a page out again for each attempt at balance, and can lose text.
A galley's body holds bands: elements with `data-columns`, each as wide as one of its columns.
"""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from woodtype.render.layout import Layout
from woodtype.render.matter import Matter, Reader, keeps_next
from woodtype.render.slugs import Band


@dataclass(frozen=True, eq=False)
class Galley(Band):
    blocks: list[Matter]
    head: str  # for the running head
    width: float
    left: float
    anchors: dict[int, list[str]]  # these two, by slug
    footnotes: dict[int, list[Any]]


def galleys(layout: Layout) -> list[Galley]:
    """The bands. One with `data-notes` holds footnotes, for the columns that cite them."""
    sheets = [page._page_box.children[0].children[0].children for page in layout.document.pages]
    notes = {
        box.element.get("data-note"): box
        for bands in sheets
        for band in bands
        if "data-notes" in band.element.attrib
        for box in band.children
    }
    found: list[Galley] = []
    below = 0.0
    forced = [band for bands in sheets[1:] for band in bands[:1]]  # by a game's own style
    for band in chain(*sheets):
        given, reader = band.element.attrib, Reader(notes)
        blocks = [] if "data-notes" in given else [reader.read(box) for box in band.children]
        if not reader.slugs:
            continue
        galley = Galley(
            slugs=reader.slugs,
            columns=int(given["data-columns"]),
            space=max(below, blocks[0].box.margin_top),
            start="page" if band in forced else given.get("data-start", ""),
            is_heading=given["data-columns"] == "1" and all(map(keeps_next, blocks)),
            after=None if band in forced else _place_in(found, given.get("data-after", "")),
            blocks=blocks,
            head=given.get("data-head", ""),
            width=band.width,
            left=band.content_box_x(),
            anchors=reader.anchors,
            footnotes=reader.footnotes,
        )
        found.append(galley)
        below = blocks[-1].box.margin_bottom
    return found


def _place_in(found: list[Galley], blocks: str) -> int | None:
    """An inset's `data-after` counts the blocks before it in the last band of text."""
    text = next((galley for galley in reversed(found) if galley.after is None), None)
    if not (text and blocks.isdecimal()):
        return None
    return min(text.blocks[: max(1, int(blocks))][-1].stop, len(text.slugs))
