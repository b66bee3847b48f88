"""The fonts: which files they are, and how CSS names them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from woodtype.bundle import GAME_THEME, THEMES
from woodtype.diagnostics import Place, SourceError
from woodtype.sources import files
from woodtype.sources.records import cached_in_memory
from woodtype.sources.scripts import right_to_left_script
from woodtype.theme.font_packages import installed_font
from woodtype.theme.theme import Theme, loose_theme

MOUNT = "_fonts"

# The fonts for titles. They count as black, so that a script that one lacks falls back to the
# sans's own black. A theme that names no gothic or fatface has its display font for those.
TITLE_USES = ("display", "gothic", "fatface")
_FALLBACK = "fallback"
_WEIGHTS = (400, 700, 900)  # those that themes ask for, and so take from a variable font
# These have many signs, such as arrows and squares, so that no choice of theme loses one.
_LAST_RESORTS = (
    "fontpkg-alegreya-sans/AlegreyaSans-Regular.ttf",
    "fontpkg-spectral/Spectral-Regular.ttf",
)
_HEBREW = "fontpkg-frank-ruhl-libre/FrankRuhlLibre[wght].ttf"
# No theme's fonts have all of these scripts, so a language that is written in one brings a font.
_FOR_SCRIPT = {
    "Hebr": (_HEBREW,),
    "Arab": (
        "fontpkg-ibm-plex-sans-arabic/IBMPlexSansArabic-Regular.ttf",
        "fontpkg-ibm-plex-sans-arabic/IBMPlexSansArabic-Bold.ttf",
    ),
}
_UNEVEN_HEBREW = ("Cardo-Bold.ttf",)  # only a few of its Hebrew letters are bold
_FONT_FAMILY = re.compile(rb"font-family\s*[=:][^;<>=]{1,200}")
_USE_IN_DRAWING = re.compile(rb"Woodtype ([a-z]+)")


@dataclass(frozen=True)
class FontFile:
    """One weight and slant of a font, as an @font-face rule needs it."""

    use: str
    # Its own name and its use. WeasyPrint tells fonts apart by this, and one PDF may hold
    # games in several themes.
    family: str
    weight: int
    italic: bool
    url: str
    path: Path

    @property
    def is_installed(self) -> bool:
        """Whether it comes from a package, and not from a game's or a theme's folder."""
        return self.url.startswith(f"file:///{MOUNT}/")


def bundled_fonts(name: str = GAME_THEME) -> list[FontFile]:
    """The font files of one of Woodtype's own themes."""
    return fonts_of(loose_theme(THEMES, name=name))


@cached_in_memory
def fonts_of(theme: Theme) -> list[FontFile]:
    """The game's own faces, then the theme's, then those for signs that they lack."""
    faces = []
    for use, names in (*theme.fonts, *theme.theme_fonts):
        family = [face for name in names for face in _faces_in(theme, use, name)]
        faces += [replace(face, family=family[0].family) for face in family]
    loaded = {face.url for face in faces}
    for name in (*_FOR_SCRIPT.get(right_to_left_script(theme.language), ()), *_LAST_RESORTS):
        faces += [face for face in _faces_in(theme, _FALLBACK, name) if face.url not in loaded]
    return faces


def uses_of(theme: Theme) -> list[str]:
    """The names by which templates choose a font."""
    named = (use for use, _ in theme.theme_fonts if use != _FALLBACK)
    return list(dict.fromkeys([*TITLE_USES, *named]))


def faces_for(theme: Theme, use: str) -> list[FontFile]:
    """The faces for one use: the game's own, then the theme's."""
    if use not in uses_of(theme):
        raise ValueError(f'there is no font "{use}"; choose from {", ".join(uses_of(theme))}')
    faces = fonts_of(theme)
    return [face for face in faces if face.use == use] or faces_for(theme, "display")


def nearest_face(faces: Sequence[FontFile], weight: int, italic: bool) -> FontFile:
    """The face of the first family whose slant and weight are nearest to these."""
    family = [face for face in faces if face.family == faces[0].family]
    return min(family, key=lambda face: (face.italic != italic, abs(face.weight - weight)))


def stack(theme: Theme, use: str) -> str:
    """The value of CSS's font-family for one use."""
    return ", ".join(f'"{family}"' for family in families_for(theme, use))


def families_for(theme: Theme, use: str) -> list[str]:
    """The families that a character is looked for in, in order."""
    # Of the fonts for other uses, only the theme's stand in for characters that this one lacks.
    faces = fonts_of(theme)
    last_for_use = {face.use: face for face in faces}
    fallbacks = [face for face in faces if face.use == _FALLBACK]
    in_order = [*faces_for(theme, use), last_for_use["sans"], last_for_use["text"], *fallbacks]
    if right_to_left_script(theme.language) == "Hebr":
        hebrew = next(face for face in faces if face.path == installed_font(_HEBREW))
        in_order = [hebrew if face.path.name in _UNEVEN_HEBREW else face for face in in_order]
    return list(dict.fromkeys(face.family for face in in_order))


def with_theme_fonts(theme: Theme, drawing: bytes) -> bytes:
    """An SVG in which a font-family such as "Woodtype sans" is the theme's font for that use."""

    def family(found: re.Match[bytes]) -> bytes:
        use = found[1].decode()
        return faces_for(theme, use)[0].family.encode() if use in uses_of(theme) else found[0]

    return _FONT_FAMILY.sub(lambda value: _USE_IN_DRAWING.sub(family, value[0]), drawing)


def _faces_in(theme: Theme, use: str, name: str) -> list[FontFile]:
    if path := installed_font(name):
        return _described(path.read_bytes(), use, f"file:///{MOUNT}/{quote(name)}", path)
    if (path := theme.find(name)) is None:  # it has gone since the theme was made
        raise SourceError(theme.mention(name) or Place(theme.root), f'there is no font "{name}"')
    return _described(files.read_bytes(path), use, theme.url(name), path)


def _described(data: bytes, use: str, url: str, path: Path) -> list[FontFile]:
    """A file's one face; or several, if it is a variable font."""
    from fontTools.ttLib import TTFont
    from PIL import ImageFont

    try:
        font = TTFont(BytesIO(data), lazy=True, fontNumber=0)
        table = font["OS/2"]
        has_weights = "fvar" in font and "wght" in font["fvar"].getAxes()
        try:  # fontTools takes longer to import its reader of names than a page takes to lay out
            name = ImageFont.truetype(BytesIO(data)).getname()[0] or ""
        except OSError:  # such as a font of bitmaps, which has only certain sizes
            name = font["name"].getBestFamilyName() or ""
    except Exception:  # fontTools raises whatever the damaged table leads it to
        raise SourceError(Place(path), "this is not a TrueType or OpenType font") from None
    family = " ".join([*re.findall("[A-Za-z0-9]+", name), use])
    own = _WEIGHTS if has_weights else [min(900, max(100, round(table.usWeightClass, -2)))]
    weights = [900] if use in TITLE_USES else own
    return [FontFile(use, family, each, bool(table.fsSelection & 1), url, path) for each in weights]
