"""The proofreader, and the line breaks and list numbers that it watches over."""

import random
import re

import pikepdf
import pytest
import readback
from woodtype.diagnostics import collecting
from woodtype.engine import layout as layouts
from woodtype.engine.layout import lay_out
from woodtype.engine.patches import PATCHES
from woodtype.engine.proofread import proofread
from woodtype.games.game import load_game
from woodtype.theme.templates import stylesheet
from woodtype.theme.theme import loose_theme, theme_of


@pytest.fixture
def laid(tmp_path):
    def lay(html, css=""):
        theme = loose_theme(tmp_path)
        css = stylesheet(theme) + f"body {{ overflow-wrap: break-word }} {css}"
        return lay_out(theme, f'<div data-at="a.md:7">{html}</div>', css)

    return lay


def faults(layout):
    with collecting() as problems:
        proofread(layout)
    return [str(problem) for problem in problems]


def drop_patch(monkeypatch, name):
    monkeypatch.setattr(PATCHES, "changes", [c for c in PATCHES.changes if c[1] != name])


def runs(layout):
    return [box.source for page in layout.pages for box in page.box.runs()]


def lines(layout):
    found = (box for page in layout.pages for box in page.box.walk() if box.is_line)
    return ["".join(box.text for box in line.walk()) for line in found]


BONDS = "".join(
    f"<p style='width: {n}px'><i>Write down your <b>Bonds</b> now</i>" for n in range(90, 150, 4)
)


def test_a_word_in_nested_emphasis_goes_whole_to_the_next_line(laid):
    layout = laid(BONDS)
    assert sum("Bonds" in line for line in lines(layout)) == 15
    assert faults(layout) == []


def test_the_proof_finds_a_word_that_is_split_with_no_hyphen(laid, monkeypatch):
    drop_patch(monkeypatch, "split_inline_level")
    assert any('split into "Bo" and "nds"' in fault for fault in faults(laid(BONDS)))


def test_the_proof_finds_a_number_that_is_split_at_its_comma(laid, monkeypatch):
    html = "".join(f"<p style='width: {n}px'>Pay up to 1,<b>000</b>" for n in range(60, 100, 4))
    assert sum("1,000" in line for line in lines(laid(html))) == 10
    drop_patch(monkeypatch, "can_break_text")
    assert 'split into "1," and "000"' in faults(laid(html))[0]


def test_no_emphasis_splits_a_word_or_a_number(laid):
    rolls = random.Random(1)
    words = [
        "Bonds",
        "2d6+10",
        "1,000",
        "−3",
        "(50%)",
        "a",
        "“Grit”,",
        "1.5",
        ".5",
        "1/2",
        "4:30",
        "$5",
        "Überfall",
        "it’s",
    ]

    def phrase(depth):
        parts = []
        for _ in range(rolls.randint(1, 4)):
            word, tag = rolls.choice(words), rolls.choice(["b", "i", "span", "code"])
            cut = rolls.randrange(len(word))
            marked = [word, f"{word[:cut]}<{tag}>{word[cut:]}</{tag}>"]
            marked += [f"<{tag}>{phrase(depth - 1)}</{tag}>"] * 2 if depth else []
            parts.append(rolls.choice(marked))
        return " ".join(parts)

    texts = [phrase(3) for _ in range(120)]
    layout = laid("".join(f"<p style='width: {rolls.randint(70, 170)}px'>{t}" for t in texts))
    assert " ".join(lines(layout)).split() == re.sub("<.*?>", "", " ".join(texts)).split()
    assert faults(layout) == []


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Take −2 harm", "Take 2 harm"),
        ("Roll 2d6*10", "Roll 2d610"),
        ("Pay 1.5 gold", "Pay 15 gold"),
        ("Pay 12 gold", "Pay 21 gold"),
        ("Pay 12 gold", "Pay 112 gold"),
        ("Pay 1 2", "Pay 12"),
        ("Pay 12", "Pay 1 2"),
        ("Win?", "Win"),
        ("Win", "Win!"),
    ],
)
def test_the_proof_counts_every_digit_sign_and_space(laid, written, printed):
    layout = laid(f"<p>{written}")
    assert faults(layout) == []
    runs(layout)[0].text = printed
    [fault] = faults(layout)
    assert fault.startswith("a.md:7: error: text is lost")


