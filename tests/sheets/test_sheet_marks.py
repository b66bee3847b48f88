"""Dots, tracks, clocks, drop-downs and moves, on the default sheet and in a designer's template."""

import math
import shutil
from pathlib import Path

import manual
import pytest
import readback
from formback import assert_same_ink, fields, ink, opened, without_fields
from PIL import Image
from woodtype.documents.sheet.marks import clock_segments

SKIFF = 'Skiff "); throw 1; // (\\ż)'
ADA = """
name: Ada
playbook: the pilot
ship: Tug
skills: {Fly: 4, Fix: 3}
moves: [Thick Skin, Plan 2]
harm: 2
heat: 9
xp: 3
"""


@pytest.fixture
def drift(tmp_path):
    return Path(shutil.copytree(Path(__file__).parents[1] / "fixtures/drift", tmp_path / "drift"))


def ticked(found, prefix="c1_"):
    names = (name for name, field in found.items() if field.value == "/Yes")
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def options(path, name):
    with opened(path) as pdf:
        [field] = (field for field in pdf.Root.AcroForm.Fields if name == field.T)
        return [str(option) for option in field.Opt][1:]


def test_a_characters_marks_are_ticked_and_look_the_same_when_flattened(woodtype, drift, write):
    woodtype("sheet", drift, "--from", write("c.yaml", ADA), "-o", "form.pdf")
    woodtype("sheet", drift, "--from", "c.yaml", "--flatten", "-o", "flat.pdf")
    found = fields("form.pdf")
    counts = {"skills_fly": 4, "skills_fix": 3, "harm": 2, "heat": 8, "xp": 3}
    marks = {f"{name}_{n + 1}" for name, count in counts.items() for n in range(count)}
    assert ticked(found) == marks | {"moves_thick_skin", "moves_plan_2_box"}
    assert "9 in all" in found["c1_notes2_text"].value
    values = [found[f"c1_{name}"].value for name in ("ship", "ship_text", "armor", "nerve")]
    assert values == ["Tug", "Slow and stubborn.", "3", "12"]
    assert found["c1_moves_1"].value == ""
    assert options("form.pdf", "c1_ship") == ["Tug", SKIFF]
    assert options("form.pdf", "c1_look") == ["Oil-stained", "Dress uniform", "Borrowed jacket"]
    printed = readback.text("flat.pdf")
    assert "Nothing shakes loose." in printed
    assert "Steady Hands" not in printed
    sources = "form.pdf", "flat.pdf", without_fields("form.pdf")
    form, flat, bare = (readback.picture(source, 0, 100) for source in sources)
    for name in ("skills_fly_4", "harm_1", "harm_2", "xp_3", "moves_thick_skin", "ship"):
        assert_same_ink(form, flat, bare, found[f"c1_{name}"].box, 100)
    for name in ("skills_shoot_1", "harm_5", "xp_4", "moves_dead_stick"):
        assert ink(flat, bare, found[f"c1_{name}"].box, 100)[1] is None


@pytest.mark.parametrize("count", range(2, 13))
def test_a_click_in_the_middle_of_a_segment_reaches_no_other(count):
    boxes = [segment.box for segment in clock_segments(count)]
    for number in range(count):
        angle = 2 * math.pi * (number + 0.5) / count
        x, y = 0.5 + 0.375 * math.sin(angle), 0.5 - 0.375 * math.cos(angle)
        hit = [n for n, b in enumerate(boxes) if b.left < x < b.right and b.top < y < b.bottom]
        assert hit == [number]


def test_each_playbook_gets_a_blank_with_its_own_moves(woodtype, drift):
    run = woodtype("sheet", drift, "--each", "Playbook", "--theme", "signal", "-o", "s.pdf")
    assert "on one side" in run.out
    found = fields("s.pdf")
    written = {name: f.value for name, f in found.items() if f.value and not f.is_check}
    assert written == {
        "c1_playbook": "The Pilot",
        "c1_playbook_text": "You have flown worse than this, and walked away from most of it.",
        "c1_gear_1": "Flight suit",
        "c1_gear_2": "Lucky bolt",
        "c2_playbook": "The Medic",
        "c2_playbook_text": "Somebody has to count the crew afterwards.",
        "c2_gear_1": "Field kit",
    }
    assert ticked(found, "c") == set()
    pilot, medic = (" ".join(w.text for w in readback.words("s.pdf", page)) for page in (0, 1))
    assert "Choose 2" in pilot
    assert "Choose 1" in medic
    assert ["Hard Burn" in pilot, "Hard Burn" in medic, "Spotless" in medic] == [True, False, True]
    assert 'mean "playbook"' in woodtype("sheet", drift, "--each", "playbok", status=2).err
    assert "not one" in woodtype("sheet", drift, "--each", "stats", status=2).err
    assert "--from" in woodtype("sheet", drift, "--each", "ship", "--from", "a", status=2).err


