"""Cards for a shop that prints from one PDF: a face to a page, each back before its front."""

from woodtype.diagnostics import Place, SourceError, warn
from woodtype.documents.deck.make import draw_selection
from woodtype.documents.deck.selection import select
from woodtype.documents.export.card_images import turned, upright
from woodtype.documents.export.press_files import Draft, inks_for, press_files
from woodtype.documents.export.rights import note_rights
from woodtype.documents.export.shops import CARD_SHOPS, INCH
from woodtype.documents.orders import OutputFile, ShopCardsOrder
from woodtype.impose.pieces import Face
from woodtype.impose.sizes import is_token, read_shape
from woodtype.pdf.press.areas import bleeding_page
from woodtype.pdf.sheet_writer import faces_pdf


def make(order: ShopCardsOrder) -> list[OutputFile]:
    """Make cards.pdf and its proof."""
    shop, selection, source = CARD_SHOPS[order.shop], select(order), Place(order.sources[0])
    inks, shape = inks_for(shop, order.profile), selection.design.shape
    sizes = ", ".join(shop.sizes)
    if is_token(shape):
        hint = f"give --card one of {sizes}, or export --for gamecrafter"
        raise SourceError(source, f"{shop.name} prints cards, and these are tokens", hint)
    if upright(shape) not in map(read_shape, shop.sizes):
        hint = f"compare the pages with its template; known: {sizes}"
        warn(source, f"{shop.name} is not known to sell cards of this size", hint)
    note_rights(selection.game)
    turn = 0 if shape == upright(shape) else 90
    faces: list[Face] = []
    places: list[Place | None] = []
    for drawn in draw_selection(order, selection, shop.bleed):
        card = drawn.chosen.card
        for piece in [turned(piece, turn) for piece in drawn.pieces] * card.count:
            faces += piece.back, piece.front
            places += card.place, card.place
    size, title = upright(shape).size, selection.title
    inches = f"{size.width / INCH:.3g} × {size.height / INCH:.3g} in"
    how = f"Upload as {len(faces) // 2} cards of {inches}; each back comes before its front."
    file = OutputFile("cards.pdf", faces_pdf(faces, size, shop.bleed, title), title, printing=how)
    pages = [bleeding_page(size, shop.bleed, shop.safe)] * len(faces)
    draft = Draft(file, pages, inks, lambda found: places[found.page - 1] if found.page else source)
    return press_files(shop, [draft], order.printer.dpi)
