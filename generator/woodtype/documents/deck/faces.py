"""Lay HTML out as the faces of cards, each with the styles that its own template gave it."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, SourceError
from woodtype.documents.deck.card_text import CardDesign
from woodtype.engine.boxes import Box, Page, page_of_box
from woodtype.theme.templates import render, stylesheet

if TYPE_CHECKING:
    from woodtype.engine.layout import Layout

STYLES = re.compile(r"<style\b[^<>]*>[^<]*(?:<(?!/?style)[^<]*)*</style>|<link\b[^<>]*>", re.I)
_BODY_RULE = re.compile(r"(?<![\w.#-])body(?=\s*[,{])")
_HAS_LAYERS = "/* The number, the frame and the back."


class FaceLayout(NamedTuple):
    """One laid-out face."""

    layout: "Layout"
    page: Page
    section: Box


def lay_out_faces(
    design: CardDesign, sections: Sequence[str], bleed: float, styles: Sequence[Mapping[int, str]]
) -> list[FaceLayout]:
    """Lay out each HTML section as one face. `styles` adds CSS to its elements, by their order."""
    from woodtype.engine.layout import lay_out  # late: after an edit, only a worker needs it

    # A <style> holds for a whole document, so only faces that have the same can share a layout.
    groups: dict[str, list[int]] = {}
    for index, section in enumerate(sections):
        groups.setdefault("".join(STYLES.findall(section)), []).append(index)
    css, faces = _css(design, bleed), {}
    for head, indexes in groups.items():
        html = "".join(STYLES.sub("", sections[index]) for index in indexes)
        head = _BODY_RULE.sub("body, .card", head)
        html = f'<html lang="{design.theme.language}"><head>{head}</head><body>{html}'
        prepare = partial(_prepare, [styles[index] for index in indexes])
        layout = lay_out(design.theme, html, css, prepare=prepare, is_mirrored=design.is_mirrored)
        page = layout.pages[0]
        body = next(box for box in page.box.walk() if box.tag == "body")
        are_faces = ["data-face" in box.attributes for box in body.children]
        if are_faces != [True] * len(indexes) or len(layout.pages) > 1:
            hint = "look in the card template for a page break, or a tag that is never closed"
            place = Place(design.theme.template(design.template) or design.theme.root)
            raise SourceError(place, "the cards do not come out one to a face", hint)
        for index, box in zip(indexes, body.children, strict=True):
            faces[index] = FaceLayout(layout, page_of_box(page, box), box)
    return [faces[index] for index in range(len(sections))]


def _css(design: CardDesign, bleed: float) -> str:
    theme, context = design.theme, {**design.context, "bleed": bleed}
    name = design.template.removesuffix(".html") + ".css"
    if not theme.template(name):
        name = "token.css" if design.is_token else "card.css"
    own = render(theme, name, **context)
    has_layers = _HAS_LAYERS in own
    names = ["woodtype/card-defaults.css", "card-text.css"]
    if design.is_token and theme.template(name) != theme.template("woodtype/token.css"):
        names.append("woodtype/token.css")
    elif not (design.is_token or has_layers):
        names.append("woodtype/card-layers.css")
    css = stylesheet(theme, *names, name, **context)
    css = css.replace(own, _BODY_RULE.sub("body, .card", own)) if own.strip() else css
    return css + render(theme, "woodtype/faces.css", clears_frame=".band" not in own, **context)


def _prepare(styles: Sequence[Mapping[int, str]], root: Element) -> None:
    for section, added in zip(root.iterfind("body/*"), styles, strict=False):
        _merge_own_card(section)
        for number, element in enumerate(section.iter() if added else ()):
            if number in added:
                element.set("style", f"{element.get('style', '')};{added[number]}")


def _merge_own_card(section: Element) -> None:
    """A template's own <div class="card">, around all else, is the card and not a second one."""
    while len(children := [child for child in section if isinstance(child.tag, str)]) == 1:
        [own] = children
        around = (section.text or "") + "".join(child.tail or "" for child in section)
        if around.strip() or not all("card" in e.get("class", "").split() for e in (own, section)):
            return
        classes = f"{section.get('class')} {own.get('class')}"
        style = f"{section.get('style', '')};{own.get('style', '')}"
        section.attrib.update({**own.attrib, "class": classes, "style": style})
        section.tag, section.text, section[:] = own.tag, own.text, list(own)
