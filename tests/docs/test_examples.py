"""The manual's examples do what it says, and its messages are real."""

import re
from pathlib import Path

import manual
import pytest
import readback
import yaml
from PIL import Image
from woodtype.characters.party import generate
from woodtype.characters.steps import STEPS
from woodtype.documents.export import shops
from woodtype.games.creation import load_creation
from woodtype.games.game import load_game


def examples(page, language):
    return [text for _, kind, text in manual.blocks(page) if kind == language]


def without_amounts(text):
    """Lines, pixels and the like are left out, since they change with the themes."""
    return re.sub(r" \d+ ", " ", text)


def test_the_contents_list_every_page():
    listed = set(re.findall(r"\]\(([\w/-]+\.md)\)", manual.page("README")))
    pages = {path.relative_to(manual.DOCS).as_posix() for path in manual.DOCS.rglob("*.md")}
    assert listed == pages - {"README.md"}


@pytest.mark.slow
def test_every_message_that_is_quoted_is_real(woodtype, write):
    said = []

    def run(*arguments, status=1):
        said.append(woodtype(*arguments, status=status).err)

    Image.new("RGB", (120, 90), "red").save("axe.png")
    for name, text, status in [
        ("long.csv", "Name,Effect\nWish," + "You may ask for anything at all. " * 50, 1),
        ("rune.csv", "Name,Effect\nRune,A \U0010fffd sign", 1),
        ("accents.csv", "Name,Effect\nEpée,Une lame très fine.".encode("cp1252"), 0),
        ("icon.csv", "Name,Effect\nAxe,Gain :hart: now.", 1),
        ("things.csv", "Thing,Power\nAxe,Chop.", 1),
        ("blurry.csv", "Name,Effect,Image\nAxe,Chop.,axe.png", 0),
        ("missing.csv", "Name,Effect,Image\nAxe,Chop.,ax.png", 1),
    ]:
        write(name, text)
        run("deck", name, status=status)
    write("spells.csv", "Name\nSpark")
    write("spells-deck.pdf", "Someone else's file")
    run("deck", "spells.csv")
    run("deck", "spell.csv")
    write("posse.yaml", "name: Ada\nattributes: {tough: 5, guts: 2}")
    run("sheet", "rattlesnakes", "--from", "posse.yaml")
    write("map.md", "# Map\n\n![Map](axe.png){width=100mm}")
    run("export", "map.md", "--for", "drivethrurpg")
    write("my-game/rules.yaml", "air: 3")
    write("my-game/rulebook/01-start.md", "# One\n\nYou have {{ aire }} tanks.\n\n[x](#nowhere)")
    write("my-game/rulebook/02-end.md.txt", "# Two")
    for settings in [
        "",
        "taglin: One way up",
        "tagline: Salvage: The Game",
        "look:\n  accent: #123456",
        "look:\n  accent: “#123456”",
        'look:\n\taccent: "#123456"',
        'look:\naccent: "#123456"',
    ]:
        write("my-game/game.yaml", f"title: Salvage\n{settings}\n")
        run("check", "my-game")

    quoted = "".join(examples("troubleshooting", "text") + examples("basics", "text")).splitlines()
    quoted += re.findall(r"`(error: .*?)`", manual.page("troubleshooting"))
    # Many computers have a font for the page's hieroglyph, so another character stands in for it.
    quoted = [line.split('"𓀀"')[0] for line in quoted]
    real = without_amounts("".join(said))
    assert [line for line in quoted if without_amounts(line) not in real] == []


def test_the_smallest_game_prints_its_rule(woodtype, write):
    for _, _, text in manual.blocks("formats")[:3]:
        write("g/" + re.search(r"[\w/-]+\.(yaml|md)", text)[0], text)
    assert woodtype("book", "g").err == ""
    assert "You start with 3 tanks of air." in readback.text("g-rulebook.pdf")


def test_the_first_table_of_odds_is_as_shown(woodtype, write):
    write("g/game.yaml", "title: G")
    write("g/odds.yaml", examples("odds", "yaml")[0])
    assert woodtype("odds", "g").out.split() == examples("odds", "text")[0].split()


def test_the_first_character_and_each_kind_of_step_make_pregens(woodtype, write):
    write("g/game.yaml", "title: G")
    write("g/decks/gear.csv", "title,count\nRope,4\nLamp,4")
    rows = re.findall(r"(?m)^\| \[?`(\w+)`.*\| `(\w+: \{.*\})` \|$", manual.page("characters"))
    assert {step for step, _ in rows} == STEPS.keys()
    each_step = "steps:\n" + "".join(f"  {example}\n" for _, example in rows)
    for steps in (examples("characters", "yaml")[0], each_step):
        write("g/character.yaml", steps)
        woodtype("pregens", "g", "-n", "1", "--seed", "1", "-o", "made.yaml")
        [made] = yaml.safe_load(Path("made.yaml").read_text(encoding="utf-8"))["characters"]
        assert made.keys() >= yaml.safe_load(steps)["steps"].keys()


def test_the_creation_step_to_add_works(woodtype, write, monkeypatch):
    module = {}
    exec(examples("extending", "python")[1], module)
    monkeypatch.setitem(STEPS, "between", module["Between"])
    write("g/game.yaml", "title: G")
    write("g/character.yaml", "steps:\n  age: {between: [16, 18]}")
    made = generate(load_creation(load_game(Path("g").resolve())), 30, 1)
    assert {character["age"] for character in made} == {16, 17, 18}
    refused = woodtype("pregens", "g", "--set", "age=70", status=2)
    assert "the most allowed is 18" in refused.err


def test_the_print_shop_to_add_is_a_whole_record():
    [shop] = eval("{" + examples("extending", "python")[0] + "}", dict(vars(shops))).values()
    assert shop.page_count(9, shops.Size(148, 210)) == 12
    assert [shop.spine_width(pages, is_gray=True) for pages in (44, 100)] == [0, 5.5]
