"""Move the lines of each planned column onto an empty page, and fill in page numbers."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import attrgetter
from typing import Any, cast

from weasyprint import document
from weasyprint.formatting_structure import boxes
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.layout.inline import count_expandable_spaces

from woodtype.engine.boxes import MM, Page
from woodtype.engine.lines import Column, PagePlan
from woodtype.engine.measure import MeasuredBand, SplittableBox, can_split, picture_in
from woodtype.engine.mirror import is_mirrored

# A short column is brought down level by widening its larger gaps, each by no more than this.
LARGER_GAP, MOST_ADDED = 2.4 / MM, 3.5 / MM

_LEFT = attrgetter("position_x")


def anchors_in(plan: PagePlan) -> Iterator[str]:
    """The id of each element that starts on a planned page."""
    for column in plan:
        anchors = cast(MeasuredBand, column.band).anchors
        for number in range(column.first, column.stop):
            yield from anchors.get(number, ())


def assemble_page(frame: Page, plan: PagePlan) -> None:
    """Put the planned columns on an empty page. Boxes are moved, so a plan serves only once."""
    page = frame.source._page_box
    placed = [box for column in plan for box in _placed(column, page)]
    for box in placed:
        _place_backgrounds(box, page)
    body = page.children[0].children[0]
    body.children = [*placed, *body.children]


def with_page_numbers(page: Page, number_of: Callable[[str], int]) -> Page:
    """The page, with a number in each slot: an element whose `data-folio` names an anchor.

    A slot is laid out as zeros, as many as any number needs, and its line closes up around it.
    """
    for box in page.source._page_box.children[0].descendants(placeholders=True):
        if isinstance(box, boxes.LineBox) and (spare := _fill_line(box, number_of)):
            if spaces := _stretched_spaces(box):
                _widen_spaces(box, spare / spaces, hasattr(box, "is_reordered"))
                continue
            box.width -= spare
            share = {"right": 1, "center": 0.5}.get(box.style["text_align_all"], 0)
            box.translate(spare * (1 - share if is_mirrored(box) else share))
    numbered = document.Page(page.source._page_box)  # which finds the links and bookmarks anew
    # Each box within a link has become a link too, which a tagged PDF does not allow.
    numbered.links = [link for link in numbered.links if link[-1].element_tag == "a"]
    return Page(numbered)


def _fill_line(line: Any, number_of: Callable[[str], int]) -> float:
    return _fill_slots(line, number_of, hasattr(line, "is_reordered"))


def _fill_slots(parent: Any, number_of: Callable[[str], int], is_reordered: bool) -> float:
    """Write the page numbers within a box, and return how much narrower it has become."""
    spare = 0.0
    for box in sorted(parent.children, key=_LEFT) if is_reordered else parent.children:
        box.translate(-spare)
        saved = 0.0
        if isinstance(box, boxes.InlineBox):
            saved = _fill_slots(box, number_of, is_reordered)
        elif isinstance(box, boxes.TextBox) and (anchor := box.element.get("data-folio")):
            number = str(number_of(anchor))
            saved = box.width * (1 - len(number) / len(box.text))
            box.text = box.pango_layout.text = number
            box.drawn = None
        box.width -= saved
        spare += saved
    return spare


def _stretched_spaces(line: Any) -> int:
    """How many spaces a line has, if it is justified."""
    texts = (box for box in line.descendants() if isinstance(box, boxes.TextBox))
    is_justified = any(text.pango_layout.justification_spacing for text in texts)
    return int(count_expandable_spaces(line)) if is_justified else 0


def _widen_spaces(parent: Any, more: float, is_reordered: bool) -> float:
    """Widen each space within a box, and return how much wider that makes it."""
    added = 0.0
    for box in sorted(parent.children, key=_LEFT) if is_reordered else parent.children:
        if not box.is_in_normal_flow():
            continue
        box.translate(added)
        wider = 0.0
        if isinstance(box, boxes.InlineBox):
            wider = _widen_spaces(box, more, is_reordered)
        elif isinstance(box, boxes.TextBox):
            wider = more * count_expandable_spaces(box)
            box.pango_layout.justification_spacing += more
            box.drawn = None
        box.width += wider
        added += wider
    return added


def _placed(column: Column, page: Any) -> list[Any]:
    """A column's boxes, moved to their place on the page."""
    band = cast(MeasuredBand, column.band)
    step = (page.width - band.width) / max(1, band.columns - 1)
    left, top = page.content_box_x() + column.number * step, page.content_box_y() + column.top
    if is_mirrored(page):
        left = 2 * page.content_box_x() + page.width - left - band.width
    if not band.has_own_pages:
        return _column(column, left, top)
    height = page.height
    if band.role == "plate":
        left, top, height = 0, 0, page.margin_height()
        left = page.margin_width() - band.width if is_mirrored(page) else left
    if band.box.style["transform"]:  # a quarter turn about its corner, so it starts at the foot
        top += height
    holder = band.box.copy_with_children(_column(column, left, top))
    holder.position_x, holder.position_y, holder.height = left, top, column.depth
    return [holder]


