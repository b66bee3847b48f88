"""A deck, card by card."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from woodtype.api.preview.edits import CardEdits
from woodtype.api.preview.identities import keys_of, version_of
from woodtype.api.preview.live_deck import LiveDeck, Reading
from woodtype.api.preview.messages import PreviewPages, Units
from woodtype.diagnostics import Place, Stopped, report, stop_on_errors
from woodtype.documents.deck.card_text import SAFE, CardDesign
from woodtype.documents.deck.make import card_pdf
from woodtype.documents.deck.selection import (
    SelectedCard,
    game_and_theme,
    language_of_cards,
    prepare_cards,
)
from woodtype.documents.deck.settings import design_of
from woodtype.documents.orders import DeckOrder
from woodtype.games.cards import Card
from woodtype.games.decks import Deck, load_deck, read_deck
from woodtype.games.finder import is_game
from woodtype.games.game import Game, load_game
from woodtype.games.headers import Columns, key_of
from woodtype.pdf.pictures import with_pictures
from woodtype.pdf.raster import page_sizes
from woodtype.sources import files
from woodtype.sources.records import Answer, Records, record
from woodtype.sources.values import Text
from woodtype.theme.picture_uses import warning_at_uses

BLEED = 3.175  # cards are drawn with it, and the page crops it unless the lines are shown
KEPT = 200  # drawn cards


class CardsView:
    """The cards of one file, worksheet or table."""

    def __init__(self, order: DeckOrder, path: Path, worksheet: str, edits: CardEdits) -> None:
        self.order, self.path, self.worksheet = order, path, worksheet
        self.units = Units([], [], [], [])
        self.version = version_of(self.units)
        self._live = LiveDeck(path, self._read)
        self._shown: Reading | None = None
        self._edits = edits
        self._edited: list[int] = []
        self._positions: dict[str, int] = {}
        self._types: tuple[Card, ...] = ()
        self._game: Game | None = None
        self._design: CardDesign | None = None
        self._language: tuple[Deck | None, str] = None, ""  # that a loose deck's letters point to
        self._kept = Records[PreviewPages](KEPT)

    @property
    def cards(self) -> Sequence[Card]:
        """The cards that are shown: while the file has errors, those that it last had."""
        return self._shown.deck.cards if self._shown else ()

    def refresh(self, answer: Answer) -> None:
        """Catch up with the deck's file and the game's look."""
        game, theme = game_and_theme(self.order)
        stop_on_errors()
        self._live.refresh(answer)
        reading, whole = self._live.good, self._live.whole
        assert reading
        assert whole
        if not (game or self.order.printer.lang):
            if self._language[0] is not whole:
                self._language = whole, language_of_cards(whole.cards)
            theme = replace(theme, language=self._language[1] or theme.language)
        self._game, self._design = game, design_of(reading.deck, game, theme, self.order)
        if reading is not self._shown:
            self._show(reading)

    def _show(self, reading: Reading) -> None:
        contents = [read.content for read in reading.cards]
        self._shown, self._edited = reading, self._edits.among(contents)

        types: list[str] = [card.type for card in self.cards]
        # A type that nobody has styled takes its ink from its turn among the deck's types.
        self._types = tuple(Card(0, None, Text(), type=Text(name)) for name in dict.fromkeys(types))
        spellings: dict[str, str] = {}  # "Spell" and "spell" are one type
        spelled = {
            str(card.type): spellings.setdefault(key_of(card.type), str(card.type))
            for card in self._types
        }
        names = [read.name for read in reading.cards]
        keys = self.units.keys
        if names != keys:
            keys = keys_of(names, contents)
            self._positions = {key: at for at, key in enumerate(keys)}
        counts = [card.count for card in self.cards]
        units = Units(keys, names, list(map(spelled.__getitem__, types)), counts)
        if units != self.units:
            self.units, self.version = units, version_of(units)

    def details(self) -> dict[str, Any]:
        """This view's fields of an `Outline`."""
        lines: dict[str, Any] = {"cut": BLEED, "safe": BLEED + SAFE}
        if design := self._design:
            shape = design.shape.outline
            lines |= {"card": design.size, "shape": shape, "safe": BLEED + design.safe}
        return {"kind": "cards", "edited": tuple(self._edited), **lines}

    def pages(self, unit: str, answer: Answer) -> PreviewPages:
        """One card's faces. Its problems are reported at the lines where it now stands."""
        reading, design = self._shown, self._design
        at = self._positions.get(unit) if unit else 0
        if not reading or not design or at is None:
            raise Stopped
        card = replace(self.cards[at], number=at + 1)
        deck = replace(reading.deck, cards=(*self._types, card))

        @warning_at_uses()  # which returns None if the work stops
        def make() -> PreviewPages | None:
            chosen = prepare_cards([deck], [design], self._game)[-1]
            key = repr(
                (design, chosen.card_text, card.number, card.count, card.place, card.text.place)
            )
            return self._kept.get(key, lambda: self._draw(design, chosen), answer).replay()

        done = record(make)
        files.depend_on(done.reads)
        # A card that is not printed is not checked either.
        for problem in done.problems if card.count else ():
            report(problem._replace(place=self._now(problem.place, at)))
        pages = next(iter(done.results), None) or PreviewPages(_caption(card), b"", ())
        return replace(pages, place=self._now(card.place, at))

    def key_at(self, place: Place) -> str:
        """The key of the card that is written at a place; empty if none is."""
        found, nearest = "", 0
        for at, card in enumerate(self.cards):
            now = self._now(card.place, at)
            if not now or (now.path, now.worksheet) != (place.path, place.worksheet):
                continue
            if nearest < (now.line or 1) <= (place.line or 1):
                found, nearest = self.units.keys[at], now.line or 1
        return found

    def _now(self, place: Place | None, at: int) -> Place | None:
        """Where a place in the card at this position is in the file as it stands."""
        reading = self._shown
        if not (reading and place and (moved := reading.moved(at))):
            return place
        is_in_card = place.path == self.path and place.line >= reading.cards[at].first_line
        return place._replace(line=place.line + moved) if is_in_card else place

    def _draw(self, design: CardDesign, chosen: SelectedCard) -> PreviewPages:
        caption = _caption(chosen.card)
        pdf = with_pictures(card_pdf(design, chosen, BLEED, caption), self.order.printer.dpi)
        return PreviewPages(caption, pdf, page_sizes(pdf))

    def _read(self) -> Deck:
        source, name = self.order.sources[0], next(iter(self.order.decks), "")
        columns = Columns(self.order.columns, self.order.skipped_columns, self.order.printer.lang)
        if is_game(source):
            return load_deck(load_game(source, self.order.printer.lang), name, columns)
        return read_deck(source, columns, name)


def _caption(card: Card) -> str:
    return f"{card.number}. {card.name}" + (f" ×{card.count}" if card.count != 1 else "")
