"""Tables that are drawn with +---+ or lined up with spaces, as Pandoc has them.

Each is rewritten with "|" signs, in no more lines than it took, so that the text after it keeps
its line numbers. No word is ever cut: each goes whole into the column that it stands in.
"""

import re
from bisect import bisect_right
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from woodtype.sources.code_fences import fenced_lines

_MAY_HAVE_ONE = re.compile(r"^ {0,3}(?:\+[-=:]|--+[ \t]+--)", re.MULTILINE)
_BORDER = re.compile(r" {0,3}\+(?:[-=:]++\+)++\s*")
_PART_OF_BORDER = re.compile(r"[-=:]+")
_COLUMN_RULE = re.compile(r" {0,3}-{2,}+(?:[ \t]++-{2,}+)++\s*")
_FULL_RULE = re.compile(r" {0,3}-{3,}\s*")
_ITEM = re.compile(r"(?:([-*+])|\d{1,3}[.)]) +")
_WIDE = "\0"  # follows a letter that takes two places in an editor

Row = list[list[str]]  # each cell's lines


class _Table(NamedTuple):
    head: list[Row]
    body: list[Row]
    rules: list[str]  # for each column: ---, --:, :-- or :-:
    end: int  # the line after it


def with_piped_tables(text: str) -> str:
    """The text, with its drawn tables in the usual form."""
    if not _MAY_HAVE_ONE.search(text):
        return text
    lines = text.split("\n")
    fenced = fenced_lines(lines)
    spread = [
        "" if number in fenced else _spread(line).rstrip() for number, line in enumerate(lines)
    ]
    start = 0
    while start < len(lines):
        opens_block = not start or not spread[start - 1] or spread[start - 1].startswith("#")
        table = opens_block and (_grid(spread, start) or _lined_up(spread, start))
        if not table:
            start += 1
            continue
        piped = _piped(table)
        lines[start : table.end] = piped + [""] * (table.end - start - len(piped))
        start = table.end
    return "\n".join(lines)


def _spread(line: str) -> str:
    """The line, with each letter at the index where an editor shows it."""
    if not line.isascii():
        line = "".join(c + _WIDE if east_asian_width(c) in "WF" else c for c in line)
    return line.expandtabs(4)


def _grid(lines: list[str], start: int) -> _Table | None:
    if not _BORDER.fullmatch(lines[start]):
        return None
    end = start + 1
    while end < len(lines) and lines[end].lstrip().startswith(("+", "|")):
        end += 1
    if end - start < 3 or not _BORDER.fullmatch(lines[end - 1]):
        return None
    borders = [line for line in lines[start:end] if _BORDER.fullmatch(line)]
    edges = sorted({at for line in borders for at, sign in enumerate(line) if sign == "+"})
    rows: list[Row] = []
    in_head, aligning = 0, lines[start]
    for is_border, group in groupby(lines[start:end], lambda line: bool(_BORDER.fullmatch(line))):
        if not is_border:
            rows += _grid_rows([_grid_cells(line, edges) for line in group])
        elif "=" in (border := next(group)) and not in_head and border is not lines[end - 1]:
            in_head, aligning = len(rows), border
    ends = [(aligning[a + 1 : a + 2], aligning[b - 1 : b]) for a, b in pairwise(edges)]
    rules = [_rule(left == ":", right == ":") for left, right in ends]
    return _Table(rows[:in_head], rows[in_head:], rules, end) if rows else None


def _grid_cells(line: str, edges: list[int]) -> list[str]:
    """A line's text in each column. A cell that spans columns has its text in the first."""
    by_bars = re.split(r"(?<!\\)\|", line.strip()[1:].removesuffix("|"))
    if len(by_bars) == len(edges) - 1:  # so that it need not be lined up exactly
        return by_bars
    cells, first = [""] * (len(edges) - 1), 0
    for column, edge in enumerate(edges[1:-1], 1):
        if line[edge : edge + 1] in ("|", "+"):
            cells[first], first = line[edges[first] + 1 : edge], column
    cells[first] = re.sub(r"[|+]$", "", line[edges[first] + 1 :])
    return cells


