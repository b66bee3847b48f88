"""What a sheet's template can call, and what comes of running it for one character.

A field leaves the same HTML whatever it holds, and its value is kept apart. So every character
has the same HTML, unless the template itself prints something of theirs.
"""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from html import unescape
from typing import Any, Literal, NamedTuple

from jinja2 import ChainableUndefined, Undefined
from markupsafe import Markup

from woodtype.characters.outline import names_in
from woodtype.characters.sheet_hint import MOST_MARKS
from woodtype.documents.sheet.choices import Choices
from woodtype.documents.sheet.marks import DOT, clock_segments
from woodtype.documents.sheet.styled_text import Styled, joined, styled
from woodtype.impose.geometry import Size
from woodtype.rules.functions import MINUS, as_text, digits_of, is_numeric, number, truth
from woodtype.rules.functions import signed as with_sign
from woodtype.rules.names import normalize_name
from woodtype.sources import limits
from woodtype.sources.scripts import is_right_to_left
from woodtype.sources.wording import Wording
from woodtype.sources.yes_no import yes_or_no
from woodtype.theme.theme import Theme

INDEX_CARD = Size(134.0, 100.0)  # the largest that goes four to a page of both papers
SMALLEST_SIDE = 40
NUMBERED = re.compile(r"_\d+$")  # ends the name of one of a row of boxes, or of a list's lines
_FIELD_NAME = re.compile(r'" data-field="([^"]*)"')
_CLOCK = Markup(
    '<div class="clock {}"><svg viewBox="0 0 1 1" overflow="visible" aria-hidden="true">'
    '<path d="{}" fill="none" stroke="#000" stroke-width=".018" stroke-linejoin="round"/>'
    "</svg>{}</div>"
)
_SEGMENT = Markup('<div style="{}: {:.1%}; top: {:.1%}; width: {:.1%}; height: {:.1%}">{}</div>')
_FROM_CHARACTER: Any = object()  # the default value: the character's own, by the field's name


class SheetField(NamedTuple):
    """A field as the template declares it, without its value."""

    name: str
    tip: str
    kind: Literal["line", "lines", "check", "choice"]
    formula: str = ""
    is_signed: bool = False
    is_secret: bool = False
    mark: str = ""  # the shape that fills a ticked box, in place of a cross
    among: str = ""  # the step or table whose rows the options are
    options: tuple[str, ...] = ()  # a drop-down's, or the one that a check box stands for


class LeftOver(NamedTuple):
    """What did not fit on the sheet."""

    label: str
    text: Styled
    is_secret: bool

    def continued(self, wording: Wording) -> Styled:
        """Its paragraph in the notes."""
        return joined([wording.gettext("{label}, continued:", label=self.label), " ", self.text])


class BlankIfMissing(dict[str, Any]):
    """A character's data, in which whatever is absent is blank."""

    def __missing__(self, key: str) -> Undefined:
        return ChainableUndefined(name=key)


