"""Split chapters into bands: runs of blocks that have the same number of columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile, zip_longest
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import Markup

from woodtype.diagnostics import warn
from woodtype.documents.batches import batches_of
from woodtype.documents.book.figures import BOX_INDENT, mark_captions, size_pictures, wrap_text
from woodtype.documents.book.formats import PageFormat
from woodtype.documents.book.sections import Section
from woodtype.documents.prose.tables import fit_table
from woodtype.markup.places import place_at
from woodtype.markup.tree import BREAKS, HEADINGS, add_class, classes
from woodtype.theme.theme import Theme

BATCH_SIZE = 30_000  # characters of text, or about seven pages

_TAG = re.compile("<[^>]*>")  # which holds a path, and so depends on where the game is
_OWN_PAGES = {"plate", "sideways"}
_KINDS = ("plate", "turned", "sideways", "spot")  # a band has these classes from its blocks


@dataclass(frozen=True)
class BandHtml:
    """One band, for the template."""

    html: Markup
    columns: int
    head: str  # the running head
    start: str  # "page" or "right", if it starts a new page
    kind: str  # its classes, such as "across" if it spans the columns
    after: int | None  # for an inset: the blocks before it in the last band of text
    blocks: int  # how many it has


class _Run(NamedTuple):
    blocks: list[Element]
    after: int | None = None


def bands_of(sections: Sequence[Section], page: PageFormat) -> list[BandHtml]:
    """Fit the sections' tables and figures to the page, and group their blocks into bands."""
    bands = []
    start = ""  # of the next band of text
    for section in sections:
        start = "page" if section.is_page and not start else start
        start = start if section.is_appended else page.chapter_start or start
        for blocks, columns in _stretches(section):
            if {"page-break", "newpage"} & set(classes(blocks[0])):
                start = start or "page"
            own_page = replace(page, columns=columns or page.columns)
            blocks = _fitted(blocks, section.reader.theme, own_page)
            for run, after in _group_by_width(blocks, own_page):
                kind = _kind(run, own_page, page)
                if after is not None:
                    opens = ""
                elif not _has_own_pages(run):
                    opens, start = start, ""
                elif "h1" in classes(run[0]):
                    opens, start = start or "page", ""
                else:  # it may face the chapter that it comes before
                    opens, start = "page", "right" if start == "right" else ""
                count = 1 if "across" in kind else own_page.columns
                kind += " fills-page" if section.is_page and opens else ""
                if count > 1:  # so no inset passes it, if it is joined to the band before
                    run[0].set("data-awaits-insets", "")
                html = section.reader.html(run)
                bands.append(BandHtml(html, count, section.title, opens, kind, after, len(run)))
        if section.is_page and page.columns > 1:
            start = start or "page"
    return _joined(bands)


def band_batches(bands: list[BandHtml]) -> list[list[BandHtml]]:
    """The bands in batches of whole chapters, each to be laid out as one job."""
    chapters = [list(run) for _, run in groupby(bands, lambda band: band.head)]
    batches = batches_of(
        chapters,
        lambda chapter: (chapter[0].head, sum(len(_TAG.sub("", band.html)) for band in chapter)),
        BATCH_SIZE,
    )
    return [[band for chapter in batch for band in chapter] for batch in batches]


def _joined(bands: list[BandHtml]) -> list[BandHtml]:
    """Make one band of text that runs on in the same columns: two would be read across as one."""
    groups: list[tuple[list[BandHtml], list[BandHtml]]] = []  # the text, and its insets
    before = 0  # the blocks of the group's text, up to its last band
    for band in bands:
        text, insets = groups[-1] if groups else ([], [])
        if text and band.after is not None:
            insets.append(replace(band, after=before + band.after))
        elif text and not band.start and band.columns == text[0].columns > 1:
            before += text[-1].blocks
            text.append(band)
        else:
            groups.append(([band], []))
            before = 0
    joined = []
    for text, insets in groups:
        html, blocks = Markup().join(band.html for band in text), sum(band.blocks for band in text)
        joined += [replace(text[0], html=html, blocks=blocks), *insets]
    return joined


