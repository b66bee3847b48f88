"""woodtype book"""

from typing import Annotated, Literal

import typer

from woodtype.cli import options
from woodtype.cli.console import session, show_written
from woodtype.documents import orders

Size = Annotated[
    Literal["digest", "a5", "6x9", "letter", "a4"] | None,
    typer.Option(case_sensitive=False, help="A book's page. Default: the paper, or half of it."),
]
Audience = Annotated[
    orders.Audience,
    typer.Option(case_sensitive=False, help="players leaves out the GM's chapters."),
]


def book(
    sources: Annotated[
        list[str], typer.Argument(metavar="GAME...|FILE.md...", help="Games, or Markdown files.")
    ],
    out: options.Out = None,
    edition: Annotated[
        orders.Edition, typer.Option(case_sensitive=False, help="To read on screen, bind, or fold.")
    ] = "screen",
    size: Size = None,
    audience: Audience = "all",
    paper: options.Paper = None,
    flip: options.Flip = None,
    back_offset: options.BackOffset = None,
    low_ink: options.LowInk = False,
    no_cache: options.NoCache = False,
    force: options.Force = False,
) -> None:
    """Make a rulebook from a game or from Markdown files. Several games make one volume."""
    from woodtype.games.finder import find_source

    with session(no_cache, force) as run:
        paths = tuple(dict.fromkeys(map(find_source, sources)))
        piece = "players-guide" if audience == "players" else "rulebook"
        if len(paths) > 1 and paths[0].is_dir():
            file = options.output(out, None, f"combined-{piece}")
        else:
            file = options.output(out, paths[0], piece)
        printer = options.printer(paper, flip, back_offset, low_ink)
        show_written(run.to_file(orders.BookOrder(paths, printer, edition, size, audience), file))
