"""The fields of a character, as a sheet or a data file sees them."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from woodtype.rules.evaluator import RowNames
from woodtype.rules.formula import Formula
from woodtype.rules.functions import as_text, number
from woodtype.rules.names import is_named, normalize_name
from woodtype.sources.alphabets import without_accents
from woodtype.sources.values import Translated

PARTY_SIZE = 6  # pregens are made, and kept unlike each other, this many at a time

Character = dict[str, Any]
Row = Mapping[str, Any]
# A group maps its members' keys to numbers. A ledger lists what a budget was spent on.
Kind = Literal["number", "text", "list", "group", "ledger"]

_STATED_SLOTS = re.compile(r"\((\d{1,3}(?:\.\d{1,3})?) *slots?\)$", re.IGNORECASE)


def names_in(value: Any) -> list[str]:
    """A field's value as a list of names, whether it is blank, one name or several."""
    if value is None:
        return []
    return [str(as_text(name)) for name in (value if isinstance(value, list) else [value])]


def translation_in(rows: Mapping[str, Row], name: str) -> str | None:
    """The row whose name is a translation of this one, or has it as a gendered form."""
    return next((own for own, row in rows.items() if is_named(name, *_other_names(row))), None)


def _other_names(row: Row) -> tuple[str, ...]:
    name = row.get("name")
    names = (name, name.original) if isinstance(name, Translated) else ()
    return (*names, *gendered_names(row).values())


def gendered_names(row: Row) -> dict[str, str]:
    """The forms that a row's name takes for some genders, as `gendered: {woman: Actress}`."""
    forms = row.get("gendered")
    return {g.lower(): str(form) for g, form in forms.items()} if isinstance(forms, Mapping) else {}


def initial(name: str) -> str:
    """A name's first letter, in upper case and without its accent."""
    return without_accents(name)[:1].upper()


@dataclass(frozen=True)
class Member:
    """One number of a group: an attribute, a skill."""

    key: str
    label: str
    row: Row = field(default_factory=dict)
    formula: Formula | None = None


@dataclass(frozen=True)
class Offers:
    """The rows that each choice of an earlier pick, the `owner`, holds: each playbook's moves."""

    owner: str
    rows: Mapping[str, Mapping[str, Row]]

    def to(self, character: Character) -> Mapping[str, Row]:
        """The rows open to a character: all of them, if its earlier pick is blank or invented."""
        value = character.get(self.owner)
        chosen = names_in(value)
        if value is None or any(name not in self.rows for name in chosen):
            chosen = list(self.rows)
        return {name: row for owner in chosen for name, row in self.rows[owner].items()}


class SheetHint(NamedTuple):
    """How the default sheet shows a field, and with how many dots, boxes or segments."""

    word: str = ""
    marks: int = 0


@dataclass(frozen=True, eq=False)
class Field:
    """One part of a character. `step` is the word of the step that makes it."""

    key: str
    label: str
    kind: Kind
    step: str
    members: tuple[Member, ...] = ()
    formula: Formula | None = None  # by which a sheet works it out as someone types
    count: int = 0  # of a list's entries in a new character; 0 where there is no set number
    secret: int = 0  # how many of a list's last entries only its player may see
    options: Mapping[str, Row] = field(default_factory=dict)
    offers: Offers | None = None  # where an earlier pick decides which options there are
    has_slots: bool = False  # then `count` is how many a sheet has
    sheet: SheetHint = field(default_factory=SheetHint)
    is_chosen: bool = False  # these two are its step's
    is_derived: bool = False

    def member(self, name: str) -> Member | None:
        """The member that has this key or label."""
        found = (m for m in self.members if is_named(name, m.key, m.label))
        translated = (m for m in self.members if is_named(name, *_other_names(m.row)))
        return next(found, None) or next(translated, None)

    def translation(self, name: str) -> str:
        """The option that translates this name; or else the name as it is."""
        return name if name in self.options else translation_in(self.options, name) or name

    @cached_property
    def gendered(self) -> dict[str, str]:
        """The option that each gendered form of a name stands for."""
        rows = self.options.items()
        return {form: name for name, row in rows for form in gendered_names(row).values()}

    @property
    def spellings(self) -> tuple[str, ...]:
        """The options' names, and then their gendered forms."""
        return (*self.options, *self.gendered)

    def option(self, name: str) -> str:
        """The option that this is a gendered form of; or else the name as it is."""
        return name if name in self.options else self.gendered.get(name, name)

    def row(self, name: object) -> Row:
        """An option's row. One that a player invented has only its name."""
        if isinstance(name, str) and self.option(name) in self.options:
            return self.options[self.option(name)]
        row = {**dict.fromkeys(next(iter(self.options.values()), ()), ""), "name": name}
        if self.has_slots:
            stated = _STATED_SLOTS.search(str(name))
            row["slots"] = stated[1] if stated else 1
        return row | {"key": str(name).lower()}

    def in_slots(self, names: Sequence[str]) -> list[str]:
        """A line for each of `count` slots, and then one of the things that take none.

        A large thing is in brackets on its further lines, and small things share a line.
        """
        sizes = [(name, number(self.row(name)["slots"])) for name in names]
        lines: list[str] = []
        for name, size in (pair for pair in sizes if pair[1] >= 1):
            lines += [name, *[f"({name})"] * (min(math.ceil(size), self.count) - 1)]
        room: int | Fraction = 0
        for name, size in (pair for pair in sizes if 0 < pair[1] < 1):
            if size > room:
                lines.append(name)
                room = 1 - size
            else:
                lines[-1] += f"; {name}"
                room -= size
        if free := "; ".join(name for name, size in sizes if not size):
            lines += [*[""] * (self.count - len(lines)), free]
        return lines

    def gives(self, name: str) -> bool:
        """Whether a name in a formula is this field or one of its members."""
        return name == self.key or any(name == normalize_name(m.key) for m in self.members)

    def in_formulas(self, value: Any) -> Any:
        """A choice, or a list of them, with the fields of its rows for a formula to read."""
        if self.kind != "list":
            return FormulaParts(self.row(value))
        rows = [FormulaParts(self.row(name)) for name in value]
        return RowNames(value, rows, FormulaParts(self.row("")))


class FormulaParts(Mapping[str, Any]):
    """A group or a row in a formula, where `skills.first_aid` is `skills["First Aid"]`."""

    def __init__(self, parts: Mapping[str, Any]) -> None:
        self._parts = {normalize_name(key): value for key, value in parts.items()}

    def __getitem__(self, key: str) -> Any:
        return self._parts[normalize_name(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)
