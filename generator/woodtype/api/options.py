"""Each job's options, and how they become the fields of an order.

A new option is a field of its order, which holds the default; a line here, with the function that
reads its value; and an `option` in the `cli` package.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypedDict, TypeVar, get_args, get_origin

from woodtype.api import values
from woodtype.api.results import OptionError
from woodtype.documents.orders import Audience, Edition, Layout, Overflow, Target
from woodtype.games.page_names import BookSize, Paper
from woodtype.impose.geometry import Flip

__all__ = ["Audience", "BookSize", "Edition", "Flip", "Layout", "Overflow", "Paper", "Target"]

T = TypeVar("T")

DeckStarter = Literal["plain", "illustrated"]
GameStarter = Literal["plain", "dungeon", "playbooks"]
Name = str | os.PathLike[str]
File = Annotated[Name | None, values.file]
Switch = Annotated[bool, values.switch]
Words = Annotated[str | Iterable[str], values.words]
Seed = Annotated[int, values.whole_number(0, 10**12)]

# The options whose field in an order has another name.
_ORDER_FIELDS = {"cards": "numbers", "skip_columns": "skipped_columns", "deck": "with_deck"}


class PageOptions(TypedDict, total=False):
    """A book's page size and its readers, for `book` and `export`."""

    size: Annotated[BookSize | None, BookSize]
    audience: Audience


class BookOptions(PageOptions, total=False):
    """The options of `book`."""

    edition: Edition


class CardOptions(TypedDict, total=False):
    """How cards are read and fitted, for every job that meets them."""

    card: Annotated[str | Sequence[float], values.card_shape]
    decks: Words
    overflow: Overflow
    columns: Annotated[str | Iterable[str] | Mapping[str, str], values.columns]
    skip_columns: Words


class SelectionOptions(CardOptions, total=False):
    """Which cards are printed, for `deck` and `export`."""

    only: Words
    cards: Annotated[str | int | Iterable[int | str], values.card_numbers]
    blanks: Annotated[int, values.whole_number(0, 1000)]


class DeckOptions(SelectionOptions, total=False):
    """The options of `deck`."""

    layout: Layout
    bleed: Annotated[str | float, values.bleed]
    reverse_backs: Switch
    changed: File


class BoxOptions(SelectionOptions, total=False):
    """The options of `box`."""

    thickness: Annotated[str | float, values.thickness]


class ExportOptions(PageOptions, SelectionOptions, total=False):
    """The options of `export`."""

    base_url: Annotated[str | None, str]
    gray: Switch
    profile: File
    spine: Annotated[str | float, values.spine]


class SheetOptions(TypedDict, total=False):
    """The options of `sheet`."""

    characters: File
    each: Annotated[str | None, str]
    house_rules: Switch
    flatten: Switch


class PregensOptions(TypedDict, total=False):
    """The options of `pregens`."""

    count: Annotated[int, values.whole_number(1)]
    seed: Seed
    pins: Annotated[str | Iterable[str] | Mapping[str, object], values.words]
    flatten: Switch


class KitOptions(TypedDict, total=False):
    """The options of `kit`."""

    players: Annotated[int | None, values.whole_number()]
    seed: Seed
    deck: Switch
    lean: Switch


def order_fields(known: type, options: Mapping[str, object]) -> dict[str, Any]:
    """Check options against one of the classes above. One that is None is left to its default."""
    fields = {}
    for option, value in options.items():
        if option not in known.__annotations__:
            raise OptionError(option, "this job has no such option")
        kind = known.__annotations__[option]
        reader = kind.__metadata__[0] if hasattr(kind, "__metadata__") else kind
        if get_origin(reader) is Literal:
            reader = one_of(reader)
        if value is not None:
            fields[_ORDER_FIELDS.get(option, option)] = read(option, reader, value)
    return fields


def read(option: str, reader: Callable[[Any], T], value: object) -> T:
    """Read one option's value, and name the option if the value is wrong."""
    try:
        return reader(value)
    except ValueError as failure:
        raise OptionError(option, str(failure)) from None


def one_of(literal: object) -> Callable[[object], Any]:
    """A reader of the words of a `Literal`, in any case."""

    def choose(value: object) -> str:
        if (word := str(value).lower()) not in get_args(literal):
            raise ValueError(f"choose from {', '.join(map(repr, get_args(literal)))}")
        return word

    return choose
