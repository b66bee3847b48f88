"""Read a PDF back with pdfium. Lengths are mm from a page's top left corner."""

import re
from pathlib import Path
from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def document(source):
    pdf = pypdfium2.PdfDocument(source if isinstance(source, bytes) else Path(source).read_bytes())
    pdf.init_forms()
    return pdf


def page_texts(source):
    """Each page's words, with single spaces between them and hyphenated words made whole."""
    texts = (page.get_textpage().get_text_range() for page in document(source))
    return [" ".join(re.sub("[\ufffe\x02]|‐\\s*", "", text).split()) for text in texts]


def text(source):
    return " ".join(page_texts(source))


def letters(words):
    """Text without its spacing, case and punctuation, for finding one text in another."""
    return re.sub(r"[\W_]", "", words.casefold())


def page_sizes(source):
    return [tuple(side * MM for side in page.get_size()) for page in document(source)]


def words(source, number):
    """The words of a page, counted from 0, with the boxes of their ink."""
    page = document(source)[number]
    layer, height = page.get_textpage(), page.get_height()
    codes = (pypdfium2.raw.FPDFText_GetUnicode(layer, at) for at in range(layer.count_chars()))
    found = []
    for word in re.finditer(r"[^\s\x02]+", "".join(map(chr, codes))):  # \x02 ends a line
        lefts, lows, rights, highs = zip(*map(layer.get_charbox, range(*word.span())), strict=True)
        edges = min(lefts), height - max(highs), max(rights), height - min(lows)
        found.append(Word(word[0], *(edge * MM for edge in edges)))
    return found


def picture(source, number, dpi=100):
    return document(source)[number].render(scale=dpi / 72).to_pil().convert("RGB")
