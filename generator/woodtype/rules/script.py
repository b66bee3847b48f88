"""A formula as the JavaScript that a PDF form runs.

This is the evaluator itself, with some values left unknown. What does not depend on a field is
worked out here. The rest becomes script, in which text appears only as escaped literals.
"""

import ast
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from woodtype.rules.definitions import Definitions
from woodtype.rules.dice import AnyDice
from woodtype.rules.evaluator import Evaluator, Given, UnrolledDice
from woodtype.rules.formula import Formula
from woodtype.rules.functions import FUNCTIONS, is_numeric, number
from woodtype.sources.cldr import has_decimal_comma

# Fractions are exact in a formula and not in JavaScript, so rounding is nudged by this much.
_EPSILON = "1e-9"
_OPERATORS: dict[type, str] = {
    ast.Add: "({0}+{1})", ast.Sub: "({0}-{1})", ast.Mult: "({0}*{1})", ast.Div: "({0}/{1})",
    ast.FloorDiv: f"Math.floor({{0}}/{{1}}+{_EPSILON})",
    ast.Mod: f"({{0}}-{{1}}*Math.floor({{0}}/{{1}}+{_EPSILON}))",
    ast.Eq: "({0}=={1})", ast.NotEq: "({0}!={1})", ast.Lt: "({0}<{1})", ast.Gt: "({0}>{1})",
    ast.LtE: "({0}<={1})", ast.GtE: "({0}>={1})",
    ast.In: "has({1},{0})", ast.NotIn: "(!has({1},{0}))",
    ast.And: "({0}&&{1})", ast.Or: "({0}||{1})",
    ast.Not: "(!{0})", ast.USub: "(-{0})", ast.UAdd: "(+{0})",
}  # fmt: skip
# Where either side may be text, which JavaScript would compare and add in ways of its own.
_TEXT_OPERATORS: dict[type, str] = {
    ast.Add: "add({0},{1})", ast.Eq: "same({0},{1})", ast.NotEq: "(!same({0},{1}))",
    **{op: _OPERATORS[op] for op in (ast.In, ast.NotIn, ast.And, ast.Or, ast.Not)},
}  # fmt: skip
_ONE_ARGUMENT = {
    "abs": "Math.abs({0})",
    "floor": f"Math.floor({{0}}+{_EPSILON})",
    "ceil": f"Math.ceil({{0}}-{_EPSILON})",
    "round": f"Math.floor({{0}}+0.5+{_EPSILON})",
    "signed": '(({0}>=0?"+":"")+show({0}))',
}
_MANY_ARGUMENTS: dict[str, Callable[[int], str]] = {
    "min": lambda count: f"Math.min({','.join(['{}'] * count)})",
    "max": lambda count: f"Math.max({','.join(['{}'] * count)})",
    "sum": lambda count: f"({'+'.join(['{}'] * count)})",
}
_LIST_ARGUMENT = {
    "min": "Math.min.apply(null,%s)",
    "max": "Math.max.apply(null,%s)",
    "sum": "%s.reduce(function(a,b){{return a+b}},0)",
}
_PROGRAM = """(function (doc) {
var typed = false, valid = true;
function words(name) {
var text = String(doc.getField(%s + name).value).replace(/^\\s+|\\s+$/g, "")%s;
typed = typed || text !== ""; return text; }
function read(name) {
var value = Number(words(name).replace(/\\s/g, "").replace("\\u2212", "-"));
valid = valid && isFinite(value); return value; }
function show(value) {
if (typeof value == "boolean") return value ? "yes" : "no";
if (typeof value == "string") return value;
if (value instanceof Array) return value.map(show).join(", ");
valid = valid && isFinite(value); return String(Math.round(value * 100 + 1e-9) / 100)%s; }
%svar fields = {}; %s.forEach(function (name) { fields[name] = read(name); });
%s.forEach(function (name) { fields[name] = words(name); });
var result = show(%s);
event.value = typed && valid ? result : "";
})(this);"""
# What is added where a number is read, and where one is shown, in a language with a decimal comma.
_WITH_COMMA = (r'.replace(/^([-+\u2212]?\d*),(\d+)$/, "$1.$2")', '.replace(".", ",")')
# A program carries only the functions that it calls. Each may call those that come after it.
_HELPERS = {
    "has": """function has(items, item) {
if (typeof items == "string") return items.indexOf(item) >= 0;
return (items instanceof Array ? items : Object.keys(items)).some(function (one) {
return same(one, item); }); }""",
    "same": """function same(a, b) {
return numeric(a) && numeric(b) ? Number(a) == Number(b) : show(a) === show(b); }""",
    "add": """function add(a, b) {
if (a instanceof Array && b instanceof Array) return a.concat(b);
var joins = typeof a == "string" && typeof b == "string" && !(numeric(a) && numeric(b));
return joins ? a + b : num(a) + num(b); }""",
    "item": """function item(items, key) {
var found = items instanceof Array ? items[num(key) + (key < 0 ? items.length : 0)]
: typeof items == "object" ? named(items, key) : undefined;
valid = valid && found !== undefined; return found === undefined ? "" : found; }""",
    "num": """function num(value) { valid = valid && numeric(value); return Number(value); }""",
    "numeric": """function numeric(value) {
return typeof value != "object" && value !== "" && isFinite(Number(value)); }""",
    "named": """function named(items, name, otherwise) {
function plain(text) { return String(text).toLowerCase().replace(/['\\u2019]/g, "")
.replace(/[\\s!-\\/:-@\\[-`{-~\\u2010-\\u2027]+/g, " ").replace(/^ | $/g, "") || text; }
if (Object.prototype.hasOwnProperty.call(items, name)) return items[name];
for (var key in items) if (plain(key) === plain(name)) return items[key];
return otherwise; }""",
}
_CLEARING = """if (event.source && %s.indexOf(event.source.name) >= 0
&& (String(event.value) === %s || (event.value !== "" && Number(event.value) === Number(%s))))
event.value = ""; else event.rc = false;"""


