"""Markdown to a checked tree, for any kind of output.

The tree is an ElementTree of ordinary HTML. Each block has its file and line in `data-at`, and
what HTML has no element for is written like this:

    :skull:                <img data-icon="skull" alt="skull">
    2:R::R:                <span class="icon-run">, around icons that stay on one line
    ![Map](map.png)        <img src="map.png" alt="Map">, with the path as it was typed
    {width=40% alt="A"}    data-width="40%" (or "52.9mm"), data-height and data-alt on the <img>
    {.right}, {columns=3}  a class, or data-columns; a lone picture's class is on its <p>
    \\newpage               <div class="page-break">, at the top level; or "column-break"
    ::: wide               the class "wide" on each block inside
    [words](#id)           <a href="#id">, until links.py gives it an anchor
    [[term]]               <span data-term="term">
    [^a] and [^a]: note    <sup data-cites=NAME> and <aside data-note=NAME data-number="1">
    ::: sidebar Title      <aside class="sidebar"><p class="title">; see boxes.py
    term :: meaning        <dl class="run-in">, one for each line
    {{monster ... }}       one of our boxes, as are callouts and Pandoc's divs; see groups.py
    ![[Another note]]      that note's blocks; see embedded_notes.py
    - [ ] task             <li class="task">, which starts with the icon of a box
    ::odds name            <div data-odds="name">
    other ::directives     the tables and boxes that they stand for; see directives.py
"""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from woodtype.diagnostics import SourceError, carry_on, warn
from woodtype.games.game import Game
from woodtype.markup import tree
from woodtype.markup.brew_pages import hide_captions, mark_legacy_blocks, read_pages
from woodtype.markup.brew_variables import with_variables
from woodtype.markup.directives import Directives
from woodtype.markup.embedded_notes import find_note, move_pictures, part_of, put_in
from woodtype.markup.groups import convert_groups
from woodtype.markup.html_writer import HtmlWriter
from woodtype.markup.icons import Icons, icon_marker
from woodtype.markup.layout import apply_layout, lift_layout
from woodtype.markup.obsidian import EMBEDS, resolve_embeds, resolve_note_links
from woodtype.markup.places import PLACE_ATTRIBUTE, place_at, place_value
from woodtype.markup.source_check import SOURCE_NUMBER, check_blocks
from woodtype.markup.spans import move_inline_notes
from woodtype.markup.tables import join_cells, take_captions
from woodtype.markup.task_lists import draw_tick_boxes
from woodtype.rules.dice import FOREIGN_DIE
from woodtype.rules.tables import check_cover, is_result
from woodtype.sources import limits
from woodtype.sources.attachments import Attachments
from woodtype.sources.audience import check_for_players, is_for_gm
from woodtype.sources.front_matter import read_markdown
from woodtype.sources.other_tools import is_brew
from woodtype.sources.values import Fields, Text

_SOME_DICE = rf"\d{{0,2}}(?:[dD](?:\d{{1,3}}|[%F])|{FOREIGN_DIE})"
_DICE = re.compile(rf"{_SOME_DICE}(?:\s*\+\s*{_SOME_DICE})*")
_LEAST_NOTE = 500  # characters that a note counts for, so that tiny ones cannot multiply for long


