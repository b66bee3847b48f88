"""Remember which words a translation was made from, so that a reworded original is noticed."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, excerpt, warn
from woodtype.games.game import Game
from woodtype.sources import files
from woodtype.sources.values import Text

FILE = ".originals.json"  # in a translation's folder

_PARAGRAPH = re.compile(r"\S.*(?:\n[ \t]*\S.*)*")
_HASH_LENGTH = 8


class Originals:
    """The original's passages as they are now, beside those that a translation remembers."""

    def __init__(self, game: Game) -> None:
        self.game, self.path = game, game.files.layers[0] / FILE
        self._passages: dict[str, dict[str, Text]] = {}  # by their file, and then by their hash

    def add(self, path: Path, texts: Iterable[Text]) -> None:
        """Take in those texts of an original file that have been translated."""
        if passages := {_hash(passage): passage for text in texts for passage in _passages(text)}:
            self._passages[path.relative_to(self.game.folder).as_posix()] = passages

    def encoded(self) -> bytes:
        """The file that remembers the passages as they are now."""
        hashes = {name: " ".join(passages) for name, passages in self._passages.items()}
        return f"{json.dumps(hashes, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()

    def are_remembered(self) -> bool:
        """Whether the translation remembers each file that it translates."""
        return self._passages.keys() <= self._remembered().keys()

    def warn_of_changes(self) -> None:
        """Warn of each passage that is not as the translation remembers it."""
        lang = self.path.parent.name
        hint = f'bring the translation up to date, then run "check --lang {lang} --remember"'
        for name, hashes in self._remembered().items():
            passages = self._passages.get(name, {})
            changed = [passage for key, passage in passages.items() if key not in hashes]
            for passage in changed:
                message = f'"{excerpt(passage)}" has changed since it was translated into {lang}'
                warn(passage.place, message, hint)
            if passages and not changed and hashes - passages.keys():
                message = f"a passage has gone from this file since it was translated into {lang}"
                warn(Place(self.game.folder / name), message, hint)

    def _remembered(self) -> dict[str, set[str]]:
        if not files.inside(self.game.folder, self.path):
            return {}
        try:
            stored = json.loads(files.read_text(self.path))
            return {name: set(hashes.split()) for name, hashes in stored.items()}
        except (ValueError, AttributeError):
            hint = f'run "check --lang {self.path.parent.name} --remember" to write it again'
            raise SourceError(Place(self.path), "this file is damaged", hint) from None


def _passages(text: Text) -> Iterator[Text]:
    return (Text(found[0], text.place_at(found.start())) for found in _PARAGRAPH.finditer(text))


def _hash(passage: str) -> str:
    """The same for any spacing, so that lines may be wrapped anew."""
    return files.digest(" ".join(passage.split()).encode())[:_HASH_LENGTH]
