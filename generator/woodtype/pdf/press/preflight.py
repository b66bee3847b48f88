"""Read a finished PDF back, and list what a print shop would refuse or trim off."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import pypdfium2
from pikepdf import Object, Pdf
from PIL import Image

from woodtype.diagnostics import excerpt
from woodtype.engine.boxes import Area
from woodtype.impose.geometry import POINTS
from woodtype.pdf.press.areas import PageAreas
from woodtype.pdf.press.content import colours_in, commands_of, drawings, used_by
from woodtype.pdf.press.images import MODES, read_pixels
from woodtype.pdf.press.inks import Inks, peak_ink
from woodtype.pdf.press.recolouring import shading_of
from woodtype.pdf.press.transparency import is_transparent

_LEAST_TAIL, _LONGEST_TAIL = 0.3, 1.0  # mm by which a letter may hang out of its line
_PIXELS = 4  # to the mm, where the bleed is looked at
_INKED, _BARE = 235, 253  # grays, of 255
_LONGEST_BARE = 0.2  # of an edge. A picture with bleed of its own may have white in it.
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


class Breach(NamedTuple):
    """Something that a shop does not take."""

    message: str
    hint: str = ""
    page: int = 0  # from 1; 0 is the whole file
    words: str = ""  # the text at fault


def page_breaches(data: bytes, pages: Sequence[PageAreas]) -> Iterator[Breach]:
    """Faults in the number of pages, and in each one's size, bleed and safe area."""
    with pypdfium2.PdfDocument(data) as pdf:
        if len(pdf) != len(pages):
            yield Breach(f"there are {len(pdf)} pages, and there must be {len(pages)}")
        for number, areas in enumerate(pages[: len(pdf)], 1):
            page = pdf[number - 1]
            found = [*_size(page, areas)] or [*_text(page, areas), *_bleed(page, areas)]
            yield from (breach._replace(page=number) for breach in found)
            page.close()


def png_breaches(data: bytes, areas: PageAreas, dpi: int) -> Iterator[Breach]:
    """Faults in the size and the colours of a page that was saved as a picture."""
    width, height = (round(side / 25.4 * dpi, 2) for side in areas.paper)
    with Image.open(BytesIO(data)) as picture:
        if max(abs(picture.width - width), abs(picture.height - height)) > 0.51:
            yield Breach(f"the picture is not {width:.0f} × {height:.0f} pixels")
        if picture.mode != "RGB":
            yield Breach("the picture is not RGB")


def ink_breaches(data: bytes, inks: Inks) -> Iterator[Breach]:
    """Fonts that are left out, transparency, colours of the wrong kind, and too much ink."""
    with Pdf.open(BytesIO(data)) as pdf:
        modes, peaks, seen = set(), [0.0], set()
        for owner in drawings(pdf):
            for mode, values in colours_in(commands_of(owner).read_bytes()):
                modes.add(mode)
                peaks.append(100 * sum(values) if mode == "CMYK" else 0)
            for kind, _, resource in used_by(owner):
                if resource.is_indirect and resource.objgen in seen:
                    continue
                seen.add(resource.objgen)
                if is_transparent(kind, resource):
                    yield Breach("something is still transparent")
                if kind == "/Font" and not _is_embedded(resource):
                    name = str(resource.get("/BaseFont"))[1:]
                    yield Breach(f"the font {name} is not embedded", "choose another font")
                mode, peak = _pixel_inks(kind, resource)
                modes.add(mode)
                peaks.append(peak)
    if others := modes - {"L", inks.mode}:
        yield Breach(f"some colors are still {' and '.join(sorted(others))}")
    if max(peaks) > inks.most_ink:
        yield Breach(f"there is {max(peaks):.0f}% ink in places, and the limit is {inks.most_ink}%")


