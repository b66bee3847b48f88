"""Join a translated YAML file to its original, which gives whatever the translation leaves out."""

import re
from collections.abc import Container, Sequence
from pathlib import Path
from typing import Literal

from woodtype.diagnostics import did_you_mean, error, excerpt, suggestion, warn
from woodtype.games.headers import HEADERS, Columns, field_headers, key_of
from woodtype.rules.dice import DIE_LETTERS
from woodtype.sources.values import Fields, Items, Node, Text, Translated, original_of, placed
from woodtype.sources.yaml_file import read_yaml

Kind = Literal["settings", "tables", "deck"]
Keys = tuple[str, ...]  # that lead to a value; a list adds "-"

# In the files of settings, what is under these keys is words, and the rest is not.
_WORDS = {"title", "tagline", "blurb", "gm", "facts", "credits", "copyright", "terms", "poster"}
_WORDS |= {"label", "rule", "text", "carry", "says", "head", "name", "back", "note", "lean"}
_WORDS |= {"bring", "setup", "lanes", "beyond", "tent", "tokens", "cell"}
_LISTS_OF_NAMES = {"among", "pick", "buy", "roll_on"}  # where they do not name a table
# In tables and decks, all is words but this.
_NOT_WORDS = {"when", "key", "roll", "group", "gender", "heritage", "portrait", "count", "roll_on"}
# An edition may have its own of these, or keep the original's.
_FREE = {"language", "paper", "size", "author", "version", "look", "names", "template"}
_FREE |= {"worksheet", "skip", "unofficial", "overflow"}
_FREE_IN_ROWS = {"type", "icon", "mark", "picture", "image", "front_image", "back_image"}
_NUMBER_OR_DICE = re.compile(rf"[\W\d]*\d[\W\d]*|[\W\d]*(?:[{DIE_LETTERS}]\d[\W\d]*)+")
# A formula may be spaced otherwise, and may quote the translation's names.
QUOTED = r"\"[^\"]*\"|'[^']*'"
_UNCOMPARED = re.compile(rf"\s|{QUOTED}")
_FOLLOW = "leave it out, and it follows the original"


def read_translated(versions: Sequence[Path], kind: Kind) -> Node:
    """Read a YAML file, given its original and then its translations."""
    return Joiner(kind).read(versions)


