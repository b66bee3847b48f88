"""Turn other tools' named blocks and spans into our boxes, or into their bare contents.

A group is a {{brew}} block or span, a callout, a Pandoc div or a brew's <div class>. Until now it
has held all its words, so that the source check could compare them.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from xml.etree.ElementTree import Element

from woodtype.markup import tree
from woodtype.markup.attributes import OPENER, UNCLOSED, Attributes, parse_attributes
from woodtype.markup.boxes import box_named
from woodtype.markup.icons import icon_marker
from woodtype.markup.links import slug
from woodtype.markup.stat_blocks import arrange_stat_block
from woodtype.markup.tables import set_caption

# What Homebrewery puts around a page's text, or lists by its own page numbers.
_NOT_BOOK_TEXT = re.compile(
    r"pagenumber|footnote|toc|index|watermark|watercolor\d*|logo|banner|homebreweryicon"
)
_SELF_TITLED = re.compile(r"tip|hint|important|warning|caution|danger|attention|example|note")
_CONTENTS_ONLY = "contents-only"  # a tag for a group that leaves no element of its own


def attributes_of(group: Element) -> Attributes:
    """The names and styles with which a group was opened."""
    opener = group.get(OPENER, "")
    inside = opener.removesuffix("-").removesuffix("+").strip("{}[]!").replace("|", " ")
    found = parse_attributes(f"{{{inside}}}", is_expected=True)
    return found or Attributes(classes=re.findall(r"[\w-]+", inside.lower()))


def convert_groups(root: Element, is_icon: Callable[[str], bool], is_game: bool) -> None:
    """Convert every group, the innermost first."""
    for parent in reversed([e for e in root.iter() if any(OPENER in c.attrib for c in e)]):
        for group in parent:
            if OPENER in group.attrib:
                attributes, opener = attributes_of(group), group.attrib.pop(OPENER)
                # What was never closed may have taken in the text below it.
                is_whole = group.attrib.pop(UNCLOSED, None) is None and opener.startswith("{{")
                if is_whole and any(map(_NOT_BOOK_TEXT.fullmatch, attributes.classes)):
                    group.tag, group.text, group[:] = _CONTENTS_ONLY, None, []
                elif group.tag == "span":
                    _convert_span(group, attributes, is_icon)
                else:
                    _convert_block(group, attributes, opener, is_game)
        tree.unwrap(parent, lambda child: child.tag == _CONTENTS_ONLY)
    for parent in root.findall(".//p/.."):
        tree.unwrap(parent, lambda child: child.tag == "p" and tree.is_blank(child))


def _convert_span(span: Element, attributes: Attributes, is_icon: Callable[[str], bool]) -> None:
    names = [name[3:] for name in attributes.classes if name.startswith("fa-")]
    if attributes.id:
        span.set("id", attributes.id)
    if (icon := next(filter(is_icon, names), "")) and tree.is_blank(span):
        span.tag, span.attrib = "img", icon_marker(icon)
    elif "attribution" in attributes.classes:
        span.set("class", "attribution")
    elif "id" not in span.attrib:
        span.tag = _CONTENTS_ONLY


def _convert_block(group: Element, attributes: Attributes, opener: str, is_game: bool) -> None:
    names, values = [*attributes.classes], attributes.values
    is_callout = opener.startswith("[")
    kind = next(filter(None, map(box_named, names)), "sidebar" if is_callout else "")
    kind = kind or next(iter(tree.classes(group)), "")  # as in "::: sidebar {.wide}"
    group.attrib.pop("class", None)
    if kind == "statblock":
        arrange_stat_block(group)
    elif kind:
        said = names[0].removeprefix("callout-") if names and not opener.startswith("{{") else ""
        is_title = _SELF_TITLED.fullmatch(said) or (is_callout and not box_named(said))
        title = values.get("title") or (said.replace("-", " ").capitalize() if is_title else "")
        _give_title(group, title, is_game)
    if kind:
        group.tag = "blockquote" if kind == "quote" else "aside"
        tree.add_class(group, kind)
    else:
        _style_contents(group, attributes)
        group.tag = _CONTENTS_ONLY
    # Homebrewery gives a wide list columns of its own. Here the page's columns serve.
    has_columns = "spelllist" in names or values.get("columns", "1") != "1"
    blocks = [group] if kind else list(group)
    for block in blocks if "wide" in names and not has_columns else ():
        tree.make_wide(block)
    if attributes.id and blocks:
        blocks[0].attrib.setdefault("id", attributes.id)


def _give_title(box: Element, title: str, is_game: bool) -> None:
    """Its opening heading is a box's title, and no other heading in it is a section of the book."""
    if len(box) and box[0].tag in tree.HEADINGS:
        box[0].tag = "p"
        box[0].set("class", "title")
        if not is_game:  # where two ids may not be alike
            box[0].attrib.setdefault("id", slug(tree.text_of(box[0])))
    elif title and box.find("p[@class='title']") is None:
        box.insert(0, Element("p", {"class": "title"}))
        box[0].text = title
    for block in box:
        if block.tag in tree.HEADINGS:
            block.tag = max(block.tag, "h4")


def _style_contents(group: Element, attributes: Attributes) -> None:
    names = attributes.classes
    if "classtable" in names:
        for heading, table in pairwise(list(group)):
            if heading.tag in tree.HEADINGS and table.tag == "table":
                set_caption(table, heading)
        group[:] = [block for block in group if block.tag != "caption"]
    if "artist" in names:
        for block in group:
            block.tag = "p" if block.tag in tree.HEADINGS else block.tag
            tree.add_class(block, "credit")
    if "center" in names or attributes.values.get("text-align") == "center":
        for block in group:
            if block.tag in ("p", "dl") and not tree.is_lone_picture(block):
                tree.add_class(block, "center")
    if "always" in map(attributes.values.get, ("page-break-after", "page-break-before")):
        is_before = "page-break-before" in attributes.values
        group.insert(0 if is_before else len(group), Element("div", {"class": "page-break"}))
