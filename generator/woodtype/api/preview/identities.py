"""Tell cards apart from one save to the next."""

from collections import Counter
from collections.abc import Hashable, Sequence

from woodtype.api.preview.messages import Units
from woodtype.sources.files import digest

_LONGEST_KEY = 80  # characters, since a key goes into addresses


def keys_of(names: Sequence[str]) -> list[str]:
    """A key for each name: the name itself, and "Rope~2" for the second Rope."""
    keys: dict[str, None] = {}
    last_number: dict[str, int] = {}
    for name in (whole[:_LONGEST_KEY] for whole in names):
        key = name
        while key in keys or not key:
            last_number[name] = last_number.get(name, 1) + 1
            key = f"{name}~{last_number[name]}"
        keys[key] = None
    return list(keys)


def version_of(units: Units) -> str:
    """A text that changes whenever the list of units does."""
    lists = (units.keys, units.names, units.types, map(str, units.counts))
    return digest("\0".join(map("\0".join, lists)).encode(errors="replace"))[:16]


def new_among(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[int]:
    """The positions in `new` of what was not in `old`. Moving something does not make it new."""
    start, most = 0, min(len(old), len(new))
    while start < most and old[start] == new[start]:
        start += 1
    end = 0
    while end < most - start and old[-1 - end] == new[-1 - end]:
        end += 1
    left = Counter(old[start : len(old) - end])
    found = []
    for at in range(start, len(new) - end):
        left[new[at]] -= 1
        if left[new[at]] < 0:
            found.append(at)
    return found
