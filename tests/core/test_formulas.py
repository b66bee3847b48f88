from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from woodtype.diagnostics import Place, SourceError, collecting
from woodtype.rules.dice import RolledDice
from woodtype.rules.ruleset import load_rules
from woodtype.sources.values import Text
from woodtype.sources.yaml_file import parse_yaml

SOURCE = """
air: 3
base: 010
targets: {easy: 8, hard: targets.easy + 6}
sizes: [12, 10]
purse: 2d6
rank_cost: (base + rank) * 4
stamina: max(1, air + 2 - str)
class: 2
"""


def rules_of(source):
    return load_rules(parse_yaml(source, Path("rules.yaml")), {"str": "STR", "rank": "new rank"})


RULES = rules_of(SOURCE)


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("air * 2 - 7", "−1"),
        ("7 // 2", "3"),
        ("7 / 2", "3.5"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("round(5 / 2)", "3"),
        ("targets.hard", "14"),
        ("sizes", "12, 10"),
        ("dice(1, sizes[1])", "d10"),
        ("purse", "2d6"),
        ("class + 1", "3"),
        ("rank_cost(3)", "52"),
        ("stamina(str=9)", "1"),
        ("running(rank_cost, 5)", "260"),
        ("cell + 1", "−1"),
        ("'a' if 8 <= targets.easy < 9 and not 0 else 'b'", "a"),
        ("10 in sizes and 11 not in sizes", "yes"),
        ("capital(words(21))", "Twenty-one"),
        ("signed(0)", "+0"),
        ("plural(1, 'die', 'dice') + ' ' + plural(2, 'card')", "1 die 2 cards"),
        ("series(sizes + [8], 'or')", "12, 10 or 8"),
        (
            "[percent(3 / 8), percent(1 / 216), percent(215 / 216), percent(1)]",
            "38%, <1%, >99%, 100%",
        ),
        ("highest(2, roll)", "9"),
        ("faces(roll)", ":die-5: :die-1: :die-4:"),
        ("[1 / 8, 5 / 8, 201 / 200, -1 / 1000, 100 / 1]", "0.13, 0.63, 1.01, 0, 100"),
        ("show(rank_cost)", "(10 + new rank) × 4"),
        ("show(stamina)", "3 + 2 − STR, at least 1"),
    ],
)
def test_formulas(formula, printed):
    assert (
        RULES.expand(f"{{{{ {formula} }}}}", {"cell": "−2", "roll": RolledDice([5, 1, 4], 6)})
        == printed
    )


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("aer", 'did you mean "air"?'),
        ("targets.hrad", 'did you mean "hard"?'),
        ("sizes[2]", "has no item 2"),
        ("air / 0", "divides by zero"),
        ("air +", "cannot read the formula"),
        ("'x' * 99", "not a number"),
        ("9 ** 9", "do not have that syntax"),
        ("__import__('os').system('x')", "is not a rule"),
        ("air.__class__", "has no parts"),
        ("running(rank_cost, 999999999)", "20,000 steps"),
        ("999d6", "limit is 100 dice"),
        ("-" * 200 + "1", "nested too deeply"),
    ],
)
def test_a_fault_is_told_at_its_place(formula, said):
    with pytest.raises(SourceError, match=r"book\.md:4:5: error") as raised:
        RULES.expand(Text(f"One\nTwo {{{{ {formula} }}}}", Place(Path("book.md"), 3, 1)))
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("a: b + 1\nb: a", "defined by each other"),
        ("a: {b: a.b}", "without end"),
        ("r0: 2\n" + "".join(f"r{n + 1}: r{n} * r{n}\n" for n in range(40)), "too large"),
        ("r0: 0\n" + "".join(f"r{n + 1}: r{n} + r{n}\n" for n in range(40)), "steps"),
    ],
)
def test_rules_that_never_end_are_refused(source, said):
    with pytest.raises(SourceError, match=said):
        rules_of(source)


def test_braces_can_be_printed():
    assert RULES.expand(r"\{{ air }} {#id} {% x %}") == "{{ air }} {#id} {% x %}"


NAMES = (
    "air targets sizes purse stamina rank_cost roll show running faces words "
    "series plural len max dice highest alike percent"
)
TOKENS = st.sampled_from(
    [
        *"()[].,+-*/%<='\"019 ",
        " if ",
        " else ",
        " in ",
        " not ",
        "d6",
        "1e999",
        "easy",
        *NAMES.split(),
    ]
)
VALUES = st.recursive(
    st.sampled_from([*NAMES.split()[:7], "0", "-1", "1e999", "'x'", "[]", "2d6", "1/3"]),
    lambda inner: (
        st.builds(
            "{}({})".format,
            st.sampled_from(NAMES.split()),
            st.lists(inner, max_size=3).map(", ".join),
        )
        | st.builds(
            "({} {} {})".format,
            inner,
            st.sampled_from(["+", "*", "//", "in", "<", "==", "or"]),
            inner,
        )
        | st.builds("{}[{}]".format, inner, inner)
    ),
    max_leaves=5,
)


@settings(max_examples=1000)
@given(st.lists(TOKENS, max_size=12).map("".join) | VALUES)
def test_any_formula_gives_a_value_or_a_problem(formula):
    with collecting() as problems:
        printed = RULES.expand(f"{{{{ {formula} }}}}", {"roll": RolledDice([1], 6)})
    assert (printed == "?") == bool(problems)
