"""What is typed is what is printed, and all of it."""

import json
import re

import pytest
import readback
from cardsheets import card_texts, cards
from PIL import Image, ImageChops, ImageOps
from readback import letters

SENTENCE = "Word{} follows the one before it."


def prose(count):
    return " ".join(SENTENCE.format(n) for n in range(count))


@pytest.fixture
def deck(write):
    return lambda *entries: write("deck.json", json.dumps(list(entries), indent=1))


def body_size(words):
    """In points, from the height of the word "follows", which is 0.78 em in the text face."""
    word = next(word for word in words if word.text == "follows")
    return (word.bottom - word.top) / readback.MM / 0.782


def test_one_long_card_shrinks_alone(woodtype, deck):
    woodtype("deck", deck(*({"title": "T", "text": prose(n)} for n in (2, 11, 21))), "-o", "d.pdf")
    short, middling, long = (body_size(words) for _, words in cards("d.pdf"))
    assert short == pytest.approx(12, abs=0.3)
    assert 8.8 < middling < short
    assert 6.8 < long < 8.7
    assert letters(prose(21)) in letters(card_texts("d.pdf")[2])


def test_too_long_a_card_is_an_error_that_says_how_much_to_cut(woodtype, write, tmp_path):
    def source(text):
        return write("deck.yaml", f"- title: Fine\n- title: Stubborn\n  text: {text}\n")

    err = woodtype("deck", source(prose(40)), "-o", "d.pdf", status=1).err
    assert re.search(r'deck.yaml:3:9: error: the text of "Stubborn" runs \d+ lines past', err)
    assert not (tmp_path / "d.pdf").exists()
    cut = int(re.search(r"cut about (\d+) characters", err)[1])
    woodtype("deck", source(prose(40)[: -cut + 120]), "-o", "d.pdf", status=1)
    woodtype("deck", source(prose(40)[:-cut]), "-o", "d.pdf")


def test_text_runs_on_with_every_word_and_its_emphasis(woodtype, deck):
    source = deck({"title": "Saga", "text": f"*{prose(45)}*", "lore": prose(4), "count": 2})
    woodtype("deck", source, "--overflow", "continue", "-o", "d.pdf")
    texts = card_texts("d.pdf")
    parts = len(texts) // 2
    assert [re.search(r"\d/\d", text)[0] for text in texts] == [
        f"{n + 1}/{parts}" for n in range(parts)
    ] * 2
    assert re.findall(r"Word(\d+)", " ".join(texts[:parts])) == [*map(str, [*range(45), *range(4)])]
    assert "*" not in "".join(texts)


def test_a_word_is_cut_between_cards_only_if_no_card_holds_it(woodtype, deck):
    long = [f"Q{'x' * length}z" for length in (30, 90, 130)]
    source = deck({"title": "T", "text": " ".join([prose(3), *long, "k" * 300])})
    options = "--overflow", "continue", "--card", "mini", "--layout", "single"
    woodtype("deck", source, *options, "-o", "d.pdf")
    # PDFium marks a hyphen at the end of a line with a code of its own.
    pages = [page.get_textpage().get_text_range() for page in readback.document("d.pdf")]
    texts = ["".join(text.replace("\ufffe", "-").split()) for text in pages]
    assert re.findall("Qx+z", "".join(texts)) == long
    runs = re.findall("k+-?", "".join(texts))
    assert len(runs) > 1
    assert all(run.endswith("-") for run in runs[:-1])
    assert "".join(runs).replace("-", "") == "k" * 300


def test_a_word_wider_than_the_card_is_broken_and_not_clipped(woodtype, deck):
    woodtype("deck", deck({"title": "W" * 60, "text": "x" * 150}), "-o", "d.pdf")
    [(face, words)] = cards("d.pdf")
    assert letters("".join(word.text for word in words)) == "w" * 60 + "x" * 150 + "1"
    assert all(word.right < face.x + 63.5 / 2 - 3.175 for word in words)


