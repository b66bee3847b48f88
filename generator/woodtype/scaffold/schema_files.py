"""Put the schemas in a game's folder, and point its YAML files at them."""

import json
from pathlib import Path
from typing import Any

from woodtype.bundle import TRANSLATIONS
from woodtype.documents.orders import OutputFile
from woodtype.games.finder import PARTS
from woodtype.games.translations import translations_of
from woodtype.pipeline.output import deliver_folder
from woodtype.scaffold.schemas import SHAPES, schema_of
from woodtype.sources import files
from woodtype.sources.suffixes import YAML

FOLDER = ".schemas"
_TRANSLATED = "translated-"
_COMMENT_START = "# yaml-language-server:"


def write_schemas(game: Path, force: bool = False) -> list[Path]:
    """Write each schema into the game's hidden folder, and return their paths."""
    schemas = {kind: schema_of(kind) for kind in SHAPES}
    if translations_of(game):
        schemas |= {f"{_TRANSLATED}{kind}": _in_part(whole) for kind, whole in schemas.items()}
    outputs = {
        f"{kind}.json": OutputFile(kind, f"{json.dumps(schema, indent=1)}\n".encode())
        for kind, schema in schemas.items()
    }
    return [
        game / FOLDER / name for name in deliver_folder(game / FOLDER, outputs, (), force, ["*"])
    ]


def _in_part(schema: Any) -> Any:
    """A schema for a translation, which may leave keys out, and give a list's entries by name."""
    if isinstance(schema, list):
        return list(map(_in_part, schema))
    if not isinstance(schema, dict):
        return schema
    loose = {
        key: _in_part(value)
        for key, value in schema.items()
        if not (key == "required" and isinstance(value, list)) and key != "minProperties"
    }
    if loose.get("type") in ("array", "object"):
        loose["type"] = ["array", "object", "string"]
    return {"anyOf" if key == "oneOf" else key: value for key, value in loose.items()}


def kind_of(name: Path) -> str | None:
    """Which schema a file has, by its path in the game."""
    if name.suffix.lower() not in YAML:
        return None
    if len(name.parts) > 2 and name.parts[0] == TRANSLATIONS:
        kind = kind_of(Path(*name.parts[2:]))
        return kind and _TRANSLATED + kind
    if name.parent != Path():
        return "deck" if name.parent == Path("decks") else None
    if name.stem in PARTS:
        return name.stem if name.stem in SHAPES else None
    return "tables"


def _missing_comment(game: Path, name: Path) -> str:
    """The comment that would name a file's schema, unless it has one or needs none."""
    if (kind := kind_of(name)) is None or _COMMENT_START in files.read_text(game / name):
        return ""
    return f"{_COMMENT_START} $schema={'../' * len(name.parent.parts)}{FOLDER}/{kind}.json"


def missing_comments(game: Path) -> dict[Path, str]:
    """Each YAML file that lacks its comment, and that comment."""
    homes = [Path(), *(folder.relative_to(game) for folder in translations_of(game).values())]
    parts = [home / part for home in homes for part in ("", "decks")]
    names = [part / name for part in parts for name in files.listing(game / part)]
    lines = {
        game / name: _missing_comment(game, name) for name in names if files.inside(game, name)
    }
    return {path: line for path, line in lines.items() if line}


def with_schema_comment(game: Path, name: Path) -> bytes:
    """A file's content, under the comment that it lacks."""
    if line := _missing_comment(game, name):
        return f"{line}\n{files.read_text(game / name)}".encode()
    return files.read_bytes(game / name)
