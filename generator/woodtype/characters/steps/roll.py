"""Roll dice for one number, or for each of a group in order."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, partial
from itertools import islice, product
from typing import Any

from woodtype.characters.draft import Draft, Fault, LeftBlank
from woodtype.characters.outline import Field, FormulaParts
from woodtype.characters.steps.base import Favor, GameData, Rows, Step, favorites
from woodtype.diagnostics import SourceError
from woodtype.rules import dice
from woodtype.rules.chances import Falls, every_way
from woodtype.rules.dice import Roller
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import as_text

_VARIED_THROWS = 4  # of a formula's dice, how many have their extremes tried apart from each other
_MOST_WAYS = 8000  # past this many ways for its dice to fall, only a roll's range is checked


class Roll(Step):
    """Rolls one number, or one for each member of a group."""

    is_chosen = True

    roll: Formula
    among: Rows = ()
    swap: Formula | None = None
    """How many times two of the results may change places."""
    favor: Favor = None
    """The member, or a list of them, that a pregen swaps its highest results to."""

    def define_field(self, key: str, game_data: GameData) -> Field:
        members = game_data.members(self.among)
        if self.swap and not members:
            raise SourceError(self.place, "there is nothing to swap", 'list the scores as "among"')
        if self.favor and not self.swap:
            raise SourceError(self.place, '"favor" needs a swap to make', 'add "swap: 1"')
        return self.new_field(key, game_data, "group" if members else "number", members=members)

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        if not (rng := draft.rng):
            return given

        def rolled(**more: Any) -> int:
            return self._total(draft, lambda thrown: thrown.roll(rng), **more)

        if field.members:
            totals = {member.key: rolled(row=member.row) for member in field.members}
            free = {key: total for key, total in totals.items() if key not in (given or {})}
            return totals | self._swapped(field, draft, free) | (given or {})
        return rolled() if given is None else given

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        if not field.members:
            yield from self._check(field.label, draft, value)
            return

        @cache
        def faults(index: int, total: int) -> list[Fault]:
            member = field.members[index]
            found = self._check(member.label, draft, total, row=member.row)
            return [fault._replace(part=member.key) for fault in found]

        totals = tuple(value.get(member.key, 0) for member in field.members)
        if not _can_swap_back(totals, faults, draft.limit(self.swap) or 0):
            for index, total in enumerate(totals):
                yield from faults(index, total)

    def _total(self, draft: Draft, roller: Roller, **more: Any) -> int:
        """Work the roll out. Dice in a row's field, as in `class.hit_die`, are rolled too."""
        names = {**draft.scope, **more}
        for name in self.roll.names:
            if isinstance(row := names.get(name), Mapping) and "name" in row:
                is_unknown = all(cell == "" for k, cell in row.items() if k not in ("name", "key"))
                if is_unknown and name != "row" and not draft.rng:
                    raise LeftBlank
                more[name] = FormulaParts({key: _as_dice(cell) for key, cell in row.items()})
        return draft.number(self.roll, roller, **more)

    def _swapped(self, field: Field, draft: Draft, totals: dict[str, int]) -> dict[str, int]:
        """Each favorite in turn takes the highest result that is left, while swaps last."""
        swaps, left, settled = draft.limit(self.swap) or 0, dict(totals), {}
        for key in (member.key for member in favorites(field, draft, self.favor)):
            if key in left:
                best = max(left, key=left.__getitem__)
                if swaps > 0 and left[best] > left[key]:
                    left[key], left[best], swaps = left[best], left[key], swaps - 1
                settled[key] = left.pop(key)
        return settled | left

    def _check(self, label: str, draft: Draft, total: int, **more: Any) -> Iterable[Fault]:
        results = []
        for highs in product((False, True), repeat=_VARIED_THROWS):
            thrown: list[dice.Dice] = []
            results.append(self._total(draft, partial(_extreme_roll, highs, thrown), **more))
            if min(results) <= total <= max(results):
                if _has_gaps(thrown) and not self._can_give(total, draft, **more):
                    message = f"{label} is {as_text(total)}, which its roll cannot give"
                    yield Fault(message, self.roll)
                return
        span = f"{as_text(min(results))} to {as_text(max(results))}"
        yield Fault(f"{label} is {as_text(total)}, and its roll gives {span}", self.roll)

    def _can_give(self, total: int, draft: Draft, **more: Any) -> bool:
        """Whether some way for the dice to fall gives this total, or there are too many to try."""
        ways = every_way(lambda roller: self._total(draft, roller, **more), _falls_in_order)
        return any(found == total or tried >= _MOST_WAYS for tried, (found, _) in enumerate(ways))


def _falls_in_order(these: dice.Dice) -> Falls:
    chance = Fraction(1, len(these.faces) ** these.count)
    falls = islice(product(these.faces, repeat=these.count), _MOST_WAYS)
    return [(dice.RolledDice(faces, these.sides), chance) for faces in falls]


def _as_dice(cell: Any) -> Any:
    return parse(cell) if isinstance(cell, str) and dice.is_dice_sum(cell) else cell


def _can_swap_back(
    totals: tuple[int, ...], faults: Callable[[int, int], list[Fault]], swaps: int
) -> bool:
    """Whether so many swaps can put each total with a member whose dice can give it."""
    orders = {totals}
    for _ in range(min(max(swaps, 0), len(totals)) + 1):
        following = set()
        for order in islice(orders, _MOST_WAYS):
            wrong = next((i for i, total in enumerate(order) if faults(i, total)), None)
            if wrong is None:
                return True
            for other in (i for i, total in enumerate(order) if swaps and not faults(wrong, total)):
                swapped = list(order)
                swapped[wrong], swapped[other] = order[other], order[wrong]
                following.add(tuple(swapped))
        orders = following
    return False


def _extreme_roll(
    highs: tuple[bool, ...], thrown: list[dice.Dice], these: dice.Dice
) -> dice.RolledDice:
    """Roll all highest or all lowest faces, as `highs` says for this throw; add it to `thrown`."""
    face = these.faces[-1] if highs[-1 - len(thrown) % _VARIED_THROWS] else these.faces[0]
    thrown.append(these)
    return dice.RolledDice([face] * these.count, these.sides)


def _has_gaps(thrown: list[dice.Dice]) -> bool:
    """Whether the dice skip numbers, as a d66 does, and are few enough to try every way."""
    ways = math.prod(len(these.faces) ** these.count for these in thrown)
    return ways <= _MOST_WAYS and any(dice.is_read_as_digits(these.sides) for these in thrown)
