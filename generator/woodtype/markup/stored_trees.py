"""A tree of elements as bytes, which a job can return and the cache can keep."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Comment, Element

import msgpack

_Row = Sequence[Any]  # an element's tag, attributes, text, tail and children
_SURROGATES = "surrogatepass"  # a file's name may hold stray bytes


def stored_tree(root: Element) -> bytes:
    """An element and all that is within it."""
    data: bytes = msgpack.packb(_row(root), unicode_errors=_SURROGATES)
    return data


def tree_of(data: bytes) -> Element:
    """The element that `stored_tree` was given."""
    root: Element = _element(msgpack.unpackb(data, unicode_errors=_SURROGATES))
    return root


def _row(element: Element) -> _Row:
    tag = element.tag if isinstance(element.tag, str) else None  # a comment has no name
    return tag, element.attrib, element.text, element.tail, [*map(_row, element)]


def _element(row: _Row) -> Any:
    tag, attributes, text, tail, children = row
    element: Any = Element(tag or Comment, attributes)
    element.text, element.tail = text, tail
    element.extend([*map(_element, children)])
    return element
