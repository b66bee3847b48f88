"""Outlined, shadowed and turned text, read back as pixels and words."""

import io

import pikepdf
import pytest
import readback
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageChops, ImageFilter
from woodtype.diagnostics import collecting
from woodtype.engine import patches
from woodtype.engine.layout import lay_out
from woodtype.engine.proofread import proofread
from woodtype.theme.templates import stylesheet
from woodtype.theme.theme import loose_theme

DPI = 254  # ten pixels to the mm
WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)
PAGE = """
@page { size: 80mm 60mm; margin: 0 } body { margin: 0; font-size: 20pt; color: black }
p { margin: 0 }
"""
# The letter of this font is a square of 5 mm, here from (10, 10) to (15, 15).
SQUARES = """
@font-face { font-family: Squares; src: url(squares.otf) }
body { font: 10mm/10mm Squares; margin: 5mm 10mm }
"""


def square_font(is_variable=False):
    """A font whose "a" is half an em square. If variable, it is twice as wide when boldest."""
    font = FontBuilder(1000, isTTF=is_variable)
    font.setupGlyphOrder([".notdef", "a"])
    font.setupCharacterMap({ord("a"): "a"})
    pen = TTGlyphPen(None) if is_variable else T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    for corner in (0, 500), (500, 500), (500, 0):
        pen.lineTo(corner)
    pen.closePath()
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    if is_variable:
        font.setupGlyf(dict.fromkeys([".notdef", "a"], pen.glyph()))
        font.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (500, 0), (500, 0), *[(0, 0)] * 4]
        font.setupGvar({"a": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    else:
        font.setupCFF("Squares", {}, dict.fromkeys([".notdef", "a"], pen.getCharString()), {})
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "a"], (600, 0)))
    font.setupHorizontalHeader(ascent=1000, descent=0)
    font.setupOS2()
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def laid(tmp_path, write):
    write("squares.otf", square_font())
    write("variable.ttf", square_font(is_variable=True))

    def lay(html, css=""):
        theme = loose_theme(tmp_path)
        return lay_out(theme, html, stylesheet(theme) + PAGE + css)

    return lay


@pytest.fixture
def printed(laid):
    def picture(html, css=""):
        with collecting() as problems:
            pdf = laid(html, css).pdf()
        assert problems == []
        return readback.picture(pdf, 0, DPI)

    return picture


def where(picture, color):
    """A mask of the pixels that are nearly this color."""
    red, green, blue = (
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 100))
        for band, wanted in zip(picture.split(), color, strict=True)
    )
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def edges(picture, color):
    found = where(picture, color).getbbox()
    return found and pytest.approx([edge / 10 for edge in found], abs=0.15)


def covers(mask, other):
    return not ImageChops.subtract(other, mask.filter(ImageFilter.MaxFilter(5))).getbbox()


@pytest.mark.parametrize(
    "style",
    [
        "-webkit-text-stroke: 2mm red",
        "TEXT-STROKE: red .2em; paint-order: stroke fill",
        "-webkit-text-stroke-width: calc(1mm + .1em); text-stroke-color: #f00",
        "--edge: 2mm red; -webkit-text-stroke: var(--edge)",
        "color: red; -webkit-text-fill-color: black; -webkit-text-stroke: 2mm",
    ],
)
def test_an_outline_is_round_and_behind_the_letter(printed, style):
    picture = printed(f"<p style='{style}'>a", SQUARES)
    assert edges(picture, BLACK) == [10, 10, 15, 15]
    assert edges(picture, RED) == [9, 9, 16, 16]
    assert picture.getpixel((91, 91)) == WHITE


def test_shadows_lie_first_on_top_and_include_the_outline(printed):
    style = "p { text-stroke: 2mm; text-shadow: .2em 3mm red, blue 4mm 6mm 0 }"
    picture = printed(f"<style>{style}</style><p>a", SQUARES)
    assert edges(picture, RED) == [11, 12, 18, 19]
    assert edges(picture, BLUE) == [13, 15, 20, 22]
    assert [picture.getpixel((140, y)) for y in (155, 175, 205)] == [BLACK, RED, BLUE]


