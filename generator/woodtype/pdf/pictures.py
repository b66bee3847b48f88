"""The step that gives a PDF its pictures. A PDF that has none costs no import."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, BinaryIO

from woodtype.context import setting
from woodtype.diagnostics import SourceError
from woodtype.theme.pictures import STAND_IN, PictureSource

if TYPE_CHECKING:
    from woodtype.pdf.embedding import EarlyPictures


@dataclass
class _Printing:
    dpi: float | None
    exits: ExitStack
    early: "EarlyPictures | None" = None


_printing: ContextVar[_Printing | None] = ContextVar("printing", default=None)
_refuses_blur = ContextVar("refuses_blur", default=False)


@contextmanager
def printing_at(dpi: float | None) -> Iterator[None]:
    """Within the block, `expect_pictures` may start on pictures for this resolution."""
    with ExitStack() as exits:
        exits.callback(_printing.reset, _printing.set(_Printing(dpi, exits)))
        yield


def refusing_blur() -> AbstractContextManager[None]:
    """Within the block, a picture with too few pixels is an error, and not a warning."""
    return setting(_refuses_blur, True)


def expect_pictures(printed: Iterable[tuple[PictureSource, tuple[float, float]]]) -> None:
    """Start resampling pictures for these sizes in inches. A wrong guess costs only time."""
    if not (printing := _printing.get()):
        return
    for source, inches in printed:
        from woodtype.pdf.embedding import EarlyPictures

        printing.early = printing.early or EarlyPictures(printing.exits)
        printing.early.start(source, inches, printing.dpi)


def has_stand_ins(data: bytes) -> bool:
    """Whether a PDF still lacks its pictures."""
    return f"/{STAND_IN}".encode() in data  # a stream's entries are never compressed


def write_with_pictures(data: bytes, dpi: float | None, out: BinaryIO) -> None:
    """Write a PDF with its stand-ins filled in, at no more than `dpi`; with None, as they are."""
    from woodtype.pdf.embedding import embed

    printing = _printing.get()
    try:
        embed(data, dpi, out, printing.early if printing else None, _refuses_blur.get())
    except MemoryError:
        hint = "use a lower --dpi, save photographs as JPEG, or print a part at a time"
        raise SourceError(None, "the pictures do not fit in memory together", hint) from None


def with_pictures(data: bytes, dpi: float | None) -> bytes:
    """As `write_with_pictures`, in memory."""
    if not has_stand_ins(data):
        return data
    write_with_pictures(data, dpi, out := BytesIO())
    return out.getvalue()
