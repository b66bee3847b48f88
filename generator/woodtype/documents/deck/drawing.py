"""Draw the selected cards as pieces. Each face stacks its own text on artwork that cards share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from string import digits

from woodtype.diagnostics import Place, Stopped, collecting, has_errors, report
from woodtype.documents.batches import batches_of
from woodtype.documents.deck.art import Art
from woodtype.documents.deck.card_text import CardDesign, CardText
from woodtype.documents.deck.laid_out import (
    ANY_CARD,
    Artwork,
    Blocks,
    CardBatch,
    DrawnArtwork,
    LaidOutCard,
    LaidOutFace,
    SharedFace,
    temporary_place,
)
from woodtype.documents.deck.selection import SelectedCard
from woodtype.documents.jobs import run_all
from woodtype.engine.boxes import Area
from woodtype.games.cards import Card
from woodtype.impose.batches import batched
from woodtype.impose.geometry import centre
from woodtype.impose.pieces import Layer, Piece
from woodtype.theme.picture_uses import note_use

BATCH_SIZE = 50  # cards, on average
_FILLER_GAP = 4.0  # mm around a filler
_LEAST_FILLER = 0.65  # of its own size


@dataclass(frozen=True, slots=True)
class DrawnCard:
    """A card that is ready to place, with what a reprint compares to see if it has changed."""

    chosen: SelectedCard
    fingerprint: str
    pieces: tuple[Piece, ...]  # more than one where the text runs on
    art: Art


def draw_cards(
    design: CardDesign, cards: Sequence[SelectedCard], bleed: float = 0.0
) -> list[DrawnCard]:
    """Lay out the cards' text in batches, draw their artwork, and stack the two."""
    with _problems_at_source(cards):
        texts = [chosen.card_text for chosen in cards]
        batches = batches_of(texts, lambda text: (text.name, 1), BATCH_SIZE)
        jobs = [CardBatch(design, tuple(batch)) for batch in batches]
        laid_out, text_layers = [], []
        for pdf, batch in run_all(lay_out_batch, jobs, "Laying out cards"):
            laid_out += batch
            page_count = sum(face.spare is not None for card in batch for face in card.faces)
            text_layers += [Layer(pdf, page) for page in range(page_count)]
        artwork = _SharedArtwork(design, bleed, texts, [card.faces for card in laid_out])
    drawn, unused_text = [], iter(text_layers)
    for chosen, card in zip(cards, laid_out, strict=True):
        pieces = [
            artwork.piece(face, next(unused_text) if face.spare else None, chosen.card.number)
            for face in card.faces
        ]
        art = card.art | artwork.art_of(card.faces[0])
        for name in art:
            note_use(design.theme.find(name) or design.theme.root / name, chosen.card.place)
        drawn.append(DrawnCard(chosen, card.fingerprint, tuple(pieces), art))
    return drawn


def lay_out_batch(batch: CardBatch) -> tuple[bytes, list[LaidOutCard]]:
    """A batch's job. Its work is imported late, since after an edit only a worker needs it."""
    from woodtype.documents.deck.batch import lay_out_text

    return lay_out_text(batch)


def draw_artwork(artwork: Artwork) -> list[DrawnArtwork]:
    """The job that draws shared faces, imported late likewise."""
    from woodtype.documents.deck.artwork import draw_faces

    return draw_faces(artwork)


@contextmanager
def _problems_at_source(cards: Sequence[SelectedCard]) -> Iterator[None]:
    """Move problems from the temporary places that jobs use to the cards' own files and lines."""
    with collecting() as problems:
        yield
    if not problems:
        return
    alike: dict[Path, list[Card]] = {}  # cards with the same words have one temporary place
    for chosen in cards:
        alike.setdefault(temporary_place(chosen.card_text).path, []).append(chosen.card)
    for problem in dict.fromkeys(problems):
        if not problem.place or problem.place.path not in alike:
            report(problem)
            continue
        for card in alike[problem.place.path]:
            is_about_text = card.text and problem.message.startswith("the text")
            report(problem._replace(place=card.text.place if is_about_text else card.place))
    if has_errors(problems):
        raise Stopped


@contextmanager
def _naming_cards(cards: dict[Place, CardText]) -> Iterator[None]:
    """Give each of the artwork's problems the name and temporary place of the card that has it."""
    with collecting() as problems:
        yield
    for problem in problems:
        if problem.place and (text := cards.get(problem.place)):
            message = problem.message.replace(ANY_CARD, text.name)
            problem = problem._replace(place=temporary_place(text), message=message)
        report(problem)
    if has_errors(problems):
        raise Stopped


