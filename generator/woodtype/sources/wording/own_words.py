"""Read wording/LANG.yaml, in which a user changes Woodtype's words or translates them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import product
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, carry_on, collecting, error, first_few, warn
from woodtype.sources import files
from woodtype.sources.cldr import PLURAL_CATEGORIES, counts_by_form, is_language, plural_rule
from woodtype.sources.languages import language_code
from woodtype.sources.suffixes import YAML
from woodtype.sources.values import Fields, Node, Text
from woodtype.sources.wording.catalogues import known_phrases
from woodtype.sources.wording.phrases import BOLD, PLACEHOLDER, Catalogue, Forms, Phrase

FOLDER = "wording"

_FIRST_KEY = re.compile(r"""^["']?([^\s#-].*?)["']?:(?!\S)""", re.MULTILINE)
_MISSPELT = 0.85  # how like a phrase a name must be, to show that its file is meant for Woodtype
_PLAIN_SIGNS = str.maketrans("’‘“”", "''\"\"")


def own_files(home: Path) -> list[tuple[str, Path]]:
    """Each file of words in a game, a theme or another folder, with its language."""
    found = []
    for name in map(Path, files.listing(home / FOLDER)):
        if name.suffix.lower() not in YAML or not (path := files.inside(home, FOLDER / name)):
            continue
        if code := language_code(name.stem):
            found.append((code, path))
        else:
            hint = "name it by its language, as en.yaml or pt-BR.yaml"
            warn(Place(path), "these words are not used", hint, fails_check=True)
    return found


def check_own_words(home: Path) -> None:
    """Report the mistakes in a folder's words, in every language that is known to be one."""
    for code, path in own_files(home):
        if is_language(code):
            read_own_words([home], path, code)


def read_own_words(homes: Sequence[Path], path: Path, language: str) -> Catalogue:
    """A file's phrases, for the templates in `homes` too. Mistakes are errors; the work goes on."""
    from woodtype.sources.yaml_file import read_yaml

    found: dict[str, Forms] = {}
    by_name = _phrases_by_name()
    with carry_on():
        if not _has_phrases(path, by_name, homes):
            message = "this file is not used, since it is not a list of Woodtype's phrases"
            hint = 'write one on each line, as in "Contents: In this book"; see "woodtype words"'
            warn(Place(path, 1), message, hint)
            return found
        entries = read_yaml(path)
        assert isinstance(entries, Fields)
        # A phrase that is named exactly wins over one that is named loosely.
        for name in sorted(entries, key=lambda name: name in by_name):
            with carry_on():
                phrases = by_name.get(name) or by_name.get(_loosely(name))
                for phrase in phrases or [_own_phrase(name, entries[name], homes)]:
                    if entries[name]:
                        found[phrase.key] = _forms(phrase, name, entries[name], language)
    return found


def _has_phrases(path: Path, by_name: Mapping[str, list[Phrase]], homes: Sequence[Path]) -> bool:
    """Whether most of a file's keys are phrases. A game may keep other data under the same name."""
    from woodtype.sources.yaml_file import read_yaml

    entries: Node | None = None
    with collecting():  # a mistake in the YAML matters only if the file is for Woodtype
        entries = read_yaml(path)
    names: list[str] = list(entries) if isinstance(entries, Fields) else []
    if entries is None:
        names = _FIRST_KEY.findall(files.read_text(path))
    if not names:
        return isinstance(entries, Fields)
    keys = {phrase.key for phrase in known_phrases()}
    others = [name for name in names if name not in keys and not _is_in_template(name, homes)]
    if 2 * len(others) <= len(names):
        return True
    unlike = (n for n in others if not get_close_matches(_loosely(n), by_name, 1, _MISSPELT))
    return 2 * sum(1 for _ in unlike) < len(names)


def _phrases_by_name() -> Mapping[str, list[Phrase]]:
    """The phrases that each name may mean: a key, or its words in any case and form."""
    found = defaultdict(list)
    for phrase in known_phrases():
        for name in {phrase.key, *map(_loosely, (phrase.key, phrase.text))}:
            found[name].append(phrase)
    return dict(found)


def _loosely(name: str) -> str:
    """In capitals, and with the signs and spaces that a keyboard gives."""
    return " ".join(name.replace(BOLD, "").translate(_PLAIN_SIGNS).upper().rstrip(".").split())


def _is_in_template(name: str, homes: Sequence[Path]) -> bool:
    quoted = re.compile(rf"""(_|gettext)\([^\n]*["']{re.escape(name)}["']""")
    for home, folder in product(homes, (Path(), Path("templates"))):
        for file in files.listing(home / folder):
            path = files.inside(home, folder / file) if file.endswith((".html", ".css")) else None
            if path and quoted.search(files.read_text(path)):
                return True
    return False


def _own_phrase(name: Text, node: Node, homes: Sequence[Path]) -> Phrase:
    """A phrase of one of the user's own templates."""
    if _is_in_template(name, homes):
        return Phrase(name, name if isinstance(node, Fields) else "")
    keys = {_loosely(phrase.key): phrase.key for phrase in known_phrases()}
    near = get_close_matches(_loosely(name), keys, 1)
    hint = (
        f'did you mean "{keys[near[0]]}"?' if near else '"woodtype words" lists those that it does'
    )
    raise SourceError(name.place, f'Woodtype prints no phrase "{name}"', hint)


def _forms(phrase: Phrase, name: Text, node: Node, language: str) -> Forms:
    if isinstance(node, Text) or not (phrase.plural and isinstance(node, Fields)):
        words = _pattern(phrase, name, node)
        return lambda _: words
    needed = counts_by_form(language)
    if unknown := next((form for form in node if form.lower() not in PLURAL_CATEGORIES), None):
        hint = f"write {', '.join(needed)}; or put words that start with {{ between quotation marks"
        raise SourceError(unknown.place, f'"{unknown}" is not a plural form', hint)
    given = {form.lower(): _pattern(phrase, form, words) for form, words in node.items() if words}
    for form, counts in needed.items():
        if form not in given and "other" not in given:
            hint = f'add "{form}", for {first_few(counts, 3)}'
            raise SourceError(name.place, f'"{name}" lacks a plural form', hint)
    rule = plural_rule(language)
    return lambda count: given.get(rule(count)) or given["other"]


def _pattern(phrase: Phrase, name: Text, node: Node) -> str:
    """A user's words for a phrase, with its placeholders checked and spelled as ours are."""
    if not isinstance(node, Text):
        hint = "put them between quotation marks"
        raise SourceError(name.place, f'the words for "{name}" are not text', hint)
    words = PLACEHOLDER.sub(lambda m: f"{{{m[1].strip().lower()}}}", " ".join(node.splitlines()))
    used = set(PLACEHOLDER.findall(words))
    allowed = ", ".join(f"{{{each}}}" for each in sorted(phrase.allowed))
    if wrong := sorted(used - phrase.allowed):
        hint = f"keep {allowed} in English" if allowed else "this phrase has none"
        error(node.place, f'"{phrase.key}" has no placeholder {{{wrong[0]}}}', hint)
    elif missing := sorted(phrase.required - used):
        message = f'the words for "{phrase.key}" lack {{{missing[0]}}}'
        error(node.place, message, "put it wherever the sentence needs it")
    elif re.search("[{}]", PLACEHOLDER.sub("", words)):
        error(node.place, "a brace here has no partner", "a placeholder is a name in single braces")
    return words
