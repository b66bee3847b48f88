"""Decide where each job is done. The first of these that applies holds:

1. A job whose files are unchanged is taken from the cache.
2. Jobs that are handed out by a shared job are done one by one, since the cores are busy already.
3. Three jobs or more are shared between this process and workers.
4. One or two are done here, unless a worker is running: see `_share`.

A job that falls to this process, and may run a game's own templates, is passed to a worker even so.
"""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any, Self

from woodtype import interrupts
from woodtype.bundle import CONTENT, SETTINGS_FILE
from woodtype.cores import usable_cores
from woodtype.diagnostics import Place, warn
from woodtype.documents.jobs import running_on
from woodtype.documents.large_files import waiting_folder
from woodtype.interpreter import with_deep_stack
from woodtype.pipeline.cache import Cache
from woodtype.pipeline.pool import Finished, Progress, Work, Worker, WorkerPool
from woodtype.sources import store
from woodtype.sources.records import Record, record

FEWEST_TO_SHARE = 3  # a new worker takes as long to start as a job or two
LONG_RUN = 16  # jobs, after which the workers' memory is wanted for joining the results
LAYOUT_MODULE = "woodtype.engine.layout"


def has_own_templates(job: object) -> bool:
    """Whether an order may run templates that are not Woodtype's own."""
    if (sources := getattr(job, "sources", None)) is None:
        return False
    folders = [source for source in sources if source.parent != CONTENT]
    if Path(SETTINGS_FILE).exists():
        folders.append(Path())
    themes = [(folder.parent if folder.is_file() else folder) / "themes" for folder in folders]
    translated = (path for folder in folders for path in folder.glob("translations/*/templates"))
    own = [*themes, *(folder / "templates" for folder in folders), *translated]
    return any(path.is_dir() for path in own)


class Scheduler:
    """While it is open, it does the jobs of `run_all`."""

    def __init__(
        self,
        cache_folder: Path | None,
        cores: int = 0,
        progress: Progress | None = None,
        is_worker: bool = False,
    ) -> None:
        self.cache = Cache(cache_folder) if cache_folder else None
        self.cores = cores or usable_cores()
        self.progress = progress
        self.is_worker = is_worker
        self._pool = WorkerPool(cache_folder)
        self._template_worker: Worker | None = None
        self._is_sharing = False
        self._has_new_records = False
        self._exit = ExitStack()

    def __enter__(self) -> Self:
        self._exit.callback(self._pool.stop_all)
        self._exit.enter_context(running_on(self.run))
        self._exit.enter_context(store.storing_in(self.cache))
        return self

    def __exit__(self, *_: object) -> None:
        with interrupts.postponed():
            self._exit.close()
        if not self.cache or self.cache.folder == waiting_folder():  # it lasts only for this run
            return
        if self.cache.failure:
            reason = self.cache.failure.strerror
            message = f"cannot write in the cache, so the next run will be no faster: {reason}"
            hint = "WOODTYPE_CACHE names another folder, and --no-cache does without"
            warn(Place(self.cache.folder), message, hint)
        if self._has_new_records:
            self.cache.prune()

    @with_deep_stack
    def do(self, work: Work, job: object) -> Record[Any]:
        """Do one job now: here, or in a worker if it may run a game's own templates."""
        if not self.is_worker and has_own_templates(job):
            # The sandbox limits neither time nor memory, but a worker can be capped and stopped.
            cores, progress = (1, None) if self._is_sharing else (self.cores, self.progress)
            self._template_worker = self._template_worker or self._pool.start(cores)
            return self._template_worker.do(work, job, progress)
        if getattr(job, "hands_out_jobs", False) and self.cores > 1:
            self._pool.sharing_workers(1)  # it does its imports while the job begins
        return record(work, job)

    def run(self, work: Work, jobs: Sequence[Any], label: str) -> list[Record[Any]]:
        """Each job's record, from the cache or done afresh. With a label, progress is shown."""
        done: dict[int, Record[Any]] = {}
        if self.cache:
            paths = [self.cache.path(work, job) for job in jobs]
            answer = cache(store.answer)  # each file is read once
            for index, path in enumerate(paths):
                if found := self.cache.get(path, answer):
                    done[index] = found
        waiting = [index for index in range(len(jobs)) if index not in done]
        progress = self.progress if label and len(waiting) > 1 and not self._is_sharing else None

        def finished(at: int, result: Record[Any]) -> None:
            done[waiting[at]] = result
            self._has_new_records = True
            if self.cache:
                self.cache.put(paths[waiting[at]], result)
            if progress:
                progress(label, len(done), len(jobs))

        if progress:
            progress(label, len(done), len(jobs))
        to_do = [jobs[index] for index in waiting]
        is_worth_sharing = len(to_do) >= FEWEST_TO_SHARE or (to_do and self._pool.workers)
        if is_worth_sharing and not self._is_sharing:
            self._share(work, to_do, finished)
        else:
            for at, job in enumerate(to_do):
                finished(at, self.do(work, job))
        return [done[index] for index in range(len(jobs))]

    def _share(self, work: Work, jobs: Sequence[Any], finished: Finished) -> None:
        """Do the jobs on workers, and in this process too where that saves time."""
        # A running worker has imported WeasyPrint, which takes longer than a job or two.
        leave_to_worker = len(jobs) < FEWEST_TO_SHARE and LAYOUT_MODULE not in sys.modules
        self._is_sharing = True
        try:
            if leave_to_worker:
                self._pool.share(work, jobs, finished, workers=1, here=None)
            else:
                workers = min(self.cores, len(jobs)) - 1
                self._pool.share(work, jobs, finished, workers, here=self.do)
        finally:
            self._is_sharing = False
        if len(jobs) >= LONG_RUN and not getattr(jobs[0], "keeps_workers", False):
            self._pool.stop_sharing_workers()
