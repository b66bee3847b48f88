"""Which translations a game has, and which of them a language asks for."""

from pathlib import Path

from woodtype.bundle import TRANSLATIONS
from woodtype.diagnostics import Place, note
from woodtype.sources import files
from woodtype.sources.cldr import is_language
from woodtype.sources.languages import base_language, language_code, with_fallbacks
from woodtype.sources.overlay import Overlay


def translations_of(game: Path) -> dict[str, Path]:
    """The folder of each translation, by its language."""
    folders = (game / TRANSLATIONS / name for name in files.listing(game / TRANSLATIONS))
    coded = ((language_code(folder.name), folder) for folder in folders)
    return {code: folder for code, folder in coded if code and files.listing(folder)}


def languages_to_build(game: Path) -> list[str]:
    """The translations that are built unasked. A folder such as translations/old is not one."""
    languages = []
    for code, folder in translations_of(game).items():
        if is_language(code):
            languages.append(code)
        else:
            note(f'"{code}" is not a known language, so only --lang {code} uses it', Place(folder))
    return languages


def edition_in(game: Path, own: str, lang: str) -> tuple[str, Overlay]:
    """The language and the files with which a game in the language `own` prints under --lang."""
    if not lang or lang in with_fallbacks(own):
        return own, Overlay(game)
    known, base = translations_of(game), base_language(lang)
    found = [code for code in with_fallbacks(lang) if code in known]
    if not found and base != base_language(own):
        found = [code for code in known if base == base_language(code)][:1]
        if not found:
            has = f" (it has {', '.join(known)})" if known else ""
            message = f"this game has no {TRANSLATIONS}/{lang}{has}, so its own text is unchanged"
            note(message, Place(game))
        elif lang == base:
            lang = found[0]
        else:
            note(f"this game has no {TRANSLATIONS}/{lang}, so {found[0]} is used", Place(game))
    return lang, Overlay(game, tuple(known[code] for code in found))
