"""Ways round two faults in WeasyPrint 70's line breaking.

Where a run of text ends in a space, and all but that space fits the line, WeasyPrint breaks the
line after the run's first word, or within its first long one. And it hyphenates a last word,
leaving a syllable for a line.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

HYPHEN = "\u2010"  # what WeasyPrint adds where it breaks a word


def _first_line(text: str, style: Any, context: Any, width: Any, *rest: Any, **named: Any) -> Any:
    line = split_first_line(text, style, context, width, *rest, **named)
    if not (resumes_at := line[2]):
        return line
    is_hyphenated = line[0].text.endswith(HYPHEN)
    if (
        text.endswith(" ")
        and (is_hyphenated or b" " not in text.encode()[:resumes_at].strip())
        and split_first_line(text.rstrip(" "), style, context, width, *rest, **named)[2] is None
    ):
        return split_first_line(text, style, context, None, *rest, **named)
    if is_hyphenated and style["hyphens"] == "auto" and style["white_space"] == "normal":
        before = text.rpartition(" ")[0]
        if before.strip() and resumes_at > (last_word := len(before.encode()) + 1):
            whole = split_first_line(before, style, context, None, *rest, **named)
            return *whole[:2], last_word, *whole[3:]
    return line


def mend_line_breaking() -> None:
    inline.split_first_line = _first_line
