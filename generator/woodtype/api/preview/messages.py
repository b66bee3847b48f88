"""What the server asks of its workers, and what they answer."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from woodtype.diagnostics import Place
from woodtype.impose.geometry import Size


@dataclass(frozen=True)
class Subject:
    """What is previewed, and with which options."""

    source: Path  # a game's folder, or a loose file
    printer: dict[str, Any] = field(default_factory=dict)  # settings that override woodtype.yaml
    cards: dict[str, Any] = field(default_factory=dict)  # fields of a DeckOrder
    cache: Path | None = None
    book: dict[str, Any] = field(default_factory=dict)  # fields of a BookOrder


class Request(NamedTuple):
    """A question about one view, or about one of its units: a card, a chapter or a whole piece."""

    subject: Subject
    generation: int  # goes up whenever a file may have changed
    view: str
    unit: str = ""  # its key; by default the first
    version: str = ""  # of the list of units that the asker already has
    only: tuple[str, ...] = ()  # the types of card to download
    place: Place | None = None  # to find in the views
    about: str = ""  # the message of the problem at that place


class MenuEntry(NamedTuple):
    """A view, as the page's menu lists it."""

    view: str
    label: str
    group: str


class Units(NamedTuple):
    """A view's units, as lists of one length.

    A key is made from a card's name or a chapter's file, so it outlasts moves and restarts.
    """

    keys: list[str]
    names: list[str]
    types: list[str]
    counts: list[int]


@dataclass(frozen=True)
class Outline:
    """The views that there are, and what is in one of them."""

    title: str
    entries: tuple[MenuEntry, ...] = ()
    choices: dict[str, list[str]] = field(default_factory=dict)  # that apply to this view
    view: str = ""  # empty if there is no such view
    kind: Literal["cards", "chapters", "piece"] = "piece"
    count: int = 0
    version: str = ""
    units: Units | None = None  # None if the asker has this version
    edited: tuple[int, ...] = ()  # positions among the units
    edited_at: Place | None = None  # the first line that changed in a book's text
    renamed: dict[str, str] = field(default_factory=dict)  # old keys, and their new ones
    cut: float = 0.0  # mm from a picture's edge to the cut line
    safe: float = 0.0  # and to the safe line
    card: Size | None = None
    shape: str = "rectangle"  # or "circle" or "hex"


@dataclass(frozen=True)
class PreviewPages:
    """One unit of a view. A card's pages are its front and its back, and those it runs on to."""

    caption: str
    pdf: bytes
    sizes: tuple[Size, ...]
    first_side: str | None = None  # "left" or "right", where pages face each other
    # Each one's page, box, text, place and level, as in `documents.page_text.TextBlock`.
    blocks: tuple[tuple[int, tuple[float, ...], str, Place | None, int], ...] = ()
    place: Place | None = None


class Download(NamedTuple):
    """A finished file."""

    name: str
    data: bytes
