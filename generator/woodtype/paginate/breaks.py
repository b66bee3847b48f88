"""Of the ways to break bands into pages, find the one with the least penalty for poor looks."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, inf
from operator import attrgetter
from typing import NamedTuple

from woodtype.engine.lines import Band, Break, Column, PagePlan
from woodtype.paginate.page_filler import (
    GAPS,
    LATEST_TITLE,
    LOOSEST,
    Flow,
    PageFiller,
    Position,
    own_pages,
    used_height,
)

# The depths to try for each page. Its line spacing is then changed a little, to fill it.
DEPTHS = (1.035, 1.015, 1.0, 0.97, 0.94, 0.91, 0.88, 0.85, 0.82, 0.76)
LOOSEST_ALONE = 1.2  # line spacing, for a piece that is all on one page
WORTH_FILLING = 0.55  # of a page: such a piece is not stretched if it is shorter

# Shares of a page, each of which costs a penalty of one; twice as much costs four.
LOOSE, SHORT, SHORT_AT_END, UNEVEN = 0.16, 0.07, 0.11, 0.12
STRETCHABLE = 1 - 1 / (LOOSEST * GAPS)  # the share of a page that stretching can fill
SCRAP = 0.18  # less of a chapter than this looks stray on a page
ALIKE = 0.04  # of a page
LONG_FLOW = 40  # pages, past which fewer ways of breaking them are followed
BLANK = 2  # the penalty for a blank page
PARTED = 50  # the penalty for parting a heading or a caption from what it belongs to
PUT_OFF = 1  # the penalty for an inset that waits for the next page
SHRUNK = 0.6  # the penalty for a picture at the smallest size that it may have
PER_PAGE = 0.5  # the penalty for each page, so that none is added for nothing


class _Candidate(NamedTuple):
    penalty: float
    at: Position
    pages: list[PagePlan]


def break_pages(
    bands: Sequence[Band],
    depth: float,
    first_number: int,
    vary_depth: bool = True,
    begun: PagePlan | None = None,
    width: float = inf,
) -> list[PagePlan]:
    """Break the bands into pages, the first of which already holds the columns `begun`.

    By default a page may take a little more or less than `depth`, if that breaks better.
    The text's `width` is the depth of a page that is read sideways.
    """
    pages: list[PagePlan] = [begun] if begun else []
    starts = [number for number, band in enumerate(bands) if band.start or not number]
    for first, stop in pairwise([*starts, len(bands)]):
        flow = Flow(bands[first:stop])
        start = bands[first].start
        if start == "right" and (first_number + len(pages)) % 2 == 0:
            ends_with_plate = bool(pages and pages[-1] and pages[-1][0].band.role == "plate")
            pages.insert(len(pages) - ends_with_plate, [])  # so that the plate faces the chapter
        continued = pages.pop() if pages and not start and not stands_apart(pages[-1]) else []
        ways = _candidates(flow, depth, continued, DEPTHS if vary_depth else (1,))
        apart = [own_pages(b, inf if b.role == "plate" else width) for _, b in flow.apart]
        # Before a chapter that opens on the right, a flow that ends there leaves a page blank.
        blank = BLANK if stop < len(bands) and bands[stop].start == "right" else 0
        previous = first_number + len(pages) + sum(map(len, apart)) - 1
        best = min(ways, key=lambda w: w.penalty + blank * ((previous + len(w.pages)) % 2))
        pages += _interleaved(flow, best.pages, apart)
    return pages


def _interleaved(flow: Flow, pages: list[PagePlan], apart: list[list[PagePlan]]) -> list[PagePlan]:
    """The pages of text, with each band's own pages after the one that has its place."""
    numbers = {band: number for number, band in enumerate(flow.text)}
    waiting = deque(zip((place for place, _ in flow.apart), apart, strict=True))
    merged: list[PagePlan] = []
    reached = (0, 0)
    for page in pages:
        while waiting and waiting[0][0] <= reached:
            merged += waiting.popleft()[1]
        merged.append(page)
        reached = max([reached, *((numbers[c.band], c.stop) for c in page if c.band in numbers)])
    return merged + [page for _, own in waiting for page in own]