def _column(column: Column, left: float, top: float) -> list[Any]:
    """A column's boxes and footnotes, moved to start at this corner."""
    band = cast(MeasuredBand, column.band)
    first, stop, dx = column.first, column.stop, left - band.left
    if column.shrunk:
        _shrink(band.blocks[0].box, picture_in(band.box), column.shrunk)
    origin = band.lines[first].top - band.lines[first].header
    blocks = [_cut(part, band, first, stop) for part in _within(band.blocks, first, stop)]
    gaps = [below for above, below in pairwise(blocks) if _gap(above, below) >= LARGER_GAP]
    added = (column.depth - band.height(first, stop) * column.scale) / max(1, len(gaps))
    dy = top - origin
    for box in blocks:
        dy += min(added, MOST_ADDED) if added <= 2 * MOST_ADDED and box in gaps else 0
        _move(box, dx, dy, origin, column.scale - 1)
    notes = [note for number in range(first, stop) for note in band.footnotes.get(number, ())]
    foot = top + column.depth
    for note in reversed(notes):
        foot -= note.margin_height()
        note.translate(dx, foot - note.position_y)
    return blocks + notes


def _shrink(figure: Any, picture: Any, lower: float) -> None:
    """Make a figure's picture so much lower, about its middle, and bring its caption up."""
    narrower = picture.width * lower / picture.height
    picture.position_x += narrower / 2
    picture.width -= narrower
    picture.height -= lower
    figure.height -= lower
    for caption in figure.children[figure.children.index(picture) + 1 :]:
        caption.translate(0, -lower)


def _move(box: Any, dx: float, dy: float, origin: float, more: float) -> None:
    """Move a box, and space its lines and rows out from `origin` by the share `more`."""
    box = getattr(box, "_box", box)  # a list's marker stands behind a placeholder
    height = box.border_height()
    drop = (box.border_box_y() - origin) * more
    if can_split(box) and box.is_in_normal_flow():
        box.position_x += dx
        box.position_y += dy + drop
        box.height += height * more
        for child in box.children:
            _move(child, dx, dy, origin, more)
        return
    # A picture with text beside it stays level with the first line.
    box.translate(dx, dy + drop + (0 if box.is_floated() and more > 0 else height * more / 2))
    for cell in box.children if isinstance(box, boxes.TableRowBox) else ():
        cell.position_y -= height * more / 2
        cell.padding_top += height * more / 2
        cell.padding_bottom += (cell.border_height() - height / 2) * more


def _gap(above: Any, below: Any) -> float:
    return float(below.border_box_y() - above.border_box_y() - above.border_height())


def _within(parts: list[SplittableBox], first: int, stop: int) -> Iterator[SplittableBox]:
    for number in range(bisect_right(parts, first, key=lambda part: part.stop), len(parts)):
        if parts[number].first >= stop:
            break
        yield parts[number]


def _cut(whole: SplittableBox, band: MeasuredBand, first: int, stop: int) -> Any:
    """As much of a box as lies in these lines."""
    box = whole.box
    is_resumed, is_unfinished = whole.first < first, whole.stop > stop
    if not whole.parts or not (is_resumed or is_unfinished):
        return box
    line = band.lines[first]
    top = line.top if is_resumed else box.border_box_y()
    bottom = box.border_box_y() + box.border_height()
    if is_unfinished:
        bottom = max(within.bottom for within in band.lines[max(first, whole.first) : stop])
    children = [_cut(part, band, first, stop) for part in _within(whole.parts, first, stop)]
    if is_resumed and not isinstance(box, boxes.TableRowGroupBox):
        top -= line.header
    if is_resumed and line.header and isinstance(box, boxes.TableBox):
        header = box.children[0].deepcopy()
        header.translate(box.content_box_x() - header.position_x, top - header.position_y)
        children.insert(0, header)
    piece = box.copy_with_children(children)
    piece.remove_decoration_sides = set()
    piece.remove_decoration(start=is_resumed, end=is_unfinished)
    piece.position_y = top - piece.margin_top
    piece.height = 0
    piece.height = bottom - top - piece.border_height()
    if isinstance(piece, boxes.TableBox):
        piece.column_groups = ()
    return piece


def _place_backgrounds(block: Any, page: Any) -> None:
    """Place the backgrounds anew, after their boxes have moved."""
    for box in block.descendants(placeholders=True):
        if isinstance(box, boxes.TableBox):
            box.column_groups = ()
        if box.background:
            layers = zip(box.background.layers, box.style["background_image"], strict=True)
            known = (layer.image for layer, (kind, _) in layers if kind == "url")
            layout_box_backgrounds(page, box, lambda _known=known, **_: next(_known, None), False)
