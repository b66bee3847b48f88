"""Each job, from its options to its files. A method's docstring is also its command's help.

Imports are late, so that `--help` is quick.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec, Unpack

from woodtype.api import options as known
from woodtype.api import values
from woodtype.api.naming import default_name, file_type, output_file, require_suffix
from woodtype.api.options import Name, one_of, order_fields, read
from woodtype.api.results import Result, gathering_warnings
from woodtype.bundle import CONTENT, LOOSE_THEME
from woodtype.diagnostics import Place, Problem, UsageError, note
from woodtype.documents import orders
from woodtype.games.finder import (
    default_games,
    find_cards,
    find_game,
    find_source,
    games_in,
    typed_path,
)
from woodtype.sources.suffixes import DATA, YAML

if TYPE_CHECKING:
    from woodtype.odds.table import OddsTable
    from woodtype.pipeline.run import Run, Written

P = ParamSpec("P")

_REMEMBERED = ("paper", "flip", "back_offset")


def _job(method: Callable[P, Result]) -> Callable[P, Result]:
    """Give a method's result its warnings, and raise its errors as `ProblemsFound`."""

    @wraps(method)
    def job(*args: P.args, **kwargs: P.kwargs) -> Result:
        try:
            signature(method).bind(*args, **kwargs)
        except TypeError as failure:
            raise UsageError(str(failure)) from None
        with gathering_warnings() as warnings:
            result = method(*args, **kwargs)
        result.warnings.extend(warnings)
        return result

    return job


