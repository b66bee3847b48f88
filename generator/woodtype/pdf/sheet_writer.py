"""Write sides of sheets as the pages of a PDF. What is placed many times is stored once."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import count
from typing import Any

from pikepdf import Array, Dictionary, Matrix, Name, Object, Pdf, Rectangle, parse_content_stream

from woodtype.impose.geometry import POINTS, Cut, CutLine, CutPath, Flip, Point, Shape, Size, Spot
from woodtype.impose.imposer import SheetSide, single_faces
from woodtype.impose.outlines import outline_path
from woodtype.impose.pieces import Face, Frame, Layer
from woodtype.pdf.fields import Form
from woodtype.pdf.finish import Credits, finish

_PLACING = slice(Layer._fields.index("right"), Layer._fields.index("frames"))


class SheetWriter:
    """A PDF in the making: `add` sides to it, then `save` it."""

    def __init__(self) -> None:
        self._pdf = Pdf.new()
        self._form = Form(self._pdf)
        self._pages: list[Object] = []
        self._xobjects: dict[bytes, list[tuple[str, Object]]] = {}  # each with its name
        self._names = (f"/F{number}" for number in count(1))

    @property
    def page_count(self) -> int:
        """How many sides have been added."""
        return len(self._pages)

    def pages_of(self, pdf: bytes) -> list[Face]:
        """Each page of a PDF as a face. Its links and form fields stay behind."""
        return [(Layer(pdf, page),) for page in range(len(self._imported(pdf)))]

    def add(self, sides: Iterable[SheetSide], at_start: bool = False) -> None:
        """Add a page for each side, after the pages so far or before them."""
        pages = [self._page(side) for side in sides]
        self._pages = pages + self._pages if at_start else self._pages + pages

    def save(
        self,
        title: str,
        flip: Flip | None = None,
        notes: Mapping[str, str] | None = None,
        credits: Credits | None = None,
    ) -> bytes:
        """The finished file. The arguments are those of `finish`."""
        # All at once: adding pages one by one takes time by the square of their number.
        self._pdf.Root.Pages.Kids = Array(self._pages)
        self._pdf.Root.Pages.Count = len(self._pages)
        self._form.close()
        return finish(self._pdf, title, flip, notes, credits)

    def _page(self, side: SheetSide) -> Object:
        commands, xobjects, fields = [], {}, []
        for face, face_spot in side.faces:
            for layer in face:
                if layer.field:
                    appearance = self._xobject(layer)[1] if layer.pdf else None
                    fields.append((layer.field, layer.spot_on(face_spot), appearance))
                else:
                    name, xobject = self._xobject(layer)
                    xobjects[name] = xobject
                    placing = _placing(layer[_PLACING], layer.outline, face_spot, side.paper)
                    commands.append(f"q {placing}{name} Do Q")
        commands += _draw_cuts(tuple(side.cuts), side.paper)
        width, height, bleed = (round(mm * POINTS, 4) for mm in (*side.paper, side.bleed))
        entries = Dictionary(
            Type=Name.Page,
            Parent=self._pdf.Root.Pages,
            MediaBox=[0, 0, width, height],
            Resources=Dictionary(XObject=Dictionary(xobjects)),
            Contents=self._pdf.make_stream("\n".join(commands).encode()),
        )
        if bleed:
            entries.TrimBox = Array([bleed, bleed, width - bleed, height - bleed])
            entries.BleedBox = Array([0, 0, width, height])
        page = self._pdf.make_indirect(entries)
        self._form.add(page, side.paper, fields)
        return page

    def _xobject(self, layer: Layer) -> tuple[str, Object]:
        return self._imported(layer.pdf, layer.frames)[layer.page]

    def _imported(self, pdf: bytes, frames: Sequence[Frame] = ()) -> list[tuple[str, Object]]:
        """A PDF's pages or cutouts, as form XObjects that are centred on the origin."""
        if pdf not in self._xobjects:
            with Pdf.open(BytesIO(pdf)) as source:
                copies = self._copy_cutouts(source, frames) if frames else self._copy_pages(source)
                self._xobjects[pdf] = [(next(self._names), xobject) for xobject in copies]
        return self._xobjects[pdf]

    def _copy_pages(self, source: Pdf) -> Iterator[Object]:
        placings: dict[bytes, tuple[Object, Object]] = {}  # by their pages' boxes, mostly all one
        for page in (each.obj for each in source.pages):
            if (box := page.MediaBox.unparse(resolved=True)) not in placings:
                left, bottom, right, top = edges = [float(edge) for edge in page.MediaBox]
                matrix = [1, 0, 0, 1, -(left + right) / 2, -(bottom + top) / 2]
                placings[box] = Array(edges), Array(matrix)
            # The page's own stream is reused, so it is not unpacked and packed again.
            xobject, resources = self._pdf.copy_foreign(page.Contents), page.Resources
            shared = resources if resources.is_indirect else source.make_indirect(resources)
            xobject.Subtype, xobject.Resources = Name.Form, self._pdf.copy_foreign(shared)
            xobject.BBox, xobject.Matrix = placings[box]
            yield xobject

    def _copy_cutouts(self, source: Pdf, frames: Sequence[Frame]) -> Iterator[Object]:
        resources: dict[bytes, Object] = {}  # nearly all the groups have the same
        for (group, matrix, page_top), (spot, size) in zip(_groups(source), frames, strict=True):
            x, y = spot.x * POINTS, page_top - spot.y * POINTS
            across, up = size.width * POINTS / 2, size.height * POINTS / 2
            frame = Rectangle(x - across, y - up, x + across, y + up)
            group.BBox = matrix.inverse().transform(frame)
            group.Matrix = (matrix @ Matrix().translated(-x, -y)).as_array()
            own = group.Resources
            group.Resources = resources.setdefault(own.unparse(resolved=True), own)
            del group.Group  # it is no longer blended
            yield self._pdf.copy_foreign(group)


