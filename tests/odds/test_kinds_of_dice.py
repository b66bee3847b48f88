"""Fudge dice, mixed pools, successes, criticals and means, against counting every throw."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import readback
from woodtype.diagnostics import SourceError
from woodtype.rules.ruleset import Rules

D4, D6, D8, D10, D100 = (range(1, sides + 1) for sides in (4, 6, 8, 10, 100))
FUDGE = (-1, 0, 1)


def spread(result, *dice):
    counts = Counter(map(result, product(*dice)))
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


def mean(result, *dice):
    return sum(value * chance for value, chance in spread(result, *dice).items())


def successes(throw):
    return sum(face >= 8 for face in throw)


def action(throw, rating):
    if rating and throw.count(6) > 1:
        return "critical"
    kept = max(throw) if rating else min(throw)
    return "success" if kept == 6 else "partial" if kept > 3 else "bad"


def skill(throw):
    return "fail" if throw[0] > 45 else "critical" if throw[0] in (11, 22, 33, 44) else "pass"


def test_each_kind_of_game_agrees_with_counting_every_throw(own_game, odds):
    bands = "{bad: 1, partial: 4, success: 6, critical: 'n > 0 and count(roll, 6) >= 2'}"
    keep = "keep_highest: 1 if n else 0, keep_lowest: 0 if n else 1"
    blades = f"dice: 'dice(n or 2, 6)', {keep}, bands: {bands}"
    wanted = [
        (1, "dice: 4dF, plus: n", spread(lambda t: sum(t) + 1, *[FUDGE] * 4)),
        (1, "dice: d6 + 2d4", spread(sum, D6, D4, D4)),
        (1, "dice: d66", spread(lambda t: 10 * t[0] + t[1], D6, D6)),
        (2, "dice: d4 + d6 + d8, keep_highest: n", spread(lambda t: sum(t) - min(t), D4, D6, D8)),
        (1, "dice: 4d10, successes_from: 8", spread(successes, *[D10] * 4)),
        (1, "dice: 2d10 + d8, successes_from: 8", spread(successes, D10, D10, D8)),
        *((n, blades, spread(lambda t, n=n: action(t, n), *[D6] * (n or 2))) for n in range(4)),
        (
            1,
            "dice: 3d10, successes_from: 8, "
            "bands: {fail: 0, botch: total == 0 and 1 in roll, hit: 1}",
            spread(lambda t: "hit" if successes(t) else "botch" if 1 in t else "fail", *[D10] * 3),
        ),
        (
            45,
            "dice: d%, bands: {pass: 1, critical: total % 11 == 0, fail: n + 1}",
            spread(skill, D100),
        ),
        (
            1,
            "dice: d6 + d8, bands: {plain: 2, double: alike(roll)}",
            spread(lambda t: "double" if t[0] == t[1] else "plain", D6, D8),
        ),
    ]
    source = "".join(
        f"t{at}: {{title: T, for: {{n: {{in: [{n}]}}}}, roll: {{{roll}}}}}\n"
        for at, (n, roll, _) in enumerate(wanted)
    )
    for table, (_, roll, chances) in zip(odds(own_game(source)).values(), wanted, strict=True):
        rows = [row for row in table["rows"] if row["probability"]]
        assert {r.get("outcome", r.get("total")): r["probability"] for r in rows} == chances, roll


def test_exploding_dice_succeed_again_and_big_pools_are_solved(own_game, odds):
    one = "title: T, for: {n: {in: [1]}}, roll: {successes_from: 8, "
    tables = odds(
        own_game(
            f"again: {{{one} dice: 2d10, explode: yes, at_least: 2}}}}\n"
            f"big: {{{one} dice: 100d10, explode: yes, at_least: n}}}}\n"
            "open: {title: T, roll: {dice: d4, explode: yes}, says: '{{ mean }}'}"
        )
    )
    # The second two dice are thrown only after a 10.
    twice = mean(
        lambda t: successes(t[:2]) + sum(t[n] == 10 and t[n + 2] > 7 for n in (0, 1)) > 1,
        *[D10] * 4,
    )
    assert tables["again"]["rows"][0]["probability"] == twice
    assert tables["big"]["rows"][0]["probability"] == 1 - Fraction(7, 10) ** 100
    chances = {row["total"]: row["probability"] for row in tables["open"]["rows"]}
    assert (chances[3], chances[5], sum(chances.values())) == (0.25, 0.0625, 1)
    assert tables["open"]["says"] == "3.33"


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("mean(2d6 + 1)", 8),
        ("mean(4dF)", 0),
        ("mean('d6 + d8')", 8),
        ("mean('2W6 × 10')", 70),
        ("mean(20d6)", 70),
        ("mean(highest(3, 4d6))", mean(lambda t: sum(t) - min(t), *[D6] * 4)),
        ("mean(lowest(1, d6 + d8))", mean(min, D6, D8)),
        ("mean(max(2d6))", mean(max, D6, D6)),
        ("chance(7 <= 2d6 + 1 <= 9)", mean(lambda t: 6 <= sum(t) <= 8, D6, D6)),
        ("chance(d8 > d6)", mean(lambda t: t[0] > t[1], D8, D6)),
        ("chance(count(3d10, 8, 10) >= 2)", mean(lambda t: successes(t) > 1, *[D10] * 3)),
        ("chance(matching(3d6) >= 2)", mean(lambda t: len(set(t)) < 3, *[D6] * 3)),
    ],
)
def test_a_formula_gives_a_mean_or_a_chance(formula, value):
    assert Rules().evaluate(formula) == value


@pytest.mark.parametrize("formula", ["mean(100d1000)", "mean(highest(1, 99d20))", "dice(1, -1)"])
def test_too_much_is_refused(formula):
    with pytest.raises(SourceError, match="limit"):
        Rules().evaluate(formula)


def test_the_book_prints_them_and_a_games_own_names_win(own_game, write, woodtype):
    game = own_game(
        "m: {title: Means, for: {n: {in: [4, 8]}}, roll: {dice: 'dice(1, n)', mean: yes}}",
        "k6: 5\ncount: x * 3\ntwice: w20 * 2\nluck: chance + 1\nhit: 4dF + skill\npool: d6 + 2d8",
    )
    write(
        "mine/tables.yaml",
        "fate: {roll: 4dF, rows: [{roll: -4 to -1, name: Poor, w20: 7}, "
        "{roll: 0-+4, name: Fair}]}\n"
        "mixed: {roll: d6 + d8, rows: [{roll: 2-7, name: Low}, {roll: 8+, name: High}]}\n"
        "cent: {roll: d%, rows: [{roll: 01-95, name: Often}, {roll: 96-00, name: Seldom}]}",
    )
    write(
        "mine/examples.yaml",
        "e: {rolls: {a: 4dF = + + 0 -, b: d6 + d8 = 2 8}, "
        "text: 'Got {{ a }}, {{ max(b) }}. {{ faces(a, b) }}'}",
    )
    write(
        "mine/rulebook/1.md",
        "# One\n\n{{ k6 + 1 }}; {{ twice(4) }}; {{ count(2) }}; {{ luck(1) }}; {{ 2k6 }}; "
        "{{ w20 + 1 }};\n"
        "{{ show(hit) }}; {{ pool }}\n\n::table fate\n\n::example e\n\n::odds m\n",
    )
    woodtype("book", game, "-o", "book.pdf")
    text = "".join(readback.text("book.pdf").split())
    for words in ("6;8;6;2;2k6;w20+1;4dF+Skill;d6+2d8", "−4to−1Poor7", "Got1,8.", "2.54.5"):
        assert words in text
    write("mine/rulebook/1.md", "# One\n\n| 2dF | It |\n|-|-|\n| −2–0 | a |\n| +2 | b |\n")
    assert "no row covers a roll of 1 on 2dF" in woodtype("check", game, status=1).err