@dataclass(frozen=True, kw_only=True)
class Shop:
    """The settings that every job shares. Those left out come from woodtype.yaml."""

    paper: known.Paper | None = None
    flip: known.Flip | None = None
    back_offset: str | Sequence[float] | None = None
    low_ink: bool = False
    dpi: int | str | None = None  # or "original"
    theme: str | None = None
    lang: str | None = None
    cache: bool = True
    force: bool = False
    progress: Callable[[str, int, int], None] | None = None  # label, done, total

    @_job
    def build(self, *games: Name, out: Name = "build") -> Result:
        """Print every piece of every game into a folder."""
        from woodtype.pipeline.build import build

        folders = list(dict.fromkeys(find_game(_name(game)) for game in games)) or default_games()
        return _result(build(folders, _path(out, "out"), _printer(self), _run(self)))

    @_job
    def clean(self, *, out: Name = "build") -> Result:
        """Remove what a build wrote, and nothing else."""
        from woodtype.pipeline.written_files import clean

        clean(_path(out, "out").absolute(), self.force)
        return Result([], [])

    @_job
    def check(
        self,
        *sources: Name,
        game: Name | None = None,
        remember: bool = False,
        **options: Unpack[known.CardOptions],
    ) -> Result:
        """Find every problem in the sources. Only `remember` writes anything."""
        from woodtype.pipeline.check import check

        fields = order_fields(known.CardOptions, options)
        names = [_name(source) for source in sources]
        played = _name(game, "game") if game else None
        result = Result([], [])
        result.checked = check(names, _printer(self), _run(self), played, fields, remember)
        return result

    @_job
    def book(
        self, *sources: Name, out: Name | None = None, **options: Unpack[known.BookOptions]
    ) -> Result:
        """Make a rulebook from a game or from Markdown files. Several games make one volume."""
        fields = order_fields(known.BookOptions, options)
        if not sources:
            raise UsageError("name a game, or Markdown files")
        paths = tuple(dict.fromkeys(find_source(_name(source)) for source in sources))
        order = orders.BookOrder(paths, _printer(self), **fields)
        piece = "players-guide" if order.audience == "players" else "rulebook"
        if len(paths) > 1 and paths[0].is_dir():
            name = _default_name(self, None, f"combined-{piece}")
        else:
            name = _default_name(self, paths[0], piece)
        return _write(self, order, output_file(out, name))

    @_job
    def deck(
        self,
        source: Name | None = None,
        *,
        out: Name | None = None,
        calibrate: bool = False,
        remember: bool = False,
        **options: Unpack[known.DeckOptions],
    ) -> Result:
        """Print cards, from a game, a spreadsheet, a YAML or JSON file, or a folder of pictures."""
        fields = order_fields(known.DeckOptions, options)
        if fields.get("reverse_backs") and fields.get("layout") != "manual":
            raise UsageError("--reverse-backs goes with --layout manual")
        if not (source or calibrate or remember):
            raise UsageError("name a game, or a file of cards")
        printer = _printer(self)
        if remember:
            _remember(self, printer)
        path = find_cards(_name(source)) if source else None
        if calibrate:
            file = output_file(out, _default_name(self, path, "calibration"))
            return _write(self, orders.CalibrationOrder((Path.cwd(),), printer), file)
        if not path:
            return Result([], [])
        is_reprint = bool(fields.get("changed"))
        piece = "-".join(["deck", *fields.get("decks", ())]) + ("-changed" if is_reprint else "")
        file = output_file(out, _default_name(self, path, piece), can_be_data=not is_reprint)
        return _write(self, orders.DeckOrder((path,), printer, file_type(file), **fields), file)

    @_job
    def box(
        self, source: Name, *, out: Name | None = None, **options: Unpack[known.BoxOptions]
    ) -> Result:
        """Print a tuck box to cut and fold, sized for a deck."""
        fields = order_fields(known.BoxOptions, options)
        path = find_cards(_name(source))
        order = orders.BoxOrder((path,), _printer(self), **fields)
        return _write(self, order, output_file(out, _default_name(self, path, "box")))

    @_job
    def sheet(
        self, game: Name, *, out: Name | None = None, **options: Unpack[known.SheetOptions]
    ) -> Result:
        """Print a character sheet that can be typed into, blank or filled."""
        fields = order_fields(known.SheetOptions, options)
        if fields.get("house_rules") and not fields.get("characters"):
            raise UsageError("--house-rules goes with --from")
        if fields.get("each") and fields.get("characters"):
            raise UsageError("--each makes blank sheets, so it cannot go with --from")
        folder = _game(game)
        order = orders.SheetOrder((folder,), _printer(self), **fields)
        return _write(self, order, output_file(out, _default_name(self, folder, "sheet")))

    @_job
    def pregens(
        self, game: Name, *, out: Name | None = None, **options: Unpack[known.PregensOptions]
    ) -> Result:
        """Make characters that are ready to play: on their sheets, or as JSON or YAML to edit."""
        fields = order_fields(known.PregensOptions, options)
        folder, seed = _game(game), fields.get("seed", orders.PregensOrder.seed)
        file = output_file(out, _default_name(self, folder, f"pregens-{seed}"), can_be_data=True)
        order = orders.PregensOrder((folder,), _printer(self), file_type(file), **fields)
        return _write(self, order, file)

    @_job
    def kit(
        self, game: Name, *, out: Name | None = None, **options: Unpack[known.KitOptions]
    ) -> Result:
        """Make all that one table needs for one evening, in one PDF."""
        fields = order_fields(known.KitOptions, options)
        folder = _game(game)
        order = orders.KitOrder((folder,), _printer(self), **fields)
        name = f"kit-lean-{order.seed}" if order.lean else f"kit-{order.seed}"
        return _write(self, order, output_file(out, _default_name(self, folder, name)))

    @_job
    def export(
        self,
        source: Name,
        target: known.Target,
        *,
        out: Name | None = None,
        **options: Unpack[known.ExportOptions],
    ) -> Result:
        """Write the files for a print shop, a virtual table or a screen."""
        from woodtype.pipeline.exports import export_order, takes_cards

        fields = order_fields(known.ExportOptions, options)
        target = read("target", one_of(known.Target), target)
        path = (find_cards if takes_cards(target) else find_source)(_name(source))
        folder = Path(_default_name(self, path, target)) if out is None else _path(out, "out")
        order = export_order(path, _printer(self), target, folder, **fields)
        return _result(_run(self).to_folder(order, folder))

    def odds(self, game: Name) -> dict[str, Any]:
        """A game's exact odds, as `woodtype odds --json` prints them."""
        import json

        data, _ = odds_json(self, game)
        return dict(json.loads(data))

    @_job
    def write_odds(self, game: Name, *, out: Name) -> Result:
        """Write a game's exact odds to a JSON or YAML file."""
        file = _path(out, "out")
        require_suffix(file, DATA)
        return _write(self, orders.OddsOrder((_game(game),), _printer(self), file_type(file)), file)

    def words(self, game: Name | None = None) -> str:
        """The words that Woodtype itself prints, as the text of a file for wording/."""
        text, _ = word_list(self, game)
        return text.decode()

    @_job
    def write_words(self, game: Name | None = None, *, out: Name) -> Result:
        """Write the words that Woodtype itself prints to a YAML file, to change or translate."""
        file = _path(out, "out")
        require_suffix(file, YAML)
        return _write(self, _words_order(self, game), file)

    @_job
    def new_game(
        self, folder: Name, *, starter: known.GameStarter = "plain", copy_of: Name | None = None
    ) -> Result:
        """Write a small, complete game, or a copy of another."""
        from woodtype.scaffold.new import copy_game, from_starter

        path = _path(folder, "folder")
        name = read("starter", one_of(known.GameStarter), starter)
        if copy_of and name != "plain":
            raise UsageError("choose a starter or a game to copy, not both")
        if copy_of:
            return Result(copy_game(path, find_game(_name(copy_of, "copy_of"))), [])
        return Result(from_starter(path, "game" if name == "plain" else name), [])

    @_job
    def new_deck(self, folder: Name, *, starter: known.DeckStarter = "plain") -> Result:
        """Write a game that is cards alone."""
        from woodtype.scaffold.new import from_starter

        is_plain = read("starter", one_of(known.DeckStarter), starter) == "plain"
        name = "deck" if is_plain else starter.lower()
        return Result(from_starter(_path(folder, "folder"), name), [])

    @_job
    def new_theme(self, folder: Name, *, copy_of: str = LOOSE_THEME) -> Result:
        """Write a copy of one of Woodtype's themes."""
        from woodtype.scaffold.new import copy_theme

        return Result(copy_theme(_path(folder, "folder"), str(copy_of)), [])

    @_job
    def schemas(self, game: Name) -> Result:
        """Write JSON Schemas into a game's folder, for completion in an editor."""
        from woodtype.scaffold.schema_files import missing_comments, write_schemas

        folder = _game(game)
        if folder.parent == CONTENT and not _path(game, "game").exists():
            raise UsageError(f"copy a bundled game first: woodtype new game NAME --from {game}")
        written = write_schemas(folder, self.force)
        for path, comment in missing_comments(folder).items():
            note(f"start {Place(path)} with this line:\n    {comment}")
        return Result(written, [])


