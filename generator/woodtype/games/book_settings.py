"""What game.yaml, or a loose file's front matter, may say about its book."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, TypeAdapter, ValidationError

from woodtype.diagnostics import collecting, report
from woodtype.games.page_names import BookSize
from woodtype.sources.colours import hex_colour
from woodtype.sources.schema import Model, checked, invalid
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Fields, Node, Text, placed

_OTHER_NAMES = {"authors": "author", "rights": "copyright", "toc": "contents"}
# Other programs put these in front matter too, with meanings of their own.
_SHARED_KEYS = ("author", "version", "copyright", "size", "cover", "contents", "accent")


def _names(value: Any) -> Any:
    """One name, or a list of names, each of which may be Pandoc's `name:` with other details."""
    people = value if isinstance(value, list) else [value]
    return [person.get("name", person) if isinstance(person, dict) else person for person in people]


def _paragraphs(value: Any) -> Any:
    if isinstance(value, list) and value and all(isinstance(item, Text) for item in value):
        return Text("\n\n".join(value), value[0].place)
    return value


def _size(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    name = re.sub(r'^us|in(ch(es)?)?$|[\s"_-]', "", value).replace("×", "x")
    return {"halfletter": "digest", "5.5x8.5": "digest", "8.5x11": "letter"}.get(name, name)


def _has_cover(value: Any) -> Any:
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValidationError:
        hint = 'a picture goes under "look": as "front_cover" if it is the whole cover, or "cover"'
        raise invalid('"cover" must be yes or no', hint) from None


def _colour(value: str) -> str:
    try:
        return hex_colour(value)
    except ValueError as failure:
        raise invalid(str(failure), 'write it as "#a8281e", in quotes') from None


Colour = Annotated[str, AfterValidator(_colour)]


class CoverPictures(Model):
    """Pictures that take the place of the theme's covers."""

    front_cover: Text = Text()
    """A picture that is the book's whole front cover."""
    back_cover: Text = Text()
    """A picture that is the book's whole back cover."""


class BookSettings(Model):
    """Who made a book, and which pages it has."""

    author: Annotated[
        tuple[Text, ...], BeforeValidator(_names, json_schema_input_type=list[Text] | Text)
    ] = ()
    """A name, or a list of names."""
    version: Text = Text()
    """Printed as typed, on the title page and in the foot of each page."""
    copyright: Annotated[
        Text, BeforeValidator(_paragraphs, json_schema_input_type=list[Text] | Text)
    ] = Text()
    """The text of the copyright page, in Markdown."""
    size: Annotated[BookSize | None, BeforeValidator(_size)] = None
    """The book's page, where the person printing names none."""
    chapter_start: Literal["anywhere", "page", "right"] | None = None
    """Whether each chapter runs on, opens a page, or opens a right-hand page."""
    cover: Annotated[bool | None, BeforeValidator(_has_cover)] = None
    """Whether the book has a cover."""
    title_page: bool | None = None
    """Whether it has a title page."""
    contents: bool | None = None
    """Whether it has a table of contents."""


class LooseSettings(BookSettings, CoverPictures):
    """The settings of a book that has no game.yaml."""

    accent: Colour = ""
    cover_picture: Text = Text()  # written as in game.yaml: `cover`, under `look`


def with_look(front_matter: Fields) -> Fields:
    """Front matter with the keys under `look` among its own."""
    look = front_matter.get(Text("look"))
    given = Fields(look if isinstance(look, Fields) else {})
    cover = given.get(Text("cover"))
    if isinstance(cover, Text) and cover.lower().endswith(PICTURES):
        given[Text("cover_picture")], given[Text("cover")] = cover, Text("yes", cover.place)
    given.update(front_matter)
    return placed(given, front_matter.place)


def settings_in(front_matter: Fields) -> LooseSettings:
    """A book's settings, from front matter that may hold anything else as well."""
    valid = placed(Fields(), front_matter.place)
    for written, value in with_look(front_matter).items():
        name = re.sub("[ -]", "_", written)
        key = Text(_OTHER_NAMES.get(name, name), written.place)
        if key not in LooseSettings.model_fields:
            continue
        with collecting() as problems:
            checked(LooseSettings, placed(Fields({key: value}), valid.place))
            valid[key] = value
        for problem in problems:
            is_ours = key not in _SHARED_KEYS or _is_page_size(key, value)
            report(problem if is_ours else problem._replace(severity="warning"))
    return checked(LooseSettings, valid) if valid else LooseSettings.model_construct()


def _is_page_size(key: str, value: Node) -> bool:
    """Whether it was meant for Woodtype, as "A6" is and a monster's "Large" is not."""
    return key == "size" and isinstance(value, Text) and bool(re.search(r"[a-zA-Z×] ?\d", value))
