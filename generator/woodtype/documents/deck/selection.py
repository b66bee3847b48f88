"""Which cards an order asks for, and the design that they are printed in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import TYPE_CHECKING

from woodtype.diagnostics import (
    Place,
    SourceError,
    Stopped,
    UsageError,
    carry_on,
    did_you_mean,
    note,
    report,
)
from woodtype.documents.deck.card_text import CardDesign, CardText, type_styles
from woodtype.documents.deck.settings import CARD, bleed_of, checked_settings, design_of
from woodtype.documents.orders import BoxOrder, DeckOrder
from woodtype.games.cards import Card
from woodtype.games.decks import Deck, deck_names, load_deck, read_deck
from woodtype.games.finder import is_game
from woodtype.games.headers import FLAVOR, Columns, key_of
from woodtype.games.spreadsheet_cards import columns_of_each
from woodtype.impose.sizes import is_token
from woodtype.markup.escaping import escaped, escaped_all
from woodtype.sources.attachments import Attachments
from woodtype.sources.scripts import language_of
from woodtype.sources.suffixes import WORKBOOKS
from woodtype.sources.values import Text, plain
from woodtype.theme.icons import known_icon
from woodtype.theme.pictures import find_picture
from woodtype.theme.theme import Theme, loose_theme, theme_of

if TYPE_CHECKING:
    from woodtype.games.game import Game


@dataclass(frozen=True, slots=True)
class SelectedCard:
    """A card as it was read, and its words as its template gets them."""

    card: Card
    card_text: CardText


@dataclass(frozen=True)
class Selection:
    """The cards to print, and their design."""

    title: str
    game: Game | None
    design: CardDesign
    cards: Sequence[SelectedCard]
    bleed: float  # on sheets for home printing
    decks: tuple[str, ...] = ()  # their names


def select(order: DeckOrder) -> Selection:
    """The cards that an order asks for, which must all have one design."""
    first, *others = select_each(order)
    if others:
        names = " and ".join(f'"{selection.decks[0]}"' for selection in (first, others[0]))
        message = f"the decks {names} differ in size, template or overflow"
        raise UsageError(f"{message}; give each a run of its own")
    return first


def select_each(order: DeckOrder, every_deck: bool = False) -> list[Selection]:
    """The cards that an order asks for, in one selection for each design.

    An order that names none of a game's decks gets the first, or with `every_deck`, them all.
    """
    game, theme = game_and_theme(order)
    decks = _game_decks(game, theme, order, every_deck) if game else _loose_decks(order)
    if not (game or order.printer.lang):
        language = language_of_cards(card for deck in decks for card in deck.cards)
        theme = replace(theme, language=language or theme.language)
    designs = [design_of(deck, game, theme, order) for deck in decks]
    # Prepared together, so that a type has one color in all the decks.
    prepared = iter(prepare_cards(decks, designs, game))
    by_deck = [list(islice(prepared, len(deck.cards))) for deck in decks]
    is_wanted = _filter([chosen for cards in by_deck for chosen in cards], order)
    selections = []
    for design in (design for at, design in enumerate(designs) if design not in designs[:at]):
        alike = [at for at, other in enumerate(designs) if other == design]
        cards = [chosen for at in alike for chosen in by_deck[at] if is_wanted(chosen)]
        unprinted = [f'"{chosen.card.name}"' for chosen in cards if not chosen.card.count]
        if unprinted and order.form == "pdf":
            note(f"cards with a count of 0 are left out: {', '.join(unprinted)}")
        names = [decks[at].title or decks[at].name for at in alike]
        title = ", ".join(filter(None, [game.manifest.title if game else "", *names]))
        bleed = max(bleed_of(decks[at], theme, order) for at in alike)
        cards += blanks(cards, order.blanks)
        own = tuple(decks[at].name for at in alike)
        selections.append(Selection(title, game, design, cards, bleed, own))
    return [selection for selection in selections if selection.cards] or selections[:1]


def language_of_cards(cards: Iterable[Card]) -> str:
    """The language that the letters of a loose deck point to, if any."""
    return language_of(" ".join(f"{card.title} {card.text}" for card in cards))


def game_and_theme(order: DeckOrder) -> tuple[Game | None, Theme]:
    """The game whose cards an order asks for, if they have one, and their look."""
    [source] = order.sources
    if not is_game(source):
        return None, loose_theme(
            source if source.is_dir() else source.parent, order.printer.appearance
        )
    from woodtype.games.game import load_game  # late, since a loose deck has no schemas

    game = load_game(source, order.printer.lang)
    return game, theme_of(game, order.printer.appearance)


def _game_decks(game: Game, theme: Theme, order: DeckOrder, every_deck: bool) -> list[Deck]:
    names = _deck_names(game, order.decks or (deck_names(game) if every_deck else ()))
    for settings in game.manifest.decks.values():
        with carry_on():  # even those of a deck that cannot be read
            checked_settings(settings, theme)
    decks = []
    for name in names:
        with carry_on():
            decks.append(load_deck(game, name, Columns(order.columns, order.skipped_columns)))
    if len(decks) < len(names):
        raise Stopped
    return decks


def _loose_decks(order: DeckOrder) -> list[Deck]:
    [source] = order.sources
    if order.decks and source.suffix.lower() not in WORKBOOKS:
        raise UsageError("--deck chooses among a game's decks, or a workbook's worksheets")
    columns = Columns(order.columns, order.skipped_columns, order.printer.lang)
    names = list(dict.fromkeys(order.decks)) or [""]
    choices = columns_of_each(source, columns, names)
    decks = [read_deck(source, own, name) for own, name in zip(choices, names, strict=True)]
    last = 0
    for at, deck in enumerate(decks):  # the worksheets make one deck, so no number comes twice
        if last:
            cards = tuple(replace(card, number=last + card.number) for card in deck.cards)
            decks[at] = replace(deck, cards=cards)
        last += len(deck.cards)
    printed = (header for deck in decks for card in deck.cards for header in card.fields)
    headers = [header for header in dict.fromkeys(printed) if key_of(header) not in FLAVOR]
    if headers and order.form == "pdf" and not isinstance(order, BoxOrder):
        note(
            f"printed as labeled lines (--skip-column leaves one off): {', '.join(headers)}\n"
            '  to make one the text, count, type or image, add such as --column "type=HEADER"'
        )
    return decks


def prepare_cards(
    decks: Sequence[Deck], designs: Sequence[CardDesign], game: Game | None
) -> list[SelectedCard]:
    """Every card of these decks, ready for the template of its deck's design."""
    theme = designs[0].theme
    types = {key_of(name): t for name, t in game.manifest.card_types.items()} if game else {}
    styles = type_styles((card.type for deck in decks for card in deck.cards), types, theme)
    chosen, under_root = [], Attachments(theme.root)
    for deck, design in zip(decks, designs, strict=True):
        # A token with no words for its back repeats its front there.
        repeats_front = is_token(design.shape) and design.template != CARD
        game_title = game.manifest.title if game and not repeats_front else ""
        mark = known_icon(theme, deck.mark)
        pictures: dict[str, str] = {}
        for card in deck.cards:
            key = key_of(card.type)
            back = card.back or (types[key].back if key in types else "")
            back = back or ("" if card.back_image else game_title)
            fields = tuple((str(name), plain(escaped_all(v))) for name, v in card.fields.items())
            title, text, back = (str(escaped(words)) for words in (card.title, card.text, back))
            names = card.image, card.front_image, card.back_image
            for name in names:
                if name not in pictures:  # so that a back that all share is one error, if any
                    pictures[name] = _picture(name, deck, theme, under_root)
            image, front_image, back_image = (pictures[name] for name in names)
            card_text = CardText(
                title,
                text,
                key,
                styles[key],
                back,
                image,
                mark,
                fields,
                "",
                front_image,
                back_image,
            )
            chosen.append(SelectedCard(card, card_text))
    return chosen


