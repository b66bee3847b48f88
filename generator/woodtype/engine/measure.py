"""Read the boxes of one endless page as bands of lines, and mark where a break looks poor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes

from woodtype.engine.boxes import MM
from woodtype.engine.floats import move_marker_to_text
from woodtype.engine.line_fixes import HYPHEN
from woodtype.engine.lines import Band, Break, Line, Role
from woodtype.engine.stored_layout import RestoredLayout

KEPT_WHOLE = 125 / MM  # a taller box is split, whatever its style asks
LONG_CAPTION = 30 / MM  # a taller one may run on in the next column
LEAST_LINES = {"aside": 4, "ul": 2, "ol": 2}  # on each side of a break in one of these

_SPLITTABLE = (boxes.BlockBox, boxes.TableBox, boxes.TableRowGroupBox)
_AVOID = ("avoid", "avoid-page", "avoid-column")
_HEADING_CLASSES = {"h1", "h2", "h3", "h4", "h5", "h6", "title"}
_NAMED_ROLES: tuple[Role, ...] = ("spot", "plate", "sideways")  # each is a class of a band


@dataclass(slots=True)
class SplittableBox:
    """A box, the lines that it spans, and the parts that it may be split into."""

    box: Any
    first: int
    stop: int
    parts: list["SplittableBox"] = field(default_factory=list)


class _LineReader:
    """Gathers the lines of one band, with their anchors and footnotes."""

    def __init__(self, notes: dict[str, Any]) -> None:
        self.notes = notes
        self.lines: list[Line] = []
        self.anchors: dict[int, list[str]] = {}
        self.footnotes: dict[int, list[Any]] = {}
        self.next_break = Break.FREE
        self.opens_column = False
        self.wrapped_until = -inf  # the foot of the last picture or initial that has text beside it

    def read(self, box: Any, is_first: bool = True) -> SplittableBox:
        first = len(self.lines)
        if isinstance(box, boxes.LineBox):  # as most boxes are
            self._add(box, box.position_y, box.position_y + box.height)
            return SplittableBox(box, first, first + 1)
        if box.is_floated():
            self._add(box, box.position_y, box.position_y + box.margin_height())
            self.next_break = Break.FREE
            return SplittableBox(box, first, first + 1)
        if not box.is_in_normal_flow():
            return SplittableBox(box, first, first + 1)  # a list's marker goes with the next line
        if box.style["break_before"] in _AVOID:
            self.next_break = max(self.next_break, Break.POOR)
        if box.style["break_before"] == "column":
            self.opens_column = True
        if box.element_tag == "li" and box.position_y < self.wrapped_until:
            move_marker_to_text(box)
        if box.element_tag == "figcaption" and not is_first:
            self.next_break = Break.BAD
        top = box.border_box_y()
        bottom = top + box.border_height()
        parts = []
        if can_split(box):
            self._note_anchor(box, first)
            parts = [self.read(child, not number) for number, child in enumerate(box.children)]
            self._mark_breaks(box, [part for part in parts if _has_lines(part.box)])
            self.lines[first].top = min(top, self.lines[first].top)
            self.lines[-1].bottom = max(bottom, self.lines[-1].bottom)
            for part in parts:
                part.first = min(part.first, len(self.lines) - 1)
        else:
            self._add(box, top, bottom)
        is_title = is_first and box.element_tag == "figcaption"  # it stands over its picture
        if box.style["break_after"] in _AVOID or _is_header(box) or is_title:
            self.next_break = Break.BAD
        return SplittableBox(box, first, len(self.lines), parts)

    def _add(self, box: Any, top: float, bottom: float) -> None:
        number = len(self.lines)
        before = Break.WORST if top < self.wrapped_until - 0.01 else self.next_break
        line = Line(top, bottom, before, opens_column=self.opens_column)
        self.lines.append(line)
        self.opens_column = False
        contents = list(box.descendants())
        # One line under a heading is not enough, and a word should not be split between columns.
        is_first = line.before == Break.BAD and box.element_tag != "figure"
        runs_on = is_first or getattr(contents[-1], "text", "").endswith(HYPHEN)
        self.next_break = Break.POOR if runs_on else Break.FREE
        for inner in contents:
            if isinstance(inner, boxes.TextBox) or inner.element is None:
                continue
            if inner.is_floated():
                line.bottom = max(line.bottom, inner.position_y + inner.margin_height())
                self.wrapped_until = max(self.wrapped_until, line.bottom)
            self._note_anchor(inner, number)
            if note := self.notes.pop(inner.element.get("data-cites"), None):
                line.notes += note.margin_height()
                self.footnotes.setdefault(number, []).append(note)
                for within in note.descendants():
                    self._note_anchor(within, number)

    def _note_anchor(self, box: Any, number: int) -> None:
        if box.element is not None and (name := box.element.get("id")):
            self.anchors.setdefault(number, []).append(name)

    def _mark_breaks(self, box: Any, parts: list[SplittableBox]) -> None:
        """Mark the breaks within a box that would look poor."""
        inner = self.lines[parts[0].first + 1 :]
        poor = inner if box.style["break_inside"] in _AVOID and box.height < KEPT_WHOLE else []
        if isinstance(parts[0].box, boxes.LineBox):
            poor = [*poor, *_ends(inner, box.style["orphans"], box.style["widows"])]
        elif least := LEAST_LINES.get(box.element_tag):
            poor = [*poor, *_ends(inner, least, least)]
        elif isinstance(box, boxes.TableBox):
            header = parts[0].box.height if _is_header(parts[0].box) else 0
            poor = [*poor, *_ends(inner, 4 if header else 3, 3), *self._spanned(parts)]
            for line in inner:
                line.header = header
        for line in inner if box.element_tag == "caption" else ():
            line.before = max(line.before, Break.BAD)
        for line in poor:
            line.before = max(line.before, Break.POOR)

    def _spanned(self, groups: list[SplittableBox]) -> Iterator[Line]:
        for row in (row for group in groups for row in group.parts):
            reach = max((cell.rowspan for cell in row.box.children), default=1)
            yield from self.lines[row.stop : row.first + reach]


def _ends(inner: list[Line], first: int, last: int) -> list[Line]:
    """The lines before which a break would leave fewer than so many at the start or the end."""
    return inner[: first - 1] + inner[max(0, len(inner) - last + 1) :]


def _has_lines(box: Any) -> bool:
    return bool(box.is_in_normal_flow() or box.is_floated())


def _is_header(box: Any) -> bool:
    return bool(getattr(box, "is_header", False))


def _is_captioned_picture(box: Any) -> bool:
    if box.element_tag != "figure":
        return False
    words = [child for child in box.children if not isinstance(child, boxes.ReplacedBox)]
    return len(words) < len(box.children) <= len(words) + 1 and (
        sum(child.margin_height() for child in words if child.is_in_normal_flow()) < LONG_CAPTION
    )


def can_split(box: Any) -> bool:
    """Whether a column may end between the children of a box."""
    return (
        isinstance(box, _SPLITTABLE)
        and not _is_header(box)
        and not _is_captioned_picture(box)
        and box.style["position"] == "static"  # or what is placed over it would drift
        and any(child.is_in_normal_flow() for child in box.children)
    )


@dataclass(frozen=True, eq=False)
class MeasuredBand(Band):
    """A band, with the boxes that its lines stand for."""

    box: Any
    blocks: list[SplittableBox]
    head: str  # for the running head
    width: float
    left: float
    anchors: dict[int, list[str]]  # these two, by line
    footnotes: dict[int, list[Any]]


def measure_bands(layouts: Sequence[RestoredLayout]) -> list[MeasuredBand]:
    """Each child of the body as a band. One with `data-notes` holds the footnotes of the others."""
    bands = [band for layout in layouts for body in layout.bodies for band in body]
    holders = [band.children for band in bands if "data-notes" in band.element.attrib]
    notes = {box.element.get("data-note"): box for box in chain(*holders)}
    found: list[MeasuredBand] = []
    below = 0.0
    # A game's own style may force a page break.
    page_starts = {body[0] for layout in layouts for body in layout.bodies[1:] if body}
    is_forced = False
    for band in bands:
        is_forced |= band in page_starts
        given, reader = band.element.attrib, _LineReader(notes)
        blocks = [] if "data-notes" in given else [reader.read(box) for box in band.children]
        if not reader.lines:
            continue
        role = _role(band)
        # A picture under a chapter's title belongs to its opening, which text must follow.
        words = [b.box for b in blocks if role != "title" or b.box.element_tag != "figure"]
        keeps_next = all(box.style["break_after"] in _AVOID for box in words)
        place = None if is_forced else _place_in(found, given.get("data-after", ""))
        text, after, index = place or (None, None, len(found))
        measured = MeasuredBand(
            lines=reader.lines,
            columns=int(given["data-columns"]),
            space=max(below, blocks[0].box.margin_top),
            start="page" if is_forced else given.get("data-start", ""),
            is_heading=given["data-columns"] == "1" and keeps_next,
            after=after,
            earliest=_earliest_place(text, after) if text and after else None,
            latest=_latest_place(text, after) if text and after else None,
            before_heading=next((b.first for b in blocks if _is_headed(b.box)), len(reader.lines)),
            slack=_slack(band) if len(reader.lines) == 1 else 0,
            role=role,
            fills_page="fills-page" in given.get("class", "").split(),
            box=band,
            blocks=blocks,
            head=given.get("data-head", ""),
            width=band.width,
            left=band.content_box_x(),
            anchors=reader.anchors,
            footnotes=reader.footnotes,
        )
        found.insert(index, measured)
        is_forced = False
        below = below if measured.has_own_pages else blocks[-1].box.margin_bottom
    return found


def _is_headed(box: Any) -> bool:
    """Whether a block is a heading, or has a title of its own."""
    names = (name for inner in box.element.iter() for name in inner.get("class", "").split())
    return not _HEADING_CLASSES.isdisjoint(names)


def _role(band: Any) -> Role:
    kinds = band.element.get("class", "").split()
    for role in _NAMED_ROLES:
        if role in kinds:
            return role
    if picture_in(band):
        return "picture"
    return "title" if "h1" in band.children[0].element.get("class", "").split() else ""


def picture_in(band: Any) -> Any:
    """The picture of a band that is one figure, or None."""
    figures = [box for box in band.children if box.element_tag == "figure"]
    inner = figures[0].children if figures and len(band.children) == 1 else ()
    return next((box for box in inner if isinstance(box, boxes.ReplacedBox)), None)


def _slack(band: Any) -> float:
    """A picture's `data-least` is the share of its size that it may shrink to."""
    picture = picture_in(band)
    return picture.height * (1 - float(picture.element.get("data-least", 1))) if picture else 0


