"""Shrink the text of each box on a face by itself, until it is inside that box and safe to cut."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from woodtype.documents.deck.card_text import CardDesign
from woodtype.documents.deck.faces import FaceLayout, lay_out_faces
from woodtype.engine.boxes import Area, Box
from woodtype.engine.restyle import TypeSize, fixed_lengths, type_size
from woodtype.engine.spills import SLACK, Line, Spill, element_of, find_spills, is_cell
from woodtype.theme.fitting import STEP


class FittedFace(NamedTuple):
    """A face whose boxes have shrunk as far as they need to, or can."""

    face: FaceLayout
    lines: list[Line]
    spills: list[Spill]


def fit_boxes(
    design: CardDesign, sections: Sequence[str], bleed: float, shrinks_flow: Sequence[bool]
) -> list[FittedFace]:
    """Lay the sections out. Text that is in no box shrinks too, where `shrinks_flow` says so."""
    sizes = {index: _TypeSizes(design.smallest, flow) for index, flow in enumerate(shrinks_flow)}
    fitted = {}
    while sizes:
        styles = [each.styles() for each in sizes.values()]
        faces = lay_out_faces(design, [sections[index] for index in sizes], bleed, styles)
        for index, face in zip(list(sizes), faces, strict=True):
            if sizes[index].drop_padding(face.section):
                continue
            floor = face.section.inner.bottom
            lines, spills = find_spills(face.section, lambda x: _is_safe(design, bleed, x), floor)
            fitted[index] = FittedFace(face, lines, [s for s in spills if not s.is_in_padding])
            if not (spills and sizes[index].shrink(face.section, lines, spills)):
                del sizes[index]
    return [fitted[index] for index in range(len(sections))]


def safe_area(design: CardDesign, bleed: float = 0) -> Area:
    """The rectangle around the part of a card that no cut will reach."""
    (width, height), safe = design.size, design.safe
    return Area(bleed + safe, bleed + safe, bleed + width - safe, bleed + height - safe)


def box_name(spill: Spill, section: Box) -> str:
    """What a stylesheet calls the box whose text spills; empty for text that is in no box."""
    for box in (spill.line.owner, spill.holder):
        if box and element_of(box) is not element_of(section):
            classes, name = box.attributes.get("class", "").split(), box.attributes.get("id")
            return f"#{name}" if name else f".{classes[0]}" if classes else f"<{box.tag}>"
    return ""


def _is_safe(design: CardDesign, bleed: float, line: Line) -> bool:
    safe, outline = safe_area(design, bleed), design.shape.outline
    if outline == "rectangle":
        return safe.holds(line.box.printed, SLACK) or safe.holds(Area.around(line.corners), SLACK)
    radius = design.size.width / 2 - design.safe + SLACK
    middle_x, middle_y = (safe.left + safe.right) / 2, (safe.top + safe.bottom) / 2
    offsets = [(abs(x - middle_x), abs(y - middle_y)) for x, y in line.corners]
    if outline == "circle":
        return all(math.hypot(x, y) <= radius for x, y in offsets)
    return all(max(x, (x + y * math.sqrt(3)) / 2) <= radius for x, y in offsets)


@dataclass
class _TypeSizes:
    """The type of one face. Elements go by their number in document order; the face is 0."""

    smallest: float
    shrinks_flow: bool
    designed: dict[int, TypeSize] = field(default_factory=dict)
    owners: dict[int, int] = field(default_factory=dict)  # the box that each element shrinks with
    fixed: dict[int, str] = field(default_factory=dict)
    largest: dict[int, float] = field(default_factory=dict)  # the designed type of each box
    scales: dict[int, float] = field(default_factory=dict)
    is_unpadded: bool = False

    def styles(self) -> dict[int, str]:
        """The CSS to add to each element."""
        styles = {}
        for number, (designed, line_height) in self.designed.items():
            owner = self.owners[number]
            size = max(designed * self.scales.get(owner, 1), min(designed, self.smallest))
            css = f"{self.fixed.get(number, '')}font-size:{size:.3f}pt!important;"
            if line_height and designed:
                css += f"line-height:{line_height * size / designed:.3f}pt!important;"
            if owner in self.scales and self._is_smallest(owner):
                css += "overflow-wrap:anywhere;"
            styles[number] = css
        if self.is_unpadded:
            styles[0] = styles.get(0, "") + "padding:0!important"
        return styles

    def drop_padding(self, section: Box) -> bool:
        """Remove the padding around a lone box as tall as the card. True if it was just removed."""
        flow = [child for child in section.children if child.is_in_flow]
        if self.is_unpadded or len(flow) != 1 or "card" not in section.attributes["class"].split():
            return False
        box, card = flow[0].outer, section.outer
        is_as_tall = abs((box.bottom - box.top) - (card.bottom - card.top)) < 2
        self.is_unpadded = is_as_tall and flow[0].is_bounded and box.top > card.top + 1
        return self.is_unpadded

    def shrink(self, section: Box, lines: Sequence[Line], spills: Sequence[Spill]) -> bool:
        """Make the boxes that spill smaller. Says whether any could be."""
        numbers = {element: number for number, element in enumerate(element_of(section).iter())}

        def number_of(box: Box) -> int:
            return numbers[element_of(box)]

        if not self.designed:
            self._read(section, lines, numbers)
        letters, spilled = Counter[int](), Counter[int]()
        for line in lines:
            letters[number_of(line.owner)] += _length(line)
        cells = {number_of(line.owner) for line in lines if line.is_in_flow and is_cell(line.owner)}
        fullest_cells = sorted(cells, key=lambda number: (-letters[number], number))
        for spill in spills:
            own = number_of(spill.line.owner)
            # A box may have been pushed out by the text before it, which should give way first.
            holder = spill.holder or (section if spill.line.is_in_flow else spill.line.owner)
            is_pushed = spill.line.is_in_flow and number_of(holder) != own
            suspects = (self.owners[number_of(holder)], *(fullest_cells if is_pushed else ()), own)
            if (box := next((n for n in suspects if self._can_shrink(n)), None)) is not None:
                spilled[box] += _length(spill.line) if box == own else 0
        for box, count in spilled.items():
            size = self.largest[box] * self.scales.get(box, 1)
            # Text takes room by the square of its size. The guess errs large.
            share = 1 - count / letters[box] if count < letters[box] else 1
            guess = min(size - max(STEP, size / 20), size * math.sqrt(max(share, 0.5)) + STEP)
            self.scales[box] = max(self.smallest, round(guess * 2) / 2) / self.largest[box]
        return bool(spilled)

    def _read(self, section: Box, lines: Sequence[Line], numbers: dict[Element, int]) -> None:
        boxes = {numbers[element_of(line.owner)]: line.owner for line in lines} | {0: section}
        self.fixed = {number: fixed_lengths(box) for number, box in boxes.items()}
        for element, number in numbers.items():  # parents come first
            owner = self.owners[number] = number if number in boxes else self.owners[number]
            self.owners.update({numbers[child]: owner for child in element})
        for box in section.walk():
            if "::" not in box.tag and (number := numbers.get(element_of(box), -1)) >= 0:
                self.designed.setdefault(number, type_size(box))
        for line in lines:
            box_number = numbers[element_of(line.owner)]
            sizes = [type_size(box).size for box in line.box.runs() or [line.box]]
            self.largest[box_number] = max(self.largest.get(box_number, 0), *sizes)

    def _can_shrink(self, box: int) -> bool:
        if box not in self.largest or not (box or self.shrinks_flow):
            return False
        return not self._is_smallest(box)

    def _is_smallest(self, box: int) -> bool:
        return self.largest[box] * self.scales.get(box, 1) <= self.smallest + 0.01


def _length(line: Line) -> int:
    return sum(len(run.text) for run in line.box.runs()) + 1