def blanks(cards: Sequence[SelectedCard], count: int) -> list[SelectedCard]:
    """Cards to write on, of each type in turn."""
    one_of_each = {chosen.card_text.type: chosen.card_text for chosen in cards}.values()
    return [
        SelectedCard(
            Card(0, None, Text(), type=Text(card_text.type)),
            CardText(
                "",
                "",
                card_text.type,
                card_text.style,
                card_text.back,
                back_image=card_text.back_image,
            ),
        )
        for card_text in islice(cycle(one_of_each), count)
    ]


def _deck_names(game: Game, asked: Sequence[str]) -> list[str]:
    names = {name.casefold(): name for name in deck_names(game)}
    if not names:
        hint = "put a file of cards in its decks folder"
        raise SourceError(Place(game.folder), "this game has no deck", hint)
    for name in asked:
        if name.casefold() not in names:
            raise UsageError(f'there is no deck "{name}"; {did_you_mean(name, names.values())}')
    return list(dict.fromkeys(names[name.casefold()] for name in asked or list(names)[:1]))


def _filter(cards: list[SelectedCard], order: DeckOrder) -> Callable[[SelectedCard], bool]:
    """Check --only and --cards against the cards, and return the test that they make."""
    types = {chosen.card_text.type for chosen in cards}
    for wanted in order.only:
        if key_of(wanted) not in types:
            hint = did_you_mean(wanted, sorted(filter(None, types))) or "the cards have no types"
            raise UsageError(f'no card is of the type "{wanted}"; {hint}')
    last = max((chosen.card.number for chosen in cards), default=0)
    if beyond := [high for _, high in order.numbers if high > last]:
        raise UsageError(f"there is no card {beyond[0]}; the last is {last}")
    only = {key_of(wanted) for wanted in order.only} or types
    spans = order.numbers or [(0, last)]

    def is_wanted(chosen: SelectedCard) -> bool:
        number = chosen.card.number
        return chosen.card_text.type in only and any(a <= number <= b for a, b in spans)

    if cards and not any(map(is_wanted, cards)):
        raise UsageError("no card is both of that type and among those numbers")
    return is_wanted


def _picture(name: Text, deck: Deck, theme: Theme, under_root: Attachments) -> str:
    """The picture's path from the game's folder. It may be given from there, or from the deck."""
    if not name:
        return ""
    try:
        return find_picture(name, deck.picture_folders(theme.root), theme, under_root)
    except SourceError as failure:
        fault = failure.problem
        if "://" in name or name.startswith("/"):  # as an export from a website has
            fault = fault._replace(hint=f"{fault.hint}, or leave its column off with --skip-column")
        report(fault)
    return ""
