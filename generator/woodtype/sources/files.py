"""Read files, and track each read, so that a cached result knows what it depends on."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal

from woodtype.context import setting
from woodtype.diagnostics import Place, SourceError
from woodtype.sources import installed, limits
from woodtype.sources.decoding import decode, normalized
from woodtype.sources.suffixes import NEAR_YAML

Query = tuple[Literal["content", "listing", "full listing", "yaml", "target", "installed"], Path]
Reads = dict[Query, str]

_CHANGED = "\0"  # which no query is ever answered with

_reads: ContextVar[Reads | None] = ContextVar("reads", default=None)
_substitute: ContextVar[tuple[Path, str] | None] = ContextVar("substitute", default=None)


class ReadsFiles:
    """Marks a class whose methods reach the disk, so that templates are kept from them."""


def read_bytes(path: Path, limit: int = limits.ASSET_BYTES) -> bytes:
    """The file's bytes. A file that is missing or larger than `limit` is an error."""
    found = ""  # a read that fails is a dependency too: the file may be there next time
    try:
        if not path.is_file():
            raise SourceError(Place(path), "there is no such file")
        if path.stat().st_size > limit:
            message = f"the file is larger than the limit of {limit // limits.MEGABYTE} MB"
            raise SourceError(Place(path), message, "split it, or make it smaller")
        data = path.read_bytes()
        found = digest(data)
    except OSError as failure:
        raise SourceError(Place(path), f"cannot read the file: {failure.strerror}") from None
    finally:
        depend_on({("content", path): found})
    return data


def read_text(path: Path) -> str:
    """The file's text, with plain newlines and composed accents."""
    if (given := _substitute.get()) and given[0] == path:
        depend_on({("content", path): "stand-in"})  # so that no cache takes it for the file
        return given[1]
    return normalized(decode(read_bytes(path, limits.TEXT_BYTES), path))


def inside(folder: Path, name: str | Path) -> Path | None:
    """The file `name` of `folder`, if there is one. Nothing may lead out of the folder."""
    path = folder / name
    target = _ask(("target", path))
    if not target:
        return None
    if not Path(target).is_relative_to(folder.resolve()):
        message = f"this leads outside {folder.name}, so it is not read"
        raise SourceError(Place(path), message, "copy the file in")
    return path


def as_path(name: str) -> str:
    """A file's name from a source, which may have been typed on Windows, as any system takes it."""
    return name.replace("\\", "/").replace("\0", "")


def listing(folder: Path) -> list[str]:
    """The names in a folder, without hidden files and editors' temporary files."""
    return _ask(("listing", folder)).splitlines()


def first_listing(folder: Path) -> str:
    """A `listing`, a name to a line, as the work that is being tracked first saw it."""
    query: Query = ("listing", folder)
    seen = (_reads.get() or {}).get(query, _CHANGED)
    return _ask(query) if seen == _CHANGED else seen


def full_listing(folder: Path) -> list[str]:
    """The names in a folder, even such as "#1.png", but without hidden files."""
    return list(filter(None, _ask(("full listing", folder)).split("/")))


def yaml_listing(folder: Path) -> list[str]:
    """The names of a folder's YAML files, so that a PDF written there spoils no cache."""
    return _ask(("yaml", folder)).splitlines()


def digest(data: bytes) -> str:
    """The hash by which a file's content is compared."""
    return hashlib.sha256(data).hexdigest()


def answer(query: Query) -> str:
    """A file's hash or real path, or a folder's names, as they are now; empty if missing."""
    kind, path = query
    if kind == "installed":  # a library or a folder of fonts, which is not the user's source
        return installed.state_of(path)
    try:
        if kind == "full listing":
            return "/".join(sorted(entry.name for entry in path.iterdir() if entry.name[0] != "."))
        if kind in ("listing", "yaml"):
            names = os.listdir(path)  # noqa: PTH208 (a Path for each name is slow)
            if kind == "yaml":
                names = [name for name in names if name.lower().endswith(NEAR_YAML)]
            return "\n".join(sorted(name for name in names if name[0] not in ".~#"))
        if not path.is_file():
            return ""
        if kind == "target":
            return os.path.realpath(path)
        return digest(path.read_bytes()) if path.stat().st_size <= limits.ASSET_BYTES else ""
    except (OSError, ValueError):
        return ""


def depend_on(reads: Reads) -> None:
    """Add these reads to those that are being tracked.

    Work that has seen a file both before and after it was saved is right for neither.
    """
    if (current := _reads.get()) is not None:
        for query, found in reads.items():
            if current.setdefault(query, found) != found:
                current[query] = _CHANGED


@contextmanager
def tracking() -> Iterator[Reads]:
    """Collect every read that the block makes."""
    reads: Reads = {}
    with setting(_reads, reads):
        yield reads


def substituting_text(path: Path, text: str) -> AbstractContextManager[None]:
    """Have `read_text` answer with this text, so that a reader can be run on part of a file."""
    return setting(_substitute, (path, text))


def _ask(query: Query) -> str:
    found = answer(query)
    depend_on({query: found})
    return found
