"""What the cache keeps besides jobs: resampled pictures, and the hashes of large files."""

import time
from contextlib import AbstractContextManager
from contextvars import ContextVar
from pathlib import Path
from typing import Protocol

from woodtype.context import setting
from woodtype.sources import files

_LARGE = 1 << 16  # bytes; a smaller file is hashed as quickly as its hash is looked up
_SETTLED = 2  # seconds; a file that is changed twice within them may keep its date
_MOST_REMEMBERED = 100_000


class Store(Protocol):
    """Bytes that are kept between runs. Any of them may be lost."""

    def read(self, key: str) -> bytes | None:
        """What was written under this key, if it is still there."""

    def write(self, key: str, data: bytes) -> None:
        """Keep these bytes."""


_store: ContextVar[Store | None] = ContextVar("store", default=None)
_facts: dict[str, str] = {}


def storing_in(store: Store | None) -> AbstractContextManager[None]:
    """Use this store within the block."""
    return setting(_store, store)


def current_store() -> Store | None:
    """This thread's store; None without a cache."""
    return _store.get()


def recall(key: str) -> str:
    """A short text that this run or an earlier one remembered; empty if none did."""
    if key not in _facts and (store := _store.get()) and (stored := store.read(key)):
        return stored.decode()
    return _facts.get(key, "")


def remember(key: str, fact: str) -> None:
    """Keep a short text that is true for as long as its key is."""
    if len(_facts) > _MOST_REMEMBERED:
        _facts.clear()
    _facts[key] = fact
    if store := _store.get():
        store.write(key, fact.encode())


def stamp(path: Path) -> str:
    """A key that changes whenever a large file does; empty for a small or just written one."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return ""
    if facts.st_size < _LARGE or abs(time.time() - max(facts.st_mtime, facts.st_ctime)) < _SETTLED:
        return ""
    return f"{path} {facts.st_ino} {facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"


def answer(query: files.Query) -> str:
    """As `files.answer`, but a large file is read only if its size or dates have changed."""
    kind, path = query
    if kind != "content" or not (key := stamp(path)):
        return files.answer(query)
    if not (digest := recall(key)) and (digest := files.answer(query)):
        remember(key, digest)
    return digest


def digest_of(path: Path) -> str:
    """A file's hash, on which the work in hand then depends."""
    digest = answer(("content", path))
    files.depend_on({("content", path): digest})
    return digest