def bundled_games() -> list[str]:
    """The names of the games that come with Woodtype."""
    return [game.name for game in games_in(CONTENT)]


def odds_json(shop: Shop, game: Name) -> tuple[bytes, list[Problem]]:
    """A game's odds as JSON, and the warnings."""
    return _unwritten(shop, lambda: orders.OddsOrder((_game(game),), _printer(shop)))


def word_list(shop: Shop, game: Name | None) -> tuple[bytes, list[Problem]]:
    """The words that Woodtype itself prints as YAML, and the warnings."""
    return _unwritten(shop, lambda: _words_order(shop, game))


def _words_order(shop: Shop, game: Name | None) -> orders.WordsOrder:
    return orders.WordsOrder((_game(game) if game else Path.cwd(),), _printer(shop), bool(game))


def _unwritten(shop: Shop, order: Callable[[], orders.Order]) -> tuple[bytes, list[Problem]]:
    """The one file of an order, and the warnings, among them any about the order's sources."""
    from woodtype.documents.jobs import make_files, run_all

    with gathering_warnings() as warnings, _run(shop).scheduler():
        [[file]] = run_all(make_files, [order()])
    return file.data, warnings


def odds_tables(shop: Shop, game: Name) -> tuple[list["OddsTable"], list[Problem]]:
    """A game's odds as tables to show, and the warnings."""
    from woodtype.documents.odds.make import all_tables

    with gathering_warnings() as warnings, _run(shop).scheduler():
        tables = list(all_tables(_game(game), _printer(shop).lang))
    return tables, warnings


def printer_settings(shop: Shop) -> dict[str, Any]:
    """The printer's settings that were given, checked. They come before woodtype.yaml."""
    from woodtype.pipeline.settings import READERS

    return {
        name: read(name, reader, values.as_text(value, ","))
        for name, reader in READERS.items()
        if (value := getattr(shop, name))
    }


def _printer(shop: Shop) -> orders.Printer:
    from woodtype.pipeline import settings

    return settings.printer(printer_settings(shop))


def _default_name(shop: Shop, source: Path | None, piece: str) -> str:
    return default_name(source, piece, _printer(shop).lang)


def _remember(shop: Shop, printer: orders.Printer) -> None:
    from woodtype.pipeline import settings

    given = {name: getattr(printer, name) for name in _REMEMBERED if getattr(shop, name)}
    if not given:
        raise UsageError("--remember goes with --paper, --flip or --back-offset")
    settings.remember(given)


def _run(shop: Shop) -> "Run":
    from woodtype.pipeline.run import Run

    return Run(shop.cache, shop.force, shop.progress)


def _write(shop: Shop, order: orders.Order, file: Path) -> Result:
    return _result(_run(shop).to_file(order, file))


def _result(written: "Written") -> Result:
    result = Result(list(written), [])
    result.pages = {path: file.pages for path, file in written.items()}
    result.printing = {path: file.printing for path, file in written.items()}
    return result


def _name(value: object, argument: str = "source") -> str:
    return read(argument, values.name, value)


def _path(value: object, argument: str) -> Path:
    return typed_path(_name(value, argument))


def _game(value: object) -> Path:
    return find_game(_name(value, "game"))
