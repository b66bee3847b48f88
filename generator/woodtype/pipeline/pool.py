"""Start workers, send them jobs as pickles, and share a list of jobs among them.

They are started afresh, never forked.
"""

import pickle
import re
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from woodtype import interrupts
from woodtype.diagnostics import Place, SourceError, UsageError
from woodtype.documents.large_files import waiting_folder
from woodtype.sources import limits
from woodtype.sources.records import Record
from woodtype.worker_process import worker_process

Progress = Callable[[str, int, int], None]  # label, done, total
Work = Callable[[Any], Any]
Do = Callable[[Work, Any], Record[Any]]
Finished = Callable[[int, Record[Any]], None]  # a job's position, and its record

TIMEOUT_LOG = "timeout.log"  # in its temporary folder; a worker that runs out of time writes it
_TEMPLATE = re.compile(r'File "(.+\.(?:html|css|svg))"')


class Worker:
    """A process that does jobs. If it passes its limit of memory or time, `do` raises."""

    def __init__(self, cache: Path | None, cores: int = 1) -> None:
        self._process = worker_process()
        self._send((cache, cores, waiting_folder()))
        self._is_ready = False
        self._source: Place | None = None  # of the job in hand
        self.lock = threading.Lock()  # held by the thread that talks to it

    def wait_until_ready(self) -> None:
        """Wait until it has done its imports."""
        if not self._is_ready:
            self._receive()
            self._is_ready = True

    def do(self, work: Work, job: object, progress: Progress | None = None) -> Record[Any]:
        """Send a job, pass on its progress, and return its record."""
        self._source = next(map(Place, getattr(job, "sources", ())), None)
        self.wait_until_ready()
        self._send((work, job))
        while isinstance(answer := self._receive(), tuple):
            if progress:
                progress(*answer)
        if isinstance(answer, UsageError):
            raise answer
        if not isinstance(answer, Record):
            raise RuntimeError(f"a worker failed:\n{answer}")
        return answer

    def stop(self) -> None:
        """End the process, and remove its temporary folder."""
        self._process.stop()

    def _send(self, message: object) -> None:
        with suppress(OSError, ValueError):  # a dead worker shows when its answer is read
            self._process.input.write(pickle.dumps(message))
            self._process.input.flush()

    def _receive(self) -> Any:
        try:
            return pickle.load(self._process.output)
        except (EOFError, pickle.UnpicklingError, ValueError):
            raise self._why_it_stopped() from None

    def _why_it_stopped(self) -> SourceError:
        log = ""
        with suppress(OSError):
            log = Path(self._process.scratch.name, TIMEOUT_LOG).read_text(errors="replace")
        if log:
            found = _TEMPLATE.search(log)
            place = Place(Path(found[1])) if found else self._source
            return SourceError(place, "a template or drawing ran past the limit on its time")
        hint = f"it may have passed the limit of {limits.MEMORY // limits.MEGABYTE:,} MB of memory"
        return SourceError(self._source, "a worker process stopped before it was done", hint)


class WorkerPool:
    """The workers of one run."""

    def __init__(self, cache: Path | None) -> None:
        self.cache = cache
        self.workers: list[Worker] = []  # those that share jobs
        self._started: list[Worker] = []

    def sharing_workers(self, count: int) -> list[Worker]:
        """So many workers to share jobs among, started if need be."""
        self.workers += [self.start() for _ in range(count - len(self.workers))]
        return self.workers[:count]

    def start(self, cores: int = 1) -> Worker:
        """Start a worker, which `stop_all` will stop."""
        with interrupts.postponed():  # else it could be started, and never stopped
            self._started.append(Worker(self.cache, cores))
        return self._started[-1]

    def stop_sharing_workers(self) -> None:
        """Stop those that share jobs. More are started when they are needed."""
        while self.workers:
            self.workers.pop().stop()

    def stop_all(self) -> None:
        """Stop every worker that was started."""
        for worker in self._started:
            worker.stop()

    def share(
        self, work: Work, jobs: Sequence[Any], finished: Finished, workers: int, here: Do | None
    ) -> None:
        """Do the jobs on so many workers, each once it is ready, and with `here` if given."""
        waiting = deque(enumerate(jobs))
        lock, done_count = threading.Lock(), threading.Semaphore(0)
        failures: list[Exception] = []

        def take_jobs(do: Do) -> None:
            while True:
                with lock:
                    if not waiting:
                        return
                    index, job = waiting.popleft()
                result = do(work, job)
                with lock:
                    finished(index, result)
                done_count.release()

        def feed(worker: Worker) -> None:
            try:
                with worker.lock:
                    worker.wait_until_ready()
                    take_jobs(worker.do)
            except Exception as failure:
                failures.append(failure)
                done_count.release(len(jobs))

        for worker in self.sharing_workers(workers):
            threading.Thread(target=feed, args=[worker], daemon=True).start()
        try:
            if here:
                take_jobs(here)
            for _ in jobs:
                done_count.acquire()
        finally:
            with lock:
                waiting.clear()
        if failures:
            raise failures[0]
