"""How a language writes numbers, lists and quotations, by Unicode's locale data (CLDR).

The libraries are slow to import and English needs none of them, so callers ask `is_english` first.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any

from woodtype.sources.languages import base_language, with_fallbacks

if TYPE_CHECKING:
    from babel import Locale
    from unicode_rbnf import RbnfEngine

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_CARDINAL = "spellout-cardinal-"
# Few fonts have the narrow no-break space, and the marks of direction are the layout's business.
_PRINTABLE = str.maketrans({"\u202f": "\u00a0", "\u200e": "", "\u200f": "", "\u061c": ""})
# Spanish changes its conjunctions before their own sound, which CLDR leaves to programs.
_SPANISH_SOUNDS = {"y": ("e", r"[ií]|h[ií](?![aeáé])"), "o": ("u", r"h?[oó]|8|11(?!\d)")}


def is_english(language: str) -> bool:
    """Whether a code is English, of any region."""
    return base_language(language) == "en"


def is_language(code: str) -> bool:
    """Whether a code is likely to name a language, and is not a short word such as "faq"."""
    base = base_language(code)
    is_private_use = "qaa" <= base <= "qtz"
    return len(base) == 2 or is_private_use or base in locale("en").languages


@cache
def locale(language: str) -> "Locale":
    """The nearest locale that CLDR has. For an unknown language, its neutral one."""
    from babel import Locale, UnknownLocaleError

    for code in with_fallbacks(language):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(code, sep="-")
    return Locale("root")


@cache
def icu_locale(language: str) -> Any:
    """The same for ICU, which left to itself would fall back on this computer's language."""
    import icu

    known = icu.Locale.getAvailableLocales()
    codes = (code.replace("-", "_") for code in with_fallbacks(language))
    return icu.Locale(next((code for code in codes if code in known), "root"))


@cache
def quotation_marks(language: str) -> tuple[str, str]:
    """The opening and closing marks of a quotation, and those of one within another."""
    from icu import LocaleData
    from icu import ULocaleDataDelimiterType as Mark

    mark = LocaleData(icu_locale(language).getName()).getDelimiter
    outer = mark(Mark.QUOTATION_START) + mark(Mark.QUOTATION_END)
    inner = mark(Mark.ALT_QUOTATION_START) + mark(Mark.ALT_QUOTATION_END)
    # CLDR gives French and Dutch one pair for both, and has Canada's inner pair back to front.
    return outer, "“”" if inner == outer or (outer, inner) == ("«»", "”“") else inner


@cache
def number_signs(language: str) -> tuple[str, str]:
    """The decimal sign, and the sign between thousands."""
    if is_english(language):
        return ".", ""
    symbols = locale(language).number_symbols["latn"]
    return symbols["decimal"], symbols["group"].translate(_PRINTABLE)


def has_decimal_comma(language: str) -> bool:
    """Whether one and a half is written 1,5."""
    return number_signs(language)[0] == ","


def percent_pattern(language: str) -> str:
    """Where the percent sign goes: "{} %" in French, and "%{}" in Turkish."""
    if is_english(language):
        return "{}%"
    pattern = locale(language).percent_formats[None]
    return f"{pattern.prefix[0]}{{}}{pattern.suffix[0]}".translate(_PRINTABLE)


def plural_rule(language: str) -> Callable[[int | Decimal], str]:
    """Gives CLDR's name for the form that a count takes. An unknown language counts as English."""
    return locale("en" if locale(language).language == "root" else language).plural_form


@cache
def counts_by_form(language: str) -> dict[str, list[int]]:
    """For each form that the language needs, in CLDR's order, the counts up to 200 that take it."""
    rule, counts = plural_rule(language), [*range(1, 201), 0]
    found = {form: [count for count in counts if rule(count) == form] for form in PLURAL_CATEGORIES}
    return {form: counts for form, counts in found.items() if counts}


def joined(items: list[str], is_choice: bool, language: str) -> str:
    """A list as prose, with the language's "and", or for a choice its "or"."""
    from babel.lists import format_list

    text = format_list(items, "or" if is_choice else "standard", locale(language))
    if base_language(language) == "es" and len(items) > 1:
        usual = "o" if is_choice else "y"
        changed, sound = _SPANISH_SOUNDS[usual]
        if re.match(rf"[\W_]*(?:{sound})", items[-1], re.IGNORECASE):
            return f"{text.removesuffix(f'{usual} {items[-1]}')}{changed} {items[-1]}"
    return text


@cache
def _speller(language: str) -> "RbnfEngine | None":
    from babel.core import get_global
    from unicode_rbnf import RbnfEngine

    known = RbnfEngine.get_supported_languages()
    code = language.replace("-", "_")
    while code:
        if code in known:
            engine = RbnfEngine.for_language(code)
            if "spellout-numbering" in engine.rulesets:  # some files leave all to their parent
                return engine
        parent = get_global("parent_exceptions").get(code, "root")
        code = code.rpartition("_")[0] if parent == "root" else parent
    return None


def number_forms(language: str) -> list[str]:
    """The genders and cases that a language spells numbers in, such as "feminine-genitive"."""
    engine = _speller(language)
    names = engine.rulesets.items() if engine else ()
    cardinals = (name for name, rules in names if not rules.is_private)
    return [name.removeprefix(_CARDINAL) for name in cardinals if name.startswith(_CARDINAL)]


def spelled(count: int, form: str, language: str) -> str:
    """A number in words, in one of `number_forms` or else as in counting. Empty if unknown."""
    from unicode_rbnf.engine import RbnfError

    if engine := _speller(language):
        for name in (_CARDINAL + form, "spellout-numbering"):
            with suppress(RbnfError):
                if name in engine.rulesets:
                    words = engine.format_number(count, ruleset_names=[name]).text
                    return words.replace("\u00ad", "").replace("\u02bc", "’")
    return ""
