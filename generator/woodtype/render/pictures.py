"""Pictures: checked before WeasyPrint sees them, and inked in the game's accent."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.render.theme import Theme
from woodtype.sources import files, limits
from woodtype.sources.values import Text

PICTURES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"} | {
    f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "bmp", "tiff")
}
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


@dataclass(frozen=True)
class Picture:
    data: bytes
    pixels: tuple[int, int] | None  # None for vector art


def read_picture(path: Path, theme: Theme) -> Picture:
    from PIL import Image

    data = files.read_bytes(path)
    if path.suffix.lower() == ".svg":
        _check_drawing(data, path)
        return Picture(data.replace(b"currentColor", theme.accent.encode()), None)
    too_large = SourceError(
        Place(path),
        f"the picture has more than the limit of {limits.IMAGE_PIXELS // 10**6} million pixels",
        "300 pixels to the printed inch are enough",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            width, height = Image.open(BytesIO(data), formats=_FORMATS).size
    except Image.DecompressionBombError:
        raise too_large from None
    except OSError:
        raise SourceError(Place(path), "this is not a picture", "save it as PNG or JPEG") from None
    if width * height > limits.IMAGE_PIXELS:
        raise too_large
    return Picture(data, (width, height))


def _check_drawing(data: bytes, path: Path) -> None:
    """A few nested <use> elements can stand for billions."""
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as failure:
        line, column = failure.position
        raise SourceError(Place(path, line, column + 1), "this is not well-formed SVG") from None
    named = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def drawn(element: ElementTree.Element) -> int:
        links = (link for key, link in element.attrib.items() if key.endswith("href"))
        used = [named[link] for link in links if link in named and element.tag.endswith("use")]
        return 1 + sum(map(drawn, [*element, *used]))

    try:
        is_vast = drawn(root) > limits.DRAWING_ELEMENTS
    except RecursionError:
        is_vast = True
    if is_vast:
        message = f"the drawing has more than the limit of {limits.DRAWING_ELEMENTS:,} elements"
        raise SourceError(Place(path), message, "simplify it, or save it as PNG")


def find_picture(name: Text, folders: Sequence[Path], theme: Theme) -> str:
    """The path, from the theme's root, of a picture that someone named from one of `folders`."""
    if "://" in name:
        raise SourceError(name.place, f'"{name}" is not fetched', "save it beside this file")
    for folder in folders:
        path = Path(os.path.normpath(folder / name.replace("\\", "/")))
        if path.is_relative_to(theme.root) and theme.find(str(path.relative_to(theme.root))):
            if path.suffix.lower() not in PICTURES:
                raise SourceError(name.place, f'"{name}" is not a PNG, JPEG or SVG picture')
            return path.relative_to(theme.root).as_posix()
    if not path.is_relative_to(theme.root):
        message = f'"{name}" is outside the folder {theme.root.name}, so it is not read'
        raise SourceError(name.place, message, "copy the picture in")
    hint = did_you_mean(path.name, files.listing(path.parent))
    raise SourceError(name.place, f'there is no picture "{name}"', hint * hint.startswith("did"))