def test_text_stays_text(woodtype, deck):
    typed = "{{ 7*7 }} {% x %} <player> <script> & &amp; 2*3*4 (c) a_b_c [x](y) 10:30:15 :nosuch:"
    woodtype(
        "deck",
        deck({"title": "<b>", "text": typed, "<i>": "**bold**", "type": '"><p'}),
        "-o",
        "d.pdf",
    )
    [text] = card_texts("d.pdf")
    assert f"<b> {typed} <i> bold" in text


def test_an_icon_stands_on_the_baseline(woodtype, deck):
    woodtype(
        "deck",
        deck({"title": "T", "text": "H :square-full: H"}),
        "--layout",
        "single",
        "-o",
        "d.pdf",
    )
    first, last = (word for word in readback.words("d.pdf", 0) if word.text == "H")
    area = (first.right + 0.3, first.top - 1.5, last.left - 0.3, first.bottom + 1.5)
    _, top, _, bottom = ImageOps.invert(
        readback.picture("d.pdf", 0, 508).crop([mm * 20 for mm in area])
    ).getbbox()
    assert area[1] + bottom / 20 == pytest.approx(first.bottom, abs=0.25)
    assert area[1] + top / 20 == pytest.approx(first.top, abs=0.45)


def test_a_character_that_no_font_has_is_an_error_at_its_card(woodtype, write):
    err = woodtype(
        "deck", write("d.csv", "title\nПривет, Łódź\nOdd \U0010fff0\U0010fff1"), status=1
    ).err
    assert "d.csv:3: error: no font has the character" in err
    assert err.count("error") == 1
    assert "d.csv:2" not in err


def test_pictures_print_and_a_coarse_one_is_warned_of(woodtype, write, tmp_path):
    Image.new("RGB", (900, 600), "#00ff00").save(tmp_path / "fine é.png")
    Image.new("RGB", (90, 60), "#00ff00").save(tmp_path / "coarse.png")
    source = write("d.csv", "title,image\nFine,fine é.png\nCoarse,coarse.png")
    err = woodtype("deck", source, "--layout", "single", "-o", "d.pdf").err
    assert re.findall(r'd.csv:(\d): warning: the picture "(\w+).png" prints at \d\d dpi', err) == [
        ("3", "coarse")
    ]
    assert readback.picture("d.pdf", 0).getpixel((125, 140)) == (0, 255, 0)
    err = woodtype("deck", write("e.csv", "title,image\nA,corse.png"), status=1).err
    assert 'e.csv:2: error: there is no picture "corse.png"' in err


def test_copies_numbers_and_blanks(woodtype, write):
    source = write("d.csv", "title,qty,type\nAxe,3,Tool\nGone,0,Tool\nBow,,Arm\nCap,1,Tool")
    woodtype("deck", source, "--only", "tool", "--blanks", "2", "-o", "d.pdf")
    assert card_texts("d.pdf") == ["TOOL Axe 1"] * 3 + ["TOOL Cap 4", "TOOL", "TOOL"]


def test_a_repainted_picture_is_a_changed_card(woodtype, write):
    source = write("d.csv", "title,image\nAxe,a.png\nBow,")
    Image.new("RGB", (900, 600), "green").save("a.png")
    woodtype("deck", source, "-o", "v1.pdf")
    Image.new("RGB", (900, 600), "blue").save("a.png")
    woodtype("deck", source, "--changed", "v1.pdf", "-o", "v2.pdf")
    assert card_texts("v2.pdf") == ["Axe 1"]


