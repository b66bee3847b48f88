"""woodtype deck: cards on sheets of paper in one of the layouts, or as data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NoReturn

from woodtype.diagnostics import Place, SourceError, UsageError, stop_on_errors
from woodtype.documents.data import data_file
from woodtype.documents.deck import reprint
from woodtype.documents.deck.card_text import CardDesign
from woodtype.documents.deck.drawing import DrawnCard, draw_cards
from woodtype.documents.deck.selection import SelectedCard, Selection, select_each
from woodtype.documents.jobs import run_all
from woodtype.documents.orders import DeckOrder, OutputFile
from woodtype.impose.geometry import Flip, Shape, Size
from woodtype.impose.grid import RULER, CardGrid, best_grid
from woodtype.impose.imposer import PaperSheet, SheetSide, back_of, front_of, impose, single_faces
from woodtype.impose.outlines import with_bleed
from woodtype.impose.pieces import Face, Layer, Piece, clipped, faces_of
from woodtype.impose.sizes import is_token
from woodtype.impose.tokens import TokenGrid, best_token_grid
from woodtype.pdf.sheet_writer import SheetWriter, faces_pdf
from woodtype.theme.theme import Theme


def make(order: DeckOrder) -> list[OutputFile]:
    """Make the deck's files: none, if only changed cards are wanted and none has changed."""
    selections = select_each(order)
    if order.form != "pdf":
        cards = [chosen.card for selection in selections for chosen in selection.cards]
        data = [card.as_data() for card in cards if card.number]
        return [data_file({"cards": data}, order.form, "deck")]
    decks = [draw_selection(order, selection, selection.bleed) for selection in selections]
    drawn = [
        (card, selection.design)
        for selection, deck in zip(selections, decks, strict=True)
        for card in deck
    ]
    counts = [card.chosen.card.count for card, _ in drawn]
    if order.changed:
        is_whole = not (order.only or order.numbers)
        counts = reprint.copies_wanted(drawn, order.changed, is_whole)
    if not any(counts):
        return []
    copies = iter(counts)
    pieces = [[piece for card in deck for piece in card.pieces * next(copies)] for deck in decks]
    return _pdf_files(order, list(zip(selections, pieces, strict=True)), reprint.inventory(drawn))


def draw_selection(order: DeckOrder, selection: Selection, bleed: float) -> list[DrawnCard]:
    """Draw each selected card whose count is not 0, and stop if any has an error."""
    cards = [chosen for chosen in selection.cards if chosen.card.count]
    if not cards:
        stop_on_errors()
        raise SourceError(Place(order.sources[0]), "every card's count is 0")
    drawn = _draw(selection.design, cards, bleed)
    stop_on_errors()
    return drawn


def card_pdf(design: CardDesign, card: SelectedCard, bleed: float, title: str) -> bytes:
    """One card, a face to a page: front, back, and those of any cards that its text runs on to."""
    [drawn] = _draw(design, [card], bleed)
    return faces_pdf(faces_of(drawn.pieces), design.size, bleed, title)


def title_of(selections: Sequence[Selection]) -> str:
    """One title for the decks of several designs, with their game's name only once."""
    first, *others = selections
    game = f"{first.game.manifest.title}, " if first.game else ""
    return ", ".join([first.title, *(other.title.removeprefix(game) for other in others)])


def _draw(design: CardDesign, cards: Sequence[SelectedCard], bleed: float) -> list[DrawnCard]:
    """Draw cards or tokens. A token with no back of its own has its front on both sides."""
    drawn = draw_cards(design, cards, bleed)
    if not is_token(design.shape):
        return drawn
    return [
        replace(token, pieces=tuple(p._replace(back=p.back or p.front) for p in token.pieces))
        for token in drawn
    ]


