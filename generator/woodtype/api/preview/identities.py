"""Tell cards apart from one save to the next."""

from collections import Counter
from collections.abc import Sequence

from woodtype.api.preview.messages import Units
from woodtype.sources.files import digest

_LONGEST_KEY = 80  # characters, since a key goes into addresses
_HASH_DIGITS = 6


def keys_of(names: Sequence[str], contents: Sequence[str]) -> list[str]:
    """A key for each card, which does not depend on where the card stands.

    It is the card's name. Cards of one name are told apart by the hashes of their contents, as
    "Rope~3fa91c", and only those that are wholly alike by their order, as "Rope~3fa91c~2".
    """
    names = [name[:_LONGEST_KEY] for name in names]
    uses = Counter(names)
    keys: dict[str, None] = {}
    last_number: dict[str, int] = {}
    for name, content in zip(names, contents, strict=True):
        stem = name if uses[name] == 1 else f"{name}~{content[:_HASH_DIGITS]}"
        key = stem
        while key in keys or not key:
            last_number[stem] = last_number.get(stem, 1) + 1
            key = f"{stem}~{last_number[stem]}"
        keys[key] = None
    return list(keys)


def version_of(units: Units) -> str:
    """A text that changes whenever the list of units does."""
    lists = (units.keys, units.names, units.types, map(str, units.counts))
    return digest("\0".join(map("\0".join, lists)).encode(errors="replace"))[:16]
