"""Name the parts of a stat block that was written as Homebrewery's are."""

from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from woodtype.markup import tree
from woodtype.markup.definition_lists import RUN_IN
from woodtype.markup.list_markers import MARKER


def arrange_stat_block(box: Element) -> None:
    """Mark its name, the italic line under that, its sections and its row of abilities."""
    box[:] = [line for block in box for line in bold_items_as_lines(block) or [block]]
    headings = [block for block in box if block.tag in tree.HEADINGS]
    for heading in headings:
        # A creature is no section of the book, whatever its heading's level.
        is_name = heading is headings[0] and heading.tag <= "h4"
        heading.tag = "h4" if is_name else "h5"
        tree.add_class(heading, "name" if is_name else "section")
    for above, block in pairwise(box):
        if "name" in tree.classes(above) and block.tag == "p" and tree.is_wholly(block, "em", "i"):
            tree.add_class(block, "kind")
    for table in box.findall("table"):
        if len(table.findall("*/tr")) == 2:
            tree.add_class(table, "abilities")


def bold_items_as_lines(block: Element) -> list[Element]:
    """A list such as "- **Speed** 30 ft." as definitions; nothing if it is any other block."""
    if block.tag != "ul" or not all(map(_starts_in_bold, block)):
        return []
    lines = []
    for item in block:
        line = Element("dl", {**item.attrib, "class": RUN_IN})
        term, *rest = item
        SubElement(line, "dt").append(term)
        meaning = SubElement(line, "dd")
        meaning.text, term.tail, meaning[:] = (term.tail or "").lstrip(), " ", rest
        lines.append(line)
    return lines


def _starts_in_bold(item: Element) -> bool:
    is_plain = MARKER not in item.attrib and not {"p", "ul", "ol"} & {e.tag for e in item}
    return is_plain and not (item.text or "").strip() and len(item) > 0 and item[0].tag == "strong"