@dataclass(frozen=True)
class Script:
    """A value that is known only once someone has typed into these fields."""

    code: str
    fields: tuple[str, ...]
    texts: tuple[str, ...] = ()  # those of the fields that hold words
    is_number: bool = True  # if not, it may be anything
    language: str = "en"  # whose decimal sign its program reads and shows

    @classmethod
    def reading(cls, field: str) -> "Script":
        """The number that is typed into a field."""
        return cls(f"fields[{json.dumps(field)}]", (field,))

    @classmethod
    def words(cls, field: str) -> "Script":
        """The text that is typed into a field."""
        return cls(f"fields[{json.dumps(field)}]", (field,), (field,), False)

    @classmethod
    def ticked(cls, boxes: Sequence[str]) -> "Script":
        """How many of these check boxes are ticked."""
        tests = "".join(f'+(fields[{json.dumps(box)}]=="Yes")' for box in boxes)
        return cls(f"(0{tests})", tuple(boxes), tuple(boxes))

    def program(self, prefix: str) -> str:
        """A field's calculation. It shows nothing until an input is filled; blanks count as 0."""
        helpers = ""
        for name, helper in _HELPERS.items():
            if f"{name}(" in self.code or f"{name}(" in helpers:
                helpers += helper + "\n"
        numbers = json.dumps([name for name in self.fields if name not in self.texts])
        reads, shows = _WITH_COMMA if has_decimal_comma(self.language) else ("", "")
        texts = json.dumps(self.texts)
        return _PROGRAM % (json.dumps(prefix), reads, shows, helpers, numbers, texts, self.code)


@dataclass(frozen=True)
class Clearing:
    """Empties a printed value that a form cannot work out again, once an input of it changes."""

    fields: tuple[str, ...]
    printed: str
    language: str = "en"

    def program(self, prefix: str) -> str:
        names = [prefix + name for name in self.fields]
        values = names, self.printed, from_field(self.printed, self.language)
        return _CLEARING % tuple(map(json.dumps, values))


@dataclass(frozen=True)
class Unknown:
    """A value that a form cannot read or work out, though it may depend on these fields."""

    name: str
    fields: tuple[str, ...]


class ChosenRow(Mapping[str, Any]):
    """The row whose name is typed into a field. A name that is no row's has empty cells."""

    def __init__(
        self, choice: Script, rows: Mapping[str, Mapping[str, Any]], name_key: Callable[[str], str]
    ) -> None:
        self.choice, self.rows, self._name_key = choice, rows, name_key
        self._keys = dict.fromkeys(key for row in rows.values() for key in row)

    def __contains__(self, key: object) -> bool:
        return self._name_key(str(key)) in self._keys

    def __getitem__(self, key: str) -> "_Cell":
        if key not in self:
            raise KeyError(key)
        cells = {name: row.get(key, "") for name, row in self.rows.items()}
        return _Cell(self.choice, cells, self.choice if key == "name" else "")

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


