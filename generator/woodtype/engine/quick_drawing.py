"""Draw an ordinary line of text in the same bytes as WeasyPrint, with less work for each glyph."""

from typing import Any

from weasyprint.draw.text import draw_first_line as _draw_first_line
from weasyprint.text.ffi import FROM_UNITS, pango

from woodtype.engine.shaping import GLYPH, Glyphs, glyphs_in

_FIRST_TRUE_SIZES = 14802  # an older Pango gives wrong font sizes, which WeasyPrint mends


class _GlyphCodes(dict[tuple[int, int, int, int], str]):
    """How each glyph of a font is written at one size. It lacks any that needs WeasyPrint."""

    def __init__(self, font: Any, size: float) -> None:
        self.font, self.size = font, size

    def __missing__(self, glyph: tuple[int, int, int, int]) -> str:
        number, width, across, down = glyph
        if down or number not in self.font.to_unicode:  # it has not been drawn before
            raise KeyError(number)
        offset = across / self.size
        kerning = self.font.widths[number] + offset - width * 1000 * FROM_UNITS / self.size
        before, after = f">{-offset}<" if offset else "", f">{int(kerning)}<" if kerning else ""
        self[glyph] = f"{before}{number:04x}{after}"
        return self[glyph]


def draw_first_line(stream: Any, run: Any, overflow: str, ellipsis: Any, matrix: Any) -> Any:
    """As WeasyPrint's, which is left any line that has several fonts, or anything unusual."""
    is_whole = overflow != "ellipsis" and ellipsis == "none"
    if is_whole and run.text.strip() and run.style["font_size"] >= 1:
        if glyphs := getattr(run.pango_layout, "glyphs", None):
            # Such a font outlives the stream, so its address can stand for it.
            known = vars(stream).setdefault("glyph_codes", {})
            codes = known[glyphs.font] = known.get(glyphs.font) or _codes_of(stream, glyphs.font)
        elif glyphs := _shape(run.pango_layout):
            codes = _codes_of(stream, glyphs.font)
        if glyphs and codes is not None:
            if _draw_known_glyphs(stream, glyphs, codes, matrix):
                return []
            if run.style["direction"] == "ltr":  # else its glyphs may be in another order
                _add_glyphs(stream, glyphs, codes, run.pango_layout.text)
            if _draw_known_glyphs(stream, glyphs, codes, matrix):
                return []
    return _draw_first_line(stream, run, overflow, ellipsis, matrix)


def _shape(layout: Any) -> Glyphs | None:
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    return glyphs_in(layout.get_first_line()[0])


def _draw_known_glyphs(stream: Any, glyphs: Glyphs, codes: _GlyphCodes, matrix: Any) -> bool:
    try:
        runs = ["".join(map(codes.__getitem__, GLYPH.iter_unpack(run))) for run in glyphs.runs]
    except KeyError:
        return False
    stream.set_text_matrix(*matrix.values)
    stream.set_font_size(codes.font.hash, codes.size)
    stream.show_text("".join(f"<{run}>".removesuffix("<>") for run in runs))
    return True


def _add_glyphs(stream: Any, glyphs: Glyphs, codes: _GlyphCodes, text: str) -> None:
    """Give the PDF's font a line's new glyphs, if each is plainly one letter's."""
    numbers = [number for run in glyphs.runs for number, *_ in GLYPH.iter_unpack(run)]
    font, extents = codes.font, stream.logical_rect
    is_one_each = len(numbers) == len(text) and text.isascii()
    if not is_one_each or max(numbers) >= font.glyph_count:
        return
    for number, letter in zip(numbers, text, strict=True):
        if number not in font.to_unicode:
            font.to_unicode[number] = letter
            pango.pango_font_get_glyph_extents(glyphs.font, number, stream.ink_rect, extents)
            font.widths[number] = round(extents.width * 1000 * FROM_UNITS / codes.size)


def _codes_of(stream: Any, pango_font: Any) -> _GlyphCodes | None:
    font, size = stream.add_font(pango_font)
    is_coloured = font.svg or font.png or font.colr
    if is_coloured or font.bitmap or pango.pango_version() < _FIRST_TRUE_SIZES:
        return None
    by_size: dict[float, _GlyphCodes] = vars(font).setdefault("glyph_codes", {})
    return by_size.setdefault(size, _GlyphCodes(font, size))
