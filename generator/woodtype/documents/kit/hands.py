"""A kit's pregens, and the deck that their hands are dealt from."""

from collections import Counter
from collections.abc import Sequence

from woodtype.characters.creation import Creation
from woodtype.characters.outline import Character, names_in
from woodtype.characters.party import generate
from woodtype.diagnostics import SourceError, UsageError, did_you_mean, note
from woodtype.documents.deck.drawing import DrawnCard, draw_cards
from woodtype.documents.deck.make import card_grid, draw_selection, ruler_face
from woodtype.documents.deck.selection import blanks, select
from woodtype.documents.kit.cover import ContentsRow
from woodtype.documents.kit.kit_text import whole_number
from woodtype.documents.orders import DeckOrder, Printer
from woodtype.games.decks import deck_names, load_deck
from woodtype.games.game import Game
from woodtype.games.headers import key_of
from woodtype.games.kit import Kit
from woodtype.impose.imposer import PaperSheet
from woodtype.rules.functions import plural
from woodtype.sources import limits

Hand = list[tuple[str, str]]  # each card's type and title


def deck_name(game: Game, kit: Kit) -> str:
    """The name of the kit's deck, or nothing if the game has none."""
    names, asked = deck_names(game), kit.deck.name
    if asked and asked not in names:
        raise SourceError(asked.place, f'there is no deck "{asked}"', did_you_mean(asked, names))
    return str(asked or next(iter(names), ""))


def party(game: Game, kit: Kit, creation: Creation, players: int, seed: int) -> list[Character]:
    """Make a pregen for each player, and as many of the spares as the deck has cards for."""
    for size in range(players + kit.spares, players, -1):
        try:
            return _deal_party(game, kit, creation, players, size, seed)
        except UsageError:
            if size == players + kit.spares:
                note(f"the deck is too small for {plural(kit.spares, 'spare hand')}")
    return _deal_party(game, kit, creation, players, players, seed)


def _deal_party(
    game: Game, kit: Kit, creation: Creation, players: int, size: int, seed: int
) -> list[Character]:
    characters = generate(creation, size, seed)
    name = deck_name(game, kit)
    left: Counter[str] = Counter()
    for card in load_deck(game, name).cards if name else ():
        left[key_of(card.type)] += card.count
    left.subtract(kind for character in characters for kind, _ in hand_of(creation, character))
    for kind, formula in kit.deck.reserve.items():
        if key_of(kind) not in left:
            message = f'no card is of the type "{kind}"'
            raise SourceError(kind.place, message, did_you_mean(kind, left))
        if (wanted := whole_number(game, formula, players, 0, limits.CARDS)) > left[key_of(kind)]:
            raise UsageError(
                f"{plural(size, 'hand')} would leave {plural(left[key_of(kind)], f'{kind} card')},"
                f" and the game needs {wanted}; seat fewer players, or add cards"
            )
    return characters


def hand_of(creation: Creation, character: Character) -> Hand:
    """The cards that a character was dealt."""
    return [
        (key_of(field.options[name]["type"]), name)
        for field in creation.steps
        if field.step == "deal"
        for name in names_in(character[field.key])
    ]


def arrange_deck(
    game: Game, kit: Kit, printer: Printer, creation: Creation | None, party: Sequence[Character]
) -> list[tuple[ContentsRow, list[PaperSheet]]]:
    """The sheets of the party's hands, then those of the other cards, each with its contents row.

    Hands come first, so that nobody searches the deck. If they hold secrets, each starts a sheet.
    """
    order = DeckOrder((game.folder,), printer, decks=(deck_name(game, kit),))
    selection = select(order)
    bleed = selection.bleed
    pile = [c for c in draw_selection(order, selection, bleed) for _ in range(c.chosen.card.count)]
    # Blanks are drawn apart, so that the deck's own jobs are those of `woodtype deck`.
    spare = blanks(selection.cards, kit.deck.blanks)
    pile += draw_cards(selection.design, spare, bleed) if spare else []
    grid = card_grid(printer.paper_size(game.manifest.paper), selection.design.size, bleed)
    ruler = ruler_face(selection.design.theme)

    def arrange(cards: Sequence[DrawnCard]) -> list[PaperSheet]:
        return list(grid.arrange([piece for card in cards for piece in card.pieces], ruler))

    hands = [hand_of(creation, character) for character in party] if creation else []
    dealt = [[_take(pile, card, kit) for card in hand] for hand in hands if hand]
    has_secrets = creation is not None and any(field.secret for field in creation.outline)
    groups = dealt if has_secrets else [[card for hand in dealt for card in hand]]
    hand_sheets = []
    for cards in groups:
        room = -len(cards) % len(grid.spots)
        hand_sheets += arrange(cards + pile[:room])
        del pile[:room]
    kind = "secret hands" if has_secrets else "hands"
    wording = selection.design.theme.wording
    title = wording.gettext("The rest of the deck") if dealt else wording.gettext("The deck")
    if spare:
        title = wording.ngettext(
            "{deck}, with {count} blank card",
            "{deck}, with {count} blank cards",
            len(spare),
            deck=title,
        )
    in_hands = wording.gettext("The characters’ hands")
    return [
        (ContentsRow((), in_hands, kind, len(dealt), is_cut=True), hand_sheets),
        (ContentsRow((), title, "deck", is_cut=True), arrange(pile)),
    ]


def _take(pile: list[DrawnCard], card: tuple[str, str], kit: Kit) -> DrawnCard:
    for index, drawn in enumerate(pile):
        if (drawn.chosen.card_text.type, drawn.chosen.card.name) == card:
            return pile.pop(index)
    message = f'a pregen is dealt "{card[1]}", which is not in the kit\'s deck'
    raise SourceError(kit.deck.place, message, "name the deck that hands are dealt from")
