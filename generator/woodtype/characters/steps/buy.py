"""Buy ranks from a budget, and account for what was spent."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Any

import pydantic

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.outline import Field, Member, names_in
from woodtype.characters.steps.base import GameData, Ranks, Rows, Step
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import as_text
from woodtype.rules.ruleset import Rules
from woodtype.sources import limits
from woodtype.sources.values import Text

_FAVOR_DECAY = 0.72  # how much less a pregen cares for each favourite than for the one before


class Buy(Ranks):
    """Buys ranks in a group of numbers, at a cost, from a budget."""

    buy: Rows
    budget: Text
    """The earlier field that pays."""
    cost: Formula
    """The price of going up to `rank` from the rank below. Going below 0 refunds the same."""
    refunds: Formula | None = None
    """The most that may be refunded in all."""
    favor: Formula | None = None
    """A list of the members that a pregen buys, dearest to it first."""
    share: float = pydantic.Field(default=1, ge=0, le=1)
    """About how much of what is left a pregen spends here."""

    def define_field(self, key: str, game_data: GameData) -> Field:
        return self.new_field(key, game_data, "group", members=game_data.members(self.buy))

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        ranks = dict(given or {})
        if draft.rng:
            self._buy_ranks(field, draft, draft.rng, ranks)
        draft.ledgers.setdefault(self.budget, []).extend(self._ledger(field, draft, ranks))
        return self._as_stored(field, ranks)

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        yield from super().check(field, draft, value)
        most = draft.limit(self.refunds)
        if most is not None and (refunded := self._refunded(field, draft, value)) > most:
            message = f"lowering {field.label} refunds {refunded}, and the most allowed is {most}"
            yield Fault(message, self.refunds)

    def _price(self, draft: Draft, member: Member, rank: int) -> int:
        listed = _fixed_price(draft.rules, self.cost, rank)
        return draft.number(self.cost, rank=rank, row=member.row) if listed is None else listed

    def _ledger(self, field: Field, draft: Draft, ranks: dict[str, int]) -> list[dict[str, Any]]:
        lines = []
        for member in field.members:
            if rank := ranks.get(member.key, 0):
                steps = range(min(rank, 0) + 1, max(rank, 0) + 1)
                cost = sum(self._price(draft, member, step) for step in steps)
                cost = cost if rank > 0 else -cost
                lines.append({"item": member.label, "rank": rank, "cost": cost})
        return lines

    def _refunded(self, field: Field, draft: Draft, ranks: dict[str, int]) -> int:
        return -sum(line["cost"] for line in self._ledger(field, draft, ranks) if line["rank"] < 0)

    def _buy_ranks(self, field: Field, draft: Draft, rng: Random, ranks: dict[str, int]) -> None:
        """Lower up to two members for a refund, then buy rank by rank, favorites first."""
        favored = map(field.member, names_in(draft.evaluate(self.favor) if self.favor else None))
        everything = [*filter(None, favored), *rng.sample(field.members, len(field.members))]
        free = list({m.key: m for m in everything if m.key not in ranks}.values())
        ranks |= {m.key: max(0, draft.limit(self.least, row=m.row) or 0) for m in free}
        for member in free[::-1][: rng.choice((0, 1, 1, 2))]:
            cap = draft.limit(self.refunds)
            refund = self._refunded(field, draft, ranks | {member.key: -1})
            may_lower = (draft.limit(self.least, row=member.row) or 0) < 0
            if may_lower and (cap is None or refund <= cap):
                ranks[member.key] = -1
        share = self.share
        if share < 1:
            low, high = (0, 1.6) if draft.ignores_preferences else (0.9, 1.1)
            share = min(1, share * rng.uniform(low, high))
        paid = sum(line["cost"] for line in self._ledger(field, draft, ranks))
        left = unspent(draft, self.budget)
        to_spend = left - paid - int(left * (1 - share))
        wants = {m.key: _FAVOR_DECAY**i * rng.uniform(0.75, 1.25) for i, m in enumerate(free)}
        caps = {m.key: draft.limit(self.most, row=m.row) for m in free}
        wanted = [member for member in free if ranks[member.key] >= 0]
        while wanted:
            member = max(wanted, key=lambda m: wants[m.key] / (ranks[m.key] + 1))
            rank, cap = ranks[member.key] + 1, caps[member.key]
            price = self._price(draft, member, rank)
            if price > to_spend or rank > (limits.RANK if cap is None else min(cap, limits.RANK)):
                wanted.remove(member)
            else:
                ranks[member.key], to_spend = rank, to_spend - price


class BudgetSummary(Step):
    """What is left of a budget, or its ledger. Both follow the last step that spends from it."""

    budget: Text
    budget_label: str

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        if field.kind == "ledger":
            return draft.ledgers.get(self.budget)
        return unspent(draft, self.budget)

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        if field.kind == "number" and value < 0:
            held = draft.values[self.budget]
            message = f"this costs {held - value} {self.budget_label}, and the budget is"
            hint = f'lower a rank, or raise "{self.budget}"'
            yield Fault(f"{message} {as_text(held)}", hint=hint)


def unspent(draft: Draft, budget: str) -> int:
    """What is left of a budget after the steps so far."""
    spent: int = sum(line["cost"] for line in draft.ledgers.get(budget, ()))
    return draft.number(parse(budget)) - spent


@lru_cache(maxsize=4096)
def _fixed_price(rules: Rules, cost: Formula, rank: int) -> int | None:
    """A price that is the same for every character and member, or None."""
    return None if set(rules.inputs(cost)) - {"rank"} else Draft(rules).number(cost, rank=rank)
