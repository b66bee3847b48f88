"""Which lone asterisks make italics. A pair is judged by both its ends and by what lies between.

An end is "joined" if it touches a letter or digit on each side, as in "2*n" and "d6*s".
"""

import re
from itertools import zip_longest
from typing import NamedTuple

from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

from woodtype.markup.icons import LETTER

POSITION = "position"  # in the `meta` of a run's first token: where in the text the run starts

_BEFORE = rf"(?:(?<={LETTER})|(?<=[)\]%]))"
is_joined = re.compile(rf"{_BEFORE}[*~]++(?:{LETTER}|\(|[-+−]\d)").match
_IS_TIMES = re.compile(rf"{_BEFORE}\*[-+−]?\d").match
_SPACE = re.compile(r"\s")
_SYLLABLE = re.compile(r"(?<![\w*])[^\W\d_]{2,3}\*[^\W\d_]{4,40}\*[^\W\d_]{2,9}(?![\w*])")
_WORD_ENDING = re.compile(r"(?<=[^\W\d_]{3})\*[^\W\d_]{1,2}\b").match  # "*long sword*s"
_AFTER_NUMBER = re.compile(r"(?<=\d )\*\d").match  # "3d6 *10"
_BEFORE_NUMBER = re.compile(r"(?<=[\w)] )\*\d++(?!\w)").match  # "Multiply *2"
_TIMES_NUMBER = re.compile(r"(?<=[\dA-Z)])\* \d").match  # "2d6* 5"
_NEW_STATEMENT = re.compile(r"[;=]|[.!?]\s").search
_NEW_CLAUSE = re.compile(r",\s\D").search
_LONGEST_CLAUSE = 200  # characters, to keep the time linear


class _Run(NamedTuple):
    at: int
    marks: Delimiter


def pair_stars(state: StateInline) -> None:
    """A markdown-it rule: let a lone asterisk open or close only if it has a fitting partner."""
    in_links = (meta["delimiters"] for meta in state.tokens_meta if meta and "delimiters" in meta)
    for delimiters in (state.delimiters, *in_links):
        runs = [
            _Run(at, marks)
            for marks in delimiters
            if marks.marker == ord("*") and marks.length % 2  # "***" may hold a lone one's partner
            if (at := state.tokens[marks.token].meta.get(POSITION)) is not None
        ]
        opening, closing = _pairs(state.src, runs)
        for at, marks in runs:
            if marks.length == 1:
                marks.open, marks.close = at in opening, at in closing


def _pairs(text: str, runs: list[_Run]) -> tuple[set[int], set[int]]:
    """Where the runs are that open italics, and those that close them."""
    opening, closing = set(), set()
    waiting: list[_Run] = []
    runs = [run for run in runs if not _IS_TIMES(text, run.at)]
    for run, following in zip_longest(runs, runs[1:]):
        is_inner = run.marks.length == 1 and bool(is_joined(text, run.at))
        if waiting and is_joined(text, waiting[-1].at) and _has_space(text, waiting[-1].at, run.at):
            waiting.pop()  # its word has ended
        # In "*2d6*level gold*", the last asterisk is the better partner.
        gives_way = is_inner and following and following.marks.close and not following.marks.open
        if run.marks.close and waiting and not gives_way and _is_pair(text, waiting[-1], run):
            opening.add(waiting.pop().at)
            closing.add(run.at)
            if run.marks.length == 1:
                continue
        is_in_italics = waiting and not _BEFORE_NUMBER(text, waiting[-1].at)
        if run.marks.open and not (is_inner and is_in_italics):
            waiting.append(run)
    return opening, closing


def _is_pair(text: str, opening: _Run, closing: _Run) -> bool:
    if opening.marks.length > 1 or closing.marks.length > 1:
        return True
    start, end = opening.at, closing.at
    if _has_space(text, start, end):
        ends_well = not is_joined(text, end) or _WORD_ENDING(text, end)
        return bool(ends_well) and not is_joined(text, start) and not _multiplies(text, start, end)
    if is_joined(text, start) and is_joined(text, end):  # "un*believ*able", but not "x*y*z"
        word = _SYLLABLE.search(text, max(0, start - 3), end + 11)
        return bool(word and word[0][1:].islower())
    return True


def _multiplies(text: str, start: int, end: int) -> bool:
    """Whether an asterisk before a number has nothing to do with the one that ends a later word."""
    if _AFTER_NUMBER(text, start):
        return True
    if not _BEFORE_NUMBER(text, start) or text[end - 1] in ".!?":
        return False
    between = text[start : min(end, start + _LONGEST_CLAUSE)]
    goes_on = text[end + 1 : end + 2] == " "
    return bool(
        _TIMES_NUMBER(text, end) or _NEW_STATEMENT(between) or (goes_on and _NEW_CLAUSE(between))
    )


def _has_space(text: str, start: int, end: int) -> bool:
    return end - start > _LONGEST_CLAUSE or bool(_SPACE.search(text, start, end))