def _columns_of(section: Section) -> Iterator[tuple[Element, int | None]]:
    """Each block, with its columns if the author gave them. A heading's last as far as its text."""
    given = [("h0", section.columns)]
    for block in section.blocks:
        if block.tag in HEADINGS:
            look = classes(block)[0]
            given = [(above, count) for above, count in given if above < look]
            if columns := block.get("data-columns"):
                given.append((look, int(columns)))
        yield block, given[-1][1]


def _stretches(section: Section) -> Iterator[tuple[list[Element], int | None]]:
    """A section's blocks, split at each page break and wherever the number of columns changes."""
    for columns, pairs in groupby(_columns_of(section), key=lambda pair: pair[1]):
        stretch: list[Element] = []
        for block, _ in pairs:
            if stretch and {"page-break", "newpage"} & set(classes(block)):
                yield stretch, columns
                stretch = []
            stretch += [] if "data-cited" in block.attrib else [block]
        if stretch:
            yield stretch, columns


def take_footnotes(sections: Sequence[Section]) -> Markup:
    """Take the cited notes out of the text, as HTML. Others stay where they were written."""
    cited: dict[str, int | None] = {}  # each with the columns of the text that first cites it
    for section in sections:
        for block, columns in _columns_of(section):
            for element in block.iter():
                for key in {"data-cites", "data-note"} & element.attrib.keys():
                    element.set(key, f"{section.path} {element.attrib[key]}")
            for citing in (
                () if "data-note" in block.attrib else block.iterfind(".//*[@data-cites]")
            ):
                cited.setdefault(citing.attrib["data-cites"], columns)
    taken = []
    for section in sections:
        for block in section.blocks:
            if block.get("data-note") in cited:
                block.set("data-columns", str(cited.pop(block.attrib["data-note"]) or ""))
                block.set("data-cited", "")
                taken.append(section.reader.html([block]))
    return Markup().join(taken)


def _fitted(blocks: list[Element], theme: Theme, page: PageFormat) -> list[Element]:
    """The blocks, with their tables and pictures sized, and text wrapped around pictures."""
    needless = BREAKS if page.columns == 1 else ("page-break",)
    blocks = mark_captions([block for block in blocks if block.get("class") not in needless])
    for number, block in enumerate(blocks):
        _warn_of_enclosed(block)
        _fit_tables(block, theme, page)
        size_pictures(block, page)
        if block.tag in HEADINGS and block.get("data-columns"):
            add_class(block, "wide")
        if _is_wide(block) and "captioned" in classes(block):
            add_class(blocks[number + 1], "wide")
    blocks = wrap_text(blocks)
    for number, block in enumerate(blocks):
        # A heading goes across with what it heads.
        goes_across = _is_wide(block) and not {"spot", *_OWN_PAGES} & set(classes(block))
        while goes_across and block.tag not in HEADINGS and number:
            number -= 1
            if blocks[number].tag not in HEADINGS:
                break
            add_class(blocks[number], "wide")
    return blocks


def _warn_of_enclosed(block: Element) -> None:
    for inner in block.iterfind(".//*[@class]"):
        for name in {"spot", *_OWN_PAGES} & set(classes(inner)) if inner.tag != "img" else ():
            message = f'".{name}" does nothing inside a box, a list or a table'
            warn(place_at(inner), message, "move it out, to a line of its own")


def _fit_tables(block: Element, theme: Theme, page: PageFormat) -> None:
    in_box = (page.width if "wide" in classes(block) else page.column) - BOX_INDENT
    for table in list(block.iter("table")):
        if table is not block:
            fit_table(table, theme, in_box, in_box)
        elif "sideways" in classes(table):
            fit_table(table, theme, page.depth, page.depth)
        else:
            fit_table(table, theme, page.column, page.width)


def _kind(run: list[Element], page: PageFormat, usual: PageFormat) -> str:
    if special := [name for block in run for name in classes(block) if name in _KINDS]:
        return " ".join(["across", *special])
    if _is_wide(run[0]):
        return "across"
    return "one-column" if page.columns == 1 < usual.columns else ""


