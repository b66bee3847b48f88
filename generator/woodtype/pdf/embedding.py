"""Fill a PDF's stand-ins with their pictures, each resampled once to the size that it prints at."""

import json
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from io import BytesIO
from math import ceil, floor, hypot
from pathlib import Path
from typing import BinaryIO

from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from woodtype.cores import usable_cores
from woodtype.diagnostics import Place, SourceError, carry_on, error, stop_on_errors, warn
from woodtype.pdf.finish import save
from woodtype.pdf.placements import Bounds, Placement, overlap, placements
from woodtype.sources import files
from woodtype.sources.store import Store, current_store
from woodtype.sources.stored_values import from_bytes, to_bytes
from woodtype.theme.pictures import LEAST_DPI, STAND_IN, PictureSource, unprintable
from woodtype.theme.rasters import explaining_damage, strict_pillow
from woodtype.theme.resampling import Encoded, Wanted, resample
from woodtype.theme.theme import find_mention

_KEY = f"/{STAND_IN}"
_CLOSE_ENOUGH = 0.99  # of a picture's own size: resampling by less would only blur it
_PIXELS_AT_ONCE = 60_000_000  # in all threads together, at up to 8 bytes each
_SLACK = 0.05  # pixels, for the rounding of a PDF's numbers
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


@dataclass
class _Picture:
    """One picture, with all that the PDF asks of it."""

    source: PictureSource
    data: bytes  # if it has no file of its own
    stand_ins: dict[tuple[int, int], Object] = field(default_factory=dict)
    inches: tuple[float, float] = (0, 0)  # its largest printed width and height
    seen: Bounds = (1, 1, 0, 0)  # of its unit square

    def add(self, placed: Placement) -> None:
        """Take in one more place where it is drawn, unless none of it can be seen there."""
        reach = 1 if self.source.is_extended else 0
        seen = overlap(placed.seen, (-reach, -reach, 1 + reach, 1 + reach))
        matrix = placed.matrix
        width, height = hypot(matrix.a, matrix.b) / 72, hypot(matrix.c, matrix.d) / 72
        if seen[0] < seen[2] and seen[1] < seen[3] and width and height:
            old = self.seen if self.stand_ins else seen
            left, bottom = min(old[0], seen[0]), min(old[1], seen[1])
            self.seen = left, bottom, max(old[2], seen[2]), max(old[3], seen[3])
            self.inches = max(self.inches[0], width), max(self.inches[1], height)
            self.stand_ins[placed.stand_in.objgen] = placed.stand_in

    def wanted(self, dpi: float | None) -> Wanted:
        """Its pixels at this resolution. One that need not be resampled is not cropped either."""
        own = self.source.width, self.source.height
        width, height = own
        if dpi:
            across, down = (max(1, round(round(side * dpi, 2))) for side in self.inches)
            if across < width * _CLOSE_ENOUGH or down < height * _CLOSE_ENOUGH:
                width, height = min(width, across), min(height, down)
        seen = self.seen
        left, top = floor(seen[0] * width + _SLACK), floor((1 - seen[3]) * height + _SLACK)
        right, bottom = ceil(seen[2] * width - _SLACK), ceil((1 - seen[1]) * height - _SLACK)
        if (width, height) == own and min(left, top, width - right, height - bottom) >= 0:
            return Wanted(own, (0, 0, *own))
        # It keeps a pixel of the picture, however little is seen.
        left, top = min(left, width - 1), min(top, height - 1)
        return Wanted(
            (width, height), (left, top, max(right, left + 1, 1), max(bottom, top + 1, 1))
        )

    @property
    def place(self) -> Place:
        """The line of a template that names it, or else its own file."""
        source = self.source
        name = rf"(?<![\w.-]){re.escape(source.name)}" if source.name else "data:image/"
        found = find_mention(Path(source.root), [*map(Path, source.overrides)], name)
        return found or Place(Path(source.path))


class EarlyPictures:
    """Pictures that a thread resamples while their pages are still being made."""

    def __init__(self, exits: ExitStack) -> None:
        self._pool = ThreadPoolExecutor(1)
        self._jobs: dict[tuple[str, Wanted], Future[Encoded | SourceError]] = {}
        exits.enter_context(strict_pillow())
        exits.callback(self._pool.shutdown, cancel_futures=True)

    def start(self, source: PictureSource, inches: tuple[float, float], dpi: float | None) -> None:
        """Start on a picture that is expected to print whole, at this size."""
        wanted = _Picture(source, b"", inches=inches, seen=(0, 0, 1, 1)).wanted(dpi)
        if (key := (source.digest, wanted)) not in self._jobs:
            self._jobs[key] = self._pool.submit(_make, source, b"", wanted, current_store())

    def begun(self) -> dict[tuple[str, Wanted], Future[Encoded | SourceError]]:
        """Give up the jobs that have not begun, and hand over the others."""
        jobs, self._jobs = self._jobs, {}
        return {key: job for key, job in reversed(jobs.items()) if not job.cancel()}


