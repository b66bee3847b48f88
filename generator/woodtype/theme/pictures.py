"""Find and check pictures before WeasyPrint sees them, and colour SVG in the game's accent."""

import os
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree

from woodtype.diagnostics import Place, SourceError, first_few
from woodtype.sources import files, limits, store
from woodtype.sources.attachments import Attachments
from woodtype.sources.records import record
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Text
from woodtype.theme.picture_uses import note_use
from woodtype.theme.theme import Theme

LEAST_DPI = 200  # a picture that prints at less will blur
STAND_IN = "WoodtypePicture"  # the key, in a PDF, of a `PictureSource`
FULL_BLEED = "#full-bleed"  # ends the URL of a picture that covers a face and its bleed
STRETCHED = "WoodtypeStretched"  # marks, in a PDF, that the next drawing only fills the bleed
_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?")
_XML = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<|\xfe\xff\0<")


@dataclass(frozen=True)
class Picture:
    """A checked picture. Its pixels stay in its file until the pages are finished."""

    data: bytes  # of a drawing, as WeasyPrint should have it; otherwise empty
    pixels: tuple[int, int] | None  # when upright; None for a drawing
    digest: str  # changes when the picture does

    @property
    def ratio(self) -> float:
        """Its width divided by its height. A drawing that gives neither is square."""
        if self.pixels:
            return self.pixels[0] / self.pixels[1]
        drawing = ElementTree.fromstring(self.data)
        sides = f"{drawing.get('width', '')} {drawing.get('height', '')}"
        for text in ("" if "%" in sides else sides, drawing.get("viewBox", "")):
            numbers = [float(number) for number in _NUMBER.findall(text)][-2:]
            if len(numbers) == 2 and all(0 < number < 1e9 for number in numbers):
                return numbers[0] / numbers[1]
        return 1


class PictureSource(NamedTuple):
    """What a stand-in in a PDF says of its picture. It is stored there as JSON."""

    name: str  # from the game's folder; for a picture within another file, that file's, or empty
    path: str  # of the file of that name
    is_within: bool  # if so, the stand-in holds the picture's bytes
    digest: str
    width: int
    height: int
    root: str  # the theme's, with its `overrides`: where a line that names it is looked for
    overrides: Sequence[str]
    is_extended: bool = False  # whether its edges run on, as far as the stand-in is seen
    is_smooth: bool = True  # False for pixel art


def read_picture(path: Path, theme: Theme) -> Picture:
    """Check a picture's file. A large one that was checked before is not read again."""
    stamp = store.stamp(path)
    if stamp and (digest := store.recall(stamp)) and (pixels := _known_size(digest)):
        files.depend_on({("content", path): digest})
        return Picture(b"", pixels, digest)
    reading = record(files.read_bytes, path)
    data, digest = reading.replay(), reading.reads["content", path]
    if stamp:
        store.remember(stamp, digest)
    return picture_of(data, Place(path), theme.accent, digest)


def picture_of(data: bytes, place: Place, accent: str, digest: str = "") -> Picture:
    """Check a picture. Its content decides its kind, since a file's suffix is often wrong."""
    if _XML.match(data):
        _check_drawing(data, place.path)
        data = data.replace(b"currentColor", accent.encode())
        return Picture(data, None, files.digest(data))
    digest = digest or files.digest(data)
    if not (pixels := _known_size(digest)):
        from woodtype.theme.rasters import checked_size  # late, since it brings in Pillow

        pixels = checked_size(data, place)
        store.remember(f"size of {digest}", "{} {}".format(*pixels))
    return Picture(b"", pixels, digest)


def _known_size(digest: str) -> tuple[int, int] | None:
    width, _, height = store.recall(f"size of {digest}").partition(" ")
    return (int(width), int(height)) if height else None


def unprintable(name: str, used_at: Place | None, failure: SourceError) -> SourceError:
    """Restate a picture's fault at the line that uses the picture."""
    fault = failure.problem
    line = f" (line {fault.place.line})" if fault.place and fault.place.line else ""
    return SourceError(used_at, f'"{name}"{line} cannot be printed: {fault.message}', fault.hint)


def _check_drawing(data: bytes, path: Path) -> None:
    """Refuse broken or huge SVG. A few nested <use> elements can stand for billions."""
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as failure:
        line, column = failure.position
        raise SourceError(Place(path, line, column + 1), "this is not well-formed SVG") from None
    if not root.tag.endswith("svg"):
        raise SourceError(Place(path), "this is not a picture", "save it as PNG, JPEG or SVG")
    named = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def count_drawn(element: ElementTree.Element) -> int:
        links = (link for key, link in element.attrib.items() if key.endswith("href"))
        used = [named[link] for link in links if link in named and element.tag.endswith("use")]
        return 1 + sum(map(count_drawn, [*element, *used]))

    try:
        is_too_large = count_drawn(root) > limits.DRAWING_ELEMENTS
    except RecursionError:
        is_too_large = True
    if is_too_large:
        message = f"the drawing has more than the limit of {limits.DRAWING_ELEMENTS:,} elements"
        raise SourceError(Place(path), message, "simplify it, or save it as PNG")


def find_picture(
    name: Text, folders: Sequence[Path], theme: Theme, under_root: Attachments | None = None
) -> str:
    """The path, from the theme's root, of a picture that someone named from one of `folders`.

    A caller with many to find gives each call the same `under_root`, which then lists files once.
    """
    if "://" in name:
        raise SourceError(name.place, f'"{name}" is not fetched', "save it beside this file")
    for folder in folders:
        path = Path(os.path.normpath(folder / files.as_path(name)))
        is_inside = path.is_relative_to(theme.root)
        if found := is_inside and theme.find(str(path.relative_to(theme.root))):
            if path.suffix.lower() not in PICTURES:
                raise SourceError(name.place, f'"{name}" is not a PNG, JPEG or SVG picture')
            note_use(found, name.place)
            return path.relative_to(theme.root).as_posix()
    if not path.is_relative_to(theme.root):
        message = f'"{name}" is outside the folder {theme.root.name}, so it is not read'
        raise SourceError(name.place, message, "copy the picture in")
    under_root = under_root or Attachments(theme.root)
    meant = picture_meant(name, under_root)
    if meant and (found := theme.find(meant)):
        note_use(found, name.place)
        return meant
    raise SourceError(name.place, f'there is no picture "{name}"', nearest_hint(name, under_root))


def picture_meant(name: Text, under_root: Attachments) -> str:
    """The path of the one picture that a name fits, but for its folders, capitals or ending."""
    paths = under_root.pictures_named(posixpath.normpath(files.as_path(name)))
    if len(paths) > 1:
        quoted = first_few([f'"{path}"' for path in paths], 5)
        raise SourceError(name.place, f'"{name}" may be any of {quoted}', "write one of those")
    return paths[0] if paths else ""


def nearest_hint(name: str, under_root: Attachments) -> str:
    """What to do about a picture that is not there: name the one most like it, or bring it in."""
    paths = {PurePosixPath(path).stem.casefold(): path for path in under_root.picture_paths[::-1]}
    if near := get_close_matches(PurePosixPath(files.as_path(name)).stem.casefold(), paths, n=1):
        return f'did you mean "{paths[near[0]]}"?'
    return f"put it in or under the folder {under_root.folder.name}"
