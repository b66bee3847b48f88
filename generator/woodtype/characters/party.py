"""A set of pregens, made six at a time so that each six can sit at one table.

A table is always made whole, from its own seed. Asking for more characters, or fewer, therefore
changes none of the others.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from woodtype.characters.creation import Creation
from woodtype.characters.dealing import deal
from woodtype.characters.draft import Draft, Used
from woodtype.characters.outline import Character
from woodtype.characters.pins import Pins, refusal
from woodtype.characters.steps.pick import names_in
from woodtype.characters.story import tell
from woodtype.diagnostics import SourceError, UsageError
from woodtype.sources import limits

TABLE = 6
PLAYING = 4
_ATTEMPTS = 400  # at a legal character, before the pins are called impossible
_CHOOSY_ATTEMPTS = 5
_PATIENCE = 100  # drafts that fail to improve a table, before it is left as it is


@dataclass(frozen=True)
class _Pregen:
    draft: Draft
    missed: int  # aims, and choices that disagree with the numbers
    meets: tuple[bool, ...]  # each of the party's needs
    builds: frozenset[object]
    strength: frozenset[str]


def generate(
    creation: Creation, count: int, seed: int, pins: Sequence[str] = ()
) -> list[Character]:
    if not 1 <= count <= limits.CHARACTERS:
        raise UsageError(f"the number of characters must be from 1 to {limits.CHARACTERS:,}")
    pinned = Pins(creation, pins, count)
    seats = [pinned.values(seat) for seat in range(count + -count % TABLE)]
    seats = deal(creation, seed, seats, count)
    made: list[_Pregen] = []
    for first in range(0, count, TABLE):
        table = _Table(creation, Random(f"{seed} table {first}"), pinned, first, made[-TABLE:])
        made += table.seat(seats[first : first + TABLE])
    drafts = [pregen.draft for pregen in made[:count]]
    tell(creation, seed, drafts, seats)
    return [creation.finished(draft.values) for draft in drafts]


@dataclass
class _Table:
    creation: Creation
    chance: Random
    pins: Pins
    first: int
    before: list[_Pregen]

    def seat(self, seats: list[Character]) -> list[_Pregen]:
        """Fill every seat, then keep swapping in new drafts that make a better party."""
        seen = _choices(self.before)
        table: list[_Pregen] = []
        for index, given in enumerate(seats):
            table.append(self._draft(index, given, _choices(table), seen))
        flaws, idle = self._flaws(table), 0
        while flaws and idle < _PATIENCE:
            index = self.chance.randrange(len(seats))
            pregen = self._draft(index, seats[index], _choices(table), seen)
            swaps = (
                [*table[:other], pregen, *table[other + 1 :]]
                for other, given in enumerate(seats)
                if given == seats[index]
            )
            fewest, best = min(((self._flaws(swap), swap) for swap in swaps), key=lambda s: s[0])
            idle = 0 if fewest < flaws else idle + 1
            if fewest <= flaws:
                flaws, table = fewest, best
        return table

    def _flaws(self, table: list[_Pregen]) -> int:
        enough = len(table) - PLAYING + 1
        needs = zip(*(pregen.meets for pregen in table), strict=True)
        pairs = list(combinations(table, 2))
        return (
            8 * sum(pregen.missed for pregen in table)
            + 6 * sum(max(0, enough - sum(met)) for met in needs)
            + 4 * sum(len(a.builds & b.builds) for a, b in pairs)
            + 2 * sum(bool(a.strength) and a.strength == b.strength for a, b in pairs)
            + sum(any(a.builds & b.builds for b in self.before) for a in table[:2])
        )

    def _draft(self, index: int, given: Character, taken: Used, seen: Used) -> _Pregen:
        failed = []
        for attempt in range(_ATTEMPTS):
            draft = Draft(self.creation.rules, self.chance, taken, seen)
            if attempt >= _CHOOSY_ATTEMPTS:
                draft = Draft(self.creation.rules, self.chance, is_pressed=True)
            if not self.creation.walk(draft, given).faults:
                return self._judged(draft)
            failed.append(draft.faults)
        key, fault = min(failed, key=len)[0]
        hint = self.creation.explain(key, fault)
        if pins := self.pins.typed(self.first + index):
            raise refusal(pins, fault.message, hint)
        place = self.creation.steps[self.creation.field(key)].place
        raise SourceError(place, f"no legal character can be made: {fault.message}", hint)

    def _judged(self, draft: Draft) -> _Pregen:
        party, values = self.creation.party, draft.values
        picks = (field for field in self.creation.steps if field.step == "pick")
        rows = (field.row(name) for field in picks for name in names_in(values.get(field.key)))
        ranks = values[party.strengths] if party.strengths else {}
        return _Pregen(
            draft,
            sum(not draft.holds(aim) for aim in party.aims) + sum(not draft.suits(r) for r in rows),
            tuple(map(draft.holds, party.needs)),
            frozenset((key, *values[key].items()) for key in party.unlike),
            frozenset(key for key, rank in ranks.items() if rank == max(ranks.values())),
        )


def _choices(pregens: list[_Pregen]) -> Used:
    return Counter(
        (key, name)
        for pregen in pregens
        for key, value in pregen.draft.values.items()
        for name in (value if isinstance(value, list) else [value])
        if isinstance(name, str)
    )
