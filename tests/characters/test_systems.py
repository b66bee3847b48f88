"""Creation in other kinds of game: playbooks, an old-school dungeon, and a skill pyramid."""

from collections import Counter

import pikepdf
import pytest
from woodtype.characters.draft import Draft
from woodtype.characters.party import generate
from woodtype.characters.reading import read_characters
from woodtype.diagnostics import SourceError, UsageError
from woodtype.games.creation import load_creation
from woodtype.games.game import load_game

TABLES = """
playbooks:
  rows:
    - name: Pilot
      best: Cool
      picks: 2
      looks: [Oily, Neat]
      kit: [Wrench, {name: Spare engine, slots: 3}]
      moves: [{name: Burn, text: Go.}, {name: Glide, text: Land.}, {name: Armor, text: A hull.}]
    - {name: Medic, best: "sharp, COOL", picks: 1, looks: "Tired; Spotless", moves: medic_moves,
       kit: "Bandage, Saw", keepsakes: [Locket, Tooth]}
    - {name: Brute, best: [Hard], picks: 1, looks: Scarred, kit: Club,
       moves: [{name: Smash, text: Hit.}, {name: Armor, text: A hide.}]}
    - {name: Seer, best: Weird, picks: 0, keepsakes: spells}
medic_moves:
  rows: [{name: Stitch, text: Heal.}, {name: Dose, text: Calm.}]
equipment:
  rows:
    - {name: Mail, slots: 2, armor: 2}
    - {name: Shield, armor: 1}
    - {name: Chalk, slots: 0}
    - {name: Dart, slots: 0.5}
    - {name: Mule, slots: 0, room: 4}
spells:
  rows: [Shield, Sleep]
finds:
  roll: d6
  rows:
    - {roll: 1, name: Nothing, carry: []}
    - {roll: 2, name: Arms, carry: "mail, Shield"}
    - {roll: 3, name: A scroll, roll_on: spells, label: Scroll}
    - {roll: 4, name: Small, roll_on: [Dart, Chalk]}
    - {roll: 5, name: Again, roll_on: finds}
    - {roll: 6, name: Twice, carry: [{roll_on: finds}, {roll_on: finds}]}
omens:
  roll: d4
  rows:
    - {roll: 1, name: Crow}
    - {roll: 2, name: Again, roll_on: omens}
    - {roll: 3-4, name: Magic, roll_on: [spells, Comet]}
classes: {rows: [{name: Mage, hit_die: d4}, {name: Ogre, hit_die: 2d6 + 10}]}
klassen: {rows: [{name: Magier, hit_die: W4}, {name: Oger, hit_die: 4dF + 20}]}
circle: {rows: [{name: Again, roll_on: circle}]}
hoard: {rows: [{name: Twice, carry: [{roll_on: hoard}, {roll_on: hoard}]}]}
"""
STEPS = """
steps:
  playbook: {pick: playbooks, open: yes}
  stats: {assign: [2, 1, 0, -1], among: [Cool, Hard, Sharp, Weird], favor: playbook.best}
  look: {pick: playbook.looks}
  moves: {pick: playbook.moves, count: playbook.picks}
  body: {roll: 'd4 if row.key == "luck" else d6 + 10', among: [Luck, Arm, Leg], swap: 1,
         favor: Luck}
  omen: {pick: omens, common: yes}
  gear:
    slots: 6 + sum(gear.room)
    among: equipment
    carry: [Chalk, playbook.kit, {roll_on: finds}, {roll_on: playbook.keepsakes},
            {name: Veil, when: weird == 2}]
  armor: {derive: sum(gear.armor)}
story:
  memento: {pick: playbook.keepsakes, text: "A {{ line }}"}
party: {unlike: [stats]}
"""
MOVES = {
    "Pilot": (2, {"Burn", "Glide", "Armor (Pilot)"}),
    "Medic": (1, {"Stitch", "Dose"}),
    "Brute": (1, {"Smash", "Armor (Brute)"}),
    "Seer": (0, set()),
}
BEST = {"Pilot": "cool", "Medic": "sharp", "Brute": "hard", "Seer": "weird"}
SLOTS = {"Mail": 2, "Chalk": 0, "Dart": 0.5, "Spare engine": 3}


def write_game(folder, steps):
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text("title: Drift\n")
    (folder / "tables.yaml").write_text(TABLES)
    (folder / "character.yaml").write_text(steps)
    return folder


@pytest.fixture(scope="module")
def drift(tmp_path_factory):
    return load_creation(load_game(write_game(tmp_path_factory.mktemp("drift"), STEPS)))


@pytest.fixture
def with_steps(tmp_path):
    def load(*steps):
        text = "steps:\n" + "".join(f"  {step}\n" for step in steps)
        return load_creation(load_game(write_game(tmp_path / "game", text)))

    return load


def faults(creation, character):
    return [f.message for _, f in creation.run_steps(Draft(creation.rules), character).faults]