def stands_apart(page: PagePlan) -> bool:
    """Whether a page has a plate or a sideways table, and so none of the running text."""
    return bool(page) and page[0].band.has_own_pages


def chapter_ends(pages: Sequence[PagePlan]) -> list[bool]:
    """For each page, whether a chapter ends on it and the next starts on another."""
    return _ends_before(pages, opens_chapter)


def _ends_before(pages: Sequence[PagePlan], opens: Callable[[PagePlan], bool]) -> list[bool]:
    """For each page, whether it is the last of the text, or the last before one that `opens`."""
    ends, stops = [], True
    for page in reversed(pages):
        ends.append(stops and not stands_apart(page))
        stops = opens(page) or (stops and stands_apart(page))
    return ends[::-1]


def opens_chapter(page: PagePlan) -> bool:
    """Whether a page is blank, or starts with a chapter's title."""
    return not page or (page[0].first == 0 and page[0].band.role == "title")


def _starts_anew(page: PagePlan) -> bool:
    """Whether a page is blank, or opens with a chapter or after a break that the author wrote."""
    if opens_chapter(page):
        return True
    band, first = page[0].band, page[0].first
    return band.lines[first].opens_column if first else bool(band.start)


def stretched_to_foot(pages: Sequence[PagePlan], depth: float) -> Iterator[PagePlan]:
    """Each page brought to the foot, as far as its pictures, line spacing and gaps can give."""
    stretch = 1.0
    for planned, is_last in zip(pages, _ends_before(pages, _starts_anew), strict=True):
        if stands_apart(planned):
            yield planned
            continue
        page = _with_pictures_grown(planned, depth)
        needed = depth / (used_height(page) or depth)
        is_alone = is_last and page and page[0].band.fills_page and page[0].first == 0
        loosest = LOOSEST_ALONE if is_alone and needed * WORTH_FILLING < 1 else LOOSEST
        if needed > loosest * GAPS and is_last and loosest == LOOSEST:
            # A page that cannot be filled matches the page before.
            needed = 1 if _starts_anew(page) else max(1, stretch)
        stretch = min(needed, loosest * GAPS) if needed * max(DEPTHS) > 0.999 else 1
        if lowest := max((c.top for c in page if c.band.role == "title"), default=0):
            stretch = min(stretch, max(1, LATEST_TITLE * depth / lowest))
        scale = min(stretch, loosest)
        yield [c._replace(top=c.top * stretch, depth=c.depth * stretch, scale=scale) for c in page]


def _with_pictures_grown(page: PagePlan, depth: float) -> PagePlan:
    """The page, with its spare room given to the pictures of its last chapter that were shrunk."""
    spare = depth - used_height(page)
    if spare <= 0:
        return page
    last_title = max((n for n, c in enumerate(page) if c.band.role == "title"), default=0)
    grown: list[Column] = page[:last_title]
    added = 0.0
    for column in page[last_title:]:
        if added or column.shrunk:
            more = min(column.shrunk, spare - added)
            sized = column._replace(depth=column.depth + more, shrunk=column.shrunk - more)
            grown.append(sized._replace(top=column.top + added))
            added += more
        else:
            grown.append(column)
    if grown and (last := grown[-1]).band.role == "spot":  # it stands in the middle of the rest
        top = last.top + (spare - added) * 0.45
        grown[-1] = last._replace(top=top, depth=depth - top)
    return grown


