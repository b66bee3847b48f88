"""Each recipe, followed word for word, makes what its page promises."""

import re
from collections import Counter
from pathlib import Path

import manual
import pytest
import readback
from cardsheets import card_texts
from formback import fields
from PIL import Image

RECIPES = sorted(path.stem for path in (manual.DOCS / "recipes").glob("*.md"))
INCH = 25.4


@pytest.fixture
def follow(woodtype):
    def followed(name):
        results = manual.follow_recipe(name, woodtype)
        assert not [result.err for result in results if "warning" in result.err]
        for file in re.findall(r"`([\w/]+/\w+\.pdf)`", manual.page(f"recipes/{name}")):
            assert Path(file).is_file()
        return results

    return followed


def shares(pdf, page=0, dpi=40):
    """How much of a page each color covers, by its #rrggbb."""
    picture = readback.picture(pdf, page, dpi)
    pixels = picture.width * picture.height
    return Counter({f"#{bytes(rgb).hex()}": n / pixels for n, rgb in picture.getcolors(pixels)})


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_listed_and_has_a_small_picture_and_a_test(name):
    assert f"(recipes/{name}.md)" in manual.page("recipes")
    assert f'src="recipes/{name}.png"' in manual.page("recipes")
    assert f"]({name}.png)" in manual.page(f"recipes/{name}")
    picture = manual.DOCS / "recipes" / f"{name}.png"
    assert picture.stat().st_size < 120_000
    with Image.open(picture) as opened:
        assert opened.width >= 1000
    assert f"test_{name.replace('-', '_')}" in globals()


@pytest.mark.slow
def test_full_art_cards(follow):
    follow("full-art-cards")
    front, back = readback.page_texts("omens.pdf")
    assert "The Heron Stand still, and it will come to you." in front
    assert "Omens" not in back
    four_cards = 4 * 69.5 * 94.9 / (8.5 * 11 * INCH**2)  # with their bleed
    assert 1 - shares("omens.pdf")["#ffffff"] == pytest.approx(four_cards, abs=0.03)
    assert "#f2b544" in shares("omens.pdf", 1)


@pytest.mark.slow
def test_own_icons(follow):
    follow("own-icons")
    cards = card_texts("market.pdf")
    assert len(cards) == 9
    assert "Take a from each neighbor. Needs:" in cards[0]
    assert {"#d6331f", "#f9b716", "#9bd13a"} <= set(shares("market.pdf"))


@pytest.mark.slow
def test_tokens(follow):
    follow("tokens")
    front, back = (Counter(text.split()) for text in readback.page_texts("tokens.pdf"))
    assert [front[word] for word in ("$1", "$20", "Wanted", "Lame")] == [14, 7, 5, 0]
    assert [back[word] for word in ("$1", "$20", "Wanted", "Lame")] == [14, 7, 5, 7]
    assert {"#a8741a", "#a8241c", "#3d5c3a", "#1f4468"} <= set(shares("tokens.pdf", dpi=100))


@pytest.mark.slow
def test_cover(follow):
    follow("cover")
    books = "first.pdf", "second.pdf", "third.pdf"
    for book in books:
        assert readback.page_sizes(book)[0] == pytest.approx((148, 210), abs=0.1)
        assert "11:40 to nowhere" in readback.page_texts(book)[0].lower()
        assert "Nine passengers" in readback.page_texts(book)[1]
    first, second, third = map(shares, books)
    moon = "#f7edd2"
    assert first[moon] == 0 < second[moon] < third[moon]
    assert third["#ffffff"] < 0.01


@pytest.mark.slow
def test_second_language(follow):
    *_, check = follow("second-language")
    english, french = readback.text("english.pdf"), readback.text("french.pdf")
    for original, translated in [("Lighthouse", "Phare"), ("PLACE", "LIEU"), ("five", "cinq")]:
        assert english.count(original) == french.count(translated) > 0
        assert original not in french
    assert "Fish Market" in check.err
    assert "Lighthouse" not in check.err


@pytest.mark.slow
def test_playbook_sheet(follow, woodtype):
    follow("playbook-sheet")
    pilot, robot = readback.page_texts("playbooks.pdf")
    assert ["Old Flame" in pilot, "Old Flame" in robot] == [True, False]
    found = fields("playbooks.pdf")
    assert found["c2_playbook"].value == "The Robot"
    assert found["c2_moves_just_furniture"].is_check
    assert found["c1_stress_6"].is_check
    frames = [readback.picture("playbooks.pdf", n, INCH).crop((14, 14, 34, 40)) for n in (0, 1)]
    assert frames[0] != frames[1]  # each has its own portrait
    assert all(frame.convert("L").reduce(frame.size).getpixel((0, 0)) < 160 for frame in frames)
    woodtype("pregens", "haul", "-n", "2", "-o", "crew.yaml")
    assert "art/robot.svg" in Path("crew.yaml").read_text(encoding="utf-8")


@pytest.mark.slow
def test_from_homebrewery(follow, woodtype):
    follow("from-homebrewery")
    first, second = readback.page_texts("lamp.pdf")
    assert "humming a lullaby" in first
    assert "Armor Class 13" in second
    assert not re.search(r"[{}\\]|::|pageNumber|descriptive", first + second)
    assert shares("lamp.pdf")["#000000"] > 0.02  # the moth
    assert "as Markdown" in woodtype("check", "HB-TheLastLamp.txt").out


@pytest.mark.slow
def test_from_squib_or_nandeck(follow):
    follow("from-squib-or-nandeck")
    ships, monsters = card_texts("ships.pdf"), card_texts("monsters.pdf")
    assert ["Ore Barge" in card for card in ships] == [True] * 3 + [False] * 2
    assert ["Hound" in card for card in monsters] == [True] * 4 + [False]
    assert not re.search(r"[<>%*\\]", " ".join(ships + monsters))
    first = {word.text: word for word in reversed(readback.words("monsters.pdf", 0))}
    assert first["Howl."].top > first["Fetch."].bottom
    assert first["Howl."].left == pytest.approx(first["Fetch."].left, abs=0.5)
    # Beside a picture, a short text is still set larger than 9 pt.
    assert first["Howl."].bottom - first["Howl."].top > 2.5


@pytest.mark.slow
def test_to_drivethru(follow):
    _, estimated, fitted, _ = follow("to-drivethru")
    assert ["estimate" in estimated.err, "estimate" in fitted.err] == [True, False]
    sizes = readback.page_sizes("paperback/interior.pdf")
    assert len(sizes) % 6 == 0
    assert sizes[0] == pytest.approx((6.125 * INCH, 9.25 * INCH), abs=0.1)
    assert "© 2027 Your Name" in readback.page_texts("paperback/interior.pdf")[1]
    spread = pytest.approx((12.31 * INCH, 9.25 * INCH), abs=0.1)
    assert readback.page_sizes("paperback/cover.pdf") == [spread]
    card = pytest.approx((2.75 * INCH, 3.75 * INCH), abs=0.1)
    assert readback.page_sizes("cards/cards.pdf") == [card] * 18
