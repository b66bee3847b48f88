"""woodtype kit: one PDF with all that a table needs to play."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import prod

from woodtype.characters.outline import Character
from woodtype.diagnostics import SourceError, UsageError
from woodtype.documents.jobs import run_all
from woodtype.documents.kit import hands
from woodtype.documents.kit.cover import ContentsRow, CoverJob, draw_cover, item_rows
from woodtype.documents.kit.faces import KitSetup
from woodtype.documents.kit.items import CHARACTERS, DrawnItem, ItemsJob, draw_items, items_of
from woodtype.documents.kit.lean import lean_sheets
from woodtype.documents.kit.shapes import ItemShape
from woodtype.documents.orders import KitOrder, OutputFile, Printer
from woodtype.documents.sheet.filled import arrange_sheets, whole_pages
from woodtype.documents.sheet.roster import public, roster_pages
from woodtype.documents.sheet.templates import has_sheet
from woodtype.games.creation import has_creation, load_creation
from woodtype.games.game import Game, load_game
from woodtype.games.kit import Kit, load_kit
from woodtype.impose.geometry import Size
from woodtype.impose.imposer import PaperSheet, impose, one_to_a_page
from woodtype.impose.packing import PACKING_AREA, pack
from woodtype.impose.pieces import Piece, paired
from woodtype.pdf.sheet_writer import SheetWriter
from woodtype.rules.functions import plural
from woodtype.sources import limits
from woodtype.sources.wording import Wording
from woodtype.theme.theme import theme_of

USUAL_PLAYERS = 4
_MOST_SPARES = 5


def make(order: KitOrder) -> list[OutputFile]:
    """Make kit.pdf, or kit-lean.pdf."""
    printer, writer = order.printer, SheetWriter()
    game = load_game(order.sources[0], printer.lang)
    players, paper = _player_count(game, order.players), printer.paper_size(game.manifest.paper)
    setup = KitSetup(game.folder, printer.appearance, paper, players, order.lean)
    wording = theme_of(game, printer.appearance).wording
    kit = load_kit(game, players, order.lean)
    kit = kit.in_lean() if order.lean else kit.in_full()
    has_sheets = has_sheet(game) and "pregens" not in kit.without
    has_deck = "deck" not in kit.without and bool(hands.deck_name(game, kit))
    creation = load_creation(game) if has_sheets and has_creation(game) else None
    party = hands.party(game, kit, creation, players, order.seed) if creation else []
    characters = (party or [{}] * players) if has_sheets else []

    public_party = [public(character, creation.outline) for character in party] if creation else []
    items = _draw_all_items(setup, kit, public_party, wording)
    values: dict[str, object] = {"flip": printer.flip, "seed": order.seed}
    paper_name = printer.paper_name(game.manifest.paper).title()
    letter = wording.pgettext("a size of paper", "Letter")
    values["paper"] = letter if paper_name == "Letter" else paper_name
    values["needs_deck"] = has_deck and (order.lean or not order.with_deck)
    values["deals_cards"] = bool(creation and any(hands.hand_of(creation, c) for c in party))
    cover = CoverJob(setup, (), values)
    if order.lean:
        pages = whole_pages(game, characters, printer) if characters else []
        writer.add(impose(one_to_a_page(lean_sheets(cover, items, pages, wording)), printer))
    else:
        if party:
            roster, _ = roster_pages(game, party, printer, order.seed)
            shape = ItemShape("page", paper, is_whole=True)
            title = wording.gettext("The list of characters")
            items.insert(0, DrawnItem(title, shape, [roster], reader="table"))
        parts = []
        if characters:
            sheets, is_cut, _ = arrange_sheets(game, characters, printer)
            title = wording.gettext("Character sheets")
            row = ContentsRow((), title, "sheets", len(characters), is_cut)
            parts.append((row, list(sheets)))
        if has_deck and order.with_deck:
            parts += hands.arrange_deck(game, kit, printer, creation, party)
        _write_in_full(writer, printer, cover, items, parts)

    name = "kit-lean.pdf" if order.lean else "kit.pdf"
    title = _title(wording, game.manifest.title, players, order.lean)
    cutting = "There is nothing to cut." if order.lean else "The first page says what to cut."
    printing = (
        f"Print at actual size on both sides of {plural(writer.page_count // 2, 'sheet')},"
        f" flipping on the {printer.flip} edge. {cutting}"
    )
    data = writer.save(title, printer.flip)
    return [OutputFile(name, data, title, writer.page_count, printing, players)]


def _title(wording: Wording, game: str, players: int, is_lean: bool) -> str:
    if is_lean:
        return wording.ngettext(
            "{title}: a lean kit for {count} player",
            "{title}: a lean kit for {count} players",
            players,
            title=game,
        )
    return wording.ngettext(
        "{title}: a kit for {count} player",
        "{title}: a kit for {count} players",
        players,
        title=game,
    )


def _write_in_full(
    writer: SheetWriter,
    printer: Printer,
    cover: CoverJob,
    items: Sequence[DrawnItem],
    parts: Iterable[tuple[ContentsRow, list[PaperSheet]]],
) -> None:
    """Write the cover, whole pages, pieces to cut out, and then the parts: sheets and cards."""
    paper = cover.setup.paper
    # The cover lists the other pages, so an empty face keeps its place, and its sheet is held back.
    empty_cover = DrawnItem("", ItemShape("page", paper, is_whole=True), [[()]], reader="gm")
    whole = _whole_pieces(item for item in [empty_cover, *items] if item.shape.is_whole)
    items = _with_spares(items, paper)
    sides = list(impose([*one_to_a_page(whole), *pack(_cut_pieces(items), paper)], printer))
    contents = item_rows(items, sides)
    writer.add(sides[2:])
    for row, sheets in parts:
        first = writer.page_count + 3  # counted from 1, after the two sides that are held back
        writer.add(impose(sheets, printer))
        if pages := tuple(range(first, writer.page_count + 3)):
            contents.append(row._replace(pages=pages))
    [face] = run_all(draw_cover, [cover.listing(contents, writer.page_count // 2 + 1)])
    writer.add(impose(one_to_a_page([whole[0]._replace(front=face)]), printer), at_start=True)


def _cut_pieces(items: Iterable[DrawnItem]) -> list[Piece]:
    return [piece for item in items if not item.shape.is_whole for piece in item.pieces()]


def _with_spares(items: Sequence[DrawnItem], paper: Size) -> list[DrawnItem]:
    """The items, with as many spares as use up the last sheet of pieces, if half of it is free."""
    needed = [item for item in items if not item.is_spare]
    sheets = pack(_cut_pieces(needed), paper)
    last = sheets[-1].pieces if sheets else ()
    if 0 < sum(prod(piece.size) for piece, _ in last) < prod(PACKING_AREA) / 2:
        for copies in range(_MOST_SPARES, 0, -1):
            more = [item._replace(copies=copies) if item.is_spare else item for item in items]
            if len(pack(_cut_pieces(more), paper)) == len(sheets):
                return more
    return needed


def _whole_pieces(items: Iterable[DrawnItem]) -> list[Piece]:
    """Uncut sheets, the GM's first. A lone page takes a free back that is for the same reader."""
    pieces: list[Piece] = []
    free_backs: defaultdict[str, list[int]] = defaultdict(list)  # indexes of pieces, by reader
    for item in sorted(items, key=lambda item: item.reader != "gm"):
        free = free_backs[item.reader]
        for faces in item.designs * item.copies:
            if free and len(faces) == 1:
                index = free.pop(0)
                pieces[index] = pieces[index]._replace(back=faces[0])
            else:
                pieces += paired(item.shape.size, faces)
                if item.reader and len(faces) % 2:
                    free.append(len(pieces) - 1)
    return pieces


