"""Make the bold and the italics that a font lacks. WeasyPrint would print them as plain text."""

import re
from io import BytesIO
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont
from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import pango

from woodtype.engine.pango_calls import own_ffi, own_fontconfig, own_pangoft2

_OBLIQUE = 1  # the style that Fontconfig gives an upright font that stands in for italics
_SLOPE = 0.2
# In ems. A bold letter is drawn at each of these offsets, which thickens its stems the most.
_OVERPRINTS = ((-0.024, 0), (0, 0.009), (0, -0.009), (0.024, 0))
_HAS_ITALICS = re.compile("[ -\u052f\u1e00-\u20cf]+")  # Latin, Greek, Cyrillic and their signs
_CAN_TELL_BOLD = 14800  # Pango's version

_set_up, _clean = Font.__init__, Font.clean


class Change(NamedTuple):
    """What is done to a letter's shape."""

    thickens: bool = False
    slants: bool = False

    def draw(self, glyph: Any, pen: Any, em: int) -> None:
        """Draw one of fontTools' glyphs, from a font that has so many units to the em."""
        from fontTools.pens.transformPen import TransformPen

        for x, y in _OVERPRINTS if self.thickens else [(0, 0)]:
            glyph.draw(TransformPen(pen, (1, 0, _SLOPE * self.slants, 1, x * em, y * em)))


def set_up_font(font: Any, pango_font: Any, *rest: Any) -> None:
    """As WeasyPrint's, and note what the font is asked for and does not have."""
    _set_up(font, pango_font, *rest)
    if font.bitmap or font.png or font.svg or font.colr:
        return
    slants = font.style == _OBLIQUE and _is_only_upright(font)
    font.change = Change(_stands_in_for_bold(pango_font), slants)


def change_of(font: Any, number: int) -> Change:
    """What is done to the glyph of this number in one of WeasyPrint's fonts."""
    thickens, slants = getattr(font, "change", Change())
    return Change(thickens, slants and bool(_HAS_ITALICS.fullmatch(font.to_unicode[number])))


def clean_font(font: Any, *rest: Any) -> None:
    """As WeasyPrint's, which readies a font to be embedded, and then redraw it if need be."""
    _clean(font, *rest)
    if any(any(change_of(font, number)) for number in font.to_unicode):
        font.file_content = _redrawn(font)


def _stands_in_for_bold(pango_font: Any) -> bool:
    """Whether Fontconfig has given a regular font where a bold one was asked for."""
    answer = own_ffi.new("int *")
    if pango.pango_version() >= _CAN_TELL_BOLD:
        pattern = own_pangoft2.pango_fc_font_get_pattern(pango_font)
        own_fontconfig.FcPatternGetBool(pattern, b"embolden", 0, answer)
    return bool(answer[0])


def _is_only_upright(font: Any) -> bool:
    file = TTFont(BytesIO(font.file_content), fontNumber=font.index & 0xFFFF, lazy=True)
    can_lean = "fvar" in file and "slnt" in file["fvar"].getAxes()
    return not (can_lean or ("post" in file and file["post"].italicAngle))


def _redrawn(font: Any) -> bytes:
    """A TrueType font of the glyphs that are used, under the numbers that they had."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    old = TTFont(BytesIO(font.file_content), fontNumber=0)
    shapes, order = old.getGlyphSet(), old.getGlyphOrder()
    glyphs = dict.fromkeys(order, TTGlyphPen(None).glyph())
    advances = dict.fromkeys(order, 0)
    for number, name in enumerate(order):
        if number in font.to_unicode:
            shapes[name].draw(whole := DecomposingRecordingPen(shapes))
            pen = TTGlyphPen(None)
            change_of(font, number).draw(whole, Cu2QuPen(pen, max_err=1), font.upem)
            glyphs[name] = pen.glyph()
            advances[name] = round(font.widths[number] * font.upem / 1000)
    new = FontBuilder(font.upem, isTTF=True)
    new.setupGlyphOrder(order)
    new.setupCharacterMap({})
    new.setupGlyf(glyphs)
    new.setupHorizontalMetrics({name: (advances[name], glyphs[name].xMin) for name in order})
    new.setupHorizontalHeader(ascent=old["hhea"].ascent, descent=old["hhea"].descent)
    new.setupNameTable({"familyName": font.family})
    new.setupPost(keepGlyphNames=False)
    new.updateHead(created=old["head"].created, modified=old["head"].modified)  # not today
    new.save(file := BytesIO())
    return file.getvalue()
