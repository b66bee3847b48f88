"""The net of a tuck box: its panels, cuts and folds, on one sheet or on two.

Seen from the outside, the walls run back, side, front, side, and then a glue tab. The lid and the
bottom hang from the front. The lid's tuck goes down inside the back, which has the thumb notch.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from woodtype.impose.geometry import QUARTER_CIRCLE, UNPRINTABLE, CutPath, Point, Size, Spot
from woodtype.impose.grid import RULER

BLEED = 1.5
CLEARANCE = 2.0  # added to each of the deck's three lengths
GLUE_TAB = 10.0

_THINNEST = 8.0  # a narrower side can hardly be folded
_SLIT, _SHOULDER = 6.0, 4.0  # a dust flap's square shoulder catches in the slit beside the tuck
_PLAY = 0.7  # how much narrower a flap is, at each end, than the gap that it goes into
_MARGIN = UNPRINTABLE + 0.25
_STEPS_BELOW, _STEPS_BESIDE = 27.0, 46.0  # the height or the width of the assembly steps
_GAP = 3.0


class BoxSize(NamedTuple):
    """A box's lengths from fold to fold."""

    width: float
    height: float
    depth: float

    @property
    def tuck(self) -> float:
        """How far the lid's tuck goes down into the box."""
        return min(15.0, self.height / 4)

    @property
    def dust_flap(self) -> float:
        """The length of the flaps on the sides, which must not meet in the middle."""
        return min(self.depth, self.width / 2 - 1, 22.0)

    @property
    def notch(self) -> float:
        """The radius of the thumb notch. The tuck is deeper, so no card shows through it."""
        return min(8.0, self.tuck - 3, self.width / 6)

    @property
    def panel_sizes(self) -> dict[str, Size]:
        """The size of each panel that is printed on, as it is read."""
        return {
            "front": Size(self.width, self.height),
            "back": Size(self.width, self.height),
            "side": Size(self.height, self.depth),
            "top": Size(self.width, self.depth),
            "bottom": Size(self.width, self.depth),
            "tuck": Size(self.width, self.tuck),
            "flap": Size(self.depth, self.dust_flap),
            "glue": Size(min(self.width, self.height) - 12, _THINNEST - 3),
        }


class Panel(NamedTuple):
    """Where a panel lies in a net, and how far its art runs on past each edge."""

    name: str
    spot: Spot
    bleeds: tuple[float, float, float, float]  # left, top, right and bottom, as it is read


@dataclass
class Net:
    """One piece of a box, lying flat. A later panel covers the bleed of an earlier one."""

    panels: list[Panel] = field(default_factory=list)
    lines: list[CutPath] = field(default_factory=list)


class BoxSheets(NamedTuple):
    """A box on paper: a net on each sheet, and the places of what is printed around it."""

    paper: Size
    nets: list[Net]
    steps_size: Size
    steps_spot: Spot
    ruler_spot: Spot


def box_around(card: Size, count: int, thickness: float) -> BoxSize:
    """The upright box that holds this many cards."""
    width, height = sorted(side + CLEARANCE for side in card)
    return BoxSize(width, height, round(max(_THINNEST, count * thickness + CLEARANCE), 2))


def box_sheets(box: BoxSize, paper: Size) -> BoxSheets | None:
    """The box on one sheet, or else on two; None if it is too large for that."""
    whole, halves = (
        [("back", "left", "front", "right")],
        [("front", "right"), ("back", "left")],
    )
    for parts in (whole, halves):
        width = 2 * (box.width + box.depth) / len(parts) + GLUE_TAB
        height = box.tuck + 2 * box.depth + box.height
        for page in (paper, paper.turned()):
            inside = Size(page.width - 2 * _MARGIN, page.height - 2 * _MARGIN - RULER.height - 0.5)
            for room, steps_size, steps_spot in _divisions(inside):
                if width + 2 * BLEED <= room.width and height + 2 * BLEED <= room.height:
                    left = _MARGIN + (room.width - width) / 2
                    top = _MARGIN + (room.height - height) / 2 + box.tuck + box.depth
                    nets = [_net(box, walls, left, top) for walls in parts]
                    ruler = Spot(page.width / 2, page.height - _MARGIN - RULER.height / 2)
                    return BoxSheets(page, nets, steps_size, steps_spot, ruler)
    return None


def _divisions(inside: Size) -> list[tuple[Size, Size, Spot]]:
    """Ways to share a sheet: the room for the net, and the size and place of the steps."""
    width, height = inside
    below = Spot(_MARGIN + width / 2, _MARGIN + height - _STEPS_BELOW / 2)
    beside = Spot(_MARGIN + width - _STEPS_BESIDE / 2, _MARGIN + height / 2)
    return [
        (Size(width, height - _STEPS_BELOW - _GAP), Size(width, _STEPS_BELOW), below),
        (Size(width - _STEPS_BESIDE - _GAP, height), Size(_STEPS_BESIDE, height), beside),
    ]