def embed(
    data: bytes, dpi: float | None, out: BinaryIO, early: EarlyPictures | None, refuses_blur: bool
) -> None:
    """Write the PDF with its pictures, at no more than `dpi`; with None, as the files are."""
    with Pdf.open(BytesIO(data)) as pdf:
        pictures = _pictures_in(pdf)
        _report_blur(pictures, error if refuses_blur else warn)
        for stand_in in pdf.objects:  # those that are never seen stay empty
            if isinstance(stand_in, Stream) and _KEY in stand_in:
                del stand_in[_KEY]
                stand_in.write(b"")
        wanted = [picture.wanted(dpi) for picture in pictures]
        has_failed = False
        results = _made(pictures, wanted, early)
        for picture, part, made in zip(pictures, wanted, results, strict=True):
            if isinstance(made, Encoded):
                _fill_in(pdf, picture, part, made)
                continue
            has_failed = True
            with carry_on():
                raise unprintable(picture.source.name or "data:", picture.place, made)
        if has_failed:
            stop_on_errors()
        if "/ID" in pdf.trailer:  # it came of the stand-ins, which hold this computer's paths
            del pdf.trailer.ID
        save(pdf, out)


def _pictures_in(pdf: Pdf) -> list[_Picture]:
    """Each picture that can be seen, in order. Copies of a file count as one."""
    pictures: dict[tuple[str, bool, bool], _Picture] = {}
    for placed in placements(pdf):
        source = PictureSource(*json.loads(bytes(placed.stand_in[_KEY])))
        key = source.digest, source.is_extended, source.is_smooth
        if key not in pictures:
            pictures[key] = _Picture(source, placed.stand_in.read_bytes())
        pictures[key].add(placed)
    return [picture for picture in pictures.values() if picture.stand_ins]


def _report_blur(pictures: Sequence[_Picture], log: Callable[[Place, str, str], None]) -> None:
    warned = set()
    for picture in pictures:
        source, (width, height) = picture.source, picture.inches
        dpi = min(source.width / width, source.height / height)
        if round(dpi) < LEAST_DPI and source.is_smooth and source.digest not in warned:
            warned.add(source.digest)
            within = f'a picture within "{source.name}"' if source.name else "a picture"
            what = within if source.is_within else f'the picture "{source.name}"'
            hint = f"use one that is {source.width * 300 / dpi:.0f} pixels across, for 300 dpi"
            message = f"{what} prints at {dpi:.0f} dpi, and will blur"
            log(picture.place, message, f"{hint}; the least is {LEAST_DPI} dpi")


def _made(
    pictures: Sequence[_Picture], wanted: Sequence[Wanted], early: EarlyPictures | None
) -> Iterator[Encoded | SourceError]:
    """Each picture's pixels, in order. Threads do the work, since Pillow lets them run at once."""
    largest = max((p.source.width * p.source.height for p in pictures), default=1)
    threads = max(1, min(usable_cores(), _PIXELS_AT_ONCE // largest))
    store, pool = current_store(), ThreadPoolExecutor(threads)
    with strict_pillow():
        try:
            begun = early.begun() if early else {}
            waiting: deque[Future[Encoded | SourceError]] = deque()
            for picture, part in zip(pictures, wanted, strict=True):
                job = begun.pop((picture.source.digest, part), None)
                waiting.append(job or pool.submit(_make, picture.source, picture.data, part, store))
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def _make(
    source: PictureSource, data: bytes, wanted: Wanted, store: Store | None
) -> Encoded | SourceError:
    key, place = f"{source.digest} {wanted}", Place(Path(source.path))
    if store and (stored := store.read(key)):
        return Encoded(*from_bytes(stored))
    try:
        with files.tracking() as reads:
            data = data or files.read_bytes(place.path)
        if any(digest != source.digest for digest in reads.values()):
            return SourceError(place, "it was changed while it was being printed", "try again")
        with explaining_damage(data, place):
            made = resample(data, wanted)
    except SourceError as failure:
        return failure
    if store and made.colours is not data:  # a second copy of a file would save no work
        store.write(key, to_bytes(made))
    return made


def _fill_in(pdf: Pdf, picture: _Picture, wanted: Wanted, made: Encoded) -> None:
    (width, height), (left, top, right, bottom) = wanted

    def image_of(data: bytes, mode: str, is_jpeg: bool = False) -> Object:
        image = pdf.make_stream(
            data,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=right - left,
            Height=bottom - top,
            ColorSpace=Name(_SPACES[mode]),
            BitsPerComponent=8,
            Interpolate=picture.source.is_smooth,
            Filter=Name.DCTDecode if is_jpeg else Name.FlateDecode,
        )
        if not is_jpeg:
            image.DecodeParms = Dictionary(Predictor=15, Colors=len(mode), Columns=right - left)
        return image

    image = image_of(made.colours, made.mode, made.is_jpeg)
    if made.is_inverted:
        image.Decode = Array([1, 0] * 4)
    if made.opacity:
        image.SMask = image_of(made.opacity, "L")
    size = f"{(right - left) / width:.7f} 0 0 {(bottom - top) / height:.7f}"
    command = f"{size} {left / width:.7f} {1 - bottom / height:.7f} cm /Picture Do"
    for stand_in in picture.stand_ins.values():
        stand_in.write(command.encode())
        stand_in.Resources = Dictionary(XObject=Dictionary(Picture=image))
