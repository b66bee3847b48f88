"""kit.yaml: what one table needs for one evening."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from woodtype.games.game import Game
from woodtype.sources.schema import Model, checked, invalid
from woodtype.sources.values import Text
from woodtype.sources.yes_no import yes_or_no

KIT = "kit.yaml"

Kind = Literal["page", "cards", "tent", "screen", "tokens", "mat"]
Share = Literal["full", "half", "third", "quarter", "sixth", "eighth", "ninth", "twelfth"]

TEXT_KINDS = ("page", "cards", "screen")  # these are nothing but their text

_InLean = Literal["yes", "no", "only", "replaced", "unsaid"]
_TAKES: dict[Kind, set[str]] = {
    "page": {"reader", "alone", "columns"},
    "cards": {"copies", "each", "size", "sideways", "back", "icon"},
    "tent": {"copies", "each", "size", "sideways", "icon"},
    "screen": {"copies", "size", "sideways"},
    "tokens": {"copies", "icon"},
    "mat": {"copies", "size", "sideways", "track", "spaces"},
}


class Mark(Model):
    """A space of a track that stands out."""

    at: Text
    """A formula for the space's number."""
    label: Text = Text()
    icon: Text = Text()


class TrackOdds(Model):
    """Odds to print along a track."""

    table: Text
    """A table of odds.yaml."""
    label: Text
    where: dict[Text, Text] = Field(default_factory=dict)
    """A formula for each of the table's axes but the one that runs along the track."""


class Track(Model):
    """A row of numbered spaces on a mat."""

    start: Text = Field(default=Text("0"), alias="from")
    """A formula for the first space's number."""
    to: Text
    """A formula for the last space's number."""
    lanes: tuple[Text, ...] = Field(default=(), max_length=4)
    """A name for each copy of the track."""
    beyond: Text = Text()
    """The word in one more space, after the last."""
    marks: tuple[Mark, ...] = ()
    """Spaces that stand out."""
    odds: tuple[TrackOdds, ...] = Field(default=(), max_length=4)
    """Chances to print in each space."""


class Space(Model):
    """A place for cards on a mat."""

    label: Text
    text: Text = Text()
    icon: Text = Text()
    copies: Text = Text("1")
    """A formula for how many such spaces there are."""


class Entry(Model):
    """Something that the full kit has, or the lean kit, or both."""

    lean: Text = Text()
    """Whether the lean kit has it: `yes`, `no`, `only`, or else what to use in its place."""

    @property
    def in_lean(self) -> _InLean:
        if (answer := yes_or_no(self.lean)) is not None:
            return "yes" if answer else "no"
        if not (words := self.lean.strip().lower()):
            return "unsaid"
        return "only" if words == "only" else "replaced"


class Line(Entry):
    """An entry of a list on the kit's first page."""

    text: Text

    def words(self, is_lean: bool) -> str:
        return str(self.lean if is_lean and self.in_lean == "replaced" else self.text)


def _as_line(value: Any) -> Any:
    return value if isinstance(value, dict) else {"text": value}


Lines = tuple[Annotated[Line, BeforeValidator(_as_line, Line | Text)], ...]