def _player_count(game: Game, asked: int | None) -> int:
    least, most = game.manifest.players.min, game.manifest.players.max
    if asked is None:
        return max(least, min(most, USUAL_PLAYERS))
    if not least <= asked <= most:
        seats = plural(most, "player") if least == most else f"{least} to {most} players"
        raise UsageError(f"{game.manifest.title} seats {seats}, not {asked}")
    return asked


def _draw_all_items(
    setup: KitSetup, kit: Kit, party: Sequence[Character], wording: Wording
) -> list[DrawnItem]:
    """Draw the items. Those that no seed changes are a job apart, which stays in the cache."""
    items = items_of(kit, bool(party), wording)
    seeded = tuple(number for number, item in enumerate(items) if item.each == CHARACTERS)
    fixed = tuple(number for number in range(len(items)) if number not in seeded)
    jobs = [
        ItemsJob(setup, fixed, bool(party)),
        ItemsJob(setup, seeded, bool(party), json.dumps(party)),
    ]
    drawn = [item for part in run_all(draw_items, jobs, "Kit") for item in part]
    if sum(item.total for item in drawn) > limits.KIT_PIECES:
        raise SourceError(kit.place, f"a kit's limit is {limits.KIT_PIECES:,} pieces")
    return [item for _, item in sorted(zip(fixed + seeded, drawn, strict=True))]
