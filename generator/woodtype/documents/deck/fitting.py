"""Make each card's text fit: measure it, and shrink that card alone until it does."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import escape

from woodtype.documents.deck.box_fitting import fit_boxes, safe_area
from woodtype.documents.deck.card_text import CardDesign, CardText
from woodtype.engine.boxes import Area, Box, Page
from woodtype.engine.restyle import type_size
from woodtype.engine.spills import SLACK, Line, Spill
from woodtype.rules.functions import as_text
from woodtype.theme.fitting import STEP, Trial, shrink_all

if TYPE_CHECKING:
    from woodtype.engine.layout import Layout

# By such a comment a built-in block gives the card a class.
CLASS_MARK = re.compile(r"<!--class:([\w-]+)-->")
_BUILT_IN_TEXT = "<!--class:built-in-->"
LARGEST, COMFORTABLE, SMALLEST = 12.0, 9.0, 7.0  # points
_SHORT_TEXT = 190  # characters, which fill a poker card at the largest size
_PICTURE, _ART = 120, 200  # characters, whose room an image or a front_image takes
_STAT = 3  # characters; fields with values so short share a line
_POKER_ROOM = (63.5 - 11) * (88.9 - 38)  # square mm for the body


@dataclass(frozen=True, slots=True)
class FittedCard:
    """One card's text, laid out at one size."""

    layout: "Layout"
    page: Page
    section: Box
    size: float
    room: Area  # where its text may go
    bottom: float  # where that text ends
    spilled: tuple[Box, ...]  # the lines that are not inside their bounds
    lines: Sequence[Line]
    spills: Sequence[Spill]


def fit_all(
    design: CardDesign, cards: Sequence[CardText], htmls: Sequence[str]
) -> list[FittedCard]:
    """Each card's HTML at the largest size that fits; at the smallest, some may still spill."""

    def try_together(sizes: Mapping[int, float]) -> list[Trial[FittedCard]]:
        tried = try_sizes(design, [(cards[i], htmls[i], size) for i, size in sizes.items()])
        return [
            Trial(fit, not fit.spilled or _BUILT_IN_TEXT not in htmls[index], _next_size(fit))
            for index, fit in zip(sizes, tried, strict=True)
        ]

    # In a game's own design all cards start at one size, and each box shrinks from there.
    first_sizes = [
        first_size(design, card) if _BUILT_IN_TEXT in html else _size_for(design, _SHORT_TEXT)
        for card, html in zip(cards, htmls, strict=True)
    ]
    return shrink_all(try_together, first_sizes, SMALLEST)


def try_sizes(design: CardDesign, cards: Sequence[tuple[CardText, str, float]]) -> list[FittedCard]:
    """Lay out each card's HTML from the size given with it, fit its boxes, and measure it."""
    sections, shrinks_flow = [], []
    for card, html, size in cards:
        classes = ["card", f"type-{escape(card.type)}", *CLASS_MARK.findall(html)]
        # Only as a last resort is a word broken that is wider than the card.
        classes += ["tight"] if size <= SMALLEST else []
        style = f"--size:{size}pt"
        if card.part:
            html += f'<p class="part">{card.part}</p>'
            style += ";overflow-wrap:anywhere"
        tag = f'<section data-face class="{" ".join(classes)}" style="{style}">'
        sections.append(f"{tag}{CLASS_MARK.sub('', html)}</section>")
        shrinks_flow.append(_BUILT_IN_TEXT not in html and not card.part)
    faces = fit_boxes(design, sections, 0.0, shrinks_flow)
    # Where a stylesheet sets the built-in text in points, `size` has not reached it.
    stuck = [
        index
        for index, (face, (_, _, size)) in enumerate(zip(faces, cards, strict=True))
        if size <= SMALLEST
        and any(type_size(spill.line.box).size > SMALLEST + 0.1 for spill in face.spills)
    ]
    if stuck:
        again = fit_boxes(design, [sections[index] for index in stuck], 0.0, [True] * len(stuck))
        for index, face in zip(stuck, again, strict=True):
            faces[index] = face
    fitted = []
    for ((layout, page, section), lines, spills), (_, html, size) in zip(faces, cards, strict=True):
        room = _intersection(section.inner, safe_area(design))
        flow = [child for child in section.children if child.is_in_flow]
        bottom = max((child.outer.bottom for child in flow), default=room.top)
        spilled = {id(spill.line.box): spill.line.box for spill in spills}
        floor = section.outer.bottom + 1
        if _BUILT_IN_TEXT in html:
            floor = section.inner.bottom + SLACK
            in_flow = (line.box for line in lines if line.is_in_flow and line.owner is section)
            spilled |= {id(box): box for box in in_flow if not room.holds(box.outer, SLACK)}
        elif not any(box.is_picture for child in flow[-1:] for box in child.walk()):
            floor = math.inf
        past = tuple(spilled.values() or (flow[-1:] if bottom > floor else ()))  # or a picture
        fitted.append(FittedCard(layout, page, section, size, room, bottom, past, lines, spills))
    return fitted


def _intersection(a: Area, b: Area) -> Area:
    return Area(
        max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)
    )


def first_size(design: CardDesign, card: CardText) -> float:
    """The size to try first: larger for short text, so that the card does not look empty."""
    values = [len(as_text(value)) for _, value in card.fields]
    length = len(card.text) + sum(15 if value <= _STAT else 30 + value for value in values)
    length += 25 * card.text.count("\n")
    length += _ART if card.front_image else _PICTURE if card.image else 0
    return _size_for(design, length)


def _size_for(design: CardDesign, length: int) -> float:
    room = (design.size.width - 11) * max(10, design.size.height - 38) / _POKER_ROOM
    size = LARGEST * math.sqrt(_SHORT_TEXT * room / max(length, 1))
    return max(COMFORTABLE, min(LARGEST, math.floor(size * 2) / 2))


def _next_size(fit: FittedCard) -> float:
    # Text takes room by the square of its size. The guess errs large, and so does not skip a fit.
    height = fit.room.bottom - fit.room.top
    ratio = min(1, max(0, height) / max(fit.bottom - fit.room.top, 1))
    guess = min(fit.size - STEP, math.ceil(fit.size * math.sqrt(ratio) * 2) / 2)
    return max(guess, COMFORTABLE if fit.size > COMFORTABLE and ratio > 0.4 else SMALLEST)
