"""Lay out a kit's faces, each with its text at the size that suits its room.

Text is laid out on a larger or smaller page and printed to scale, so that tables and pictures
follow the type. The faces go into one PDF, since each PDF costs its own copy of the fonts.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.jobs import run_all
from woodtype.documents.kit.fitting import (
    ScaledLayout,
    fill_of,
    fit_columns,
    least_fill,
    scale_to_fit,
    too_long,
)
from woodtype.documents.kit.shapes import ItemShape
from woodtype.documents.portraits import PortraitDrawer, portrait_frames
from woodtype.engine.layout import Layout, lay_out
from woodtype.engine.proofread import find_in, proofread
from woodtype.games.creation import has_creation, load_creation
from woodtype.games.game import load_game
from woodtype.games.kit import KIT, kit_names, load_kit
from woodtype.impose.batches import batched
from woodtype.impose.geometry import UNPRINTABLE, Size
from woodtype.impose.pieces import Face, Layer, scaled
from woodtype.markup.places import place_attribute
from woodtype.sources import limits
from woodtype.sources.scripts import is_right_to_left
from woodtype.sources.values import plain
from woodtype.theme.appearance import Appearance
from woodtype.theme.templates import render, stylesheet
from woodtype.theme.theme import theme_of

Values = Mapping[str, Any]  # for a template
Margins = Sequence[tuple[int, float, float]]  # a page's number, and mm kept free above and below

_STYLES = ("sheet-base.css", "prose.css", "odds.css", "kit-base.css", "kit.css")
_COLUMN_EDGE = 2.0  # mm around a column, for what hangs out of it
_WIDE_FIGURE = re.compile(r'<figure[^>]* class="(?:[^"]* )?wide[ "].*?</figure>', re.DOTALL)
_PICTURE_SHARE = 0.4  # about how much of a side a wide picture takes
_BELOW_PICTURE = 4.0  # mm
_LONG_TEXT = 10_000  # characters of HTML, about two sides: worth another copy of the fonts
_EMBLEM = 30.0  # mm
_LEAST_PICTURE = 22.0  # mm
_PICTURE_MARGIN = 8.0  # mm, around a picture that fills spare room


@dataclass(frozen=True)
class KitSetup:
    """Whom a kit is for, and what it is printed on."""

    folder: Path
    appearance: Appearance
    paper: Size
    players: int
    is_lean: bool = False


@dataclass(frozen=True)
class ColumnsJob:
    """A page's text, as HTML, with the other arguments of `FaceDrawer.columns`."""

    setup: KitSetup
    shape: ItemShape
    count: int
    height: float
    place: Place | None
    title: str
    html: str


def draw_columns(job: ColumnsJob) -> tuple[list[Face], float]:
    """The job that draws a long text into a PDF of its own."""
    faces, values = FaceDrawer(job.setup), {"title": job.title, "text": Markup(job.html)}
    sides, spare = faces.columns(job.shape, job.count, job.height, job.place, values)
    return list(map(faces.with_pdf, sides)), spare


