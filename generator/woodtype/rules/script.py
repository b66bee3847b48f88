"""A formula as the JavaScript that a PDF form runs.

This is the evaluator itself, with some values left unknown. What does not hang on a field is
worked out here. The rest becomes script, in which text appears only as escaped literals.
"""

import ast
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from woodtype.rules.evaluator import Evaluator, Given
from woodtype.rules.functions import FUNCTIONS, is_numeric, number

# Fractions are exact in a formula and not in JavaScript, so rounding leans by this much.
_HAIR = "1e-9"
_OPERATORS: dict[type, str] = {
    **{ast.Add: "({0}+{1})", ast.Sub: "({0}-{1})", ast.Mult: "({0}*{1})", ast.Div: "({0}/{1})"},
    ast.FloorDiv: f"Math.floor({{0}}/{{1}}+{_HAIR})",
    ast.Mod: f"({{0}}-{{1}}*Math.floor({{0}}/{{1}}+{_HAIR}))",
    **{ast.Eq: "({0}=={1})", ast.NotEq: "({0}!={1})", ast.Lt: "({0}<{1})", ast.Gt: "({0}>{1})"},
    **{ast.LtE: "({0}<={1})", ast.GtE: "({0}>={1})"},
    **{ast.In: "({1}.indexOf({0})>=0)", ast.NotIn: "({1}.indexOf({0})<0)"},
    **{ast.And: "({0}&&{1})", ast.Or: "({0}||{1})"},
    **{ast.Not: "(!{0})", ast.USub: "(-{0})", ast.UAdd: "(+{0})"},
}
_OF_ONE = {
    "abs": "Math.abs({0})",
    "floor": f"Math.floor({{0}}+{_HAIR})",
    "ceil": f"Math.ceil({{0}}-{_HAIR})",
    "round": f"Math.floor({{0}}+0.5+{_HAIR})",
    "signed": '(({0}>=0?"+":"")+show({0}))',
}
_OF_MANY: dict[str, Callable[[int], str]] = {
    "min": lambda count: f"Math.min({','.join(['{}'] * count)})",
    "max": lambda count: f"Math.max({','.join(['{}'] * count)})",
    "sum": lambda count: f"({'+'.join(['{}'] * count)})",
}
_PROGRAM = """(function (doc) {
var typed = false, valid = true;
function read(name) {
var text = String(doc.getField(%s + name).value).replace(/\\s/g, "").replace("\\u2212", "-");
typed = typed || text !== ""; valid = valid && isFinite(Number(text)); return Number(text); }
function show(value) {
if (typeof value == "boolean") return value ? "yes" : "no";
if (typeof value == "string") return value;
valid = valid && isFinite(value); return String(Math.round(value * 100) / 100); }
var fields = {}; %s.forEach(function (name) { fields[name] = read(name); });
var result = show(%s);
event.value = typed && valid ? result : "";
})(this);"""


@dataclass(frozen=True)
class Script:
    """A value that is known only once someone has typed into these fields."""

    code: str
    fields: tuple[str, ...]

    @classmethod
    def reading(cls, field: str) -> "Script":
        return cls(f"fields[{json.dumps(field)}]", (field,))

    def program(self, prefix: str) -> str:
        """A field's calculation. It shows nothing until an input is filled; blanks count as 0."""
        return _PROGRAM % (json.dumps(prefix), json.dumps(self.fields), self.code)


class Compiler(Evaluator):
    """Where `given` holds Scripts, a result that hangs on them is a Script."""

    def value(self, node: ast.expr, given: Given) -> Any:
        match node:
            case ast.UnaryOp(op=op, operand=operand):
                return self.operate(op, [self.value(operand, given)])
            case ast.BoolOp(op=op, values=[first, *rest]):
                result = self.value(first, given)
                for part in rest:
                    result = self.operate(op, [result, self.value(part, given)])
                return result
            case ast.Compare(left=left, ops=ops, comparators=others):
                sides = [self.value(side, given) for side in (left, *others)]
                result, *tests = (self.operate(op, sides[n : n + 2]) for n, op in enumerate(ops))
                for test in tests:
                    result = self.operate(ast.And(), [result, test])
                return result
            case ast.IfExp(test=test, body=body, orelse=other):
                if _is_open(choice := self.value(test, given)):
                    branches = self.value(body, given), self.value(other, given)
                    return self.write("({}?{}:{})", choice, *branches)
        return super().value(node, given)

    def operate(self, op: ast.AST, values: list[Any]) -> Any:
        if _is_open(values):
            return self.write(_OPERATORS[type(op)], *values)
        first, *rest = known = [_known(value) for value in values]
        if isinstance(op, ast.unaryop):
            return super().value(ast.UnaryOp(op, first), {})
        if isinstance(op, ast.boolop):
            return super().value(ast.BoolOp(op, known), {})
        assert isinstance(op, ast.cmpop)
        return super().value(ast.Compare(first, [op], rest), {})

    def arithmetic(self, op: ast.operator, left: Any, right: Any) -> Any:
        if isinstance(left, Script) or isinstance(right, Script):
            return self.write(_OPERATORS[type(op)], left, right)
        return super().arithmetic(op, left, right)

    def part(self, owner: Any, key: Any, given: Given) -> Any:
        if not isinstance(key, Script):
            return super().part(owner, key, given)
        return self.write("{}[{}]", self.resolve(owner, given), key)

    def call(self, node: ast.Call, given: Given) -> Any:
        name = getattr(node.func, "id", "")
        if name not in FUNCTIONS:
            return super().call(node, given)
        values = [self.value(argument, given) for argument in node.args]
        if not _is_open(values):
            return super().call(ast.Call(node.func, [*map(_known, values)], node.keywords), given)
        if name in _OF_ONE and len(values) == 1:
            return self.write(_OF_ONE[name], *values)
        if name not in _OF_MANY:
            raise ValueError(f"a form cannot work out {name}() as someone types")
        if len(values) == 1 and isinstance(only := values[0], Mapping | list):
            values = list(only.values() if isinstance(only, Mapping) else only)
        return self.write(_OF_MANY[name](len(values)), *values)

    def write(self, pattern: str, *values: Any) -> Script:
        parts = [self.script(value) for value in values]
        code = pattern.format(*(part.code for part in parts))
        self.spend(len(code) // 100)
        return Script(code, tuple(dict.fromkeys(name for part in parts for name in part.fields)))

    def script(self, value: Any) -> Script:
        if isinstance(value, Script):
            return value
        if isinstance(value, list | tuple):
            return self.write(f"[{','.join(['{}'] * len(value))}]", *value)
        if isinstance(value, Mapping):
            pairs = [side for key, item in value.items() for side in (_quoted(key), item)]
            return self.write(f"({{{{{','.join(['{}:{}'] * len(value))}}}}})", *pairs)
        if isinstance(value, str) and not (is_numeric(value) and value[0] != "+"):
            return _quoted(value)
        if isinstance(value, bool):
            return Script(json.dumps(value), ())
        return Script(f"({Fraction(number(value))})", ())


def _quoted(text: str) -> Script:
    return Script(json.dumps(text), ())


def _known(value: Any) -> ast.expr:
    return ast.Constant(value)


def _is_open(value: Any) -> bool:
    if isinstance(value, Mapping | list):
        return any(map(_is_open, value.values() if isinstance(value, Mapping) else value))
    return isinstance(value, Script)
