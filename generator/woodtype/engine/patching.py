"""Replace a library's functions for the length of Woodtype's own calls."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_is_ours = ContextVar("is_ours", default=False)


class Patches:
    """Attributes to replace, each as (owner, name, value), while any thread is within `applied`."""

    def __init__(self, *changes: tuple[Any, str, Any]) -> None:
        self.changes = changes
        self._originals: list[tuple[Any, str, Any]] = []
        self._users, self._lock = 0, threading.Lock()

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Make the changes, and put the originals back when the last user leaves."""
        with self._lock:
            if not self._originals:
                self._originals = [(o, name, getattr(o, name)) for o, name, _ in self.changes]
            self._users += 1
        token = _is_ours.set(True)
        try:
            for change in self.changes:
                setattr(*change)
            yield
        finally:
            _is_ours.reset(token)
            with self._lock:
                self._users -= 1
                while self._originals and not self._users:
                    setattr(*self._originals.pop())


def ours_only(owner: Any, name: str, function: Callable[..., Any]) -> tuple[Any, str, Any]:
    """A change that other threads do not see."""
    original = getattr(owner, name)

    def either(*args: Any, **named: Any) -> Any:
        return (function if _is_ours.get() else original)(*args, **named)

    return owner, name, either
