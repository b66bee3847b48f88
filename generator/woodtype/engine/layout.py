"""HTML to pages, and pages to PDF."""

import atexit
import gc
import logging
import re
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from woodtype.diagnostics import Place, SourceError, error, excerpt, warn
from woodtype.engine.boxes import Box, Page
from woodtype.engine.pango import require_pango
from woodtype.markup.list_markers import item_numbers
from woodtype.markup.spacing import space_tree
from woodtype.sources import limits
from woodtype.sources.records import cached_in_memory
from woodtype.sources.scripts import RIGHT_TO_LEFT, UNSPACED
from woodtype.theme import fonts
from woodtype.theme.theme import Theme, find_mention
from woodtype.time_limit import OutOfTime, deadline

require_pango()  # first, since WeasyPrint cannot be imported without it
from weasyprint import CSS, HTML  # noqa: E402

from woodtype.engine.fetcher import Fetcher  # noqa: E402
from woodtype.engine.font_set import FontSet  # noqa: E402
from woodtype.engine.joined_lines import join_lines  # noqa: E402
from woodtype.engine.patches import PATCHES  # noqa: E402
from woodtype.engine.system_files import depend_on_fonts, depend_on_libraries  # noqa: E402

Finder = Callable[[str], Place | None]

# These are reported with their place, by the fetcher and by the glyph check.
_REPORTED_ELSEWHERE = re.compile(r"SourceError|\.notdef glyph")
# WeasyPrint accepts these, and then fails: a color that is not sRGB in a gradient, and calc() in a
# transform.
_FAILING_STYLE = (
    r"(?i)gradient\([^;{}]*?\b(?:(?:ok)?l(?:ab|ch)|color)\(|transform\s*:[^;{}]*?calc\("
)
_BRINGS_FONTS = re.compile(r"@font-face|@import|<link\b", re.IGNORECASE)
_OTHER_SCRIPTS = re.compile(rf"[{RIGHT_TO_LEFT}{UNSPACED}]|&(?:#[xX]|#\d{{4}}|rlm;)")


@dataclass(frozen=True)
class Layout:
    """A document that has been laid out."""

    document: Any
    theme: Theme
    images: dict[str, Any]  # WeasyPrint's, by URL

    @property
    def pages(self) -> list[Page]:
        """Its pages, in order."""
        return [Page(page) for page in self.document.pages]

    @property
    def root(self) -> Any:
        """The tree of elements that was laid out."""
        return self.document._html.etree_element

    def picture_urls(self, within: Box) -> Iterator[str]:
        """The URL of each picture that a box shows, and each link of an SVG written in it."""
        if not self.images and within.source.element.find(".//{*}svg") is None:
            return
        for box in within.walk():
            yield from (self._urls[id(image)] for image in box.images if id(image) in self._urls)
            if box.is_picture and box.tag.endswith("svg"):
                for element in box.source.element.iter():
                    yield from (link for key, link in element.items() if key.endswith("href"))

    @cached_property
    def _urls(self) -> dict[int, str]:
        return {id(image): url for url, image in self.images.items()}

    def pdf(
        self,
        pages: Sequence[Page] | None = None,
        find: Finder = lambda _: None,
        others: Sequence["Layout"] = (),
        **options: Any,
    ) -> bytes:
        """Write these pages, which may come from several layouts; by default, all.

        `find` says where a character stands in the sources, in case that no font has it.
        `others` are the other layouts, where they may have fonts that this one lacks.
        """
        document = self.document
        if pages is not None:
            document = document.copy([page.source for page in pages])
        with running(len(document.pages), self.theme):
            for page in document.pages if options.get("pdf_variant") else ():
                join_lines(page)
            data: bytes = document.write_pdf(**options)
        supplied = {name for one in (self, *others) for name in one.document.font_config.supplied}
        _check_glyphs(document, supplied, lambda sign: find(sign) or _place_of(sign, self.theme))
        return data


