"""Split a file's blocks into sections: its chapters, and the pages that open its parts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from woodtype.documents.prose.reader import ProseReader
from woodtype.markup.tree import HEADINGS, classes, elements_in, text_of, unwrap

PART = "h0"  # the look of a part's title, which ranks above a chapter's "h1"
# As much text as stays under a part's title. More starts on the next page.
OPENER_LETTERS, OPENER_BLOCKS = 500, 4

_PART_NUMBER = re.compile(r"([^:]{1,24}:)(\s.*)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Section:
    """A chapter, the text before the first one, or the page that opens a part."""

    path: Path
    blocks: list[Element]
    reader: ProseReader
    is_page: bool = False  # it has a page to itself
    is_appended: bool = False  # it runs on, even where chapters start on the right
    columns: int | None = None  # that its file asks for

    @property
    def title(self) -> str:
        """Its chapter heading, if it has one."""
        return next((text_of(block) for block in self.blocks if "h1" in classes(block)), "")

    @property
    def length(self) -> int:
        """The number of characters in its text."""
        return sum(len(text) for block in self.blocks for text in block.itertext())

    @property
    def opens_part(self) -> bool:
        """Whether it is a part's title, with the little that shares its page."""
        return any(map(is_part_title, self.blocks[:1]))


def is_part_title(block: Element) -> bool:
    """Whether it is a heading that was marked `{.part}`."""
    return block.tag in HEADINGS and "part" in classes(block)


def set_look(heading: Element, look: str) -> None:
    """Change how a heading looks, and not its level in the tags."""
    heading.set("class", " ".join([look, *classes(heading)[1:]]))


def with_number_apart(title: Element) -> Element:
    """A copy of a part's title, with the "Part One:" of "Part One: The Rules" in its own span."""
    title = deepcopy(title)
    unwrap(title, lambda child: child.tag == "span" and not {"id", "class"} & child.attrib.keys())
    if found := _PART_NUMBER.fullmatch(title.text or ""):
        number = Element("span", {"class": "part-number"})
        title.text, number.text, number.tail = "", found[1], found[2]
        title.insert(0, number)
    return title


def sections_of(
    path: Path,
    blocks: Sequence[Element],
    reader: ProseReader,
    is_page: bool = False,
    columns: int | None = None,
) -> list[Section]:
    """A file's sections. With `is_page` it is one piece, however many titles it has."""
    if any(map(is_part_title, blocks)):
        blocks = _with_notes_in_place(blocks)
    runs: list[list[Element]] = []
    for block in blocks:
        if is_part_title(block):
            set_look(block, PART)
            runs.append([])
        elif not runs or ("h1" in classes(block) and _is_complete(runs[-1], reader, is_page)):
            runs.append([])
        runs[-1].append(block)
    return [
        Section(path, each, reader, is_page, columns=columns)
        for run in runs
        for each in _split_opener(run)
    ]


def _is_complete(run: list[Element], reader: ProseReader, is_page: bool) -> bool:
    """Whether a chapter's title ends this run. In a game, what is above a file's title is its."""
    if is_part_title(run[0]) or not reader.game:
        return True
    return not is_page and any("h1" in classes(block) for block in run)


def _split_opener(run: list[Element]) -> Iterator[list[Element]]:
    """A part's title keeps a few short paragraphs and a picture. Other text comes after it."""
    title, *below = run
    shared = [block for block in below if "page-break" not in classes(block)]
    if not is_part_title(title):
        yield run
    elif _fits_opener(shared):
        yield [title, *shared]
    else:
        yield from ([title], below)


def _fits_opener(blocks: list[Element]) -> bool:
    inner = [element for block in blocks for element in block.iter()]
    return (
        all(b.tag in ("p", "blockquote", "figure") and "plate" not in classes(b) for b in blocks)
        and sum(len(text_of(block)) for block in blocks) <= OPENER_LETTERS
        and sum(e.tag in ("p", "br", "li", "tr") for e in inner) <= OPENER_BLOCKS
        and sum(e.tag == "img" and "icon" not in classes(e) for e in inner) <= 1
    )


def _with_notes_in_place(blocks: Sequence[Element]) -> list[Element]:
    """Each footnote follows the block that cites it, since each part is laid out on its own."""
    notes = {block.get("data-note"): block for block in blocks if "data-note" in block.attrib}
    cited = {
        block: [
            notes.pop(key)
            for mark in block.iterfind(".//*[@data-cites]")
            if (key := mark.get("data-cites")) in notes
        ]
        for block in blocks
        if "data-note" not in block.attrib
    }
    moved = {note for each in cited.values() for note in each}
    return [e for block in blocks if block not in moved for e in (block, *cited.get(block, ()))]


def rank_headings(sections: Iterable[Section], top: int) -> None:
    """Tag headings by their depth, so that no level is skipped. Their classes keep their looks."""
    above: list[str] = []
    for heading in elements_in(block for section in sections for block in section.blocks):
        if heading.tag in HEADINGS:
            look = classes(heading)[0]
            above = [*(other for other in above if other < look), look]
            heading.tag = f"h{min(6, top + len(above) - 1)}"
