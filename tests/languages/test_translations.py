"""A translation laid over a game."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pikepdf
import pytest
import readback
import yaml
from woodtype.api import Shop
from woodtype.bundle import CONTENT
from woodtype.characters.party import generate
from woodtype.diagnostics import collecting
from woodtype.games.creation import load_creation
from woodtype.games.decks import load_deck
from woodtype.games.game import load_game
from woodtype.games.translation_check import check_translation
from woodtype.games.unused_files import warn_of_unused_files
from woodtype.sources.values import plain
from woodtype.theme.theme import theme_of

ORIGINAL = {
    "game.yaml": "title: Moor\ngm: Boggart\nfacts: {Players: Two, Time: An hour}",
    "rules.yaml": "limit: 21",
    "tables.yaml": """
weapons:
  title: Weapons
  columns: {Weapon: "{{ name }}", Damage: "{{ damage }}"}
  rows:
    - {name: Knife, damage: d4, cost: 2}
    - {name: Axe, damage: d8, cost: 5}
""",
    "rulebook/1.md": "# Start\n\nReach {{ limit }}. See [arms](#the-arms).\n\n::table weapons\n",
    "rulebook/2.md": "# The Arms\n\nThey are all sharp things.\n",
    "rulebook/3.md": "---\naudience: boggart\n---\n# Secrets\n\nThe butler.\n",
}
FRENCH = {
    "game.yaml": "title: Lande\ngm: Lutin\nfacts: {Joueurs: Deux, Durée: Une heure}",
    "tables.yaml": """
weapons:
  title: Armes
  columns: {Arme: "{{ name }}", Dégâts: "{{ damage }}"}
  rows: {Axe: Hache, Knife: {name: Couteau}}
""",
    "rulebook/1.md": "# Début\n\nVisez {{ limit }}. Voir [armes](#the-arms).\n\n::table weapons\n",
    "rulebook/2.md": "# Les armes\n\nTranchantes.\n",
    "rulebook/3.md": "# Mystères\n\nLe majordome.\n",
}
CHARACTER = """
steps:
  stats: {allocate: 3, among: [Might, Wits]}
  weapon: {pick: weapons}
  reach: {derive: 'might + (10 if weapon.name == "Axe" else 0)'}
