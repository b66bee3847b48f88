"""woodtype check: fill the orders that a build would, and keep only their problems."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from woodtype.diagnostics import Place, SourceError, carry_on, collecting, strictly
from woodtype.documents.jobs import fill_planned, run_all
from woodtype.documents.orders import BookOrder, DeckOrder, Order, Printer, SheetOrder
from woodtype.games.finder import MANIFEST, default_games, find_game, find_source, game_around
from woodtype.pipeline.build import plan
from woodtype.pipeline.run import Run

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_DATA = (".yaml", ".yml", ".json")
_FOLDERS = ("rulebook", "decks", "kit", "templates", "art")


@strictly()
def check(
    names: Sequence[str | Path],
    printer: Printer,
    run: Run,
    game: str | Path | None = None,
    cards: Mapping[str, Any] | None = None,
) -> dict[Path, str]:
    """Log every problem, and return what each source was taken for.

    With `game`, YAML and JSON files are its characters. `cards` are fields of a DeckOrder.
    """
    owner = find_game(game) if game else None
    games: list[Path] = [] if names else [owner] if owner else default_games()
    texts: list[Path] = []
    orders: list[Order] = []
    taken: dict[Path, str] = {}
    for name in names:
        with carry_on():
            path = find_source(name)
            if path.is_dir():
                games.append(path)
            elif played := _game_of_characters(path, owner):
                orders.append(SheetOrder((played,), printer, path))
                taken[path] = f"characters of {played.name}"
            elif whole := _game_of_part(path):
                games.append(whole)
            elif path.suffix.lower() in _MARKDOWN:
                texts.append(path)
            else:
                orders.append(DeckOrder((path,), printer, **(cards or {})))
                taken[path] = "a deck"
    games, texts = list(dict.fromkeys(games)), list(dict.fromkeys(texts))
    orders += [BookOrder(tuple(texts), printer)] if texts else []
    with run.press():
        # One game at a time, since a combined book holds nothing that their own books do not.
        planned = [order for folder in games for order in plan([folder], printer).values()]
        with carry_on():
            run_all(
                _proof, [*(_sized(order, cards or {}) for order in planned), *orders], "Checking"
            )
        with carry_on():
            run_all(_unprinted, games)
    return dict.fromkeys(games, "a game") | dict.fromkeys(texts, "Markdown") | taken


def _proof(order: Order) -> None:
    """The piece stays in the cache for a build, and only its problems come back."""
    fill_planned(order)


def _unprinted(folder: Path) -> None:
    """Examples and odds must hold even while no chapter shows them."""
    from woodtype.documents.odds.lookup import odds_of
    from woodtype.games.game import load_game

    game = load_game(folder)
    with carry_on():
        game.examples()
    odds_of(game)


def _sized(order: Order, cards: Mapping[str, Any]) -> Order:
    """A game's decks take the size and overflow that were asked for."""
    asked = {name: cards[name] for name in ("card", "overflow") if name in cards}
    return replace(order, **asked) if isinstance(order, DeckOrder) else order


def _game_of_part(path: Path) -> Path | None:
    """A game's own file needs its rules, so the whole game is checked."""
    game = game_around(path)
    if game is None:
        return None
    first = path.relative_to(game).parts[0]
    return game if first in _FOLDERS or first.lower().endswith((".yaml", ".yml")) else None


def _game_of_characters(path: Path, owner: Path | None) -> Path | None:
    """The game whose characters a file holds, if it holds any."""
    if path.suffix.lower() not in _DATA:
        return None
    around = game_around(path)
    if owner or (around and path.is_relative_to(around / "decks")):
        return owner
    from woodtype.games.tablefiles import holds_characters
    from woodtype.sources.values import Fields, Text
    from woodtype.sources.yamlfile import read_yaml

    source = None
    with collecting():  # whichever job reads the file will tell its faults
        source = read_yaml(path)
    keys = {k.casefold(): v for k, v in source.items()} if isinstance(source, Fields) else {}
    if source is None or not holds_characters(source):
        return None
    if around or not keys.keys() & {"game", "characters"}:
        return around
    named = keys.get("game")
    if isinstance(named, Text) and named:
        with collecting():
            beside = path.parent / named
            return find_game(beside if (beside / MANIFEST).is_file() else named)
    message = "cannot find the game that these characters are for"
    raise SourceError(named.place if named else Place(path), message, "name it with --game GAME")
