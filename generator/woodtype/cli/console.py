"""What the user sees: progress and problems on standard error, results on standard output."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import typer

from woodtype.api import Problem, Result
from woodtype.diagnostics import Place, SourceError, first_of_each

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

MOST_SHOWN = 200
MOST_PICTURES = 5  # of one folder that are listed by name
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


class ProgressBar:
    """A progress bar on a terminal; elsewhere, a line for each quarter of the work."""

    def __init__(self) -> None:
        self.bar: Progress | None = None
        self.tasks: dict[str, TaskID] = {}

    def show(self, label: str, done: int, total: int) -> None:
        """Show that `done` of `total` jobs are finished."""
        if not sys.stderr.isatty():
            if total >= 8 and done * 4 // total > (done - 1) * 4 // total:
                filled = 20 * done // total
                typer.echo(f"{label} [{'#' * filled:-<20}] {done}/{total}", err=True)
            return
        if self.bar is None:
            from rich.console import Console
            from rich.progress import Progress

            self.bar = Progress(console=Console(stderr=True), transient=True)
            self.bar.start()
        if label not in self.tasks:
            self.tasks[label] = self.bar.add_task(label)
        self.bar.update(self.tasks[label], completed=done, total=total)
        if done == total:
            self.close()  # results may be printed next

    def close(self) -> None:
        """Take the bar off the screen."""
        if self.bar:
            self.bar.stop()
        self.bar, self.tasks = None, {}


def show_problems(problems: Sequence[Problem]) -> None:
    """Print each problem with its line and its hint."""
    for problem in first_of_each(problems, MOST_SHOWN):
        where = f"{problem.place}: " if problem.place else ""
        kind = typer.style(f"{problem.severity}:", _COLOURS[problem.severity], bold=True)
        first, *more = printable(problem.full_message).split("\n")  # the rest may be other lines
        lines = [f"{printable(where)}{kind} {first}", *_quote(problem.place), *more]
        lines += [f"  hint: {printable(problem.hint)}"] if problem.hint else []
        typer.echo("\n".join(lines), err=True)
    if len(problems) > MOST_SHOWN:
        typer.echo(f"…and {len(problems) - MOST_SHOWN:,} more.", err=True)


def show_files(result: Result) -> None:
    """Print each file's path, with its pages if it has any. Many pictures show as their folder."""
    pictures = Counter(path.parent for path in result.files if path.suffix == ".png")
    folders = {folder: count for folder, count in pictures.items() if count > MOST_PICTURES}
    advice_in = {path.parent: words for path, words in result.printing.items() if words}
    names = {folder: printable(str(Place(folder))) for folder in folders}
    width = max(map(len, names.values()), default=0)
    for folder, name in names.items():
        say(f"{name:{width}} {folders[folder]:4} pictures  {advice_in.get(folder, '')}".rstrip())
    listed = (path for path in result.files if path.suffix != ".png" or path.parent not in folders)
    names = {path: printable(str(Place(path))) for path in listed}
    width = max(map(len, names.values()), default=0)
    for path, name in names.items():
        count = result.pages.get(path)
        pages = f"{count:4} {'page' if count == 1 else 'pages'}" if count else ""
        advice = result.printing.get(path, "") if len(names) <= 3 else ""
        say(f"{name:{width}} {pages}  {advice}".rstrip())


def say(line: str) -> None:
    """Print a line of results."""
    try:
        typer.echo(line)
    except BrokenPipeError:
        raise
    except OSError as failure:
        raise OSError(f"standard output: {failure.strerror}") from None


def _quote(place: Place | None) -> list[str]:
    """The offending line, with a caret under the column."""
    from woodtype.sources.files import read_text

    if place and place.line:
        with suppress(SourceError, IndexError):
            line = read_text(place.path).split("\n")[place.line - 1]
            start = max(0, place.column - 60)
            caret = ["    " + " " * (place.column - 1 - start) + "^"] if place.column else []
            return ["    " + printable(line[start : start + 110].replace("\t", " ")), *caret]
    return []


def printable(text: str) -> str:
    """Replace control characters, with which a stranger's file could command the terminal."""
    return "".join(c if c.isprintable() or c in "\n\u00a0" else "\ufffd" for c in text)
