"""What a game of format 1 could already hold keeps its meaning, beside newer syntax like it."""

import json
from pathlib import Path

import pytest
import readback
from woodtype.diagnostics import collecting
from woodtype.games.chapters import load_chapters
from woodtype.games.game import load_game
from woodtype.markup.document import DocumentReader
from woodtype.markup.tree import text_of
from woodtype.sources.values import Text


@pytest.fixture
def game(write):
    def make(files, settings=""):
        for name, text in files.items():
            write(f"g/{name}", text)
        write("g/game.yaml", f"format: 1\ntitle: G\n{settings}")
        return load_game(Path("g").resolve())

    return make


@pytest.mark.parametrize("name", ["mean", "chance", "lowest", "count", "matching"])
def test_a_rule_or_a_field_may_have_the_name_of_a_function(game, name):
    with collecting() as problems:
        rules = game({"rules.yaml": f"{name}: rank * 2\nmore: {name}(3) + 1"}).rules
        assert rules.expand(Text(f"{{{{ {name}(4) }}}} {{{{ more }}}}")) == "8 7"
        rules = game({"rules.yaml": f"twice: {name} * 2"}).rules
        assert rules.expand(Text("{{ twice }} {{ twice(5) }}"), {name: 3}) == "6 10"
    assert not problems


@pytest.mark.parametrize(
    ("language", "noun", "printed"),
    [("fr", "carte", "cartes"), ("pt-BR", "dado", "dados"), ("de", "Chip", "Chips")],
)
def test_a_noun_given_in_one_form_takes_an_s(game, language, noun, printed):
    text = Text("{{ plural(1, noun) }}, {{ plural(2, noun) }}")
    rules = game({}, f"language: {language}").rules
    assert rules.expand(text, {"noun": noun}) == f"1 {noun}, 2 {printed}"


def test_percent_signs_hide_nothing_in_a_chapter(game):
    typed = "Roll %% for loot, and %% for traps, then %% again."
    with collecting() as problems:
        loaded = game({"rulebook/a.md": typed})
        [chapter] = load_chapters(loaded, for_players=True)
        assert text_of(DocumentReader(loaded, lambda _: False).read(chapter.text)) == typed
    assert not problems


def test_a_rows_own_roll_on_and_carry_are_only_fields(woodtype, game):
    game(
        {
            "tables.yaml": "mounts: {rows: [{name: Mule, roll_on: d6, carry: 200 lb}]}",
            "character.yaml": "steps:\n  mount: {pick: mounts}\n"
            "  gear: {carry: [Rope, '{{ mount.name }}']}",
        }
    )
    done = woodtype("pregens", "g", "--count", "1", "-o", "now.json")
    [character] = json.loads(Path("now.json").read_text())["characters"]
    assert (character["mount"], character["gear"]) == ("Mule", ["Rope", "Mule"])
    assert '"Mule" leads to no further roll' in done.err


def test_folders_of_notes_are_no_theme_wording_or_translation(woodtype, game):
    game(
        {
            "decks/cards.yaml": "- {title: Rope, text: Long.}",
            "themes/woodtype/ideas.md": "Loss.",
            "wording/faq.yaml": "- Say GM, and not referee.",
            "translations/old/game.yaml": "- a draft",
        }
    )
    assert "warning" not in woodtype("build", "g", "-o", "out").err
    assert [path.name for path in Path("out").iterdir() if path.is_dir()] == ["g"]


def test_a_web_sites_front_matter_stops_no_book(woodtype, write):
    front = (
        "theme: dark\ncover: img/a.png\nsize: large\nversion: [1, 2]\ncontents: [a]\ncolumns: 12"
    )
    done = woodtype("book", write("a.md", f"---\n{front}\n---\nMud and fog."), "-o", "a.pdf")
    assert 'warning: there is no theme "dark"' in done.err
    assert "Mud and fog." in readback.text("a.pdf")


def test_a_column_that_a_template_reads_by_name_stays_the_templates(woodtype, write):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/decks/core.csv", "title,pic,Rules Text,how many\nWolf,wolf,Bites twice,3\n")
    write(
        "g/templates/card.html", '<p>{{ card.title }} {{ card.pic }} {{ card["Rules Text"] }}</p>'
    )
    woodtype("deck", "g", "--layout", "fronts", "-o", "d.pdf")
    assert " ".join(readback.text("d.pdf").split()).count("Wolf wolf Bites twice") == 3
