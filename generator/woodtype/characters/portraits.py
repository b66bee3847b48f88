"""A character's portrait: a part from each of some tables, one over another, or one picture."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from woodtype.characters.draft import Draft, Fault
from woodtype.characters.options import shuffled
from woodtype.characters.outline import Row, names_in
from woodtype.characters.steps.base import GameData
from woodtype.diagnostics import SourceError, did_you_mean
from woodtype.rules.formula import Formula
from woodtype.rules.names import normalize_name
from woodtype.sources.schema import Model, checked
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Text, place_of

PORTRAIT = "portrait"  # the key of a character's field, and of a row that says how its people look
_RARE = 1e-9  # stands for a weight of 0: a part that is used only where a row asks for it


class PortraitSource(Model):
    """How a character's portrait is made."""

    parts: Text | tuple[Text, ...] = ()
    """A table for each layer, from the bottom up; or the name of a built-in set of them."""
    suits: Text = Text()
    """The pick whose row may name parts, or a whole picture, under `portrait`."""


@dataclass(frozen=True)
class Portraits:
    """A game's portrait parts. A row with no `picture` leaves its layer bare."""

    layers: tuple[Mapping[str, Row], ...]
    suits: str

    @cached_property
    def parts(self) -> dict[str, Row]:
        """Every part by its name, from the bottom layer up."""
        return {name: row for layer in self.layers for name, row in layer.items()}

    def pictures(self, portrait: Sequence[str]) -> list[str]:
        """The files of a character's portrait, from the bottom up."""
        drawn = (row.get("picture") for name, row in self.parts.items() if name in portrait)
        return [*(name for name in portrait if name not in self.parts), *filter(None, drawn)]

    def check(self, portrait: Iterable[str]) -> Iterator[Fault]:
        """A fault for each name that is neither a part nor a picture's file."""
        for name in portrait:
            if name not in self.parts and not _is_file(name):
                hint = did_you_mean(name, self.parts) or "name a picture, such as art/ada.png"
                yield Fault(f'"{name}" is no part of a portrait', part=name, hint=hint)

    def named_by(self, row: Mapping[str, Any]) -> list[str]:
        """The parts or pictures that a table's row asks for, in the parts' own spelling."""
        names = names_in(row.get(PORTRAIT) or None)
        return [self._spellings.get(normalize_name(name), name) for name in names]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {normalize_name(name): name for name in self.parts}

    def choose(
        self, draft: Draft, rng: Random, used: Counter[str], pinned: Sequence[str]
    ) -> list[str]:
        """A pregen's portrait. `used` counts the parts of its set, and gains these."""
        asked = self.named_by(draft.scope.get(self.suits, {}))
        if pictures := [name for name in pinned or asked if name not in self.parts]:
            chosen = [min(rng.sample(pictures, len(pictures)), key=used.__getitem__)]
        else:
            chosen = []
            for layer in self.layers:
                name = next((name for name in pinned if name in layer), None)
                name = name or _part(layer, draft, rng, used, asked, chosen)
                chosen += [name] if name and layer[name].get("picture") else []
        used.update(chosen)
        return chosen


def _part(
    layer: Mapping[str, Row],
    draft: Draft,
    rng: Random,
    used: Counter[str],
    asked: Sequence[str],
    chosen: list[str],
) -> str | None:
    """The layer's part: one that is asked for if any suits, and the least used of those."""
    for name in sorted(shuffled(layer, rng), key=lambda name: (name not in asked, used[name])):
        row = layer[name]
        if (
            (row["weight"] > _RARE or name in asked)
            and all(_allows(row, key, draft) for key in ("gender", "heritage"))
            and draft.suits(row, portrait=chosen)
        ):
            return name
    return None


def _allows(row: Row, key: str, draft: Draft) -> bool:
    return not row[key] or draft.word(key) in row[key]


def define_portraits(source: PortraitSource, game_data: GameData) -> Portraits:
    """Load and check the tables of parts."""
    if isinstance(source.parts, Text):
        tables = game_data.portrait_set(source.parts)
    else:
        tables = [game_data.rows(name) for name in source.parts]
    seen: set[str] = set()
    for name, row in (part for rows in tables for part in rows.items()):
        if normalize_name(name) in seen:
            message = f'two parts of a portrait are called "{name}"'
            raise SourceError(place_of(row["name"]), message, "rename one of them")
        seen.add(normalize_name(name))
    layers = tuple({name: _checked_part(row) for name, row in rows.items()} for rows in tables)
    portraits = Portraits(layers, str(source.suits))
    suited = next((field.options for field in game_data.earlier if field.key == source.suits), {})
    for row in suited.values():
        for fault in portraits.check(portraits.named_by(row)):
            raise SourceError(place_of(row[PORTRAIT]), fault.message, fault.hint)
    return portraits


def _checked_part(row: Row) -> Row:
    if row.get("when"):
        checked(Formula, row["when"])
    weight = checked(int, row["weight"]) if row.get("weight") else 1
    limits = {
        key: [word.lower() for word in names_in(row.get(key) or None)]
        for key in ("gender", "heritage")
    }
    return {**row, **limits, "weight": max(weight, _RARE)}


def _is_file(name: str) -> bool:
    return name.lower().endswith(PICTURES)
