"""Links within a book. On paper, each one prints its page number."""

from xml.etree.ElementTree import Element, SubElement

from woodtype.documents.book.contents import LISTED, contents_of
from woodtype.documents.book.rulebook import Rulebook
from woodtype.documents.book.translated_headings import original_names
from woodtype.markup.dialects import CONTENTS, SEE_CONTENTS
from woodtype.markup.links import Anchors, slug
from woodtype.markup.tree import elements_in, text_of

COVER = "_cover"  # the anchor of the front cover, or of whatever else shows the title first

_NUMBER = "\0"  # marks the place of the page's number in a phrase


def add_page_references(rulebook: Rulebook, prefix: str, zeros: str) -> None:
    """Resolve a rulebook's links, and add " (p. 000)" to each. BookPages fills in the numbers."""
    wording = rulebook.theme.wording
    before, _, after = wording.gettext("p.\u00a0{page}", page=_NUMBER).partition(_NUMBER)
    for link in resolve_links(rulebook, prefix):
        page = SubElement(link, "span", {"class": "page"})
        number = SubElement(page, "span", {"data-folio": link.attrib["href"][1:]})
        page.text, number.text, number.tail = f" ({before}", zeros, f"{after})"


def resolve_links(rulebook: Rulebook, prefix: str) -> list[Element]:
    """Give a rulebook its anchors, and list the links that lead to them."""
    wording, links = rulebook.theme.wording, []
    elsewhere = wording.gettext("in the full rulebook")
    anchors = Anchors(prefix, is_game=bool(rulebook.game))
    sections = [*rulebook.sections, *filter(None, [rulebook.copyright])]
    for heading in rulebook.on_cover:
        anchors.by_id[heading.get("id") or slug(text_of(heading))] = COVER
    for section in sections:
        anchors.add(section.path, section.blocks)
    if rulebook.settings.contents is False or not contents_of(rulebook, LISTED):
        anchors.by_id[CONTENTS] = COVER  # such a book has no contents
    left_out: set[str] = set()
    for section in rulebook.left_out:
        left_out.update(anchors.add(section.path, section.blocks))
    if (game := rulebook.game) and game.files.layers:
        for path in dict.fromkeys(section.path for section in (*sections, *rulebook.left_out)):
            anchors.add_other_names(path, original_names(game, path))
    for section in sections:
        for link in elements_in(section.blocks):
            if link.get("href") == f"#{CONTENTS}" and link.text == SEE_CONTENTS:
                link.text = wording.gettext("See the contents")
        anchors.resolve(section.path, section.blocks, rulebook.is_excerpt)
        for link in elements_in(section.blocks):
            if link.tag != "a" or not link.get("href", "").startswith("#"):
                continue
            anchor = link.attrib["href"][1:]
            if anchor in left_out:
                link.tag = "span"
                del link.attrib["href"]
                SubElement(link, "span").text = f" ({elsewhere})"
            else:
                links.append(link)
    return links


def links_to(rulebook: Rulebook, anchor: str) -> bool:
    """Whether a resolved link of the rulebook's text leads to this anchor."""
    blocks = (block for section in rulebook.sections for block in section.blocks)
    return any(element.get("href") == f"#{anchor}" for element in elements_in(blocks))
