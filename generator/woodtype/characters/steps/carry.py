"""A list of things to start with: some given, some rolled, and perhaps kept in slots."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import PrivateAttr

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.options import (
    EarlierCell,
    OptionReader,
    name_of,
    shuffled,
    with_same_fields,
)
from woodtype.characters.outline import Field, Row, names_in
from woodtype.characters.steps.base import GameData, Rows, Step
from woodtype.diagnostics import SourceError
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import as_text, is_numeric, number, plural
from woodtype.sources import limits
from woodtype.sources.values import Text, place_of

_SLOTS_IF_UNKNOWN = 20  # on a sheet, where their number depends on a score
_NAME_OF_CHOICE = re.compile(r"\{\{\s*(\w+\.name)\s*\}\}")


class Carry(Step):
    """Gives a list of things, which a player may change freely."""

    carry: tuple[Any, ...] | Text
    """Each is a name, a row, `{roll_on: TABLE}`, or an earlier pick's list, such as `job.gear`."""
    among: Rows = ()
    """The table that says what each name is: its `slots`, its `text`."""
    slots: Formula | None = None
    """How many slots there are. A thing takes its row's `slots`, or else one."""

    _start: "_Entry" = PrivateAttr()

    def define_field(self, key: str, game_data: GameData) -> Field:
        reader = _EntryReader(game_data.reader(self.among), game_data.earlier)
        self._start = reader.entries(self.carry)
        is_plain = not (self.slots or self.among or reader.has_choices)
        rows = {} if is_plain else game_data.rows(self.among) | reader.things
        if not self.slots:
            return self.new_field(key, game_data, "list", options=with_same_fields(rows))
        options = with_same_fields({name: _with_slots(row) for name, row in rows.items()})
        made = self.new_field(key, game_data, "list", options=options, has_slots=True)
        slots = game_data.greatest(self.slots, {key: made.in_formulas([])})
        return replace(made, count=min(slots, limits.LIST_ENTRIES) or _SLOTS_IF_UNKNOWN)

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        if given is not None and not draft.rng:
            return given
        things = _things(self._start, draft, self)
        return things + list((Counter(given or ()) - Counter(things)).elements())

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        most = draft.limit(self.slots, **{field.key: field.in_formulas(value)})
        if most is None:
            return
        sizes = [(name, number(field.row(name)["slots"])) for name in value]
        if (used := sum(size for _, size in sizes)) > most:
            large = [
                f"{name} takes {as_text(size)}" for name, size in dict(sizes).items() if size > 1
            ]
            message = f"{field.label} takes {plural(used, 'slot')}, and the most allowed is {most}"
            yield Fault(message + (f" ({', '.join(large)})" if large else ""), self.slots)


@dataclass(eq=False)
class _Entry:
    """A thing's `name`, or all of some `parts`, or one of some `outcomes`.

    The outcome is the one named by the `owner`'s value, or else is rolled among the `rows`.
    """

    name: str = ""
    parts: list["_Entry"] = field(default_factory=list)
    outcomes: dict[str, "_Entry"] = field(default_factory=dict)
    owner: str = ""
    rows: Mapping[str, Row] = field(default_factory=dict)
    when: Formula | None = None
    keeps_new_names: bool = False  # an owner that a player invented is itself the thing


