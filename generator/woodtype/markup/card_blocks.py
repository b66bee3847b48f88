"""A card's text as HTML: paragraphs, lists, subheadings and small tables.

The block rules are the book's, but a new line is a line break, and ends a list or a table.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from woodtype.diagnostics import Place
from woodtype.markup.blocks import heading, line_of
from woodtype.markup.dialects import is_header_rule, widen_headers
from woodtype.markup.escaping import escaped
from woodtype.markup.icons import Icons
from woodtype.markup.short_text import checked_html, unchecked_html
from woodtype.markup.signs import BULLET, has_starred_word, list_marker
from woodtype.markup.source_check import check_short_text
from woodtype.markup.task_lists import BOX, TASK, box_icon
from woodtype.sources.values import place_of

ITEM = re.compile(r"([ \t]*)([-+*•−]|\d{1,3}[.)])[ \t\u00a0]+(\S.*)")
# After a single "#", a sign or a small letter makes it mean "number", as in "# = players".
SUBHEADING = re.compile(r"[ \t]*(?:#{2,6}[ \t]+\S|#[ \t]+(?![a-z])[\w*:¿¡«“\"])")

_MAY_HAVE_BLOCKS = re.compile(r"^[ \t]*(?:[-+*•−]|\d{1,3}[.)]|#{1,6})\s|\|", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n(?:[^\S\n]*+\n)+")
_EMPTY_START = re.compile(r"\A\s*\n")
_WORDS_FOLLOW = "\0"  # put after an item's marker, so that "- - 1" or "- # 3" is one item
_MARKER = '<span class="item-marker">{}\u00a0</span>'
_TASK = re.compile(rf"<li {TASK}>{_MARKER.format('([^<]*)')}(<p>|)(\[.\]) *")
_BLOCK_TAG = re.compile(
    r"<(/?)(p|h[23]|[ou]l|li|t(?:able|head|body|[rhd]))\b(?: class=\"([\w-]+)\")?"
)


def blocks_html(text: str, icons: Icons, language: str) -> str:
    """The whole text's HTML."""
    paragraphs = _paragraphs(text, icons, language)
    return "".join(html if is_blocks else f"<p>{html}</p>" for html, is_blocks in paragraphs)


def paragraphs_html(text: str, icons: Icons, language: str) -> list[str]:
    """The HTML of each paragraph, to go inside a <p>. There, blocks can only be styled spans."""
    paragraphs = _paragraphs(text, icons, language)
    return [_BLOCK_TAG.sub(_as_span, html) if is_blocks else html for html, is_blocks in paragraphs]


def has_blocks(text: str) -> bool:
    """Whether a text has several paragraphs, a list of several items, a subheading or a table."""
    text = text.strip()
    if "\n" not in text:
        return False
    return bool(_BLANK_LINE.search(text) or _parse(text))


def with_markers(text: str) -> str:
    """The text with each item's marker as it prints, so that any part of it prints alike."""
    return _with_bullets(_counted(text))


def _paragraphs(text: str, icons: Icons, language: str) -> Iterator[tuple[str, bool]]:
    """The HTML of each stretch between empty lines, and whether it has block elements."""
    source, place = _EMPTY_START.sub("", escaped(text).rstrip()), place_of(text)
    marked = source
    if _MAY_HAVE_BLOCKS.search(source):
        source = _counted(source)
        marked = _with_bullets(source)
    for typed, words in zip(_BLANK_LINE.split(source), _BLANK_LINE.split(marked), strict=True):
        if tokens := _parse(words):
            html = "".join(_html(token, icons, language, place) for token in tokens)
            check_short_text(typed, html, place)
            yield _with_tick_boxes(html, icons), True
        elif typed:
            yield checked_html(typed.lstrip(), icons, language, True, place), False


def _with_tick_boxes(html: str, icons: Icons) -> str:
    """Put a box in place of each task's brackets, and of its bullet too."""

    def boxed(task: re.Match[str]) -> str:
        marker, paragraph, typed = task.groups()
        box = icons.html(box_icon(typed))
        if marker[0].isdigit():
            return f"<li>{_MARKER.format(marker)}{paragraph}{box} "
        return f"<li>{_MARKER.format(box)}{paragraph}"

    return _TASK.sub(boxed, html)


def _items(lines: list[str]) -> Iterator[tuple[int, re.Match[str] | None]]:
    """The number of each line that is not empty, and its match if it is a list's item."""
    in_table = False
    for number, (line, below) in enumerate(pairwise([*lines, ""])):
        in_table = "|" in line and (in_table or is_header_rule(below))
        if line.strip():
            yield number, None if in_table else ITEM.match(line)


