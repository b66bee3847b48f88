"""A character part of the way through creation, and what has gone wrong with it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from woodtype.characters.outline import Character, Field, FormulaParts
from woodtype.diagnostics import SourceError
from woodtype.rules.dice import Roller
from woodtype.rules.formula import Formula, converted, parse
from woodtype.rules.functions import as_text, truth, whole
from woodtype.rules.names import normalize_name
from woodtype.rules.ruleset import Rules

ChoiceCounts = Counter[tuple[str, Any]]  # by a field's key and an option's name


class Fault(NamedTuple):
    """A broken rule. `part` is the member or entry of the field that breaks it."""

    message: str
    rule: Formula | None = None
    part: str = ""
    hint: str = ""


class LeftBlank(Exception):
    """A formula needs a value that the player has left to be filled in."""


@dataclass
class Draft:
    """The values so far, and the `scope` of names that they give to later steps' formulas."""

    rules: Rules
    rng: Random | None = None  # None for a character that is only being checked
    party_choices: ChoiceCounts = field(default_factory=Counter)  # of the others in this party
    previous_choices: ChoiceCounts = field(default_factory=Counter)  # of the previous party
    ignores_preferences: bool = False  # earlier drafts were illegal, so any legal choice will do
    values: Character = field(default_factory=dict)
    scope: dict[str, Any] = field(default_factory=dict)
    blank: set[str] = field(default_factory=set)
    unpicked: set[str] = field(default_factory=set)
    ledgers: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    faults: list[tuple[str, Fault]] = field(default_factory=list)

    def set(self, field: Field, value: Any) -> None:
        """Record a field's value; None leaves it blank."""
        if value is not None:
            self.values[field.key] = value
        if field.options and field.kind == "text":
            self.scope[field.key] = field.in_formulas(value or "")
            self.unpicked |= set() if value else {field.key}
        elif field.kind == "list":
            self.scope[field.key] = field.in_formulas(value or [])
        elif value is None:
            self.blank |= {field.key, *(normalize_name(member.key) for member in field.members)}
        elif field.kind == "group":
            ranks = FormulaParts({member.key: value.get(member.key, 0) for member in field.members})
            self.scope = {**ranks, **self.scope, field.key: ranks}
        else:
            self.scope[field.key] = value

    def word(self, key: str) -> str:
        """A field's value, or a name in the scope, in lower case; empty if it is not text."""
        value = self.values.get(key, self.scope.get(key))
        return value.lower() if isinstance(value, str) else ""

    def evaluate(self, formula: Formula, roller: Roller | None = None, **more: Any) -> Any:
        """Evaluate a formula for this character. Raises `LeftBlank` if it needs a blank."""
        if self.blank and not self.blank.isdisjoint(formula.names + self.rules.inputs(formula)):
            raise LeftBlank
        scope = {**self.scope, **more} if more else self.scope
        try:
            return self.rules.evaluate(formula, scope, roller)
        except SourceError:
            # A pick that is left out has empty cells, which only some formulas allow for.
            if self.rng or self.unpicked.isdisjoint([*formula.names, *self.rules.inputs(formula)]):
                raise
            raise LeftBlank from None

    def number(self, formula: Formula, roller: Roller | None = None, **more: Any) -> int:
        return converted(formula, self.evaluate(formula, roller, **more), whole)

    def limit(self, formula: Formula | None, **more: Any) -> int | None:
        """The value of a `least` or `most`, or None if there is no such bound."""
        if formula is None or (found := self.evaluate(formula, **more)) in ("none", ""):
            return None
        return converted(formula, found, whole)

    def holds(self, formula: Formula | None, **more: Any) -> bool:
        return formula is None or truth(self.evaluate(formula, **more))

    def suits(self, row: Mapping[str, Any], **more: Any) -> bool:
        """Whether a table's row agrees with this character, by the row's own `when`."""
        return not row.get("when") or self.holds(parse(row["when"]), **{"row": row, **more})

    def out_of_range(
        self, label: str, rank: int, least: Formula | None, most: Formula | None, **more: Any
    ) -> Iterator[Fault]:
        """A fault for each bound that the rank breaks."""
        stated = f"{label} is {as_text(rank)}"
        if (low := self.limit(least, **more)) is not None and rank < low:
            yield Fault(f"{stated}, and the least allowed is {as_text(low)}", least)
        if (high := self.limit(most, **more)) is not None and rank > high:
            yield Fault(f"{stated}, and the most allowed is {as_text(high)}", most)