def _grid_rows(lines: list[list[str]]) -> list[Row]:
    """The rows between two whole borders. A cell that spans rows has its text in the first."""
    rows: list[Row] = [[[] for _ in lines[0]]]
    filling = list(rows[0])
    for cells in lines:
        ended = [bool(_PART_OF_BORDER.fullmatch(cell)) and len(cell) > 2 for cell in cells]
        if any(ended):
            rows.append([[] for _ in cells])
        for column, cell in enumerate(cells):
            if ended[column]:
                filling[column] = rows[-1][column]
            else:
                filling[column].append(cell)
    return rows


def _lined_up(lines: list[str], start: int) -> _Table | None:
    """A table whose columns are shown by a line of dashes with gaps in it."""
    first = start + bool(_FULL_RULE.fullmatch(lines[start]))
    ruler = first
    while ruler < len(lines) and lines[ruler] and not _COLUMN_RULE.fullmatch(lines[ruler]):
        ruler += 1
    if not all(lines[ruler : ruler + 2]) or ruler + 1 >= len(lines):
        return None
    head = lines[first:ruler]
    is_framed = first > start or not head  # so it has a closing line, and may have blank ones
    if (not is_framed and len(head) > 1) or any(line.startswith("# ") for line in head):
        return None
    last = ruler + 1
    while last < len(lines) and not _closes(lines[last]) and (lines[last] or is_framed):
        last += 1
    is_closed = last < len(lines) and bool(lines[last])
    body = lines[ruler + 1 : last]
    columns = [dashes.span() for dashes in re.finditer("-+", lines[ruler])]
    # Lines of dashes may also be a writer's ornaments, with prose between them.
    if (is_framed and not is_closed) or not body or not _fits([*head, *body], columns):
        return None
    if "" in body:
        groups = [list(group) for is_text, group in groupby(body, bool) if is_text]
    else:
        groups = [[line] for line in body]
    rules = [_rule_under((head or body)[0], *column) for column in columns]
    heads = [_row(head, columns)] if head else []
    return _Table(heads, [_row(group, columns) for group in groups], rules, last + is_closed)


def _closes(line: str) -> bool:
    return bool(_FULL_RULE.fullmatch(line) or _COLUMN_RULE.fullmatch(line))


def _fits(lines: list[str], columns: list[tuple[int, int]]) -> bool:
    """Whether nearly every line has a space where each column starts, and some a wider gap."""
    gaps = [line[left - 1 : left + 1] for line in lines for left, _ in columns[1:]]
    crossed = sum(len(gap) == 2 and " " not in gap for gap in gaps)
    return 4 * crossed <= len(gaps) and any("  " in line.strip() for line in lines)


def _row(lines: list[str], columns: list[tuple[int, int]]) -> Row:
    starts = [left for left, _ in columns[1:]]
    row: Row = [[] for _ in columns]
    for line in lines:
        words = re.finditer(r"\S+", line)
        for column, own in groupby(words, lambda word: bisect_right(starts, sum(word.span()) // 2)):
            row[column].append(" ".join(word[0] for word in own))
    return row


def _rule_under(header: str, left: int, right: int) -> str:
    """A column is aligned as its header stands over its dashes."""
    words = header[left:right].ljust(right - left)
    is_indented = words.startswith(" ") and not words.isspace()
    return _rule(is_indented and words.endswith(" "), is_indented)


def _rule(has_left_colon: bool, has_right_colon: bool) -> str:
    return f"{':' if has_left_colon else '-'}-{':' if has_right_colon else '-'}"


def _piped(table: _Table) -> list[str]:
    def line(cells: list[str]) -> str:
        return f"| {' | '.join(cells)} |"

    head = [line(list(map(_joined, row))) for row in table.head] or [line([""] * len(table.rules))]
    return [*head, line(table.rules), *(line(list(map(_joined, row))) for row in table.body)]


def _joined(lines: list[str]) -> str:
    """A cell on one line, with a break before each paragraph and each item of a list."""
    words = [line.replace(_WIDE, "").strip() for line in lines]
    is_list = sum(bool(_ITEM.match(line)) for line in words) > 1
    text = ""
    for above, line in pairwise(["", *words]):
        item = _ITEM.match(line) if is_list else None
        if line:
            gap = "<br>" if item or not above else " "
            text += gap * bool(text) + (f"• {line[item.end() :]}" if item and item[1] else line)
    return re.sub(r"(?<!\\)\|", r"\\|", text)
