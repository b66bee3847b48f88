"""Pins, the choices that --set makes: gun=3 for everyone, 2.gun=3 for the second."""

from collections.abc import Sequence
from typing import Any

from woodtype.characters.creation import Creation
from woodtype.characters.outline import Character, Field, names_in
from woodtype.characters.portraits import PORTRAIT
from woodtype.characters.steps.pick import Pick
from woodtype.characters.typed_values import TypedValues
from woodtype.diagnostics import SourceError, UsageError, did_you_mean
from woodtype.rules.names import is_named, normalize_name
from woodtype.sources.values import Text, is_unicode, original_of


class Pins:
    """The checked pins of one run."""

    def __init__(self, creation: Creation, pins: Sequence[str], count: int) -> None:
        self._creation = creation
        self._values: dict[int | None, Character] = {}  # by seat; None is everyone
        self._typed: dict[int | None, list[str]] = {}
        for pin in pins:
            try:
                seat, key, value = self._read(pin, count)
                _add(self._values.setdefault(seat, {}), key, value)
            except SourceError as failure:
                raise pin_error([pin], failure.problem.message, failure.problem.hint) from None
            self._typed.setdefault(seat, []).append(pin)

    def values(self, seat: int) -> Character:
        """What is pinned for a seat, counted from 0. Its own pins win over everyone's."""
        merged = dict(self._values.get(None, {}))
        for key, value in self._values.get(seat, {}).items():
            merged[key] = merged.get(key, {}) | value if isinstance(value, dict) else value
        return merged

    def typed(self, seat: int) -> list[str]:
        return [*self._typed.get(None, ()), *self._typed.get(seat, ())]

    def _read(self, pin: str, count: int) -> tuple[int | None, str, Any]:
        key, _, value = (part.strip() for part in pin.partition("="))
        if not is_unicode(pin):
            raise SourceError(None, "it has a letter in an old encoding", "type it in UTF-8")
        if not key or value in ("", "null"):
            hint = "write NAME=VALUE or 2.NAME=VALUE"
            raise SourceError(None, "it needs a name and a value", hint)
        first, _, rest = key.partition(".")
        seat = None
        if first.isdecimal():
            if len(first) > 9 or not 1 <= int(first) <= count:
                raise SourceError(None, f"the characters are numbered 1 to {count}", "-n adds more")
            seat, key = int(first) - 1, rest
        typed = TypedValues(self._creation)
        typed.enter(Text(key), Text(value))
        if typed.stated:
            raise SourceError(None, f'"{key}" is worked out from other values', "set those instead")
        [(key, entered)] = typed.values.items()
        field = self._creation.field(key)
        if field.options and field.kind != "number":
            names = [self._option(field, name) for name in names_in(entered)]
            entered = names if field.kind == "list" else names[0]
        if key == PORTRAIT and (portraits := self._creation.portraits):
            for fault in portraits.check(entered):
                raise SourceError(None, fault.message, fault.hint)
        return seat, key, entered

    def _option(self, field: Field, name: str) -> str:
        """The option that a few words of its name mean, or else a new one, where that may be."""
        if field.option(name) in field.options:
            return name
        words = f"_{normalize_name(name)}_"
        near = [
            option
            for option, row in field.options.items()
            if any(words in f"_{normalize_name(n)}_" for n in (option, original_of(row["name"])))
        ]
        if len(near) == 1:
            return near[0]
        if any(is_named(name, row["name"]) for row in field.options.values()):
            return name  # several earlier picks each have their own row of this name
        fixes = (step.fixed for step in self._creation.steps.values() if isinstance(step, Pick))
        if any(fixed and field.key in fixed.names for fixed in fixes):
            message = f'"{name}" is not a choice for {field.label}'
            raise SourceError(None, message, did_you_mean(name, field.options))
        return name


def _add(values: Character, key: str, value: Any) -> None:
    """Pins of one list add up. Two pins of one value must agree."""
    if isinstance(value, list):
        values[key] = [*values.get(key, ()), *value]
    elif isinstance(value, dict):
        for member, rank in value.items():
            _add(values.setdefault(key, {}), member, rank)
    elif values.setdefault(key, value) != value:
        raise SourceError(None, f"{key} is already set to {values[key]}")


def pin_error(pins: Sequence[str], reason: str, hint: str = "") -> UsageError:
    """The error for pins that no legal character can meet."""
    asked = " ".join(f"--set {pin}" for pin in pins)
    return UsageError(f"{asked} cannot be met: {reason}" + (f"\n  hint: {hint}" if hint else ""))
