"""What a person typed for a character, in a file or a pin, as the values of its fields."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from woodtype.characters.creation import Creation
from woodtype.characters.outline import (
    Character,
    Field,
    Member,
    Row,
    gendered_names,
    translation_in,
)
from woodtype.diagnostics import Place, SourceError, did_you_mean, report
from woodtype.rules.functions import whole
from woodtype.rules.names import is_named
from woodtype.sources import limits
from woodtype.sources.values import Fields, Node, Text


class TypedValues:
    """One character's values, and where each was typed."""

    def __init__(self, creation: Creation) -> None:
        self.creation = creation
        self.is_readable = True
        self.values: Character = {}
        self.stated: Character = {}  # derived values, which are only compared
        self.places: dict[tuple[str, str], Place | None] = {}
        self.translated: set[str] = set()  # the keys of choices that were in another language

    def enter(self, key: Text, node: Node) -> None:
        """Record one value. `key` names a field, a group's member, or both with a dot."""
        name, _, part = key.partition(".")
        if not (found := self.creation.locate(name)):
            outline = self.creation.outline
            known = [*(f.key for f in outline), *(m.key for f in outline for m in f.members)]
            raise SourceError(key.place, f'a character has no "{name}"', did_you_mean(name, known))
        field, member = found
        if node in ("", "null"):  # the reader keeps a null name as text, since a card may have it
            return
        if part or member:
            self._enter_member(field, Text(part or member, key.place), node)
        elif field.kind == "group":
            self.places.setdefault((field.key, ""), key.place)
            if not isinstance(node, Fields):
                hint = f'name each one, as in "{field.members[0].key}: 1"'
                raise SourceError(node.place, f"{field.label} needs names with numbers", hint)
            for inner, rank in node.items():
                with self.logging_errors():
                    self._enter_member(field, inner, rank)
        else:
            self._note_place(field, "", key)
            if field.is_derived:
                self.stated[field.key] = node
            else:
                self.values[field.key] = self._value(field, node)

    @contextmanager
    def logging_errors(self) -> Iterator[None]:
        """Log what cannot be read, and go on to the rest."""
        try:
            yield
        except SourceError as failure:
            self.is_readable = False
            report(failure.problem)

    def place(self, key: str, part: str = "") -> Place | None:
        return self.places.get((key, part)) or self.places.get((key, ""))

    def _note_place(self, field: Field, part: str, key: Text) -> None:
        if key.place and (earlier := self.places.get((field.key, part))):
            raise SourceError(key.place, f'"{key}" is given twice', f"the first is at {earlier}")
        self.places[field.key, part] = key.place

    def _enter_member(self, field: Field, name: Text, node: Node) -> None:
        member = field.member(name) or _by_full_name(field, name)
        if not member:
            hint = did_you_mean(name, (member.key for member in field.members))
            raise SourceError(name.place, f'{field.label} has no "{name}"', hint)
        self._note_place(field, member.key, name)
        if node != "" and field.is_derived:
            self.stated.setdefault(field.key, {})[member.key] = node
        elif node != "":
            rank = _number(node, member.label, limits.RANK)
            self.values.setdefault(field.key, {})[member.key] = rank

    def _value(self, field: Field, node: Node) -> Any:
        if field.kind == "number":
            return _number(node, field.label, limits.AMOUNT)
        if field.kind == "text":
            if isinstance(node, list) and (len(node) == 1 or not field.options):
                return "\n".join(self._name(field, item) for item in node)
            return self._name(field, node)
        items: list[Node] = node if isinstance(node, list) else [node]
        if isinstance(node, Text) and not option(field, node):
            parts: list[Node] = [Text(part, node.place) for part in node.split(",")]
            items = parts if any(option(field, str(part)) for part in parts) else items
        if len(items) > limits.LIST_ENTRIES:
            raise SourceError(node.place, f"a list's limit is {limits.LIST_ENTRIES} entries")
        return [self._name(field, item) for item in items if item != ""]

    def _name(self, field: Field, node: Node) -> str:
        if not isinstance(node, Text):
            hint = "if it is one piece of text, put it in quotes"
            raise SourceError(node.place, f"{field.label} must be text", hint)
        story = self.creation.story.get(field)
        lines = (_line_in(rows, node) for rows in (story.tables if story else ()))
        name = option(field, node) or next(filter(None, lines), None) or node.strip()
        self.places[field.key, name] = node.place
        if not is_named(node, name):
            self.translated.add(field.key)
        return name


def _line_in(rows: Mapping[str, Row], typed: str) -> str | None:
    """A story's line in this edition. A gendered form stays as it is."""
    name = translation_in(rows, typed)
    return None if name and is_named(typed, *gendered_names(rows[name]).values()) else name


def option(field: Field, typed: str) -> str | None:
    """The option that was meant, in the game's own spelling."""
    if typed in field.options:
        return str(typed)
    same = (name for name in field.spellings if is_named(typed, name))
    return next(same, None) or translation_in(field.options, typed)


def _by_full_name(field: Field, name: str) -> Member | None:
    return next((m for m in field.members if is_named(name, m.row.get("name", ""))), None)


def typed_number(node: Node) -> int | None:
    """The whole number in text such as "+2" or "$20", if there is one."""
    text = node.strip().removeprefix("$").replace("–", "-") if isinstance(node, str) else ""
    try:
        return whole(text)
    except ValueError:
        return None


def _number(node: Node, label: str, limit: int) -> int:
    if (found := typed_number(node)) is None:
        raise SourceError(node.place, f"{label} must be a whole number")
    if abs(found) > limit:
        raise SourceError(node.place, f"{label} is past the limit of {limit:,}")
    return found
