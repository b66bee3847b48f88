"""A result kept with the files that it read and the problems that it met, so it can be reused."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

from woodtype.diagnostics import Problem, Stopped, collecting, report
from woodtype.sources import files

P = ParamSpec("P")
R = TypeVar("R")

REMEMBERED = 32


@dataclass(frozen=True)
class Record(Generic[R]):
    results: tuple[R, ...]  # empty if the work stopped
    reads: files.Reads
    problems: tuple[Problem, ...]

    def is_fresh(self, answer: Callable[[files.Question], str] = files.answer) -> bool:
        return all(answer(question) == found for question, found in self.reads.items())

    def replay(self) -> R:
        """Act as though the work had just been done."""
        files.depend_on(self.reads)
        for problem in self.problems:
            report(problem)
        if not self.results:
            raise Stopped
        return self.results[0]


def record(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Record[R]:
    results: tuple[R, ...] = ()
    with files.tracking() as reads, collecting() as problems:
        results = (work(*args, **kwargs),)
    return Record(results, reads, tuple(problems))


def remembered(work: Callable[P, R]) -> Callable[P, R]:
    """Keep a function's last results in memory, for as long as their files are unchanged."""
    kept: dict[Hashable, Record[R]] = {}

    @wraps(work)
    def recall(*args: P.args, **kwargs: P.kwargs) -> R:
        key = (args, tuple(kwargs.items()))
        found = kept.pop(key, None)
        if found is None or not found.is_fresh():
            found = record(work, *args, **kwargs)
        kept[key] = found
        if len(kept) > REMEMBERED:
            del kept[next(iter(kept))]
        return found.replay()

    return recall
