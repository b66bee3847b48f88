"""Put the words of laid-out lines in their order, by the Unicode bidirectional algorithm.

WeasyPrint orders each run of text alone. Here Pango gives every character of a paragraph its level,
each run is cut where the level changes, and the pieces are moved along their line. They stay in
reading order among their line's children, which is the order of the proof and of a PDF's tags.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import Layout, line_size, split_first_line

from woodtype.engine.mirror import is_mirrored, swap_sides
from woodtype.engine.pango_calls import own_ffi, own_glib, own_pango

_PICTURE = "\ufffc"  # what the algorithm takes for an icon
_ISOLATES, _ISOLATE_END = {"ltr": "\u2066", "rtl": "\u2067", "auto": "\u2068"}, "\u2069"
_OVERRIDES = ("\u202d", "\u202e")  # by a level's parity
_AGAINST = ({"R", "AL"}, {"L"})
# The algorithm would part these signs from their number or die: +1, −2, d%.
_SIGN = re.compile(r"(?<![\w)\]+−–-])[+−±-](?=[0-9])|(?<=\b[dD])%|(?<=[0-9][dD])%")
_WORDS_OR_SPACES = re.compile(r" +|[^ ](?:.*[^ ])?", re.DOTALL)
_PARAGRAPH_ENDS = re.compile("[\n\r\x1c-\x1e\x85\u2029]")
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")


@dataclass(slots=True)
class _Piece:
    """Some text of one level, or a picture, with the inline boxes around it."""

    box: Any
    parents: tuple[Any, ...]
    level: int = 0
    place: int = 0  # from the left


class TurnedLayout(Layout):  # type: ignore[misc]
    """Pango's layout of a run from right to left."""

    def reactivate(self, style: Any) -> None:
        # A glyph is mapped to the text where it is first seen, and here "(" is drawn as ")".
        self.text = self.written
        super().reactivate(style)
        self.text = self.text.translate(_MIRRORED)


def order_lines(lines: Sequence[Any], is_right_to_left: bool) -> None:
    """Order the lines of one block."""
    paragraph: list[tuple[Any, list[_Piece]]] = []
    for line in lines:
        paragraph.append((line, pieces := list(_pieces(line, ()))))
        if line is lines[-1] or any(piece.box.element_tag == "br" for piece in pieces):
            _order_paragraph(paragraph, is_right_to_left)
            paragraph = []


def _pieces(parent: Any, parents: tuple[Any, ...]) -> Iterator[_Piece]:
    for box in parent.children:
        is_inline = isinstance(box, boxes.InlineBox | boxes.LineBox)  # ::first-line is a line
        if is_inline and box.children and not box.is_leader and box.element_tag != "br":
            yield from _pieces(box, (*parents, box))
        else:
            yield _Piece(box, parents)


def _text(piece: _Piece) -> str:
    box = piece.box
    if isinstance(box, boxes.TextBox):
        return str(box.text)
    return _PICTURE if box.is_in_normal_flow() and box.width else ""


def _order_paragraph(lines: list[tuple[Any, list[_Piece]]], is_right_to_left: bool) -> None:
    written: list[str] = []
    starts, length = [], 0
    before: list[Any] = []  # the elements with a direction of their own around the last piece
    for _, pieces in lines:
        for piece in pieces:
            around = [parent for parent in piece.parents if _isolate(parent)]
            shared = sum(
                one.element is other.element for one, other in zip(before, around, strict=False)
            )
            marks = _ISOLATE_END * (len(before) - shared) + "".join(map(_isolate, around[shared:]))
            before = around
            starts.append(length + len(marks))
            written.append(marks + _text(piece))
            length += len(written[-1])
        written.append(" ")
        length += 1
    levels = _levels("".join(written), is_right_to_left)
    remaining = iter(starts)
    for line, pieces in lines:
        own = [
            levels[start : start + len(_text(piece))]
            for piece, start in zip(pieces, islice(remaining, len(pieces)), strict=True)
        ]
        is_turned = is_mirrored(line) or line.style["direction"] == "rtl"
        if is_right_to_left or is_turned or any(map(any, own)):
            _order_line(line, pieces, own, is_right_to_left, is_turned != is_right_to_left)


def _isolate(box: Any) -> str:
    """The character that opens an element with a direction of its own."""
    if box.element is None or "::" in box.element_tag or isinstance(box, boxes.LineBox):
        return ""
    default = "auto" if box.element_tag == "bdi" else ""
    return _ISOLATES.get(box.element.get("dir", default).lower(), "")


def _levels(text: str, is_right_to_left: bool) -> list[int]:
    encoded = _SIGN.sub("0", _PARAGRAPH_ENDS.sub(" ", text)).encode()
    direction = own_ffi.new("int *", int(is_right_to_left))
    levels = own_pango.pango_log2vis_get_embedding_levels(encoded, len(encoded), direction)
    try:
        return list(levels[0 : len(text)])
    finally:
        own_glib.g_free(levels)