def test_lengths_are_inherited_as_computed_and_the_current_color_is_not(printed):
    css = "body { text-shadow: 0 2em } i { font: 5mm Squares; color: red } p + p { %s }"
    for ending in ("text-shadow: none", "text-shadow: initial", "visibility: hidden"):
        picture = printed("<p>a<i>a</i><p>aaa", SQUARES + css % ending)
        assert edges(picture, RED) == [16, 12.5, 18.5, 35]
        assert picture.getpixel((250, 425)) == WHITE


def test_a_faint_shadow_is_no_darker_where_letters_overlap(printed):
    picture = printed("<p style='text-stroke: 3mm; text-shadow: 0 20mm #0008'>aa", SQUARES)
    assert picture.crop((90, 300, 220, 350)).convert("L").getextrema() == pytest.approx(
        (119, 119), abs=2
    )


def test_a_blur_fades_out_across_the_letters_edge(printed):
    picture = printed("<p style='text-shadow: 0 20mm 1mm rgb(0 0 0 / 60%)'>a", SQUARES).convert("L")
    greys = [picture.getpixel((x, 325)) for x in (125, 152, 154, 156, 170)]
    assert greys == sorted(set(greys))
    assert (greys[0], greys[-1]) == pytest.approx((102, 255), abs=12)


@pytest.mark.parametrize(
    "html",
    [
        "<p style='text-align: justify'>AVATAR office <i>Wyrm</i> q̣̃ Ёж x<sup>2</sup> Type",
        "<p style='letter-spacing: 1mm; font-variant: small-caps; direction: rtl'>Spaced 12",
        "<p style='white-space: nowrap; text-overflow: ellipsis; overflow: hidden; width: 30mm;"
        " height: 60mm'>A line that is cut short",
        "<style>p::first-line { font-weight: bold } p::first-letter { float: left }</style><p>Drop",
        "<ol><li>Item</ol><table><tr><td>Cell <span style='position: relative'>moved</span>",
        "<style>@font-face { font-family: S; src: url(squares.otf) }</style>"
        "<p style='font: italic bold 20mm S'>a",
        "<style>@font-face { font-family: V; src: url(variable.ttf) }</style>"
        "<p style='font: 10mm V; font-variation-settings: \"wght\" 800'>a",
    ],
)
def test_a_shadow_has_the_very_shape_of_its_text(printed, html):
    ink = where(printed(html, "body { text-shadow: 0 30mm }"), BLACK)
    text, shadow = ink.crop((0, 0, 800, 300)), ink.crop((0, 300, 800, 600))
    assert text.getbbox()
    assert covers(text, shadow)
    assert covers(shadow, text)


def test_no_outline_or_shadow_covers_a_neighbours_letters(printed):
    html = "<p>a<b>a</b><span style='display: inline-block'>a</span><br>a<p>aa"
    css = SQUARES + "body { line-height: 6mm } b { font-weight: normal }"
    plain = where(printed(html, css), BLACK)
    picture = printed(html, css + "body { text-stroke: 5mm red; text-shadow: -3mm -3mm blue }")
    assert where(picture, RED).getbbox()
    assert covers(where(picture, BLACK), plain)


def test_an_outline_lies_over_its_highlight_and_leaves_a_picture_alone(printed):
    icon = "<svg width='5mm' height='5mm'><rect width='100%' height='100%'/></svg>"
    html = f"<p style='text-stroke: 2mm red'><span style='background: blue'>a</span>{icon}"
    picture = printed(html, SQUARES)
    assert [picture.getpixel((120, y)) for y in (70, 95, 120)] == [BLUE, RED, BLACK]
    assert edges(picture, RED) == [9, 9, 16, 16]


def test_a_clear_fill_makes_hollow_letters_but_never_hides_them(printed):
    css = SQUARES + "p { -webkit-text-fill-color: transparent }"
    assert edges(printed("<p>a", css), BLACK) == [10, 10, 15, 15]
    hollow = printed("<p style='text-stroke: 1mm'>a", css)
    assert [hollow.getpixel((x, 125)) for x in (100, 125)] == [BLACK, WHITE]


