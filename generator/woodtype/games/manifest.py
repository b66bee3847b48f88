"""What game.yaml may say."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from woodtype.bundle import COVER, GAME_THEME, ORNAMENT
from woodtype.diagnostics import Place, carry_on, collecting, did_you_mean
from woodtype.games.book_settings import BookSettings, Colour, CoverPictures
from woodtype.games.headers import HEADERS, key_of
from woodtype.games.page_names import Paper
from woodtype.sources.languages import language_code
from woodtype.sources.schema import Model, as_list, checked, invalid
from woodtype.sources.values import Fields, Node, Text, placed

FORMAT = 1


def _known_format(version: int) -> int:
    if version != FORMAT:
        message = f"this game is in format {version}, and this Woodtype reads format {FORMAT}"
        raise invalid(message, "upgrade Woodtype" if version > FORMAT else "")
    return version


def _language(tag: str) -> str:
    if not (code := language_code(tag)):
        raise invalid(f'"{tag}" is not a language code', "write en, de or pt-BR")
    return code


class Players(Model):
    """The fewest and the most players."""

    min: int = Field(default=1, ge=1)
    max: int = Field(default=8, ge=1, le=100)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise invalid(f'"min" is more than "max", which is {self.max}')
        return self


class Look(CoverPictures):
    """A game's theme, color, cover and fonts."""

    theme: Text = Text(GAME_THEME)
    """woodtype, plain, grimoire, signal, or the name of a folder in themes/."""
    accent: Colour = ""
    """By default, the theme's."""
    poster: tuple[Text, ...] = ()
    """The title's lines on the cover."""
    cover: Text = Text(COVER)
    ornament: Text = Text(ORNAMENT)
    fonts: dict[Literal["display", "text", "sans", "fallback"], Text | tuple[Text, ...]] = Field(
        default_factory=dict
    )
    """For each use, a font file in the game's folder, or a list of one family's files."""


class CardType(Model):
    """How the cards of one type look."""

    label: Text = Text()
    icon: Text = Text()
    color: Colour = ""
    back: Text = Text()
    """The words on the back. Types that are shuffled together share them."""


def _card_field(name: str) -> str:
    if key_of(name) not in HEADERS:
        raise invalid(f'a card has no field "{name}"', did_you_mean(name, HEADERS))
    return key_of(name)


class DeckSettings(Model):
    """Where a deck's cards are, and how they print. An option on the command line comes first."""

    file: Text = Text()
    """Its file, or folder of pictures. By default, the file in decks/ with the deck's name."""
    worksheet: Text = Text()
    table: Text = Text()
    """A table of the game, in place of a file. Each row is a card."""
    card: Text = Text()
    """Its size: poker, tarot, 70x100mm, circle:25mm, hex:40mm."""
    bleed: Text = Text()
    """A length, such as 3mm."""
    template: Text = Text()
    """A file in templates/, in place of card.html."""
    overflow: Literal["error", "continue"] | None = None
    """What becomes of a text that is too long for its card."""
    columns: dict[Annotated[str, AfterValidator(_card_field)], Text] = Field(default_factory=dict)
    """For a field such as title or text, the header of the column that holds it."""
    skip: Annotated[
        tuple[Text, ...], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)
    ] = ()
    """Columns to leave off."""

    @property
    def template_file(self) -> str:
        """The template's path from templates/, however it was written; empty if it has none."""
        name = self.template.replace("\\", "/").removeprefix("./").removeprefix("templates/")
        return f"{name}.html" if name and "." not in name else name

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.table and (self.file or self.worksheet):
            raise invalid('a deck comes from a "table" or from a "file", not both', "remove one")
        return self


def _deck_name(name: Text) -> Text:
    if not name or not name.isprintable() or {"/", "\\"} & set(name):
        raise invalid(
            f'"{name}" cannot name a deck', 'give it a plain name, and a path as its "file"'
        )
    return name


def _with_settings(decks: Any) -> Any:
    """A deck in a list, or with nothing after its name, has the default settings."""
    if isinstance(decks, list) and all(isinstance(name, str) for name in decks):
        return {name: {} for name in decks}
    if not isinstance(decks, dict):
        hint = 'write "decks: [one, two]", or indent "one: {card: tarot}" under it, with no "- "'
        raise invalid('"decks" must be a list of names, or a mapping of names to settings', hint)
    return {name: settings or {} for name, settings in decks.items()}


class Manifest(BookSettings):
    """A game's title, look and other settings."""

    format: Annotated[int, AfterValidator(_known_format)] = FORMAT
    """The version of the file formats."""
    title: Text
    tagline: Text = Text()
    blurb: Text = Text()
    language: Annotated[str, AfterValidator(_language)] = "en"
    gm: Text = Text("GM")
    """What the game calls its GM."""
    players: Players = Field(default_factory=Players)
    """How many get a character."""
    facts: dict[Text, Text] = Field(default_factory=dict)
    credits: Text = Text()
    unofficial: bool = False
    """Whether this is an edition of someone else's game."""
    terms: dict[str, Text] = Field(default_factory=dict)
    """How show() spells a formula's names."""
    paper: Paper | None = None
    """The paper to use where the person printing names none."""
    look: Look = Field(default_factory=Look)
    decks: Annotated[
        dict[Annotated[Text, AfterValidator(_deck_name)], DeckSettings],
        BeforeValidator(
            _with_settings, json_schema_input_type=dict[Text, DeckSettings | None] | list[Text]
        ),
    ] = Field(default_factory=dict)
    """The decks in order, as a list or with each one's settings. The first is the default."""
    card_types: dict[Text, CardType] = Field(default_factory=dict)


def valid_keys(source: Node) -> Fields:
    """Log the faults of a game.yaml, and keep the keys that have none."""
    with carry_on():
        checked(Manifest, source)
        return Fields(source if isinstance(source, Fields) else {})
    valid = Fields()
    for key, value in source.items() if isinstance(source, Fields) else ():
        if key == "decks" and isinstance(value, Fields):
            value = placed(Fields({n: _valid_settings(s) for n, s in value.items()}), value.place)
        trial = Fields({Text("title"): Text("?"), key: value})
        with collecting():
            checked(Manifest, trial)
            valid[key] = value
    return valid


def broken_decks(source: Node) -> frozenset[str]:
    """The decks whose settings have faults. Reading one without them would only add errors."""
    decks = source.get(Text("decks")) if isinstance(source, Fields) else None
    settings = decks.items() if isinstance(decks, Fields) else ()
    return frozenset(name for name, own in settings if own and _valid_settings(own) != own)


def _valid_settings(settings: Node) -> Fields:
    """As many of a deck's settings as have no fault."""
    valid = placed(Fields(), settings.place or Place(Path()))
    for key, value in settings.items() if isinstance(settings, Fields) else ():
        with collecting():
            checked(DeckSettings, placed(Fields({**valid, key: value}), valid.place))
            valid[key] = value
    return valid
