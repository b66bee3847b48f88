"""What to print, and what comes back. Plain values with no heavy imports: they are cache keys."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from woodtype.games.page_names import Paper
from woodtype.impose.geometry import Flip, Shape, Size
from woodtype.impose.sizes import PAPER_SIZES
from woodtype.theme.appearance import Appearance

FileType = Literal["pdf", "json", "yaml"]
Edition = Literal["screen", "print", "booklet"]
Audience = Literal["all", "players"]
Layout = Literal["duplex", "manual", "fold", "fronts", "single"]
Overflow = Literal["error", "continue"]
BookShopName = Literal["drivethrurpg", "kdp", "lulu", "mixam"]
CardShopName = Literal["drivethrucards"]
CardTarget = Literal["tts", "gamecrafter", "mpc", CardShopName]
ScreenTarget = Literal["epub", "web", "markdown", "itch"]
Target = Literal[CardTarget, BookShopName, ScreenTarget]

_LONG_TEXT = 50_000  # bytes of Markdown


@dataclass(frozen=True)
class Printer:
    """The printer's settings."""

    paper: Paper | None = None  # None leaves it to the game, and then to Letter
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)  # mm, right and down
    low_ink: bool = False
    dpi: int | None = 300  # of pictures; None keeps their own
    theme: str = ""  # in place of the one that a game or a file names
    lang: str = ""  # likewise, the language

    @property
    def appearance(self) -> Appearance:
        """The settings that change how pieces look."""
        return Appearance(self.low_ink, self.theme, self.lang)

    def paper_name(self, preferred: Paper | None = None) -> Paper:
        """The paper that was asked for; else the game's; else Letter."""
        return self.paper or preferred or "letter"

    def paper_size(self, preferred: Paper | None = None) -> Size:
        """The size of the paper that `paper_name` gives."""
        return PAPER_SIZES[self.paper_name(preferred)]


@dataclass(frozen=True)
class OutputFile:
    """One finished file."""

    name: str  # tells apart the files of one order; names the file in an export's folder
    content: bytes | Path  # a large file waits in the run's temporary folder
    title: str = ""
    pages: int = 0
    printing: str = ""  # how to print it, in a sentence
    players: int = 0  # that a kit is for

    @property
    def data(self) -> bytes:
        """The file's bytes."""
        return self.content.read_bytes() if isinstance(self.content, Path) else self.content


@dataclass(frozen=True)
class Order:
    """What to print. `maker` names the module with its `make(order) -> list[OutputFile]`."""

    maker: ClassVar[str]
    repeats_jobs: ClassVar[bool] = False  # its files have some jobs in common
    replaces: ClassVar[tuple[str, ...]] = ()  # patterns for the names of its files in a folder
    sources: tuple[Path, ...]  # games' folders or loose files, resolved
    printer: Printer = Printer()

    @property
    def hands_out_jobs(self) -> bool:
        """Whether it has so much work to share that a worker is started early."""
        return False


@dataclass(frozen=True)
class BookOrder(Order):
    """A rulebook, from games or Markdown files."""

    maker = "woodtype.documents.book.make"
    edition: Edition = "screen"
    size: str | None = None
    audience: Audience = "all"

    @property
    def hands_out_jobs(self) -> bool:
        """A short book is laid out before a worker would be of use."""
        try:
            texts = [p for s in self.sources for p in (s.glob("rulebook/*") if s.is_dir() else [s])]
            return sum(path.stat().st_size for path in texts) > _LONG_TEXT
        except OSError:  # which reading them will explain
            return False


@dataclass(frozen=True)
class ShopBookOrder(Order):
    """A book's interior and cover, for a print shop."""

    maker = "woodtype.documents.export.shop_book"
    replaces = ("interior.pdf", "cover.pdf", "proof.pdf")
    shop: BookShopName = "lulu"
    size: str | None = None
    audience: Audience = "all"
    gray: bool = False
    profile: Path | None = None
    spine: float | None = None  # mm; None works it out from the pages


@dataclass(frozen=True)
class ScreenOrder(Order):
    """A book for screens. Its `size` is that of the cover, and of any PDFs."""

    target: ClassVar[ScreenTarget]
    size: str | None = None
    audience: Audience = "all"