def _pixel_inks(kind: str, resource: Object) -> tuple[str, float]:
    """The mode of an image or a gradient, and its most ink if that is CMYK."""
    shading = shading_of(kind, resource)
    if shading is None and not (kind == "/XObject" and "/ColorSpace" in resource):
        return "L", 0
    mode = MODES.get(str((resource if shading is None else shading).ColorSpace), "unknown")
    if mode != "CMYK":
        return mode, 0
    if shading is None:
        return mode, peak_ink(read_pixels(resource))
    steps = shading.Function.read_bytes()
    return mode, peak_ink(Image.frombytes(mode, (len(steps) // 4, 1), steps))


def _is_embedded(font: Object) -> bool:
    if "/DescendantFonts" in font:
        font = font.DescendantFonts[0]
    is_drawn = "/CharProcs" in font
    return is_drawn or any(key in font.get("/FontDescriptor", ()) for key in _FONT_FILES)


def _size(page: Any, areas: PageAreas) -> Iterator[Breach]:
    wanted = [side * POINTS for side in areas.paper] + areas.in_points(areas.trim)
    found = [*page.get_size(), *page.get_trimbox()]
    if any(abs(one - other) > 0.05 for one, other in zip(wanted, found, strict=True)):
        width, height = areas.paper
        yield Breach(f"the page is not {width:.1f} × {height:.1f} mm, with its trim marked")


def _text(page: Any, areas: PageAreas) -> Iterator[Breach]:
    """The first text that is outside the safe areas, or where the barcode goes."""
    text, height = page.get_textpage(), areas.paper.height
    paper = Area(0, 0, *areas.paper)
    for number in range(text.count_rects()):
        points = text.get_rect(number)
        left, bottom, right, top = (edge / POINTS for edge in points)
        line = Area(left, height - top, right, height - bottom)
        is_on_barcode = areas.barcode is not None and line.overlaps(areas.barcode)
        tail = min(max(_LEAST_TAIL, min(right - left, top - bottom) / 4), _LONGEST_TAIL)
        is_safe = any(area.holds(line, tail) for area in areas.safe) and not is_on_barcode
        # A drawing whose edge is stretched over the bleed has its text far off the paper.
        if (
            is_safe
            or not paper.holds(line)
            or not (words := text.get_text_bounded(*points).strip())
        ):
            continue
        if is_on_barcode:
            yield Breach(f'"{excerpt(words)}" is where the barcode goes', "shorten it", 0, words)
        else:
            beyond = min(_beyond(line, area) for area in areas.safe)
            message = f'"{excerpt(words)}" is {beyond:.1f} mm outside the safe area'
            yield Breach(message, "move it in from the edge, or make it smaller", 0, words)
        return


def _beyond(line: Area, area: Area) -> float:
    across = max(area.left - line.left, line.right - area.right)
    return max(across, area.top - line.top, line.bottom - area.bottom)


def _bleed(page: Any, areas: PageAreas) -> Iterator[Breach]:
    """Edges at which ink reaches the trim and stops there."""
    (width, height), trim = areas.paper, areas.trim
    # Each edge's bleed, its place in pdfium's crop, and the turn that brings it to the top.
    edges = {
        "left": (trim.left, 2, width, -90),
        "bottom": (height - trim.bottom, 3, height, 180),
        "right": (width - trim.right, 0, width, 90),
        "top": (trim.top, 1, height, 0),
    }
    bare = []
    for name, (bleed, opposite, length, turn) in edges.items():
        if bleed < 1:
            continue
        crop = [0.0] * 4
        crop[opposite] = (length - bleed - 1) * POINTS
        strip = page.render(scale=_PIXELS / POINTS, crop=crop).to_pil().convert("L")
        strip = strip.rotate(turn, expand=True)
        rows = (
            strip.crop((0, row, strip.width, row + 1)).tobytes()
            for row in (int(bleed * _PIXELS) + 1, int((bleed - 0.75) * _PIXELS), 1)
        )
        stops = sum(
            inside < _INKED and min(outside) > _BARE for inside, *outside in zip(*rows, strict=True)
        )
        bare += [name] if stops > _LONGEST_BARE * strip.width else []
    if bare:
        hint = "run it on into the bleed, as full_bleed() does, or keep it clear of the edge"
        yield Breach(f"art stops at the trim ({', '.join(bare)}), so white may show", hint)