def test_rotate_turns_before_transform_and_boxes_know_where_they_print(laid):
    css = "div { width: 20mm; transform-origin: 0 0; rotate: 90deg; transform: translate(5mm) }"
    css += "body { margin-left: 30mm } p { transform: translate(0, 2mm) }"
    layout = laid("<div><p>a</div>", SQUARES + css)
    assert edges(readback.picture(layout.pdf(), 0, DPI), BLACK) == [18, 10, 23, 15]
    holder = next(box for box in layout.pages[0].box.walk() if box.tag == "div")
    (run,) = holder.runs()
    assert run.outer == pytest.approx((30, 5, 36, 15), abs=0.05)
    assert run.printed == pytest.approx((18, 10, 28, 16), abs=0.05)
    assert run.printed_in(holder) == pytest.approx((30, 7, 36, 17), abs=0.05)


@pytest.mark.parametrize(
    ("style", "is_off"),
    [
        ("left: 70mm; top: 5mm", True),
        ("left: 70mm; top: 5mm; rotate: 90deg", False),
        ("left: 5mm; top: 5mm", False),
        ("left: 5mm; top: 5mm; transform: rotate(-60deg)", True),
    ],
)
def test_turned_text_is_proofread_where_it_prints(laid, style, is_off):
    css = "div { position: absolute; white-space: nowrap; transform-origin: 0 0 }"
    layout = laid(f"<div data-at='a.md:7' style='{style}'><p>Long words", css)
    with collecting() as problems:
        proofread(layout)
    assert ["runs off the page" in str(problem) for problem in problems] == [True] * is_off


def test_a_mistake_is_a_warning_at_its_line_with_an_example(woodtype, write):
    write("woodtype.yaml", "")
    write("d.csv", "title\nAxe")
    mistakes = {
        "text-shadow: 1 1 red": "0.3mm 0.3mm 0 black",
        "text-shadow: 1mm 1mm,": "0.3mm 0.3mm 0 black",
        "-webkit-text-stroke: -1mm black": "0.6mm black",
        "text-stroke: calc(1em * 1em)": "not a length",
        "rotate: 90": "90deg",
        "writing-mode: vertical-rl": "rotate: 90deg",
    }
    write("templates/style.css", "".join(f"h1 {{ {mistake} }}\n" for mistake in mistakes))
    said = woodtype("deck", "d.csv", "-o", "d.pdf").err.splitlines()
    for number, example in enumerate(mistakes.values(), 1):
        assert any(f"style.css:{number}" in line and example in line for line in said)


@pytest.mark.parametrize(("command", "source"), [("deck", "d.csv"), ("book", "b.md")])
@pytest.mark.slow
def test_a_pieces_outlined_words_are_there_once(woodtype, write, command, source):
    write("woodtype.yaml", "")
    write("d.csv", "title,text\nAxe,It cuts *deep*")
    write("b.md", "# Axe\n\nIt cuts *deep*.\n\n- Twice")
    write("templates/style.css", "* { text-stroke: 1mm blue; text-shadow: 1mm 1mm .5mm }")
    assert "warning" not in woodtype(command, source, "-o", "out.pdf").err
    assert readback.text("out.pdf").count("deep") == 1
    page = next(n for n, text in enumerate(readback.page_texts("out.pdf")) if "deep" in text)
    word = next(word for word in readback.words("out.pdf", page) if "deep" in word[0])
    around = readback.picture("out.pdf", page, DPI).crop([10 * edge for edge in word[1:]])
    assert where(around, BLUE).histogram()[255] > around.width * around.height / 3


def test_effects_are_artifacts_in_a_tagged_pdf(laid):
    pdf = laid("<p style='text-stroke: 1mm; text-shadow: 0 0 1mm'>Axe").pdf(pdf_tags=True)
    tags, drawn = [], set()
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for operands, operator in pikepdf.parse_content_stream(document.pages[0]):
            if str(operator) in ("BMC", "BDC"):
                tags.append(str(operands[0]))
            elif str(operator) == "EMC":
                tags.pop()
            elif str(operator) in ("S", "Do", "TJ"):
                drawn.add((str(operator), *tags))
    assert drawn == {("S", "/Artifact"), ("Do", "/Artifact"), ("TJ", "/Span")}


def test_text_without_effects_has_the_same_bytes(laid, monkeypatch):
    html = "<p>Plain <mark>words</mark><p style='transform: rotate(9deg)'>Turned"
    with_effects = laid(html).pdf()
    monkeypatch.setattr(patches.PATCHES, "changes", (*patches.FIXES, *patches.SPEED_UPS))
    assert laid(html).pdf() == with_effects
