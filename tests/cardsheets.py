"""Measure the cards on a deck's sheets, from the PDF alone."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pikepdf
import readback
from readback import MM

POKER = (63.5, 88.9)


class Face(NamedTuple):
    x: float
    y: float
    up: tuple[int, int]  # which way its head points on the page; (0, -1) is up
    size: tuple[float, float]
    name: str

    def holds(self, x, y):
        width, height = self.size[::-1] if self.up[0] else self.size
        return abs(x - self.x) < width / 2 and abs(y - self.y) < height / 2


def _open(source):
    return pikepdf.open(BytesIO(source if isinstance(source, bytes) else Path(source).read_bytes()))


def faces(source, number, size):
    """The bottom layer of each card on a page: the first form of this size at each place."""
    found = []
    with _open(source) as pdf:
        page = pdf.pages[number]
        height = float(page.mediabox[3])
        for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
            if str(operator) == "cm":
                _, _, c, d, e, f = map(float, operands)
                continue
            left, low, right, high = map(float, page.Resources.XObject[operands[0]].BBox)
            own = (right - left) * MM, (high - low) * MM
            x, y = e * MM, (height - f) * MM
            is_card = max(abs(a - b) for a, b in zip(own, size, strict=True)) < 0.01
            is_new = not (found and found[-1].holds(x, y))
            if is_card and is_new:
                found.append(Face(x, y, (round(c), -round(d)), own, str(operands[0])))
    return found


def marks(source, number):
    """The lines that are drawn on the sheet itself, as x1, y1, x2, y2."""
    with _open(source) as pdf:
        page = pdf.pages[number]
        height = float(page.mediabox[3])
        ends = [o.operands for o in pikepdf.parse_content_stream(page, "m l")]
        points = [(float(x) * MM, (height - float(y)) * MM) for x, y in ends]
    return [(*a, *b) for a, b in zip(points[::2], points[1::2], strict=True)]


def cards(source, size=POKER, step=2):
    """Each front, with the words that lie on it."""
    data = source if isinstance(source, bytes) else Path(source).read_bytes()
    for number in range(0, len(readback.document(data)), step):
        words = readback.words(data, number)
        for face in faces(data, number, size):
            yield face, [word for word in words if face.holds(*word.centre)]


def card_texts(source, size=POKER, step=2):
    return [" ".join(word.text for word in words) for _, words in cards(source, size, step)]


def preferences(source):
    with _open(source) as pdf:
        return {key: str(value) for key, value in pdf.Root.ViewerPreferences.items()}
