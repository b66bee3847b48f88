"""Read a PDF's form fields back. Lengths are mm from a page's top left corner."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pikepdf
from PIL import ImageChops
from readback import MM


class Field(NamedTuple):
    page: int
    value: str
    tip: str
    box: tuple
    script: str
    is_check: bool

    @property
    def centre(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


def opened(source):
    return pikepdf.open(BytesIO(source if isinstance(source, bytes) else Path(source).read_bytes()))


def fields(source):
    """Each field by its name, in the order of the Tab key."""
    found = {}
    with opened(source) as pdf:
        for number, page in enumerate(pdf.pages):
            height = float(page.mediabox[3])
            for widget in page.get("/Annots", []):
                left, bottom, right, top = map(float, widget.Rect)
                box = tuple(edge * MM for edge in (left, height - top, right, height - bottom))
                script = str(widget.AA.C.JS) if "/AA" in widget else ""
                value, is_check = str(widget.get("/V", "")), widget.FT == "/Btn"
                assert str(widget.T) not in found
                found[str(widget.T)] = Field(number, value, str(widget.TU), box, script, is_check)
    return found


def without_fields(source):
    out = BytesIO()
    with opened(source) as pdf:
        for page in pdf.pages:
            page.Annots = []
        del pdf.Root.AcroForm
        pdf.save(out)
    return out.getvalue()


def difference(first, second, box, dpi):
    """How many pixels differ plainly between two pictures, within a box."""
    window = [round(edge * dpi / 25.4) for edge in box]
    apart = ImageChops.difference(first.crop(window), second.crop(window)).convert("L")
    return sum(apart.histogram()[110:])
