"""Fill one page with columns, from a point in the text down to a given depth."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from woodtype.engine.lines import Band, Break, Column, PagePlan

OPENING = 0.1  # of a page: the least text that goes under a heading across the columns
LATEST_TITLE = 0.74  # of a page: no chapter opens lower
GAP = 0.12  # of a page: rather than leave so much empty, a picture shrinks or comes a little early
NEAR = 0.25  # of a page: an inset this near its heading is best on the same page
LOOSEST = 1.07  # line spacing, when a page is stretched to its foot
GAPS = 1.05  # what wider gaps around headings and tables can add to that

TextPoint = tuple[int, int]  # in the text: a band, and how many of its lines come before


class Position(NamedTuple):
    """The next line of the text, and the next of the insets."""

    band: int = 0
    line: int = 0
    inset: int = 0
    inset_line: int = 0


def used_height(page: PagePlan) -> float:
    """How far down the page its columns reach."""
    return page[-1].top + page[-1].depth if page else 0


class Flow:
    """Bands that follow each other with no forced break."""

    def __init__(self, bands: Sequence[Band]) -> None:
        self.text: list[Band] = []
        self.insets: list[tuple[TextPoint, Band]] = []
        self.apart: list[tuple[TextPoint, Band]] = []  # the bands that have pages of their own
        for band in bands:
            place = (len(self.text) - 1, band.after or 0)
            if band.has_own_pages:
                self.apart.append((place, band))
            elif band.after is None:
                self.text.append(band)
            else:
                self.insets.append((place, band))
        self.end = Position(len(self.text), 0, len(self.insets))
        self._left = [_lengths(self.text), _lengths([band for _, band in self.insets])]

    def length(self, at: Position) -> float:
        """About how much depth the rest will need."""
        left = self._left[0][at.band] + self._left[1][at.inset]
        if at.line:
            band = self.text[at.band]
            left -= band.space + band.height(0, at.line) / band.columns
        return left


def _lengths(bands: Sequence[Band]) -> list[float]:
    """For each band, and for the end, about how much depth is needed from there on."""
    each = (band.space + band.height() / band.columns for band in reversed(bands))
    return list(accumulate(each, initial=0.0))[::-1]


def own_pages(band: Band, depth: float) -> list[PagePlan]:
    """The pages of a band that shares none."""
    cuts = [0]
    while (first := cuts[-1]) < len(band.lines):
        stop = _cut_columns(band, first, len(band.lines), depth, Break.WORST)[-1]
        cuts.append(max(first + 1, stop))
    return [[Column(band, *span, 0, 0, band.height(*span))] for span in pairwise(cuts)]


def _cut_columns(
    band: Band, first: int, limit: int, room: float, worst: Break = Break.FREE
) -> list[int]:
    """Where each column starts, and where the last stops, when each takes all that it can.

    A column with no free break takes the best that there is, down to `worst`.
    None goes past the line `limit`.
    """
    cuts, ends = [first], band.column_ends
    while len(cuts) <= band.columns and first < limit:
        fits = bisect_right(band.bottoms, band.tops[first] + room, first + 1) - 1
        stop = min(limit, ends[bisect_right(ends, first)])
        if stop > fits:
            for last_break in band.last_breaks[: worst + 1]:
                if (stop := last_break[fits]) > first:
                    break
            else:
                return cuts
        cuts.append(first := stop)
    return cuts


def _balanced(band: Band, cuts: list[int], limit: int, room: float) -> list[int]:
    """The same lines, in columns that are as even as they can be, unless the author ended one."""
    if band.columns == 1 or any(cut < limit and cut in band.column_ends for cut in cuts[1:]):
        return cuts
    low, high = 0.8 * band.height(cuts[0], cuts[-1]) / band.columns, room
    for _ in range(8):
        middle = (low + high) / 2
        tried = _cut_columns(band, cuts[0], limit, middle)
        if tried[-1] == cuts[-1]:
            cuts = tried
        low, high = (middle, high) if tried[-1] < cuts[-1] else (low, middle)
    return cuts


class PageFiller:
    """Fills a `share` of `page`, and leaves `at` where the next page must start."""

    def __init__(
        self, flow: Flow, at: Position, depth: float, share: float, begun: PagePlan
    ) -> None:
        self.flow, self.at, self.depth, self.page = flow, at, depth * share, list(begun)
        self._start, self._begun = at, len(begun)
        while self._add_insets() and self.at.band < len(flow.text) and self._add_text():
            pass
        if self.at.band == len(flow.text):
            self._add_insets()
        elif not (self._awaits_own_pages() or self._is_at_column_break()):
            self._defer_heading()
        self._defer_late_titles(depth)

    @property
    def may_end_short(self) -> bool:
        """Whether the page ends with its chapter, or at a break that the author wrote."""
        is_at_break = self._is_at_title() or self._is_at_column_break()
        return self.at == self.flow.end or (is_at_break and not self._due_inset())

    @property
    def puts_off_inset(self) -> bool:
        """Whether the next inset is left for another page than the text that leads up to it."""
        for (number, place), inset in self.flow.insets[self.at.inset : self.at.inset + 1]:
            band, first = self.flow.text[number], inset.earliest or place
            is_near = band.height(first, place) / band.columns < NEAR * self.depth
            return (number, first if is_near else place) <= self.at[:2]
        return False

    def _due_inset(self) -> Band | None:
        """The next inset, if the text has come to its place."""
        for place, inset in self.flow.insets[self.at.inset : self.at.inset + 1]:
            return inset if place <= self.at[:2] else None
        return None

    def _limit(self, band: Band) -> int:
        """The line that a band must stop at, until its next inset has been placed."""
        for index in range(self.at.inset, len(self.flow.insets)):
            (number, _), inset = self.flow.insets[index]
            if number >= self.at.band:
                return (self.flow.text[number] is band and inset.latest) or len(band.lines)
        return len(band.lines)

    def _is_at_title(self) -> bool:
        upcoming = self.flow.text[self.at.band : self.at.band + 1]
        return not self.at.line and any(band.role == "title" for band in upcoming)

    def _is_at_column_break(self) -> bool:
        line = self.at.line
        return line > 0 and self.flow.text[self.at.band].lines[line].opens_column

    def _awaits_own_pages(self) -> bool:
        """Whether a chapter has ended here, and one of its plates must come before the next."""
        passed = (self._start[:2] < place <= self.at[:2] for place, _ in self.flow.apart)
        return self._is_at_title() and any(passed)

    def _add_insets(self) -> bool:
        """Whether text may follow. An inset that must wait holds back the next heading or band."""
        while inset := self._due_inset():
            if self.page and inset.height(self.at.inset_line) - inset.slack > self._room(inset):
                if self.at.line:
                    return self.at.line < self._limit(self.flow.text[self.at.band])
                return bool(self._before_picture())
            if not self._add_inset(inset):
                return False
        return True

    def _add_inset(self, inset: Band) -> bool:
        """Add what fits of the next inset, and say whether that was all of it."""
        if inset.slack:
            # Spot art starts small, and grows when the rest of the page is known.
            lacking = inset.slack if inset.role == "spot" else inset.height() - self._room(inset)
            shrunk, stop = min(max(0, lacking), inset.slack), len(inset.lines)
            top, depth = self._top(inset), inset.height() - shrunk
            self.page.append(Column(inset, 0, stop, 0, top, depth, shrunk=shrunk))
        elif (stop := self._put(inset, self._cut(inset, self.at.inset_line))) < len(inset.lines):
            self.at = self.at._replace(inset_line=stop)
            return False
        self.at = self.at._replace(inset=self.at.inset + 1, inset_line=0)
        return True

    def _add_text(self) -> bool:
        """Add what fits of the next band, and say whether the page has room for more."""
        if self._awaits_own_pages():
            return False
        band = self.flow.text[self.at.band]
        with_inset = self._before_inset(band)
        stop = self._put(
            band, with_inset or self._before_picture() or self._cut(band, self.at.line)
        )
        if stop == len(band.lines):
            self.at = self.at._replace(band=self.at.band + 1, line=0)
            return True
        self.at = self.at._replace(line=stop)
        if stop == self._limit(band):
            return True
        if with_inset and not self._due_inset():  # it comes early, and ends the page
            self._add_inset(self.flow.insets[self.at.inset][1])
            return False
        if with_inset and band.columns > 1:
            self._add_insets()
        return bool(with_inset) and band.columns == 1

    def _before_picture(self) -> list[int]:
        """Cuts of the text that may pass a picture under a heading, up to the next heading."""
        text, number = self.flow.text, self.at.band
        if self.at.line or not self._due_inset() or number == len(text):
            return []
        (above, _), _ = self.flow.insets[self.at.inset]
        if above != number - 1 or not text[above].is_heading:
            return []
        cuts, most = self._cut(text[number], 0), text[number].before_heading
        if text[number].columns == 1:
            cuts = [0, min(cuts[-1], most)]
        return cuts if 0 < cuts[-1] <= most else []

    def _before_inset(self, band: Band) -> list[int]:
        """Cuts that leave room for the next inset: at its place, or else under the columns."""
        first, limit = self.at.line, self._limit(band)
        for (number, place), inset in self.flow.insets[self.at.inset : self.at.inset + 1]:
            if number != self.at.band or place <= first:
                break
            room = self._room(band) - inset.space - inset.height() - 1e-6
            spare = self._room(band) - band.height(first, limit) / band.columns
            leaves_gap = spare > GAP * self.depth
            shares = (0, 0.25, 0.5, 0.75, 1) if inset.slack and leaves_gap else (0,)
            for share in (1,) if inset.role == "spot" else shares:
                cuts = _cut_columns(band, first, limit, room + share * inset.slack)
                if cuts[-1] >= place:
                    return cuts if band.columns > 1 else [first, place]
            if leaves_gap and inset.earliest and inset.role == "picture":
                for share in shares:
                    cuts = _cut_columns(band, first, limit, room + share * inset.slack)
                    if cuts[-1] >= max(inset.earliest, first + 1):
                        return cuts
        return []

    def _cut(self, band: Band, first: int) -> list[int]:
        # Text must start a page and follow a heading, even if it has to break badly to do so.
        is_under_title = all(column.band.is_heading for column in self.page)
        worst = Break.BAD if is_under_title else Break.FREE
        limit = self._limit(band)
        cuts = _cut_columns(band, first, limit, self._room(band), worst)
        if self.page or len(cuts) > 1:
            return cuts
        cuts = _cut_columns(band, first, limit, self._room(band), Break.WORST)
        return cuts if len(cuts) > 1 else [first, first + 1]

    def _room(self, band: Band) -> float:
        return self.depth - self._top(band)

    def _top(self, band: Band) -> float:
        if not self.page:
            return 0
        above = self.page[-1].band
        return used_height(self.page) + max(band.space, 0 if above.after is None else above.space)

    def _put(self, band: Band, cuts: list[int]) -> int:
        """Add the columns between these cuts, and return the line where they stop."""
        if len(cuts) > 1:
            even = _balanced(band, cuts, self._limit(band), self._room(band))
            spans, top = list(pairwise(even)), self._top(band)
            depth = max(band.height(*span) for span in spans)
            self.page += [Column(band, *span, n, top, depth) for n, span in enumerate(spans)]
        return cuts[-1]

    def _defer_heading(self) -> None:
        """Send a heading on to the next page, if too little of its text would follow it here."""
        page, text, foot = self.page, self.flow.text, used_height(self.page)
        stop = self.at.band + (self.at.line > 0)
        for number in reversed(range(max(0, stop - 3), stop)):
            found = [n for n, column in enumerate(page) if column.band is text[number]]
            if text[number].is_heading and found and found[0]:
                if foot - used_height(page[: found[0] + 1]) >= OPENING * self.depth:
                    break
                self._end_page_before(found[0])

    def _defer_late_titles(self, full_depth: float) -> None:
        """Send on a chapter that would open too low, once the page is stretched to its foot."""
        for index in reversed(range(max(1, self._begun), len(self.page))):
            column, foot = self.page[index], used_height(self.page)
            # The last page need not reach its foot, so it is stretched no more than a title allows.
            most_stretch = 1 if self.at == self.flow.end else LOOSEST * GAPS
            latest = LATEST_TITLE * max(foot, full_depth / most_stretch)
            if column.band.role == "title" and column.top > latest:
                self._end_page_before(index)

    def _end_page_before(self, index: int) -> None:
        """Take back a column that starts a band of text, and all that follows it."""
        number = self.flow.text.index(self.page[index].band, self._start.band)
        insets = sum(column.band.after is not None for column in self.page[index:])
        self.page, self.at = self.page[:index], Position(number, 0, self.at.inset - insets)