def _net(box: BoxSize, walls: Sequence[str], left: float, top: float) -> Net:
    """A row of walls and a glue tab. `left` and `top` are the first wall's corner."""
    net, x, foot = Net(), left, top + box.height
    upper: list[tuple[Point, ...]] = []
    lower: list[Point] = []  # both edges of the outline run from left to right
    wall_panels = []
    for wall in walls:
        first_bleed = BLEED if x == left else 0.0
        width = box.depth if wall in ("left", "right") else box.width
        middle = Spot(x + width / 2, top + box.height / 2)
        last_bleed = BLEED if wall == walls[-1] else 0.0
        if wall == "front":
            upper += _lid(box, x, top, net)
            lower += _bottom(box, x, foot, net)
            wall_panels.append(Panel("front", middle, (first_bleed, 0, 0, 0)))
        elif wall == "back":
            upper += _notched_edge(box, x, top)
            length = min(box.depth - 1, 30.0)
            lower += _tapered_flap(x, width, foot, length, net)
            net.panels.append(Panel("glue", Spot(middle.x, foot + length / 2 + 0.7), (0, 0, 0, 0)))
            wall_panels.append(Panel("back", middle, (first_bleed, BLEED, 0, BLEED)))
        else:
            upper += _dust_flap(box, x, top, wall == "left", net)
            lower += _tapered_flap(x, width, foot, box.dust_flap, net)
            # A side is read from the top down, so its own top edge is on the right.
            wall_panels.append(Panel("side", middle._replace(turn=90), (0, last_bleed, BLEED, 0)))
        x += width
        net.lines.append(_fold((x, top), (x, foot)))
    tab = [(x + GLUE_TAB, top + 4), (x + GLUE_TAB, foot - 4)]
    outline = upper + [(point,) for point in (*tab, *reversed(lower), (left, foot), (left, top))]
    net.lines.append(CutPath((left, top), tuple(outline)))
    glue = Spot(x + (GLUE_TAB + BLEED) / 2, top + box.height / 2, 90)
    flaps_first = sorted(net.panels, key=lambda panel: panel.name != "flap")
    net.panels = [*flaps_first, *wall_panels, Panel("glue", glue, (0, 0, 0, 0))]
    return net


def _lid(box: BoxSize, left: float, top: float, net: Net) -> list[tuple[Point, ...]]:
    """Add the lid and its rounded tuck to the net, and return their outline."""
    right, middle = left + box.width, left + box.width / 2
    fold = top - box.depth
    slit, tip = fold - _PLAY, fold - box.tuck  # the tuck's ears end below the dust flaps
    net.panels.append(Panel("tuck", Spot(middle, fold - box.tuck / 2), (BLEED, BLEED, BLEED, 0)))
    net.panels.append(Panel("top", Spot(middle, top - box.depth / 2), (BLEED, 0, BLEED, 0)))
    net.lines.append(_fold((left, top), (right, top)))
    net.lines.append(_fold((left + _SLIT, fold), (right - _SLIT, fold)))
    for start, end in ((left + _PLAY, left + _SLIT), (right - _PLAY, right - _SLIT)):
        net.lines.append(CutPath((start, slit), (((end, slit),), ((end, fold + 1),))))
    start, end, radius = left + _PLAY, right - _PLAY, box.tuck * 0.7
    return [
        *_straight((left, slit), (start, slit), (start, tip + radius)),
        _quarter((start, tip + radius), (start, tip), (start + radius, tip)),
        *_straight((end - radius, tip)),
        _quarter((end - radius, tip), (end, tip), (end, tip + radius)),
        *_straight((end, slit), (right, slit), (right, top)),
    ]


def _bottom(box: BoxSize, left: float, foot: float, net: Net) -> list[Point]:
    """Add the bottom, which is glued over the back's flap, and return its outline."""
    right, end = left + box.width, foot + box.depth
    middle = Spot(left + box.width / 2, foot + box.depth / 2)
    net.panels.append(Panel("bottom", middle, (BLEED, 0, BLEED, BLEED)))
    net.lines.append(_fold((left, foot), (right, foot)))
    return [(left, end), (right, end), (right, foot)]


def _notched_edge(box: BoxSize, left: float, top: float) -> list[tuple[Point, ...]]:
    middle, low = left + box.width / 2, top + box.notch
    start, end = middle - box.notch, middle + box.notch
    return [
        *_straight((start, top)),
        _quarter((start, top), (start, low), (middle, low)),
        _quarter((middle, low), (end, low), (end, top)),
        *_straight((left + box.width, top)),
    ]


def _dust_flap(
    box: BoxSize, left: float, top: float, back_is_left: bool, net: Net
) -> list[tuple[Point, ...]]:
    """Add a flap that lies under the lid, and return its outline. Its shoulder is at the back."""
    right, length = left + box.depth, box.dust_flap
    net.panels.append(Panel("flap", Spot(left + box.depth / 2, top - length / 2), (BLEED,) * 4))
    net.lines.append(_fold((left, top), (right, top)))
    step = min(2.0, box.depth / 6)
    # Each corner, as a distance from the back wall and a height.
    corners = [
        (0, _SHOULDER),
        (step, _SHOULDER + step),
        (1.5 * step, length),
        (box.depth - 1.5 * step, length),
        (box.depth - step, step),
    ]
    if back_is_left:
        points = [(left + across, top - up) for across, up in corners]
    else:
        points = [(right - across, top - up) for across, up in reversed(corners)]
    return _straight(*points, (right, top))


def _tapered_flap(left: float, width: float, foot: float, length: float, net: Net) -> list[Point]:
    """Add the fold of a flap that lies inside the bottom, and return its outline."""
    right, taper = left + width, min(2.5, width / 5)
    net.lines.append(_fold((left, foot), (right, foot)))
    return [(left + taper, foot + length), (right - taper, foot + length), (right, foot)]


def _fold(start: Point, end: Point) -> CutPath:
    return CutPath(start, ((end,),), dashed=True)


def _straight(*points: Point) -> list[tuple[Point, ...]]:
    return [(point,) for point in points]


def _quarter(start: Point, corner: Point, end: Point) -> tuple[Point, ...]:
    """The quarter circle that rounds off a square corner."""
    controls = (
        (x + (corner[0] - x) * QUARTER_CIRCLE, y + (corner[1] - y) * QUARTER_CIRCLE)
        for x, y in (start, end)
    )
    return (*controls, end)
