"""Every change that Woodtype makes to WeasyPrint 70 and its libraries.

They are in force only within `PATCHES.applied()`. The speed-ups change no byte of any PDF. The
fixes and the text effects do, so they pass over the calls of any thread that is not within it.
"""

import ctypes.util
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from types import ModuleType
from typing import Any

from woodtype import engine
from woodtype.engine.pango_folder import pango_on_search_path

_is_ours = ContextVar("is_ours", default=False)


class Patches:
    """Attributes to replace, each as (owner, name, value), while any thread is within `applied`."""

    def __init__(self, *changes: tuple[Any, str, Any]) -> None:
        self.changes = changes
        self._originals: list[tuple[Any, str, Any]] = []
        self._users, self._lock = 0, threading.Lock()

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Make the changes, and put the originals back when the last user leaves."""
        with self._lock:
            if not self._originals:
                self._originals = [(o, name, getattr(o, name)) for o, name, _ in self.changes]
            self._users += 1
        token = _is_ours.set(True)
        try:
            for change in self.changes:
                setattr(*change)
            yield
        finally:
            _is_ours.reset(token)
            with self._lock:
                self._users -= 1
                while self._originals and not self._users:
                    setattr(*self._originals.pop())


def ours_only(owner: Any, name: str, function: Callable[..., Any]) -> tuple[Any, str, Any]:
    """A change that other threads do not see."""
    original = getattr(owner, name)

    def either(*args: Any, **named: Any) -> Any:
        return (function if _is_ours.get() else original)(*args, **named)

    return owner, name, either


class _LateModule(ModuleType):
    """Stands in for a module, and imports it when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **named: getattr(import_module(self.__name__), name)(*args, **named)


def _compiled_late(source: str, *scopes: dict[str, Any]) -> Callable[[Any], Any]:
    """Stands in for cssselect2's `eval`. Most of a stylesheet's selectors are never tried."""
    compiled = None

    def test(element: Any) -> Any:
        nonlocal compiled
        compiled = compiled or eval(source, *scopes)
        return compiled(element)

    return test


def _import_weasyprint() -> None:
    """Import WeasyPrint without the things that take most of the time."""
    # These serve only variable fonts. WeasyPrint keeps the stand-ins, so it must be ours alone.
    seldom_used = ("fontTools.subset", "fontTools.varLib.instancer")
    late = [name for name in seldom_used if engine.owns_process and name not in sys.modules]
    sys.modules.update({name: _LateModule(name) for name in late})
    if engine.owns_process:
        vars(import_module("cssselect2.compiler"))["eval"] = _compiled_late
    # On Linux this runs a compiler, for each Windows name that is tried before the right one.
    no_search = ours_only(ctypes.util, "find_library", lambda name: None)
    patches = Patches(no_search) if sys.platform == "linux" else Patches()
    try:
        with patches.applied(), pango_on_search_path():
            import_module("weasyprint")
    finally:
        for name in late:
            del sys.modules[name]


_import_weasyprint()
# ruff: noqa: E402
import cssselect2
import pydyf
import pyphen
import tinycss2
from tinyhtml5 import inputstream
from weasyprint import css, document, draw, svg
from weasyprint import pdf as pdf_writing
from weasyprint.css import validation
from weasyprint.draw import text as text_drawing
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure import text as text_transforms
from weasyprint.layout import background, block, inline, page, preferred
from weasyprint.matrix import Matrix
from weasyprint.pdf import fonts as pdf_fonts
from weasyprint.pdf import tags
from weasyprint.pdf.stream import Stream
from weasyprint.text.ffi import _dlopen, ffi, gobject
from weasyprint.text.line_break import Layout, can_break_text, get_log_attrs, split_first_line

from woodtype.engine import (
    decorations,
    effect_styles,
    joined_lines,
    ligatures,
    quick_boxes,
    quick_drawing,
    quick_lines,
    quick_styles,
    quick_svg,
    svg_text,
    text_effects,
)
from woodtype.engine.floats import avoid_floats, end_line
from woodtype.engine.images import load_image
from woodtype.sources import capitals

HYPHEN = "\u2010"  # what WeasyPrint adds where it breaks a word

_BARE_POINT = re.compile(rb"(?<![^ ])[.,:;/][0-9][^ ]*")
_PLACED = 8  # where the list of what a line already holds is, among the arguments after `x`

_split_inline_level = inline.split_inline_level
_page_references = pydyf.PDF.page_references
_set_up_layout = Layout.setup
_strut = inline.strut
_hyphenations = pyphen.Pyphen.iterate

