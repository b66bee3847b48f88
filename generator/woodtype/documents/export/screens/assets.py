"""The pictures that go with a book for screens, as files that every browser and e-reader shows."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from PIL import Image

from woodtype.documents.export.names import UniqueNames, file_name
from woodtype.documents.export.screens.drawings import drawn, sized, with_shapes_alone
from woodtype.documents.jobs import run_all
from woodtype.documents.prose.pictures import asked_length
from woodtype.engine.fetcher import Fetcher
from woodtype.markup.tree import classes
from woodtype.sources import files
from woodtype.theme.icons import owes_credit
from woodtype.theme.pictures import Picture
from woodtype.theme.resampling import Wanted, resample
from woodtype.theme.theme import Theme

COLUMN = 135.0  # mm: the width of the text, for working out how many pixels a picture needs
ICON = 8.0  # mm, likewise
_DRAWING_DPI = 300
_JPEG_QUALITY = 85
_CHART = "data:image/svg+xml;base64,"


class PictureJob(NamedTuple):
    """A picture at one of a theme's URLs, and how wide it is shown, in mm."""

    theme: Theme
    url: str
    width: float
    dpi: int | None


class Assets:
    """Gathers files by their paths in the output. Only what is asked for is there."""

    def __init__(self, dpi: int | None) -> None:
        self.dpi = dpi
        self.files: dict[str, bytes] = {}
        self.owes_icon_credit = False
        self._made: dict[PictureJob, tuple[str, bytes]] = {}
        self._stored: dict[bytes, str] = {}
        self._names = UniqueNames()

    def add_pictures(self, images: Sequence[tuple[Theme, Element]]) -> None:
        """Add the file of each <img>, and make its path the `src`."""
        shown = [(theme, image.attrib["src"], _width_of(image)) for theme, image in images]
        large = (one for one in shown if not one[1].startswith(_CHART) and one[2] != ICON)
        jobs = [PictureJob(*one, self.dpi) for one in dict.fromkeys(large)]
        self._made |= zip(jobs, run_all(picture_file, jobs), strict=True)
        for (_, image), (theme, url, width) in zip(images, shown, strict=True):
            if url.startswith(_CHART):
                image.set("src", self.add("chart", ".svg", b64decode(url.removeprefix(_CHART))))
            else:
                image.set("src", self.at(theme, url, width))

    def at(self, theme: Theme, url: str, width: float = COLUMN) -> str:
        """Add the picture at one of a theme's URLs, to be shown `width` mm wide."""
        if (job := PictureJob(theme, url, width, self.dpi)) not in self._made:
            self._made[job] = picture_file(job)
        self.owes_icon_credit |= owes_credit(theme, url)
        return self.add(PurePosixPath(unquote(url)).stem, *self._made[job])

    def add(self, words: str, suffix: str, data: bytes) -> str:
        """Add a picture's file under a name of its own, unless it is there, and return its path."""
        if data not in self._stored:
            path = f"pictures/{self._names.take(file_name(words, 'picture'))}{suffix}"
            self.files[path], self._stored[data] = data, path
        return self._stored[data]


def picture_file(job: PictureJob) -> tuple[str, bytes]:
    """The job that gives a picture's suffix and bytes."""
    theme, url, width, dpi = job
    found = Fetcher([theme]).picture(url)
    if isinstance(found, bytes):
        if shapes := with_shapes_alone(found):
            return ".svg", sized(shapes) if width == ICON else shapes
        ratio = Picture(found, None, "").ratio
        # Black lines on nothing would be lost on an e-reader's dark page.
        picture = drawn(theme, url, width, ratio, dpi or _DRAWING_DPI, width == ICON)
        suffix, data = _saved(picture, is_lossy=False)
    else:
        source = found.source
        ratio = source.width / source.height
        pixels = min(source.width, round(width / 25.4 * dpi) if dpi else source.width)
        size = max(1, pixels), max(1, round(pixels / ratio))
        suffix, data = _saved(*_resampled(files.read_bytes(Path(source.path)), size))
    return (".svg", _icon_of_pixels(suffix, data, ratio)) if width == ICON else (suffix, data)


def _width_of(image: Element) -> float:
    if "icon" in classes(image):
        return ICON
    return min(COLUMN, asked_length(image, "width", COLUMN) or COLUMN)


def jpeg(picture: Image.Image) -> bytes:
    """A picture as a JPEG file, with nothing in it but its pixels."""
    picture.save(out := BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment=b"")
    return out.getvalue()


def _resampled(data: bytes, size: tuple[int, int]) -> tuple[Image.Image, bool]:
    """A picture upright, in sRGB and at this size; and whether it is like a photograph."""
    encoded = resample(data, Wanted(size, (0, 0, *size)))
    if encoded.is_jpeg:
        picture: Image.Image = Image.open(BytesIO(encoded.colours))
    else:
        picture = Image.frombytes(encoded.mode, size, encoded.colours, "zip", encoded.mode)
    picture = picture.convert("L" if encoded.mode == "L" else "RGB")
    picture.info.clear()
    if encoded.opacity:
        picture.putalpha(Image.frombytes("L", size, encoded.opacity, "zip", "L"))
    return picture, encoded.is_jpeg


def _saved(picture: Image.Image, is_lossy: bool) -> tuple[str, bytes]:
    if is_lossy:
        return ".jpg", jpeg(picture)
    picture.save(out := BytesIO(), "PNG", compress_level=4)
    return ".png", out.getvalue()


def _icon_of_pixels(suffix: str, data: bytes, ratio: float) -> bytes:
    """Pixels inside a drawing, which can say how small they are to be shown."""
    kind, width = suffix[1:].replace("jpg", "jpeg"), f"{100 * ratio:.2f}"
    return sized(
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} 100"><image width="{width}" height="100" '
        f'xlink:href="data:image/{kind};base64,{b64encode(data).decode()}"/></svg>'.encode()
    )