def _order_line(
    line: Any, whole: list[_Piece], levels: list[list[int]], base: int, swaps_sides: bool
) -> None:
    in_flow = [box for box in line.children if box.is_in_normal_flow()]
    if not in_flow:
        return
    x = min(box.position_x for box in in_flow)
    pieces: list[_Piece] = []
    for piece, own in zip(whole, levels, strict=True):
        if own and isinstance(piece.box, boxes.TextBox):
            pieces += _cut(piece, own)
        else:
            piece.level = own[0] if own else pieces[-1].level if pieces else base
            pieces.append(piece)
    for place, piece in enumerate(_from_left(pieces)):
        piece.place = place
    line.children, _ = _placed(pieces, 0, x, swaps_sides)
    line.is_reordered = True


def _cut(piece: _Piece, levels: list[int]) -> list[_Piece]:
    """A run of text, in pieces of one level that together are as wide as it was.

    A space takes its font from its neighbour, and so may change its width when the run is cut.
    Those at the ends of a piece therefore stand apart, and share the room that the words leave.
    """
    whole, parts, start = piece.box, [], 0
    for level, same in groupby(levels):
        stop = start + len(list(same))
        for text in _WORDS_OR_SPACES.findall(whole.text[start:stop]):
            parts.append(_Piece(_run(whole, text, level % 2), piece.parents, level))
        start = stop
    runs = [part.box for part in parts]
    elastic = [run for run in runs if run.text.isspace()] or runs
    spare = whole.width - sum(run.width for run in runs)
    for run in elastic:
        run.width = max(0, run.width + spare / len(elastic))
    return parts


def _run(whole: Any, text: str, parity: int) -> Any:
    box = whole.copy_with_text(text)
    box.style = style = _running(whole.style, "rtl" if parity else "ltr")
    spacing = box.justification_spacing
    if not _AGAINST[parity].isdisjoint(map(unicodedata.bidirectional, text)):
        text = _OVERRIDES[parity] + text
    layout, _, _, box.width, *_ = split_first_line(text, style, None, None, spacing)
    if spacing and (spaces := text.count(" ") + text.count("\u00a0")):
        box.width += spacing * spaces
        layout.reactivate(style)  # spacing, too, may change the font of a space
        drawn, _ = line_size(layout.get_first_line()[0], style)
        layout.justification_spacing += (box.width - drawn) / spaces
        layout.text = text
        layout.deactivate()
    layout.max_width = whole.pango_layout.max_width
    if parity:
        layout.__class__, layout.written = TurnedLayout, text
    box.pango_layout = layout
    return box


def _running(style: Any, direction: str) -> Any:
    """The same style in one direction."""
    if style["direction"] == direction:
        return style
    if "turned" not in vars(style):
        style.turned = style.copy()
        style.turned["direction"] = direction
    return style.turned


def _from_left(pieces: list[_Piece]) -> list[_Piece]:
    """Rule L2: from the highest level down, each stretch at that level or above is reversed."""
    for level in range(max(piece.level for piece in pieces), 0, -1):
        stretches = groupby([(piece.level >= level, piece) for piece in pieces], itemgetter(0))
        pieces = [p for turns, run in stretches for _, p in list(run)[:: -1 if turns else 1]]
    return pieces


def _placed(pieces: list[_Piece], depth: int, x: float, swaps: bool) -> tuple[list[Any], float]:
    """The boxes at one depth, in reading order and set side by side from `x`; and where they end.

    An inline box whose words are no longer side by side becomes several.
    """
    groups: list[list[_Piece]] = []
    for _, run in groupby(pieces, lambda piece: id((*piece.parents, piece.box)[depth])):
        groups += _side_by_side(list(run))
    parts: dict[int, list[list[_Piece]]] = {}  # of each inline box, from the left
    from_left = sorted(groups, key=lambda group: group[0].place)
    for group in from_left:
        for parent in group[0].parents[depth : depth + 1]:
            parts.setdefault(id(parent), []).append(group)
    placed = {}
    for group in from_left:
        if len(group[0].parents) == depth:
            box = group[0].box
            if swaps and isinstance(box, boxes.ReplacedBox):
                swap_sides(box)
            if box.is_in_normal_flow():
                box.translate(x - box.position_x, ignore_floats=True)
                x += box.margin_width()
        else:
            first, *_ = siblings = parts[id(group[0].parents[depth])]
            box = _part_of(group[0].parents[depth], group is first, group is siblings[-1], swaps)
            box.position_x = x
            box.children, end = _placed(group, depth + 1, box.content_box_x(), swaps)
            box.width = end - box.content_box_x()
            x += box.margin_width()
        placed[id(group)] = box
    return [placed[id(group)] for group in groups], x


def _side_by_side(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Consecutive pieces, in groups that have no other piece between them."""
    places = sorted(piece.place for piece in pieces)
    stretch = {place: place - count for count, place in enumerate(places)}
    groups = [list(run) for _, run in groupby(pieces, lambda piece: stretch[piece.place])]
    is_whole = len(groups) == len(set(stretch.values()))
    return groups if is_whole else [[piece] for piece in pieces]


def _part_of(whole: Any, is_leftmost: bool, is_rightmost: bool, swaps_sides: bool) -> Any:
    box = whole.copy()
    box.remove_decoration_sides = set(whole.remove_decoration_sides)
    if swaps_sides:
        swap_sides(box)
    for side, is_end in (("left", is_leftmost), ("right", is_rightmost)):
        if not is_end:
            box._reset_spacing(side)
    return box
