"""A document tree as plain Markdown: CommonMark, with GitHub's tables and footnotes."""

import re
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from string import ascii_uppercase
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from woodtype.documents.export.screens.book import MARK, NOTE
from woodtype.documents.export.screens.html_text import web_address
from woodtype.documents.export.screens.proof import PICTURE, note_number
from woodtype.markup.list_markers import MARKER, item_numbers
from woodtype.markup.raw_html import INLINE
from woodtype.markup.task_lists import TASK
from woodtype.markup.tree import HEADINGS, classes

_SIGNS = {"em": "*", "i": "*", "cite": "*", "strong": "**", "b": "**"} | dict.fromkeys(
    ("s", "del", "strike"), "~~"
)
_TAGS = {"*": "em", "**": "strong", "~~": "s"}
_ROMAN = {1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL"} | {
    10: "X",
    9: "IX",
    5: "V",
    4: "IV",
    1: "I",
}
_KEPT_TAGS = ("sub", "sup", "u", "ins", "mark", "kbd", "q")
# Site generators run what follows "{{" and "{%".
_SPECIAL = re.compile(r"[\\`*_\[\]<|~$]|&(?=#?\w+;)|(?<!\S)#|!$|(?<=\{)[{%]")
_STARTS_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+>=:#]))")
_SPACES = re.compile(r"[ \t\r\n]+")
_READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_READER.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)


def escaped(text: str) -> str:
    """Text that Markdown leaves as it is."""
    return _SPECIAL.sub(lambda found: f"\\{found[0]}", _SPACES.sub(" ", text))


def read_back(markdown: str) -> str:
    """The text that a reader of Markdown shows, with a sign for each picture."""
    parts = []
    for block in _READER.parse(markdown):
        for token in block.children or [block]:
            is_html = token.type in ("html_inline", "html_block")
            if token.type == "image" or (is_html and token.content.startswith("<img ")):
                parts.append(PICTURE)
            elif token.type in ("text", "text_special", "code_inline", "fence", "code_block"):
                parts.append(token.content)
    return "".join(parts)