class DocumentReader:
    """Reads a game's Markdown or, with no game, Markdown that was written for other tools.

    With `for_players`, nothing that a text brings in, from a table or a note, may be for the GM.
    """

    def __init__(
        self,
        game: Game | None,
        is_icon: Callable[[str], bool],
        nearest_icon: Callable[[str], str] = lambda _: "",
        language: str = "en",
        for_players: bool = False,
    ) -> None:
        def icon_html(name: str) -> str:
            return tree.html_of(Element("img", icon_marker(name))) if is_icon(name) else ""

        self._game, self._is_icon, self._for_players = game, is_icon, for_players
        self._gm_name = game.manifest.gm if game else ""
        self._embedded_length = 0
        icons = Icons(icon_html, nearest_icon)
        self._directives = Directives(game) if game else None
        self._writer = HtmlWriter(icons, self._directives, language)

    def read(self, text: Text) -> Element:
        """An element whose children are the text's blocks. Any lost character is an error."""
        folder = self._game.folder if self._game else text.place and text.place.path.parent
        return self._read(text, Attachments(folder) if folder else None, ())

    def _read(self, text: Text, attachments: Attachments | None, notes: tuple[str, ...]) -> Element:
        """`notes` are the paths of the embedded notes that led here, with this text's last."""
        from_brew, first_source = is_brew(text), len(self._writer.sources)
        if from_brew and not self._game:
            text = with_variables(text)
        root = tree.parse_html(self._writer.blocks(text))
        for article in root.iterfind(f".//article[@{SOURCE_NUMBER}]"):
            check_blocks(self._writer.sources[int(article.attrib[SOURCE_NUMBER])], article)
        brought_in = self._writer.sources[first_source + 1 :]
        brought_in += self._directives.take_phrases() if self._directives else []
        for other in brought_in if self._for_players else ():
            check_for_players(Fields(), other, self._gm_name, is_game=True)
        for parent in reversed(root.findall(".//article/..")):  # the innermost first
            tree.unwrap(parent, lambda child: child.tag == "article")
        if notes and attachments and not self._game:
            move_pictures(root, notes[-1], attachments)
        self._convert(root, attachments, from_brew)
        if attachments:
            for mark in root.findall(f".//*[@{EMBEDS}]"):
                self._embed(root, mark, attachments, notes)
        lift_layout(root)
        if text.place:
            for block in root:
                block.attrib.setdefault(PLACE_ATTRIBUTE, place_value(text.place))
        if self._writer.directives:
            for table in root.iter("table"):
                with carry_on():
                    _check_rolls(table)
        return root

    def _convert(self, root: Element, attachments: Attachments | None, from_brew: bool) -> None:
        """Turn what was written, now that it is checked, into what it means."""
        is_game = self._game is not None
        resolve_embeds(root, attachments)
        if not is_game:
            resolve_note_links(root)
        draw_tick_boxes(root)
        hide_captions(root)
        apply_layout(root, is_game, from_brew)
        join_cells(root)
        take_captions(root)
        read_pages(root)
        mark_legacy_blocks(root, from_brew)
        convert_groups(root, self._is_icon, is_game)
        move_inline_notes(root, str(len(self._writer.sources)))

    def _embed(
        self, root: Element, mark: Element, attachments: Attachments, notes: tuple[str, ...]
    ) -> None:
        """Put a note, or the part of it that is named, in place of its mark."""
        target, place = mark.attrib.pop(EMBEDS), place_at(mark)
        name, *parts = target.split("#")
        path = find_note(name.strip(), attachments)
        blocks: list[Element] | None = None
        if path and path not in notes:
            front, text = self._note(path, attachments)
            self._embedded_length += max(len(text), _LEAST_NOTE)
            if self._embedded_length > limits.BOOK_TEXT or len(notes) >= limits.NESTING:
                message = "the notes that are embedded here, one within another, are too many"
                raise SourceError(place, message)
            if self._for_players and is_for_gm(front, self._gm_name):
                blocks = []
            else:
                if self._for_players:
                    check_for_players(front, text, self._gm_name, is_game=bool(self._game))
                note = self._read(text, attachments, (*notes, path))
                blocks = part_of(note, parts[-1].strip() if parts else "")
        if blocks is None:
            hint = "name another note, or one of its headings, in this file's folder or one inside"
            warn(place, f'"{target}" is not included, and only its name prints', hint)
        else:
            put_in(root, mark, blocks)

    def _note(self, path: str, attachments: Attachments) -> tuple[Fields, Text]:
        if not self._game:
            return read_markdown(attachments.folder / path)
        front, text = self._game.read_markdown(path)
        return front, self._game.rules.expand(text)


def _check_rolls(table: Element) -> None:
    """A table whose first column is headed by dice must have a row for each result."""
    head = table.find("thead/tr")
    if head is None or "roll" in tree.classes(table) or not len(head):
        return
    headers = [tree.text_of(cell) for cell in head]
    entries = [
        Text(entry, place_at(row))
        for row in table.iterfind("tbody/tr")
        for header, cell in zip(headers, row, strict=False)
        if header == headers[0] and (entry := tree.text_of(cell))
    ]
    if _DICE.fullmatch(headers[0]) and all(map(is_result, entries)):
        tree.add_class(table, "roll")
        check_cover(Text(headers[0], place_at(table)), entries)
