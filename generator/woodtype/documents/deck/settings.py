"""A deck's design and bleed: from the options, or else from game.yaml, or else the defaults."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from woodtype.diagnostics import SourceError, Stopped, collecting, did_you_mean, report
from woodtype.documents.deck.card_text import CardDesign
from woodtype.documents.orders import DeckOrder
from woodtype.games.decks import Deck
from woodtype.impose.geometry import Shape, Size
from woodtype.impose.sizes import CARD_SIZES, LARGEST_BLEED, is_token, read_length, read_shape
from woodtype.sources import files
from woodtype.sources.values import Text, plain
from woodtype.theme.pictures import find_picture, read_picture
from woodtype.theme.theme import Theme

if TYPE_CHECKING:
    from woodtype.games.game import Game
    from woodtype.games.manifest import DeckSettings

T = TypeVar("T")

CARD, TOKEN = "card.html", "token.html"


class CheckedSettings(NamedTuple):
    """What game.yaml says of a deck."""

    shape: Shape | None = None
    bleed: float = 0.0
    template: str = ""


def design_of(deck: Deck, game: Game | None, theme: Theme, order: DeckOrder) -> CardDesign:
    """The design of a deck's cards."""
    shape, _, template = checked_settings(deck.settings, theme)
    shape = order.card or shape or _default_shape(deck, theme)
    if not template:
        has_own_card = any(theme.inside(folder, CARD) for folder in theme.overrides)
        template = TOKEN if is_token(shape) and not (order.card and has_own_card) else CARD
    overflow = order.overflow or (deck.settings and deck.settings.overflow)
    title = str(game.manifest.title) if game else ""
    values = {"game": {"title": title}, "rules": plain(game.rules.constants()) if game else {}}
    return CardDesign(theme, shape, values, overflow == "continue", template)


def bleed_of(deck: Deck, theme: Theme, order: DeckOrder) -> float:
    """A deck's bleed on sheets for home printing."""
    return checked_settings(deck.settings, theme).bleed if order.bleed is None else order.bleed


def checked_settings(settings: DeckSettings | None, theme: Theme) -> CheckedSettings:
    """The shape, bleed and template that game.yaml gives a deck. Stops if any has a fault."""
    if not settings:
        return CheckedSettings()
    faults: list[SourceError] = []

    def read(name: str, text: Text, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(text) if text else None
        except ValueError as failure:
            faults.append(SourceError(text.place, f'"{name}" cannot be "{text}"', str(failure)))
            return None

    shape = read("card", settings.card, read_shape)
    bleed = read("bleed", settings.bleed, partial(read_length, most=LARGEST_BLEED))
    template = read("template", settings.template, lambda _: _template(settings, theme))
    for fault in faults:
        report(fault.problem)
    if faults:
        raise Stopped
    return CheckedSettings(shape, bleed or 0.0, template or "")


def _template(settings: DeckSettings, theme: Theme) -> str:
    """The name of a deck's template. Raises ValueError, with a hint, if there is none such."""
    name = settings.template_file
    is_in_folder = not name.startswith("/") and ".." not in name.split("/")
    is_own = is_in_folder and any(theme.inside(folder, name) for folder in theme.overrides)
    if name in (CARD, TOKEN) or (is_own and name.endswith(".html")):
        return name
    own = [file for folder in theme.overrides for file in files.listing(folder)]
    known = [file for file in own if file.endswith(".html")]
    hint = did_you_mean(name, [*known, CARD, TOKEN])
    raise ValueError(f"there is no such HTML file in templates/; {hint}")


def _default_shape(deck: Deck, theme: Theme) -> Shape:
    """A poker card, on its side if every front is a finished picture that is wider than tall."""
    width, height = CARD_SIZES["poker"]
    with collecting():  # a picture's faults are reported when its card is made
        for card in deck.cards:
            if not card.front_image:
                break
            name = find_picture(card.front_image, deck.picture_folders(theme.root), theme)
            if read_picture(theme.find(name) or theme.root / name, theme).ratio <= 1:
                break
        else:
            return Shape(Size(height, width))
    return Shape(Size(width, height))
