"""Load a game's manifest, rules and tables. Other parts load when a document needs them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, Stopped, carry_on, did_you_mean, error
from woodtype.games.finder import MANIFEST, PARTS
from woodtype.games.manifest import Manifest, broken_decks, valid_keys
from woodtype.games.tables import holds_tables_or_characters, load_tables
from woodtype.games.translated_yaml import read_translated
from woodtype.games.translations import edition_in
from woodtype.rules.examples import Example, ExampleSource, work_example
from woodtype.rules.ruleset import Rules, load_rules
from woodtype.rules.tables import Table
from woodtype.sources import files
from woodtype.sources.audience import KEY, is_for_gm
from woodtype.sources.front_matter import read_markdown
from woodtype.sources.languages import language_code
from woodtype.sources.overlay import Overlay
from woodtype.sources.records import cached_in_memory
from woodtype.sources.schema import checked
from woodtype.sources.values import Fields, Node, Text, Translated, original_of, place_of, placed
from woodtype.sources.wording import Wording
from woodtype.sources.yaml_file import read_yaml, top_keys

RULES = "rules.yaml"


@dataclass(frozen=True, eq=False)
class Game(files.ReadsFiles):
    """A loaded game folder."""

    files: Overlay  # its own, and those of the translation that is in use
    manifest: Manifest
    rules: Rules
    tables: Mapping[str, Table | None]  # None where a table has errors
    misnamed: Mapping[str, Path]  # already reported, and read all the same
    broken_decks: frozenset[str] = frozenset()  # whose settings have errors
    lang: str = ""  # the language that it was asked for in, to load it again by

    @property
    def folder(self) -> Path:
        return self.files.root

    @property
    def id(self) -> str:
        return self.folder.name

    def read(self, name: str) -> Node | None:
        """One of the game's YAML files, if it has it."""
        versions = self.files.versions(self.misnamed.get(name, name))
        return read_translated(versions, "settings") if versions else None

    def read_markdown(self, name: str | Path) -> tuple[Fields, Text]:
        """A Markdown file's front matter and text. A translation keeps the original's settings."""
        original, *translations = self.files.versions(name) or [self.folder / name]
        front, text = read_markdown(original)
        if translations and KEY in front:  # which may name the GM in the original's word
            reader = "gm" if is_for_gm(front, original_of(self.manifest.gm)) else "all"
            front[KEY] = Text(reader, front[KEY].place)
        for own, text in map(read_markdown, translations):
            front = placed(Fields({**front, **own}), text.place or Place(original))
        return front, text

    def paths(self, folder: str, *suffixes: str) -> list[Path]:
        """The files of these kinds in one of the game's folders, by name, untranslated."""
        names = (n for n in files.listing(self.folder / folder) if n.lower().endswith(suffixes))
        return _inside(self.folder, (Path(folder, name) for name in names))

    def table(self, name: str, place: Place | None = None) -> Table:
        if table := self.tables.get(name):
            return table
        if name in self.tables:
            raise Stopped
        hint = f"for a list, write [{name}]" if "," in name else did_you_mean(name, self.tables)
        raise SourceError(place or place_of(name), f'there is no table "{name}"', hint)

    def examples(self) -> dict[str, Example | None]:
        """Each worked example, or None for one that does not hold."""
        worked: dict[str, Example | None] = {}
        source = self.read("examples.yaml")
        if source is not None and not isinstance(source, Fields):
            raise SourceError(source.place, "this file must be a mapping of names to examples")
        for name, node in (source or {}).items():
            worked[name] = None
            with carry_on():
                worked[name] = work_example(name, checked(ExampleSource, node), self.rules)
        return worked


@cached_in_memory
def load_game(folder: Path, lang: str = "") -> Game:
    """Load as much as can be loaded, logging each fault, so that one run finds them all."""
    paths = _inside(folder, map(Path, files.yaml_listing(folder)))
    misnamed = _misnamed_parts(paths)
    source, faulty = Fields(), frozenset[str]()
    with carry_on():
        written = read_yaml(files.inside(folder, MANIFEST) or folder / MANIFEST)
        source, faulty = valid_keys(written), broken_decks(written)
    own = language_code(str(source.get(Text("language"), ""))) or "en"
    language, overlay = edition_in(folder, own, lang)
    with carry_on():
        if len(versions := overlay.versions(MANIFEST)) > 1:
            written = read_translated(versions, "settings")
            source, faulty = valid_keys(written), broken_decks(written)
    _refuse_translated_rules(overlay)
    source.setdefault(Text("title"), Text(folder.name))
    source[Text("language")] = Text(language)
    manifest = checked(Manifest, source)
    terms = manifest.terms
    rules = Rules(terms=terms, language=language)
    if path := next((p for p in paths if p.name == RULES), misnamed.get(RULES)):
        rules = replace(rules, broken=frozenset(top_keys(path)))
        with carry_on():
            rules = load_rules(read_yaml(path), terms, language)
    rules = replace(rules, wording=Wording(language, (*overlay.layers, folder)))
    others = [path for path in paths if path.stem not in PARTS and path not in misnamed.values()]
    decks = {folder / settings.file for settings in manifest.decks.values()}
    tables = load_tables([path for path in others if path not in decks], overlay, rules)
    rows = {name: table.rows for name, table in tables.items() if table}
    broken = rules.broken | (tables.keys() - rows.keys())
    rules = replace(rules, entries={**rows, **rules.entries}, broken=broken)
    if overlay.layers:
        rules = replace(rules, originals=_originals(rows.values()))
    expanded = {key: rules.expand_all(value) for key, value in source.items()}
    return Game(overlay, checked(Manifest, Fields(expanded)), rules, tables, misnamed, faulty, lang)


def _refuse_translated_rules(overlay: Overlay) -> None:
    for layer in overlay.layers:
        if path := files.inside(overlay.root, layer / RULES):
            message = f"a translation has no {RULES}, since every edition follows the game's own"
            error(Place(path), message, 'remove it; "terms" in game.yaml spells the rules\' names')


def _originals(tables: Iterable[Iterable[Node]]) -> dict[str, set[str]]:
    """For each translated text in the tables' rows, the words that it stands for."""
    found: dict[str, set[str]] = {}
    for text in (text for rows in tables for row in rows for text in _texts_in(row)):
        if isinstance(text, Translated):
            found.setdefault(str(text), set()).add(text.original)
    return found


def _texts_in(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for part in node.values() if isinstance(node, Fields) else node:
            yield from _texts_in(part)


def _inside(root: Path, names: Iterable[Path]) -> list[Path]:
    found = []
    for name in names:
        with carry_on():
            if path := files.inside(root, name):
                found.append(path)
    return found


def _misnamed_parts(paths: list[Path]) -> dict[str, Path]:
    """Files such as rules.yml or characters.yaml, by the name that each should have."""
    names = [path.name for path in paths]
    found = {}
    for path in paths:
        stem = re.sub(r"\.ya?ml(\.txt)?$", "", path.name.casefold())
        [part] = get_close_matches(stem, PARTS, 1, 0.8) or [""]
        proper = f"{part}.yaml"
        if not part or path.name == proper:
            continue
        if stem == part or not (proper in names or holds_tables_or_characters(path)):
            found[proper] = path
            hint = f'merge it into "{proper}"' if proper in names else f'rename it "{proper}"'
            error(Place(path), f'Woodtype looks for "{proper}", spelled just so', hint)
    return found
