"""Give a line that is one run of text the same boxes as WeasyPrint does, in fewer steps."""

from operator import itemgetter
from typing import Any

from weasyprint.css.functions import check_math
from weasyprint.formatting_structure.boxes import Box, LineBox, TextBox
from weasyprint.layout import inline
from weasyprint.layout.background import layout_box_backgrounds as _layout_box_backgrounds
from weasyprint.layout.inline import get_next_linebox as _get_next_linebox
from weasyprint.layout.inline import remove_last_whitespace
from weasyprint.layout.percent import resolve_percentages as _resolve_percentages

_LEEWAY = 1 + 1e-9  # WeasyPrint's, for rounding
_ANONYMOUS = (LineBox, TextBox)
_SIDES = ("top", "right", "bottom", "left")
_EDGES = ("margin_{}", "padding_{}", "border_{}_width")
_SIZES = [
    *(edge.format(side) for edge in _EDGES for side in _SIDES),
    *(bound + axis for bound in ("", "min_", "max_") for axis in ("width", "height")),
    "box_sizing",
]

_sizes_in = itemgetter(*_SIZES)


def get_next_linebox(
    context: Any, lines: Any, y: float, space: float, start: Any, block: Any, *rest: Any
) -> Any:
    """As WeasyPrint's, which is left any line with markup, or with a float beside it."""
    *_, first_letter_style, first_line_style = rest
    is_plain = (
        not (first_letter_style or first_line_style)
        and block.style["direction"] == "ltr"
        and all(shape.position_y + shape.margin_height() < y for shape in context.excluded_shapes)
    )
    found = _line_of_one_run(context, lines, y, start, block) if is_plain else None
    return found or _get_next_linebox(context, lines, y, space, start, block, *rest)


def _line_of_one_run(context: Any, lines: Any, y: float, start: Any, block: Any) -> Any:
    start = inline.skip_first_whitespace(lines, start)
    if start == "continue" or not lines.children:
        return None
    [(index, within)] = (start or {0: None}).items()
    text = lines.children[index]
    if not isinstance(text, TextBox) or text.style["position"] != "static":
        return None
    resolve_sizes(text, block)
    left = block.content_box_x()
    width = left + block.width - left  # rounded as WeasyPrint's is
    text.position_x = left + lines.text_indent
    room = (left + width) * _LEEWAY - text.position_x
    [skip] = within or [0]
    run, stop, is_forced = inline.split_text_box(context, text, room, skip)
    if not run or is_forced or (stop is None and text is not lines.children[-1]):
        return None

    line = lines.copy_with_children([run])
    line.position_x, line.width = left, run.position_x + run.width - left
    inline._adjust_line_height(line)
    remove_last_whitespace(context, line)
    indent = inline.text_align(context, line, width, last=stop is None)
    bottom, top = inline.line_box_verticality(line)
    run.translate(indent, y - top)
    line.position_x, line.position_y = left + indent, y
    line.baseline, line.height = -top, bottom - top
    line.margin_top = line.margin_bottom = 0
    return line, None if stop is None else {index: {stop: None}}


def resolve_sizes(box: Any, block: Any) -> None:
    """As WeasyPrint's `resolve_percentages`, but boxes that are sized alike share one result."""
    style = box.style
    if isinstance(box, _ANONYMOUS):  # lines and runs of text have no sizes of their own
        if "used_sizes" not in vars(style):
            style.used_sizes = _used_sizes(box, block)
        vars(box).update(style.used_sizes)
        return
    if style["border_collapse"] == "collapse":  # its borders depend on its neighbours'
        _resolve_percentages(box, block)
        return
    room = (block.width, block.height) if isinstance(block, Box) else block
    # By the values, since grids and flex boxes write into styles. A calc() depends on the style.
    values, known = _sizes_in(style), style.cache.setdefault("used_sizes", {})
    key = type(box), values, *room
    if not (used := known.get(key)):
        used = _used_sizes(box, block)
        if not check_math(values):
            known[key] = used
    vars(box).update(used)


def _used_sizes(box: Any, block: Any) -> dict[str, Any]:
    blank = Box.__new__(type(box))
    blank.style = box.style
    _resolve_percentages(blank, block)
    del blank.style
    return dict(vars(blank))


def is_in_normal_flow(box: Any) -> bool:
    """As WeasyPrint's, which asks five questions."""
    return box.style["float"] == "none" and box.style["position"] in ("static", "relative")


def layout_box_backgrounds(page: Any, box: Any, *rest: Any, **named: Any) -> None:
    """As WeasyPrint's, but it does not look for the background of a line or of its text."""
    if not isinstance(box, _ANONYMOUS) or "::first-line" in str(box.element_tag):
        _layout_box_backgrounds(page, box, *rest, **named)
        return
    box.background = None
    for child in box.children:
        layout_box_backgrounds(page, child, *rest, **named)
