"""Write files so that no reader ever sees half of one."""

import os
from collections.abc import Mapping
from pathlib import Path

from woodtype.diagnostics import Place, SourceError


def write_atomically(contents: Mapping[Path, bytes], durable: bool = True) -> None:
    """Stage every file before any is replaced, so that a full disk changes nothing."""
    staged: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".woodtype-{os.urandom(8).hex()}.part")
            with staged[path].open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
        for path, part in staged.items():
            part.replace(path)
    finally:
        for part in staged.values():
            part.unlink(missing_ok=True)


def write_or_explain(contents: Mapping[Path, bytes]) -> None:
    """The same, for files that the user asked for: a failure is a problem, at their folder."""
    try:
        write_atomically(contents)
    except OSError as failure:
        folder = Path(os.path.commonpath([path.parent for path in contents]))
        if file := next(filter(os.path.isfile, (folder, *folder.parents)), None):
            raise SourceError(Place(file), "this is a file, where a folder is needed") from None
        is_locked = isinstance(failure, PermissionError)
        hint = "close the file if another program has it open, or write elsewhere" * is_locked
        raise SourceError(Place(folder), f"cannot write here: {failure.strerror}", hint) from None
