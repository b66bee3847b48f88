"""Check that a tree says what its source does, without asking the parser.

The letters and digits of both must be the same, in order. Between each two of them is a gap, and
the signs that a gap has in the source must be in the tree too, unless an element that starts or
ends there accounts for them: two asterisks for bold type, a "#" for a heading, and so on.

In "a **b**, c" the gap after "b" has "**," in the source and "," in the tree, and the end of a
<strong> takes the rest. `_Printed` lists the tree's gaps, and `_Comparison` walks the source's.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from html.entities import html5
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, error
from woodtype.markup.attributes import OPENER, WRITTEN
from woodtype.markup.dialects import CONTENTS, PICTURE_PATH, SEE_CONTENTS
from woodtype.markup.icons import NAME, SIGNS
from woodtype.markup.list_markers import MARKER
from woodtype.markup.places import line_below
from woodtype.markup.raw_html import RAW
from woodtype.markup.spans import INLINE_NOTE
from woodtype.markup.tables import JOINS
from woodtype.markup.tree import classes
from woodtype.sources.values import Text

SOURCE_NUMBER = "data-source"  # on the <article> that holds one text's blocks

_ANY = 1 << 30
# What an element of Markdown's may take from the gap where it starts, and where it ends.
_HEADING = {"#": _ANY, ">": 1}, {"#": _ANY, "-": _ANY, "=": _ANY}
_MARKUP_SIGNS: dict[str, tuple[dict[str, int], ...]] = {
    "em": ({"*": 1},) * 2,
    "strong": ({"*": 2},) * 2,
    "s": ({"~": 2},) * 2,
    "code": ({"`": _ANY},) * 2,
    "pre": ({"`": _ANY, "~": _ANY},) * 2,
    "hr": ({"-": _ANY, "*": _ANY}, {}),
    "td": ({"|": 2},) * 2,
    "th": ({"|": 2},) * 2,
    "thead": ({}, {"|": _ANY, "-": _ANY, ":": _ANY}),
    "aside": ({":": _ANY},) * 2,
    "a": ({"[": 1, "<": 1}, {"]": 1, ">": 1}),
    "img": ({"!": 1, "[": 1}, {"]": 1}),
    "span": ({"[": 2}, {"]": 2}),
    "dd": ({":": 2}, {}),
    "mark": ({"=": 2},) * 2,
    "sup": ({"^": 1},) * 2,
    "sub": ({"^": 2, "~": 1},) * 2,
    # These are not tags, but what `_kind_of` tells from an element's attributes.
    "brew": ({}, {"}": 2}),
    "spacer": ({":": _ANY}, {}),
    "inline note": ({"^": 1, "[": 1}, {"]": 1}),
    "cell joined up": ({"|": 2}, {"^": 1, "|": 2}),
    **{f"h{level}": _HEADING for level in range(1, 7)},
}
# Which mark a quote becomes depends on the language and on its depth, so all count as one.
_QUOTES = dict.fromkeys("'“”‘’„‚«»‹›「」『』", '"')
_PLAIN = str.maketrans({**_QUOTES, "−": "-", "–": "--", "—": "---"})
_UNSEEN = re.compile(r"[\s\ufeff\ufffc\ufe0f]+")
_NOT_LETTERS = re.compile(r"[\W_]+")
_WORDS = r"[^\W_]+(?: [^\W_]+)*"
_PRINTED = re.compile(rf"({_WORDS})|[\W_]+")
_ENTITY = re.compile(r"\\?&(?:amp;)*(#?\w{1,32};)?")
_ESCAPE = re.compile(r"\\[!-/:-@\[-`{-~\n]")
_ADDRESS = re.compile(r"(?<![A-Za-z0-9])https?://[-A-Za-z0-9_./~%=&?#+]*[A-Za-z0-9]")
_QUOTED = r""""(?:[^"\\]|\\.){0,999}+"|'(?:[^'\\]|\\.){0,999}+'|\((?:[^()\\]|\\.){0,999}+\)"""
_BARE = r"(?:[^\s()\\]++|\\.)"
_TARGET = rf"<[^<>\n]*>|(?:{_BARE}|\((?:{_BARE}|\({_BARE}*+\))*+\))*+"
_BREAK = r"\s++(?:>\s*)*+"
_ATTRIBUTE = r"""\s+[\w:.-]++(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?"""
# All the markup that has letters or digits of its own. Each kind has a method in `_Comparison`.
_SOURCE = re.compile(
    rf"""(?P<contents>^[ \t]*+(?:[-*]|1\.)\ [^\n]*+\n[ \t]*\{{:toc\}})
    | (?P<number>\d{{1,9}}[.)](?=\s|$))
    | (?P<words>{_WORDS})
    | (?P<comment><!--|<style\b|%%)
    | (?P<tag></?(?P<name>[A-Za-z][A-Za-z0-9]*+)(?:{_ATTRIBUTE}){{0,30}}+\s*/?>)
    | (?P<opener>\{{\{{(?:"[^"{{}}\n]*+"|[^\s"{{}}]|(?<=,)\ (?=[\w:%, -]{{1,200}}+$))*+
        | \[![^\[\]\n]++\](?:[-+](?!\S))? | !\[\[[^\[\]\n]++\]\] | (?<!\S)\^[A-Za-z0-9-]{{4,}}+)
    | (?P<link>\]\(\s*+(?:{_TARGET}|{PICTURE_PATH})(?:{_BREAK}(?P<title>{_QUOTED}))?\s*\)
        | \]\[[^\[\]]*+\])
    | (?P<note>\[\^[^\s\]\[]++\])
    | (?P<term>\[\[(?P<entry>[^\[\]|\n]++)\|)
    | (?P<definition>\[(?P<label>[^\[\]\n]++)\]:\s*+(?P<target><[^<>\n]*>|\S{{1,9999}}+)
        (?:\s+(?P<named>{_QUOTED})[ \t]*$)?)
    | (?P<box>:{{3,}}+[ \t]*(?P<kind>[A-Za-z][A-Za-z_-]*+|))
    | (?P<directive>::\ ?[A-Za-z])
    | (?P<icon>:{NAME}:)
    | (?P<fence>(?:`{{3,}}+|~{{3,}}+)[ \t]*(?:[a-z][a-z0-9+\#-]*+(?=[ \t]*$))?)
    | (?P<layout_hint>\{{:toc\}}|\\(?:column|page(?:\ ?\{{[^{{}}\n]*+\}})?)(?=[ \t]*$))
    | (?P<attributes>\{{[^{{}}\n]++\}})
    | (?P<break>\\(?i:newpage|clearpage|pagebreak|columnbreak)(?:\{{\}})?)
    | (?P<sign>\\[\\<\[]|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_FIRST = re.compile(r"([^\W_]+)|`+|~+|:{3,}(?![a-z])|\s*[^\w\s]|\s+", re.DOTALL)
_SHORT_SOURCE = re.compile(rf"(?P<words>{_WORDS})|(?P<icon>:{NAME}:)|(?P<sign>\S)")
_SHORT_HTML = re.compile(
    r'<img [^>]*alt="([^"]*)">|</?span[^<>]*>|<(/?)(\w+)[^<>]*>|(•\u00a0)|([^<•]+|.)'
)
_STRUCTURE = re.compile(r"a|br|center|d[dlt]|details|div|h[1-6r]|li|[ou]l|p|section|span|summary")
_EMPTY_HEADING = re.compile(r"(?<!#)(#++>?)(?:[^\S\n]|<[^<>]*>)+$", re.MULTILINE)
_QUOTE_MARKS = re.compile(r"(?:^|(?<=[.):] ))[-+*.):>\d \t]*+", re.MULTILINE)
# These are never markup, whatever the tree has made of them.
_TIMES = re.compile(r"[A-Za-z0-9]\*[0-9]")
_STARTS_NO_PHRASE = re.compile(r"[A-Za-z0-9]\*[A-Za-z]|[0-9] \*[0-9]")
_MODIFIER = re.compile(r"(?<![^\n])[-+] \d(?:\d* to [a-z]|[^\s|]*+(?: [^\s|]++){0,4}(?![^\n]))")
_PHRASE_IN_BRACES = re.compile(r"\{:?\s*+\w++(?: ++\w++)++\s*\}")
_REAL_ADDRESS = re.compile(r"://|mailto:|www\.|\.(?:md|html?|pdf|png|jpe?g|gif|svg|webp)\b")
_HINT = r"if a sign there should print, put \ before it; or look for a broken table, list or tag"


@dataclass(slots=True)
class _BetweenWords:
    takes: Counter[str] = field(default_factory=Counter)  # signs that its markup accounts for
    marks: Counter[str] = field(default_factory=Counter)  # its markup that has words of its own
    # The numbered items that start here, each as its list, itself and its position.
    items: deque[tuple[Element, Element, int]] = field(default_factory=deque)


class _Printed:
    """A tree's letters and digits, and the gaps between them by how many come before."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.length = 0
        self.signs: defaultdict[int, str] = defaultdict(str)
        self.gaps: defaultdict[int, _BetweenWords] = defaultdict(_BetweenWords)
        self.targets: set[str] = set()
        self.titles: set[str] = set()
        self.quotes: list[int] = []  # where each outermost quotation starts, and one past its end
        self.captions: list[int] = []  # the same for pictures' words, which have no emphasis

    @property
    def gap(self) -> _BetweenWords:
        return self.gaps[self.length]

    def add_text(self, text: str | None) -> None:
        for found in _PRINTED.finditer(_decoded(text or "")):
            if found[1]:
                self.words.append(found[1].replace(" ", ""))
                self.length += len(self.words[-1])
            else:
                self.signs[self.length] += _UNSEEN.sub("", found[0])

    def add_edge(self, tag: str, is_end: bool) -> None:
        if tag in _MARKUP_SIGNS:
            self.gap.takes.update(_MARKUP_SIGNS[tag][is_end])

    def add_icon(self, words: str) -> None:
        self.gap.marks[f":{words.replace(' ', '-')}:"] += 1

    def add_contents(self, parent: Element) -> None:
        self.add_text(parent.text)
        for position, child in enumerate(parent, 1):
            if child.tag == "li" and RAW not in child.attrib:
                self._add_marker(parent, child, position)
            self._add(child)
            self.add_text(child.tail)

    def _add_marker(self, parent: Element, item: Element, position: int) -> None:
        marker = item.get(MARKER, "")
        if marker[:1].isdigit():
            self.gap.items.append((parent, item, position))
        elif marker:
            self.add_text(marker)
        else:
            self.gap.takes["•"] += 1

    def _add(self, element: Element) -> None:
        tag, given = element.tag, element.attrib
        if RAW in given:
            self.gap.marks[f"<{given[RAW]}"] += 1
            self.add_contents(element)
            self.gap.marks[f"</{given[RAW]}"] += 1
        elif tag == "article":
            self.gap.marks["directive"] += 1
        elif "data-cites" in given:
            self.gap.marks["note"] += 1
        elif "data-icon" in given:
            self.add_icon(given["alt"])
        elif given.get("href") == f"#{CONTENTS}" and element.text == SEE_CONTENTS:
            self.gap.marks["contents"] += 1
        elif given.get("class") == "icon-run":
            self.add_contents(element)
        else:
            self._add_markdown(element)

    def _add_markdown(self, element: Element) -> None:
        tag, given = element.tag, element.attrib
        self.add_edge(_kind_of(element), is_end=False)
        if OPENER in given:
            self.gap.marks[_mark_of(given[OPENER])] += 1
        if tag == "aside":
            self.gap.marks.update(["footnote"] if "data-note" in given else classes(element)[:1])
        elif tag == "em" and " " in "".join(element.itertext()):
            self.gap.marks["phrase"] += 1
        elif tag == "pre":
            self.gap.marks["fence"] += 1
        elif "data-term" in given:
            self.gap.marks[f"[[{_letters(given['data-term'])}"] += 1
        is_quote = tag == "blockquote" and len(self.quotes) % 2 == 0
        if is_quote:
            _start_range(self.quotes, self.length)
        if tag == "img":
            _start_range(self.captions, self.length)
            self.add_text(given["alt"])
            self.captions.append(self.length + 1)
        self.add_contents(element)
        if is_quote:
            self.quotes.append(self.length + 1)
        self.add_edge(_kind_of(element), is_end=True)
        if tag in ("a", "img"):
            self.gap.marks["link"] += 1
            self.titles.add(_letters(given.get("title", "")))
            self.targets.add(_letters(unquote(given.get("href") or given.get("src", ""))))
        elif tag == "div" and given.get("class", "").endswith("-break"):
            self.gap.marks["break"] += 1
        if WRITTEN in given:
            self.gap.marks[_mark_of(given[WRITTEN])] += 1


class _Comparison:
    """A walk through the source. Each kind's method says whether the tree accounts for a match."""

    def __init__(self, source: str, printed: _Printed) -> None:
        self.source, self.printed = _decoded(source), printed
        self.letters = "".join(printed.words)
        self.at = self.end = 0  # of the current match, in the source
        self.done = 0  # letters compared so far
        self.gap_start = 0
        self.signs: list[str] = []  # of the current gap
        self.opened: set[str] = set()  # tags
        self.closed = {name.lower() for name in re.findall(r"</(\w+)", self.source)}
        self.is_counted: dict[Element, bool] = {}
        self.unclosed: set[str] = set()
        self.addresses = [at for found in _ADDRESS.finditer(self.source) for at in found.span()]

    def first_change(self, pattern: re.Pattern[str]) -> int | None:
        """Where in the source the first character is that is lost or changed."""
        added = iter(sorted(at for at, signs in self.printed.signs.items() if signs))
        next_signs = -1
        for kind, text in self._texts(pattern):
            if kind == "sign":
                self.signs.append(text)
                continue
            if not self._is_gap_kept():
                return self.gap_start
            word = text.replace(" ", "")
            while next_signs <= self.done:
                next_signs = next(added, _ANY)
            if not self.letters.startswith(word, self.done) or next_signs < self.done + len(word):
                return self.at
            self.done, self.gap_start, self.signs = self.done + len(word), self.end, []
        is_whole = self._is_gap_kept() and self.done == len(self.letters)
        return None if is_whole else self.gap_start

    def _texts(self, pattern: re.Pattern[str]) -> Iterator[tuple[str, str]]:
        """The source's words and signs, without the markup that has words of its own."""
        while found := pattern.search(self.source, self.end):
            kind, (self.at, self.end) = str(found.lastgroup), found.span()
            if kind in ("words", "sign"):
                yield kind, found[0]
            elif not getattr(self, f"_{kind}")(found):
                # It is text, so only its first word or run of signs is taken here.
                first = _FIRST.match(self.source, self.at)
                assert first is not None
                self.end = first.end()
                yield "words" if first[1] else "sign", first[0].strip()
        self.at = len(self.source)

    def _is_gap_kept(self) -> bool:
        typed, printed = "".join(self.signs), self.printed.signs.get(self.done, "")
        gap = self.printed.gaps.get(self.done)
        if gap and gap.items:
            return False
        if typed == printed:
            return True
        if _is_within(self.addresses, self.gap_start) or self._loses_plain_sign(printed):
            return False
        lost = Counter(_UNSEEN.sub("", typed).translate(_PLAIN))
        lost.subtract(printed.translate(_PLAIN))
        if min(lost.values(), default=0) < 0:
            return False
        takes = gap.takes if gap else Counter()
        left = self._without_other_markup(lost) - takes
        return left.keys() <= set("-+*•") and left.total() <= takes["•"]

    def _loses_plain_sign(self, printed: str) -> bool:
        """Whether this gap has lost a times sign or a minus, which no element may take."""
        around = self.source[max(0, self.gap_start - 1) : self.at + 1]
        if _TIMES.fullmatch(around) or around.count("(*)") > printed.count("(*)"):
            return True
        if _STARTS_NO_PHRASE.fullmatch(around) and self._take("phrase"):
            return True
        is_modifier = _MODIFIER.match(self.source, max(0, self.at - 2))
        return bool(is_modifier) and not printed.endswith(("-", "−", "+"))

    def _without_other_markup(self, lost: Counter[str]) -> Counter[str]:
        """The lost signs, less those of escapes, icons, quotations, captions and empty headings."""
        written = self.source[self.gap_start : self.at]
        lost["\\"] -= len(_ESCAPE.findall(written))
        for sign in [sign for sign in lost if sign in SIGNS]:
            while lost[sign] and self._take(f":{SIGNS[sign]}:"):
                lost[sign] -= 1
        if _is_within(self.printed.quotes, self.done):
            marks = _QUOTE_MARKS.findall(self.source, self.gap_start, self.at)
            lost[">"] -= "".join(marks).count(">")
        if _is_within(self.printed.captions, self.done):
            lost -= Counter(dict.fromkeys("*_~`", _ANY))
        lost.subtract("".join(_EMPTY_HEADING.findall(written)))
        lost["*"] += lost.pop("_", 0)  # either makes emphasis
        return lost

    def _take(self, mark: str) -> bool:
        gap = self.printed.gaps.get(self.done)
        if gap is None or not gap.marks[mark]:
            return False
        gap.marks[mark] -= 1
        return True

    def _is_printed(self, opening: str, words: str = "") -> bool:
        """Whether the tree has these signs here, and these words next."""
        signs = self.printed.signs.get(self.done, "")
        is_there = opening.translate(_PLAIN) in signs.translate(_PLAIN)
        return is_there and self.letters.startswith(words, self.done)

    def _contents(self, _: re.Match[str]) -> bool:
        return self._take("contents")

    def _number(self, found: re.Match[str]) -> bool:
        gap = self.printed.gaps.get(self.done)
        if not gap or not gap.items:
            return False
        parent, item, position = gap.items[0]
        marker = item.attrib[MARKER]
        is_counted = found[0] != marker
        if is_counted and (found[0][:-1], marker[-1]) != ("1", found[0][-1]):
            return False
        if position > 1 and RAW not in parent.attrib:  # a list is counted up wholly or not at all
            is_alike = self.is_counted.setdefault(parent, is_counted) == is_counted
            if not is_alike or (is_counted and marker[:-1] != str(position)):
                return False
        elif is_counted and RAW not in parent.attrib:
            return False
        gap.items.popleft()
        return int(marker[:-1]) == int(item.get("value", position))

    def _comment(self, found: re.Match[str]) -> bool:
        closing = {"<!--": "-->", "<style": "</style>", "%%": "%%"}[found[0]]
        is_style = found[0] == "<style"
        is_text = self._is_printed("<", "style") if is_style else self._is_printed(found[0])
        if is_text or closing in self.unclosed:
            return False
        if (end := self.source.find(closing, self.at + 2)) < 0:
            self.unclosed.add(closing)
            return False
        self.end = end + len(closing)
        return True

    def _tag(self, found: re.Match[str]) -> bool:
        name, opening = found["name"].lower(), "</" if found[0][1] == "/" else "<"
        if self._take(opening + name):
            return True
        # A tag that is text comes after all the gap's other signs, since letters follow it.
        signs = self.printed.signs.get(self.done, "")
        is_last = len("".join(self.signs[-len(signs) :]) + opening) >= len(signs)
        if is_last and self._is_printed(opening, _letters(found[0])):
            return False
        # Tags that only group things leave no element, and nor do the remains of a pair. Such a
        # tag differs from a word by its partner, or by standing at the edge of a line or tag.
        before = self.source[max(0, self.at - 80) : self.at].rstrip(" \t")[-1:]
        after = self.source[self.end : self.end + 80].lstrip(" \t")[:1]
        is_at_edge = before in "\n>" or after in "\n<|"
        if opening == "</":
            return is_at_edge or name in self.opened
        self.opened.add(name)
        return bool(_STRUCTURE.fullmatch(name)) and (is_at_edge or name in self.closed)

    def _link(self, found: re.Match[str]) -> bool:
        if found["title"] and not self._has_title(found["title"]):
            return False
        return self._take("link")

    def _note(self, _: re.Match[str]) -> bool:
        if self.source.startswith(":", self.end) and self._take("footnote"):
            self.end += 1
            return True
        return self._take("note")

    def _term(self, found: re.Match[str]) -> bool:
        return self._take(f"[[{_letters(found['entry'])}")

    def _definition(self, found: re.Match[str]) -> bool:
        if self._is_printed("[", _letters(found["label"])) and self._is_next("]:", found["label"]):
            return False
        if found["target"] in ("#", "<>"):  # a comment
            return bool(found["named"])
        target = _letters(unquote(found["target"]))
        is_used = target in self.printed.targets or not target.isascii()
        is_first = not self.source[self.gap_start : self.at].rpartition("\n")[2].strip(" \t>-*+")
        is_first &= not self.gap_start or "\n" in self.source[self.gap_start : self.at]
        if _REAL_ADDRESS.search(found["target"]) and target not in self.printed.targets:
            return is_first  # no link uses it
        return is_first and is_used and (not found["named"] or self._has_title(found["named"]))

    def _is_next(self, signs: str, words: str) -> bool:
        return signs in self.printed.signs.get(self.done + len(_letters(words)), "")

    def _has_title(self, title: str) -> bool:
        return _letters(title) in self.printed.titles or not title[1:-1]

    def _box(self, found: re.Match[str]) -> bool:
        kind = found["kind"]
        return bool(kind) and (self._take(kind.lower()) or self._take(_mark_of(kind)))

    def _directive(self, _: re.Match[str]) -> bool:
        if not self._take("directive"):
            return False
        end = self.source.find("\n", self.at)
        self.end = len(self.source) if end < 0 else end
        return True

    def _icon(self, found: re.Match[str]) -> bool:
        return self._take(found[0])

    def _fence(self, _: re.Match[str]) -> bool:
        return self._take("fence")

    def _attributes(self, found: re.Match[str]) -> bool:
        return not _PHRASE_IN_BRACES.fullmatch(found[0]) and self._opener(found)

    def _opener(self, found: re.Match[str]) -> bool:
        return self._take(_mark_of(found[0]))

    def _break(self, _: re.Match[str]) -> bool:
        return self._take("break")

    def _layout_hint(self, found: re.Match[str]) -> bool:
        """Kramdown's contents, and Homebrewery's breaks."""
        return not self._is_printed(found[0][0], _letters(found[0]))


def check_blocks(source: Text, root: Element) -> None:
    """Log an error if the tree lacks, or has changed, a character of this Markdown."""
    printed = _Printed()
    printed.add_contents(root)
    _report(_Comparison(source, printed), _SOURCE, source.place)


def check_short_text(source: str, html: str, place: Place | None) -> None:
    """The same for short text, whose HTML has no links, and no tags of the author's."""
    printed = _Printed()
    for icon, slash, tag, bullet, text in _SHORT_HTML.findall(html):
        if icon:
            printed.add_icon(icon)
        elif bullet:
            printed.gap.takes["•"] += 1
        elif tag:
            printed.add_edge(tag, bool(slash))
        else:
            printed.add_text(unescape(text))
    _report(_Comparison(source, printed), _SHORT_SOURCE, place)


def _report(comparison: _Comparison, pattern: re.Pattern[str], place: Place | None) -> None:
    if (at := comparison.first_change(pattern)) is None:
        return
    source = comparison.source
    at = len(source) - len(source[at:].lstrip()) if source[at:].strip() else max(0, at - 1)
    line = source[source.rfind("\n", 0, at) + 1 : at]
    words = (line[-20:] + source[at : at + 30].partition("\n")[0]).strip()
    place = line_below(place, source.count("\n", 0, at))
    error(place, f'"{words}" would not print as it is written', _HINT)


def _kind_of(element: Element) -> str:
    """An element's key in `_MARKUP_SIGNS`."""
    if element.get(OPENER, "").startswith("{{"):
        return "brew"
    if element.get(JOINS) == "up":
        return "cell joined up"
    if INLINE_NOTE in element.attrib:
        return "inline note"
    return "spacer" if element.get("class") == "spacer" else element.tag


def _mark_of(markup: str) -> str:
    """Markup that has words of its own, such as "{{note", by its first sign and those words."""
    return f"{markup[0]} {_letters(_decoded(markup))}"


def _decoded(text: str) -> str:
    """The text with a character for each entity, however many times over that was escaped."""

    def character(found: re.Match[str]) -> str:
        name = found[1] or ""
        is_known = name in html5 or name.startswith("#")
        return unescape(f"&{name}") if is_known else f"&{name}"

    return _ENTITY.sub(character, text) if "&" in text else text


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text)


def _start_range(edges: list[int], at: int) -> None:
    """Start a range, or extend one that reaches here."""
    if edges and edges[-1] >= at:
        edges.pop()
    else:
        edges.append(at)


def _is_within(edges: list[int], at: int) -> bool:
    """`edges` are the starts and ends of ranges, in turn."""
    return bisect_right(edges, at) % 2 == 1
