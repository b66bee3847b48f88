"""A cell's text, marked up for its fonts."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, groupby
from typing import NamedTuple

from woodtype.sources.rows import Unreadable
from woodtype.sources.scripts import HAS_UNSPACED

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_STRUCK = re.compile(r"(?:- )?~~(?:(?!~~).)+~~")
_WORDS = re.compile(r"(?:\s*(?:[-•]|#{2,3}|\d{1,3}[.)]) )?\s*(.*\S)")  # after a list's mark
_OPENING = re.compile(r"""[-+−:("“'‘«¿¡$€£\[]\w""").match
_CLOSING = """.,:;!?…%)]"”'’»"""
_TYPED_MARKUP = re.compile(r"[*_`|\\~]")


class Font(NamedTuple):
    """The parts of a font that change what words mean."""

    is_struck: bool = False
    is_raised: bool = False
    is_bold: bool = False
    is_italic: bool = False


Run = tuple[str, Font]


def marked_up(runs: Iterable[Run]) -> str:
    """The text, with **bold**, _italic_ and ~~struck~~ words, and raised digits as in 10².

    A cell that is bold or italic throughout is so only to style the worksheet, as a header is.
    """
    runs = [(part.translate(_RAISED) if font.is_raised else part, font) for part, font in runs]
    text = before = ""
    for struck, group in groupby(_with_emphasis(runs), lambda run: run[1].is_struck):
        words = "".join(part for part, _ in group)
        inner, outer = (words[0], before) if struck else (before, words[0])
        # A struck 3 before a 4 reads as 34; and Markdown takes no ~~ between a letter and a sign.
        is_sign = bool(inner.strip()) and not inner.isalnum()
        if (inner.isdigit() and outer.isdigit()) or (is_sign and outer.isalnum()):
            text += " "
        text += "\n".join(map(_strike, words.split("\n"))) if struck else words
        before = words[-1]
    return text


def in_font(text: str, font: Font) -> str:
    """The text, marked up for one font throughout."""
    is_marked = (font.is_struck or font.is_raised) and not isinstance(text, Unreadable)
    return marked_up([(text, font)]) if is_marked else text


def is_struck(text: str) -> bool:
    """Whether every line of the text is struck through."""
    return all(_STRUCK.fullmatch(line.strip()) for line in text.split("\n") if line.strip())


def _with_emphasis(runs: list[Run]) -> list[Run]:
    """The runs that hold text, with Markdown's marks around the bold and the italic words."""
    seen = [font for part, font in runs if part.strip()]
    has_bold = len({font.is_bold for font in seen}) > 1
    has_italic = len({font.is_italic for font in seen}) > 1
    if not (has_bold or has_italic):
        return [run for run in runs if run[0]]
    text = "".join(part for part, _ in runs)
    fonts = [font for part, font in runs for _ in part]
    is_shown = [sign != "\n" and not font.is_struck for sign, font in zip(text, fonts, strict=True)]
    bold = _stretches(text, "**", lambda at: has_bold and is_shown[at] and fonts[at].is_bold)
    in_bold = set(chain(*bold))

    def italic_kind(at: int) -> int:
        """Italics are cut where the bold begins or ends, so that the marks nest."""
        return (has_italic and is_shown[at] and fonts[at].is_italic) * (1 + (at in in_bold))

    signs = list(text)
    for mark, stretches in (("_", _stretches(text, "_", italic_kind)), ("**", bold)):
        for words in stretches:
            signs[words[0]] = mark + signs[words[0]]
            signs[words[-1]] += mark
    return list(zip(signs, fonts, strict=True))


def _stretches(text: str, mark: str, kind_at: Callable[[int], int]) -> list[range]:
    """Where the mark goes: around each run of characters of one kind, other than 0."""
    groups = (list(group) for kind, group in groupby(range(len(text)), kind_at) if kind)
    return list(filter(None, (_markable(text, at[0], at[-1] + 1, mark) for at in groups)))


def _markable(text: str, start: int, end: int, mark: str) -> range:
    """The part of a stretch of one line that Markdown takes a mark around; it may be none."""
    words = _WORDS.match(text, start, end)
    if not words or _TYPED_MARKUP.search(text, max(0, start - 1), end + 1):
        return range(0)
    start, end = words.span(1)
    # A mark stands outside a sign only beside a space, so "**Lure:**Draw" becomes "**Lure**:Draw".
    if text[start - 1 : start].strip() or not _OPENING(text, start):
        while start < end and not text[start].isalnum():
            start += 1
    if text[end : end + 1].strip() or text[end - 1] not in _CLOSING:
        while start < end and not text[end - 1].isalnum():
            end -= 1
    if not any(map(str.isalnum, text[start:end])):
        return range(0)
    # Only bold may part a word, and only between letters, since 2**3 is a power.
    edges = text[max(0, start - 1) : start + 1], text[end - 1 : end + 1]
    parted = [pair for pair in edges if len(pair) == 2 and pair.isalnum()]
    is_taken = all(mark == "**" and pair.isalpha() for pair in parted)
    if mark == "**" and _is_joined(text[start - 1 : start]) and _is_joined(text[start]):
        is_taken &= all(sign.isalpha() and _is_joined(sign) for sign in text[start:end])
    return range(start, end) if is_taken else range(0)


def _is_joined(sign: str) -> bool:
    """Whether a mark after this character would stand within a word."""
    return (sign.isalnum() or sign in tuple(")]%")) and not HAS_UNSPACED.search(sign)


def _strike(line: str) -> str:
    words = line.strip().removeprefix("- ").lstrip()
    return line.replace(words, f"~~{words}~~", 1) if words else line
