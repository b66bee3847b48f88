"""Put finished files in place, without ever losing a file of the user's."""

import fnmatch
import re
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, error, note, stop_on_errors, warn
from woodtype.documents.orders import OutputFile
from woodtype.pipeline.atomic import change_files
from woodtype.pipeline.checksum import is_untouched, with_checksum
from woodtype.pipeline.written_files import (
    LIST_FILE,
    Export,
    WrittenFiles,
    content_at,
    read_written_files,
    remove_empty_folders,
    untouched_and_changed,
)
from woodtype.sources.files import digest

_KEPT = "this file was changed or is not Woodtype's, so it is kept", "--force would replace it"
_UNNAMED = Export("an earlier deck or book")
# Names that any deck may have: a sheet of cards, and a card whose title has no Latin letters.
_ANY_DECKS = re.compile(r"(faces|backs)-\d+-\w+\.png|\w+/\d+-card\.png")


def deliver(outputs: Mapping[Path, OutputFile], sources: Collection[Path], force: bool) -> None:
    """Write every file, or none."""
    for path, output in outputs.items():
        if _can_be_replaced(path, sources) and not force and _is_someones_work(path, output):
            error(Place(path), *_KEPT)
    stop_on_errors()
    _write(outputs)


def deliver_folder(
    folder: Path,
    outputs: Mapping[str, OutputFile],
    sources: Collection[Path],
    force: bool,
    replaces: Collection[str],
    export: Export | None = None,
) -> list[str]:
    """Write files by their names in a folder, and return those that are now in place.

    Untouched files that an earlier run left there are removed: those of the same `export`, or for
    other work those whose names match a pattern of `replaces`. A file that somebody has changed
    is kept, and the rest are still written.
    """
    written = read_written_files(folder)
    contents: dict[str, OutputFile] = {}
    found: dict[str, str] = {}  # the digest of what is there now
    for name, output in outputs.items():
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SourceError(Place(path), "this leads outside the output folder")
        if not _can_be_replaced(path, sources):
            continue
        found[name] = digest(content_at(path))
        is_ours = written.files.get(name) == found[name]
        if not force and not is_ours and _is_someones_work(path, output):
            warn(Place(path), *_KEPT)
        else:
            contents[name] = output

    earlier = {name for pattern in replaces for name in fnmatch.filter(written.files, pattern)}
    if export:
        earlier = _take_earlier_exports(written, export, earlier, outputs)
        # Left beside the players' pages, the GM's would be published with them.
        for whole in list(filter(export.is_guide_to, written.exports)) if force else ():
            earlier |= written.exports.pop(whole)
        _refuse_clashes(folder, written, contents, force)
    stop_on_errors()

    stale = earlier.difference(outputs, *written.exports.values()) & written.files.keys()
    stale_digests = {name: written.files.pop(name) for name in stale}
    removed, changed = untouched_and_changed(folder, stale_digests)
    for path in changed:
        warn(Place(path), "this file is out of date, but was changed, so it is kept")
    written.files |= {
        name: digest(_bytes_of(output, folder / name)) for name, output in contents.items()
    }
    if export:
        written.exports[export] = outputs.keys() & written.files.keys()
    everything = {**contents, LIST_FILE: OutputFile(LIST_FILE, written.encoded())}
    same = {folder / name for name in contents if found[name] == written.files[name]}
    _write({folder / name: output for name, output in everything.items()}, removed, same)
    remove_empty_folders(folder, removed)
    return list(contents)


def _take_earlier_exports(
    written: WrittenFiles, export: Export, of_its_kind: set[str], names: Collection[str]
) -> set[str]:
    """Take the earlier runs of this export off the list, and return their files.

    A list in the first format does not say what its files were exported from. They are taken
    for this export's if most of their titles come again.
    """
    unnamed = written.exports.pop(_UNNAMED, set())
    unnamed |= of_its_kind.difference(*written.exports.values())
    own = [
        written.exports.pop(other) for other in list(written.exports) if export.supersedes(other)
    ]
    old = _titles(unnamed & of_its_kind)
    if not own and 2 * len(old & _titles(names)) > len(old):
        note("this takes the place of an earlier export, whose files had the same names")
        own, unnamed = [unnamed & of_its_kind], unnamed - of_its_kind
    written.exports[_UNNAMED] = unnamed
    return set().union(*own)


def _titles(names: Iterable[str]) -> set[str]:
    """The names that tell one deck from another, without the cards' numbers."""
    return {re.sub(r"/\d+-", "/", name) for name in names if not _ANY_DECKS.fullmatch(name)}


def _refuse_clashes(
    folder: Path, written: WrittenFiles, contents: Mapping[str, OutputFile], force: bool
) -> None:
    """Refuse to replace another export's files. With force, take them off its list."""
    for other, names in written.exports.items():
        present = {name for name in names if (folder / name).is_file()}
        clashes = {
            n for n in present & contents.keys() if not _is_in_place(contents[n], folder / n)
        }
        written.exports[other] = present - clashes
        if clashes and not force:
            more = f", and {len(clashes) - 1} more," if len(clashes) > 1 else ""
            message = f"this file{more} came from another export ({other}), so nothing is written"
            hint = "export into another folder with -o; --force would replace what is in the way"
            error(Place(folder / min(clashes)), message, hint)
        elif present - contents.keys():
            note(f"{Place(folder)} also holds the files of another export ({other})")


def _is_someones_work(path: Path, output: OutputFile) -> bool:
    """Whether the file holds anything but what Woodtype wrote."""
    content = content_at(path)
    return (
        bool(content) and content != output.data and not is_untouched(content, path.suffix.lower())
    )


def _can_be_replaced(path: Path, sources: Collection[Path]) -> bool:
    """Log an error for what even --force must leave."""
    name = path.resolve().name.lower()
    namesakes = (source for source in sources if source.name.lower() == name and source.exists())
    if not path.exists():
        return True
    if not path.is_file():
        kind = "a folder" if path.is_dir() else "a device or a pipe"
        error(Place(path), f"this is {kind}, so a file cannot be written in its place")
    elif any(map(path.samefile, namesakes)):
        error(Place(path), "this is one of the sources, so it is not replaced", "use another name")
    else:
        return True
    return False


def _bytes_of(output: OutputFile, path: Path) -> bytes:
    """The file as it is written at this path. The folder's list has no checksum of its own."""
    return (
        output.data if path.name == LIST_FILE else with_checksum(output.data, path.suffix.lower())
    )


def _is_in_place(output: OutputFile, path: Path) -> bool:
    return path.is_file() and digest(content_at(path)) == digest(_bytes_of(output, path))


def _write(
    outputs: Mapping[Path, OutputFile], removed: Collection[Path] = (), same: Collection[Path] = ()
) -> None:
    """A file that would not change is left alone, unless it goes under another case of its name.

    Those in `same` have been compared already.
    """
    going = {str(path).casefold() for path in removed}
    wanted = {
        path: partial(_bytes_of, output, path)  # so that one file at a time is in memory
        for path, output in outputs.items()
        if str(path).casefold() in going
        or not ((path in same and path.is_file()) or _is_in_place(output, path))
    }
    change_files(wanted, removed)
