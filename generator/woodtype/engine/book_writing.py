"""Write a book's PDF sooner: its pages are compressed on a thread, and it has fewer tags."""

import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import pydyf

from woodtype.engine.boxes import Page

# These may hold text directly. A list or a table may not.
_HOLD_TEXT = {
    *("/P", "/H1", "/H2", "/H3", "/H4", "/H5", "/H6", "/Span"),
    *("/Lbl", "/LBody", "/TD", "/TH", "/Caption", "/NonStruct"),
}


@contextmanager
def writing_book(pages: Sequence[Page]) -> Iterator[dict[str, Any]]:
    """WeasyPrint's options for writing these pages, once."""
    compressed: list[tuple[Any, Future[bytes]]] = []

    def paint(page: Any, stream: Any, scale: float) -> None:
        type(page).paint(page, stream, scale)
        commands = b"\n".join(map(pydyf._to_bytes, stream.stream))
        stream.stream.clear()
        compressed.append((stream, thread.submit(zlib.compress, commands)))

    def finish(_document: Any, pdf: Any) -> None:
        _drop_needless_spans(pdf)
        for stream, data in compressed:
            stream.stream, stream.extra = [data.result()], {"Filter": "/FlateDecode"}

    with ThreadPoolExecutor(1) as thread:
        for page in pages:
            page.source.paint = partial(paint, page.source)
        # The rest is compressed when the file is finished, and more quickly.
        yield {"finisher": finish, "uncompressed_pdf": True}


def _drop_needless_spans(pdf: Any) -> None:
    """Let a paragraph hold its own text. WeasyPrint gives each run of it an element."""
    found = {item.reference: item for item in pdf.objects if isinstance(item, pydyf.Dictionary)}
    if not (root := found.get(pdf.catalog.get("StructTreeRoot"))):
        return
    parents = {}
    for reference, element in found.items():
        for number, kid in enumerate(element["K"] if element.get("S") in _HOLD_TEXT else ()):
            # A run is made after its parent, so it has not yet been given any text of another's.
            span = found.get(kid)
            if span and span.get("S") == "/Span" and [*map(type, span["K"])] == [int]:
                element["K"][number], span.free, parents[kid] = span["K"][0], "f", reference
    for owners in found[root["ParentTree"]]["Nums"]:
        if isinstance(owners, list):  # those of one page's runs
            owners[:] = [parents.get(owner, owner) for owner in owners]
