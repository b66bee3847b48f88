"""Task lists: an item that starts with [ ] or [x] gets a tick box."""

import re
from xml.etree.ElementTree import Element

from woodtype.markup.icons import icon_marker
from woodtype.markup.tree import add_class, unwrap

# On an item whose source starts with a box, and not with an escaped bracket. Once the box is drawn,
# this holds its brackets.
TASK = "data-task"
BOX = re.compile(r"\[([ xX])\](?:\s+|\Z)")


def box_icon(typed: str) -> str:
    """The name of the icon for "[ ]" or "[x]"."""
    return "box" if typed[1] == " " else "box-ticked"


def draw_tick_boxes(root: Element) -> None:
    """Put an icon in place of each task's brackets."""
    for item in root.iterfind(f".//li[@{TASK}]"):
        del item.attrib[TASK]
        first = item[0] if len(item) and item[0].tag == "p" and not item.text else item
        if found := BOX.match(first.text or ""):
            item.set(TASK, f"[{found[1].lower()}]")
            box = Element("img", icon_marker(box_icon(found[0])))
            first.text, box.tail = None, found.string[found.end() :]
            first.insert(0, box)
            add_class(item, "task")


def remove_tick_boxes(root: Element) -> None:
    """Take the icons out again, for an output that writes the brackets."""
    for item in root.iterfind(f".//li[@{TASK}]"):
        first = item[0] if item[0].tag == "p" else item
        unwrap(first, first[:1].__contains__)
