"""Write the pregens' story fields: names, pitches, ties to each other, and portraits."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from woodtype.characters.creation import Creation, StoryField
from woodtype.characters.draft import Draft
from woodtype.characters.genders import genders_in, genders_of, required_gender, share_out
from woodtype.characters.namer import Namer
from woodtype.characters.options import shuffled
from woodtype.characters.outline import (
    PARTY_SIZE,
    Character,
    Field,
    FormulaParts,
    Row,
    gendered_names,
    initial,
    names_in,
)
from woodtype.characters.portraits import PORTRAIT
from woodtype.diagnostics import SourceError
from woodtype.sources.values import place_of

_OTHER = re.compile(r"\{\{[^}]*\bother\b")
_NEIGHBOURS = 3  # a tie is to one of this many characters just before
_MOST_TIES = 2  # to one character


def write_stories(
    creation: Creation, seed: int, drafts: list[Draft], seats: Sequence[Character], count: int
) -> None:
    """Fill the story fields of the first `count` drafts, which come in whole sets of six."""
    keys = [field.key for field in creation.steps]  # so that one seed gives each game other names
    for first in range(0, len(drafts), PARTY_SIZE):
        party = slice(first, first + PARTY_SIZE)
        _set_genders(creation, drafts[party], seats[party], Random(f"{seed} {keys} {first}"))
    drafts = drafts[:count]
    for draft in drafts:
        _agree_picks(creation.steps, draft)
    for field in creation.outline:
        if field.step != "story":
            continue
        spec = creation.story.get(field)
        pinned = [seat.get(field.key) for seat in seats[:count]]
        writer = _StoryWriter(spec, field.key == "name", pinned) if spec else None
        ties: Counter[int] = Counter()
        for index, draft in enumerate(drafts):
            rng = Random(f"{seed} {keys} {field.key} {index}")
            text = pinned[index]
            if text is None and writer and not writer.is_tie:
                text = writer.write(draft, rng)
            elif text is None and writer and count > 1:
                other = drafts[_tied_to(index, ties, rng)]
                text = writer.write(draft, rng, other=FormulaParts(other.scope))
            if text is not None:
                draft.set(field, text)
    if portraits := creation.portraits:
        used: Counter[str] = Counter()
        for index, draft in enumerate(drafts):
            if index % PARTY_SIZE == 0:
                used.clear()
            rng = Random(f"{seed} {keys} {PORTRAIT} {index}")
            parts = portraits.choose(draft, rng, used, seats[index].get(PORTRAIT, ()))
            draft.set(creation.field(PORTRAIT), parts or None)


def _tied_to(index: int, ties: Counter[int], rng: Random) -> int:
    """Whom a character's tie is to: one of those just before, or for the first, the second."""
    near = range(max(0, index - _NEIGHBOURS), index) or [1]
    other = rng.choice([other for other in near if ties[other] < _MOST_TIES])
    ties[other] += 1
    return other


def _set_genders(
    creation: Creation, party: Sequence[Draft], seats: Sequence[Character], rng: Random
) -> None:
    """Give a set's drafts the `gender` that their names, stories and portraits can read."""
    genders = genders_of(creation)
    typed = [_gender_of_name(creation, seat["name"]) if "name" in seat else None for seat in seats]
    required = [
        gender or required_gender(creation, draft)
        for gender, draft in zip(typed, party, strict=True)
    ]
    shared = share_out(genders, required, rng)
    for index, draft in enumerate(party):
        # Nothing is guessed about someone whose name was typed.
        _add_to_scope(draft, "gender", shared[index] if typed[index] is None else required[index])
        _add_to_scope(draft, "heritage", "")


def agree_with_name(creation: Creation, draft: Draft, name: str, keys: Iterable[str]) -> None:
    """Put these picks in the form for the gender of a typed name, if that is known."""
    if fields := [field for field in map(creation.field, keys) if field.gendered]:
        _add_to_scope(draft, "gender", _gender_of_name(creation, name) if name else "")
        _agree_picks(fields, draft)


def _agree_picks(fields: Iterable[Field], draft: Draft) -> None:
    """Put each pick in the form for the character's gender. Formulas keep the row as it is."""
    for field in fields:
        if field.gendered and (value := draft.values.get(field.key)):
            names = [_name_for(draft, field.row(name), name) for name in names_in(value)]
            draft.values[field.key] = names if field.kind == "list" else names[0]