def test_the_proof_finds_text_that_is_repeated_or_out_of_order(laid):
    layout = laid("<p>One <b>two</b></p>")
    [line] = [box.source for box in layout.pages[0].box.walk() if box.is_line]
    one, two = line.children
    line.children = [two, one]
    assert "out of its order" in faults(layout)[0]
    line.children = [one, two, two]
    assert "more than once" in faults(layout)[0]


@pytest.mark.parametrize(
    "style",
    ["display: none", "visibility: hidden", "font-size: 0", "opacity: 0", "color: transparent"],
)
def test_the_proof_finds_a_sign_that_a_style_hides(laid, style):
    [fault] = faults(laid("<p>Take <b>+</b>2", f"b {{ {style} }}"))
    assert 'from "+"' in fault


def test_what_a_style_may_do_is_no_fault(laid):
    html = (
        "<p class=a>Straße für™ ﬁve, άλφα</p><p class=b>Once <!-- x --> upon a time</p>"
        f"<p style='width: 60px'>{'9' * 40} extra&shy;ordinary well-known and/or</p>"
        "<p style='width: 60px; hyphens: auto'>unquestionable determination of it</p>"
        "<pre>a   b\n\tc</pre><ol type=a style='list-style: lower-alpha'><li>x</ol>"
        "<ol class=c><li>y</ol><p style='width: 50px'>a <b class=d>Cost</b>12345</p>"
    )
    css = (
        ".a { text-transform: uppercase } .b::first-letter { font-size: 2em }"
        ".c { list-style-position: inside }"
        '.c li::marker { content: "* " } .d::after { content: ": " }'
    )
    assert faults(laid(html, css)) == []


LISTS = (
    "<ol start=3><li>a<li>b<ol start=0><li>c</ol><li value=1876>d<ul><li>e</ul><li>f</ol>"
    "<ol reversed><li>g<li>h</ol><ol><li>i</ol>"
)


def test_a_list_prints_the_numbers_that_it_was_given(laid):
    layout = laid(LISTS, "ol { margin-left: 5em }")
    numbers = re.findall(r"\d+", " ".join(lines(layout)))
    assert numbers == ["3", "4", "0", "1876", "1877", "2", "1", "1"]
    assert faults(layout) == []


def test_the_proof_finds_a_wrong_list_number(laid, monkeypatch):
    monkeypatch.setattr(layouts, "_keep_numbers", lambda _: None)
    assert 'item 3 of this list prints as "1."' in faults(laid(LISTS))[0]


def test_a_table_with_merged_cells_splits_no_word(write, book):
    cells = f"<td rowspan=2>Longsword</td><td>1200</td><td>{'It cuts, and cuts. ' * 15}</td>"
    table = f"<table><tr><th colspan=2>Gear<th>Notes<tr>{cells}<tr><td>34000<td>x</table>"
    words = readback.text(book(write("a.md", f"# A\n\n{table}"))).split()
    assert {"Longsword", "1200", "34000"} <= set(words)


def test_a_marker_that_cannot_be_laid_out_is_an_error_at_its_line(write, game, laid):
    folder = game("# One\n\n- Rope")
    write(folder / "templates/book.css", '\nli::marker { content: "x" }')
    with collecting() as problems:
        lay_out(theme_of(load_game(folder)), "<ul><li>a", 'li::marker { content: "x" }')
    [problem] = problems
    assert "book.css:2" in str(problem)
    assert "list-style-type" in problem.hint
    assert "x" in "".join(lines(laid("<ul><li>a", 'ul li { list-style-type: "x " }')))


def test_a_book_css_without_the_rules_for_pages_is_named(woodtype, game, write):
    folder, own = game("# One\n\nText."), ".band .h1 { color: red }"
    write(folder / "templates/book.css", own)
    said = woodtype("book", folder, status=1).err
    assert "book.css: error: this takes the place of" in said
    write(folder / "templates/book.css", '{% include "woodtype/book.css" %}' + own)
    assert woodtype("book", folder).err == ""


def test_a_games_template_need_not_name_its_language(game, write, book):
    folder = game("# One\n\nText.", manifest="language: de")
    write(folder / "templates/book-poster.html", "<title>Mine</title><p>Cover")
    with pikepdf.open(book(folder)) as pdf:
        assert pdf.Root.Lang == "de"
