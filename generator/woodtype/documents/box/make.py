"""woodtype box: a tuck box that is sized for a deck, to cut out, fold and glue."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from woodtype.diagnostics import Place, SourceError, UsageError, stop_on_errors
from woodtype.documents.box.panels import draw_panels
from woodtype.documents.deck.card_text import TypeStyle
from woodtype.documents.deck.make import draw_selection, ruler_face, title_of
from woodtype.documents.deck.selection import Selection, select_each
from woodtype.documents.orders import BoxOrder, OutputFile
from woodtype.impose.geometry import Size
from woodtype.impose.imposer import SheetSide
from woodtype.impose.pieces import Face, Layer
from woodtype.impose.sizes import NARROWEST_CARD
from woodtype.impose.tuck_box import Panel, box_around, box_sheets
from woodtype.markup.escaping import escaped
from woodtype.pdf.sheet_writer import SheetWriter
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Text
from woodtype.theme.pictures import find_picture

_NAMES = 12  # of cards, for a back with nothing else to say


def make(order: BoxOrder) -> list[OutputFile]:
    """Make box.pdf, of one sheet or two."""
    selections = select_each(order)
    first = selections[0]
    card = _card_size(selections)
    count = sum(_count(order, selection) for selection in selections)
    stop_on_errors()
    if not count:
        raise SourceError(Place(order.sources[0]), "every card's count is 0")
    paper = order.printer.paper_size(first.game.manifest.paper if first.game else None)
    box = box_around(card, count, order.thickness)
    sheets = box_sheets(box, paper)
    if not sheets:
        raise _too_large(card, count, order.thickness, paper)

    theme, sizes = first.design.theme, {**box.panel_sizes, "steps": sheets.steps_size}
    values = _words(selections) | _contents(selections) | _art(first)
    values |= {**box._asdict(), "notch": box.notch, "count": count, "sheets": len(sheets.nets)}
    values["measures"] = [Fraction(f"{mm:.1f}") for mm in (box.width, box.height, box.depth)]
    layers = draw_panels(theme, sizes, values)
    around = [(ruler_face(theme), sheets.ruler_spot), ((layers["steps"],), sheets.steps_spot)]
    writer = SheetWriter()
    for net in sheets.nets:
        faces = [(_panel_face(layers, sizes, panel), panel.spot) for panel in net.panels]
        writer.add([SheetSide(sheets.paper, faces + around, net.lines)])
    title = theme.wording.gettext("{title}, box", title=title_of(selections))
    how = "Print on one side of card stock at actual size. The steps are on the sheet."
    return [OutputFile("box.pdf", writer.save(title), title, writer.page_count, how)]


def _card_size(selections: Sequence[Selection]) -> Size:
    """The one size of the cards, upright."""
    sizes = list(dict.fromkeys(Size(*sorted(selection.design.size)) for selection in selections))
    if len(sizes) > 1:
        listed = " and ".join(f"{width:g} × {height:g} mm" for width, height in sizes)
        raise UsageError(
            f"a box holds cards of one size, and these are {listed}; make one for each"
        )
    if sizes[0].width < NARROWEST_CARD:
        raise UsageError(
            f"a tuck box is for cards at least {NARROWEST_CARD:g} mm wide, and these are "
            f"{sizes[0].width:g} mm; choose a deck of cards with --deck, or their size with --card"
        )
    return sizes[0]


def _count(order: BoxOrder, selection: Selection) -> int:
    """How many cards will be printed. Only a layout tells how many a text runs on to."""
    if not selection.design.runs_on:
        return sum(chosen.card.count for chosen in selection.cards)
    drawn = draw_selection(order, selection, selection.bleed)
    return sum(card.chosen.card.count * len(card.pieces) for card in drawn)


def _too_large(card: Size, count: int, thickness: float, paper: Size) -> UsageError:
    most = 0
    while most < count and box_sheets(box_around(card, most + 1, thickness), paper):
        most += 1
    if not most:
        return UsageError("a box for cards of that size does not fit on the paper")
    return UsageError(
        f"a box for {count} cards, {count * thickness:.0f} mm thick, does not fit on two sheets; "
        f"the largest holds {most}, so share them among boxes, as with --cards 1-{most}"
    )


def _words(selections: Sequence[Selection]) -> dict[str, Any]:
    """The game's title, tagline, blurb and facts. A loose deck has only its name."""
    if game := selections[0].game:
        about = game.manifest
        words = {"title": about.title, "tagline": about.tagline, "blurb": about.blurb}
        return {**words, "facts": list(about.facts.items())}
    title = re.sub(r"(?<=\w)[-_]+(?=\w)", " ", title_of(selections))  # as in a file's name
    return {"title": escaped(Text(title)), "tagline": "", "blurb": "", "facts": []}


def _contents(selections: Sequence[Selection]) -> dict[str, Any]:
    """How many cards each type has, and a few titles from all through the deck."""
    cards = [chosen for selection in selections for chosen in selection.cards if chosen.card.count]
    counts: Counter[TypeStyle] = Counter()
    for chosen in cards:
        counts[chosen.card_text.style] += chosen.card.count
    types = [{**style._asdict(), "count": n} for style, n in counts.items() if style.label]
    titles = list(dict.fromkeys(filter(None, (chosen.card_text.title for chosen in cards))))
    return {"types": types, "names": titles[:: max(1, len(titles) // _NAMES)][:_NAMES]}


def _art(selection: Selection) -> dict[str, Any]:
    """`art` fills the front. `cover_art` is a picture to be shown whole."""
    theme = selection.design.theme
    for suffix in PICTURES:
        if path := theme.inside(theme.root, f"art/box{suffix}"):
            art = find_picture(Text(f"art/box{suffix}", Place(path)), [theme.root], theme)
            return {"art": art, "cover_art": ""}
    if selection.game and theme.inside(theme.root, theme.cover):
        return {"art": "", "cover_art": theme.cover}
    backs = Counter(chosen.card_text.back_image for chosen in selection.cards)
    back = next((name for name, _ in backs.most_common() if name), "")
    width, height = selection.design.size
    # The box stands upright, and would crop a landscape back.
    return {"art": "", "cover_art": back} if width > height else {"art": back, "cover_art": ""}


def _panel_face(layers: Mapping[str, Layer], sizes: Mapping[str, Size], panel: Panel) -> Face:
    """A panel with its bleed, but for the edges where another panel begins."""
    across, down = (side / 2 for side in sizes[panel.name])
    left, top, right, bottom = panel.bleeds
    crop = (-across - left, -down - top, across + right, down + bottom)
    return (layers[panel.name]._replace(crop=crop),)
