"""Group cards or chapters into jobs, so that adding or editing one changes one job."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def batches_of(
    items: Iterable[T], name_and_size: Callable[[T], tuple[str, int]], usual_size: int
) -> Iterator[list[T]]:
    """Runs of about `usual_size`. Each item's own name and size decide whether it ends one."""
    batch: list[T] = []
    total, least = 0, max(1, usual_size // 2)
    for item in items:
        name, size = name_and_size(item)
        batch.append(item)
        total += size
        is_chosen = zlib.crc32(name.encode(errors="replace")) % least < size
        if total >= 2 * usual_size or (is_chosen and total >= least):
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
