"""The preview's work. It runs in a worker, which keeps the sources in memory between saves."""

from dataclasses import replace
from functools import cache

from woodtype.api.preview.messages import MenuEntry, Outline, PreviewPages, Request, Subject
from woodtype.api.preview.views import CardsView, PagesView
from woodtype.diagnostics import Stopped, carry_on, note, usage_errors_at
from woodtype.documents.catalogue import Catalogue, catalogue
from woodtype.documents.orders import BookOrder, ChapterOrder, DeckOrder, Order
from woodtype.games.chapters import chapter_paths
from woodtype.games.deck_sources import deck_sources
from woodtype.games.finder import is_game
from woodtype.games.game import load_game
from woodtype.pipeline import settings
from woodtype.sources import files
from woodtype.sources.front_matter import is_downloaded_brew
from woodtype.sources.records import Record, record
from woodtype.sources.suffixes import LOOSE_DECKS

CHAPTERS = "chapters"
LIVE, WHOLE = "As you write", "As it prints"
_LABELS = {"players-guide": "Players’ guide", "sheet": "Character sheet", "deck": "Deck sheets"}


class Renderer:
    """The views of one game or file."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.title = subject, subject.source.name
        self.views: dict[str, CardsView | PagesView] = {}
        self.entries: list[MenuEntry] = []
        self.generation = -1
        self.answer = cache(files.answer)
        self._outlines: dict[str, Record[Outline]] = {}

    def outline(self, request: Request) -> Record[Outline]:
        """Catch up with the files, once for each generation, and describe a view."""
        if request.generation != self.generation:
            self.generation = request.generation
            self.answer.cache_clear()
            self._outlines.clear()
        if request.view not in self._outlines:
            self._outlines[request.view] = record(self._outline, request.view)
        return self._outlines[request.view]

    def _outline(self, name: str) -> Outline:
        with carry_on():
            self._find_views()
        name = name if name in self.views else next((entry.view for entry in self.entries), "")
        if not name:
            return Outline(self.title)
        with carry_on(), usage_errors_at(self.subject.source):  # an edit can spoil an option
            self.views[name].refresh(self.answer)
        return Outline(self.title, tuple(self.entries), name, **self.views[name].extent())

    def _find_views(self) -> None:
        """Find what there is to show. A view that is still wanted keeps what it has read."""
        source, printer = self.subject.source, settings.printer(self.subject.printer)
        pieces: Catalogue
        if is_game(source):
            game = load_game(source, printer.lang)
            pieces, self.title = catalogue((source, printer)), str(game.manifest.title)
            chapters = chapter_paths(game)
            decks = {name: own.path for name, own in deck_sources(game).items() if own.path}
        elif source.is_dir() or (
            source.suffix.lower() in LOOSE_DECKS and not is_downloaded_brew(source)
        ):
            pieces, chapters, decks = {"deck.pdf": DeckOrder((source,), printer)}, [], {"": source}
        else:
            pieces, chapters, decks = {"book.pdf": BookOrder((source,), printer)}, [source], {}
        if not pieces:
            note("there is nothing to print yet: add a rulebook or decks folder, or character.yaml")
        views: dict[str, CardsView | PagesView] = {}
        entries = []
        if chapters:
            orders = [ChapterOrder((source,), printer, chapter=path) for path in chapters]
            views[CHAPTERS] = self._pages(CHAPTERS, *orders)
            entries.append(MenuEntry(CHAPTERS, "Chapters" if source.is_dir() else "Pages", LIVE))
        for deck, path in decks.items():
            name = f"cards/{path.name if deck in (path.stem, '') else deck}"
            order = self._with_options(DeckOrder((source,), printer, decks=(deck,) if deck else ()))
            known = self.views.get(name)
            is_same = isinstance(known, CardsView) and (known.order, known.live.path) == (
                order,
                path,
            )
            views[name] = known if known and is_same else CardsView(order, path)
            entries.append(MenuEntry(name, f"Cards: {deck}" if len(decks) > 1 else "Cards", LIVE))
        for name, piece in pieces.items():
            whole = self._with_options(piece) if isinstance(piece, DeckOrder) else piece
            views[name] = self._pages(name, whole)
            entries.append(MenuEntry(name, _label(name), WHOLE))
        # One whose file has gone stays, unlisted: some editors remove a file to save it.
        self.views, self.entries = self.views | views, entries

    def _pages(self, name: str, *orders: Order) -> PagesView:
        known = self.views.get(name)
        view = known if isinstance(known, PagesView) else PagesView()
        view.orders = orders
        return view

    def _with_options(self, order: DeckOrder) -> DeckOrder:
        given = self.subject.cards
        return replace(order, **{**given, "decks": order.decks or given.get("decks", ())})


_renderers: dict[str, Renderer] = {}


def outline(request: Request) -> Outline:
    """The worker's job that lists the views, and gives the extent of one."""
    return _renderer_of(request.subject).outline(request).replay()


def pages(request: Request) -> PreviewPages:
    """The worker's job that lays out one card, chapter or whole piece."""
    renderer = _renderer_of(request.subject)
    renderer.outline(request)
    if request.view not in renderer.views:
        raise Stopped
    with usage_errors_at(request.subject.source):
        return renderer.views[request.view].pages(request.unit, renderer.answer)


def _renderer_of(subject: Subject) -> Renderer:
    if (key := repr(subject)) not in _renderers:
        _renderers[key] = Renderer(subject)
    return _renderers[key]


def _label(name: str) -> str:
    stem = name.removesuffix(".pdf")
    if stem.startswith("deck-"):
        return f"Deck sheets: {stem.removeprefix('deck-')}"
    return _LABELS.get(stem, stem.capitalize())
