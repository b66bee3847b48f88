"""Themes: choosing one, what each must dress, and making one's own."""

import re
from pathlib import Path

import pikepdf
import pytest
import readback
from woodtype.bundle import CONTENT, PACKAGE, SHARED, THEMES
from woodtype.theme.fonts import bundled_fonts
from woodtype.theme.theme_folder import read_theme

NAMES = sorted(path.name for path in THEMES.iterdir())
TEXT_FONTS = {
    name: next(face.family for face in bundled_fonts(name) if face.use == "text") for name in NAMES
}


def themes_in(pdf):
    """The themes whose text font a PDF holds."""
    with pikepdf.open(pdf) as opened:
        fonts = " ".join(
            str(o.BaseFont)
            for o in opened.objects
            if isinstance(o, pikepdf.Dictionary) and "/BaseFont" in o
        )
    return {name for name, family in TEXT_FONTS.items() if f"+{family.replace(' ', '-')}" in fonts}


def colors(pdf, page):
    return {color for _, color in readback.picture(pdf, page, 150).getcolors(1 << 22)}


@pytest.fixture
def game(write):
    def make(name="g", look=""):
        write(f"{name}/decks/core.csv", "title,text\nRope,Fifty feet ■ ▲ → Việt Ж λ.")
        write(f"{name}/rulebook/1.md", "# One\n\nSome words.")
        write(f"{name}/game.yaml", f"title: {name}\nlook: {{{look}}}")
        return name

    return make


def test_the_four_themes_have_fonts_of_their_own():
    assert NAMES == ["grimoire", "plain", "signal", "woodtype"]
    assert len(set(TEXT_FONTS.values())) == 4


@pytest.mark.parametrize("name", NAMES)
def test_a_theme_gives_its_font_and_accent_and_loses_no_sign(woodtype, game, name):
    assert woodtype("deck", game(look=f"theme: {name.title()}"), "-o", "d.pdf").err == ""
    assert name in themes_in("d.pdf")
    assert tuple(bytes.fromhex(read_theme(THEMES / name).accent[1:])) in colors("d.pdf", 1)
    assert "■▲→ViệtЖλ" in readback.text("d.pdf").replace(" ", "")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["grimoire", "plain", "signal"])
def test_every_bundled_sheet_fits_in_the_other_themes(woodtype, name):
    sheets = [[path.parent.name] for path in CONTENT.glob("*/game.yaml")]
    for sheet in [*sheets, ["fill-your-hands", "--lang", "es"]]:
        assert woodtype("sheet", *sheet, "--theme", name, "-o", "s.pdf").err == ""


def test_the_option_comes_before_the_file_and_the_file_before_the_default(woodtype, game, write):
    write("bare.md", "Some words.")
    write("own.md", "---\ntheme: signal\n---\nSome words.")
    for expected, *call in [
        ("plain", "book", "bare.md"),
        ("signal", "book", "own.md"),
        ("grimoire", "book", "own.md", "--theme", "grimoire"),
        ("woodtype", "book", game()),
        ("plain", "book", game("h", "theme: signal"), "--theme", "plain"),
    ]:
        woodtype(*call, "-o", "out.pdf")
        assert themes_in("out.pdf") == {expected}, call


def test_each_game_of_a_volume_keeps_its_theme(woodtype, game):
    woodtype("book", game("a", "theme: signal"), game("b"), "-o", "out.pdf")
    assert themes_in("out.pdf") == {"signal", "woodtype"}


def test_an_unknown_theme_is_named_with_its_line(woodtype, game):
    done = woodtype("deck", game(look="theme: grimore"), status=1)
    assert re.search(r'game.yaml:2:\d+: error: there is no theme "grimore"', done.err)
    assert 'did you mean "grimoire"' in done.err
    assert "no theme" in woodtype("deck", game(), "--theme", "../g", status=2).err


@pytest.mark.slow
def test_a_copy_prints_as_its_original_until_it_is_changed(woodtype, game, write):
    woodtype("new", "theme", f"{game()}/themes/dusk", "--from", "grimoire")
    for name in ("grimoire", "dusk"):
        assert woodtype("deck", "g", "--theme", name, "-o", f"{name}.pdf").err == ""
    for page in (0, 1):
        assert readback.picture("dusk.pdf", page, 40) == readback.picture("grimoire.pdf", page, 40)
    settings = Path("g/themes/dusk/theme.yaml")
    write(settings, re.sub(r"(?m)^accent: .*", "accent: teal", settings.read_text()))
    woodtype("deck", "g", "--theme", "dusk", "-o", "dusk.pdf")
    assert (0, 128, 128) in colors("dusk.pdf", 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("accent:", "acent:", 'theme.yaml:2:1: error: unknown key "acent"'),
        ('"#27476b"', "blurple", 'theme.yaml:2:9: error: "blurple" is not a color'),
        ("  sans:", "  labels:", 'the theme has no "sans" font'),
        ("fontpkg-lato/Lato-Bold", "fonts/Bold", 'there is no font "fonts/Bold.ttf"'),
        ("icon: circle", "", 'needs one "icon"\n  hint: name one'),
        ("icon: circle", "icon: cirlce", 'theme.yaml:3:7: error: there is no icon "cirlce"'),
    ],
)
@pytest.mark.slow
def test_a_fault_in_a_theme_has_its_line(woodtype, write, old, new, message):
    write("themes/mine/theme.yaml", (THEMES / "plain/theme.yaml").read_text().replace(old, new))
    deck = write("d.csv", "title,type\nRope,Gear")
    assert message in woodtype("deck", deck, "--theme", "mine", status=1).err


def test_a_theme_cannot_be_a_link_out_of_its_game(woodtype, game, write):
    write("elsewhere/theme.yaml", (THEMES / "plain/theme.yaml").read_text())
    Path(game(look="theme: mine"), "themes").mkdir()
    Path("g/themes/mine").symlink_to(Path("elsewhere").resolve())
    assert "leads outside" in woodtype("deck", "g", status=1).err


def test_neither_the_code_nor_the_shared_templates_hold_the_western_look():
    paths = [*PACKAGE.rglob("*.py"), *SHARED.glob("*.*")]
    western = re.compile(
        r'(=|or |icon\()"star"|poster-star|alfa.slab|\bdouble (#|\{\{)', re.IGNORECASE
    )
    assert [path.name for path in paths if western.search(path.read_text())] == []
