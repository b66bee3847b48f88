"""Lay out the text of a few dozen cards: the unit of work that is cached and shared among cores."""

import re
from collections.abc import Sequence
from math import ceil

from woodtype.diagnostics import Place, Stopped, error, excerpt, warn
from woodtype.documents.deck.art import Art, ArtFinder
from woodtype.documents.deck.blocks import BLOCKS, background_html, stack_blocks
from woodtype.documents.deck.box_fitting import box_name
from woodtype.documents.deck.card_text import CardDesign, CardText, CardView, misspelled, unread
from woodtype.documents.deck.faces import STYLES
from woodtype.documents.deck.fitting import FittedCard, fit_all
from woodtype.documents.deck.laid_out import (
    Blocks,
    CardBatch,
    LaidOutCard,
    LaidOutFace,
    temporary_place,
)
from woodtype.documents.deck.overflow import is_plainly_too_long, run_on_all
from woodtype.engine.boxes import Area
from woodtype.engine.proofread import letters, text_faults
from woodtype.rules.functions import as_text, plural
from woodtype.sources.files import digest
from woodtype.theme.collage import collage_function
from woodtype.theme.pictures import read_picture
from woodtype.theme.templates import card_template, render_blocks

_FOOT = 7.0  # mm, within which a card's number stands
_TAG_OR_SPACE = re.compile(r"<[^<>]*>|\s")


def lay_out_text(batch: CardBatch) -> tuple[bytes, list[LaidOutCard]]:
    """Fit and check each card's text. The PDF has a page for each face that has text."""
    design, cards = batch.design, batch.cards
    all_blocks = blocks_of(design, cards)
    finder = ArtFinder(design.theme)
    printable = [
        finder.check("".join(blocks), temporary_place(card))
        for card, blocks in zip(cards, all_blocks, strict=True)
    ]
    if not all(printable):
        raise Stopped
    laid_out: list[LaidOutCard] = []
    pages = []
    fitted = _fit(design, cards, all_blocks)
    for index, (card, blocks) in enumerate(zip(cards, all_blocks, strict=True)):
        art: Art = {}
        faces = []
        for part in fitted.get(index, ()):
            _proofread(card, blocks, part)
            art |= finder.used_in(part.layout, part.section)
            pages.append(part.page)
            shared = blocks._replace(text="", background=background_html(part, blocks.text))
            spare, styles = part.room._replace(top=part.bottom), STYLES.findall(blocks.text)
            faces.append(LaidOutFace(shared, spare, _taken(part), "".join(styles)))
        path = design.theme.find(card.image) if card.image else None
        picture = read_picture(path, design.theme).digest if path else ""
        # What a reader would see, whatever the card's size or ink.
        words = _TAG_OR_SPACE.sub("", STYLES.sub("", "".join(blocks)))
        fingerprint = digest(repr((card.title, card.text, card.fields, picture, words)).encode())
        faces = faces or [LaidOutFace(blocks, None)]
        laid_out.append(LaidOutCard(tuple(faces), fingerprint[:16], art))

    def find(letter: str) -> Place | None:
        escaped = repr(letter)[1:-1]
        return next((temporary_place(card) for card in cards if escaped in repr(card)), None)

    first = next((parts[0] for parts in fitted.values()), None)
    return first.layout.pdf(pages, find) if first else b"", laid_out


