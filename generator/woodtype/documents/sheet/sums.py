"""Which of a sheet's fields are calculated from others, and by what script."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from woodtype.characters.outline import Parts, fold
from woodtype.diagnostics import SourceError
from woodtype.documents.sheet.design import Design
from woodtype.documents.sheet.draft import Draft, Entry, flattened
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import is_numeric, number
from woodtype.rules.script import Compiler, Script

_FAILURES = (ValueError, TypeError, ArithmeticError, RecursionError)


class Sums:
    def __init__(self, design: Design) -> None:
        self.design = design
        self._scripts = cache(self._compile)

    def settle(self, draft: Draft) -> Mapping[str, Script]:
        """Give the draft's own calculated fields their values, and return every field's script."""
        entries = tuple(draft.entries.values())
        own = flattened(draft.character)
        unshown = tuple((k, v) for k, v in own.items() if k not in draft.entries and type(v) is int)
        scripts = self._scripts(entries, unshown)
        typed = {name: number(text) for name, text in draft.values.items() if is_numeric(text)}
        if draft.character and any(entry.formula for entry in entries):
            given, _ = self._scope(entries, dict(unshown), lambda name: typed.get(name, 0))
        for entry in entries if draft.character else ():
            inputs = scripts[entry.name].fields if entry.formula else None
            if inputs is not None and (not inputs or any(name in typed for name in inputs)):
                with suppress(*_FAILURES):  # as in the viewer, which leaves such a field blank
                    draft.put(entry, self._work(parse(entry.formula), given))
        return scripts

    def _compile(
        self, entries: tuple[Entry, ...], unshown: tuple[tuple[str, int], ...]
    ) -> dict[str, Script]:
        given, derived = self._scope(entries, dict(unshown), Script.reading)
        scripts = {}
        for entry in entries:
            value = derived.get(entry.name)
            try:
                if entry.formula:
                    value = self._work(parse(entry.formula, self.design.place()), given)
                elif not isinstance(value, Script):
                    continue
                if entry.is_signed:
                    value = self._work(parse("signed(value)"), {"value": value})
                scripts[entry.name] = Compiler(self.design.game.rules, None).script(value)
            except _FAILURES as failure:
                message = f'cannot calculate the field "{entry.name}": {failure}'
                raise SourceError(
                    self.design.place(), message, getattr(failure, "hint", "")
                ) from None
        return scripts

    def _scope(
        self, entries: tuple[Entry, ...], unshown: Mapping[str, int], read: Callable[[str], Any]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """What formulas can name, as a character gives it; and each derived value by its field."""
        inputs = {e.name: read(e.name) for e in entries if e.kind != "check" and not e.formula}
        given: dict[str, Any] = {}
        derived: dict[str, Any] = {}

        def value_of(name: str, formula: Formula | None, row: Any = None) -> Any:
            if formula is not None:
                # One that a form cannot work out is left for the player to fill.
                with suppress(*_FAILURES):
                    derived[name] = self._work(formula, {**given, "row": Parts(row or {})})
                    return derived[name]
            return inputs.get(name, unshown.get(name))

        for field in self.design.outline:
            members = {}
            for member in field.members:
                value = value_of(fold(f"{field.key}.{member.key}"), member.formula, member.row)
                if value is not None:
                    members[fold(member.key)] = value
                    given.setdefault(fold(member.key), value)
            if members:
                given[field.key] = Parts(members)
            value = value_of(fold(field.key), field.formula) if field.kind == "number" else None
            if value is not None:
                given[field.key] = value
        rules = self.design.game.rules.entries
        others = {name: value for name, value in (inputs | derived).items() if name not in rules}
        return others | given, derived

    def _work(self, formula: Formula, given: Mapping[str, Any]) -> Any:
        return Compiler(self.design.game.rules, None).value(formula.tree, given)
