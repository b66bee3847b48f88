"""The command's entry. It imports little, so that Ctrl-C is heard from the start."""

import io
import os
import signal
import sys

from woodtype import interrupts

STOPPED = 130


def main() -> None:
    """Run the command, and end without a traceback after Ctrl-C or a failure to print."""
    try:
        interrupts.listen()
        try:
            _run()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # only cleaning up is left
    except BaseException as ending:
        if interrupts.was_pressed() or isinstance(ending, KeyboardInterrupt):
            print("Stopped.", file=sys.stderr)
            sys.exit(STOPPED)
        if not isinstance(ending, OSError):
            raise
        # Such as a full disk under redirected output, which Python would try to flush again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(f"error: cannot go on: {ending.strerror or ending}")


def _run() -> None:
    if sys.argv[1:2] == ["deck"]:  # its first cards wait for a worker's imports
        from woodtype.worker_process import start_early

        start_early()
    from woodtype import engine
    from woodtype.interpreter import switch_threads_soon, tune_collector

    tune_collector()
    switch_threads_soon()
    engine.owns_process = True
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page, which lacks most of the world's letters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    from woodtype.cli.commands import app

    app(prog_name="woodtype")
