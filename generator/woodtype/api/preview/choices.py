"""The options that can be switched in the page."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import get_args

from woodtype.api.options import BookOptions, BookSize, CardOptions, Paper, order_fields, read
from woodtype.api.preview.messages import Subject
from woodtype.bundle import SETTINGS_FILE, THEMES, WORDING
from woodtype.documents.orders import BookOrder, ChapterOrder, DeckOrder, Edition, Order
from woodtype.games.game import Game
from woodtype.games.translations import translations_of
from woodtype.impose.sizes import CARD_SIZES
from woodtype.pipeline.settings import READERS
from woodtype.sources import files
from woodtype.theme.theme_folder import OWN_THEMES, THEME_FILE

_OF_PRINTER = ("theme", "lang", "paper")


def with_choices(subject: Subject, chosen: Mapping[str, str]) -> Subject:
    """The subject with these options in place of its own. A wrong one is a `UsageError`."""
    printer = {key: read(key, READERS[key], chosen[key]) for key in _OF_PRINTER if key in chosen}
    cards = order_fields(CardOptions, {"card": chosen.get("card")})
    book = order_fields(BookOptions, {name: chosen.get(name) for name in ("size", "edition")})
    return replace(
        subject, printer=subject.printer | printer, cards=subject.cards | cards, book=book
    )


def choices_for(source: Path, game: Game | None, order: Order) -> dict[str, list[str]]:
    """The values on offer, for each option that changes what an order prints."""
    choices = {"theme": _themes(source), "lang": _languages(game), "paper": list(get_args(Paper))}
    if isinstance(order, DeckOrder):
        choices["card"] = list(CARD_SIZES)
    if isinstance(order, BookOrder | ChapterOrder):
        choices["size"] = list(get_args(BookSize))
    if isinstance(order, BookOrder):
        choices["edition"] = list(get_args(Edition))
    return choices


def _themes(source: Path) -> list[str]:
    homes = [source if source.is_dir() else source.parent]
    homes += [Path.cwd()] if Path(SETTINGS_FILE).is_file() else []
    folders = [*(home / OWN_THEMES for home in homes), THEMES]
    themes = (folder / name for folder in folders for name in files.listing(folder))
    return list(dict.fromkeys(theme.name for theme in themes if (theme / THEME_FILE).is_file()))


def _languages(game: Game | None) -> list[str]:
    """A game's translations, and then the languages that Woodtype has its own words in."""
    own = list(translations_of(game.folder)) if game else []
    built_in = sorted(["en", *(path.stem for path in WORDING.glob("*.po"))])
    return list(dict.fromkeys([*own, *built_in]))