def _counted(text: str) -> str:
    """As in a book, a list that is all 1s is counted up."""
    lines = text.split("\n")
    items = list(_items(lines))
    for is_numbered, group in groupby(items, lambda item: item[1] and item[1][2][0].isdigit()):
        run = [(number, found) for number, found in group if found]
        if is_numbered and all(found[2][:-1] == "1" for _, found in run):
            for count, (number, found) in enumerate(run, 1):
                lines[number] = f"{found[1]}{count}{found[2][-1]} {found[3]}"
    return "\n".join(lines)


def _with_bullets(text: str) -> str:
    lines = text.split("\n")
    items = list(_items(lines))
    signs = {found[2] for _, found in items if found and found[2] in "-+*•"}
    has_note = has_starred_word(text)
    for sign, group in groupby(items, lambda item: item[1] and item[1][2]):
        run = {number: found for number, found in group if found}
        if sign == "-":
            words = [found[3] for found in run.values()]
            marker = list_marker(sign, words, has_opposite="+" in signs)
        elif sign == "*" and (len(run) > 1 or (len(signs) > 1 and not has_note)):
            marker = BULLET
        else:
            continue
        for number, found in run.items():
            lines[number] = f"{found[1]}{marker} {found[3]}"
    return "\n".join(lines)


def _parse(text: str) -> list[Token]:
    """The block tokens of a text, or none if it is one plain paragraph."""
    if not _MAY_HAVE_BLOCKS.search(text):
        return []
    lines, markers = text.split("\n"), {}
    items = [(number, item) for number, item in _items(lines) if item]
    for number, item in items:
        if item[2] not in "+*" or len(items) > 1:  # alone, these are a plus and a footnote's mark
            # The parser is told only the list's kind, so that any number or indent will do.
            markers[number] = item[2]
            sign = "+" if item[2][0].isdigit() else "-"
            lines[number] = f"{item[1]}{sign} {_WORDS_FOLLOW}{item[3]}"
    widen_headers(lines)
    tokens: list[Token] = []
    _parser().block.parse("\n".join(lines), _parser(), {}, tokens)
    for token in tokens:
        if token.type == "list_item_open" and token.map:
            token.info = markers.get(token.map[0], token.markup)
            if BOX.match(lines[token.map[0]].partition(_WORDS_FOLLOW)[2]):
                token.attrs[TASK] = ""
        elif token.tag == "ul" and token.markup == "+":
            token.tag = "ol"
    return tokens if any(token.tag not in ("p", "") for token in tokens) else []


def _html(token: Token, icons: Icons, language: str, place: Place | None) -> str:
    if token.type == "inline":
        return unchecked_html(
            token.content.replace(_WORDS_FOLLOW, ""), icons, language, True, place
        )
    if token.hidden:
        return ""
    tag = token.tag
    if token.type.startswith("heading"):
        tag = "h2" if len(token.markup) <= 2 else "h3"  # the card's title is its <h1>
    if token.nesting < 0:
        return f"</{tag}>"
    if tag == "li":
        return (f"<li {TASK}>" if TASK in token.attrs else "<li>") + _MARKER.format(token.info)
    if tag in ("h2", "h3", "ul", "ol", "table"):
        return f'<{tag} class="from-text">'  # so that a template's own keep their look
    alignment = str(token.attrs.get("style", "")).removeprefix("text-align:")
    return f'<{tag} class="{alignment}">' if alignment else f"<{tag}>"


def _as_span(tag: re.Match[str]) -> str:
    alignment = f" {tag[3]}" if tag[3] and tag[2] in ("th", "td") else ""
    return "</span" if tag[1] else f'<span class="as-{tag[2]}{alignment}"'


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero").enable(["table", "list", "heading"])
    ruler = parser.block.ruler
    ruler.at("heading", _subheading, {"alt": ["paragraph", "blockquote"]})
    ruler.at("list", _list, {"alt": ["paragraph", "blockquote"]})
    # A table is ended by the rules that would end a quotation.
    ruler.before("paragraph", "block_end", _block_end, {"alt": ["paragraph", "blockquote"]})
    return parser


def _subheading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    return bool(SUBHEADING.match(line_of(state, line))) and heading(state, line, end, silent)


def _list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A sign alone on its line, or a year, starts no list."""
    is_item = line_of(state, line)[2:3] == _WORDS_FOLLOW
    return is_item and rules_block.list_block(state, line, end, silent)


def _block_end(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line with no bar ends a table, and one with no indent ends an item."""
    if not silent:
        return False
    if state.parentType == "table":
        return "|" not in line_of(state, line)
    return state.sCount[line] < state.blkIndent
