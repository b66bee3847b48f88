"""Fit tables to the page: size their columns, fold long narrow ones, and widen cramped ones."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from copy import deepcopy
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element

from woodtype.markup.spacing import spaced
from woodtype.markup.tree import add_class, classes, is_blank, text_of
from woodtype.theme.fitting import words_of
from woodtype.theme.metrics import POINTS_PER_MM, font_metrics
from woodtype.theme.theme import Theme

# As in prose.css.
SIZE = 9.5  # pt
PADDING = 2.6  # mm, both sides of a cell together
EM = 1.03 * SIZE / POINTS_PER_MM  # mm, with a little to spare

SMALLEST = 6.5  # pt
SHORT_ROWS = 12  # rows, in a table that is never split
LONG_ROWS = 30  # rows, in a table that may be folded across the whole page
MOST_FOLDS, MOST_FOLDED = 4, 100  # stacks, and rows in each
READABLE_WIDTH = 26.0  # mm: a column of sentences is hard to read when narrower

_NUMERIC = re.compile(r"[\d\s+−–—\-.,%/$¢]*")


class _ColumnWidths(NamedTuple):
    """Widths that a column would like, in mm."""

    least: float  # for no word to break
    usual: float  # for only a header, or the odd long cell, to wrap
    most: float


def fit_table(table: Element, theme: Theme, width: float, widest: float) -> None:
    """Fit a table to `width` mm. One that needs `widest` mm gets the class "wide"."""
    width = widest if "wide" in classes(table) else width
    for head in table.findall("thead"):
        if is_blank(head):
            table.remove(head)
    rows = [row for row in table.iter("tr") if "group" not in classes(row)]
    spans = any({"colspan", "rowspan"} & cell.attrib.keys() for row in rows for cell in row)
    for cell in list(table.iter("th")):
        # Past a span, WeasyPrint would tie cells to the wrong headers in a tagged PDF.
        if spans:
            cell.tag = "td"
            add_class(cell, "head")
    if rows and not spans and table.find(".//table") is None:
        count = max(map(len, rows))
        for row in rows:
            row.extend([Element("td") for _ in range(count - len(row))])
        _size_columns(table, rows, theme, width, widest)
    else:
        _keep_words_whole(table, theme, width, widest)
        _keep_row_heights(table)
    if len(list(table.iter("tr"))) <= SHORT_ROWS + 1 or "folded" in classes(table):
        add_class(table, "short")


def _size_columns(
    table: Element, rows: list[Element], theme: Theme, width: float, widest: float
) -> None:
    columns = list(zip(*rows, strict=True))
    for column in columns if len(columns) > 1 else ():
        if all(_NUMERIC.fullmatch(text_of(cell)) for cell in column if cell.tag == "td"):
            for cell in column:
                add_class(cell, "figure")
    wants = [_column_widths(column, theme) for column in columns]
    room = widest if len(rows) >= LONG_ROWS else width
    stacks = room / sum(want.usual for want in wants)
    # Two stacks are worth a few wrapped cells.
    folds = 2 if 1.65 < stacks < 2 and len(rows) >= LONG_ROWS else min(MOST_FOLDS, int(stacks))
    may_fold = len(columns) <= 2 and "unfolded" not in classes(table)
    if may_fold and folds > 1 and SHORT_ROWS < len(rows) <= MOST_FOLDED * folds:
        _fold(table, folds, len(columns))
        wants *= folds
    else:
        room = widest if _is_cramped(wants, width) else width
    if room > width:
        add_class(table, "wide")
    if (least := sum(want.least for want in wants)) > room:
        padding = PADDING * len(wants)  # which does not shrink with the type
        scale = max(SMALLEST / SIZE, (room - padding) / (least - padding))
        table.set("style", f"font-size: {SIZE * scale:.2f}pt")
        wants = [_ColumnWidths(*((w - PADDING) * scale + PADDING for w in want)) for want in wants]
    group = Element("colgroup")
    for share in _shares([list(stage) for stage in zip(*wants, strict=True)], room):
        group.append(Element("col", style=f"width: {100 * share:.2f}%"))
    table.insert(len(table.findall("caption")), group)
    add_class(table, "fitted")


def _column_widths(column: Sequence[Element], theme: Theme) -> _ColumnWidths:
    words, wholes = zip(*(_text_widths(cell, theme) for cell in column), strict=True)
    least, most = max(words) + PADDING, max(wholes) + PADDING
    usual = most if most < READABLE_WIDTH else sorted(wholes)[int(len(wholes) * 0.8)] + PADDING
    return _ColumnWidths(least, max(least, usual), max(least, most))


def _is_cramped(wants: list[_ColumnWidths], width: float) -> bool:
    needs = [
        max(want.least, min(want.usual, max(READABLE_WIDTH, want.usual / 2.5))) for want in wants
    ]
    return sum(min(need, 0.7 * width) for need in needs) > width


def _shares(wants: list[list[float]], width: float) -> list[float]:
    """Each column's share: the least widths are met first, then the usual, then the most."""
    widths = list(wants[0])
    for want in wants[1:]:
        order = sorted(range(len(widths)), key=lambda n: want[n] - widths[n])
        for served, number in enumerate(order):
            fair = (width - sum(widths)) / (len(order) - served)
            if want[number] - widths[number] > fair:
                wanted = sum(want[n] - widths[n] for n in order[served:])
                share = max(0, width - sum(widths)) / (wanted or 1)
                for n in order[served:]:
                    widths[n] += (want[n] - widths[n]) * share
                break
            widths[number] = want[number]
    return [width / sum(widths) for width in widths]


