"""The base classes of creation steps, and the game's data that they draw on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.options import (
    EarlierCell,
    OptionReader,
    by_normal_name,
    merged,
    name_of,
    split_names,
)
from woodtype.characters.outline import Field, Kind, Member, Offers, Row
from woodtype.diagnostics import SourceError, did_you_mean
from woodtype.rules.formula import Formula, converted
from woodtype.rules.functions import as_text, whole
from woodtype.rules.names import normalize_name
from woodtype.rules.ruleset import Rules
from woodtype.rules.tables import Table, with_key
from woodtype.sources.capitals import title
from woodtype.sources.schema import Model
from woodtype.sources.values import Text, place_of

Rows = Text | tuple[Text, ...]  # a table's name, or a list of names
Favor = tuple[Text, ...] | Formula | None  # members' names, or a formula for them


@dataclass(frozen=True)
class GameData:
    """The rules, tables and cards that a game's steps can use."""

    rules: Rules
    table: Callable[[Text], Table]
    cards: Callable[[], Sequence[Row]]  # of every deck, the first deck first
    portrait_set: Callable[[Text], Sequence[dict[str, Row]]]  # a built-in set's layers
    earlier: tuple[Field, ...] = ()  # the fields of the steps above this one

    def rows(self, source: Rows) -> dict[str, Row]:
        """The rows of a table, or of a list of names, by name."""
        if isinstance(source, tuple):
            return {str(name): with_key({"name": name}) for name in map(self.rules.expand, source)}
        return {str(name_of(row)): with_key(cast(Row, row)) for row in self.table(source).rows}

    def reader(self, among: Rows = ()) -> OptionReader:
        """A reader of options, to which a plain name means the row of that name in `among`."""
        return OptionReader(self.rules, self.table, by_normal_name(self.rows(among).values()))

    def options(self, source: Rows, among: Rows = ()) -> tuple[dict[str, Row], Offers | None]:
        """The rows to choose from and, for a source such as `playbook.moves`, whose they are."""
        reader = self.reader(among)
        if cell := EarlierCell.named(source, self.earlier):
            rows, own = merged({name: reader.in_cell(c) for name, c in cell.by_owner().items()})
            return rows, Offers(cell.owner.key, own)
        listed = tuple(map(self.rules.expand, source)) if isinstance(source, tuple) else source
        return reader.options(listed), None

    def greatest(self, formula: Formula, given: Mapping[str, Any] | None = None) -> int:
        """The most that a formula comes to, whatever one earlier pick is; 0 if it needs more."""
        scopes = [dict(given or {})]
        inputs = self.rules.inputs(formula)
        if needed := [f for f in self.earlier if any(f.gives(name) for name in inputs)]:
            owner, *others = needed
            if others or not owner.options or owner.kind != "text":
                return 0
            scopes = [{**scopes[0], owner.key: owner.in_formulas(name)} for name in owner.options]
        found = (self.rules.evaluate(formula, scope) for scope in scopes)
        numbers = (converted(formula, n, whole) for n in found if n not in ("", "none"))
        return max(numbers, default=0)

    def members(self, source: Rows, formula: Formula | None = None) -> tuple[Member, ...]:
        """The rows as the members of a group of numbers."""
        members = []
        for name, row in self.rows(source).items():
            # Formulas and files know a member by one key in every edition.
            key = str(row["key"]).lower()
            label = self.rules.terms.get(normalize_name(key)) or (
                title(name, self.rules.language) if name.islower() else name
            )
            members.append(Member(key, str(label), row, formula))
        return tuple(members)


def favorites(field: Field, draft: Draft, favor: Favor) -> list[Member]:
    """The members that a `favor` formula names, most wanted first."""
    if favor is None:
        return []
    if isinstance(favor, tuple):
        found: Any = list(favor)
    elif field.member(favor.source) and favor.source not in {*draft.scope, *draft.rules.entries}:
        found = favor.source
    else:
        found = draft.evaluate(favor)
    if isinstance(found, str) and not field.member(found):
        found = split_names(found)
    members = []
    for name in map(as_text, found if isinstance(found, list) else [found]):
        if not (member := field.member(name)):
            hint = did_you_mean(name, (member.label for member in field.members))
            raise SourceError(
                place_of(name) or place_of(favor), f'{field.label} has no "{name}"', hint
            )
        members.append(member)
    return members


class Step(Model):
    """One entry under `steps` in character.yaml. It makes and checks one field."""

    is_chosen: ClassVar[bool] = False  # by the player or the dice, so the list of pregens shows it
    is_derived: ClassVar[bool] = False  # always worked out, so it cannot be pinned or edited

    label: Text = Text()
    """What a sheet calls it."""
    rule: Text = Text()
    """The rule in words, for whoever breaks it."""
    sheet: Text = Text()
    """How the default sheet shows it: dots, track, clock, current, signed, checks, lines, none."""

    def define_field(self, key: str, game_data: GameData) -> Field:
        """Describe the step's field, with `self.new_field`. Called once, as the game loads.

        A sheet works the field out as someone types only if it, or its members, have a `formula`.
        """
        raise NotImplementedError

    def make(self, field: Field, draft: Draft, given: Any) -> Any:
        """Return the field's value, keeping whatever is `given` by a pin or a file.

        Earlier fields are in `draft.values`, and `draft.evaluate` works out a formula with them.
        For a pregen, make every random choice with `draft.rng`, so that a seed repeats. When a
        file is checked, `draft.rng` is None: choose nothing, and return None for a blank.
        """
        raise NotImplementedError

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        """Yield a `Fault` for each rule that the value breaks. A faulty pregen is redrafted."""
        return ()

    def new_field(self, key: str, game_data: GameData, kind: Kind, **more: Any) -> Field:
        """A field with this step's label and flags. `more` are other attributes of `Field`."""
        if kind == "group" and not more["members"]:
            raise SourceError(self.place, "this group has no members")
        label = game_data.rules.expand(self.label) or game_data.rules.term(key)
        more |= {"is_chosen": self.is_chosen, "is_derived": self.is_derived}
        return Field(key, str(label), kind, type(self).__name__.lower(), **more)


class Ranks(Step):
    """A step that sets a group of numbers, each within bounds."""

    is_chosen = True

    least: Formula | None = None
    most: Formula | None = None
    omit_zeros: bool = False
    """Whether a data file leaves out the members at 0."""

    def check(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        for member in field.members:
            if value.get(member.key, 0) < 0 and self.least is None:
                yield Fault(f"{member.label} cannot be less than 0", part=member.key)
        yield from self._check_bounds(field, draft, value)

    def _check_bounds(self, field: Field, draft: Draft, value: Any) -> Iterable[Fault]:
        for member in field.members:
            rank = value.get(member.key, 0)
            faults = draft.out_of_range(member.label, rank, self.least, self.most, row=member.row)
            for fault in faults:
                yield fault._replace(part=member.key)

    def _as_stored(self, field: Field, ranks: dict[str, int]) -> dict[str, int]:
        keys = (member.key for member in field.members)
        return {key: ranks.get(key, 0) for key in keys if ranks.get(key) or not self.omit_zeros}
