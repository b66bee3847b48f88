"""Which order each print shop or virtual table needs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from woodtype.diagnostics import UsageError, note
from woodtype.documents.orders import (
    Audience,
    CardImagesOrder,
    DeckOrder,
    LuluOrder,
    Order,
    Printer,
    TabletopOrder,
    Target,
)


def export_order(
    source: Path,
    printer: Printer,
    target: Target,
    folder: Path,
    base_url: str | None,
    size: str | None,
    audience: Audience,
    cards: Mapping[str, Any],
) -> Order:
    """`cards` are fields of a DeckOrder."""
    if base_url and target != "tts":
        raise UsageError("--base-url goes with --for tts")
    if target == "lulu":
        if DeckOrder((), **cards) != DeckOrder(()):
            raise UsageError("--for lulu makes a book, so it takes no options for cards")
        return LuluOrder((source,), printer, size, audience)
    if size:
        raise UsageError("--size is a book's; a card's size is --card")
    if audience != "all":
        raise UsageError("--audience goes with --for lulu")
    if target != "tts":
        return CardImagesOrder((source,), printer, vendor=target, **cards)
    if not base_url:
        note("for other players to see the pictures, host them and give --base-url")
    return TabletopOrder(
        (source,), printer, base_url=base_url or folder.resolve().as_uri(), **cards
    )
