"""A table of odds as HTML."""

from base64 import b64encode

from markupsafe import Markup

from woodtype.documents.odds.charts import chart_of
from woodtype.odds.table import OddsTable, Scale
from woodtype.theme.metrics import font_metrics
from woodtype.theme.templates import render
from woodtype.theme.theme import Theme

NARROWEST = 80  # mm, the least width that a figure is made for
CHARACTER_WIDTH = 1.55  # mm, about the width of a digit in a table
EM = 3.175  # mm, of the 9 pt type of a table


def figure_html(table: OddsTable, theme: Theme, compact: bool, may_chart: bool = True) -> Markup:
    """The table as its chart where that fits, or else as an HTML table."""
    chart = chart_of(table, compact, theme.wording) if may_chart else None
    values: dict[str, object] = {"chart": chart}
    if chart:
        picture = render(theme, "odds-chart.svg", chart=chart)
        values["picture"] = "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
        values["described"] = _alt_text(table, theme)
    else:
        label_widths = [_row_label_width(scale, theme) for scale in table.down]
        widest = max(len(cell.text.replace("*", "")) for cell in table.cells)
        values["widths"] = label_widths
        values["blocks"] = table.blocks(
            int((NARROWEST - sum(label_widths)) / (widest * CHARACTER_WIDTH + 0.6))
        )
    return Markup(render(theme, "odds.html", table=table, compact=compact, **values))


def _row_label_width(scale: Scale, theme: Theme) -> float:
    """Room for its longest label, so that the figures stand next to what they belong to."""
    labels = [*scale.labels.values(), scale.head]
    usual = max(map(len, labels)) * CHARACTER_WIDTH * 0.92 + 2
    # A label may wrap, but a word of wide letters must not break.
    bold = font_metrics(theme, "sans", 700)
    word = max(map(bold.ems, " ".join(labels).split()), default=0) * EM + 0.6
    return round(min(max(usual, word), NARROWEST / 2.2), 1)


def _alt_text(table: OddsTable, theme: Theme) -> str:
    """All that a chart shows, for a reader who cannot see it."""
    across, parts = table.across, []
    for line in table.lines():
        said = [f"{span}: {text}" for span, text in table.runs(line)]
        named = [
            label if scale.head.casefold()[:-1] in label.casefold() else f"{scale.head} {label}"
            for scale, label in zip(table.down, line.labels, strict=True)
        ]
        parts.append(", ".join([*named, f"{across.head} {'; '.join(said)}."]))
    return " ".join([theme.wording.gettext("Chart: {title}.", title=table.title), *parts])
