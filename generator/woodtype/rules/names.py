"""Match names as people type them: hit_points is the column "Hit Points"."""

import re
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def normalize_name(name: str) -> str:
    """A name without its letter case and punctuation, to be matched or used in a formula."""
    return re.sub(r"[\W_]+", "_", re.sub("['’]", "", name.casefold())).strip("_") or str(name)


def spelled_as(name: str, known: Iterable[object]) -> str | None:
    """The one known name that differs from this only in letter case and punctuation."""
    wanted = normalize_name(name)
    alike = [own for own in known if isinstance(own, str) and normalize_name(own) == wanted]
    return alike[0] if len(alike) == 1 else None


@lru_cache(maxsize=8192)
def is_named(name: str, *spellings: str) -> bool:
    """Whether a name is one of these, whatever its letter case and punctuation."""
    return normalize_name(name) in map(normalize_name, spellings)
