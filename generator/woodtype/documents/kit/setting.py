"""Set a kit's items. Each design is laid out once, however many copies are printed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from woodtype.characters.outline import fold
from woodtype.diagnostics import Place, SourceError, carry_on, stop_on_errors
from woodtype.documents.kit.boards import board
from woodtype.documents.kit.contents import CHARACTERS, items_of
from woodtype.documents.kit.copy import Copy, count, is_file, known_icon, read_copy
from woodtype.documents.kit.fitting import Fitted, fit
from woodtype.documents.kit.shapes import Shape, shape_of
from woodtype.documents.prose import prose_html
from woodtype.documents.sheet.draft import Lenient
from woodtype.games.game import load_game
from woodtype.games.kit import KIT, Item, load_kit
from woodtype.pdf.geometry import Size
from woodtype.render.proof import find_in
from woodtype.render.templates import render, stylesheet
from woodtype.render.theme import theme_of
from woodtype.sources import limits
from woodtype.sources.values import Text, plain

_COLUMN_GAP = 7  # mm, as in kit-base.css


@dataclass(frozen=True)
class Table:
    """Whom a kit is for, and what it is printed on."""

    folder: Path
    low_ink: bool
    paper: Size
    players: int


@dataclass(frozen=True)
class ItemsJob:
    table: Table
    numbers: tuple[int, ...]  # which of the kit's items
    has_characters: bool
    characters: str = "[]"  # as JSON, without their secrets


class Side(NamedTuple):
    pdf: bytes
    page: int
    scale: float = 1.0


class SetItem(NamedTuple):
    title: str
    shape: Shape
    designs: list[list[Side]]  # the sides of each
    copies: int = 1
    note: str = ""
    reader: str = ""  # a page is backed only by one for the same reader, if it has one


def set_items(job: ItemsJob) -> list[SetItem]:
    setter = Setter(job.table)
    items = items_of(load_kit(setter.game, job.table.players), job.has_characters)
    characters, drafts = json.loads(job.characters), []
    for number in job.numbers:
        with carry_on():
            drafts.append(setter.item(items[number], characters))
    stop_on_errors()
    pdf = setter.pdf()
    return [
        draft._replace(designs=[[s._replace(pdf=pdf) for s in sides] for sides in draft.designs])
        for draft in drafts
    ]


class Setter:
    """Faces go into one PDF, since each PDF costs its own copy of the fonts."""

    def __init__(self, table: Table) -> None:
        self.table, self.game = table, load_game(table.folder)
        self.theme = theme_of(self.game, table.low_ink)
        self._css = stylesheet(
            self.theme, "sheet-base.css", "prose.css", "odds.css", "kit-base.css", "kit.css"
        )
        self._faces: list[Fitted] = []
        self._names = {
            "game": plain(self.game.manifest.model_dump()),
            "rules": self.game.rules.constants(),
            "players": table.players,
        }

    def item(self, item: Item, characters: Sequence[Mapping[str, Any]]) -> SetItem:
        game, players, shape = self.game, self.table.players, shape_of(item, self.table.paper)
        front = (
            read_copy(game, item.subject) if is_file(item.subject) else Copy(item.subject, Text())
        )
        if front.is_for_gm and item.reader != "gm":
            message = f"{item.subject} is for the GM alone, so it cannot be for the table"
            raise SourceError(item.place, message, 'remove "for", or the file\'s "audience"')
        copies = count(game, item.copies, players, 0, limits.KIT_PIECES)
        rows = self._rows(item, characters)
        sides = [(front, item.template or f"kit-{item.kind}.html")]
        sides += [(read_copy(game, item.back), "kit-cards.html")] if item.back else []
        sides += [(Copy(Text(), Text()), "kit-screen-back.html")] if item.kind == "screen" else []
        designs = [
            [
                side
                for copy, template in sides
                for side in self._set(item, shape, copy, template, row)
            ]
            for row in (rows if copies else ())
        ]
        if item.each and is_file(item.subject):
            title = item.title or item.each.replace("_", " ").capitalize()
        else:
            title = item.title or game.rules.expand(front.heading, {"players": players})
        reader = item.reader if item.kind == "page" and not item.alone else ""
        title = str(title or Path(item.subject).stem.capitalize())
        return SetItem(title, shape, designs, copies, str(item.note), reader)

    def face(self, shape: Shape, template: str, place: Place | None, **values: Any) -> list[Side]:
        """Its sides, whose PDF is yet to be written."""

        def body(**measures: object) -> str:
            return render(self.theme, template, **self._names, **values, **measures)

        if len(self._faces) >= limits.KIT_DESIGNS:
            raise SourceError(place, f"a kit's limit is {limits.KIT_DESIGNS} different faces")
        first = sum(len(face.layout.pages) for face in self._faces)
        place = place or Place(self.game.folder / KIT)
        self._faces.append(face := fit(self.theme, self._css, shape, body, place))
        return [Side(b"", first + page, face.scale) for page in range(len(face.layout.pages))]

    def pdf(self) -> bytes:
        layouts = [face.layout for face in self._faces]
        pages = [page for layout in layouts for page in layout.pages]
        return layouts[0].pdf(pages, lambda letter: find_in(layouts, letter)) if pages else b""

    def _rows(self, item: Item, characters: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
        if not item.each:
            return [{}]
        if item.each == CHARACTERS and not characters:
            hint = 'add a character.yaml, and take "pregens" out of "without"'
            raise SourceError(item.each.place, "this kit has no characters", hint)
        rows = characters if item.each == CHARACTERS else self.game.table(item.each).rows
        if len(rows) > limits.KIT_DESIGNS:
            message = f"a kit's limit is {limits.KIT_DESIGNS} different faces"
            raise SourceError(item.each.place, message, "print so many cards as a deck")
        return [{fold(key): plain(value) for key, value in row.items()} for row in rows]

    def _set(
        self, item: Item, shape: Shape, copy: Copy, template: str, row: dict[str, Any]
    ) -> list[Side]:
        if not any(self.theme.inside(folder, template) for folder in self.theme.folders):
            hint = "put it in the game's templates folder"
            raise SourceError(item.template.place, f'there is no template "{template}"', hint)
        given = {**row, "players": self.table.players}
        columns = item.columns or {"page": 2, "screen": 3}.get(item.kind, 1)
        measure = (shape.face.width - 2 * shape.inset + _COLUMN_GAP) / columns - _COLUMN_GAP
        is_compact = item.kind != "page"
        text = copy.text.strip() and prose_html(
            self.game, self.theme, copy.text, measure, given, is_compact
        )
        return self.face(
            shape,
            template,
            copy.text.place or item.place,
            title=str(self.game.rules.expand(copy.heading, given)),
            text=text,
            columns=columns,
            sign=known_icon(self.theme, item.icon),
            row=Lenient(row),
            **board(self.game, self.theme, item, self.table.players),
        )
