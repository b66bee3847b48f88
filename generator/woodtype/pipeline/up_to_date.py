"""Skip a whole run, if its sources and the files that it wrote are as it left them."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from woodtype.pipeline.cache import Cache, default_folder
from woodtype.pipeline.run import Written
from woodtype.pipeline.written_files import LIST_FILE, read_written_files
from woodtype.sources import files, store
from woodtype.sources.records import record


def unless_up_to_date(write: Callable[[], Written], folder: Path, job: object) -> Written:
    """Call `write`, which fills a folder, or else repeat what it said and returned for this job.

    The files come back without their content.
    """
    cache = Cache(default_folder())
    entry = cache.path(unless_up_to_date, (folder, job))
    with store.storing_in(cache):
        done = cache.get(entry, store.answer)
    if not done:
        done = record(_depending_on_output, write, folder)
        places = [problem.place.path for problem in done.problems if problem.place]
        # A message about the output or the cache may not be true the next time.
        if not any(place.is_relative_to(at) for place in places for at in (folder, cache.folder)):
            cache.put(entry, done)
    written: Written = done.replay()
    return written


def _depending_on_output(write: Callable[[], Written], folder: Path) -> Written:
    written = write()
    store.digest_of(folder / LIST_FILE)
    for name, digest in read_written_files(folder).files.items():
        files.depend_on({("content", folder / name): digest})
    return {path: replace(output, content=b"") for path, output in written.items()}
