"""Text, lists and mappings that know where they were written."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from woodtype.diagnostics import Place, SourceError, UsageError

if TYPE_CHECKING:
    from pydantic_core import CoreSchema

Spans: TypeAlias = tuple[tuple[int, int], ...]


class Text(str):
    """A string with its place. Every scalar is text until a schema says otherwise."""

    __slots__ = ("place", "values")
    place: Place | None
    values: Spans  # where formulas were filled in

    def __new__(cls, text: str = "", place: Place | None = None, values: Spans = ()) -> Self:
        made = super().__new__(cls, text)
        made.place, made.values = place, values
        return made

    def stripped(self) -> "Text":
        """The text without the space around it."""
        words, shift = self.strip(), len(self) - len(self.lstrip())
        if len(words) == len(self):
            return self
        spans = (
            (max(0, start - shift), min(len(words), end - shift)) for start, end in self.values
        )
        return Text(words, self.place, tuple((start, end) for start, end in spans if start < end))

    def place_at(self, index: int) -> Place | None:
        """The place of the character at `index`."""
        if self.place is None:
            return None
        path, line, column, worksheet = self.place
        if worksheet:  # all of a cell is in one row
            return self.place
        if down := self.count("\n", 0, index):
            line, index = line + down, index - self.rfind("\n", 0, index) - 1
        return Place(path, line, column + index if column else 0)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> "CoreSchema":
        from pydantic_core import core_schema

        def keep_place(value: object, check: core_schema.ValidatorFunctionWrapHandler) -> Text:
            return value if isinstance(value, Text) else Text(check(value))

        return core_schema.no_info_wrap_validator_function(keep_place, core_schema.str_schema())


class Translated(Text):
    """A translation's text, which knows the original's words."""

    __slots__ = ("original",)
    original: str

    @classmethod
    def of(cls, original: str, text: Text) -> Self:
        """`text`, as the translation of `original`."""
        made = cls(text, text.place, text.values)
        made.original = original_of(original)
        return made


def original_of(text: str) -> str:
    """The words that a text translates; or else the text itself."""
    return text.original if isinstance(text, Translated) else str(text)


class Items(list["Node"]):
    """A list with its place."""

    place: Place


class Fields(dict[Text, "Node"]):
    """A mapping with its place."""

    place: Place


Node: TypeAlias = Text | Items | Fields
_Container = TypeVar("_Container", Items, Fields)


def placed(container: _Container, place: Place) -> _Container:
    """Give a new list or mapping its place in a file, and return it."""
    container.place = place
    return container


def place_of(value: object) -> Place | None:
    """Where a value was written, if that is known."""
    return getattr(value, "place", None)


def wrong_name(name: str, message: str, hint: str) -> SourceError | UsageError:
    """The error for a name that a file gave, at its line; or else for one that an option gave."""
    place = place_of(name)
    return SourceError(place, message, hint) if place else UsageError(f"{message}; {hint}")


def with_texts_changed(node: Node, change: Callable[[Text], Text]) -> Node:
    """A copy of a tree, with each text but the keys put through `change`."""
    if isinstance(node, Text):
        return change(node)
    if isinstance(node, Items):
        return placed(Items(with_texts_changed(item, change) for item in node), node.place)
    changed = {key: with_texts_changed(item, change) for key, item in node.items()}
    return placed(Fields(changed), node.place)


def is_unicode(text: str) -> bool:
    """Whether text can be written out. Arguments and file names may hold stray bytes."""
    return text.encode(errors="replace").decode() == text


def plain(value: object) -> Any:
    """The same data without positions, to be hashed or written out."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Text) else value
