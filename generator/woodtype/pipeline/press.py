"""The press: it takes jobs from the cache where it can, and shares the rest among the cores."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from woodtype.bundle import CONTENT
from woodtype.documents.jobs import running_on
from woodtype.pipeline.cache import Cache
from woodtype.sources import files
from woodtype.sources.records import Record, record

if TYPE_CHECKING:
    from woodtype.pipeline.worker import Progress, Worker

Work = Callable[[Any], Any]

MOST_CORES = 8
FEWEST_TO_SHARE = 3  # a new worker takes as long to start as a job or two
TYPESETTER = "woodtype.render.layout"


def usable_cores() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, MOST_CORES)


def brings_templates(job: object) -> bool:
    """Whether an order may run templates that are not Woodtype's own."""
    folders = [f for f in getattr(job, "sources", ()) if f.parent != CONTENT]
    folders += [Path()] if hasattr(job, "sources") and Path("woodtype.yaml").exists() else []
    return any((folder / "templates").is_dir() for folder in folders)


class Press:
    """While it is open, `run_all` runs on it."""

    def __init__(
        self,
        cache_folder: Path | None,
        cores: int = 0,
        progress: "Progress | None" = None,
        is_worker: bool = False,
    ) -> None:
        self.cache = Cache(cache_folder) if cache_folder else None
        self.cores = cores or usable_cores()
        self.progress = progress
        self.is_worker = is_worker
        self._workers: list[Worker] = []
        self._stand_in: Worker | None = None
        self._is_sharing = self._has_worked = False
        self._exit = ExitStack()

    def __enter__(self) -> Self:
        self._exit.enter_context(running_on(self.run))
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()
        if self.cache and self._has_worked:
            self.cache.prune()

    def do(self, work: Work, job: object) -> Record[Any]:
        if not self.is_worker and brings_templates(job):
            # The sandbox limits neither time nor memory, but a worker can be capped and stopped.
            self._stand_in = self._stand_in or self._start(1 if self._is_sharing else self.cores)
            return self._stand_in.do(work, job, None if self._is_sharing else self.progress)
        if getattr(job, "is_divided", False) and self.cores > 1:
            self._hire(1)
        return record(work, job)

    def run(self, work: Work, jobs: Sequence[Any], label: str) -> list[Record[Any]]:
        done: dict[int, Record[Any]] = {}
        paths = [self.cache.path(work, job) for job in jobs] if self.cache else []
        answer = cache(files.answer)
        for index, path in enumerate(paths):
            if self.cache and (found := self.cache.get(path, answer)):
                done[index] = found
        waiting = deque(index for index in range(len(jobs)) if index not in done)
        progress = self.progress if label and len(waiting) > 1 and not self._is_sharing else None

        def finished(index: int, result: Record[Any]) -> None:
            done[index] = result
            self._has_worked = True
            if self.cache:
                self.cache.put(paths[index], result)
            if progress:
                progress(label, len(done), len(jobs))

        if progress:
            progress(label, len(done), len(jobs))
        is_few = len(waiting) < FEWEST_TO_SHARE
        if is_few and self._workers and not self._is_sharing and TYPESETTER not in sys.modules:
            # The worker has loaded WeasyPrint by now, which spares this process doing so.
            for index in waiting:
                with self._workers[0].turn:
                    finished(index, self._workers[0].do(work, jobs[index]))
        elif self._is_sharing or len(waiting) < (2 if self._workers else FEWEST_TO_SHARE):
            for index in waiting:
                finished(index, self.do(work, jobs[index]))
        else:
            self._share(work, jobs, waiting, finished)
        return [done[index] for index in range(len(jobs))]

    def _share(
        self,
        work: Work,
        jobs: Sequence[Any],
        waiting: deque[int],
        finished: Callable[[int, Record[Any]], None],
    ) -> None:
        """This process works too. A worker takes a job only once it has started up."""
        left = threading.Semaphore(0)
        lock = threading.Lock()
        failures: list[Exception] = []
        total = len(waiting)

        def take_turns(do: Callable[[Work, Any], Record[Any]]) -> None:
            while True:
                with lock:
                    if not waiting:
                        return
                    index = waiting.popleft()
                result = do(work, jobs[index])
                with lock:
                    finished(index, result)
                left.release()

        def feed(worker: "Worker") -> None:
            try:
                with worker.turn:
                    worker.wait_until_ready()
                    take_turns(worker.do)
            except Exception as failure:
                failures.append(failure)
                left.release(total)

        for worker in self._hire(min(self.cores, total) - 1):
            threading.Thread(target=feed, args=[worker], daemon=True).start()
        self._is_sharing = True
        try:
            take_turns(self.do)
            for _ in range(total):
                left.acquire()
        finally:
            self._is_sharing = False
            with lock:
                waiting.clear()
        if failures:
            raise failures[0]

    def _hire(self, count: int) -> list["Worker"]:
        self._workers += [self._start(1) for _ in range(count - len(self._workers))]
        return self._workers[:count]

    def _start(self, cores: int) -> "Worker":
        from woodtype.pipeline.worker import Worker

        worker = Worker(self.cache.folder if self.cache else None, cores)
        self._exit.callback(worker.stop)
        return worker
