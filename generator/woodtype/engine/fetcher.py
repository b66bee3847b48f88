"""The only way from a page to a file. It reaches the game's and the theme's folders alone."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from weasyprint.urls import URLFetcher, URLFetcherResponse

from woodtype.bundle import TEMPLATES
from woodtype.diagnostics import Place, SourceError, report
from woodtype.engine.stand_ins import StandIn
from woodtype.sources import files
from woodtype.sources.suffixes import PICTURE_TYPES
from woodtype.theme import fonts, icons
from woodtype.theme.font_packages import installed_font
from woodtype.theme.icon_svg import icon_svg
from woodtype.theme.pictures import Picture, PictureSource, picture_of, read_picture, unprintable
from woodtype.theme.theme import Theme

_KINDS = {**PICTURE_TYPES, ".css": "text/css"} | {
    f".{kind}": f"font/{kind}" for kind in ("ttf", "ttc", "otf", "woff", "woff2")
}
_ICON = re.compile(rf"{icons.FOLDER}/(\w+)/([^/]+)\.svg")


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Gives WeasyPrint the files that a page names, and refuses all that lie elsewhere."""

    def __init__(self, themes: Iterable[Theme]) -> None:
        # The base class's set-up builds network handlers, none of which may be used.
        self._fail_on_errors = False
        self.themes = list(themes)
        self.drawing = ""  # the URL of the SVG that is being drawn, which may hold pictures

    def fetch(self, url: str, headers: Any = None) -> URLFetcherResponse:
        """Read one URL. A refusal is reported with the line that names it."""
        try:
            data, kind = self._read(url)
        except SourceError as refusal:
            report(refusal.problem)  # WeasyPrint would swallow it
            raise
        # With a file: URL, WeasyPrint would go back to the disk by itself.
        source = url if kind == "text/css" else url.replace("file:", "woodtype:", 1)
        return URLFetcherResponse(source, data, {"Content-Type": kind})

    def picture(self, url: str) -> StandIn | bytes:
        """A stand-in for a picture of pixels, or the SVG of a drawing."""
        if urlsplit(url).scheme == "data":
            return self._embedded_picture(url)
        theme, name = self._locate(url)
        if drawing := _icon(theme, name):
            return drawing
        path = self._file(theme, name)
        picture = self._checked(theme, name, path)
        if picture.pixels:
            return StandIn(_source(picture, theme, name, path))
        return fonts.with_theme_fonts(theme, picture.data)

    def _read(self, url: str) -> tuple[bytes, str]:
        if urlsplit(url).scheme == "data":
            return _embedded(url)
        if font := installed_font(unquote(url).removeprefix(f"file:///{fonts.MOUNT}/")):
            return font.read_bytes(), "font/ttf"
        theme, name = self._locate(url)
        if drawing := _icon(theme, name):
            return drawing, PICTURE_TYPES[".svg"]
        path, suffix = self._file(theme, name), PurePosixPath(name).suffix.lower()
        if suffix in PICTURE_TYPES and (drawing := self._checked(theme, name, path).data):
            return drawing, PICTURE_TYPES[".svg"]
        return files.read_bytes(path), _KINDS[suffix]

    def _locate(self, url: str) -> tuple[Theme, str]:
        """The theme that a URL leads into, and the path from there."""
        scheme, host, path, _, _ = urlsplit(url)
        mount, _, name = unquote(path).lstrip("/").partition("/")
        theme = next((theme for theme in self.themes if theme.mount == mount), None)
        if scheme not in ("file", "woodtype") or host or theme is None:
            raise SourceError(
                self._mention(url.rpartition("/")[2]),
                f'"{url}" is outside the game\'s folder, so it is not read',
                "copy the file into the folder, and name it by its path from there",
            )
        return theme, name

    def _file(self, theme: Theme, name: str) -> Path:
        if PurePosixPath(name).suffix.lower() not in _KINDS:
            raise SourceError(self._mention(name), f'"{name}" is no picture, font or stylesheet')
        if (path := theme.find(name)) is None:
            raise SourceError(self._mention(name), f'there is no file "{name}"')
        return path

    def _checked(self, theme: Theme, name: str, path: Path) -> Picture:
        try:
            return read_picture(path, theme)
        except SourceError as failure:
            if used_at := theme.mention(name):
                raise unprintable(name, used_at, failure) from None
            raise

    def _embedded_picture(self, url: str) -> StandIn | bytes:
        theme, name = self.themes[0], ""
        if self.drawing.startswith("file:"):
            theme, name = self._locate(self.drawing)
        path = (theme.find(name) if name else None) or theme.root
        try:
            data = _embedded(url)[0]
            picture = picture_of(data, Place(path), theme.accent)
        except SourceError as failure:
            place = theme.mention(url[:80]) or Place(path)
            raise SourceError(place, failure.problem.message, failure.problem.hint) from None
        if not picture.pixels:
            return picture.data
        return StandIn(_source(picture, theme, name, path)._replace(is_within=True), data)

    def _mention(self, name: str) -> Place:
        """The line that has these words, or else the game's folder."""
        folder = Place(self.themes[0].root if self.themes else TEMPLATES)
        return next(filter(None, (theme.mention(name) for theme in self.themes)), folder)


def _icon(theme: Theme, name: str) -> bytes:
    """An icon's SVG in the colour that its path gives; nothing for any other path."""
    if (icon := _ICON.fullmatch(name)) and icons.is_icon(theme, icon[2]):
        drawing = icon_svg(theme, icon[2]).replace("currentColor", f"#{icon[1]}")
        return fonts.with_theme_fonts(theme, drawing.encode())
    return b""


def _embedded(url: str) -> tuple[bytes, str]:
    from urllib.request import DataHandler, Request

    try:
        response = DataHandler().data_open(Request(url))
    except ValueError:
        raise SourceError(None, f'"{url[:30]}…" is damaged or cut short') from None
    return response.read(), response.headers.get_content_type()


def _source(picture: Picture, theme: Theme, name: str, path: Path) -> PictureSource:
    assert picture.pixels
    folders = str(theme.root), [str(folder) for folder in theme.own_folders]
    return PictureSource(name, str(path), False, picture.digest, *picture.pixels, *folders)
