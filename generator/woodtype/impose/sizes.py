"""The sizes that have names, and sizes as people write them. Lengths are millimetres."""

import math
import re

from woodtype.impose.geometry import Shape, Size

PAPER_SIZES = {"letter": Size(215.9, 279.4), "a4": Size(210.0, 297.0)}

# To add a card size, add a line with its name in lower case. --card, its help, the API and the
# exports all read this table. docs/printing.md lists the sizes for users. If a print shop sells the
# size, name it in `VENDORS` (documents/export/card_images.py) too, or its export warns.
CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "euro": Size(63.0, 88.0),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "jumbo": Size(88.9, 139.7),
}

SMALLEST_SIDE, LARGEST_SIDE = 12.0, 300.0
LARGEST_BLEED = 10.0
THICKEST_CARD = 5.0
NARROWEST_CARD, LARGEST_TOKEN = 30.0, 40.0  # of pieces with four sides

_MM = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": 25.4 / 72}
_LENGTH = re.compile(
    r"\s*(?P<number>\d+(?:[.,]\d*)?|[.,]\d+)(?:/(?P<divisor>[1-9]\d*))?"
    r'\s*(?P<unit>mm|cm|in|pt|"|)\s*'
)


def read_shape(text: str) -> Shape:
    """A shape from "poker", "70x100mm", "circle:25mm" or "hex:40mm". Raises ValueError."""
    text = text.strip().lower()
    if text in CARD_SIZES:
        return Shape(CARD_SIZES[text])
    outline, _, lengths = text.rpartition(":")
    sides = [_LENGTH.fullmatch(side) for side in re.split("[x×]", lengths)]
    match outline.strip(), sides:
        case "", [re.Match() as width, re.Match() as height]:
            shape = Shape(Size(_millimetres(width, height["unit"]), _millimetres(height)))
        case "circle", [re.Match() as across]:
            shape = Shape(Size(_millimetres(across), _millimetres(across)), "circle")
        case "hex" | "hexagon", [re.Match() as across]:
            flats = _millimetres(across)
            shape = Shape(Size(flats, round(flats * 2 / math.sqrt(3), 4)), "hex")
        case _:
            examples = "70x100mm, circle:25mm or hex:40mm"
            raise ValueError(f"choose {', '.join(CARD_SIZES)}, or write a size such as {examples}")
    if min(shape.size) < SMALLEST_SIDE or max(shape.size) > LARGEST_SIDE:
        raise ValueError(f"each side must be from {SMALLEST_SIDE:g} to {LARGEST_SIDE:g} mm")
    return shape


def is_token(shape: Shape) -> bool:
    """Whether a piece is a token and not a card: round, hexagonal, or small."""
    is_small = min(shape.size) < NARROWEST_CARD or max(shape.size) <= LARGEST_TOKEN
    return is_small or shape.outline != "rectangle"


def read_length(text: str, most: float, examples: str = "3mm or 0.125in") -> float:
    """A length from "3mm", "1/8in" or a bare number of mm. Raises ValueError."""
    found = _LENGTH.fullmatch(text.lower())
    if not found or _millimetres(found) > most:
        raise ValueError(f"write a length of up to {most:g} mm, such as {examples}")
    return _millimetres(found)


def _millimetres(length: re.Match[str], default_unit: str = "") -> float:
    amount = float(length["number"].replace(",", ".")) / int(length["divisor"] or 1)
    return round(amount * _MM[length["unit"] or default_unit], 4)