def faces_pdf(faces: Iterable[Face], size: Size, bleed: float = 0, title: str = "Cards") -> bytes:
    """A PDF with one face on each page."""
    writer = SheetWriter()
    writer.add(single_faces(faces, size, bleed))
    return writer.save(title)


def _groups(source: Pdf) -> Iterator[tuple[Object, Matrix, float]]:
    """Each group that a PDF draws, with the matrix that places it and the top of its page."""
    for page in source.pages:
        groups, top = page.Resources.XObject, float(page.mediabox[3])
        matrices = [Matrix()]
        for step in parse_content_stream(page, "q Q cm Do"):
            match str(step.operator):
                case "q":
                    matrices.append(matrices[-1])
                case "Q":
                    matrices.pop()
                case "cm":
                    matrices[-1] = Matrix(*map(float, step.operands)) @ matrices[-1]
                case "Do":
                    yield groups[str(step.operands[0])], matrices[-1], top


@lru_cache(maxsize=4096)
def _placing(
    where: tuple[Any, ...], outline: tuple[Shape, Spot] | None, face: Spot, paper: Size
) -> str:
    """The commands that move and clip a layer. Most are the same on every sheet."""
    layer = Layer(b"", 0, *where)
    spot = layer.spot_on(face)
    angle = math.radians(spot.turn)
    cos, sin = round(math.cos(angle), 9) * layer.scale, round(math.sin(angle), 9) * layer.scale
    x, y = spot.x * POINTS, (paper.height - spot.y) * POINTS
    clip = ""
    if layer.crop:
        left, top, right, bottom = (edge * POINTS for edge in layer.crop)
        clip = f"{left:.4f} {-bottom:.4f} {right - left:.4f} {bottom - top:.4f} re W n "
    around = ""
    if outline:
        shape, (right, down, turn) = outline
        middle = Spot(*spot.point(right, down), (spot.turn + turn) % 360)
        around = f"{_path(outline_path(shape, middle), paper)} W n "
    return f"{around}{cos:g} {-sin:g} {sin:g} {cos:g} {x:.4f} {y:.4f} cm {clip}"


@lru_cache(maxsize=4)
def _draw_cuts(cuts: Sequence[Cut], paper: Size) -> list[str]:
    """Marks in black, and paths in black on a wider white line, so that they show on dark art."""
    commands = [_draw_line(cut, paper) for cut in cuts if isinstance(cut, CutLine)]
    for is_dashed, dash in ((True, "[3 2.5] 0 d "), (False, "")):
        paths = [cut for cut in cuts if isinstance(cut, CutPath) and cut.dashed == is_dashed]
        if drawn := " ".join(_path(path, paper) for path in paths):
            commands.append(f"q 1 j {dash}1 G 1.1 w {drawn} S 0 G 0.5 w {drawn} S Q")
    return commands


def _path(path: CutPath, paper: Size) -> str:
    def at(point: Point) -> str:
        return f"{point[0] * POINTS:.3f} {(paper.height - point[1]) * POINTS:.3f}"

    steps = (f"{' '.join(map(at, step))} {'l' if len(step) == 1 else 'c'}" for step in path.steps)
    closing = " h" if path.steps[-1][-1] == path.start else ""
    return f"{at(path.start)} m {' '.join(steps)}{closing}"


def _draw_line(line: CutLine, paper: Size) -> str:
    x1, x2 = line.x1 * POINTS, line.x2 * POINTS
    y1, y2 = (paper.height - line.y1) * POINTS, (paper.height - line.y2) * POINTS
    dash = "[1.5 1.5] 0 d " if line.dashed else ""
    return f"q 0 G 0.4 w {dash}{x1:.4f} {y1:.4f} m {x2:.4f} {y2:.4f} l S Q"
