"""What landed where on a laid-out page, in mm from its top left corner."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from woodtype.engine.transforms import UNMOVED, Point, Transform

MM = 25.4 / 96  # of a CSS pixel
_IMAGES = ("replacement", "border_image", "mask_border_image")


class Area(NamedTuple):
    """A rectangle on a page."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Area":
        """The smallest upright rectangle that holds these points."""
        xs, ys = zip(*points, strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> list[Point]:
        """Its corners, clockwise from the top left."""
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def moved(self, transform: Transform) -> "Area":
        """The upright rectangle around where a transform puts it."""
        if transform is UNMOVED:
            return self
        return Area.around(transform.move(*corner) for corner in self.corners)

    def overlaps(self, other: "Area", slack: float = 0) -> bool:
        """Whether the two reach into each other by more than `slack`."""
        return (
            self.left < other.right - slack
            and other.left < self.right - slack
            and self.top < other.bottom - slack
            and other.top < self.bottom - slack
        )

    def holds(self, other: "Area", slack: float = 0.05) -> bool:
        """Whether another area lies within this one, give or take `slack`."""
        return (
            other.left >= self.left - slack
            and other.top >= self.top - slack
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )


@dataclass(frozen=True, slots=True)
class Box:
    """The rectangle that an element, a line or a run of text was given.

    `outer` and `inner` are as laid out; `printed` and `corners` are after any CSS transform.
    """

    source: Any  # WeasyPrint's own, for use within `engine` alone
    parent_transform: Transform = field(default=UNMOVED, compare=False)

    @property
    def attributes(self) -> Mapping[str, str]:
        """Its element's HTML attributes."""
        element = self.source.element
        return {} if element is None else element.attrib

    @property
    def tag(self) -> str:
        """Its element's name, such as "section"."""
        return self.source.element_tag or ""

    @property
    def text(self) -> str:
        """The words of a run of text; empty for any other box."""
        return getattr(self.source, "text", "")

    @property
    def is_picture(self) -> bool:
        """Whether it is an image or an SVG drawing."""
        return hasattr(self.source, "replacement")

    @property
    def has_ink(self) -> bool:
        """Whether it prints anything itself: words, a picture, a background or a border."""
        box = self.source
        borders = (getattr(box, f"border_{side}_width", 0) for side in Area._fields)
        return bool(self.text.strip() or self.is_picture or box.background or any(borders))

    @property
    def images(self) -> list[Any]:
        """WeasyPrint's objects for the pictures that it shows, in its background and border too."""
        box = self.source
        background = getattr(box, "background", None)
        images = [layer.image for layer in background.layers] if background else []
        images += [getattr(box, name, None) for name in _IMAGES]
        return [image for image in images if image is not None]

    @property
    def is_in_flow(self) -> bool:
        """Whether it follows the boxes before it, and is not positioned absolutely."""
        return not self.source.is_absolutely_positioned()

    @property
    def is_line(self) -> bool:
        """Whether it is one line of text."""
        return type(self.source).__name__ == "LineBox"

    @property
    def is_bounded(self) -> bool:
        """Whether it keeps its size, whatever it holds."""
        style = self.source.style
        return bool(style["height"] != "auto" or style["overflow"] != "visible")

    @property
    def outer(self) -> Area:
        """The border box."""
        box = self.source
        x, y = box.border_box_x(), box.border_box_y()
        return Area(x * MM, y * MM, (x + box.border_width()) * MM, (y + box.border_height()) * MM)

    @property
    def inner(self) -> Area:
        """The content box."""
        box = self.source
        x, y = box.content_box_x(), box.content_box_y()
        return Area(x * MM, y * MM, (x + box.width) * MM, (y + box.height) * MM)

    @property
    def transform(self) -> Transform:
        """Its own transform and its ancestors', from where it was laid out to where it prints."""
        return _transform(self.source, self.parent_transform)

    @property
    def corners(self) -> list[Point]:
        """Where the corners of the border box are printed."""
        return [self.transform.move(*corner) for corner in self.outer.corners]

    @property
    def printed(self) -> Area:
        """The upright rectangle around the border box as it is printed."""
        return self.outer.moved(self.transform)

    def printed_in(self, ancestor: "Box") -> Area:
        """As `printed`, but turning with an ancestor, to compare with that one's `outer`."""
        if self.transform == ancestor.transform:
            return self.outer
        return self.outer.moved(self.transform.then(ancestor.transform.undone()))

    @property
    def children(self) -> list["Box"]:
        """The boxes directly within it."""
        transform, children = self.transform, getattr(self.source, "children", ())
        # An absolutely positioned box stands behind a placeholder.
        return [Box(getattr(child, "_box", child), transform) for child in children]

    def walk(self) -> Iterator["Box"]:
        """This box and all within it, in the document's order."""
        waiting = [self]
        while waiting:
            box = waiting.pop()
            yield box
            waiting += reversed(box.children)

    def runs(self) -> list["Box"]:
        """The runs of text within it, but for those of spaces alone."""
        return [box for box in self.walk() if box.text.strip()]

    def marked(self, attribute: str) -> list["Box"]:
        """The outermost box of each element within that has this attribute."""
        found: dict[int, Box] = {}
        for box in self.walk():
            if attribute in box.attributes:
                found.setdefault(id(box.source.element), box)
        return list(found.values())


@dataclass(frozen=True, slots=True)
class Page:
    """One laid-out page."""

    source: Any  # WeasyPrint's own, for use within `engine` alone

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height."""
        return self.source.width * MM, self.source.height * MM

    @property
    def box(self) -> Box:
        """The page's own box: the body, then the running heads and feet."""
        return Box(self.source._page_box)

    @property
    def anchors(self) -> list[str]:
        """The ids of the elements on it."""
        return list(self.source.anchors)

    def runs(self) -> Iterator[tuple[Any, str, Area]]:
        """Each run of text: its element, its words, and where the middle of its line prints."""
        waiting = [(self.source._page_box, UNMOVED)]
        while waiting:
            box, transform = waiting.pop()
            if not (text := getattr(box, "text", "")):
                transform = _transform(box, transform)
                waiting += [(child, transform) for child in reversed(box.children)]
            elif text.strip():
                x, y = box.position_x * MM, (box.position_y + box.height / 2) * MM
                yield box.element, text, Area(x, y, x + box.width * MM, y).moved(transform)


def _transform(box: Any, parent_transform: Transform) -> Transform:
    if box.transformation_matrix is None:
        return parent_transform
    a, b, c, d, e, f = box.transformation_matrix.values
    return Transform(a, b, c, d, e * MM, f * MM).then(parent_transform)


def page_of_box(page: Page, box: Box) -> Page:
    """A page of the same size that shows this box alone. Once it is drawn, its lines are gone."""
    cut = copy(page.source)
    cut.links, cut.bookmarks, cut.anchors = [], [], {}
    cut.paint = partial(_paint, page.box.source, box.source)
    return Page(cut)


def _paint(page: Any, box: Any, stream: Any, scale: float = 1) -> None:
    from weasyprint.draw import draw_stacking_context
    from weasyprint.stacking import StackingContext

    from woodtype.engine.joined_lines import join_lines_in

    join_lines_in(box)  # since they are then drawn in fewer steps
    with stream.stacked():
        stream.transform(a=scale, d=scale)
        draw_stacking_context(stream, StackingContext.from_box(box, page))