def lay_out(
    theme: Theme,
    html: str,
    css: str,
    other_themes: Sequence[Theme] = (),
    prepare: Callable[[Element], None] | None = None,
    is_mirrored: bool = False,
) -> Layout:
    """Lay HTML out. It may use the pictures of the `other_themes` too.

    `prepare` may change the tree of elements first. With `is_mirrored`, whole pages run from right
    to left. Otherwise only those paragraphs, lists and tables do whose text runs that way.
    """
    themes = (theme, *other_themes)
    with running(len(html) // 1000, theme):
        # Fonts that the HTML brings must be read afresh, and must not reach other documents.
        brings_fonts = _BRINGS_FONTS.search(html)
        config, sheet = _styles(themes, css, True) if brings_fonts else _shared_styles(themes, css)
        source = HTML(string=html, base_url=theme.url(), url_fetcher=Fetcher(themes))
        root = source.etree_element
        root.set("lang", root.get("lang") or theme.language)  # a game's template may leave it out
        _keep_numbers(root)
        space_tree(root, theme.language)
        if prepare:
            prepare(root)
        images: dict[str, Any] = {}
        try:
            with _other_scripts(root, html + css, is_mirrored):
                document = source.render(config, stylesheets=[sheet], cache=images)
        except TypeError as failure:
            if "width for TextBox not handled" not in str(failure):
                raise
            place = theme.mention("::marker") or Place(theme.root)
            message = '"content" cannot be used on a ::marker that stands outside its list item'
            hint = 'give the sign to the item, as in: ul li { list-style-type: "x " }'
            raise SourceError(place, message, hint) from None
        return Layout(document, theme, images)


def _other_scripts(root: Element, source: str, is_mirrored: bool) -> AbstractContextManager[None]:
    """What right-to-left, Chinese and Japanese text needs. Other text pays nothing for it."""
    if not is_mirrored and not _OTHER_SCRIPTS.search(source):
        return nullcontext()
    from woodtype.engine.other_scripts import laying_out

    return laying_out(root, is_mirrored)


def _keep_numbers(root: Element) -> None:
    """WeasyPrint would count every list from 1, so other numbers are given as styles."""
    for items in root.iter("ol"):
        numbers = list(item_numbers(items))
        if any(number != count for count, (_, number) in enumerate(numbers, 1)):
            for item, number in numbers:
                style = f"counter-set: list-item {number}; counter-increment: list-item 0"
                item.set("style", f"{style}; {item.get('style', '')}")


def _styles(themes: tuple[Theme, ...], css: str, is_fresh: bool = False) -> tuple[Any, Any]:
    theme = themes[0]
    faces = tuple(fonts.fonts_of(theme))
    # A sheet's own @font-face must not outlive it, in fonts that other documents share.
    if is_fresh or _BRINGS_FONTS.search(css):
        config = _load_fonts(faces, theme)
    else:
        # Installed fonts are the same for every game, so they are loaded once.
        is_installed = all(face.is_installed for face in faces)
        config = _shared_fonts(faces, None if is_installed else theme)
    sheet = CSS(string=css, base_url=theme.url(), font_config=config, url_fetcher=Fetcher(themes))
    return config, sheet


def _load_fonts(faces: tuple[fonts.FontFile, ...], theme: Theme | None) -> Any:
    config = FontSet()
    depend_on_fonts(config)
    atexit.register(_remove_copies, weakref.ref(config))
    rules = (
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight};'
        f' font-style: {"italic" if face.italic else "normal"}; src: url("{face.url}") }}'
        for face in faces
    )
    CSS(string="".join(rules), font_config=config, url_fetcher=Fetcher([theme] if theme else []))
    return config


def _remove_copies(fonts_in_use: "weakref.ref[Any]") -> None:
    """Delete the temporary copies of the fonts, since no garbage is collected at exit."""
    if config := fonts_in_use():
        config.__del__()


_shared_styles = cached_in_memory(_styles)
_shared_fonts = cached_in_memory(_load_fonts)


def _check_glyphs(document: Any, supplied: set[str], find: Finder) -> None:
    """Report characters that no font has, or only a font of this computer."""
    for font in document.fonts.values():
        missing = [chr(code) for code in font.missing]
        by_place: dict[Place | None, list[str]] = {}
        for letter in missing:
            by_place.setdefault(find(letter), []).append(letter)
        for place, (first, *others) in by_place.items():
            message = f'no font has the character "{first}" (U+{ord(first):04X})'
            message += f', nor "{excerpt("".join(others))}"' if others else ""
            hint = 'remove it, install a font that has it, or name one in "look: fonts: fallback:"'
            error(place, message, hint)
        letters = "".join(t for t in font.to_unicode.values() if t.strip() and t not in missing)
        if letters and font.family.casefold() not in supplied:
            warn(
                find(letters[0]),
                f'"{letters[:12]}" is printed in {font.family}, a font of this computer',
                'to look the same everywhere, name a font under "look: fonts: fallback:"',
            )


def _place_of(letter: str, theme: Theme) -> Place:
    """For a character that is in no text: the template that has it, or else the game's folder."""
    return (None if letter.isascii() else theme.mention(letter)) or Place(theme.root)


class _LogReporter(logging.Handler):
    """Reports WeasyPrint's warnings in this thread as problems, each with its place."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(logging.WARNING)
        self.theme, self.thread = theme, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if threading.get_ident() != self.thread or _REPORTED_ELSEWHERE.search(message):
            return
        # WeasyPrint counts the lines of all the sheets together, so the words are looked for.
        quoted = re.search(r"[`']([^`']+)[`']", message)
        tries = (quoted[1], quoted[1].partition(":")[0] + ":") if quoted else ()
        place = next(filter(None, map(self.theme.mention, tries)), Place(self.theme.root))
        message = re.sub(r" at \d+:\d+", "", message)
        # Another font would stand in for one that cannot be loaded.
        is_error = record.levelno >= logging.ERROR or message.startswith("Font-face ")
        (error if is_error else warn)(place, message)


@contextmanager
def running(more_seconds: int, theme: Theme) -> Iterator[None]:
    """Run WeasyPrint with our patches and a time limit, and report its warnings."""
    depend_on_libraries()
    seconds = limits.LAYOUT_SECONDS + more_seconds
    logger, reporter = logging.getLogger("weasyprint"), _LogReporter(theme)
    logger.addHandler(reporter)
    try:
        with PATCHES.applied(), collector_paused(), deadline(seconds):
            yield
    except OutOfTime:
        message = f"laying out these pages takes longer than the limit of {seconds:g} seconds"
        hint = "look for a huge size or an intricate drawing"
        raise SourceError(Place(theme.root), message, hint) from None
    except (NotImplementedError, AttributeError):
        if not (place := find_mention(theme.root, theme.own_folders, _FAILING_STYLE)):
            raise
        hint = "give a gradient its colors as #rrggbb or rgb(), and a transform no calc()"
        raise SourceError(place, "this style cannot be drawn", hint) from None
    finally:
        logger.removeHandler(reporter)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would search the many objects of a layout in vain."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
