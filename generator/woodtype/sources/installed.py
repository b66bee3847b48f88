"""Notice a change to what is installed on the computer, from files' sizes and dates alone."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

_SECONDS_TRUSTED = 2  # every layout asks, and a computer may have thousands of fonts


def state_of(path: Path) -> str:
    """A hash that changes when this file does, or any file under this folder."""
    return _state_of(path, time.monotonic() // _SECONDS_TRUSTED)


def look_again() -> None:
    """Forget the states that were found a moment ago."""
    _state_of.cache_clear()


@lru_cache(maxsize=256)
def _state_of(path: Path, _when: float) -> str:
    return hashlib.sha256(repr(list(_files_under(str(path), set()))).encode()).hexdigest()


def _files_under(path: str, seen: set[tuple[int, int]]) -> Iterator[tuple[str, int, int]]:
    """Each file's path, size and date. It uses no `Path`, which would take most of the time."""
    try:
        facts = os.stat(path)  # noqa: PTH116
        if not stat.S_ISDIR(facts.st_mode):
            yield path, facts.st_size, facts.st_mtime_ns
        elif (facts.st_dev, facts.st_ino) not in seen:  # links can lead in a circle
            seen.add((facts.st_dev, facts.st_ino))
            for name in sorted(os.listdir(path)):  # noqa: PTH208
                if not name.startswith((".", "__pycache__")):
                    yield from _files_under(path + os.sep + name, seen)
    except OSError:
        return
