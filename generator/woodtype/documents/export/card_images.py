"""A PNG for each face of each card, as print shops ask."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from woodtype.diagnostics import Place, error, note, warn
from woodtype.documents.deck.card_text import SAFE
from woodtype.documents.deck.make import draw_selection
from woodtype.documents.deck.selection import Selection, select
from woodtype.documents.export.names import file_name
from woodtype.documents.export.rights import note_rights
from woodtype.documents.jobs import run_all
from woodtype.documents.large_files import set_aside
from woodtype.documents.orders import CardImagesOrder, OutputFile
from woodtype.games.cards import Card
from woodtype.impose.batches import batched
from woodtype.impose.geometry import Shape, Size, Spot
from woodtype.impose.pieces import Piece, faces_of, moved
from woodtype.impose.sizes import CARD_SIZES, is_token, read_shape
from woodtype.pdf.pictures import refusing_blur, with_pictures
from woodtype.pdf.press.areas import PageAreas, bleeding_page
from woodtype.pdf.press.preflight import Breach, page_breaches, png_breaches
from woodtype.pdf.raster import page_sizes, pictures, png
from woodtype.pdf.sheet_writer import faces_pdf

DPI = 300
_BATCH = 24
_PIXEL = 25.4 / DPI
_NEAR = 0.75  # mm, so that a token of 25 mm is taken for the shop's inch


@dataclass(frozen=True)
class Vendor:
    """A print shop. Any size exports, with a warning unless it is among `cards` or `tokens`."""

    name: str
    bleed: float  # pixels
    cards: tuple[str, ...]  # the sizes that it is known to sell
    tokens: Mapping[str, tuple[int, int]]  # each with the pixels of its picture


class FacePages(NamedTuple):
    """A PDF with a face on each page, and where each is trimmed."""

    pdf: bytes
    areas: PageAreas


class DrawnFace(NamedTuple):
    """A face's picture, which may wait on disk, and what the preflight found in it."""

    png: bytes | Path
    breaches: list[Breach]


VENDORS = {
    "gamecrafter": Vendor(
        "The Game Crafter",
        37.5,
        ("poker", "bridge", "tarot", "mini", "jumbo"),
        {
            "circle:0.5in": (225, 225),
            "circle:0.75in": (300, 300),
            "circle:1in": (375, 375),
            "0.5x0.5in": (225, 225),
            "0.75x0.75in": (300, 300),
            "1x1in": (375, 375),
            "hex:0.66in": (300, 300),
            "hex:1.08in": (450, 450),
            "hex:1.75in": (675, 600),
            "hex:2.2in": (825, 750),
            "hex:3.25in": (1200, 1050),
        },
    ),
    "mpc": Vendor("MakePlayingCards", 36, ("poker",), {}),
}


def make(order: CardImagesOrder) -> list[OutputFile]:
    """Make the pictures in fronts/ and backs/, numbered in pairs."""
    selection = _at_shops_size(order)
    shape = selection.design.shape
    # Shops take cards upright, and hexagons with a flat side on top.
    turn = 90 if shape.size.width > shape.size.height or shape.outline == "hex" else 0
    lying = shape.size.turned(turn)
    picture = _picture_size(order, shape, lying)
    bleed = max(picture.width - lying.width, picture.height - lying.height) / 2
    note_rights(selection.game)
    cards: list[Card] = []
    pieces: list[Piece] = []
    for laid_out in draw_selection(order, selection, round(bleed, 4)):
        card = laid_out.chosen.card
        copies = [turned(piece, turn) for piece in laid_out.pieces] * card.count
        pieces += copies
        cards += [card] * len(copies)
    digits = max(3, len(str(len(pieces))))
    named = [
        (f"{folder}/{number:0{digits}}-{file_name(card.name, 'card')}.png", card, face)
        for number, (card, piece) in enumerate(zip(cards, pieces, strict=True), 1)
        for folder, face in (("fronts", piece.front), ("backs", piece.back))
    ]
    faces = list(dict.fromkeys(faces_of(pieces)))
    # A token's words are checked against its outline as it is drawn, so here it has only a size.
    trim, bleed, safe = (picture, 0, 0) if is_token(shape) else (lying, bleed, SAFE)
    areas = bleeding_page(trim, bleed, safe)
    jobs = [FacePages(faces_pdf(batch, trim, bleed), areas) for batch in batched(faces, _BATCH)]
    drawn = dict(zip(faces, chain(*run_all(draw_pngs, jobs, "Drawing cards")), strict=True))
    for face, (name, card) in {face: (name, card) for name, card, face in named[::-1]}.items():
        for breach in drawn[face].breaches:
            error(card.place, f"in {name}, {breach.message}", breach.hint)
    how = {"fronts": "Upload each once: every copy has a file of its own."}
    if len({piece.back for piece in pieces}) == 1:
        how["backs"] = "All are the same, so upload any one as the back."
    else:
        how["backs"] = "Upload each as the back of the front that has its name."
    return [
        OutputFile(name, drawn[face].png, printing=how[name.partition("/")[0]])
        for name, _, face in named
    ]


