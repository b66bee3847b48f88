"""Work a formula out."""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from woodtype.diagnostics import Stopped, did_you_mean
from woodtype.rules.chances import average
from woodtype.rules.definitions import Definitions
from woodtype.rules.dice import (
    AnyDice,
    Dice,
    MixedDice,
    RolledDice,
    Roller,
    is_dice_sum,
    may_be_die,
)
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import (
    FUNCTIONS,
    MINUS,
    ROLL_FUNCTIONS,
    WORDED,
    as_text,
    is_numeric,
    number,
    truth,
    whole,
)
from woodtype.rules.names import is_named, spelled_as
from woodtype.rules.notation import spell
from woodtype.sources import limits

Given = Mapping[str, Any]

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: Fraction(a) / b,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_ORDER: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class UnknownName(ValueError):
    """A formula uses a name or a key that has no value."""

    def __init__(self, message: str, hint: str, name: str = "") -> None:
        super().__init__(message)
        self.hint, self.name = hint, name


class UnrolledDice(ValueError):
    """A sum of dice that nobody has rolled. It has no value, but it can be printed."""

    hint = 'only a character\'s "roll" step rolls dice; in odds, put the modifier under "plus"'


class RowNames(list[str]):
    """The names of some rows, where `gear.armor` is the list of those rows' `armor`."""

    def __init__(self, names: Sequence[str], rows: Sequence[Given], blank: Given) -> None:
        super().__init__(names)
        self.rows, self.blank = rows, blank  # `blank` has every field that a row can have


def _field_of_row(name: str, given: Given) -> str | None:
    """Where a row's fields are given, the one that a name spells otherwise: hp for "HP"."""
    row = given.get("row")
    field = spelled_as(name, row) if isinstance(row, Mapping) else None
    return field if field in given else None