@dataclass(frozen=True)
class ChosenRows(Script):
    """A list of rows' names, of which `moves.armor` gives each row's `armor`."""

    rows: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, boxes: Mapping[str, str], lines: Sequence[str], rows: Mapping[str, Mapping[str, Any]]
    ) -> "ChosenRows":
        """The name of each check box that is ticked, and what is typed on each line."""
        names = [
            f'{Script.words(box).code}=="Yes"?{_quoted(name).code}:""'
            for box, name in boxes.items()
        ]
        names += [Script.words(line).code for line in lines]
        fields = (*boxes, *lines)
        return cls(f"[{','.join(names)}].filter(String)", fields, fields, False, rows=rows)


@dataclass(frozen=True)
class _Cell:
    """One column of a `ChosenRow`: its value in each row, by the row's name."""

    choice: Script
    by_name: Mapping[str, Any]
    otherwise: Script | str


class _DiceScript(Script):
    """Dice as text, whose number or size is typed into a field."""


class Compiler(Evaluator):
    """An evaluator whose result is a Script wherever it depends on a Script in `given`."""

    def result(self, node: ast.expr, given: Given) -> Any:
        """A Script, or a plain value if it depends on no field."""
        value = self.value(node, given)
        return self.script(value) if _needs_fields(value) else value

    def lookup(self, node: ast.expr, given: Given) -> Any:
        found = super().lookup(node, given)
        return self.script(found) if isinstance(found, Unknown | _Cell) else found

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
                if _needs_fields(choice := self.value(test, given)):
                    branches = self.value(body, given), self.value(other, given)
                    return self.write(
                        "({}?{}:{})", choice, *branches, is_number=self.are_numbers(branches)
                    )
        return super().value(node, given)

    def operate(self, op: ast.AST, values: list[Any]) -> Any:
        if _needs_fields(values):
            return self.write_operation(op, values)
        first, *rest = known = [_constant(value) for value in values]
        if isinstance(op, ast.unaryop):
            return super().value(ast.UnaryOp(op, first), {})
        if isinstance(op, ast.boolop):
            return super().value(ast.BoolOp(op, known), {})
        assert isinstance(op, ast.cmpop)
        return super().value(ast.Compare(first, [op], rest), {})

    def arithmetic(self, op: ast.operator, left: Any, right: Any) -> Any:
        if _needs_fields([left, right]):
            are_dice = all(isinstance(side, AnyDice | _DiceScript) for side in (left, right))
            if are_dice and isinstance(op, ast.Add):
                return self.write_dice('({}+" + "+{})', left, right)
            return self.write_operation(op, [left, right])
        return super().arithmetic(op, left, right)

    def part(self, owner: Any, key: Any, given: Given) -> Any:
        if isinstance(owner, ChosenRows) and isinstance(key, str) and not is_numeric(key):
            cells = {name: self.part(row, key, given) for name, row in owner.rows.items()}
            pattern = '{}.map(function(n){{return named({},n,"")}}).filter(String)'
            stated = {name: cell for name, cell in cells.items() if cell != ""}
            return self.write(pattern, owner, stated, is_number=False)
        if not isinstance(key, Script) and not isinstance(owner, Script):
            return super().part(owner, key, given)
        return self.write("item({},{})", self.resolve(owner, given), key, is_number=False)

    def call(self, node: ast.Call, given: Given) -> Any:
        name = getattr(node.func, "id", "")
        if name not in FUNCTIONS:
            return super().call(node, given)
        values = [self.value(argument, given) for argument in node.args]
        if not _needs_fields(values):
            return super().call(
                ast.Call(node.func, [*map(_constant, values)], node.keywords), given
            )
        if name in _ONE_ARGUMENT and len(values) == 1:
            return self.write(
                _ONE_ARGUMENT[name], self.number(values[0]), is_number=name != "signed"
            )
        if name == "dice" and len(values) in (2, 3):
            count, sides, letter = [*values, "d"][:3]
            sides = sides.upper() if sides in ("%", "F", "f") else self.number(sides)
            pattern = '(({0}==1?"":show({0}))+{1}+show({2}))'
            return self.write_dice(pattern, self.number(count), letter, sides)
        if name == "len" and len(values) == 1:
            only = values[0]
            return self.write("{}.length", only) if isinstance(only, Script) else len(only)
        if name not in _MANY_ARGUMENTS:
            raise ValueError(f"a form cannot work out {name}() as someone types")
        if len(values) == 1 and isinstance(only := values[0], Mapping | list):
            values = list(only.values() if isinstance(only, Mapping) else only)
        elif len(values) == 1 and not self.are_numbers(values):
            numbers = "[].concat({}).map(function(n){{return num(n)}})"
            return self.write(_LIST_ARGUMENT[name] % numbers, *values)
        return self.write(_MANY_ARGUMENTS[name](len(values)), *map(self.number, values))

    def are_numbers(self, values: Iterable[Any]) -> bool:
        """Whether all of these are sure to be numbers."""
        return all(self.script(value).is_number for value in values)

    def number(self, value: Any) -> Script:
        if isinstance(value, AnyDice):
            raise UnrolledDice("its dice have not been rolled")
        script = self.script(value)
        return script if script.is_number else self.write("num({})", script)

    def write_operation(self, op: ast.AST, values: list[Any]) -> Script:
        if type(op) in _TEXT_OPERATORS and not self.are_numbers(values):
            is_test = not isinstance(op, ast.Add | ast.And | ast.Or)
            return self.write(_TEXT_OPERATORS[type(op)], *values, is_number=is_test)
        return self.write(_OPERATORS[type(op)], *map(self.number, values))

    def write(self, pattern: str, *values: Any, is_number: bool = True) -> Script:
        """Fill a pattern of JavaScript with the code of these values."""
        parts = [self.script(value) for value in values]
        code = pattern.format(*(part.code for part in parts))
        self.spend(len(code) // 100)
        fields = tuple(dict.fromkeys(name for part in parts for name in part.fields))
        texts = tuple(dict.fromkeys(name for part in parts for name in part.texts))
        return Script(code, fields, texts, is_number)

    def write_dice(self, pattern: str, *values: Any) -> Script:
        return _DiceScript(**vars(self.write(pattern, *values, is_number=False)))

    def script(self, value: Any) -> Script:
        """Any value as a Script; a known one becomes a literal."""
        if isinstance(value, Script):
            return value
        if isinstance(value, Unknown):
            raise ValueError(f'a form cannot read "{value.name}" from this sheet')
        if isinstance(value, _Cell):
            parts = value.by_name, value.choice, value.otherwise
            return self.write("named({},{},{})", *parts, is_number=False)
        if isinstance(value, list | tuple):
            return self.write(f"[{','.join(['{}'] * len(value))}]", *value, is_number=False)
        if isinstance(value, Mapping):
            pairs = [side for key, item in value.items() for side in (_quoted(key), item)]
            pattern = f"({{{{{','.join(['{}:{}'] * len(value))}}}}})"
            return self.write(pattern, *pairs, is_number=False)
        if isinstance(value, str | AnyDice) and not (is_numeric(value) and str(value)[0] != "+"):
            return _quoted(str(value))
        if isinstance(value, bool):
            return Script(json.dumps(value), ())
        exact = Fraction(value) if isinstance(value, float) else Fraction(number(value))
        return Script(f"({exact})", ())


def for_field(text: str, language: str) -> str:
    """A calculated value as its script shows it: a number has the language's decimal sign."""
    return text.replace(".", ",") if is_numeric(text) and has_decimal_comma(language) else text


def from_field(text: str, language: str) -> str:
    """A field's text as a script reads it: a decimal comma counts as a point."""
    digits = text.replace(",", ".")
    return digits if is_numeric(digits) and has_decimal_comma(language) else text


def fields_behind(formula: Formula, given: Given, rules: Definitions) -> tuple[str, ...]:
    """The fields that a formula reads, itself or through other rules and values."""
    found: dict[str, None] = {}
    followed: set[str] = set()
    waiting: list[Any] = [formula]
    while waiting:
        match item := waiting.pop():
            case Script() | Unknown():
                found |= dict.fromkeys(item.fields)
            case ChosenRow() | _Cell():
                waiting.append(item.choice)
            case Formula():
                waiting.append(item.tree)
            case ast.Attribute(value=ast.Name(id=name), attr=key) if (
                isinstance(owner := given.get(name), Mapping) and key in owner
            ):
                waiting.append(owner[key])
            case ast.Name(id=name) if name not in followed:
                followed.add(name)
                waiting.append(given.get(name, rules.entries.get(name)))
            case ast.AST():
                waiting += ast.iter_child_nodes(item)
            case Mapping():
                waiting += item.values()
            case list():
                waiting += item
    return tuple(sorted(found))


def _quoted(text: str) -> Script:
    return Script(json.dumps(text), (), (), False)


def _constant(value: Any) -> ast.expr:
    return ast.Constant(value)


def _needs_fields(value: Any) -> bool:
    if isinstance(value, Mapping | list):
        return any(map(_needs_fields, value.values() if isinstance(value, Mapping) else value))
    return isinstance(value, Script | Unknown | _Cell)
