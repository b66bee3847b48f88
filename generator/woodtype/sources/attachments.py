"""Find a file by its name alone, anywhere under a folder, as Obsidian does."""

from functools import cached_property
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from woodtype.sources.decoding import normalized
from woodtype.sources.files import full_listing
from woodtype.sources.suffixes import PICTURE_TYPES

MOST_FOLDERS = 500  # that are looked in, the nearest first


class Attachments:
    """The files under one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find(self, given: str) -> str:
        """The path of the nearest file of this name, or else `given` itself."""
        paths = self._by_name.get(PurePosixPath(given).name.casefold(), [])
        ending = f"/{given.casefold()}"
        likeliest = (path for path in paths if f"/{path.casefold()}".endswith(ending))
        return next(likeliest, paths[0] if paths else given)

    def pictures_named(self, given: str) -> list[str]:
        """The paths of the pictures that someone may mean, who left out folders or the ending.

        Capitals do not count, and nor does the spelling of an ending, such as .jpg or .jpeg.
        """
        wanted, kind = _without_ending(given)
        return [
            path
            for path, own, own_kind in self._pictures.get(wanted.rpartition("/")[2], [])
            if f"/{own}".endswith(f"/{wanted}") and kind in ("", own_kind)
        ]

    @property
    def picture_paths(self) -> list[str]:
        """The path of every picture."""
        return [path for alike in self._pictures.values() for path, _, _ in alike]

    @cached_property
    def _pictures(self) -> dict[str, list[tuple[str, str, str]]]:
        pictures: dict[str, list[tuple[str, str, str]]] = {}
        for path in chain.from_iterable(self._by_name.values()):
            own, kind = _without_ending(path)
            if kind:
                pictures.setdefault(own.rpartition("/")[2], []).append((path, own, kind))
        return pictures

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        folders = [self.folder]
        for folder in islice(folders, MOST_FOLDERS):  # which grows as it is read
            for name in full_listing(folder):
                path = folder / name
                if not path.is_dir():
                    relative = path.relative_to(self.folder).as_posix()
                    paths.setdefault(name.casefold(), []).append(relative)
                elif not path.is_symlink():
                    folders.append(path)
        return paths


def _without_ending(path: str) -> tuple[str, str]:
    """A path in small letters and without a picture's ending, and the kind of that picture."""
    path = normalized(path).casefold()
    stem, _, ending = path.rpartition(".")
    kind = PICTURE_TYPES.get(f".{ending}", "") if stem else ""
    return (stem if kind else path), kind
