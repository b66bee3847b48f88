"""A game's own fonts print in the weight and slant that the text asks for."""

from io import BytesIO

import pikepdf
import pytest
import readback
from fontTools import subset
from fontTools.misc import timeTools
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import ImageOps
from woodtype.engine.layout import lay_out
from woodtype.games.game import load_game
from woodtype.theme.appearance import Appearance
from woodtype.theme.font_packages import installed_font
from woodtype.theme.letters import letter_shape
from woodtype.theme.metrics import font_metrics
from woodtype.theme.templates import stylesheet
from woodtype.theme.theme import theme_of

STYLES = ("", "font-weight: 700", "font-style: italic", "font: italic 700 20mm 'Mine text'")


def own_font(weight):
    """A few letters of a variable font: at one weight, or with a range of them."""
    font = TTFont(installed_font("fontpkg-frank-ruhl-libre/FrankRuhlLibre[wght].ttf"))
    subsetter = subset.Subsetter()
    subsetter.populate(text="Hl ו")
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wght": weight})
    font["name"].setName("Mine", 1, 3, 1, 0x409)
    font.save(file := BytesIO())
    return file.getvalue()


@pytest.fixture
def theme_with(write):
    def theme(weight):
        folder = f"game{len(made)}"
        made.append(write(f"{folder}/mine.ttf", own_font(weight)))
        write(f"{folder}/game.yaml", "format: 1\ntitle: T\nlook: {fonts: {text: mine.ttf}}")
        return theme_of(load_game(made[-1].parent), Appearance())

    made = []
    return theme


def printed(theme, text, styles):
    """A PDF with the text on a page for each style."""
    css = "@page { size: 80mm 40mm; margin: 5mm } p { font-size: 20mm; break-before: page }"
    html = "".join(f'<p style="{style}">{text}</p>' for style in styles)
    return lay_out(theme, html, stylesheet(theme) + css).pdf()


def ink(pdf, page):
    """How much ink there is, how wide it is, and how far its top is to the right of its foot."""
    picture = ImageOps.invert(readback.picture(pdf, page, 254).convert("L"))
    picture = picture.point(lambda value: 255 * (value > 127))
    letters = picture.crop(picture.getbbox())
    rows = (letters.height * tenths // 10 for tenths in (3, 7))
    top, foot = (letters.crop((0, y, letters.width, y + 1)).getbbox()[0] for y in rows)
    return letters.histogram()[255], letters.width, top - foot


def test_a_lone_regular_font_is_thickened_and_slanted(theme_with):
    pdf = printed(theme_with(400), "Hll", STYLES)
    plain, bold, italic, both = (ink(pdf, page) for page in range(4))
    assert readback.page_texts(pdf) == ["Hll"] * 4
    assert min(bold[0], both[0]) > 1.3 * plain[0]
    assert italic[0] == pytest.approx(plain[0], rel=0.03)
    assert max(abs(plain[2]), abs(bold[2])) <= 1
    assert min(italic[2], both[2]) > 8


def test_a_bold_font_is_not_thickened_and_hebrew_is_not_slanted(theme_with):
    pdf = printed(theme_with(700), "ו", STYLES)
    assert len({ink(pdf, page) for page in range(4)}) == 1


@pytest.mark.parametrize("weight", [400, 700, 900])
def test_a_variable_font_prints_as_a_file_of_each_weight_does(theme_with, weight):
    themes = theme_with((300, 300, 900)), theme_with(weight)  # by default, it is light
    pdfs = [printed(theme, "HlHl", [f"font-weight: {weight}"]) for theme in themes]
    variable, static = (ink(pdf, 0) for pdf in pdfs)
    assert variable[:2] == pytest.approx(static[:2], rel=0.01)
    variable, static = (font_metrics(theme, "text", weight).ems("Hl") for theme in themes)
    assert variable == pytest.approx(static, rel=0.01)
    variable, static = (letter_shape(theme, "l", "text", weight) for theme in themes)
    assert variable.right - variable.left == pytest.approx(static.right - static.left, rel=0.02)


def test_a_font_that_is_remade_is_not_stamped_with_the_time(theme_with, monkeypatch):
    theme = theme_with((300, 300, 900))
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")  # fontTools takes this for now
    with pikepdf.open(BytesIO(printed(theme, "Hl", STYLES))) as pdf:
        fonts = pdf.pages[0].Resources.Font.values()
        files = [font.DescendantFonts[0].FontDescriptor.FontFile2 for font in fonts]
        dates = [TTFont(BytesIO(file.read_bytes()))["head"].modified for file in files]
    assert len(dates) == 4
    assert timeTools.timestampNow() not in dates
