"""Icons by name: a game's own, the theme's dice and suits, and Font Awesome's free set."""

import json
import re
import unicodedata
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from markupsafe import Markup, escape

from woodtype.bundle import SHARED
from woodtype.diagnostics import error
from woodtype.markup.icons import NAME
from woodtype.sources import files, store
from woodtype.sources.alphabets import without_accents
from woodtype.sources.values import Text
from woodtype.theme.theme import Theme, is_built_in

FOLDER = "_icons"
DIE = re.compile(r"die-(?P<pips>[1-6])|d(?P<sides>4|6|8|10|12|20|\d+(?=-))(?:-(?P<face>\d{1,4}))?")

_FILE = re.compile(rf"({NAME})\.(?i:svg|png)")
_IN_URL = re.compile(rf"/{FOLDER}/\w+/([\w-]+)\.svg")
_BUILT_IN_NAME = re.compile(r"[a-z][a-z0-9-]{1,40}")  # not Font Awesome's lone letters and digits
_DICE = [*(f"die-{pips}" for pips in range(1, 7)), "d4", "d6", "d8", "d10", "d12", "d20"]


def is_icon(theme: Theme, name: str) -> bool:
    """Whether the game, the theme or Font Awesome has an icon of this name."""
    if _BUILT_IN_NAME.fullmatch(name) and (DIE.fullmatch(name) or name in _font_awesome_names()):
        return True
    return icon_file(theme, name) is not None


def owes_credit(theme: Theme, html: str) -> bool:
    """Whether HTML or a URL names one of Font Awesome's icons, whose licence asks for credit."""
    return any(
        name in _font_awesome_names() and not theme.find(f"icons/{name}.svg")
        for name in {*_IN_URL.findall(html)}
    )


def icon_file(theme: Theme, name: str) -> Path | None:
    """The game's or the theme's file for an icon. Its case must match, on every system."""
    name = unicodedata.normalize("NFC", name)
    for folder in (theme.root, *theme.folders):
        if file := _files_in(folder).get(name):
            return theme.inside(folder, f"icons/{file}")
    return None


def nearest_icon(theme: Theme, name: str) -> str:
    """The icon that a name is a slip for, or "". The game's own are tried first."""
    drawn = [known for folder in (theme.root, *theme.folders) for known in _files_in(folder)]
    nearest = _nearest(name, tuple(drawn))
    return nearest if nearest and is_icon(theme, nearest) else ""


def known_icon(theme: Theme, name: Text) -> str:
    """The name, if it is an icon's. Otherwise report an error, and return ""."""
    if name and not is_icon(theme, name):
        error(name.place, f'there is no icon "{name}"', _hint(theme, name))
        return ""
    return str(name)


def icon(
    theme: Theme, name: str | int, colour: str = "#000000", kind: str = "icon", alt: str = ""
) -> Markup:
    """An icon's <img>, of the class `kind`. Its alternative text is `alt`, or else its name."""
    attributes = icon_attributes(theme, str(name), colour, kind) | ({"alt": alt} if alt else {})
    values = (escape(attributes[name]) for name in ("class", "src", "alt"))
    return Markup('<img class="{}" src="{}" alt="{}">'.format(*values))


def icon_attributes(
    theme: Theme, name: str, colour: str = "#000000", kind: str = "icon"
) -> dict[str, str]:
    """The attributes of an icon's <img>. Its colour is in its URL, since SVG inherits none."""
    path = icon_file(theme, name)
    if not path and not is_icon(theme, name):
        raise ValueError(f'there is no icon "{name}"; {_hint(theme, name)}')
    if DIE.fullmatch(name):
        kind += " die"
    elif kind == "icon" and path and path.parent.parent not in (theme.folder, SHARED):
        kind += " own-icon"
    if path and path.suffix.lower() == ".png":
        source = f"icons/{path.name}"
    else:
        source = f"{FOLDER}/{colour.lstrip('#')}/{path.stem if path else name}.svg"
    return {"class": kind, "src": theme.url(source), "alt": name.replace("-", " ")}


def _hint(theme: Theme, name: str) -> str:
    if nearest := nearest_icon(theme, name):
        return f'did you mean "{nearest}"?'
    return "use a solid icon of Font Awesome 6 Free, or put icons/NAME.svg or .png in the game"


def _files_in(folder: Path) -> dict[str, str]:
    """The file of each icon in a folder's icons/, by the icon's name."""
    if is_built_in(folder):
        return _built_in_files(folder)
    return _by_name(files.first_listing(folder / "icons"))


@cache
def _built_in_files(folder: Path) -> dict[str, str]:
    return _by_name("\n".join(sorted(path.name for path in folder.glob("icons/*"))))


@lru_cache(maxsize=8)
def _by_name(listing: str) -> dict[str, str]:
    # A Mac may store an accent apart from its letter. An SVG is put last, to replace a PNG.
    in_order = sorted(listing.splitlines(), key=lambda file: file.lower().endswith(".svg"))
    matches = ((_FILE.fullmatch(unicodedata.normalize("NFC", file)), file) for file in in_order)
    return {found[1]: file for found, file in matches if found}


@lru_cache(maxsize=256)
def _nearest(name: str, drawn: tuple[str, ...]) -> str:
    typed = _folded(name)
    names = {_folded(known): known for known in (*_built_in_names(), *drawn)}
    if typed in names:
        return names[typed]
    if len(typed) < 4 or not any(map(str.isalpha, typed)):
        return ""
    for choices in ([_folded(known) for known in drawn], list(names)):
        slips = [known for known in choices if _is_one_slip(typed, known)]
        if slips:
            return names[max(slips, key=len)]  # a letter is more often left out than added
    near = get_close_matches(typed, [_folded(known) for known in drawn], 1, 0.85)
    return names[near[0]] if near else ""


def _is_one_slip(typed: str, name: str) -> bool:
    """Whether one letter is missing, added or swapped with the next or, in a long name, wrong."""
    if abs(len(typed) - len(name)) > 1:
        return False
    same = next((at for at, letter in enumerate(typed) if letter != name[at : at + 1]), len(typed))
    typed_end, end = typed[same:], name[same:]
    is_swapped = typed_end[1::-1] + typed_end[2:] == end
    is_wrong = len(name) >= 5 and typed_end[1:] == end[1:]
    return typed_end[1:] == end or typed_end == end[1:] or is_swapped or is_wrong


def _folded(name: str) -> str:
    """A name without its case, accents, hyphens and underscores."""
    return re.sub("[-_]", "", without_accents(name.casefold()))


@cache
def _built_in_names() -> list[str]:
    return [*_DICE, *filter(_BUILT_IN_NAME.fullmatch, _font_awesome_names())]


@cache
def _font_awesome_names() -> dict[str, None]:
    """The cache keeps the names, since most runs draw no icon, and all of them are slow to read."""
    if not (names := store.recall(key := "Font Awesome's names")):
        store.remember(key, names := " ".join(font_awesome()))
    return dict.fromkeys(names.split())


@cache
def font_awesome() -> dict[str, str]:
    """The SVG of each solid icon, by name."""
    # Read as data: importing faicons would bring in a web toolkit.
    spec = find_spec("faicons")
    assert spec is not None
    icons = json.loads(Path(str(spec.origin)).with_name("icons.json").read_bytes())
    return {name: i["svg"]["solid"]["raw"] for name, i in icons.items() if "solid" in i["svg"]}
