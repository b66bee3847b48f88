"""Draw a kit's items. Each design is laid out once, however many copies are printed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from woodtype.diagnostics import SourceError, carry_on, stop_on_errors
from woodtype.documents.kit.faces import FaceDrawer, KitSetup
from woodtype.documents.kit.kit_text import KitText, is_file, read_kit_text, whole_number
from woodtype.documents.kit.mats import mat_values
from woodtype.documents.kit.shapes import ItemShape, shape_of
from woodtype.documents.prose.reader import prose_html
from woodtype.documents.sheet.fields import BlankIfMissing
from woodtype.engine.layout import collector_paused
from woodtype.games.kit import TEXT_KINDS, Item, Kit
from woodtype.impose.geometry import Spot
from woodtype.impose.pieces import Face, Piece, moved, paired
from woodtype.rules.names import normalize_name
from woodtype.rules.tables import row_scope
from woodtype.sources import limits
from woodtype.sources.values import Text, plain
from woodtype.sources.wording import Wording
from woodtype.theme.icons import known_icon

Rows = Sequence[Mapping[str, Any]]

CHARACTERS = "characters"  # the value of "each" that makes a design for each pregen

_SPARE_TENT = Text("woodtype/kit-name.html")  # the template of a tent with no name


@dataclass(frozen=True)
class ItemsJob:
    """Some of a kit's items, to draw into one PDF."""

    setup: KitSetup
    numbers: tuple[int, ...]  # which of the kit's items
    has_characters: bool
    characters: str = "[]"  # as JSON, without their secrets


class DrawnItem(NamedTuple):
    """An item of a kit, ready to place."""

    title: str
    shape: ItemShape
    designs: list[list[Face]]  # the faces of each
    copies: int = 1
    note: str = ""
    reader: str = ""  # a page is backed only by one for the same reader, if it has one
    is_spare: bool = False  # printed only to use up a sheet

    @property
    def total(self) -> int:
        """How many of it are printed."""
        return len(self.designs) * self.copies

    def pieces(self) -> list[Piece]:
        """Every copy of every design."""
        designs = self.designs * self.copies
        return [piece for faces in designs for piece in paired(self.shape.size, faces)]


@collector_paused()
def draw_items(job: ItemsJob) -> list[DrawnItem]:
    """The job that draws items."""
    faces, characters, done = FaceDrawer(job.setup), json.loads(job.characters), []
    items = items_of(faces.kit, job.has_characters, faces.theme.wording)
    for number in job.numbers:
        with carry_on():
            done.append(_ItemDrawer(faces, items[number]).draw(characters))
    stop_on_errors()
    return [
        item._replace(designs=[list(map(faces.with_pdf, sides)) for sides in item.designs])
        for item in done
    ]


