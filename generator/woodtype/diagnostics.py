"""Errors, warnings and notes, and the log that gathers all of them for one run."""

import errno
import os
import re
import traceback
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

from woodtype.context import setting

SCRATCH = "woodtype-scratch-"  # starts the name of a worker's own temporary folder

MOST_THE_SAME = 5  # problems with one message that are still listed one by one
MOST_ALIKE = 50  # and those that differ only in what they quote or count
_EXAMPLES = 5
_PARTICULARS = re.compile(r'"[^"]*"|U\+[0-9A-F]+|\d+(?:[.,]\d+)*')
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Place(NamedTuple):
    """A position in a file, counted from 1; 0 is unknown. A spreadsheet's row is its line."""

    path: Path
    line: int = 0
    column: int = 0
    worksheet: str = ""

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return ":".join([str(path), *(str(n) for n in (self.line, self.column) if n)])


class Problem(NamedTuple):
    """A message for the user, with where it applies and how to fix it."""

    severity: Literal["error", "warning", "note"]
    place: Place | None
    message: str
    hint: str = ""
    fails_check: bool = False  # a warning that `check` counts as an error

    @property
    def others(self) -> tuple["Problem", ...]:
        """The similar problems that this one stands for, after `condensed`."""
        return ()

    @property
    def full_message(self) -> str:
        """The message, with the worksheet at the end of its first line if it is in a workbook."""
        if not (self.place and self.place.worksheet):
            return self.message
        first, newline, more = self.message.partition("\n")
        return f'{first} (worksheet "{self.place.worksheet}"){newline}{more}'

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{where}{self.severity}: {self.full_message}{hint}"


class Transient(Problem):
    """A problem of the computer and not of the sources, so its result is never cached."""


class _Repeated(Problem):
    """A problem that stands for others like it."""

    others: tuple[Problem, ...] = ()


class SourceError(Exception):
    """An error that ends the current step. `carry_on` logs it and goes on to the next."""

    def __init__(self, place: Place | None, message: str, hint: str = "") -> None:
        super().__init__(place, message, hint)
        self.problem = Problem("error", place, message, hint)

    def __str__(self) -> str:
        return str(self.problem)


class UsageError(Exception):
    """The call is wrong, whatever the sources hold."""


class Stopped(Exception):
    """Work cannot go on, because of errors that are already in the log."""


_log: ContextVar[list[Problem] | None] = ContextVar("log", default=None)


def report(problem: Problem) -> None:
    """Log a problem. With no log open, an error is raised so that it cannot go unseen."""
    log = _log.get()
    if log is not None:
        log.append(problem)
    elif problem.severity == "error":
        raise SourceError(problem.place, problem.message, problem.hint)


def error(place: Place | None, message: str, hint: str = "") -> None:
    """Log an error, and go on."""
    report(Problem("error", place, message, hint))


def warn(place: Place | None, message: str, hint: str = "", *, fails_check: bool = False) -> None:
    """Log a warning. With `fails_check`, `woodtype check` counts it as an error."""
    report(Problem("warning", place, message, hint, fails_check))


def note(message: str, place: Place | None = None) -> None:
    """Log a remark that needs no action."""
    report(Problem("note", place, message))