def _candidates(
    flow: Flow, depth: float, begun: PagePlan, shares: Sequence[float]
) -> list[_Candidate]:
    """Ways to the end, found a page at a time by following only the few that outlook best."""
    ways, finished = [_Candidate(0, Position(), [])], []
    if not flow.text:
        return [_Candidate(0, flow.end, [begun] if begun else [])]
    followed = 16 if flow.length(Position()) < LONG_FLOW * depth else 2

    def outlook(way: _Candidate) -> float:
        return way.penalty + _expected_penalty(flow.length(way.at) / depth)

    while ways:
        longer = [one for way in ways for one in _next_pages(flow, way, depth, begun, shares)]
        finished += [way for way in longer if way.at == flow.end]
        # Of ways that have come about as far, one is enough.
        unlike: dict[int, _Candidate] = {}
        ranked = sorted((way for way in longer if way.at != flow.end), key=outlook)
        for way in ranked:
            unlike.setdefault(round(flow.length(way.at) / depth / ALIKE), way)
        ways = list(unlike.values())[:followed]
        # The tightest is kept as well, in case that it just saves a scrap or a page.
        if ranked and (tightest := min(ranked, key=lambda w: flow.length(w.at))) not in ways:
            ways.append(tightest)
    return finished


def _next_pages(
    flow: Flow, way: _Candidate, depth: float, begun: PagePlan, shares: Sequence[float]
) -> Iterator[_Candidate]:
    filled = float("inf")
    for share in shares:
        if share * depth >= filled:
            continue  # it would be the last one again
        filler = PageFiller(flow, way.at, depth, share, [] if way.pages else begun)
        filled = used_height(filler.page)
        if filled > share * depth and share != shares[0]:
            break
        penalty = _penalty(filler.page, depth, is_last=filler.may_end_short)
        penalty += PUT_OFF if filler.puts_off_inset else 0
        yield _Candidate(way.penalty + penalty, filler.at, [*way.pages, filler.page])


def _penalty(page: PagePlan, depth: float, is_last: bool) -> float:
    """How poor a page looks: too full or empty, uneven, badly broken, or with a scrap on it."""
    spare = 1 - used_height(_with_pictures_grown(page, depth)) / depth
    if spare < 0:
        found = -40 * spare
    elif is_last:
        found = (max(0, spare - STRETCHABLE) / SHORT_AT_END) ** 2
    else:
        found = (spare / LOOSE) ** 2 + (max(0, spare - STRETCHABLE) / SHORT) ** 2
    for (band, _, deepest), group in groupby(page, attrgetter("band", "top", "depth")):
        columns = list(group)
        heights = [band.height(column.first, column.stop) - column.shrunk for column in columns]
        if any(band.lines[column.first].opens_column for column in columns[1:]):
            continue  # the author has said where they end
        shallowest = min(heights) if len(columns) == band.columns else 0
        found += min(4, ((deepest - shallowest) / depth / UNEVEN) ** 2)
    for column in page:
        lines = column.band.lines
        if column.stop < len(lines) and lines[column.stop].before >= Break.BAD:
            found += 0 if lines[column.stop].opens_column else PARTED
        if column.band.role == "spot":
            found += _scrap_penalty(column.top / depth) if column.top else PARTED
        elif column.shrunk:
            found += SHRUNK * column.shrunk / column.band.slack
    titles = [column for column in page if column.band.is_heading]
    if titles and titles[0].top:
        found += _scrap_penalty(titles[0].top / depth)
    if titles and not is_last:
        found += _scrap_penalty((used_height(page) - used_height(titles)) / depth)
    # A title at the head of a page is a small gain.
    return found + PER_PAGE + (0 if page[0].band.is_heading else 0.4)


def _scrap_penalty(share: float) -> float:
    return 8 * max(0, 1 - share / SCRAP)


def _expected_penalty(pages: float) -> float:
    """A guess at the penalty that so many pages of text will bring."""
    whole = ceil(pages * 1.02)
    spare = max(0, whole - pages * 1.02 - STRETCHABLE)
    spread = spare**2 / (max(0, whole - 1) * LOOSE**2 + SHORT_AT_END**2)
    can_squeeze = pages < (whole - 1) * max(DEPTHS)
    return whole * PER_PAGE + (min(spread, 0.5 * (whole - 1)) if can_squeeze else spread)
