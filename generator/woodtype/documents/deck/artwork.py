"""What many cards share (frames, backs, fillers, digits), laid out once each."""

from woodtype.diagnostics import Place, error, excerpt
from woodtype.documents.deck.art import ArtFinder
from woodtype.documents.deck.box_fitting import FittedFace, box_name, fit_boxes
from woodtype.documents.deck.card_text import CardDesign
from woodtype.documents.deck.laid_out import ANY_CARD, Artwork, DrawnArtwork, SharedFace
from woodtype.engine.boxes import Area, Box
from woodtype.impose.pieces import Layer

_PLAQUE = '<div class="cartouche"><div class="plaque">{}</div></div>'


def draw_faces(artwork: Artwork) -> list[DrawnArtwork]:
    """Fit, check and draw each face."""
    design, bleed, faces = artwork.design, artwork.bleed, artwork.faces
    sections = [_section(kind, html) for kind, html, _ in faces]
    fitted = fit_boxes(design, sections, bleed, [True] * len(sections))
    # Words that the template gave no place start in the back's corner, outside the safe area.
    unplaced = {
        index: _section(kind, _PLAQUE.format(html))
        for index, (kind, html, _) in enumerate(faces)
        if kind == "back_text" and _is_unplaced(fitted[index])
    }
    if unplaced:
        sections = [unplaced.get(index, section) for index, section in enumerate(sections)]
        fitted = fit_boxes(design, sections, bleed, [True] * len(sections))
    finder, drawn = ArtFinder(design.theme), []
    for face, fit in zip(faces, fitted, strict=True):
        _report_spills(design, face, fit)
        layout, _, section = fit.face
        drawn.append((_area_of(section, face.kind), finder.used_in(layout, section)))

    def find(letter: str) -> Place | None:
        return next((face.place for face in faces if letter in face.html), None)

    pdf = fitted[0].face.layout.pdf([each.face.page for each in fitted], find)
    return [DrawnArtwork(Layer(pdf, page), area, art) for page, (area, art) in enumerate(drawn)]


def _report_spills(design: CardDesign, face: SharedFace, fit: FittedFace) -> None:
    words = " ".join(run.text.strip() for spill in fit.spills for run in spill.line.box.runs())
    inside = f"{design.safe:.2g} mm inside the cut"
    if words and face.kind != "figure":
        side = "back" if face.kind.startswith("back") else "frame"
        name = box_name(fit.spills[0], fit.face.section)
        where = f"in the box {name} " if name not in ("", ".trim") else ""
        message = f'"{excerpt(words)}" does not fit {where}on the {side} of "{ANY_CARD}"'
        error(face.place, message, f"shorten it, and keep it {inside}")
    elif words == "0":  # once, and not for each digit
        place = design.theme.mention(".number") or face.place
        error(place, "the number does not fit", f"in the stylesheet, keep .number {inside}")


def _area_of(section: Box, kind: str) -> Area:
    """Where a filler prints, with any frame around it; or where a digit does."""
    inside = [box for child in section.children for box in child.walk()]
    if kind == "filler" and (inked := [box for box in inside if box.has_ink]):
        return Area.around(corner for box in inked for corner in box.corners)
    return next((box for box in inside if box.text.strip() or box.is_picture), section).outer


def _section(kind: str, html: str) -> str:
    return f'<section data-face class="face {kind}"><div class="trim">{html}</div></section>'


def _is_unplaced(fitted: FittedFace) -> bool:
    """Whether text spills that stands in no box of the template's own."""
    section = fitted.face.section
    return any(box_name(spill, section) in ("", ".trim") for spill in fitted.spills)
