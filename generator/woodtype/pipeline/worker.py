"""A process that does jobs. It is started afresh, never forked, and talks in pickles."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from woodtype.diagnostics import SourceError
from woodtype.sources.records import Record


class Worker:
    def __init__(self, cache: Path | None) -> None:
        # WeasyPrint copies fonts to a temporary folder, which a killed worker would leave.
        self._scratch = TemporaryDirectory(prefix="woodtype-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            # -P: a Python file in a stranger's game must not be importable.
            [sys.executable, "-P", "-m", __name__, str(cache or "")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "TMPDIR": self._scratch.name},
            start_new_session=True,  # Ctrl-C goes to the parent, which stops its workers
        )
        self._is_ready = False
        self.turn = threading.Lock()  # held by the thread that talks to it

    def wait_until_ready(self) -> None:
        if not self._is_ready:
            self._receive()
            self._is_ready = True

    def do(self, work: Callable[[Any], Any], job: object) -> Record[Any]:
        self.wait_until_ready()
        assert self._process.stdin
        with suppress(OSError):  # a dead worker shows when its answer is read
            self._process.stdin.write(pickle.dumps((work, job)))
            self._process.stdin.flush()
        answer: Record[Any] | str = self._receive()
        if isinstance(answer, str):
            raise RuntimeError(f"a worker failed:\n{answer}")
        return answer

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
        self._scratch.cleanup()

    def _receive(self) -> Any:
        assert self._process.stdout
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError, ValueError):
            hint = "the computer may have run out of memory"
            raise SourceError(None, "a worker process stopped before it was done", hint) from None


def serve(cache: str) -> None:
    from woodtype.pipeline.press import Press

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(SourceError):  # without Pango, the first job says so
        import_module("woodtype.render.layout")
    answer: object = "ready"
    with Press(Path(cache) if cache else None, cores=1) as press, suppress(EOFError, OSError):
        while True:
            answers.write(pickle.dumps(answer))
            answers.flush()
            work, job = pickle.load(sys.stdin.buffer)
            try:
                answer = press.do(work, job)
            except Exception:
                answer = traceback.format_exc()


if __name__ == "__main__":
    serve(sys.argv[1])
