"""Have Pango shape a line of text once, and keep its size and its glyphs until it is drawn."""

import struct
from itertools import accumulate
from typing import Any, NamedTuple

from weasyprint.text.ffi import FROM_UNITS, ffi, pango
from weasyprint.text.line_break import Layout, _font_style_cache_key, line_size

GLYPH = struct.Struct("Iiii4x")  # PangoGlyphInfo: its number, width, and offsets across and down
_SHAPING = ("letter_spacing", "word_spacing", "text_decoration_line")  # besides the font


class Glyphs(NamedTuple):
    """A line's glyphs, which are all of one font."""

    font: Any
    runs: list[bytes]  # of glyphs, each packed as `GLYPH`. A justified line has a run for each word


class Shaped(NamedTuple):
    """A text, set on one line."""

    text: str
    width: float
    height: float
    baseline: float
    glyphs: Glyphs | None


def glyphs_in(line: Any) -> Glyphs | None:
    """The glyphs of one of Pango's lines, unless it has several fonts."""
    run, runs = line.runs[0], []
    font = run.data.item.analysis.font
    while run:
        if run.data.item.analysis.font != font:
            return None
        glyphs, run = run.data.glyphs, run.next
        runs.append(ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * GLYPH.size)[:])
    return Glyphs(font, runs)


class Shaper:
    """Shapes text in the type of one style."""

    def __init__(self, style: Any, widths: dict[str, float]) -> None:
        self.style, self._widths = style, widths  # in ems, so that all sizes can share them
        self.is_spaced = bool(style["word_spacing"]) or style["letter_spacing"] != "normal"
        self.layout = Layout(style)
        self._shaped: dict[str, Shaped] = {}
        self._holders: dict[Any, Any] = {}  # Pango keeps a font only while some layout uses it

    @staticmethod
    def of(style: Any) -> "Shaper":
        """A style's shaper, which it shares with its document's other styles of the same type."""
        shaper: Shaper | None = vars(style).get("shaper")
        if not shaper:
            face = _font_style_cache_key(style), *(str(style[name]) for name in _SHAPING)
            key, shapers = (face, style["font_size"]), style.cache.setdefault("shapers", {})
            if key not in shapers:
                widths = vars(style.font_config).setdefault("character_widths", {})
                shapers[key] = Shaper(style, widths.setdefault(face, {}))
            shaper = style.shaper = shapers[key]
        return shaper

    def shape(self, text: str) -> Shaped:
        """Set a text on one line, however long."""
        if known := self._shaped.get(text):
            return known
        layout = self.layout
        if self.is_spaced:
            layout = Layout(self.style)
            layout.set_text(text)
        else:
            pango.pango_layout_set_text(layout.layout, text.encode(), -1)
        line = pango.pango_layout_get_line_readonly(layout.layout, 0)
        baseline = pango.pango_layout_get_baseline(layout.layout) * FROM_UNITS
        if (glyphs := glyphs_in(line)) and glyphs.font not in self._holders:
            self._holders[glyphs.font], self.layout = layout, Layout(self.style)
        width, height = line_size(line, self.style)
        self._shaped[text] = shaped = Shaped(text, width, height, baseline, glyphs)
        return shaped

    def rough_edges(self, text: str) -> list[float]:
        """Where each character would end, in ems, if there were no kerning or ligatures."""
        try:
            return list(accumulate(map(self._widths.__getitem__, text)))
        except KeyError:
            for letter in {*text} - self._widths.keys():
                self._widths[letter] = self.shape(letter).width / self.style["font_size"]
            return self.rough_edges(text)


class ShapedLayout(Layout):  # type: ignore[misc]
    """WeasyPrint's layout of a line that is shaped already. Pango's own is made only if need be."""

    first_line_direction = justification_spacing = 0

    def __init__(self, style: Any, shaped: Shaped, max_width: float | None) -> None:
        self._shaped_in, self._shaped = style, shaped
        self.text, self.max_width = shaped.text, max_width

    @property
    def glyphs(self) -> Glyphs | None:
        """Its glyphs, unless its text or its style has changed since they were shaped."""
        is_same = self.text == self._shaped.text and self.style is self._shaped_in
        return self._shaped.glyphs if is_same and not self.justification_spacing else None

    def reactivate(self, style: Any) -> None:
        """Get ready to be drawn in this style."""
        self.style = style

    def deactivate(self) -> None:
        """Let go of Pango's layout."""
        self.__dict__.pop("layout", None)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name != "layout":  # such as where its underline goes
            return getattr(Shaper.of(self._shaped_in).layout, name)
        super().reactivate(self.style)
        return self.layout
