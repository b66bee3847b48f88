"""Lay text out and keep its boxes as plain data, so that the work can be shared out and cached.

Restored boxes are WeasyPrint's own, and are measured, moved, proofread and drawn like any others.
"""

import gc
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from html import escape, unescape
from operator import itemgetter
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

import msgpack

from woodtype.engine.layout import Layout, collector_paused, lay_out, running

# isort: split
# After `layout`, which says what to do if WeasyPrint cannot be imported.
from weasyprint import DEFAULT_OPTIONS, Document
from weasyprint.formatting_structure import boxes
from weasyprint.images import SVGImage
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.text import line_break

from woodtype.engine.drawn_text import DrawnRun, RunDrawer, UsedFont
from woodtype.engine.stored_styles import Part, Row, ValueWriter, read_values
from woodtype.markup.places import PLACE_ATTRIBUTE
from woodtype.markup.stored_trees import stored_tree, tree_of
from woodtype.sources.stored_values import NotStorable
from woodtype.theme.theme import Theme

_COLLECTED_EVERY = 400_000  # objects that layouts make
_PLACE = re.compile(rf'(<[^<>]*? {PLACE_ATTRIBUTE}=")([^"]*)')

# What differs from box to box is in its own row. The rest of these serve only the layout.
_NOT_SHARED = (
    *("style", "element", "children", "position_x", "position_y", "width", "text", "pango_layout"),
    *("first_letter_style", "first_line_style", "resume_at", "index", "column_groups"),
    *("string_set", "cached_counter_values", "transformation_matrix", "remove_decoration_sides"),
)
_DECORATION = (
    *("ascent", "underline_position", "underline_thickness"),
    *("strikethrough_position", "strikethrough_thickness"),
)


@dataclass(frozen=True)
class LayoutJob:
    """The arguments of `lay_out`."""

    theme: Theme
    html: str
    css: str
    other_themes: tuple[Theme, ...]
    is_mirrored: bool

    def lay_out(self) -> Layout:
        """Do the job, in this process."""
        return lay_out(self.theme, self.html, self.css, self.other_themes, None, self.is_mirrored)


@dataclass(frozen=True)
class RestoredLayout(Layout):
    """A layout that has no pages, but the children of each page's body."""

    bodies: list[list[Any]]


def without_places(html: str) -> tuple[str, list[str]]:
    """HTML with a number for each source line, so that an edit above it does not change it."""
    places: list[str] = []

    def numbered(found: re.Match[str]) -> str:
        places.append(unescape(found[2]))
        return f"{found[1]}#{len(places) - 1}"

    return _PLACE.sub(numbered, html), places


@collector_paused()
def stored_layout(job: LayoutJob) -> bytes:
    """Lay HTML out, for `LayoutReader` to read."""
    before = gc.get_count()[0]
    data = _stored(job)
    # Its boxes refer to each other, and the collector may be paused until the book is finished.
    # Restored boxes must not set this off: they are all in use, and slow to search.
    if gc.get_count()[0] // _COLLECTED_EVERY > before // _COLLECTED_EVERY:
        gc.collect(0)
    return data


