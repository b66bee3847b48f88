"""Markdown as other tools write it, mended line for line so that every line keeps its number."""

import re

from markdown_it.rules_block.table import escapedSplit

CONTENTS = "_contents"  # the id of a book's table of contents

_FENCE = re.compile(r"[ \t>]*(`{3,}(?=[^`]*$)|~{3,})")
_RULER = re.compile(r"[ \t>]*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
# Kramdown's attributes, and Homebrewery's breaks: pages break themselves here.
_DIRECTION = re.compile(r"\s*(\{:[^{}]*\}|\\(page|column)(break)?|\\newpage)\s*")
_HALF_CONVERTED = re.compile(r"^\s*(#{1,6})>")
_INVISIBLE = re.compile("[\ufeff\ufffc]")  # left behind by word processors
_CODE_SPAN = re.compile(r"`[^`]*`")
_UNPRINTED = {"<!--": "-->", "<style": "</style>"}


def mended(text: str) -> str:
    lines = _INVISIBLE.sub("", text).split("\n")
    fence = ""
    endless: set[str] = set()
    for number in range(len(lines)):
        opening = _FENCE.match(lines[number])
        if fence:
            fence = "" if opening and opening[1].startswith(fence) else fence
        elif opening:
            fence = opening[1]
        else:
            while _cut_unprinted(lines, number, endless):
                pass
            _mend(lines, number)
    return "\n".join(lines)


def _mend(lines: list[str], number: int) -> None:
    line = lines[number]
    if _DIRECTION.fullmatch(line):
        lines[number] = ""
        if line.strip() == "{:toc}" and lines[number - 1].lstrip().startswith(("-", "*", "1.")):
            lines[number - 1] = f"[See the contents](#{CONTENTS})"
    elif number and "|" in line and "|" in lines[number - 1] and _RULER.fullmatch(line):
        _widen_header(lines, number)
    else:
        lines[number] = _HALF_CONVERTED.sub(r"\1 ", line)


def _cut_unprinted(lines: list[str], number: int, endless: set[str]) -> bool:
    """Remove one comment or stylesheet that starts on this line. One with no end is text."""
    line = lines[number]
    outside_code = _CODE_SPAN.sub(lambda span: " " * len(span[0]), line) if "<" in line else ""
    for opening, closing in _UNPRINTED.items():
        start = outside_code.find(opening)
        if start < 0 or opening in endless:
            continue
        for last in range(number, len(lines)):
            end = lines[last].find(closing, start if last == number else 0)
            if end >= 0:
                rest = lines[last][end + len(closing) :]
                lines[number : last + 1] = [line[:start] + rest] + [""] * (last - number)
                return True
        endless.add(opening)
    return False


def _widen_header(lines: list[str], ruler: int) -> None:
    """The parser drops the cells of a row that is longer than its table's header."""
    end = ruler + 1
    while end < len(lines) and "|" in lines[end] and not _RULER.fullmatch(lines[end]):
        end += 1
    widest = max(map(_cells, lines[ruler - 1 : end]))
    for number, filler in ((ruler - 1, "   |"), (ruler, "---|")):
        if missing := widest - _cells(lines[number]):
            line = lines[number].rstrip()
            lines[number] = line + ("" if line.endswith("|") else " |") + filler * missing


def _cells(line: str) -> int:
    cells = escapedSplit(line.lstrip(" \t>").rstrip())
    return len(cells) - (cells[0] == "") - (len(cells) > 1 and cells[-1] == "")
