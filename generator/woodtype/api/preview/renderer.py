"""The preview's work. It runs in a worker, which keeps the sources in memory between saves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from woodtype.api.naming import default_name
from woodtype.api.preview import card_values
from woodtype.api.preview.cards_view import CardsView
from woodtype.api.preview.choices import choices_for
from woodtype.api.preview.edits import Edits
from woodtype.api.preview.messages import (
    Download,
    MenuEntry,
    Outline,
    PreviewPages,
    Request,
    Subject,
)
from woodtype.api.preview.pages_view import PagesView
from woodtype.diagnostics import Stopped, carry_on, collecting, stop_on_errors, usage_errors_at
from woodtype.documents.catalogue import Catalogue, catalogue
from woodtype.documents.jobs import make_planned_files
from woodtype.documents.orders import BookOrder, ChapterOrder, DeckOrder, Order, Printer
from woodtype.games.cards import Card
from woodtype.games.chapters import chapter_paths
from woodtype.games.deck_sources import deck_sources
from woodtype.games.finder import is_game
from woodtype.games.game import Game, load_game
from woodtype.games.headers import Columns
from woodtype.games.spreadsheet_cards import worksheets_of_cards
from woodtype.pipeline import settings
from woodtype.sources import store
from woodtype.sources.front_matter import is_downloaded_brew
from woodtype.sources.records import Record, record
from woodtype.sources.suffixes import LOOSE_DECKS, WORKBOOKS

CHAPTERS = "chapters"
LIVE, WHOLE = "As you write", "As it prints"
_LABELS = {"players-guide": "Players’ guide", "sheet": "Character sheet", "deck": "Deck sheets"}
_LABELS |= {"kit-lean": "Lean kit"}
_PREFIXES = {"deck-": "Deck sheets", "sheet-each-": "Sheets"}
_MOST_RENDERERS = 4  # one for each set of options that was chosen lately

View = CardsView | PagesView


class Renderer:
    """The views of one game or file."""

    def __init__(self, subject: Subject, edits: Edits | None = None) -> None:
        self.subject, self.title = subject, subject.source.name
        self.views: dict[str, View] = {}
        self.entries: list[MenuEntry] = []
        self.generation = -1
        self.answer = cache(store.answer)
        self._game: Game | None = None
        self._edits = edits or Edits()
        self._found: Record[None] = Record((), {}, ())
        self._refreshed: dict[str, Record[None]] = {}

    def view(self, request: Request) -> tuple[str, View | None]:
        """Catch up with the files, once for each generation, and find a view or else the first."""
        if request.generation != self.generation:
            self.generation = request.generation
            self.answer.cache_clear()
            self._refreshed.clear()
            self._found = record(self._find_views)
        with carry_on():
            self._found.replay()
        name = request.view or next(iter(self.views), "")
        if not (view := self.views.get(name)):
            return "", None
        if name not in self._refreshed:
            self._refreshed[name] = record(self._refresh, view)
        with carry_on():
            self._refreshed[name].replay()
        return name, view

    def outline(self, request: Request) -> Outline:
        """List the views, and describe one."""
        name, view = self.view(request)
        if not view:
            return Outline(self.title, tuple(self.entries))
        return Outline(
            self.title,
            tuple(self.entries),
            choices_for(self.subject.source, self._game, view.order),
            name,
            count=len(view.units.keys),
            version=view.version,
            units=None if view.version == request.version else view.units,
            **view.details(),
        )

    def _refresh(self, view: View) -> None:
        with usage_errors_at(self.subject.source):  # an edit can spoil an option
            view.refresh(self.answer)

    def _find_views(self) -> None:
        """Find what there is to show. A view that is still wanted keeps what it has read."""
        source, printer = self.subject.source, settings.printer(self.subject.printer)
        pieces: Catalogue
        chapters: list[Path] = []
        decks: dict[str, tuple[Path, str]] = {}  # each one's file and worksheet
        if is_game(source):
            game = self._game = load_game(source, printer.lang)
            pieces, self.title = catalogue((source, printer)), str(game.manifest.title)
            chapters = chapter_paths(game)
            decks = {n: (d.path, d.worksheet) for n, d in deck_sources(game).items() if d.path}
        elif _holds_cards(source):
            decks = {sheet: (source, sheet) for sheet in worksheets(self.subject, printer) or [""]}
            pieces = {
                f"deck-{sheet}.pdf" if len(decks) > 1 else "deck.pdf": self._deck(printer, sheet)
                for sheet in decks
            }
        else:
            pieces, chapters = {"book.pdf": BookOrder((source,), printer)}, [source]
        self._edits.chapters.refresh(chapters)

        views: dict[str, View] = {}
        entries = []
        if chapters:
            size = self.subject.book.get("size")
            orders = {p.name: ChapterOrder((source,), printer, p, size) for p in chapters}
            views[CHAPTERS] = self._pages(CHAPTERS, {**orders})
            entries.append(MenuEntry(CHAPTERS, "Chapters" if source.is_dir() else "Pages", LIVE))
        for deck, (path, sheet) in decks.items():
            name = f"cards/{path.name if deck in (path.stem, '') else deck}"
            views[name] = self._cards(name, self._deck(printer, deck), path, sheet)
            entries.append(MenuEntry(name, f"Cards: {deck}" if len(decks) > 1 else "Cards", LIVE))
        for name, piece in pieces.items():
            views[name] = self._pages(name, {name: self._with_options(piece)})
            entries.append(MenuEntry(name, _label(name), WHOLE))
        self.views, self.entries = views, entries

    def _deck(self, printer: Printer, name: str) -> DeckOrder:
        options = {**self.subject.cards, "decks": (name,) if name else ()}
        return DeckOrder((self.subject.source,), printer, **options)

    def _cards(self, name: str, order: DeckOrder, path: Path, sheet: str) -> CardsView:
        known = self.views.get(name)
        wanted = order, path, sheet
        if isinstance(known, CardsView) and (known.order, known.path, known.worksheet) == wanted:
            return known
        return CardsView(*wanted, self._edits.decks[name])

    def _pages(self, name: str, orders: dict[str, Order]) -> PagesView:
        known = self.views.get(name)
        view = known if isinstance(known, PagesView) else PagesView(self._edits.chapters)
        view.orders = orders
        return view

    def _with_options(self, order: Order) -> Order:
        if isinstance(order, DeckOrder):
            return replace(order, **{**self.subject.cards, "decks": order.decks})
        return replace(order, **self.subject.book) if isinstance(order, BookOrder) else order


def _holds_cards(source: Path) -> bool:
    is_table = source.suffix.lower() in LOOSE_DECKS
    return source.is_dir() or (is_table and not is_downloaded_brew(source))


def worksheets(subject: Subject, printer: Printer) -> tuple[str, ...]:
    """The worksheets to show of a loose workbook: those asked for, or each if it has several."""
    cards = subject.cards
    if cards.get("decks") or subject.source.suffix.lower() not in WORKBOOKS:
        return tuple(cards.get("decks", ()))
    columns = Columns(cards.get("columns", ()), cards.get("skipped_columns", ()), printer.lang)
    found = worksheets_of_cards(subject.source, columns)
    return found if len(found) > 1 else ()


_renderers: dict[str, Renderer] = {}
_edits: dict[tuple[Path, str], Edits] = {}  # by source and language


def outline(request: Request) -> Outline:
    """The job that lists the views, and describes one."""
    return _renderer_of(request.subject).outline(request)


def pages(request: Request) -> PreviewPages:
    """The job that lays out one card, chapter or whole piece."""
    renderer = _renderer_of(request.subject)
    with collecting():  # these are the outline's problems
        _, view = renderer.view(request)
    if not view:
        raise Stopped
    with usage_errors_at(request.subject.source):
        return view.pages(request.unit, renderer.answer)


def words(request: Request) -> list[str]:
    """The job that gives the text of each of a view's cards."""
    return list(map(card_values.words_of, _cards_of(request)))