class MarkdownWriter:
    """Writes blocks. `address` gives the address of an anchor."""

    def __init__(self, address: Callable[[str], str]) -> None:
        self.address = address

    def blocks(self, parent: Element, gap: str = "\n\n") -> str:
        """All that an element holds."""
        parts: list[str] = []
        before = ""
        for block in _blocks_in(parent):
            if not (text := self._block(block)).strip():
                continue
            if block.tag == before and before in ("ul", "ol"):
                parts.append("<!-- -->")  # or the two lists would be one
            parts.append(text)
            before = block.tag
        return gap.join(parts)

    def line(self, parent: Element, line_break: str = "<br>") -> str:
        """An element's words. Where asterisks would not be read as emphasis, tags are used."""
        text = self._spans(parent, line_break, with_tags=False).strip()
        if any(element.tag in _SIGNS for element in parent.iter()):
            tagged = self._spans(parent, line_break, with_tags=True).strip()
            if read_back(f"a {text}") != read_back(f"a {tagged}"):
                return tagged
        return text

    def _block(self, block: Element) -> str:
        match block.tag:
            case tag if tag in HEADINGS:
                return f"{'#' * int(tag[1])} {self.line(block, ' ')}"
            case "p" | "dt" | "caption" | "figcaption" if not _holds_blocks(block):
                return self._paragraph(block)
            case "pre":
                code = "".join(block.itertext()).rstrip("\n")
                return "{0}\n{1}\n{0}".format(_fence(code, 3), code)
            case "hr":
                return "* * *"
            case "ul" | "ol":
                return self._list(block)
            case "table":
                return self._table(block)
            case "aside" if MARK in block.attrib:
                if (number := note_number(block)) is not None:
                    number.text, number.tail = "", (number.tail or "").lstrip()
                return _hung(f"[^{_label(block.attrib['id'])}]: ", self.blocks(block), 4)
            case "aside" | "blockquote":
                return "\n".join(f"> {line}".rstrip() for line in self.blocks(block).split("\n"))
            case "figure":
                for image in block.findall("img"):
                    image.set("class", block.get("class", ""))
            case "dl" if "run-in" in classes(block):
                return self.blocks(block, " ")
        return self.blocks(block)

    def _paragraph(self, block: Element) -> str:
        is_title = block.tag in ("dt", "caption") or {"title", "odds-title"} & set(classes(block))
        if is_title or block.tag == "figcaption":
            block = _within("strong" if is_title else "em", block)
        return _STARTS_BLOCK.sub(r"\1\\", self.line(block))

    def _list(self, items: Element) -> str:
        numbers = dict(item_numbers(items)) if items.tag == "ol" else {}
        first = next(iter(numbers.values()), 0)
        usual = [f"{max(0, first) + n}." if numbers else "-" for n in range(len(items))]
        markers = _markers(items)
        own = [markers.get(item, "-") for item in items]
        is_plain = own in (usual, [marker.replace(".", ")") for marker in usual])
        is_tight = all(item.find("p") is None for item in items)
        lines = []
        for item, marker in zip(items, own, strict=True):
            has_sublist_only = is_tight and {c.tag for c in item} - INLINE == {"ul"}
            text = _with_box(item, self.blocks(item, "\n" if has_sublist_only else "\n\n"))
            if not is_plain and marker != "-":  # a reader would count the items for itself
                gap = "\n\n" if re.match(r"[-#>|`]|\d+[.)] ", text) else " "
                text = _STARTS_BLOCK.sub(r"\1\\", escaped(marker)) + gap + text
            lines.append(_hung(f"{marker if is_plain else '-'} ", text))
        return ("\n" if is_tight else "\n\n").join(lines)

    def _table(self, table: Element) -> str:
        """A table of pipes. A cell that spans others is followed by empty ones."""
        rows = [*table.findall("tr"), *table.findall("*/tr")]
        grid: list[dict[int, str]] = [{} for _ in rows]
        for number, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in grid[number]:
                    column += 1
                for below in grid[number : number + int(cell.get("rowspan", 1))]:
                    below |= dict.fromkeys(range(column, column + int(cell.get("colspan", 1))), "")
                is_head = "group" in classes(row) or (number and cell.tag == "th")
                grid[number][column] = self._cell(cell, bool(is_head))
        has_head = table.find("thead/tr") is not None or (rows and rows[0].find("td") is None)
        width = max((column + 1 for cells in grid for column in cells), default=0)
        rules = dict.fromkeys(range(width), "---")
        for column, cell in enumerate(rows[0] if rows and len(rows[0]) == width else ()):
            if side := {"center", "right"} & set(classes(cell)):
                rules[column] = ":-:" if "center" in side else "--:"
        head, *body = grid if has_head else [{}, *grid]
        lines = (
            "| " + " | ".join(cells.get(column, "") for column in range(width)) + " |"
            for cells in (head, rules, *body)
        )
        captions = map(self._block, table.findall("caption"))
        return "\n\n".join([*captions, "\n".join(lines) if width else ""])

    def _cell(self, cell: Element, is_head: bool) -> str:
        return "<br>".join(filter(None, self._cell_lines(cell, is_head)))

    def _cell_lines(self, parent: Element, is_head: bool) -> Iterator[str]:
        markers = _markers(parent)
        for block in _blocks_in(parent):
            if _holds_blocks(block):
                text = self._cell(block, is_head)
            else:
                text = self.line(_within("strong", block) if is_head else block)
                text = re.sub(r"(?<!\\)\|", r"\\|", text)  # even in code
            marker = markers.get(block, "•")
            yield f"{escaped(marker)} {_with_box(block, text)}" if block.tag == "li" else text

    def _spans(self, parent: Element, line_break: str, with_tags: bool) -> str:
        parts = [escaped(parent.text or "")]
        for child in parent:
            tail = escaped(child.tail or "")
            if NOTE in child.attrib and tail.startswith(("(", ":")):  # as a link or a note starts
                tail = f"\\{tail}"
            parts += [self._span(child, line_break, with_tags), tail]
        return "".join(parts)

    def _span(self, span: Element, line_break: str, with_tags: bool) -> str:
        if span.tag == "br":
            return line_break
        if span.tag == "img":
            return _picture(span)
        if NOTE in span.attrib:
            return f"[^{_label(span.attrib[NOTE])}]"
        if span.tag in ("code", "tt") and not len(span) and (span.text or "").strip():
            code = _SPACES.sub(" ", span.text or "")
            pad = " " if "`" in code else ""
            return "{0}{1}{2}{1}{0}".format(_fence(code, 1), pad, code)
        text = self._spans(span, line_break, with_tags)
        if href := span.get("href"):
            return f"[{text}]({self.address(href[1:]) if href[0] == '#' else web_address(href)})"
        sign = _SIGNS.get(span.tag, "")
        if not (words := text.strip()) or not (sign or span.tag in _KEPT_TAGS):
            return text
        tag = _TAGS.get(sign, span.tag)
        marked = f"{sign}{words}{sign}" if sign and not with_tags else f"<{tag}>{words}</{tag}>"
        return text.replace(words, marked, 1)


