"""A game's character.yaml, joined to its tables and decks."""

from functools import cache
from typing import Any

from woodtype.bundle import SHARED
from woodtype.characters.creation import Creation
from woodtype.characters.definition import define_creation
from woodtype.characters.outline import Row
from woodtype.characters.steps.base import GameData
from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.games.decks import deck_names, load_deck
from woodtype.games.game import Game
from woodtype.sources import files
from woodtype.sources.schema import checked
from woodtype.sources.values import Text, plain
from woodtype.sources.yaml_file import read_yaml

DEFINITION = "character.yaml"
_PORTRAITS = "portraits"


def has_creation(game: Game) -> bool:
    """Whether the game has a character.yaml."""
    return files.inside(game.folder, DEFINITION) is not None


def load_creation(game: Game) -> Creation:
    """Load the game's character.yaml. It is an error to have none."""
    node = game.read(DEFINITION)
    if node is None:
        message = "this game does not say how characters are made"
        raise SourceError(Place(game.folder), message, f"add a {DEFINITION}")
    data = GameData(game.rules, game.table, cache(lambda: _cards(game)), _portrait_set)
    return define_creation(node, game.id, data)


def _portrait_set(name: Text) -> list[dict[str, Row]]:
    """The layers of a built-in set of portrait parts, whose pictures any theme can find."""
    known = files.listing(SHARED / _PORTRAITS)
    if (folder := name.strip().lower()) not in known:
        hint = f"{did_you_mean(name, known)}; or list tables of your own, as [heads, hats]"
        raise SourceError(name.place, f'there is no set of portraits "{name}"', hint)
    tables = checked(
        dict[Text, list[dict[Text, Any]]], read_yaml(SHARED / _PORTRAITS / folder / "parts.yaml")
    )
    return [
        {str(row[Text("name")]): _part(row, folder) for row in rows} for rows in tables.values()
    ]


def _part(row: dict[Text, Any], folder: str) -> Row:
    part = {str(key): value for key, value in row.items()}
    if picture := part.get("picture"):
        part["picture"] = f"{_PORTRAITS}/{folder}/{picture}"
    return part


def _cards(game: Game) -> list[Row]:
    return [
        plain(card.fields)
        | {"name": card.title or card.name, "title": card.title, "text": str(card.text)}
        | {"type": card.type, "number": card.number, "count": card.count, "deck": name}
        for name in deck_names(game)
        for card in load_deck(game, name).cards
    ]
