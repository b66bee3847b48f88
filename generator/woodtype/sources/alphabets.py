"""Alphabetical order: of files' names, and of words in a language, by ICU."""

import re
import unicodedata
from functools import cache
from typing import Any

from woodtype.sources.cldr import icu_locale

_ACCENTS = re.compile("[\u0300-\u036f]")
_LEADING_SIGNS = re.compile(r"^[\W_]+")


def without_accents(text: str) -> str:
    """The text with e for é, and with plain letters for ligatures and the like."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def natural_key(name: str) -> str:
    """Sorts 2 before 10, in any letter case, and alike in every language."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.casefold())


def sort_key(text: str, language: str) -> bytes:
    """Sorts word by word, 2 before 10, and past any sign at the start, as the ¿ of Spanish."""
    return bytes(_collator(language).getSortKey(_LEADING_SIGNS.sub("", text)))


def initial(text: str, language: str) -> str:
    """The letter of the alphabet that a text is listed under, or "#". It may be Czech's "CH"."""
    alphabet = _alphabet(language)
    label, _ = alphabet.getBucket(alphabet.getBucketIndex(_LEADING_SIGNS.sub("", text)))
    return str(label) if label.isalpha() else "#"


@cache
def _collator(language: str) -> Any:
    from icu import Collator, UCollAttribute, UCollAttributeValue

    collator = Collator.createInstance(icu_locale(language))
    collator.setAttribute(UCollAttribute.NUMERIC_COLLATION, UCollAttributeValue.ON)
    return collator


@cache
def _alphabet(language: str) -> Any:
    from icu import AlphabeticIndex

    alphabet = AlphabeticIndex(icu_locale(language))
    alphabet.addLabels(icu_locale("en"))  # a Russian index may have Latin names too
    return alphabet.buildImmutableIndex()