class FaceDrawer:
    """Lays out a kit's faces. Their layers have no PDF until `with_pdf` gives it to them."""

    def __init__(self, setup: KitSetup) -> None:
        self.game = load_game(setup.folder, setup.appearance.lang)
        self.setup, self.whole_kit = setup, load_kit(self.game, setup.players, setup.is_lean)
        self.kit = self.whole_kit.in_lean() if setup.is_lean else self.whole_kit.in_full()
        self.formula_names = kit_names(self.game, setup.players, setup.is_lean)
        self.theme = theme_of(self.game, setup.appearance)
        self._css = stylesheet(self.theme, *_STYLES)
        self._layouts: list[Layout] = []
        self._pages = 0
        self._pictures: dict[tuple[str, Size], Layer] = {}
        self._names = {
            "game": plain(self.game.manifest.model_dump()),
            "rules": self.game.rules.constants(),
            "players": setup.players,
            "lean": setup.is_lean,
        }

    def face(
        self, shape: ItemShape, template: str, place: Place | None, largest: float, values: Values
    ) -> tuple[Face, float]:
        """Fit a template on one face. Returns it, and the mm of room left at its foot."""

        def lay_out_at(scale: float) -> Layout:
            kind = f"{shape.kind} {'whole' if shape.is_whole else 'cut'}"
            return self._lay_out(kind, shape.face, shape.inset, scale, template, place, values)

        fitted = scale_to_fit(lay_out_at, lay_out_at(1), 1, shape.smallest, largest)
        if (fill := fill_of(fitted.layout)) > 1:
            raise too_long(place, 1 / fill)
        [layer] = self._keep(fitted, min(shape.inset, UNPRINTABLE) / largest - 0.1, place)
        frames = portrait_frames(fitted.layout.pages[0])
        portraits = scaled(self._portraits.layers(frames), fitted.scale) if frames else ()
        return (layer, *portraits), (1 - fitted.used) * (shape.face.height - 2 * shape.inset)

    def columns(
        self, shape: ItemShape, count: int, height: float, place: Place | None, values: Values
    ) -> tuple[list[Face], float]:
        """Text in the lowest `height` mm of as many sides as it needs, and the room left.

        Each column is laid out as a page: WeasyPrint's own columns take many times as long.
        A wide picture goes across the top of the side that its place in the text falls on.
        """
        width, whole = shape.column_width(count), values["text"]
        wide = list(_WIDE_FIGURE.finditer(whole)) if shape.kind == "page" and count > 1 else []
        text = Markup(_WIDE_FIGURE.sub("", whole)) if wide else whole
        down = shape.face.height / 2 - shape.inset - height / 2
        pictures: dict[int, Layer] = {}  # by side
        tops: defaultdict[int, float] = defaultdict(float)  # the mm that they take

        def lay_out_at(scale: float, side: int, depth: float) -> Layout:
            margins = [
                (n * count + column + 1, tops[n], (height - tops[n]) * (1 - depth) * (n == side))
                for n in sorted({*pictures, side})
                for column in range(count)
            ]
            own = {**values, "text": text}
            return self._column(shape, Size(width, height), scale, place, own, margins)

        sides = least_fill(lay_out_at(1, 0, 1), shape) / count + _PICTURE_SHARE if wide else 0
        for figure in wide:
            side = max(int(sides * figure.start() / len(whole)), max(pictures, default=-1) + 1)
            room, own = Size(shape.column_width(1), height), {**values, "text": Markup(figure[0])}
            layout = self._column(shape, room, 1, place, own)
            [pictures[side], *run_on] = self._keep(ScaledLayout(layout, 1, 1), 0, place)
            if run_on:
                raise too_long(place, 1 / fill_of(layout))
            tops[side] = min(height * fill_of(layout) + _BELOW_PICTURE, height - _BELOW_PICTURE)
        fitted = fit_columns(lay_out_at, count, shape, place)
        layers = [
            layer._replace(right=(n % count - (count - 1) / 2) * (width + shape.gap), down=down)
            for n, layer in enumerate(self._keep(fitted, 0, place))
        ]
        faces = list(batched(layers, count))
        last = len(faces) - 1
        faces += [()] * (max(pictures, default=0) - last)
        for side, picture in pictures.items():
            faces[side] += (picture._replace(down=down),)
        used = fitted.used if last == len(faces) - 1 else 0
        return faces, (height - tops[len(faces) - 1]) * (1 - used)

    def shared_columns(
        self, shape: ItemShape, count: int, height: float, place: Place | None, values: Values
    ) -> tuple[list[Face], float]:
        """As `columns`, but a long text is a job, which the full kit and the lean one share."""
        if len(values["text"]) < _LONG_TEXT:
            return self.columns(shape, count, height, place, values)
        setup, words = replace(self.setup, is_lean=False), (values["title"], values["text"])
        job = ColumnsJob(setup, shape, count, height, place, *map(str, words))
        return run_all(draw_columns, [job])[0]

    def filler(
        self, shape: ItemShape, spare: float, name: str = "", size: Size | None = None
    ) -> Face:
        """A picture, by default the game's emblem, in the room at a face's foot if it suffices."""
        name, size = name or "art/emblem.svg", size or Size(_EMBLEM, _EMBLEM)
        scale = min(1, (spare - _PICTURE_MARGIN) / size.height, shape.column_width(1) / size.width)
        if self.theme.low_ink or scale * size.height < _LEAST_PICTURE:
            return ()
        if (name, size) not in self._pictures:
            values = {"picture": name}
            layout = self._lay_out("picture", size, 0, 1, "kit-picture.html", None, values)
            [self._pictures[name, size]] = self._keep(ScaledLayout(layout, 1, 1), 0, None)
        down = shape.face.height / 2 - shape.inset - spare / 2
        return (self._pictures[name, size]._replace(down=down, scale=scale),)

    def with_pdf(self, side: Face) -> Face:
        """A face with its PDF. Call this only once every face is laid out."""
        return tuple(layer if layer.pdf else layer._replace(pdf=self._pdf) for layer in side)

    @cached_property
    def _pdf(self) -> bytes:
        pages = [page for layout in self._layouts for page in layout.pages]
        return self._layouts[0].pdf(pages, lambda letter: find_in(self._layouts, letter))

    @cached_property
    def _portraits(self) -> PortraitDrawer:
        creation = load_creation(self.game) if has_creation(self.game) else None
        return PortraitDrawer(creation, self.theme, lambda _: self.kit.place)

    def _column(
        self,
        shape: ItemShape,
        room: Size,
        scale: float,
        place: Place | None,
        values: Values,
        margins: Margins = (),
    ) -> Layout:
        kind, size = f"{shape.kind}-column", room.grown(_COLUMN_EDGE)
        template, values = "kit-column.html", {**values, "kind": shape.kind}
        return self._lay_out(kind, size, _COLUMN_EDGE, scale, template, place, values, margins)

    def _lay_out(
        self,
        kind: str,
        size: Size,
        inset: float,
        scale: float,
        template: str,
        place: Place | None,
        values: Values,
        margins: Margins = (),
    ) -> Layout:
        page, inset = Size(size.width / scale, size.height / scale), inset / scale
        measures = {"page": page, "room": page.grown(-inset), "inset": inset, "scale": scale}
        body = Markup(render(self.theme, template, **self._names, **measures, **values))
        source = Markup(place_attribute(place or Place(self.game.folder / KIT)))
        html = render(self.theme, "kit-face.html", **measures, kind=kind, source=source, body=body)
        rules = "".join(
            f"@page :nth({number}) {{ margin-top: {inset + top / scale}mm;"
            f" margin-bottom: {inset + bottom / scale}mm }}"
            for number, top, bottom in margins
            if top or bottom
        )
        html = html.replace("</style>", f"{rules}</style>", 1)
        return lay_out(
            self.theme, html, self._css, is_mirrored=is_right_to_left(self.theme.language)
        )

    def _keep(self, fitted: ScaledLayout, edge: float, place: Place | None) -> list[Layer]:
        if len(self._layouts) >= limits.KIT_DESIGNS:
            raise SourceError(place, f"a kit's limit is {limits.KIT_DESIGNS} different faces")
        proofread(fitted.layout, edge=edge)
        self._layouts.append(fitted.layout)
        first, self._pages = self._pages, self._pages + len(fitted.layout.pages)
        return [Layer(b"", page, scale=fitted.scale) for page in range(first, self._pages)]
