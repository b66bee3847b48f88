"""Boxes of one page, each drawn as a page of its own.

A page costs WeasyPrint more than a card's text does. So a galley's cards are laid out on top of
each other on one page, and are parted only when they are drawn.
"""

from copy import copy
from functools import partial
from typing import Any

from woodtype.render.boxes import Box, Page


def cutting(page: Page, box: Box) -> Page:
    """A page of the same size that shows this box alone."""
    cut = copy(page.source)
    cut.links, cut.bookmarks, cut.anchors = [], [], {}
    cut.paint = partial(_paint, page.box.source, box.source)
    return Page(cut)


def _paint(page: Any, box: Any, stream: Any, scale: float = 1) -> None:
    from weasyprint.draw import draw_stacking_context
    from weasyprint.stacking import StackingContext

    with stream.stacked():
        stream.transform(a=scale, d=scale)
        draw_stacking_context(stream, StackingContext.from_box(box, page))
