"""Choose names for pregens that are easy to tell apart."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from woodtype.characters.outline import initial, names_in
from woodtype.diagnostics import SourceError, did_you_mean
from woodtype.sources.values import place_of

if TYPE_CHECKING:
    from woodtype.characters.locale_names import LocaleNames
    from woodtype.characters.period_names import PeriodNames

_ATTEMPTS = 200
_STRICT_ATTEMPTS = 20


class Namer:
    """Prefers names with a new initial, and with no word of a recent name."""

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

    def locale_name(self, locale: "LocaleNames", rng: Random, gender: str) -> str:
        """Of some names from a locale, the one least like those that are taken."""

        def likeness(name: str) -> tuple[bool, bool, int]:
            return name in self._names, self._is_like_recent(name), self.initials[initial(name)]

        name = min((locale.name(rng, gender) for _ in range(_STRICT_ATTEMPTS)), key=likeness)
        self.take(name)
        return name

    def period_name(self, rng: Random, row: Mapping[str, Any], gender: str) -> tuple[str, str]:
        """A name that suits a table's row and, if that allows it, the gender; and its heritage."""
        provider = self._provider
        heritages = _known(row.get("heritage"), provider.heritages, "heritage")
        genders = _known(row.get("gender"), provider.genders, "gender")
        genders = [gender] if gender in (genders or provider.genders) else genders
        provider.generator.random = rng
        fewest = min(self.initials[letter] for letter in provider.initials)
        fresh = [letter for letter in provider.initials if self.initials[letter] == fewest]
        for attempt in range(_ATTEMPTS):
            name, heritage = provider.name_and_heritage(heritages, genders, fresh)
            if name not in self._names and (
                attempt >= _STRICT_ATTEMPTS or not self._is_like_recent(name)
            ):
                break
        self.take(name)
        return name, heritage

    def _is_like_recent(self, name: str) -> bool:
        return any(word in self._recent for word in name.split())

    @cached_property
    def _provider(self) -> "PeriodNames":
        from faker import Generator  # late, since Faker is slow to import

        from woodtype.characters.period_names import PeriodNames

        return PeriodNames(Generator())


def _known(wanted: Any, known: Iterable[str], what: str) -> list[str]:
    names = [name.lower() for name in names_in(wanted or None)]
    for name in names:
        if name not in known:
            message = f'the period names have no {what} "{name}"'
            raise SourceError(place_of(wanted), message, did_you_mean(name, known))
    return names
