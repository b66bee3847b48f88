"""Which of a sheet's fields are calculated from others, and by what script."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from woodtype.characters.outline import Field, FormulaParts
from woodtype.diagnostics import SourceError
from woodtype.documents.sheet.fields import (
    NUMBERED,
    SheetContent,
    SheetField,
    flattened,
    member_name,
)
from woodtype.documents.sheet.styled_text import Styled
from woodtype.documents.sheet.templates import SheetDesign
from woodtype.rules.formula import Formula, parse
from woodtype.rules.functions import as_text, is_numeric, number
from woodtype.rules.names import normalize_name
from woodtype.rules.script import (
    ChosenRow,
    ChosenRows,
    Clearing,
    Compiler,
    Script,
    Unknown,
    fields_behind,
    for_field,
    from_field,
)

_SIGNED = parse("signed(value)")
_FAILURES = (ValueError, TypeError, ArithmeticError, RecursionError)

_Unshown = tuple[tuple[str, int | str], ...]  # names and values, as a key for a cache


class Calculations:
    """Works out calculated fields. Sheets with the same fields share their scripts."""

    def __init__(self, design: SheetDesign) -> None:
        self.design = design
        self._language = design.game.rules.language
        self._compiled = cache(self._compile)

    def apply(
        self, content: SheetContent, is_blank: bool = False
    ) -> Mapping[str, Script | Clearing]:
        """Give the calculated fields their values, and return every field's script.

        A playbook's blank sheet gets only the values that wait for nothing from its player.
        """
        fields, unshown = tuple(content.fields.values()), self._unshown(content)
        results = self._compiled(fields, unshown)
        answered = {e.name for e in fields if e.kind == "check" and not is_blank}
        answered |= content.values.keys()
        is_ready = all if is_blank else any
        scope = None
        scripts: dict[str, Script | Clearing] = {}
        for name, result in results.items():
            field = content.fields[name]
            if isinstance(result, Unknown):
                if result.fields and name in content.values:
                    printed = self._as_shown(content.values[name]).as_stored()
                    scripts[name] = Clearing(result.fields, printed, self._language)
            elif not isinstance(result, Script):
                if name not in content.values:
                    content.put(field, result)
            else:
                scripts[name] = replace(result, language=self._language)
                has_inputs = is_ready(read in answered for read in result.fields)
                if field.formula and content.character and has_inputs:
                    scope = scope or _Scope(self.design, fields, unshown, content)
                    with suppress(*_FAILURES):  # as in the viewer, which leaves such a field blank
                        content.put(field, scope.evaluate(parse(field.formula)))
        for name in results.keys() & content.values.keys():
            content.values[name] = self._as_shown(content.values[name])
        calculated = {name for name, result in results.items() if not isinstance(result, Unknown)}
        written = {field.name for field in fields if field.kind != "check"}
        content.mark_as_typed(written - calculated)
        return scripts

    def _as_shown(self, value: Styled) -> Styled:
        return Styled(for_field(value, self._language), value.styles)

    def _unshown(self, content: SheetContent) -> _Unshown:
        """The character's numbers and choices that no field holds, and so nobody can change."""
        own = flattened(content.character)
        found: dict[str, int | str] = {}
        for part in self.design.outline:
            name = normalize_name(part.key)
            if part.options and part.kind == "text" and name in own:
                shown = content.values.get(name)
                chosen = normalize_name(as_text(own[name]))
                if shown is None or normalize_name(shown.as_stored()) != chosen:
                    found[name] = own[name]
            for member in part.members if name in own else ():
                own.setdefault(member_name(part.key, member.key), 0)  # a file may omit zeros
        numbers = {k: v for k, v in own.items() if k not in content.fields and type(v) is int}
        return tuple((found | numbers).items())

    def _compile(self, fields: tuple[SheetField, ...], unshown: _Unshown) -> dict[str, Any]:
        """For each field that has a formula: a Script, an Unknown, or a value that is fixed."""
        scope = _Scope(self.design, fields, unshown)
        results = {}
        for field in fields:
            if field.kind == "check" or not (field.formula or field.name in scope.derived):
                continue
            value = scope.derived.get(field.name)
            try:
                if field.formula:
                    value = scope.evaluate(parse(field.formula, self.design.place()))
                if field.is_signed and isinstance(value, Script):
                    value = Compiler(scope.rules, None).result(_SIGNED.tree, {"value": value})
            except _FAILURES as failure:
                message = f'cannot calculate the field "{field.name}": {failure}'
                hint = getattr(failure, "hint", "")
                raise SourceError(self.design.place_of(field.formula), message, hint) from None
            results[field.name] = value
        return results


