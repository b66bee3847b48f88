"""Choose from a table, or be dealt cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.options import has_even_odds, shuffled
from woodtype.characters.outline import Field, Kind, Row, names_in
from woodtype.characters.steps.base import GameData, Rows, Step
from woodtype.diagnostics import SourceError, did_you_mean, first_few
from woodtype.rules.formula import Formula, converted
from woodtype.rules.functions import as_text, is_numeric, series, whole
from woodtype.rules.names import is_named, normalize_name
from woodtype.rules.tables import with_key
from woodtype.sources.values import Text, original_of, place_of


class Choice(Step):
    """A step whose value is one name from a list of options, or `count` of them."""

    is_chosen = True

    count: Formula | None = None
    """Makes the value a list of this many."""
    secret: Formula | None = None
    """How many of them, counted from the last, only the player may see."""

    def _choice_field(
        self, key: str, game_data: GameData, options: dict[str, Row], **more: Any
    ) -> Field:
        if not options:
            raise SourceError(self.place, "there is nothing to choose from")
        count = self._most_entries(game_data, self.count) if self.count else 0
        secret = _constant(game_data, self.secret) if self.secret else 0
        is_number = all(name.lstrip("-−").isdecimal() and is_numeric(name) for name in options)
        kind: Kind = "list" if self.count else "number" if is_number else "text"
        more |= {"options": options, "count": count, "secret": secret}
        return self.new_field(key, game_data, kind, **more)

    def _most_entries(self, game_data: GameData, count: Formula) -> int:
        return _constant(game_data, count)

    def _check_count(
        self, field: Field, names: list[str], fewest: int, most: int
    ) -> Iterator[Fault]:
        if field.kind == "list" and not fewest <= len(names) <= most:
            wanted = most if fewest == most else f"{fewest} to {most}"
            yield Fault(f"{field.label} has {len(names)}, and must have {wanted}", self.count)

    def _unknown(self, field: Field, name: str, known: Iterable[str]) -> Fault:
        message = f'"{name}" is not a choice for {field.label}'
        return Fault(message, part=name, hint=did_you_mean(name, known))


class Pick(Choice):
    """Chooses from a table or a list."""

    pick: Rows
    """A table, a list of names, or an earlier pick's list, such as `playbook.moves`."""
    among: Rows = ()
    """The table that has a row for each of those names."""
    fewest: Formula | None = None
    """Lets a list be shorter than `count`."""
    where: Formula | None = None
    """Which rows are legal."""
    fixed: Formula | None = None
    """The list that an earlier choice dictates. Where that is empty text, the choice is free."""
    open: bool = False
    """Whether players may invent their own."""
    prefer: tuple[Formula, ...] = ()
    """Which rows suit a pregen, best first."""
    common: bool = False
    """Whether pregens at one table may as well have the same."""

    def define_field(self, key: str, game_data: GameData) -> Field:
        options, offers = game_data.options(self.pick, self.among)
        known = game_data.reader(self.among).known
        for name in (row["name"] for row in options.values() if self.among):
            if normalize_name(name) not in known:
                hint = did_you_mean(name, game_data.rows(self.among))
                message = f'"{name}" is not in {as_text(self.among)}'
                raise SourceError(place_of(name) or self.place, message, hint)
        return self._choice_field(key, game_data, options, offers=offers)

    def _most_entries(self, game_data: GameData, count: Formula) -> int:
        return game_data.greatest(count)

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        if (fixed := self._fixed(field, draft)) is not None:
            # A file's value may be stale, and gives way. A pin stands, and fails the draft.
            if draft.rng and not set(map(field.option, names_in(given))) <= set(fixed):
                return given
            return fixed if field.kind == "list" else next(iter(fixed), None)
        offered = _offered(field, draft)
        if field.offers and given is not None and field.kind != "number":
            own = [_own_version(name, offered) for name in names_in(given)]
            given = own if field.kind == "list" else own[0]
        if not draft.rng or (given is not None and field.kind != "list"):
            return given
        names = self._chosen(field, draft, draft.rng, list(given or ()))
        if field.kind == "list":
            return names
        if not offered:
            return None
        if not names:
            raise SourceError(self.place, f"no choice of {field.label} is legal for a character")
        return whole(names[0]) if field.kind == "number" else names[0]

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        names = [field.option(name) for name in names_in(value)]
        if (fixed := self._fixed(field, draft)) is not None:
            if sorted(map(normalize_name, names)) != sorted(map(normalize_name, fixed)):
                yield Fault(f"{field.label} must be {series(fixed) or 'empty'}", self.fixed)
            return
        offered = _offered(field, draft)
        yield from self._check_count(field, names, *self._how_many(field, draft))
        for name, times in Counter(names).items():
            if times > 1:
                yield Fault(f'{field.label} has "{name}" more than once', part=name)
            if name not in field.options and not self.open:
                yield self._unknown(field, name, offered)
            elif field.offers and name in field.options and name not in offered:
                owner = series(names_in(draft.values[field.offers.owner]))
                hint = (
                    f"its choices are {first_few(list(offered), 8)}" if offered else "it has none"
                )
                message = f'"{name}" is not among the {field.label} of {owner}'
                yield Fault(message, part=name, hint=hint)
            elif name in field.options and not draft.holds(self.where, row=field.options[name]):
                yield Fault(f'"{name}" is not allowed for {field.label}', self.where, name)

    def takes_turns(self, field: Field) -> bool:
        """Whether any pregen may have any row, so that a set can use them all before repeating."""
        is_narrowed = self.where or self.fixed or self.prefer or field.offers
        has_conditions = any(row.get("when") for row in field.options.values())
        return field.kind == "text" and not (self.common or is_narrowed or has_conditions)

    def _fixed(self, field: Field, draft: Draft) -> list[str] | None:
        fixed = draft.evaluate(self.fixed) if self.fixed else ""
        return None if fixed == "" else [field.translation(name) for name in names_in(fixed)]

    def _how_many(self, field: Field, draft: Draft) -> tuple[int, int]:
        """The fewest and the most entries that this character may have."""
        most = draft.limit(self.count) if self.count else 1
        if most is None:  # the earlier pick is blank or invented, or its row gives no count
            return 0, field.count
        fewest = draft.number(self.fewest) if self.fewest else most
        return min(fewest, len(_offered(field, draft))) if field.offers else fewest, most

    def _chosen(self, field: Field, draft: Draft, rng: Random, names: list[str]) -> list[str]:
        """Fresh rows come before those that others have, and then the best suited."""
        offered, (fewest, most) = _offered(field, draft), self._how_many(field, draft)
        order = shuffled(offered, rng)
        piles = [order]
        if not self.common:
            order.sort(key=lambda name: draft.previous_choices[field.key, name])
            piles = [[name for name in order if not draft.party_choices[field.key, name]], order]
            if not piles[0] and has_even_odds(offered):
                order.sort(key=lambda name: draft.party_choices[field.key, name])
        tries = [(pile, wish, True) for pile in piles for wish in (*self.prefer, None)]
        for pile, wish, must_suit in [*tries, (order, None, False)]:
            if not must_suit and len(names) >= fewest and self.count:
                break  # a short list is better than a row that does not suit
            for name in pile:
                if len(names) >= most:
                    return names
                row = offered[name]
                if (
                    name not in names
                    and draft.holds(self.where, row=row)
                    and (not must_suit or (draft.holds(wish, row=row) and draft.suits(row)))
                ):
                    names.append(name)
            if names and len(names) >= fewest:
                break
        return names


