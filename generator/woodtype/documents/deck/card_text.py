"""What a card's template is given: the card's words, its type's style, and the deck's design."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import cycle
from math import dist
from typing import TYPE_CHECKING, Any, NamedTuple

from woodtype.diagnostics import Place
from woodtype.games.cards import card_name
from woodtype.games.headers import FLAVOR, HEADERS, key_of
from woodtype.games.nested_values import MISSING, for_template, readable
from woodtype.impose.geometry import Shape, Size
from woodtype.impose.sizes import NARROWEST_CARD, is_token
from woodtype.sources.capitals import capital
from woodtype.sources.scripts import is_right_to_left
from woodtype.sources.values import Text
from woodtype.theme.icons import is_icon, known_icon
from woodtype.theme.theme import Theme, is_built_in

if TYPE_CHECKING:
    from woodtype.games.manifest import CardType

SAFE = 3.175  # mm; text stays this far inside the cut


class TypeStyle(NamedTuple):
    """How a type of card shows."""

    label: str
    icon: str
    color: str


@dataclass(frozen=True, slots=True)
class CardText:
    """A card's words as plain values, with no number or place to spoil a cache key."""

    title: str
    text: str
    type: str
    style: TypeStyle
    back: str
    image: str = ""
    mark: str = ""
    fields: tuple[tuple[str, Any], ...] = ()
    part: str = ""  # "2/3", where the text runs on
    front_image: str = ""  # these two fill a face, and its bleed
    back_image: str = ""

    @property
    def name(self) -> str:
        """What a message calls it, even if it has no title."""
        return card_name(self.title, self.text, self.front_image or self.image)

    @property
    def is_blank(self) -> bool:
        """Whether this is a card to write on."""
        return not (self.title or self.text or self.image or self.front_image or self.fields)


@dataclass(frozen=True)
class CardDesign:
    """What all the cards of a run share."""

    theme: Theme
    shape: Shape
    values: Mapping[str, Any]  # for the template: `rules` and `game`
    runs_on: bool = False
    template: str = "card.html"

    @property
    def size(self) -> Size:
        """The rectangle around a card."""
        return self.shape.size

    @property
    def is_token(self) -> bool:
        """Whether the pieces are tokens and not cards."""
        return is_token(self.shape)

    @property
    def is_mirrored(self) -> bool:
        """Whether whole cards run from right to left. A game's own design stays as it was drawn."""
        if not is_right_to_left(self.theme.language):
            return False
        names = (self.template, "card.css", "card-layers.css", "token.html", "token.css")
        return all(map(is_built_in, filter(None, map(self.theme.template, names))))

    @property
    def safe(self) -> float:
        """How far inside the cut text must stay, in mm."""
        return 1.5 if self.is_token else SAFE

    @property
    def smallest(self) -> float:
        """The size, in points, below which no text is shrunk."""
        return 5.0 if min(self.size) < NARROWEST_CARD else 7.0

    @property
    def context(self) -> dict[str, Any]:
        """The values that the card's template and stylesheet can name."""
        width, height = self.size
        # Frames are drawn for a poker card; `unit` is what one of its millimetres becomes.
        unit = round(min(width / 63.5, height / 88.9) ** 0.7, 3)
        return {
            **self.values,
            "width": width,
            "height": height,
            "unit": unit,
            "safe": self.safe,
            "shape": self.shape.outline,
        }


class CardView:
    """`card` in a template. A field that the card lacks is empty; `others` are those not read."""

    def __init__(self, card: CardText, place: Place, language: str) -> None:
        self._language = language
        self._fields = tuple((header, _placed(value, place)) for header, value in card.fields)
        self._values = {key_of(header): for_template(value) for header, value in self._fields}
        self._read: set[str] = set()
        self.title, self.text = Text(card.title, place), Text(card.text, place)
        self.type, self.back = card.type, card.back
        self.image, self.mark, self.is_blank = card.image, card.mark, card.is_blank
        self.front_image, self.back_image = card.front_image, card.back_image
        self.label, self.icon, self.color = card.style

    def __getitem__(self, name: str) -> Any:
        if not isinstance(name, str):
            raise TypeError("a card's fields have names; loop over card.others")
        self._read.add(key_of(name))
        return self._values.get(key_of(name), MISSING)

    @property
    def unused_flavor(self) -> Any:
        """The card's flavor text, under any of its headers, unless the template has read that."""
        return next((readable(self[h]) for h in unread(self) if key_of(h) in FLAVOR), "")

    @property
    def others(self) -> Iterator[tuple[str, Any]]:
        """The label and value of each field that the template has not read yet."""
        for header in unread(self):
            value = dict(self._fields)[header]
            self._read.add(key_of(header))
            label = header[:1] + header[1:].replace("_", " ")
            yield capital(label, self._language), readable(value)


def _placed(value: Any, place: Place) -> Any:
    """A text, or a list of them, that knows its card, so that a fault in it is reported there."""
    if isinstance(value, list):
        return [_placed(item, place) for item in value]
    return Text(value, place) if isinstance(value, str) else value


def unread(card: CardView) -> list[str]:
    """The headers of the fields that the template has not read."""
    return [header for header, _ in card._fields if key_of(header) not in card._read]


def misspelled(cards: Sequence[CardView]) -> Iterator[tuple[str, str]]:
    """Each name that a template read and no card has, if it is near one that every card has.

    Any other may be a column of cards that are not among these.
    """
    present = {key for card in cards for key in card._values}
    taken = {header: field for field in ("title", "text") for header in HEADERS[field]}
    known = ["title", "text", "type", "image", "label", "color"]
    for name in sorted({name for card in cards for name in card._read} - present):
        matches = [taken[name]] if name in taken else get_close_matches(name, known, 1, 0.8)
        if matches and name != f"{matches[0]}s":
            yield name, matches[0]


# For types that nobody has styled, after the theme's own accent and icon. All take white type.
_COLORS = ("#1f4e79", "#3f6b2f", "#000000", "#8a5a12", "#5b3a78", "#14666b", "#5c5c5c")
_ICONS = ("diamond", "certificate", "shield", "moon", "bolt", "crown", "feather")
_LEAST_DIFFERENCE = 30  # between two types' colors, in steps of red, green and blue


def _are_alike(color: str, other: str) -> bool:
    return dist(bytes.fromhex(color[1:]), bytes.fromhex(other[1:])) < _LEAST_DIFFERENCE


def type_styles(
    names: Iterable[str], types: Mapping[str, CardType], theme: Theme
) -> dict[str, TypeStyle]:
    """Each type's style by its key: the game's own, or else the next color and icon."""
    styles = {"": TypeStyle("", "", theme.accent)}
    colors = cycle([theme.accent, *(c for c in _COLORS if not _are_alike(c, theme.accent))])
    icons = cycle(dict.fromkeys([theme.default_icon, *_ICONS]))
    for name in [*types, *names]:
        if (key := key_of(name)) not in styles:
            color, icon = next(colors), next(icons)
            label, icon = name, key if is_icon(theme, key) else icon
            if own := types.get(key):
                label, color = own.label or name, own.color or color
                icon = known_icon(theme, own.icon) or icon
            styles[key] = TypeStyle(str(label), icon, color)
    return styles
