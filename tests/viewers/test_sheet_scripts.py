"""Compiled formulas, run by Chromium's JavaScript, give what the evaluator gives."""

import shutil
from dataclasses import replace
from itertools import product

from playwright.sync_api import sync_playwright
from woodtype.rules.formula import parse
from woodtype.rules.functions import as_text
from woodtype.rules.ruleset import Rules
from woodtype.rules.script import Compiler, Script

RULES = Rules(
    {"twice": parse("n * 2"), "sizes": [parse("12"), parse("10")], "by": {"1": parse("a")}}
)
FORMULAS = [
    *("a + b * 2 - -a", "a // 3", "a % 3", "a % -3", "a / 3 * 3 // 1", "a / 5", "abs(a - b)"),
    *("floor(a / 3)", "ceil(a / 3)", "round(a / 2)", "min(a, b, 1)", "max([a, b])", "sum(a, b)"),
    *("a if a > b else twice(b)", "-1 < a <= b", "a and b", "a or b", "not a", "a == b", "a != 1"),
    *("a / 8", "a / 1000", "1 + a / 200"),
    *("a in [1, 2]", "a not in [b, 2]", "sizes[abs(a) % 2]", "signed(a - b)", "by[b - b + 1]"),
    *("sizes[a % 2 - 2]", "dice(abs(a), 66)", "d66 if a > 0 else d%", "len([a] if a else [a, b])"),
    *("dice(abs(a), 'F')", "dice(abs(a), '%')", "dice(abs(a), 6) + d8 + dice(1, abs(b) + 4)"),
    *("('x' if a else 'y') + 'z'", "('+2' if a else 1) + b", "('' if a else 0) == 0"),
    *("sum([1, 2] if a else [b])", "max([1, 2] if a else [b])", "'x' in ('axe' if a else 'bow')"),
    *(
        """'"); throw 1; // {}' if a > 0 else "%s" """,
        "running(twice, 3) + a",
        "a * 0.1 + len(sizes)",
    ),
]
RUN = """([program, a, b]) => {
    const event = {}, values = {x_a: a, x_b: b};
    new Function("event", program).call({getField: name => ({value: values[name]})}, event);
    return event.value;
}"""


def test_scripts_agree_with_the_evaluator():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for source in FORMULAS:
            given = {name: Script.reading(name) for name in "ab"}
            program = Compiler(RULES, None).value(parse(source).tree, given).program("x_")
            cases = list(product(range(-4, 5), [-1, 0, 2]))
            found = page.evaluate(f"all => all.map({RUN})", [[program, a, b] for a, b in cases])
            wanted = [as_text(RULES.evaluate(source, {"a": a, "b": b})) for a, b in cases]
            assert found == [text.replace("−", "-") for text in wanted], source
            assert page.evaluate(RUN, [program, "", ""]) == ""
            assert page.evaluate(RUN, [program, "throw 1", "throw 1"]) == ""
        given = {"a": Script.reading("a"), "b": Script.words("b")}
        german = replace(Compiler(RULES, None).value(parse("a / 2 + b").tree, given), language="de")
        assert page.evaluate(RUN, [german.program("x_"), "2,5", "0,5"]) == "1,75"
