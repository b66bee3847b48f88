"""What the last save changed in a game's chapters and decks."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from woodtype.diagnostics import Place, collecting
from woodtype.sources import files


class Edits:
    """The edits to one game or file, which are the same in every theme and size."""

    def __init__(self) -> None:
        self.chapters = ChapterEdits()
        self.decks: defaultdict[str, CardEdits] = defaultdict(CardEdits)  # by their views


class CardEdits:
    """The positions of the cards that the last save added or changed."""

    def __init__(self) -> None:
        self._edited: list[int] = []
        self._contents: Sequence[str] | None = None

    def among(self, contents: Sequence[str]) -> list[int]:
        """Compare what the cards say with what they said."""
        if self._contents is not None and contents != self._contents:
            self._edited = _new_among(self._contents, contents)
        self._contents = contents
        return self._edited


class ChapterEdits:
    """Which chapters the last save changed or renamed, and the first line that it changed."""

    def __init__(self) -> None:
        self.edited: list[str] = []
        self.place: Place | None = None
        self.renamed: dict[str, str] = {}
        self._texts: dict[str, str] | None = None

    def refresh(self, paths: Sequence[Path]) -> None:
        """Compare the chapters with what they were."""
        old, texts = self._texts, {path.name: _text(path) for path in paths}
        self._texts = texts
        if old is None or texts == old:
            return
        renamed = _renamed(old, texts)
        earlier = {first: renamed.get(last, last) for first, last in self.renamed.items()}
        self.renamed = {name: new for name, new in (earlier | renamed).items() if name not in texts}
        before = {renamed.get(name, name): text for name, text in old.items()}
        changed = [path for path in paths if texts[path.name] != before.get(path.name)]
        self.edited, self.place = [path.name for path in changed], None
        for path in changed[:1]:
            self.place = Place(path, _first_change(before.get(path.name, ""), texts[path.name]))


def _renamed(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """The new name of each file that has gone, if a new file has most of its lines."""
    added = {name: _lines(text) for name, text in new.items() if name not in old}
    renamed = {}
    for name in (name for name in old if name not in new):
        lines = _lines(old[name])
        shared = {other: len(lines & its_lines) for other, its_lines in added.items()}
        closest = max(shared, key=shared.__getitem__, default=None)
        if closest and 2 * shared[closest] > len(lines):
            renamed[name] = closest
            del added[closest]
    return renamed


def _lines(text: str) -> set[str]:
    return set(filter(str.strip, text.split("\n")))


def _text(path: Path) -> str:
    with collecting():  # its faults are reported when it is laid out
        return files.read_text(path)
    return ""


def _first_change(old: str, new: str) -> int:
    """The first line of `new` that differs from `old`, passing over empty ones."""
    lines = new.split("\n")
    pairs = enumerate(zip(old.split("\n"), lines, strict=False))
    first = next((at for at, (a, b) in pairs if a != b), min(old.count("\n"), len(lines) - 1))
    return next((at for at in range(first, len(lines)) if lines[at].strip()), first) + 1


def _new_among(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """The positions in `new` of what was not in `old`. Moving something does not make it new."""
    start, most = 0, min(len(old), len(new))
    while start < most and old[start] == new[start]:
        start += 1
    end = 0
    while end < most - start and old[-1 - end] == new[-1 - end]:
        end += 1
    left = Counter(old[start : len(old) - end])
    found = []
    for at in range(start, len(new) - end):
        left[new[at]] -= 1
        if left[new[at]] < 0:
            found.append(at)
    return found
