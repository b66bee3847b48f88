"""The shape of a single letter, for a template to draw."""

from dataclasses import dataclass
from io import BytesIO

from woodtype.sources.records import cached_in_memory
from woodtype.theme.metrics import face_with
from woodtype.theme.theme import Theme


@dataclass(frozen=True)
class LetterShape:
    """A letter in units of a capital's height. It stands on y = 0, and y runs down, as in SVG."""

    path: str  # SVG path data
    width: float  # how far it advances a line
    left: float  # these four are the edges of its ink
    top: float
    right: float
    bottom: float
    capital: float  # a capital's height, in ems


@cached_in_memory
def letter_shape(theme: Theme, letter: str, use: str, weight: int = 900) -> LetterShape | None:
    """A letter as the font for a use prints it, if that or one of its fallbacks has it."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.ttLib import TTFont

    if not (found := face_with(theme, letter, use, weight)):
        return None
    face, metrics = found
    font = TTFont(BytesIO(face.path.read_bytes()), lazy=True, fontNumber=0)
    glyphs = font.getGlyphSet(location={"wght": face.weight})
    glyph = glyphs[font.getBestCmap()[ord(letter)]]
    scale = 1 / (metrics.capital * font["head"].unitsPerEm)
    path, edges = SVGPathPen(glyphs, lambda number: f"{number:.3f}"), BoundsPen(glyphs)
    for pen in (path, edges):
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
    if edges.bounds is None:
        return None
    left, top, right, bottom = edges.bounds
    width = glyph.width * scale
    return LetterShape(path.getCommands(), width, left, top, right, bottom, metrics.capital)