def _stored(job: LayoutJob) -> bytes:
    layout = job.lay_out()
    writer = _BoxWriter(layout)
    with running(len(job.html) // 1000, job.theme):
        bodies = [page._page_box.children[0].children[0] for page in layout.document.pages]
        pages = [[writer.row(box) for box in body.children] for body in bodies]
    stored = (
        stored_tree(layout.root),
        [*writer.values.rows],
        writer.kinds,
        writer.text.fonts(),
        pages,
    )
    data: bytes = msgpack.packb(stored, unicode_errors="surrogatepass")
    return data


class _BoxWriter:
    """Gives each box a row. Its kind is what it has in common with others, written once."""

    def __init__(self, layout: Layout) -> None:
        self.values, self.text = ValueWriter(layout.images), RunDrawer()
        self.kinds: list[tuple[str, dict[str, Part]]] = []
        self._kind_numbers: dict[Row, int] = {}
        self._elements = {element: number for number, element in enumerate(layout.root.iter())}

    def row(self, box: Any) -> Row:
        if isinstance(box, AbsolutePlaceholder):
            return (self.row(box._box),)
        within = (
            self._text(box) if isinstance(box, boxes.TextBox) else [*map(self.row, box.children)]
        )
        element = self._elements.get(box.element)
        return self._kind(box), element, box.position_x, box.position_y, box.width, within

    def _kind(self, box: Any) -> int:
        attributes = vars(box)
        names, values_in = _shared_attributes(*attributes)
        style, sides = self.values.part(box.style), box.remove_decoration_sides
        key = type(box), style, values_in, values_in(attributes), frozenset(sides)
        try:
            number = self._kind_numbers.setdefault(key, len(self.kinds))
        except TypeError:  # it holds a list, as a background does
            number = len(self.kinds)
        if number == len(self.kinds):
            parts = {"style": style, "remove_decoration_sides": self.values.part(sides)}
            for name in names:
                try:
                    parts[name] = self.values.part(attributes[name])
                except NotStorable:  # other boxes, and functions, are there only for the layout
                    if name == "background":
                        raise
            self.kinds.append((type(box).__name__, parts))
        return number

    def _text(self, run: Any) -> Row:
        layout = run.pango_layout
        setting = {"text": layout.text} if layout.text != run.text else {}
        if layout.justification_spacing:
            setting["justification_spacing"] = layout.justification_spacing
        if "written" in vars(layout):
            setting["written"] = layout.written
        if run.style["text_decoration_line"] != "none":
            setting |= {name: getattr(layout, name) for name in _DECORATION}
        return run.text, layout.max_width, setting or None, self.text.draw(run)


@cache
def _shared_attributes(*names: str) -> tuple[list[str], Callable[[Any], Any]]:
    """Those of a box's attributes that its kind holds, and what gets their values."""
    shared = [name for name in names if name not in _NOT_SHARED]
    return shared, itemgetter(*shared)


class _RestoredText(boxes.TextBox):  # type: ignore[misc]
    """A run of text, which Pango sets again only if it is not `drawn`."""

    @cached_property
    def pango_layout(self) -> Any:
        kind = line_break.Layout
        if "written" in (setting := self.setting or {}):
            from woodtype.engine.line_order import TurnedLayout as kind  # late: it is seldom needed
        layout = kind.__new__(kind)
        usual = {"text": self.text, "max_width": self.room, "justification_spacing": 0}
        vars(layout).update(usual, **setting)
        return layout


_BOXES: dict[str, Any] = {
    name: kind
    for name, kind in vars(boxes).items()
    if isinstance(kind, type) and issubclass(kind, boxes.Box)
} | {"TextBox": _RestoredText}


class LayoutReader:
    """Restores layouts, which share their fonts and pictures."""

    def __init__(self) -> None:
        self._surroundings: dict[LayoutJob, tuple[Layout, Any]] = {}

    def read(self, job: LayoutJob, data: bytes, places: Sequence[str]) -> RestoredLayout:
        """What `stored_layout` gave for a job, with the places that `without_places` took out."""
        tree, values, kinds, fonts, pages = msgpack.unpackb(
            data, use_list=False, strict_map_key=False, unicode_errors="surrogatepass"
        )
        root = tree_of(tree)
        for element in root.iterfind(f".//*[@{PLACE_ATTRIBUTE}]"):
            if (number := element.attrib[PLACE_ATTRIBUTE].removeprefix("#")).isdecimal():
                element.set(PLACE_ATTRIBUTE, "".join(places[int(number) :][:1]))
        with running(len(job.html) // 1000, job.theme):
            empty, context = self._surroundings_of(job, root)
            value_of = read_values(values, context.font_config, context.get_image_from_uri)
            reader = _BoxReader(root, kinds, value_of, fonts, empty.document, context)
            bodies = [[*map(reader.box, rows)] for rows in pages]
        document = empty.document.copy([])
        document._html = SimpleNamespace(etree_element=root)
        return RestoredLayout(document, job.theme, empty.images, bodies)

    def _surroundings_of(self, job: LayoutJob, root: Element) -> tuple[Layout, Any]:
        """An empty layout that has a job's fonts, and WeasyPrint's means of loading pictures."""
        sheets = "".join(map(_stylesheet_in, root.iter()))
        bare = LayoutJob(job.theme, sheets, job.css, job.other_themes, False)
        if bare not in self._surroundings:
            empty = bare.lay_out()
            source, options = empty.document._html, DEFAULT_OPTIONS | {"cache": empty.images}
            fonts = empty.document.font_config
            context = Document._build_layout_context(source, fonts, None, {}, options)
            self._surroundings[bare] = empty, context
        return self._surroundings[bare]


def _stylesheet_in(element: Element) -> str:
    """The HTML of an element that may bring fonts."""
    if element.tag == "link" and "stylesheet" in element.get("rel", "").lower():
        return f'<link rel="stylesheet" href="{escape(element.get("href", ""))}">'
    is_style = isinstance(element.tag, str) and element.tag.endswith("style")
    return f"<style>{element.text or ''}</style>" if is_style else ""


class _BoxReader:
    """Makes boxes of the rows of a `_BoxWriter`."""

    def __init__(
        self,
        root: Element,
        kinds: Sequence[Row],
        value_of: Callable[[Part], Any],
        fonts: Sequence[Row],
        document: Any,
        context: Any,
    ) -> None:
        self._elements: dict[int | None, Element | None] = {
            None: None,
            **dict(enumerate(root.iter())),
        }
        self._kinds = [
            (_BOXES[kind], {name: value_of(part) for name, part in parts.items()})
            for kind, parts in kinds
        ]
        self._fonts = {font[0].encode(): UsedFont(*font) for font in fonts}
        self._for_drawings = document._html.base_url, document.url_fetcher, context

    def box(self, row: Row) -> Any:
        if len(row) == 1:
            placeholder = AbsolutePlaceholder(box := self.box(row[0]))
            placeholder.set_laid_out_box(box)
            return placeholder
        number, element, x, y, width, within = row
        kind, shared = self._kinds[number]
        box = kind.__new__(kind)
        box.__dict__ = shared.copy()
        box.element = self._elements[element]
        box.position_x, box.position_y, box.width = x, y, width
        if kind is _RestoredText:
            box.text, box.room, box.setting, drawn = within
            font = drawn and self._fonts.get(drawn[0])
            box.children, box.drawn = (), font and DrawnRun(font, drawn[1], drawn[2])
            return box
        box.children = [*map(self.box, within)]
        if isinstance(box, boxes.TableBox):
            box.column_groups = ()
        elif isinstance(box, boxes.ReplacedBox) and "replacement" not in shared:
            box.replacement = SVGImage(
                box.element, *self._for_drawings
            )  # it is written in the HTML
        return box