def numbers(request: Request) -> dict[str, list[float | None]]:
    """The job that gives the numeric columns of a view's cards."""
    return card_values.number_columns(_cards_of(request))


def find(request: Request) -> tuple[str, str] | None:
    """The job that finds the view and the unit that were written at a place."""
    renderer, found = _renderer_of(request.subject), []

    def likelihood(unit: tuple[str, str]) -> tuple[bool, ...]:
        """A line may be in several views, so the message must tell which is meant."""
        name, key = unit
        view = renderer.views[name]
        own = record(view.pages, key, renderer.answer).problems
        title = view.units.names[view.units.keys.index(key)]
        is_own = any(problem.full_message == request.about for problem in own)
        return is_own, f'"{title}"' in request.about, name == request.view

    with collecting():
        renderer.view(request)
        for name, view in renderer.views.items():
            renderer.view(request._replace(view=name))
            if request.place and (key := view.key_at(request.place)):
                found.append((name, key))
    return max(found, key=likelihood) if len(found) > 1 else next(iter(found), None)


def download(request: Request) -> Download:
    """The job that makes the file for a view: a deck's sheets, the whole book, or the piece."""
    name, view = _renderer_of(request.subject).view(request)
    stop_on_errors()
    if not view:
        raise Stopped
    order, piece = view.order, name.removesuffix(".pdf")
    if isinstance(order, ChapterOrder):
        order, piece = BookOrder(order.sources, order.printer, size=order.size), "rulebook"
    elif isinstance(view, CardsView):
        order, piece = replace(view.order, only=request.only), "-".join(["deck", *view.order.decks])
    piece = "rulebook" if piece == "book" else piece
    stem = default_name(request.subject.source, piece, order.printer.lang)
    return Download(f"{stem}.pdf", make_planned_files(order)[0].data)


def _cards_of(request: Request) -> Sequence[Card]:
    _, view = _renderer_of(request.subject).view(request)
    return view.cards if isinstance(view, CardsView) else ()


def _renderer_of(subject: Subject) -> Renderer:
    key = repr(subject)
    edits = _edits.setdefault((subject.source, subject.printer.get("lang", "")), Edits())
    _renderers[key] = _renderers.pop(key) if key in _renderers else Renderer(subject, edits)
    if len(_renderers) > _MOST_RENDERERS:
        del _renderers[next(iter(_renderers))]
    return _renderers[key]


def _label(name: str) -> str:
    stem = name.removesuffix(".pdf")
    for prefix, label in _PREFIXES.items():
        if stem.startswith(prefix):
            return f"{label}: {stem.removeprefix(prefix)}"
    return _LABELS.get(stem, stem.capitalize())
