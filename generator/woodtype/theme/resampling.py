"""A picture's file to the pixels that will be printed, encoded as a PDF stores them."""

import struct
import zlib
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageFile

from woodtype.theme.rasters import JPEG, decoded, is_sideways, open_picture, turn_of

JPEG_QUALITY = 90
_WEIGHTED = {"LA": "La", "RGBA": "RGBa"}  # with colours multiplied by their opacity
_FILTER_UP = 2  # the byte that starts such a row of a PNG
_JPEG_COLOUR_SEGMENTS = ("APP0", "APP2", "APP14")  # which say what its colours mean

Window = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Wanted(NamedTuple):
    """The size to bring a whole upright picture to, and the part to keep of that."""

    size: tuple[int, int]
    window: Window  # where it reaches past the picture, the edges are extended


class Encoded(NamedTuple):
    """The pixels of a window: a JPEG file, or rows that are compressed as in a PNG."""

    mode: str  # L, RGB or CMYK
    is_jpeg: bool
    is_inverted: bool  # as the CMYK of Adobe's JPEGs is
    colours: bytes
    opacity: bytes = b""  # rows of grey; empty if all is opaque


def resample(data: bytes, wanted: Wanted) -> Encoded:
    """Resample a picture, upright and in sRGB. What was lossless, or is transparent, stays so."""
    image = open_picture(data)
    turn, profile = turn_of(image), _foreign_profile(image)
    size = wanted.size[::-1] if is_sideways(image) else wanted.size
    is_whole = size == image.size and wanted.window == (0, 0, *size)
    if is_whole and turn is None and not profile and (unchanged := _as_it_is(image, data)):
        return unchanged
    is_lossy = image.format in JPEG or (image.format == "WEBP" and _is_lossy_webp(data))
    # A JPEG decodes faster at a half, a quarter or an eighth of its size.
    drafted = image.draft(None, size)
    pixels = decoded(image)
    if pixels.size != size:
        mode, box = pixels.mode, drafted[1] if drafted else None
        if mode in _WEIGHTED:  # Pillow would do this too, but then skip its quick first step
            pixels = pixels.convert(_WEIGHTED[mode])
        pixels = pixels.resize(size, Image.Resampling.HAMMING, box, reducing_gap=2).convert(mode)
    if turn is not None:
        pixels = pixels.transpose(turn)
    pixels = _cut_out(pixels, wanted.window)
    opacity = b""
    if pixels.mode in ("LA", "RGBA"):
        alpha, pixels = pixels.getchannel("A"), pixels.convert(pixels.mode[:-1])
        opacity = b"" if alpha.getextrema() == (255, 255) else _compressed_rows(alpha)
    if profile:
        pixels = _in_srgb(pixels, profile)
    if is_lossy and not opacity:
        # With no subsampling of colour, since coloured lettering is common in card art.
        pixels.save(saved := BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0, comment=b"")
        return Encoded(pixels.mode, True, pixels.mode == "CMYK", saved.getvalue())
    return Encoded(pixels.mode, False, False, _compressed_rows(pixels), opacity)


def _as_it_is(image: ImageFile.ImageFile, data: bytes) -> Encoded | None:
    """The file's own bytes, if a PDF can hold them."""
    if image.format in JPEG:
        is_inverted = image.mode == "CMYK" and "adobe" in image.info
        return Encoded(image.mode, True, is_inverted, _without_notes(image, data))
    is_plain = not image.has_transparency_data and not image.info.get("interlace")
    if image.format == "PNG" and is_plain and image.tile[0].args in ("L", "RGB"):
        return Encoded(image.mode, False, False, _rows_of_png(data))
    return None


def _without_notes(jpeg: Any, data: bytes) -> bytes:
    """A JPEG without where it was taken, its comments, or an uncropped thumbnail."""
    for name, content in jpeg.applist:
        if name not in _JPEG_COLOUR_SEGMENTS:
            marker = b"\xff\xfe" if name == "COM" else bytes([0xFF, 0xE0 + int(name[3:])])
            data = data.replace(marker + (len(content) + 2).to_bytes(2) + content, b"", 1)
    return data


def _is_lossy_webp(data: bytes) -> bool:
    at = 12  # past the file's header, to its chunks
    while (kind := data[at : at + 4]) not in (b"VP8 ", b"VP8L", b""):
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return kind == b"VP8 "


def _cut_out(image: Image.Image, window: Window) -> Image.Image:
    """A part of a picture. Beyond the picture, its outermost pixels are repeated."""
    if window == (0, 0, *image.size):
        return image
    part = image.crop(window)
    left, top = -window[0], -window[1]  # where the picture lies in the part
    right, bottom = left + image.width, top + image.height
    width, height = part.size

    def stretch(edge: Window, over: Window) -> None:
        size = over[2] - over[0], over[3] - over[1]
        if min(size) > 0:
            part.paste(part.crop(edge).resize(size, Image.Resampling.NEAREST), over)

    stretch((left, 0, left + 1, height), (0, 0, left, height))
    stretch((right - 1, 0, right, height), (right, 0, width, height))
    stretch((0, top, width, top + 1), (0, 0, width, top))
    stretch((0, bottom - 1, width, bottom), (0, bottom, width, height))
    return part


def _foreign_profile(image: Image.Image) -> bytes:
    """The picture's colour profile, unless that is sRGB or cannot be read."""
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            name = ImageCms.getProfileDescription(BytesIO(profile)).lower()
            return b"" if name.startswith("srgb") and "linear" not in name else bytes(profile)
    return b""


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Convert the colours. As in viewers, a profile that does not suit them is ignored."""
    try:
        converted = _conversion(profile, image.mode).apply(image)
    except ImageCms.PyCMSError:
        return image
    return converted.convert("L") if image.mode == "L" else converted


@lru_cache(maxsize=8)
def _conversion(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        BytesIO(profile),
        ImageCms.createProfile("sRGB"),
        mode,
        "RGB",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE,  # threads share it
    )


def _compressed_rows(image: Image.Image) -> bytes:
    """Each row as its difference from the one above. Pillow's PNG takes three times as long."""
    length = image.width * len(image.getbands())
    levels = Image.frombytes("L", (length, image.height), image.tobytes())
    above = levels.crop((0, -1, length, image.height - 1))
    rows = Image.new("L", (length + 1, image.height), _FILTER_UP)
    rows.paste(ImageChops.subtract_modulo(levels, above), (1, 0))
    compressor = zlib.compressobj(memLevel=9, strategy=zlib.Z_RLE)
    return compressor.compress(rows.tobytes()) + compressor.flush()


def _rows_of_png(data: bytes) -> bytes:
    parts: list[bytes] = []
    at = 8  # past the signature, to the chunks
    while True:
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IEND":
            return b"".join(parts)
        if kind == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        at += length + 12
