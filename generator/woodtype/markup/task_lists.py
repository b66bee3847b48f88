"""Task lists: an item that starts with [ ] or [x] gets a tick box."""

import re
from xml.etree.ElementTree import Element

from woodtype.markup.icons import icon_marker
from woodtype.markup.tree import add_class

TASK = "data-task"  # on an item whose source starts with a box, and not with an escaped bracket
BOX = re.compile(r"\[([ xX])\](?:\s+|\Z)")


def draw_tick_boxes(root: Element) -> None:
    """Put an icon in place of each task's brackets."""
    for item in root.iterfind(f".//li[@{TASK}]"):
        del item.attrib[TASK]
        first = item[0] if len(item) and item[0].tag == "p" and not item.text else item
        if found := BOX.match(first.text or ""):
            name = "box" if found[1] == " " else "box-ticked"
            box = Element("img", icon_marker(name))
            first.text, box.tail = None, found.string[found.end() :]
            first.insert(0, box)
            add_class(item, "task")
