"""Read the text of a PDF's pages, with where it prints."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2

from woodtype.impose.geometry import POINTS

# pdfium ends a line with \x02 in place of its hyphen.
_LINE = re.compile(r"\S[^\r\n\x02]*\x02?")
_ADDED_HYPHEN = "\u2010"
_LINE_GAP = 0.8  # of a line's height: a line that is further below starts a new paragraph


class Paragraph(NamedTuple):
    """Lines that follow each other closely. Edges are mm from the unturned page's top left."""

    page: int  # from 0
    text: str
    left: float
    top: float
    right: float
    bottom: float


def paragraphs(data: bytes) -> Iterator[Paragraph]:
    """All the text in the order that it is drawn, with the values of form fields."""
    with pypdfium2.PdfDocument(data) as pdf:
        pdf.init_forms()
        for number in range(len(pdf)):
            if pdf.formenv:
                page = pdf[number]
                pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_NORMALDISPLAY)
                page.close()  # the change shows only when the page is opened again
            page = pdf[number]
            for lines in _grouped(_lines(page, number)):
                _, texts, lefts, tops, rights, bottoms = zip(*lines, strict=True)
                text = re.sub(f"{_ADDED_HYPHEN} ", "", " ".join(texts))
                text = " ".join(re.sub("\x02 ?", "-", text).split())
                yield Paragraph(number, text, min(lefts), min(tops), max(rights), max(bottoms))
            page.close()


def upside_down_pages(data: bytes) -> set[int]:
    """The pages, from 0, that are shown turned half round."""
    with pypdfium2.PdfDocument(data) as pdf:
        return {number for number, page in enumerate(pdf) if page.get_rotation() == 180}


def _lines(page: pypdfium2.PdfPage, number: int) -> Iterator[Paragraph]:
    page.set_rotation(0)  # or the words of a page that is upside down would be read backwards
    layer = page.get_textpage()
    page_left, _, _, page_top = page.get_bbox()
    codes = (pypdfium2.raw.FPDFText_GetUnicode(layer, at) for at in range(layer.count_chars()))
    for line in _LINE.finditer("".join(map(chr, codes))):
        if count := layer.count_rects(line.start(), len(line[0])):
            lefts, lows, rights, highs = zip(*map(layer.get_rect, range(count)), strict=True)
            left, right = min(lefts) - page_left, max(rights) - page_left
            edges = left, page_top - max(highs), right, page_top - min(lows)
            # A character past U+FFFF may come as two halves.
            text = line[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            yield Paragraph(number, text, *(edge / POINTS for edge in edges))


def _grouped(lines: Iterator[Paragraph]) -> list[list[Paragraph]]:
    groups: list[list[Paragraph]] = []
    for line in lines:
        if not (groups and _follows(line, groups[-1][-1])):
            groups.append([])
        groups[-1].append(line)
    return groups


def _follows(line: Paragraph, before: Paragraph) -> bool:
    """Whether a line lies close along the one before, whichever way up they are."""
    across = max(line.left - before.right, before.left - line.right)
    down = max(line.top - before.bottom, before.top - line.bottom)
    height = max(min(each.bottom - each.top, each.right - each.left) for each in (line, before))
    return min(across, down) < 0 and max(across, down) < _LINE_GAP * height
