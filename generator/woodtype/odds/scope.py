"""Read a formula of odds.yaml as the kind of value that a solver needs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from woodtype.diagnostics import SourceError
from woodtype.odds.budget import Budget
from woodtype.rules.evaluator import Given
from woodtype.rules.formula import Formula
from woodtype.rules.functions import as_text, truth, whole
from woodtype.rules.ruleset import Rules

T = TypeVar("T")

_ANSWERS = {"yes": True, "no": False}


@dataclass(frozen=True)
class Scope:
    """The rules, as one row of a table sees them."""

    rules: Rules
    given: Given
    budget: Budget

    def read(self, formula: Formula, convert: Callable[[Any], T], **more: Any) -> T:
        self.budget.spend(5)
        try:
            return convert(self.rules.evaluate(formula, {**_ANSWERS, **self.given, **more}))
        except ValueError as failure:
            raise SourceError(formula.place, f'cannot use "{formula.source}": {failure}') from None

    def number(self, formula: Formula | None, default: int = 0, least: int | None = None) -> int:
        if formula is None:
            return default
        found = self.read(formula, whole)
        if least is not None and found < least:
            message = f'"{formula.source}" is {as_text(found)}, and must be at least {least}'
            raise SourceError(formula.place, message)
        return found

    def holds(self, formula: Formula | None, default: bool = False) -> bool:
        return self.read(formula, truth) if formula else default
