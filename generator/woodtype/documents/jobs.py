"""How a document hands out work that may be cached and run side by side."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from woodtype.context import setting
from woodtype.diagnostics import carry_on, stop_on_errors, usage_errors_at, with_default_place
from woodtype.documents.large_files import set_aside, written_aside
from woodtype.documents.orders import Order, OutputFile
from woodtype.sources import limits
from woodtype.sources.records import Record, record
from woodtype.theme.picture_uses import warning_at_uses

_LARGE_FILE = 16 * limits.MEGABYTE

T = TypeVar("T")
R = TypeVar("R")
Runner = Callable[[Callable[[Any], Any], Sequence[Any], str], list[Record[Any]]]


def _one_by_one(work: Callable[[T], R], jobs: Sequence[T], _label: str) -> list[Record[R]]:
    return [record(work, job) for job in jobs]


_runner: ContextVar[Runner] = ContextVar("runner", default=_one_by_one)


def run_all(work: Callable[[T], R], jobs: Sequence[T], label: str = "") -> list[R]:
    """Each job's result; if any fails, all of their problems are logged and the work stops.

    `work` is a module's own function. A job is plain values, whose repr says all that it is.
    Files that the work reads through `sources.files` are tracked for it.
    """
    results = []
    for done in _runner.get()(work, jobs, label):
        with carry_on():
            results.append(done.replay())
    if len(results) < len(jobs):
        stop_on_errors()
    return results


def make_files(order: Order) -> list[OutputFile]:
    """Make an order's files, with the module that it names."""
    make: Callable[[Order], list[OutputFile]] = import_module(order.maker).make
    from woodtype.pdf.pictures import printing_at  # late: a cached order has no need of it

    outputs: list[OutputFile] = []
    placing = with_default_place(order.sources[0]) if len(order.sources) == 1 else nullcontext()
    with placing, warning_at_uses(), printing_at(order.printer.dpi):
        outputs = [_finished(output, order.printer.dpi) for output in make(order)]
    stop_on_errors()
    return outputs


def _finished(output: OutputFile, dpi: int | None) -> OutputFile:
    """A PDF gets its pictures in place of their stand-ins, and a large file is set aside."""
    from woodtype.pdf import pictures  # late: a cached order has no need of it

    if isinstance(data := output.content, Path):
        return output
    if output.name.endswith(".pdf") and pictures.has_stand_ins(data):
        write = partial(pictures.write_with_pictures, data, dpi)
        return replace(output, content=written_aside(write, above=_LARGE_FILE))
    return replace(output, content=set_aside(data, above=_LARGE_FILE))


def make_planned_files(order: Order) -> list[OutputFile]:
    """Make the files of an order that nobody typed. If that fails, the fault is the game's."""
    with usage_errors_at(order.sources[0]):
        return run_all(make_files, [order])[0]


def running_on(runner: Runner) -> AbstractContextManager[None]:
    """Let `runner` do the jobs of every `run_all` in the block."""
    return setting(_runner, runner)
