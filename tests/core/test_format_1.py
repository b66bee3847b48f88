"""A game and its characters, stored by Woodtype 0.1.0, must open whole in every later release.

Never edit or regenerate tests/fixtures/format-1. Its `expected` folder holds what that release made
of these files: the data, and the words of the sources that each piece printed.
"""

import json
import re
import shutil
from pathlib import Path

import formback
import pytest
import readback

STORED = Path(__file__).parents[1] / "fixtures" / "format-1"
# The templates that its manual said to start from, as that release had them.
COPIED_TEMPLATES = STORED.with_name("format-1-templates")


def expected(name):
    return json.loads((STORED / "expected" / name).read_text(encoding="utf-8"))


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(STORED / "night-post", tmp_path / "night-post")


@pytest.mark.slow
@pytest.mark.parametrize("has_copied_templates", [False, True])
def test_every_piece_prints_the_words_that_it_printed(woodtype, game, has_copied_templates):
    if has_copied_templates:
        shutil.copytree(COPIED_TEMPLATES, game / "templates")
    done = woodtype("build", game, "-o", "out")
    assert "warning" not in done.err
    for piece, words in expected("words.json").items():
        path = Path("out/night-post", piece)
        printed = readback.letters(readback.text(path))
        assert [word for word in words.split() if word not in printed] == [], piece


@pytest.mark.parametrize("command", ["deck", "odds"])
def test_cards_and_odds_are_the_same_data(woodtype, game, command):
    woodtype(command, game, "-o", "now.json")
    assert json.loads(Path("now.json").read_text(encoding="utf-8")) == expected(f"{command}.json")


@pytest.mark.parametrize("name", ["characters.yaml", "characters.json"])
def test_every_value_of_a_character_reaches_its_sheet(woodtype, game, name):
    done = woodtype("sheet", game, "--from", STORED / name, "-o", "sheets.pdf")
    assert "warning" not in done.err
    values = {name: field.value for name, field in formback.fields("sheets.pdf").items()}
    stored = json.loads((STORED / "characters.json").read_text(encoding="utf-8"))["characters"]
    for number, character in enumerate(stored, 1):
        own = {re.sub(r"^c\d+_", "", n): v for n, v in values.items() if n[1] == str(number)}
        for key, value in character.items():
            if isinstance(value, dict):
                assert {part: int(own[f"{key}_{part}"]) for part in value} == value
            elif isinstance(value, list):
                assert [own[f"{key}_{at}"] for at in range(1, len(value) + 1)] == value
            else:
                assert own[key] == str(value)