class EpubOrder(ScreenOrder):
    """A book for e-readers."""

    maker = "woodtype.documents.export.screens.epub"
    target = "epub"


class WebOrder(ScreenOrder):
    """A book as a static site."""

    maker = "woodtype.documents.export.screens.web"
    target = "web"


class MarkdownOrder(ScreenOrder):
    """A book as plain Markdown."""

    maker = "woodtype.documents.export.screens.markdown"
    target = "markdown"


class ItchOrder(ScreenOrder):
    """The files of a book's download page."""

    maker = "woodtype.documents.export.screens.itch"
    hands_out_jobs = True
    repeats_jobs = True
    target = "itch"


@dataclass(frozen=True)
class ChapterOrder(Order):
    """One chapter alone, for a preview. A lone Markdown file gives its whole book."""

    maker = "woodtype.documents.book.preview"
    chapter: Path = Path()
    size: str | None = None


@dataclass(frozen=True)
class DeckOrder(Order):
    """Cards on sheets, or as data."""

    maker = "woodtype.documents.deck.make"
    hands_out_jobs = True
    form: FileType = "pdf"
    layout: Layout = "duplex"
    # None leaves these three to the deck's settings in game.yaml.
    card: Shape | None = None
    bleed: float | None = None
    overflow: Overflow | None = None
    reverse_backs: bool = False
    decks: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    numbers: tuple[tuple[int, int], ...] = ()
    changed: Path | None = None
    columns: tuple[tuple[str, str], ...] = ()
    skipped_columns: tuple[str, ...] = ()
    blanks: int = 0


@dataclass(frozen=True)
class BoxOrder(DeckOrder):
    """A tuck box that holds these cards."""

    maker = "woodtype.documents.box.make"
    thickness: float = 0.32  # of one card, in mm


class CalibrationOrder(Order):
    """The sheet that measures the back offset."""

    maker = "woodtype.documents.deck.calibration"


@dataclass(frozen=True)
class CardImagesOrder(DeckOrder):
    """A picture of each face, for a print shop."""

    maker = "woodtype.documents.export.card_images"
    replaces = ("fronts/*.png", "backs/*.png")
    vendor: Literal["gamecrafter", "mpc"] = "gamecrafter"


@dataclass(frozen=True)
class ShopCardsOrder(DeckOrder):
    """Cards in one PDF, for a print shop."""

    maker = "woodtype.documents.export.shop_cards"
    replaces = ("cards.pdf", "proof.pdf")
    shop: CardShopName = "drivethrucards"
    profile: Path | None = None


@dataclass(frozen=True)
class TabletopOrder(DeckOrder):
    """A deck for Tabletop Simulator."""

    maker = "woodtype.documents.export.tabletop"
    replaces = ("faces-*.png", "backs-*.png", "[!.]*.json")
    base_url: str = ""


@dataclass(frozen=True)
class SheetOrder(Order):
    """A character sheet, blank or filled from a file."""

    maker = "woodtype.documents.sheet.make"
    characters: Path | None = None
    each: str = ""  # a step of character.yaml: a blank for each row that it can pick
    house_rules: bool = False
    flatten: bool = False


@dataclass(frozen=True)
class PregensOrder(Order):
    """Ready-made characters."""

    maker = "woodtype.documents.pregens"
    form: FileType = "pdf"
    count: int = 6
    seed: int = 1
    pins: tuple[str, ...] = ()
    flatten: bool = False


@dataclass(frozen=True)
class KitOrder(Order):
    """All that one table needs."""

    maker = "woodtype.documents.kit.make"
    players: int | None = None
    seed: int = 1
    with_deck: bool = True
    lean: bool = False


@dataclass(frozen=True)
class WordsOrder(Order):
    """The list of the words that Woodtype prints, for a game or for a folder's loose files."""

    maker = "woodtype.documents.word_list"
    is_game: bool = False


@dataclass(frozen=True)
class OddsOrder(Order):
    """A game's odds, as data."""

    maker = "woodtype.documents.odds.make"
    form: FileType = "json"