def test_only_changed_cards_are_reprinted(woodtype, write):
    woodtype(
        "deck",
        write("d.csv", "title,text,qty\nAxe,Chop,2\nBow,Shoot,1\nCap,Wear,3\nDye,Tint,1"),
        "-o",
        "v1.pdf",
    )
    source = write(
        "d.csv", "title,text,qty\nNew,Fresh,1\nAxe,Chop,3\nBow,Shoot twice,1\nCap,Wear,1"
    )
    err = woodtype("deck", source, "--changed", "v1.pdf", "--paper", "a4", "-o", "v2.pdf").err
    assert card_texts("v2.pdf") == ["New Fresh 1", "Axe Chop 2", "Bow Shoot twice 3"]
    assert [" ".join(line.split()) for line in err.splitlines()[1:]] == [
        "2 Bow",
        "3 Cap ×2",
        "4 Dye",
    ]
    assert "nothing to print" in woodtype("deck", source, "--changed", "v2.pdf").err
    assert (
        "not a deck that Woodtype printed"
        in woodtype("deck", source, "--changed", source, status=1).err
    )


@pytest.mark.slow
def test_a_games_own_plain_template_is_fitted_too(woodtype, write):
    write("g/game.yaml", "format: 1\ntitle: Mine")
    write("g/rules.yaml", "items: 7")
    write(
        "g/templates/card.html",
        '<h2>{{ card.title }} {{ rules.items }}</h2><div class="box">{{ card.text }}</div>',
    )
    write(
        "g/templates/card.css",
        '{% include "woodtype/card.css" %} .box { height: 20mm; overflow: hidden }',
    )
    write("g/decks/a.yaml", f"- {{title: One, text: {prose(7)}, mood: grim}}")
    err = woodtype("deck", "g", "-o", "d.pdf").err
    assert 'a.yaml:1:3: warning: the card template does not print "mood"' in err
    assert letters(f"One 7 {prose(7)}") in letters(card_texts("d.pdf")[0])
    assert readback.page_texts("d.pdf")[1] == "Mine"
    write("g/decks/a.yaml", f"- {{title: One, text: {prose(14)}}}")
    assert "does not fit in the box .box" in woodtype("deck", "g", status=1).err


def test_someone_elses_spreadsheet_prints_whole(woodtype, sample):
    import csv

    source = sample("cairn-spellbooks.csv")
    assert (
        "labeled lines (--skip-column leaves one off): No"
        in woodtype("deck", source, "-o", "d.pdf").err
    )
    rows = csv.DictReader(source.read_text(encoding="utf-8").splitlines())
    for row, text in zip(rows, card_texts("d.pdf"), strict=True):
        assert letters(f"{row['Name']}{row['Effect']}No{row['No']}") in letters(text)


@pytest.mark.parametrize(
    "arguments",
    [
        "--card huge",
        "--card 5x5mm",
        "--bleed lots",
        "--cards 9-2",
        "--cards 99",
        "--only nope",
        "--column nope=title",
        "--skip-column nope",
        "--back-offset 1",
        "--reverse-backs",
        "-o d.docx",
        "--card 280x280mm",
    ],
)
def test_a_wrong_call_leaves_with_2(woodtype, write, arguments):
    assert "Error" in woodtype("deck", write("d.csv", "title\nA"), *arguments.split(), status=2).err


def test_the_ring_around_a_filler_keeps_clear_of_the_text(woodtype, deck):
    entries = [{"title": "Axe", "type": "Item", "text": f"{prose(n)} End"} for n in range(2, 8)]
    woodtype("deck", deck(*entries), "--layout", "single", "-o", "d.pdf")
    gaps = []
    for page in range(0, 2 * len(entries), 2):
        end = next(word for word in readback.words("d.pdf", page) if word.text == "End")
        red, _, blue = readback.picture("d.pdf", page, dpi=254).split()
        accent = ImageChops.subtract(blue, red).point(lambda level: 255 * (level > 30))
        if found := accent.crop((0, 200, *accent.size)).getbbox():  # below the type and its rule
            gaps.append(20 + found[1] / 10 - end.bottom)
    assert len(gaps) > 1
    assert min(gaps) > 1
