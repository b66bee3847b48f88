"""Read a deck, from a game's decks/ folder or from a loose file or folder."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from woodtype.diagnostics import (
    Place,
    SourceError,
    Stopped,
    UsageError,
    carry_on,
    collecting,
    did_you_mean,
    error,
    note,
    stop_on_errors,
    warn,
)
from woodtype.games.card_entries import DECK_DETAILS, find_entries
from woodtype.games.cards import Card, headers_of, is_untitled, make_card
from woodtype.games.headers import Columns, field_headers, key_of
from woodtype.games.other_card_tools import convert_cells
from woodtype.games.picture_folder import picture_entries
from woodtype.games.rpg_cards import is_rpg_card, with_plain_text
from woodtype.games.spreadsheet_cards import read_table
from woodtype.sources import limits
from woodtype.sources.suffixes import DATA, LOOSE_DECKS
from woodtype.sources.values import Fields, Node, Text, place_of, placed, wrong_name
from woodtype.sources.yaml_file import read_yaml

if TYPE_CHECKING:  # a loose deck is read without loading these
    from woodtype.games.game import Game
    from woodtype.games.manifest import DeckSettings
    from woodtype.rules.ruleset import Rules


@dataclass(frozen=True)
class Deck:
    """The cards of one file, worksheet, table or folder of pictures."""

    name: str
    path: Path
    title: Text
    mark: Text  # an icon that tells this deck's cards from those of the others
    cards: tuple[Card, ...]
    cards_stand_alone: bool = True  # so that a part of the file can be read by itself
    settings: DeckSettings | None = None  # in a game

    def picture_folders(self, root: Path) -> list[Path]:
        """Where a picture is named from: the game's folder, or else the deck's."""
        return [self.path] if self.path.is_dir() else [root, self.path.parent]


def deck_names(game: Game) -> list[str]:
    """The names of the game's decks, the default first."""
    from woodtype.games.deck_sources import deck_sources

    return list(deck_sources(game))


def load_deck(game: Game, name: str, columns: Columns | None = None) -> Deck:
    """Read one of a game's decks, and check its cards' types against game.yaml."""
    from woodtype.games.deck_sources import columns_for, deck_sources

    sources = deck_sources(game)
    if name not in sources:
        raise SourceError(place_of(name), f'there is no deck "{name}"', did_you_mean(name, sources))
    source = sources[name]
    if not source.path:
        raise Stopped
    columns = source.columns(columns_for(game, columns or Columns()))
    if source.settings.table:
        cards = _cards(*_table_entries(game, source.settings.table, columns), None)
        deck = Deck(name, source.path, Text(), Text(), cards, cards_stand_alone=False)
    else:
        versions = game.files.versions(source.path) or [source.path]
        deck = _translated_deck(versions, columns, source.worksheet, game.rules)
    deck = replace(deck, name=str(name), settings=source.settings)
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
                message = f'"{header}" prints as a labeled line'
                warn(header.place, message, did_you_mean(header, near))
    return deck


def _translated_deck(versions: list[Path], columns: Columns, worksheet: str, rules: Rules) -> Deck:
    """A deck, given its original file and then its translations."""
    original, *translations = versions
    if not translations:
        return read_deck(original, columns, worksheet, rules)
    from woodtype.games.translated_cards import paired_with
    from woodtype.games.translated_yaml import read_translated

    if original.suffix.lower() in DATA:
        deck = read_deck(original, columns, worksheet, rules, read_translated(versions, "deck"))
    else:
        deck = read_deck(translations[-1], columns, worksheet, rules)
        if cards := original_cards(original, columns, worksheet, rules):
            deck = replace(deck, cards=paired_with(cards, deck.cards, translations[-1]))
    return replace(deck, path=original, cards_stand_alone=False)


def original_cards(
    path: Path, columns: Columns, worksheet: str, rules: Rules | None = None
) -> tuple[Card, ...]:
    """The cards of a spreadsheet that has been translated; none if they cannot be read."""
    for own in (columns, Columns()):  # a translation may choose its columns by its own headers
        with collecting(), suppress(UsageError):  # its faults are those of another edition
            return read_deck(path, own, worksheet, rules).cards
    return ()


