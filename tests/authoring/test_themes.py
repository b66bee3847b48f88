"""What docs/themes.md promises."""

import re
from pathlib import Path

import manual
import pikepdf
import pytest
import readback
from jinja2.defaults import DEFAULT_FILTERS, DEFAULT_NAMESPACE
from woodtype.bundle import SHARED, TEMPLATES, THEMES
from woodtype.games.game import load_game
from woodtype.theme import templates
from woodtype.theme.fonts import bundled_fonts
from woodtype.theme.theme import loose_theme, theme_of

# The first example in each language.
EXAMPLES = {language: text for _, language, text in reversed(manual.blocks("themes"))}
FONTS = {face.path.stem: face.path for face in bundled_fonts()}
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path fill="#00ff00" d="M0 0h9v9H0z"/></svg>"""


@pytest.fixture
def game(write):
    write("g/decks/core.csv", "title,text\nRope,Fifty feet.")
    write("g/rulebook/1.md", "# One\n\nSome words.")
    write("g/character.yaml", "steps:\n  luck: {roll: d6}")
    write("g/game.yaml", "title: Plain")


def colors(pdf, page=0):
    return {color for _, color in readback.picture(pdf, page, 40).getcolors(1 << 20)}


def fonts(pdf):
    with pikepdf.open(pdf) as opened:
        fonts = (
            o for o in opened.objects if isinstance(o, pikepdf.Dictionary) and "/BaseFont" in o
        )
        return " ".join(str(font.BaseFont) for font in fonts)


@pytest.mark.parametrize("piece", ["book", "deck", "sheet"])
def test_a_few_lines_change_the_accent_fonts_and_paper(woodtype, game, write, piece):
    write("g/game.yaml", f"title: Plain\n{EXAMPLES['yaml']}")
    for name, face in {
        "Poster": "Anton-Regular",
        "Book": "AlegreyaSans-Regular",
        "Book-Italic": "AlegreyaSans-Italic",
        "Book-Bold": "AlegreyaSans-Bold",
    }.items():
        write(f"g/fonts/{name}.ttf", FONTS[face].read_bytes())
    woodtype(piece, "g", "-o", "out.pdf")
    assert readback.page_sizes("out.pdf")[0] == pytest.approx((210, 297), abs=0.1)
    assert (0x7A, 0x1D, 0x4E) in colors("out.pdf")
    assert (0xA8, 0x28, 0x1E) not in colors("out.pdf")
    assert "Anton-display" in fonts("out.pdf")
    assert "Alfa-Slab" not in fonts("out.pdf")
    assert "Spectral-text" not in fonts("out.pdf")


def test_the_printer_has_the_last_word_on_paper(woodtype, game, write):
    write("g/game.yaml", "title: Plain\npaper: a4")
    woodtype("deck", "g", "--paper", "letter")
    assert readback.page_sizes("g-deck.pdf")[0] == pytest.approx((215.9, 279.4), abs=0.1)


def test_the_examples_of_a_style_a_template_and_a_picture_print(woodtype, game, write):
    write("g/templates/style.css", EXAMPLES["css"])
    write("g/templates/card.html", EXAMPLES["html"])
    write("g/art/ornament.svg", SQUARE)
    assert woodtype("deck", "g").err == ""
    assert "ROPE Fifty feet. From Plain" in readback.text("g-deck.pdf")
    assert (0, 255, 0) in colors("g-deck.pdf")


def test_any_template_is_the_games_then_the_projects_then_woodtypes(game, write):
    names = [path.name for folder in (SHARED, THEMES / "woodtype") for path in folder.glob("*.*")]
    # These print nothing but their blocks, as the test above shows.
    names = [name for name in names if name not in ("card.html", "token.html")]
    write("woodtype.yaml", "")
    theme = theme_of(load_game(Path("g").resolve()))
    for folder in ("templates", "g/templates"):
        for name in names:
            write(f"{folder}/{name}", f"{folder} has {name}")
            assert templates.render(theme, name) == f"{folder} has {name}"


def test_the_page_lists_every_name_and_filter_and_what_it_gives(tmp_path):
    sandbox, page = (
        templates._sandbox(loose_theme(tmp_path, name="woodtype")),
        manual.page("themes"),
    )
    rows = re.findall(r"(?m)^\| `(\w+)` \| `(.*)` \| `(.*)` \|$", page)
    assert {name for name, _, _ in rows} == sandbox.filters.keys() - DEFAULT_FILTERS.keys()
    for _, example, gives in rows:
        assert sandbox.from_string("{{ " + example.replace("\\|", "|") + " }}").render() == gives
    for name in sandbox.globals.keys() - DEFAULT_NAMESPACE.keys():
        assert re.search(rf"\| .*`{name}[`(]", page)
    for name in re.findall(r"`((?:art/)?[a-z-]+\.(?:html|css|svg))`", page):
        assert list(TEMPLATES.rglob(name)), name


def test_one_template_gives_each_language_its_own_words(write):
    write("templates/count.html", "{{ 3 | words }}")
    write("woodtype.yaml", "")
    themes = [loose_theme(Path.cwd(), language=language) for language in ("en", "de", "en")]
    assert [templates.render(theme, "count.html") for theme in themes] == ["three", "drei", "three"]


@pytest.mark.parametrize(
    "style",
    [
        "background: linear-gradient(oklch(70% .1 200), white)",
        "transform: translate(calc(9% + 2px), 0)",
    ],
)
def test_a_style_that_cannot_be_drawn_is_an_error_at_its_line(woodtype, write, style):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/decks/core.csv", "title,text\nWolf,Bites\n")
    write("g/templates/style.css", f"\np {{ {style} }}")
    said = woodtype("deck", "g", "-o", "d.pdf", status=1).err
    assert "style.css:2:" in said
    assert "this style cannot be drawn" in said
