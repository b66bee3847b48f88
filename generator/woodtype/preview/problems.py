"""Problems and places as the page shows them: with their lines quoted, where they now stand."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from woodtype.diagnostics import Place, Problem, SourceError
from woodtype.sources import files
from woodtype.sources.suffixes import DATA, DELIMITED, LOOSE_MARKDOWN, WORKBOOKS

Json = dict[str, Any]

_MOST_COMPARED = 2000  # lines; comparing can take the square of their number
_TEXT = (*DATA, *DELIMITED, *LOOSE_MARKDOWN, ".txt", ".html", ".css", ".svg", "")


class SourceLines:
    """The lines of files, as they were when first asked for. Only `quotable` paths are read."""

    def __init__(self, quotable: Sequence[Path]) -> None:
        self._quotable = quotable
        self._lines: dict[Path, list[str]] = {}

    def of(self, path: Path) -> list[str]:
        """A file's lines; none if it is not text, or may not be quoted."""
        if path not in self._lines:
            lines = []
            is_quotable = any(map(path.resolve().is_relative_to, self._quotable))
            if is_quotable and path.suffix.lower() not in WORKBOOKS:
                with suppress(SourceError):
                    lines = files.read_text(path).split("\n")
            self._lines[path] = lines
        return self._lines[path]

    def read_all(self, problems: Iterable[Problem]) -> None:
        """Read the files of these problems now, before they change."""
        for problem in problems:
            if problem.place and problem.place.line:
                self.of(problem.place.path)


def carried_over(problems: Iterable[Problem], old: SourceLines, new: SourceLines) -> list[Problem]:
    """Earlier problems at their present lines. One whose line was edited may be mended, and goes.

    Where lines cannot be compared, as in a workbook, a problem stays and names only its file.
    """
    moves: dict[Path, dict[int, int]] = {}
    kept = []
    for problem in problems:
        place = problem.place
        if not place or not place.line:
            kept.append(problem)
        elif not old.of(place.path):
            kept.append(problem._replace(place=place._replace(line=0, column=0)))
        else:
            if place.path not in moves:
                moves[place.path] = _moved_lines(old.of(place.path), new.of(place.path))
            if line := moves[place.path].get(place.line):
                kept.append(problem._replace(place=place._replace(line=line)))
    return kept


def _moved_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """The new number of each line that is still there."""
    # A line that occurs once is found wherever it went; the others by their neighbours.
    moves: dict[int, int] = {}
    if max(len(old), len(new)) <= _MOST_COMPARED:
        for before, after, length in SequenceMatcher(None, old, new).get_matching_blocks():
            moves |= {before + at + 1: after + at + 1 for at in range(length)}
    numbers: dict[str, int] = {}
    for number, line in enumerate(new, 1):
        numbers[line] = 0 if line in numbers else number
    for number, line in enumerate(old, 1):
        if number not in moves:
            is_unmoved = number <= len(new) and new[number - 1] == line
            moves[number] = number if is_unmoved else numbers.get(line, 0)
    return moves


def problem_json(problem: Problem, lines: SourceLines) -> Json:
    """A problem, with the offending line cut where its column is."""
    place = problem.place
    shown = {"severity": problem.severity, "message": problem.full_message, "hint": problem.hint}
    found: Json = {**shown, "where": str(place or ""), "place": place_json(place)}
    if place and 0 < place.line <= len(text := lines.of(place.path)):
        line, at = text[place.line - 1], max(0, place.column - 1)
        found["quote"] = [line[max(0, at - 80) : at], line[at : at + 240]]
    return found


def place_json(place: Place | None) -> Json | None:
    """A place, with its file's whole path for an editor and its short name for the reader."""
    if not place:
        return None
    return {
        "path": place.path.absolute().as_posix(),
        "name": str(Place(place.path)),
        "line": place.line,
        "column": place.column,
        "worksheet": place.worksheet,
        "isText": place.path.suffix.lower() in _TEXT,
    }
