"""The tuck box, measured from its PDF."""

import itertools
from io import BytesIO

import pikepdf
import pytest
import readback
from PIL import Image
from readback import MM

GAME = """\
title: Moth Market
tagline: Buy low, fly high
blurb: Trade lamps by night.
facts: {Players: 2 to 5}
look: {accent: "#204080"}
"""


def lines(pdf, page):
    """A page's folds and cuts, each as the ends of its steps in mm."""
    found, is_black, is_dashed = {True: [], False: []}, False, False
    with pikepdf.open(pdf) as document:
        height = float(document.pages[page].mediabox[3])
        for operands, operator in pikepdf.parse_content_stream(
            document.pages[page], "q Q d G m l c"
        ):
            match str(operator):
                case "q" | "Q" | "d" as name:
                    is_dashed = name == "d"
                case "G":
                    is_black = operands[0] == 0
                case name if is_black:
                    found[is_dashed] += [[]] if name == "m" else []
                    x, y = float(operands[-2]) * MM, (height - float(operands[-1])) * MM
                    found[is_dashed][-1].append((round(x, 2), round(y, 2)))
    return found[True], found[False]


def measure(pdf, page):
    """The walls' edges from left to right, and the heights of the level folds from the top."""
    folds, cuts = lines(pdf, page)
    left = min(x for x, _ in max(cuts, key=len))
    xs = [left, *sorted(a[0] for a, b in folds if a[0] == b[0])]
    return xs, sorted({a[1] for a, b in folds if a[1] == b[1]})


def gaps(values):
    return [b - a for a, b in itertools.pairwise(values)]


@pytest.fixture
def game(write):
    write("moth/decks/cards.csv", "title,count\nLamp,30\nMoth,10\n")
    return write("moth/game.yaml", GAME).parent


@pytest.mark.parametrize(
    ("card", "size", "count", "paper", "sheets"),
    [
        ("poker", (63.5, 88.9), 54, "a4", 1),
        ("poker", (63.5, 88.9), 162, "a4", 2),
        ("poker", (63.5, 88.9), 162, "letter", 2),
        ("tarot", (69.85, 120.65), 78, "a4", 1),
        ("tarot", (69.85, 120.65), 78, "letter", 1),
        ("63.5x44.45mm", (44.45, 63.5), 3, "letter", 1),
    ],
)
@pytest.mark.slow
def test_the_net_folds_round_the_deck(woodtype, write, card, size, count, paper, sheets):
    deck = write("deck.csv", f"title,count\nLamp,{count}\n")
    woodtype("box", deck, "--card", card, "--paper", paper, "-o", "box.pdf")
    pages = readback.page_sizes("box.pdf")
    assert len(pages) == sheets
    walls = [wall for page in range(sheets) for wall in gaps(measure("box.pdf", page)[0])]
    lid, height = gaps(measure("box.pdf", 0)[1])
    width, depth = walls[:2]
    assert walls == pytest.approx([width, depth] * 2, abs=0.02)
    assert lid == pytest.approx(depth, abs=0.02)
    assert 1 < width - size[0] < 3
    assert 1 < height - size[1] < 3
    assert count * 0.32 + 1 < depth < max(count * 0.32 + 3, 8.1)
    for page, (across, down) in enumerate(pages):
        inked = readback.picture("box.pdf", page, 127).convert("L").point(lambda v: v < 250)
        left, top, right, bottom = (pixels / 5 for pixels in inked.getbbox())
        assert min(left, top, across - right, down - bottom) >= 4


