"""woodtype book"""

from enum import StrEnum
from typing import Annotated

import typer

from woodtype.cli import options
from woodtype.cli.console import session, show_written

Editions = StrEnum("Editions", ["screen", "print", "booklet"])
Sizes = StrEnum("Sizes", ["digest", "a5", "6x9", "letter", "a4"])
Audiences = StrEnum("Audiences", ["all", "players"])

Size = Annotated[
    Sizes | None,
    typer.Option(case_sensitive=False, help="A book's page. Default: the paper, or half of it."),
]
Audience = Annotated[
    Audiences, typer.Option(case_sensitive=False, help="players leaves out the GM's chapters.")
]


def book(
    sources: Annotated[
        list[str], typer.Argument(metavar="GAME...|FILE.md...", help="Games, or Markdown files.")
    ],
    out: options.Out = None,
    edition: Annotated[
        Editions, typer.Option(case_sensitive=False, help="To read on screen, bind, or fold.")
    ] = Editions.screen,
    size: Size = None,
    audience: Audience = Audiences.all,
    paper: options.Paper = None,
    flip: options.Flip = None,
    back_offset: options.BackOffset = None,
    low_ink: options.LowInk = False,
    no_cache: options.NoCache = False,
    force: options.Force = False,
) -> None:
    """Make a rulebook from a game or from Markdown files. Several games make one volume."""
    from woodtype.documents.orders import BookOrder
    from woodtype.games.finder import find_source

    with session(no_cache, force) as run:
        paths = tuple(dict.fromkeys(map(find_source, sources)))
        piece = "players-guide" if audience == Audiences.players else "rulebook"
        if len(paths) > 1 and paths[0].is_dir():
            out = options.output(out, None, f"combined-{piece}")
        else:
            out = options.output(out, paths[0], piece)
        options.form_of(out, data=False)
        order = BookOrder(
            paths,
            options.printer(paper, flip, back_offset, low_ink),
            *map(options.value_of, (edition, size, audience)),
        )
        show_written(run.to_file(order, out))
