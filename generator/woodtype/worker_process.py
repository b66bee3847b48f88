"""Start a worker's process. This imports little, so that a command can do it before all else."""

import atexit
import os
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

from woodtype import interrupts
from woodtype.cores import usable_cores
from woodtype.diagnostics import SCRATCH


class WorkerProcess:
    """`python -m woodtype.pipeline.worker`, with pipes to it and a temporary folder of its own."""

    def __init__(self) -> None:
        # WeasyPrint copies fonts to a temporary folder, which a killed worker would leave.
        self.scratch = TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True)
        # This process hears Ctrl-C and stops its workers. One that died of it would seem at fault.
        with interrupts.kept_from_children():
            self._process = subprocess.Popen(
                # -P: a Python file in a stranger's game must not be importable.
                [sys.executable, "-P", "-m", "woodtype.pipeline.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "TMPDIR": self.scratch.name},
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        assert self._process.stdin
        assert self._process.stdout
        self.input, self.output = self._process.stdin, self._process.stdout

    def stop(self) -> None:
        """End the process, and remove its temporary folder."""
        with suppress(OSError), self._process:
            self._process.kill()
        self.scratch.cleanup()


_early: list[WorkerProcess] = []


def start_early() -> None:
    """Let a spare core do a worker's imports while the command does its own."""
    if usable_cores() > 1:
        with suppress(OSError), interrupts.postponed():  # whatever needs a worker will say why
            _early.append(process := WorkerProcess())
            atexit.register(process.stop)


def worker_process() -> WorkerProcess:
    """The process that was started early, or else a new one."""
    return _early.pop() if _early else WorkerProcess()
