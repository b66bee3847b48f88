"""Check everything in a worker of its own, and give up on a check that a save has outdated."""

import threading
from dataclasses import dataclass, field, replace
from pathlib import Path

from woodtype.api.preview import checking
from woodtype.api.preview.messages import Request, Subject
from woodtype.api.preview.workers import RestartingWorker
from woodtype.diagnostics import Problem, in_order
from woodtype.preview.problems import SourceLines
from woodtype.preview.watch import Watcher


@dataclass(frozen=True)
class Findings:
    """The problems of a finished check, and what their files held."""

    generation: int = -1
    problems: list[Problem] = field(default_factory=list)
    lines: SourceLines | None = None


class BackgroundCheck:
    """Checks when it is asked to, which the page does once it has drawn what is in sight."""

    def __init__(self, cache: Path | None, watcher: Watcher, quotable: list[Path]) -> None:
        self.progress = (0, 0)  # jobs done, and in all
        self._watcher, self._quotable = watcher, quotable
        self._worker = RestartingWorker(cache)
        self._findings: dict[str, Findings] = {}
        self._running: Request | None = None
        self._changed = threading.Condition()
        watcher.on_change(self._give_up)

    def findings(self, subject: Subject, patience: float) -> tuple[Findings, bool]:
        """The latest findings, and whether they are current. If not, a check is started."""
        subject = replace(subject, book={})  # `woodtype check` takes no size or edition

        def latest() -> Findings:
            return self._findings.get(repr(subject), Findings())

        def is_current() -> bool:
            return latest().generation == self._watcher.generation

        self._give_up()  # a save may have come before the worker had started
        with self._changed:
            if not (is_current() or self._running or self._watcher.is_closed):
                self._running = Request(subject, self._watcher.generation, "")
                self.progress = (0, 0)
                threading.Thread(target=self._run, args=[self._running], daemon=True).start()
            self._changed.wait_for(lambda: is_current() or not self._running, patience)
            return latest(), is_current()

    def close(self) -> None:
        """Stop for good."""
        self._worker.close()

    def _run(self, request: Request) -> None:
        try:
            done = self._worker.do(checking.check, request, self._note_progress)
            self._watcher.follow(done.reads)
            lines = SourceLines(self._quotable)
            lines.read_all(done.problems)
            found = Findings(request.generation, in_order(done.problems), lines)
            with self._changed:
                if request.generation == self._watcher.generation:
                    self._findings[repr(request.subject)] = found
        finally:
            with self._changed:
                self._running = None
                self._changed.notify_all()

    def _note_progress(self, _label: str, done: int, total: int) -> None:
        self.progress = done, total

    def _give_up(self) -> None:
        """What the outdated check has finished is in the cache, for the next."""
        with self._changed:
            if self._running and self._running.generation != self._watcher.generation:
                self._worker.stop()