def _pdf_files(
    order: DeckOrder, decks: Sequence[tuple[Selection, Sequence[Piece]]], inventory: str
) -> list[OutputFile]:
    title, printer = title_of([selection for selection, _ in decks]), order.printer

    def pdf(
        name: str, sides: Iterable[SheetSide], how: str, flip: Flip | None = None
    ) -> OutputFile:
        writer = SheetWriter()
        writer.add(sides)
        data = writer.save(title, flip, {reprint.NOTE: inventory})
        return OutputFile(f"{name}.pdf", data, title, writer.page_count, how)

    if order.layout == "single":
        pages = (
            page
            for selection, pieces in decks
            for page in _single_faces(pieces, selection.design.shape, selection.bleed)
        )
        return [pdf("deck", pages, "One face a page, each front followed by its back.")]

    sheets = [sheet for selection, pieces in decks for sheet in _sheets(order, selection, pieces)]
    are_tokens = all(is_token(selection.design.shape) for selection, _ in decks)
    fronts, one_side = map(front_of, sheets), "Print on one side at actual size"
    match order.layout:
        case "duplex":
            how = f"Print on both sides at actual size, flipping on the {printer.flip} edge."
            return [pdf("deck", impose(sheets, printer), how, printer.flip)]
        case "manual":
            stack = reversed(sheets) if order.reverse_backs else sheets
            backs = (back_of(sheet, printer) for sheet in stack)
            how = f"Turn the stack over on its {printer.flip} edge, and print these on it."
            return [pdf("fronts", fronts, f"{one_side}."), pdf("backs", backs, how)]
        case "fronts":
            then = "glue the sheet to board before cutting" if are_tokens else "sleeve the cards"
            return [pdf("deck", fronts, f"{one_side}, and {then}.")]
        case "fold":
            where = "along the dashed line" if are_tokens else "between the dashed marks"
            return [pdf("deck", fronts, f"{one_side}. Fold {where}, glue, then cut.")]


def _single_faces(pieces: Sequence[Piece], shape: Shape, bleed: float) -> Iterator[SheetSide]:
    faces = faces_of(pieces)
    if shape.outline != "rectangle":
        faces = [clipped(face, with_bleed(shape, bleed)) for face in faces]
    return single_faces(faces, shape.size, bleed)


def _sheets(order: DeckOrder, selection: Selection, pieces: Sequence[Piece]) -> list[PaperSheet]:
    """The pieces of one design on as many sheets as they need."""
    design, is_folded = selection.design, order.layout == "fold"
    paper = order.printer.paper_size(selection.game.manifest.paper if selection.game else None)
    grid: CardGrid | TokenGrid
    if is_token(design.shape):
        grid = best_token_grid(paper, design.shape, selection.bleed, is_folded) or _no_room(
            is_folded
        )
    else:
        grid = card_grid(paper, design.size, selection.bleed, is_folded)
    arrange = grid.arrange_folded if is_folded else grid.arrange
    return list(arrange(pieces, ruler_face(design.theme)))


def card_grid(paper: Size, card: Size, bleed: float, folded: bool = False) -> CardGrid:
    """The best grid for these cards. It is an error if none fits."""
    cell = Size(2 * card.width, card.height) if folded else card
    return best_grid(paper, cell, bleed) or _no_room(folded)


def _no_room(folded: bool) -> NoReturn:
    what = "a front and back of that size do" if folded else "a card of that size does"
    raise UsageError(f"{what} not fit on the paper; try --layout single")


def ruler_face(theme: Theme) -> Face:
    """The ruler in a sheet's margin, which shows whether it was printed at actual size."""
    [pdf] = run_all(draw_ruler, [theme])
    return (Layer(pdf, 0),)


def draw_ruler(theme: Theme) -> bytes:
    """The job that draws the ruler."""
    from woodtype.engine.layout import lay_out
    from woodtype.theme.templates import render, stylesheet

    css = stylesheet(theme, "ruler.css", size=RULER)
    return lay_out(theme, render(theme, "ruler.html", size=RULER), css).pdf()
