"""Read a book's Markdown files side by side, and keep each one's tree until its text changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar, NamedTuple
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, carry_on
from woodtype.documents.batches import batches_of
from woodtype.documents.jobs import run_all
from woodtype.documents.prose.reader import ProseReader, document_reader
from woodtype.engine.layout import collector_paused
from woodtype.engine.patches import PATCHES
from woodtype.games.game import load_game
from woodtype.markup.document import DocumentReader
from woodtype.markup.stored_trees import stored_tree, tree_of
from woodtype.sources.values import Spans, Text
from woodtype.theme.theme import Theme

BATCH_SIZE = 90_000  # characters


class _Reader(NamedTuple):
    """All that decides how a text is read."""

    game: tuple[Path, str] | None  # its folder and language
    theme: Theme
    for_players: bool

    def load(self) -> DocumentReader:
        game = load_game(*self.game) if self.game else None
        return document_reader(game, self.theme, self.for_players)


class _File(NamedTuple):
    """A `Text` in parts, since its own repr leaves out its place."""

    text: str
    place: Place | None
    values: Spans
    reader: _Reader


@dataclass(frozen=True)
class _Batch:
    """The files of one job."""

    keeps_workers: ClassVar[bool] = True  # for laying the chapters out
    files: list[_File]


def read_files(files: Sequence[tuple[ProseReader, Text]]) -> Iterator[Element | None]:
    """The blocks of each text, as its reader would give them; None where an error was logged."""
    batches = batches_of(
        (_file(reader, text) for reader, text in files),
        lambda file: (file.place.path.name if file.place else "", len(file.text)),
        BATCH_SIZE,
    )
    trees = (tree for done in run_all(_read, [*map(_Batch, batches)]) for tree in done)
    for (reader, _), tree in zip(files, trees, strict=True):
        root = None
        with carry_on():
            root = reader.for_paper(tree_of(tree)) if tree else None
        yield root


def _file(reader: ProseReader, text: Text) -> _File:
    game = (reader.game.folder, reader.game.lang) if reader.game else None
    return _File(
        str(text), text.place, text.values, _Reader(game, reader.theme, reader.for_players)
    )


@collector_paused()
@PATCHES.applied()  # one of which speeds up the HTML parser
def _read(batch: _Batch) -> list[bytes]:
    trees, load = [b""] * len(batch.files), cache(_Reader.load)
    for number, (text, place, values, reader) in enumerate(batch.files):
        with carry_on():
            trees[number] = stored_tree(load(reader).read(Text(text, place, values)))
    return trees
