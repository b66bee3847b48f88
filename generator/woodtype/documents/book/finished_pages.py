"""Lets a caller see a book's finished pages, which last only until they are drawn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from woodtype.engine.boxes import Page

Reader = Callable[[Sequence[Page], bool], None]  # given the pages, and whether they bind right

_reader: ContextVar[Reader | None] = ContextVar("reader", default=None)


@contextmanager
def read_by(reader: Reader) -> Iterator[None]:
    """Give `reader` the pages of any book that this process finishes within the block."""
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def offer_pages(pages: Sequence[Page], binds_right: bool) -> None:
    """Show all of a book's pages to their reader, if they have one. Drawing changes their boxes."""
    if reader := _reader.get():
        reader(pages, binds_right)