def _group_by_width(blocks: list[Element], page: PageFormat) -> Iterator[_Run]:
    """Runs of blocks of one width, each followed by its insets: the blocks that may move."""
    run: list[Element] = []
    insets: list[_Run] = []
    spots: list[Element] = []  # each waits for the next heading, and the last for the very end
    last_spot = next((block for block in reversed(blocks) if "spot" in classes(block)), None)
    opens_column = False
    units = _units(blocks)
    for unit, following in zip_longest(units, units[1:]):
        block = unit[0]
        takes_inset = run and not _is_wide(run[0]) and not _introduces_next(run[-1])
        if "column-break" in classes(block):
            opens_column = True
        elif "spot" in classes(block):
            spots.append(block)
        elif _has_own_pages(unit):
            if run and block.tag not in HEADINGS:
                insets.append(_Run(unit, len(run)))
            else:  # no text passes a heading, or the contents would be out of order
                yield from [_Run(run), *insets, _Run(unit)] if run else [_Run(unit)]
                run, insets = [], []
        elif takes_inset and _can_move(block, page):
            insets.append(_Run(unit, len(run)))
        elif run and run[-1].tag in HEADINGS and _can_leave_heading(block, following, page):
            # With its headings as a band of their own, it is first tried straight under them.
            headings = list(takewhile(lambda above: above.tag in HEADINGS, reversed(run)))[::-1]
            if text := run[: -len(headings)]:
                add_class(headings[0], "after-text")
            yield from [_Run(text), *insets, _Run(headings)] if text else [_Run(headings), *insets]
            yield _Run(unit, len(headings))
            run, insets = [], []
        else:
            if run and block.tag in HEADINGS and not _introduces_next(run[-1]):
                insets += [_Run([spot], len(run)) for spot in spots if spot is not last_spot]
                spots = [spot for spot in spots if spot is last_spot]
            # An inset goes no further than the end of its run, and so stays under its own heading.
            is_held = _has_heading(block) and not all(_has_own_pages(i.blocks) for i in insets)
            if run and (_is_wide(block) != _is_wide(run[0]) or is_held):
                yield from [_Run(run), *insets]
                run, insets = [], []
            if opens_column and not _is_wide(block):
                add_class(block, "opens-column")
            run.append(block)
            opens_column = False
    yield from [_Run(run), *insets] if run else ()
    yield from (_Run([spot], len(run) or None) for spot in spots)


def _units(blocks: list[Element]) -> list[list[Element]]:
    """Each block alone, but a sideways table with its caption and the headings of it alone."""
    units: list[list[Element]] = []
    waiting = blocks[::-1]
    while waiting:
        unit = [waiting.pop()]
        if "sideways" in classes(unit[0]):
            unit += [waiting.pop()] if "captioned" in classes(unit[0]) else []
            following = classes(waiting[-1])[0] if waiting and waiting[-1].tag in HEADINGS else ""
            while units and (above := units[-1][-1]).tag in HEADINGS:
                if waiting and not "" < following <= classes(above)[0]:
                    break  # it has more under it than this table
                unit = units.pop() + unit
        units.append(unit)
    return units


def _introduces_next(block: Element) -> bool:
    return block.tag in HEADINGS or "leads" in classes(block)


def _has_heading(block: Element) -> bool:
    return _introduces_next(block) or any(
        e.tag in HEADINGS or "title" in classes(e) for e in block.iter()
    )


def _can_move(block: Element, page: PageFormat) -> bool:
    """Whether a block may print a little later than written, so as to leave no gap."""
    if {"captioned", "here"} & set(classes(block)):
        return False
    if block.tag == "table":
        is_whole = "short" in classes(block) and block.find("caption") is not None
        return is_whole and (page.columns == 1 or _is_wide(block))
    is_figure = block.tag == "figure" or "data-figure" in block.attrib
    return is_figure and (page.columns == 1 or _is_wide(block))


def _can_leave_heading(block: Element, following: list[Element] | None, page: PageFormat) -> bool:
    """Whether it is a picture that the text after it may pass, if it has no room."""
    is_before_text = following and following[0].tag != "figure" and not _has_own_pages(following)
    return block.tag == "figure" and _can_move(block, page) and bool(is_before_text)


def _has_own_pages(blocks: list[Element]) -> bool:
    return any(_OWN_PAGES & set(classes(block)) for block in blocks)


def _is_wide(block: Element) -> bool:
    return bool({"h1", "wide"} & set(classes(block)))