def _text_widths(cell: Element, theme: Theme) -> tuple[float, float]:
    """The widths in mm of a cell's longest word and of all its text."""
    is_bold = cell.tag == "th" or len(cell) > 0 or "figure" in classes(cell)  # as a roll is
    ems = font_metrics(theme, "sans", 700 if is_bold else 400).ems
    text = "".join(cell.itertext())
    pictures = 1.4 * len(cell.findall(".//img"))
    word = max(map(ems, words_of(text)), default=0)
    return min(max(word, min(pictures, 1.4), 0.6), 14) * EM, (max(ems(text), 0.6) + pictures) * EM


def _fold(table: Element, folds: int, columns: int) -> None:
    """Arrange the rows in several stacks, side by side."""
    add_class(table, "folded")
    for row in table.iterfind("thead/tr"):
        row.extend([deepcopy(cell) for cell in list(row) * (folds - 1)])
    for body in table.findall("tbody"):
        titles = [row for row in body if "group" in classes(row)]
        rows = [row for row in body if row not in titles]
        depth = ceil(len(rows) / folds)
        for title in titles:
            title[0].set("colspan", str(columns * folds))
        for number, row in enumerate(rows[:depth]):
            for other in rows[number + depth :: depth]:
                row.extend(other)
            row.extend([Element("td") for _ in range(columns * folds - len(row))])
        body[:] = titles + rows[:depth]


def _keep_words_whole(table: Element, theme: Theme, width: float, widest: float) -> None:
    """Give each cell room for its longest word, going across or into smaller type if need be.

    Otherwise a column of long sentences squeezes the others to one letter a line.
    """
    ems = font_metrics(theme, "sans", 700).ems
    needs: dict[Element, tuple[float, int]] = {}
    columns: defaultdict[int, float] = defaultdict(float)
    for cell, first, count in _cells(table):
        words = " ".join(cell.itertext()) if cell.find(".//br") is not None else cell.itertext()
        text = spaced("".join(words), theme.language)
        need = max(map(ems, words_of(text)), default=0) * EM / count
        needs[cell] = need, count
        for column in range(first, first + count):
            columns[column] = max(columns[column], need)
    letters, padding = sum(columns.values()), PADDING * len(columns)
    if letters + padding > width and widest > width:
        add_class(table, "wide")
        width = widest
    scale = 1.0
    if letters and letters + padding > width:
        scale = max(SMALLEST / SIZE, (width - padding) / letters)
        table.set("style", f"font-size: {SIZE * scale:.2f}pt")
    most = max(0, fair_limit([need * scale for need in columns.values()], width - padding))
    for cell, (need, count) in needs.items():
        least = min(need * scale, most) * count
        cell.set("style", f"min-width: {least:.1f}mm; {cell.get('style', '')}")


def _keep_row_heights(table: Element) -> None:
    """WeasyPrint gives no height to a row whose cells all span rows, and misplaces those cells."""
    rows = table.findall("*/tr")
    if any(all("rowspan" in cell.attrib for cell in row) for row in rows):
        for row in rows:
            row.append(Element("td", {"class": "row-height"}))


def fair_limit(needs: Collection[float], room: float) -> float:
    """The size to which the largest needs must be cut, for all of them to fit in `room`."""
    for served, need in enumerate(sorted(needs)):
        share = room / (len(needs) - served)
        if need > share:
            return share
        room -= need
    return max(needs, default=0)


def _cells(table: Element) -> list[tuple[Element, int, int]]:
    """Each cell, its first column, and how many it spans."""
    cells = []
    free_from: dict[int, int] = {}  # for each column, the first row that no cell above reaches
    for number, row in enumerate(table.iterfind("*/tr")):
        first = 0
        for cell in row:
            while free_from.get(first, 0) > number:
                first += 1
            count, depth = (max(1, int(cell.get(key, "1"))) for key in ("colspan", "rowspan"))
            free_from.update(dict.fromkeys(range(first, first + count), number + depth))
            cells.append((cell, first, count))
            first += count
    return cells
