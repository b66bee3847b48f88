"""Galleys: text laid out once, on one endless page, and read as slugs for the make-up.

WeasyPrint's own columns lay a page out again for each attempt at balance, and can lose text.
A galley's body holds bands: elements with `data-columns`, each as wide as one of its columns.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from weasyprint.formatting_structure import boxes

from woodtype.render.boxes import MM
from woodtype.render.layout import Layout
from woodtype.render.slugs import Band, Break, Slug

KEPT_WHOLE = 125 / MM  # a taller box is split, whatever its style asks

_AVOID = ("avoid", "avoid-page", "avoid-column")


@dataclass(slots=True)
class Matter:
    """A box, the slugs that it spans, and the parts that it may be split into."""

    box: Any
    first: int
    stop: int
    parts: list["Matter"] = field(default_factory=list)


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
        given, reader = band.element.attrib, _Reader(notes)
        blocks = [] if "data-notes" in given else [reader.read(box) for box in band.children]
        if not reader.slugs:
            continue
        galley = Galley(
            slugs=reader.slugs,
            columns=int(given["data-columns"]),
            space=max(below, blocks[0].box.margin_top),
            start="page" if band in forced else given.get("data-start", ""),
            is_heading=given["data-columns"] == "1" and all(map(_keeps_next, blocks)),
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


class _Reader:
    def __init__(self, notes: dict[str, Any]) -> None:
        self.notes = notes
        self.slugs: list[Slug] = []
        self.anchors: dict[int, list[str]] = {}
        self.footnotes: dict[int, list[Any]] = {}
        self.next_break = Break.FREE

    def read(self, box: Any) -> Matter:
        first = len(self.slugs)
        if not box.is_in_normal_flow():
            return Matter(box, first, first + 1)  # a list's marker goes with the line after it
        is_line = isinstance(box, boxes.LineBox)
        if not is_line and box.style["break_before"] in _AVOID:
            self.next_break = max(self.next_break, Break.POOR)
        top = box.border_box_y()
        bottom = top + box.border_height()
        parts = []
        if can_split(box):
            self._note_anchor(box, first)
            parts = [self.read(child) for child in box.children]
            self._rule(box, [part for part in parts if part.box.is_in_normal_flow()])
            self.slugs[first].top = min(top, self.slugs[first].top)
            self.slugs[-1].bottom = max(bottom, self.slugs[-1].bottom)
            for part in parts:
                part.first = min(part.first, len(self.slugs) - 1)
        else:
            self._add(box, Slug(top, bottom, self.next_break))
        if not is_line and (box.style["break_after"] in _AVOID or _is_header(box)):
            self.next_break = Break.BAD
        return Matter(box, first, len(self.slugs), parts)

    def _add(self, box: Any, slug: Slug) -> None:
        number = len(self.slugs)
        self.slugs.append(slug)
        # One line under a heading is not enough.
        self.next_break = Break.POOR if slug.before == Break.BAD else Break.FREE
        for inner in box.descendants():
            if isinstance(inner, boxes.TextBox) or inner.element is None:
                continue
            self._note_anchor(inner, number)
            if note := self.notes.pop(inner.element.get("data-cites"), None):
                slug.notes += note.margin_height()
                self.footnotes.setdefault(number, []).append(note)
                for within in note.descendants():
                    self._note_anchor(within, number)

    def _note_anchor(self, box: Any, number: int) -> None:
        if box.element is not None and (name := box.element.get("id")):
            self.anchors.setdefault(number, []).append(name)

    def _rule(self, box: Any, parts: list[Matter]) -> None:
        """Mark the breaks within a box that would look poor."""
        inner = self.slugs[parts[0].first + 1 :]
        poor = inner if box.style["break_inside"] in _AVOID and box.height < KEPT_WHOLE else []
        if isinstance(parts[0].box, boxes.LineBox):
            poor = [*poor, *_ends(inner, box.style["orphans"], box.style["widows"])]
        elif isinstance(box, boxes.TableBox):
            header = parts[0].box.height if _is_header(parts[0].box) else 0
            poor = [*poor, *_ends(inner, 4 if header else 3, 3), *self._spanned(parts)]
            for slug in inner:
                slug.header = header
        for slug in poor:
            slug.before = max(slug.before, Break.POOR)

    def _spanned(self, groups: list[Matter]) -> Iterator[Slug]:
        for row in (row for group in groups for row in group.parts):
            reach = max((cell.rowspan for cell in row.box.children), default=1)
            yield from self.slugs[row.stop : row.first + reach]


def _ends(inner: list[Slug], first: int, last: int) -> list[Slug]:
    """The slugs before which a break would leave fewer than so many at the start or the end."""
    return inner[: first - 1] + inner[max(0, len(inner) - last + 1) :]


def _keeps_next(matter: Matter) -> bool:
    return matter.box.style["break_after"] in _AVOID


def _is_header(box: Any) -> bool:
    return bool(getattr(box, "is_header", False))


def can_split(box: Any) -> bool:
    return (
        isinstance(box, boxes.BlockBox | boxes.TableBox | boxes.TableRowGroupBox)
        and not _is_header(box)
        and box.style["position"] == "static"  # or what is placed over it would drift
        and any(child.is_in_normal_flow() for child in box.children)
        and not any(child.is_floated() for child in box.children)
    )
