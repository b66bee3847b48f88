"""A folder's list of the files that Woodtype wrote there, which are all that it may remove."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from woodtype.diagnostics import Place, SourceError, note, warn
from woodtype.pipeline.atomic import change_files
from woodtype.sources.files import digest

LIST_FILE = ".woodtype.json"
FOR_PLAYERS = " --audience players"  # in an export's subject


class Export(NamedTuple):
    """What an export was of, in the words of its command."""

    subject: str  # as in "../spells.xlsx --deck Fire --for tts"
    part: str = ""  # as in "--only trap"

    def __str__(self) -> str:
        return f"{self.subject} {self.part}".strip()

    def supersedes(self, other: "Export") -> bool:
        """Whether this replaces the other. Two different parts of a deck may lie side by side."""
        are_two_parts = self.part and other.part and self.part != other.part
        return self.subject == other.subject and not are_two_parts

    def is_guide_to(self, other: "Export") -> bool:
        """Whether this is the other without its chapters for the GM."""
        return self.subject != other.subject == self.subject.replace(FOR_PLAYERS, "")


@dataclass
class WrittenFiles:
    """The files that Woodtype wrote in a folder, and the exports that they came from."""

    files: dict[str, str] = field(default_factory=dict)  # each one's digest, by its name
    exports: dict[Export, set[str]] = field(default_factory=dict)  # the names that each wrote

    def encoded(self) -> bytes:
        """The list as it is stored."""
        exports = [
            {**export._asdict(), "files": sorted(names)}
            for export, names in sorted(self.exports.items())
            if names
        ]
        stored = {"files": self.files, "exports": exports}
        return json.dumps(stored, indent=1, sort_keys=True).encode()


def read_written_files(folder: Path) -> WrittenFiles:
    """Read a folder's list. One that is missing or damaged lists nothing."""
    try:
        stored = json.loads(content_at(folder / LIST_FILE))
        if "exports" not in stored:  # the first format: digests alone
            return WrittenFiles(dict(stored.items()))
        exports = {
            Export(str(entry["subject"]), str(entry["part"])): set(map(str, entry["files"]))
            for entry in stored["exports"]
        }
        return WrittenFiles(dict(stored["files"].items()), exports)
    except (ValueError, TypeError, KeyError, AttributeError):
        return WrittenFiles()


def read_if_untouched(folder: Path, name: str) -> bytes:
    """A file that Woodtype put in a folder; nothing, if it is gone or has been changed."""
    content = content_at(folder / name)
    return content if read_written_files(folder).files.get(name) == digest(content) else b""


def clean(folder: Path, force: bool) -> None:
    """Remove what Woodtype wrote into a folder."""
    if not (listed := read_written_files(folder).files):
        note(f"nothing in {Place(folder)} is Woodtype's to remove")
        return
    removed, changed = untouched_and_changed(folder, listed)
    if force:
        removed, changed = removed + changed, []
    for path in changed:
        hint = '"woodtype clean --force" would remove it'
        warn(Place(path), "this file was changed, so it is kept", hint)
    change_files({}, removed if changed else [*removed, folder / LIST_FILE])
    remove_empty_folders(folder, removed)


def untouched_and_changed(folder: Path, listed: Mapping[str, str]) -> tuple[list[Path], list[Path]]:
    """Sort the listed files that are still in the folder by whether they were changed."""
    untouched: list[Path] = []
    changed: list[Path] = []
    for name, written in sorted(listed.items()):
        path = folder / name
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            (untouched if digest(content_at(path)) == written else changed).append(path)
    return untouched, changed


def remove_empty_folders(folder: Path, removed: Iterable[Path]) -> None:
    """Remove the subfolders that these removals have left empty."""
    for parent in {path.parent for path in removed}:
        with suppress(OSError):
            while folder in parent.parents:
                parent.rmdir()
                parent = parent.parent


def content_at(path: Path) -> bytes:
    """A file's bytes, or none if there is no such file."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError as failure:
        is_locked = isinstance(failure, PermissionError)
        hint = "close it if another program has it open" if is_locked else ""
        raise SourceError(Place(path), f"cannot read the file: {failure.strerror}", hint) from None
