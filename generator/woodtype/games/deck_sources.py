"""Which decks a game has, and the file, worksheet or table that holds each."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, carry_on, did_you_mean, error
from woodtype.games.game import Game
from woodtype.games.headers import Columns, key_of
from woodtype.games.manifest import DeckSettings
from woodtype.games.spreadsheet_cards import worksheets_of_cards
from woodtype.sources import files
from woodtype.sources.suffixes import DECKS, LOOSE_DECKS, WORKBOOKS
from woodtype.sources.values import Text

_FIELD_IN_TEMPLATE = re.compile(r"""\bcard(?:\.(\w+)|\[["'](.+?)["']\])""")


@dataclass(frozen=True)
class DeckSource:
    """Where a deck's cards are, and its settings in game.yaml."""

    path: Path | None  # None if its settings have an error, which has been logged
    settings: DeckSettings
    worksheet: str = ""

    def columns(self, asked: Columns) -> Columns:
        """The deck's own choice of columns, with those on the command line coming first."""
        taken = {key_of(header) for header in (*asked.skipped, *dict(asked.chosen).values())}
        own = self.settings.columns.items()
        chosen = [(f, h) for f, h in own if f not in dict(asked.chosen) and key_of(h) not in taken]
        skipped = [header for header in self.settings.skip if key_of(header) not in taken]
        return replace(asked, chosen=(*chosen, *asked.chosen), skipped=(*skipped, *asked.skipped))


def columns_for(game: Game, asked: Columns) -> Columns:
    """The choice of columns, with what the game's language and templates say of them."""
    sources = map(files.read_text, game.paths("templates", ".html"))
    named = (found for source in sources for found in _FIELD_IN_TEMPLATE.findall(source))
    in_templates = frozenset(key_of(attribute or item) for attribute, item in named)
    return replace(asked, language=game.manifest.language, in_templates=in_templates)


def deck_sources(game: Game) -> dict[str, DeckSource]:
    """The game's decks by name: those in game.yaml, then "core", then the rest of decks/."""
    paths: dict[str, Path] = {}
    for path in game.paths("decks", *DECKS):
        if paths.setdefault(path.stem, path) != path:
            error(Place(path), f'there is already a deck "{path.stem}"', "rename or remove one")
    named: dict[str, DeckSource] = {}
    for name, settings in game.manifest.decks.items():
        found = {str(name): DeckSource(None, settings)}
        with carry_on():
            found = _named_decks(game, name, settings, paths)
        for own, source in found.items():
            named[own] = replace(source, path=None) if name in game.broken_decks else source
    # A file that game.yaml takes a deck from by its name or a worksheet's gives no other decks.
    used = {s.path for name, s in named.items() if s.settings.file or s.settings.worksheet}
    used |= {_file_named(game, source.settings.file) for source in named.values()}
    listed = {(source.path, source.worksheet) for source in named.values()}
    for table in game.tables.values():  # nor does a file or a worksheet that holds a table
        if table and table.file:
            sheets = _worksheets(table.file, DeckSettings())
            held = (s for s in sheets if key_of(s) == key_of(table.worksheet or table.name))
            listed |= {(table.file, sheet) for sheet in held}
            used |= {table.file} if len(sheets) < 2 else set()
    for stem, path in sorted(paths.items(), key=lambda pair: pair[0] != "core"):
        if path in used:
            continue
        if stem in game.manifest.decks:
            settings = game.manifest.decks[Text(stem)]
            if settings.file or settings.table:
                message = f'game.yaml takes the deck "{stem}" from somewhere else'
                error(Place(path), message, "rename this file, or that deck")
            continue
        for own, source in _decks_in(game, path, DeckSettings(), paths).items():
            if (path, source.worksheet) not in listed:
                named[f"{stem}-{own}" if own in named else own] = source
    return named


def files_named(game: Game) -> set[Path]:
    """The files and folders that decks and tables are taken from, wherever they are."""
    found = (_file_named(game, settings.file) for settings in game.manifest.decks.values())
    of_tables = (table.file for table in game.tables.values() if table)
    return {path for path in (*found, *of_tables) if path}


def _named_decks(
    game: Game, name: Text, settings: DeckSettings, paths: dict[str, Path]
) -> dict[str, DeckSource]:
    """The deck that an entry of game.yaml names; or those of a workbook, if it names that."""
    if settings.table:
        table = game.table(settings.table)
        return {str(name): DeckSource((table.name.place or Place(game.folder)).path, settings)}
    path = _file(game, settings.file) if settings.file else paths.get(name)
    if path and settings.worksheet:
        if path.suffix.lower() not in WORKBOOKS:
            message = f"{path.name} has no worksheets"
            raise SourceError(settings.worksheet.place, message, 'remove "worksheet"')
        return {str(name): DeckSource(path, settings, settings.worksheet)}
    if path and not settings.file:
        return _decks_in(game, path, settings, paths)
    if path and len(_worksheets(path, settings)) < 2:
        return {str(name): DeckSource(path, settings)}
    books = [path] if path else list(paths.values())
    sheets = [(book, sheet) for book in books for sheet in _worksheets(book, settings)]
    wanted = settings.worksheet or name
    if len(alike := [pair for pair in sheets if key_of(pair[1]) == key_of(wanted)]) == 1:
        return {str(name): DeckSource(alike[0][0], settings, alike[0][1])}
    names = [sheet for _, sheet in sheets]
    if path:
        message = f"several worksheets of {path.name} hold cards: {', '.join(names)}"
        raise SourceError(
            settings.file.place, message, f'choose one, as in "worksheet: {names[0]}"'
        )
    if alike:
        message = f'several workbooks have a worksheet "{wanted}"'
        raise SourceError(wanted.place, message, 'choose one with "file"')
    if settings.worksheet:
        hint = did_you_mean(wanted, names, 'name its workbook with "file"')
        raise SourceError(wanted.place, f'no workbook in decks/ has cards in "{wanted}"', hint)
    hint = did_you_mean(name, [*paths, *names])
    hint = f'to print the table, add "table: {name}"' if name in game.tables else hint
    raise SourceError(name.place, f'there is no deck "{name}" in decks/', hint)


def _decks_in(
    game: Game, path: Path, settings: DeckSettings, paths: dict[str, Path]
) -> dict[str, DeckSource]:
    """A file is one deck, unless several worksheets hold cards. Then each is, under its name."""
    if len(sheets := _worksheets(path, settings)) < 2:
        return {path.stem: DeckSource(path, settings)}
    own = {key_of(s.worksheet or name) for name, s in game.manifest.decks.items() if not s.table}
    taken = {stem.casefold() for stem in paths if stem != path.stem}
    decks: dict[str, DeckSource] = {}
    for sheet in sheets:
        name = key_of(sheet).replace("_", "-")
        if name in taken or name in decks or not name[0].isalnum():
            name = f"{path.stem}-{len(decks) + 1}"
        elif key_of(sheet) in own - {key_of(path.stem)} and path.stem in game.manifest.decks:
            continue  # it has an entry of its own
        decks[name] = DeckSource(path, settings, sheet)
    return decks


def _worksheets(path: Path, settings: DeckSettings) -> tuple[str, ...]:
    if path.suffix.lower() not in WORKBOOKS:
        return ()
    return worksheets_of_cards(path, DeckSource(path, settings).columns(Columns()))


def _file_named(game: Game, name: str) -> Path | None:
    """A file or folder of the game, by its path from the game's folder or from decks/."""
    for folder in (game.folder, game.folder / "decks") if name else ():
        path = Path(os.path.normpath(folder / files.as_path(name)))
        is_inside = game.folder in Path(os.path.realpath(path)).parents
        if is_inside and (files.inside(game.folder, path) or files.full_listing(path)):
            return path
    return None


def _file(game: Game, name: Text) -> Path:
    if path := _file_named(game, name):
        if path.is_file() and path.suffix.lower() not in LOOSE_DECKS:
            hint = "give a YAML, JSON, CSV, TSV, XLSX or ODS file, or a folder of pictures"
            raise SourceError(name.place, f'"{name}" is not a kind of file that holds cards', hint)
        return path
    given = game.folder / files.as_path(name)
    if not Path(os.path.realpath(given)).is_relative_to(game.folder):
        message = f'"{name}" is outside the folder {game.id}, so it is not read'
        raise SourceError(name.place, message, "copy the file in")
    known = [f"decks/{file}" for file in files.listing(game.folder / "decks")]
    raise SourceError(name.place, f'there is no file "{name}"', did_you_mean(name, known))
