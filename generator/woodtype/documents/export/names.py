"""Names for files and anchors, made from users' words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_LONGEST = 60
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file may have these names on Windows


def file_name(words: str, otherwise: str) -> str:
    """A name of small ASCII letters, digits and hyphens, which suits every system and address."""
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", words.casefold()))
    name = "-".join(re.findall("[a-z0-9]+", bare))[:_LONGEST].strip("-")
    return otherwise if not name or _DEVICE.fullmatch(name) else name


class UniqueNames:
    """Numbers the names that come again, as GitHub does: rules, rules-1, rules-2."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._uses = Counter(taken)

    def take(self, wanted: str) -> str:
        """This name, or the first free one like it."""
        name = wanted
        while name in self._uses:
            name = f"{wanted}-{self._uses[wanted]}"
            self._uses[wanted] += 1
        self._uses[name] = 1
        return name
