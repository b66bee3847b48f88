"""Notice when a file that went into the preview may have changed."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from watchfiles import Change, watch

from woodtype.sources import files

QUIET = 8  # ms without a write, after which a save is taken to be over
_LONGEST_BURST = 200
_LOOK_AROUND = 100
_FOLDER_READS = ("listing", "full listing", "yaml")


class Watcher:
    """Watches folders, never files: an editor that saves atomically puts a new file in place."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.generation = 0
        self._paths = set(paths)
        self._parents = frozenset(path.parent for path in self._paths)
        self._passed_over: set[Path] = set()  # changed, while nothing was known to read them
        self._listeners: list[Callable[[], None]] = []
        self._changed, self._stop = threading.Condition(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def follow(self, reads: files.Reads) -> None:
        """Watch these files too, and where they lead if they are links."""
        own = [(kind, path) for kind, path in reads if kind != "installed"]
        paths = {path / "*" if kind in _FOLDER_READS else path for kind, path in own}
        with self._changed:
            new = paths - self._paths
            new |= {path.resolve() for path in new}
            self._paths |= new
            self._parents |= {path.parent for path in new}
            missed = {path for path in self._passed_over if {path, path.parent / "*"} & new}
            self._passed_over -= missed
        if missed:  # it may have changed after it was read
            self._announce()

    def on_change(self, listener: Callable[[], None]) -> None:
        """Have `listener` called whenever the generation has gone up."""
        self._listeners.append(listener)

    @property
    def is_closed(self) -> bool:
        """Whether `close` was called."""
        return self._stop.is_set()

    def wait(self, seen: int | None, timeout: float) -> int:
        """The generation, as soon as it is not the one that was seen."""
        with self._changed:
            self._changed.wait_for(lambda: self.generation != seen or self.is_closed, timeout)
            return self.generation

    def close(self) -> None:
        """Stop watching, and wake all who wait."""
        with self._changed:
            self._stop.set()
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        must_poll = None
        while not self._stop.is_set():
            try:
                self._watch(must_poll)
            except FileNotFoundError:  # a folder went, between the look and the watch
                continue
            except (OSError, RuntimeError):  # the system has no watches to spare
                if must_poll:
                    raise
                must_poll = True

    def _watch(self, must_poll: bool | None) -> None:
        """Returns when other folders are wanted, or one of these is replaced."""
        parents = self._parents
        folders = _nearest(parents)
        batches = watch(
            *folders,
            watch_filter=self._matters,
            debounce=_LONGEST_BURST,
            step=QUIET,
            stop_event=self._stop,
            rust_timeout=_LOOK_AROUND,
            yield_on_timeout=True,
            force_polling=must_poll,
            recursive=False,
            ignore_permission_denied=True,
        )
        for number, batch in enumerate(batches):
            # The first stands for whatever was saved while nothing watched.
            if batch or not number:
                self._announce()
            if batch or parents != self._parents:
                parents = self._parents
                gone = {Path(path) for change, path in batch if change != Change.modified}
                if gone & folders or _nearest(parents) != folders:
                    return

    def _announce(self) -> None:
        with self._changed:
            self.generation += 1
            self._changed.notify_all()
        for listener in self._listeners:
            listener()

    def _matters(self, _: Change, name: str) -> bool:
        """Whether a change is to something that was read, so that a busy folder stops no check."""
        path = Path(name)
        is_temporary = path.name.startswith((".", "~", "#")) or path.name.endswith("~")
        with self._changed:
            if path in self._paths or any(folder.is_relative_to(path) for folder in self._parents):
                return True
            if is_temporary:
                return False
            if path.parent / "*" in self._paths:
                return True
            self._passed_over.add(path)
            return False


def _nearest(folders: Iterable[Path]) -> set[Path]:
    """Each folder or, where it is missing, the one in which it would appear."""
    return {next(filter(Path.is_dir, (folder, *folder.parents))) for folder in folders}