class _ItemDrawer:
    """Draws one item."""

    def __init__(self, faces: FaceDrawer, item: Item) -> None:
        self.faces, self.game, self.theme = faces, faces.game, faces.theme
        self.item, self.players = item, faces.setup.players
        self.shape = shape_of(item, faces.setup.paper)

    def draw(self, characters: Rows) -> DrawnItem:
        """Check the item, and draw a design for each of its rows."""
        game, item, subject = self.game, self.item, self.item.subject
        front = read_kit_text(game, subject) if is_file(subject) else KitText(subject, Text())
        if front.is_for_gm and item.reader != "gm":
            message = f"{subject} is for the GM alone, so it cannot be for the table"
            raise SourceError(item.place, message, 'remove "for", or the file\'s "audience"')
        name = item.template
        if item.kind in TEXT_KINDS and not (name or is_file(subject)):
            message = f'"{subject}" is not a Markdown file'
            raise SourceError(subject.place, message, 'name a .md file, or add a "template"')
        if name and not self.theme.template(name):
            hint = "put it in the game's templates folder"
            raise SourceError(name.place, f'there is no template "{name}"', hint)
        texts = [(front, str(name))]  # each with its template
        if item.back:
            texts.append((read_kit_text(game, item.back), ""))
        elif item.kind == "screen":
            texts.append((KitText(Text(), Text()), "kit-screen-back.html"))
        copies = whole_number(game, item.copies, self.players, 0, limits.KIT_PIECES)
        rows, designs = self._rows(characters) if copies else (), []
        if item.kind == "page":
            designs.append(self._page(front, [text for text, _ in texts], rows, str(name)))
        for row in rows if item.kind != "page" else ():
            faces = [face for text, template in texts for face in self._draw(text, template, row)]
            designs.append([self._tent(face) for face in faces] if item.kind == "tent" else faces)
        reader = item.reader if item.kind == "page" and not item.alone else ""
        title = title_of(self.faces, item)
        return DrawnItem(
            title, self.shape, designs, copies, str(item.note), reader, item.template is _SPARE_TENT
        )

    def _page(self, front: KitText, texts: list[KitText], rows: Rows, template: str) -> list[Face]:
        """A page's sides. Cards that are printed as a page run on, each under its own heading."""
        if not self.item.each and len(texts) == 1:
            return self._draw(front, template, {})
        sections = []
        for row, text in product(rows, texts):
            if text.heading and (self.item.each or text is not front):
                heading = Text(f"## {text.heading}", text.heading.place)
                sections.append(self._html(heading, row, is_plain=True))
            sections.append(self._html(text.text, row, is_plain=True))
        heading = Text(title_of(self.faces, self.item)) if self.item.each else front.heading
        return self._draw(front._replace(heading=heading), "", {}, Markup().join(sections))

    def _rows(self, characters: Rows) -> Rows:
        if not (each := self.item.each):
            return [{}]
        if each == CHARACTERS and not characters:
            hint = 'add a character.yaml, and take "pregens" out of "without"'
            raise SourceError(each.place, "this kit has no characters", hint)
        rows = characters if each == CHARACTERS else self.game.table(each).rows
        if len(rows) > limits.KIT_DESIGNS:
            message = f"a kit's limit is {limits.KIT_DESIGNS} different faces"
            raise SourceError(each.place, message, "print so many cards as a deck")
        return [{normalize_name(key): plain(value) for key, value in row.items()} for row in rows]

    def _tent(self, face: Face) -> Face:
        """A face on both slopes of a tent, upside down on the upper one."""
        shift = self.shape.size.height / 4
        return moved(face, Spot(0, shift)) + moved(face, Spot(0, -shift, turn=180))

    def _html(self, text: Text, row: Mapping[str, Any], is_plain: bool) -> Markup:
        columns = 1 if self.item.template else self.item.columns or self.shape.columns
        for_players = self.item.reader != "gm"
        return text_html(self.faces, self.shape, text, row, columns, is_plain, for_players)

    def _draw(
        self, source: KitText, template: str, row: Mapping[str, Any], html: Markup | None = None
    ) -> list[Face]:
        """Draw a text's faces. With no template, the kind's own is used, and the type may grow."""
        faces, item, shape = self.faces, self.item, self.shape
        given, place = _formula_names(faces, row), source.text.place or item.place
        columns = item.columns or shape.columns
        is_plain = not template and item.kind in TEXT_KINDS and not row
        text = html or self._html(source.text, row, is_plain)
        values = {
            "title": str(self.game.rules.expand(source.heading, given)),
            "text": text,
            "sign": known_icon(self.theme, item.icon),
            "row": BlankIfMissing(row),
            **mat_values(self.game, self.theme, item, self.players),
        }
        largest = shape.largest if is_plain and text and item.kind == "cards" else 1
        face, spare = faces.face(shape, template or f"kit-{item.kind}.html", place, largest, values)
        sides = [face]
        if is_plain and item.kind != "cards":
            texts, spare = faces.shared_columns(shape, columns, spare, place, values)
            sides = [face + layers for layers in texts]
        if is_plain and text and item.kind != "screen":
            sides[-1] += faces.filler(shape, spare)
        return sides


def _formula_names(faces: FaceDrawer, row: Mapping[str, Any]) -> dict[str, Any]:
    return {**(row_scope(row) if row else {}), **faces.formula_names}


def text_html(
    faces: FaceDrawer,
    shape: ItemShape,
    text: Text,
    row: Mapping[str, Any],
    columns: int,
    may_grow: bool,
    for_players: bool = False,
) -> Markup:
    """Markdown as HTML, with its tables fitted to a column of an item."""
    if not text.strip():
        return Markup()
    width = shape.column_width(columns) / (shape.largest if may_grow else 1)
    given = _formula_names(faces, row)
    compact = shape.kind != "page"
    return prose_html(faces.game, faces.theme, text, width, given, compact, for_players)


def title_of(faces: FaceDrawer, item: Item) -> str:
    """An item's name on the kit's first page."""
    if item.title or not is_file(item.subject):
        return str(item.title or item.subject)
    if item.each == CHARACTERS:
        return faces.theme.wording.gettext("Characters")
    if item.each:
        return item.each.replace("_", " ").capitalize()
    heading = read_kit_text(faces.game, item.subject).heading
    title = faces.game.rules.expand(heading, faces.formula_names)
    return str(title or Path(item.subject).stem.capitalize())


def items_of(kit: Kit, has_characters: bool, wording: Wording) -> list[Item]:
    """The kit's own items, then the name tents and safety card unless it goes without them."""
    items = list(kit.contents)
    if "tents" not in kit.without:
        tents = Item(tent=Text(wording.gettext("Name tents")), template=Text("kit-name.html"))
        many = {"each": Text(CHARACTERS)} if has_characters else {"copies": Text("players")}
        items.append(tents.model_copy(update=many))
        if has_characters:
            spare = Text(wording.gettext("Spare name tents"))
            items.append(Item(tent=spare, template=_SPARE_TENT))
    if "safety" not in kit.without:
        title = Text(wording.gettext("Safety card"))
        items.append(Item(cards=title, template=Text("kit-safety.html"), size="sixth"))
    return items
