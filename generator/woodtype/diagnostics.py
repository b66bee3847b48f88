"""A problem: its place, message and hint; and the log that gathers all of a run's problems."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple


class Place(NamedTuple):
    """Lines and columns count from 1; 0 is unknown. A spreadsheet's row is its line."""

    path: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return ":".join([str(path), *(str(n) for n in (self.line, self.column) if n)])


class Problem(NamedTuple):
    severity: Literal["error", "warning", "note"]
    place: Place | None
    message: str
    hint: str = ""
    fails_check: bool = False  # a warning that `check` counts as an error

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{where}{self.severity}: {self.message}{hint}"


class SourceError(Exception):
    """A problem that ends the work in hand. `carry_on` logs it and moves to the next."""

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
    report(Problem("error", place, message, hint))


def warn(place: Place | None, message: str, hint: str = "", *, fails_check: bool = False) -> None:
    report(Problem("warning", place, message, hint, fails_check))


def note(message: str) -> None:
    report(Problem("note", None, message))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by file and line. Errors come last, where a terminal stops."""
    distinct = {(p.severity == "error", p.place or (), p.message): p for p in problems}
    return [distinct[key] for key in sorted(distinct)]


def stop_on_errors() -> None:
    if has_errors(_log.get() or ()):
        raise Stopped


@contextmanager
def carry_on() -> Iterator[None]:
    """Log the block's failure and go on, so that one run finds every problem."""
    try:
        yield
    except SourceError as failure:
        report(failure.problem)
    except Stopped:
        pass
    except OSError as failure:  # a folder that is locked, a name that is too long
        if not isinstance(failure.filename, str | Path):
            raise
        error(Place(Path(failure.filename)), f"cannot use this file or folder: {failure.strerror}")


@contextmanager
def collecting() -> Iterator[list[Problem]]:
    """Open a fresh log. A failure inside the block ends it, and is in the log."""
    log: list[Problem] = []
    token = _log.set(log)
    try:
        with carry_on():
            yield log
    finally:
        _log.reset(token)


@contextmanager
def strictly() -> Iterator[None]:
    """Count as errors the block's warnings that fail a check."""
    with collecting() as problems:
        yield
    for problem in problems:
        report(problem._replace(severity="error") if problem.fails_check else problem)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown name: the nearest known one, or else the choices."""
    choices = {name.casefold(): name for name in known}
    if near := get_close_matches(word.casefold(), choices, n=1):
        return f'did you mean "{choices[near[0]]}"?'
    names = list(choices.values())
    more = ", …" if len(names) > 20 else ""
    return f"choose from: {', '.join(names[:20])}{more}" if names else ""
