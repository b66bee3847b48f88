"""The commands. Most are a method of `Shop`, and the rest a function here."""

import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer

from woodtype.api import Result, Shop
from woodtype.api import options as api
from woodtype.api.naming import require_suffix
from woodtype.api.results import gathering_warnings
from woodtype.api.shop import odds_json, odds_tables, word_list
from woodtype.cli import options as shared
from woodtype.cli.app import add_command, app
from woodtype.cli.console import printable, say, show_files, show_problems
from woodtype.cli.options import argument, option, output, repeatable, switch
from woodtype.diagnostics import Place

__all__ = ["app"]


def odds(shop: Shop, game: str, as_json: bool, out: Path | None) -> Result:
    """Show a game's exact odds, or write them to a .json or .yaml file."""
    if out:
        if as_json:
            require_suffix(out, [".json"])
        return shop.write_odds(game, out=out)
    if as_json:
        data, warnings = odds_json(shop, game)
        typer.echo(data, nl=False)
    else:
        from woodtype.cli.odds_tables import show_tables

        tables, warnings = odds_tables(shop, game)
        show_tables(tables)
    return Result([], warnings)


def words(shop: Shop, game: str | None, out: Path | None) -> Result:
    """List the words that Woodtype itself prints, to change or translate them."""
    if out:
        return shop.write_words(game, out=out)
    data, warnings = word_list(shop, game)
    typer.echo(data, nl=False)
    return Result([], warnings)


def serve(shop: Shop, source: str | None, port: int, browse: bool, **options: Any) -> Result:
    """Show the pages and cards in a browser, and follow each save."""
    from woodtype.api.preview.workers import subject_of
    from woodtype.preview.server import listening

    # From here on, either signal is the preview's normal end.
    endings = (signal.SIGINT, signal.SIGTERM)
    with gathering_warnings() as warnings:
        subject = subject_of(shop, source, **options)
        before = {ending: signal.signal(ending, signal.default_int_handler) for ending in endings}
        try:
            with suppress(KeyboardInterrupt), listening(subject, port) as server:
                typer.echo(server.url)
                name = printable(subject.source.name)
                typer.echo(f"Showing {name} there. Ctrl-C stops.", err=True)
                if browse:
                    typer.launch(server.one_time_url())
                server.serve_forever()
        finally:
            for ending, handler in before.items():
                signal.signal(ending, handler)
    return Result([], warnings)


def check(shop: Shop, *sources: str, **options: Any) -> None:
    """Find every problem in the sources, and make no PDF."""
    result = shop.check(*sources, **options)
    show_problems(result.warnings)  # the verdicts come last
    for path, kind in result.checked.items():
        name = path.name if path.is_dir() else str(Place(path))
        say(printable(f"{name}: no errors, as {kind}"))


def new_game(shop: Shop, folder: Path, starter: api.GameStarter, copy_of: str | None) -> None:
    """Write a small, complete game: a book, a deck, characters, odds and a kit."""
    _show_new(shop.new_game(folder, starter=starter, copy_of=copy_of), folder, "build")


def new_deck(shop: Shop, folder: Path, starter: api.DeckStarter) -> None:
    """Write a game that is cards alone."""
    next_command = "deck" if starter == "plain" else "build"  # which prints the tokens and box too
    _show_new(shop.new_deck(folder, starter=starter), folder, next_command)


def new_theme(shop: Shop, folder: Path, copy_of: str) -> None:
    """Write a copy of a theme, to change."""
    show_files(shop.new_theme(folder, copy_of=copy_of))
    name = printable(_quoted(folder.name))
    typer.echo(f"\nTo use it: --theme {name}, or theme: {name} under look in game.yaml", err=True)


def _quoted(name: str) -> str:
    """A name as this system's terminal needs it typed. Windows knows only double quotes."""
    return subprocess.list2cmdline([name]) if sys.platform == "win32" else shlex.quote(name)


def _show_new(result: Result, folder: Path, next_command: str) -> None:
    show_problems(result.warnings)  # what to do next comes last
    show_files(result)
    name = _quoted(f"./{folder}" if str(folder).startswith("-") else str(folder))
    typer.echo(f"\nTo print it:              woodtype {next_command} {name}", err=True)
    typer.echo(f"To see it as you edit it: woodtype serve {name} --open", err=True)


