"""Every phrase that Woodtype prints, as a file for the folder wording/."""

import json
import re
from collections.abc import Iterator

from woodtype.documents.orders import OutputFile, WordsOrder
from woodtype.games.game import load_game
from woodtype.sources.cldr import counts_by_form
from woodtype.sources.wording import Phrase, Wording
from woodtype.sources.wording.catalogues import known_phrases
from woodtype.theme.theme import loose_theme, theme_of

_HEAD = """\
# Woodtype's own words. Keep as wording/{language}.yaml in a game or theme, or beside a file.
# Change what comes after each colon, and leave the {{names}} in braces as they are.
# Words between ** are bold. A line that you do not change can be deleted.
"""
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][^:#\n]*(?<! )")


def make(order: WordsOrder) -> list[OutputFile]:
    """List the phrases as a game prints them, or else as loose files in a folder do."""
    [folder], printer = order.sources, order.printer
    if order.is_game:
        theme = theme_of(load_game(folder, printer.lang), printer.appearance)
    else:
        theme = loose_theme(folder, printer.appearance)
    lines = [_HEAD.format(language=theme.language)]
    for phrase, remark in known_phrases().items():
        lines += [f"# {remark}"] if remark else []
        lines += _entry(phrase, theme.wording)
    return [OutputFile(f"{theme.language}.yaml", "\n".join([*lines, ""]).encode())]


def _entry(phrase: Phrase, wording: Wording) -> Iterator[str]:
    name, forms = _quoted(" ".join(phrase.key.split())), wording.find(phrase) or phrase.english
    if not phrase.plural:
        yield f"{name}: {_quoted(forms(1))}"
        return
    yield f"{name}:"
    for form, counts in counts_by_form(wording.language).items():
        yield f"  {form}: {_quoted(forms(counts[0]))}"


def _quoted(text: str) -> str:
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else json.dumps(text, ensure_ascii=False)
