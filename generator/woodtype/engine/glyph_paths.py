"""The shapes of a run's letters, as PDF paths, exactly where WeasyPrint prints the letters."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from weasyprint.draw.text import draw_first_line
from weasyprint.matrix import Matrix

from woodtype.engine.missing_styles import Change, change_of
from woodtype.engine.transforms import Point

EM = 2000  # a path's units to the font's size: whole numbers of these are fine enough

# In the operand of PDF's TJ: a glyph's number, or a step back in thousandths of the font's size.
_SHOWN = re.compile(r"<([0-9a-f]*)>|([^<>]+)")
_OBLIQUE, _ITALIC = 1, 2  # Pango's styles


class Glyph(NamedTuple):
    """One letter on the page, in CSS pixels."""

    path: str  # in units of `size / EM`, with y downwards
    reach: int  # how far from its origin the path goes, in those units
    size: float
    x: float
    y: float


def glyphs_of(run: Any, stream: Any, overflow: str, ellipsis: Any) -> list[Glyph]:
    """The letters that WeasyPrint's `draw_text` would print, given the same."""
    layout, recorder = run.pango_layout, _Recorder(stream)
    text = layout.text
    layout.reactivate(run.style)
    origin = Matrix(e=run.position_x, f=run.position_y + run.baseline)
    draw_first_line(recorder, run, overflow, ellipsis, origin)
    layout.deactivate()
    layout.text = text  # it may have been given an ellipsis
    return recorder.glyphs


class _Recorder:
    """Stands in for a PDF stream, and notes where each glyph would go."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream
        self.ink_rect, self.logical_rect = stream.ink_rect, stream.logical_rect
        self.glyphs: list[Glyph] = []
        self.fonts: dict[str, Any] = {}
        self.rise = 0.0

    def add_font(self, pango_font: Any) -> Any:
        font, size = self.stream.add_font(pango_font)
        self.fonts[font.hash] = font
        return font, size

    def set_text_matrix(self, *matrix: float) -> None:
        self.x, self.y = matrix[4:]

    def set_font_size(self, name: str, size: float) -> None:
        self.font, self.size = self.fonts[name], size

    def set_text_rise(self, rise: float) -> None:
        self.rise = rise

    def show_text(self, shown: str) -> None:
        if not shown:
            return
        font = self.font
        # Emoji and bitmap fonts are pictures, which get no outline.
        is_pictures = font.bitmap or font.png or font.svg or font.colr
        paths = None if is_pictures else _paths(font.file_content, font.index, _axes(font))
        for number, step in _numbers_and_steps(shown, font):
            shape = None
            if paths is not None and number is not None:
                shape = paths[number, change_of(font, number)]
            if shape:
                self.glyphs.append(Glyph(*shape, self.size, self.x, self.y - self.rise))
            self.x += step / 1000 * (font.font_size if font.bitmap else self.size)


def _numbers_and_steps(shown: str, font: Any) -> Iterator[tuple[int | None, float]]:
    length = 2 if font.bitmap else 4
    for digits, step_back in _SHOWN.findall(shown):
        if step_back:
            yield None, -float(step_back)
        for start in range(0, len(digits), length):
            number = int(digits[start : start + length], 16)
            yield number, font.widths.get(number, 0)


def _axes(font: Any) -> tuple[tuple[str, float], ...]:
    """The settings with which WeasyPrint embeds a variable font."""
    if "fvar" not in font.tables:
        return ()
    axes = {"wght": font.weight, "opsz": font.font_size, "ital": int(font.style == _ITALIC)}
    axes["slnt"] = -90 if font.style == _OBLIQUE else 0  # as far as the font leans
    return tuple((axes | font.variations).items())


class _Paths(dict[tuple[int, Change], tuple[str, int] | None]):
    """A font's paths and their reach, by glyph number, each drawn when it is first needed."""

    def __init__(self, file: bytes, index: int, axes: tuple[tuple[str, float], ...]) -> None:
        self.font = TTFont(BytesIO(file), fontNumber=index, lazy=True)
        self.glyph_set = self.font.getGlyphSet(location=dict(axes))

    def __missing__(self, key: tuple[int, Change]) -> tuple[str, int] | None:
        (number, change), units = key, self.font["head"].unitsPerEm
        pen = _PathPen(self.glyph_set, EM / units)
        if (name := self.font.getGlyphName(number)) in self.glyph_set:
            change.draw(self.glyph_set[name], pen, units)
        self[key] = (" ".join(pen.steps), pen.reach) if pen.steps else None
        return self[key]


_paths = lru_cache(maxsize=16)(_Paths)


class _PathPen(BasePen):  # type: ignore[misc]
    """Writes a glyph as PDF's path operators."""

    def __init__(self, glyph_set: Any, scale: float) -> None:
        super().__init__(glyph_set)
        self.scale, self.reach = scale, 0
        self.steps: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        numbers = [round(n * self.scale) for x, y in points for n in (x, -y)]
        self.reach = max([self.reach, *map(abs, numbers)])
        self.steps += [*map(str, numbers), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")
