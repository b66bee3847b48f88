"""Pandoc's tables that are drawn with +---+, or lined up with spaces."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from woodtype.diagnostics import Place
from woodtype.markup.document import DocumentReader
from woodtype.markup.drawn_tables import with_piped_tables
from woodtype.markup.places import place_at
from woodtype.markup.tree import text_of
from woodtype.sources.values import Text

GRID = """\
+------+------+--------------+
| Gear | Cost | Uses         |
+======+=====:+==============+
| Rope | 5    | - climb      |
|      |      | - tie a foe  |
+------+------+--------------+
| *Oil* | 12  | Burns for an |
|      |      | hour         |
+------+------+--------------+
"""
SIMPLE = """\
Gear     Cost  Uses
------ ------  ----------
Rope        5  • climb • tie a foe
*Oil*      12  Burns for an hour
"""
MULTILINE = """\
-----------------------------
Gear     Cost  Uses
------ ------  --------------
Rope        5  • climb
               • tie a foe

*Oil*      12  Burns for an
               hour
-----------------------------
"""
SPANS = """\
+------+------+------+
| 剣と盾の値段| Note |
+------+------+------+
| Long | 1    | 2    |
| axe  +------+------+
| head | 3    | 4    |
+------+------+------+
"""


def read(text):
    return DocumentReader(None, lambda _: False).read(Text(text, Place(Path("a.md"), 1)))


def cells(table):
    return [[" ".join(" ".join(c.itertext()).split()) for c in row] for row in table.iter("tr")]


@pytest.mark.parametrize("drawn", [GRID, SIMPLE, MULTILINE])
def test_each_form_is_a_table(drawn):
    table, after = read(f"{drawn}\nTable: Prices\n\nAfter.")
    assert cells(table) == [
        ["Gear", "Cost", "Uses"],
        ["Rope", "5", "• climb • tie a foe"],
        ["Oil", "12", "Burns for an hour"],
    ]
    assert [cell.get("class") for cell in table.find("tbody/tr")] == [None, "right", None]
    assert text_of(table.find("caption")) == "Prices"
    assert place_at(after).line == drawn.count("\n") + 4


def test_a_cell_that_spans_others_stays_whole():
    rows = cells(read(SPANS)[0])[-3:]
    assert rows == [["剣と盾の値段", "", "Note"], ["Long axe head", "1", "2"], ["", "3", "4"]]


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{GRID}```",
        "Title\n-----\nWords.",
        "Before.\n\n--- --- ---\n\nAfter.",
        "The end of a scene.\n--- --- ---\nAnother one begins.",
        "-- -- --\nA verse, between ornaments.\n-- -- --",
        "+---+\nNo table.",
    ],
)
def test_other_text_is_left_alone(text):
    assert with_piped_tables(text) == text


@given(st.sampled_from([GRID, SIMPLE, MULTILINE, SPANS]), st.data())
def test_no_slip_in_typing_loses_a_letter_or_moves_a_line(drawn, data):
    for _ in range(3):
        at = data.draw(st.integers(0, len(drawn)))
        typed = data.draw(st.sampled_from(["", "x", " ", "|", "+", "\n", "-", "\t", "yes no"]))
        drawn = drawn[:at] + typed + drawn[at + data.draw(st.integers(0, 2)) :]
    piped = with_piped_tables(drawn)
    assert piped.count("\n") == drawn.count("\n")
    assert Counter(re.findall(r"\w", piped.replace("<br>", ""))) == Counter(
        re.findall(r"\w", drawn)
    )
