"""Files that were meant for a game, and that a wrong name or place would keep out of it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import filterfalse
from pathlib import Path

from woodtype.bundle import SHARED, THEMES, TRANSLATIONS
from woodtype.diagnostics import Place, carry_on, did_you_mean, warn
from woodtype.games.deck_sources import files_named
from woodtype.games.finder import PARTS
from woodtype.games.game import Game
from woodtype.games.translations import translations_of
from woodtype.sources import files
from woodtype.sources.suffixes import DECKS, MARKDOWN
from woodtype.sources.wording import own_words

_FOLDERS = {
    "rulebook": ("rulebook", "chapters", "book", "rules"),
    "decks": ("decks", "cards"),
    "templates": ("templates", "theme"),
    TRANSLATIONS: (TRANSLATIONS,),
}
_OTHER_TEXT_FORMATS = (".txt", ".text", ".mdown", ".mkd", ".rtf", ".doc", ".docx", ".odt", ".pages")
_TEMPLATES = (".html", ".htm", ".css", ".scss", ".j2", ".jinja", ".jinja2")
_TEXTS = (*_TEMPLATES, *MARKDOWN, ".yaml", ".svg")
_DEEPEST = 3


def warn_of_unused_files(game: Game) -> None:
    """Warn of each file or folder that seems meant for the game, but is not used."""
    folder, decks = game.folder, files_named(game)
    used = {part for path in decks for part in (path, *path.parents)}
    names = files.listing(folder)
    for name in filterfalse(_is_ignored, names):
        if folder / name in used:
            continue
        if (folder / name).is_dir():
            _check_folder(folder / name, names)
        else:
            _check_file(folder / name, names)
    for path in _files_in(folder / "rulebook"):
        if path.suffix.lower() in MARKDOWN and path.parent != folder / "rulebook":
            _unused(path, "a chapter must be directly in rulebook/")
        elif path.suffix.lower() in ("", *_OTHER_TEXT_FORMATS):
            _unused(path, "a chapter is Markdown, in a file that ends in .md")
    for path in _files_in(folder / "decks"):
        if path in decks or path.parent in decks - {folder / "decks"}:
            continue
        if path.suffix.lower() in DECKS and path.parent != folder / "decks":
            _unused(path, "a deck must be directly in decks/")
        elif path.suffix.lower() in ("", *_OTHER_TEXT_FORMATS, *MARKDOWN, ".numbers"):
            _unused(path, "save a deck as .yaml, .json, .csv, .tsv, .xlsx or .ods")
    _check_translations(game)
    templates = (settings.template_file for settings in game.manifest.decks.values())
    _check_named(folder, {name.rpartition(".")[0] for name in templates if name})


def _check_translations(game: Game) -> None:
    """A translation's file must replace one of the game's, or be named by another of its files."""
    known = translations_of(game.folder).values()
    for entry in filterfalse(_is_ignored, files.listing(game.folder / TRANSLATIONS)):
        path = game.folder / TRANSLATIONS / entry
        if path not in known and (files.listing(path) or path.suffix.lower() == ".yaml"):
            _unused(path, "give each language one folder, named by its code: fr, pt-BR")
    for layer in game.files.layers:
        paths = _files_in(layer)
        texts = _texts_of(paths, game.folder)
        for path in paths:
            name = path.relative_to(layer)
            is_about_it = name.stem.upper() in ("README", "LICENSE", "NOTICE", "OFL")
            overrides = name.parent == Path("templates") and name.name in _built_in()
            overrides |= name.parent == Path(own_words.FOLDER)
            is_listed = name.parent in (Path("rulebook"), Path("decks"))  # by the original alone
            is_named = not is_listed and any(path.name in text for text in texts.values())
            if not (files.inside(game.folder, name) or is_about_it or overrides or is_named):
                rename = "give it the same name and folder as the file that it translates"
                originals = files.listing(game.folder / name.parent)
                free = [other for other in originals if other not in files.listing(path.parent)]
                hint = did_you_mean(name.name, free, rename)
                message = f"this replaces nothing, since the game has no {name.as_posix()}"
                warn(Place(path), message, hint, fails_check=True)


def _check_folder(path: Path, beside: list[str]) -> None:
    if path.name == "themes":  # a game's own themes, and no misspelling of "theme"
        return
    for proper, spellings in _FOLDERS.items():
        if path.name != proper and _is_near(path.name, spellings):
            if proper not in beside:
                _unused(path, f'rename the folder "{proper}"')
            elif path.name.casefold() == proper:
                _unused(path, f"move its files into {proper}/")


def _check_file(path: Path, beside: list[str]) -> None:
    stem, suffix = path.name.partition(".")[0].casefold(), path.suffix.lower()
    if stem in PARTS and suffix == ".json" and f"{stem}.yaml" not in beside:
        _unused(path, f'rename it "{stem}.yaml"')
    elif suffix in (".html", ".css") and path.name in _built_in():
        _unused(path, "move it into templates/")
    elif suffix in MARKDOWN and "rulebook" not in beside and _is_near(stem, _FOLDERS["rulebook"]):
        _unused(path, "move it into a folder named rulebook/")
    elif suffix in (".csv", ".tsv", ".xlsx", ".ods") and "decks" not in beside:
        _unused(path, "if it holds cards, move it into a folder named decks/")


def _check_named(folder: Path, card_templates: set[str]) -> None:
    """A kit's page is used only if another file names it. So is a template that overrides none."""
    own, kit = _files_in(folder / "templates"), _files_in(folder / "kit")
    names = {path: path.relative_to(folder / "templates").as_posix() for path in own}
    new = [path for path in own if path.suffix.lower() in _TEMPLATES]
    new = [path for path in new if names[path] not in _built_in()]
    of_decks = {f"{stem}.{kind}" for stem in card_templates for kind in ("html", "css")}
    new = [path for path in new if names[path] not in of_decks]
    new += [path for path in kit if path.suffix.lower() in MARKDOWN]
    texts = _texts_of([*own, *kit, folder / "kit.yaml"] if new else [], folder)
    for path in new:
        named = re.compile(rf"(?<![\w-]){re.escape(path.name)}")
        if any(named.search(text) for other, text in texts.items() if other != path):
            continue
        if path in kit:
            _unused(path, 'list it under "contents" in kit.yaml')
        else:
            other = "give it the name of one of Woodtype's templates, include it from one, "
            other += 'or make it a deck\'s "template" in game.yaml'
            _unused(path, did_you_mean(path.name, _built_in(), otherwise=other))


def _texts_of(paths: Iterable[Path], game: Path) -> dict[Path, str]:
    """The text of each of these files that could name another."""
    texts = {}
    for path in paths:
        with carry_on():
            if path.suffix.lower() in _TEXTS and files.inside(game, path):
                texts[path] = files.read_text(path)
    return texts


def _built_in() -> list[str]:
    return sorted({path.name for path in [*SHARED.glob("*.*"), *THEMES.glob("*/*.*")]})


def _files_in(folder: Path, depth: int = _DEEPEST) -> list[Path]:
    found: list[Path] = []
    for path in (folder / name for name in files.listing(folder) if not _is_ignored(name)):
        if not path.is_dir():
            found.append(path)
        elif depth:
            found += _files_in(path, depth - 1)
    return found


def _is_ignored(name: str) -> bool:
    return name.startswith("_") or name.endswith("~")


def _is_near(name: str, spellings: Iterable[str]) -> bool:
    return bool(get_close_matches(name.casefold(), spellings, 1, 0.8))


def _unused(path: Path, hint: str) -> None:
    warn(Place(path), "the game does not use this", hint, fails_check=True)
