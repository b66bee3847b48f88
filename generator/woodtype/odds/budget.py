"""A solver states its cost before it starts, so that too much work is refused at once."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from woodtype.sources import limits

T = TypeVar("T")


class TooLarge(ValueError):
    pass


def price(states: int, base: int, power: int) -> int:
    """`base` to the `power` bounds the denominators. Long numbers make each state dearer."""
    digits = math.ceil(power * math.log10(base))
    if digits > limits.ODDS_DIGITS:
        raise TooLarge(f"its fractions pass the limit of {limits.ODDS_DIGITS:,} digits")
    return states * (1 + digits // 500)


class Budget:
    """The states left to one game's odds, and the answers that are already paid for."""

    def __init__(self) -> None:
        self.left = limits.ODDS_STATES
        self._known: dict[Hashable, Any] = {}

    def spend(self, states: int, base: int = 1, power: int = 1) -> None:
        cost = price(states, base, power)
        self.afford(cost)
        self.left -= cost

    def rationed(self, rows: Sequence[T]) -> Iterator[T]:
        """Each row, but stop early if the rest would be too much at the rate of late."""
        left = [self.left]
        for done, row in enumerate(rows, 1):
            yield row
            left.append(self.left)
            # Early rows pay for what later ones share, so a small start is no guide.
            if done >= 4 and left[0] - self.left > limits.ODDS_STATES // 10:
                rate = (left[done - done // 2] - self.left) // (done // 2)
                self.afford(rate * (len(rows) - done))

    def once(self, solve: Callable[..., T], *question: Hashable) -> T:
        """`solve(budget, *question)`, which many rows of a table may share."""
        key = (solve, *question)
        if key not in self._known:
            self._known[key] = solve(self, *question)
        answer: T = self._known[key]
        return answer

    def afford(self, states: int) -> None:
        if states > self.left:
            raise TooLarge(f"it takes the game past the limit of {limits.ODDS_STATES:,} states")
