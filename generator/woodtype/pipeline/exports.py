"""Which order each print shop or virtual table needs, and what tells two exports apart."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from woodtype.bundle import CONTENT
from woodtype.diagnostics import UsageError, note
from woodtype.documents.orders import (
    BookShopName,
    CardImagesOrder,
    CardShopName,
    CardTarget,
    DeckOrder,
    EpubOrder,
    ItchOrder,
    MarkdownOrder,
    Order,
    Printer,
    ScreenOrder,
    ShopBookOrder,
    ShopCardsOrder,
    TabletopOrder,
    Target,
    WebOrder,
)
from woodtype.pipeline.written_files import FOR_PLAYERS, Export

_SHOP_DPI = 300
_BOOK_SHOPS, _CARD_SHOPS = get_args(BookShopName), get_args(CardShopName)
_FOR_SCREENS = {kind.target: kind for kind in (EpubOrder, WebOrder, MarkdownOrder, ItchOrder)}

# The options that only some targets take, with those targets. All others choose or fit cards.
_TAKEN_BY = {
    "base_url": ("tts",),
    "size": (*_BOOK_SHOPS, "epub", "web", "itch"),
    "audience": (*_BOOK_SHOPS, *_FOR_SCREENS),
    "gray": _BOOK_SHOPS,
    "spine": _BOOK_SHOPS,
    "profile": (*_BOOK_SHOPS, *_CARD_SHOPS),
}


def takes_cards(target: Target) -> bool:
    """Whether a target is made from cards, and not from a book."""
    return target in get_args(CardTarget)


def export_order(
    source: Path, printer: Printer, target: Target, folder: Path, **options: Any
) -> Order:
    """The order for a target. `options` are fields of its order, and must suit it."""
    fields = _fields_for(target, options)
    if target in _FOR_SCREENS:
        return _FOR_SCREENS[target]((source,), printer, **fields)
    if target in _BOOK_SHOPS or target in _CARD_SHOPS:
        if (printer.dpi or _SHOP_DPI) < _SHOP_DPI:
            raise UsageError(f"a print shop needs a --dpi of {_SHOP_DPI} or more")
        kind = ShopBookOrder if target in _BOOK_SHOPS else ShopCardsOrder
        fields["shop"] = target
        return kind((source,), printer, **fields)
    if target != "tts":
        fields["vendor"] = target
        return CardImagesOrder((source,), printer, **fields)
    if "base_url" not in fields:
        note("for other players to see the pictures, host them and give --base-url")
        # The simulator reads what follows "file:///" as a plain path, and does not decode "%20".
        fields["base_url"] = "file:///" + folder.resolve().as_posix().removeprefix("/")
    return TabletopOrder((source,), printer, **fields)


def _fields_for(target: Target, options: dict[str, Any]) -> dict[str, Any]:
    """The options that were given. One that the target does not take is a wrong call."""
    unset = {"base_url": "", "audience": "all", "gray": False, **vars(DeckOrder(()))}
    fields = {name: value for name, value in options.items() if value != unset.get(name)}
    for name in fields:
        if name not in _TAKEN_BY:
            if not takes_cards(target):
                raise UsageError(f"--for {target} makes a book, so it takes no options for cards")
        elif name == "size" and takes_cards(target):
            raise UsageError("--size is a book's; a card's size is --card")
        elif target not in _TAKEN_BY[name]:
            from woodtype.rules.functions import series  # late: a cached run has no need of it

            takers = series(list(_TAKEN_BY[name]), "or")
            raise UsageError(f"--{name.replace('_', '-')} goes with --for {takers}")
    return fields


def export_of(order: Order, folder: Path) -> Export:
    """Describe an export in the words of its command."""
    [source] = order.sources
    # The source is named from the folder, so that the two can be moved together.
    name = source.name if source.parent == CONTENT else source.as_posix()
    if source.parent != CONTENT:
        with suppress(ValueError):  # on Windows, they may be on two drives
            name = Path(os.path.relpath(source, folder.resolve())).as_posix()
    if order.printer.lang:
        name += f" --lang {order.printer.lang}"
    target = _target_of(order)
    if not isinstance(order, DeckOrder):
        is_guide = getattr(order, "audience", "all") == "players"
        return Export(f"{name}{FOR_PLAYERS if is_guide else ''} --for {target}")
    decks = "".join(f" --deck {deck}" for deck in sorted({d.casefold() for d in order.decks}))
    part = [f"--only {kind}" for kind in sorted({kind.casefold() for kind in order.only})]
    part += [f"--cards {first}-{last}" for first, last in sorted(order.numbers)]
    return Export(f"{name}{decks} --for {target}", " ".join(part))


def _target_of(order: Order) -> Target:
    if isinstance(order, ShopBookOrder | ShopCardsOrder):
        return order.shop
    if isinstance(order, ScreenOrder):
        return order.target
    return order.vendor if isinstance(order, CardImagesOrder) else "tts"
