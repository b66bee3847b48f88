"""The markers of lists: each item prints the number or the sign that its author gave it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from markdown_it.token import Token

from woodtype.markup.signs import BULLET, has_starred_word, list_marker
from woodtype.markup.task_lists import BOX, TASK

MARKER = "data-marker"  # on an item of Markdown's that has no bullet: "3.", "07)" or "+"


@dataclass
class _List:
    sign: str  # "-", "+" or "*", or what follows each number
    is_nested: bool
    follows_star: bool  # a word above it, under the same heading, ends in an asterisk
    beside: set[str] = field(default_factory=set)  # the signs of the lists that it touches
    items: list[Token] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # how each item starts


def mark_items(tokens: list[Token]) -> None:
    """Give the items their `value`, marker and box. Only a list that is all 1s is counted up."""
    lists = _lists(tokens)
    has_starred_lists = any(found.sign == "*" and len(found.items) > 1 for found in lists)
    for found in lists:
        for item, words in zip(found.items, found.words, strict=True):
            if BOX.match(words):
                item.attrs[TASK] = ""
        if found.items[0].info:
            is_counted = all(item.info == "1" for item in found.items)
            for position, item in enumerate(found.items, 1):
                number = str(position) if is_counted else item.info
                item.attrs |= {"value": int(number), MARKER: number + found.sign}
        elif (marker := _marker(found, has_starred_lists)) != BULLET:
            for item in found.items:
                item.attrs[MARKER] = marker


def _marker(found: _List, has_starred_lists: bool) -> str:
    if found.sign != "*":
        return list_marker(found.sign, found.words, {"+", "-"} <= {found.sign, *found.beside})
    is_like_others = (found.beside or has_starred_lists) and not found.follows_star
    is_list = len(found.items) > 1 or found.is_nested or is_like_others
    return BULLET if is_list and any(found.words) else "*"


def _lists(tokens: list[Token]) -> list[_List]:
    closed: list[_List] = []
    opened: list[_List] = []
    follows_star = False
    for at, token in enumerate(tokens):
        if token.type.endswith("_list_open"):
            opened.append(_List(token.markup, bool(opened), follows_star))
            if at and tokens[at - 1].type.endswith("_list_close"):
                opened[-1].beside.add(closed[-1].sign)
                closed[-1].beside.add(token.markup)
        elif token.type.endswith("_list_close"):
            closed.append(opened.pop())
        elif token.type == "list_item_open":
            first = tokens[at + 1].type
            words = tokens[at + 2].content if first in ("paragraph_open", "heading_open") else first
            opened[-1].items.append(token)
            opened[-1].words.append("" if first == "list_item_close" else words)
        elif token.type == "heading_open":
            follows_star = False
        elif token.children and "*" in token.content:
            follows_star |= has_starred_word("".join(child.content for child in token.children))
    return closed


def item_numbers(items: Element) -> Iterator[tuple[Element, int]]:
    """Each item of an <ol>, with the number that `start`, `value` and its order give it."""
    step = -1 if "reversed" in items.attrib else 1
    listed = items.findall("li")
    number = _integer(items.get("start"), len(listed) if step < 0 else 1)
    for item in listed:
        number = _integer(item.get("value"), number)
        yield item, number
        number += step


def _integer(given: str | None, default: int) -> int:
    found = re.match(r"\s*([-+]?[0-9]{1,18})", given or "")
    return int(found[1]) if found else default
