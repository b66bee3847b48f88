"""Pictures and icons on paper: their files, sizes and captions."""

import posixpath
import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, fromstring

from woodtype.diagnostics import SourceError, error, report, warn
from woodtype.markup.attributes import PICTURE_CLASSES
from woodtype.markup.layout import MILLIMETRES
from woodtype.markup.places import place_at
from woodtype.markup.raw_html import RAW
from woodtype.markup.tree import HEADINGS, add_class, classes, is_blank, is_lone_picture, unwrap
from woodtype.sources.attachments import Attachments
from woodtype.sources.suffixes import PICTURES
from woodtype.sources.values import Text
from woodtype.theme.icons import icon_attributes
from woodtype.theme.picture_uses import note_use
from woodtype.theme.pictures import (
    LEAST_DPI,
    Picture,
    nearest_hint,
    picture_meant,
    read_picture,
    unprintable,
)
from woodtype.theme.theme import Theme

RATIO = "data-ratio"  # of each picture that was loaded: its width divided by its height
OWN_WIDTH = "data-own-width"  # in mm: a picture is no wider than this unless it is asked to be

_DRAWN_WIDTH = re.compile(r"(\d{1,4}(?:\.\d+)?)(mm|cm|in)")


def place_pictures(root: Element, theme: Theme, is_strict: bool) -> None:
    """Load each picture, and make a figure of one that stands alone. A bad one leaves its words."""
    lone = list(filter(is_lone_picture, root.iter("p")))
    for image in list(root.iter("img")):
        if "data-icon" not in image.attrib:
            _load_picture(image, theme, is_strict)
    for block in lone:
        if not is_lone_picture(block):  # its words are not placed as the picture would have been
            block.attrib.pop("class", None)
    for parent in root.findall(".//p/img[@class]/../.."):
        parent[:] = [part for block in parent for part in _with_pictures_apart(block)]
    for block in list(root.iter("p")):
        if is_lone_picture(block):
            block.tag = "figure"
            if caption := block[0].attrib.pop("data-caption"):
                SubElement(block, "figcaption").text = caption
    for figure in root.iter("figure"):
        for image in figure.findall("img"):
            for name in _placements(image):
                add_class(figure, name)


def asked_length(image: Element, side: str, whole: float) -> float:
    """The "width" or "height" that a picture was given, in mm, or 0. A share is of `whole`."""
    asked = image.get(f"data-{side}", "0mm")
    return float(asked[:-1]) * whole / 100 if asked.endswith("%") else float(asked[:-2])


def _placements(image: Element) -> list[str]:
    return [name for name in classes(image) if name in PICTURE_CLASSES]


def _with_pictures_apart(block: Element) -> list[Element]:
    """A block, with a paragraph of its own for each picture in it that is to go elsewhere."""
    placed = [image for image in block.findall(f"img[@{RATIO}]") if _placements(image)]
    if block.tag != "p" or not placed:
        return [block]
    unwrap(block, placed.__contains__)
    before: list[Element] = []
    after: list[Element] = []
    for image in placed:
        holder, image.tail = Element("p", block.attrib), None
        holder.attrib.pop("id", None)
        holder.append(image)
        (before if {"left", "right"} & set(classes(image)) else after).append(holder)
    return [*before, *([] if is_blank(block) else [block]), *after]


def draw_icons(root: Element, theme: Theme) -> None:
    """Point each icon at the theme's drawing. The mark of an addition is in the accent colour."""
    for image in root.iterfind(".//img[@data-icon]"):
        if "addition" in classes(image):
            image.attrib = icon_attributes(theme, "addition", theme.accent, "icon addition")
        else:
            image.attrib = icon_attributes(theme, image.attrib["data-icon"])
    for block in root:
        _move_mark_to_margin(block)


def _move_mark_to_margin(block: Element) -> None:
    """Move an addition's mark to the start of its block, where CSS puts it in the margin."""
    marks = [child for child in block if "addition" in classes(child)]
    is_heading = block.tag in HEADINGS[1:]
    if marks and (is_heading or (block.tag == "p" and not block.text and block[0] is marks[0])):
        mark = Element("img", marks[0].attrib)
        add_class(mark, "hung")
        unwrap(block, lambda child: child is marks[0])
        mark.tail, block.text = (block.text or "").lstrip(), ""
        block.insert(0, mark)


def _load_picture(image: Element, theme: Theme, is_strict: bool) -> None:
    given, words = image.get("src", ""), image.get("alt", "")
    try:
        name, path = _find_file(given, theme)
    except SourceError as failure:
        fault = failure.problem
        message = f'the picture "{unquote(given)[:80]}" is left out: {fault.message}'
        (error if is_strict else warn)(place_at(image), message, fault.hint)
        image.tag, image.text = "em", words
        return
    try:
        picture = read_picture(path, theme)
    except SourceError as failure:
        report(unprintable(name, place_at(image), failure).problem)
        image.tag, image.text = "em", words
        return
    note_use(path, place_at(image))
    image.set("src", theme.url(name))
    image.set("alt", image.attrib.pop("data-alt", "") or words or PurePosixPath(name).stem)
    image.set("data-caption", "" if RAW in image.attrib else words)  # HTML's alt is no caption
    image.set(RATIO, f"{picture.ratio:.6g}")
    if not picture.pixels:
        add_class(image, "drawing")
    if own_width := _own_width(picture):
        image.set(OWN_WIDTH, f"{own_width:.2f}")
    width = asked_length(image, "height", 0) * picture.ratio or own_width
    if style := image.get("data-width", f"{width:.2f}mm" if width else ""):
        image.set("style", f"width: {style}")


def _own_width(picture: Picture) -> float:
    """The width in mm past which pixels would blur, or that a drawing gives itself; or 0."""
    if picture.pixels:
        return picture.pixels[0] / LEAST_DPI * 25.4
    drawn = _DRAWN_WIDTH.fullmatch(fromstring(picture.data).get("width", "").strip())
    return float(drawn[1]) * MILLIMETRES[drawn[2]] if drawn else 0


def _find_file(given: str, theme: Theme) -> tuple[str, Path]:
    if re.match(r"[a-zA-Z][\w+.-]+:|//", given):
        hint = "save it beside the text, and name it by its path"
        raise SourceError(None, "nothing is fetched from an address", hint)
    name = posixpath.normpath(unquote(re.split("[?#]", given)[0])).lstrip("/")
    path = theme.find(name)
    if path is None:
        under_root = Attachments(theme.root)
        meant = picture_meant(Text(name), under_root)
        if not (meant and (path := theme.find(meant))):
            raise SourceError(None, "there is no such file", nearest_hint(name, under_root))
        name = meant
    if path.suffix.lower() not in PICTURES:
        raise SourceError(None, "it is no picture", "save it as PNG, JPEG or SVG")
    return name, path
