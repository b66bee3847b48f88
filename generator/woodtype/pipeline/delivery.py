"""Put finished pieces in place, without ever losing a file of the user's."""

import fnmatch
import json
from collections.abc import Collection, Mapping
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, error, stop_on_errors, warn
from woodtype.documents.orders import Piece
from woodtype.pipeline.atomic import write_or_explain
from woodtype.pipeline.ledger import LEDGER, held_at, read_ledger, remove_listed
from woodtype.pipeline.seal import has_seal, is_untouched, sealed
from woodtype.sources.files import digest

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
    ledger = read_ledger(folder)
    contents = {}
    for name, piece in pieces.items():
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SourceError(Place(path), "this leads outside the output folder")
        _refuse_sources(path, sources)
        is_ours = ledger.get(name) == digest(held_at(path))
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
    remove_listed(folder, {name: ledger[name] for name in sorted(stale)}, force=False)
    return list(contents)


def _is_precious(path: Path, piece: Piece, is_named: bool = True) -> bool:
    """Whether replacing the file could lose someone's work. `is_named`: the user chose it."""
    held, suffix = held_at(path), path.suffix.lower()
    if not held or held == piece.data or is_untouched(held, suffix):
        return False
    if piece.is_typed_in or suffix != ".pdf" or not (is_named or has_seal(held)):
        return True
    from woodtype.pdf.finish import has_fields

    return has_fields(held)


def _refuse_sources(path: Path, sources: Collection[Path]) -> None:
    name = path.resolve().name.lower()
    namesakes = (source for source in sources if source.name.lower() == name and source.exists())
    if path.is_dir():
        error(Place(path), "this is a folder, so a file cannot be written in its place")
    elif path.exists() and any(map(path.samefile, namesakes)):
        error(Place(path), "this is one of the sources, so it is not replaced", "use another name")


def _write(contents: Mapping[Path, bytes]) -> None:
    write_or_explain({path: data for path, data in contents.items() if held_at(path) != data})
