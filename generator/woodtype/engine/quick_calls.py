"""Small functions of WeasyPrint and its libraries, which are called very often, made cheaper."""

import re
from typing import Any

import pydyf
from weasyprint.layout import inline
from weasyprint.matrix import Matrix
from weasyprint.text.ffi import ffi, gobject
from weasyprint.text.line_break import Layout

from woodtype.engine.pango_calls import own_pango

_page_references = pydyf.PDF.page_references
_set_up_layout = Layout.setup
_strut = inline.strut


def copied_layout(layout: Any, style: Any) -> None:
    """Each line is given a Pango layout twice. Copying one is cheaper than describing the font."""
    model = vars(style).get("model_layout")
    if model is None:
        _set_up_layout(blank := Layout.__new__(Layout), style)
        model = style.model_layout = vars(blank)
    vars(layout).update(model)
    copy = ffi.cast("PangoLayout *", own_pango.pango_layout_copy(model["layout"]))
    layout.layout = ffi.gc(copy, gobject.g_object_unref)


def kept_strut(style: Any) -> Any:
    """Keep a style's line height and baseline with it. WeasyPrint's key for them is slow."""
    if "strut" not in vars(style):
        style.strut = _strut(style)
    return style.strut


def kept_references(pdf: Any) -> Any:
    """Keep the list of all pages, which each tag asks for, so that the cost is not quadratic."""
    count, references = vars(pdf).get("references", (None, ()))
    if count != len(pdf.pages["Kids"]):
        references = _page_references.fget(pdf)
        pdf.references = len(pdf.pages["Kids"]), references
    return references


def matrix_product(left: Any, right: Any) -> Any:
    """As WeasyPrint's, without its loops. Every point of a drawing passes through it."""
    (a, b, c), (d, e, f), (g, h, i) = right
    rows = [
        [x * a + y * d + z * g, x * b + y * e + z * h, x * c + y * f + z * i] for x, y, z in left
    ]
    return Matrix(matrix=rows)


class OpenArrays:
    """WeasyPrint's `ffi`, but arrays of glyphs share a type. Each new type is parsed as C."""

    def new(self, kind: str, *values: Any) -> Any:
        is_glyphs = values and kind.startswith("hb_codepoint_t[")
        return ffi.new("hb_codepoint_t[]" if is_glyphs else kind, *values)

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)


class Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser's cache of patterns. Its own has the wrong keys, and never finds one."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters, is_opposite = key
        self[key] = re.compile(f"[{'' if is_opposite else '^'}{re.escape(''.join(letters))}]+")
        return self[key]
