"""How each type of card shows: as its game says, or else in an ink and a shape of its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import TYPE_CHECKING

from woodtype.documents.deck.copy import Kind
from woodtype.games.cards import key_of
from woodtype.render.icons import is_icon, known_icon
from woodtype.render.theme import Theme

if TYPE_CHECKING:
    from woodtype.games.manifest import CardType

# For types that nobody has styled. After the accent, these inks; all take white type.
_INKS = ("#1f4e79", "#3f6b2f", "#000000", "#8a5a12", "#5b3a78", "#14666b", "#5c5c5c")
_SHAPES = ("star", "diamond", "certificate", "shield", "moon", "bolt", "crown", "feather")


def kinds_of(names: Iterable[str], types: Mapping[str, CardType], theme: Theme) -> dict[str, Kind]:
    kinds = {"": Kind("", "", theme.accent)}
    inks, shapes = cycle([theme.accent, *_INKS]), cycle(_SHAPES)
    for name in [*types, *names]:
        if (key := key_of(name)) not in kinds:
            ink, shape = next(inks), next(shapes)
            kind = Kind(str(name), key if is_icon(theme, key) else shape, ink)
            if own := types.get(key):
                icon = known_icon(theme, own.icon) or kind.icon
                kind = Kind(str(own.label or name), icon, own.color or ink)
            kinds[key] = kind
    return kinds
