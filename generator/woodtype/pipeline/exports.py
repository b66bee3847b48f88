"""Which order each print shop or virtual table needs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from woodtype.diagnostics import UsageError, note
from woodtype.documents.orders import (
    Audience,
    CardImagesOrder,
    LuluOrder,
    Order,
    Printer,
    TabletopOrder,
)

Target = Literal["tts", "gamecrafter", "mpc", "lulu"]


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
    if target == "lulu":
        return LuluOrder((source,), printer, size, audience)
    if size:
        raise UsageError("--size is a book's; a card's size is --card")
    if target != "tts":
        return CardImagesOrder((source,), printer, vendor=target, **cards)
    if not base_url:
        note("for other players to see the pictures, host them and give --base-url")
    return TabletopOrder(
        (source,), printer, base_url=base_url or folder.resolve().as_uri(), **cards
    )