class _EntryReader:
    """Reads a `carry` list, and gathers every thing that it can give."""

    def __init__(self, reader: OptionReader, earlier: tuple[Field, ...]) -> None:
        self.reader, self.earlier = reader, earlier
        self.things: dict[str, Row] = {}
        self.has_choices = False
        # A list may lead back to itself. Each is kept, so that no other can take its id.
        self._lists: dict[int, tuple[Any, _Entry]] = {}

    def entries(self, listed: Any) -> _Entry:
        if id(listed) not in self._lists:
            made = _Entry()
            self._lists[id(listed)] = listed, made
            made.parts += map(self._entry, filter(None, self.reader.listed(listed)))
        return self._lists[id(listed)][1]

    def _entry(self, item: Any) -> _Entry:
        if isinstance(item, Text) and "{{" in item:
            found = _NAME_OF_CHOICE.fullmatch(item)
            cell = found and EarlierCell.named(found[1], self.earlier)
            return self._names_of(cell.owner, self._thing) if cell else _Entry(item)
        if cell := EarlierCell.named(item, self.earlier):
            self.has_choices = True
            return self._from_cell(cell)
        row = self.reader.row(item)
        self.has_choices |= not isinstance(item, Text)
        when = parse(row["when"]) if isinstance(item, dict) and item.get("when") else None
        if not (source := row.get("roll_on")):
            return _Entry(parts=[self._from_row(row)], when=when)
        if not (cell := EarlierCell.named(source, self.earlier)):
            return _Entry(parts=[self._roll(self.reader.options([item]))], when=when)
        rolls = {
            name: self._roll(self.reader.in_cell(held, row.get("label", "")))
            for name, held in cell.by_owner().items()
        }
        return _Entry(outcomes=rolls, owner=cell.owner.key, when=when)

    def _roll(self, rows: Mapping[str, Row]) -> _Entry:
        return _Entry(outcomes={name: self._from_row(row) for name, row in rows.items()}, rows=rows)

    def _from_row(self, row: Row) -> _Entry:
        # A number is a field of the game's own, such as how much a mule can carry.
        if (listed := row.get("carry", "")) != "" and not is_numeric(listed):
            return self.entries(listed)
        return self._thing(row)

    def _thing(self, row: Row) -> _Entry:
        name = name_of(row)
        stated = {key: value for key, value in row.items() if value != ""}
        self.things[str(name)] = {**self.things.get(name, {}), **stated}
        return _Entry(name)

    def _from_cell(self, cell: EarlierCell) -> _Entry:
        if cell.key == "name":
            return self._names_of(cell.owner, self._from_row)
        outcomes = {name: self.entries(held) for name, held in cell.by_owner().items()}
        return _Entry(outcomes=outcomes, owner=cell.owner.key)

    def _names_of(self, owner: Field, read: Callable[[Row], _Entry]) -> _Entry:
        """Whichever row an earlier step chose."""
        outcomes = {
            name: read({**self.reader.filled(row), "name": Text(name)})
            for name, row in owner.options.items()
        }
        return _Entry(outcomes=outcomes, owner=owner.key, keeps_new_names=True)


def _things(start: _Entry, draft: Draft, step: Step) -> list[str]:
    """Work a list out. A character that is only being checked rolls nothing."""
    repeats = visits = 0

    def walk(entry: _Entry, within: tuple[_Entry, ...]) -> Iterator[str]:
        nonlocal repeats, visits
        if not draft.holds(entry.when):
            return
        if name := draft.rules.expand(entry.name, draft.scope):
            yield str(name)
        following = list(entry.parts)
        for chosen in names_in(draft.values.get(entry.owner)):
            if chosen in entry.outcomes:
                following.append(entry.outcomes[chosen])
            elif entry.keeps_new_names:
                yield chosen
        if entry.rows and draft.rng:
            order = shuffled(entry.rows, draft.rng)
            suited = next((name for name in order if draft.suits(entry.rows[name])), order[0])
            following.append(entry.outcomes[suited])
        repeats += entry in within
        visits += 1
        if repeats > limits.TABLE_ROLLS or visits > 10 * limits.LIST_ENTRIES:
            raise _EndlessList
        for part in following:
            yield from walk(part, (*within, entry))

    for _ in range(limits.TABLE_ROLLS):  # a run of "roll twice more" starts over
        repeats = visits = 0
        try:
            return list(walk(start, ()))
        except _EndlessList:
            continue
    message = "this list keeps leading to more lists, so it never ends"
    raise SourceError(step.place, message, 'look at the "carry" of the rows that it uses')


class _EndlessList(Exception):
    """A list has led back to itself, or to others, too often."""


def _with_slots(row: Row) -> Row:
    slots = row.get("slots", "")
    if slots == "":
        return {**row, "slots": 1}
    if not is_numeric(slots) or number(slots) < 0:
        message = f'the slots of "{row["name"]}" must be a number, from 0 up'
        raise SourceError(place_of(slots), message, "write 2, 0 or 0.5")
    return row
