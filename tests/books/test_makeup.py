"""Breaking galleys into columns and pages."""

from hypothesis import given, settings
from hypothesis import strategies as st
from woodtype.render.makeup import DEPTHS, SPARSE, Band, Break, Slug, extent, make_up

DEPTH = 100


def band(heights, columns=1, breaks=None, is_heading=False, floats=False):
    tops = [sum(heights[:number]) for number in range(len(heights))]
    breaks = breaks or [Break.FREE] * len(heights)
    slugs = [Slug(t, t + h, b) for t, h, b in zip(tops, heights, breaks, strict=True)]
    return Band(slugs, columns, 2, "", is_heading, floats)


@st.composite
def bands(draw):
    slugs = st.tuples(st.integers(1, 60), st.sampled_from(Break))
    heights, breaks = zip(*draw(st.lists(slugs, min_size=1, max_size=20)), strict=True)
    return band(heights, draw(st.integers(1, 3)), breaks, draw(st.booleans()), draw(st.booleans()))


@settings(max_examples=200)
@given(st.lists(bands(), max_size=6))
def test_each_slug_is_placed_once_in_order_and_on_the_page(galleys):
    pages = make_up(galleys, DEPTH, 1)
    for galley in galleys:
        spans = [range(c.first, c.stop) for page in pages for c in page if c.band is galley]
        assert [number for span in spans for number in span] == list(range(len(galley.slugs)))
    assert all(0 < extent(page) <= DEPTH * max(DEPTHS) for page in pages)


def test_columns_are_balanced():
    [page] = make_up([band([4] * 20, columns=2)], DEPTH, 1)
    assert [(column.first, column.stop) for column in page] == [(0, 10), (10, 20)]


def test_a_heading_goes_with_its_text():
    heading = band([8], is_heading=True)
    pages = make_up([band([4] * 21), heading, band([4] * 12)], DEPTH, 1)
    assert pages[1][0].band is heading


def test_text_fills_the_room_that_a_picture_cannot():
    picture, after = band([50], floats=True), band([4] * 14)
    first, second = make_up([band([4] * 15), picture, after], DEPTH, 1)
    assert first[-1].band is after
    assert second[0].band is picture


def test_a_few_lines_are_not_left_alone_on_a_last_page():
    assert extent(make_up([band([2] * 104)], DEPTH, 1, copyfit=False)[-1]) < 10
    assert extent(make_up([band([2] * 104)], DEPTH, 1)[-1]) >= SPARSE * DEPTH
