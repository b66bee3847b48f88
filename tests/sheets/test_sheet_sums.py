"""What a viewer is given to calculate. tests/viewers runs it in a real one."""

import re

import pytest
from formback import fields, opened
from woodtype.rules.formula import parse
from woodtype.rules.ruleset import Rules
from woodtype.rules.script import Compiler, Script


def test_every_calculated_field_is_in_the_forms_order_of_calculation(woodtype):
    woodtype("sheet", "legends-of-the-west", "-o", "s.pdf")
    scripted = [name for name, field in fields("s.pdf").items() if field.script]
    assert "c1_derived_vitality" in scripted
    with opened("s.pdf") as pdf:
        assert [str(field.T) for field in pdf.Root.AcroForm.CO] == scripted


@pytest.mark.parametrize(
    ("formula", "script"),
    [
        ("a + b * 2 - -a", "((a+(b*(2)))-(-a))"),
        ("max(a / 2, b, 1 + 2)", "Math.max((a/(2)),b,(3))"),
        ("a if a > b else 0", "((a>b)?a:(0))"),
    ],
)
def test_a_formula_becomes_its_script(formula, script):
    given = {name: Script.reading(name) for name in "ab"}
    code = Compiler(Rules(), None).value(parse(formula).tree, given).code
    assert re.sub(r'fields\["(.)"]', r"\1", code) == script
