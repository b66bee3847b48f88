"""Fit values to their fields, and draw them in one layout. Equal ones are drawn once."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from woodtype.diagnostics import error, excerpt
from woodtype.documents.sheet.blank_pages import FieldBox
from woodtype.documents.sheet.styled_text import PLAIN, Style, Styled, joined
from woodtype.engine.layout import Finder, lay_out
from woodtype.engine.text_style import TextStyle
from woodtype.impose.geometry import POINTS, Size, Spot
from woodtype.impose.pieces import Frame
from woodtype.markup.typography import with_minus
from woodtype.theme import fonts
from woodtype.theme.fitting import Trial, shrink, wrap, wraps_well
from woodtype.theme.icons import icon
from woodtype.theme.metrics import face_with, font_metrics
from woodtype.theme.theme import Theme

SMALLEST = 6.5  # points
LEADING = 1.2
INSET = 0.5  # mm, at each side of a field
_ACCENT = 0.25  # ems by which a capital's accent may rise out of its line

Advance = Callable[[str, Style], float]  # a letter's width, in ems

_MISSING_LETTER = 1.1  # ems allowed for a letter that is left to a font of the computer
_ICON = 1.2  # ems
_OPENING = re.compile(r"""(?<![^\s(\[])["'](?=[^\s\d])""")
_MARK = (
    '<svg style="display: block; width: {}mm; height: {}mm" viewBox="0 0 1 1"'
    ' preserveAspectRatio="none"><path d="{}"/></svg>'
)
_CURLED = str.maketrans("\"'", "”’")
# A page costs WeasyPrint four times what a value does, so the values share long ones. Opacity
# makes it draw each as a group of its own, which can then be cut out.
_CSS = f"""
@page {{ size: 300mm 3000mm; margin: 0 }}
body, p {{ margin: 0 }}
p {{
  opacity: .99; break-inside: avoid; box-sizing: border-box; white-space: pre;
  font-variant-numeric: lining-nums; line-height: {LEADING};
}}
p .icon {{
  width: {_ICON - 0.2:g}em; height: .9em;
  margin: 0 .1em; object-fit: contain; vertical-align: -.1em;
}}
.tick {{ display: block; width: 100%; height: 100% }}
"""


class DrawnValues(NamedTuple):
    """A PDF of values, and where to cut out each one."""

    pdf: bytes
    frames: tuple[Frame, ...]


class FieldValue(NamedTuple):
    """A value that has been fitted to its field."""

    number: int  # of its drawing, among the frames of `DrawnValues`
    stored: str  # the field's value
    rest: Styled  # what it had no room for


class _Placing(NamedTuple):
    room: Size
    text_style: TextStyle
    top: float  # mm above the first line
    inset: float


class FittedValue(NamedTuple):
    """As much of a value as its field holds, in lines."""

    size: float
    shown: Styled  # with a newline between each two lines
    end: int  # of the part of the text that it holds
    mark: str  # after that part, if there is more
    headroom: float  # ems above the first line


def fit_value(text: Styled, room: Size, largest: float, advance: Advance, mark: str) -> FittedValue:
    """Shrink and wrap `text` to fit `room`. If it is still too long, cut it and add `mark`."""
    width, height = (room.width - 2 * INSET) * POINTS * 0.99, room.height * POINTS
    headroom = _ACCENT if any(c.isupper() and not c.isascii() for c in set(text)) else 0

    def first_lines(text: Styled, line_width: float, count: int) -> list[slice]:
        def width_of(span: slice) -> float:
            return sum(map(advance, text[span], text.styles[span]))

        return list(islice(wrap(text, width_of, line_width), count))

    def try_size(size: float) -> Trial[tuple[float, list[slice], int]]:
        most = max(1, int((height / size - headroom) / LEADING + 1e-6))
        spans = first_lines(text, width / size, most + 1)
        return Trial((size, spans, most), wraps_well(text, spans, most))

    tallest = int(2 * height / (LEADING + headroom)) / 2
    size, spans, most = shrink(try_size, min(largest, tallest), SMALLEST)
    lines = [text.part(span.start, span.stop) for span in spans[:most]]
    if len(spans) <= most:
        mark = ""
    else:
        if 3 * sum(advance(letter, PLAIN) for letter in mark) >= width / size:
            mark = "…"
        mark_width = sum(advance(letter, PLAIN) for letter in mark)
        [kept] = first_lines(lines[-1], width / size - mark_width, 1)
        lines[-1] = lines[-1].part(0, kept.stop)
    shown = joined([joined((line.trimmed() for line in lines), "\n"), mark])
    return FittedValue(size, shown, sum(map(len, lines)), mark, headroom)


class ValueDrawer:
    """Collects the values and ticks to draw, and then draws them together."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._numbers: dict[tuple[_Placing, str], int] = {}
        self._metrics = cache(partial(font_metrics, theme))
        self._advances = cache(lambda text_style: cache(partial(self._advance, text_style)))
        self._fit = cache(self._fitted)
        self._tick = icon(theme, "xmark", kind="tick")

    def value(self, box: FieldBox, text: Styled, mark: str) -> FieldValue:
        """Fit a text to its field, ending it with `mark` if it has to be cut short."""
        room, text_style = box.control.size, box.text_style
        fitted = self._fit(str(text), text.styles, room, text_style, mark)
        text_style = text_style._replace(size=fitted.size)
        em = fitted.size / POINTS
        lines = fitted.shown.count("\n") + 1
        spare = 0 if box.field.kind == "lines" else room.height - lines * LEADING * em
        placing = _Placing(room, text_style, round(max(spare / 2, fitted.headroom * em), 3), INSET)
        stored = text.part(0, fitted.end).trimmed().as_stored() + fitted.mark
        rest = text.part(len(text) - len(text[fitted.end :].lstrip()))
        return FieldValue(self._number(placing, fitted.shown.as_html()), stored, rest)

    def tick(self, box: FieldBox) -> int:
        """The number of the drawing of a tick for this box."""
        size, shape = box.control.size, box.field.mark
        html = _MARK.format(*size, shape) if shape else self._tick
        return self._number(_Placing(size, box.text_style, 0, 0), html)

    def draw_all(self, find: Finder) -> DrawnValues:
        """Lay out everything collected. `find` says where a text was written, for a message."""
        if not self._numbers:
            return DrawnValues(b"", ())
        distinct = dict.fromkeys(placing for placing, _ in self._numbers)
        placings = {placing: n for n, placing in enumerate(distinct)}
        css = _CSS + "".join(self._rules(f".s{n}", s) for s, n in placings.items())
        body = "".join(
            f'<p class="s{placings[s]}" dir="auto">{html}</p>' for s, html in self._numbers
        )
        html = f'<html lang="{self.theme.language}"><body data-values>{body}'
        layout = lay_out(self.theme, html, css)
        boxes = [box for page in layout.pages for box in page.box.marked("data-values")[0].children]
        frames = []
        for box, (placing, _) in zip(boxes, self._numbers, strict=True):
            left, top, right, bottom = box.outer
            frames.append((Spot((left + right) / 2, (top + bottom) / 2), placing.room))
            for run in box.runs():
                if run.outer.left < left or run.outer.right > right:
                    message = f'"{excerpt(run.text)}" is too wide for its field'
                    error(find(run.text.strip()), message)
        return DrawnValues(layout.pdf(find=find), tuple(frames))

    def _fitted(
        self, text: str, styles: tuple[Style, ...], room: Size, text_style: TextStyle, mark: str
    ) -> FittedValue:
        printed = Styled(_with_typographic_signs(text), styles)
        return fit_value(printed, room, text_style.size, self._advances(text_style), mark)

    def _advance(self, text_style: TextStyle, letter: str, style: Style) -> float:
        if style.icon:
            return _ICON
        weight = _bolder(text_style.weight) if "strong" in style.tags else text_style.weight
        upright = self._metrics(text_style.use, weight).advances.get(ord(letter))
        if upright is None:
            found = face_with(self.theme, letter, text_style.use, weight)
            upright = found[1].ems(letter) if found else _MISSING_LETTER
        if text_style.italic == ("em" in style.tags):
            return upright
        italic = self._metrics(text_style.use, weight, italic=True)  # its т is far wider
        return max(upright, italic.advances.get(ord(letter), 0))

    def _number(self, placing: _Placing, html: str) -> int:
        return self._numbers.setdefault((placing, html), len(self._numbers))

    def _rules(self, selector: str, placing: _Placing) -> str:
        (width, height), text_style = placing.room, placing.text_style
        return (
            f"{selector} {{ width: {width}mm; height: {height}mm;"
            f"padding: {placing.top}mm {placing.inset}mm 0;"
            f"font-family: {fonts.stack(self.theme, text_style.use)};"
            f" font-size: {text_style.size}pt;"
            f"font-weight: {text_style.weight}; text-align: {text_style.align};"
            f"font-style: {'italic' if text_style.italic else 'normal'} }}"
            f"{selector} em {{ font-style: {'normal' if text_style.italic else 'italic'} }}"
            f"{selector} strong {{ font-weight: {_bolder(text_style.weight)} }}"
        )


def _bolder(weight: int) -> int:
    return max(weight, 700)


def _with_typographic_signs(text: str) -> str:
    """Curly quotes and true minus signs, letter for letter."""
    opened = _OPENING.sub(lambda quote: "“" if quote[0] == '"' else "‘", text)
    return with_minus(opened.translate(_CURLED))
