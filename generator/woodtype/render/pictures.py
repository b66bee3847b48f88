"""Pictures: checked before WeasyPrint sees them, and inked in the game's accent."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from woodtype.diagnostics import Place, SourceError
from woodtype.render.theme import Theme
from woodtype.sources import files, limits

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
