"""Dice, and what they showed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice, product
from random import Random
from typing import Self

from woodtype.sources import limits

# A d66 is two d6, read as tens and units; a d666 is three.
_READ_AS_DIGITS = {
    int("6" * digits): tuple(int("".join(shown)) for shown in product("123456", repeat=digits))
    for digits in (2, 3)
}
FUDGE = -1  # in place of a number of sides: the dF, whose faces are −1, 0 and +1
# Also the letters of Würfel, kość and кость, tärning, noppa and дайс.
DIE_LETTERS = "dDwWkKкКtTnNдД"
# Where it could be a name or a code, as "k2" could, only a common die is taken for one.
FOREIGN_DIE = r"[wWkKкКдД](?:[3468]|1[02]|20|66|100)"
_DIE = rf"(?:[dD](?:\d+|[%F])|{FOREIGN_DIE})"
_HAS_DIE = re.compile(_DIE)
_TERM = rf"\s*+(?:\d*+{_DIE}|\d+)\s*+"
_SUM = re.compile(rf"\s*+[-+−]?{_TERM}(?:[-+−*×]{_TERM})*")
_WRITTEN = re.compile(rf"\s*(?:(\d{{1,9}})\s*)?([{DIE_LETTERS}])\s*(\d{{1,9}}|[%fF])\s*")
# These are dice only where the game has nothing of that name.
_NAME_OF_DIE = re.compile(rf"{FOREIGN_DIE}|dF")


def is_dice_sum(text: str) -> bool:
    """Whether a text, such as a table's cell, is only dice and numbers: "2W6 + 1", "d6 × 10"."""
    return bool(_HAS_DIE.search(text) and _SUM.fullmatch(text))


def may_be_die(name: str) -> bool:
    """Whether a name in a formula, such as k6, can also be read as one die."""
    return bool(_NAME_OF_DIE.fullmatch(name))


def faces_of(sides: int) -> Sequence[int]:
    """What one die can show, rising. Each is as likely as any other."""
    if sides == FUDGE:
        return (-1, 0, 1)
    return _READ_AS_DIGITS.get(sides) or range(1, sides + 1)


def is_read_as_digits(sides: int) -> bool:
    """Whether this is a d66 or a d666."""
    return sides in _READ_AS_DIGITS


@dataclass(frozen=True)
class Dice:
    """Some dice of one size, not yet rolled."""

    count: int
    sides: int  # the number after the "d", which is the highest face; or FUDGE
    is_percent: bool = field(default=False, compare=False)  # a d100 that is written d%
    letter: str = field(default="d", compare=False)  # as written: the W of 2W6

    def __post_init__(self) -> None:
        has_sides = self.sides == FUDGE or 1 <= self.sides <= limits.SIDES
        if not (0 <= self.count <= limits.DICE and has_sides):
            raise ValueError(f"the limit is {limits.DICE} dice of 1 to {limits.SIDES:,} sides")

    @classmethod
    def read(cls, text: str) -> Self:
        """Dice as they are written: d6, 2D6, d66, d%, 4dF; or in other languages, 2W6 and k6."""
        if not (found := _WRITTEN.fullmatch(text)):
            raise ValueError(f'"{text}" is not dice')
        count = int(found[1] or 1)
        is_percent, letter = found[3] == "%", "d" if found[2] == "D" else found[2]
        sides = 100 if is_percent else FUDGE if found[3] in "fF" else int(found[3])
        return cls(count, sides, is_percent, letter)

    def __str__(self) -> str:
        count = "" if self.count == 1 else self.count
        sides = "%" if self.is_percent else "F" if self.sides == FUDGE else self.sides
        return f"{count}{self.letter}{sides}"

    @property
    def faces(self) -> Sequence[int]:
        return faces_of(self.sides)

    @property
    def groups(self) -> tuple["Dice", ...]:
        return (self,)

    def totals(self) -> list[int]:
        """Every total that they can give, rising."""
        return _totals(self.groups)

    def roll(self, rng: Random) -> "RolledDice":
        return RolledDice([rng.choice(self.faces) for _ in range(self.count)], self.sides)

    def showing(self, faces: Sequence[int]) -> "RolledDice | None":
        """The roll with these faces, if these dice can show them."""
        roll = RolledDice(faces, self.sides)
        fits = len(roll.faces) == self.count and all(face in self.faces for face in roll.faces)
        return roll if fits else None


