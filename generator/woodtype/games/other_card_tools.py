"""The line breaks and tags that people type in cells for Squib and nanDECK, as card text."""

import re
from html import unescape

from woodtype.diagnostics import note
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Fields, Node, Text

# "%name%" and "C:\new" are no breaks: a small letter may follow only where a word has just ended.
_BREAK = re.compile(
    r"\\13\\|(?i:<br ?/?>)"
    r"|(?<=[.!?,])[%\\]n|(?<=[^\W\d])%n(?=.)|(?<=[^\\])[%\\]n(?=[^a-zà-ÿ])"
)
_EMPHASIS = re.compile(r"<(b|strong|i|em|s)>((?:(?!<\1>).)*?)</\1>", re.IGNORECASE | re.DOTALL)
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~"}
_MAY_HAVE_CODES = re.compile(r"[\\%<]").search
_CODE_SPAN = re.compile(r"(`[^`]+`)")


def convert_cells(entries: list[Node]) -> None:
    """Turn the codes in each row's cells into card text, and say so at the first."""
    is_told = False
    for entry in entries:
        assert isinstance(entry, Fields)
        for header, cell in entry.items():
            if isinstance(cell, Text) and (text := as_card_text(cell)) != cell:
                entry[header] = Text(text, cell.place)
                if not is_told:
                    note(
                        "codes for new lines, bold and italics are obeyed, not printed", cell.place
                    )
                    is_told = True


def as_card_text(cell: str) -> str:
    """A cell with real line breaks and Markdown's emphasis. Paths and `code` stay as typed."""
    if not _MAY_HAVE_CODES(cell) or cell.lower().endswith(PICTURES):
        return cell
    parts = _CODE_SPAN.split(cell)
    parts[::2] = (_with_emphasis(_BREAK.sub("\n", part)) for part in parts[::2])
    return "".join(parts)


def _with_emphasis(text: str) -> str:
    marked = text
    for _ in _MARKS:  # one pair may stand inside another
        marked = _EMPHASIS.sub(_marked, marked)
    return text if marked == text else unescape(marked)


def _marked(pair: re.Match[str]) -> str:
    """A pair of tags as Markdown, whose marks must touch the words and keep to one line."""
    mark, inner = _MARKS[pair[1].lower()], pair[2]
    text = re.sub(r"\S(?:.*\S)?", lambda words: f"{mark}{words[0]}{mark}", inner)
    before = pair.string[pair.start() - 1 : pair.start()]
    after = pair.string[pair.end() : pair.end() + 1]
    return f"{_gap(inner[:1], before)}{text}{_gap(inner[-1:], after)}"


def _gap(inside: str, outside: str) -> str:
    """A space between a sign and a letter, where Markdown takes no mark."""
    is_sign = bool(inside.strip()) and not inside.isalnum()
    return " " if is_sign and outside.isalnum() else ""
