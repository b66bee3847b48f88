"""Names that are easy to tell apart at a table."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from woodtype.characters.steps.pick import names_in
from woodtype.diagnostics import SourceError, did_you_mean
from woodtype.sources.values import place_of

if TYPE_CHECKING:
    from woodtype.characters.period_names import PeriodNames

_ATTEMPTS = 200
_CHOOSY_ATTEMPTS = 20


def initial(name: str) -> str:
    return unicodedata.normalize("NFD", name)[:1].upper()


class Namer:
    """Repeats an initial only when all are used, and avoids names that the last few have."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.initials: Counter[str] = Counter()
        self._names: set[str] = set()
        self._recent: list[str] = []
        for name in taken:
            self.take(name)

    def take(self, name: str) -> None:
        self.initials[initial(name)] += 1
        self._names.add(name)
        self._recent = [*self._recent[-30:], *name.split()]

    def period_name(self, chance: Random, row: Mapping[str, Any]) -> str:
        """A name that suits the `heritage` and `gender` of a table's row, where it has them."""
        provider = self._provider
        heritages = _known(row.get("heritage"), provider.heritages, "heritage")
        genders = _known(row.get("gender"), provider.genders, "gender")
        provider.generator.random = chance
        fewest = min(self.initials[letter] for letter in provider.initials)
        fresh = [letter for letter in provider.initials if self.initials[letter] == fewest]
        for attempt in range(_ATTEMPTS):
            name = provider.period_name(heritages, genders, fresh)
            is_echo = attempt < _CHOOSY_ATTEMPTS and not set(name.split()).isdisjoint(self._recent)
            if name not in self._names and not is_echo:
                break
        self.take(name)
        return name

    @cached_property
    def _provider(self) -> "PeriodNames":
        from faker import Generator

        from woodtype.characters.period_names import PeriodNames

        return PeriodNames(Generator())


def _known(wanted: Any, known: Iterable[str], what: str) -> list[str]:
    names = [name.lower() for name in names_in(wanted or None)]
    for name in names:
        if name not in known:
            message = f'the period names have no {what} "{name}"'
            raise SourceError(place_of(wanted), message, did_you_mean(name, known))
    return names
