"""Roll dice for one number, or for each of a group in order."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.outline import Field
from woodtype.characters.steps.base import Rows, Step, Stock
from woodtype.rules import dice
from woodtype.rules.formula import Formula
from woodtype.rules.functions import as_text

_TERMS = 4  # of a formula's dice, how many have their extremes tried apart from each other


class Roll(Step):
    roll: Formula
    among: Rows = ()

    def outline(self, key: str, stock: Stock) -> Field:
        members = stock.members(self.among)
        return self._field(key, stock, "group" if members else "number", members=members)

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        if not (chance := draft.chance):
            return given

        def rolled(**more: Any) -> int:
            return draft.number(self.roll, lambda thrown: thrown.roll(chance), **more)

        if field.members:
            return {member.key: rolled(row=member.row) for member in field.members} | (given or {})
        return rolled() if given is None else given

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        if not field.members:
            yield from self._check(field.label, draft, value)
        for member in field.members:
            for fault in self._check(member.label, draft, value.get(member.key, 0), row=member.row):
                yield fault._replace(part=member.key)

    def _check(self, label: str, draft: Draft, total: int, **more: Any) -> Iterable[Fault]:
        results = []
        for highs in product((False, True), repeat=_TERMS):
            thrown: list[dice.Dice] = []

            def extreme(
                these: dice.Dice, highs: tuple[bool, ...] = highs, thrown: list[dice.Dice] = thrown
            ) -> dice.Roll:
                thrown.append(these)
                face = these.sides if highs[-1 - (len(thrown) - 1) % _TERMS] else 1
                return dice.Roll([face] * these.count, these.sides)

            results.append(draft.number(self.roll, extreme, **more))
            if min(results) <= total <= max(results):
                return
        span = f"{as_text(min(results))} to {as_text(max(results))}"
        yield Fault(f"{label} is {as_text(total)}, and its roll gives {span}", self.roll)
