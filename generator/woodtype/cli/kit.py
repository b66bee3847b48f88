"""woodtype kit."""

from typing import Annotated

import typer

from woodtype.cli import options
from woodtype.cli.console import session, show_written


def kit(
    game: options.Game,
    out: options.Out = None,
    players: Annotated[
        int | None, typer.Option(help="How many get a character: 4, if the game seats that many.")
    ] = None,
    seed: options.Seed = None,
    no_deck: Annotated[
        bool, typer.Option("--no-deck", help="Leave out the deck, if you have printed it before.")
    ] = False,
    paper: options.Paper = None,
    flip: options.Flip = None,
    back_offset: options.BackOffset = None,
    low_ink: options.LowInk = False,
    no_cache: options.NoCache = False,
    force: options.Force = False,
) -> None:
    """Make all that one table needs for one evening, in one PDF."""
    from woodtype.documents.orders import KitOrder
    from woodtype.games.finder import find_game

    seed = options.seed_or_any(seed)
    with session(no_cache, force) as run:
        folder = find_game(game)
        file = options.output(out, folder, f"kit-{seed}")
        printer = options.printer(paper, flip, back_offset, low_ink)
        show_written(run.to_file(KitOrder((folder,), printer, players, seed, not no_deck), file))
