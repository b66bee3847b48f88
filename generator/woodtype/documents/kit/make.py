"""woodtype kit."""

import json
from collections.abc import Sequence

from woodtype.characters.outline import Character
from woodtype.diagnostics import SourceError, UsageError, stop_on_errors
from woodtype.documents.jobs import run_all
from woodtype.documents.kit import hands
from woodtype.documents.kit.contents import CHARACTERS, items_of
from woodtype.documents.kit.cover import CoverJob, Entry, entries_of, set_cover
from woodtype.documents.kit.leaves import add_leaves, ganged_leaves, whole_leaves
from woodtype.documents.kit.setting import ItemsJob, SetItem, Side, Table, set_items
from woodtype.documents.kit.shapes import Shape
from woodtype.documents.orders import KitOrder, Piece
from woodtype.documents.sheet.filled import add_sheets
from woodtype.documents.sheet.roster import public, roster_parts
from woodtype.games.creation import has_creation, load_creation
from woodtype.games.game import Game, load_game
from woodtype.games.kit import Kit, load_kit
from woodtype.pdf.forme import Forme
from woodtype.rules.functions import plural
from woodtype.sources import limits

USUAL_PLAYERS = 4


def make(order: KitOrder) -> list[Piece]:
    game, printer, forme = load_game(order.sources[0]), order.printer, Forme()
    stop_on_errors()
    players, paper = _seated(game, order.players), printer.paper_size(game.manifest.paper)
    table, kit = Table(game.folder, printer.low_ink, paper, players), load_kit(game, players)
    creation = load_creation(game) if has_creation(game) and "pregens" not in kit.without else None
    stop_on_errors()
    party = hands.party(game, kit, creation, players, order.seed) if creation else []
    items = _set(table, kit, [public(one, creation.outline) for one in party] if creation else [])

    # The first page counts all the others, so it is set last, and its sheet then moved.
    page, cover = Shape("page", paper, True), [Side(b"", 0)]
    pages = [SetItem("This page", page, [cover], reader="gm")]
    pages += [item for item in items if item.shape.is_whole and item.reader == "gm"]
    if party:
        parts = roster_parts(game, party, printer, order.seed)
        sides = [Side(pdf, number) for pdf, _ in parts for number in range(forme.count(pdf))]
        pages.append(SetItem("The list of characters", page, [sides], reader="table"))
    pages += [item for item in items if item.shape.is_whole and item.reader != "gm"]
    first, *leaves = whole_leaves(pages)
    leaves += ganged_leaves([item for item in items if not item.shape.is_whole], paper)
    add_leaves(forme, leaves, printer)
    entries = entries_of([first, *leaves], 1)[1:]

    def enter(sheets: int, before: int, title: str, kind: str, pieces: int, is_cut: bool) -> None:
        numbers = tuple(range(before + 3, before + 3 + 2 * sheets))
        entries.extend([Entry(numbers, title, kind, pieces, is_cut)] if sheets else [])

    if party:
        before, grid = forme.sides, add_sheets(forme, game, party, printer)
        sheets = (forme.sides - before) // 2
        enter(sheets, before, "Character sheets", "sheets", len(party), bool(grid.cuts))
    has_deck = "deck" not in kit.without and bool(hands.deck_name(game, kit))
    if has_deck and order.with_deck:
        dealt = [hands.hand_of(creation, one) for one in party] if creation else []
        before, deck = forme.sides, hands.add_deck(forme, game, kit, printer, dealt)
        enter(deck.dealt_sheets, before, "The characters’ cards", "hands", len(dealt), True)
        title = "The rest of the deck" if deck.dealt_sheets else "The deck"
        title += f", with {plural(deck.blanks, 'blank card')}" if deck.blanks else ""
        enter(deck.other_sheets, before + 2 * deck.dealt_sheets, title, "deck", 1, True)

    sheets, paper_name = forme.sides // 2 + 1, printer.paper_name(game.manifest.paper).title()
    needs_deck = has_deck and not order.with_deck
    job = CoverJob(table, tuple(entries), sheets, paper_name, printer.flip, order.seed, needs_deck)
    [(_, sides_of_first)] = first.pieces
    sides_of_first[0] = pages[0], run_all(set_cover, [job])[0][0]
    add_leaves(forme, [first], printer)
    forme.bring_forward(forme.sides - 2)

    title = f"{game.manifest.title}: a kit for {plural(players, 'player')}"
    printing = (
        f"Print at actual size on both sides of {plural(sheets, 'sheet')}, flipping on the"
        f" {printer.flip} edge. The first page says what to cut."
    )
    return [Piece("kit.pdf", forme.save(title, printer.flip), title, forme.sides, printing, True)]


def _seated(game: Game, asked: int | None) -> int:
    least, most = game.manifest.players.min, game.manifest.players.max
    if asked is None:
        return max(least, min(most, USUAL_PLAYERS))
    if not least <= asked <= most:
        seats = plural(most, "player") if least == most else f"{least} to {most} players"
        raise UsageError(f"{game.manifest.title} seats {seats}, not {asked}")
    return asked


def _set(table: Table, kit: Kit, party: Sequence[Character]) -> list[SetItem]:
    """What no seed changes is a job of its own, so that a second deal finds it in the cache."""
    items = items_of(kit, bool(party))
    seeded = tuple(number for number, item in enumerate(items) if item.each == CHARACTERS)
    fixed = tuple(number for number in range(len(items)) if number not in seeded)
    jobs = [
        ItemsJob(table, fixed, bool(party)),
        ItemsJob(table, seeded, bool(party), json.dumps(party)),
    ]
    done = [item for part in run_all(set_items, jobs, "Kit") for item in part]
    if sum(len(item.designs) * item.copies for item in done) > limits.KIT_PIECES:
        raise SourceError(kit.place, f"a kit's limit is {limits.KIT_PIECES:,} pieces")
    return [item for _, item in sorted(zip(fixed + seeded, done, strict=True))]