@dataclass(frozen=True)
class MixedDice:
    """Dice of several sizes that are thrown together: d6 + d8."""

    groups: tuple[Dice, ...]

    def __post_init__(self) -> None:
        if self.count > limits.DICE:
            raise ValueError(f"the limit is {limits.DICE} dice")

    def __str__(self) -> str:
        return " + ".join(map(str, self.groups))

    @property
    def count(self) -> int:
        return sum(group.count for group in self.groups)

    def totals(self) -> list[int]:
        """Every total that they can give, rising."""
        return _totals(self.groups)

    def showing(self, faces: Sequence[int]) -> "RolledDice | None":
        """The roll with these faces, in the order of the dice, if they can show them."""
        rest = iter(faces)
        rolls = [group.showing(list(islice(rest, group.count))) for group in self.groups]
        shown = [roll for roll in rolls if roll is not None]
        fits = len(shown) == len(rolls) and len(faces) == self.count
        return reduce(RolledDice.joined, shown) if fits else None


AnyDice = Dice | MixedDice
Roller = Callable[[Dice], "RolledDice"]


def read_dice(text: str) -> AnyDice:
    """Dice as they are written, of one size or of several."""
    first, *others = map(Dice.read, text.split("+"))
    return MixedDice((first, *others)) if others else first


def without_first(dice: AnyDice, count: int) -> list[Dice]:
    """The groups that are left when the first `count` dice are taken away."""
    left = []
    for group in dice.groups:
        taken = min(count, group.count)
        left.append(replace(group, count=group.count - taken))
        count -= taken
    return left


def _totals(groups: Sequence[Dice]) -> list[int]:
    reached, lowest = 1, 0  # bit n is set if the dice so far can total lowest + n
    for faces in (group.faces for group in groups for _ in range(group.count)):
        before, reached = reached, 0
        for face in faces:
            reached |= before << (face - faces[0])
        lowest += faces[0]
    return [total for total, bit in enumerate(f"{reached:b}"[::-1], lowest) if bit == "1"]


class RolledDice(int):
    """A total that remembers its faces. A d66's may be given as 35, or as 3 and 5."""

    faces: tuple[int, ...]
    sizes: tuple[int, ...]  # the sides of each die

    def __new__(cls, faces: Sequence[int], sides: int | Sequence[int]) -> Self:
        if isinstance(sides, int):
            faces = _digits_joined(faces, sides)
            sides = [sides] * len(faces)
        made = super().__new__(cls, sum(faces))
        made.faces, made.sizes = tuple(faces), tuple(sides)
        return made

    def __getnewargs__(self) -> tuple[tuple[int, ...], tuple[int, ...]]:  # type: ignore[override]
        return self.faces, self.sizes

    def joined(self, other: "RolledDice") -> "RolledDice":
        """Both rolls as one."""
        return RolledDice(self.faces + other.faces, self.sizes + other.sizes)

    def kept(self, count: int, is_highest: bool) -> "RolledDice":
        """Its highest dice, or its lowest."""
        dice = sorted(zip(self.faces, self.sizes, strict=True), reverse=is_highest)[:count]
        return RolledDice([face for face, _ in dice], [sides for _, sides in dice])

    def as_thrown(self) -> list[tuple[int, int]]:
        """The face and sides of each die that was really thrown: two d6 for each d66."""
        thrown: list[tuple[int, int]] = []
        for face, sides in zip(self.faces, self.sizes, strict=True):
            is_several = is_read_as_digits(sides)
            thrown += [(int(digit), 6) for digit in str(face)] if is_several else [(face, sides)]
        return thrown


def _digits_joined(faces: Sequence[int], sides: int) -> Sequence[int]:
    digits = len(str(sides))
    if (
        not is_read_as_digits(sides)
        or len(faces) % digits
        or not all(0 < face <= 9 for face in faces)
    ):
        return faces
    return [int("".join(map(str, faces[at : at + digits]))) for at in range(0, len(faces), digits)]