def has_errors(problems: Iterable[Problem]) -> bool:
    """Whether any of the problems is an error."""
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by file and line. Errors come last, where a terminal stops."""
    distinct = {(p.severity == "error", _file_order(p.place), p.message): p for p in problems}
    return [distinct[key] for key in sorted(distinct)]


def _file_order(place: Place | None) -> tuple[Path, str, int, int] | tuple[()]:
    return (place.path, place.worksheet, place.line, place.column) if place else ()


def condensed(problems: Iterable[Problem]) -> list[Problem]:
    """As `in_order`, but a cause that shows in many places is listed once, with a count."""
    distinct = in_order(problems)
    placed = {(p.severity, p.message) for p in distinct if p.place}
    distinct = [p for p in distinct if p.place or (p.severity, p.message) not in placed]
    groups = [[problem] for problem in distinct]
    groups = _merged(groups, lambda p: (p.severity, p.full_message, p.hint), MOST_THE_SAME)
    # File by file first, so that a lone fault in another file is still reported.
    groups = _merged(groups, _kind_in_file, MOST_ALIKE)
    groups = _merged(groups, _kind, MOST_ALIKE)
    return [_with_count(first, others) if others else first for first, *others in groups]


def first_of_each(problems: Sequence[Problem], most: int) -> list[Problem]:
    """Up to `most` problems, in order. Errors are kept first, then some of every kind."""
    seen: Counter[Hashable] = Counter()
    ranks = []
    for at, problem in enumerate(problems):
        seen[_kind_in_file(problem)] += 1
        ranks.append((problem.severity != "error", seen[_kind_in_file(problem)], at))
    chosen = sorted(at for *_, at in sorted(ranks)[:most])
    return [problems[at] for at in chosen]


def _kind(problem: Problem) -> Hashable:
    return problem.severity, _PARTICULARS.sub("", problem.message)


def _kind_in_file(problem: Problem) -> Hashable:
    place = problem.place
    return _kind(problem), place and place.line and (place.path, place.worksheet)


def _merged(
    groups: list[list[Problem]], key: Callable[[Problem], Hashable], most: int
) -> list[list[Problem]]:
    """Where more than `most` groups have one key, they become one, in the place of the first."""
    alike: dict[Hashable, list[list[Problem]]] = {}
    for group in groups:
        alike.setdefault(key(group[0]), []).append(group)
    merged = []
    for group in groups:
        same_key = alike[key(group[0])]
        if len(same_key) <= most:
            merged.append(group)
        elif group is same_key[0]:
            merged.append([problem for each in same_key for problem in each])
    return merged


def _with_count(first: Problem, others: list[Problem]) -> Problem:
    count = len(others) + 1
    if all(other.full_message == first.full_message for other in others):
        places = first_few([other.place for other in others], _EXAMPLES)
        more = f"the same in {count:,} places; also at {places}"
    else:
        examples = others[:_EXAMPLES]
        lines = (f"{p.place}: {p.full_message}" if p.place else p.message for p in examples)
        heading = f"{count:,} like this{_lines([first, *others])}, among them:"
        more = "\n    ".join([heading, *lines])
    summary = _Repeated(*first._replace(message=f"{first.message}\n  {more}"))
    summary.others = tuple(others)
    return summary


def _lines(problems: list[Problem]) -> str:
    """Every line that they are on, in runs, if they are all in one file or worksheet."""
    places = [p.place for p in problems if p.place and p.place.line]
    if len(places) < len(problems) or len({(p.path, p.worksheet) for p in places}) > 1:
        return ""
    runs = line_runs(place.line for place in places)
    return f" (lines {first_few(runs, MOST_ALIKE)})"


def line_runs(numbers: Iterable[int]) -> list[str]:
    """Line numbers with neighbours joined, as in ["12-40", "44"]."""
    lines = set(numbers)
    starts = sorted(line for line in lines if line - 1 not in lines)
    ends = sorted(line for line in lines if line + 1 not in lines)
    return [f"{a}-{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True)]


def first_few(items: Sequence[object], most: int) -> str:
    """The first `most` items with commas between, and an ellipsis if there are more."""
    return ", ".join(map(str, items[:most])) + (", …" if len(items) > most else "")


def stop_on_errors() -> None:
    """Raise `Stopped` if the log holds an error."""
    if has_errors(_log.get() or ()):
        raise Stopped


@contextmanager
def carry_on() -> Iterator[None]:
    """Log the block's failure and go on, so that one run finds every problem."""
    try:
        yield
    except SourceError as failure:
        report(Transient(*failure.problem) if _came_from_import(failure) else failure.problem)
    except Stopped:
        pass
    except OSError as failure:
        if (problem := _system_problem(failure)) is None:
            raise
        report(Transient(*problem))


def _came_from_import(failure: Exception) -> bool:
    """Whether it was raised by an import, and so is about what is installed, such as Pango."""
    frames = traceback.walk_tb(failure.__traceback__)
    return any(frame.f_code.co_name == "<module>" for frame, _ in frames)


def _system_problem(failure: OSError) -> Problem | None:
    """Explain an OSError. Output and the cache explain theirs, so a full disk is TMPDIR's."""
    if failure.errno in _NO_ROOM or "No usable temporary directory" in str(failure):
        import tempfile

        chosen = tempfile.tempdir or os.environ.get("TMPDIR")
        folder = Path(chosen or os.environ.get("TEMP", "/tmp"))
        while folder.name.startswith(SCRATCH):
            folder = folder.parent
        hint = "make room there, or set TMPDIR to another folder"
        return Problem("error", Place(folder), "the temporary folder is full or locked", hint)
    if isinstance(failure.filename, str | Path):  # a folder that is locked, a name that is too long
        message = f"cannot use this file or folder: {failure.strerror}"
        return Problem("error", Place(Path(failure.filename)), message)
    return None


@contextmanager
def collecting() -> Iterator[list[Problem]]:
    """Open a fresh log. A failure inside the block ends it, and is in the log."""
    log: list[Problem] = []
    with setting(_log, log), carry_on():
        yield log


@contextmanager
def strictly() -> Iterator[None]:
    """Count as errors the block's warnings that fail a check."""
    with collecting() as problems:
        yield
    for problem in problems:
        report(problem._replace(severity="error") if problem.fails_check else problem)


@contextmanager
def with_default_place(source: Path) -> Iterator[None]:
    """Give this file or folder as the place of the block's errors and warnings that have none."""
    with collecting() as problems:
        yield
    for problem in problems:
        keeps_place = problem.place or isinstance(problem, Transient) or problem.severity == "note"
        report(problem if keeps_place else problem._replace(place=Place(source)))


@contextmanager
def usage_errors_at(source: Path) -> Iterator[None]:
    """Blame a source for the block's `UsageError`, where the user has made no wrong call."""
    try:
        yield
    except UsageError as failure:
        raise SourceError(Place(source), str(failure)) from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint that names the known word nearest to this one; empty if none is near."""
    choices = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold(), choices, n=1)
    return f'did you mean "{choices[near[0]]}"?' if near else ""


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for an unknown name: the nearest known one, else `otherwise`, else the choices."""
    names = list({name.casefold(): name for name in known}.values())
    choices = f"choose from: {first_few(names, 20)}" if names else ""
    return suggestion(word, names) or otherwise or choices


def excerpt(text: str, most: int = 40) -> str:
    """The start of a text, on one line of at `most` so many characters, for a message to quote."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"