class _Scope:
    """The names that a sheet's formulas can use.

    With a `filled` sheet, a name is its field's value. Without, it is a script that reads the
    field, so that a formula comes out as a script too.
    """

    def __init__(
        self,
        design: SheetDesign,
        fields: Sequence[SheetField],
        unshown: _Unshown,
        filled: SheetContent | None = None,
    ) -> None:
        self.rules, self.unshown, self.filled = design.game.rules, dict(unshown), filled
        self.derived: dict[str, Any] = {}  # the character's derived values, by their fields
        self.inputs: dict[str, Any] = {}  # the fields that a player types in
        self.check_rows: dict[str, list[str]] = {}  # wounds_1 and wounds_2 show "wounds"
        texts = {normalize_name(part.key) for part in design.outline if part.kind == "text"}
        self.option_boxes: dict[str, dict[str, str]] = {}  # a list's, with each box's option
        self.choices = design.choices
        self.drop_downs: dict[str, str] = {}  # each with the step or table that feeds it
        for field in fields:
            if field.kind == "check" and field.among:
                self.option_boxes.setdefault(field.among, {})[field.name] = field.options[0]
            elif field.kind == "check":
                self.check_rows.setdefault(NUMBERED.sub("", field.name), []).append(field.name)
            elif not field.formula:
                is_text = field.name in texts or not all(map(is_numeric, field.options))
                self.inputs[field.name] = self._read(field.name, is_text)
                if field.among and is_text:
                    self.drop_downs[field.name] = field.among
        self.names: dict[str, Any] = {}
        for part in design.outline:
            self._add(part)
        # A field gives its name a value too, unless a rule or the character already has.
        known = {k: v for k, v in self.derived.items() if not isinstance(v, Unknown)}
        rows = {name: self._chosen(key, self.inputs[name]) for name, key in self.drop_downs.items()}
        ticks = {name: self._ticks(boxes) for name, boxes in self.check_rows.items()}
        ticks = {name: count for name, count in ticks.items() if name not in self.derived}
        for name, value in (ticks | self.inputs | rows | known).items():
            is_free = name not in self.names or isinstance(self.names[name], Unknown)
            if is_free and name not in self.rules.entries:
                self.names[name] = value

    def evaluate(self, formula: Formula, **more: Any) -> Any:
        """A formula's value, or its script if that depends on what is typed."""
        return Compiler(self.rules, None).result(formula.tree, self.names | more)

    def _add(self, part: Field) -> None:
        name, members = normalize_name(part.key), {}
        for member in part.members:
            value = self._value_of(member_name(part.key, member.key), member.formula, member.row)
            members[normalize_name(member.key)] = value
            self.names.setdefault(normalize_name(member.key), value)
        if members:
            self.names[part.key] = FormulaParts(members)
        elif part.kind == "number":
            self.names[part.key] = self._value_of(name, part.formula)
        elif part.kind == "text":
            value = self.unshown.get(name, self._value_of(name))
            self.names[part.key] = self._chosen(part.key, value) if part.options else value
        else:  # a list, whose rows are fields such as gear_1
            rows = tuple(row for row in self.inputs if NUMBERED.sub("", row) == name)
            is_picked = rows and all(self.drop_downs.get(row) == part.key for row in rows)
            is_known = (is_picked or part.key in self.option_boxes) and not part.secret
            self.names[part.key] = self._ticked(part, rows) if is_known else Unknown(name, rows)

    def _chosen(self, among: str, value: Any) -> Any:
        """The row that a choice names, for `class.hit`."""
        if isinstance(value, Unknown):
            return value
        if isinstance(value, Script):
            return ChosenRow(value, self.choices.rows_in_scripts(among), normalize_name)
        return FormulaParts(self.choices.row(among, value))

    def _ticked(self, part: Field, lines: Sequence[str]) -> Any:
        """A list's options that are ticked, and those that are written on its lines."""
        boxes = self.option_boxes.get(part.key, {})
        if self.filled is None:
            return ChosenRows.of(boxes, lines, self.choices.rows_in_scripts(part.key))
        values = self.filled.values
        names = [option for box, option in boxes.items() if box in values]
        return part.in_formulas(names + [values[n].as_stored() for n in lines if n in values])

    def _ticks(self, boxes: Sequence[str]) -> Script | int:
        if self.filled is None:
            return Script.ticked(boxes)
        return sum(box in self.filled.values for box in boxes)

    def _value_of(self, name: str, formula: Formula | None = None, row: Any = None) -> Any:
        depends_on: tuple[str, ...] = ()
        if formula is not None:
            row = FormulaParts(row or {})
            with suppress(*_FAILURES):
                self.derived[name] = self.evaluate(formula, row=row)
                return self.derived[name]
            # One that a form cannot work out is left for the player to fill.
            depends_on = fields_behind(formula, self.names | {"row": row}, self.rules)
            self.derived[name] = Unknown(name, depends_on)
        if name in self.inputs:
            # Left empty, a derived value is not yet known, and must not count as 0.
            return Script.words(name) if formula and not self.filled else self.inputs[name]
        boxes = self.check_rows.get(name, [])
        if boxes and not formula and self.unshown.get(name, 0) in range(len(boxes) + 1):
            return self._ticks(boxes)
        if name in self.unshown and not depends_on:
            return self.unshown[name]
        return Unknown(name, depends_on)

    def _read(self, name: str, is_text: bool) -> Any:
        if self.filled is None:
            return Script.words(name) if is_text else Script.reading(name)
        text = self.filled.values.get(name, Styled()).as_stored()
        if is_text:
            return text
        text = from_field(text, self.rules.language)
        return number(text) if is_numeric(text) else text or 0
