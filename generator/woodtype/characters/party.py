"""Generate pregens, six at a time, so that each six make a good party.

Each party is made whole, from its own seed, so asking for more or fewer characters changes none
of the others.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random
from typing import NamedTuple

from woodtype.characters.creation import Creation
from woodtype.characters.dealing import deal
from woodtype.characters.draft import ChoiceCounts, Draft
from woodtype.characters.genders import genders_of, required_gender, shortfall
from woodtype.characters.options import has_even_odds
from woodtype.characters.outline import PARTY_SIZE, Character, Field, names_in
from woodtype.characters.pins import Pins, pin_error
from woodtype.characters.steps.pick import Pick
from woodtype.characters.story import write_stories
from woodtype.diagnostics import SourceError, UsageError
from woodtype.sources import limits

_PLAYERS = 4
_ATTEMPTS = 400  # at a legal character, before the pins are called impossible
_STRICT_ATTEMPTS = 5
# How many drafts in a row may fail to improve a party, before it is left as it is. An aim or a need
# gets the longer search, unless there are pins, which often put it out of reach.
_SHORT_SEARCH = 30
_LONG_SEARCH = 150


@dataclass(frozen=True)
class _Pregen:
    """A legal draft, scored against the party's goals."""

    draft: Draft
    missed: int  # aims, and choices that disagree with the numbers
    meets: tuple[bool, ...]  # each of the party's needs
    builds: frozenset[object]  # its numbers in each group that should differ
    strength: frozenset[str]
    gender: str  # if its trade, or the like, allows only one


class _Flaws(NamedTuple):
    """What is wrong with a party, the worst kind first, so that the lesser tuple is the better."""

    early_repeats: int  # rows that are taken again while another has been taken less
    unmet: int  # aims and needs
    likeness: int  # of its characters


def generate(
    creation: Creation, count: int, seed: int, pins: Sequence[str] = ()
) -> list[Character]:
    """Make `count` pregens. The same seed and pins always give the same ones."""
    if not 1 <= count <= limits.CHARACTERS:
        raise UsageError(f"the number of characters must be from 1 to {limits.CHARACTERS:,}")
    pinned = Pins(creation, pins, count)
    seat_count = math.ceil(count / PARTY_SIZE) * PARTY_SIZE
    seats = [pinned.values(seat) for seat in range(seat_count)]
    seats = deal(creation, seed, seats, count)
    made: list[_Pregen] = []
    for first in range(0, count, PARTY_SIZE):
        maker = _PartyMaker(
            creation, Random(f"{seed} table {first}"), pinned, first, made[-PARTY_SIZE:]
        )
        made += maker.make(seats[first : first + PARTY_SIZE])
    drafts = [pregen.draft for pregen in made]
    write_stories(creation, seed, drafts, seats, count)
    return [creation.finished(draft.values) for draft in drafts[:count]]


