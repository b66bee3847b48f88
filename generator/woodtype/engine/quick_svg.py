"""Draw an SVG's shapes as WeasyPrint does, working out each one once."""

from functools import lru_cache
from typing import Any, NamedTuple

from weasyprint import svg
from weasyprint.svg import utils

_KEPT, _LONGEST_PATH_KEPT = 4096, 8192
_SHAPES = frozenset(["circle", "ellipse", "line", "path", "polygon", "polyline", "rect"])
_MARKERS = frozenset(["marker", "marker-start", "marker-mid", "marker-end"])
_NOT_PLAIN = _MARKERS | {"clip-path", "filter", "mask", "opacity"}

_draw_node = svg.SVG.draw_node
_draw_path = svg.TAGS["path"]


class _DrawnShape(NamedTuple):
    commands: list[bytes]
    states: dict[str, Any]  # the resources that they name, which set an opacity


_shapes: dict[object, _DrawnShape] = {}
_paths: dict[str, list[bytes]] = {}  # by a path's `d`


def draw_node(
    drawing: Any, node: Any, font_size: float, fill_stroke: bool = True, context: Any = None
) -> None:
    """Repeat the commands of a plain shape that was drawn before, in any drawing."""
    if node.tag not in _SHAPES or not fill_stroke or context is not None or len(node._etree_node):
        _draw_node(drawing, node, font_size, fill_stroke, context)
        return
    stream = drawing.stream
    commands, states = stream.stream, stream._resources["ExtGState"]
    paints = stream._current_color, stream._current_color_stroke  # it does not set these again
    alphas = stream._current_alpha, stream._current_alpha_stroke
    sizes = font_size, drawing.inner_width, drawing.inner_height
    key = node.tag, tuple(node.attrib.items()), sizes, paints, alphas
    if known := _shapes.get(key):
        with stream.stacked():
            commands.extend(known.commands)
        for name, state in known.states.items():
            states.setdefault(name, state)
        return
    start = len(commands)
    _draw_node(drawing, node, font_size)
    if _is_plain(node):
        own = commands[start + 1 : -1]  # without those that save and restore the state
        names = (command[1:-3].decode() for command in own if command.endswith(b" gs"))
        _keep(_shapes, key, _DrawnShape(own, {name: states[name] for name in names}))


def _is_plain(shape: Any) -> bool:
    """Whether a shape needs nothing else: no gradient, clip, marker, group or color space."""
    values = "".join(value for name, value in shape.attrib.items() if name != "transform")
    is_short = len(values) <= _LONGEST_PATH_KEPT
    return is_short and "(" not in values and _NOT_PLAIN.isdisjoint(shape.attrib)


def draw_path(drawing: Any, node: Any, font_size: float) -> None:
    """Read each path once, in whatever colors it is drawn."""
    path, commands = node.get("d", ""), drawing.stream.stream
    if len(path) > _LONGEST_PATH_KEPT or "%" in path or not _MARKERS.isdisjoint(node.attrib):
        _draw_path(drawing, node, font_size)
    elif known := _paths.get(path):
        commands.extend(known)
    else:
        start = len(commands)
        _draw_path(drawing, node, font_size)
        node.vertices.clear()  # they serve only markers
        _keep(_paths, path, commands[start:])


def _keep(kept: dict[Any, Any], key: object, value: object) -> None:
    if len(kept) >= _KEPT:
        kept.clear()
    kept[key] = value


def point(drawing: Any, numbers: str, font_size: float) -> tuple[float, float, str]:
    """A path's next two numbers, and the rest of them. Nearly all have no unit."""
    try:
        x, y, *rest = numbers.split(" ", 2)
        return float(x), float(y), rest[0] if rest else ""
    except ValueError:
        found: tuple[float, float, str] = utils.point(drawing, numbers, font_size)
        return found


# WeasyPrint's readers of attributes, which meet the same few values over and over.
READERS = {
    name: lru_cache(_KEPT)(getattr(utils, name))
    for name in ("normalize", "parse_url", "size", "transform")
}
