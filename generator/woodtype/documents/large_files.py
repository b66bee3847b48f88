"""Large finished files wait on disk, so that a run never holds them all, or copies of them."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from woodtype.context import setting
from woodtype.sources import files, limits

_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


def set_aside(data: bytes, above: int = limits.MEGABYTE // 4) -> bytes | Path:
    """The path of a temporary file with these bytes, if they are many; otherwise the bytes."""
    return data if len(data) <= above else written_aside(lambda out: out.write(data), above)


def written_aside(write: Callable[[BinaryIO], object], above: int) -> bytes | Path:
    """As `set_aside`, for bytes that `write` gives bit by bit."""
    if not (folder := made_waiting_folder()):
        write(held := BytesIO())
        return held.getvalue()
    path = folder / os.urandom(8).hex()
    with path.open("xb") as file:
        write(file)
    if path.stat().st_size <= above:
        data = path.read_bytes()
        path.unlink()
        return data
    files.depend_on({("target", path): "temporary"})  # so that no cache takes it to last
    return path


def waiting_folder() -> Path | None:
    """Where large files are set aside. Without one, they stay in memory."""
    return _folder.get()


def made_waiting_folder() -> Path | None:
    """As `waiting_folder`, which is made if need be."""
    if folder := _folder.get():
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def waiting_in(folder: Path | None) -> AbstractContextManager[None]:
    """Set large files aside in this folder, which is made when it is first needed."""
    return setting(_folder, folder)