def draw_pngs(job: FacePages) -> list[DrawnFace]:
    """The job that checks each page of a PDF, and turns it into a PNG."""
    with refusing_blur():
        pdf = with_pictures(job.pdf, DPI)
    breaches = list(page_breaches(pdf, [job.areas] * len(page_sizes(pdf))))
    drawn = []
    for number, picture in enumerate(pictures(pdf, DPI), 1):
        data, own = png(picture, DPI), [found for found in breaches if found.page == number]
        drawn.append(DrawnFace(set_aside(data), [*own, *png_breaches(data, job.areas, DPI)]))
    return drawn


def _at_shops_size(order: CardImagesOrder) -> Selection:
    """The cards or tokens, at the shop's size if theirs is a hair from it."""
    vendor, selection = VENDORS[order.vendor], select(order)
    shape = selection.design.shape
    if order.vendor == "gamecrafter" and upright(shape) == Shape(CARD_SIZES["euro"]):
        note(f"{vendor.name} prints euro cards at poker size, so the pictures are that size")
        turn = 0 if shape == upright(shape) else 90
        return _reshaped(selection, Shape(CARD_SIZES["poker"].turned(turn)))
    for name in vendor.tokens:
        sold = read_shape(name)
        off_by = max(abs(a - b) for a, b in zip(sold.size, shape.size, strict=True))
        if sold.outline == shape.outline and 0 < off_by <= _NEAR:
            note(f"{vendor.name} sells these as {name}, so the pictures are that size")
            return _reshaped(selection, sold)
    return selection


def _reshaped(selection: Selection, shape: Shape) -> Selection:
    return replace(selection, design=replace(selection.design, shape=shape))


def _picture_size(order: CardImagesOrder, shape: Shape, lying: Size) -> Size:
    """The size of a face's picture, with its bleed. Warns if that is not known to be the shop's."""
    vendor = VENDORS[order.vendor]
    for name, (width, height) in vendor.tokens.items():
        if read_shape(name) == shape:
            return Size(width * _PIXEL, height * _PIXEL)
    if upright(shape) not in map(read_shape, vendor.cards):
        known = vendor.tokens if is_token(shape) and vendor.tokens else vendor.cards
        hint = f"compare the pictures with its template; known: {', '.join(known)}"
        message = f"the pixels that {vendor.name} wants for this size are not known"
        warn(Place(order.sources[0]), message, hint)
    return lying.grown(vendor.bleed * _PIXEL)


def upright(shape: Shape) -> Shape:
    """The shape with its longer side upright."""
    return shape._replace(size=Size(*sorted(shape.size)))


def turned(piece: Piece, turn: int) -> Piece:
    """A shop prints the two pictures head to head, so a turned back must turn the other way."""
    front, back = moved(piece.front, Spot(0, 0, turn)), moved(piece.back, Spot(0, 0, -turn % 360))
    return Piece(piece.size.turned(turn), front, back)
