"""Obsidian's ![[Another note]]: find the note, and put its blocks where it is named."""

import posixpath
from itertools import takewhile
from urllib.parse import quote, unquote, urlsplit
from xml.etree.ElementTree import Element

from woodtype.markup import tree
from woodtype.markup.links import slug
from woodtype.sources.attachments import Attachments
from woodtype.sources.files import inside
from woodtype.sources.suffixes import MARKDOWN

_EMBEDDED = "data-embedded"  # on a heading that came from another note


def find_note(name: str, attachments: Attachments) -> str:
    """The note's path from the attachments' folder; empty if there is none."""
    path = attachments.find(name if name.lower().endswith(MARKDOWN) else f"{name}.md")
    return path if inside(attachments.folder, path) else ""


def move_pictures(note: Element, path: str, attachments: Attachments) -> None:
    """Give a note's pictures their paths from the attachments' folder, and not from its own."""
    for image in note.iterfind(".//img[@src]"):
        if not urlsplit(source := image.attrib["src"]).scheme:
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(source)))
            image.set("src", quote(attachments.find(beside)))


def part_of(note: Element, name: str) -> list[Element] | None:
    """The blocks under a heading, or the one with a ^name, with their footnotes; or None."""
    if not name:
        return list(note)
    blocks = [block for block in note if "data-note" not in block.attrib]
    for at, block in enumerate(blocks):
        if block.tag in tree.HEADINGS and slug(tree.text_of(block)) == slug(name):
            chosen = _section(*blocks[at:])
        elif any(element.get("id") == name for element in block.iter()):
            # The name of a list or a table stands alone on a line under it.
            is_alone = not tree.text_of(block) and block.find(".//img") is None
            chosen = blocks[at - 1 : at] if at and is_alone else [block]
        else:
            continue
        cited = {element.get("data-cites", "") for element in tree.elements_in(chosen)}
        return chosen + [block for block in note if block.get("data-note") in cited]
    return None


def _section(heading: Element, *after: Element) -> list[Element]:
    ends = tree.HEADINGS[: int(heading.tag[1])]
    return [heading, *takewhile(lambda block: block.tag not in ends, after)]


def put_in(root: Element, mark: Element, blocks: list[Element]) -> None:
    """Put a note's blocks in place of its mark, which splits a paragraph.

    In a list, a table or a heading, its name stays, and its blocks come after that.
    """
    parents = {child: parent for parent in root.iter() for child in parent}
    top = holder = parents[mark]
    while parents[top] is not root:
        top = parents[top]
    _put_under_heading(blocks, root[: list(root).index(top) + 1])
    root.extend(block for block in blocks if "data-note" in block.attrib)
    blocks = [block for block in blocks if "data-note" not in block.attrib]
    if holder.tag == "p":
        at, rest = list(holder).index(mark), Element("p", holder.attrib)
        rest.text, rest[:], holder[at:] = (mark.tail or "").lstrip(), holder[at + 1 :], []
        before, after = ([] if _is_empty(part) else [part] for part in (holder, rest))
        _replace(parents[holder], holder, [*before, *blocks, *after])
    else:
        mark.text = mark.text if blocks else ""
        _replace(root, top, [top, *blocks])


def _is_empty(paragraph: Element) -> bool:
    return not (paragraph.text or "").strip() and not len(paragraph)


def _replace(parent: Element, child: Element, others: list[Element]) -> None:
    at = list(parent).index(child)
    parent[at : at + 1] = others


def _put_under_heading(blocks: list[Element], above: list[Element]) -> None:
    """Lower the blocks' headings below the last one above them, so that they open no chapter."""
    headings = [block for block in blocks if block.tag in tree.HEADINGS]
    hosts = [b for b in above if b.tag in tree.HEADINGS and _EMBEDDED not in b.attrib]
    if headings and hosts:
        steps = int(hosts[-1].tag[1]) + 1 - min(int(heading.tag[1]) for heading in headings)
        for heading in headings:
            heading.tag = f"h{min(6, int(heading.tag[1]) + steps)}"
    for heading in headings:
        heading.set(_EMBEDDED, "")  # so that the next note goes beside this one, and not under it
