import random
from io import BytesIO
from itertools import pairwise

import formback
import pytest
import readback
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from glyphback import lines, spelled
from woodtype.theme.fitting import wrap

PLAIN, NEVER_FIRST, NEVER_LAST = "山川火水剣のはをカド", "。、」）！ょっー々", "「（"


def square_font():
    """A font in which each of those characters is a square of one em."""
    names = {ord(letter): f"u{ord(letter):X}" for letter in f"{PLAIN}{NEVER_FIRST}{NEVER_LAST} "}
    order = [".notdef", *names.values()]
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(out := BytesIO())
    return out.getvalue()


def phrases(count, seed=1):
    dice = random.Random(seed)
    for _ in range(count):
        word = "".join(dice.choices(PLAIN, k=dice.randint(1, 3)))
        yield dice.choice([f"「{word}」", f"（{word}）。", word + dice.choice(NEVER_FIRST), word])


def assert_breaks_well(texts):
    assert len(texts) > 1
    assert not [text for text in texts if text[0] in NEVER_FIRST or text[-1] in NEVER_LAST]


def printed_lines(path, page=0):
    return [line for line in lines(path, page) if set(spelled(line)) & set(PLAIN + NEVER_FIRST)]


@pytest.fixture
def game(write):
    write("g/squares.ttf", square_font())
    write("g/game.yaml", "title: G\nlanguage: ja\nlook: {fonts: {fallback: squares.ttf}}\n")


def test_a_book_breaks_between_characters_and_adds_no_spaces(woodtype, write, game):
    parts = list(phrases(260))
    marked = [f"**{part}**" if number % 5 == 2 else part for number, part in enumerate(parts)]
    source = "".join(part + "\n" * (number % 9 == 8) for number, part in enumerate(marked))
    write("g/rulebook/01-a.md", f"# A {{columns=1}}\n\n{source}\n")
    woodtype("book", "g", "--size", "a5", "-o", "a.pdf")
    pages = range(len(readback.document("a.pdf")))
    printed = [line for page in pages for line in printed_lines("a.pdf", page)]
    assert "".join(map(spelled, printed)) == "".join(parts)
    assert_breaks_well([spelled(line) for line in printed])
    assert min(map(len, printed[:-1])) >= max(map(len, printed)) - 4
    steps = [b.left - a.left for line in printed for a, b in pairwise(line)]
    assert max(steps) - min(steps) < 0.2  # thickened letters start a little sooner


def test_a_card_wraps_its_title_and_text(woodtype, write, game):
    title, text = "山川火水剣の山川火水剣はカドを山川", "".join(phrases(30))
    write("g/decks/core.csv", f"名前,効果\n{title},火**「水」**{text}")
    woodtype("deck", "g", "-o", "a.pdf")
    first, second, *rest = printed_lines("a.pdf")
    assert spelled(first + second) == title
    assert first[1].left - first[0].left > 4.5  # two large lines, and not one small
    assert "".join(map(spelled, rest)) == f"火「水」{text}"
    assert_breaks_well([spelled(line) for line in rest])


def test_a_field_stores_its_value_with_no_added_breaks(woodtype, write, game):
    value = "".join(phrases(14))
    write("g/tables.yaml", f"names:\n  rows: [{value}]\n")
    steps = "steps:\n  stats: {allocate: 3, among: [Legs, Wits]}\n"
    write("g/character.yaml", steps + "story:\n  want: {pick: names}\n")
    woodtype("pregens", "g", "--count", "1", "-o", "a.pdf")
    assert value in [field.value for field in formback.fields("a.pdf").values()]


@pytest.mark.parametrize("width", [6, 9, 14])
def test_fitted_text_keeps_the_rules_for_punctuation_and_small_kana(width):
    text = "".join(phrases(80, width))
    texts = [text[span] for span in wrap(text, lambda span: len(text[span]), width)]
    assert "".join(texts) == text
    assert all(width - 5 <= len(line) <= width for line in texts[:-1])
    assert_breaks_well(texts)
