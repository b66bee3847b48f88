"""woodtype deck."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from woodtype.cli import cardoptions as cards
from woodtype.cli import options
from woodtype.cli.console import session, show_written
from woodtype.pipeline import choices

Layouts = StrEnum("Layouts", ["duplex", "manual", "fold", "fronts", "single"])


def deck(
    source: Annotated[
        str | None, typer.Argument(metavar="GAME|FILE", help="A game, or a table of cards.")
    ] = None,
    out: options.Out = None,
    layout: Annotated[
        Layouts, typer.Option(case_sensitive=False, help="How the cards lie on the paper.")
    ] = Layouts.duplex,
    card: cards.Card = "poker",
    bleed: Annotated[str, typer.Option(metavar="LENGTH", help="Art beyond the cut, as 3mm.")] = "0",
    reverse_backs: Annotated[
        bool, typer.Option("--reverse-backs", help="With --layout manual: the last back first.")
    ] = False,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Print the sheet that measures --back-offset.")
    ] = False,
    remember: Annotated[
        bool, typer.Option("--remember", help="Keep paper, flip and offset in woodtype.yaml.")
    ] = False,
    decks: cards.Decks = None,
    only: cards.Only = None,
    numbers: cards.Numbers = None,
    changed: Annotated[
        Path | None, typer.Option(metavar="OLD.pdf", help="Only cards that differ from that deck.")
    ] = None,
    overflow: cards.Overflow = cards.Overflows.error,
    columns: cards.Columns = None,
    skipped: cards.Skipped = None,
    blanks: cards.Blanks = 0,
    paper: options.Paper = None,
    flip: options.Flip = None,
    back_offset: options.BackOffset = None,
    low_ink: options.LowInk = False,
    no_cache: options.NoCache = False,
    force: options.Force = False,
) -> None:
    """Print cards, from a game or from a YAML, JSON, CSV, TSV, XLSX or ODS file."""
    from woodtype.documents.orders import CalibrationOrder, DeckOrder
    from woodtype.games.finder import find_source
    from woodtype.pipeline import settings

    if reverse_backs and layout != Layouts.manual:
        raise typer.BadParameter("--reverse-backs goes with --layout manual")
    if not (source or calibrate or remember):
        raise typer.BadParameter("name a game, or a file of cards")
    chosen = cards.choice_of_cards(card, decks, only, numbers, overflow, columns, skipped, blanks)
    bleed_mm = options.parsed(choices.bleed, bleed, "--bleed")
    with session(no_cache, force) as run:
        printer = options.printer(paper, flip, back_offset, low_ink)
        if remember:
            given = {"paper": paper, "flip": flip, "back_offset": back_offset}
            settings.remember({name: getattr(printer, name) for name in given if given[name]})
        if calibrate:
            out = options.output(out, find_source(source) if source else None, "calibration")
            options.form_of(out, data=False)
            show_written(run.to_file(CalibrationOrder((Path.cwd(),), printer), out))
        elif source:
            path = find_source(source)
            out = options.output(
                out, path, "-".join(["deck", *(decks or ()), *["changed"] * bool(changed)])
            )
            order = DeckOrder(
                (path,),
                printer,
                options.form_of(out),
                options.value_of(layout),
                bleed=bleed_mm,
                reverse_backs=reverse_backs,
                changed=changed and changed.resolve(),
                **chosen,
            )
            show_written(run.to_file(order, out))
