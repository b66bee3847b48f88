"""A card, from a row of a table or an entry of a YAML list."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from woodtype.diagnostics import Place, SourceError, excerpt
from woodtype.games.headers import Columns, field_headers, key_of, needs_no_title
from woodtype.games.nested_values import as_words
from woodtype.rules.functions import as_text
from woodtype.sources import limits
from woodtype.sources.values import Fields, Items, Node, Text, plain

_COUNT = re.compile(r"[x×+]?\s*(\d{1,9})(?:[.,]0{1,2})?\s*[x×]?", re.IGNORECASE)
_COPIES_IN_NAME = re.compile(r"(?:[ _-]x|×) ?(\d{1,9})$", re.IGNORECASE)
_ROW_OR_ITEM = re.compile(r"\||[-*•] |\d{1,3}[.)] ")
_EMPTY = Text()


@dataclass(frozen=True, slots=True)
class Card:
    """One card of a deck, with its `number` in the file and its `count` of copies."""

    number: int
    place: Place | None
    title: Text
    text: Text = _EMPTY
    type: Text = _EMPTY
    back: Text = _EMPTY
    image: Text = _EMPTY
    front_image: Text = _EMPTY
    back_image: Text = _EMPTY
    count: int = 1
    fields: Mapping[Text, Node] = field(default_factory=dict)  # the others, by their headers

    @property
    def name(self) -> str:
        """What messages and files call the card, which may have no title."""
        return card_name(self.title, self.text, self.front_image or self.image)

    def as_data(self) -> dict[str, Any]:
        data = {"type": self.type, "title": self.title, "text": self.text, "count": self.count}
        optional = ("back", "image", "front_image", "back_image")
        data |= {name: value for name in optional if (value := getattr(self, name))}
        for header, value in self.fields.items():
            name = header.lower()
            data[f"{name} (column)" if name in data else name] = value
        result: dict[str, Any] = plain(data)
        return result


def card_name(title: str, text: str, picture: str) -> str:
    """A card's title; or else its first words; or else its picture's name."""
    stem = re.split(r"[/\\]", picture)[-1].rpartition(".")[0]
    return str(title or excerpt(text.replace("*", "")) or without_copies(stem)[0])


def without_copies(stem: str) -> tuple[str, str]:
    """Split a file's name such as "Orc x3" into the card's name and its count, if it has one."""
    found = _COPIES_IN_NAME.search(stem := stem.strip())
    name = stem[: found.start()].rstrip("-_ ") if found else ""
    return (name, found[1]) if found and name else (stem, "")


def is_untitled(entries: Iterable[Node], columns: Columns) -> bool:
    """Whether no card has a title, and none is meant to. An empty title column says so too."""
    for entry in entries:
        if not isinstance(entry, Fields):
            return False
        if title := field_headers(tuple(entry), columns).get("title"):
            if entry[Text(title)]:
                return False
        elif not needs_no_title(list(entry), [list(entry.values())], columns):
            return False
    return True


def make_card(number: int, entry: Node, columns: Columns, needs_title: bool = True) -> Card:
    """Build a card from one entry, finding its fields by their headers."""
    if isinstance(entry, Text) and entry:
        return Card(number, entry.place, entry)
    if not isinstance(entry, Fields):
        raise SourceError(entry.place, "a card is a title, or a mapping that has one")
    fed = field_headers(tuple(entry), columns)
    own = {name: _as_text(entry[Text(header)], name) for name, header in fed.items()}
    if needs_title and not (own.get("title") or own.get("front_image")):
        is_cut = len(entry) == 1 and not fed  # as in "- Quest: The Well"
        hint = "if this is its title, put it in quotes" if is_cut else "give it one, or remove it"
        if "title" not in fed and not is_cut and len(entry) > len(fed):
            hint += "; if another key holds the titles, choose it with --column title=KEY"
        raise SourceError(entry.place, "this card has no title", hint)
    skipped = set(map(key_of, columns.skipped))
    left_off = {*fed.values(), *(h for h in entry if skipped and key_of(h) in skipped)}
    others = {header: value for header, value in entry.items() if value and header not in left_off}
    if sum(map(len, map(as_text, entry.values()))) > limits.CARD_TEXT:
        message = f"this card has more than the limit of {limits.CARD_TEXT:,} characters"
        raise SourceError(entry.place, message)
    count = _count(own.pop("count", _EMPTY))
    if not (others or any(own.values())):
        raise SourceError(entry.place, "this card has nothing to print", "fill it in, or remove it")
    own.setdefault("title", Text("", entry.place))
    return Card(number, entry.place, **own, count=count, fields=others)


def headers_of(entries: Iterable[Node]) -> list[Text]:
    """Every header that the entries use, in order."""
    return list(dict.fromkeys(h for entry in entries if isinstance(entry, Fields) for h in entry))


def _as_text(value: Node, name: str) -> Text:
    """The value of one of a card's own fields. A list is its paragraphs."""
    if isinstance(value, Text):
        return value.stripped()
    if value.place.path.suffix.lower() != ".json" and not _is_meant_as_list(value):
        hint = "put the whole value in quotes"
        raise SourceError(value.place, "YAML takes this for a list or a mapping, not text", hint)
    if isinstance(value, Fields) or name not in ("text", "back"):
        return Text(as_words(value), value.place)
    texts = (item if isinstance(item, Text) else Text(as_words(item)) for item in value)
    parts = [part for text in texts if (part := text.stripped())]
    joined, spans = [], []
    length = 0
    for before, part in pairwise([Text(), *parts]):
        # Exports give each row of a table, and each item of a list, a paragraph of its own.
        is_run = _ROW_OR_ITEM.match(before) and _ROW_OR_ITEM.match(part)
        gap = "" if not before else "\n" if is_run else "\n\n"
        spans += [(length + len(gap) + a, length + len(gap) + b) for a, b in part.values]
        joined += [gap, part]
        length += len(gap) + len(part)
    return Text("".join(joined), value.place, tuple(spans))


def _is_meant_as_list(value: Items | Fields) -> bool:
    """In YAML, "[Action]" and "Hit: 3" were most likely meant as text."""
    if isinstance(value, Fields):
        return False
    first = value[0].place if value else None
    return not first or first != value.place._replace(column=value.place.column + 1)


def copies_in(count: str) -> int | None:
    """How many copies a count asks for, if it is one."""
    if not count:
        return 1
    return int(found[1]) if (found := _COUNT.fullmatch(count)) else None


def _count(text: Text) -> int:
    if (copies := copies_in(text)) is None:
        message = f'the count "{text}" is not a whole number of copies'
        raise SourceError(text.place, message, "write it in digits, or leave it empty for 1")
    if copies > limits.COPIES:
        raise SourceError(text.place, f"the limit is {limits.COPIES:,} copies of a card")
    return copies
