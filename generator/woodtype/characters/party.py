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
# How many drafts in a row may fail to improve a table, before it is left as it is. An aim or a need
# gets the longer search, unless there are pins, which often put it out of reach.
_PATIENCE = 30
_LONG_PATIENCE = 150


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
            table.append(self._legal(index, given, _choices(table), seen))
        flaws, idle = self._flaws(table), 0
        is_free = not any(self.pins.typed(self.first + index) for index in range(len(seats)))
        while any(flaws) and idle < (_LONG_PATIENCE if flaws[0] and is_free else _PATIENCE):
            index, idle = self.chance.randrange(len(seats)), idle + 1
            draft = Draft(self.creation.rules, self.chance, _choices(table), seen)
            if self.creation.walk(draft, seats[index]).faults:
                continue
            pregen = self._judged(draft)
            swaps = (
                [*table[:other], pregen, *table[other + 1 :]]
                for other, given in enumerate(seats)
                if given == seats[index]
            )
            fewest, best = min(((self._flaws(swap), swap) for swap in swaps), key=lambda s: s[0])
            idle = 0 if fewest < flaws else idle
            if fewest <= flaws:
                flaws, table = fewest, best
        return table

    def _flaws(self, table: list[_Pregen]) -> tuple[int, int]:
        """How far the table is from its aims and needs; then how alike its characters are."""
        enough = len(table) - PLAYING + 1
        needs = zip(*(pregen.meets for pregen in table), strict=True)
        short = sum(max(0, enough - sum(met)) for met in needs)
        alike = sum(
            4 * len(a.builds & b.builds) + 2 * bool(a.strength & b.strength)
            for a, b in combinations(table, 2)
        )
        # A table's first seats are often the spares of the one before.
        echoes = sum(any(a.builds & b.builds for b in self.before) for a in table[:2])
        return 2 * sum(pregen.missed for pregen in table) + short, alike + echoes

    def _legal(self, index: int, given: Character, taken: Used, seen: Used) -> _Pregen:
        failed = []
        for attempt in range(_ATTEMPTS):
            draft = Draft(self.creation.rules, self.chance, taken, seen)
            if attempt >= _CHOOSY_ATTEMPTS:
                draft = Draft(self.creation.rules, self.chance, is_pressed=True)
            if not self.creation.walk(draft, given).faults:
                return self._judged(draft)
            failed.append(draft)
        key, fault = max(failed, key=lambda draft: len(draft.values)).faults[0]
        hint = self.creation.explain(key, fault)
        if pins := self.pins.typed(self.first + index):
            raise refusal(pins, fault.message, hint)
        place = self.creation.steps[self.creation.field(key)].place
        raise SourceError(place, f"no legal character can be made: {fault.message}", hint)

    def _judged(self, draft: Draft) -> _Pregen:
        party, values = self.creation.party, draft.values
        picks = (field for field in self.creation.steps if field.step == "pick")
        rows = (field.row(name) for field in picks for name in names_in(values.get(field.key)))
        return _Pregen(
            draft,
            sum(not draft.holds(aim) for aim in party.aims) + sum(not draft.suits(r) for r in rows),
            tuple(map(draft.holds, party.needs)),
            frozenset((key, *values[key].items()) for key in party.unlike),
            _strength(values[party.strengths]) if party.strengths else frozenset(),
        )


def _strength(ranks: dict[str, int]) -> frozenset[str]:
    """What a character is best at. To be best at most things is a strength of its own."""
    numbers = {key: rank for key, rank in ranks.items() if isinstance(rank, int)}
    highest = max(numbers.values(), default=0)
    best = [key for key, rank in numbers.items() if rank == highest]
    return frozenset(best if 2 * len(best) <= len(numbers) else ["all round"])


def _choices(pregens: list[_Pregen]) -> Used:
    return Counter(
        (key, name)
        for pregen in pregens
        for key, value in pregen.draft.values.items()
        for name in (value if isinstance(value, list) else [value])
        if isinstance(name, str)
    )
