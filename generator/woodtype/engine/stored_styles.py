"""The computed styles and other values of laid-out boxes, as rows of plain data, and back again.

A row is the name of a kind, and then its parts. A part is text, a number or None, or else the
number of an earlier row, in a tuple. Equal values have one row.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from tinycss2 import color4, color5, parse_one_component_value
from tinycss2.ast import Node
from weasyprint import css
from weasyprint.css.properties import Dimension
from weasyprint.images import LinearGradient, RadialGradient
from weasyprint.layout.background import Background, BackgroundLayer

from woodtype.engine.effect_styles import Shadow
from woodtype.engine.stand_ins import StandIn
from woodtype.sources.stored_values import NotStorable

Part = Any
Row = tuple[Any, ...]

_AS_THEY_ARE = frozenset([str, int, float, bool, bytes, type(None)])
_COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (tuple, list, set, frozenset)}
_NAMED_TUPLES = {kind.__name__: kind for kind in (Dimension, Shadow, Background, BackgroundLayer)}
_OBJECTS = {
    "color4": color4.Color,
    "color5": color5.Color,
    "linear": LinearGradient,
    "radial": RadialGradient,
}
_NAMES: dict[type, str] = {
    kind: name for name, kind in (_COLLECTIONS | _NAMED_TUPLES | _OBJECTS).items()
}
# These are not inherited, yet they come from the parent.
_PASSED_ON = frozenset(n for n in css.INITIAL_VALUES if n.startswith(("text_decoration", "page")))
_NOTHING = object()


class ValueWriter:
    """Gathers the `rows` of some values. `images` are those that they may hold, by URL."""

    def __init__(self, images: Mapping[str, Any]) -> None:
        self.rows: dict[Row, tuple[int]] = {}
        self._urls = {id(image): url for url, image in images.items()}
        self._known: dict[int, tuple[Part, object]] = {}  # each is kept, so that its id is its own
        self._parents: dict[int, Part] = {}

    def part(self, value: Any) -> Part:
        """What stands for a value in a row."""
        if type(value) in _AS_THEY_ARE:
            return value
        if id(value) not in self._known:
            self._known[id(value)] = self.add(self._row(value)), value
        return self._known[id(value)][0]

    def add(self, row: Row) -> tuple[int]:
        """The part that stands for a row."""
        return self.rows.setdefault(row, (len(self.rows),))

    def _row(self, value: Any) -> Row:
        if isinstance(value, css.Style):
            return self._style(value)
        if name := _NAMES.get(type(value)):
            parts = chain(*vars(value).items()) if name in _OBJECTS else value
            is_unordered = isinstance(value, set | frozenset)
            return name, *map(self.part, sorted(parts, key=str) if is_unordered else parts)
        if type(value) is dict:
            return "dict", *map(self.part, chain(*value.items()))
        if isinstance(value, Node):  # a variable's value, or a calc() that awaits a size
            return "token", value.serialize()
        if id(value) in self._urls:
            turn = (value.angle, value.is_flipped) if isinstance(value, StandIn) else None
            return "image", self._urls[id(value)], self.part(turn)
        raise NotStorable(type(value).__name__)

    def _style(self, style: Any, without: str = "") -> Row:
        parent = style.parent_style
        if parent is not None and id(parent) not in self._parents:
            # Without its anchor, so that the lines of all like headings have one style.
            self._parents[id(parent)] = self.add(self._style(parent, without="anchor"))
        own = ((name, style[name]) for name in _own_names(style) if name != without)
        head = ("style", style.pseudo_type) if hasattr(style, "cascaded") else ("anonymous", None)
        return *head, self._parents.get(id(parent)), *map(self.part, chain(*own))


def _own_names(style: Any) -> list[str]:
    """The properties whose values would not come of themselves, by inheritance or by default."""
    names = {*getattr(style, "cascaded", ())}
    if any(
        "_block" in name or "_inline" in name or "_start_" in name or "_end_" in name
        for name in names
    ):
        names.update(css.PHYSICAL_FUNCTIONS)  # it has "border-inline-start" or the like
    above, initial = style.parent_style or {}, css.INITIAL_VALUES
    inherited, computed = css.INHERITED, css.INITIAL_NOT_COMPUTED
    names.update(
        name
        for name, value in style.items()
        if (
            value is not above.get(name, _NOTHING)
            if name in inherited
            else value is not initial.get(name, _NOTHING) or name in computed or name in _PASSED_ON
        )
    )
    return sorted(names)


def read_values(
    rows: Iterable[Row], font_config: Any, image_at: Callable[..., Any]
) -> Callable[[Part], Any]:
    """Read a `ValueWriter`'s rows, and return what gives the value of each part."""
    values: list[Any] = []

    def value_of(part: Part) -> Any:
        return values[part[0]] if type(part) is tuple else part

    for kind, *written in rows:
        parts = [value_of(part) for part in written]
        if kind in _COLLECTIONS:
            value = _COLLECTIONS[kind](parts)
        elif kind in _NAMED_TUPLES:
            value = _NAMED_TUPLES[kind](*parts)
        elif kind in _OBJECTS:
            value = object.__new__(_OBJECTS[kind])
            vars(value).update(_paired(parts))
        elif kind == "dict":
            value = _paired(parts)
        elif kind == "token":
            value = parse_one_component_value(parts[0])
        elif kind == "image":
            value = image_at(url=parts[0], orientation=parts[1])
        else:
            value = _empty_style(kind, parts[0], parts[1], font_config)
            value.update(_paired(parts[2:]))
        values.append(value)
    return value_of


def _empty_style(kind: str, pseudo_type: str | None, parent: Any, font_config: Any) -> Any:
    if kind == "anonymous":
        return css.AnonymousStyle(parent)
    style = css.ComputedStyle(parent, {}, pseudo_type, None, None, font_config, None)
    style.root_style = style if parent is None else parent.root_style
    return style


def _paired(parts: Sequence[Any]) -> dict[Any, Any]:
    return dict(zip(parts[::2], parts[1::2], strict=True))
