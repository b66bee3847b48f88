"""Fit a value to its field: shrink it, then break it and hand on the rest."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from woodtype.pdf.geometry import POINTS, Size
from woodtype.render.fonts import Gauge

SMALLEST = 6.5  # points
LEADING = 1.2
INSET = 0.5  # mm, at each side of a field
SEE_NOTES = "… (see Notes)"
_STRANGER = 1.1  # ems allowed for a letter that the face lacks
_ACCENT = 0.25  # ems by which a capital's accent may rise out of its line
_WORD = re.compile(r"\n|[^ \n]+ ?| ")


class Fitted(NamedTuple):
    size: float
    lines: tuple[str, ...]
    kept: str
    rest: str
    headroom: float  # ems above the first line


def fit(text: str, room: Size, largest: float, gauge: Gauge, mark: str = SEE_NOTES) -> Fitted:
    width, height = (room.width - 2 * INSET) * POINTS * 0.99, room.height * POINTS
    headroom = _ACCENT if any(c.isupper() and not c.isascii() for c in set(text)) else 0
    size = largest = min(largest, int(2 * height / (LEADING + headroom)) / 2)
    while True:
        most = max(1, int((height / size - headroom) / LEADING + 1e-6))
        lines = list(islice(_wrap(text, width / size, gauge), most + 1))
        is_last = size - 0.5 < min(SMALLEST, largest)
        # A word is broken only once shrinking has failed.
        is_whole = is_last or all(line[-1] in " \n" for line in lines[:-1])
        if len(lines) <= most and is_whole:
            return Fitted(size, tuple(line.rstrip() for line in lines), text, "", headroom)
        if is_last:
            break
        size -= 0.5
    mark = mark if 3 * _ems(mark, gauge) < width / size else "…"
    last = next(_wrap(lines[most - 1], width / size - _ems(mark, gauge), gauge))
    kept = "".join([*lines[: most - 1], last])
    shown = (*(line.rstrip() for line in lines[: most - 1]), last.rstrip() + mark)
    return Fitted(size, shown, kept.rstrip() + mark, text[len(kept) :].lstrip(), headroom)


def _wrap(text: str, measure: float, gauge: Gauge) -> Iterator[str]:
    """Lines that join back into the text."""
    line, used = "", 0.0
    for found in _WORD.finditer(text):
        word = found[0]
        if word == "\n":
            yield line + word
            line, used = "", 0.0
            continue
        if line and used + _ems(word.rstrip()[:1000], gauge) > measure:
            yield line
            line, used = "", 0.0
        for letter in word:
            advance = gauge.advances.get(ord(letter), _STRANGER)
            if line and letter != " " and used + advance > measure:
                yield line
                line, used = "", 0.0
            line, used = line + letter, used + advance
    yield line


def _ems(text: str, gauge: Gauge) -> float:
    return sum(gauge.advances.get(ord(letter), _STRANGER) for letter in text)
