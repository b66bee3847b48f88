"""HTML in Markdown: harmless tags work, and whatever else is in angle brackets is text."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown_it.token import Token

RAW = "data-raw"  # on each element that an author wrote as HTML

INLINE = {"a", "abbr", "b", "br", "cite", "code", "del", "em", "i", "img", "ins", "kbd", "mark"} | {
    *("q", "s", "small", "span", "strike", "strong", "sub", "sup", "u", "font", "big", "tt")
}
_BLOCK = {"aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt", "hr"} | {
    *("figcaption", "figure", "li", "ol", "p", "pre", "section", "summary", "table", "tbody"),
    *("td", "tfoot", "th", "thead", "tr", "ul", "h1", "h2", "h3", "h4", "h5", "h6"),
}
_EMPTY = {"br", "hr", "img"}
_END_OPTIONAL = {"dd", "dt", "li", "p", "tbody", "td", "tfoot", "th", "thead", "tr"}
_ATTRIBUTES = {"href", "src", "alt", "id", "data-at"}
_COUNTS = {"colspan", "rowspan", "start"}
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)(\s[^>]*?|)\s*/?>", re.DOTALL)


def sort_tags(tokens: list[Token]) -> None:
    """Make text of each tag that is not harmless, and blank each that lacks its partner."""
    blocks: dict[str, list[Token]] = {}
    for line in (token.children or [] for token in tokens):
        spans: dict[str, list[Token]] = {}
        for token, name, is_end in _harmless(line):
            waiting = (spans if name in INLINE else blocks).setdefault(name, [])
            if name in _EMPTY or name in _END_OPTIONAL:
                token.hidden = is_end and name in _EMPTY
            elif not is_end:
                token.hidden = True
                waiting.append(token)
            elif waiting:
                waiting.pop().hidden = False
            else:
                token.hidden = True


def marked_tag(token: Token, at: str) -> str:
    """The tag, with marks that say where it was written."""
    if token.hidden:
        # Where a stray tag ends against a word, that word still ends there.
        return "" if token.tag in INLINE else " "
    name_end = len(token.tag) + 1
    if token.content[1] == "/":
        return token.content
    return f"{token.content[:name_end]} {RAW}{at} {token.content[name_end:]}"


def disarm(element: Element) -> None:
    """Keep only the attributes that can do no harm."""
    given = element.attrib
    element.attrib = {key: value for key, value in given.items() if key in _ATTRIBUTES}
    for key in _COUNTS & given.keys():
        if re.fullmatch(r"[1-9][0-9]?", given[key]):
            element.set(key, given[key])
    if "name" in given:
        element.attrib.setdefault("id", given["name"])
    if given.get("align") in ("center", "right"):
        element.set("class", given["align"])


def _harmless(line: list[Token]) -> Iterator[tuple[Token, str, bool]]:
    for token in line:
        if token.type != "html_inline":
            continue
        tag = _TAG.fullmatch(token.content)
        name = tag[2].lower() if tag else ""
        is_known = name in INLINE or name in _BLOCK
        # "<a number>" is a blank to fill in, and no link.
        if tag and is_known and (not tag[3].strip() or "=" in tag[3] or name == "details"):
            token.tag = name
            yield token, name, bool(tag[1])
        else:
            token.type = "text"
