"""What the preview's server calls: say what to preview, and ask workers for its pages."""

import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Unpack

from woodtype.api.options import CardOptions, order_fields
from woodtype.api.preview.messages import Request, Subject
from woodtype.api.shop import Shop, printer_settings
from woodtype.diagnostics import Place, Problem, SourceError, UsageError
from woodtype.games.finder import default_games, find_cards, is_game
from woodtype.pipeline.cache import Cache, default_folder
from woodtype.pipeline.pool import Progress, Worker
from woodtype.sources import limits
from woodtype.sources.records import Record, record


def subject_of(shop: Shop, source: str | Path | None, **options: Unpack[CardOptions]) -> Subject:
    """Check the options of `woodtype serve`, and find what it is to show."""
    cards = order_fields(CardOptions, options)
    paths = [find_cards(source)] if source else default_games()
    if len(paths) > 1:
        raise UsageError(f"name a file, or one of: {', '.join(path.name for path in paths)}")
    if cards.get("decks") and is_game(paths[0]):
        raise UsageError("--deck names a worksheet; the page lists all of a game's decks")
    cache = default_folder() if shop.cache else None
    return Subject(paths[0], printer_settings(shop), cards, cache)


class RestartingWorker:
    """A worker that does requests in turn, and is replaced if it dies."""

    def __init__(self, cache: Path | None) -> None:
        self._cache = cache
        self._worker: Worker | None = None
        self._request_lock, self._worker_lock = threading.Lock(), threading.Lock()
        self._is_closed = False
        self._last_timeout: tuple[tuple[object, ...], Record[Any]] | None = None

    def do(
        self, work: Callable[[Request], Any], request: Request, progress: Progress | None = None
    ) -> Record[Any]:
        """Do a request. A view that runs out of time or memory waits until a file changes.

        Else a template that loops would be waited for once for each card in sight.
        """
        attempt = (work, request.generation, request.view, request.subject)
        with self._request_lock:
            if self._last_timeout and self._last_timeout[0] == attempt:
                return self._last_timeout[1]
            started = time.monotonic()
            try:
                worker = record(self.start)  # the temporary folder may be full
                if not worker.results:
                    return Record((), {}, () if self._is_closed else worker.problems)
                done = worker.results[0].do(work, request, progress)
            except SourceError as failure:
                self.stop()
                problems = () if self._is_closed else (failure.problem,)
                self._last_timeout = attempt, Record((), {}, problems)
                return self._last_timeout[1]
            except RuntimeError as failure:
                print(failure, file=sys.stderr)
                hint = "this is a fault in Woodtype; the terminal has the details"
                place = Place(request.subject.source)
                fault = Problem("error", place, str(failure).strip().splitlines()[-1], hint)
                return Record((), {}, (fault,))
            if not done.results and time.monotonic() - started >= limits.TEMPLATE_SECONDS:
                self._last_timeout = attempt, done
            return done

    def start(self) -> Worker:
        """The running worker, started if need be."""
        with self._worker_lock:
            if self._is_closed:
                raise SourceError(None, "the preview has stopped")
            self._worker = self._worker or Worker(self._cache)
            return self._worker

    def close(self) -> None:
        """Stop the worker for good, and trim the cache."""
        self._is_closed = True
        self.stop()
        if self._cache:
            Cache(self._cache).prune()

    def stop(self) -> None:
        """End the worker, and any request that it has in hand. The next request starts another."""
        with self._worker_lock:
            if self._worker:
                self._worker.stop()
            self._worker = None
