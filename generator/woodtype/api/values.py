"""Read an option's value, as it is typed in a command or as it is natural in Python.

Each function raises ValueError for a wrong value, with a message for the user.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import SupportsFloat

from woodtype.games.finder import typed_path
from woodtype.impose import sizes
from woodtype.impose.geometry import Shape
from woodtype.sources.yes_no import yes_or_no

_WIDEST_SPINE = 60.0  # mm


def as_text(value: object, separator: str = "x") -> str:
    """A value, or several, as a command would have them."""
    if isinstance(value, tuple | list):
        return separator.join(map(as_text, value))
    if isinstance(value, SupportsFloat) and not isinstance(value, bool):
        return f"{float(value):f}"
    return str(value)


def name(value: object) -> str:
    """The name of a game, file or folder."""
    if not isinstance(value, str | os.PathLike):
        raise ValueError("give one name or path")
    return os.fsdecode(value)


def file(value: object) -> Path | None:
    """The full path of a file to read."""
    return typed_path(name(value)).resolve() if value else None


def words(value: object) -> tuple[str, ...]:
    """One word or several. A mapping gives "key=value" for each item."""
    if isinstance(value, Mapping):
        return tuple(f"{key}={item}" for key, item in value.items())
    if isinstance(value, str) or not isinstance(value, Iterable):
        return (str(value),)
    found = tuple(map(str, value))
    return tuple(sorted(found)) if isinstance(value, set | frozenset) else found


def switch(value: object) -> bool:
    """True or False. Text is read, so that "no" does not count as true."""
    if (answer := yes_or_no(str(value))) is None:
        raise ValueError("give True or False")
    return answer


def whole_number(least: int | None = None, most: int | None = None) -> Callable[[object], int]:
    """A reader of whole numbers within these limits."""

    def read(value: object) -> int:
        if not (found := re.fullmatch(r"([-+]?\d+)(\.0*)?", str(value).strip())):
            raise ValueError("give a whole number")
        number = int(found[1])
        if least is not None and number < least:
            raise ValueError(f"give {least} or more")
        if most is not None and number > most:
            raise ValueError(f"give at most {most:,}")
        return number

    return read


def card_shape(value: object) -> Shape:
    """A card's shape, from its name, from "70x100mm" or "circle:25mm", or from a pair of mm."""
    return sizes.read_shape(as_text(value))


def bleed(value: object) -> float:
    """The bleed in mm, from a length or a number of mm."""
    return sizes.read_length(as_text(value), sizes.LARGEST_BLEED)


def thickness(value: object) -> float:
    """One card's thickness in mm, from a length or a number of mm."""
    return sizes.read_length(as_text(value), sizes.THICKEST_CARD, "0.32mm or 0.012in")


def spine(value: object) -> float:
    """The width of a book's spine in mm, from a length or a number of mm."""
    return sizes.read_length(as_text(value), _WIDEST_SPINE, "6.5mm or 0.25in")


def card_numbers(value: object) -> tuple[tuple[int, int], ...]:
    """The first and last number of each range in "12,40-44", or in a list of such parts."""
    ranges = []
    for part in ",".join(words(value)).split(","):
        found = re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 0 < first <= last:
            raise ValueError(f'"{part}" is not a card\'s number, or a range such as 40-44')
        ranges.append((first, last))
    return tuple(ranges)


def columns(value: object) -> tuple[tuple[str, str], ...]:
    """Pairs of a card's field and a column's header, from "FIELD=HEADER" or a mapping."""
    from woodtype.games.headers import HEADERS, key_of  # late, so that --help is quick

    pairs = []
    for text in words(value):
        field, _, header = (part.strip() for part in text.partition("="))
        if key_of(field) not in HEADERS or not header:
            raise ValueError(f"write FIELD=HEADER, where FIELD is one of {', '.join(HEADERS)}")
        pairs.append((key_of(field), header))
    return tuple(pairs)
