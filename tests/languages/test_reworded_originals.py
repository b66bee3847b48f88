"""`check` tells when the original of a translation has been reworded."""

from pathlib import Path

import pytest

CHAPTER = "# Start\n\nRoll two dice\nand add them.\n\nThe lowest roll goes first.\n"
CARDS = "- {title: Axe, text: It cuts wood.}\n- {title: Rope, text: It holds.}\n"


@pytest.mark.slow
def test_a_reworded_original_is_named_until_the_translation_is_marked(woodtype, write):
    write("g/game.yaml", "format: 1\ntitle: T")
    write("g/rulebook/1.md", CHAPTER)
    write("g/decks/core.yaml", CARDS)
    write("g/translations/fr/rulebook/1.md", "# Début\n\nLancez deux dés.\n\nLe plus bas joue.\n")
    write("g/translations/fr/decks/core.yaml", "Axe: {title: Hache, text: Elle coupe.}")
    assert "needs --lang" in woodtype("check", "g", "--remember", status=2).err
    assert "add --remember" in woodtype("check", "g", "--lang", "fr").err
    woodtype("check", "g", "--lang", "fr", "--remember")

    write("g/rulebook/1.md", CHAPTER.replace("lowest", "highest").replace("dice\n", "dice "))
    write("g/decks/core.yaml", CARDS.replace("wood", "iron").replace("holds", "frays"))
    warnings = [line for line in woodtype("check", "g").err.splitlines() if "warning:" in line]
    assert [line.partition(":")[0] for line in warnings] == ["g/decks/core.yaml", "g/rulebook/1.md"]
    assert '1.md:5: warning: "The highest roll goes first." has changed' in warnings[1]
    woodtype("check", "g", "--lang", "fr", "--remember")
    assert "--remember" not in woodtype("check", "g", "--lang", "fr").err

    write("g/rulebook/1.md", CHAPTER.partition("The lowest")[0])
    assert "a passage has gone" in woodtype("check", "g").err
    Path("g/translations/fr/.originals.json").write_text("<<<<<<<")
    assert "damaged" in woodtype("check", "g", status=1).err
