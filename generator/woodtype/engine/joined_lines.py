"""Tag the plain lines of a paragraph as one span. WeasyPrint would give each line its own.

A book then has about a third as many tags to make, to write and to compress.
"""

from itertools import groupby
from typing import Any

from weasyprint import draw
from weasyprint.formatting_structure import boxes

from woodtype.engine.drawn_text import draw_text
from woodtype.engine.effect_styles import CURRENT_COLOR

_draw_inline_level = draw.draw_inline_level


def join_lines(page: Any) -> None:
    """`join_lines_in` a page's text."""
    join_lines_in(page._page_box.children[0])


def join_lines_in(box: Any) -> None:
    """Let the first of each stretch of plain lines stand for them all. Only drawing may follow."""
    for block in box.descendants():
        if isinstance(block, boxes.BlockBox):
            kept = []
            for is_plain, (first, *others) in groupby(block.children, _is_plain_line):
                if is_plain:
                    runs = getattr(first, "joined", first.children)  # it may be on two pages
                    first.joined = [*runs, *(line.children[0] for line in others)]
                kept += [first] if is_plain else [first, *others]
            block.children = kept


def draw_inline_level(stream: Any, page: Any, box: Any, *rest: Any) -> None:
    """As WeasyPrint's, but a line may stand for several."""
    if not hasattr(box, "joined"):
        _draw_inline_level(stream, page, box, *rest)
        return
    first = box.children[0]
    with stream.marked(first, "Span"):
        for run in box.joined:
            draw_text(stream, run, 0, "clip", "none")


def _is_plain_line(line: Any) -> bool:
    """Whether it is one run of visible text, which has no underline, effect or ellipsis."""
    if not isinstance(line, boxes.LineBox) or len(line.children) != 1:
        return False
    run, style = line.children[0], line.children[0].style
    return (
        isinstance(run, boxes.TextBox)
        and line.block_ellipsis == style["text_decoration_line"] == "none"
        and (line.text_overflow, style["visibility"]) == ("clip", "visible")
        and style["text_fill_color"] == CURRENT_COLOR
        and not (style["text_shadow"] or style["text_stroke_width"])
    )
