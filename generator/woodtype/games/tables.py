"""Load the tables in a game's YAML files, and tell those files from ones of characters."""

from pathlib import Path

from woodtype.diagnostics import Place, SourceError, carry_on, error, warn
from woodtype.games.translated_yaml import read_translated
from woodtype.rules.ruleset import Rules
from woodtype.rules.tables import FileRows, Table, TableSource, load_table
from woodtype.sources.overlay import Overlay
from woodtype.sources.values import Fields, Node, Text
from woodtype.sources.yaml_file import read_yaml, top_keys


def load_tables(paths: list[Path], overlay: Overlay, rules: Rules) -> dict[str, Table | None]:
    """Each table by its name, or None for one that has errors."""

    def read_rows(name: Text, file: Text, worksheet: Text) -> FileRows:
        from woodtype.games import table_files  # most games need no reader of spreadsheets

        return table_files.read_rows(overlay, name, file, worksheet)

    tables: dict[str, Table | None] = {}
    for path in paths:
        source = None
        with carry_on():
            source = _tables_in(path, overlay)
        if source is None:
            tables |= {name: None for name in top_keys(path) if name not in tables}
        for name, node in (source or {}).items():
            if name in tables:
                error(name.place, f'there is already a table "{name}"', "rename one of them")
                continue
            tables[name] = None
            with carry_on():
                tables[name] = load_table(name, node, rules, read_rows)
    return tables


def holds_characters(source: Node) -> bool:
    """Whether this is what `pregens` writes, or characters that someone typed."""
    if isinstance(source, Fields):
        keys = {key.casefold(): value for key, value in source.items()}
        return isinstance(keys.get("characters"), list) or isinstance(keys.get("name"), str)
    return isinstance(source, list) and bool(source) and all(map(holds_characters, source))


def holds_tables_or_characters(path: Path) -> bool:
    """Whether a name that is near a part's is rightly a file of tables or of characters."""
    with carry_on():
        source = read_yaml(path)
        nodes = source.values() if isinstance(source, Fields) else ()
        return holds_characters(source) or any("rows" in n or "file" in n for n in nodes)
    return True


def _tables_in(path: Path, overlay: Overlay) -> Fields:
    source = read_translated(overlay.versions(path), "tables")
    if isinstance(source, Fields) and (not source or path.stem == "tables" or _has_table(source)):
        return source
    if path.stem == "tables":
        raise SourceError(source.place, "this file must be a mapping of names to tables")
    if not holds_characters(source) and not path.name.startswith("_"):
        hint = 'a table has a name, and "rows:" under it; a deck belongs in decks/'
        message = "the game does not use this file, since it holds no table"
        warn(Place(path), message, hint, fails_check=True)
    return Fields()


def _has_table(source: Fields) -> bool:
    mappings = (node for node in source.values() if isinstance(node, Fields))
    return any(node.keys() & {*TableSource.model_fields, "row"} - {"title"} for node in mappings)