def illegal_edits(made):
    stats, book = made["stats"], made["playbook"]
    count, own = MOVES[book]
    yield {"stats": stats | {"cool": stats["hard"]}}, "is already used"
    yield {"stats": stats | {"cool": 3}}, "Cool is 3, which is not one of the numbers"
    yield {"moves": [*made["moves"][1:], "Smash" if book == "Pilot" else "Burn"]}, f"of {book}"
    yield {"look": "Scarred" if book == "Pilot" else "Oily"}, "is not among the Look"
    yield {"body": {"luck": 12, "arm": 12, "leg": 12}}, "Luck is 12, and its roll gives 1 to 4"
    yield {"body": made["body"] | {"luck": 17}}, "Luck is 17"
    yield {"omen": "Again"}, "is not a choice"
    yield {"gear": ["Mail"] * 3 + ["Dart"]}, "takes 6.5 slots, and the most allowed is 6"
    yield {"gear": [*made["gear"], "Boat (7 slots)"]}, "Boat (7 slots) takes 7"
    if count:
        yield {"moves": sorted(own)}, f"has {len(own)}, and must have {count}"
        yield {"moves": made["moves"][1:]}, f"must have {count}"


@pytest.mark.parametrize("seed", range(8))
def test_pregens_are_legal_and_each_illegal_edit_is_not(drift, seed):
    party = generate(drift, 8, seed)
    books = [made["playbook"] for made in party]
    assert set(books[:4]) == set(books[4:]) == set(MOVES)
    for made in party:
        count, own = MOVES[made["playbook"]]
        assert len(made["moves"]) == len(set(made["moves"]) & own) == count
        assert sorted(made["stats"].values()) == [-1, 0, 1, 2]
        assert made["stats"][BEST[made["playbook"]]] == 2
        assert made["body"]["luck"] == max(made["body"].values())
        assert min(made["body"].values()) <= 4
        gear = made["gear"]
        assert sum(SLOTS.get(thing, 1) for thing in gear) <= 6
        assert made["armor"] == 2 * gear.count("Mail") + gear.count("Shield")
        assert not {"Nothing", "Arms", "Again", "Twice", "Small", "A scroll"} & set(gear)
        assert ("Veil" in gear) == ("look" not in made) == (made["playbook"] == "Seer")
        assert (
            ("Saw" in gear) == bool({"Locket", "Tooth"} & set(gear)) == ("Medic" in made.values())
        )
        mementos = {"Medic": {"A Locket", "A Tooth"}, "Seer": {"A Shield", "A Sleep"}}
        assert made["memento"] in mementos.get(made["playbook"], {""})
        assert faults(drift, made) == []
        for edit, message in illegal_edits(made):
            assert message in " ".join(faults(drift, made | edit))


def test_a_further_roll_has_the_odds_of_its_dice(drift):
    weights = {name: row["weight"] for name, row in drift.field("omen").options.items()}
    chances = {name: weight / sum(weights.values()) for name, weight in weights.items()}
    assert chances == pytest.approx(
        {"Crow": 1 / 3, "Comet": 1 / 3, "Shield": 1 / 6, "Sleep": 1 / 6}
    )
    assert {"Scroll: Shield", "Shield"} <= set(drift.field("gear").options)


@pytest.mark.parametrize("size", [2, 5, 6, 8])
def test_no_row_repeats_while_another_is_unused(tmp_path, size):
    steps = f"""
steps:
  book: {{pick: [{", ".join("ABCDEFGH"[:size])}]}}
  stats: {{roll: d3, among: [X, Y]}}
party: {{unlike: [stats], strengths: stats}}
"""
    creation = load_creation(load_game(write_game(tmp_path / "game", steps)))
    for seed in range(3):
        books = [made["book"] for made in generate(creation, 12, seed)]
        assert len(set(books[:size])) == size
        assert len(set(books[6:])) == min(size, 6)


def test_pins(drift):
    pins = ["4.playbook=pilot", "2.moves=stitch", "1.cool=2", "3.luck=1", "gear=mule"]
    for seed in range(3):
        party = generate(drift, 4, seed, pins)
        assert {made["playbook"] for made in party} == set(MOVES)
        assert (party[1]["playbook"], party[1]["moves"]) == ("Medic", ["Stitch"])
        assert (party[0]["stats"]["cool"], party[2]["body"]["luck"]) == (2, 1)
        assert all({"Mule", "Chalk"} <= set(made["gear"]) for made in party)
    [brute] = generate(drift, 1, 1, ["1.playbook=brute", "1.moves=armor"])
    assert brute["moves"] == ["Armor (Brute)"]
    with pytest.raises(UsageError, match="Hard is 2, which is already used"):
        generate(drift, 1, 1, ["cool=2", "hard=2"])
    with pytest.raises(UsageError, match='"Burn" is not among the Moves of Medic'):
        generate(drift, 1, 1, ["playbook=medic", "moves=burn"])


