"""What a kit's pieces must not do: show a secret, or lose a word."""

import json
from pathlib import Path

import pytest
import readback


@pytest.fixture
def game(write):
    write("g/game.yaml", "title: Masks")
    write("g/character.yaml", "steps:\n  aims: {pick: [Kestrel, Plover], count: 2, secret: 1}")
    write("g/kit/note.md", "# Note\n\nPlain words, and *slanted* ones.")

    def with_piece(piece):
        write("g/kit.yaml", f"spares: 0\nwithout: [tents, safety]\ncontents: [{piece}]")
        return "kit", "g", "-o", "kit.pdf", "--players", 1, "--seed", 1

    return with_piece


def test_a_piece_for_each_character_is_told_no_secret(woodtype, write, game):
    write("g/kit/poster.md", "# Wanted\n\nPoster says {{ aims }} and ends.")
    woodtype(*game("{cards: kit/poster.md, each: characters}"))
    woodtype("pregens", "g", "-n", 1, "--seed", 1, "-o", "p.json")
    known, _secret = json.loads(Path("p.json").read_bytes())["characters"][0]["aims"]
    assert f"Poster says {known} and ends." in readback.text("kit.pdf")


def test_words_that_a_style_hides_stop_the_kit(woodtype, write, game):
    write("g/templates/kit.css", "em { display: none }")
    err = woodtype(*game("{cards: kit/note.md}"), status=1).err
    assert 'note.md:3: error: text is lost in layout, from "slanted"' in err
