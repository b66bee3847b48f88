"""woodtype check: make the files that a build would, and keep only their problems."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from woodtype.diagnostics import Place, UsageError, carry_on, note, stop_on_errors, strictly
from woodtype.documents.catalogue import follows_others
from woodtype.documents.jobs import make_planned_files, run_all
from woodtype.documents.orders import BookOrder, DeckOrder, Order, Printer, SheetOrder
from woodtype.games.finder import default_games, find_cards, find_game, is_game
from woodtype.pipeline.atomic import change_files
from woodtype.pipeline.build import editions_of, plan
from woodtype.pipeline.run import Run, setting_large_files_aside
from woodtype.pipeline.scheduler import has_own_templates
from woodtype.sources.front_matter import is_downloaded_brew
from woodtype.sources.suffixes import LOOSE_MARKDOWN


class _Edition(NamedTuple):
    """A game in one language, and what to do about its translation."""

    folder: Path
    lang: str
    lists_untranslated: bool
    remember: bool


@strictly()
@setting_large_files_aside()
def check(
    names: Sequence[str | Path],
    printer: Printer,
    run: Run,
    game: str | Path | None,
    cards: Mapping[str, Any],
    remember: bool = False,
) -> dict[Path, str]:
    """Log every problem, and return what each source was taken for.

    With `game`, YAML and JSON files are its characters. `cards` are fields of a DeckOrder.
    With `remember`, each game's translation is marked as up to date with its original.
    """
    if remember and not printer.lang:
        raise UsageError("--remember marks a translation as up to date, so it needs --lang")
    chosen = find_game(game) if game else None
    games: list[Path] = []
    if not names:
        games = [chosen] if chosen else default_games()
    texts: list[Path] = []
    orders: list[Order] = []
    taken: dict[Path, str] = {}
    for name in names:
        with carry_on():
            if is_game(path := find_cards(name)):
                games.append(path)
                continue
            from woodtype.games.game_of_file import game_of_characters, game_of_part

            if played := game_of_characters(path, chosen):
                orders.append(SheetOrder((played,), printer, path))
                taken[path] = f"characters of {played.name}"
            elif whole := path.is_file() and game_of_part(path):  # it needs the game's rules
                games.append(whole)
            elif path.suffix.lower() in LOOSE_MARKDOWN or is_downloaded_brew(path):
                texts.append(path)
            else:
                orders.append(DeckOrder((path,), printer, **cards))
                taken[path] = "a deck"
    games, texts = list(dict.fromkeys(games)), list(dict.fromkeys(texts))
    orders += [BookOrder(tuple(texts), printer)] if texts else []
    with run.scheduler(repeats_jobs=True):
        planned = [order for folder in games for order in _orders(folder, printer, cards)]
        planned.sort(key=follows_others)
        with carry_on():
            run_all(_make_and_discard, [*planned, *orders], "Checking")
        with carry_on():
            editions = (
                each for folder in games for each in editions_of([folder], printer).values()
            )
            jobs = [
                _Edition(folder, own.lang, bool(printer.lang), remember) for folder, own in editions
            ]
            for to_write in filter(None, run_all(_check_unprinted_parts, jobs)):
                stop_on_errors()
                change_files(to_write)
                [path] = to_write
                note("the translation is marked as up to date", Place(path))
    return dict.fromkeys(games, "a game") | dict.fromkeys(texts, "Markdown") | taken


def _orders(game: Path, printer: Printer, cards: Mapping[str, Any]) -> Iterator[Order]:
    """A build's orders, with the options for cards that were given."""
    asked = {name: cards[name] for name in ("card", "overflow") if name in cards}
    for order in plan(editions_of([game], printer)).values():
        yield replace(order, **asked) if isinstance(order, DeckOrder) else order


def _make_and_discard(order: Order) -> None:
    """The piece stays in the cache for a build, and only its problems come back."""
    is_guide = isinstance(order, BookOrder) and order.audience == "players"
    if is_guide and not has_own_templates(order):
        from woodtype.documents.book.make import read_rulebooks

        # Its pages only repeat the rulebook's, but a passage for the GM would stop it.
        read_rulebooks(order, for_players=True)
    else:
        make_planned_files(order)


def _check_unprinted_parts(job: _Edition) -> dict[Path, bytes]:
    """Examples and odds must hold even while no chapter shows them, and so must a translation.

    It returns the file in which the translation remembers its original, if that was asked for.
    """
    from woodtype.documents.odds.lookup import odds_of
    from woodtype.games.game import load_game
    from woodtype.games.translation_check import check_translation

    folder, lang, lists_untranslated, remember = job
    game, to_write = load_game(folder, lang), {}
    with carry_on():
        originals = check_translation(game, lists_untranslated) if game.files.layers else None
        if originals and remember:
            to_write[originals.path] = originals.encoded()
        elif originals:
            originals.warn_of_changes()
            if lists_untranslated and not originals.are_remembered():
                note("once it is up to date, add --remember, to be told when the original changes")
    with carry_on():
        game.examples()
    odds_of(game)
    return to_write
