"""A deck that is kept in memory. In a large one, only the entries that are new are read again."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from woodtype.api.preview.entries import Layout, layout_of
from woodtype.diagnostics import UsageError, has_errors
from woodtype.games.cards import Card
from woodtype.games.decks import Deck
from woodtype.sources import files, limits
from woodtype.sources.records import Answer, Record, record
from woodtype.sources.spreadsheets import LOOK_AHEAD
from woodtype.sources.suffixes import DELIMITED, YAML

LARGE = 300  # cards; a smaller deck is read whole in less time than one card is drawn


class ReadCard(NamedTuple):
    """A card, whose number and place are those in the text that it was read from."""

    card: Card
    name: str
    content: str  # a hash of all that it says
    first_line: int  # of its entry in that text; 0 where entries are not known


@dataclass(frozen=True)
class Reading:
    """A deck without errors."""

    deck: Deck
    cards: Sequence[ReadCard]
    layout: Layout | None = None  # None if the file can only be read whole
    entries: Sequence[str] = ()
    first_lines: Sequence[int] = ()

    def moved(self, at: int) -> int:
        """How many lines further down the card at this position is than its place says."""
        return self.first_lines[at] - self.cards[at].first_line if self.layout else 0


class LiveDeck:
    """`good` is the last deck without errors, and `whole` the last that was read in one go."""

    def __init__(self, path: Path, read: Callable[[], Deck]) -> None:
        self.path, self.read = path, read
        self.good: Reading | None = None
        self.whole: Deck | None = None
        self._reads: files.Reads = {}  # of `good`, besides the deck's own text
        self._text: str | None = None
        self._latest: Record[Deck] | None = None  # of that text, with errors or without

    def refresh(self, answer: Answer = files.answer) -> None:
        """Catch up with the file, and log its errors. With errors, the last good deck stays."""
        is_text = self.path.suffix.lower() in (*DELIMITED, *YAML) and not self.path.is_dir()
        text = files.read_text(self.path) if is_text else None
        if not (self._latest and self._text == text and self._latest.is_fresh(answer)):
            self._latest = self._read_new_entries(text, answer) or self._read_whole(text)
            self._text = text
        self._latest.replay()

    def _read_whole(self, text: str | None) -> Record[Deck]:
        done = self._record(text)
        if done.results:
            [deck] = done.results
            self.whole, self._reads, self.good = deck, done.reads, None
            if len(deck.cards) >= LARGE and text and (first := deck.cards[0].place):
                layout = layout_of(self.path, text, first.line)
                self.good = _by_entry(deck, layout, text) if layout else None
            self.good = self.good or Reading(deck, [_read_card(card, 0) for card in deck.cards])
            if len(deck.cards) >= 10 * LARGE:  # else collections would walk it, in mid-edit
                gc.collect()
                gc.freeze()
        return done

    def _read_new_entries(self, text: str | None, answer: Answer) -> Record[Deck] | None:
        """Keep the card of each entry that is unchanged. None if the whole must be read."""
        old = self.good
        if not (text and old and old.layout and Record((), self._reads, ()).is_fresh(answer)):
            return None
        entries = old.layout.entries(text)
        if len(entries) < LARGE:
            return None
        # The first rows decide a table's separator and header. The last ends with the file.
        known = dict(zip(old.entries[:-1], old.cards, strict=False))
        middle = entries[LOOK_AHEAD:-1]
        wanted = [*entries[:LOOK_AHEAD], *(e for e in middle if e not in known), entries[-1]]
        sample = old.layout.text(wanted)
        try:
            done = self._record(sample)
        except UsageError:  # an option names a column that these few cards lack
            return None
        part = _by_entry(done.results[0], old.layout, sample) if done.results else None
        if not part or part.entries != wanted:
            return None
        known.update(zip(wanted[:-1], part.cards, strict=False))
        cards = [*map(known.__getitem__, entries[:-1]), part.cards[-1]]
        deck = replace(part.deck, cards=tuple([read.card for read in cards]))
        if sum([card.count or 1 for card in deck.cards]) > limits.CARDS:
            return None
        self.good = Reading(deck, cards, old.layout, entries, old.layout.first_lines(entries))
        self._reads = self._reads | done.reads
        return Record((deck,), self._reads, ())

    def _record(self, text: str | None) -> Record[Deck]:
        """Read the deck from this text. Warnings are left to the check, which reads it whole."""
        if text is None:
            done = record(self.read)
        else:
            with files.substituting_text(self.path, text):
                done = record(self.read)
            done.reads.pop(("content", self.path), None)
        if has_errors(done.problems):
            return replace(done, results=())
        return replace(done, problems=())


def _by_entry(deck: Deck, layout: Layout, text: str) -> Reading | None:
    """Pair each card with its entry. None unless each entry is one card, and stands alone."""
    entries = layout.entries(text)
    if not deck.cards_stand_alone or len(entries) != len(deck.cards):
        return None
    lines = layout.first_lines(entries)
    are_paired = all(
        card.place and layout.can_start_card(entry, card.place.line - line)
        for card, entry, line in zip(deck.cards, entries, lines, strict=False)
    )
    if not are_paired or not layout.are_self_contained(text):
        return None
    return Reading(deck, list(map(_read_card, deck.cards, lines)), layout, entries, lines)


def _read_card(card: Card, first_line: int) -> ReadCard:
    pictures = card.image, card.front_image, card.back_image
    content = card.title, card.text, card.type, card.back, pictures, card.count, card.fields
    return ReadCard(card, card.name, files.digest(ascii(content).encode()), first_line)
