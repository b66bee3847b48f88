"""One shuffle for a whole set of characters, so that no two hold the same card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from woodtype.characters.creation import Creation
from woodtype.characters.outline import Character, Field, names_in
from woodtype.diagnostics import UsageError
from woodtype.rules.functions import plural


class _Card(NamedTuple):
    deck: str
    title: str


def deal(creation: Creation, seed: int, seats: list[Character], count: int) -> list[Character]:
    """Add a hand to what each seat has pinned. Seats past `count` are dealt while cards last."""
    fields = [field for field in creation.steps if field.step == "deal"]
    for _, key, name in dealt_too_often(creation, seats[:count]):
        hint = f'to give it to the first character alone, write --set "1.{key}={name}"'
        raise UsageError(f'the deck has too few of "{name}" for these pins\n  hint: {hint}')
    left = Counter({card: copies for field in fields for card, copies in _cards(field).items()})
    left -= Counter(card for seat in seats for f in fields for card in _held(f, seat))
    piles = {field: _pile(field, Random(f"{seed} {field.key}")) for field in fields}
    hands: list[Character] = []
    for seat in seats:
        hand = dict(seat)
        for field, pile in piles.items():
            names = names_in(seat.get(field.key))
            while len(names) < (field.count if field.kind == "list" else 1):
                if (card := next((card for card in pile if left[card]), None)) is None:
                    if len(hands) >= count:
                        return hands
                    raise UsageError(
                        f"one deck can deal {plural(len(hands), 'hand')}, not {count}: "
                        f"it runs out of cards for {field.label}"
                    )
                left[card] -= 1
                names.append(card.title)
            hand[field.key] = names if field.kind == "list" else names[0]
        hands.append(hand)
    return hands


def dealt_too_often(
    creation: Creation, hands: Sequence[Character]
) -> Iterator[tuple[int, str, str]]:
    """Each card that is held more often than its deck has it: the hand, field and title."""
    held: Counter[_Card] = Counter()
    for index, hand in enumerate(hands):
        for field in creation.steps:
            for card in _held(field, hand) if field.step == "deal" else ():
                held[card] += 1
                if held[card] > field.options[card.title]["count"]:
                    yield index, field.key, card.title


def _held(field: Field, hand: Character) -> list[_Card]:
    names = names_in(hand.get(field.key))
    return [_Card(field.options[name]["deck"], name) for name in names if name in field.options]


def _cards(field: Field) -> dict[_Card, int]:
    """Those of the first deck that has any; the other decks are expansions."""
    deck = next(iter(field.options.values()))["deck"]
    return {
        _Card(deck, name): row["count"]
        for name, row in field.options.items()
        if row["deck"] == deck
    }


def _pile(field: Field, rng: Random) -> Iterator[_Card]:
    cards = list(Counter(_cards(field)).elements())
    rng.shuffle(cards)
    return iter(cards)