def read_deck(
    path: Path,
    columns: Columns,
    worksheet: str = "",
    rules: Rules | None = None,
    data: Node | None = None,
) -> Deck:
    """Read a file of cards, or a folder of pictures. With `rules`, {{ formulas }} are filled in.

    `data` is a YAML file's content, where that has been read already.
    """
    about: dict[str, Text] = {}
    name, stand_alone = worksheet or path.stem, True
    if path.is_dir():
        entries, name, rules = picture_entries(path), path.name, None
    elif path.suffix.lower() in DATA:
        entries = find_entries(read_yaml(path) if data is None else data, about, columns)
    elif path.suffix.lower() in LOOSE_DECKS:
        entries, stand_alone = read_table(path, columns, worksheet)
        convert_cells(entries)
    else:
        hint = "give a YAML, JSON, CSV, TSV, XLSX or ODS file, or a folder of pictures"
        raise SourceError(Place(path), "this is not a kind of file that holds cards", hint)
    if not entries:
        stop_on_errors()
        raise SourceError(Place(path), "there are no cards in this file")
    cards = _cards(entries, columns, rules)
    title, mark, back, back_image = (about.get(key, Text()) for key in DECK_DETAILS)
    if back or back_image:
        back = rules.expand(back) if rules else back
        cards = tuple(
            replace(card, back=card.back or back, back_image=card.back_image or back_image)
            for card in cards
        )
    # Whether a card may lack a title depends on the other cards.
    stand_alone &= all(card.title for card in cards)
    return Deck(name, path, title, mark, cards, stand_alone)


def _table_entries(game: Game, name: Text, columns: Columns) -> tuple[list[Node], Columns]:
    """A table's rows under the labels that a card prints, and which of them is the title."""
    table = game.table(name)
    fed = field_headers(tuple(table.labels), columns)
    if table.file and "title" not in fed:
        columns = replace(columns, chosen=(*columns.chosen, ("title", table.title_field)))
        fed = field_headers(tuple(table.labels), columns)
    unlabeled = set(map(key_of, [*fed.values(), *columns.skipped]))

    def label(key: Text) -> Text:
        if table.file:
            return key if key_of(key) in unlabeled else table.labels[key]
        term = game.rules.terms.get(key, key)  # "HP" for hp
        return Text(term, key.place) if key_of(term) == key_of(key) else key

    labels = {key: label(key) for key in table.labels}
    return [
        placed(Fields({labels[key]: cell for key, cell in row.items() if key in labels}), row.place)
        for row in table.rows
    ], columns


def _cards(entries: list[Node], columns: Columns, rules: Rules | None) -> tuple[Card, ...]:
    headers = headers_of(entries)
    _check_choices(columns, headers)
    entries = _without_rpg_cards_notation(entries, columns)
    needs_title = not is_untitled(entries, columns)
    if rules:
        from woodtype.games.card_formulas import filled_in
    cards: list[Card] = []
    total = 0
    for number, entry in enumerate(entries, 1):
        with carry_on():
            filled = filled_in(entry, rules, columns, headers) if rules else entry
            cards.append(make_card(number, filled, columns, needs_title))
            total += max(1, cards[-1].count)
        if total > limits.CARDS:
            raise SourceError(entry.place, f"the deck passes the limit of {limits.CARDS:,} cards")
    return tuple(cards)


def _without_rpg_cards_notation(entries: list[Node], columns: Columns) -> list[Node]:
    plain, styles = [], dict[str, None]()
    for entry in entries:
        if isinstance(entry, Fields) and is_rpg_card(entry, columns):
            entry, left_off = with_plain_text(entry, columns)
            styles |= dict.fromkeys(left_off)
        plain.append(entry)
    if styles:
        note(f"the styles of rpg-cards are left off: {', '.join(styles)}")
    return plain


def _check_choices(columns: Columns, headers: list[Text]) -> None:
    """Each column that is chosen or skipped, by an option or in game.yaml, must be there."""
    keys = set(map(key_of, headers))
    asked = [*columns.skipped, *(header for _, header in columns.chosen)]
    missing = [header for header in asked if key_of(header) not in keys]
    for header in missing:
        with carry_on():
            hint = did_you_mean(header, headers)
            raise wrong_name(header, f'there is no column "{header}"', hint)
    if missing:
        raise Stopped
