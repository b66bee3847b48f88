"""Find a theme's folder by its name, and read its theme.yaml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from woodtype.bundle import THEMES
from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.sources import files
from woodtype.sources.colours import hex_colour
from woodtype.sources.records import cached_in_memory
from woodtype.sources.values import Fields, Items, Node, Text, wrong_name

THEME_FILE = "theme.yaml"
OWN_THEMES = "themes"  # the folder of a game or a project that holds its own
NEEDED_FONTS = ("display", "text", "sans")

_KEYS = ("accent", "icon", "fonts")


@dataclass(frozen=True)
class ThemeFile:
    """What a theme.yaml says."""

    accent: str
    icon: Text  # stands wherever a piece needs an icon and is given none
    fonts: dict[str, tuple[Text, ...]]


def find_theme(name: str, homes: Sequence[Path]) -> Path:
    """The folder of a theme: in the themes/ of one of `homes`, or else among Woodtype's."""
    known: list[str] = []
    incomplete = None  # a folder of that name may be only notes, so the search goes on
    for home, folder in [*((home, OWN_THEMES) for home in homes), (THEMES.parent, THEMES.name)]:
        for found in files.listing(home / folder):
            if found.casefold() == name.strip().casefold():
                if files.inside(home, Path(folder, found, THEME_FILE)):
                    return home / folder / found
                incomplete = incomplete or home / folder / found
            known.append(found)
    if incomplete:
        hint = f"start from a copy: woodtype new theme {OWN_THEMES}/NAME --from plain"
        raise SourceError(Place(incomplete), f"this has no {THEME_FILE}", hint)
    raise wrong_name(name, f'there is no theme "{name}"', did_you_mean(name, known))


@cached_in_memory
def read_theme(folder: Path) -> ThemeFile:
    """Read a theme.yaml. It is checked here, since a loose deck never loads pydantic."""
    from woodtype.sources.yaml_file import read_yaml  # late: a worker is given its theme

    path = folder / THEME_FILE
    source = _mapping(read_yaml(path), path, 'write one key on each line, as in "icon: circle"')
    for key in source:
        if key not in _KEYS:
            raise SourceError(key.place, f'unknown key "{key}"', did_you_mean(key, _KEYS))
    accent = _text(source, "accent", path, 'write a color in quotes, as in accent: "#27476b"')
    icon = _text(source, "icon", path, 'name one, as in "icon: circle"')
    hint = 'under "fonts", indent a line such as "text: fonts/Book.ttf"'
    fonts = _mapping(source.get(Text("fonts"), source), path, hint)
    for use in NEEDED_FONTS:
        if not fonts.get(Text(use)):
            raise SourceError(fonts.place or Place(path), f'the theme has no "{use}" font', hint)
    return ThemeFile(_colour(accent), icon, dict(_font(*pair) for pair in fonts.items()))


def _mapping(node: Node, path: Path, hint: str) -> Fields:
    if not isinstance(node, Fields):
        raise SourceError(node.place or Place(path), "this must be keys with their values", hint)
    return node


def _text(source: Fields, key: str, path: Path, hint: str) -> Text:
    value = source.get(Text(key))
    if not (value and isinstance(value, Text)):
        place = Place(path) if value is None else value.place
        raise SourceError(place, f'the theme needs one "{key}"', hint)
    return value


def _colour(accent: Text) -> str:
    try:
        return hex_colour(accent)
    except ValueError as failure:
        raise SourceError(accent.place, str(failure), 'write it as "#27476b"') from None


def _font(use: Text, value: Node) -> tuple[str, tuple[Text, ...]]:
    if not re.fullmatch("[a-z]+", use):
        raise SourceError(use.place, f'"{use}" cannot name a font', "use small letters alone")
    given = list(value) if isinstance(value, Items) else [value]
    names = tuple(name for name in given if isinstance(name, Text))
    if not names or len(names) < len(given):
        raise SourceError(use.place, f'"{use}" must be a font file, or a list of them')
    return str(use), names
