"""What runs inside a worker: take a job, answer with its record, and wait for the next."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path

from woodtype import engine
from woodtype.diagnostics import SourceError, UsageError
from woodtype.documents.large_files import waiting_in
from woodtype.interpreter import switch_threads_soon, tune_collector
from woodtype.pipeline.pool import TIMEOUT_LOG
from woodtype.pipeline.scheduler import LAYOUT_MODULE, Scheduler
from woodtype.sources import limits
from woodtype.time_limit import allow_exit


def serve() -> None:
    """Take the run's settings from standard input, and then its jobs, until it closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and stops its workers
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    _cap_memory()
    tune_collector()
    switch_threads_soon()
    engine.owns_process = True
    try:
        allow_exit(Path(os.environ["TMPDIR"], TIMEOUT_LOG).open("wb"))  # noqa: SIM115
    except FileNotFoundError:  # the run ended while this worker was starting
        return
    except OSError:  # the temporary folder is full, as the first job that needs it will say
        pass
    with suppress(SourceError):  # without Pango, the first job says so
        import_module("woodtype.theme.templates")
        import_module(LAYOUT_MODULE)

    def send(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    def progress(label: str, done: int, total: int) -> None:
        send((label, done, total))

    with ExitStack() as run, suppress(EOFError, OSError, pickle.UnpicklingError):
        cache, cores, waiting = pickle.load(sys.stdin.buffer)
        scheduler = run.enter_context(Scheduler(cache, cores, progress, is_worker=True))
        run.enter_context(waiting_in(waiting))
        send("ready")
        while True:
            work, job = pickle.load(sys.stdin.buffer)
            try:
                answer: object = scheduler.do(work, job)
            except UsageError as failure:
                answer = failure
            except Exception:
                answer = traceback.format_exc()
            send(answer)


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # the system's own cap is lower, or it has none
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MEMORY, limits.MEMORY))


if __name__ == "__main__":
    serve()