def _earliest_place(text: MeasuredBand, place: int) -> int:
    """An inset may come this early, and still be under its own heading."""
    before = [block for block in text.blocks if block.stop <= place]
    headings = [block.stop for block in before if block.box.style["break_after"] in _AVOID]
    return min(place, max(headings, default=0) + 1)


def _latest_place(text: MeasuredBand, place: int) -> int | None:
    """An inset comes before the next block that has `data-awaits-insets`."""
    after = (block for block in text.blocks if block.first >= place)
    return next((b.first for b in after if "data-awaits-insets" in b.box.element.attrib), None)


def _place_in(found: list[MeasuredBand], blocks: str) -> tuple[MeasuredBand, int, int] | None:
    """An inset's band of text, the lines of it that come first, and the inset's index in `found`.

    Its `data-after` counts `blocks` of the last band of text, which a game's style may have split.
    """
    last = next((b for b in reversed(found) if b.after is None and not b.has_own_pages), None)
    if not (last and blocks.isdecimal()):
        return None
    count = max(1, int(blocks))
    parts = [number for number, band in enumerate(found) if band.box.element is last.box.element]
    while len(parts) > 1 and count > len(found[parts[0]].blocks):
        count -= len(found[parts.pop(0)].blocks)
    text, index = found[parts[0]], [*parts, len(found)][1]
    return text, min(text.blocks[:count][-1].stop, len(text.lines)), index
