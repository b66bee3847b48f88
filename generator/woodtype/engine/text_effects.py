"""Draw the shadows and outlines of text, behind it.

They are paths, so the words are in the PDF only once. Within a stacking context all the shadows are
drawn, then all the outlines, then all the text, so that none covers a neighbour's letters.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby
from typing import Any, NamedTuple

from weasyprint import draw
from weasyprint.formatting_structure import boxes
from weasyprint.stacking import StackingContext

from woodtype.engine import drawn_text
from woodtype.engine.effect_styles import CURRENT_COLOR, Shadow
from woodtype.engine.glyph_paths import EM, Glyph, glyphs_of

# A blurred shadow is faint rings around the letters: more for a wider blur, up to a limit.
_RINGS_PER_PIXEL, _FEWEST_RINGS, _MOST_RINGS = 1.8, 3, 16
_STEM = 0.2  # a letter's stroke, in ems, with something added for its neighbours
_FAINTEST = 0.25  # the share of a line that its letters cover, however far they are blurred
_REACH = 2.5  # where a bell curve has faded, in deviations

_draw_stacking_context = draw.draw_stacking_context


class _Letters(NamedTuple):
    """A run's glyphs, and the width of their outline."""

    glyphs: list[Glyph]
    stroke: float


class _Effects:
    """All that is drawn behind the text of one stacking context."""

    def __init__(self, context: Any) -> None:
        self.runs: list[tuple[Any, str, Any]] = []  # each with how its line is cut short
        self.highlights: list[Any] = []  # inline boxes with a background
        self.inline_blocks: list[Any] = []
        self._add_context(context)

    def _add_context(self, context: Any) -> None:
        if isinstance(context.box, boxes.InlineBox):
            self._add_inline(context.box)
        self._add_blocks({context.box: context.blocks_and_cells})

    def _add_blocks(self, blocks: dict[Any, Any]) -> None:
        for block, within in blocks.items():
            if block.children and isinstance(block.children[-1], boxes.LineBox):
                for line in block.children:
                    if isinstance(line, boxes.LineBox):
                        self._add_inline(line)
            self._add_blocks(within)

    def _add_inline(self, box: Any, overflow: str = "clip", ellipsis: Any = "none") -> None:
        if isinstance(box, boxes.LineBox):
            overflow, ellipsis = box.text_overflow, box.block_ellipsis
        if box.background:
            self.highlights.append(box)
        for child in box.children:
            ending = ellipsis if child is box.children[-1] else "none"
            if isinstance(child, boxes.TextBox):
                style = child.style
                has_effects = style["text_shadow"] or style["text_stroke_width"]
                if has_effects and style["visibility"] == "visible":
                    self.runs.append((child, overflow, ending))
            elif isinstance(child, boxes.InlineBox | boxes.LineBox):  # ::first-line is a line
                self._add_inline(child, overflow, ending)
            elif isinstance(child, StackingContext) and _is_see_through(child):
                self.inline_blocks.append(child)
                self._add_context(child)

    def draw(self, stream: Any) -> None:
        """Draw the highlights, the shadows from last to first, and the outlines."""
        for box in self.highlights:
            draw.draw_background(stream, box.background)
            box.background = None  # it is the stacking context's own copy of the box
        for context in self.inline_blocks:
            context.has_effects_drawn = True
        shadows: dict[tuple[int, Shadow], list[_Letters]] = defaultdict(list)
        outlines: dict[Any, list[_Letters]] = defaultdict(list)
        for run, overflow, ellipsis in self.runs:
            style = run.style
            if not (glyphs := glyphs_of(run, stream, overflow, ellipsis)):
                continue
            letters = _Letters(glyphs, style["text_stroke_width"])
            for depth, shadow in enumerate(style["text_shadow"]):
                shadows[depth, shadow._replace(color=_used(shadow.color, style))].append(letters)
            if letters.stroke:
                outlines[_used(style["text_stroke_color"], style)].append(letters)
        with stream.artifact():
            for depth, shadow in sorted(shadows, key=lambda key: -key[0]):
                _draw_layer(stream, shadows[depth, shadow], shadow, is_filled=True)
            for color, runs in outlines.items():
                _draw_layer(stream, runs, Shadow(color, 0, 0), is_filled=False)


