"""Read a deck as the commands do, without the cost of a command."""

from woodtype.diagnostics import collecting, has_errors
from woodtype.games.decks import read_deck
from woodtype.games.headers import Columns


def read_cards(path, worksheet="", **columns):
    """The cards as data, or None after an error; and all that was said."""
    deck = None
    with collecting() as problems:
        deck = read_deck(path, Columns(**columns), worksheet)
    cards = None if has_errors(problems) else [card.as_data() for card in deck.cards]
    return cards, "\n".join(map(str, problems))


def titles(cards):
    return cards and [card["title"] for card in cards]
