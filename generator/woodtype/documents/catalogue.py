"""Everything that a game can print, and the name of each piece in a build."""

from pathlib import Path

from woodtype.diagnostics import collecting
from woodtype.documents.orders import (
    BookOrder,
    BoxOrder,
    DeckOrder,
    KitOrder,
    Order,
    PregensOrder,
    Printer,
    SheetOrder,
)
from woodtype.sources.suffixes import PICTURES

Catalogue = dict[str, Order]


def follows_others(order: Order) -> bool:
    """Whether a piece should wait for the rulebooks and full kits, whose jobs it may share.

    Those are also the longest, so the cores finish together.
    """
    if isinstance(order, KitOrder):
        return order.lean
    return not isinstance(order, BookOrder) or order.audience == "players"


def catalogue(job: tuple[Path, Printer]) -> Catalogue:
    """The parts that the game has."""
    # Imported late, so that a build with nothing to do never loads a game.
    from woodtype.documents.sheet.each import steps_with_own_sheets
    from woodtype.games.chapters import chapter_paths, has_gm_chapters
    from woodtype.games.creation import load_creation
    from woodtype.games.decks import deck_names
    from woodtype.games.game import load_game
    from woodtype.games.unused_files import warn_of_unused_files
    from woodtype.sources.files import inside
    from woodtype.sources.wording.own_words import check_own_words

    folder, printer = job
    game, sources = load_game(folder, printer.lang), (folder,)
    warn_of_unused_files(game)
    check_own_words(folder)
    orders: Catalogue = {}
    if chapter_paths(game):
        orders["rulebook.pdf"] = BookOrder(sources, printer)
        if has_gm_chapters(game):
            orders["players-guide.pdf"] = BookOrder(sources, printer, audience="players")
    if inside(folder, "kit.yaml"):
        orders["kit.pdf"] = KitOrder(sources, printer)
        orders["kit-lean.pdf"] = KitOrder(sources, printer, lean=True)
    if inside(folder, "character.yaml"):
        orders["pregens.pdf"] = PregensOrder(sources, printer)
    if inside(folder, "character.yaml") or inside(folder, "templates/sheet.html"):
        orders["sheet.pdf"] = SheetOrder(sources, printer)
    if inside(folder, "character.yaml"):
        with collecting():  # its faults are reported by the pieces that need it
            for step in steps_with_own_sheets(load_creation(game)):
                orders[f"sheet-each-{step}.pdf"] = SheetOrder(sources, printer, each=step)
    for index, name in enumerate(decks := deck_names(game)):
        file = f"deck-{name}.pdf" if index else "deck.pdf"
        orders[file] = DeckOrder(sources, printer, decks=(name,))
    box_files = ("templates/box.html", *(f"art/box{suffix}" for suffix in PICTURES))
    if decks and any(inside(folder, name) for name in box_files):
        orders["box.pdf"] = BoxOrder(sources, printer)
    return orders
