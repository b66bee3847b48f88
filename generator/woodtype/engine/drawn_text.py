"""Turn runs of text into PDF commands ahead of time, and write those where the runs end up."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pydyf
from weasyprint.draw import text
from weasyprint.matrix import Matrix
from weasyprint.pdf.stream import Stream

_ONE_FONT = re.compile(rb"[^\n]* Tm\n/(\w+) (\S+) Tf\n(\[[^\n]*\] TJ)")
_UNMOVED = Matrix()


@dataclass(eq=False)
class UsedFont:
    """The glyphs of one font that some drawn runs have."""

    name: str
    widths: dict[int, int]
    to_unicode: dict[int, str]
    _added_to: object = field(default=None, init=False)  # the fonts of a PDF


class DrawnRun(NamedTuple):
    """A run of text in one font, as the command that shows its glyphs."""

    font: UsedFont
    size: bytes
    command: bytes


class RunDrawer:
    """Draws runs of text on no page, and gathers the glyphs that they use."""

    def __init__(self) -> None:
        self._fonts: dict[Any, Any] = {}
        self._stream = Stream(self._fonts, None, {}, {}, None, {}, None)

    def draw(self, run: Any) -> tuple[bytes, ...] | None:
        """The name of a run's font, its size and its command; None if it needs more than those."""
        stream, style = self._stream, run.style
        if style["text_decoration_line"] != "none" or style["visibility"] != "visible":
            return None
        stream.stream.clear()
        stream._current_font = None
        run.pango_layout.reactivate(style)
        text.draw_first_line(stream, run, "clip", "none", _UNMOVED)
        run.pango_layout.deactivate()
        found = _ONE_FONT.fullmatch(b"\n".join(map(pydyf._to_bytes, stream.stream)))
        return found.groups() if found else None

    def fonts(self) -> list[tuple[str, dict[int, int], dict[int, str]]]:
        """What makes each `UsedFont`. A font with emoji or missing glyphs is not among them."""
        return [
            (font.hash, font.widths, font.to_unicode)
            for font in self._fonts.values()
            if not (font.missing or font.svg or font.png or font.colr or font.bitmap)
        ]


def draw_text(stream: Any, run: Any, offset: float, overflow: str, ellipsis: Any) -> None:
    """As WeasyPrint's, which is left any run that is not drawn already."""
    drawn: DrawnRun | None = getattr(run, "drawn", None)
    if not drawn or overflow == "ellipsis" or ellipsis != "none":
        text.draw_text(stream, run, offset, overflow, ellipsis)
        return
    if drawn.font._added_to is not stream._fonts:
        _add_font(stream, run, drawn.font)
    stream.set_color(run.style["color"])
    stream.begin_text()
    stream.stream.append(b"1 0 0 -1 %.4f %.4f Tm" % (run.position_x, run.position_y + run.baseline))
    stream.set_font_size(drawn.font.name, drawn.size)
    stream.stream.append(drawn.command)
    stream.end_text()


def _add_font(stream: Any, run: Any, used: UsedFont) -> None:
    """Give a PDF a run's font, with the glyphs of all the runs that were drawn with that one."""
    layout = run.pango_layout
    layout.reactivate(run.style)
    font, _ = stream.add_font(layout.get_first_line()[0].runs[0].data.item.analysis.font)
    layout.deactivate()
    assert font.hash == used.name
    font.widths = used.widths | font.widths
    font.to_unicode = used.to_unicode | font.to_unicode
    used._added_to = stream._fonts
