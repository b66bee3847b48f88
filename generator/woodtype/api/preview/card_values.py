"""What a deck's cards say: their words, to search, and their numbers, to chart."""

import re
from collections.abc import Sequence

from woodtype.games.cards import Card
from woodtype.games.headers import key_of
from woodtype.rules.functions import as_text

# As people write them in a column: 3, +2, −1, 1.5, 1,5, 1,000, 1/2, $5, 50% or 10 gp.
_NUMBER = re.compile(
    r"[$€£¥]?\s*(?P<sign>[-+−–]?)(?:(?P<thousands>[1-9]\d{0,2}(?:,\d{3}){1,4})"
    r"|(?P<plain>\d{1,15}(?:[.,]\d{1,15})?)(?:/(?P<divisor>[1-9]\d{0,5}))?)\s*[^\d\s]{0,8}"
)


def words_of(card: Card) -> str:
    """All the text of a card, on one line."""
    fields = (f"{header}: {as_text(value)}" for header, value in card.fields.items())
    parts = card.title, card.type, card.text, *fields, card.back
    return " ".join(" · ".join(filter(None, parts)).replace("*", "").replace("## ", "").split())


def number_columns(cards: Sequence[Card]) -> dict[str, list[float | None]]:
    """Each card's value in each column whose cells are mostly numbers.

    Columns in which no value recurs, such as serial numbers, come last.
    """
    headers: dict[str, str] = {}
    columns: dict[str, dict[int, float | None]] = {}
    for at, card in enumerate(cards):
        for header, value in card.fields.items():
            name = headers.setdefault(key_of(header), str(header))
            columns.setdefault(name, {})[at] = number_in(as_text(value))
    in_order = sorted(columns.items(), key=lambda pair: len({*pair[1].values()}) == len(pair[1]))
    return {
        name: [cells.get(at) for at in range(len(cards))]
        for name, cells in in_order
        if 2 * sum(value is not None for value in cells.values()) >= len(cells)
    }


def number_in(cell: str) -> float | None:
    """The number that a cell holds, if it holds one and no more than a unit beside it."""
    if not (found := _NUMBER.fullmatch(cell.strip())):
        return None
    digits = (found["thousands"] or "").replace(",", "") or found["plain"].replace(",", ".")
    size = float(digits) / int(found["divisor"] or 1)
    return size if found["sign"] in ("", "+") else -size
