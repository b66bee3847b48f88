"""A book for a print shop: the interior as single pages with bleed, and the cover."""

from functools import partial

from woodtype.diagnostics import Place, SourceError, note, stop_on_errors
from woodtype.documents.book.formats import shop_format
from woodtype.documents.book.make import own_size, read_rulebooks
from woodtype.documents.book.volume import Volume
from woodtype.documents.export.press_files import Draft, inks_for, press_files
from woodtype.documents.export.rights import note_rights
from woodtype.documents.export.shop_cover import cover_areas, cover_pdf
from woodtype.documents.export.shops import BOOK_SHOPS, INCH, BookShop
from woodtype.documents.orders import OutputFile, ShopBookOrder
from woodtype.engine.boxes import Area
from woodtype.engine.layout import collector_paused
from woodtype.engine.proofread import letters
from woodtype.impose.geometry import Size, Spot
from woodtype.impose.imposer import SheetSide
from woodtype.markup.places import place_at
from woodtype.pdf.press.areas import PageAreas, inset
from woodtype.pdf.press.preflight import Breach
from woodtype.pdf.sheet_writer import SheetWriter


@collector_paused()
def make(order: ShopBookOrder) -> list[OutputFile]:
    """Make interior.pdf, cover.pdf and their proof."""
    shop = BOOK_SHOPS[order.shop]
    inks, cover_inks = inks_for(shop, order.profile, order.gray), inks_for(shop, order.profile)
    volume, count = _laid_out(order, shop)
    _fill_up(volume, shop, count)
    trim, title, binds_right = volume.page.page, volume.title, volume.book.binds_right
    spine = shop.spine_width(count, order.gray) if order.spine is None else order.spine
    pages = [_areas(trim, shop, count, (n % 2 == 0) != binds_right) for n in range(count)]
    size = f"{trim.width / INCH:.4g} × {trim.height / INCH:.4g} in, with bleed"
    how = f"Upload as the interior: {size}, in {'black and white' if order.gray else 'color'}."
    interior = OutputFile("interior.pdf", _interior_pdf(volume, pages), title, printing=how)
    binding = f"perfect bound, with a spine of {spine:.1f} mm" if spine else "saddle stitch"
    how = f"Upload as the cover: {binding}."
    cover = OutputFile("cover.pdf", cover_pdf(volume, shop, spine, count), title, printing=how)
    stop_on_errors()
    for rulebook in volume.rulebooks:
        note_rights(rulebook.game)
    if spine and shop.spine.is_estimate and order.spine is None:
        note(f"the spine is an estimate: give --spine the width that {shop.name} names for it")
    spread = [cover_areas(trim, shop, spine, binds_right)]
    drafts = [
        Draft(interior, pages, inks, partial(_place_in_text, volume)),
        Draft(cover, spread, cover_inks, partial(_place_in_theme, volume)),
    ]
    return press_files(shop, drafts, order.printer.dpi)


def _laid_out(order: ShopBookOrder, shop: BookShop) -> tuple[Volume, int]:
    """The book and the pages that it will have. If so many need a wider gutter, it is set again."""
    count = 0
    while True:
        rulebooks = read_rulebooks(order, order.audience == "players")
        size = order.size or own_size(rulebooks, "shop", None) or "6x9"
        volume = Volume(rulebooks, shop_format(size, shop.bleed, shop.safe, shop.gutter(count)))
        count = shop.page_count(len(volume.assemble().pages), volume.page.page)
        if count > shop.most:
            message = f"the book has {count} pages, and {shop.name} binds at most {shop.most}"
            raise SourceError(None, message, "use a larger --size, or make several volumes")
        if shop.gutter(count) <= volume.page.inner:
            return volume, count


def _fill_up(volume: Volume, shop: BookShop, count: int) -> None:
    """Make up the count with pages for notes, and a blank one last."""
    book, theme = volume.book, volume.whole.theme
    spare = count - len(book.pages)
    if spare > shop.multiple_for(volume.page.page):
        note(f"{shop.name} binds at least {shop.fewest} pages, so {spare - 1} are ruled for notes")
    elif spare > 2:
        multiple = shop.multiple_for(volume.page.page)
        rule = f"{shop.name} binds pages by {multiple}s"
        note(f"{rule}, so the book's {len(book.pages)} are followed by {spare - 1} ruled for notes")
    if spare > 1:
        book.add_whole_pages(theme, "book-notes.html", count=spare - 1)
    book.add_blanks(theme, min(spare, 1))


def _areas(size: Size, shop: BookShop, count: int, is_bound_at_left: bool) -> PageAreas:
    """A page of a book that has `count` of them."""
    inner = shop.bleed if shop.bleeds_at_binding else 0
    left = inner if is_bound_at_left else shop.bleed
    trim = Area(left, shop.bleed, left + size.width, shop.bleed + size.height)
    safe, gutter = inset(trim, shop.safe), shop.gutter(count)
    if is_bound_at_left:
        safe = safe._replace(left=trim.left + gutter)
    else:
        safe = safe._replace(right=trim.right - gutter)
    return PageAreas(Size(size.width + shop.bleed + inner, trim.bottom + shop.bleed), trim, [safe])


def _interior_pdf(volume: Volume, pages: list[PageAreas]) -> bytes:
    writer = SheetWriter()
    for face, (paper, trim, *_) in zip(writer.pages_of(volume.book.pdf()), pages, strict=False):
        middle = Spot((trim.left + trim.right) / 2, paper.height / 2)
        writer.add([SheetSide(paper, [(face, middle)])])
    return writer.save(volume.title, credits=volume.credits)


def _place_in_text(volume: Volume, breach: Breach) -> Place:
    """The line that has a breach's words. A PDF gives right-to-left ones in either order."""
    words, place = letters(breach.words), None
    sections = (section for rulebook in volume.rulebooks for section in rulebook.sections)
    for block in (block for section in sections for block in section.blocks) if words else ():
        for element in block.iter():  # the last that has them is the innermost
            text = letters("".join(element.itertext()))
            if words in text or words[::-1] in text:
                place = place_at(element) or place
        if place:
            return place
    return _place_in_theme(volume, breach)


def _place_in_theme(volume: Volume, breach: Breach) -> Place:
    """The user's own template or setting that has a breach's words; or else the game."""
    theme = volume.whole.theme
    return (theme.mention(breach.words) if breach.words else None) or Place(theme.root)