"""


@pytest.fixture
def game(write):
    def written(original=(), french=()):
        for name, text in {**ORIGINAL, **dict(original)}.items():
            write(f"moor/{name}", text)
        for name, text in {**FRENCH, **dict(french)}.items():
            write(f"moor/translations/fr/{name}", text)
        return Path("moor").resolve()

    return written


def problems_of(folder, lang="fr"):
    with collecting() as problems:
        loaded = load_game(folder, lang)
        warn_of_unused_files(loaded)
        if loaded.files.layers:
            check_translation(loaded, True)
    return "\n".join(map(str, problems))


def test_an_edition_follows_the_rules_and_keeps_secrets(game, woodtype, write):
    game()
    woodtype("book", "moor", "--lang", "FR", "--audience", "players")
    assert "21" in readback.text("moor-fr-players-guide.pdf")
    write("moor/rules.yaml", "limit: 34")
    woodtype("book", "moor", "--lang", "fr", "--audience", "players")
    printed = " ".join(readback.text("moor-fr-players-guide.pdf").casefold().split())
    for words in ("visez 34", "couteau d4", "hache d8", "dégâts", "tranchantes"):
        assert words in printed
    assert "majordome" not in printed
    assert "knife" not in printed


def test_a_build_has_each_edition(write, woodtype):
    write("moor/game.yaml", "title: Moor")
    write("moor/decks/core.yaml", "- {title: Fog, text: Hide., count: 2}")
    write("moor/translations/pt_br/decks/core.yaml", "- {title: Névoa}")
    woodtype("build", "moor")
    assert readback.text("build/moor/deck.pdf").casefold().count("fog") == 2
    assert readback.text("build/moor-pt-BR/deck.pdf").casefold().count("névoa") == 2
    assert "moor-pt-BR/deck.pdf" in Path("build/index.html").read_text(encoding="utf-8")
    built = Shop(lang="pt-br").build("moor", out="one").files
    assert [path.parent.name for path in built if path.suffix == ".pdf"] == ["moor-pt-BR"]


def test_lang_comes_before_a_loose_files_own(write, woodtype):
    write("a.md", "---\nlang: de_at\n---\n# A\n\nText.")
    for name, options, language in (("a", (), "de-AT"), ("a-pt-BR", ("--lang", "pt_br"), "pt-BR")):
        woodtype("book", "a.md", *options)
        with pikepdf.open(f"{name}-rulebook.pdf") as pdf:
            assert pdf.Root.Lang == language
    assert "not a language code" in woodtype("book", "a.md", "--lang", "French", status=2).err


def test_a_region_falls_back_to_its_language(game, write):
    folder = game(french={"art/map.svg": "<svg/>"}, original={"art/map.svg": "<svg/>"})
    write("moor/translations/fr-CA/tables.yaml", "weapons: {rows: {Knife: Canif}}")
    canadian = load_game(folder, "fr-CA")
    assert [row["name"] for row in canadian.table("weapons").rows] == ["Canif", "Hache"]
    assert (canadian.manifest.title, theme_of(canadian).language) == ("Lande", "fr-CA")
    assert list(canadian.manifest.facts) == ["Joueurs", "Durée"]
    assert theme_of(canadian).find("art/map.svg") == folder / "translations/fr/art/map.svg"
    assert load_game(folder, "en").manifest.title == "Moor"
    assert "this game has no translations/de (it has fr, fr-CA)" in problems_of(folder, "de")


def test_a_formula_may_be_used_less_often_but_not_typed_out(game):
    original = {"rulebook/2.md": "# The Arms\n\n{{ limit }}, I say, {{ limit }}."}
    for text, is_lacking in (("{{ limit }} !", False), ("{{ limit }}, oui, 21.", True)):
        folder = game(original, {"rulebook/2.md": f"# Les armes\n\n{text}"})
        assert ("lacks {{ limit }}" in problems_of(folder)) == is_lacking


def test_a_translation_words_the_games_templates(game):
    sheet = {"templates/sheet.html": '{{ _("Luck") }} {{ _("Name") }} {{ _("Wounds") }}'}
    listed = problems_of(game(sheet, {"wording/fr.yaml": "Luck: Chance"}))
    assert listed.endswith('wording/fr.yaml lacks "Wounds"')
    assert load_game(game(), "fr").rules.wording.gettext("Luck") == "Chance"


def test_what_needs_no_translation_is_not_listed(game):
    dice = {"art/dice.svg": "<svg><title>Two dice</title><text>6</text></svg>"}
    same = {"tables.yaml": FRENCH["tables.yaml"].replace("Hache", "Axe")}
    assert problems_of(game(dice, same)) == ""
    left_out = {"tables.yaml": FRENCH["tables.yaml"].replace("Axe: Hache, ", "")}
    assert '"Axe"' in problems_of(game(french=left_out))


def test_a_complete_translation_has_nothing_to_report(game):
    assert problems_of(game(french={"wording/fr.yaml": "Contents: Menu"})) == ""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("rules.yaml", "limit: 3", "fr/rules.yaml: error: a translation has no rules.yaml"),
        ("rulebook/1.md", "# Début\n\n::table weapons", "lacks {{ limit }}"),
        ("rulebook/1.md", "# Début\n\n{{ words(limit) }}", "lacks ::table weapons"),
        ("rulebook/2.md", "# Les armes\n\nThey are all sharp things.", 'lines 3: "They are all'),
        ("rulebook/2.md", ORIGINAL["rulebook/2.md"], "fr/rulebook/2.md is still the same"),
        ("rulebook/4-fin.md", "# Fin", "4-fin.md: warning: this replaces nothing"),
        ("tables.yaml", "weapons: {title: Armes}", 'lines 4, 6-7: "Weapon", "Damage", "Knife"'),
        ("tables.yaml", "weapons:\n rows: [{cost: 3}, {}]", "fr/tables.yaml:2:16: warning"),
        ("tables.yaml", "weapons: {rows: [{damage: W6}, {}]}", 'the original has "d4"'),
        ("tables.yaml", "weapons: {rows: [Couteau]}", "error: this list has 1 entries"),
        ("tables.yaml", "weapons: {rows: {Knif: Couteau}}", 'did you mean "Knife"'),
        ("tables.yaml", "weapons: {rows: [{nmae: Couteau}, {}]}", 'did you mean "name"'),
        ("tables.yaml", "weapons: {rows: [Lame, Lame]}", 'translates both "Knife" and "Axe"'),
        ("tables.yaml", "armes: {rows: [Couteau]}", 'the original has no "armes"'),
        ("tables.yaml", "weapons:\n\n title: '{{ limite }}'", "fr/tables.yaml:3:10: error"),
    ],
)  # fmt: skip
def test_what_check_reports(game, name, text, expected):
    assert expected in problems_of(game(french={name: text}))


@pytest.mark.parametrize(
    ("name", "original", "french"),
    [
        ("core.yaml", "- {title: Fog, Range: 3, count: 2}", "- {titre: Brume, Portée: 3}"),
        ("core.csv", "Title,Range,Count\nFog,3,2", "Titre;Portée;Quantité\nBrume;3;2"),
    ],
)
def test_a_deck_keeps_the_numbers_of_its_original(game, write, name, original, french):
    folder = game({f"decks/{name}": original}, {f"decks/{name}": french})
    for number, warnings in (("3", 0), ("4", 1)):
        write(f"moor/decks/{name}", original.replace("3", number))
        with collecting() as problems:
            [card] = load_deck(load_game(folder, "fr"), "core").cards
        assert (card.title, card.count, plain(dict(card.fields))) == ("Brume", 2, {"Portée": "3"})
        assert [problem.fails_check for problem in problems] == [True] * warnings


@pytest.mark.slow
def test_pins_and_character_files_work_in_any_edition(game, woodtype):
    french = {"character.yaml": "steps: {stats: {among: [Force, Esprit]}}"}
    sheet = "{% call sheet() %}{{ field('weapon') }}"
    sheet += "{{ original(tables.weapons[0].name) }} {{ tables.weapons[0].name }}{% endcall %}"
    game({"character.yaml": CHARACTER, "templates/sheet.html": sheet}, french)
    pins = ("--set", "weapon=axe", "--set", "force=2", "--set", "wits=1")
    woodtype("pregens", "moor", "--lang", "fr", "-n", "1", *pins, "-o", "one.json")
    [made] = json.loads(Path("one.json").read_bytes())["characters"]
    assert made == {"stats": {"might": 2, "wits": 1}, "weapon": "Hache", "reach": 12}
    woodtype("sheet", "moor", "--from", "one.json", "--flatten")
    assert "Axe" in readback.text("moor-sheet.pdf")
    woodtype("sheet", "moor", "--lang", "fr")
    assert "Knife Couteau" in readback.text("moor-fr-sheet.pdf")


@pytest.mark.parametrize("name", ["legends-of-the-west", "only-a-hammer"])
def test_a_seed_gives_the_same_characters_when_every_name_is_translated(write, name):
    folder = Path(shutil.copytree(CONTENT / name, name)).resolve()
    original = load_game(folder)
    tables = {}
    for table in original.tables.values():
        rows = [{"name": f"Zz{row['name']}"} if "name" in row else {} for row in table.rows]
        tables.setdefault(table.name.place.path.name, {})[str(table.name)] = {"rows": rows}
    if (folder / "decks/core.yaml").exists():
        tables["decks/core.yaml"] = [f"Zz{c.title}" for c in load_deck(original, "core").cards]
    for file, content in tables.items():
        write(f"{name}/translations/xx/{file}", yaml.safe_dump(content))
    first, second = (
        json.dumps(generate(load_creation(load_game(folder, lang)), 6, 5)) for lang in ("", "xx")
    )
    assert "Zz" in second
    assert second.replace("Zz", "") == first


def test_a_copy_keeps_its_translations_and_their_schemas_allow_words_alone(game, woodtype):
    game()
    woodtype("new", "game", "fen", "--from", "moor")
    path = Path("fen/translations/fr/tables.yaml")
    text = path.read_text(encoding="utf-8")
    schema = json.loads((path.parent / text.splitlines()[0].partition("=")[2]).read_bytes())
    jsonschema.validate(yaml.safe_load(text), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"weapons": {"titel": "Armes"}}, schema)


def test_a_further_roll_is_words_only_where_it_lists_names(game):
    finds = """
finds:
  rows:
    - {name: Weapon, roll_on: weapons}
    - {name: Either, roll_on: [weapons, charms]}
    - {name: Blade, roll_on: [Dagger, Sword]}
charms: {file: charms.csv}
"""
    french = "finds:\n  rows: [Arme, Choix, {name: Lame, roll_on: [Dague, Sword]}]\n"
    said = problems_of(
        game(
            {
                "finds.yaml": finds,
                "charms.csv": "name,roll_on\nCursed thing,weapons\n",
                "character.yaml": "steps: {kit: {carry: [{roll_on: [Rope, finds]}]}}",
            },
            {
                "finds.yaml": french,
                "charms.csv": "name,roll_on\nObjet maudit,weapons\n",
                "character.yaml": "steps: {kit: {carry: [{roll_on: [Corde, finds]}]}}",
            },
        )
    )
    assert re.findall(r'"(\w+)"', said) == ["Sword"]
    assert "warning" not in said
    assert "error" not in said