class Joiner:
    """Joins the versions of one file, and warns of each difference that is not one of words.

    `tables` are the names of the game's tables, which are not words where a list refers to them.
    """

    def __init__(self, kind: Kind, tables: Container[str] = ()) -> None:
        self.kind, self.tables = kind, tables
        self.words: list[tuple[Text, Text]] = []  # each text of the original, and what it became

    def read(self, versions: Sequence[Path]) -> Node:
        """The original, with each translation in turn laid over it."""
        joined = read_yaml(versions[0])
        for path in versions[1:]:
            self.words = []
            joined = self._join(joined, read_yaml(path), ())
        return joined

    def join_rows(self, old: Items, new: Items) -> Items:
        """The rows of a table, with those of its translated spreadsheet laid over them."""
        return self._items(old, new, ("", "rows"))

    def _join(self, old: Node, new: Node | None, keys: Keys) -> Node:
        if isinstance(old, Text):
            if new and not isinstance(new, Text):
                return new
            return self._text(old, new if isinstance(new, Text) and new else old, keys)
        if not new:
            new = placed(Fields(), old.place)
        if isinstance(old, Items):
            return self._items(old, new, keys) if not isinstance(new, Text) else new
        if isinstance(new, Text) and (key := _naming_key(old)) and new.place:
            new = placed(Fields({key: new}), new.place)
        elif isinstance(new, Items) and self.kind == "deck" and "cards" in old:
            new = placed(Fields({Text("cards"): new}), new.place)
        return self._fields(old, new, keys) if isinstance(new, Fields) else new

    def _text(self, old: Text, new: Text, keys: Keys) -> Text:
        is_table = _is_in_list_of_names(keys) and old in self.tables
        is_words = not (is_number(old) or is_table) and self._is_words(keys)
        if is_words:
            self.words.append((old, new))
        if new == old:
            return old if isinstance(old, Translated) else new
        if is_number(old) or keys[-1:] == ("roll",):
            differs = numbers_in(new) != numbers_in(old)
        else:
            differs = not is_words and _UNCOMPARED.sub("", new) != _UNCOMPARED.sub("", old)
        if differs and not self._is_free(keys):
            message = f'this is "{excerpt(new)}", and the original has "{excerpt(old)}"'
            warn(new.place, message, f"{_FOLLOW}, at {old.place}", fails_check=True)
        return Translated.of(old, new)

    def _items(self, old: Items, new: Items | Fields, keys: Keys) -> Items:
        inner = (*keys, "-")
        if isinstance(new, Fields):
            given = _by_name(old, new)
        elif len(new) == len(old):
            given = list(new)
        else:
            self._report_length(old, new, inner)
            return new if _stands_alone(old, new) else old
        first = len(self.words)
        joined = [self._join(item, own, inner) for item, own in zip(old, given, strict=True)]
        if isinstance(new, Fields):  # what is written out the same here is meant to stay so
            self.words[first:] = [(a, b) for a, b in self.words[first:] if a != b or a is b]
        if self.kind != "settings" and keys[-1:] in ((), ("rows",), ("cards",)):
            _check_distinct(joined)
        return placed(Items(joined), new.place)

    def _report_length(self, old: Items, new: Items, keys: Keys) -> None:
        message = f"this list has {len(new)} entries, and the original has {len(old)}"
        hint = f"give one for each at {old.place}, in order; or put each under its original name"
        if not _stands_alone(old, new):
            error(new.place, message, hint)
        elif not (self._is_free(keys) or "poster" in keys):
            warn(new.place, message, hint, fails_check=True)

    def _fields(self, old: Fields, new: Fields, keys: Keys) -> Fields:
        renamed = self._renamed(old, new, keys)
        added = [key for key in new if key not in old and key not in renamed.values()]
        if added and self._has_words_as_keys(keys):
            message = f"this has {len(new)} entries, and the original has {len(old)}"
            warn(new.place, message, f"give one for each at {old.place}", fails_check=True)
            return new
        joined = placed(Fields(), new.place)
        for key, value in old.items():
            own = renamed.get(key, key)
            if self._has_words_as_keys(keys):
                self.words.append((key, own))
            name = Translated.of(key, own) if key in renamed else key
            joined[name] = self._join(value, new.get(own), (*keys, self._key(key, old)))
        for key in added:
            joined[key] = new[key]
            self._report_added(key, [other for other in old if other not in new], keys)
        return joined

    def _report_added(self, key: Text, left_out: list[Text], keys: Keys) -> None:
        meant = suggestion(key, left_out)
        own = (*keys, key_of(key))
        # A language may need a field that the original does not, such as a noun's article.
        may_be_added = self._is_words(own) and self.kind != "deck" and bool(keys or key in _WORDS)
        if not self._is_free(own) and (meant or not may_be_added):
            hint = meant or "keep the original's keys, and translate what follows them"
            warn(key.place, f'the original has no "{key}" here', hint, fails_check=True)

    def _renamed(self, old: Fields, new: Fields, keys: Keys) -> dict[Text, Text]:
        """Where keys are printed, the translation's key for each of the original's."""
        if self.kind != "deck" and not self._has_words_as_keys(keys):
            return {}
        renamed = {}
        own_fields: list[str] = []
        if self.kind == "deck":
            before, after = (field_headers(tuple(card), Columns()) for card in (old, new))
            own_fields = [*before.values(), *after.values()]
            renamed = {
                _key_in(old, before[name]): _key_in(new, after[name])
                for name in HEADERS
                if name in before and name in after and before[name] != after[name]
            }
        gone = [key for key in old if key not in new and key not in own_fields]
        come = [key for key in new if key not in old and key not in own_fields]
        return renamed | dict(zip(gone, come, strict=True)) if len(gone) == len(come) else renamed

    def _key(self, key: Text, among: Fields) -> str:
        """A key as the lists above spell it."""
        fed = field_headers(tuple(among), Columns()) if self.kind == "deck" else {}
        return next((name for name, header in fed.items() if header == key), key_of(key))

    def _has_words_as_keys(self, keys: Keys) -> bool:
        if self.kind == "tables":
            return keys[1:] == ("columns",)
        return self.kind == "settings" and (keys == ("facts",) or keys[-1:] == ("bands",))

    def _is_words(self, keys: Keys) -> bool:
        last = next((key for key in reversed(keys) if key != "-"), "")
        if self.kind != "settings":
            return "columns" in keys[1:2] or _is_in_list_of_names(keys) or holds_words(last)
        is_listed = _is_in_list_of_names(keys) and keys[0] == "steps"
        return is_listed or last in _WORDS or keys[:1] in (("facts",), ("terms",))

    def _is_free(self, keys: Keys) -> bool:
        if self.kind == "settings":
            return not _FREE.isdisjoint(keys) or (keys[:1] == ("decks",) and "columns" in keys)
        return not _FREE_IN_ROWS.isdisjoint(keys[-1:])


