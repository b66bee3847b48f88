"""Markdown as other tools write it, changed to ours so that every line keeps its number."""

import re

from markdown_it.rules_block.table import escapedSplit

from woodtype.diagnostics import error
from woodtype.markup.places import line_below
from woodtype.sources.code_fences import Fences
from woodtype.sources.other_tools import COMMENT_SIGN
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Text

SEE_CONTENTS = "See the contents"  # in place of another tool's list; a book translates it
CONTENTS = "_contents"  # the id of a book's table of contents
MOST_HEADER_ROWS = 4

_HEADER_RULE = re.compile(r"[ \t>]*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
# Kramdown's contents, and Homebrewery's column breaks, which were placed for its own pages.
_LAYOUT_HINT = re.compile(r"\s*(\{:toc\}|\\column)\s*")
_HALF_CONVERTED = re.compile(r"^\s*(#{1,6})>(?![\d=]| \d)")
_INVISIBLE = re.compile("[\ufeff\ufffc]")  # left behind by word processors
_CODE_OR_UNPRINTED = re.compile(rf"`[^`]*`|\\<|(<!--|<style(?=[ >])|{COMMENT_SIGN})")
_ENDINGS = "|".join(suffix[1:] for suffix in PICTURES)
# CommonMark takes no space in a bare path, but people type a file's name as it is.
PICTURE_PATH = rf"""(?:[^()<>"\n]|\([^()<>"\n]{{0,99}}\)){{1,300}}?\.(?i:{_ENDINGS})"""
_CODE_OR_SPACED_PICTURE = re.compile(
    rf"""`[^`]*`|(?<!\\)(!\[[^\[\]]*+\]\() *+({PICTURE_PATH})(?= *\)| +["'])"""
)
_CLOSING = {"<!--": "-->", "<style": "</style>", "%%": "%%"}


def normalize(text: Text, is_game: bool) -> str:
    """Remove comments, styles and other tools' layout hints, and repair what would not be read."""
    lines = _INVISIBLE.sub("", text).split("\n")
    fences = Fences(lines)
    # These signs open nothing: Obsidian's in a game, and any that proves to have no end.
    as_text = {"%%"} if is_game else set()
    for number in range(len(lines)):
        if fences.is_code(number, lines[number]):
            continue
        for cut in _cut_unprinted(lines, number, as_text):
            if cut.startswith("<!--") and "<!--" in cut[4:]:
                message = "this comment is not closed before the next one opens"
                hint = r'end it with "-->", or write \<!-- to print it'
                error(line_below(text.place, number), message, hint)
        _normalize_line(lines, number)
    return "\n".join(lines)


def cells_of(row: str) -> list[str]:
    """The cells of a table's row, with their spaces."""
    cells = escapedSplit(row.lstrip(" \t>").rstrip())
    return cells[cells[0] == "" : -1 if len(cells) > 1 and cells[-1] == "" else None]


def is_header_rule(line: str) -> bool:
    """Whether it is the line of dashes and bars under a table's header."""
    is_item = line.lstrip().startswith("- ")
    return "|" in line and not is_item and bool(_HEADER_RULE.fullmatch(line))


def widen_headers(lines: list[str]) -> None:
    """Widen each table's header to its longest row."""
    for number in range(1, len(lines)):
        if "|" in lines[number - 1] and is_header_rule(lines[number]):
            _widen_header(lines, number)


def _normalize_line(lines: list[str], number: int) -> None:
    line = lines[number]
    if _LAYOUT_HINT.fullmatch(line):
        lines[number] = ""
        above = lines[number - 1].lstrip() if number else ""
        if line.strip() == "{:toc}" and above.startswith(("- ", "* ", "1. ")):
            lines[number - 1] = f"[{SEE_CONTENTS}](#{CONTENTS})"
    elif number and "|" in lines[number - 1] and is_header_rule(line):
        _widen_header(lines, number)
    else:
        line = _HALF_CONVERTED.sub(r"\1 ", line)
        lines[number] = _CODE_OR_SPACED_PICTURE.sub(_bracketed, line) if "![" in line else line


def _bracketed(found: re.Match[str]) -> str:
    """A picture's path between angle brackets, if it has spaces."""
    return f"{found[1]}<{found[2]}>" if " " in (found[2] or "") else found[0]


def _cut_unprinted(lines: list[str], number: int, as_text: set[str]) -> list[str]:
    """Remove and return the comments and stylesheets that start here. One with no end is text."""
    kept, cuts = [], []
    last, done, at = number, 0, 0  # the line being read, how much of it is dealt with, and read
    while found := _CODE_OR_UNPRINTED.search(lines[last], at):
        at = found.end()
        if not found[1] or found[1] in as_text:
            continue
        closing = _CLOSING[found[1]]
        for below in range(last, len(lines)):
            if (end := lines[below].find(closing, found.start() + 2 if below == last else 0)) >= 0:
                break
        else:
            as_text.add(found[1])
            continue
        kept.append(lines[last][done : found.start()])
        if below == last:
            cuts.append(lines[last][found.start() : end])
        else:
            first, *between = lines[last:below]
            cuts.append("\n".join([first[found.start() :], *between, lines[below][:end]]))
        last, done = below, end + len(closing)
        at = done
    if cuts:
        lines[number : last + 1] = ["".join(kept) + lines[last][done:]] + [""] * (last - number)
    return cuts


def _widen_header(lines: list[str], ruler: int) -> None:
    """Widen a table's header to its longest row, or the parser would drop that row's cells."""
    end = ruler + 1
    while end < len(lines) and "|" in lines[end] and not _HEADER_RULE.fullmatch(lines[end]):
        end += 1
    widest = max(len(cells_of(row)) for row in lines[ruler - 1 : end])
    for number, filler in ((ruler - 1, "   |"), (ruler, "---|")):
        if missing := widest - len(cells_of(lines[number])):
            line = lines[number].rstrip()
            lines[number] = line + ("" if line.endswith("|") else " |") + filler * missing
