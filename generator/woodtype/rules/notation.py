"""A formula as a rulebook prints it: 5 + Size + BR."""

import ast
from typing import TYPE_CHECKING

from woodtype.rules.evaluator import Evaluator, Given
from woodtype.rules.formula import Formula
from woodtype.rules.functions import FUNCTIONS, as_text

if TYPE_CHECKING:
    from woodtype.rules.ruleset import Rules

_SUM, _PRODUCT, _ATOM = 1, 2, 3
_SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.FloorDiv: "÷", ast.Mod: "mod"},
    **{ast.Eq: "=", ast.NotEq: "≠", ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥"},
    **{ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or"},
    **{ast.USub: "−", ast.UAdd: "+", ast.Not: "not "},
}


def show(rules: "Rules", node: ast.expr, given: Given) -> str:
    """Spell out the rule that `node` names. Its constants print as numbers."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        rule = Evaluator(rules, None).lookup(node, given)
        if not isinstance(rule, Formula):
            return as_text(Evaluator(rules, None).resolve(rule, given))
        node = rule.tree
    return _spell(rules, node)[0]


def _spell(rules: "Rules", node: ast.expr) -> tuple[str, int]:
    """The words, and how tightly they bind."""

    def part(child: ast.expr, binding: int = 0) -> str:
        text, binds = _spell(rules, child)
        return text if binds >= binding else f"({text})"

    is_lookup = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Constant)
    is_dice = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "dice"
    if (is_lookup or is_dice) and not rules.inputs(Formula("", node, None)):
        return as_text(Evaluator(rules, None).value(node, {})), _ATOM
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return rules.term(name), _ATOM
        case ast.BinOp(left=left, op=op, right=right):
            binds = _SUM if isinstance(op, ast.Add | ast.Sub) else _PRODUCT
            second = part(right, binds if isinstance(op, ast.Add) else binds + 1)
            sign = _SIGNS[type(op)]
            if isinstance(op, ast.Add) and second.startswith("−"):
                sign, second = "−", second[1:]
            text = f"{part(left, binds)} {sign} {second}"
            return (f"{text}, rounded down", 0) if isinstance(op, ast.FloorDiv) else (text, binds)
        case ast.UnaryOp(op=op, operand=operand):
            return _SIGNS[type(op)] + part(operand, _ATOM), _ATOM
        case ast.BoolOp(op=op, values=values):
            return f" {_SIGNS[type(op)]} ".join(map(part, values)), 0
        case ast.Compare(left=left, ops=ops, comparators=others):
            rest = (f"{_SIGNS[type(op)]} {part(o)}" for op, o in zip(ops, others, strict=True))
            return " ".join([part(left), *rest]), 0
        case ast.IfExp(test=test, body=body, orelse=other):
            return f"{part(body)} if {part(test)}, otherwise {part(other)}", 0
        case ast.Call(func=ast.Name(id="max" | "min" as name), args=[first, second_]):
            if not rules.inputs(Formula("", first, None)):
                first, second_ = second_, first
            return f"{part(first)}, at {'least' if name == 'max' else 'most'} {part(second_)}", 0
        case ast.Call(func=ast.Name(id="floor" | "ceil" as name), args=[only]):
            return f"{part(only)}, rounded {'down' if name == 'floor' else 'up'}", 0
        case ast.Call(func=ast.Name(id=name), args=arguments):
            label = name if name in FUNCTIONS else rules.term(name)
            return f"{label}({', '.join(map(part, arguments))})", _ATOM
    return ast.unparse(node), _ATOM
