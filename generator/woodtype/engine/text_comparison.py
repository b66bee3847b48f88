"""Compare laid-out lines with the tree of HTML that they came from, character by character."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import can_break_text, get_log_attrs

from woodtype.diagnostics import excerpt
from woodtype.engine.line_fixes import can_break_between
from woodtype.markup.list_markers import item_numbers

_NEVER_PRINTED = ("style", "script", "template", "title")
_SPACES = re.compile(r"[\s\u200b]+")
_UNSEEN = re.compile("[\u00ad\u0300-\u036f]")  # capitals lose their accents in some languages
_NO_SPACES = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # broken by a dictionary


class TextFault(NamedTuple):
    """An element whose text does not print as it was written."""

    element: Element
    message: str
    lost: str = ""  # the element's text, if some of it is missing


@dataclass(slots=True)
class _Text:
    """An element's own text, without its children's, and how much of it has been found."""

    folded: str = ""
    starts: list[int] = field(default_factory=list)  # of each piece, in `folded`
    offsets: list[int] = field(default_factory=list)  # and in the whole document
    found: int = 0
    is_whole: bool = False
    has_mismatch: bool = False

    def offset(self, index: int) -> int:
        piece = bisect_right(self.starts, index) - 1
        return self.offsets[piece] + index - self.starts[piece]


class _LineEnd(NamedTuple):
    offset: int  # of what follows it in the document
    words: str
    may_split: bool  # whether a word may go on in the next line


class TextComparison:
    """`add` the HTML, `read` what was laid out in the order of its pages, then ask for `faults`."""

    def __init__(self) -> None:
        self._texts: dict[Element, _Text] = {}
        self._numbers: dict[Element, int] = {}
        self._markers: dict[Element, str] = {}
        self._ends: dict[Element, _LineEnd] = {}  # the latest line of each block
        self._faults: dict[Element, str] = {}
        self._length = 0

    def add(self, element: Element) -> None:
        """Note the text of an element and all within it, as what should be printed."""
        tag = element.tag
        # A page number has replaced the zeros of a slot.
        if not isinstance(tag, str) or tag.endswith("svg") or "data-folio" in element.attrib:
            self._length += 1
            return
        if tag in _NEVER_PRINTED:
            return
        self._texts[element] = text = _Text()
        if tag == "ol":
            self._numbers.update(item_numbers(element))
        pieces, size = [], 0
        for child in (None, *element):  # None stands for the text before the first child
            if child is not None:
                self.add(child)
            if piece := _fold((element.text if child is None else child.tail) or ""):
                text.starts.append(size)
                text.offsets.append(self._length)
                pieces.append(piece)
                size += len(piece)
                self._length += len(piece)
        text.folded = "".join(pieces)
        text.is_whole = not text.folded.strip()
        if not pieces and not len(element):
            self._length += 1  # a picture or a line break parts two words

    def read(self, box: Any, may_repeat: bool = False) -> None:
        """Tick off the text that a box prints. With `may_repeat`, it may print twice."""
        box = getattr(box, "_box", box)  # an absolutely positioned box stands behind a placeholder
        if isinstance(box, boxes.LineBox):
            self._read_line(box, may_repeat)
            return
        style = box.style
        if style["opacity"] == 0:
            return
        is_item = box.element in self._numbers and "list-item" in style["display"]
        if is_item and style["list_style_type"] == "decimal":
            self._markers.setdefault(box.element, "")
        may_repeat = (
            may_repeat
            or style["position"] == "fixed"
            or isinstance(box, boxes.MarginBox)
            or (isinstance(box, boxes.TableRowGroupBox) and (box.is_header or box.is_footer))
        )
        for child in getattr(box, "children", ()):
            self.read(child, may_repeat)

    def faults(self) -> Iterator[TextFault]:
        """What was lost, repeated, split or misnumbered; at most one fault to an element."""
        for element, text in self._texts.items():
            if not text.is_whole:
                own = "".join([element.text or "", *(child.tail or "" for child in element)])
                missing = " ".join(own.split()[-len(text.folded[text.found :].split()) :])
                yield TextFault(element, f'text is lost in layout, from "{excerpt(missing)}"', own)
            elif element in self._faults:
                yield TextFault(element, self._faults[element])
            elif (marker := self._markers.get(element)) is not None:
                number = self._numbers[element]
                if re.findall(r"-?\d+", marker) != [str(number)]:
                    shown = f'as "{marker.strip()}"' if marker.strip() else "with no number"
                    yield TextFault(element, f"item {number} of this list prints {shown}")

    def _read_line(self, line: Any, may_repeat: bool) -> None:
        runs = list(self._runs(line, may_repeat))
        words = "".join(run.text for run in runs)
        above = None if may_repeat else self._ends.get(line.element)
        end, may_split, has_text = above.offset if above else 0, False, False
        for run in runs:
            if not (found := self._find(run, may_repeat)):
                above, may_split = None, True  # a space, or words that a style added
                continue
            start, stop, is_hyphenated = found
            if start < end:
                self._faults[run.element] = f'"{excerpt(run.text)}" prints out of its order'
            elif above and start == end and not (above.may_split or _may_part(above, words)):
                halves = f'"{above.words.split()[-1]}" and "{words.split()[0]}"'
                self._faults[run.element] = f"a word is split into {halves}, with no hyphen"
            above, has_text, end = None, True, stop
            may_split = is_hyphenated or run.style["word_break"] == "break-all"
        if has_text:
            self._ends[line.element] = _LineEnd(end, words, may_split)

    def _runs(self, parent: Any, may_repeat: bool) -> Iterator[Any]:
        """The visible runs of a line's text. Whatever else stands in the line is read apart."""
        for box in parent.children:
            if isinstance(box, boxes.TextBox):
                style = box.style
                if style["visibility"] == "visible" and style["color"].alpha:
                    yield box
            elif isinstance(box, boxes.InlineBox):
                yield from self._runs(box, may_repeat) if box.style["opacity"] else ()
            else:
                self.read(box, may_repeat)

    def _find(self, run: Any, may_repeat: bool) -> tuple[int, int, bool] | None:
        """Where a run starts and stops in the document, and whether a hyphen was added to it."""
        added_by = (run.element_tag or "").partition("::")[2]
        if added_by == "marker" and run.element in self._markers:
            # From right to left, the number and its full stop are two runs.
            if re.search(r"\d", run.text) or not self._markers[run.element]:
                self._markers[run.element] = run.text
            if run.style.parent_style["content"] not in ("normal", "inhibit"):
                del self._markers[run.element]  # the game's style says what it shows
        text = self._texts.get(run.element)
        if added_by not in ("", "first-letter") or not text or not text.folded or text.has_mismatch:
            return None
        printed = _fold(run.text).strip()
        if not printed or (text.is_whole and may_repeat):
            return None
        start = _past_spaces(text.folded, text.found)
        stop, is_hyphenated = _match(text.folded, start, printed), False
        if stop is None:
            bare = printed.removesuffix(_fold(run.style["hyphenate_character"]))
            if not bare:
                return None
            stop, is_hyphenated = _match(text.folded, start, bare), True
        if stop is None:
            text.has_mismatch = True
            if text.is_whole:
                self._faults[run.element] = f'"{excerpt(run.text)}" prints more than once'
            return None
        text.found, text.is_whole = stop, _past_spaces(text.folded, stop) == len(text.folded)
        return text.offset(start), text.offset(max(start, stop - 1)) + 1, is_hyphenated


def _fold(text: str) -> str:
    """A text without what a style may change: its case, and the width of its spaces."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.lower()
    if not text.isascii():
        text = _UNSEEN.sub("", unicodedata.normalize("NFKD", text.upper()))
    return _SPACES.sub(" ", text.casefold())


def _past_spaces(text: str, index: int) -> int:
    while text.startswith(" ", index):
        index += 1
    return index


def _match(text: str, start: int, printed: str) -> int | None:
    """Where `printed` stops in `text`, if it stands at `start`."""
    if text.startswith(printed, start):
        return start + len(printed)
    # Spaces meet where a comment or a hidden element lay between them.
    for number, word in enumerate(printed.split(" ")):
        after = _past_spaces(text, start)
        if (number and after == start) or not text.startswith(word, after):
            return None
        start = after + len(word)
    return start


def _may_part(above: _LineEnd, below: str) -> bool:
    """Whether two lines may part where the source has no space."""
    words = above.words
    return bool(
        not can_break_text(words, None)  # the last resort, for a word that is longer than a line
        or can_break_between(words[-1] + below[0], None)
        or get_log_attrs(words + below, None)[len(words)].is_line_break
        or _NO_SPACES.match(below)
    )
