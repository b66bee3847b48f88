"""Cut the text of a CSV or a YAML list into the text of each card, without parsing it."""

import re
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from woodtype.sources.suffixes import DELIMITED, YAML

_FIRST_ITEM = re.compile(r"^( *)-(?=\s)", re.MULTILINE)
# Anchors and aliases reach beyond their cards, and YAML counts these three as the ends of lines.
_FAR_REACHING = re.compile(r"(?<![^\s\[{,:])&\S|[\x85\u2028\u2029]")


class Layout(NamedTuple):
    """A file's text is its `head`, and then its entries with the `separator` between them."""

    head: str
    separator: str

    @property
    def is_table(self) -> bool:
        """Whether the entries are rows, and not the items of a list."""
        return self.separator == "\n"

    def entries(self, text: str) -> list[str]:
        """The text of each card; nothing if the head is no longer the same."""
        if not text.startswith(self.head):
            return []
        parts = text[len(self.head) :].split(self.separator)
        return _rows(parts) if self.is_table else parts

    def text(self, entries: Sequence[str]) -> str:
        """A file of these entries alone."""
        return self.head + self.separator.join(entries)

    def first_lines(self, entries: Sequence[str]) -> list[int]:
        """The line on which each entry starts, and then the line after the last."""
        heights = [entry.count("\n") + 1 for entry in entries]
        return list(accumulate(heights, initial=self.head.count("\n") + 1))

    def can_start_card(self, entry: str, line: int) -> bool:
        """Whether an entry's card may start on this line of it, counted from 0."""
        if self.is_table:  # a stray quotation mark, as in 5" nail, can cut rows in the wrong place
            return line == len(entry) - len(entry.lstrip("\n"))
        return 0 <= line <= entry.count("\n")

    def are_self_contained(self, text: str) -> bool:
        """Whether each entry of a text means the same wherever it stands."""
        if self.is_table:
            return True
        indent = len(self.separator) - len("\n-")
        outside_items = re.compile(rf"\n(?! {{{indent}}}-\s) {{0,{indent}}}[^ #\n]")
        return not (_FAR_REACHING.search(text) or outside_items.search(text, len(self.head)))


def layout_of(path: Path, text: str, first_line: int) -> Layout | None:
    """The layout of a file whose first card is on this line, if it is a table or has a list."""
    if path.suffix.lower() in DELIMITED:
        above = text.split("\n", first_line - 1)[:-1]
        return Layout("".join(f"{line}\n" for line in above), "\n")
    if path.suffix.lower() in YAML and (item := _FIRST_ITEM.search(text)):
        return Layout(text[: item.end()], f"\n{item[0]}")
    return None


def _rows(lines: list[str]) -> list[str]:
    """Join the lines of each row. Empty lines go with the row below, or else with the last."""
    rows: list[str] = []
    unfinished: list[str] = []
    is_quoted = False
    for line in lines:
        is_quoted ^= line.count('"') % 2 == 1
        if is_quoted or not line:
            unfinished.append(line)
        elif unfinished:
            rows.append("\n".join([*unfinished, line]))
            unfinished = []
        else:
            rows.append(line)
    return [*rows[:-1], "\n".join([*rows[-1:], *unfinished])]
