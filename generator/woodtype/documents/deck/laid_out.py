"""The jobs that draw a deck, and their results: plain values, with no heavy imports."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from woodtype.diagnostics import Place
from woodtype.documents.deck.art import Art
from woodtype.documents.deck.card_text import CardDesign, CardText
from woodtype.engine.boxes import Area
from woodtype.impose.pieces import Layer
from woodtype.sources.files import digest

ANY_CARD = "\0"  # stands for a card's name, in a message about a face that several share


class Blocks(NamedTuple):
    """The HTML of a card's layers, from the bottom up. An empty one is not drawn."""

    background: str = ""
    picture: str = ""
    frame: str = ""
    filler: str = ""
    text: str = ""
    back: str = ""
    back_text: str = ""


class LaidOutFace(NamedTuple):
    """What goes on one face besides its text."""

    blocks: Blocks  # without the text, which is on a page of the batch's PDF
    spare: Area | None  # the room left under the text; None for a finished picture, with no text
    taken: tuple[Area, ...] = ()  # the lines near the foot, which the number must keep clear of
    styles: str = ""  # the template's <style>s, for the number


class LaidOutCard(NamedTuple):
    """A card's faces, and what tells whether it has changed since it was printed."""

    faces: tuple[LaidOutFace, ...]  # more than one where the text runs on
    fingerprint: str
    art: Art  # of its text


@dataclass(frozen=True)
class CardBatch:
    """The job of laying out some cards' text."""

    design: CardDesign
    cards: tuple[CardText, ...]


def temporary_place(card: CardText) -> Place:
    """Where a batch reports a card's problems. Its caller puts in the real file and line."""
    return Place(Path("card", digest(repr(card).encode())))


class SharedFace(NamedTuple):
    """A frame, filler, back or digit to draw."""

    kind: str  # a field of `Blocks`, or "figure" for a digit; it is the face's class too
    html: str
    place: Place  # for its problems. The job's caller puts in that of the first card to have it


class DrawnArtwork(NamedTuple):
    """A shared face, as drawn."""

    layer: Layer
    area: Area  # of what stands on it
    art: Art


@dataclass(frozen=True)
class Artwork:
    """The job of drawing some shared faces."""

    design: CardDesign
    bleed: float
    faces: tuple[SharedFace, ...]
