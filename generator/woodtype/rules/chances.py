"""mean() and chance(): work a formula out for every way that its dice can fall."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from woodtype.rules.dice import Dice, RolledDice, Roller

T = TypeVar("T")
Falls = list[tuple[RolledDice, Fraction]]


class _NeedsFaces(Exception):
    """A formula has looked at the faces of a roll of which only the total is known."""


class _Total(RolledDice):
    """Stands for every roll with this total. There are far fewer totals than sets of faces."""

    def __new__(cls, total: int) -> "_Total":
        return int.__new__(cls, total)

    def __getattr__(self, name: str) -> Any:
        if name in ("faces", "sizes"):
            raise _NeedsFaces
        raise AttributeError(name)

    def joined(self, other: RolledDice) -> RolledDice:
        return _Total(int(self) + int(other))


def average(work: Callable[[Roller], int | Fraction], spend: Callable[[int], None]) -> Fraction:
    """The mean of `work`, which throws its dice by the function that it is given."""

    def mean_over(find_falls: Callable[[Dice, Callable[[int], None]], Falls]) -> Fraction:
        known = cache(lambda dice: find_falls(dice, spend))

        def paid_for(dice: Dice) -> Falls:
            spend(len(known(dice)) - 1)
            return known(dice)

        return sum((result * chance for result, chance in every_way(work, paid_for)), Fraction(0))

    try:
        return mean_over(_totals)
    except _NeedsFaces:
        return mean_over(falls_of)


def every_way(
    work: Callable[[Roller], T], find_falls: Callable[[Dice], Falls]
) -> Iterator[tuple[T, Fraction]]:
    """The result of `work` for each way that its dice can fall, and the chance of that way.

    One throw may decide what the next is, so `work` is run from its start each time.
    """
    waiting: list[Falls] = [[]]

    def roll(dice: Dice) -> RolledDice:
        if (fall := next(replayed, None)) is None:
            fall, *others = find_falls(dice)
            waiting.extend([*so_far, other] for other in others)
        so_far.append(fall)
        return fall[0]

    while waiting:
        so_far: Falls = []
        replayed = iter(waiting.pop())
        result = work(roll)
        yield result, Fraction(math.prod(chance for _, chance in so_far))


def count_falls(dice: Dice) -> int:
    """How many sets of faces the dice can show, in whatever order."""
    return math.comb(len(dice.faces) + dice.count - 1, dice.count)


def falls_of(dice: Dice, spend: Callable[[int], None]) -> Falls:
    """Each set of faces that the dice can show, rising, and its chance."""
    from icepool import Die

    spend(count_falls(dice))
    if not dice.count:
        return [(RolledDice([], dice.sides), Fraction(1))]
    sets: Any = Die(dice.faces).pool(dice.count).expand()
    ways = sets.denominator()
    return [(RolledDice(faces, dice.sides), Fraction(n, ways)) for faces, n in sets.items()]


def _totals(dice: Dice, spend: Callable[[int], None]) -> Falls:
    from icepool import Die

    spend((len(dice.faces) * dice.count) ** 2 // 100 if dice.count > 1 else 1)
    totals = dice.count @ Die(dice.faces)
    ways = totals.denominator()
    return [(_Total(total), Fraction(n, ways)) for total, n in totals.items()]