class SheetContent:
    """One run of a template: its HTML, its fields, their values, and what goes on to the notes."""

    def __init__(
        self, character: Mapping[str, Any], choices: Choices, paper: Size, theme: Theme
    ) -> None:
        self.character, self.paper, self.theme = character, paper, theme
        self.choices, self.outline = choices, choices.outline
        self._with_boxes: set[tuple[str, str]] = set()  # a list's key, and one of its options
        self.html = ""
        self.sizes: list[Size] = []
        self.fields: dict[str, SheetField] = {}
        self.values: dict[str, Styled] = {}
        self.left_over: list[LeftOver] = []
        self._by_field_name = flattened(character)

    def template_names(self) -> dict[str, Any]:
        """The character, and the methods that the template can call."""
        writing = (self.sheet, self.field, self.calculated, self.choice, self.listed)
        ticking = (self.check, self.ticked, self.clock, self.offered, self.chosen)
        methods = {call.__name__: call for call in writing + ticking}
        return {"character": BlankIfMissing(self.character), **methods}

    def sheet(
        self, size: Any = "page", *, style: str = "", caller: Callable[[Size], str] | Any
    ) -> Markup:
        """One page of the sheet, around the body of a `{% call %}`."""
        width, height = self.paper
        named = {"page": self.paper, "half": Size(width, height / 2), "card": INDEX_CARD}
        if isinstance(size, str) and size not in named:
            raise ValueError(f"a sheet's size is {', '.join(named)} or (width, height) in mm")
        size = named[size] if isinstance(size, str) else Size(*map(float, size))
        if min(size) < SMALLEST_SIDE or min(size) > width or max(size) > height:
            raise ValueError(
                f"a sheet must be at least {SMALLEST_SIDE} mm a side, "
                f"and fit the {width:g} by {height:g} mm paper"
            )
        if self.sizes and size != self.sizes[0]:
            raise ValueError("all the pages of a sheet must be one size")
        self.sizes.append(size)
        body = caller(size) if caller.arguments else caller()  # type: ignore[union-attr,call-arg]
        frame = (
            '<div class="sheet {}" data-sheet="{}" style="width: {:g}mm; height: {:g}mm">{}</div>'
        )
        return Markup(frame).format(style, len(self.sizes), *size, body)

    def field(
        self,
        name: str,
        tip: str = "",
        value: Any = _FROM_CHARACTER,
        *,
        style: str = "",
        lines: int = 1,
        signed: bool = False,
        secret: bool = False,
    ) -> Markup:
        """A field to write in."""
        kind: Literal["line", "lines"] = "lines" if lines > 1 else "line"
        field = SheetField(normalize_name(name), tip, kind, "", signed, secret)
        self.put(field, self._by_field_name.get(field.name) if value is _FROM_CHARACTER else value)
        return self._declare(field, name, f"field {style}", lines)

    def calculated(
        self,
        name: str,
        formula: str,
        tip: str = "",
        *,
        style: str = "",
        lines: int = 1,
        signed: bool = False,
    ) -> Markup:
        """A field whose value a formula gives."""
        kind: Literal["line", "lines"] = "lines" if lines > 1 else "line"
        field = SheetField(normalize_name(name), tip, kind, str(formula), signed)
        return self._declare(field, name, f"field {style}", lines)

    def choice(
        self,
        name: str,
        tip: str = "",
        value: Any = _FROM_CHARACTER,
        *,
        among: str | Sequence[Any] = "",
        style: str = "",
    ) -> Markup:
        """A drop-down of a step's or a table's rows, or of a list of names."""
        if isinstance(among, str):
            among = str(among or name)
            options = self.choices.names(among, self.character)
        else:
            among, options = "", self.choices.as_options(tuple(map(as_text, among)))
        field = SheetField(normalize_name(name), tip, "choice", among=among, options=options)
        self.put(field, self._by_field_name.get(field.name) if value is _FROM_CHARACTER else value)
        return self._declare(field, name, f"field choice {style}")

    def offered(self, key: str) -> list[BlankIfMissing]:
        """The rows that the character can pick in a step. `option` is what a file calls each."""
        return [BlankIfMissing(row) for row in self.choices.offered(str(key), self.character)]

    def chosen(self, key: str, option: str, *, style: str = "") -> Markup:
        """A box that is ticked if the character's list has this option."""
        key, option = str(key), str(option)
        held = map(self.choices.step(key).option, names_in(self.character.get(key)))
        name = normalize_name(f"{key} {option}")
        while name in self.fields or NUMBERED.search(name):  # as the list's lines are
            name += "_box"
        field = SheetField(name, option, "check", among=key, options=(option,))
        self._with_boxes.add((key, option))
        self.put(field, "yes" if option in held else "")
        return self._declare(field, name, f"check {style}")

    def clock(
        self, name: str, tip: str, count: int, value: Any = _FROM_CHARACTER, *, style: str = ""
    ) -> Markup:
        """A ring of segments to tick, as many of them filled as the character's value."""
        if count not in range(2, MOST_MARKS["clock"] + 1):
            raise ValueError(f"a clock has from 2 to {MOST_MARKS['clock']} segments")
        segments, boxes = clock_segments(count), []
        # Such a page is mirrored once it is laid out, but its pictures are not.
        side = "right" if is_right_to_left(self.theme.language) else "left"
        for nth, (_, (left, top, right, bottom), mark) in enumerate(segments, 1):
            own = f"{name} {nth}"
            field = SheetField(normalize_name(own), f"{tip} {nth}", "check", mark=mark)
            self.put(field, "yes" if self.ticked(name, nth, count, tip, value) else "")
            box = self._declare(field, own, "segment")
            boxes.append(_SEGMENT.format(side, left, top, right - left, bottom - top, box))
        outlines = "".join(segment.outline for segment in segments)
        return _CLOCK.format(style, outlines, Markup().join(boxes))

    def check(
        self,
        name: str,
        tip: str = "",
        value: Any = _FROM_CHARACTER,
        *,
        style: str = "",
        dot: bool = False,
    ) -> Markup:
        """A box to tick, or a dot to fill."""
        field = SheetField(normalize_name(name), tip, "check", mark=DOT if dot else "")
        style = f"dot {style}" if dot else style
        value = self._by_field_name.get(field.name) if value is _FROM_CHARACTER else value
        self.put(field, "yes" if _is_yes(value) else "")
        return self._declare(field, name, f"check {style}")

    def ticked(
        self, name: str, box: int, boxes: int, label: str, value: Any = _FROM_CHARACTER
    ) -> bool:
        """Whether a box of a row is ticked. A value of 2 ticks the first two, and yes the first.

        A number that the row cannot show goes on to the notes.
        """
        if value is _FROM_CHARACTER:
            if (own := self._by_field_name.get(normalize_name(f"{name} {box}"))) is not None:
                return _is_yes(own)
            value = self._by_field_name.get(normalize_name(name))
        value = len(value) if isinstance(value, list) else value
        count = number(value) if is_numeric(value) else int(_is_yes(value))
        if box == 1 and count not in range(boxes + 1):
            total = self.theme.wording.gettext("{number} in all", number=as_text(count))
            self.left_over.append(LeftOver(label, Styled(total), False))
        return box <= count

    def listed(self, key: str, rows: int, *, secret: bool = False) -> list[Any]:
        """Exactly `rows` of a list's public or secret items. Any more go on to the notes.

        Items that already have a box of their own are left out.
        """
        part = self.outline.get(key) or self.outline.get(normalize_name(key))
        items = self._by_field_name.get(normalize_name(key)) or []
        items = items if isinstance(items, list) else [items]
        if part and part.has_slots:
            items = part.in_slots(items)
        public = max(0, len(items) - (part.secret if part else 0))
        items = items[public:] if secret else items[:public]
        if part and self._with_boxes:
            items = [
                item for item in items if (key, part.option(str(item))) not in self._with_boxes
            ]
        if more := [item for item in items[rows:] if item != ""]:
            label = part.label if part else key
            self.left_over.append(LeftOver(label, joined(map(self.styled, more), "; "), secret))
        shown = [BlankIfMissing(item) if isinstance(item, dict) else item for item in items[:rows]]
        return shown + [ChainableUndefined()] * (rows - len(shown))

    def put(self, field: SheetField, value: Any) -> None:
        """Give a field its value, unless that is empty."""
        if value is None or isinstance(value, Undefined):
            return
        if field.is_signed and is_numeric(value):
            value = with_sign(value)
        if text := self.styled(value, field.kind == "lines"):
            self.values[field.name] = text

    def styled(self, value: Any, keeps_lines: bool = False) -> Styled:
        """Any value as the text of a field."""
        if isinstance(value, list | tuple):
            return joined(map(self.styled, value), ", ")
        text = value if isinstance(value, str) else as_text(value)
        if is_numeric(text):  # viewers type and calculate with the keyboard's minus
            return Styled(digits_of(text).replace(MINUS, "-"))
        return styled(self.theme, text, keeps_lines)

    def mark_as_typed(self, typed: Set[str]) -> None:
        """Give these fields the class "typed", so that they do not look calculated."""
        self.html = _FIELD_NAME.sub(
            lambda found: f" typed{found[0]}" if unescape(found[1]) in typed else found[0],
            self.html,
        )

    def _declare(self, field: SheetField, name: str, classes: str, lines: int = 1) -> Markup:
        if not field.name or field.name in self.fields:
            raise ValueError(f'each field needs a name of its own, and "{name}" is taken')
        if len(self.fields) >= limits.SHEET_FIELDS:
            raise ValueError(f"a sheet's limit is {limits.SHEET_FIELDS:,} fields")
        known = self.outline.get(name)
        tip = field.tip or (known.label if known else field.name.replace("_", " ").capitalize())
        self.fields[field.name] = field._replace(tip=str(tip))
        height = Markup(f' style="height: {lines * 1.2 + 0.3:g}em"') if lines > 1 else ""
        frame = Markup('<div class="{}" data-field="{}"{}></div>')
        return frame.format(classes, field.name, height)


def _is_yes(value: Any) -> bool:
    if isinstance(value, str) and yes_or_no(value) is False:
        return False
    return not isinstance(value, Undefined) and truth(value)


def member_name(group: str, member: str) -> str:
    """The name of the field for one of a group, such as attributes_gun."""
    return normalize_name(f"{group}.{member}")


def flattened(character: Mapping[str, Any]) -> dict[str, Any]:
    """A character's values by the names of their fields: attributes_gun."""
    found = {normalize_name(key): value for key, value in character.items()}
    for key, group in character.items():
        if isinstance(group, Mapping):
            found |= {member_name(key, member): value for member, value in group.items()}
    return found
