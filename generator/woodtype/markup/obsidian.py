"""Obsidian's callouts, embedded pictures, block ids and links between notes."""

import re
from html import escape
from pathlib import PurePosixPath
from urllib.parse import quote
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from woodtype.markup.attributes import OPENER, PICTURE_CLASSES, WRITTEN
from woodtype.markup.blocks import line_of, push_words
from woodtype.markup.links import slug
from woodtype.markup.places import PLACE_ATTRIBUTE
from woodtype.markup.spans import push_tag
from woodtype.markup.tree import text_of
from woodtype.sources.attachments import Attachments

EMBEDS = "data-embeds"  # "Note" or "Note#Heading", on the <em> that stands for another note

_CALLOUT = re.compile(r"(\[![^\W\d][^\[\]\n]{0,80}\])(?![(\[])([-+](?!\S))?\s*(.*)")
_EMBED = re.compile(r"!\[\[[^\[\]|\n]{1,300}+(?:\|[^\[\]\n]{0,300}+)?\]\](?!\()")
_BLOCK_ID = re.compile(r"(?<!\S)\^[A-Za-z0-9][A-Za-z0-9-]{3,80}+\Z")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|tiff?|svg|avif)$", re.IGNORECASE)
_SIZE = re.compile(r"(\d{1,4})(?:px)?(?:x\d{1,4})?")
_LOOK = re.compile(r"center|cover|[wh](?:tiny|small|med|full)")  # as Obsidian's themes name them
_PLACE_IN_NOTE = re.compile(r"([^#]*)(?<! )#(?:.*#)?(\S.*)")


def obsidian_plugin(parser: MarkdownIt) -> None:
    """Add the rules."""
    parser.block.ruler.before("table", "callout", _callout)
    parser.inline.ruler.before("link", "embed", _embed)
    parser.inline.ruler.before("link", "block_id", _block_id)


def _callout(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """The first line of a quotation, if it is "[!kind] Title"."""
    if not state.tokens or state.tokens[-1].type != "blockquote_open":
        return False
    if not (found := _CALLOUT.fullmatch(line_of(state, line))):
        return False
    state.tokens[-1].attrs[OPENER] = found[1] + (found[2] or "")
    if found[3]:
        push_words(state, line, "p", found[3].strip()).attrs["class"] = "title"
    state.line = line + 1
    return True


def _embed(state: StateInline, silent: bool) -> bool:
    if not (found := _EMBED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("image", "img", 0).attrs[OPENER] = found[0]
    state.pos = found.end()
    return True


def _block_id(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _BLOCK_ID.match(state.src, state.pos)):
        return False
    name = escape(found[0])
    push_tag(state, f'<span {OPENER}="{name}" id="{name}"></span>', found[0])
    state.pos = found.end()
    return True


def resolve_embeds(root: Element, attachments: Attachments | None) -> None:
    """Give each ![[map.png|300]] its file, and each picture the size and side after its "|"."""
    for image in root.iter("img"):
        if embed := image.attrib.pop(OPENER, ""):
            target, *options = (part.strip() for part in embed[3:-2].split("|"))
            name, _, fragment = target.partition("#")
            if not _PICTURE.search(name):
                image.tag, image.text = "em", " ".join([target, *options])
                image.attrib = {EMBEDS: target, PLACE_ATTRIBUTE: image.get(PLACE_ATTRIBUTE, "")}
                continue
            image.set("src", quote(attachments.find(name) if attachments else name))
            _take_options(image, [*options, *{fragment} & set(PICTURE_CLASSES)])
        elif "|" in image.get("alt", ""):
            _take_options(image, image.attrib["alt"].split("|"))


def _take_options(image: Element, options: list[str]) -> None:
    words, attributes = [], []
    for option in options:
        names = option.lower().split()
        if not all(n in PICTURE_CLASSES or _SIZE.fullmatch(n) or _LOOK.fullmatch(n) for n in names):
            words.append(option)
            continue
        attributes += [f".{name}" for name in names if name in PICTURE_CLASSES]
        attributes += [f"width={size[1]}px" for size in map(_SIZE.fullmatch, names) if size]
    image.set("alt", "|".join(words).strip())
    if attributes:
        image.set(WRITTEN, f"{image.get(WRITTEN, '{}')[:-1]} {' '.join(attributes)}}}")


def resolve_note_links(root: Element) -> None:
    """Make [[Note#Heading]] a link. Any other stays an index term, but is not named as a file."""
    for span in root.iterfind(".//span[@data-term]"):
        target, words = span.attrib["data-term"], text_of(span)
        if found := _PLACE_IN_NOTE.fullmatch(target):
            note, place = found[1].removesuffix(".md"), found[2]
            del span.attrib["data-term"]
            span.tag = "a"
            span.set("href", quote(note and f"{note}.md") + f"#{quote(place)}")
            if "#" in words:
                shown = [PurePosixPath(note).name, "" if place.startswith("^") else place]
                span.text = ": ".join(filter(None, shown)) or words
        elif words and words != target and _is_file_name(target, words):
            span.set("data-term", words)


def _is_file_name(target: str, words: str) -> bool:
    is_slug = "-" in target and target.islower() and target.endswith(slug(words))
    return is_slug or target.endswith(".md") or target.endswith(f"/{words}")
