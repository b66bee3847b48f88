"""Lets a caller see a book's finished pages, which last only until they are drawn."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar

from woodtype.context import setting
from woodtype.engine.boxes import Page

Reader = Callable[[Sequence[Page], bool], None]  # given the pages, and whether they bind right

_reader: ContextVar[Reader | None] = ContextVar("reader", default=None)


def read_by(reader: Reader) -> AbstractContextManager[None]:
    """Give `reader` the pages of any book that this process finishes within the block."""
    return setting(_reader, reader)


def offer_pages(pages: Sequence[Page], binds_right: bool) -> None:
    """Show all of a book's pages to their reader, if they have one. Drawing changes their boxes."""
    if reader := _reader.get():
        reader(pages, binds_right)
