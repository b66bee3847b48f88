"""From what the user typed to a game's folder."""

import os
import re
from pathlib import Path

from woodtype.bundle import CONTENT, TRANSLATIONS
from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import is_unicode

MANIFEST = "game.yaml"
# Every other YAML file in a game's folder holds tables.
PARTS = ("game", "rules", "examples", "character", "odds", "kit", "woodtype")


def typed_path(name: str | Path) -> Path:
    """A path as typed, with "~" as the home folder, since not every shell expands it."""
    path = Path(name)
    is_plain_name = len(path.parts) == 1 and path.name != "~"  # such as "~draft.csv"
    return path if is_plain_name else Path(os.path.expanduser(path))  # noqa: PTH111 (never raises)


def is_translation(folder: Path) -> bool:
    """Whether a folder is one of a game's translations, which may have a game.yaml too."""
    return folder.parent.name == TRANSLATIONS and (folder.parent.parent / MANIFEST).is_file()


def games_in(folder: Path) -> list[Path]:
    """The games directly inside a folder."""
    return sorted(path.parent.resolve() for path in folder.glob(f"*/{MANIFEST}"))


def default_games() -> list[Path]:
    """The game that is the current folder; else those in ./content; else the bundled ones."""
    _refuse_translation(Path.cwd())
    if Path(MANIFEST).is_file():
        return [Path.cwd().resolve()]
    _refuse_misnamed(Path.cwd())
    return games_in(Path("content")) or games_in(CONTENT)


def find_game(name: str | Path) -> Path:
    """The folder of the game with this path or name."""
    path = typed_path(name)
    path = path.parent if path.name == MANIFEST else path
    known = {game.name: game for game in (*games_in(CONTENT), *games_in(Path("content")))}
    _refuse_translation(path.resolve())
    if (path / MANIFEST).is_file():
        return _resolved(path)
    if str(name).lower() in known:
        return known[str(name).lower()]
    if path.is_dir():
        _refuse_misnamed(path.resolve())
        hint = 'start a game with "woodtype new game NAME"; for a deck, put pictures in it'
        raise SourceError(Place(path.resolve()), f"this folder has no {MANIFEST}", hint)
    if path.is_file():
        hint = f"give a game's folder, or one of: {', '.join(known)}"
        raise SourceError(Place(path.resolve()), "this is a file, and a game is needed here", hint)
    beside = [str(other) for other in path.parent.glob("[!.]*")]
    hint = did_you_mean(str(name), [*beside, *known], otherwise=did_you_mean(str(name), known))
    raise SourceError(None, f'there is no game or file "{name}"', hint)


def find_source(name: str | Path) -> Path:
    """A loose file, or else a game's folder."""
    path = typed_path(name)
    return _resolved(path) if path.is_file() and path.name != MANIFEST else find_game(name)


def find_cards(name: str | Path) -> Path:
    """As `find_source`, but a folder of pictures will do too."""
    from woodtype.sources import files  # late, so that --help is quick

    path = typed_path(name)
    names = files.full_listing(path)
    has_pictures = any(name.lower().endswith(PICTURES) for name in names)
    if not has_pictures or {MANIFEST, "decks", "rulebook"} & set(names):
        return find_source(name)
    _refuse_misnamed(path.resolve())
    return _resolved(path)


def is_game(source: Path) -> bool:
    """Whether a source is a game, and not a loose file or a folder of pictures."""
    from woodtype.sources import files

    return source.is_dir() and files.inside(source, MANIFEST) is not None


def check_name(path: Path) -> None:
    """A file's name goes into titles and data, so it must be valid text."""
    if not is_unicode(path.name):
        raise SourceError(Place(path), "this name has a letter in an old encoding", "rename it")


def _resolved(path: Path) -> Path:
    check_name(path := path.resolve())
    return path


def _refuse_translation(folder: Path) -> None:
    if is_translation(folder):
        hint = f"name the game, {Place(folder.parent.parent)}, and add --lang {folder.name}"
        raise SourceError(Place(folder), "this is a translation, and not a whole game", hint)


def _refuse_misnamed(folder: Path) -> None:
    for path in folder.glob("*.*"):
        if re.fullmatch(r"game\.ya?ml(\.txt)?", path.name, re.IGNORECASE) and path.is_file():
            message = f'Woodtype looks for "{MANIFEST}", spelled just so'
            raise SourceError(Place(path), message, f'rename it "{MANIFEST}"')