class Item(Entry):
    """One kind of piece. The kind's value is a Markdown file, or else a title."""

    page: Text = Text()
    """Pages to read, kept whole."""
    cards: Text = Text()
    """Cards to cut out."""
    tent: Text = Text()
    """A sign that folds to stand, the same on both sides."""
    screen: Text = Text()
    """Three panels that fold to stand, with the text inside."""
    tokens: Text = Text()
    """Small squares to cut out."""
    mat: Text = Text()
    """A track, or spaces for cards, above the text."""
    title: Text = Text()
    """Its name on the kit's first page. By default, the file's first heading."""
    note: Text = Text()
    """What the first page says about it."""
    copies: Text = Text("1")
    """A formula, such as `players`."""
    each: Text = Text()
    """A table, or `characters`: one piece for each row, whose fields its text can use."""
    size: Share | None = None
    """Its share of a sheet of paper."""
    sideways: bool | None = None
    """Swap its width and height."""
    back: Text = Text()
    """A Markdown file for the other side."""
    template: Text = Text()
    """A template in place of the kind's own."""
    icon: Text = Text()
    columns: int | None = Field(default=None, ge=1, le=4)
    """Of a page's text. By default, two."""
    reader: Literal["gm", "table"] = Field(default="gm", alias="for")
    """Who sees this page. Only pages for the same reader are printed back to back."""
    alone: bool = False
    """Print no other page on its sheet."""
    track: Track | None = None
    spaces: tuple[Space, ...] = ()
    """Places the size of a poker card."""

    @property
    def kind(self) -> Kind:
        return next(kind for kind in _TAKES if getattr(self, kind))

    @property
    def subject(self) -> Text:
        subject: Text = getattr(self, self.kind)
        return subject

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in _TAKES) != 1:
            hint = f"start it with one of: {', '.join(get_args(Kind))}"
            raise invalid("each of the contents must be of one kind", hint)
        known = {self.kind, "title", "note", "template", "lean", *_TAKES[self.kind]}
        for name in sorted(self.model_fields_set - known):
            takers = " or ".join(f'"{kind}"' for kind, keys in _TAKES.items() if name in keys)
            key = Item.model_fields[name].alias or name
            raise invalid(f'"{key}" does not go with "{self.kind}"', f"it goes with {takers}")
        if self.kind in ("tent", "tokens") and self.in_lean in ("yes", "only"):
            message = f"a lean kit has nothing to cut or fold, so it has no {self.kind}"
            raise invalid(message, 'say what to use instead, as in "lean: Use coins."')
        return self

    @property
    def is_for_each_player(self) -> bool:
        return bool(re.search(r"\bplayers\b", self.copies))

    @property
    def is_text(self) -> bool:
        """Whether it is nothing but its Markdown, and so can be printed as a page."""
        return self.kind in TEXT_KINDS and not self.template

    def uncut(self) -> "Item":
        """The item with nothing to cut or fold: its text as a page, or else on a whole sheet."""
        if self.kind == "page":
            return self
        if not self.is_text:
            return self.model_copy(update={"size": "full"})
        reader = "table" if self.is_for_each_player else "gm"
        page = {self.kind: Text(), "page": self.subject, "reader": reader, "copies": Text("1")}
        return self.model_copy(update=page | {"size": None, "sideways": None, "icon": Text()})


class KitDeck(Model):
    """The deck that a kit includes."""

    name: Text = Text()
    """Which of the game's decks. By default, the first."""
    blanks: int = Field(default=0, ge=0, le=100)
    """How many cards to write on."""
    reserve: dict[Text, Text] = Field(default_factory=dict)
    """For a type of card, a formula for how many must be left when the pregens are dealt."""


class Kit(Model):
    """What a game's kit holds, besides or instead of the standard pieces."""

    bring: Lines = ()
    """What the table needs besides paper."""
    setup: Lines = ()
    """What to do before play, step by step."""
    spares: int = Field(default=2, ge=0, le=20)
    """How many more pregens there are than players."""
    without: tuple[Literal["pregens", "tents", "safety", "deck"], ...] = ()
    """Standard pieces to leave out."""
    deck: KitDeck = Field(default_factory=KitDeck)
    contents: tuple[Item, ...] = ()
    """The game's own pieces."""

    def in_full(self) -> "Kit":
        """The kit without what is for the lean kit only."""
        return self._with([item for item in self.contents if item.in_lean != "only"], "only")

    def in_lean(self) -> "Kit":
        """The kit with nothing to cut or fold, and no spare characters."""
        kit = self._with([item.uncut() for item in self._lean_items()], "no")
        without = (*self.without, "tents", "safety")
        return kit.model_copy(update={"spares": 0, "without": without})

    def lacking_in_lean(self) -> list[Item]:
        """The items that the lean kit must say what to use in place of."""
        kept = self._lean_items()
        return [item for item in self.contents if item not in kept and item.in_lean != "no"]

    def _lean_items(self) -> list[Item]:
        """Its pages, and whatever asks to be in. With no page for the table, the rules card too."""
        unsaid = [item for item in self.contents if item.in_lean == "unsaid"]
        kept = [item for item in self.contents if item.in_lean in ("yes", "only")]
        kept += [item for item in unsaid if item.kind == "page"]
        if not any(item.uncut().reader == "table" for item in kept):
            kept += [item for item in unsaid if item.is_text and item.is_for_each_player][:1]
        return [item for item in self.contents if item in kept]

    def _with(self, contents: list[Item], dropped: _InLean) -> "Kit":
        def kept(lines: Lines) -> Lines:
            return tuple(line for line in lines if line.text and line.in_lean != dropped)

        lists = {"bring": kept(self.bring), "setup": kept(self.setup)}
        return self.model_copy(update={"contents": tuple(contents), **lists})


def kit_names(game: Game, players: int, is_lean: bool = False) -> dict[str, Any]:
    """The names that a kit adds for formulas. A game's own rule called `lean` comes first."""
    return {"players": players} | ({} if "lean" in game.rules.entries else {"lean": is_lean})


def load_kit(game: Game, players: int, is_lean: bool = False) -> Kit:
    """Read kit.yaml, whole, for so many players. Without it, a kit has only the standard pieces."""
    node, names = game.read(KIT), kit_names(game, players, is_lean)
    return checked(Kit, game.rules.expand_all(node, names)) if node else Kit()
