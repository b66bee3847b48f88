"""Breaking bands into columns and pages."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from woodtype.engine.lines import Band, Break, Line
from woodtype.paginate.breaks import DEPTHS, break_pages, stretched_to_foot
from woodtype.paginate.page_filler import used_height

DEPTH = 100


def band(heights, columns=1, breaks=None, is_heading=False, after=None):
    tops = [sum(heights[:number]) for number in range(len(heights))]
    breaks = breaks or [Break.FREE] * len(heights)
    lines = [Line(t, t + h, b) for t, h, b in zip(tops, heights, breaks, strict=True)]
    return Band(lines, columns, 2, "", is_heading, after)


@st.composite
def runs(draw):
    line = st.tuples(st.sampled_from([1, 2, 5, 20, 60]), st.sampled_from(Break))
    made = []
    for _ in range(draw(st.integers(0, 6))):
        heights, breaks = zip(*draw(st.lists(line, min_size=1, max_size=12)), strict=True)
        is_heading = draw(st.booleans())
        made.append(band(heights, 1 if is_heading else draw(st.integers(1, 3)), breaks, is_heading))
        places = st.lists(st.integers(1, len(heights)), max_size=0 if is_heading else 2)
        made[-1] = replace(made[-1], role="title" if is_heading and draw(st.booleans()) else "")
        for each in made[-1].lines:
            each.opens_column = draw(st.integers(0, 9)) == 9
        for place in sorted(draw(places)):
            role = draw(st.sampled_from(["", "picture", "spot", "plate", "sideways"]))
            is_picture = role in ("picture", "spot")
            inset = band([40] * (1 if is_picture else draw(st.integers(1, 2))), after=place)
            latest = draw(st.none() | st.integers(place, len(heights)))
            made.append(replace(inset, role=role, earliest=1, latest=latest, slack=10 * is_picture))
    return made


@settings(max_examples=200)
@given(runs(), st.booleans())
def test_each_line_is_placed_once_in_order_and_on_the_page(bands, vary_depth):
    pages = break_pages(bands, DEPTH, 1, vary_depth)
    for one in bands:
        spans = [range(c.first, c.stop) for page in pages for c in page if c.band is one]
        assert [number for span in spans for number in span] == list(range(len(one.lines)))
    text = [bands.index(c.band) for page in pages for c in page if c.band.after is None]
    assert text == sorted(text)
    for above, below in (pair for page in pages for pair in pairwise(page)):
        assert above.band is not below.band or above.band.columns == 1 or above.top == below.top
    assert all(0 < used_height(page) <= DEPTH * max(DEPTHS) for page in pages)
    for page in stretched_to_foot(pages, DEPTH):
        assert used_height(page) <= DEPTH + 1e-6
        assert all(b.top == a.top or b.top > a.top + a.depth for a, b in pairwise(page))


def test_columns_are_balanced():
    [page] = break_pages([band([4] * 20, columns=2)], DEPTH, 1)
    assert [(column.first, column.stop) for column in page] == [(0, 10), (10, 20)]


def test_a_band_of_no_height_is_placed_like_any_other():
    after = replace(band([4] * 6, columns=2), space=0)
    [page] = break_pages([band([0]), after], DEPTH, 1)
    assert [(column.first, column.stop) for column in page] == [(0, 1), (0, 3), (3, 6)]


def test_a_heading_goes_with_its_text():
    heading = band([8], is_heading=True)
    pages = break_pages([band([4] * 21), heading, band([4] * 12)], DEPTH, 1, vary_depth=False)
    assert pages[1][0].band is heading


def test_text_fills_the_room_that_a_picture_cannot():
    text, picture = band([4] * 30), band([50], after=15)
    first, second = break_pages([text, picture], DEPTH, 1, vary_depth=False)
    assert [(column.band, column.stop) for column in first] == [(text, 25)]
    assert [column.band for column in second] == [picture, text]


@pytest.mark.parametrize(
    ("columns", "spans"), [(1, [(0, 3), (0, 1), (3, 10)]), (2, [(0, 5), (5, 10), (0, 1)])]
)
def test_a_picture_stands_at_its_place_or_under_the_columns(columns, spans):
    [page] = break_pages([band([4] * 10, columns), band([30], after=3)], DEPTH, 1)
    assert [(column.first, column.stop) for column in page] == spans


@pytest.mark.parametrize(
    ("place", "latest", "spans"),
    [
        (4, 6, [[(0, 3), (3, 6), (0, 1), (6, 14), (14, 22)], [(22, 31), (31, 40)]]),
        (4, 26, [[(0, 11), (11, 22), (0, 1)], [(22, 31), (31, 40)]]),
        (28, 30, [[(0, 15), (15, 30)], [(0, 1), (30, 35), (35, 40)]]),
    ],
)
def test_columns_stop_at_a_heading_only_for_a_picture_that_is_still_to_come(place, latest, spans):
    picture = replace(band([51], after=place), latest=latest)
    pages = break_pages([band([4] * 40, columns=2), picture], DEPTH, 1, vary_depth=False)
    assert [[(column.first, column.stop) for column in page] for page in pages] == spans


@pytest.mark.parametrize("lines", range(200, 250, 4))
def test_a_run_is_spread_so_that_no_page_is_half_empty(lines):
    pages = list(stretched_to_foot(break_pages([band([2] * lines)], DEPTH, 1), DEPTH))
    assert min(map(used_height, pages[:-1])) > 0.93 * DEPTH
    assert used_height(pages[-1]) > DEPTH / 2


@pytest.mark.parametrize("more", [5, 60])
@pytest.mark.parametrize("lines", range(30, 46, 2))
def test_a_chapter_never_opens_in_the_last_quarter_of_a_page(lines, more):
    title = replace(band([6], is_heading=True), role="title")
    pages = break_pages([band([2] * lines), title, band([2] * more)], DEPTH, 1)
    [top] = (c.top for page in stretched_to_foot(pages, DEPTH) for c in page if c.band is title)
    assert top <= 0.75 * DEPTH


@pytest.mark.parametrize(("slack", "lines", "depth"), [(12, 15, 38), (0, 12, 48)])
def test_a_picture_shrinks_or_comes_early_rather_than_leave_a_gap(slack, lines, depth):
    picture = replace(band([48], after=15), role="picture", earliest=3, slack=slack)
    pages = break_pages([band([4] * 15), picture, band([4] * 20)], DEPTH, 1, vary_depth=False)
    text, placed = pages[0]
    assert (text.stop, placed.band, placed.depth) == (lines, picture, depth)


def test_a_chapter_does_not_leave_a_scrap_on_the_next_ones_page():
    heading = band([8], is_heading=True)

    def top(vary_depth):
        pages = break_pages([band([2] * 101), heading, band([2] * 40)], DEPTH, 1, vary_depth)
        return next(column.top for page in pages for column in page if column.band is heading)

    assert 0 < top(vary_depth=False) < 5
    assert not 0 < top(vary_depth=True) < 15
