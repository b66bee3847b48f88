"""Work that WeasyPrint 70 repeats for every element or line, done once for each style instead.

None of this changes what is drawn: a test compares the bytes with and without it.
"""

from collections.abc import Iterator
from typing import Any

from weasyprint import css
from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.layout import inline
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout

from woodtype.render.longruns import LONG_RUNS

_find_style_attributes = css.find_style_attributes
_set_up_layout = Layout.setup
_resolve_percentages = inline.resolve_percentages


def _shared_style_attributes(*args: Any) -> Iterator[Any]:
    """Elements share a computed style only if their declarations are the very same objects."""
    first: dict[str, Any] = {}
    for specificity, element, declarations, base_url in _find_style_attributes(*args):
        if isinstance(declarations, list):  # from `style`; what comes of `id` and `lang` is a tuple
            declarations = first.setdefault(element.get("style"), declarations)
        yield specificity, element, declarations, base_url


def _copied_layout(layout: Any, style: Any) -> None:
    """Each line is given a Pango layout twice. Copying one is cheaper than describing the font."""
    model = vars(style).get("model_layout")
    if model is None:
        _set_up_layout(blank := Layout.__new__(Layout), style)
        model = style.model_layout = vars(blank)
    vars(layout).update(model)
    layout.layout = ffi.gc(pango.pango_layout_copy(model["layout"]), gobject.g_object_unref)


def _known_lengths(box: Any, container: Any) -> None:
    """A line or a run of text has no margin, border or size of its own to work out."""
    if type(box) not in (LineBox, TextBox) or not isinstance(box.style, css.AnonymousStyle):
        _resolve_percentages(box, container)
        return
    lengths = vars(box.style).get("lengths")
    if lengths is None:
        blank = LineBox.__new__(LineBox)
        blank.style = box.style
        _resolve_percentages(blank, container)
        lengths = box.style.lengths = vars(blank)
    vars(box).update(lengths)


SHORTCUTS = (
    (css, "find_style_attributes", _shared_style_attributes, _find_style_attributes),
    (Layout, "setup", _copied_layout, _set_up_layout),
    (inline, "resolve_percentages", _known_lengths, _resolve_percentages),
    *LONG_RUNS,
)


def take_shortcuts() -> None:
    ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);")
    for owner, name, shortcut, _ in SHORTCUTS:
        setattr(owner, name, shortcut)
