"""A table of odds as HTML."""

from base64 import b64encode
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from woodtype.documents.odds.charts import chart_of
from woodtype.odds.table import Line, OddsTable, Scale
from woodtype.render.templates import render
from woodtype.render.theme import Theme

MOST_COLUMNS = 10


class Stub(NamedTuple):
    """A row's header, and how many rows it stands beside."""

    text: str
    rows: int


def drawn(table: OddsTable, theme: Theme, compact: bool) -> Markup:
    chart = chart_of(table, compact)
    values: dict[str, object] = {"chart": chart}
    if chart:
        picture = render(theme, "odds-chart.svg", chart=chart)
        values["picture"] = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
        values["described"] = _described(table)
    else:
        lines = table.lines()
        values["blocks"] = [
            (labels, list(zip(_stubs(part), part, strict=True)))
            for labels, part in _blocks(table.across, lines)
        ]
    return Markup(render(theme, "odds.html", table=table, compact=compact, **values))


def _blocks(across: Scale, lines: list[Line]) -> list[tuple[list[str], list[Line]]]:
    """A table that is too wide goes on underneath, in parts of about equal width."""
    labels = list(across.labels.values())
    width = -(-len(labels) // -(-len(labels) // MOST_COLUMNS))
    return [
        (labels[at : at + width], [Line(ln.labels, ln.cells[at : at + width]) for ln in lines])
        for at in range(0, len(labels), width)
    ]


def _stubs(lines: list[Line]) -> list[list[Stub]]:
    stubs: list[list[Stub]] = [[] for _ in lines]
    depths = len(lines[0].labels)
    for depth in range(depths):
        is_last = depth == depths - 1
        keys = [(line.labels[: depth + 1], n if is_last else 0) for n, line in enumerate(lines)]
        at = 0
        for (labels, _), run in groupby(keys):
            count = len(list(run))
            stubs[at].append(Stub(labels[-1], count))
            at += count
    return stubs


def _described(table: OddsTable) -> str:
    """All that a chart shows, for a reader who cannot see it."""
    across, parts = table.across, []
    for line in table.lines():
        said = []
        for text, run in groupby(line.cells, lambda cell: cell.text):
            first, *rest = (across.labels[cell.row[across.key]] for cell in run)
            said.append(f"{first} to {rest[-1]}: {text}" if rest else f"{first}: {text}")
        named = [
            label if scale.head.casefold()[:-1] in label.casefold() else f"{scale.head} {label}"
            for scale, label in zip(table.down, line.labels, strict=True)
        ]
        parts.append(", ".join([*named, f"{across.head} {'; '.join(said)}."]))
    return " ".join([f"Chart: {table.title}.", *parts])
