"""The options that choose and size cards, for `deck` and `export` alike."""

import re
from enum import StrEnum
from typing import Annotated, Any

import typer

from woodtype.cli.options import parsed
from woodtype.pdf.geometry import CARDS, Size

Overflows = StrEnum("Overflows", ["error", "continue"])

Card = Annotated[
    str, typer.Option(metavar="NAME|WxHmm", help=f"{', '.join(CARDS)}, or a size such as 70x100mm.")
]
Decks = Annotated[
    list[str] | None,
    typer.Option("--deck", metavar="NAME", help="A game's deck, or a worksheet. Repeatable."),
]
Only = Annotated[list[str] | None, typer.Option(metavar="TYPE", help="Only cards of this type.")]
Numbers = Annotated[
    str | None, typer.Option("--cards", metavar="12,40-44", help="Only cards with these numbers.")
]
Overflow = Annotated[
    Overflows, typer.Option(case_sensitive=False, help="What too long a text does.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="FIELD=HEADER", help="Which column feeds a field."),
]
Skipped = Annotated[
    list[str] | None, typer.Option("--skip-column", metavar="HEADER", help="A column to leave off.")
]
Blanks = Annotated[int, typer.Option(min=0, max=1000, help="Add this many cards to write on.")]

SIDES = (30.0, 300.0)  # mm
LARGEST_BLEED = 10.0

_FIELDS = ("title", "text", "count", "type", "back", "image")
_MM = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": 25.4 / 72}
_LENGTH = re.compile(r'\s*(\d+(?:[.,]\d*)?|[.,]\d+)(?:/([1-9]\d*))?\s*(mm|cm|in|pt|"|)\s*')


def choice_of_cards(
    card: Card,
    decks: Decks,
    only: Only,
    numbers: Numbers,
    overflow: Overflow,
    columns: Columns,
    skipped: Skipped,
    blanks: Blanks,
) -> dict[str, Any]:
    """These options as fields of a DeckOrder."""
    return {
        "card": parsed(card_size, card, "--card"),
        "decks": tuple(decks or ()),
        "only": tuple(only or ()),
        "numbers": parsed(_spans, numbers, "--cards") if numbers is not None else (),
        "overflow": overflow.value,
        "columns": tuple(parsed(_column, column, "--column") for column in columns or ()),
        "skipped_columns": tuple(skipped or ()),
        "blanks": blanks,
    }


def card_size(text: str) -> Size:
    if text.lower() in CARDS:
        return CARDS[text.lower()]
    sides = [_LENGTH.fullmatch(side) for side in re.split("[x×]", text.lower())]
    if len(sides) != 2 or not sides[0] or not sides[1]:
        raise ValueError(f"choose {', '.join(CARDS)}, or write a size such as 70x100mm")
    size = Size(_millimetres(sides[0], sides[1][3]), _millimetres(sides[1]))
    if min(size) < SIDES[0] or max(size) > SIDES[1]:
        raise ValueError("each side must be from {:g} to {:g} mm".format(*SIDES))
    return size


def bleed(text: str) -> float:
    found = _LENGTH.fullmatch(text.lower())
    if not found or _millimetres(found) > LARGEST_BLEED:
        raise ValueError(f"write a length of up to {LARGEST_BLEED:g} mm, such as 3mm or 0.125in")
    return _millimetres(found)


def _millimetres(length: re.Match[str], unit: str = "") -> float:
    amount = float(length[1].replace(",", ".")) / int(length[2] or 1)
    return round(amount * _MM[length[3] or unit], 4)


def _spans(text: str) -> tuple[tuple[int, int], ...]:
    spans = []
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part)
        if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
            raise ValueError(f'"{part}" is not a card\'s number, or a range such as 40-44')
        spans.append((int(found[1]), int(found[2] or found[1])))
    return tuple(spans)


def _column(text: str) -> tuple[str, str]:
    field, _, header = (part.strip() for part in text.partition("="))
    if field.lower() not in _FIELDS or not header:
        raise ValueError(f"write FIELD=HEADER, where FIELD is one of {', '.join(_FIELDS)}")
    return field.lower(), header
