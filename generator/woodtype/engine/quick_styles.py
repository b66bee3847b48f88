"""Give elements the same styles as WeasyPrint does, working out each thing once."""

from functools import lru_cache
from typing import Any

from cssselect2 import ElementWrapper
from tinycss2 import parse_blocks_contents as _parse_blocks_contents
from weasyprint import css
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.layout.page import PageType

from woodtype.engine.effect_styles import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

_ATTRIBUTES_KEPT, _LONGEST_ATTRIBUTE_KEPT = 2048, 2048
_WORKED_OUT = ("page", "position", "float", "display", "text_decoration_")  # even where not set
_SELDOM_SHOWN = frozenset(
    ["marker", "footnote-call", "footnote-marker", "note-call", "note-marker", "note-callback"]
)

_query_all = ElementWrapper.query_all
_set_computed_styles = css.StyleFor.set_computed_styles
_compute = css.ComputedStyle.__missing__
_parsed_attribute = lru_cache(_ATTRIBUTES_KEPT)(_parse_blocks_contents)


def parse_blocks_contents(source: Any, *rest: Any, **named: Any) -> Any:
    """Give equal `style` attributes the same declarations, so that they share a computed style."""
    is_attribute = isinstance(source, str) and len(source) <= _LONGEST_ATTRIBUTE_KEPT
    return (_parsed_attribute if is_attribute else _parse_blocks_contents)(source, *rest, **named)


def set_computed_styles(
    styles: Any, element: Any, parent: Any, pseudo_type: str | None = None, **named: Any
) -> None:
    """Let equal pages, margin boxes and lists' markers share a style, as equal elements do.

    WeasyPrint would also give every element a style for a marker and for each part of a note.
    """
    computed = styles.get_computed_styles()
    if pseudo_type in _SELDOM_SHOWN and not _may_show(computed[parent, None], pseudo_type):
        return
    if pseudo_type != "marker" and not isinstance(element, PageType):
        _set_computed_styles(styles, element, parent, pseudo_type=pseudo_type, **named)
        return
    shared = vars(styles).setdefault("shared", {})
    cascaded = styles.get_cascaded_styles().get((element, pseudo_type), {})
    declared = ((name, id(value)) for name, (value, _) in cascaded.items())
    key = id(computed[parent, None]), pseudo_type, *declared
    if key not in shared:
        _set_computed_styles(styles, element, parent, pseudo_type=pseudo_type, **named)
        shared[key] = computed[element, pseudo_type]
    computed[element, pseudo_type] = shared[key]


def _may_show(style: Any, pseudo_type: str | None) -> bool:
    if pseudo_type == "marker":
        return "list-item" in style["display"]
    return bool(style["float"] == "footnote" or style["position"][0] == "note()")


def query_all(root: Any, *selectors: Any) -> Any:
    """As cssselect2's, but it walks no tree in search of tags, such as <link>, that it lacks."""
    if all(isinstance(selector, str) and selector.isalpha() for selector in selectors):
        tags = {element.tag for element in root.etree_element.iter()}
        names = {str(tag).rpartition("}")[2].lower() for tag in tags}
        if names.isdisjoint(map(str.lower, selectors)):
            return iter(())
    return _query_all(root, *selectors)


def _names_of(name: str) -> tuple[str, ...]:
    """A property's name, and the logical names that can set it too, such as margin-block-start."""
    logical = PHYSICAL_FUNCTIONS.get(name)
    return name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)


# The properties that need no work where nothing sets them.
_SIMPLE = {
    name: _names_of(name)
    for name in INITIAL_VALUES
    if (name in INHERITED or name not in INITIAL_NOT_COMPUTED) and not name.startswith(_WORKED_OUT)
}


def computed_value(style: Any, name: str) -> Any:
    """As WeasyPrint's, but a property that nothing sets is inherited, or initial, at once."""
    names, parent = _SIMPLE.get(name), style.parent_style
    if not names or parent is None or not style.cascaded.keys().isdisjoint(names):
        return _compute(style, name)
    value = style[name] = parent[name] if name in INHERITED else INITIAL_VALUES[name]
    return value