class Evaluator:
    """One evaluation, with a budget of steps so that no set of rules can run for long."""

    def __init__(self, rules: Definitions, roller: Roller | None) -> None:
        self.rules, self.roller = rules, roller
        self.steps = 0
        self.rule_stack: list[Formula] = []  # after a failure, the last is the rule that failed

    def value(self, node: ast.expr, given: Given) -> Any:
        """The value of one node of a formula, where `given` supplies names."""
        self.spend(1)
        match node:
            case ast.Constant(value=constant):
                return Fraction(str(constant)) if isinstance(constant, float) else constant
            case ast.Name() | ast.Attribute() | ast.Subscript():
                return self.resolve(self.lookup(node, given), given)
            case ast.List(elts=items):
                return [self.value(item, given) for item in items]
            case ast.BinOp(left=left, op=op, right=right):
                return self.arithmetic(op, self.value(left, given), self.value(right, given))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return not truth(self.value(operand, given))
            case ast.UnaryOp(op=op, operand=operand):
                return number(self.value(operand, given)) * (-1 if isinstance(op, ast.USub) else 1)
            case ast.BoolOp(op=op, values=parts):
                for part in parts:
                    if truth(result := self.value(part, given)) == isinstance(op, ast.Or):
                        break
                return result
            case ast.IfExp(test=test, body=body, orelse=other):
                return self.value(body if truth(self.value(test, given)) else other, given)
            case ast.Compare(left=left, ops=ops, comparators=others):
                sides = [self.value(side, given) for side in (left, *others)]
                return all(map(self._compare, ops, sides, sides[1:]))
        assert isinstance(node, ast.Call)
        return self.call(node, given)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.FORMULA_STEPS:
            raise ValueError(f"it takes more than the limit of {limits.FORMULA_STEPS:,} steps")

    def lookup(self, node: ast.expr, given: Given) -> Any:
        """What a name stands for, with any rules in it not yet worked out."""
        match node:
            case ast.Name(id=name) if name in given:
                return given[name]
            case ast.Name(id=name) if name in self.rules.entries:
                return self.rules.entries[name]
            case ast.Name(id=name) if field := _field_of_row(name, given):
                return given[field]
            case ast.Name(id=name) if may_be_die(name) and name not in self.rules.broken:
                return self._thrown(Dice.read(name))
            case ast.Name(id=name):
                raise Stopped if name in self.rules.broken else self._unknown(name, given)
            case ast.Attribute(value=owner, attr=key):
                return self.part(self.lookup(owner, given), key, given)
            case ast.Subscript(value=owner, slice=index):
                return self.part(self.lookup(owner, given), self.value(index, given), given)
        return self.value(node, given)

    def _unknown(self, name: str, given: Given) -> UnknownName:
        names = [key for key, value in given.items() if not isinstance(value, bool)]
        here = f", or use one of: {', '.join(names[:12])}" if names else ""
        known = [*given, *self.rules.entries, *get_close_matches(name, FUNCTIONS, 1, 0.75)]
        hint = did_you_mean(name, known, otherwise=f"give it a value in rules.yaml{here}")
        if name == "rules":
            hint = 'write the rule\'s own name, with no "rules." before it'
        return UnknownName(f'"{name}" is not a rule, and has no value here', hint, name)

    def show(self, node: ast.expr, given: Given) -> str:
        """The rule that `node` names, as a rulebook prints it. Constants print as numbers."""
        plain = partial(Evaluator, self.rules, None)  # rolls no dice, and writes no script
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            rule = plain().lookup(node, given)
            if not isinstance(rule, Formula):
                return as_text(plain().resolve(rule, given), self.rules.language)
            node = rule.tree
        # A value called k6 is spelled as any other name is, and not as a die.
        own = {name: self.rules.term(name) for name in given if self.rules.is_die(name)}
        rules = replace(self.rules, terms={**self.rules.terms, **own})
        return spell(node, rules, lambda part: plain().value(part, {}))[0]

    def part(self, owner: Any, key: Any, given: Given) -> Any:
        """An entry of a mapping, a list or a roll."""
        if isinstance(owner, Formula):
            owner = self.resolve(owner, given)
        if isinstance(owner, Mapping):
            name = as_text(key).replace(MINUS, "-")
            if name not in owner and isinstance(key, str):
                name = next((own for own in self.rules.spellings(key) if own in owner), name)
            if name not in owner and isinstance(key, str) and not is_numeric(key):
                name = spelled_as(name, owner) or name
            if name not in owner:
                raise UnknownName(f'there is no "{name}" in it', did_you_mean(name, owner))
            return owner[name]
        if isinstance(owner, RowNames) and not is_numeric(key):
            self.part(owner.blank, key, given)
            self.spend(len(owner))
            return [cell for row in owner.rows if (cell := self.part(row, key, given)) != ""]
        if isinstance(owner, tuple) and isinstance(key, str) and not is_numeric(key):
            return self._row_named(key, owner)
        items = getattr(owner, "faces", owner)
        if not isinstance(items, list | tuple):
            raise ValueError(f'"{as_text(owner)}" has no parts')
        if not -len(items) <= whole(key) < len(items):
            raise ValueError(f"a list of {len(items)} has no item {key}, counting from 0")
        return items[whole(key)]

    def _row_named(self, name: str, rows: Sequence[Any]) -> Any:
        self.spend(len(rows) // 10)
        named = [
            row for row in rows if isinstance(row, Mapping) and isinstance(row.get("name"), str)
        ]
        for row in named:
            if is_named(name, *self.rules.spellings(row["name"])):
                return row
        hint = did_you_mean(name, (row["name"] for row in named))
        raise UnknownName(f'there is no row "{name}" in it', hint)

    def resolve(self, found: Any, given: Given) -> Any:
        """Work out a rule, or every rule in a list or mapping."""
        if isinstance(found, Formula):
            self.rule_stack.append(found)
            value = self.value(found.tree, given)
            self.rule_stack.pop()
            return value
        # Exact types: only rules hold formulas, and a table's rows are other kinds of mapping.
        if type(found) is dict:
            self.spend(len(found))
            return {key: self.resolve(item, given) for key, item in found.items()}
        if type(found) is list:
            self.spend(len(found))
            return [self.resolve(item, given) for item in found]
        return found

    def arithmetic(self, op: ast.operator, left: Any, right: Any) -> Any:
        if isinstance(op, ast.Add) and isinstance(left, AnyDice) and isinstance(right, AnyDice):
            return MixedDice(left.groups + right.groups)
        if isinstance(op, ast.Add) and all(isinstance(side, RolledDice) for side in (left, right)):
            return left.joined(right)
        if isinstance(left, AnyDice) or isinstance(right, AnyDice):
            raise UnrolledDice("its dice have not been rolled")
        joins = isinstance(op, ast.Add) and not (is_numeric(left) and is_numeric(right))
        if joins and any(isinstance(left, k) and isinstance(right, k) for k in (str, list)):
            self.spend((len(left) + len(right)) // 10)
            return left + right
        result = number(_ARITHMETIC[type(op)](number(left), number(right)))
        if max(abs(result.numerator), result.denominator) > limits.NUMBER:
            raise ValueError("the number is too large")
        return result

    def call(self, node: ast.Call, given: Given) -> Any:
        name = getattr(node.func, "id", "")
        if name == "show" and len(node.args) == 1:
            return self.show(node.args[0], given)
        if name == "running" and len(node.args) == 2:
            ranks = range(1, whole(self.value(node.args[1], given)) + 1)
            return sum(number(self.apply(node.args[0], [rank], given)) for rank in ranks)
        if name in ("mean", "chance") and len(node.args) == 1 and not self.rules.defines(name):
            return self.average(node.args[0], given, truth if name == "chance" else number)
        values = [self.value(argument, given) for argument in node.args]
        named = {str(word.arg): self.value(word.value, given) for word in node.keywords}
        function = FUNCTIONS.get(name) or (
            not self.rules.defines(name) and ROLL_FUNCTIONS.get(name)
        )
        if not function:
            return self.apply(node.func, values, {**given, **named})
        language = {"language": self.rules.language} if name in WORDED else {}
        try:
            result = function(*values, **named, **language)
        except TypeError:
            raise ValueError(f"{name}() does not take those values") from None
        if isinstance(result, str):
            self.spend(len(result) // 10)
        return self._thrown(result)

    def _thrown(self, value: Any) -> Any:
        """Dice as they fall, where dice are rolled; any other value as it is."""
        if not (self.roller and isinstance(value, AnyDice)):
            return value
        return reduce(partial(self.arithmetic, ast.Add()), map(self.roller, value.groups))

    def average(self, node: ast.expr, given: Given, convert: Callable[[Any], Any]) -> Any:
        """The mean of a formula, over every way that its dice can fall."""

        def work(roller: Roller) -> Any:
            del self.rule_stack[depth:]  # an attempt with totals alone may have been broken off
            self.roller = roller
            value = self.value(node, given)
            if isinstance(value, str) and is_dice_sum(value):
                value = self.value(parse(value).tree, {})
            return convert(self._thrown(value))

        before, depth = self.roller, len(self.rule_stack)
        try:
            return number(average(work, self.spend))
        finally:
            self.roller = before

    def apply(self, callee: ast.expr, values: list[Any], given: Given) -> Any:
        """Call a rule as a function. A lone value goes to the one name that it lacks."""
        rule = self.lookup(callee, given)
        lacking = self.rules.inputs(rule) if values else []
        if len(lacking) > 1:
            lacking = [name for name in lacking if name not in given]
        if len(lacking) > 1:
            lacking = [name for name in lacking if not self.rules.is_die(name)]
        if values and not len(values) == len(lacking) == 1:
            raise ValueError(f"give {ast.unparse(callee)}() its values by name, as in f(rank=3)")
        return self.resolve(rule, {**given, **dict(zip(lacking, values, strict=True))})

    def _compare(self, op: ast.cmpop, left: Any, right: Any) -> bool:
        if isinstance(op, ast.In | ast.NotIn):
            items = getattr(right, "faces", right)
            if isinstance(items, str):
                found = left in items or any(
                    part in whole_text
                    for part in self.rules.spellings(left)
                    for whole_text in self.rules.spellings(items)
                )
            else:
                found = any(self._same(left, item) for item in items)
            return found == isinstance(op, ast.In)
        if isinstance(op, ast.Eq | ast.NotEq):
            return self._same(left, right) == isinstance(op, ast.Eq)
        return _ORDER[type(op)](number(left), number(right))

    def _same(self, left: Any, right: Any) -> bool:
        if is_numeric(left) and is_numeric(right):
            return number(left) == number(right)
        if isinstance(left, str) and isinstance(right, str):
            return not set(self.rules.spellings(left)).isdisjoint(self.rules.spellings(right))
        return bool(left == right)
