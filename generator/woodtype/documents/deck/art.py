"""The game's own picture files that a card uses, so that a repainted card counts as changed."""

import re
from html import unescape
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin, urlsplit

from woodtype.diagnostics import Place, SourceError, error, report
from woodtype.engine.boxes import Box
from woodtype.engine.spills import element_of
from woodtype.sources import files, store
from woodtype.sources.suffixes import PICTURES
from woodtype.theme.icons import FOLDER
from woodtype.theme.pictures import read_picture, unprintable
from woodtype.theme.theme import Theme, is_built_in

if TYPE_CHECKING:
    from woodtype.engine.layout import Layout

Art = dict[str, str]  # each file's hash, by its name

_ICON = re.compile(rf"{FOLDER}/\w+/([^/]+\.svg)")
_HREF = re.compile(rb"""href\s*=\s*["'](?!data:|#)([^"']+)""")
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_URL_IN_TAG = re.compile(r"""\ssrc="([^"]+)"|url\(['"]?([^'"()]+)""")


class ArtFinder:
    """Finds and checks cards' pictures, reading each file once however many cards use it."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._art: dict[str, Art] = {}
        self._checked: dict[str, bool] = {}

    def check(self, html: str, place: Place) -> bool:
        """Whether each picture that a card's HTML names can be printed. Logs those that cannot."""
        uses = (use for tag in _TAG.findall(html) for use in _URL_IN_TAG.finditer(unescape(tag)))
        urls = [use[1] or use[2] for use in uses]
        for url in urls:
            if url not in self._checked:
                self._checked[url] = self._is_printable(self._name(url), place)
        return all(self._checked[url] for url in urls)

    def used_in(self, layout: "Layout", section: Box) -> Art:
        """Whatever is drawn in a laid-out face: by an <img>, by a style, or within a drawing."""
        art: Art = {}
        for url in layout.picture_urls(section):
            art |= self._art_at(urljoin(self.theme.url(), url))
        # A collage holds copies of its icons, and lists their names.
        has_collage = element_of(section).find(".//*[@data-icons]") is not None
        for box in section.walk() if has_collage else ():
            for name in box.attributes.get("data-icons", "").split():
                art |= self._art_at(self.theme.url(f"icons/{name}.svg"))
        return art

    def _is_printable(self, name: str, place: Place) -> bool:
        if Path(name).suffix.lower() not in PICTURES or name.startswith("icons/"):
            return True
        try:
            path = self.theme.find(name)
        except SourceError:
            return True  # it leads outside the game, which the fetcher will refuse
        if not path:
            error(self.theme.mention(name) or place, f'there is no file "{name}"')
            return False
        try:
            if not is_built_in(path):
                read_picture(path, self.theme)
        except SourceError as failure:
            report(unprintable(name, self.theme.mention(name) or place, failure).problem)
            return False
        return True

    def _name(self, url: str) -> str:
        """A file's path from the game's folder; empty for any other address."""
        url, root = urljoin(self.theme.url(), url), self.theme.url()
        if not url.startswith(root):
            return ""
        name = unquote(urlsplit(url).path.removeprefix(urlsplit(root).path))
        return f"icons/{icon[1]}" if (icon := _ICON.fullmatch(name)) else name

    def _art_at(self, url: str) -> Art:
        if url not in self._art:
            self._art[url] = art = {}
            name = self._name(url)
            if name and (path := self.theme.find(name)) and not is_built_in(path):
                art[name] = store.digest_of(path)[:12]
                drawing = files.read_bytes(path) if path.suffix.lower() == ".svg" else b""
                for link in _HREF.findall(drawing):
                    art |= self._art_at(urljoin(url, unescape(link.decode(errors="replace"))))
        return self._art[url]
