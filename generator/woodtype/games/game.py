"""A game: its manifest, rules and tables. Larger parts load when a document asks for them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, carry_on, collecting, did_you_mean, error
from woodtype.games.finder import MANIFEST
from woodtype.games.manifest import FORMAT, Manifest
from woodtype.rules.examples import Example, ExampleSource, work_example
from woodtype.rules.ruleset import Rules, load_rules
from woodtype.rules.tables import Table, load_table
from woodtype.sources import files
from woodtype.sources.records import remembered
from woodtype.sources.schema import checked
from woodtype.sources.values import Fields, Node, Text, place_of
from woodtype.sources.yamlfile import read_yaml

_NOT_TABLES = {"game", "rules", "examples", "character", "odds", "kit", "woodtype"}


@dataclass(frozen=True, eq=False)
class Game:
    folder: Path
    manifest: Manifest
    rules: Rules
    tables: Mapping[str, Table | None]  # None where a table has errors

    @property
    def id(self) -> str:
        return self.folder.name

    def read(self, name: str) -> Node | None:
        """One of the game's YAML files, if it has it."""
        path = files.inside(self.folder, name)
        return read_yaml(path) if path else None

    def paths(self, folder: str, *suffixes: str) -> list[Path]:
        """The files of these kinds in one of the game's folders, by name."""
        return _paths(self.folder, folder, suffixes)

    def table(self, name: str, place: Place | None = None) -> Table:
        if table := self.tables.get(name):
            return table
        if name in self.tables:
            raise SourceError(place or place_of(name), f'the table "{name}" has errors')
        hint = did_you_mean(name, self.tables)
        raise SourceError(place or place_of(name), f'there is no table "{name}"', hint)

    def examples(self) -> dict[str, Example | None]:
        """Each worked example, or None for one that does not hold."""
        worked: dict[str, Example | None] = {}
        for name, node in _mapping(self.read("examples.yaml"), "examples").items():
            worked[name] = None
            with carry_on():
                worked[name] = work_example(name, checked(ExampleSource, node), self.rules)
        return worked


@remembered
def load_game(folder: Path) -> Game:
    """Load as much as can be loaded, logging each fault, so that one run finds them all."""
    source: Node = Fields()
    manifest = Manifest(format=FORMAT, title=Text(folder.name))
    with carry_on():
        source = read_yaml(files.inside(folder, MANIFEST) or folder / MANIFEST)
        manifest = checked(Manifest, source)
    rules = Rules(is_damaged=True)
    with carry_on():
        path = files.inside(folder, "rules.yaml")
        rules = load_rules(read_yaml(path) if path else Fields(), manifest.terms)
    tables = _load_tables(folder, rules)
    rows = {name: table.rows for name, table in tables.items() if table}
    rules = replace(rules, entries={**rows, **rules.entries})
    if source:
        expanded = rules.expand_all(source)
        with collecting():  # its faults were logged above
            manifest = checked(Manifest, expanded)
    return Game(folder, manifest, rules, tables)


def _load_tables(folder: Path, rules: Rules) -> dict[str, Table | None]:
    tables: dict[str, Table | None] = {}
    for path in _paths(folder, "", (".yaml", ".yml")):
        if path.stem in _NOT_TABLES:
            continue
        with carry_on():
            source = _mapping(read_yaml(path), "tables")
            if "characters" in source and "game" in source:
                continue  # pregens that were saved beside the game
            for name, node in source.items():
                if name in tables:
                    error(name.place, f'there is already a table "{name}"')
                    continue
                tables[name] = None
                with carry_on():
                    tables[name] = load_table(name, node, rules)
    return tables


def _paths(root: Path, folder: str, suffixes: tuple[str, ...]) -> list[Path]:
    found = []
    for name in files.listing(root / folder):
        with carry_on():
            if name.lower().endswith(suffixes) and (path := files.inside(root, Path(folder, name))):
                found.append(path)
    return found


def _mapping(node: Node | None, what: str) -> Fields:
    if node is None:
        return Fields()
    if not isinstance(node, Fields):
        raise SourceError(node.place, f"this file must be a mapping of names to {what}")
    return node