def _name_for(draft: Draft, row: Row, otherwise: str) -> str:
    return gendered_names(row).get(draft.word("gender"), otherwise)


def _add_to_scope(draft: Draft, key: str, value: str) -> None:
    """Add a name for later formulas, unless the game has a field or a rule of that name."""
    if key not in draft.values and key not in draft.rules.entries and not draft.scope.get(key):
        draft.scope[key] = value


def _gender_of_name(creation: Creation, name: str) -> str:
    """The gender of a typed name, if the game's own names have it with just one."""
    spec = creation.naming
    if spec and spec.locale:
        return spec.locale.gender_of(name)
    if spec and spec.source.names:
        from woodtype.characters.period_names import gender_of  # late, as Faker is slow to import

        return gender_of(name)
    rows = (table.get(word) for table in (spec.tables if spec else ()) for word in name.split())
    found = {gender for row in rows if row for gender in genders_in(row)}
    return found.pop() if len(found) == 1 else ""


def implied_name(creation: Creation, draft: Draft) -> Character:
    """A name that only repeats a pick or a card, and so need not be typed."""
    return {
        field.key: text
        for field, spec in creation.story.items()
        if field.key == "name"
        and not (spec.tables or spec.source.names or draft.blank)
        and (text := creation.rules.expand(spec.source.text, draft.scope))
    }


class _StoryWriter:
    """Writes one field, using every fitting row once before it uses any twice."""

    def __init__(self, spec: StoryField, is_name: bool, pinned: list[Any]) -> None:
        self.source, self.tables, self.is_name = spec.source, spec.tables, is_name
        self.locale, self.offers = spec.locale, spec.offers
        self.is_tie = bool(_OTHER.search(spec.source.text))
        self.used: Counter[str] = Counter()
        # Rows that come round again must not do so within one set.
        self.recent: deque[str] = deque(maxlen=(PARTY_SIZE - 1) * len(self.tables))
        self.namer = Namer(filter(None, pinned))

    def write(self, draft: Draft, rng: Random, **more: Any) -> str:
        row = draft.scope.get(self.source.suits, {})
        gender = draft.word("gender") if self.is_name else ""
        if self.locale:
            gender = gender or rng.choice(genders_in(row) or [""])
            words = self.namer.locale_name(self.locale, rng, gender)
        elif self.source.names:
            words, heritage = self.namer.period_name(rng, row, gender)
            if self.is_name:
                _add_to_scope(draft, "heritage", heritage)
        else:
            tables = [
                offers.to(draft.values) if offers else rows
                for rows, offers in zip(self.tables, self.offers, strict=True)
            ]
            parts = [
                self._pick(rows, draft, rng, self.is_name and not index, more)
                for index, rows in enumerate(tables)
                if rows
            ]
            if tables and not parts:
                return ""
            words = " ".join(parts)
            self.namer.take(words)
        text = draft.rules.expand(self.source.text, {**draft.scope, **more, "line": words})
        return text.strip()

    def _pick(
        self, rows: Mapping[str, Row], draft: Draft, rng: Random, gives_initial: bool, more: Any
    ) -> str:
        initials = self.namer.initials if gives_initial else Counter()

        def how_used(name: str) -> tuple[int, bool, int]:
            same_initial = initials[initial(name)] if initials else 0
            return same_initial, name in self.recent, self.used[name]

        order, best = sorted(shuffled(rows, rng), key=how_used), None
        for name in order:
            if best is not None and how_used(name) > how_used(best):
                break  # a less used row comes before a preferred one
            if self._fits(rows[name], draft, more):
                is_preferred = draft.holds(self.source.prefer, row=rows[name], **more)
                best = name if best is None or is_preferred else best
                if is_preferred:
                    break
        if best is None:
            hint = 'add a row with no "when", which suits anyone'
            place = place_of(rows[order[0]]["name"])
            raise SourceError(place, "no row of this table suits a character", hint)
        self.used[best] += 1
        self.recent.append(best)
        return _name_for(draft, rows[best], str(rows[best]["name"]))

    def _fits(self, row: Row, draft: Draft, more: Any) -> bool:
        gender = draft.word("gender") if self.is_name else ""
        if gender and gender not in (genders_in(row) or [gender]):
            return False
        return draft.holds(self.source.where, row=row, **more) and draft.suits(row, **more)