def holds_words(field: str) -> bool:
    """Whether a field of a row or a card is there to be translated."""
    return key_of(field) not in _NOT_WORDS | _FREE_IN_ROWS


def _is_in_list_of_names(keys: Keys) -> bool:
    return len(keys) > 1 and keys[-1] == "-" and keys[-2] in _LISTS_OF_NAMES


def is_number(text: str) -> bool:
    """Whether a text is a number or dice, and has no words."""
    return len(text) < 40 and bool(_NUMBER_OR_DICE.fullmatch(text))


def numbers_in(text: str) -> list[str]:
    """The numbers in a text, with their minus signs but without separators of thousands."""
    text = re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", re.sub("[−–]", "-", text))
    return re.findall(r"(?:(?<!\d)-)?\d+", re.sub(r"\s*-\s*", "-", text))


def _key_in(fields: Fields, name: str) -> Text:
    """The key itself, which knows its place."""
    return next(key for key in fields if key == name)


def _naming_key(entry: Fields) -> Text | None:
    """The key of what an entry is known by: a row's name, a card's title, a line's text."""
    fed = field_headers(tuple(entry), Columns())
    name = "name" if "name" in entry else fed.get("title") or fed.get("text")
    return _key_in(entry, name) if name else None


def _name_of(entry: Node) -> Text:
    name = entry[key] if isinstance(entry, Fields) and (key := _naming_key(entry)) else entry
    return name if isinstance(name, Text) else Text()


def _check_distinct(entries: Sequence[Node]) -> None:
    """Characters choose rows and cards by name, so two names must not become one."""
    originals: dict[str, str] = {}
    for name in map(_name_of, entries):
        if (first := originals.setdefault(name, original_of(name))) != original_of(name):
            message = f'"{name}" translates both "{first}" and "{original_of(name)}"'
            warn(name.place, message, "give each a name of its own")


def _by_name(old: Items, new: Fields) -> list[Node | None]:
    """The translation of each entry, from a mapping whose keys are the entries' original names."""
    names = [original_of(_name_of(entry)) for entry in old]
    known = set(map(key_of, names))
    for key in new:
        if key_of(key) not in known:
            message = f'the original has no entry "{key}"'
            warn(key.place, message, did_you_mean(key, filter(None, names)), fails_check=True)
    given = {key_of(key): value for key, value in new.items()}
    return [given.get(key_of(name)) for name in names]


def _stands_alone(old: Items, new: Items) -> bool:
    """Whether each entry has as many keys as the original's least, and so needs nothing of it."""

    def size(entry: Node) -> int:
        return len(entry) if isinstance(entry, Fields) else 1

    return min(map(size, new)) >= min(map(size, old), default=0)
