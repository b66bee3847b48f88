"""A deck: one of a game's, or anyone's file of cards."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from woodtype.diagnostics import Place, SourceError, UsageError, carry_on, did_you_mean, error, warn
from woodtype.games.cards import Card, Columns, headers_of, key_of, make_card
from woodtype.games.cardtables import read_table
from woodtype.sources import limits
from woodtype.sources.suffixes import DATA, DECKS, LOOSE_DECKS
from woodtype.sources.values import Fields, Items, Node, Text, place_of
from woodtype.sources.yamlfile import read_yaml

if TYPE_CHECKING:  # a loose deck is read without loading these
    from woodtype.games.game import Game
    from woodtype.rules.ruleset import Rules

_ABOUT = ("title", "mark")


@dataclass(frozen=True)
class Deck:
    name: str
    path: Path
    title: Text
    mark: Text  # an icon that tells this deck's cards from those of the others
    cards: tuple[Card, ...]


def deck_files(game: Game) -> dict[str, Path]:
    """The game's decks by name, the default first."""
    found: dict[str, Path] = {}
    for path in game.paths("decks", *DECKS):
        if found.setdefault(path.stem, path) != path:
            error(Place(path), f'there is already a deck "{path.stem}"', "rename or remove one")
    for name in game.manifest.decks:
        if name not in found:
            error(name.place, f'there is no deck "{name}" in decks/', did_you_mean(name, found))
    order = [*game.manifest.decks, "core", *found]
    return {str(name): found[name] for name in order if name in found}


def deck_names(game: Game) -> list[str]:
    return list(deck_files(game))


def load_deck(game: Game, name: str, columns: Columns | None = None) -> Deck:
    paths = deck_files(game)
    if name not in paths:
        raise SourceError(place_of(name), f'there is no deck "{name}"', did_you_mean(name, paths))
    deck = read_deck(paths[name], columns or Columns(), rules=game.rules)
    if types := {key_of(kind): kind for kind in game.manifest.card_types}:
        for card in deck.cards:
            if card.type and key_of(card.type) not in types:
                message = f'game.yaml has no card type "{card.type}"'
                error(card.type.place, message, did_you_mean(card.type, types.values()))
    nearest = cache(get_close_matches)  # cards share their headers
    for card in deck.cards:
        lacking = tuple(name for name in ("text", "type", "image") if not getattr(card, name))
        for header in card.fields if lacking else ():
            if near := nearest(key_of(header), lacking, 1, 0.8):
                warn(
                    header.place, f'"{header}" prints as a labeled line', did_you_mean(header, near)
                )
    return deck


def read_deck(
    path: Path, columns: Columns, worksheet: str = "", rules: Rules | None = None
) -> Deck:
    """With `rules`, the cards' {{ formulas }} are filled in."""
    about: dict[str, Text] = {}
    if path.suffix.lower() in DATA:
        entries = _entries(read_yaml(path), about, columns)
    elif path.suffix.lower() in LOOSE_DECKS:
        entries = read_table(path, columns, worksheet)
    else:
        hint = "give a YAML, JSON, CSV, TSV, XLSX or ODS file"
        raise SourceError(Place(path), "this is not a kind of file that holds cards", hint)
    _check_choices(columns, entries)
    if not entries:
        raise SourceError(Place(path), "there are no cards in this file")
    cards: list[Card] = []
    total = 0
    for number, entry in enumerate(entries, 1):
        with carry_on():
            cards.append(make_card(number, rules.expand_all(entry) if rules else entry, columns))
            total += max(1, cards[-1].count)
        if total > limits.CARDS:
            raise SourceError(entry.place, f"the deck passes the limit of {limits.CARDS:,} cards")
    title, mark = (about.get(key, Text()) for key in _ABOUT)
    return Deck(worksheet or path.stem, path, title, mark, tuple(cards))


def _entries(source: Node, about: dict[str, Text], columns: Columns) -> list[Node]:
    """The cards of a list, of a "cards" key, of lists by type, or of a mapping by title."""
    if isinstance(source, Items):
        return [entry for entry in source if entry]
    if isinstance(source, Text):
        raise SourceError(source.place, "this must be a list of cards", 'start each with "- "')
    lists = {key: value for key, value in source.items() if isinstance(value, Items)}
    listed = next((value for key, value in lists.items() if key_of(key) == "cards"), None)
    if listed is not None:
        for key, value in source.items():
            if key_of(key) in (*_ABOUT, "name") and isinstance(value, Text):
                about["mark" if key_of(key) == "mark" else "title"] = value
            elif value is not listed:
                error(key.place, f'unknown key "{key}"', did_you_mean(key, [*_ABOUT, "cards"]))
        return _entries(listed, about, columns)
    if any(key_of(key) in columns.headers("title") for key in source):
        return [source]
    if len(lists) == len(source) == 1:
        return _entries(next(iter(lists.values())), about, columns)
    if len(lists) == len(source):
        return [_with("type", key, card, "title") for key in lists for card in lists[key]]
    return [_with("title", key, value, "text") for key, value in source.items()]


def _with(name: str, value: Text, card: Node, bare: str) -> Fields:
    """The card with one more field. A card that is no mapping is its `bare` field."""
    own = card if isinstance(card, Fields) else {Text(bare): card}
    made = Fields({Text(name): value, **own})
    made.place = card.place or Place(Path())
    return made


def _check_choices(columns: Columns, entries: list[Node]) -> None:
    asked = [*columns.skipped, *(header for _, header in columns.chosen)]
    headers = headers_of(entries) if asked else []
    for header in asked:
        if key_of(header) not in map(key_of, headers):
            raise UsageError(f'there is no column "{header}"; {did_you_mean(header, headers)}')