def _layers_of(blocks: Blocks) -> list[tuple[str, str]]:
    """The kind and HTML of each layer that is drawn."""
    return [(kind, html) for kind, html in blocks._asdict().items() if html]


class _SharedArtwork:
    """Every distinct frame, filler, back and digit of a deck, drawn once."""

    def __init__(
        self,
        design: CardDesign,
        bleed: float,
        texts: list[CardText],
        faces: list[tuple[LaidOutFace, ...]],
    ) -> None:
        self.size, self.middle = design.size, centre(design.size.grown(bleed))
        self.is_mirrored = design.is_mirrored
        # By kind and HTML, the first card to use each: any problem is reported at that card.
        wanted: dict[tuple[str, str], CardText] = {}
        self.digits: dict[str, str] = {}
        distinct: set[Blocks] = set()
        for text, own_faces in zip(texts, faces, strict=True):
            for face in own_faces:
                if face.spare and not design.is_token and not self.digits:
                    self.digits = {d: f'{face.styles}<p class="number">{d}</p>' for d in digits}
                    wanted |= {("figure", html): text for html in self.digits.values()}
                if face.blocks not in distinct:
                    distinct.add(face.blocks)
                    for key in _layers_of(face.blocks):
                        wanted.setdefault(key, text)
        # The jobs name no card, or else every edit to that card would draw them again.
        places = [Place(Path("artwork", str(at))) for at in range(len(wanted))]
        items = [SharedFace(*key, place) for key, place in zip(wanted, places, strict=True)]
        jobs = [Artwork(design, bleed, batch) for batch in batched(items, BATCH_SIZE)]
        with _naming_cards(dict(zip(places, wanted.values(), strict=True))):
            self.drawn = dict(zip(wanted, chain(*run_all(draw_artwork, jobs)), strict=True))
        self._art = {
            blocks: dict(chain(*(self.drawn[key].art.items() for key in _layers_of(blocks))))
            for blocks in distinct
        }

    def art_of(self, face: LaidOutFace) -> Art:
        """The pictures in a face's artwork."""
        return self._art[face.blocks]

    def piece(self, face: LaidOutFace, text: Layer | None, number: int) -> Piece:
        """One card: its text and number over its frame, and its back."""
        blocks = face.blocks
        front = self._layer("background", blocks.background)
        front += self._layer("picture", blocks.picture) + self._layer("frame", blocks.frame)
        if text and face.spare:
            front += [*self._filler(blocks.filler, face.spare), text]
            front += self._number(number, face.taken) if self.digits else []
        back = self._layer("back", blocks.back) + self._layer("back_text", blocks.back_text)
        return Piece(self.size, tuple(front), tuple(back))

    def _layer(self, kind: str, html: str) -> list[Layer]:
        return [self.drawn[kind, html].layer] if html else []

    def _filler(self, html: str, spare: Area) -> list[Layer]:
        """The filler picture, centred in the room that the text left, as large as fits."""
        if not html:
            return []
        layer, (left, top, right, bottom), _ = self.drawn["filler", html]
        scale = min(1, (spare.bottom - spare.top - _FILLER_GAP) / max(bottom - top, 1))
        if scale < _LEAST_FILLER:
            return []
        x = (spare.left + spare.right - self.size.width) / 2
        y = (spare.top + spare.bottom - self.size.height + _FILLER_GAP / 2) / 2
        x -= ((left + right) / 2 - self.middle.x) * scale
        y -= ((top + bottom) / 2 - self.middle.y) * scale
        return [Layer(layer.pdf, layer.page, x, y, scale)]

    def _number(self, number: int, taken: Sequence[Area]) -> list[Layer]:
        """A card's number, a layer to a digit, so that renumbering a deck lays out nothing."""
        figures: list[tuple[Layer, float]] = []
        shift = 0.0
        for digit in reversed(str(number or "")):
            layer, area, _ = self.drawn["figure", self.digits[digit]]
            figures.insert(0, (layer, shift))
            shift -= area.right - area.left
        if not figures:
            return []
        bleed = self.middle.x - self.size.width / 2
        right, top, bottom = area.right - bleed, area.top - bleed, area.bottom - bleed
        home, far = 0.0, self.size.width - 2 * right - shift
        if self.is_mirrored:  # its corner is at the left, so it grows to the right
            home = area.left - area.right - shift
            far = self.size.width - right - (area.left - bleed)
        # Where text is in its way, it moves to the middle or the far side, or is left off.
        for move in (home, (self.size.width - shift) / 2 - right, far):
            if not any(
                line.left - 0.5 < right + move and line.right + 0.5 > right + move + shift
                for line in taken
                if line.top < bottom and line.bottom > top
            ):
                return [Layer(layer.pdf, layer.page, at + move) for layer, at in figures]
        return []
