"""Read characters that someone may have edited, and hold them to the rules."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from woodtype.characters.creation import Creation
from woodtype.characters.dealing import dealt_too_often
from woodtype.characters.draft import Draft, Fault
from woodtype.characters.outline import Character, Row, names_in, translation_in
from woodtype.characters.portraits import PORTRAIT
from woodtype.characters.story import agree_with_name, implied_name
from woodtype.characters.typed_values import TypedValues, typed_number
from woodtype.diagnostics import (
    Place,
    SourceError,
    carry_on,
    did_you_mean,
    error,
    stop_on_errors,
    warn,
)
from woodtype.rules.functions import as_text, series
from woodtype.rules.names import is_named, normalize_name
from woodtype.sources import limits, suffixes
from woodtype.sources.languages import language_code
from woodtype.sources.values import Fields, Items, Node, Text, original_of, placed
from woodtype.sources.yaml_file import read_yaml

FORMAT = 1
_FILE_KEYS = ("format", "game", "seed", "translation", "characters")


def read_characters(
    creation: Creation,
    path: Path,
    house_rules: bool = False,
    creation_in: Callable[[str], Creation] | None = None,
) -> list[Character]:
    """Read and check a file of characters. `house_rules` makes a broken rule a warning.

    `creation_in` loads the edition in a language, for a file that was written from a translation.
    """
    if path.suffix.lower() in (".pdf", ".csv", ".tsv", *suffixes.WORKBOOKS):
        hint = f"for a file to edit, run: woodtype pregens {creation.game} -o characters.yaml"
        raise SourceError(Place(path), "characters are read from YAML or JSON alone", hint)
    heading, nodes = _parts(read_yaml(path), path)
    _check_heading(creation, heading, nodes)
    lang = language_code(str(heading.get("translation", "")))
    if creation_in and lang and lang != creation.rules.language:
        written_in = creation_in(lang)
        nodes = [_untranslated(written_in, node) for node in nodes]
    readers = []
    for number, node in enumerate(nodes, 1):
        with carry_on():
            readers.append(_CharacterReader(creation, node, number, house_rules))
    characters = [reader.character() for reader in readers]
    for index, key, name in dealt_too_often(creation, characters):
        hint = "each card can be dealt only once"
        readers[index].report(key, Fault(f'"{name}" is already in a hand', part=name, hint=hint))
    stop_on_errors()
    return characters


def _parts(root: Node, path: Path) -> tuple[dict[str, Node], list[Node]]:
    """A file is what `pregens` writes, or a list of characters, or just one."""
    heading: dict[str, Node] = {}
    body = root
    if isinstance(root, Fields):
        others = {key: node for key, node in root.items() if not is_named(key, *_FILE_KEYS)}
        heading = {normalize_name(key): node for key, node in root.items() if key not in others}
        rest = placed(Fields(others), root.place)
        body = heading.get("characters", rest)
        for key in rest if body is not rest else ():
            hint = 'if it belongs to a character, indent it under "characters"'
            error(key.place, f'unknown key "{key}"', hint)
    nodes: list[Node] = body if isinstance(body, list) else [body]
    if not body:
        raise SourceError(Place(path), "there are no characters in this file")
    if len(nodes) > limits.CHARACTERS:
        raise SourceError(Place(path), f"a file's limit is {limits.CHARACTERS:,} characters")
    return heading, nodes


def _untranslated(written_in: Creation, character: Node) -> Node:
    """A character with its choices under their original names, which every edition knows."""
    if not isinstance(character, Fields):
        return character

    def original(value: Node, tables: Sequence[Mapping[str, Row]]) -> Node:
        if isinstance(value, Items):
            return placed(Items(original(item, tables) for item in value), value.place)
        for rows in tables:
            if isinstance(value, Text) and (name := translation_in(rows, value)):
                return Text(original_of(rows[name]["name"]), value.place)
        return value

    made = placed(Fields(character), character.place)
    for key, value in character.items():
        if found := written_in.locate(key):
            story = written_in.story.get(found[0])
            made[key] = original(value, story.tables if story else [found[0].options])
    return made


def _check_heading(creation: Creation, heading: dict[str, Node], nodes: list[Node]) -> None:
    if (version := heading.get("format")) and typed_number(version) != FORMAT:
        hint = "upgrade Woodtype" if typed_number(version) else f'write "format: {FORMAT}"'
        message = f"this file is in format {version}, and this Woodtype reads format {FORMAT}"
        raise SourceError(version.place, message, hint)
    game = heading.get("game")
    if isinstance(game, Text) and game and not is_named(game, creation.game):
        # A copy of a game has another name, so the name alone proves nothing.
        message = f'these characters were made for "{game}", not "{creation.game}"'
        keys = (key for node in nodes if isinstance(node, Fields) for key in node)
        if not all(map(creation.locate, keys)):
            raise SourceError(game.place, message, f"try: woodtype sheet {game} --from FILE")
        warn(game.place, message)


class _CharacterReader:
    """Reads one character of a file, and reports each broken rule at its line."""

    def __init__(self, creation: Creation, node: Node, number: int, house_rules: bool) -> None:
        if not isinstance(node, Fields):
            hint = 'write one as "name: Ada", with its other values on the lines below'
            raise SourceError(node.place, "a character must be a mapping of keys to values", hint)
        self.creation, self.house_rules, self.place = creation, house_rules, node.place
        self.typed = TypedValues(creation)
        for key, value in node.items():
            with self.typed.logging_errors():
                self.typed.enter(key, value)
        self.who = self.typed.values.get("name") or f"character {number}"

    def character(self) -> Character:
        if not self.typed.is_readable:  # what could not be read would seem to break rules
            return {}
        draft = self.creation.run_steps(Draft(self.creation.rules), self.typed.values)
        for key, fault in draft.faults:
            self.report(key, fault)
        if portraits := self.creation.portraits:
            for fault in portraits.check(self.typed.values.get(PORTRAIT, ())):
                place = self.typed.place(PORTRAIT, fault.part)
                error(place, f"{self.who}: {fault.message}", fault.hint)
        self._warn_of_stale_values(draft.values)
        self._warn_of_misspellings(draft)
        typed = self.typed.values
        agree_with_name(self.creation, draft, typed.get("name", ""), self.typed.translated)
        return self.creation.finished(implied_name(self.creation, draft) | typed | draft.values)

    def report(self, key: str, fault: Fault) -> None:
        place = self.typed.place(key, fault.part)
        if self.creation.field(key).is_derived or not place:
            place = self.place
        message, rule = f"{self.who}: {fault.message}", self.creation.explain(key, fault)
        if self.house_rules:
            warn(place, message, rule)
        else:
            error(place, message, f"{rule} (--house-rules prints it anyway)".strip())

    def _warn_of_stale_values(self, values: Character) -> None:
        stale = []
        for key, stated in self.typed.stated.items():
            field = self.creation.field(key)
            if key not in values or field.kind == "ledger":
                continue
            for part, node in stated.items() if field.members else [("", stated)]:
                now = values[key][part] if part else values[key]
                if now not in (node, typed_number(node)):
                    label = (field.member(part) or field).label
                    if part and self.creation.locate(part) != (field, part):
                        label += f" in {field.label}"
                    stale.append((self.typed.place(key, part), f"{label} is {as_text(now)}"))
        for key, typed in self.typed.values.items():
            if isinstance(typed, list) and self._differs(key, typed, values.get(key, typed)):
                label, now = self.creation.field(key).label, series(values[key]) or "none"
                stale.append((self.typed.place(key), f"{label} are {now}"))
        if stale:
            changes = list(dict.fromkeys(change for _, change in stale))
            if len(changes) > 4:
                changes[3:] = [f"{len(changes) - 3} more differ"]
            message = f"{self.who}: derived values are worked out afresh, so {series(changes)}"
            warn(stale[0][0], message, "the file may leave them out")

    def _differs(self, key: str, typed: list[str], kept: list[str]) -> bool:
        """Whether a list has other entries than those typed, and not just fuller names."""
        field = self.creation.field(key)
        names = ([normalize_name(field.row(n)["name"]) for n in items] for items in (typed, kept))
        first, second = map(sorted, names)
        return first != second

    def _warn_of_misspellings(self, draft: Draft) -> None:
        """Warn of an invented choice that is spelled nearly like a listed one."""
        faulted = {key for key, _ in draft.faults}
        for field in self.creation.steps:
            if not field.options or field.key in faulted:
                continue
            for name in map(field.option, names_in(draft.values.get(field.key))):
                if name not in field.options and get_close_matches(name, field.options, 1, 0.85):
                    message = f'{self.who}: "{name}" is taken as a new choice for {field.label}'
                    place = self.typed.place(field.key, name)
                    warn(place, message, did_you_mean(name, field.options))