class Deal(Choice):
    """Deals cards from a deck."""

    deal: Text
    """A type of card, or a deck's name."""

    def define_field(self, key: str, game_data: GameData) -> Field:
        cards = game_data.cards()
        pile = [
            card
            for card in cards
            if is_named(self.deal, card["type"], original_of(card["type"]), card["deck"])
        ]
        if not pile:
            known = dict.fromkeys(card[part] for card in cards for part in ("type", "deck"))
            message = f'no deck or type of card is called "{self.deal}"'
            hint = did_you_mean(self.deal, filter(None, known)) or "put a file of cards in decks/"
            raise SourceError(self.deal.place, message, hint)
        options: dict[str, Row] = {}
        for card in pile:
            same = options.setdefault(str(card["name"]), card)
            if same is not card and same["deck"] == card["deck"]:
                options[card["name"]] = {**same, "count": same["count"] + card["count"]}
        return self._choice_field(key, game_data, {n: with_key(row) for n, row in options.items()})

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        return given  # everyone's hands are dealt at once, beforehand

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        names = names_in(value)
        yield from self._check_count(field, names, field.count, field.count)
        for name in names:
            if name not in field.options:
                yield self._unknown(field, name, field.options)


def _constant(game_data: GameData, formula: Formula) -> int:
    return converted(formula, game_data.rules.evaluate(formula), whole)


def _offered(field: Field, draft: Draft) -> Mapping[str, Row]:
    return field.offers.to(draft.values) if field.offers else field.options


def _own_version(name: str, offered: Mapping[str, Row]) -> str:
    """The offered row that a name means, where other owners have another of that name."""
    same = (own for own, row in offered.items() if is_named(name, row["name"]))
    return name if name in offered else next(same, name)
