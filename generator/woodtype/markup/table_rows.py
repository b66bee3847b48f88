"""Which rows of a game's table a directive prints, and how a row prints with no `entry`."""

import re
from collections.abc import Iterator, Mapping

from woodtype.diagnostics import SourceError, did_you_mean
from woodtype.games.game import Game
from woodtype.games.headers import Columns, field_headers
from woodtype.rules.formula import parse
from woodtype.rules.functions import as_text, truth
from woodtype.rules.names import normalize_name
from woodtype.rules.ruleset import Rules
from woodtype.rules.tables import Table, row_scope
from woodtype.sources.values import Fields, Items, Node, Text, original_of

_CHOICE = re.compile(r"\s*:\s*|\s+(?P<test>where\s+)?", re.IGNORECASE)
_UNPRINTED = {"key", "when", "icon", "image", "back", "front_image", "back_image"}
_SHORT = 24  # characters; fields up to this long share a line
_NEW_PARAGRAPH = re.compile(r"(?<=\S)\n(?![\s|]|[-+*] |\d+[.)] |$)")


def chosen_rows(game: Game, argument: Text) -> tuple[Table, list[Fields]]:
    """The table and rows of "bestiary", "bestiary: Wolf, Bear" or "bestiary where hp > 9"."""
    splits = [] if argument in game.tables else list(_CHOICE.finditer(argument))
    if not splits:
        table = game.table(argument)
        return table, list(table.rows)
    split = next((s for s in reversed(splits) if argument[: s.start()] in game.tables), splits[0])
    table = game.table(argument[: split.start()], argument.place)
    choice = Text(argument[split.end() :], argument.place)
    if split["test"]:
        return table, _matching(table, choice, game.rules)
    return table, _named(table, choice)


def _matching(table: Table, test: Text, rules: Rules) -> list[Fields]:
    formula = parse(test)
    words = {normalize_name(word) for word in re.findall(r"\w+", test)}
    rows, failures = [], []
    for row in table.rows:
        try:
            if truth(rules.evaluate(formula, row_scope(row))):
                rows.append(row)
        except SourceError as failure:
            # An empty cell is neither more nor less than a number.
            if all(cell for key, cell in row.items() if normalize_name(key) in words):
                fault = failure.problem
                message = f"{fault.message}, for the row at {row.place}"
                raise SourceError(fault.place, message, fault.hint) from None
            failures.append(failure)
    if not rows:
        message = f'no row of "{table.name}" has {test}'
        raise failures[0] if len(failures) == len(table.rows) else SourceError(test.place, message)
    return rows


def _named(table: Table, names: Text) -> list[Fields]:
    by_name: dict[str, list[Fields]] = {}
    for row in table.rows:
        cell = row[table.title_field]
        spellings = (cell, original_of(cell)) if isinstance(cell, Text) else ()
        for name in set(map(normalize_name, spellings)):
            by_name.setdefault(name, []).append(row)
    rows, parts = [], names.split(",")
    while parts:  # a name may have commas of its own, so the longest is tried first
        ends = range(len(parts), 0, -1)
        end = next((n for n in ends if normalize_name(" ".join(parts[:n])) in by_name), 0)
        if not end:
            name, known = parts[0].strip(), (as_text(r[table.title_field]) for r in table.rows)
            hint = did_you_mean(name, known)
            if re.search("[<=>]", name):
                hint = f'for a test, write "{table.name} where {name}"'
            raise SourceError(names.place, f'the table "{table.name}" has no row "{name}"', hint)
        rows += by_name[normalize_name(" ".join(parts[:end]))]
        parts = parts[end:]
    return rows


def default_entry(table: Table, row: Fields, rules: Rules) -> Iterator[Text]:
    """A row as blocks of Markdown: its name, its short fields on one line, and then the rest."""

    def filled(pattern: str, given: Mapping[str, object]) -> Text:
        return rules.expand(Text(pattern, row.place), given)

    heading = "#### {{ roll }}\u2002{{ name }}" if table.roll else "#### {{ name }}"
    name = " ".join(as_text(row[table.title_field]).split())
    yield filled(heading, {"roll": row.get(Text("roll")), "name": name})
    left_off = {table.title_field, table.group, "roll" if table.roll else "", *_UNPRINTED}
    cells = {key: _markdown(row[key]) for key in table.labels if row[key] and key not in left_off}
    text = field_headers(tuple(table.labels), Columns()).get("text")
    short = [
        k for k, cell in cells.items() if k != text and len(cell) <= _SHORT and "\n" not in cell
    ]
    if short:
        pairs = [[table.labels[key], cells[key]] for key in short]
        parts = (f"**{{{{ p[{n}][0] }}}}**\u00a0{{{{ p[{n}][1] }}}}" for n in range(len(pairs)))
        yield filled("\u00a0· ".join(parts), {"p": pairs})
    for key, cell in cells.items():
        if key not in short:
            label = "" if key == text else "**{{ label }}**" + ("\n" if has_list(cell) else " ")
            yield filled(label + "{{ cell }}", {"label": table.labels[key], "cell": cell})


def has_list(text: str) -> bool:
    """Whether a cell's text has an item of a list on a line of its own."""
    return "\n" in text and bool(re.search(r"^(?:[-*]|\d{1,3}[.)]) ", text, re.MULTILINE))


def _markdown(cell: Node) -> Text:
    """A list of sentences becomes a list of items, and each line of a text a paragraph."""
    if isinstance(cell, Text):
        is_typed_in_cell = cell.place and not cell.place.column and not cell.values
        return Text(_NEW_PARAGRAPH.sub("\n\n", cell), cell.place) if is_typed_in_cell else cell
    if isinstance(cell, Items):
        items = [_item(item) for item in cell]
    else:
        items = [f"**{key}** {as_text(value)}" for key, value in cell.items()]
    if all(len(item) <= _SHORT for item in items):
        return Text(", ".join(items), cell.place)
    return Text("".join(f"- {' '.join(item.split())}\n" for item in items), cell.place)


def _item(item: Node) -> str:
    if not isinstance(item, Fields) or "name" not in item:
        return as_text(item)
    rest = [value for key, value in item.items() if key != "name" and key not in _UNPRINTED]
    return f"**{item[Text('name')]}** {as_text(rest)}".strip()