def draw_stacking_context(stream: Any, context: Any) -> None:
    """As WeasyPrint's, with the effects drawn after the floats, and so just before the text."""
    if isinstance(context, _Effects):
        context.draw(stream)
        return
    if not hasattr(context, "has_effects_drawn") and (effects := _Effects(context)).runs:
        context.float_contexts.append(effects)
    _draw_stacking_context(stream, context)


def draw_text(stream: Any, run: Any, *rest: Any) -> None:
    """As WeasyPrint's, in the `text-fill-color`, unless that would leave nothing to see."""
    style = run.style
    fill = style["text_fill_color"]
    if fill != CURRENT_COLOR and (fill.alpha or style["text_stroke_width"]):
        run = run.copy()
        run.style = style.copy()
        run.style["color"] = fill
    drawn_text.draw_text(stream, run, *rest)


def _is_see_through(inline_block: Any) -> bool:
    """Whether it has no background, which would hide what is drawn before it."""
    return not any(box.background for box in (inline_block.box, *inline_block.block_level_boxes))


def _used(color: Any, style: Any) -> Any:
    return style["color"] if color == CURRENT_COLOR else color


def _draw_layer(stream: Any, runs: Sequence[_Letters], layer: Shadow, is_filled: bool) -> None:
    """Draw letters in one color, moved and blurred as the layer says."""
    if not (alpha := layer.color.alpha):
        return
    solid = copy(layer.color)
    solid.alpha = 1
    with stream.stacked():
        stream.transform(e=layer.x, f=layer.y)
        if alpha == 1 and layer.blur <= 0:
            _draw_letters(stream, runs, solid, is_filled)
            return
        rings = _rings(runs, layer.blur, alpha) if layer.blur > 0 else [(0.0, alpha)]
        for width, ring_alpha in rings:
            widened = [_Letters(glyphs, stroke + 2 * width) for glyphs, stroke in runs]
            # In a group, the places where letters overlap are no darker than the rest.
            group = stream.add_group(*_bounds(widened))
            _draw_letters(group, widened, solid, is_filled)
            stream.set_alpha(ring_alpha, stroke=True, fill=True)
            stream.draw_x_object(group.id)


def _rings(runs: Sequence[_Letters], blur: float, alpha: float) -> Iterator[tuple[float, float]]:
    """The width and alpha of each ring, widest first, which add up to about CSS's bell curve."""
    deviation = blur / 2
    stem = max(glyphs[0].size * _STEM + stroke for glyphs, stroke in runs)
    darkest = max(_FAINTEST, math.erf(stem / deviation / math.sqrt(8)))
    # A true blur also eats into a thick stroke. Rings cannot, so they reach less far from one.
    reach = _REACH * deviation * (1 - 0.4 * darkest)
    count = round(min(max(blur * _RINGS_PER_PIXEL, _FEWEST_RINGS), _MOST_RINGS))
    covered = 0.0
    for ring in range(count, 0, -1):
        wanted = alpha * darkest * math.exp(-((_REACH * (ring - 0.5) / count) ** 2) / 2)
        yield reach * ring / count, round((wanted - covered) / (1 - covered), 3)
        covered = wanted


def _bounds(runs: Sequence[_Letters]) -> tuple[float, float, float, float]:
    """The left, top, width and height of a rectangle that holds all the letters."""
    xs, ys = [], []
    for glyphs, stroke in runs:
        for glyph in glyphs:
            reach = glyph.reach * glyph.size / EM + stroke
            xs += [glyph.x - reach, glyph.x + reach]
            ys += [glyph.y - reach, glyph.y + reach]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _draw_letters(stream: Any, runs: Sequence[_Letters], color: Any, is_filled: bool) -> None:
    stream.set_color(color)
    stream.set_color(color, stroke=True)
    steps = ["1 j 1 J"]  # round joins and ends
    for glyphs, stroke in runs:
        paint = "f" if not stroke else "B" if is_filled else "S"
        for size, same_size in groupby(glyphs, key=lambda glyph: glyph.size):
            unit, placed = size / EM, list(same_size)
            left, top = placed[0].x, placed[0].y
            steps.append(f"q {unit:.8f} 0 0 {unit:.8f} {left:.4f} {top:.4f} cm")
            steps.append(f"{stroke / unit:.1f} w")
            # Each path is written alike wherever it stands, so that it compresses well.
            for glyph in placed:
                x, y = round((glyph.x - left) / unit), round((glyph.y - top) / unit)
                steps.append(f"q 1 0 0 1 {x} {y} cm {glyph.path} {paint} Q")
            steps.append("Q")
    stream.stream.append("\n".join(steps))
