"""Put finished pieces in place, without ever losing a file of the user's."""

import fnmatch
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, error, note, stop_on_errors, warn
from woodtype.documents.orders import Piece
from woodtype.pipeline.atomic import write_atomically
from woodtype.pipeline.seal import has_seal, is_untouched, sealed
from woodtype.sources.files import digest

LEDGER = ".woodtype.json"
_KEPT = "this file was changed or is not Woodtype's, so it is kept", "--force would replace it"


def deliver(pieces: Mapping[Path, Piece], sources: Collection[Path], force: bool) -> None:
    """Write every piece, or none."""
    contents = {path: sealed(piece.data, path.suffix.lower()) for path, piece in pieces.items()}
    for path, piece in pieces.items():
        _refuse_sources(path, sources)
        if not force and _is_precious(path, piece):
            error(Place(path), *_KEPT)
    stop_on_errors()
    _write(contents)


def deliver_folder(
    folder: Path,
    pieces: Mapping[str, Piece],
    sources: Collection[Path],
    force: bool,
    replaces: Collection[str],
) -> list[str]:
    """Write pieces by their names in a folder, and return those that are now in place.

    Files that an earlier run left there are removed, if they are untouched and their names match
    a pattern of `replaces`. One that somebody has changed is kept, and the rest are still written.
    """
    ledger = _read_ledger(folder)
    contents = {}
    for name, piece in pieces.items():
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SourceError(Place(path), "this leads outside the output folder")
        _refuse_sources(path, sources)
        is_ours = ledger.get(name) == digest(_held(path))
        if not force and not is_ours and _is_precious(path, piece, is_named=False):
            warn(Place(path), *_KEPT)
        else:
            contents[name] = sealed(piece.data, path.suffix.lower())
    stop_on_errors()
    stale = {name for pattern in replaces for name in fnmatch.filter(ledger, pattern)} - {*pieces}
    entries = {name: found for name, found in ledger.items() if name not in stale}
    entries |= {name: digest(data) for name, data in contents.items()}
    listed = json.dumps(entries, indent=1, sort_keys=True).encode()
    _write({folder / name: data for name, data in {**contents, LEDGER: listed}.items()})
    _remove(folder, {name: ledger[name] for name in sorted(stale)}, force=False)
    return list(contents)


def read_own(folder: Path, name: str) -> bytes:
    """A file that Woodtype put in a folder; nothing, if it is gone or has been changed."""
    held = _held(folder / name)
    return held if _read_ledger(folder).get(name) == digest(held) else b""


def clean(folder: Path, force: bool) -> None:
    """Remove what Woodtype wrote into a folder."""
    if not (ledger := _read_ledger(folder)):
        note(f"nothing in {Place(folder)} is Woodtype's to remove")
    elif not _remove(folder, ledger, force):
        (folder / LEDGER).unlink(missing_ok=True)


def _remove(folder: Path, ledger: Mapping[str, str], force: bool) -> list[Path]:
    kept = []
    for name, written in ledger.items():
        path = folder / name
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            continue
        if force or digest(_held(path)) == written:
            path.unlink()
            with suppress(OSError):  # a folder goes with its last file
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        else:
            hint = '"woodtype clean --force" would remove it'
            warn(Place(path), "this file was changed, so it is kept", hint)
            kept.append(path)
    return kept


def _is_precious(path: Path, piece: Piece, is_named: bool = True) -> bool:
    """Whether replacing the file could lose someone's work. `is_named`: the user chose it."""
    held, suffix = _held(path), path.suffix.lower()
    if not held or held == piece.data or is_untouched(held, suffix):
        return False
    if piece.is_typed_in or suffix != ".pdf" or not (is_named or has_seal(held)):
        return True
    from woodtype.pdf.finish import has_fields

    return has_fields(held)


def _refuse_sources(path: Path, sources: Collection[Path]) -> None:
    if path.is_dir():
        error(Place(path), "this is a folder, so a file cannot be written in its place")
    elif path.exists() and any(s.name.lower() == path.resolve().name.lower() and s.exists()
                               and s.samefile(path) for s in sources):  # fmt: skip
        error(Place(path), "this is one of the sources, so it is not replaced", "use another name")


def _held(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError as failure:
        raise SourceError(Place(path), f"cannot read the file: {failure.strerror}") from None


def _write(contents: Mapping[Path, bytes]) -> None:
    changed = {path: data for path, data in contents.items() if _held(path) != data}
    try:
        write_atomically(changed)
    except OSError as failure:
        folder = next(iter(changed)).parent
        if file := next((path for path in (folder, *folder.parents) if path.is_file()), None):
            raise SourceError(Place(file), "this is a file, where a folder is needed") from None
        is_locked = isinstance(failure, PermissionError)
        hint = "close it if another program has it open, or name another place with -o" * is_locked
        raise SourceError(Place(folder), f"cannot write here: {failure.strerror}", hint) from None


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads(_held(folder / LEDGER)))
    except (ValueError, TypeError):
        return {}
