"""A time limit on work that a stranger's template or drawing could make endless."""

import ctypes
import faulthandler
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

_GRACE = 3  # seconds

_last_words: IO[bytes] | None = None


class OutOfTime(BaseException):
    """Not an Exception, since Jinja and WeasyPrint both swallow some of those."""


def allow_exit(log: IO[bytes]) -> None:
    """For a worker: if it is stuck where Python cannot stop it, it says where in `log` and dies."""
    global _last_words
    _last_words = log


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    thread, failure = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(OutOfTime)
    alarm = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, [thread, failure])
    alarm.daemon = True
    alarm.start()
    if _last_words:
        faulthandler.dump_traceback_later(seconds + _GRACE, file=_last_words, exit=True)
    try:
        yield
    finally:
        alarm.cancel()
        if _last_words:
            faulthandler.cancel_dump_traceback_later()
