"""The fonts: which files they are, how CSS names them, and how wide their letters are."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from math import ceil
from pathlib import Path
from urllib.parse import quote

from woodtype.bundle import GAME_THEME, THEMES
from woodtype.diagnostics import Place, SourceError
from woodtype.sources import files
from woodtype.sources.records import cached_in_memory
from woodtype.sources.scripts import right_to_left_script
from woodtype.theme.fitting import STEP, Trial, shrink, words_of, wrap, wraps_well
from woodtype.theme.font_packages import installed_font
from woodtype.theme.theme import Theme, loose_theme

POINTS_PER_MM = 72 / 25.4
MOUNT = "_fonts"

# The fonts for titles. They count as black, so that a script that one lacks falls back to the
# sans's own black. A theme that names no gothic or fatface has its display font for those.
_TITLE_USES = ("display", "gothic", "fatface")
_FALLBACK = "fallback"
# These have many signs, such as arrows and squares, so that no choice of theme loses one.
_LAST_RESORTS = (
    "fontpkg-alegreya-sans/AlegreyaSans-Regular.ttf",
    "fontpkg-spectral/Spectral-Regular.ttf",
)
# No theme's fonts have all of these scripts, so a language that is written in one brings a font.
_FOR_SCRIPT = {
    "Hebr": "fontpkg-frank-ruhl-libre/FrankRuhlLibre[wght].ttf",
    "Arab": "fontpkg-ibm-plex-sans-arabic/IBMPlexSansArabic-{}.ttf",
}
_UNEVEN_HEBREW = ("Cardo-Bold.ttf",)  # only a few of its Hebrew letters are bold
_UNBROKEN = re.compile(r"[\S\u00a0]+")  # a word, or several that no-break spaces join
_UNKNOWN_WIDTH = 0.75  # ems, of a letter that is left to a font of the computer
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
        family = [_font_file(theme, use, name) for name in names]
        faces += [replace(face, family=family[0].family) for face in family]
    loaded = {face.url for face in faces}
    last_resorts = (_font_file(theme, _FALLBACK, name) for name in _LAST_RESORTS)
    if name := _FOR_SCRIPT.get(right_to_left_script(theme.language)):
        for style, weight in (("Regular", 400), ("Bold", 700)):
            faces.append(replace(_font_file(theme, _FALLBACK, name.format(style)), weight=weight))
    return faces + [face for face in last_resorts if face.url not in loaded]


def uses_of(theme: Theme) -> list[str]:
    """The names by which templates choose a font."""
    named = (use for use, _ in theme.theme_fonts if use != _FALLBACK)
    return list(dict.fromkeys([*_TITLE_USES, *named]))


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
    return ", ".join(f'"{family}"' for family in _families(theme, use))


def _families(theme: Theme, use: str) -> list[str]:
    """The families that a character is looked for in, in order."""
    # Of the fonts for other uses, only the theme's stand in for characters that this one lacks.
    faces = fonts_of(theme)
    last_for_use = {face.use: face for face in faces}
    fallbacks = [face for face in faces if face.use == _FALLBACK]
    in_order = [*faces_for(theme, use), last_for_use["sans"], last_for_use["text"], *fallbacks]
    if right_to_left_script(theme.language) == "Hebr":
        hebrew = next(face for face in faces if face.path == installed_font(_FOR_SCRIPT["Hebr"]))
        in_order = [hebrew if face.path.name in _UNEVEN_HEBREW else face for face in in_order]
    return list(dict.fromkeys(face.family for face in in_order))


def with_theme_fonts(theme: Theme, drawing: bytes) -> bytes:
    """An SVG in which a font-family such as "Woodtype sans" is the theme's font for that use."""

    def family(found: re.Match[bytes]) -> bytes:
        use = found[1].decode()
        return faces_for(theme, use)[0].family.encode() if use in uses_of(theme) else found[0]

    return _FONT_FAMILY.sub(lambda value: _USE_IN_DRAWING.sub(family, value[0]), drawing)


