"""A part's sections as bands of HTML, ready for a galley."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from xml.etree.ElementTree import Element

from markupsafe import Markup

from woodtype.documents.book.formats import Format
from woodtype.documents.book.manuscript import Section
from woodtype.render.tables import fit_table
from woodtype.render.theme import Theme
from woodtype.render.tidy import HEADINGS, add_class, classes, text_of

BOXED = 6.0  # mm that a sidebar or a list takes from the measure
ROOMY = 2900  # letters: a one-page piece with fewer is set in larger type


@dataclass(frozen=True)
class Strip:
    """One band, for the template."""

    html: Markup
    columns: int
    head: str
    start: str
    kind: str


def strips(sections: Sequence[Section], page: Format) -> list[Strip]:
    made = []
    follows_page = False
    for section in sections:
        start = "page" if section.is_page or follows_page else ""
        start = "right" if page.opens_right and not section.is_appended else start
        follows_page = section.is_page and page.columns > 1
        is_roomy = follows_page and sum(len(text_of(b)) for b in section.blocks) < ROOMY
        blocks = [block for block in section.blocks if "data-cited" not in block.attrib]
        _fit(blocks, section.compositor.theme, page)
        for setting, run in groupby(blocks, partial(_setting, page)):
            html = section.compositor.html(list(run))
            columns = 1 if setting else page.columns
            made.append(Strip(html, columns, section.title, start, setting + " roomy" * is_roomy))
            start = ""
    return made


def take_footnotes(sections: Sequence[Section]) -> Markup:
    """The notes that the text cites, which leave the flow. Others stay where they were written."""
    cited: set[str] = set()
    for section in sections:
        for block in section.blocks:
            for element in block.iter():
                for key in {"data-cites", "data-note"} & element.attrib.keys():
                    element.set(key, f"{section.path} {element.attrib[key]}")
            if "data-note" not in block.attrib:
                cited.update(e.attrib["data-cites"] for e in block.iterfind(".//*[@data-cites]"))
    taken = []
    for section in sections:
        for block in section.blocks:
            if block.get("data-note") in cited:
                cited.remove(block.attrib["data-note"])
                block.set("data-cited", "")
                taken.append(section.compositor.html([block]))
    return Markup().join(taken)


def rank_headings(sections: Iterable[Section], top: int) -> None:
    """Tag headings by their depth, so that no level is skipped. Their classes keep their looks."""
    above: list[str] = []
    for block in (block for section in sections for block in section.blocks):
        for heading in block.iter():
            if heading.tag in HEADINGS:
                look = classes(heading)[0]
                above = [*(other for other in above if other < look), look]
                heading.tag = f"h{min(6, top + len(above) - 1)}"


def _fit(blocks: list[Element], theme: Theme, page: Format) -> None:
    for number, block in enumerate(blocks):
        measures = (page.column, page.width) if block.tag == "table" else (page.column - BOXED,) * 2
        for table in list(block.iter("table")):
            fit_table(table, theme, *measures)
        if page.columns > 1 and block.tag == "figure" and "drawing" in classes(block[0]):
            add_class(block, "wide")
        # A heading goes across with what it heads.
        while _is_wide(block) and block.tag not in HEADINGS and number:
            number -= 1
            if blocks[number].tag not in HEADINGS:
                break
            add_class(blocks[number], "wide")


def _setting(page: Format, block: Element) -> str:
    """The class of the band that a block needs; none for the running text."""
    if page.columns == 1 and (block.tag == "figure" or "data-figure" in block.attrib):
        return "floats"
    return "across" if _is_wide(block) else ""


def _is_wide(block: Element) -> bool:
    return bool({"h1", "wide"} & set(classes(block)))
