"""woodtype check: make the files that a build would, and keep only their problems."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from woodtype.diagnostics import carry_on, strictly
from woodtype.documents.jobs import make_planned_files, run_all
from woodtype.documents.orders import BookOrder, DeckOrder, Order, Printer, SheetOrder
from woodtype.games.finder import default_games, find_cards, find_game, is_game
from woodtype.pipeline.build import editions_of, plan
from woodtype.pipeline.run import Run, setting_large_files_aside
from woodtype.pipeline.scheduler import has_own_templates
from woodtype.sources.suffixes import LOOSE_MARKDOWN


@strictly()
@setting_large_files_aside()
def check(
    names: Sequence[str | Path],
    printer: Printer,
    run: Run,
    game: str | Path | None,
    cards: Mapping[str, Any],
) -> dict[Path, str]:
    """Log every problem, and return what each source was taken for.

    With `game`, YAML and JSON files are its characters. `cards` are fields of a DeckOrder.
    """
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
            elif path.suffix.lower() in LOOSE_MARKDOWN:
                texts.append(path)
            else:
                orders.append(DeckOrder((path,), printer, **cards))
                taken[path] = "a deck"
    games, texts = list(dict.fromkeys(games)), list(dict.fromkeys(texts))
    orders += [BookOrder(tuple(texts), printer)] if texts else []
    with run.scheduler(repeats_jobs=True):
        planned = [order for folder in games for order in _orders(folder, printer, cards)]
        with carry_on():
            run_all(_make_and_discard, [*planned, *orders], "Checking")
        with carry_on():
            editions = (
                each for folder in games for each in editions_of([folder], printer).values()
            )
            jobs = [(folder, own.lang, bool(printer.lang)) for folder, own in editions]
            run_all(_check_unprinted_parts, jobs)
    return dict.fromkeys(games, "a game") | dict.fromkeys(texts, "Markdown") | taken


def _orders(game: Path, printer: Printer, cards: Mapping[str, Any]) -> Iterator[Order]:
    """A build's orders, but for books that only repeat the rulebook's chapters."""
    asked = {name: cards[name] for name in ("card", "overflow") if name in cards}
    for order in plan(editions_of([game], printer)).values():
        is_guide = isinstance(order, BookOrder) and order.audience == "players"
        if not is_guide or has_own_templates(order):
            yield replace(order, **asked) if isinstance(order, DeckOrder) else order


def _make_and_discard(order: Order) -> None:
    """The piece stays in the cache for a build, and only its problems come back."""
    make_planned_files(order)


def _check_unprinted_parts(job: tuple[Path, str, bool]) -> None:
    """Examples and odds must hold even while no chapter shows them, and so must a translation."""
    from woodtype.documents.odds.lookup import odds_of
    from woodtype.games.game import load_game
    from woodtype.games.translation_check import check_translation

    folder, lang, lists_untranslated = job
    game = load_game(folder, lang)
    with carry_on():
        check_translation(game, lists_untranslated)
    with carry_on():
        game.examples()
    odds_of(game)
