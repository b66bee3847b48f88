"""Break an ordinary line of text where WeasyPrint would, with a quarter of its shaping.

WeasyPrint has Pango break a long draft of each line, and then shapes the line again and again. Here
the break is guessed from the characters' widths, and shaping the line then proves the guess.
"""

import re
from bisect import bisect_right
from functools import cache
from math import inf
from typing import Any

import pyphen
from weasyprint.layout.percent import percentage
from weasyprint.text.line_break import split_first_line as _split_first_line

from woodtype.engine.shaping import Shaped, ShapedLayout, Shaper

# Latin, Greek and Cyrillic, with no soft hyphen, tab, newline or combining mark.
_ORDINARY = re.compile("[ -~\u00a0-\u00ac\u00ae-\u024f\u0370-\u0482\u2010-\u2026]+")
# A space where a line may end, and then a word that has no such place within it.
_NEXT_WORD = re.compile(r"(?<=[\w.,;:!?)’”]) ([^\W\d_]+)[.,;:!?)’”]*(?= |$)")
_TIGHTEST = 0.75  # kerning and ligatures leave a word at least this share of its rough width
_MOST_KERNING = 0.15  # in ems, between a letter and a space
_NARROWEST = 4  # in ems: WeasyPrint breaks a narrower line in another way
_DRAFT = 4  # characters to an em: as much text as WeasyPrint looks at for a line
_SHORT = 20  # characters
_LETTER_AND_NEXT = 3  # characters, since a space may come between
_LEAST_START = 24  # characters
_WRAPPED = ("normal", "pre-wrap", "pre-line")


def split_first_line(
    text: str, style: Any, context: Any, width: Any, spacing: float, *rest: Any, **named: Any
) -> Any:
    """As WeasyPrint's, which is left any line that is unusual, or too close to call."""
    is_ordinary = (
        style["direction"] == "ltr"
        and style["font_size"]
        and not spacing
        and not (text == " " and style["word_spacing"])
    )
    if not (is_ordinary and (found := _first_line(text, style, width))):
        return _split_start(text, style, context, width, spacing, *rest, **named)
    line, resumes_at = found
    length = len(line.text.encode())
    if resumes_at is not None:
        resumes_at = len(text[:resumes_at].encode())
        length = min(length, resumes_at)  # an added hyphen is not counted
    layout = ShapedLayout(style, line, width)
    return layout, length, resumes_at, line.width, line.height, line.baseline


def measure_first_line(text: str, style: Any, context: Any, *rest: Any, **named: Any) -> Any:
    """The same, for a caller that only reads its sizes. A short text is measured once."""
    if len(text) > _SHORT:
        if rest[0] == 0 and _breaks_after_first_letter(text, style, named["is_line_start"]):
            return measure_first_line(text[:_LETTER_AND_NEXT], style, context, *rest, **named)
        return split_first_line(text, style, context, *rest, **named)
    known, key = vars(style).setdefault("first_lines", {}), (text, *rest, *named.items())
    if key not in known:
        known[key] = split_first_line(text, style, context, *rest, **named)
    return known[key]


def _breaks_after_first_letter(text: str, style: Any, is_line_start: bool) -> bool:
    """Whether the narrowest line has one letter, so that the rest of the text cannot matter."""
    anywhere = style["overflow_wrap"] == "anywhere" and is_line_start
    return (
        (anywhere or style["word_break"] == "break-all")
        and style["white_space"] in _WRAPPED
        and bool(_ORDINARY.fullmatch(start := text[:_LETTER_AND_NEXT]))
        and not (start.startswith(" ") or "  " in start)
    )


def _split_start(text: str, style: Any, context: Any, width: Any, *rest: Any, **named: Any) -> Any:
    """WeasyPrint's first line, from only as much of the text as decides it.

    In a narrow box, or within a word, WeasyPrint has Pango break all the rest for every line.
    """
    if width is not None and width < inf and style["font_size"]:
        length = _LEAST_START + 2 * _DRAFT * int(max(width, 0) / style["font_size"])
        while length < len(text):
            line = _split_first_line(text[:length], style, context, width, *rest, **named)
            if line[2] and line[2] <= len(text[: length // 2].encode()):
                return line
            length *= 4
    return _split_first_line(text, style, context, width, *rest, **named)


def _first_line(text: str, style: Any, width: float | None) -> tuple[Shaped, int | None] | None:
    """The first line, and where the next starts, if there is one."""
    shaper = Shaper.of(style)
    if width is None or style["white_space"] not in _WRAPPED:
        return (shaper.shape(text), None) if _ORDINARY.fullmatch(text) else None
    ems = width / (size := style["font_size"])
    if not _NARROWEST <= ems < inf or not _ORDINARY.fullmatch(draft := text[: int(ems * _DRAFT)]):
        return None
    edges = shaper.rough_edges(draft)
    if (fitting := bisect_right(edges, ems)) == len(text):
        return (whole, None) if (whole := shaper.shape(text)).width <= width else None
    if shaper.is_spaced or style["white_space"] != "normal":
        return None
    end = text.rfind(" ", 0, fitting + 1)
    while end > 0 and shaper.shape(text[:end]).width > width:
        end = text.rfind(" ", 0, end)
    while end > 0 and (word := _NEXT_WORD.match(text, end)) and word.end() <= len(draft):
        line = shaper.shape(text[:end])
        least = line.width + _TIGHTEST * (edges[word.end() - 1] - edges[end - 1]) * size
        if least > width or shaper.shape(text[: word.end()]).width > width:
            return _hyphenated(line, word[1], style, width)
        end = word.end()
    return None


def _hyphenated(line: Shaped, word: str, style: Any, width: float) -> tuple[Shaped, int] | None:
    """The line with as much of the next word as may be added, and where the rest starts."""
    if style["hyphens"] == "auto" and len(word) >= style["hyphenate_limit_chars"][0]:
        beyond_zone = width - line.width - percentage(style["hyphenate_limit_zone"], style, width)
        if abs(beyond_zone) < _MOST_KERNING * style["font_size"]:
            return None
        for start in _first_syllables(word, style) if beyond_zone > 0 else ():
            before = f"{line.text} {start}"
            split = Shaper.of(style).shape(before + style["hyphenate_character"])
            if split.width <= width:
                return split, len(before)
    return line, len(line.text) + 1


def _first_syllables(word: str, style: Any) -> list[str]:
    """Each start of a word that a hyphen may follow, the longest first."""
    dictionary = _dictionary(style["lang"], *style["hyphenate_limit_chars"][1:])
    return [start for start, _ in dictionary.iterate(word)] if dictionary else []


@cache
def _dictionary(language: str | None, left: int, right: int) -> Any:
    known = language and pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=left, right=right) if known else None
