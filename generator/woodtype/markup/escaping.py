"""Keep the value of a {{ formula }} from acting as markup with the text around it.

A value may bring whole markup of its own, as a table's field does with "**Boss**". It starts no
list, heading or quotation, splits no cell, and opens no emphasis that it does not close.
"""

import re
from string import punctuation

from woodtype.sources.code_fences import fenced_lines
from woodtype.sources.values import Node, Text, with_texts_changed

SHORT_MARKUP = "*_~`-\"':#"  # all that a backslash escapes in short text

_MARKER = re.compile(r"[ \t]*(?:(>)|(?:([-+*])|\d{1,9}([.)])|(#)#{0,5})(?=\s|$))")
_WHOLE_LINE = re.compile(r"[ \t]*([-=_*][-=_* \t]*$|::|```|~~~|\{|\}\})")
_BULLET = re.compile(r"[ \t]*(?:([-*])|(#)#{0,5})[ \t]")
_MARKS = re.compile(r"(?<!\\)(?:\*+|`+|~~+|(?<![^\W_])_+|_+(?![^\W_]))")
_FOR_BLOCKS = re.compile(r"(?<!\\)(?:\||#$)")
_TERM = re.compile(r"\[\[[^\[\]]*\]\]")


def escaped(text: str, has_blocks: bool = False) -> str:
    """The text as Markdown, with a backslash before each sign of a value that would be markup."""
    spans = text.values if isinstance(text, Text) else ()
    if not spans:
        return text
    is_value = bytearray(len(text))
    signs: set[int] = set()
    for start, end in spans:
        is_value[start:end] = b"\1" * (end - start)
        signs.update(start + at for at in _unpaired_signs(text[start:end], has_blocks))
        escapable = punctuation + "\n" if has_blocks else SHORT_MARKUP
        backslashes = end - start - len(text[start:end].rstrip("\\"))
        if backslashes % 2 and text[end : end + 1] in tuple(escapable):
            signs.add(end - 1)
    lines, start = text.split("\n"), 0
    fenced = fenced_lines(lines) if has_blocks else set()
    for number, line in enumerate(lines):
        from_value = is_value[start : start + len(line)]
        is_code = number in fenced
        if any(from_value) and not is_code:
            marker, letters = _marker(line, from_value, has_blocks), []
            for at, letter in enumerate(line):
                is_code ^= letter == "`" and not from_value[at]
                is_sign = at == marker or (start + at in signs and not is_code)
                letters.append(f"\\{letter}" if is_sign else letter)
            lines[number] = "".join(letters)
        start += len(line) + 1
    return "\n".join(lines)


def escaped_all(node: Node) -> Node:
    """Escape every short text in a tree, for where it goes on as a plain string."""
    return with_texts_changed(
        node, lambda text: Text(escaped(text), text.place) if text.values else text
    )


def _unpaired_signs(value: str, has_blocks: bool) -> list[int]:
    """Where the value has marks of emphasis with no partner in it, or what would split a cell."""
    unpaired: list[re.Match[str]] = []
    waiting: dict[str, list[re.Match[str]]] = {}
    for run in _MARKS.finditer(value):
        opened = waiting.setdefault(run[0][0], [])
        if opened and not value[run.start() - 1].isspace():
            closed = len(opened.pop()[0])
            while opened and closed < len(run[0]):  # as in "**bold *and italic***"
                closed += len(opened.pop()[0])
            if closed > len(run[0]):  # as in "***both* and bold**"
                opened.append(run)
        else:
            (opened if value[run.end() : run.end() + 1].strip() else unpaired).append(run)
    unpaired += [run for opened in waiting.values() for run in opened if len(run[0]) < 3]
    if has_blocks:
        unpaired += _FOR_BLOCKS.finditer(_TERM.sub(lambda term: " " * len(term[0]), value))
    return [at for run in unpaired for at in range(*run.span())]


def _marker(line: str, is_value: bytearray, has_blocks: bool) -> int | None:
    """Where the sign is with which a value would start a block on this line."""
    at = 0
    while found := (_MARKER if has_blocks else _BULLET).match(line, at):
        if any(is_value[found.end() - len(found[0].lstrip()) : found.end()]):
            return found.start(found.lastindex or 0)
        at = found.end()
    found = _WHOLE_LINE.match(line, at) if has_blocks else None
    return found.start(1) if found and is_value[found.start(1)] else None
