"""Page make-up: where to break galleys into columns and pages. Pure arithmetic, in any one unit."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import Literal, NamedTuple

SPARSE = 0.3  # a page that is less full than this looks empty
OPENING = 0.13  # of a page: the least text that goes under a heading across the columns
# Other depths to try, for pages that would leave a sparse one: a line or two long, then short.
DEPTHS = (1.01, 1.02, 0.97, 0.94, 0.91, 0.88, 0.84, 0.8)


class Break(IntEnum):
    FREE = 0
    POOR = 1  # a widow, or inside something that is better whole
    BAD = 2  # after a heading


@dataclass(slots=True)
class Slug:
    """The least that can be moved: a line, a row or a picture."""

    top: float
    bottom: float
    before: Break = Break.FREE
    header: float = 0  # the height of what is repeated above it, where it starts a column
    notes: float = 0  # the height of the footnotes that it brings


@dataclass(frozen=True, eq=False)
class Band:
    """A stretch of galley that is set in one number of columns."""

    slugs: Sequence[Slug]
    columns: int
    space: float  # above it
    start: Literal["", "page", "right"]
    is_heading: bool
    floats: bool  # if it does not fit, the text after it may fill the page

    def height(self, first: int, stop: int) -> float:
        slugs = self.slugs[first:stop]
        if not slugs:
            return 0
        return slugs[-1].bottom - slugs[0].top + slugs[0].header + sum(s.notes for s in slugs)


class Column(NamedTuple):
    band: Band
    first: int
    stop: int
    number: int
    top: float
    depth: float  # of the longest column beside it


Plan = list[Column]  # one page; empty for a blank one


def make_up(bands: Sequence[Band], depth: float, folio: int, copyfit: bool = True) -> list[Plan]:
    """The pages, of which the first has the number `folio`."""
    pages: list[Plan] = []
    for run in _runs(bands):
        if run[0].start == "right" and (folio + len(pages)) % 2 == 0:
            pages.append([])
        pages += _copyfitted(run, depth) if copyfit else _fill(run, depth)
    return pages


def extent(page: Plan) -> float:
    return max((column.top + column.depth for column in page), default=0)


def _runs(bands: Sequence[Band]) -> Iterator[Sequence[Band]]:
    starts = [number for number, band in enumerate(bands) if band.start or not number]
    for first, stop in zip(starts, [*starts[1:], len(bands)], strict=False):
        yield bands[first:stop]


def _copyfitted(run: Sequence[Band], depth: float) -> list[Plan]:
    pages = _fill(run, depth)
    if len(pages) > 1 and extent(pages[-1]) < SPARSE * depth:
        for scale in DEPTHS:
            # Only the last few pages give way, so that the rest of a long run stays even.
            tried = _fill(run, depth, depth * scale, since=len(pages) - 6)
            if len(tried) <= len(pages) and extent(tried[-1]) >= SPARSE * depth:
                return tried
    return pages


def _fill(run: Sequence[Band], depth: float, later: float = 0, since: int = 0) -> list[Plan]:
    """`later` is the depth of the pages from the one numbered `since`."""
    pages: list[Plan] = [[]]
    waiting = deque((band, 0) for band in run)
    while waiting:
        page, band = pages[-1], waiting[0][0]
        limit = later if later and len(pages) > since else depth
        if _place(page, waiting, limit):
            continue
        if band.floats and len(waiting) > 1 and not waiting[1][0].is_heading:
            held = waiting.popleft()
            _place(page, waiting, limit)
            waiting.appendleft(held)
        pages.append([])
    return pages


def _place(page: Plan, waiting: deque[tuple[Band, int]], depth: float) -> bool:
    """Put as much of the next band as fits on the page, and say whether that was all of it."""
    band, first = waiting.popleft()
    top = extent(page) + band.space if page else 0
    # Text must follow a heading, even if it has to break badly to do so.
    must_start = not page or page[-1].band.is_heading
    cuts = _cut(band, first, depth - top, must_start)
    if not must_start and waiting and top + _opening(band, waiting[0][0], depth) > depth:
        cuts = [first]
    if page and must_start and band.height(first, first + 1) > depth - top:
        cuts = [first]
    if cuts[-1] > first:
        page += _columns(band, _balanced(band, cuts, depth - top), top)
    if cuts[-1] < len(band.slugs):
        waiting.appendleft((band, cuts[-1]))
    return cuts[-1] == len(band.slugs)


def _opening(heading: Band, text: Band, depth: float) -> float:
    """The room that a heading needs, with the start of what follows it."""
    if not heading.is_heading:
        return 0
    count = len(text.slugs)
    breaks = [n for n in range(1, min(count, 200)) if text.slugs[n].before == Break.FREE]
    first, second = [*breaks, count, count][:2]
    beside = text.height(first, second) if text.columns > 1 else 0
    least = max(text.height(0, first), beside, min(OPENING * depth, text.height(0, count)))
    return heading.height(0, len(heading.slugs)) + text.space + least


def _cut(band: Band, first: int, room: float, must_start: bool) -> list[int]:
    """Where each column starts, and where the last stops, when each takes all that it can."""
    cuts = [first]
    while len(cuts) <= band.columns and cuts[-1] < len(band.slugs):
        stop = _furthest(band.slugs, cuts[-1], room, must_start)
        if stop == cuts[-1] or (len(cuts) > 1 and band.height(cuts[-1], stop) > room):
            break
        cuts.append(stop)
    return cuts


def _furthest(slugs: Sequence[Slug], first: int, room: float, must_start: bool) -> int:
    best = dict.fromkeys(Break, 0)
    limit = slugs[first].top - slugs[first].header + room
    for stop in range(first + 1, len(slugs) + 1):
        limit -= slugs[stop - 1].notes
        if slugs[stop - 1].bottom > limit:
            break
        best[slugs[stop].before if stop < len(slugs) else Break.FREE] = stop
    if must_start:
        return best[Break.FREE] or best[Break.POOR] or best[Break.BAD] or first + 1
    return best[Break.FREE] or first


def _balanced(band: Band, cuts: list[int], room: float) -> list[int]:
    """The same slugs, in columns that are as even as they can be."""
    low, high = 0.0, room
    for _ in range(12 if band.columns > 1 else 0):
        middle = (low + high) / 2
        tried = _cut(band, cuts[0], middle, must_start=False)
        if tried[-1] == cuts[-1]:
            cuts, high = tried, middle
        elif tried[-1] > cuts[-1]:
            high = middle
        else:
            low = middle
    return cuts


def _columns(band: Band, cuts: list[int], top: float) -> Plan:
    spans = list(pairwise(cuts))
    depth = max(band.height(*span) for span in spans)
    return [Column(band, *span, number, top, depth) for number, span in enumerate(spans)]
