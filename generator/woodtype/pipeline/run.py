"""From an order to files on disk."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import gettempdir

from woodtype import interrupts
from woodtype.diagnostics import SCRATCH, UsageError
from woodtype.documents.jobs import make_files, run_all
from woodtype.documents.large_files import made_waiting_folder, waiting_in
from woodtype.documents.orders import Order, OutputFile
from woodtype.pipeline.cache import default_folder
from woodtype.pipeline.exports import export_of
from woodtype.pipeline.output import deliver, deliver_folder
from woodtype.pipeline.pool import Progress
from woodtype.pipeline.scheduler import Scheduler
from woodtype.sources import files

Written = dict[Path, OutputFile]


@contextmanager
def setting_large_files_aside() -> Iterator[None]:
    """Give the block's jobs a temporary folder, where large files wait until they are written."""
    folder = None
    with suppress(OSError):  # there is no temporary folder, as a job that needs one will say
        folder = Path(gettempdir(), SCRATCH + os.urandom(8).hex())
    try:
        with waiting_in(folder):
            yield
    finally:
        if folder:
            with interrupts.postponed():
                shutil.rmtree(folder, ignore_errors=True)


@dataclass(frozen=True)
class Run:
    """How orders are made and written: with the cache or without, and by force or not."""

    use_cache: bool = True
    force: bool = False
    progress: Progress | None = None

    @contextmanager
    def scheduler(self, repeats_jobs: bool = False) -> Iterator[set[Path]]:
        """Open a scheduler. Once it closes, the set holds every file that its jobs read.

        A run that `repeats_jobs`, as a kit repeats a deck's, does each once even without the cache.
        """
        sources: set[Path] = set()
        folder = default_folder() if self.use_cache else None
        if not folder and repeats_jobs:
            with suppress(OSError):  # then they are done again
                folder = made_waiting_folder()
        with files.tracking() as reads, Scheduler(folder, progress=self.progress):
            yield sources
        files.depend_on(reads)
        sources.update(path.resolve() for kind, path in reads if kind == "content")

    @setting_large_files_aside()
    def to_file(self, order: Order, out: Path) -> Written:
        """Make an order and write it. If it has several files, each name is added to `out`'s."""
        out = out.absolute()
        out = out.resolve() if out.is_symlink() else out
        if out.is_dir():
            raise UsageError(f"{out} is a folder; give the name of a file")
        with self.scheduler() as sources:
            [outputs] = run_all(make_files, [order])
        if len(outputs) == 1:
            written = {out: outputs[0]}
        else:
            written = {out.with_name(f"{out.stem}-{output.name}"): output for output in outputs}
        deliver(written, sources, self.force)
        return written

    @setting_large_files_aside()
    def to_folder(self, order: Order, folder: Path) -> Written:
        """Make an export and write it, in place of its earlier run."""
        with self.scheduler(order.repeats_jobs) as sources:
            [outputs] = run_all(make_files, [order])
        named = {output.name: output for output in outputs}
        folder = folder.absolute()
        export = export_of(order, folder)
        written = deliver_folder(folder, named, sources, self.force, order.replaces, export)
        return {folder / name: named[name] for name in written}
