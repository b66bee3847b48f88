"""The rows that a step chooses among: a table's or a list's, and those that they lead to."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, cast

from woodtype.characters.outline import Field, Row
from woodtype.diagnostics import SourceError, did_you_mean, warn
from woodtype.rules.formula import Formula
from woodtype.rules.names import normalize_name
from woodtype.rules.ruleset import Rules
from woodtype.rules.tables import Table, covered_by, dice_of, load_table, with_key
from woodtype.sources import limits
from woodtype.sources.schema import checked
from woodtype.sources.values import Fields, Text, Translated, original_of, place_of

_CELL = re.compile(r"\s*([^\W\d]\w*)\.(\w+)\s*")
_LEAST_WEIGHT = 1e-300
_HOW_CHOSEN = ("name", "key", "roll", "weight")  # what may differ between two listings of one row


@dataclass(frozen=True)
class EarlierCell:
    """A field of the row that an earlier step chose, written as `playbook.moves`."""

    owner: Field
    key: str

    @classmethod
    def named(cls, text: object, earlier: Sequence[Field]) -> "EarlierCell | None":
        """The cell that some text names, if it starts with the name of an earlier choice."""
        if not (isinstance(text, str) and (found := _CELL.fullmatch(text))):
            return None
        for owner in earlier:
            if owner.key == found[1].lower() and owner.options:
                keys = {normalize_name(k): k for row in owner.options.values() for k in row}
                if (key := keys.get(normalize_name(found[2]))) is None:
                    message = f'no choice of {owner.label} has "{found[2]}"'
                    raise SourceError(place_of(text), message, did_you_mean(found[2], keys))
                return cls(owner, key)
        return None

    def by_owner(self) -> dict[str, Any]:
        """What the cell holds, for each of the earlier step's options."""
        return {name: row.get(self.key, "") for name, row in self.owner.options.items()}


@dataclass(frozen=True)
class OptionReader:
    """Reads tables and lists. `known` are the rows that a plain name in a list stands for."""

    rules: Rules
    table: Callable[[Text], Table]
    known: Mapping[str, Row]  # by normalized name

    def options(self, source: Any, label: str = "") -> dict[str, Row]:
        """The rows that a choice can end at, by name. Each gains a `weight`: how likely it is.

        A `label` goes before each name, as in "Scroll: Sleep".
        """
        if not source:
            return {}
        found: dict[str, dict[str, Any]] = {}
        conditions: dict[str, dict[tuple[str, ...], None]] = defaultdict(dict)
        # Ways that reach the same list on the same terms are joined, so loops cannot multiply them.
        lists = {id(source): source}
        waiting: dict[tuple[int, str, tuple[str, ...]], float] = {(id(source), label, ()): 1}
        for depth in range(limits.TABLE_ROLLS):
            ways, waiting = waiting, defaultdict(float)
            for (listed, prefix, whens), share in ways.items():
                rows = self._weighted(lists[listed], prefix, may_name_tables=depth > 0)
                scale = share / sum(weight for _, weight in rows) if depth and rows else share
                for row, weight in rows:
                    if when := row.get("when"):
                        checked(Formula, when)
                    terms = tuple(sorted({*whens, when})) if when else whens
                    if onward := self._further_roll(row):
                        lists[id(onward)] = onward
                        waiting[id(onward), row.get("label") or prefix, terms] += weight * scale
                        continue
                    name = name_of(row)
                    option = found.setdefault(str(name), {"weight": 0})
                    total = max(option["weight"] + weight * scale, _LEAST_WEIGHT)
                    option |= {k: v for k, v in row.items() if v != "" or k not in option}
                    option |= {"name": name, "weight": total}
                    conditions[name][terms] = None
        if not found:
            message = "each of these rows leads to another roll, so the rolling never ends"
            raise SourceError(place_of(source), message, 'give one of them no "roll_on"')
        for key, option in found.items():
            if when := _any_of(list(conditions[key])):
                option["when"] = when
            elif option.get("when"):
                option["when"] = Text()
        return with_same_fields(found)

    def in_cell(self, cell: Any, label: str = "") -> dict[str, Row]:
        """The options that a row's field holds. Text is a table's name, or names with commas."""
        if isinstance(cell, Text) and cell and not self._is_table(cell):
            if cell.isidentifier() and cell.islower() and normalize_name(cell) not in self.known:
                self.table(cell)  # it is written as a table's name is, so say that there is none
            cell = split_names(cell)
        return self.options(cell, label)

    def listed(self, cell: Any) -> Sequence[Any]:
        """Every entry of a row's field: a list, a table's rows, or names with commas."""
        if isinstance(cell, Text):
            return self.table(cell).rows if self._is_table(cell) else split_names(cell)
        return cell if isinstance(cell, list | tuple) else [cell]

    def row(self, entry: Any, label: str = "") -> Row:
        """An entry of a list as a row, with what is known of its name."""
        if not isinstance(entry, Fields | Text):
            raise SourceError(place_of(entry), "this must be a name, or a mapping of fields")
        row = {"name": entry} if isinstance(entry, Text) else cast(Row, entry)
        for key in ("when", "label"):
            is_used = key == "when" or "roll_on" in row
            if is_used and not isinstance(cell := row.get(key, ""), str):
                raise SourceError(place_of(cell), f'"{key}" must be text')
        if label and not row.get("roll_on"):
            row = {**row, "name": _labeled(label, name_of(row))}
        return self.filled(row)

    def filled(self, own: Row) -> Row:
        """A row, with what is known of its name in the fields that it leaves empty."""
        name = own.get("name")
        known = self.known.get(normalize_name(name), {}) if isinstance(name, str) else {}
        if not known and isinstance(name, Text):
            known = self.known.get(normalize_name(original_of(name)), {})
        if not known:
            return own
        facts = {key: value for key, value in known.items() if value != "" or key not in own}
        stated = {key: value for key, value in own.items() if value != "" and key != "name"}
        return {**own, **facts, **stated}

    def _further_roll(self, row: Row) -> Any:
        """A row's `roll_on`, unless it is a field of the game's own, as "d6" or "see page 4" is."""
        onward = row.get("roll_on")
        if onward and isinstance(onward, Text) and row.get("name"):
            try:
                self.table(onward)
            except SourceError as failure:
                message = f'"{row["name"]}" leads to no further roll: {failure.problem.message}'
                warn(onward.place, message, failure.problem.hint, fails_check=True)
                return None
        return onward

    def _weighted(self, source: Any, label: str, may_name_tables: bool) -> list[tuple[Row, float]]:
        if isinstance(source, list | tuple):
            is_table = self._is_table if may_name_tables else lambda _: False
            return [({"roll_on": e} if is_table(e) else self.row(e, label), 1) for e in source]
        if isinstance(source, Fields):
            table = load_table(Text("", source.place), source, self.rules)
        else:
            table = self.table(source)
        if not table.roll:
            return [(self.row(row, label), 1) for row in table.rows]
        ways = _likelihoods(table.roll)
        covered = (covered_by(str(row[Text("roll")]), list(ways)) for row in table.rows)
        return [
            (self.row(row, label), sum(ways[result] for result in results))
            for row, results in zip(table.rows, covered, strict=True)
        ]

    def _is_table(self, name: object) -> bool:
        with suppress(SourceError):
            return isinstance(name, Text) and bool(self.table(name))
        return False


