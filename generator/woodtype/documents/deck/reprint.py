"""After a playtest: which cards differ from those that are already printed."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from woodtype.diagnostics import Place, SourceError, note
from woodtype.documents.deck.setting import Printed
from woodtype.pdf.finish import read_note
from woodtype.sources import files, limits

NOTE = "Cards"


def inventory(cards: Sequence[Printed]) -> str:
    """What a deck's PDF keeps, for a later run to compare with."""
    entries = ((card.fingerprint, card.chosen.card) for card in cards if card.chosen.card.title)
    return json.dumps([[mark, c.count, c.number, c.title] for mark, c in entries])


def copies_wanted(cards: Sequence[Printed], old: Path, is_whole: bool) -> list[int]:
    """How many of each card to print now. Says which of the old ones to pull.

    Unless `is_whole`, an old card that has no namesake here may merely not have been chosen.
    """
    entries = _read_inventory(old)
    unmatched: Counter[str] = Counter()
    for mark, count, _, _ in entries:
        unmatched[mark] += count
    wanted = []
    for card in cards:
        kept = min(unmatched[card.fingerprint], card.chosen.card.count)
        unmatched[card.fingerprint] -= kept
        wanted.append(card.chosen.card.count - kept)
    titles = {card.chosen.card.title for card in cards}
    pulls = []
    for mark, count, number, title in entries:
        if (pulled := min(count, unmatched[mark])) and (is_whole or title in titles):
            unmatched[mark] -= pulled
            pulls.append(f"\n  {number:>4}  {title}" + (f" ×{pulled}" if count > 1 else ""))
    if pulls:
        note(f"pull these cards from the old deck:{''.join(pulls)}")
    if not any(wanted):
        note("no card is new or changed, so there is nothing to print")
    return wanted


def _read_inventory(old: Path) -> list[tuple[str, int, int, str]]:
    stored = read_note(files.read_bytes(old, 16 * limits.ASSET_BYTES), NOTE)
    try:
        return [(str(m), int(c), int(n), str(t)) for m, c, n, t in json.loads(stored or "")]
    except (ValueError, TypeError):
        hint = "give the PDF as Woodtype wrote it"
        raise SourceError(Place(old), "this is not a deck that Woodtype printed", hint) from None
