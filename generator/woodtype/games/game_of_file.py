"""Which game a file that someone names belongs to, if any."""

from pathlib import Path

from woodtype.bundle import TRANSLATIONS
from woodtype.diagnostics import Place, SourceError, collecting
from woodtype.games.deck_sources import files_named
from woodtype.games.finder import MANIFEST, find_game, is_translation
from woodtype.games.game import load_game
from woodtype.games.tables import holds_characters
from woodtype.sources.suffixes import DATA, NEAR_YAML
from woodtype.sources.values import Fields, Text
from woodtype.sources.yaml_file import read_yaml

_FOLDERS = ("rulebook", "decks", "kit", "templates", "art", TRANSLATIONS)


def game_of_part(path: Path) -> Path | None:
    """The game of which a file is one of the sources."""
    if game := _enclosing_game(path):
        first = path.relative_to(game).parts[0]
        if first in _FOLDERS or first.lower().endswith(NEAR_YAML):
            return game
        with collecting():  # the game's faults are no concern of a file that it does not use
            return game if path in files_named(load_game(game)) else None
    return None


def game_of_characters(path: Path, chosen: Path | None) -> Path | None:
    """The game whose characters a file holds. A loose list of names may as well be cards."""
    if path.suffix.lower() not in DATA:
        return None
    around = _enclosing_game(path)
    if chosen or (around and path.is_relative_to(around / "decks")):
        return chosen
    source = None
    with collecting():  # whichever job reads the file will report its faults
        source = read_yaml(path)
    if source is None or not holds_characters(source):
        return None
    keys = {k.casefold(): v for k, v in source.items()} if isinstance(source, Fields) else {}
    if around or not keys.keys() & {"game", "characters"}:
        return around
    named = keys.get("game")
    if isinstance(named, Text) and named:
        with collecting():
            beside = path.parent / named
            return find_game(beside if (beside / MANIFEST).is_file() else named)
    message = "cannot find the game that these characters are for"
    raise SourceError(named.place if named else Place(path), message, "name it with --game GAME")


def _enclosing_game(path: Path) -> Path | None:
    games = [folder for folder in path.parents if (folder / MANIFEST).is_file()]
    return next((folder for folder in games if not is_translation(folder)), None)