# In the order of `--help`.
add_command(
    Shop.build,
    "build my-game --paper a4",
    argument("games", list[str], "[GAME]...", "By default ./content, or else the bundled games."),
    output("The folder to write into.", Path("build")),
    *shared.PRINTING,
)
add_command(
    Shop.book,
    "book my-game --edition booklet",
    argument("sources", list[str], "GAME...|FILE.md...", "Games, or Markdown files.", default=...),
    shared.OUT,
    option("edition", api.Edition, default="screen", help="To read on screen, bind, or fold."),
    *shared.PAGE,
    *shared.PRINTING,
)
add_command(
    Shop.deck,
    "deck spells.csv --layout fold",
    argument("source", str, "GAME|FILE", "A game, a table of cards, or a folder of pictures."),
    shared.OUT,
    option("layout", api.Layout, default="duplex", help="How the cards lie on the paper."),
    option("bleed", str, metavar="LENGTH", help="Art beyond the cut, as 3mm."),
    switch("reverse_backs", "With --layout manual: the last back first."),
    switch("calibrate", "Print the sheet that measures --back-offset."),
    switch("remember", "Keep paper, flip and offset in woodtype.yaml."),
    *shared.CARD,
    *shared.SELECTION,
    option("changed", Path, metavar="OLD.pdf", help="Only cards that differ from that deck."),
    *shared.PRINTING,
)
add_command(
    Shop.box,
    "box my-game --thickness 0.4mm",
    argument(
        "source",
        str,
        "GAME|FILE",
        "A game, a table of cards, or a folder of pictures.",
        default=...,
    ),
    shared.OUT,
    option("thickness", str, default="0.32mm", metavar="LENGTH", help="Of one card."),
    *shared.CARD,
    *shared.SELECTION,
    *shared.PRINTING,
)
add_command(
    Shop.pregens,
    "pregens my-game -n 4 --set 2.gun=3",
    shared.GAME,
    shared.OUT,
    option("count", int, "-n", "--count", default=6, help="How many characters."),
    shared.SEED,
    repeatable("pins", "--set", "[N.]NAME=VALUE", "Pin a choice, for all or the Nth."),
    shared.FLATTEN,
    *shared.PRINTING,
)
add_command(
    Shop.kit,
    "kit my-game --players 5 --paper a4",
    shared.GAME,
    shared.OUT,
    option("players", int, help="How many get a character: 4, if the game seats that many."),
    shared.SEED,
    switch("lean", "Make the small kit, with nothing to cut or fold."),
    switch("no_deck", "Leave out the deck, if you have printed it before."),
    *shared.PRINTING,
)
add_command(
    odds,
    "odds my-game --json",
    shared.GAME,
    option("as_json", bool, "--json", default=False, help="Print exact fractions, as JSON."),
    output("The file to write."),
    shared.LANG,
    switch("low_ink", "", hidden=True),
    shared.NO_CACHE,
    shared.FORCE,
)
add_command(
    Shop.sheet,
    "sheet my-game --from posse.yaml",
    shared.GAME,
    shared.OUT,
    option(
        "characters",
        Path,
        "--from",
        metavar="FILE",
        help="Fill it with the characters in YAML or JSON.",
    ),
    option("each", str, metavar="STEP", help="A blank for each row that this step can pick."),
    switch("house_rules", "Print characters that break the rules."),
    shared.FLATTEN,
    *shared.PRINTING,
)
add_command(
    Shop.export,
    "export spells.csv --for tts -o spells-tts",
    argument("source", str, "GAME|FILE", "A game, or a file of your own.", default=...),
    option("target", api.Target, "--for", default=..., help="Who the files are for."),
    output("The folder to write into."),
    option("base_url", str, metavar="URL", help="For tts: where the pictures will be hosted."),
    switch("gray", "For a printed book: the interior in black ink alone."),
    option("profile", Path, metavar="FILE.icc", help="The printer's own color profile."),
    option("spine", str, metavar="WIDTH", help="A printed book's spine, if the shop names it."),
    *shared.PAGE,
    *shared.CARD,
    *shared.SELECTION,
    *shared.PRINTING,
)
add_command(
    serve,
    "serve my-game --open",
    argument("source", str, "[GAME|FILE]", "A game, cards, pictures or Markdown."),
    option("port", int, default=8870, min=0, max=65535, help="0 takes any free port."),
    option("browse", bool, "--open", default=False, help="Open the page in a browser."),
    *shared.CARD,
    option("decks", str, "--deck", metavar="NAME", help="A workbook's worksheet."),
    shared.THEME,
    shared.LANG,
    shared.PAPER,
    shared.LOW_INK,
    shared.NO_CACHE,
)
_CHECK_HELP = "Games, or files of cards, Markdown or characters. By default, as for build."
add_command(
    check,
    "check my-game posse.yaml",
    argument("sources", list[str], "[GAME|FILE]...", _CHECK_HELP),
    option("game", str, metavar="GAME", help="The files hold this game's characters."),
    switch("remember", "With --lang: mark the translation as up to date."),
    *shared.CARD,
    shared.WORKSHEET,
    *shared.PRINTER,
    shared.NO_CACHE,
)
add_command(
    words,
    "words --lang nl -o my-game/wording/nl.yaml",
    argument("game", str, "[GAME]", "With this game's language and changes."),
    output("The .yaml file to write."),
    shared.LANG,
    shared.THEME,
    shared.NO_CACHE,
)
add_command(Shop.schemas, "schemas my-game", shared.GAME, shared.FORCE)
add_command(
    Shop.clean,
    "clean -o build",
    output("The folder to clean.", Path("build")),
    switch("force", "Remove changed files too."),
)

new = typer.Typer(no_args_is_help=True, help="Start a game, a deck or a theme of your own.")
app.add_typer(new, name="new", epilog="Example: woodtype new game my-game")
add_command(
    new_game,
    'new game "Salt & Iron"',
    shared.NEW_FOLDER,
    option(
        "starter",
        api.GameStarter,
        default="plain",
        help="dungeon is an old-school crawl; playbooks has a crew with moves and clocks.",
    ),
    option("copy_of", str, "--from", metavar="GAME", help="Copy this game, to change it."),
    group=new,
)
add_command(
    new_deck,
    "new deck omens --starter illustrated",
    shared.NEW_FOLDER,
    option(
        "starter", api.DeckStarter, default="plain", help="illustrated has art, tokens and a box."
    ),
    group=new,
)
add_command(
    new_theme,
    "new theme my-game/themes/dusk --from grimoire",
    shared.NEW_FOLDER,
    option("copy_of", str, "--from", default="plain", metavar="THEME", help="The theme to copy."),
    group=new,
)
