"""Finished work, kept on disk under the hash of all that went into it."""

import hashlib
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from woodtype.bundle import PACKAGE
from woodtype.diagnostics import has_errors
from woodtype.games.finder import typed_path
from woodtype.pipeline.atomic import write_atomically
from woodtype.sources import files, installed, limits
from woodtype.sources.records import Answer, Record
from woodtype.sources.stored_values import NotStorable, from_bytes, to_bytes

SIZE = 1024 * limits.MEGABYTE
_SUFFIX = ".woodtype"
# The variables that say which Pango is loaded, where fonts are, and which language's are preferred.
_CHANGES_TEXT = re.compile(
    "(LD_LIBRARY_PATH|DYLD_.*LIBRARY_PATH|WEASYPRINT_.*|PANGO.*|FREETYPE_.*|HB_.*|FONTCONFIG_.*"
    "|FC_LANG|HOME|XDG_(DATA|CONFIG)_(HOME|DIRS)|LANG|LANGUAGE|LC_ALL|LC_CTYPE|LC_MESSAGES)"
)


def default_folder() -> Path:
    """The folder that WOODTYPE_CACHE names, or else the user's cache folder."""
    if moved := os.environ.get("WOODTYPE_CACHE"):
        return typed_path(moved).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("woodtype", appauthor=False)


class Cache:
    """Records and pictures on disk. An entry that is damaged or cannot be written is a miss."""

    def __init__(self, folder: Path, size: int = SIZE) -> None:
        self.folder, self.size = folder, size
        self.failure: OSError | None = None  # why an entry could not be written
        variables = sorted(item for item in os.environ.items() if _CHANGES_TEXT.fullmatch(item[0]))
        self._surroundings = f"{_version()} {variables}"
        installed.look_again()

    def path(self, work: Callable[..., Any], job: object) -> Path:
        """The file for this job's record."""
        # The current folder decides which project's templates apply.
        return self._path_of(f"{Path.cwd()} {work.__module__}.{work.__qualname__} {job!r}")

    def get(self, path: Path, answer: Answer) -> Record[Any] | None:
        """The record, if it is whole and the files that it read are unchanged."""
        if not (body := self._read_entry(path)):
            return None
        try:
            found = from_bytes(body)
        except ValueError:
            return None
        return found if isinstance(found, Record) and found.is_fresh(answer) else None

    def put(self, path: Path, done: Record[Any]) -> None:
        """Keep a record, unless its job failed."""
        if not done.results or has_errors(done.problems):
            return
        try:
            self._write_entry(path, to_bytes(done))
        except NotStorable as failure:
            # A fault of Woodtype's, which should cost a user only time. In tests it is an error.
            warnings.warn(f"cannot cache a result: {failure}", RuntimeWarning, stacklevel=1)

    def read(self, key: str) -> bytes | None:
        """The bytes that were written under a key, if they are whole."""
        return self._read_entry(self._path_of(key))

    def write(self, key: str, data: bytes) -> None:
        """Keep bytes that depend on nothing but their key."""
        self._write_entry(self._path_of(key), data)

    def _path_of(self, key: str) -> Path:
        key = f"{self._surroundings} {key}"
        return self.folder / (files.digest(key.encode(errors="backslashreplace")) + _SUFFIX)

    def _read_entry(self, path: Path) -> bytes | None:
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        checksum, body = stored[:32], stored[32:]
        if hashlib.sha256(body).digest() != checksum:
            return None
        with suppress(OSError):
            path.touch()  # what was used lately is pruned last
        return body

    def _write_entry(self, path: Path, body: bytes) -> None:
        try:
            write_atomically(path, hashlib.sha256(body).digest() + body)
        except OSError as failure:
            self.failure = failure

    def prune(self) -> None:
        """Remove the entries that were used longest ago, until the rest fit."""
        with suppress(OSError):
            entries = [(path.stat(), path) for path in self.folder.glob(f"*{_SUFFIX}")]
            room = self.size
            for facts, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                room -= facts.st_size
                if room < 0:
                    path.unlink()


@cache
def _version() -> str:
    """Woodtype's own code and data, and the versions of Python and of every installed library."""
    code = b"".join(_code_in(str(PACKAGE)))
    return files.digest(
        code + repr((sys.version, sys.base_prefix, sorted({*_libraries()}))).encode()
    )


def _code_in(folder: str) -> Iterator[bytes]:
    """Each file of code or data under a folder. It uses no `Path`, which is twice as slow."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.endswith((".py", ".yaml")):
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                yield file.read()
        elif entry.name.isidentifier() and entry.name != "__pycache__" and entry.is_dir():
            yield from _code_in(entry.path)


def _libraries() -> Iterator[str]:
    """Each library's name and version; and its files' state, if it is from a checkout or URL."""
    for folder in sys.path:
        for path in Path(folder).glob("*.*-info"):
            yield path.name
            name = path.name.partition("-")[0].lower()
            if (
                name != "woodtype"
                and (path / "direct_url.json").exists()
                and (code := _code_of(name))
            ):
                yield installed.state_of(code)


def _code_of(library: str) -> Path | None:
    spec = find_spec(library) if library.isidentifier() else None
    if not (spec and spec.origin):
        return None
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
