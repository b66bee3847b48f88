"""Compare a translation with its original: what it lacks, and what is still to translate."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from woodtype.bundle import SETTINGS_FILE
from woodtype.diagnostics import (
    Place,
    carry_on,
    collecting,
    excerpt,
    first_few,
    line_runs,
    note,
    warn,
)
from woodtype.games.deck_sources import columns_for, deck_sources
from woodtype.games.decks import original_cards
from woodtype.games.finder import PARTS
from woodtype.games.game import RULES, Game
from woodtype.games.headers import Columns
from woodtype.games.translated_originals import Originals
from woodtype.games.translated_yaml import QUOTED, Joiner, Kind, holds_words, numbers_in
from woodtype.rules.definitions import CALLABLE_NAMES
from woodtype.sources import files
from woodtype.sources.suffixes import DATA, MARKDOWN, YAML
from woodtype.sources.values import Text, Translated, original_of
from woodtype.sources.wording import Phrase

_FORMULA = re.compile(r"(?<!\\)\{\{([^{}]*)\}\}")
_DIRECTIVE = re.compile(r"(?m)^[ >]*(::[a-z]+ +[^\s{]+)")
_NAME = re.compile(r"(?<![\w.])[^\W\d][\w.]*+(?:\[\d+\])*+(?!\s*=[^=])")
_KEYWORDS = {"if", "else", "and", "or", "not", "in", "true", "false", *CALLABLE_NAMES}
_IN_TEMPLATE = re.compile(r"\brules\.[\w.]+")
_NOT_WORDS = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<[^>]*>|^ *::.*?$|:[\w-]+:|\b(?:width|height)=\S+",
    re.S | re.M,
)
_PHRASE = re.compile(r"""\b_\(\s*(["'])(.+?)\1""")
_SVG_TEXT = re.compile(r"<text\b.*?</text>", re.S)
_SETTING = re.compile(r"yes|no|only|true|false|\S+\.\w{2,4}", re.IGNORECASE)
_MOST_LISTED = 6
_SENTENCE = 3  # words; fewer may be a name, or a setting

Pairs = Sequence[tuple[Text, Text]]  # an original's text, and the translation's


def check_translation(game: Game, lists_untranslated: bool) -> Originals:
    """Warn of each formula and directive that the translation in use has lost.

    The passages that it translates are returned, to be compared with those that it remembers.
    """
    originals = Originals(game)
    for path in _files_with_words(game):
        with carry_on():
            versions = game.files.versions(path)
            pairs = _pairs(game, versions if len(versions) > 1 else versions * 2)
            for old, new in pairs:
                _check_formulas(game, old, new, path.suffix == ".html")
            if lists_untranslated:
                _list_untranslated(game, path, versions, pairs)
            originals.add(path, (old for old, new in pairs if old != new))
    return originals


def _files_with_words(game: Game) -> list[Path]:
    unprinted = (RULES, SETTINGS_FILE)
    own = [p for p in game.paths("", *YAML) if p.name not in unprinted and p.name[0] != "_"]
    texts = [*game.paths("rulebook", *MARKDOWN), *game.paths("kit", *MARKDOWN)]
    decks = [source.path for source in deck_sources(game).values() if source.path]
    decks += [table.file for table in game.tables.values() if table and table.file]
    paths = [*own, *texts, *decks, *game.paths("templates", ".html"), *game.paths("art", ".svg")]
    return [path for path in dict.fromkeys(paths) if path.is_file()]


def _pairs(game: Game, versions: list[Path]) -> Pairs:
    """The texts of a file's original beside those of its translation."""
    original, own = versions[0], versions[-1]
    suffix = original.suffix.lower()
    if suffix in DATA:
        joiner = Joiner(_kind(game, original), game.tables)
        joiner.read(versions)
        return joiner.words
    if suffix in (*MARKDOWN, ".html", ".svg"):
        old, new = (Text(files.read_text(path), Place(path, 1)) for path in (original, own))
        is_wordless = suffix == ".svg" and not any(map(_has_words, _SVG_TEXT.findall(old)))
        return [] if is_wordless else [(old, new)]
    pairs = [
        (Text(original_of(cell), cell.place._replace(path=original)), cell)
        for table in game.tables.values()
        if table and table.file == original
        for row in table.rows
        for field, cell in row.items()
        if holds_words(field) and isinstance(cell, Text) and cell.place and not cell.values
    ]
    for source in deck_sources(game).values():
        if source.path == original:
            columns = source.columns(columns_for(game, Columns()))
            before = original_cards(original, columns, source.worksheet)
            after = original_cards(own, columns, source.worksheet)
            for card, other in zip(before, after, strict=False):
                pairs += [(card.title, other.title), (card.text, other.text)]
    return pairs


def _kind(game: Game, path: Path) -> Kind:
    if path.parent == game.folder and path.stem in PARTS:
        return "settings"
    decks = (s.path for s in deck_sources(game).values() if not s.settings.table)
    return "deck" if path in decks else "tables"


def _check_formulas(game: Game, old: Text, new: Text, is_template: bool) -> None:
    """A formula may be used less often, unless its value is typed in its place."""
    if old == new:
        return
    uses = list(_uses(old, is_template))
    kept = Counter(name for name, _ in _uses(new, is_template))
    fewer = Counter(name for name, _ in uses) - kept
    typed = _typed_numbers(new) - _typed_numbers(old)
    lacking: dict[str, int] = {}
    for name, found in uses:
        if not kept[name] or (fewer[name] and _value_of(game, found[0]) in typed):
            lacking.setdefault(found[0].strip(), found.start())
    for words, start in lacking.items():
        hint = f"the original has it at {old.place_at(start)}; write it in place of its value"
        warn(new.place, f"the translation lacks {words}", hint, fails_check=True)


def _typed_numbers(text: str) -> Counter[str]:
    return Counter(number.lstrip("-") for number in numbers_in(_NOT_WORDS.sub("", text)))


def _value_of(game: Game, formula: str) -> str:
    with collecting():  # one that needs a row or a character has no value here
        return game.rules.expand(formula)
    return ""


def _uses(text: Text, is_template: bool) -> Iterator[tuple[str, re.Match[str]]]:
    """Each directive, and each name in a formula, whose quoted words and functions may change."""
    if is_template:
        yield from ((found[0], found) for found in _IN_TEMPLATE.finditer(text))
        return
    yield from ((" ".join(found[1].split()), found) for found in _DIRECTIVE.finditer(text))
    for found in _FORMULA.finditer(text):
        names = _NAME.findall(re.sub(QUOTED, "", found[1]))
        yield from ((name, found) for name in names if name not in _KEYWORDS)


def _list_untranslated(game: Game, path: Path, versions: list[Path], pairs: Pairs) -> None:
    if path.suffix == ".html":
        _list_missing_phrases(game, versions[-1])
    worded = [(old, new) for old, new in pairs if _has_words(old)]
    same = [new for old, new in worded if old == new and not isinstance(old, Translated)]
    if len(same) == len(worded) > 0 and all(old == new for old, new in pairs):
        wanted = (game.files.layers[0] / path.relative_to(game.folder)).relative_to(game.folder)
        state = "is still the same" if len(versions) > 1 else "is missing"
        note(f"untranslated: {wanted.as_posix()} {state}", Place(path))
        return
    if path.suffix.lower() in MARKDOWN:
        same = [line for old, new in worded for line in _same_lines(old, new)]
    for file in versions:
        own = [(text.place.line, text) for text in same if text.place and text.place.path == file]
        if own:
            where = ", ".join(line_runs(line for line, _ in own))
            words = first_few(list({f'"{excerpt(text)}"': 0 for _, text in own}), _MOST_LISTED)
            note(f"untranslated, on lines {where}: {words}", Place(file))
    for old, new in worded if path.suffix.lower() not in (".html", ".svg") else ():
        if lost := sorted(_typed_numbers(old).keys() - _typed_numbers(new).keys()):
            note(f"the original's {first_few(lost, _MOST_LISTED)} is not in this text", new.place)


def _list_missing_phrases(game: Game, template: Path) -> None:
    """Note the phrases of a template that the edition's wording lacks."""
    phrases = dict.fromkeys(found[2] for found in _PHRASE.finditer(files.read_text(template)))
    wording = game.rules.wording
    if missing := [f'"{excerpt(text)}"' for text in phrases if not wording.find(Phrase(text))]:
        wanted = f"wording/{wording.language}.yaml"
        note(f"untranslated: {wanted} lacks {first_few(missing, _MOST_LISTED)}", Place(template))


def _same_lines(old: Text, new: Text) -> Iterator[Text]:
    """The lines of a translated chapter that are still the original's, if they are sentences."""
    known = {line.strip() for line in old.split("\n")}
    for number, line in enumerate(new.split("\n"), 1):
        words = re.findall(r"[^\W\d_]{2,} ", _NOT_WORDS.sub("", line))
        if line.strip() in known and len(words) >= _SENTENCE and new.place:
            yield Text(line.strip(), Place(new.place.path, number))


def _has_words(text: str) -> bool:
    is_setting = _SETTING.fullmatch(text)
    return not is_setting and bool(re.search(r"[^\W\d_]{2}", _NOT_WORDS.sub("", text)))