# More of Pango's functions, declared apart, since WeasyPrint's `ffi` could not forget them.
own_ffi = type(ffi)()
own_ffi.cdef("""
    void *pango_layout_copy(void *layout);
    unsigned char *pango_log2vis_get_embedding_levels(const char *text, int length, int *direction);
""")
own_pango = _dlopen(
    own_ffi, "libpango-1.0.so.0", "libpango-1.0-0", "pango-1.0", "libpango-1.0.dylib"
)


class _LineStart(list[Any]):
    """A line's empty list of boxes, which also knows where the line starts."""

    def __init__(self, x: float) -> None:
        self.x = x


def _inline_level(context: Any, box: Any, x: float, *rest: Any) -> Any:
    """Keep a word whole if it would fit on the next line.

    Within an element that opens a line, WeasyPrint takes every run of text for the line's start.
    """
    placed = rest[_PLACED]
    if not placed:
        if not isinstance(placed, _LineStart):
            placed = _LineStart(x) if isinstance(box, boxes.InlineBox) else placed
        elif x > placed.x and isinstance(box, boxes.TextBox):
            placed = [None]  # for text, only its length is read
        rest = (*rest[:_PLACED], placed, *rest[_PLACED + 1 :])
    return _split_inline_level(context, box, x, *rest)


def _first_line(text: str, style: Any, context: Any, width: Any, *rest: Any, **named: Any) -> Any:
    """Break the first line off a text, without three of WeasyPrint's faults.

    It splits a number after its point. Where all but a text's last space fits, it breaks after the
    first word. And it hyphenates a last word, which leaves a syllable alone on a line.
    """
    line = split_first_line(text, style, context, width, *rest, **named)
    if not (resumes_at := line[2]):
        return line
    encoded = text.encode()
    if number := _BARE_POINT.match(encoded, resumes_at - 1):
        # The line ends before the number or, if nothing here comes before it, after it.
        stop = number.start() or number.end() + 1
        whole = split_first_line(encoded[:stop].decode(), style, context, None, *rest, **named)
        return whole if stop >= len(encoded) or whole[2] else (*whole[:2], stop, *whole[3:])
    is_hyphenated = line[0].text.endswith(HYPHEN)
    if (
        text.endswith(" ")
        and (is_hyphenated or b" " not in encoded[:resumes_at].strip())
        and split_first_line(text.rstrip(" "), style, context, width, *rest, **named)[2] is None
    ):
        return split_first_line(text, style, context, None, *rest, **named)
    if is_hyphenated and style["hyphens"] == "auto" and style["white_space"] == "normal":
        before = text.rpartition(" ")[0]
        if before.strip() and resumes_at > (last_word := len(before.encode()) + 1):
            whole = split_first_line(before, style, context, None, *rest, **named)
            return *whole[:2], last_word, *whole[3:]
    return line


def can_break_between(text: str, language: str | None) -> bool:
    """As WeasyPrint's, but two characters stay together if they could be part of one number."""
    if not can_break_text(text, language):
        return False
    return (
        len(text) != 2 or " " in text or get_log_attrs(f"1{text}1", language)[2].is_line_break > 0
    )


def _plain_hyphenations(dictionary: Any, word: str) -> Iterator[tuple[str, str]]:
    """Only the breaks that change no letter. At one of Hungarian's others, WeasyPrint loses one."""
    return (parts for parts in _hyphenations(dictionary, word) if "".join(parts) == word)


def _copied_layout(layout: Any, style: Any) -> None:
    """Each line is given a Pango layout twice. Copying one is cheaper than describing the font."""
    model = vars(style).get("model_layout")
    if model is None:
        _set_up_layout(blank := Layout.__new__(Layout), style)
        model = style.model_layout = vars(blank)
    vars(layout).update(model)
    copy = ffi.cast("PangoLayout *", own_pango.pango_layout_copy(model["layout"]))
    layout.layout = ffi.gc(copy, gobject.g_object_unref)


def _kept_strut(style: Any) -> Any:
    """Keep a style's line height and baseline with it. WeasyPrint's key for them is slow."""
    if "strut" not in vars(style):
        style.strut = _strut(style)
    return style.strut


def _kept_references(pdf: Any) -> Any:
    """Keep the list of all pages, which each tag asks for, so that the cost is not quadratic."""
    count, references = vars(pdf).get("references", (None, ()))
    if count != len(pdf.pages["Kids"]):
        references = _page_references.fget(pdf)
        pdf.references = len(pdf.pages["Kids"]), references
    return references


