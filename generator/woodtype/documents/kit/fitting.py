"""Lay out one face. If it runs over, it is laid out on a larger page, to be printed smaller."""

from collections.abc import Callable
from math import ceil, sqrt
from typing import NamedTuple

from markupsafe import Markup

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.kit.shapes import Shape
from woodtype.pdf.geometry import UNPRINTABLE, Size
from woodtype.render.layout import Layout, lay_out
from woodtype.render.proof import at, proofread
from woodtype.render.templates import render
from woodtype.render.theme import Theme

_LEAST_STEP = 0.025


class Fitted(NamedTuple):
    layout: Layout
    scale: float


def fit(
    theme: Theme, css: str, shape: Shape, body: Callable[..., str], place: Place | None
) -> Fitted:
    """`body` gives the HTML for a room, inset and scale. Only a page may run on to more sides."""

    def laid_out(scale: float) -> Fitted:
        page, inset = Size(*(side / scale for side in shape.face)), shape.inset / scale
        room = page.grown(-inset)
        html = render(
            theme,
            "kit-face.html",
            kind=shape.kind,
            is_whole=shape.is_whole,
            page=page,
            inset=inset,
            source=Markup(at(place)),
            body=Markup(body(room=room, inset=inset, scale=scale)),
        )
        return Fitted(lay_out(theme, html, css), scale)

    fitted = first = laid_out(1)
    fill = _fill(first.layout)
    # A smaller size makes each line both lower and longer.
    sides = max(1, ceil(fill * shape.smallest**2)) if shape.kind == "page" else 1
    while fill > sides and fitted.scale > shape.smallest:
        scale = min(fitted.scale - _LEAST_STEP, fitted.scale * sqrt(sides / fill))
        fitted = laid_out(max(shape.smallest, round(scale, 3)))
        fill = _fill(fitted.layout)
    if fill > sides and shape.kind != "page":
        width, height = (f"{side:.0f}" for side in shape.face)
        message = f"this is too long for {width} by {height} mm, even in the smallest type"
        hint = f"cut about {1 - sides / fill + 0.04:.0%} of it, or give it a larger size"
        raise SourceError(place, message, hint)
    fitted = first if fill > sides else fitted
    proofread(fitted.layout, edge=min(shape.inset, UNPRINTABLE) - 0.1)
    return fitted


def _fill(layout: Layout) -> float:
    """How many sides it takes, with the used part of the last."""
    *full, last = layout.pages
    room = last.box.inner
    boxes = [box for face in last.box.marked("data-face") for box in (face, *face.runs())]
    bottom = max((box.outer.bottom for box in boxes), default=room.top)
    return len(full) + max(0.001, (bottom - room.top - 0.3) / (room.bottom - room.top))
