"""Values, laid out one to a page at their field's size. Like values share a stamp."""

import re
from functools import cache
from html import escape
from typing import NamedTuple

from woodtype.diagnostics import error
from woodtype.documents.sheet.fitting import INSET, LEADING, SEE_NOTES, Fitted, fit
from woodtype.documents.sheet.plates import Slot
from woodtype.pdf.geometry import POINTS, Size
from woodtype.render import fonts
from woodtype.render.boxes import Area
from woodtype.render.icons import icon
from woodtype.render.layout import Finder, lay_out
from woodtype.render.lettering import Lettering
from woodtype.render.theme import Theme

_OPENING = re.compile(r"""(?<![^\s(\[])["'](?=[^\s\d])""")
_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_CURLED = str.maketrans("\"'", "”’")


class _Setting(NamedTuple):
    room: Size
    lettering: Lettering
    top: float  # mm above the first line
    inset: float


class Stamps:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._numbers: dict[tuple[_Setting, str], int] = {}
        self._gauge = cache(lambda use, weight: fonts.gauge(theme, use, weight))
        self._fit = cache(self._fitted)
        self._tick = icon(theme, "xmark", kind="tick")

    def value(self, slot: Slot, text: str, mark: str = SEE_NOTES) -> tuple[int, Fitted]:
        """The stamp's page in `pdf`, and how much of the text it holds."""
        room, lettering = slot.control.size, slot.lettering
        fitted = self._fit(text, room, lettering, mark)
        lettering = lettering._replace(size=fitted.size)
        em = fitted.size / POINTS
        spare = 0 if slot.entry.kind == "lines" else room.height - len(fitted.lines) * LEADING * em
        setting = _Setting(room, lettering, round(max(spare / 2, fitted.headroom * em), 3), INSET)
        return self._number(setting, escape("\n".join(fitted.lines), quote=False)), fitted

    def tick(self, slot: Slot) -> int:
        return self._number(_Setting(slot.control.size, slot.lettering, 0, 0), self._tick)

    def pdf(self, find: Finder) -> bytes:
        if not self._numbers:
            return b""
        settings = {s: n for n, s in enumerate(dict.fromkeys(s for s, _ in self._numbers))}
        rooms = {room: n for n, room in enumerate(dict.fromkeys(s.room for s in settings))}
        css = [
            "@page { margin: 0 } body { margin: 0 }"
            ".tick { display: block; width: 100%; height: 100% }"
            "div { break-before: page; white-space: pre; overflow: hidden; box-sizing: border-box;"
            f" font-variant-numeric: lining-nums; line-height: {LEADING} }}",
            *(f"@page r{n} {{ size: {w}mm {h}mm }}" for (w, h), n in rooms.items()),
            *(f".s{n} {{ page: r{rooms[s.room]}; {self._rule(s)} }}" for s, n in settings.items()),
        ]
        body = "".join(f'<div class="s{settings[s]}">{html}</div>' for s, html in self._numbers)
        layout = lay_out(self.theme, f'<html lang="{self.theme.language}">{body}', "".join(css))
        for page, (setting, _) in zip(layout.pages, self._numbers, strict=True):
            for run in page.box.runs():
                left, _, right, _ = run.outer
                if not Area(0, 0, *setting.room).holds(Area(left, 0, right, 0)):
                    error(find(run.text.strip()), f'"{run.text[:40]}" is too wide for its field')
        return layout.pdf(find=find)

    def _fitted(self, text: str, room: Size, lettering: Lettering, mark: str) -> Fitted:
        gauge = self._gauge(lettering.use, lettering.weight)
        fitted = fit(_typeset(text), room, lettering.size, gauge, mark)
        if not fitted.rest:
            return fitted._replace(kept=text)
        return fitted._replace(rest=text[len(text) - len(fitted.rest) :])

    def _number(self, setting: _Setting, html: str) -> int:
        return self._numbers.setdefault((setting, html), len(self._numbers))

    def _rule(self, setting: _Setting) -> str:
        (_, height), lettering = setting.room, setting.lettering
        return (
            f"height: {height - 0.01}mm; padding: {setting.top}mm {setting.inset}mm 0;"
            f"font-family: {fonts.stack(self.theme, lettering.use)}; font-size: {lettering.size}pt;"
            f"font-weight: {lettering.weight}; text-align: {lettering.align};"
            f"font-style: {'italic' if lettering.italic else 'normal'}"
        )


def _typeset(text: str) -> str:
    """Curly quotes and true minus signs, letter for letter."""
    opened = _OPENING.sub(lambda quote: "“" if quote[0] == '"' else "‘", text)
    return _MINUS.sub("−", opened.translate(_CURLED))
