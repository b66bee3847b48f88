"""Load rules.yaml, and evaluate formulas against it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from typing import Any

from woodtype.diagnostics import SourceError, Stopped, carry_on, error
from woodtype.rules.definitions import CALLABLE_NAMES, Definitions, formulas_in
from woodtype.rules.dice import Roller
from woodtype.rules.evaluator import Evaluator, Given, UnrolledDice
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import Numeral, as_text
from woodtype.sources.other_tools import BREW_BLOCK
from woodtype.sources.values import (
    Fields,
    Items,
    Node,
    Text,
    Translated,
    place_of,
    with_texts_changed,
)

_PLACEHOLDER = re.compile(rf"\\\{{\{{|(?!{BREW_BLOCK})\{{\{{(?:([^{{}}]*)\}}\}})?")


class Rules(Definitions):
    """A game's rules, which evaluate formulas and fill them into text."""

    def evaluate(
        self,
        formula: Formula | str,
        given: Given | None = None,
        roller: Roller | None = None,
        is_printed: bool = False,
    ) -> Any:
        """The formula's value. `given` supplies names; `roller` turns dice into results."""
        formula = formula if isinstance(formula, Formula) else parse(formula)
        evaluator, unknown, given = Evaluator(self, roller), "", given or {}
        try:
            try:
                return evaluator.value(formula.tree, given)
            except UnrolledDice:
                evaluator.rule_stack.clear()
                if not is_printed:
                    raise
                return evaluator.show(formula.tree, given)
        except ZeroDivisionError:
            reason, hint = "it divides by zero", 'guard it, as in "a / b if b else 0"'
        except RecursionError:
            reason, hint = "its rules refer to each other without end", ""
            evaluator.rule_stack.clear()
        except (ValueError, TypeError) as failure:
            reason, hint = str(failure), getattr(failure, "hint", "")
            unknown = getattr(failure, "name", "")
        # A rule's own fault is reported at the rule, and so once, however often it is used.
        if evaluator.rule_stack:
            rule = evaluator.rule_stack[-1]
            is_misspelled = get_close_matches(unknown.lower(), [*self.entries, *given], 1, 0.8)
            if is_misspelled or unknown == rule.source or not self.inputs(rule):
                formula = rule
            elif unknown:
                reason = f'the rule at {rule.place} needs "{unknown}", which has no value here'
        raise SourceError(formula.place, f'cannot work out "{formula.source}": {reason}', hint)

    def expand(self, text: str, given: Given | None = None) -> Text:
        """Fill each {{ formula }}. Faults are logged, and the rest is still filled."""
        source = text if isinstance(text, Text) else Text(text)
        if "{{" not in source:
            return source

        parts: list[str] = []
        values: list[tuple[int, int]] = []
        done = length = 0
        is_in_row = False
        for placeholder in _PLACEHOLDER.finditer(source):
            before = source[done : placeholder.start()]
            value = self._fill(source, placeholder, given)
            if "\n" in before or not done:
                is_in_row = before.rpartition("\n")[2].lstrip().startswith("|")
            if is_in_row and "\n" in value:  # a new line would end the table's row
                value = " ".join(value.split())
            length += len(before)
            # A value of several lines is Markdown in its own right, but for the values within it.
            own = getattr(value, "values", ()) if "\n" in value else [(0, len(value))]
            values += [(length + start, length + end) for start, end in own]
            parts += [before, value]
            done, length = placeholder.end(), length + len(value)
        filled = Text("".join([*parts, source[done:]]), source.place, tuple(values))
        sole_value = parts[1] if len(parts) == 2 and filled == parts[1] else None
        if isinstance(sole_value, Numeral):
            filled = Numeral.of(filled, sole_value.digits)  # a cell that other formulas may use
            filled.place, filled.values = source.place, tuple(values)
        elif isinstance(sole_value, Translated):
            return Translated.of(sole_value.original, filled)
        return filled

    def _fill(self, source: Text, placeholder: re.Match[str], given: Given | None) -> str:
        if placeholder[0].startswith("\\"):
            return "{{"
        with carry_on():
            try:
                if placeholder[1] is None:
                    raise SourceError(None, 'this "{{" is never closed', r"to print it: \{{")
                value = self.evaluate(parse(placeholder[1]), given, is_printed=True)
                if isinstance(value, bool):
                    word = self.wording.gettext("yes") if value else self.wording.gettext("no")
                    return Translated.of(as_text(value), Text(word))
                return value if isinstance(value, Text) else as_text(value, self.language)
            except SourceError as failure:
                fault = failure.problem
                error(
                    fault.place or source.place_at(placeholder.start()), fault.message, fault.hint
                )
        return "?"

    def expand_all(self, node: Node, given: Given | None = None) -> Node:
        """Expand every text in a tree."""
        return with_texts_changed(node, lambda text: self.expand(text, given))

    def constants(self) -> dict[str, Any]:
        """Every rule that needs nothing from outside, worked out: `rules` in a template."""
        # A broken rule fails the run anyway; a dummy value spares each template its own error.
        return dict.fromkeys(map(str, sorted(self.broken)), 1) | self._constants(self.entries)

    def _constants(self, entries: Mapping[str, Any]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name, rule in entries.items():
            if type(rule) is dict:
                found[str(name)] = self._constants(rule)
            elif isinstance(rule, Formula | list):
                with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
                    try:
                        found[str(name)] = Evaluator(self, None).resolve(rule, {})
                    except Stopped:
                        found[str(name)] = 1
        return found


def load_rules(node: Node, terms: Mapping[str, str], language: str = "en") -> Rules:
    """Parse rules.yaml. A faulty or circular rule is logged and left out."""
    if not isinstance(node, Fields):
        raise SourceError(node.place, "the rules must be a mapping of names to formulas")
    entries: dict[str, Any] = {}
    for name, value in node.items():
        with carry_on():
            if not name.isidentifier():
                hint = "use letters, digits and underscores"
                raise SourceError(name.place, f'a formula cannot name "{name}"', hint)
            entries[name] = _parsed(value)
    while circle := _find_cycle(entries):
        message = f"these rules are defined by each other: {' → '.join(circle)}"
        error(place_of(entries[circle[0]]), message, "give one of them a number")
        entries = {name: rule for name, rule in entries.items() if name not in circle}
    rules = Rules(entries, terms, frozenset(node.keys() - entries.keys()), language=language)
    for formula in formulas_in(entries):
        if not rules.inputs(formula) and "dice" not in formula.names:
            with carry_on():
                rules.evaluate(formula, is_printed=True)
    return rules


def _parsed(node: Node) -> Any:
    if isinstance(node, Fields):
        return {str(key): _parsed(value) for key, value in node.items()}
    return [_parsed(item) for item in node] if isinstance(node, Items) else parse(node)


def _find_cycle(entries: Mapping[str, Any]) -> list[str]:
    uses = {
        name: [used for used in rule.names if used not in CALLABLE_NAMES - rule.names_read]
        for name, rule in entries.items()
        if isinstance(rule, Formula)
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as failure:
        return list(failure.args[1][::-1])
    return []