def name_of(row: Mapping[Any, Any]) -> Text:
    """A row's name. It is an error to have none."""
    name = row.get("name")
    if not name or not isinstance(name, Text):
        hint = "if the row is plain text with a colon in it, put it in quotes"
        raise SourceError(place_of(row), 'a row that characters draw on needs a "name"', hint)
    return name


def split_names(text: str) -> list[Text]:
    """The names in one piece of text, between its semicolons or else its commas."""
    parts = re.split(";" if ";" in text else r",(?![^()]*\))", text)
    if len(parts) == 1 and isinstance(text, Text):
        return [text.stripped()] if text.strip() else []
    return [Text(part.strip(), place_of(text)) for part in parts if part.strip()]


def with_same_fields(rows: Mapping[str, Row]) -> dict[str, Row]:
    """The rows, each with a `key`, and with empty text for a field that only others have."""
    fields = dict.fromkeys((key for row in rows.values() for key in row), Text())
    return {name: with_key({**fields, **row}) for name, row in rows.items()}


def has_even_odds(options: Mapping[str, Row]) -> bool:
    """Whether each row is as likely as the others."""
    return len({row.get("weight") for row in options.values()}) == 1


def shuffled(options: Mapping[str, Row], rng: Random) -> list[str]:
    """The names in a random order, where a row's `weight` makes it that much likelier to lead."""
    return sorted(options, key=lambda name: rng.expovariate(options[name].get("weight", 1)))


def merged(
    lists: Mapping[str, Mapping[str, Row]],
) -> tuple[dict[str, Row], dict[str, dict[str, Row]]]:
    """The rows of several owners' lists together, and each owner's list under the same names.

    Where owners have different rows of one name, each is named for its owner: "Armor (Knight)".
    """
    versions: dict[str, list[Row]] = defaultdict(list)
    for rows in lists.values():
        for name, row in rows.items():
            facts = {k: v for k, v in row.items() if v != "" and k not in _HOW_CHOSEN}
            if facts not in versions[name]:
                versions[name].append(facts)
    own = {
        owner: {(n if len(versions[n]) == 1 else f"{n} ({owner})"): row for n, row in rows.items()}
        for owner, rows in lists.items()
    }
    together = with_same_fields({n: row for rows in own.values() for n, row in rows.items()})
    return together, {
        owner: {name: {**together[name], **row} for name, row in rows.items()}
        for owner, rows in own.items()
    }


def by_normal_name(rows: Iterable[Row]) -> dict[str, Row]:
    """Rows as `OptionReader.known` holds them: under their names in any edition."""
    return {
        normalize_name(name): {k: v for k, v in row.items() if k not in ("roll", "weight")}
        for row in rows
        for name in (row["name"], original_of(row["name"]))
    }


def _labeled(label: str, name: Text) -> Text:
    text = Text(f"{label}: {name}", name.place)
    original = f"{original_of(label)}: {original_of(name)}"
    return text if text == original else Translated.of(original, text)


def _any_of(ways: list[tuple[str, ...]]) -> str:
    """A formula that holds if all the conditions of any one way do; empty if it always holds."""
    if not all(ways):
        return ""
    if len(ways) == len(ways[0]) == 1:
        return ways[0][0]
    either = " or ".join(" and ".join(f"({when})" for when in way) for way in ways)
    return Text(either, place_of(ways[0][0]))


def _likelihoods(written: Text) -> dict[int, float]:
    """How likely each result is, against the others."""
    dice = dice_of(written, written.place)
    if dice.count < 2:
        return dict.fromkeys(dice.totals(), 1)
    from icepool import Die

    total = sum((group.count @ Die(group.faces) for group in dice.groups), Die([0]))
    return {n: max(float(total.probability(n)), _LEAST_WEIGHT) for n in dice.totals()}
