"""Give headings, index terms and named elements their anchors, and point links at them."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from woodtype.diagnostics import did_you_mean, error, warn
from woodtype.markup.dialects import CONTENTS
from woodtype.markup.places import place_at
from woodtype.markup.raw_html import RAW
from woodtype.markup.tree import HEADINGS, classes, elements_in, text_of

_OUTSIDE = re.compile(r"https?://[^\s/]|mailto:", re.IGNORECASE)
_FILE_OR_ANCHOR = re.compile(r"[#/:]|\.[A-Za-z]")


def slug(words: str) -> str:
    """A heading's id, as GitHub and most site generators make it."""
    return re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")


class Anchors:
    """The anchors of files that link to each other. First `add` every file, then `resolve` each."""

    def __init__(self, prefix: str, is_game: bool) -> None:
        self.prefix, self.is_game = prefix, is_game
        self.by_id = {CONTENTS: CONTENTS}  # by the ids that the author gave
        self._by_file: defaultdict[Path, dict[str, str]] = defaultdict(dict)
        self._anywhere: dict[str, str] = {}
        self._slugs: Counter[tuple[Path, str]] = Counter()
        self._checksums: Counter[int] = Counter()
        self._chapter = ""  # the title of the one that is being added

    def add(self, path: Path, blocks: Iterable[Element]) -> list[str]:
        """Give a unique id to each element that a link or an index may lead to, and list them."""
        self._chapter = ""
        return [
            self._add(path, element)
            for element in elements_in(blocks)
            if element.tag in HEADINGS or {"id", "data-term"} & element.attrib.keys()
        ]

    def add_other_names(self, path: Path, names: Mapping[str, str]) -> None:
        """Let links reach a file's anchors by other names, where those are free."""
        own = self._by_file[path]
        for other, anchor in [(other, own[name]) for other, name in names.items() if name in own]:
            own.setdefault(other, anchor)
            self._anywhere.setdefault(other, anchor)

    def resolve(self, path: Path, blocks: Iterable[Element], is_excerpt: bool = False) -> None:
        """Make each link's address a web address or "#anchor". A dead link becomes a <span>."""
        for link in elements_in(blocks):
            address = link.get("href")
            if link.tag != "a" or address is None or _OUTSIDE.match(address):
                continue
            if anchor := self._find(path, unquote(address)):
                link.set("href", f"#{anchor}")
                continue
            link.tag = "span"
            del link.attrib["href"]
            if not (self.is_game or RAW in link.attrib or _FILE_OR_ANCHOR.search(address)):
                # "[2d6](fire)" may never have been meant as a link.
                link.text = f"[{link.text or ''}"
                SubElement(link, "span").text = f"]({unquote(address)})"
            if not is_excerpt:  # whose links may lead to chapters that were not read
                known = (f"#{name}" for name in self.by_id if name != CONTENTS)
                hint = did_you_mean(address, known) if self.is_game else ""
                report = error if self.is_game else warn
                report(place_at(link), f'the link to "{unquote(address)}" leads nowhere', hint)

    def _add(self, path: Path, element: Element) -> str:
        anchor, given = self._new_anchor(path, element), element.get("id")
        element.set("id", anchor)
        names = [given] if given else []
        if given and self.by_id.setdefault(given, anchor) != anchor and self.is_game:
            error(place_at(element), f'the id "{given}" is already taken', "choose another")
        if element.tag in HEADINGS:
            name = slug(text_of(element))
            earlier = self._slugs[path, name]
            self._slugs[path, name] += 1
            names += [f"{name}-{earlier}" if earlier else name, ""]  # "" is the file's start
        for name in names:
            self._by_file[path].setdefault(name, anchor)
            self._anywhere.setdefault(name, anchor)
        return anchor

    def _new_anchor(self, path: Path, element: Element) -> str:
        """Named for its words and its chapter, so that an edit elsewhere does not rename it."""
        words = element.get("id") or text_of(element)
        if "h1" in (element.tag, *classes(element)):
            self._chapter = words
        checksum = zlib.crc32(f"{path.name} {self._chapter} {words}".encode(errors="replace"))
        self._checksums[checksum] += 1
        return f"{self.prefix}{checksum:08x}{self._checksums[checksum]}"

    def _find(self, path: Path, address: str) -> str | None:
        file, _, name = address.partition("#")
        if file:
            stem = PurePosixPath(file).stem
            scopes = [names for other, names in self._by_file.items() if other.stem == stem]
        elif self.is_game:
            scopes = [self.by_id, self._by_file[path], self._anywhere]
        else:
            scopes = [self._by_file[path], self.by_id, self._anywhere]
        return next((s[key] for key in (name, slug(name)) for s in scopes if key in s), None)
