"""Each solver says what its work will cost before it starts, so that too much is refused at once."""

import math
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from woodtype.sources import limits

T = TypeVar("T")


class TooLarge(ValueError):
    pass


class Budget:
    """The states left to one game's odds, and the answers that are already paid for."""

    def __init__(self) -> None:
        self.left = limits.ODDS_STATES
        self._known: dict[Hashable, Any] = {}

    def spend(self, states: int, base: int = 1, power: int = 1) -> None:
        """`base` to the `power` bounds the denominators. Long numbers make each state dearer."""
        digits = math.ceil(power * math.log10(base))
        if digits > limits.ODDS_DIGITS:
            raise TooLarge(f"its fractions pass the limit of {limits.ODDS_DIGITS:,} digits")
        cost = states * (1 + digits // 250)
        if cost > self.left:
            raise TooLarge(f"it takes the game past the limit of {limits.ODDS_STATES:,} states")
        self.left -= cost

    def once(self, solve: Callable[..., T], *question: Hashable) -> T:
        """`solve(budget, *question)`, which many rows of a table may share."""
        key = (solve, *question)
        if key not in self._known:
            self._known[key] = solve(self, *question)
        answer: T = self._known[key]
        return answer