def _picture(image: Element) -> str:
    """A picture. Only HTML can say how wide it is, or to which side it goes."""
    source, words = image.attrib["src"], image.get("alt", "")
    given = {"align": next((s for s in ("left", "right") if s in classes(image)), "")}
    for side in ("width", "height"):
        length = image.get(f"data-{side}", "")
        given[side] = str(round(float(length[:-2]) / 25.4 * 96)) if "mm" in length else length
    if not any(given.values()):
        return f"![{escaped(words)}]({source})"
    given = {"src": source, "alt": " ".join(words.split()), **given}
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in given.items() if value)
    return f"<img{attributes}>".replace("{", "&#123;")


def _with_box(item: Element, text: str) -> str:
    """An item's text, after its "[ ]" or "[x]" if it is a task."""
    return f"{box} {text}" if (box := item.get(TASK)) else text


def _markers(items: Element) -> dict[Element, str]:
    """What stands before each item that has no bullet: "3.", "c." or "+"."""
    numbers = item_numbers(items) if items.tag == "ol" else ()
    counted = {item: f"{_in_style(number, items.get('type', ''))}." for item, number in numbers}
    return counted | {item: item.attrib[MARKER] for item in items if item.get(MARKER)}


def _in_style(number: int, style: str) -> str:
    """A number as the `type` of an <ol> has it: in letters, in Roman numerals, or in digits."""
    if style.lower() not in ("a", "i") or not 0 < number < 4000:
        return str(number)
    text = ""
    if style.lower() == "a":
        while number:
            number, letter = divmod(number - 1, 26)
            text = ascii_uppercase[letter] + text
    else:
        for value, numeral in _ROMAN.items():
            times, number = divmod(number, value)
            text += numeral * times
    return text.lower() if style.islower() else text


def _label(anchor: str) -> str:
    return anchor.rpartition(".")[2]


def _holds_blocks(element: Element) -> bool:
    return any(inner.tag not in INLINE for child in element for inner in child.iter())


def _blocks_in(parent: Element) -> Iterator[Element]:
    """An element's blocks, with a paragraph for each run of text between them."""
    text = parent.text
    for is_block, run in groupby(parent, lambda e: e.tag not in INLINE or _holds_blocks(e)):
        for block in run if is_block else ():
            yield _paragraph_of(text, [])
            yield block
            text = block.tail
        if not is_block:
            yield _paragraph_of(text, list(run))
            text = None
    yield _paragraph_of(text, [])


def _paragraph_of(text: str | None, spans: list[Element]) -> Element:
    paragraph = Element("p")
    paragraph.text, paragraph[:] = text, spans
    return paragraph


def _within(tag: str, block: Element) -> Element:
    """A paragraph with all of a block's words emphasised, unless some already are."""
    if any(_SIGNS.get(element.tag) == _SIGNS[tag] for element in block.iter()):
        return block
    span = _paragraph_of(block.text, list(block))
    span.tag = tag
    return _paragraph_of(None, [span])


def _fence(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _hung(marker: str, text: str, indent: int = 0) -> str:
    return marker + re.sub(r"\n(?=.)", "\n" + " " * (indent or len(marker)), text)
