"""`woodtype check`, as a job for the preview's background worker."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from woodtype.api.preview.messages import Request, Subject
from woodtype.api.preview.renderer import worksheets
from woodtype.diagnostics import collecting, usage_errors_at
from woodtype.documents.orders import Printer
from woodtype.games.finder import find_cards
from woodtype.pipeline import settings
from woodtype.pipeline.check import check as check_sources
from woodtype.pipeline.run import Run
from woodtype.sources import store
from woodtype.sources.records import Records

_NICENESS = 5
_kept = Records[None](4)


class _InThisWorker(Run):
    """Leaves the jobs to the worker's own scheduler, so that the check takes one core."""

    @contextmanager
    def scheduler(self, repeats_jobs: bool = False) -> Iterator[set[Path]]:
        yield set()


def check(request: Request) -> None:
    """Log every problem. If no file that the last check read has changed, its problems stand."""
    _give_way()
    subject = request.subject
    find_cards(subject.source)  # its failure lists no file that was read, so it must not be kept
    printer = settings.printer(subject.printer)
    key = repr((subject, printer))
    _kept.get(key, lambda: _check(subject, printer), store.answer).replay()


def _check(subject: Subject, printer: Printer) -> None:
    cards = dict(subject.cards)
    with collecting():  # the check reports a workbook that cannot be read
        cards["decks"] = worksheets(subject, printer)
    with usage_errors_at(subject.source):
        check_sources([subject.source], printer, _InThisWorker(), None, cards)


@cache
def _give_way() -> None:
    """Let the workers that draw what is in sight come first."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
