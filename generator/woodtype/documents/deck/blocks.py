"""Turn what a card's template printed into the HTML of the card's layers."""

import re
from collections.abc import Sequence

from markupsafe import Markup, escape

from woodtype.documents.deck.card_text import CardDesign, CardText
from woodtype.documents.deck.faces import STYLES
from woodtype.documents.deck.fitting import CLASS_MARK, FittedCard
from woodtype.documents.deck.laid_out import Blocks
from woodtype.engine.restyle import take_background
from woodtype.theme.pictures import read_picture
from woodtype.theme.templates import full_bleed, full_bleed_of_url

# A template's blocks. The text comes after the other layers, so that it sees what is unread.
BLOCKS = ("frame", "filler", "back", "back_text", "text", "style")

_FULL_BLEED = re.compile(r'<img class="full-bleed"[^<>]*>')
_BODY = re.compile(r"<body\b([^<>]*)>", re.IGNORECASE)
_ALIKE = 0.12  # how far a turned picture's proportions may be from the card's


def stack_blocks(design: CardDesign, card: CardText, printed: Sequence[str]) -> Blocks:
    """Add the card's own pictures to its template's blocks, and give each the template's styles."""
    theme, whole = design.theme, "".join(printed)
    styles = "".join(dict.fromkeys(STYLES.findall(whole)))
    frame, filler, back, back_text, text, _ = (
        CLASS_MARK.sub("", _without_document(STYLES.sub("", html))).strip() for html in printed
    )
    # The text's layer has no bleed, so a picture that needs one goes under the frame.
    picture, text = "".join(_FULL_BLEED.findall(text)), _FULL_BLEED.sub("", text)
    is_placed = str(escape(theme.url(card.front_image))) in picture + frame + text
    has_words = card.text or card.image or card.fields or (card.title and is_placed)
    if card.front_image and not has_words:
        picture, frame, filler, text = _finished_face(design, card.front_image), "", "", ""
    else:
        marks = "".join(mark[0] for mark in CLASS_MARK.finditer(whole))
        text = marks + text or "<!---->"
        if card.front_image and not is_placed:
            picture = str(full_bleed(theme, card.front_image)) + picture
    if card.back_image and str(escape(theme.url(card.back_image))) not in back + back_text:
        back = _finished_face(design, card.back_image)
    layers = ("", picture, frame, filler, text, back, back_text)
    return Blocks(*(styles + str(html) if html else "" for html in layers))


def _finished_face(design: CardDesign, name: str) -> str:
    """A picture that is a whole face. One that lies the other way is turned, and not cropped."""
    html, (width, height) = str(full_bleed(design.theme, name)), design.size
    path = design.theme.find(name)
    across, down = (path and read_picture(path, design.theme).pixels) or (width, height)
    lies_crosswise = (across - down) * (width - height) < 0
    if not lies_crosswise or abs(across / down * width / height - 1) > _ALIKE:
        return html
    shift = (width - height) / 2
    box = f"left: {shift}mm; top: {-shift}mm; width: {height}mm; height: {width}mm"
    return f'<div style="position: absolute; {box}; transform: rotate(90deg)">{html}</div>'


def _without_document(html: str) -> str:
    """Of a whole HTML document, the body. That is the card, and keeps its attributes."""
    if not (body := _BODY.search(html)):
        return html
    content = re.sub(r"</body>|</html>", "", html[body.end() :], flags=re.IGNORECASE)
    attributes, count = re.subn(r"""\bclass=(["'])""", r"class=\1card ", body[1])
    return f"<div{attributes}{'' if count else ' class=card'}>{content}</div>"


def background_html(fit: FittedCard, text: str) -> str:
    """Move the background of `.card` to a layer of its own, which lies lowest and has a bleed."""
    if not (background := take_background(fit.section)):
        return ""
    # Without the type's size, so that cards can share the layer.
    style = re.sub(r"--size:[^;]*|[\w-]+:[^;]*pt!important", "", fit.section.attributes["style"])
    style += f";--edge:{background.edge};--edge-width:{background.edge_width:.2f}mm"
    classes = [name for name in fit.section.attributes["class"].split() if name != "tight"]
    classes.append("card-background")
    if not (background.is_tiled_or_placed or background.edge != "transparent"):
        classes.append("spread")
    picture = ""
    for url, image in fit.layout.images.items():
        if image is not None and image is background.cover:
            picture = str(full_bleed_of_url(url))
            classes.append("covered")
    tag = Markup('<{0} id="{1}" class="{2}" style="{3}"></{0}>').format(
        fit.section.tag, fit.section.attributes.get("id", ""), " ".join(classes), style
    )
    return "".join(STYLES.findall(text)) + str(tag) + picture
