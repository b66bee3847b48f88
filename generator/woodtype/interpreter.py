"""Three habits of CPython that slow a layout down."""

import atexit
import gc
import sys
from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def tune_collector() -> None:
    """Collect garbage seldom, in a process of our own: layouts make many objects that last."""
    gc.set_threshold(1_000_000, 10, 10)
    atexit.register(gc.freeze)  # else Python sweeps them all on its way out


def switch_threads_soon() -> None:
    """In a process of our own, let the thread that feeds a worker cut into a layout at once.

    It would wait 5 ms after each read or write, with the worker idle.
    """
    sys.setswitchinterval(0.0002)


def with_deep_stack(function: F) -> F:
    """Leave room for all the calls under this one in a single chunk of Python's stack.

    Frames lie in 16 KB chunks, and a call that crosses into a new one maps and unmaps it each time.
    Layout recurses, so its hottest loops can sit on such an edge. A frame that asks for just over
    half a megabyte gets a whole one.
    """
    function.__code__ = function.__code__.replace(co_stacksize=1 << 16)
    return function