def _matrix_product(left: Any, right: Any) -> Any:
    """As WeasyPrint's, without its loops. Every point of a drawing passes through it."""
    (a, b, c), (d, e, f), (g, h, i) = right
    rows = [
        [x * a + y * d + z * g, x * b + y * e + z * h, x * c + y * f + z * i] for x, y, z in left
    ]
    return Matrix(matrix=rows)


class _OpenArrays:
    """WeasyPrint's `ffi`, but arrays of glyphs share a type. Each new type is parsed as C."""

    def new(self, kind: str, *values: Any) -> Any:
        is_glyphs = values and kind.startswith("hb_codepoint_t[")
        return ffi.new("hb_codepoint_t[]" if is_glyphs else kind, *values)

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser's cache of patterns. Its own has the wrong keys, and never finds one."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters, is_opposite = key
        self[key] = re.compile(f"[{'' if is_opposite else '^'}{re.escape(''.join(letters))}]+")
        return self[key]


FIXES = (
    ours_only(inline, "split_first_line", _first_line),
    ours_only(inline, "split_inline_level", _inline_level),
    ours_only(inline, "can_break_text", can_break_between),
    ours_only(inline, "avoid_collisions", avoid_floats),
    ours_only(inline, "remove_last_whitespace", end_line),
    ours_only(pyphen.Pyphen, "iterate", _plain_hyphenations),
    # So that capitals print as templates have measured them. WeasyPrint's also change a Greek ε.
    ours_only(text_transforms, "uppercase", capitals.upper),
    ours_only(draw, "draw_inline_level", joined_lines.draw_inline_level),
    ours_only(Stream, "marked", decorations.marked),
    ours_only(tags, "_build_box_tree", decorations.build_box_tree),
    ours_only(document, "original_get_image_from_uri", load_image),
    ours_only(pdf_writing, "build_fonts_dictionary", ligatures.write_fonts),
    ours_only(svg.Node, "text_children", svg_text.text_children),
    (svg.Node, "text", property(svg_text.text_of_node)),
)
TEXT_EFFECTS = (
    (validation, "EXPANDERS", effect_styles.EXPANDERS),
    (css, "INITIAL_VALUES", effect_styles.INITIAL_VALUES),
    (css, "COMPUTER_FUNCTIONS", effect_styles.COMPUTER_FUNCTIONS),
    (css, "INITIAL_NOT_COMPUTED", effect_styles.INITIAL_NOT_COMPUTED),
    (css, "INHERITED", effect_styles.INHERITED),
    (inline, "INHERITED", effect_styles.INHERITED),
    ours_only(css, "preprocess_declarations", effect_styles.read_declarations),
    ours_only(validation, "preprocess_declarations", effect_styles.read_declarations),
    ours_only(draw, "draw_stacking_context", text_effects.draw_stacking_context),
    ours_only(draw, "draw_text", text_effects.draw_text),
)
SPEED_UPS = (
    ours_only(tinycss2, "parse_blocks_contents", quick_styles.parse_blocks_contents),
    (css.StyleFor, "set_computed_styles", quick_styles.set_computed_styles),
    (cssselect2.ElementWrapper, "query_all", quick_styles.query_all),
    (css.ComputedStyle, "__missing__", quick_styles.computed_value),
    (text_drawing, "draw_first_line", quick_drawing.draw_first_line),
    (sys.modules[__name__], "split_first_line", quick_lines.split_first_line),  # under its fixes
    (preferred, "split_first_line", quick_lines.measure_first_line),
    (inline, "get_next_linebox", quick_boxes.get_next_linebox),
    *((step, "resolve_percentages", quick_boxes.resolve_sizes) for step in (block, inline, page)),
    (boxes.Box, "is_in_normal_flow", quick_boxes.is_in_normal_flow),
    (background, "layout_box_backgrounds", quick_boxes.layout_box_backgrounds),
    (inline, "strut", _kept_strut),
    (Layout, "setup", _copied_layout),
    (svg.SVG, "draw_node", quick_svg.draw_node),
    (svg, "TAGS", {**svg.TAGS, "path": quick_svg.draw_path}),
    *(
        (import_module(f"weasyprint.svg.{step}"), "point", quick_svg.point)
        for step in ("path", "shapes")
    ),
    *((svg, name, remembered) for name, remembered in quick_svg.READERS.items()),
    (Matrix, "__matmul__", _matrix_product),
    (pdf_fonts, "ffi", _OpenArrays()),
    (pydyf.PDF, "page_references", property(_kept_references)),
    (inputstream, "characters_until_regex", _Patterns()),
)
PATCHES = Patches(*FIXES, *TEXT_EFFECTS, *SPEED_UPS)
