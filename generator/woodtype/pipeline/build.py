"""woodtype build: every piece of every game, into one folder."""

from collections.abc import Sequence
from pathlib import Path

from woodtype.diagnostics import UsageError, carry_on, stop_on_errors, warn
from woodtype.documents.catalogue import Catalogue, catalogue
from woodtype.documents.jobs import fill, run_all
from woodtype.documents.orders import BookOrder, Piece, Printer
from woodtype.pipeline.delivery import deliver_folder
from woodtype.pipeline.run import Run, Written

COMBINED = "combined-rulebook.pdf"


def build(games: Sequence[Path], folder: Path, printer: Printer, run: Run) -> Written:
    with run.press() as sources:
        orders = plan(games, printer)
        made = run_all(fill, list(orders.values()), "Building")
        stop_on_errors()
        pieces: dict[str, Piece] = {name: piece for name, [piece] in zip(orders, made, strict=True)}
    folder = folder.absolute()
    written = deliver_folder(folder, pieces, sources, run.force, [f"{g.name}/" for g in games])
    return {folder / name: pieces[name] for name in sorted(written)}


def plan(games: Sequence[Path], printer: Printer) -> Catalogue:
    """Each piece by its path in the build. A game with errors is left out, and the rest go on."""
    if len({game.name.casefold() for game in games}) < len(games):
        raise UsageError("two of these games' folders have one name; build them apart")
    orders: Catalogue = {}
    for game in games:
        with carry_on():
            [own] = run_all(catalogue, [(game, printer)])
            orders |= {f"{game.name}/{name}": order for name, order in own.items()}
            if not own:
                hint = "give it a rulebook or decks folder, or a character.yaml"
                warn(None, f"{game.name} has nothing to print yet", hint)
    books = tuple(game for game in games if f"{game.name}/rulebook.pdf" in orders)
    return {COMBINED: BookOrder(books, printer), **orders} if len(books) > 1 else orders