def test_an_edited_file(drift, write):
    typed = "playbook: BRUTE\nmoves: [armor]\ngear: mule, mail, mail, mail, mail, Hat\n"
    [brute] = read_characters(drift, write("a.yaml", typed))
    assert (brute["moves"], brute["armor"]) == (["Armor (Brute)"], 8)
    assert drift.details("moves", "Armor (Brute)")["text"] == "A hide."
    assert "stats" not in brute
    [own] = read_characters(drift, write("b.yaml", "playbook: Cook\nmoves: [Burn, Dose]"))
    assert own["moves"] == ["Burn", "Dose"]
    with pytest.raises(SourceError, match="Moves of Medic") as failure:
        read_characters(drift, write("c.yaml", "playbook: Medic\nmoves:\n  - Burn"))
    assert failure.value.problem.place.line == 3


def test_the_default_sheet_has_a_line_for_each_slot(woodtype, write, tmp_path):
    write_game(tmp_path / "drift", STEPS)
    write("a.yaml", "playbook: Brute\nmoves: Armor\ngear: [Chalk, Dart, Mail, Dart, Hat]")
    woodtype("sheet", "drift", "--from", "a.yaml", "-o", "a.pdf")
    with pikepdf.open("a.pdf") as pdf:
        values = {
            str(field.T).removeprefix("c1_"): str(field.get("/V", ""))
            for field in pdf.Root.AcroForm.Fields
        }
    lines = [values[f"gear_{n}"] for n in range(1, 8)]
    assert lines == ["Mail", "(Mail)", "Hat", "Dart; Dart", "", "", "Chalk"]
    assert values["armor"] == "2"
    assert (values["moves_smash"], values["moves_armor_brute"]) == ("/Off", "/Yes")


def test_a_pyramid_of_skills_within_bounds(with_steps):
    creation = with_steps(
        "skills: {assign: [3, 2, 2, 1, 1, 1], among: [A, B, C, D, E, F, G, H], omit_zeros: yes,",
        """  least: '3 if row.key == "h" else 0', favor: [A, B]}""",
    )
    for made in generate(creation, 6, 1):
        assert Counter(made["skills"].values()) == {3: 1, 2: 2, 1: 3}
        assert [made["skills"][key] for key in "hab"] == [3, 2, 2]


def test_a_row_supplies_the_dice(with_steps):
    creation = with_steps("class: {pick: classes}", "hp: {roll: class.hit_die + 1}")
    for made in generate(creation, 12, 1):
        assert made["hp"] in {"Mage": range(2, 6), "Ogre": range(13, 24)}[made["class"]]
    assert faults(creation, {"class": "Mage", "hp": 6}) == ["Hp is 6, and its roll gives 2 to 5"]
    assert faults(creation, {"hp": 6}) == []


def test_a_rows_dice_may_be_any_that_a_formula_takes(with_steps):
    creation = with_steps("class: {pick: klassen}", "hp: {roll: class.hit_die}")
    for made in generate(creation, 6, 1):
        assert made["hp"] in {"Magier": range(1, 5), "Oger": range(16, 25)}[made["class"]]


def test_one_swap_is_not_two(with_steps):
    dice = "d4 + 10 * len(row.key)"
    creation = with_steps(f"s: {{roll: {dice}, among: [A, BB, CCC], swap: 1}}")
    assert not faults(creation, {"s": {"a": 31, "bb": 21, "ccc": 11}})
    assert faults(creation, {"s": {"a": 21, "bb": 31, "ccc": 11}})


def test_every_row_has_a_key(with_steps, write):
    creation = with_steps(
        """spell: {pick: spells, where: row.key == "sleep"}""",
        """side: {pick: [Left, Right], where: row.key == "left"}""",
        "both: {derive: spell.key + side.key}",
    )
    assert generate(creation, 1, 1)[0]["both"] == "sleepleft"
    write("keys/game.yaml", "title: Keys")
    path = write("keys/tables.yaml", "t: {rows: [{name: Big Axe, art: '{{ row.key }}.png'}]}")
    assert load_game(path.parent).table("t").rows[0]["art"] == "big axe.png"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("a: {assign: [1, 2, 3], among: [x, y]}", "3 numbers for 2 members"),
        ("a: {assign: [1], among: [x], favor: book.best}", 'A has no "'),
        ("a: {roll: d6, swap: 1}", "nothing to swap"),
        ("a: {pick: book.move}", 'no choice of Book has "move"'),
        ("a: {pick: book.looks, among: spells}", '"Oily" is not in spells'),
        ("a: {pick: circle}", "never ends"),
        ("a: {carry: [{roll_on: hoard}]}", "never ends"),
        ("a: {carry: [{roll_on: find}]}", 'no table "find"'),
        ("a: {carry: [{name: Hat, slots: big}], slots: 2}", "must be a number"),
        ("a: {carry: [{name: Hat, when: [cold]}]}", '"when" must be text'),
        ("a: {carry: [Hat, Coat], slots: 1}", "no legal character"),
    ],
)
def test_a_faulty_step_is_named(with_steps, step, message):
    with pytest.raises(SourceError, match=message) as failure:
        generate(with_steps("book: {pick: playbooks}", step), 1, 1)
    assert failure.value.problem.place.line
