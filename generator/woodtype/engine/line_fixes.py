"""Where WeasyPrint would break a line in the wrong place: within a word or a number, or early."""

import re
from collections.abc import Iterator
from typing import Any

import pyphen
from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline
from weasyprint.text.line_break import can_break_text, get_log_attrs, split_first_line

HYPHEN = "\u2010"  # what WeasyPrint adds where it breaks a word

_BARE_POINT = re.compile(rb"(?<![^ ])[.,:;/][0-9][^ ]*")
_PLACED = 8  # where the list of what a line already holds is, among the arguments after `x`

_split_inline_level = inline.split_inline_level
_hyphenations = pyphen.Pyphen.iterate


class _LineStart(list[Any]):
    """A line's empty list of boxes, which also knows where the line starts."""

    def __init__(self, x: float) -> None:
        self.x = x


def inline_level(context: Any, box: Any, x: float, *rest: Any) -> Any:
    """Keep a word whole if it would fit on the next line.

    Within an element that opens a line, WeasyPrint takes every run of text for the line's start.
    """
    placed = rest[_PLACED]
    if not placed:
        if not isinstance(placed, _LineStart):
            placed = _LineStart(x) if isinstance(box, boxes.InlineBox) else placed
        elif x > placed.x and isinstance(box, boxes.TextBox):
            placed = [None]  # for text, only its length is read
        rest = (*rest[:_PLACED], placed, *rest[_PLACED + 1 :])
    return _split_inline_level(context, box, x, *rest)


def first_line(text: str, style: Any, context: Any, width: Any, *rest: Any, **named: Any) -> Any:
    """Break the first line off a text, without three of WeasyPrint's faults.

    It splits a number after its point. Where all but a text's last space fits, it breaks after the
    first word. And it hyphenates a last word, which leaves a syllable alone on a line.
    """
    line = split_first_line(text, style, context, width, *rest, **named)
    if not (resumes_at := line[2]):
        return line
    encoded = text.encode()
    if number := _BARE_POINT.match(encoded, resumes_at - 1):
        # The line ends before the number or, if nothing here comes before it, after it.
        stop = number.start() or number.end() + 1
        whole = split_first_line(encoded[:stop].decode(), style, context, None, *rest, **named)
        return whole if stop >= len(encoded) or whole[2] else (*whole[:2], stop, *whole[3:])
    is_hyphenated = line[0].text.endswith(HYPHEN)
    if (
        text.endswith(" ")
        and (is_hyphenated or b" " not in encoded[:resumes_at].strip())
        and split_first_line(text.rstrip(" "), style, context, width, *rest, **named)[2] is None
    ):
        return split_first_line(text, style, context, None, *rest, **named)
    if is_hyphenated and style["hyphens"] == "auto" and style["white_space"] == "normal":
        before = text.rpartition(" ")[0]
        if before.strip() and resumes_at > (last_word := len(before.encode()) + 1):
            whole = split_first_line(before, style, context, None, *rest, **named)
            return *whole[:2], last_word, *whole[3:]
    return line


def can_break_between(text: str, language: str | None) -> bool:
    """As WeasyPrint's, but two characters stay together if they could be part of one number."""
    if not can_break_text(text, language):
        return False
    return (
        len(text) != 2 or " " in text or get_log_attrs(f"1{text}1", language)[2].is_line_break > 0
    )


def plain_hyphenations(dictionary: Any, word: str) -> Iterator[tuple[str, str]]:
    """Only the breaks that change no letter. At one of Hungarian's others, WeasyPrint loses one."""
    return (parts for parts in _hyphenations(dictionary, word) if "".join(parts) == word)
