"""The rows behind a sheet's drop-downs and lists of check boxes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from woodtype.characters.options import name_of
from woodtype.characters.outline import Field, FormulaParts, Row
from woodtype.diagnostics import did_you_mean
from woodtype.documents.sheet.styled_text import styled
from woodtype.games.game import Game
from woodtype.rules.names import normalize_name
from woodtype.rules.tables import with_key
from woodtype.sources.values import Text
from woodtype.theme.theme import Theme

# A character's choices that decide what it is offered, such as its playbook; a key for a cache.
Owners = tuple[tuple[str, Any], ...]


class Choices:
    """A game's steps and tables, as options. What characters share is worked out once."""

    def __init__(self, outline: Sequence[Field], game: Game, theme: Theme) -> None:
        self.outline = {part.key: part for part in outline}
        self._game, self._theme = game, theme
        self._owners = tuple(dict.fromkeys(part.offers.owner for part in outline if part.offers))
        self._source = cache(self._find_source)
        self.as_options = cache(self._as_options)
        self.rows_in_scripts = cache(self._rows_in_scripts)

    def owners_in(self, character: Mapping[str, Any]) -> Owners:
        """The character's picks that hold lists for later picks."""
        found = ((key, character[key]) for key in self._owners if key in character)
        return tuple((key, tuple(own) if isinstance(own, list) else own) for key, own in found)

    def step(self, key: str) -> Field:
        """The field of a step that has options."""
        picks = {name: part for name, part in self.outline.items() if part.options}
        if key not in picks:
            raise ValueError(f'no step "{key}" picks from a list; {did_you_mean(key, picks)}')
        return picks[key]

    def offered(self, key: str, character: Mapping[str, Any]) -> list[dict[str, Any]]:
        """The rows of a step that are open to a character."""
        rows = _open_to(self.step(key), character)
        return [{**row, "option": name} for name, row in rows.items()]

    def names(self, among: str, character: Mapping[str, Any]) -> tuple[str, ...]:
        """The options of a drop-down that is fed by a step, or else by a table."""
        return self.as_options(tuple(_open_to(self._source(among), character)))

    def row(self, among: str, name: str) -> Row:
        """The row that a name means, whatever its letter case. An invented one is empty."""
        source = self._source(among)
        same = (own for own in source.spellings if normalize_name(own) == normalize_name(name))
        return source.row(name if name in source.options else next(same, name))

    def _find_source(self, among: str) -> Field:
        if (part := self.outline.get(among)) and part.options:
            return part
        if among not in self._game.tables:
            steps = (key for key, part in self.outline.items() if part.options)
            hint = did_you_mean(among, [*steps, *self._game.tables]) or "give it among=[...]"
            raise ValueError(f'no step or table "{among}" has options for a drop-down; {hint}')
        rows = [with_key(dict(row)) for row in self._game.table(Text(among)).rows]
        blank = dict.fromkeys((key for row in rows for key in row), "")
        options = {str(name_of(row)): blank | dict(row) for row in rows}
        return Field(among, among, "text", "pick", options=options)

    def _as_options(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._plain_words, names)))

    def _rows_in_scripts(self, among: str) -> dict[str, FormulaParts]:
        """A viewer shows no emphasis, so each row's `text` is without its Markdown."""
        source = self._source(among)
        rows = {name: dict(source.row(name)) for name in source.spellings}
        for row in rows.values():
            if isinstance(row.get("text"), str):
                row["text"] = self._plain_words(row["text"])
        return {name: FormulaParts(row) for name, row in rows.items()}

    def _plain_words(self, markdown: str) -> str:
        return styled(self._theme, markdown, keeps_lines=False).as_stored()


def _open_to(part: Field, character: Mapping[str, Any]) -> Mapping[str, Row]:
    return part.offers.to(dict(character)) if part.offers else part.options
