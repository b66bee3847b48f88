"""A rulebook with no pages: its chapters, with their anchors, footnotes and index."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup

from woodtype.diagnostics import stop_on_errors
from woodtype.documents.book.contents import LISTED, index_of
from woodtype.documents.book.make import read_rulebooks
from woodtype.documents.book.references import COVER, resolve_links
from woodtype.documents.book.sections import Section, rank_headings
from woodtype.documents.export.names import UniqueNames, file_name
from woodtype.documents.export.rights import note_rights
from woodtype.documents.export.screens.assets import ICON, Assets
from woodtype.documents.export.screens.proof import Passage, passages_of
from woodtype.documents.odds import figure
from woodtype.documents.orders import ScreenOrder
from woodtype.markup.dialects import CONTENTS
from woodtype.markup.links import slug
from woodtype.markup.places import place_at
from woodtype.markup.task_lists import remove_tick_boxes
from woodtype.markup.tree import BREAKS, HEADINGS, classes, elements_in, parse_html, text_of, unwrap
from woodtype.sources.scripts import is_right_to_left
from woodtype.theme.short_text import inline

INDEX = "_index"  # the anchor of the index
NOTE = "data-to-note"  # on a footnote's mark: the anchor of its note
MARK = "data-to-mark"  # on a footnote: the anchor of its first mark

_ICON = re.compile(r'(<img [^>]*?src=")([^"]*)("[^>]*)>')


@dataclass(eq=False)
class Chapter:
    """A chapter, the text before the first one, or the opening of a part."""

    name: str  # of its file, without the suffix
    title: str  # empty if it has none
    root: Element  # whose children are its blocks
    section: Section
    passages: list[Passage] = field(default_factory=list)  # what each output must say


@dataclass(frozen=True)
class Entry:
    """A heading in the contents, with those under it."""

    words: str
    anchor: str
    look: str
    below: list["Entry"] = field(default_factory=list)


class ScreenBook:
    """What every output for screens starts from.

    In `one_file`, headings rank below the book's title, odds are tables and never charts, and tasks
    have no pictures of boxes.
    """

    def __init__(self, order: ScreenOrder, one_file: bool = False) -> None:
        [self.rulebook] = read_rulebooks(order, order.audience == "players")
        rulebook, self.theme = self.rulebook, self.rulebook.theme
        self.title = rulebook.full_title
        self.assets = Assets(order.printer.dpi)
        self.is_right_to_left = is_right_to_left(self.theme.language)
        resolve_links(rulebook, "p-")
        stop_on_errors()
        note_rights(rulebook.game)

        names = UniqueNames(["index", "cover", "title", "contents", "terms"])
        self.chapters = []
        for section in rulebook.sections:
            title = text_of(section.blocks[0]) if section.opens_part else section.title
            if len(root := _root_of(section)):
                name = names.take(file_name(title, "chapter"))
                self.chapters.append(Chapter(name, title, root, section))
        self.copyright = None
        if rulebook.copyright:
            self.copyright = Chapter("index", "", _root_of(rulebook.copyright), rulebook.copyright)

        self._gather_footnotes()
        self._name_anchors()
        self._rank_headings(one_file)
        for chapter in self.texts:
            self._draw_odds(chapter, with_charts=not one_file)
            if one_file:
                remove_tick_boxes(chapter.root)
            chapter.passages = passages_of(chapter.root)
        self.assets.add_pictures(
            [
                (chapter.section.reader.theme, image)
                for chapter in self.texts
                for image in chapter.root.iter("img")
            ]
        )
        self._short_texts = {
            "name": self._inline(rulebook.title),
            "tagline": self._inline(rulebook.tagline),
            "blurb": self._inline(rulebook.blurb),
            "facts": [tuple(map(self._inline, fact)) for fact in rulebook.facts.items()],
        }

    @property
    def texts(self) -> list[Chapter]:
        """The copyright, if there is one, and the chapters."""
        return [*filter(None, [self.copyright]), *self.chapters]

    @property
    def template_values(self) -> dict[str, Any]:
        """What every template for screens knows of the book."""
        return {
            **self.rulebook.template_values,
            **self._short_texts,
            "title": self.title,
            "is_guide": bool(self.rulebook.left_out),
            "version": self.rulebook.settings.version,
            "direction": "rtl" if self.is_right_to_left else "ltr",
        }

    def contents(self) -> list[Entry]:
        """The parts, their chapters, and the chapters' sections."""
        top = Entry("", "", "")
        for chapter in self.chapters:
            above = [top]
            if top.below and top.below[-1].look == LISTED[0] and not chapter.section.is_appended:
                above.append(top.below[-1])
            for block in chapter.root:
                look = classes(block)[0] if block.tag in HEADINGS else ""
                if look in LISTED and text_of(block):
                    while above[-1].look >= look:
                        above.pop()
                    above[-1].below.append(Entry(text_of(block), block.attrib["id"], look))
                    above.append(above[-1].below[-1])
        return top.below

    def under_headings(self) -> Iterator[tuple[Element, Entry]]:
        """Each element of the chapters, with the last heading that came before it or holds it."""
        heading = Entry(self.title, COVER, "")
        for element in elements_in(chapter.root for chapter in self.chapters):
            if element.tag in HEADINGS and text_of(element):
                heading = Entry(text_of(element), element.attrib["id"], "")
            yield element, heading

    def index(self) -> list[tuple[str, str, list[Entry]]]:
        """Each term's initial, the term, and its first mark under each heading that has one."""
        numbers: dict[str, int] = {}
        headings: dict[str, int] = {}
        words, terms = {}, []
        for mark, heading in self.under_headings():
            if term := mark.get("data-term"):
                anchor = mark.attrib["id"]
                numbers[anchor] = headings.setdefault(heading.anchor, len(headings))
                words[anchor] = heading.words
                terms.append((term, "", anchor))
        return [
            (entry.initial, entry.term, [Entry(words[a], a, "") for a in entry.pages[""].values()])
            for entry in index_of(terms, numbers, self.theme.language)
        ]

    def _inline(self, text: str) -> Markup:
        """Short text as XHTML, with its emphasis and icons."""

        def with_own_file(icon: re.Match[str]) -> str:
            return f"{icon[1]}{self.assets.at(self.theme, icon[2], ICON)}{icon[3]}/>"

        return Markup(_ICON.sub(with_own_file, inline(self.theme, text)).replace("<br>", "<br/>"))

    def _gather_footnotes(self) -> None:
        """Move each footnote to the end of the chapter that first cites it."""
        notes = {
            (chapter.section.reader, note.get("data-note")): (note, parent)
            for chapter in self.texts
            for parent in chapter.root.findall(".//*[@data-note]/..")
            for note in parent.findall("*[@data-note]")
        }
        count = 0
        for chapter in self.texts:
            reader = chapter.section.reader
            waiting = [block for block in chapter.root if "data-note" not in block.attrib]
            for block in waiting:  # which grows, since a note may cite another
                for mark in block.findall(".//*[@data-cites]"):
                    if not (found := notes.get((reader, mark.get("data-cites")))):
                        continue
                    note, parent = found
                    if MARK not in note.attrib:
                        count += 1
                        # No heading's anchor has a full stop in it.
                        note.attrib |= {"id": f"note.{count}", MARK: f"mark.{count}"}
                        mark.set("id", f"mark.{count}")
                        parent.remove(note)
                        chapter.root.append(note)
                        waiting.append(note)
                    mark.set(NOTE, note.attrib["id"])
        self.chapters = [chapter for chapter in self.chapters if len(chapter.root)]

    def _name_anchors(self) -> None:
        """Name anchors by their words, so that an address outlasts changes to the book."""
        names, renamed = UniqueNames([COVER, CONTENTS, INDEX]), {}
        elements = elements_in(chapter.root for chapter in self.texts)
        for element in elements:
            if (old := element.get("id", "")).startswith("p-"):
                words = slug(text_of(element)) if element.tag in HEADINGS else ""
                term = slug(element.get("data-term", ""))
                renamed[f"#{old}"] = names.take(words or (f"term.{term}" if term else "at.here"))
                element.set("id", renamed[f"#{old}"])
        for link in elements:
            if anchor := renamed.get(link.get("href", "")):
                link.set("href", f"#{anchor}")

    def _rank_headings(self, one_file: bool) -> None:
        sections = [chapter.section for chapter in self.chapters]
        for _, run in groupby(sections, lambda s: s.is_appended if one_file else s):
            rank_headings(run, top=1 + one_file)

    def _draw_odds(self, chapter: Chapter, with_charts: bool) -> None:
        for node in chapter.root.findall(".//div[@data-odds]"):
            assert self.rulebook.game
            name, place = node.attrib["data-odds"], place_at(node)
            html = figure(self.rulebook.game, self.theme, name, place, may_chart=with_charts)
            node[:] = list(parse_html(html))


def _root_of(section: Section) -> Element:
    """A section's blocks, without what only paper needs."""
    root = Element("div")
    root.extend(block for block in section.blocks if block.get("class") not in BREAKS)
    for item in root.findall(".//li[dd]"):
        unwrap(item, lambda child: child.tag == "dd")
    return root