def _fit(
    design: CardDesign, cards: Sequence[CardText], blocks: Sequence[Blocks]
) -> dict[int, list[FittedCard]]:
    """The faces of each card that has text, by the card's index."""
    fitted: dict[int, list[FittedCard]] = {}

    def fit_whole(indexes: list[int]) -> None:
        fits = fit_all(design, [cards[i] for i in indexes], [blocks[i].text for i in indexes])
        fitted.update({index: [fit] for index, fit in zip(indexes, fits, strict=True)})

    def htmls_of(parts: Sequence[CardText]) -> list[str]:
        return [each.text for each in blocks_of(design, parts)]

    wanted = [index for index in range(len(cards)) if blocks[index].text]
    fit_whole([i for i in wanted if not (design.runs_on and is_plainly_too_long(design, cards[i]))])
    if design.runs_on and (long := [i for i in wanted if i not in fitted or fitted[i][0].spilled]):
        split = run_on_all(design, [cards[index] for index in long], htmls_of)
        fitted.update({index: parts for index, parts in zip(long, split, strict=True) if parts})
        fit_whole([index for index in long if index not in fitted])
    for index in wanted:
        if fit := next((part for part in fitted[index] if part.spilled), None):
            _report_too_long(design, cards[index], fit)
    return fitted


def _taken(fit: FittedCard) -> tuple[Area, ...]:
    foot = fit.section.outer.bottom - _FOOT
    return tuple(Area.around(line.corners) for line in fit.lines if line.box.printed.bottom > foot)


def blocks_of(design: CardDesign, cards: Sequence[CardText]) -> list[Blocks]:
    """Run the card template for each card, and warn of fields that it leaves out or misspells."""
    views = [CardView(card, temporary_place(card), design.theme.language) for card in cards]
    context = {**design.context, "collage": collage_function(design.theme)}
    contexts = ({**context, "card": view} for view in views)
    template = card_template(design.template, design.is_token)
    rendered = render_blocks(design.theme, template, BLOCKS, contexts)
    for card, view in zip(cards, views, strict=True):
        for header in unread(view):
            message = f'the card template does not print "{header}", which "{card.name}" has'
            hint = "print it, or loop over card.others; --skip-column leaves it off"
            warn(temporary_place(card), message, hint)
    for name, near in misspelled(views):
        if place := design.theme.mention(f"card.{name}"):
            warn(place, f'"card.{name}" is empty on these cards', f'did you mean "card.{near}"?')
    return [stack_blocks(design, card, each) for card, each in zip(cards, rendered, strict=True)]


def _report_too_long(design: CardDesign, card: CardText, fit: FittedCard) -> None:
    boxes = {box_name(spill, fit.section): spill for spill in fit.spills}
    if boxes and "" not in boxes:
        for name, spill in boxes.items():
            fault, hint = "does not fit in", "shorten it, or make the box larger"
            if not spill.holder:
                fault = f"comes within {design.safe:.2g} mm of the cut in"
                hint = "move the box further in, or shorten its text"
            words = excerpt(" ".join(run.text.strip() for run in spill.line.box.runs()))
            message = f'on "{card.name}", "{words}" {fault} the box {name}'
            error(temporary_place(card), f"{message}, even at {design.smallest:g} pt", hint)
        return
    length = sum(len(run.text) + 1 for line in fit.spilled for run in line.runs())
    lines = plural(len(fit.spilled), "line")
    ways = "a larger --card" if design.runs_on else "--card tarot or --overflow continue"
    error(
        temporary_place(card),
        f'the text of "{card.name}" runs {lines} past the card '
        f"at the smallest size, {design.smallest:g} pt",
        f"cut about {max(10, ceil(length / 10) * 10)} characters, or use {ways}",
    )


def _proofread(card: CardText, blocks: Blocks, fit: FittedCard) -> None:
    """A style may hide a template's own words, or what another layer shows, but nothing else."""
    for fault in text_faults(fit.section):
        if lost := letters(fault.lost):
            values = (card.title, card.text, *(as_text(value) for _, value in card.fields))
            written = [words for value in values if (words := letters(value))]
            is_written = any(lost in words or words in lost for words in written)
            elsewhere = letters(
                _TAG_OR_SPACE.sub("", blocks.frame + blocks.back + blocks.back_text)
            )
            if not is_written or lost in elsewhere or fault.element.get("class") == "part":
                continue
        hint = "look in card.css for a style that hides it; --skip-column leaves a column off"
        error(temporary_place(card), f'on "{card.name}", {fault.message}', hint)
        return