@dataclass(frozen=True, eq=False)
class FontMetrics:
    """Measures text in one face without laying it out. Kerning is left out, so it errs wide."""

    advances: dict[int, float]  # each letter's width in ems, by its code point
    capital: float  # a capital's height, in ems
    middle: float  # how far the middle of a line is above its baseline
    _fallback_width: Callable[[str], float] = lambda _: _UNKNOWN_WIDTH

    def ems(self, text: str) -> float:
        """The width of `text`."""
        advances = self.advances
        widths = [
            advances[code] if code in advances else self._fallback_width(chr(code))
            for code in map(ord, text)
        ]
        return sum(widths)

    def fit(
        self, text: str, width: float, largest: float, smallest: float, lines: int = 1
    ) -> float:
        """The largest size in points, by half points, at which `text` fits `width` mm."""
        words = _UNBROKEN.findall(text) if text.strip() else []
        if not words:
            return max(largest, smallest)
        text, points = " ".join(words), width * POINTS_PER_MM
        whole = self.ems(text)
        if whole * largest < points:
            return max(largest, smallest)
        # No line is shorter than the longest word, or than an even share of the text.
        share = (whole + self.ems(" ")) / max(1, lines) - self.ems(" ")
        least_ems = max([share, *map(self.ems, words_of(text))])
        steps_too_large = ceil((largest - points / least_ems) / STEP) if least_ems > 0 else 0
        first_size = largest - STEP * max(0, steps_too_large)

        def try_size(size: float) -> Trial[float]:
            if whole * size < points:
                return Trial(size, True)
            spans = list(wrap(text, lambda span: self.ems(text[span]), points / max(size, 0.01)))
            return Trial(size, wraps_well(text, spans, lines))

        return shrink(try_size, first_size, smallest) if first_size > smallest else smallest


@cached_in_memory
def font_metrics(theme: Theme, use: str, weight: int = 400, italic: bool = False) -> FontMetrics:
    """The measurements of the font for a use, in the style and weight nearest to these."""

    @cache
    def fallback_width(letter: str) -> float:
        found = face_with(theme, letter, use, weight, italic)
        return found[1].ems(letter) if found else _UNKNOWN_WIDTH

    face = nearest_face(faces_for(theme, use), weight, italic)
    return replace(_metrics_of(theme, face), _fallback_width=fallback_width)


def face_with(
    theme: Theme, letter: str, use: str, weight: int = 400, italic: bool = False
) -> tuple[FontFile, FontMetrics] | None:
    """The face that prints a letter in the font for a use, and that face's measurements."""
    weight = 900 if use in _TITLE_USES else weight
    for family in _families(theme, use):
        face = nearest_face([f for f in fonts_of(theme) if f.family == family], weight, italic)
        if ord(letter) in (metrics := _metrics_of(theme, face)).advances:
            return face, metrics
    return None


@cached_in_memory
def _metrics_of(theme: Theme, face: FontFile) -> FontMetrics:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(face.path.read_bytes()), lazy=True, fontNumber=0)
    # Numbers will do for the glyphs' names, which are slow to work out.
    if "fvar" not in font:
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    widths, em = font["hmtx"], font["head"].unitsPerEm
    advances = {code: widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    if "fvar" in font:  # a variable font is printed in the weight that is asked for
        glyphs = font.getGlyphSet(location={"wght": 900 if face.weight >= 700 else face.weight})
        advances = {code: glyphs[glyph].width / em for code, glyph in font.getBestCmap().items()}
    capital = getattr(font["OS/2"], "sCapHeight", 0) / em or 0.7
    return FontMetrics(advances, capital, (font["hhea"].ascent + font["hhea"].descent) / 2 / em)


def _font_file(theme: Theme, use: str, name: str) -> FontFile:
    if path := installed_font(name):
        return _described(path.read_bytes(), use, f"file:///{MOUNT}/{quote(name)}", path)
    if (path := theme.find(name)) is None:  # it has gone since the theme was made
        raise SourceError(theme.mention(name) or Place(theme.root), f'there is no font "{name}"')
    return _described(files.read_bytes(path), use, theme.url(name), path)


def _described(data: bytes, use: str, url: str, path: Path) -> FontFile:
    from fontTools.ttLib import TTFont
    from PIL import ImageFont

    try:
        font = TTFont(BytesIO(data), lazy=True, fontNumber=0)
        table = font["OS/2"]
        try:  # fontTools takes longer to import its reader of names than a page takes to lay out
            name = ImageFont.truetype(BytesIO(data)).getname()[0] or ""
        except OSError:  # such as a font of bitmaps, which has only certain sizes
            name = font["name"].getBestFamilyName() or ""
    except Exception:  # fontTools raises whatever the damaged table leads it to
        raise SourceError(Place(path), "this is not a TrueType or OpenType font") from None
    family = " ".join([*re.findall("[A-Za-z0-9]+", name), use])
    weight = 900 if use in _TITLE_USES else min(900, max(100, round(table.usWeightClass, -2)))
    return FontFile(use, family, weight, bool(table.fsSelection & 1), url, path)
