"""Lay out a sheet without its values, and find where each field lies on its pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from woodtype.diagnostics import Place, SourceError, excerpt
from woodtype.documents.jobs import run_all
from woodtype.documents.portraits import PortraitFrame, portrait_frames
from woodtype.documents.sheet.fields import SheetField
from woodtype.engine.boxes import Area, Box
from woodtype.engine.layout import Layout, lay_out
from woodtype.engine.text_style import TextStyle, text_style_of
from woodtype.impose.geometry import Size, Spot
from woodtype.impose.pieces import Control
from woodtype.sources.records import cached_in_memory
from woodtype.sources.scripts import is_right_to_left
from woodtype.theme.theme import Theme

SMALLEST_FIELD = 2.0  # mm
_ENDLESS = Size(500, 1_000_000)
_NUMBER_BOX = 16.0  # mm; a field no wider than this is taken to be for a number


class FieldBox(NamedTuple):
    """A field as it was laid out: its place, its size and its type."""

    field: SheetField
    control: Control
    text_style: TextStyle
    offset: Spot  # of its centre from the sheet's


class BlankPage(NamedTuple):
    """One page of a blank sheet, and its fields in the order of the Tab key."""

    pdf: bytes
    page: int
    size: Size
    field_boxes: tuple[FieldBox, ...]
    portrait_frames: tuple[PortraitFrame, ...]


def page_rule(size: Size) -> str:
    """The CSS for a page of exactly this size."""
    return f"@page {{ size: {size.width:g}mm {size.height:g}mm; margin: 0 }}"


@cached_in_memory
def lay_out_blank(
    theme: Theme, html: str, css: str, size: Size, fields: Sequence[SheetField], place: Place | None
) -> list[BlankPage]:
    """Lay out a sheet's HTML, and check that its text and all its fields are on the sheet."""
    return run_all(_blank_pages, [(theme, html, css, size, fields, place)])[0]


def _blank_pages(
    job: tuple[Theme, str, str, Size, Sequence[SheetField], Place | None],
) -> list[BlankPage]:
    """A job of its own, which the sheet, the kits and the pregens of every seed share."""
    theme, html, css, size, fields, place = job
    layout = _lay_out(theme, html, css, size)
    named = {field.name: field for field in fields}
    pages = [page.box for page in layout.pages]
    boxes = [tuple(_field_boxes(theme, box, size, named, place)) for box in pages]
    for number, box in enumerate(pages, 1):
        _check_inside(box, number, size, place)
    if lost := sorted(named.keys() - {box.field.name for page in boxes for box in page}):
        message = f'the field "{lost[0]}" is not on the sheet'
        raise SourceError(place, message, "print it with {{ }}")
    pdf = layout.pdf(find=lambda letter: theme.mention(letter) or place)
    return [
        BlankPage(pdf, number, size, boxes[number], portrait_frames(page))
        for number, page in enumerate(layout.pages)
    ]


@cached_in_memory
def block_heights(theme: Theme, html: str, css: str) -> list[float]:
    """How tall each element with a `data-block` is, in mm."""
    return run_all(_block_heights, [(theme, html, css)])[0]


def _block_heights(job: tuple[Theme, str, str]) -> list[float]:
    pages = _lay_out(*job, _ENDLESS).pages
    boxes = (box for page in pages for box in page.box.marked("data-block"))
    return [box.outer.bottom - box.outer.top for box in boxes]


def _lay_out(theme: Theme, html: str, css: str, size: Size) -> Layout:
    # The size goes in the HTML, so that sheets of all sizes share one parsed stylesheet.
    html = f'<html lang="{theme.language}"><style>{page_rule(size)}</style><body>{html}'
    return lay_out(theme, html, css, is_mirrored=is_right_to_left(theme.language))


def _field_boxes(
    theme: Theme, page: Box, sheet: Size, named: dict[str, SheetField], place: Place | None
) -> Iterator[FieldBox]:
    found = {box.attributes["data-field"]: box for box in page.marked("data-field")}
    for name, field in named.items():  # the template's order, which is the Tab key's
        if (box := found.get(name)) is None:
            continue
        left, top, right, bottom = box.inner
        size = Size(round(right - left, 2), round(bottom - top, 2))
        if min(size) < SMALLEST_FIELD:
            message = f'the field "{name}" is only {size.width:g} by {size.height:g} mm'
            raise SourceError(place, message, "give it a width and a height in sheet.css")
        text_style = text_style_of(box, theme)
        shrinks = field.kind == "line" and text_style.align == "left"
        font_size = 0 if shrinks else text_style.size  # 0 lets the viewer choose
        font = text_style.typing_font(theme, size.width <= _NUMBER_BOX)
        control = Control(
            field.kind, field.tip, size, font, font_size, text_style.align, field.options
        )
        offset = Spot((left + right - sheet.width) / 2, (top + bottom - sheet.height) / 2)
        yield FieldBox(field, control, text_style, offset)


def _check_inside(page: Box, number: int, size: Size, place: Place | None) -> None:
    sheets = page.marked("data-sheet")
    if len(sheets) != 1:
        raise SourceError(place, "something is printed outside the sheet", "move it into sheet()")
    room, has_run_on = sheets[0].inner, sheets[0].attributes["data-sheet"] != str(number)
    for box in [*sheets[0].runs(), *sheets[0].marked("data-field")]:
        # A line's box stands taller than its letters.
        is_inside = room.holds(box.printed, slack=2.5) and Area(0, 0, *size).holds(box.printed)
        if has_run_on or not is_inside:
            raise _overflow(f'"{excerpt(box.text) or box.attributes["data-field"]}"', size, place)
    if has_run_on:
        raise _overflow("something", size, place)


def _overflow(what: str, size: Size, place: Place | None) -> SourceError:
    message = f"{what} runs off the {size.width:g} by {size.height:g} mm sheet"
    return SourceError(place, message, "cut something, or use a larger sheet")
