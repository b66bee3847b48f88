"""Python's garbage collector, in Woodtype's own processes."""

import atexit
import gc


def tune_collector() -> None:
    """Imports and layouts make a great many objects, and few of them are garbage."""
    gc.set_threshold(400_000, 5, 10)
    atexit.register(gc.freeze)  # else Python sweeps them all on its way out
