"""Measure text by its font's own widths, without laying it out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from math import ceil

from woodtype.sources.records import cached_in_memory
from woodtype.theme.fitting import STEP, Trial, shrink, words_of, wrap, wraps_well
from woodtype.theme.fonts import (
    TITLE_USES,
    FontFile,
    faces_for,
    families_for,
    fonts_of,
    nearest_face,
)
from woodtype.theme.theme import Theme

POINTS_PER_MM = 72 / 25.4
_UNBROKEN = re.compile(r"[\S\u00a0]+")  # a word, or several that no-break spaces join
_UNKNOWN_WIDTH = 0.75  # ems, of a letter that is left to a font of the computer


@dataclass(frozen=True, eq=False)
class FontMetrics:
    """Measures text in one face without laying it out. Kerning is left out, so it errs wide."""

    advances: dict[int, float]  # each letter's width in ems, by its code point
    capital: float  # a capital's height, in ems
    middle: float  # how far the middle of a line is above its baseline
    _fallback_width: Callable[[str], float] = lambda _: _UNKNOWN_WIDTH

    def ems(self, text: str) -> float:
        """The width of `text`."""
        advances = self.advances
        widths = [
            advances[code] if code in advances else self._fallback_width(chr(code))
            for code in map(ord, text)
        ]
        return sum(widths)

    def fit(
        self, text: str, width: float, largest: float, smallest: float, lines: int = 1
    ) -> float:
        """The largest size in points, by half points, at which `text` fits `width` mm."""
        words = _UNBROKEN.findall(text) if text.strip() else []
        if not words:
            return max(largest, smallest)
        text, points = " ".join(words), width * POINTS_PER_MM
        whole = self.ems(text)
        if whole * largest < points:
            return max(largest, smallest)
        # No line is shorter than the longest word, or than an even share of the text.
        share = (whole + self.ems(" ")) / max(1, lines) - self.ems(" ")
        least_ems = max([share, *map(self.ems, words_of(text))])
        steps_too_large = ceil((largest - points / least_ems) / STEP) if least_ems > 0 else 0
        first_size = largest - STEP * max(0, steps_too_large)

        def try_size(size: float) -> Trial[float]:
            if whole * size < points:
                return Trial(size, True)
            spans = list(wrap(text, lambda span: self.ems(text[span]), points / max(size, 0.01)))
            return Trial(size, wraps_well(text, spans, lines))

        return shrink(try_size, first_size, smallest) if first_size > smallest else smallest


@cached_in_memory
def font_metrics(theme: Theme, use: str, weight: int = 400, italic: bool = False) -> FontMetrics:
    """The measurements of the font for a use, in the style and weight nearest to these."""

    @cache
    def fallback_width(letter: str) -> float:
        found = face_with(theme, letter, use, weight, italic)
        return found[1].ems(letter) if found else _UNKNOWN_WIDTH

    face = nearest_face(faces_for(theme, use), weight, italic)
    return replace(_metrics_of(theme, face), _fallback_width=fallback_width)


def face_with(
    theme: Theme, letter: str, use: str, weight: int = 400, italic: bool = False
) -> tuple[FontFile, FontMetrics] | None:
    """The face that prints a letter in the font for a use, and that face's measurements."""
    weight = 900 if use in TITLE_USES else weight
    for family in families_for(theme, use):
        face = nearest_face([f for f in fonts_of(theme) if f.family == family], weight, italic)
        if ord(letter) in (metrics := _metrics_of(theme, face)).advances:
            return face, metrics
    return None


@cached_in_memory
def _metrics_of(theme: Theme, face: FontFile) -> FontMetrics:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(face.path.read_bytes()), lazy=True, fontNumber=0)
    # Numbers will do for the glyphs' names, which are slow to work out.
    if "fvar" not in font:
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    widths, em = font["hmtx"], font["head"].unitsPerEm
    advances = {code: widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    if "fvar" in font:  # a variable font is printed in the weight that is asked for
        glyphs = font.getGlyphSet(location={"wght": face.weight})
        advances = {code: glyphs[glyph].width / em for code, glyph in font.getBestCmap().items()}
    capital = getattr(font["OS/2"], "sCapHeight", 0) / em or 0.7
    return FontMetrics(advances, capital, (font["hhea"].ascent + font["hhea"].descent) / 2 / em)
