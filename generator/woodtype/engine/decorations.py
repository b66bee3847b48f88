"""Keep a picture that has no `alt` out of a PDF's tags. WeasyPrint would call it an error."""

from typing import Any

from weasyprint.pdf import tags
from weasyprint.pdf.stream import Stream

_marked = Stream.marked
_build_box_tree = tags._build_box_tree


def marked(stream: Any, box: Any, tag: str) -> Any:
    """As WeasyPrint's, but a decoration is drawn as an artifact, which screen readers skip."""
    is_artifact = tag == "Figure" and _is_decoration(box)
    return stream.artifact() if is_artifact else _marked(stream, box, tag)


def build_box_tree(box: Any, *rest: Any) -> Any:
    """As WeasyPrint's, but a decoration gets no element."""
    return () if _is_decoration(box) else _build_box_tree(box, *rest)


def _is_decoration(box: Any) -> bool:
    return box.element_tag == "img" and not box.element.get("alt", "").strip()
