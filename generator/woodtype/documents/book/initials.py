"""Open each chapter with a large initial, in a theme whose initial.svg draws one.

The initial is a picture. Its letter also stays in the line, behind that picture, so that the first
word can still be searched for, copied and read aloud.
"""

import unicodedata
from base64 import b64encode
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from woodtype.bundle import SHARED
from woodtype.documents.book.sections import Section
from woodtype.markup.tree import HEADINGS, add_class, classes, text_of
from woodtype.theme.letters import letter_shape
from woodtype.theme.templates import render
from woodtype.theme.theme import Theme

SHORTEST = 90  # letters: a shorter paragraph would be one line beside its initial
ONE_LETTER_WORD = 1.4  # em: room for any letter and a space

_DRAWING = "initial.svg"
_WEIGHTS = {"b": 700, "strong": 700}


def add_initials(sections: Sequence[Section]) -> None:
    """Give an initial to the first paragraph of each chapter, unless other text precedes it."""
    for section in sections:
        if section.reader.theme.template(_DRAWING) == SHARED / _DRAWING:  # which draws nothing
            continue
        is_opening = False
        for block in section.blocks:
            if block.tag in (*HEADINGS, "figure"):
                is_opening = is_opening or "h1" in classes(block)
                continue
            if is_opening and _is_running_text(block):
                _add_initial(block, section.reader.theme)
            is_opening = False


def _is_running_text(block: Element) -> bool:
    is_plain = block.tag == "p" and set(classes(block)) <= {"leads", "wide"}
    return is_plain and len(text_of(block)) >= SHORTEST and block.find(".//br") is None


def _add_initial(paragraph: Element, theme: Theme) -> None:
    holder, weight = paragraph, 400
    while not holder.text and len(holder):  # the first word may be bold, or a link
        holder = holder[0]
        weight = _WEIGHTS.get(holder.tag, weight)
    words = unicodedata.normalize("NFC", holder.text or "")
    letter, rest = words[:1], words[1:]
    if not letter.isupper() or (rest and unicodedata.combining(rest[0])):
        return
    large, small = (
        letter_shape(theme, letter, "display"),
        letter_shape(theme, letter, "text", weight),
    )
    drawing = render(theme, _DRAWING, letter=large).strip() if large else ""
    if not (drawing and small):
        return

    hidden = Element("span", {"class": "initial-letter"})
    width = small.width * small.capital
    if rest[:1].isspace():  # the letter is a word, and its space is covered too
        letter, rest, width = letter + " ", rest[1:], ONE_LETTER_WORD
        hidden.set("style", f"display: inline-block; width: {width}em")
    hidden.text, hidden.tail, holder.text = letter, rest, None
    holder.insert(0, hidden)
    source = "data:image/svg+xml;base64," + b64encode(drawing.encode()).decode()
    style = f"background-image: url({source})"
    paragraph.insert(0, Element("span", {"class": "initial", "style": style}))
    paragraph.set("style", f"text-indent: {-width:.3f}em")
    add_class(paragraph, "has-initial")