@dataclass
class _PartyMaker:
    """Makes one party. `seats` hold what is pinned or dealt for each of its characters."""

    creation: Creation
    rng: Random
    pins: Pins
    first: int  # the index of its first seat in the whole set
    before: list[_Pregen]  # the previous party

    def make(self, seats: list[Character]) -> list[_Pregen]:
        """Fill every seat, then keep swapping in new drafts that make a better party."""
        seen = _choices(self.creation, self.before)
        party: list[_Pregen] = []
        for index, given in enumerate(seats):
            reserved = Counter(
                (f.key, f.option(later[f.key]))
                for f in self._shared
                for later in seats[index:]
                if f.key in later
            )
            party.append(self._legal(index, given, _choices(self.creation, party) + reserved, seen))
        flaws, idle = self._flaws(party, seats), 0
        builds = {build for pregen in party for build in pregen.builds}  # all that were drafted
        while any(flaws) and idle < self._patience(flaws, party, builds):
            index, idle = self.rng.randrange(len(seats)), idle + 1
            draft = Draft(self.creation.rules, self.rng, _choices(self.creation, party), seen)
            kept = {} if flaws.early_repeats else self._kept(party[index], len(party))
            if self.creation.run_steps(draft, kept | seats[index]).faults:
                continue
            pregen = self._scored(draft)
            builds |= pregen.builds
            swaps = (
                [*party[:other], pregen, *party[other + 1 :]]
                for other, given in enumerate(seats)
                if given == seats[index]
            )
            scored_swaps = ((self._flaws(swap, seats), swap) for swap in swaps)
            fewest, best = min(scored_swaps, key=lambda pair: pair[0])
            idle = 0 if fewest < flaws else idle
            if fewest <= flaws:
                flaws, party = fewest, best
        return party

    @cached_property
    def _genders(self) -> list[str]:
        return genders_of(self.creation)

    @cached_property
    def _has_no_pins(self) -> bool:
        return not any(self.pins.typed(self.first + index) for index in range(PARTY_SIZE))

    @cached_property
    def _shared(self) -> list[Field]:
        """The picks whose rows are shared out in turn, unless the party's goals want otherwise."""
        goals = (*self.creation.party.aims, *self.creation.party.needs)
        wanted = {name for goal in goals for name in self.creation.rules.inputs(goal)}
        return [
            field
            for field, step in self.creation.steps.items()
            if isinstance(step, Pick) and step.takes_turns(field) and field.key not in wanted
        ]

    def _patience(self, flaws: _Flaws, party: list[_Pregen], builds: set[object]) -> int:
        # Twins cannot be helped in a game that has no more builds than the party holds.
        has_spare = builds.difference(*(pregen.builds for pregen in party))
        can_improve = self._has_no_pins and flaws.unmet > (0 if has_spare else _twins(party))
        return _LONG_SEARCH if flaws.early_repeats or can_improve else _SHORT_SEARCH

    def _kept(self, pregen: _Pregen, size: int) -> Character:
        """What a new draft keeps of the one that it may replace: picks with no row to spare."""
        scarce = (f for f in self._shared if len(f.options) <= len(self.before) + size)
        return {field.key: pregen.draft.values[field.key] for field in scarce}

    def _early_repeats(self, party: list[_Pregen], seats: list[Character]) -> int:
        """How often a row is taken again while another has been taken less."""
        repeats = 0
        for field in self._shared:
            key, is_even = field.key, has_even_odds(field.options)
            used = Counter(field.option(seat[key]) for seat in seats if key in seat)
            before = Counter(pregen.draft.values[key] for pregen in self.before)
            for pregen, seat in zip(party, seats, strict=True):
                if key in seat:
                    continue
                name = pregen.draft.values[key]
                least = min((used[option], before[option]) for option in field.options)
                repeats += (used[name], before[name]) > least and (is_even or not least[0])
                used[name] += 1
        return repeats

    def _flaws(self, party: list[_Pregen], seats: list[Character]) -> _Flaws:
        enough = len(party) - _PLAYERS + 1
        needs = zip(*(pregen.meets for pregen in party), strict=True)
        short = sum(max(0, enough - sum(met)) for met in needs)
        short += shortfall(self._genders, [pregen.gender for pregen in party])
        if self._has_no_pins:
            # A twin weighs as much as an unmet need, so the search can trade one for the other.
            short += _twins(party)
        alike = sum(
            4 * len(a.builds & b.builds) + 2 * bool(a.strength & b.strength)
            for a, b in combinations(party, 2)
        )
        # A party's first seats are often the spares of the one before.
        repeats = sum(any(a.builds & b.builds for b in self.before) for a in party[:2])
        missed = 2 * sum(pregen.missed for pregen in party)
        return _Flaws(self._early_repeats(party, seats), missed + short, alike + repeats)

    def _legal(
        self, index: int, given: Character, taken: ChoiceCounts, seen: ChoiceCounts
    ) -> _Pregen:
        failed = []
        for attempt in range(_ATTEMPTS):
            draft = Draft(self.creation.rules, self.rng, taken, seen)
            if attempt >= _STRICT_ATTEMPTS:
                draft = Draft(self.creation.rules, self.rng, ignores_preferences=True)
            if not self.creation.run_steps(draft, given).faults:
                return self._scored(draft)
            failed.append(draft)
        key, fault = max(failed, key=lambda draft: len(draft.values)).faults[0]
        hint = self.creation.explain(key, fault)
        if pins := self.pins.typed(self.first + index):
            raise pin_error(pins, fault.message, hint)
        place = self.creation.steps[self.creation.field(key)].place
        raise SourceError(place, f"no legal character can be made: {fault.message}", hint)

    def _scored(self, draft: Draft) -> _Pregen:
        goals, values = self.creation.party, draft.values
        picks = (field for field in self.creation.steps if field.step == "pick")
        rows = (field.row(name) for field in picks for name in names_in(values.get(field.key)))
        missed_aims = sum(not draft.holds(aim) for aim in goals.aims)
        return _Pregen(
            draft,
            missed=missed_aims + sum(not draft.suits(row) for row in rows),
            meets=tuple(map(draft.holds, goals.needs)),
            builds=frozenset((key, *values[key].items()) for key in goals.unlike),
            strength=_strength(values[goals.strengths]) if goals.strengths else frozenset(),
            gender=required_gender(self.creation, draft),
        )


def _twins(party: list[_Pregen]) -> int:
    """How many have the same numbers as an earlier one."""
    return sum(any(a.builds & b.builds for b in party[:n]) for n, a in enumerate(party))


def _strength(ranks: dict[str, int]) -> frozenset[str]:
    """What a character is best at. To be best at most things is a strength of its own."""
    numbers = {key: rank for key, rank in ranks.items() if isinstance(rank, int)}
    highest = max(numbers.values(), default=0)
    best = [key for key, rank in numbers.items() if rank == highest]
    return frozenset(best if 2 * len(best) <= len(numbers) else ["all round"])


def _choices(creation: Creation, pregens: list[_Pregen]) -> ChoiceCounts:
    return Counter(
        (key, creation.field(key).option(name))
        for pregen in pregens
        for key, value in pregen.draft.values.items()
        for name in (value if isinstance(value, list) else [value])
        if isinstance(name, str)
    )
