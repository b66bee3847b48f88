"""The theme's stylesheets, turned from paper's to a screen's, with the files that they name."""

import re
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote, urljoin

import tinycss2

from woodtype.diagnostics import Place, warn
from woodtype.documents.export.names import UniqueNames, file_name
from woodtype.documents.export.screens.book import ScreenBook
from woodtype.sources import files
from woodtype.sources.scripts import HAS_RIGHT_TO_LEFT
from woodtype.sources.suffixes import PICTURES
from woodtype.theme import fonts
from woodtype.theme.metrics import face_with
from woodtype.theme.templates import stylesheet

LICENSES = "fonts/licenses.txt"

_REMS = {"pt": 0.1, "mm": 7.2 / 25.4}  # text is 10 pt on paper, and the reader's own size here
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_URL = rf"url\(\s*({_STRING}|[^)]*?)\s*\)"
_TOKEN = re.compile(rf"{_URL}|{_STRING}|(?<![\w#.])(\d*\.?\d+)(pt|mm)\b")
# Comments may name a game's secrets, and a reader has no use for the files that paper loads.
_DROPPED = re.compile(rf"({_STRING})|/\*.*?\*/|@import[^;]*;|@font-face\s*\{{[^}}]*\}}", re.DOTALL)
_SIDE = re.compile(r"\b(?:(margin|padding|border)-|((?:text-align|float): ?))(left|right)\b")
_FOUR_SIDES = re.compile(r"(?<![\w-])(margin|padding): ?" + " ".join([r"([\w.%-]+)"] * 4))
_IS = re.compile(r":(?:is|where)\(([^()]*)\)")
_LICENSE = re.compile(r"(?i:.*(licen[cs]e|ofl|copying)[^.]*(\.txt|\.md)?)")


def in_rems(css: str) -> str:
    """Declarations whose lengths grow with the reader's text."""
    return _TOKEN.sub(
        lambda found: f"{float(found[2]) * _REMS[found[3]]:.4g}rem" if found[3] else found[0], css
    )


def screen_stylesheet(book: ScreenBook, name: str) -> str:
    """The theme's styles for text and odds, then screen.css and the named one, with the fonts."""
    theme = book.theme
    css = stylesheet(theme, "prose.css", "odds.css", "screen.css", name)
    css = in_rems(_DROPPED.sub(lambda found: found[1] or "", css))
    text = "".join([book.title, *(p.text for chapter in book.texts for p in chapter.passages)])
    if book.is_right_to_left or HAS_RIGHT_TO_LEFT.search(text):
        css = _FOUR_SIDES.sub(r"\1-block: \2 \4; \1-inline: \5 \3", _SIDE.sub(_logical_side, css))

    def with_own_file(found: re.Match[str]) -> str:
        address = (found[1] or "").strip("\"'")
        if not address or address.startswith(("data:", "#")):
            return found[0]
        if Path(unquote(address)).suffix.lower() not in PICTURES:
            return "none"
        return f'url("{book.assets.at(theme, urljoin(theme.url(), address))}")'

    return _font_faces(book, css, set(text)) + _TOKEN.sub(with_own_file, css)


def with_older_selectors(css: str) -> str:
    """For e-readers: each :is() is spelt out, and a selector with :has() is left out."""

    def spelt_out(selector: str) -> list[str]:
        if not (found := _IS.search(selector)):
            return [selector]
        before, after = selector[: found.start()], selector[found.end() :]
        choices = (before + choice.strip() + after for choice in found[1].split(","))
        return [each for choice in choices for each in spelt_out(choice)]

    rules = []
    for rule in tinycss2.parse_stylesheet(css, skip_whitespace=True):
        if rule.type == "qualified-rule":
            runs = groupby(rule.prelude, lambda token: token == ",")
            selectors = [tinycss2.serialize(run).strip() for is_comma, run in runs if not is_comma]
            kept = [each for s in selectors if ":has(" not in s for each in spelt_out(s)]
            rules += [f"{', '.join(kept)} {{{tinycss2.serialize(rule.content)}}}"] if kept else []
        elif rule.type == "at-rule":
            rules.append(rule.serialize())
    return "\n".join(rules)


def _logical_side(found: re.Match[str]) -> str:
    side = "start" if found[3] == "left" else "end"
    if found[1]:
        return f"{found[1]}-inline-{side}"
    return found[2] + (f"inline-{side}" if found[2].startswith("float") else side)


def _font_faces(book: ScreenBook, css: str, letters: set[str]) -> str:
    """Add the fonts that the text needs, unchanged and with their licences, and name them."""
    theme = book.theme
    uses = [use for use in fonts.uses_of(theme) if fonts.stack(theme, use) in css]
    families = {face.family for use in uses for face in fonts.faces_for(theme, use)}
    found = (face_with(theme, letter, use) for use in uses for letter in letters)
    families |= {face.family for face, _ in filter(None, found)}
    names, paths, licenses, rules = UniqueNames(), {}, {}, []
    for face in fonts.fonts_of(theme):
        if face.family not in families or not (terms := _license_of(face)):
            continue
        if face.path not in paths:
            name = names.take(file_name(face.path.stem, "font"))
            paths[face.path] = f"fonts/{name}{'.otf' if face.path.suffix == '.otf' else '.ttf'}"
            book.assets.files[paths[face.path]] = files.read_bytes(face.path)
            licenses[paths[face.path]] = terms
        rules.append(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
            f"font-style: {'italic' if face.italic else 'normal'}; font-display: swap; "
            f'src: url("{paths[face.path]}") }}\n'
        )
    book.assets.files[LICENSES] = "\n\n".join(
        "\n".join([*(path for path in licenses if licenses[path] == terms), "", terms])
        for terms in dict.fromkeys(licenses.values())
    ).encode("utf-8-sig")  # so that a browser needs no server to tell it the encoding
    return "".join(rules)


def _license_of(face: fonts.FontFile) -> str:
    """The licence that is kept with a font. Without one the font may not be handed on."""
    folder = face.path.parents[face.is_installed]
    # A LICENSE at the top of a game's folder is the game's own.
    is_apart = not files.inside(folder, "game.yaml")
    named = [n for n in files.listing(folder) if _LICENSE.fullmatch(n) and (is_apart or "OFL" in n)]
    if paths := list(filter(None, (files.inside(folder, name) for name in named))):
        return "\n\n".join(map(files.read_text, paths))
    hint = "if you may share it, put it in a folder of fonts with its OFL.txt or LICENSE.txt"
    warn(Place(face.path), "this font has no license beside it, so the theme's stands in", hint)
    return ""
