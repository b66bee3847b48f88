"""Dice, and what they showed."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from woodtype.sources import limits


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int

    def __post_init__(self) -> None:
        if not (0 <= self.count <= limits.DICE and 1 <= self.sides <= limits.SIDES):
            raise ValueError(f"the limit is {limits.DICE} dice of 1 to {limits.SIDES:,} sides")

    def __str__(self) -> str:
        return f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"

    def roll(self, chance: Random) -> "Roll":
        return Roll([chance.randint(1, self.sides) for _ in range(self.count)], self.sides)

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.count and all(1 <= face <= self.sides for face in faces)


class Roll(int):
    """A total that remembers its faces."""

    faces: tuple[int, ...]
    sides: int

    def __new__(cls, faces: Sequence[int], sides: int) -> Self:
        made = super().__new__(cls, sum(faces))
        made.faces, made.sides = tuple(faces), sides
        return made

    def __getnewargs__(self) -> tuple[tuple[int, ...], int]:  # type: ignore[override]
        return self.faces, self.sides
