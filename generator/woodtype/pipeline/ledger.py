"""A folder's list of the files that Woodtype wrote there, which are all that it may remove."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, note, warn
from woodtype.sources.files import digest

LEDGER = ".woodtype.json"


def read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads(held_at(folder / LEDGER)))
    except (ValueError, TypeError):
        return {}


def read_own(folder: Path, name: str) -> bytes:
    """A file that Woodtype put in a folder; nothing, if it is gone or has been changed."""
    held = held_at(folder / name)
    return held if read_ledger(folder).get(name) == digest(held) else b""


def clean(folder: Path, force: bool) -> None:
    """Remove what Woodtype wrote into a folder."""
    if not (ledger := read_ledger(folder)):
        note(f"nothing in {Place(folder)} is Woodtype's to remove")
    elif not remove_listed(folder, ledger, force):
        (folder / LEDGER).unlink(missing_ok=True)


def remove_listed(folder: Path, ledger: Mapping[str, str], force: bool) -> list[Path]:
    kept = []
    for name, written in ledger.items():
        path = folder / name
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            continue
        if force or digest(held_at(path)) == written:
            path.unlink()
            with suppress(OSError):  # a folder goes with its last file
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        else:
            hint = '"woodtype clean --force" would remove it'
            warn(Place(path), "this file was changed, so it is kept", hint)
            kept.append(path)
    return kept


def held_at(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError as failure:
        raise SourceError(Place(path), f"cannot read the file: {failure.strerror}") from None