@pytest.mark.slow
def test_a_build_has_the_playbooks_sheets(woodtype, drift, tmp_path):
    woodtype("build", drift, "-o", "out")
    [path] = (tmp_path / "out").rglob("sheet-each-playbook.pdf")
    assert fields(path)["c2_playbook"].value == "The Medic"


def test_the_manuals_template_works(woodtype, drift, write):
    [template] = (text for _, _, text in manual.blocks("sheet-templates") if "part.clock" in text)
    write(
        "drift/templates/sheet.html", template.replace('"weapon", "Weapon"', '"weapon", "W", "axe"')
    )
    weapons = "weapons: {rows: [{name: Axe, damage: d8}, {name: Fist}]}"
    write("drift/tables.yaml", (drift / "tables.yaml").read_text() + weapons)
    woodtype("sheet", drift, "--from", write("c.yaml", ADA), "-o", "s.pdf")
    found = fields("s.pdf")
    assert [found[f"c1_{name}"].value for name in ("damage", "nerve")] == ["d8", "12"]
    assert found["c1_about"].value.startswith("You have flown")
    assert {"xp_3", "harm_2", "moves_thick_skin"} <= ticked(found)
    assert options("s.pdf", "c1_weapon") == ["Axe", "Fist", "axe"]


def test_many_moves_run_on_under_their_heading_and_none_is_lost(woodtype, write):
    text = "When it goes wrong, say how. " * 6
    rows = "".join(f"\n    - {{name: Trick{n}x, text: '{text}'}}" for n in range(36))
    write("g/game.yaml", "title: G")
    write("g/tables.yaml", f"tricks:\n  rows:{rows}")
    write("g/character.yaml", "steps: {knacks: {pick: tricks, count: 2, sheet: checks}}")
    woodtype("sheet", "g", "--paper", "a4", "-o", "s.pdf")
    printed = readback.text("s.pdf")
    assert all(printed.count(f"Trick{n}x") == 1 for n in range(36))
    assert printed.count("KNACKS") == 4
    assert {field.page for field in fields("s.pdf").values()} == {0, 1}


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{start: 0, sheet: dost}", 'did you mean "dots"'),
        ("{start: 0, sheet: clock}", "needs a number from 2 to 12"),
        ("{start: 0, sheet: 500 dots}", "needs a number from 1 to 20"),
        ("{derive: 3, sheet: track 4}", "not derived"),
        ("{carry: [Rope], sheet: checks}", "a list that is picked"),
    ],
)
def test_a_hint_that_cannot_be_followed_is_an_error(woodtype, write, step, message):
    write("g/game.yaml", "title: G")
    write("g/character.yaml", f"steps:\n  luck: {step}")
    printed = woodtype("sheet", "g", status=1).err
    assert "character.yaml:2" in printed
    assert message in printed


def test_the_default_sheet_shows_a_characters_own_picture_and_slots(woodtype, write, tmp_path):
    write("g/game.yaml", "title: G")
    steps = "hp: {roll: d6, sheet: current}, gear: {slots: 4, carry: [{name: Pike, slots: 2}]}"
    write(
        "g/character.yaml", f"steps: {{{steps}, aid: {{derive: 1, sheet: none}}}}\nportrait: {{}}"
    )
    Image.new("RGB", (400, 500), "#00ff00").save(tmp_path / "g/ada.png")
    write("c.yaml", "[{name: Ada, hp: 4, portrait: ada.png}, {name: Bo}]")
    woodtype("sheet", "g", "--from", "c.yaml", "-o", "s.pdf")
    found = fields("s.pdf")
    assert [found[f"c1_gear_{n}"].value for n in (1, 2, 3)] == ["Pike", "(Pike)", ""]
    assert [found[name].value for name in ("c1_hp", "c1_hp_now")] == ["4", ""]
    assert "c1_aid" not in found
    page = readback.picture("s.pdf", 0, 25.4).convert("RGB")
    frames = (page.getpixel((21, round(found[f"c{n}_name"].centre[1]))) for n in (1, 2))
    assert list(frames) == [(0, 255, 0), (255, 255, 255)]
