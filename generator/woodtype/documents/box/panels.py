"""Draw a box's panels from the blocks of box.html, each upright on a page of its own."""

from collections.abc import Mapping, Sequence
from typing import Any

from woodtype.diagnostics import Place, SourceError, error, excerpt, stop_on_errors, warn
from woodtype.engine.boxes import Area, Page
from woodtype.engine.layout import Layout, lay_out
from woodtype.impose.geometry import Size
from woodtype.impose.pieces import Layer
from woodtype.impose.tuck_box import BLEED
from woodtype.theme.collage import collage_function
from woodtype.theme.contrast import ink_on
from woodtype.theme.fitting import Trial, shrink
from woodtype.theme.templates import render, render_blocks, stylesheet
from woodtype.theme.theme import Theme

TEMPLATE = "box.html"
LARGEST, SMALLEST = 10.0, 6.0  # points, of the text on the back
# What to try leaving off, in turn, where the back is too small for it all.
_MAY_GO = (
    ("types",),
    ("types", "names", "facts"),
    ("types", "names", "blurb"),
    ("types", "names", "facts", "blurb"),
)


def draw_panels(
    theme: Theme, sizes: Mapping[str, Size], values: Mapping[str, Any]
) -> dict[str, Layer]:
    """A layer for each named panel. The back's text shrinks until it fits."""
    ink = "#000000" if theme.low_ink else ink_on(theme.accent)
    values = {**values, "bleed": BLEED, "ink": ink}
    values["collage"] = collage_function(theme)
    css = stylesheet(theme, "box.css", **values)
    css += render(theme, "woodtype/box-panels.css", panels=sizes, bleed=BLEED)
    layout, spilled = _fitted(theme, sizes, values, css)
    left_off: Sequence[str] = ()
    for names in _MAY_GO:
        if "back" in spilled and any(values[name] for name in names):
            left_off = names
            layout, spilled = _fitted(theme, sizes, values | dict.fromkeys(names, ()), css)
    for name in ("facts", "blurb"):  # nobody wrote the others
        if name in left_off and values[name]:
            message = f'there is no room for "{name}" on the back of the box, so it is left off'
            warn(theme.mention(f"{name}:") or Place(theme.root), message, "shorten it")
    for name, words in spilled.items():
        place = theme.mention(words) or Place(theme.root)
        error(place, f'"{excerpt(words)}" does not fit on the box\'s {name}', "shorten it")
    stop_on_errors()
    pdf = layout.pdf()
    return {name: Layer(pdf, page) for page, name in enumerate(sizes)}


def _fitted(
    theme: Theme, sizes: Mapping[str, Size], values: Mapping[str, Any], css: str
) -> tuple[Layout, dict[str, str]]:
    """The panels with the back at the largest size that fits, and the words that leave each."""
    [blocks] = render_blocks(theme, TEMPLATE, sizes, [values])
    place = Place(theme.template(TEMPLATE) or theme.root)
    if len(blocks) != len(sizes):
        hint = (
            'start it with {% extends "woodtype/box.html" %}, and replace a block such as "front"'
        )
        raise SourceError(place, "this template does not give the panels of a box", hint)

    def try_size(size: float) -> Trial[tuple[Layout, dict[str, str]]]:
        sections = "".join(
            f'<section class="panel {name}" style="font-size: {size if name == "back" else 10}pt">'
            f'<div class="trim">{html}</div></section>'
            for name, html in zip(sizes, blocks, strict=True)
        )
        layout = lay_out(theme, f"<html><body>{sections}", css)
        if len(layout.pages) != len(sizes):
            hint = "look for a page break, or a tag that is never closed"
            raise SourceError(place, "the box's panels do not come out one to a page", hint)
        panels = zip(sizes.items(), layout.pages, strict=True)
        found = {name: _spilled_words(page, panel) for (name, panel), page in panels}
        spilled = {name: words for name, words in found.items() if words}
        return Trial((layout, spilled), "back" not in spilled, size - 1 if size > 8 else None)

    if not (at_smallest := try_size(SMALLEST)).fits:
        return at_smallest.result
    return shrink(try_size, LARGEST, SMALLEST)


def _spilled_words(page: Page, panel: Size) -> str:
    """The first line that leaves its panel, or leaves a box of the class "fit" that holds it."""
    trim = Area(BLEED, BLEED, BLEED + panel.width, BLEED + panel.height)
    boxes = list(page.box.walk())
    outside = [box for box in boxes if box.is_line and not trim.holds(box.printed, slack=0.1)]
    for holder in boxes:
        if "fit" in holder.attributes.get("class", "").split() and holder.is_bounded:
            lines = (box for box in holder.walk() if box.is_line)
            outside += [line for line in lines if not holder.inner.holds(line.printed_in(holder))]
    texts = ("".join(run.text for run in line.runs()).strip() for line in outside)
    return next(filter(None, texts), "")
