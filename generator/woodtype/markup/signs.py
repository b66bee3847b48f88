"""When a sign is markup, and when it means itself: the rules that books and cards share.

Markdown takes the asterisks of "2d6*10 or 1d4*100" for emphasis, and the minus of "- 1 to hit" for
a bullet. Where a sign may well be meant to print, it prints.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, strikethrough

from woodtype.markup.escaping import SHORT_MARKUP
from woodtype.markup.icons import LETTER, NAME, SIGNS
from woodtype.markup.stars import POSITION, is_joined, pair_stars
from woodtype.markup.task_lists import BOX
from woodtype.markup.typography import addresses, curl_quotes, typography
from woodtype.sources.scripts import HAS_UNSPACED

BULLET = "•"
MINUS = "−"  # which reads as a dash too

# A long list is plainly one if its amounts all start long items, as "1 for each foe you beat" does.
_LONG_LIST = 4  # items
_LONG_ITEM = 6  # words

_IS_LETTER = re.compile(LETTER).match
_RUN = re.compile(r"\*+|_+|~+|`+|\\+")
_STARTS_NOTHING = re.compile(r"[)\]}]|[,;.]\s|/(?![^\W\d_])").match
_ONLY_SIGNS = re.compile(r"[!-)+-/:-@]{1,3}[*_]").match
_AFTER_BLANK = re.compile(rf"[-/,.;%)]|['’]s\b|:(?![a-z]|{NAME}:)").match
_REST_OF_WORD = re.compile(rf"{LETTER}{{1,40}}[*~]").match
# Dice, an icon, or a capital that stands for a number. A vowel is more often a word.
_AMOUNT = re.compile(
    rf"[^\W\d]\d|d%|:{NAME}:|[{''.join(SIGNS)}]|(?![AEIOU])[A-Z](?:d\d|(?![\w'’.&-]))"
).match
_STARRED_WORD = re.compile(r"(?<![^\s(])[^\s*]++\*(?![\w*])").search


def signs_plugin(parser: MarkdownIt) -> None:
    """Add the rules that leave ambiguous signs as text, and those for dashes and quotes."""
    parser.inline.ruler.before("escape", "sign", _sign)
    parser.inline.ruler2.before("balance_pairs", "stars", pair_stars)
    parser.core.ruler.before("smartquotes", "typography", typography)
    parser.core.ruler.at("smartquotes", curl_quotes)
    parser.disable("text_join")  # which would forget what was escaped


def list_marker(sign: str, items: Sequence[str], has_opposite: bool) -> str:
    """What prints for a list's "-" or "+". If that could be a sign, it is right read either way.

    It `has_opposite` if a list with the other sign stands beside it, as pros do beside cons.
    """
    if not any(items):
        return sign
    amounts = [item.partition("\n")[0] for item in items if _starts_with_amount(item)]
    is_prose = len(items) >= _LONG_LIST and all(len(a.split()) >= _LONG_ITEM for a in amounts)
    if has_opposite or (amounts and not is_prose):
        return MINUS if sign == "-" else sign
    return BULLET


def has_starred_word(text: str) -> bool:
    """Whether a word ends in an asterisk, which a later "* see below" would explain."""
    return "*" in text and bool(_STARRED_WORD(text))


def _starts_with_amount(item: str) -> bool:
    words = item.lstrip("*_~`[\\")
    is_figure = words and unicodedata.category(words[0]) in ("Nd", "No", "Sc")
    return bool(is_figure or _AMOUNT(words)) and not BOX.match(item)


def _sign(state: StateInline, silent: bool) -> bool:
    start, text = state.pos, state.src
    if not (found := _RUN.match(text, start, state.posMax)):
        return False
    run, end = found[0], found.end()
    if run[0] == "\\":
        is_escape = text[end : end + 1] in tuple(SHORT_MARKUP) or not state.env.get("is_short")
        # In a Windows path it separates folders; in a web address it may still escape.
        is_text = not is_escape or (is_in_address(text, start) and _is_in_path(text, start))
    elif run[0] == "`":
        is_text = bool(start and _IS_LETTER(text, start - 1))  # typed for an apostrophe
    elif silent:
        return False
    else:
        is_text = run == "~" or is_in_address(text, start)
        if not is_text:
            return _delimiters(state, run)
    if is_text:
        if not silent:
            state.append_pending(run)
        state.pos = end
    return bool(is_text)


_addresses = lru_cache(maxsize=2)(addresses)


def is_in_address(text: str, at: int) -> bool:
    """Whether this character is part of a web or e-mail address, or of a file's name."""
    return bool(_addresses(text)[at])


def _is_in_path(text: str, at: int) -> bool:
    word = text[max(0, at - 260) : at + 2].split()[-1]
    return ":\\" in word or "\\\\" in word


def _delimiters(state: StateInline, run: str) -> bool:
    start, known = state.pos, len(state.delimiters)
    (strikethrough if run[0] == "~" else emphasis).tokenize(state, False)
    if run[0] == "*":
        state.tokens[-len(run)].meta[POSITION] = start
    may_open, may_close = _roles(state.src, start, run)
    before, after = state.src[max(0, start - 1) : start], state.src[state.pos : state.pos + 1]
    for delimiter in state.delimiters[known:]:
        # Beside punctuation Markdown wants a space, which Chinese and Japanese do not write.
        if run[0] != "_" and HAS_UNSPACED.search(before + after):
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
        delimiter.open &= may_open
        delimiter.close &= may_close
    return True


def _roles(text: str, start: int, run: str) -> tuple[bool, bool]:
    """Whether a run of "*", "_" or "~" may open emphasis, and whether it may close it."""
    end = start + len(run)
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    if (before == after and before in "\"'") or run.startswith("____"):
        return False, False
    if run != "*" and run[0] != "_" and is_joined(text, start):  # stars.py judges a lone "*"
        # Within a word, as in "d**20**", but not as in "2**3 + 4**2".
        return bool(_REST_OF_WORD(text, end)) and not (before + after).isdigit(), True
    is_blank = run[0] == "_" and len(run) > 1 and _AFTER_BLANK(text, end)
    is_bare = len(run) == 1 and _ONLY_SIGNS(text, end)
    return not (_STARTS_NOTHING(text, end) or is_blank or is_bare), before not in "([{"
