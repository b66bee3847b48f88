"""The attribute that ties each element of a tree to the line that it was written on."""

from html import escape
from pathlib import Path
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place

PLACE_ATTRIBUTE = "data-at"  # "file:line", on each element that came from someone's text


def line_below(start: Place | None, lines: int) -> Place | None:
    """The place that is so many lines into a text."""
    if start is None or start.worksheet:  # all of a cell is in one row
        return start
    return Place(start.path, max(start.line, 1) + lines)


def place_value(place: Place) -> str:
    """A place as the attribute holds it."""
    return f"{place.path}:{place.line} {quote(place.worksheet)}".rstrip()


def place_attribute(place: Place | None) -> str:
    """The attribute that ties an element to its source."""
    return f' {PLACE_ATTRIBUTE}="{escape(place_value(place))}"' if place else ""


def place_at(element: Element) -> Place | None:
    """The file and line that an element was written on."""
    path, _, within = element.get(PLACE_ATTRIBUTE, "").rpartition(":")
    line, _, worksheet = within.partition(" ")
    return Place(Path(path), int(line), worksheet=unquote(worksheet)) if path else None