def test_the_games_words_and_art_are_on_their_panels(woodtype, write, game):
    art = BytesIO()
    Image.new("RGB", (800, 1100), (0, 160, 0)).save(art, "PNG")
    write("moth/art/box.png", art.getvalue())
    woodtype("box", game, "--thickness", "0.5mm", "-o", "box.pdf")
    (back, left, front, right, end), (lid, top, foot) = measure("box.pdf", 0)
    assert front - left == pytest.approx(22, abs=0.02)
    words = readback.words("box.pdf", 0)

    def words_in(x1, y1, x2, y2):
        return [w for w in words if x1 < w.left and w.right < x2 and y1 < w.top and w.bottom < y2]

    def said(*area):
        return " ".join(word.text for word in words_in(*area))

    assert said(front, top, right, foot) == "MOTH MARKET Buy low, fly high"
    assert said(back, top, left, foot) == "MOTH MARKET Trade lamps by night. Players 2 to 5"
    for area in ((left, top, front, foot), (right, top, end, foot)):
        first, second = words_in(*area)
        assert (first.text, second.text) == ("MOTH", "MARKET")
        assert first.bottom < second.top
    first, second = words_in(front, lid, right, top)
    assert first.right < second.left
    picture = readback.picture("box.pdf", 0, 127)

    def colour(x, y):
        return picture.getpixel((int(x * 5), int(y * 5)))

    assert colour(front + 1, top + 1) == colour(right - 1, top + 20) == (0, 160, 0)
    assert colour(front - 1, top + 20) == colour(front + 9, top - 1) == (0x20, 0x40, 0x80)
    assert colour(back - 1, top + 20) == colour(back + 5, top - 1) == (0x20, 0x40, 0x80)  # bleed


def test_every_deck_copy_and_run_on_card_counts(woodtype, write, game):
    write("moth/decks/more.csv", f"title,count,text\nTale,2,{'A long night passes. ' * 70}\n")
    options = ("--deck", "cards", "--deck", "more", "--overflow", "continue")
    woodtype("deck", game, *options, "--layout", "single", "-o", "deck.pdf")
    printed = len(readback.page_sizes("deck.pdf")) // 2
    woodtype("box", game, *options, "--low-ink", "-o", "box.pdf")
    assert printed > 42
    assert gaps(measure("box.pdf", 0)[0])[1] == pytest.approx(printed * 0.32 + 2, abs=0.02)
    shades = readback.picture("box.pdf", 0, 50).convert("L").histogram()
    assert sum(shades[240:]) > 0.88 * sum(shades)


@pytest.mark.slow
def test_a_game_restyles_a_panel_and_a_long_blurb_is_not_lost_in_silence(woodtype, write, game):
    write("moth/game.yaml", GAME.replace("Trade lamps by night.", "Trade lamps. " * 200))
    write(
        "moth/templates/box.html",
        '{% extends "woodtype/box.html" %}{% block top %}Lid{% endblock %}',
    )
    done = woodtype("box", game, "-o", "box.pdf")
    assert "game.yaml:3" in done.err
    assert 'no room for "blurb"' in done.err
    text = readback.text("box.pdf")
    assert "Lid" in text
    assert "Players" in text
    assert "Trade" not in text
    write("moth/templates/box.html", "<p>Lid</p>")
    assert "woodtype/box.html" in woodtype("box", game, "-o", "box.pdf", status=1).err


def test_what_no_box_holds_is_a_clear_error(woodtype, write, game):
    assert "the largest holds" in woodtype("box", game, "--thickness", "3mm", status=2).err
    assert "at least 30 mm" in woodtype("box", game, "--card", "circle:20mm", status=2).err
    write("moth/decks/big.csv", "title\nSun\n")
    write("moth/game.yaml", GAME + "decks: {cards: {}, big: {card: tarot}}\n")
    assert "one size" in woodtype("box", game, "--deck", "cards", "--deck", "big", status=2).err


@pytest.mark.slow
def test_a_bundled_box_keeps_its_words_off_the_cut_in_a_flush_left_theme(woodtype):
    woodtype("box", "only-a-hammer", "--theme", "signal", "-o", "box.pdf")
    cut = measure("box.pdf", 0)[0][0]
    lefts = [word.left for word in readback.words("box.pdf", 0) if word.text == "ONLY"]
    assert min(lefts) > cut + 2
