"""Where each picture is first used, for problems that show only once the pages are finished."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from woodtype.context import setting
from woodtype.diagnostics import Place, collecting, report

_uses: ContextVar[dict[Path, Place] | None] = ContextVar("uses", default=None)


def note_use(picture: Path, place: Place | None) -> None:
    """Note a line that uses a picture. The first such line counts."""
    if place and (uses := _uses.get()) is not None:
        uses.setdefault(picture, place)


@contextmanager
def warning_at_uses() -> Iterator[None]:
    """Move the block's problems from a picture's own file to its first use, one to a picture."""
    uses: dict[Path, Place] = {}
    with setting(_uses, uses), collecting() as problems:
        yield
    moved = set()
    for problem in problems:
        place = problem.place
        if not place or place.line or place.path not in uses:
            report(problem)
        elif (place.path, problem.severity) not in moved:
            moved.add((place.path, problem.severity))
            report(problem._replace(place=uses[place.path]))
