"""The `::name argument` lines of a game's Markdown."""

from collections import defaultdict
from functools import cached_property
from html import escape
from itertools import groupby

from woodtype.diagnostics import Place, SourceError, did_you_mean
from woodtype.games.game import Game
from woodtype.markup.html_writer import HtmlWriter
from woodtype.markup.places import place_attribute
from woodtype.markup.table_rows import chosen_rows, default_entry, has_list
from woodtype.rules.examples import Example
from woodtype.rules.functions import as_text
from woodtype.rules.tables import Table, row_scope
from woodtype.sources.capitals import capital, lower
from woodtype.sources.values import Fields, Text, place_of

NAMES = ("table", "entries", "statblocks", "example", "odds", "cards")


class Directives:
    """Writes what each directive stands for. To add one, name it in NAMES, and write `_NAME`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._phrases: list[Text] = []
        self._open: list[tuple[str, str]] = []

    def __call__(self, writer: HtmlWriter, name: str, argument: Text) -> str:
        if name not in NAMES:
            raise SourceError(argument.place, f'there is no "::{name}"', did_you_mean(name, NAMES))
        if (name, argument) in self._open:
            raise SourceError(argument.place, f'"::{name} {argument}" includes itself')
        self._open.append((name, argument))
        try:
            return str(getattr(self, f"_{name}")(writer, argument))
        finally:
            self._open.pop()

    def take_phrases(self) -> list[Text]:
        """The cells that were written since the last call, and as headings the titles and names."""
        phrases, self._phrases = self._phrases, []
        return phrases

    @cached_property
    def _examples(self) -> dict[str, Example | None]:
        return self.game.examples()

    def _example(self, writer: HtmlWriter, name: Text) -> str:
        if name not in self._examples:
            hint = did_you_mean(name, self._examples)
            raise SourceError(name.place, f'there is no example "{name}"', hint)
        if (example := self._examples[name]) is None:
            return ""
        self._add_title(example.title, name.place)
        opening = writer.box("example", example.title, example.title.place or name.place)
        return f"{opening}{writer.blocks(example.text)}</aside>"

    def _table(self, writer: HtmlWriter, name: Text) -> str:
        table, chosen = chosen_rows(self.game, name)
        columns = {table.roll: Text("{{ roll }}")} if table.roll else {}
        if any(cell.replace(" ", "") == "{{roll}}" for cell in table.columns.values()):
            columns = {}
        columns.update(table.columns)
        for heading in (table.title, *columns):
            self._add_title(heading, name.place)
        parts = [f'<table class="{"roll" if table.roll else ""}"{place_attribute(name.place)}>']
        if table.title:
            parts.append(f"<caption>{writer.phrase(table.title)}</caption>")
        parts += ["<thead><tr>", *(f"<th>{writer.phrase(header)}</th>" for header in columns)]
        for title, rows in _groups(table, chosen):
            self._add_title(title, rows[0].place)
            parts.append(_body(writer, title, len(columns)))
            for row in rows:
                parts.append(f"<tr{place_attribute(row.place)}>")
                for cell in columns.values():
                    text = self._filled(cell, row)
                    is_name = text == row[table.title_field]
                    self._phrases.append(Text(f"# {text}" if is_name else text, row.place))
                    parts.append(
                        f"<td>{writer.blocks(text) if has_list(text) else writer.phrase(text)}"
                    )
        return "".join([*parts, "</table>"])

    def _entries(self, writer: HtmlWriter, name: Text, frame: str = "{}") -> str:
        table, chosen = chosen_rows(self.game, name)
        parts = []
        for title, rows in _groups(table, chosen):
            if title and (len(chosen) > 1 or len(table.rows) == 1):
                self._add_title(title, rows[0].place)
                parts.append(f"<h3{place_attribute(name.place)}>{writer.phrase(title)}</h3>")
            for row in rows:
                own = [self._filled(table.entry, row)] if table.entry else None
                texts = own or default_entry(table, row, self.game.rules)
                parts.append(frame.format("".join(map(writer.blocks, texts))))
        return "".join(parts)

    def _statblocks(self, writer: HtmlWriter, name: Text) -> str:
        return self._entries(writer, name, '<aside class="statblock">{}</aside>')

    def _odds(self, writer: HtmlWriter, name: Text) -> str:
        return f'<div data-odds="{escape(name)}"{place_attribute(name.place)}></div>'

    def _cards(self, writer: HtmlWriter, name: Text) -> str:
        from woodtype.games.decks import deck_names, load_deck

        if name not in (known := deck_names(self.game)):
            raise SourceError(name.place, f'there is no deck "{name}"', did_you_mean(name, known))
        by_type, language = defaultdict(list), self.game.manifest.language
        for card in load_deck(self.game, name).cards:
            self._add_title(card.title, card.place)
            copies = f"\u00a0×{card.count}" if card.count > 1 else ""
            title = writer.phrase(card.title) if card.title else escape(card.name)
            by_type[card.type].append(f"<tr><td><b>{card.number}</b> {title}{copies}")
        parts = [f'<table class="cards"{place_attribute(name.place)}>']
        for kind, rows in by_type.items():
            style = self.game.manifest.card_types.get(kind)
            label = (style and style.label) or capital(lower(kind, language), language)
            parts += [_body(writer, label, 1), *rows]
        return "".join([*parts, "</table>"])

    def _add_title(self, title: str, otherwise: Place | None) -> None:
        self._phrases.append(Text(f"# {title}", place_of(title) or otherwise))

    def _filled(self, text: Text, row: Fields) -> Text:
        return self.game.rules.expand(text, row_scope(row))


def _body(writer: HtmlWriter, title: str, columns: int) -> str:
    """The start of a group of rows."""
    heading = f'<tr class="group"><td colspan="{columns}">{writer.phrase(title)}' if title else ""
    return f"<tbody>{heading}"


def _groups(table: Table, chosen: list[Fields]) -> list[tuple[str, list[Fields]]]:
    def title(row: Fields) -> str:
        return as_text(row[table.group]) if table.group else ""

    return [(name, list(rows)) for name, rows in groupby(chosen, title)]
