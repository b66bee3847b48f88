"""Capital and small letters, as each language makes them."""

import re
import unicodedata

from woodtype.sources.cldr import icu_locale
from woodtype.sources.languages import base_language
from woodtype.sources.scripts import HAS_RIGHT_TO_LEFT

_DOTTED_I = ("tr", "az")
_WORD = re.compile(r"[^\W\d_]+")
_ACCENT_SIDES = {230: "above", 202: "below", 220: "below"}  # by Unicode's combining class


def upper(text: str, language: str) -> str:
    """The text in capitals: Turkish keeps the dot of its i, and Greek drops its accents."""
    if base_language(language) not in (*_DOTTED_I, "el"):
        return text.upper()
    from icu import UnicodeString

    return str(UnicodeString(text).toUpper(icu_locale(language)))


def lower(text: str, language: str) -> str:
    """The text in small letters."""
    if base_language(language) in _DOTTED_I:
        text = text.replace("İ", "i").replace("I", "ı")
    return text.lower()


def capital(text: str, language: str) -> str:
    """The text with its first letter a capital."""
    match base_language(language):
        case "nl" if text.startswith("ij"):
            return "IJ" + text[2:]
        case "el":  # a first letter keeps its accent
            return text[:1].upper() + text[1:]
    return upper(text[:1], language) + text[1:]


def title(text: str, language: str) -> str:
    """The text with a capital at the start of each word, and nowhere else."""
    if base_language(language) not in _DOTTED_I:
        return text.title()
    return _WORD.sub(lambda word: capital(lower(word[0], language), language), text)


def accents(text: str) -> set[str]:
    """Where a text's letters have accents, which need room between lines: "above", "below"."""
    if HAS_RIGHT_TO_LEFT.search(text):  # these have no capitals, and reach as far both ways
        return {"above", "below"}
    classes = map(unicodedata.combining, unicodedata.normalize("NFD", text))
    sides = {_ACCENT_SIDES[number] for number in classes if number in _ACCENT_SIDES}
    return sides | {"below"} if "¡" in text or "¿" in text else sides
