"""character.yaml, in a game that is none of the bundled ones."""

import shutil
from collections import Counter
from statistics import mean

import pytest
from woodtype.characters.party import generate
from woodtype.characters.reading import read_characters
from woodtype.diagnostics import SourceError, UsageError


def test_rolls_are_honest(creation, salvage):
    divers = [diver for seed in range(150) for diver in generate(creation(salvage), 6, seed)]
    rolled = [rank for diver in divers for rank in diver["attributes"].values()]
    assert (min(rolled), max(rolled)) == (3, 18)
    assert mean(rolled) == pytest.approx(10.5, abs=0.2)
    assert Counter(diver["suit"] for diver in divers)["Canvas"] / 900 == pytest.approx(
        34 / 36, 0.03
    )
    for diver in divers:
        assert diver["stamina"] == max(1, diver["attributes"]["str"] // 3 + diver["grit"])
        bought = Counter(diver["supplies"])
        spent = 15 * bought["air tank"] + 10 * bought["lamp"]
        assert 0 < spent == diver["coins"] - diver["coins_unspent"] <= diver["coins"]


def test_copies_of_a_card_and_tables_of_names(creation, salvage):
    divers = generate(creation(salvage), 7, 1)
    finds = Counter(title for diver in divers for title in diver["finds"])
    assert finds.total() == 14
    assert finds <= Counter(Rope=10, Pearl=1, Knife=4)
    assert {diver["name"][0] for diver in divers[:6]} == set("ABCDÉF")
    assert {diver["name"].split()[1] for diver in divers} == {"Marsh", "Reef", "Shoal"}
    with pytest.raises(UsageError, match="can deal 7 hands"):
        generate(creation(salvage), 8, 1)


def test_a_roll_may_be_left_blank_but_not_exceeded(creation, salvage, write):
    [diver] = read_characters(creation(salvage), write("bo.yaml", "name: Bo\ngrit: -3"))
    assert diver["grit"] == -3
    assert "stamina" not in diver
    with pytest.raises(SourceError, match="Grit is 6, and its roll gives −3 to 5"):
        read_characters(creation(salvage), write("bo.yaml", "grit: 6"))


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("a: {rol: d6}", "exactly one of: allocate, roll"),
        ("a: {roll: d6, amoung: [x]}", 'did you mean "among"?'),
        ("a: {pick: suit}", 'did you mean "suits"?'),
        ("a: {pick: []}", "nothing to choose from"),
        ("a: {deal: item}", 'did you mean "items"?'),
        ("a: {derive: luck + 1}", '"luck" is not a rule'),
        ("a: {start: 1 / 2}", "not a whole number"),
        ("a: {buy: supplies, budget: gold, cost: 1}", 'no earlier number "gold"'),
        ("a: {allocate: 9, among: [x, y], most: 4}", "no legal character can be made"),
        ("Hit Points: {roll: d6}", "cannot name a field"),
        ("name: {pick: surnames}", 'belongs under "story"'),
    ],
)
def test_a_faulty_step_is_reported_at_its_line(woodtype, salvage, write, step, message):
    shutil.copytree(salvage, "game")
    write("game/character.yaml", f"steps:\n  {step}\n")
    done = woodtype("pregens", "game", "-o", "out.json", status=1)
    assert "character.yaml:2:" in done.err
    assert message in done.err
