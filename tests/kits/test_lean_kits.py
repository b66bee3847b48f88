"""Kits with nothing to cut or fold."""

import json
from pathlib import Path

import pytest
import readback
from PIL import ImageChops
from readback import letters

MOST_SHEETS = {
    "fill-your-hands": 6,
    "rattlesnakes": 6,
    "legends-of-the-west": 7,
    "only-a-hammer": 6,
}
MAP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<path fill="#00f" d="M0 0h2v1H0z"/></svg>"""


@pytest.mark.parametrize(("game", "most"), MOST_SHEETS.items())
@pytest.mark.slow
def test_each_of_four_players_has_a_sheet_of_a_small_kit(woodtype, game, most):
    woodtype("kit", game, "--lean", "--seed", 1, "-o", "kit.pdf")
    woodtype("pregens", game, "-n", 4, "--seed", 1, "-o", "four.json")
    four = json.loads(Path("four.json").read_text("utf-8"))["characters"]
    pages = list(map(letters, readback.page_texts("kit.pdf")))
    assert len(pages) <= 2 * most
    assert f"printall{len(pages)}pages" in pages[0]
    assert "scissors" not in pages[0]
    for seat, character in enumerate(four):
        front = len(pages) - 8 + 2 * seat
        assert letters(character["name"]) in pages[front]
        if secret := character.get("goals", [""])[-1]:
            assert [n for n, text in enumerate(pages) if letters(secret) in text] == [front + 1]
        else:
            assert pages[front + 1] == pages[-1], "the rules"


@pytest.fixture
def game(write):
    write("g/game.yaml", "format: 1\ntitle: Night Shift\n")
    write("g/character.yaml", "steps: {luck: {roll: d6}}\n")
    write("g/folk.yaml", "folk: {rows: [Keeper, Gull]}\n")
    write("g/npc.md", "# {{ name }}\n\nMeet {{ name }}.\n")
    for name in ("script", "rules", "advice", "extra"):
        write(f"g/{name}.md", f'# {name}\n\n{name}word {{{{ "lean" if lean else "full" }}}}.\n')


def test_a_kit_that_never_says_lean_has_its_pages_and_rules(woodtype, write, game):
    pieces = "{page: script.md}, {cards: rules.md, copies: players}, {tokens: Luck, copies: 9}"
    write("g/kit.yaml", f"contents: [{pieces}]\n")
    woodtype("kit", "g", "--lean", "--players", 2, "-o", "kit.pdf")
    first, script, _, back, _, other_back = readback.page_texts("kit.pdf")
    assert "luckusecoins" in letters(first)
    assert "scriptword lean" in script
    assert "rulesword" in back
    assert back == other_back


def test_the_key_says_what_is_in_and_a_long_scenario_keeps_its_type_and_map(woodtype, write, game):
    words = [
        f"Place {n} lies past the ford, where the miller keeps her dogs and waits. "
        for n in range(140)
    ]
    paragraphs = ["".join(words[n : n + 5]) for n in range(0, 140, 5)]
    paragraphs.insert(16, "![The valley](map.svg){.wide}")
    write("g/map.svg", MAP)
    write("g/tale.md", "# Tale\n\n" + "\n\n".join(paragraphs))
    write(
        "g/kit.yaml",
        """setup: [Sit down., {text: Cut it., lean: Skip it.}, {text: Fold it., lean: No}]
contents:
  - page: script.md
  - page: tale.md
  - {page: advice.md, lean: no}
  - {page: extra.md, lean: only, for: table}
  - {cards: npc.md, each: folk, lean: yes}
  - {page: rules.md}
  - {mat: Tide, track: {to: 3}, lean: Count aloud.}
""",
    )
    woodtype("kit", "g", "--lean", "--players", 2, "-o", "kit.pdf")
    pages = readback.page_texts("kit.pdf")
    assert len(pages) == 10
    for said in ("Sit down.", "Skip it.", "Count aloud.", "scriptword"):
        assert letters(said) in letters(pages[0])
    assert not any(word in " ".join(pages) for word in ("Cut it", "Fold it", "advice"))
    assert all(f"Place {n} " in " ".join(pages[1:4]) for n in range(140))
    assert "Meet Keeper" in pages[4]
    assert "Meet Gull" in pages[4]
    assert "extraword" in pages[-1]
    blue = readback.picture("kit.pdf", 2, dpi=25.4).convert("RGB").split()
    left, _, right, bottom = (
        ImageChops.subtract(blue[2], blue[0]).point(lambda v: v > 200).getbbox()
    )
    assert right - left > 180
    text = [word for word in readback.words("kit.pdf", 2) if word.text == "miller"]
    assert min(word.top for word in text) > bottom

    woodtype("kit", "g", "--players", 2, "-o", "full.pdf")
    full = readback.text("full.pdf")
    assert "adviceword full" in full
    assert "Cut it." in full
    assert "extraword" not in full


def test_tokens_cannot_be_in_a_lean_kit(woodtype, write, game):
    write("g/kit.yaml", "contents: [{tokens: Luck, lean: yes}]\n")
    assert "nothing to cut or fold" in woodtype("kit", "g", "--lean", status=1).err


def test_the_mark_of_an_addition_is_printed_whole(woodtype, write, game):
    write("g/rules.md", "# Rules\n\nTheirs.\n\n:addition: Ours.\n")
    write("g/kit.yaml", "contents: [{page: rules.md, for: table}]\n")
    woodtype("kit", "g", "--lean", "--players", 1, "-o", "kit.pdf")
    page = next(n for n, text in enumerate(readback.page_texts("kit.pdf")) if "Ours." in text)
    words = {word.text: word for word in readback.words("kit.pdf", page)}
    theirs, ours = words["Theirs."], words["Ours."]
    box = (theirs.left - 0.5, ours.top - 1, ours.left - 0.5, ours.bottom + 1)
    mark = readback.picture("kit.pdf", page, dpi=254).crop([round(10 * mm) for mm in box])
    left, _, right, _ = ImageChops.invert(mark).getbbox()
    assert right - left >= 20


@pytest.mark.parametrize(("step", "is_dealt"), [("{roll: d6}", False), ("{deal: job}", True)])
def test_players_take_cards_from_the_deck_only_if_they_are_dealt_some(
    woodtype, write, game, step, is_dealt
):
    write("g/character.yaml", f"steps: {{luck: {step}}}\n")
    write("g/decks/jobs.csv", "title,type,count\nCook,job,9\n")
    write("g/kit.yaml", "contents: [{page: script.md}]\n")
    woodtype("kit", "g", "--lean", "--players", 1, "-o", "kit.pdf")
    first = readback.page_texts("kit.pdf")[0]
    assert "The deck" in first
    assert ("Each player takes" in first) == is_dealt


def test_the_lists_above_a_script_share_the_width_and_stand_clear_of_it(woodtype, write, game):
    bring = "Thirty six-sided dice, six for each player and the remainder spare"
    pages = "{page: script.md}, {page: advice.md}"
    write("g/kit.yaml", f"bring: ['{bring}']\nsetup: [Sit down.]\ncontents: [{pages}]\n")
    woodtype("kit", "g", "--lean", "--players", 1, "-o", "kit.pdf")
    words = {word.text: word for word in readback.words("kit.pdf", 0)}
    assert words["remainder"].bottom == pytest.approx(words["six-sided"].bottom, abs=0.5)
    assert words["SCRIPT"].top - words["why."].bottom > 6
